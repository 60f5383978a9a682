"""What the full screen costs: the time to the first cards, memory, and processor time while waiting."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measuring import benchmark, summary
from tests.support.lan import Lan
from tests.support.terminal import Terminal

SIZE = (110, 32)
SETTLE_S = 3.0


def processor_s(terminal: Terminal) -> float:
    """Of all its threads, by Linux's clock for another process. /proc counts only in steps of 10 ms."""
    return time.clock_gettime(~terminal.process.pid << 3 | 2)


def peak_mib(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text(encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def first_cards(lan: Lan) -> Terminal:
    terminal = lan.add_loner().terminal("solo", size=SIZE)
    terminal.wait_text("▲")
    return terminal


def measure_start(runs: int) -> None:
    waits, costs = [], []
    for _ in range(runs + 1):
        with Lan() as lan:
            terminal = first_cards(lan)
            waits.append(terminal.written_at - terminal.started_at)
            costs.append(processor_s(terminal))
    # The first run may have had to compile the bytecode.
    print(f"first cards: {summary(waits[1:])}\n  processor time: {summary(costs[1:])}")


def measure_waiting(seconds: float) -> None:
    with Lan() as lan:
        solo = first_cards(lan)
        names = ("Ana", "Ben", "Cy")
        lobby = []
        for name in names:
            lobby.append(lan.add_host().terminal("--name", name, size=SIZE))
            lobby[-1].wait_text("Who is here")
        for terminal in lobby:
            terminal.wait_text(names[-1])
        report_waiting(["solo", "lobby, host", "lobby, guest", "lobby, guest"], [solo, *lobby], seconds)


def report_waiting(labels: Sequence[str], terminals: Sequence[Terminal], seconds: float) -> None:
    time.sleep(SETTLE_S)
    before = [processor_s(terminal) for terminal in terminals]
    time.sleep(seconds)
    for label, terminal, used_s in zip(labels, terminals, before, strict=True):
        share = (processor_s(terminal) - used_s) / seconds
        print(f"{label}: {share:.2%} of a core while waiting, at most {peak_mib(terminal):.1f} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="how many starts to time")
    parser.add_argument("--seconds", type=float, default=20, help="how long to watch the waiting")
    args = parser.parse_args()
    with benchmark():
        measure_start(args.runs)
        measure_waiting(args.seconds)
