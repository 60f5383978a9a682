"""From the loss of the host of five until the other four see the next move. It needs root on Linux."""

import random
import signal
import time
from collections.abc import Callable

from benchmarks.measuring import benchmark, summary
from palace_net.table.raft import HEARTBEAT_S
from tests.support.lan import Lan
from tests.support.party import Person, gather, move, play_past

RUNS = 10
GAME_AGE_S = 2.0  # all five have only just started, on the same few cores
MISHAPS: dict[str, Callable[[Person], None]] = {
    "killed": lambda host: host.palace.signal(signal.SIGKILL),
    "unplugged": lambda host: host.laptop.set_link(up=False),
}


def measure(mishap: Callable[[Person], None]) -> float:
    with Lan() as lan:
        people = gather(lan, 5)
        others = play_past(people, people[0])
        time.sleep(GAME_AGE_S + random.uniform(0, HEARTBEAT_S))  # at any point between heartbeats
        began_at = time.monotonic()
        mishap(people[0])
        move(others)
        return time.monotonic() - began_at


def main() -> None:
    with benchmark():
        for name, mishap in MISHAPS.items():
            print(f"host {name:10} {summary([measure(mishap) for _ in range(RUNS)])}", flush=True)


if __name__ == "__main__":
    main()
