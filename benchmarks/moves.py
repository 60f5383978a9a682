"""From a typed move until five laptops have printed it, in peace and in a crowd. It needs root on Linux."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import benchmark, next_move, summary
from tests.support import crowd, releases
from tests.support.lan import Lan
from tests.support.party import Person, gather

MOVES = 400
PAUSE_S = 0.02  # each move finds the laptops idle, as a person's does


def timed_move(people: list[Person]) -> float:
    time.sleep(PAUSE_S)
    return next_move(people)


def main() -> None:
    with benchmark(), Lan() as lan, Lan() as other_lan, tempfile.TemporaryDirectory() as folder:
        release = releases.check_out(Path(folder))
        people, others = gather(lan, 5), gather(other_lan, 5, program=release, guests_program=release)
        # The two tables take turns, so that a change in the machine's load falls on both.
        ours, theirs = zip(*((timed_move(people), timed_move(others)) for _ in range(MOVES)), strict=True)
        ratio = statistics.median(ours) / statistics.median(theirs)
        print(f"in peace    {summary(ours)}: {ratio:.2f} times {releases.LATEST}", flush=True)
        pests = lan.add_host().run(*crowd.COMMAND, people[0].table["addresses"][0])
        pests.wait_text("all connected")
        print(f"in a crowd  {summary([timed_move(people) for _ in range(MOVES)])}")
        assert pests.process.poll() is None, pests.stderr


if __name__ == "__main__":
    main()
