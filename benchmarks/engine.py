"""Random playouts, in moves a CPU second, beside the latest release and two other card engines.

Needs Linux, a full clone and `[bench]`.
"""

import json
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

import pyspiel
from rlcard.games.uno.game import UnoGame

from benchmarks import print_load
from benchmarks.playouts import RULES, compare_with_release
from palace_net import load_rules
from palace_net.workshop.simulate import simulate

RUNS = 5  # each in a process of its own
ROUNDS = 7
SECONDS = 0.5  # for each engine in each round

PEAK_MEMORY = """
import pathlib, re, sys
from palace_net.cli import main
main()
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1], file=sys.stderr)
"""

Batch = Callable[[int], int]  # from a seed to the number of moves that a few games took


def palace(players: int, *rules: str) -> Batch:
    loaded = load_rules(*rules)
    return lambda seed: simulate(loaded, ["random"] * players, 50, seed).moves


def uno(seed: int) -> int:
    chance, game, moves = random.Random(seed).random, UnoGame(), 0
    game.np_random.seed(seed)
    for _ in range(50):
        state, _ = game.init_game()
        while not game.is_over():
            legal = state["legal_actions"]
            state, _ = game.step(legal[int(chance() * len(legal))])
            moves += 1
    return moves


def crazy_eights(seed: int) -> int:
    chance, game, moves = random.Random(seed).random, pyspiel.load_game("crazy_eights"), 0
    over = int(pyspiel.PlayerId.TERMINAL)
    for _ in range(50):
        state = game.new_initial_state()
        mover, legal_actions, apply_action = state.current_player, state.legal_actions, state.apply_action
        while (player := mover()) != over:
            moves += player >= 0
            legal = legal_actions()  # for chance, the cards that may come: all equally likely
            apply_action(legal[int(chance() * len(legal))])
    return moves


def rate(batch: Batch, seeds: random.Random) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        moves += batch(seeds.getrandbits(31))
    return moves / spent


def command(games: int, jobs: int) -> tuple[dict, float]:
    """What `palace simulate` prints, and its peak memory in MiB."""
    options = f"simulate --json --bots random --seed 1 --games {games} --jobs {jobs}".split()
    run = subprocess.run([sys.executable, "-c", PEAK_MEMORY, *options], capture_output=True, check=True)
    return json.loads(run.stdout), int(run.stderr) / 1024


def compare_commands() -> None:
    alone, _ = command(3000, 1)
    together, _ = command(3000, jobs := os.cpu_count() or 1)
    same = {**alone, "seconds": 0} == {**together, "seconds": 0}
    print(f"palace simulate: {alone['moves'] / alone['seconds']:,.0f} moves a second")
    print(f"--jobs {jobs}: {alone['seconds'] / together['seconds']:.2f} x as fast, same results: {same}")
    print(
        "peak memory:",
        ", ".join(f"{command(n, 1)[1]:.1f} MiB for {n:,} games" for n in (1000, 10_000, 30_000)),
    )


def one_run(seed: int) -> dict[str, list[float]]:
    """For each engine, the median of its speeds, and of its ratios to each peer."""
    peers = {"RLCard Uno": uno, "OpenSpiel Crazy Eights": crazy_eights}
    engines = peers | {f"Palace, {name}": palace(*game) for name, game in RULES.items()}
    seeds = random.Random(seed)
    rounds = [{name: rate(batch, seeds) for name, batch in engines.items()} for _ in range(ROUNDS)]
    return {
        name: [
            statistics.median(rates[name] for rates in rounds),
            *(statistics.median(rates[name] / rates[peer] for rates in rounds) for peer in peers),
        ]
        for name in engines
    }


def spread(figures: Sequence[float], form: str) -> str:
    return f"{statistics.median(figures):{form}} ({min(figures):{form}} to {max(figures):{form}})"


def compare_with_peers() -> None:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.map(one_run, range(RUNS), chunksize=1)
    for name in runs[0]:
        speeds, rlcard, open_spiel = zip(*(run[name] for run in runs), strict=True)
        ratios = f"{spread(rlcard, '.2f')} x RLCard   {spread(open_spiel, '.2f')} x OpenSpiel"
        print(f"{name:26}{spread(speeds, ',.0f'):32}{ratios}")


def main() -> None:
    compare_with_release()
    compare_with_peers()
    compare_commands()
    print_load()


if __name__ == "__main__":
    main()
