"""Where an environment's chance comes from, and what a copy of it keeps."""

import copy
import pickle

import cardhall
import gymnasium
import numpy as np
import pytest
from cardhall.envs import Env, ParallelEnv, SelfPlayEnv, TurnEnv, VectorEnv
from gymnasium.utils.env_checker import data_equivalence
from test_clones import COPIES
from test_envs import legal

ENVIRONMENTS = {
    "a shoe": lambda: Env("blackjack", "vegas", decks=1),
    "a bot with a memory": lambda: Env("geier", opponent="champion"),
    "a bot with a plan": lambda: Env("duel", opponent="squire"),
    "made": lambda: gymnasium.make("cardhall/Geier-v0", opponent=["random", "menas"]),
    "shoes": lambda: VectorEnv("blackjack", 3, "vegas", decks=1),
    "duels": lambda: VectorEnv("duel", 3, autoreset_mode="SameStep"),
    "self-play": lambda: SelfPlayEnv("geier", 2, players=3),
    "parallel": lambda: ParallelEnv("geier"),
    "sealed turns": lambda: TurnEnv("geier", players=3),
    "turns": lambda: TurnEnv("duel"),
}
every_environment = pytest.mark.parametrize("make", ENVIRONMENTS.values(), ids=ENVIRONMENTS)


def step(env, chance):
    """Takes a legal action, resets at an episode's end, and gives all that was shown."""
    if isinstance(env, TurnEnv | ParallelEnv):
        if not env.agents:
            return env.reset()
        actions = {it: legal(env.observe(it)["action_mask"], chance) for it in env.agents}
        if isinstance(env, ParallelEnv):
            return env.step(actions)
        shown = _, _, ended, _, _ = env.last()
        env.step(None if ended else actions[env.agent_selection])
        return shown
    shown = env.step(legal(env.action_masks(), chance))
    return (shown, env.reset()) if shown[2] is True else shown


def run(env, steps=60):
    chance = np.random.default_rng(0)
    return tuple(step(env, chance) for _ in range(steps))


def alike(first, second):
    return data_equivalence(first, second, exact=True)


@every_environment
@pytest.mark.parametrize("duplicate", COPIES)
def test_a_copy_goes_on_with_the_same_game(make, duplicate):
    env = duplicate(make())
    env.reset(seed=1)
    for steps in (0, 1, 7):
        run(env, steps)
        other = duplicate(env)
        assert alike(run(other), run(env))


@every_environment
def test_a_new_np_random_gives_a_copy_another_future(make):
    def future(seed):
        other = copy.deepcopy(env)
        other.np_random = np.random.default_rng(seed)
        return run(other, 1) + run(copy.deepcopy(other), 11)

    env = make()
    env.reset(seed=1)
    run(env, 1)
    assert alike(future(1), future(1))
    assert not alike(future(1), future(2))


@every_environment
def test_np_random_deals_the_episodes(make):
    def episodes(seed):
        env = make()
        env.reset()
        env.np_random = np.random.Generator(np.random.Philox(seed))
        return env.reset(), run(env)

    assert alike(episodes(1), episodes(1))
    assert not alike(episodes(1), episodes(2))


@pytest.mark.parametrize("make", [Env, VectorEnv])
def test_np_random_seed_repeats_an_unseeded_run(make):
    env = make("duel")
    first = env.reset(), run(env)
    assert alike(first, (env.reset(seed=env.np_random_seed), run(env)))


def test_the_state_of_np_random_is_the_next_episode():
    env = Env("duel")
    env.reset(seed=1)
    state = env.np_random.bit_generator.state
    first = env.reset(), run(env)
    env.np_random.bit_generator.state = state
    assert alike(first, (env.reset(), run(env)))


@pytest.mark.parametrize("seed", [0, 2**32, 2**64 + 5, 2**127 + 3])
def test_a_vector_draws_what_numpy_would(seed):
    single, vector = Env("duel"), VectorEnv("duel")
    assert np.array_equal(single.reset(seed=seed)[0], vector.reset(seed=seed)[0][0])
    for _ in range(3):
        assert np.array_equal(single.reset()[0], vector.reset()[0][0])


def test_a_pickle_needs_no_rules_file_and_stays_small(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('preset = "vegas"\ndecks = 1\n')
    env = Env("blackjack", path)
    env.reset(seed=1)
    run(env, 3000)
    path.unlink()
    saved = pickle.dumps(env)
    assert len(saved) < 10_000
    assert alike(run(pickle.loads(saved)), run(env))
    version = cardhall.__version__.encode()
    with pytest.raises(cardhall.Error, match="is from Cardhall 9"):
        pickle.loads(saved.replace(version, b"9" * len(version)))


def test_a_pickle_of_the_first_release_opens():
    saved = (
        b"ccopy_reg\n__newobj__\n(ccardhall.envs._single\nEnv\ntR"
        b"(dV_ezpickle_args\n(Vgeier\ntsV_ezpickle_kwargs\n(dVcards\nI4\nssb."
    )
    assert pickle.loads(saved).reset()[1]["action_mask"].tolist() == [1, 1, 1, 1]
