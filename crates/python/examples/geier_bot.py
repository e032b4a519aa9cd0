"""Plays the network that train_geier.py has saved beside it, through the bot protocol."""

import json
import math
import sys
from operator import mul
from pathlib import Path
from typing import Any


def observe(prizes: list[int], view: dict[str, Any]) -> list[float]:
    """The environment's observation, from the protocol's view."""
    table, cards, largest = view["open"], len(prizes), max(1, *map(abs, prizes))
    seats = len(table["hands"])
    players = [(view["seat"] + place) % seats for place in range(seats)]
    sets = [[bid - 1 for bid in table["hands"][seat]] for seat in players]
    sets += [[table["prize"]], table["face_down"]]
    numbers = [float(place in members) for members in sets for place in range(cards)]
    numbers.append(table["stake"] / largest)
    last_bids = table["last_bids"] or [0] * seats
    for seat in players:
        numbers += [table["scores"][seat] / largest, last_bids[seat] / cards]
    return numbers


def preferences(layers: list[Any], numbers: list[float]) -> list[float]:
    """One for each bid."""
    for weights, biases in layers:
        sums = [
            sum(map(mul, row, numbers), bias) for row, bias in zip(weights, biases, strict=True)
        ]
        numbers = [math.tanh(value) for value in sums]
    return sums


def main() -> None:
    layers = json.loads(Path(__file__).with_name("layers.json").read_text())
    for line in sys.stdin:
        message, answer = json.loads(line), "ok"
        if message["type"] == "start":
            prizes = message["rules"]["prizes"]
        elif message["type"] == "move":
            liked = preferences(layers, observe(prizes, message["view"]))
            _, answer = max((liked[int(bid) - 1], bid) for bid in message["moves"])
        print(answer, flush=True)


if __name__ == "__main__":
    main()
