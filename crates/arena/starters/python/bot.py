"""Talks to Cardhall. The ideas are in strategy.py."""

import json
import sys

from strategy import Strategy


def main() -> None:
    # Standard output is for answers alone, so print() is sent to standard error.
    answers, sys.stdout = sys.stdout, sys.stderr
    strategy = Strategy(json.loads(sys.stdin.readline()))
    print("ok", file=answers, flush=True)
    for line in sys.stdin:
        message = json.loads(line)
        answer = "ok"
        if message["type"] == "move":
            answer = strategy.choose(message)
        elif message["type"] == "end":
            strategy.game_ends(message)
        print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
