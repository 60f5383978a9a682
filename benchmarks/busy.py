"""Whether four laptops that start together on an overloaded machine end at one table, with no false advice.

It needs root on Linux.
"""

import argparse
import os
import sys
import time

from benchmarks.measuring import benchmark, summary
from tests.support.lan import Lan
from tests.support.party import NAMES
from tests.support.player import Player

LAPTOPS = 4
GIVE_UP_S = 120.0
STAY_S = 15.0  # advice that is on its way has come by then
ADVICE = ("firewall", "palace doctor")


def are_at_one_table(players: list[Player]) -> bool:
    tables = [tables[-1] for player in players if (tables := player.said("table"))]
    full = [table["id"] for table in tables if sum(one["present"] for one in table["players"]) == LAPTOPS]
    return len(full) == LAPTOPS and len(set(full)) == 1


def measure(busy_to_a_core: int) -> tuple[float | None, list[str]]:
    """The seconds until they sat together for good, if they did, and all the advice that they were given."""
    with Lan() as lan:
        hosts, elsewhere = [lan.add_host() for _ in range(LAPTOPS)], lan.add_loner()
        for _ in range(busy_to_a_core * len(os.sched_getaffinity(0))):
            elsewhere.run(sys.executable, "-S", "-c", "while True: pass")
        began_at, together_at = time.monotonic(), None
        players = [host.player(name) for host, name in zip(hosts, NAMES, strict=False)]
        while (now := time.monotonic()) < (together_at + STAY_S if together_at else began_at + GIVE_UP_S):
            together_at = (together_at or now) if are_at_one_table(players) else None
            time.sleep(0.1)
        notices = [notice["text"] for player in players for notice in player.said("notice")]
    return together_at and together_at - began_at, [
        text for text in notices if any(a in text for a in ADVICE)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--busy", type=int, default=10, help="processes to a core")
    options = parser.parse_args()
    with benchmark():
        results = [measure(options.busy) for _ in range(options.runs)]
        seconds = [together_s for together_s, _ in results if together_s]
        advice = [text for _, texts in results for text in texts]
        print(f"at one table in {len(seconds)} of {options.runs} runs", summary(seconds) if seconds else "")
        print(f"told of a firewall {len(advice)} times", *advice, sep="\n")
    if advice or len(seconds) < options.runs:
        sys.exit(1)


if __name__ == "__main__":
    main()
