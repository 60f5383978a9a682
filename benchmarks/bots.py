"""How often each bot beats the ones below it. The seed is fixed, so every machine gets the same figures."""

import argparse
import os
import time
from math import sqrt

from palace_net import load_rules
from palace_net.workshop.simulate import simulate

SEED = 2026
Z = 1.96  # for 95%

# Rules, bots and games. The first bot is the one that is measured.
MATCHES = [
    ("classic", "easy random", 1000),
    ("classic", "normal easy", 1000),
    ("classic", "hard easy", 1000),
    ("classic", "hard normal", 200),
    ("shithead", "hard easy", 200),
    ("classic", "hard easy easy easy", 1000),
    ("classic", "hard normal normal normal", 200),
]


def wilson(wins: int, games: int) -> tuple[float, float]:
    centre = wins + Z**2 / 2
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    return (centre - spread) / (games + Z**2), (centre + spread) / (games + Z**2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="play only this share of the games")
    share = parser.parse_args().share
    for rules, bots, all_games in MATCHES:
        games, start = max(round(all_games * share), 1), time.monotonic()
        results = simulate(load_rules(*rules.split()), bots.split(), games, SEED, os.cpu_count() or 1)
        low, high = wilson(wins := results.by_bot[0], games)
        print(
            f"{rules:13}{bots:27}{wins:4} of {games:4}: {wins / games:.1%} ({low:.1%} to {high:.1%}), "
            f"{results.unfinished} unfinished, {time.monotonic() - start:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
