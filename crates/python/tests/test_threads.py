"""One game or environment in several threads, with the GIL or without."""

import signal
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import cardhall
import numpy as np
import pytest
from cardhall import Game, IllegalMove
from cardhall.envs import VectorEnv
from test_game import play_on


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_threads_take_turns_at_a_game():
    def play():
        with suppress(IllegalMove):
            while True:
                game.play_bot("nash")

    def watch():
        for _ in range(100):
            Game.from_record(game.clone().record())

    game = Game("geier", seed=1)
    together(play, play, watch)
    alone = Game("geier", seed=1)
    while not alone.finished:
        alone.play_bot("nash")
    assert game.record() == alone.record()


def test_threads_get_different_clones():
    game = Game("geier", seed=1)
    batches = together(*[lambda: {play_on(game.clone()).record() for _ in range(50)}] * 4)
    assert len(set().union(*batches)) == 200


def test_an_environment_can_be_read_while_it_steps():
    def play():
        for action in range(10):
            env.step([action] * 4)

    def watch():
        for _ in range(100):
            assert len(env.render()) == len(env.action_masks())

    env = VectorEnv("geier", 4, opponent="nash", render_mode="ansi")
    env.reset(seed=1)
    together(play, watch)


def test_a_signal_handler_does_not_wait_for_the_step_that_it_interrupts():
    env = VectorEnv("duel", 20_000, opponent="champion", seat=0)
    env.reset()
    before = signal.signal(signal.SIGVTALRM, lambda *_: env.action_masks())
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
    try:
        with pytest.raises(cardhall.Error, match="in the middle of a step"):
            env.step(np.zeros(env.num_envs, int))
    finally:
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free threads")
def test_the_package_leaves_the_gil_off():
    script = "import cardhall.envs, sys; sys.exit(sys._is_gil_enabled())"
    subprocess.run([sys.executable, "-c", script], check=True)
