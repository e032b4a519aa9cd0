"""The `cardhall` command that the wheel installs."""

import http.client
import re
import signal
import subprocess
from subprocess import PIPE

import cardhall


def test_it_has_the_version_and_the_exit_statuses(executable):
    def run(*arguments):
        return subprocess.run([executable, *arguments], capture_output=True, text=True, check=False)

    assert run("--version").stdout == f"cardhall {cardhall.__version__}\n"
    assert run("--nonsense").returncode == 2
    refused = run("blackjack", "edge", "--decks", "0")
    assert (refused.returncode, refused.stderr[:14]) == (1, "error: --decks")


def test_it_serves_until_ctrl_c(executable):
    with subprocess.Popen([executable, "serve", "--port", "0"], stdout=PIPE, text=True) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            connection = http.client.HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/")
            assert b"Cardhall" in connection.getresponse().read()
            connection.close()
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == -signal.SIGINT
        finally:
            server.kill()


def test_ctrl_c_leaves_a_table(executable):
    with subprocess.Popen([executable, "play", "geier"], stdin=PIPE, stdout=PIPE) as table:
        table.stdout.readline()
        table.send_signal(signal.SIGINT)
        assert table.wait(60) == 0


def test_it_confines_a_bot(executable, command, tmp_path):
    secret, bot = tmp_path / "secret.txt", tmp_path / "bot"
    secret.write_text("1")
    subprocess.run([executable, "bot", "new", "geier", "--language", "python", bot], check=True)
    with (bot / "strategy.py").open("a") as strategy:
        strategy.write(f"        open({str(secret)!r})\n")
    confined = command("match geier --games 4", bot, "random")["players"][0]
    assert "PermissionError" in confined["faults"][0]["output"]
    assert (
        "faults" not in command("match geier --games 4 --unconfined", bot, "random")["players"][0]
    )
