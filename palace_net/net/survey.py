"""Looking at the network without joining a table, for `palace tables`."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import trio

from palace_net.immutable import immutable
from palace_net.net import addresses
from palace_net.net.dialling import listen
from palace_net.net.discovery.sightings import MAX_WARNINGS
from palace_net.net.handshake import HANDSHAKE_S, Identity, make_identity
from palace_net.net.network import Network
from palace_net.phrases import Text
from palace_net.phrases.joining import Connecting, Upgrade
from palace_net.protocol.messages import Message, Status
from palace_net.protocol.updates import Listing
from palace_net.table.join.discovery import live_tables

SURVEY_S = 1.5
LOOK_EVERY_S = 0.2


@immutable
class Survey:
    tables: tuple[tuple[Listing, tuple[str, ...]], ...]  # each with the addresses to join it at
    warnings: tuple[Text, ...]


class Observer:
    """The handler of a `Network` that is at no table, and wants none."""

    def __init__(self) -> None:
        self.statuses: dict[str, Status] = {}
        self.warnings: list[Text] = []

    def linked(self, peer: str) -> None:
        pass

    def unlinked(self, peer: str) -> None:
        self.statuses.pop(peer, None)

    def receive(self, peer: str, message: Message) -> None:
        if isinstance(message, Status):
            self.statuses[peer] = message

    def addresses_changed(self, own_addresses: tuple[str, ...]) -> None:
        pass

    def blocked_changed(self, peers: frozenset[str]) -> None:
        pass

    def wants_advice(self, peer: str | None) -> bool:
        return True

    def warn(self, text: Text) -> None:
        if isinstance(text.phrase, Upgrade):  # the rest tell people how to join us
            self.warnings.append(text)

    def wanted_peers(self) -> dict[str, tuple[str, ...]]:
        return {}

    def relays_to(self, peer: str) -> list[str]:
        return []

    def is_friend(self, peer: str) -> bool:
        return False

    def is_looking(self) -> bool:
        return True


@contextmanager
def temporary_identity() -> Iterator[Identity]:
    with tempfile.TemporaryDirectory() as folder:
        yield make_identity(secrets.token_bytes(32), Path(folder))


async def survey(interface: str | None) -> Survey:
    observer = Observer()
    with temporary_identity() as identity:
        network = Network(identity, await listen(interface, None, None), interface)
        async with network.serving(observer):
            await trio.sleep(SURVEY_S)
            with trio.move_on_after(HANDSHAKE_S):
                while _expects_more(network, observer):
                    await trio.sleep(LOOK_EVERY_S)
            statuses = dict(observer.statuses)
            reached = {link.ends[1] for link in network.links.values() if link.ends}
            unreached = _heard_but_not_reached(network)
    tables = {table.id: (table, statuses[table.host or ""].addresses) for table in live_tables(statuses)}
    for status in statuses.values():
        if status.table:
            tables.setdefault(status.table.id, (status.table, status.addresses))  # paused, so it has no host
    proven: set[addresses.IP] = {ip for ip in reached if ip.version == 4}
    listed = tuple((table, _to_type(places, proven)) for table, places in tables.values())
    return Survey(listed, (*observer.warnings, *unreached))


def _expects_more(network: Network, observer: Observer) -> bool:
    """Whether a dial has yet to succeed or fail, or a laptop that has just connected has yet to speak."""
    silent = (link for peer, link in network.links.items() if peer not in observer.statuses)
    is_dialling = any(failure is None for _, failure in network.finder.unreached())
    return is_dialling or any(trio.current_time() - link.opened_at < SURVEY_S for link in silent)


def _heard_but_not_reached(network: Network) -> list[Text]:
    found = [
        Connecting.HEARD_BUT(ip=ip, cause=addresses.why_unreachable(failure))
        for ip, failure in network.finder.unreached()
        if failure
    ]
    return list(dict.fromkeys(found))[:MAX_WARNINGS]


def _to_type(places: tuple[str, ...], proven: set[addresses.IP]) -> tuple[str, ...]:
    """Only real addresses, since they are shown in a command. One that we have reached comes first."""
    ips = {place: addresses.plain_ip(parsed[0]) for place in places if (parsed := addresses.parse(place))}
    return tuple(sorted((place for place in ips if "%" not in place), key=lambda one: ips[one] not in proven))
