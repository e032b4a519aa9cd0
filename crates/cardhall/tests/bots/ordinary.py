"""Uses the standard library as ordinary programs do, and then plays its first move."""

import getpass
import json
import mmap
import multiprocessing
import os
import resource
import shutil
import sys
import tempfile
import threading
from multiprocessing.shared_memory import SharedMemory


def work_together(method: str) -> None:
    context = multiprocessing.get_context(method)
    with context.Pool(2) as pool:
        assert pool.map(abs, [-1, -2]) == [1, 2]


def main() -> None:
    for method in multiprocessing.get_all_start_methods():
        work_together(method)
    with multiprocessing.Manager() as manager:
        assert manager.list([1]).pop() == 1
    assert multiprocessing.Value("i", 3).value == 3
    block = SharedMemory(create=True, size=100)
    SharedMemory(block.name).close()
    block.unlink()
    mmap.mmap(-1, 4096).write(b"shared")
    os.truncate(shutil.copy2(__file__, tempfile.gettempdir()), 0)
    getpass.getuser()
    os.sched_setaffinity(0, os.sched_getaffinity(0))
    _, hard_limit = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 28, hard_limit))
    open("/proc/self/status").close()
    done = threading.Event()
    for _ in range(240):
        threading.Thread(target=done.wait).start()
    done.set()

    for line in sys.stdin:
        message = json.loads(line)
        print(message["moves"][0] if message["type"] == "move" else "ok", flush=True)


if __name__ == "__main__":
    main()
