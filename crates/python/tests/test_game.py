from pathlib import Path

import cardhall
import numpy as np
import pytest
from cardhall import Error, Game, IllegalMove

SAMPLES = Path(__file__).parents[2] / "cardhall/tests/samples"
GAMES = ["blackjack", "geier", "duel"]


def play_on(game, moves=200):
    while moves and not game.finished:
        game.play_bot("random")
        moves -= 1
    return game


def test_a_game_of_geier_by_hand():
    game = Game("Geier", prizes=[2, 2], players=["Ann", "Bo"])
    assert (game.due, game.legal_moves()) == ([0, 1], ["1", "2"])
    game.play(1, seat=1)
    game.play("bid 2")
    assert (game.scores, game.winners) == ([2, 0], [])
    game.play(np.int64(1))
    game.play(2)
    assert (game.finished, game.scores, game.winners) == (True, [2, 2], [0, 1])
    assert "Ann" in str(game)


def test_rules_come_from_presets_files_and_keywords(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('\ufeffpreset = "vegas"\r\ndecks = 2\r\nsoft17 = "hit"\r\n')
    rules = Game(
        "blackjack", path, das=False, max_hands=np.int8(3), penetration=0.5, hole=None
    ).rules
    assert rules["shoe"] == [8] * 9 + [32]
    wanted = {"soft17": "hit", "das": False, "max-hands": 3, "penetration": 0.5, "hole": "peek"}
    assert wanted.items() <= rules.items()
    decks = Game("duel", deck=["swarm", "crypt"]).rules["decks"]
    assert [deck["name"] for deck in decks] == ["swarm", "crypt"]
    assert Game("geier", prizes=np.arange(-1, 2)).rules["prizes"] == [-1, 0, 1]


def test_a_rule_without_a_flag_is_a_keyword_too():
    game = play_on(Game("blackjack", rounds=3, seed=2**100))
    assert (game.finished, game.view().open["ledger"]["rounds"]) == (True, 3)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Game("poker"), "no game"),
        (lambda: Game("geier", "nice"), "the presets of geier are course"),
        (lambda: Game("geier", cards=40), "--cards: expected a whole number from 1 to 31"),
        (lambda: Game("geier", decks=2), "--decks: no such rule"),
        (lambda: Game("blackjack", soft_17="hit"), "no such rule in this game, which has decks"),
        (lambda: Game("blackjack", das="no"), "--das: expected a boolean"),
        (lambda: Game("geier", players=10**12), "geier seats 2 to 5 players"),
        (lambda: Game("geier", players=["Ann", "\x1b"]), "control characters"),
        (lambda: Game("geier").view(2), "the seats are 0 to 1, not 2"),
        (lambda: Game("geier").play_bot("nobody"), "geier has no bot"),
        (lambda: Game.from_record("{}"), "not a playable record"),
        (lambda: Game.load("missing.json"), "missing.json"),
    ],
)
def test_an_error_gives_the_reason(make, reason):
    with pytest.raises(Error, match=reason):
        make()


def test_an_illegal_move_changes_nothing():
    game = Game("geier", seed=1)
    game.play(3)
    before = game.record()
    for move, seat, reason in [(16, 1, "15"), (4, 0, "turn"), ("fold", 1, "not a move")]:
        with pytest.raises(IllegalMove, match=reason):
            game.play(move, seat)
    assert game.record() == before


def test_a_conceded_game_has_no_moves():
    game = Game("geier")
    game.concede(1)
    assert (game.winners, game.legal_moves(0), game.view(0).action_mask.any()) == ([0], [], False)
    with pytest.raises(IllegalMove, match="over"):
        game.play_bot()


def test_a_bot_plays_on_for_a_seat_that_concedes_at_a_larger_table():
    game = Game("geier", players=3, prizes=[1, 2, 3], seed=1)
    game.concede(1)
    for bid in (1, 2, 3):
        assert game.due == [0, 2]
        game.play(bid, 0)
        game.play(bid, 2)
    assert (game.finished, game.winners) == (True, [0, 2])
    assert Game.from_record(game.record()).scores == game.scores


def test_a_view_hides_a_sealed_bid_and_the_other_hand():
    def seen(bid):
        game = Game("geier", seed=5)
        game.play(bid, 0)
        view = game.view(1)
        return view.open, view.own, view.observation.tolist(), str(view), str(game), game.events(1)

    assert seen(1) == seen(15)
    duel = Game("duel", seed=5)
    received = [[it for it in duel.events(seat) if it["event"] == "received"] for seat in (None, 1)]
    assert [len(events) for events in received] == [0, len(duel.view(1).own["hand"])]


@pytest.mark.parametrize("name", GAMES)
def test_records_pass_to_and_from_the_command_line(name, command, tmp_path):
    sample = SAMPLES / f"{name}-v1.json"
    assert Game.load(sample).scores == command("replay", sample)["scores"]
    game, path = Game(name, seed=2), tmp_path / "game.json"
    game.save(path)
    play_on(game).save(path)
    assert command("replay", path)["scores"] == game.scores


@pytest.mark.parametrize("name", GAMES)
def test_every_built_in_bot_has_a_legal_move(name):
    game = play_on(Game(name, seed=4), 1)
    assert "random" in cardhall.bots(name)
    for bot in cardhall.bots(name):
        assert game.ask_bot(bot) in game.legal_moves()


def test_the_coach_gives_hints_and_reviews(command, tmp_path):
    game = Game("blackjack", "simple", seed=1)
    game.play("bet 10")
    table, hint = game.view().open, game.hint()
    cards, up = table["hands"][0]["cards"], table["dealer"]["cards"][0]
    values = cardhall.blackjack.hand(
        [min(it["rank"], 10) for it in cards], min(up["rank"], 10), "simple"
    )
    assert hint["best"] == values["best"]
    in_stakes = {it["move"]: it["value"] / 10 for it in hint["moves"]}
    assert in_stakes == pytest.approx(values["ev"])

    game.play(hint["moves"][-1]["move"])
    game.save(tmp_path / "game.json")
    assert game.review()["accounts"][0]["mistakes"] > 0
    assert game.review() == command("replay --review", tmp_path / "game.json")["review"]


def test_a_long_review_answers_ctrl_c(interrupt):
    game = Game("blackjack", "vegas", decks=100, budget="unlimited", seed=1)
    for _ in range(100_000):
        game.play(game.legal_moves()[0])
    interrupt(game.review)
