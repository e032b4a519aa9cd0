"""Analysis and matches: the command line's results, in Python's forms."""

import threading
from xml.etree import ElementTree

import cardhall
import numpy as np
import pandas as pd
import pytest
from cardhall import blackjack, duel, geier


def timeless(result):
    return {key: value for key, value in result.items() if key != "seconds"}


@pytest.mark.parametrize(
    ("line", "call"),
    [
        (
            "blackjack edge --rules vegas --decks 2 --no-das --removal",
            lambda: blackjack.edge("vegas", decks=2, das=False, removal=True, rule_worth=False),
        ),
        ("blackjack hand A,7 --up 9", lambda: blackjack.hand(["A", 7], up=9)),
        ("blackjack hand T,6 --up T", lambda: blackjack.hand("T,6", up="T")),
        ("blackjack chart --rules simple", lambda: blackjack.chart("simple")),
        (
            "blackjack simulate --rules vegas --rounds 100000 --ramp=-1:2,3:7 --seed 4",
            lambda: blackjack.simulate("vegas", rounds=1e5, ramp={3: 7, -1: 2}, seed=4),
        ),
        ("duel check swarm", lambda: duel.check("swarm")),
        (
            "duel balance swarm crypt --games 40 --bot greedy --seed 1",
            lambda: duel.balance("swarm", "crypt", games=40, bot="greedy", seed=1),
        ),
        (
            "match duel greedy random --deck swarm --deck crypt --games 50 --seed 2",
            lambda: cardhall.match(
                "duel", ["greedy", "random"], 50, deck=["swarm", "crypt"], seed=2
            ),
        ),
    ],
)
def test_a_call_gives_what_the_command_does(line, call, command):
    assert timeless(call()) == timeless(command(line))


def test_results_drop_into_pandas_and_notebooks():
    chart = blackjack.chart("vegas")
    frame = chart.to_pandas()
    assert frame.shape == (len(chart["rows"]), 10)
    assert set(frame.loc["pair 8"]) == {"P"}
    assert ElementTree.fromstring(chart._repr_svg_()).tag.endswith("svg")

    balance = duel.balance("swarm", games=20, bot="random")
    assert len(pd.DataFrame(balance["cards"])) > 5
    assert "&lt;svg" in balance._repr_html_()

    first = pd.DataFrame(geier.solve(prizes=[-10, -2, 3, 11])["first_move"])
    assert list(first.columns) == [-10, -2, 3, 11]
    np.testing.assert_allclose(first.sum(), 1)
    players = pd.DataFrame(cardhall.match("geier", ["rank", "random"], 10)["players"])
    assert list(players.wins + players.draws + players.losses) == [10, 10]


def test_a_position_has_its_published_value():
    solution = geier.solve_position([2, 4], [1, 3], 13, [12], rules="goofspiel", objective="points")
    assert solution["value"] == pytest.approx(12.52)
    assert solution["mix"] == pytest.approx({2: 0.48, 4: 0.52})
    assert geier.solve_position([2], [1], prize=-3)["value"] == 1


def test_errors_are_the_command_line_s():
    with pytest.raises(
        cardhall.Error, match="--rounds <N>': expected a whole number from 1 to 1e15"
    ):
        blackjack.simulate(rounds=0)
    with pytest.raises(cardhall.Error, match="too large to solve"):
        geier.solve(cards=20)
    with pytest.raises(cardhall.Error, match="did you mean --soft17"):
        blackjack.edge(soft_17="hit")
    with pytest.raises(TypeError, match="each rule as a keyword"):
        blackjack.edge({"decks": 2})
    with pytest.raises(TypeError, match="found object"):
        blackjack.edge(decks=object())
    with pytest.raises(TypeError, match="a function can play in match"):
        cardhall.tournament("geier", ["rank", lowest], out="unused")


def lowest(view):
    return view.moves[0]


def test_a_function_plays_as_the_built_in_bot_that_it_copies():
    def rank(view):
        return view.open["prize"] + 1

    ours, theirs = (cardhall.match("geier", [bot, "menas"], 1100, seed=1) for bot in (rank, "rank"))
    assert timeless(ours) == timeless(theirs)


def test_a_function_is_called_on_one_thread_unless_more_are_asked_for():
    threads = set()

    def note_thread(view):
        threads.add(threading.get_ident())
        return lowest(view)

    cardhall.match("geier", [note_thread, "random"], 4000, cards=2, threads=None)
    assert len(threads) == 1


def test_a_function_meets_a_program(tmp_path):
    script = tmp_path / "lowest.py"
    script.write_text(
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    print(json.loads(line).get('moves', ['ok'])[0], flush=True)\n"
    )
    players = cardhall.match("geier", [lowest, script], 10)["players"]
    assert [player["draws"] for player in players] == [10, 10]


@pytest.mark.parametrize("options", [{}, {"threads": 2}, {"set_size": 10}])
def test_a_function_s_faults_are_raised(options):
    with pytest.raises(ZeroDivisionError):
        cardhall.match("duel", [lambda view: 1 / 0, lowest], 1e6, **options)
    with pytest.raises(cardhall.IllegalMove, match='<lambda> played "hit"'):
        cardhall.match("blackjack", [lambda view: "hit"], 1e6, **options)


def test_a_program_runs_in_the_caller_s_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    (tmp_path / "bot.py").write_text(
        "import json, sys, pettingzoo\n"
        "for line in sys.stdin:\n"
        "    print(json.loads(line).get('moves', ['ok'])[0], flush=True)\n"
    )
    result = cardhall.match("geier", [tmp_path / "bot.py", "random"], 2, no_time_limit=True)
    assert result["players"][0]["forfeits"] == 0


def test_a_tournament_continues_and_warns_of_what_is_no_bot(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/notes.txt").write_text("")
    bots = ["random", "rank", tmp_path / "class"]
    with pytest.warns(UserWarning, match="Not a bot"):
        first = cardhall.tournament("geier", bots, 100, out=tmp_path / "out")
    again = cardhall.tournament("geier", bots[:2], 100, out=tmp_path / "out")
    assert (first["games_played_now"], again["games_played_now"]) == (100, 0)
    assert [player["name"] for player in again["players"]] == ["rank", "random"]


@pytest.mark.parametrize(
    "call",
    [
        lambda _: blackjack.simulate(rounds=1e15),
        lambda _: geier.solve("goofspiel", cards=13, objective="points"),
        lambda _: duel.balance("swarm", games=1e8, bot="greedy"),
        lambda _: cardhall.match("duel", ["greedy", "greedy"], 1e9),
        lambda _: cardhall.match("geier", [lowest, "random"], 1e9),
        lambda out: cardhall.tournament("duel", ["greedy", "random"], 1e8, out=out),
    ],
    ids=["simulate", "solve", "balance", "match", "function", "tournament"],
)
def test_a_long_call_answers_ctrl_c(call, interrupt, tmp_path):
    interrupt(lambda: call(tmp_path))
