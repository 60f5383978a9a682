"""How long a second laptop takes from its command to its seat, and how many packets discovery sends.

It needs root on Linux and a full clone.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks import print_load
from tests.support.lan import Host, Lan, why_no_lan
from tests.support.networks import ALL_BUT_REPLIES, ALL_UDP, NETWORKS, Layout, clean
from tests.support.party import NAMES, gather
from tests.support.player import PALACE, Player
from tests.support.releases import LATEST, check_out, why_no_release

# mDNS holds back an answer that was multicast within the last second. A lobby has usually waited longer.
LOBBY_AGE_S = 2.5
SETTLE_S = 4.0
COUNT_S = 12.0

Join = Callable[[Host, Player], float]
Case = tuple[Layout, Join] | tuple[Layout, Join, Sequence[str]]  # the last is the lobby's program


def palace(program: Sequence[str], host: Host, ana: Player) -> float:
    player = host.run(*program, "--json")
    seated = player.wait_line(lambda line: line.json["type"] == "table" and len(line.json["players"]) == 2)
    return seated.at - player.started_at


def bare_script(host: Host, ana: Player) -> float:
    script = host.run(sys.executable, str(Path(__file__).with_name("bare_joiner.py")))
    return script.wait_line(bool).at - script.started_at


def until_advised(host: Host, ana: Player) -> float:
    started_at = host.palace("--json").started_at
    return ana.wait_line(lambda line: "quit Palace and type" in line.text).at - started_at


def measure(lay_out: Layout, join: Join, lobby: Sequence[str] = PALACE) -> float:
    with Lan() as lan:
        first, second = lan.add_host(), lan.add_host()
        lay_out(first, second)
        ana = first.player("Ana", program=lobby)
        ana.wait("table")
        time.sleep(LOBBY_AGE_S)
        return join(second, ana)


def print_times(cases: dict[str, Case], runs: int, *, beside_first: bool = False) -> None:
    """The cases take turns, so that a change in the machine's load falls on all of them."""
    rounds = [[measure(*case) for case in cases.values()] for _ in range(runs)]
    for name, seconds in zip(cases, zip(*rounds, strict=True), strict=True):
        line = f"{name:48} median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s of {runs}"
        if beside_first:
            ratio = statistics.median(times[0] / one for one, times in zip(seconds, rounds, strict=True))
            line += f": the first row takes {ratio:.2f} times this"
        print(line, flush=True)


def print_packet_rates() -> None:
    with Lan() as alone, Lan() as lobby, Lan() as game:
        hosts = {"alone in a lobby": [alone.add_host()], "a lobby of 4": [lobby.add_host() for _ in range(4)]}
        for laptops in hosts.values():
            names = NAMES[: len(laptops)]
            for player in [host.player(name) for host, name in zip(laptops, names, strict=True)]:
                player.wait_seated(*names)
        hosts["a game of 4"] = [person.laptop for person in gather(game, 4)]
        time.sleep(SETTLE_S)
        counts = {name: [host.count_outgoing(ALL_UDP) for host in laptops] for name, laptops in hosts.items()}
        time.sleep(COUNT_S)
        for name, each in counts.items():
            most = max(count() for count in each) / COUNT_S
            print(f"{name:48} {most:.1f} discovery packets a second, from the busiest laptop")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="of each case")
    parser.add_argument("--only", choices=("clean", "awkward", "packets"))
    options = parser.parse_args()
    if lack := why_no_lan() or why_no_release():
        sys.exit(lack)
    ours = partial(palace, PALACE)
    if options.only in (None, "clean"):
        with tempfile.TemporaryDirectory() as folder:
            release = check_out(Path(folder))
            joiners: dict[str, Case] = {
                "palace": (clean, ours),
                "bare script": (clean, bare_script),
                LATEST: (clean, partial(palace, release), release),
            }
            for case in joiners.values():
                measure(*case)  # only to leave the bytecode compiled, as an installer does
            print_times(joiners, options.runs, beside_first=True)
    if options.only in (None, "awkward"):
        cases: dict[str, Case] = {name: (lay_out, ours) for name, lay_out in NETWORKS.items()}
        cases["the second takes only replies: until advised"] = (
            lambda first, second: second.drop_incoming(ALL_BUT_REPLIES),
            until_advised,
        )
        print_times(cases, options.runs)
    if options.only in (None, "packets"):
        print_packet_rates()
    print_load()


if __name__ == "__main__":
    main()
