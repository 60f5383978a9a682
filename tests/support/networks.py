"""Awkward networks, for the tests and the benchmarks. Each is laid out before Palace starts on its hosts."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing

from tests.support.lan import Host
from tests.support.player import PATIENCE_S, Player, palace_after

# For `Host.drop_incoming`
ALL_UDP = "meta l4proto udp"
MDNS = "udp dport 5353"
PROBES = "udp dport != 5353"
MULTICAST = "meta pkttype multicast"
MULTICAST_AND_BROADCAST = "meta pkttype { multicast, broadcast }"
CONNECTIONS = "tcp flags & (syn | ack) == syn"
ALL_BUT_REPLIES = 'iifname "wifi" meta l4proto { tcp, udp } ct state != established'
EVERYTHING = 'iifname "wifi"'

# This Palace asks more often and gives a dial up sooner, so it takes 2 s to find a laptop out of reach.
HASTY = palace_after(
    "from palace_net.net import dialling\n"
    "from palace_net.net.discovery import finder, sightings\n"
    "dialling.CONNECT_S, finder.ROUND_S, sightings.HEARD_FOR_S = 0.4, 0.5, 2"
)

Layout = Callable[[Host, Host], None]


def clean(first: Host, second: Host) -> None:
    pass


def both_drop(match: str) -> Layout:
    def lay_out(first: Host, second: Host) -> None:
        first.drop_incoming(match)
        second.drop_incoming(match)

    return lay_out


def only_ipv6(prefix: str | None = None) -> Layout:
    """With no prefix, the laptops have only their link-local addresses."""

    def lay_out(first: Host, second: Host) -> None:
        for number, host in enumerate((first, second), 1):
            host.have_only(*(f"{network}{number}/64" for network in ("fe80::", prefix) if network))

    return lay_out


def vpn_and_containers(first: Host, second: Host) -> None:
    for number, host in enumerate((first, second), 1):
        host.add_interface("vpn", f"192.168.200.{number}/24")
        host.add_interface("containers", "172.17.0.1/16")


def become_friends(*players: Player, homes: tuple[Host, ...]) -> None:
    """They sit together until every profile has stored a friend, which no output shows, and then quit."""
    give_up_at = time.monotonic() + PATIENCE_S
    for player in players:
        player.wait("table", lambda table: len(table["players"]) == len(players))
    for path in (path for host in homes for path in host.home.glob("profiles/*/store.sqlite")):
        with closing(sqlite3.connect(path)) as store:
            while not store.execute("SELECT 1 FROM settings WHERE key = 'friends'").fetchall():
                assert time.monotonic() < give_up_at, f"{path} has no friends"
                time.sleep(0.02)
    for player in players:
        player.send("quit")
        player.finish()


def only_unicast_between_friends(first: Host, second: Host) -> None:
    become_friends(first.player("Ana"), second.player("Ben"), homes=(first, second))
    both_drop(MULTICAST_AND_BROADCAST)(first, second)


# On each of these, a bare `palace` on the second host is seated at the first one's table.
NETWORKS: dict[str, Layout] = {
    "multicast dropped": both_drop(MULTICAST),
    "only IPv6": only_ipv6("fd77::"),
    "only link-local IPv6": only_ipv6(),
    "the first accepts no connections": lambda first, second: first.drop_incoming(CONNECTIONS),
    "the second accepts no connections": lambda first, second: second.drop_incoming(CONNECTIONS),
    "a VPN and a container bridge on both": vpn_and_containers,
    "only unicast, and they have played before": only_unicast_between_friends,
    "the first hears no UDP": lambda first, second: first.drop_incoming(ALL_UDP),
    "the second hears no UDP": lambda first, second: second.drop_incoming(ALL_UDP),
}
