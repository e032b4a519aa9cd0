import json
import os
import signal
import subprocess
import sysconfig
import threading
import time
from pathlib import Path

import pytest


@pytest.fixture(autouse=True, scope="session")
def data_folder(tmp_path_factory):
    os.environ["CARDHALL_HOME"] = str(tmp_path_factory.mktemp("data"))
    os.environ["LC_ALL"] = "C.UTF-8"


@pytest.fixture(autouse=True, scope="session")
def ctrl_c():
    """A shell starts background jobs with Ctrl-C ignored, and the endless calls would never end."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def executable():
    return Path(sysconfig.get_path("scripts"), "cardhall")


@pytest.fixture
def command(executable):
    """The JSON that the installed command prints."""

    def run(line, *more):
        arguments = [executable, *line.split(), *more, "--json"]
        return json.loads(subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout)

    return run


@pytest.fixture
def interrupt():
    """Checks that an endless call lets another thread send Ctrl-C, and then stops working."""

    def check(call):
        timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
        timer.start()
        with pytest.raises(KeyboardInterrupt):
            call()
        timer.join()
        for _ in range(600):
            before = time.process_time()
            time.sleep(0.05)
            if time.process_time() - before < 0.002:
                return
        pytest.fail("the work goes on")

    return check
