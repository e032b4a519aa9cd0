"""Learns `simple` Blackjack by Q-learning, and compares the result with the exact optimum."""

import argparse

import cardhall.envs
import gymnasium
import numpy as np
from numpy.typing import NDArray

TABLES = 4096
SHAPE = (32, 2, 11)
"""The first three features: the player's points, whether they are soft, and the open card."""


def states(observations: NDArray[np.float32]) -> NDArray[np.intp]:
    points, soft, up = observations[:, :3].T.astype(np.intp)
    return np.asarray(np.ravel_multi_index((points, soft, up), SHAPE))


def learn(env: gymnasium.vector.VectorEnv, steps: int, seed: int) -> NDArray[np.intp]:
    """Plays at random, and gives the best action in each state."""
    chance = np.random.default_rng(seed)
    values, visits = np.zeros((2, 2 * np.prod(SHAPE)))
    state, playing = states(env.reset(seed=seed)[0]), np.ones(TABLES, np.bool_)
    for _ in range(steps):
        actions = chance.integers(2, size=TABLES)
        observations, rewards, ended, _, _ = env.step(actions)
        cells, state = 2 * state + actions, states(observations)
        targets = rewards + ~ended * values.reshape(-1, 2).max(axis=1)[state]
        # Each value is the mean of its targets. The step after a round's end only deals the next.
        visits += np.bincount(cells, playing, len(values))
        errors = np.bincount(cells, playing * (targets - values[cells]), len(values))
        values += errors / np.maximum(visits, 1)
        playing = ~ended
    return np.asarray(values.reshape(-1, 2).argmax(axis=1))


def measure(
    env: gymnasium.vector.VectorEnv, policy: NDArray[np.intp], steps: int
) -> tuple[float, float]:
    """Gives the mean reward of a round, and the reach of its 95% interval."""
    observations, _ = env.reset()
    rounds, total, squares = 0, 0.0, 0.0
    for _ in range(steps):
        observations, rewards, ended, _, _ = env.step(policy[states(observations)])
        rounds += int(ended.sum())
        total += rewards.sum()
        squares += np.square(rewards).sum()
    mean = total / rounds
    return mean, 1.96 * np.sqrt((squares / rounds - mean**2) / rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help=f"of {TABLES} tables each")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()

    env = gymnasium.make_vec("cardhall/Blackjack-v0", TABLES, rules="simple")
    value, reach = measure(env, learn(env, flags.steps, flags.seed), flags.steps)
    optimum = cardhall.blackjack.edge("simple")["ev"]
    print(
        f"learned {value:+.4f} +/- {reach:.4f}, optimum {optimum:+.4f}, gap {optimum - value:.4f}"
    )


if __name__ == "__main__":
    main()
