"""What observations and rewards mean, against the views and the exact analysis."""

import runpy
import subprocess
import sys
from pathlib import Path

import cardhall
import numpy as np
import pytest
from cardhall.envs import Env, VectorEnv

EXAMPLES = Path(__file__).parents[1] / "examples"


def positions(env, steps):
    """The view and the named features at each step of random play."""
    env.action_space.seed(1)
    observation, info = env.reset(seed=1)
    for _ in range(steps):
        view = env.view()
        assert np.array_equal(view.observation, observation)
        if view.moves:
            assert sorted(view.moves) == sorted(np.array(env.moves)[env.action_masks()])
        yield view, dict(zip(env.features, observation.tolist(), strict=True))
        observation, _, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["illegal"]
        if ended:
            observation, info = env.reset()


def test_blackjack_s_features():
    for view, seen in positions(Env("blackjack", "vegas", surrender="early"), 1500):
        table = view.open
        cards = [min(card["rank"], 10) for card in table["hands"][table["active"]]["cards"]]
        soft = 1 in cards and sum(cards) <= 11
        unseen = np.subtract(view.rules["shoe"], table["seen"])
        assert seen == {
            "points": sum(cards) + 10 * soft,
            "soft": soft,
            "up": min(table["dealer"]["cards"][0]["rank"], 10),
            "pair": cards[0] * (cards == cards[:1] * 2),
            "cards": len(cards),
            "hands": len(table["hands"]),
            "hands_waiting": len(table["hands"][table["active"] + 1 :]),
            "insurance_offered": table["phase"] == "insurance",
            "surrender_offered": table["phase"] == "early_surrender",
            "insured": table["premium"] > 0,
            "over": table["phase"] == "over",
        } | {f"unseen_{value}": count for value, count in enumerate(unseen, 1)}


@pytest.mark.parametrize("cards", [1, 4, 15, 31])
@pytest.mark.parametrize("seats", [2, 5])
def test_geier_s_features_are_those_of_the_example_bot(cards, seats):
    observe = runpy.run_path(str(EXAMPLES / "geier_bot.py"))["observe"]
    env = Env("geier", cards=cards, opponent=["random"] * (seats - 1), seat=1)
    for view, seen in positions(env, 60):
        expected = observe(view.rules["prizes"], {"seat": view.seat, "open": view.open})
        assert list(seen.values()) == pytest.approx(expected)
        assert [bid for bid in env.moves if seen[f"own_holds_{bid}"]] == view.moves


def test_the_duel_s_features():
    seats = set()
    for view, seen in positions(Env("duel", deck=["crypt", "swarm"], opponent="random"), 500):
        table, own, cards = view.open, view.own, view.cards
        expected = {"round": table["round"], "began": view.seat == 0, "own_turn": 1}
        expected["graveyard"] = len(own["graveyard"])
        parts = (
            {"graveyard_top": cards[own["graveyard"][-1]]["creature"]} if own["graveyard"] else {}
        )
        for name, seat in (("own", view.seat), ("opponent", 1 - view.seat)):
            side = table["sides"][seat]
            parts[name] = {"life": side["life"], "mana": side["mana"]}
            parts[name] |= {"hand": side["hand_size"], "pile": side["pile_size"]}
            for slot, fighter in enumerate(side["field"], 1):
                if fighter:
                    parts[f"{name}_slot{slot}"] = cards[fighter.pop("card")]["creature"] | fighter
        for position, card in enumerate((cards[card] for card in own["hand"]), 1):
            values = card.get("creature") or {card["spell"].lower(): 1}
            parts[f"card{position}"] = values | {"cost": card["cost"]}
        expected |= {f"{part}_{key}": it for part in parts for key, it in parts[part].items()}
        assert seen == dict.fromkeys(seen, 0) | expected
        assert view.rules["decks"][view.seat]["name"] == "crypt"
        seats.add(view.seat)
    assert seats == {0, 1}


def test_blackjack_s_rewards_count_every_round_in_stakes():
    """Standing on everything, against a match. Leaving out dealt Black Jacks would cost 0.06."""
    env, rewards = VectorEnv("blackjack", 1000, "vegas"), []
    _, info = env.reset(seed=1)
    for _ in range(300):
        _, reward, ended, _, info = env.step(info["action_mask"].argmax(axis=1))
        rewards.extend(reward[ended])
    assert set(rewards) == {-1, 0, 1, 1.5}
    first = cardhall.match("blackjack", [lambda view: view.moves[0]], 40_000, rules="vegas", seed=1)
    assert np.mean(rewards) == pytest.approx(first["players"][0]["mean_score"] / 10, abs=0.02)


def test_a_round_that_is_left_does_not_spoil_the_shoe():
    env = Env("blackjack", "vegas", decks=1, penetration=1)
    env.reset(seed=1)
    for _ in range(500):
        observation, _ = env.reset()
        assert observation in env.observation_space
        assert env.view().open["ledger"]["rounds"] == observation[env.features.index("over")]


def test_the_blackjack_example_learns():
    script = [sys.executable, "-W", "error", EXAMPLES / "learn_blackjack.py", "--steps", "150"]
    report = subprocess.run(script, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert abs(float(report.split()[-1])) < 0.01
