"""Needless elections among five laptops on a jittery network. It needs root on Linux, and VDE."""

import argparse
import os
import shutil
import statistics
import sys
import time
from itertools import pairwise

from tests.support.lan import Host, Lan, why_no_lan
from tests.support.party import NAMES
from tests.support.player import palace_after

DELAY_MS = JITTER_MS = 100  # so each link holds each packet for 0 to 200 ms, and a path has two links

# A host that is elected again looks the same on screen, so each laptop also reports its terms.
# A table is founded in term 1 and its founder elected in term 2. Any later term is an election.
TELLING_TERMS = palace_after("""
import sys
from palace_net.table.raft import RaftLog
tick, seen = RaftLog.tick, set()
def telling_tick(log, now):
    if log.term not in seen:
        seen.add(log.term)
        print(log.term, file=sys.stderr, flush=True)
    tick(log, now)
RaftLog.tick = telling_tick
""")

ROUND_TRIPS = """
import socket, sys, time
for _ in range(20):
    began = time.monotonic()
    socket.socket().connect_ex((sys.argv[1], 9))
    print(time.monotonic() - began)
"""


def round_trips_ms(source: Host, target: Host) -> list[float]:
    """How long a closed port takes to refuse us."""
    probe = source.run(sys.executable, "-c", ROUND_TRIPS, target.ip)
    probe.finish()
    return [1000 * float(line.text) for line in probe.lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    minutes = parser.parse_args().minutes
    if lack := why_no_lan():
        sys.exit(lack)
    if not (shutil.which("vde_switch") and shutil.which("wirefilter")):
        sys.exit("not installed: vde-switch, vde-wirefilter")
    with Lan() as lan:
        hosts = [lan.add_distant_host(DELAY_MS, JITTER_MS) for _ in NAMES]
        options = ("--auto", "--games", "10000", "--pace", "0.2")
        players = [hosts[0].player(NAMES[0], "host", "--players", "5", *options, program=TELLING_TERMS)]
        players[0].wait("table")
        for host, name in zip(hosts[1:], NAMES[1:], strict=True):
            players.append(host.player(name, "join", *options, program=TELLING_TERMS))
        for player in players:
            player.wait("view")
        end_at = time.monotonic() + 60 * minutes
        trips = round_trips_ms(hosts[1], hosts[2])
        spread = f"{min(trips):.0f} to {max(trips):.0f} ms, median {statistics.median(trips):.0f} ms"
        print(f"round trip during play: {spread}", flush=True)
        time.sleep(max(end_at - time.monotonic(), 0))
        for name, player in zip(NAMES, players, strict=True):
            assert player.process.poll() is None, player.stderr
            tables = [table for table in player.said("table") if table["game"]]
            changes = sum(a["host"] != b["host"] for a, b in pairwise(tables))
            pauses = sum(a["phase"] != "paused" == b["phase"] for a, b in pairwise(tables))
            print(
                f"{name:4} terms {player.stderr.split()}, {changes} changes of the host shown, "
                f"{pauses} pauses, {len(player.said('view'))} views in {tables[-1]['game']} games"
            )
    print(f"{minutes:g} minutes, load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
