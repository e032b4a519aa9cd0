"""A job on a local Ray instance gives one machine's result, although a worker dies in it."""

import os
import signal
import tempfile
import threading
import time
from pathlib import Path

import cardhall
import pytest

# Ray leaves the files of its own logs open.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


@pytest.fixture(scope="module")
def ray():
    """An instance that talks to nothing but loopback."""
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        # Without a cluster's file, Ray asks cloud metadata servers where it is running, even
        # when its usage statistics and its dashboard are off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # On every system, this gives a single node on loopback. Ray reads it on import.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        import ray

        assert ray.util.get_node_ip_address() == "127.0.0.1"
        ray.init(
            "local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},
            include_dashboard=False,
            object_store_memory=100 << 20,
            _temp_dir=home,
        )
        try:
            yield ray
        finally:
            ray.shutdown()


@pytest.fixture
def workers(ray, tmp_path):
    """A cluster on which the first worker to get an order is killed while it works."""
    from cardhall.ray import Cluster

    grave = tmp_path / "killed"

    class Unlucky(Cluster):
        def map(self, work, orders):
            def work_or_die(order):
                try:
                    grave.touch(exist_ok=False)
                except FileExistsError:
                    return work(order)
                threading.Timer(0.005, os.kill, [os.getpid(), signal.SIGKILL]).start()
                work(order)
                time.sleep(60)

            assert len(orders) > 1
            return super().map(work_or_die, orders)

    yield Unlucky(parts=5)
    assert grave.exists()


@pytest.fixture
def program(tmp_path):
    script = tmp_path / "highest.py"
    script.write_text(
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    print(json.loads(line).get('moves', ['ok'])[-1], flush=True)\n"
    )
    return script


def same(job, workers):
    here, there = job(None), job(workers)
    return here | {"seconds": 0} == there | {"seconds": 0}


def test_a_simulation(workers):
    samples = Path(__file__).parents[2] / "cardhall/tests/samples"
    options = {"ramp": {2: 4}, "indices": samples / "illustrious-18-v1.toml", "seed": 1}
    assert same(
        lambda it: cardhall.blackjack.simulate("vegas", rounds=50_000_001, workers=it, **options),
        workers,
    )


def test_a_match_with_a_function(workers):
    bots, options = [lambda view: view.moves[-1], "random"], {"deck": ["swarm", "crypt"], "seed": 1}
    assert same(lambda it: cardhall.match("duel", bots, 301, workers=it, **options), workers)


def test_a_match_with_a_program_until_it_is_clear(workers, program):
    options = {"sprt": True, "set_size": 20, "seed": 1}
    assert same(
        lambda it: cardhall.match("geier", ["rank", program], workers=it, **options), workers
    )


def test_a_tournament(workers, program, tmp_path):
    def hold(workers):
        bots, out = [program, "rank", "menas", "random"], tmp_path / str(workers is None)
        result = cardhall.tournament("geier", bots, 60, out=out, seed=1, workers=workers)
        assert all(cardhall.Game.load(record).finished for record in (out / "records").iterdir())
        return result

    assert same(hold, workers)


def test_a_worker_s_error_comes_home(ray):
    from cardhall.ray import Cluster

    with pytest.raises(cardhall.IllegalMove, match="not a move"):
        cardhall.match("geier", [lambda view: "pass", "random"], 3000, workers=Cluster())
