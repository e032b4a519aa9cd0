"""A clone of a game has a future of its own, and a copy has the same."""

import copy
import pickle
from collections import Counter

import numpy as np
import pytest
from cardhall import Game
from test_game import GAMES, SAMPLES, play_on

COPIES = [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]


def knowledge(game, seat):
    return game.view(seat).open, game.view(seat).own, game.events(seat)


@pytest.mark.parametrize("name", GAMES)
def test_copies_go_on_alike_and_apart(name):
    game = play_on(Game(name, seed=3), 7)
    copies = [*(make(game) for make in COPIES), Game.from_record(game.record())]
    before, after = game.record(), play_on(game).record()
    assert before != after
    for other in copies:
        assert other.record() == before
        assert play_on(other).record() == after


@pytest.mark.parametrize("name", GAMES)
def test_clones_start_alike_and_end_apart(name):
    game = play_on(Game(name, seed=3), 3)
    before, clones = game.record(), [game.clone() for _ in range(20)]
    for seat in range(len(game.players)):
        assert all(knowledge(clone, seat) == knowledge(game, seat) for clone in clones)
    assert len({repr(play_on(clone).events()) for clone in clones}) == 20
    assert game.record() == before


@pytest.mark.parametrize("seed", range(4))
def test_the_mean_of_clones_is_the_exact_value(seed):
    """Neither move has chance of its own, so only the hole card and the draws vary."""
    game = Game("blackjack", "vegas", rounds=1, insurance="none", seed=seed)
    game.play("bet 10")
    values = {it["move"]: it["value"] for it in game.hint()["moves"]}
    for move in ("stand", "double"):
        clones = [game.clone() for _ in range(2000)]
        for clone in clones:
            clone.play(move)
        scores = [clone.scores[0] for clone in clones]
        assert np.mean(scores) == pytest.approx(values[move], abs=4 * np.std(scores) / 2000**0.5)


def test_clones_draw_other_cards_from_a_pile():
    game, drawn = Game("duel", seed=1), set()
    for clone in (game.clone() for _ in range(30)):
        clone.play("finish")
        drawn.add(clone.view().own["hand"][-1])
    assert len(drawn) > 5


def test_a_clone_for_a_seat_holds_no_secret_of_another():
    def bids(sealed):
        game = Game("geier", cards=3, seed=1)
        game.play(sealed, seat=0)
        return Counter(game.clone(1).view(0).own for _ in range(60))

    assert bids(1) == bids(3)
    assert len(bids(1)) == 3
    duel = Game("duel", seed=1)
    clones = [duel.clone(seat=0) for _ in range(10)]
    assert all(knowledge(clone, 0) == knowledge(duel, 0) for clone in clones)
    assert len({tuple(clone.view(1).own["hand"]) for clone in clones}) > 5


def test_clones_are_reproducible_only_with_a_seed():
    def futures(game, **seed):
        return [play_on(game.clone(**seed).clone()).record() for _ in range(3)]

    seeded, unseeded = Game("geier", seed=1), Game("geier")
    assert futures(seeded) == futures(Game("geier", seed=1))
    for make in COPIES:
        assert futures(make(seeded)) == futures(seeded)
        assert not set(futures(make(unseeded))) & set(futures(make(unseeded)))
    assert len({*futures(unseeded, seed=5), *futures(unseeded, seed=6)}) == 2


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("name", GAMES)
def test_a_clone_keeps_a_record(name, seat, command, tmp_path):
    clone = play_on(play_on(Game(name, seed=3), 3).clone(seat), 4)
    loaded = Game.from_record(clone.record())
    assert play_on(loaded).record() == play_on(clone).record()
    clone.save(tmp_path / "clone.json")
    assert command("replay", tmp_path / "clone.json")["scores"] == clone.scores


@pytest.mark.parametrize("name", GAMES)
def test_records_of_format_2_keep_opening(name):
    sample = SAMPLES / f"{name}-v2.json"
    assert Game.load(sample).record() == sample.read_text()
    assert '"version": 2' in sample.read_text()
    assert '"version": 1' in play_on(Game(name)).record()
