"""A connection to every laptop that we hear of, made in whichever direction works.

Both ends dial, so a laptop whose firewall lets nothing in can still play. Guests stay connected to each
other, so that electing a new host waits for no dialling. Two that can't dial each other use a `relay`.
"""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Protocol

import trio

from palace_net.net import addresses, dialling
from palace_net.net.crowding import first_to_go
from palace_net.net.discovery import Finder, Friends, Means
from palace_net.net.frames import FRIEND_RATE, STRANGER_RATE, Meter
from palace_net.net.handshake import HANDSHAKE_S, Connection, Identity, VersionMismatch, shake_hands
from palace_net.net.interfaces import is_this_machine, own_ips
from palace_net.net.link import CONNECTION_ERRORS, Link
from palace_net.net.obstacles import Obstacles
from palace_net.net.redialling import DIAL_EVERY_S, FirstToDial, Redialler, Target
from palace_net.net.relay import Relays, Tunnel
from palace_net.phrases import Text
from palace_net.phrases.joining import Connecting
from palace_net.protocol.messages import MESSAGES, JoinRequest, Message, Relay, Relayed
from palace_net.rate_limit import RateLimit

MAX_HANDSHAKES = 64
MAX_STRANGERS = 48
IDLE_S = 2.0  # a stranger who wants a seat has asked for one by then
REMEMBER_EVERY_S = 0.5
CLOSING_S = 0.5
TYPED_ADDRESS_S = 3.0

FIRST_TO_DIAL = {
    Means.ANSWER: FirstToDial.THIS_LAPTOP,  # the laptop that asked the question dials first
    Means.QUESTION: FirstToDial.THE_OTHER,
    Means.MDNS: FirstToDial.LOWER_ID,  # both get an announcement at about the same time
    Means.STORED: FirstToDial.THIS_LAPTOP,
}


class Handler(Protocol):
    """The network reports to this, and asks it whom to dial. A friend may send more than a stranger."""

    def linked(self, peer: str) -> None: ...
    def unlinked(self, peer: str) -> None: ...
    def receive(self, peer: str, message: Message) -> None: ...
    def addresses_changed(self, own_addresses: tuple[str, ...]) -> None: ...
    def blocked_changed(self, peers: frozenset[str]) -> None: ...
    def wants_advice(self, peer: str | None) -> bool: ...
    def warn(self, text: Text) -> None: ...
    def wanted_peers(self) -> dict[str, tuple[str, ...]]: ...
    def relays_to(self, peer: str) -> list[str]: ...
    def is_friend(self, peer: str) -> bool: ...
    def is_looking(self) -> bool: ...


