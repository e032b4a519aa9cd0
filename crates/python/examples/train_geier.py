"""Trains a Geier agent with sb3-contrib's MaskablePPO until it beats `menas`, and enters it in the
arena as a program that speaks the bot protocol.
"""

import argparse
import json
import shutil
from pathlib import Path

import cardhall.envs
import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

TABLES, STEPS_A_TABLE = 64, 120
STEPS_BETWEEN_TESTS = 4 * TABLES * STEPS_A_TABLE


def train(share: float, seed: int) -> MaskablePPO:
    """Learns until the agent is sure to take this share of its games."""
    tables = DummyVecEnv([lambda: gymnasium.make("cardhall/Geier-v0", opponent="menas")] * TABLES)
    # The only reward comes at the end, and counts in full for every bid.
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        learning_rate=2e-3,
        n_steps=STEPS_A_TABLE,
        batch_size=960,
        n_epochs=4,
        gamma=1.0,
        seed=seed,
        device="cpu",
    )

    def agent(view: cardhall.View) -> str:
        action, _ = model.predict(
            view.observation, action_masks=view.action_mask, deterministic=True
        )
        return view.move_of(int(action))

    while True:
        model.learn(STEPS_BETWEEN_TESTS, reset_num_timesteps=False)
        test = cardhall.match("geier", [agent, "menas"], 200, seed=model.num_timesteps)
        result = test["players"][0]
        print(f"{model.num_timesteps:>9,} steps: {result['share']:.0%} against menas", flush=True)
        if result["share_interval"][0] > share:
            return model


def export(model: MaskablePPO, folder: Path) -> None:
    """Writes a bot that needs nothing but Python."""
    network = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    layers = [
        (it.weight.tolist(), it.bias.tolist()) for it in network if isinstance(it, torch.nn.Linear)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "layers.json").write_text(json.dumps(layers))
    (folder / "bot.toml").write_text('version = 1\nrun = "python3 geier_bot.py"\n')
    shutil.copy(Path(__file__).with_name("geier_bot.py"), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("ppo"), help="for the bot")
    parser.add_argument("--share", type=float, default=0.6, help="of games, to reach in training")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()

    # A network this small is slowed down by more threads.
    torch.set_num_threads(1)
    export(train(flags.share, flags.seed), flags.folder)
    result = cardhall.match("geier", [flags.folder, "menas"], 1000)["players"][0]
    low, high = result["share_interval"]
    print(f"In the arena: {result['share']:.1%} ({low:.1%} to {high:.1%})")
    print(f"Play it: cardhall play geier --vs {flags.folder}")


if __name__ == "__main__":
    main()
