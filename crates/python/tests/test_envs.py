"""The libraries' own checkers, and their rules for seeding and resetting."""

from itertools import combinations

import cardhall
import gymnasium
import numpy as np
import pytest
from cardhall.envs import Env, ParallelEnv, SelfPlayEnv, TurnEnv, VectorEnv
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

SINGLE = [
    ("Blackjack", {}),
    ("Blackjack", {"rules": "simple"}),
    ("Blackjack", {"rules": "vegas", "surrender": "early", "shoe": [24] * 8 + [0, 96]}),
    ("Geier", {}),
    (
        "Geier",
        {"rules": "published", "cards": 31, "opponent": ["rank", "random", "menas"], "seat": 2},
    ),
    ("Duel", {}),
    ("Duel", {"deck": ["swarm", "crypt"], "opponent": "random"}),
]
TABLES = [("blackjack", {}), ("geier", {}), ("geier", {"players": 5}), ("duel", {})]


def legal(masks, chance):
    return (masks * chance.uniform(1, 2, masks.shape)).argmax(axis=-1)


@pytest.mark.parametrize(("game", "options"), SINGLE)
def test_gymnasium_s_checker(game, options):
    check_env(gymnasium.make(f"cardhall/{game}-v0", **options))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoo_s_checkers(game, options):
    api_test(TurnEnv(game, **options))
    seed_test(lambda: TurnEnv(game, **options))
    parallel_api_test(ParallelEnv(game, **options))
    parallel_seed_test(lambda: ParallelEnv(game, **options))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("game", "options"), SINGLE)
def test_the_vector_is_gymnasium_s_own_of_single_environments(game, options, mode):
    name, chance = f"cardhall/{game}-v0", np.random.default_rng(1)
    ours = gymnasium.make_vec(name, 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, VectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    _, info = result = ours.reset(seed=7)
    assert data_equivalence(result, theirs.reset(seed=7), exact=True)
    masks, episodes = info["action_mask"], 0
    for step in range(150):
        actions = legal(masks if step % 50 else np.ones_like(masks), chance)
        observations, _, ended, _, info = result = ours.step(actions)
        expected = theirs.step(actions)
        if "final_info" in info:
            for key in ("action_mask", "illegal"):
                info["final_info"][key][~ended] = 0
        assert data_equivalence(result, expected, exact=True)
        assert observations in ours.observation_space
        episodes += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            observations, info = ours.reset(options={"reset_mask": ended})
            assert np.array_equal(observations, theirs.reset(options={"reset_mask": ended})[0])
        masks = info["action_mask"]
    assert episodes >= 3


@pytest.mark.parametrize(("game", "players"), [("geier", 2), ("geier", 4), ("duel", 2)])
def test_self_play_moves_the_seats_that_are_due(game, players):
    env, chance = SelfPlayEnv(game, 8, players=players), np.random.default_rng(2)
    (_, info), ended, wins = env.reset(seed=1), np.zeros(env.num_envs, bool), np.zeros(players)
    for _ in range(400):
        playing, due = ~ended[::players], info["due"].reshape(8, players).sum(axis=1)
        assert (due == playing * (players if game == "geier" else 1)).all()
        observations, rewards, ended, _, info = env.step(legal(info["action_mask"], chance))
        assert observations in env.observation_space
        assert not info["illegal"].any()
        assert not rewards[~ended].any()
        for result in map(sorted, rewards[ended].reshape(-1, players)):
            assert result[-2:] in ([-1, 1], [0, 0])
        wins += (rewards.reshape(8, players) == 1).sum(axis=0)
    assert wins.all()


@pytest.mark.parametrize("make", [VectorEnv, SelfPlayEnv])
@pytest.mark.parametrize("game", ["blackjack", "geier", "duel"])
def test_gymnasium_s_vector_wrappers(make, game):
    bare, chance = make(game, 2), np.random.default_rng(3)
    env = wrappers.RecordEpisodeStatistics(make(game, 2))
    env = wrappers.NormalizeReward(wrappers.NormalizeObservation(env))
    env = wrappers.DictInfoToList(wrappers.ClipReward(env, -10, 10))
    (_, info), _, episodes = bare.reset(seed=1), env.reset(seed=1), 0
    while episodes < 8:
        actions = legal(info["action_mask"], chance)
        _, rewards, ended, _, info = bare.step(actions)
        _, scaled, _, _, infos = env.step(actions)
        assert np.array_equal(np.sign(scaled), np.sign(rewards))
        assert [it["episode"]["r"] for it in infos if "episode" in it] == rewards[ended].tolist()
        episodes += ended.sum()


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.DISABLED])
def test_self_play_resets_whole_tables(mode):
    env = SelfPlayEnv("geier", 2, cards=2, autoreset_mode=mode)
    env.reset(seed=1)
    env.step([[0, 0], [0, 0]])
    *_, ended, _, info = env.step([1, 0, 1, 1])
    assert (ended.all(), "final_obs" in info) == (True, mode is AutoresetMode.SAME_STEP)
    with pytest.raises(cardhall.Error, match="together"):
        env.reset(options={"reset_mask": np.array([True, False, False, False])})