class Network:
    """Given a `doctor`, it dials nobody. It passes on every laptop that is heard, for the doctor to dial."""

    def __init__(
        self,
        identity: Identity,
        socket: trio.SocketListener,
        interface: str | None,
        friends: Friends | None = None,
        *,
        doctor: Callable[[str, Means, Mapping[str, addresses.IP]], None] | None = None,
    ) -> None:
        self.port: int = socket.socket.getsockname()[1]
        self.links: dict[str, Link] = {}
        self.finder = Finder(
            identity.id, self.port, interface, friends or Friends(), self, is_doctor=bool(doctor)
        )
        self._identity, self._socket, self._interface = identity, socket, interface
        self._handshakes: dict[trio.CancelScope, object] = {}  # each with the machine that it comes from
        self._strangers_handshakes = RateLimit(burst=MAX_HANDSHAKES, per_s=2)  # by machine
        self._obstacles = Obstacles()
        self.blocked: frozenset[str] = frozenset()  # see `Obstacles`
        # A crowded laptop drops strangers. If they came straight back, each would push out the next for ever.
        self._lost_links = RateLimit(burst=3, per_s=0.1)
        self._redialler = Redialler(identity.id, self._targets, self._dial)
        # The addresses that the player typed, by the id of the laptop that answered there.
        self._typed: dict[str, tuple[str, ...]] = {}
        self._told_of_versions: set[Text] = set()
        # Our addresses that other machines have reached. None is forgotten, so the order shown stays steady.
        self._used: set[addresses.IP] = set()
        self._doctor, self._closing = doctor, False

    @property
    def own_addresses(self) -> tuple[str, ...]:
        return tuple(addresses.with_port(ip, self.port) for ip in own_ips(self._interface, self._used))

    def send(self, peer: str, message: Message) -> None:
        if link := self.links.get(peer):
            link.send(MESSAGES.encode(message))

    @asynccontextmanager
    async def serving(self, handler: Handler) -> AsyncIterator[None]:
        self._handler = handler
        try:
            async with self._socket, trio.open_nursery() as self._nursery:
                self._relays = Relays(self.links, handler, self._serve_tunnel, self._nursery)
                self._nursery.start_soon(self._relays.keep_connecting)
                self._nursery.start_soon(trio.serve_listeners, self._accept, [self._socket])
                self._nursery.start_soon(self.finder.run)
                self._nursery.start_soon(self._redialler.run)
                self._nursery.start_soon(self._remember_friends)
                yield
                self.finder.withdraw(wait_s=0)
                await self._close_links()
                self._nursery.cancel_scope.cancel()
        finally:
            self.finder.withdraw(CLOSING_S)

    async def _close_links(self) -> None:
        self._closing = True
        relayed = [link for link in self.links.values() if link.via]
        for links in (relayed, self.links.values()):  # a relayed link's last words need its relay's link
            for link in links:
                link.finish()
            with trio.move_on_after(CLOSING_S):
                while any(link in self.links.values() for link in links):
                    await trio.sleep(0.01)

    # What the finder asks and reports

    def is_looking(self) -> bool:
        return self._handler.is_looking()

    def is_friend(self, peer: str) -> bool:
        return self._handler.is_friend(peer)

    def wants_advice(self, peer: str) -> bool:
        return self._handler.wants_advice(peer)

    def heard(self, peer: str, means: Means, places: Mapping[str, addresses.IP]) -> None:
        if self._doctor:
            self._doctor(peer, means, places)
        elif peer not in self.links:
            self._redialler.heard(peer, FIRST_TO_DIAL[means])

    def interfaces_changed(self) -> None:
        self._handler.addresses_changed(self.own_addresses)

    def warn(self, text: Text) -> None:
        self._handler.warn(text)

    def met_other_version(self, mismatch: VersionMismatch) -> None:
        if mismatch.advice not in self._told_of_versions and self._handler.wants_advice(None):
            self._told_of_versions.add(mismatch.advice)
            self.warn(mismatch.advice)

    async def _remember_friends(self) -> None:
        while True:
            await trio.sleep(REMEMBER_EVERY_S)
            for peer, its_addresses in self._handler.wanted_peers().items():
                if peer in self.links and self._handler.is_friend(peer):
                    self.finder.sits_with(peer, its_addresses)

    # Coming in

    async def _accept(self, raw: trio.abc.HalfCloseableStream, via: str | None = None) -> None:
        if ends := addresses.ends(raw):
            self._obstacles.called_from(ends[1])
            self._report_blocked()
        if len(self._handshakes) >= MAX_HANDSHAKES:
            displaced = first_to_go(self._handshakes)
            del self._handshakes[displaced]
            displaced.cancel()
        source, connection = ends[1] if ends else via, None

        def has_time_for(peer: str) -> bool:
            return self.is_friend(peer) or self._strangers_handshakes.spend(trio.current_time(), source)

        with trio.move_on_after(HANDSHAKE_S) as scope, suppress(*CONNECTION_ERRORS):
            self._handshakes[scope] = source
            try:
                connection = await shake_hands(raw, self._identity, dialled=False, has_time_for=has_time_for)
            except VersionMismatch as mismatch:
                self.met_other_version(mismatch)
        self._handshakes.pop(scope, None)
        if connection:
            await self._serve(Link(*connection, dialled=False, via=via))

    # Going out

    async def reach(self, typed: str) -> str:
        """Connect to an address that the player typed, and give the id of the laptop there."""
        targets, give_up_at = await dialling.resolve(typed), trio.current_time() + TYPED_ADDRESS_S
        while isinstance(result := await dialling.dial(self._identity, targets, self._interface), Exception):
            if isinstance(result, VersionMismatch):
                raise dialling.NetworkError(result.advice)
            if trio.current_time() >= give_up_at:
                cause = addresses.why_unreachable(result)
                raise dialling.NetworkError(Connecting.CANNOT_REACH(address=typed, cause=cause))
            await trio.sleep(DIAL_EVERY_S / 2)
        self._typed[result[0]] = tuple(targets)
        self._nursery.start_soon(self._serve_dialled, result)
        return result[0]

    def _targets(self) -> dict[str, Target]:
        if self._closing or self._doctor:
            return {}
        wanted = self._handler.wanted_peers()
        sources = (self.finder.targets(), self._typed, wanted)
        unlinked = set().union(*sources) - self.links.keys()
        self._obstacles.keep_only(unlinked)
        self._report_blocked()
        # A game that has all its players does not seek out more strangers than it has room for.
        seeks_strangers = self._handler.is_looking() or len(self._strangers()) < MAX_STRANGERS
        now = trio.current_time()
        return {
            peer: Target(tuple(one for source in sources for one in source.get(peer, ())), peer in wanted)
            for peer in unlinked
            if self._handler.is_friend(peer) or (seeks_strangers and self._lost_links.allows(now, peer))
        }

    async def _dial(self, peer: str, targets: Sequence[str]) -> None:
        result = await dialling.dial(self._identity, targets, self._interface, expect=peer)
        if isinstance(result, Exception):
            self.finder.dial_failed(peer, result)
            if peer not in self.links:
                self._obstacles.dial_failed(peer, targets, result)
                self._report_blocked()
        else:
            self._nursery.start_soon(self._serve_dialled, result)

    def _report_blocked(self) -> None:
        if (blocked := self._obstacles.blocked) != self.blocked:
            self.blocked = blocked
            self._handler.blocked_changed(blocked)

    async def _serve_dialled(self, connection: Connection) -> None:
        with connection[1].transport_stream.socket:
            await self._serve(Link(*connection, dialled=True))

    # Either way

    async def _serve_tunnel(self, tunnel: Tunnel, dialled: bool) -> None:
        if not dialled:
            await self._accept(tunnel, tunnel.via.peer)
            return
        connection = None
        with trio.move_on_after(HANDSHAKE_S), suppress(*CONNECTION_ERRORS):
            connection = await shake_hands(tunnel, self._identity, dialled=True, expect=tunnel.peer)
        if connection:
            await self._serve(Link(*connection, dialled=True, via=tunnel.via.peer))

    async def _serve(self, link: Link) -> None:
        peer, handler, meter = link.peer, self._handler, Meter()
        self.finder.connected(peer)
        self._obstacles.forget(peer)
        self._report_blocked()
        if self._closing or not self._make_room(link):
            return

        def on_frame(body: bytes) -> None:
            rate = FRIEND_RATE if handler.is_friend(peer) else STRANGER_RATE
            meter.charge(len(body), rate, trio.current_time())
            if not body or self.links.get(peer) is not link:
                return
            if isinstance(message := MESSAGES.decode(body), Relay | Relayed):
                self._relays.receive(link, message)
            elif not self._closing:
                link.has_asked_for_seat |= isinstance(message, JoinRequest)
                handler.receive(peer, message)

        self.links[peer] = link
        if link.ends and link.ends[0] not in self._used and not is_this_machine(link.ends[1]):
            self._used.add(link.ends[0])
            handler.addresses_changed(self.own_addresses)
        handler.linked(peer)
        await link.run(on_frame)
        self._relays.unlinked(link)
        if self.links.get(peer) is link:
            del self.links[peer]
            self._lost_links.spend(trio.current_time(), peer)
            if not self._closing:
                handler.unlinked(peer)

    def _make_room(self, link: Link) -> bool:
        """Drop the links that this one displaces. False if it is a duplicate, and should go itself."""
        if old := self.links.get(link.peer):
            # If the two laptops dialled each other at once, both keep the link that the lower id dialled.
            # Any other second link means that the old one has died without our noticing.
            favoured = self._identity.id < link.peer
            crossed = link.opened_at - old.opened_at < 1 and old.dialled == favoured != link.dialled
            # But a direct link always beats a relayed one.
            if (link.via and not old.via) or (crossed and bool(link.via) == bool(old.via)):
                return False
            old.drop()
        strangers = {other: other.ends[1] if other.ends else other.via for other in self._strangers()}
        room = MAX_STRANGERS - (not self._handler.is_friend(link.peer))
        while len(strangers) > room:
            displaced = first_to_go(strangers, _is_idle)
            del strangers[displaced]
            displaced.drop()
        return True

    def _strangers(self) -> list[Link]:
        """Oldest first."""
        links = (link for peer, link in self.links.items() if not self._handler.is_friend(peer))
        return sorted((link for link in links if not link.is_dropped), key=lambda link: link.opened_at)


def _is_idle(link: Link) -> bool:
    return not link.has_asked_for_seat and trio.current_time() - link.opened_at > IDLE_S
