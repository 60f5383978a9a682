"""Random playouts by two or more copies of Palace, side by side. Run alone, it needs no other engine."""

import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support import releases

ROUNDS = 60
GAMES = 15  # in a round: few, so that all copies meet the same load on the machine

RULES = {  # the number of players, and the rules
    "classic": (2,),
    "classic for four": (4,),
    "expert and queen": (2, "expert", "queen"),
    "shithead": (2, "shithead"),
}

# For each seed that it reads, this plays some games and prints their moves a second of processor time.
_PLAYER = """
import pathlib, sys, time
folder, games, players, *names = sys.argv[1:]
sys.path.insert(0, folder)
import palace_net
from palace_net.workshop.simulate import simulate
assert pathlib.Path(folder) in pathlib.Path(palace_net.__file__).parents
rules = palace_net.load_rules(*names)
simulate(rules, ["random"] * int(players), 200, 0)  # fills the caches
for seed in sys.stdin:
    start = time.process_time()
    moves = simulate(rules, ["random"] * int(players), int(games), int(seed)).moves
    print(moves / (time.process_time() - start), flush=True)
"""


def speeds(folders: list[Path], players: int, *rules: str) -> list[float]:
    """How fast the source in each folder is, as a multiple of the first: the median over the rounds."""
    with ExitStack() as stack:
        copies = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", _PLAYER, str(folder), str(GAMES), str(players), *rules],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for folder in folders
        ]
        rounds = [[_rate(copy, seed) for copy in copies] for seed in range(1, ROUNDS + 1)]
    return [statistics.median(rates[at] / rates[0] for rates in rounds) for at in range(len(folders))]


def _rate(copy: "subprocess.Popen[str]", seed: int) -> float:
    assert copy.stdin and copy.stdout
    print(seed, file=copy.stdin, flush=True)
    return float(copy.stdout.readline())


def compare_with_release() -> None:
    with tempfile.TemporaryDirectory() as folder:
        releases.check_out(Path(folder))
        for name, game in RULES.items():
            _, speed = speeds([Path(folder), releases.REPOSITORY], *game)
            print(f"Palace, {name:18}{speed:.2f} x {releases.LATEST}")


if __name__ == "__main__":
    compare_with_release()