def test_an_illegal_action_forfeits():
    env = Env("geier")
    env.reset(seed=1)
    env.step(0)
    _, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    with pytest.raises(ResetNeeded):
        env.step(1)

    table = ParallelEnv("geier")
    table.reset()
    table.step({"player_0": 0, "player_1": 1})
    assert table.step({"player_0": 1, "player_1": 1})[1] == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize(
    ("misuse", "reason"),
    [
        (lambda: VectorEnv("geier", 0), "1 to 1048576 environments"),
        (lambda: VectorEnv("geier", 10**12), "1 to 1048576 environments"),
        (lambda: SelfPlayEnv("geier", players=6), "geier seats 2 to 5 players"),
        (lambda: Env("duel", seat=2), "the seats are 0 to 1"),
        (lambda: Env("blackjack", opponent="random"), "blackjack seats one player"),
        (lambda: Env("duel", opponent="menas"), "duel has no bot"),
        (lambda: VectorEnv("geier", 2).step([0, 0]), "reset"),
        (lambda: VectorEnv("geier", 2).step([0]), "shape"),
        (lambda: VectorEnv("geier", 2).reset(seed=[1]), "expected 2 seeds"),
        (lambda: VectorEnv("geier", 2).reset(options={"reset_mask": [1, 2]}), "2 booleans"),
    ],
)
def test_misuse_is_explained(misuse, reason):
    with pytest.raises(cardhall.Error, match=reason):
        misuse()


def test_an_opponent_is_no_function():
    with pytest.raises(TypeError, match="expected a built-in bot"):
        Env("geier", opponent=lambda view: view.moves[0])


def test_before_the_first_reset():
    assert SelfPlayEnv("geier", 4, players=3).action_masks().shape == (12, 15)
    with pytest.raises(ResetNeeded):
        TurnEnv("duel").observe("player_0")


def test_the_action_of_an_agent_that_is_not_due_is_ignored():
    table = ParallelEnv("duel")
    table.reset(seed=1)
    sights, *_ = table.step({"player_0": 0, "player_1": None})
    assert sights["player_1"]["observation"][table.features.index("own_turn")]


def test_returned_arrays_are_the_caller_s_own():
    env, arrays = VectorEnv("geier", 2), []
    env.reset(seed=1)
    for action in range(3):
        *results, info = env.step([action] * 2)
        arrays += [*results, *info.values()]
    assert not any(np.shares_memory(*pair) for pair in combinations(arrays, 2))


@pytest.mark.parametrize("make", [Env, VectorEnv, SelfPlayEnv])
def test_writing_into_a_mask_changes_nothing(make):
    env = make("geier")
    _, info = env.reset(seed=1)
    for action in range(2):
        expected = info["action_mask"].astype(bool)
        info["action_mask"][:] = env.action_masks()[:] = 0
        assert np.array_equal(env.action_masks(), expected)
        *_, info = env.step(np.full(env.action_space.shape, action))


def test_an_action_outside_the_space_changes_nothing():
    env, twin = (VectorEnv("geier", 2) for _ in range(2))
    env.reset(seed=1)
    twin.reset(seed=1)
    for action in (-1, 15):
        with pytest.raises(cardhall.Error, match="the actions are 0 to 14"):
            env.step([3, action])
    with pytest.raises(TypeError):
        env.step([3.5, 1])
    assert data_equivalence(env.step([3, 4]), twin.step(np.array([3, 4], np.uint8)))


def test_environments_run_in_other_processes():
    env = Env("geier", cards=4)
    others = gymnasium.make_vec("cardhall/Geier-v0", 2, "async", {"context": "spawn"}, cards=4)
    try:
        assert np.array_equal(others.reset(seed=8)[0][1], env.reset(seed=9)[0])
    finally:
        others.close()


def test_a_step_among_slow_bots_answers_ctrl_c(interrupt):
    env = VectorEnv("duel", 5000, opponent="mcts", seat=0)
    env.reset()
    interrupt(lambda: env.step(np.zeros(env.num_envs, int)))
    with pytest.raises(cardhall.Error, match="reset"):
        env.step(np.zeros(env.num_envs, int))
