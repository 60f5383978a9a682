"""What the benchmarks of a game in progress share."""

import statistics
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from benchmarks import print_load
from tests.support.lan import why_no_lan
from tests.support.party import Person, move


@contextmanager
def benchmark() -> Iterator[None]:
    if lack := why_no_lan():
        sys.exit(lack)
    yield
    print_load()


def next_move(people: list[Person]) -> float:
    """Like `move`, but it deals again if the game is over."""
    if (view := people[0].view)["turn"] is None:
        people[0].palace.showing("table", phase="over", game=view["game"])
        people[0].palace.send("start")
        for person in people:
            person.palace.showing("view", game=view["game"] + 1)
    return move(people)


def summary(seconds: Sequence[float]) -> str:
    ms = sorted(1000 * each for each in seconds)
    tail = f"95% within {ms[len(ms) * 95 // 100]:.1f} ms, " if len(ms) >= 100 else ""
    return f"median {statistics.median(ms):.1f} ms, {tail}worst {ms[-1]:.1f} ms of {len(ms)}"
