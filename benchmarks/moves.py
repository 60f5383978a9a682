"""From a typed move until five laptops have printed it, in peace and in a crowd. It needs root on Linux."""

import time

from benchmarks.measuring import benchmark, next_move, summary
from tests.support import crowd
from tests.support.lan import Lan
from tests.support.party import Person, gather

MOVES = 400
PAUSE_S = 0.02  # each move finds the laptops idle, as a person's does


def measure(people: list[Person]) -> str:
    seconds = []
    for _ in range(MOVES):
        time.sleep(PAUSE_S)
        seconds.append(next_move(people))
    return summary(seconds)


def main() -> None:
    with benchmark(), Lan() as lan:
        people = gather(lan, 5)
        print(f"in peace    {measure(people)}", flush=True)
        pests = lan.add_host().run(*crowd.COMMAND, people[0].table["addresses"][0])
        pests.wait_text("all connected")
        print(f"in a crowd  {measure(people)}")
        assert pests.process.poll() is None, pests.stderr


if __name__ == "__main__":
    main()
