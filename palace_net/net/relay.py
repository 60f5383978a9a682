"""Connecting two laptops through a third, when neither can dial the other.

Two laptops whose firewalls let nothing in can both dial a third. That one, the *relay*, passes bytes between
them in `Relay` and `Relayed` messages. Those bytes are an ordinary connection, with its own handshake and
TLS, so the relay can read none of it, and the table can't tell it from any other. This keeps every laptop
connected to every other, so elections need no special case.
"""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

import trio

from palace_net.net.link import Link
from palace_net.protocol.messages import MESSAGES, Relay, Relayed

REVIEW_EVERY_S = 0.2
DIRECT_FIRST_S = 0.3  # a direct connection gets this long before a relay is tried
MAX_BACKOFF_S = 4.0
CHUNK_BYTES = 64 * 1024


class Routing(Protocol):
    def wanted_peers(self) -> Mapping[str, object]: ...
    def relays_to(self, peer: str) -> list[str]: ...
    def is_friend(self, peer: str) -> bool: ...


class Tunnel(trio.abc.HalfCloseableStream):
    """A byte stream to `peer`, through the laptop at the other end of `via`."""

    def __init__(self, via: Link, peer: str, circuit: int) -> None:
        self.via, self.peer, self.circuit = via, peer, circuit
        self._received = bytearray()
        self._has_ended = False
        self._reader = trio.lowlevel.ParkingLot()

    def feed(self, data: bytes) -> None:
        """No data means the end."""
        self._received += data
        self._has_ended |= not data
        self._reader.unpark()

    def post(self, data: bytes, *, opens: bool = False) -> None:
        self.via.send(MESSAGES.encode(Relay(self.peer, self.circuit, data, opens)))

    async def receive_some(self, max_bytes: int | None = None) -> bytes:
        await trio.lowlevel.checkpoint()
        while not (self._received or self._has_ended):
            await self._reader.park()
        data = bytes(self._received[:max_bytes])
        del self._received[: len(data)]
        return data

    async def send_all(self, data: bytes | bytearray | memoryview) -> None:
        await trio.lowlevel.checkpoint()
        for start in range(0, len(data), CHUNK_BYTES):
            self.post(bytes(data[start : start + CHUNK_BYTES]))

    async def wait_send_all_might_not_block(self) -> None:
        await trio.lowlevel.checkpoint()

    async def send_eof(self) -> None:
        self.post(b"")
        await trio.lowlevel.checkpoint()

    aclose = send_eof


@dataclass
class _Retry:
    replaces: Link | None
    next_at: float
    pause_s: float = DIRECT_FIRST_S


class Relays:
    """Both of a laptop's parts: an end of its own tunnels, and the relay for those of others.

    `serve(tunnel, dialled)` shakes hands over a tunnel, and then runs its link until that ends.
    """

    def __init__(
        self,
        links: Mapping[str, Link],
        routing: Routing,
        serve: Callable[[Tunnel, bool], Awaitable[None]],
        nursery: trio.Nursery,
    ) -> None:
        self._links, self._routing, self._serve, self._nursery = links, routing, serve, nursery
        self._tunnels: dict[tuple[str, str, int], Tunnel] = {}  # by relay, peer and circuit
        self._relayed: set[tuple[str, str]] = set()  # who has sent to whom through us
        self._retries: dict[str, _Retry] = {}

    def receive(self, link: Link, message: Relay | Relayed) -> None:
        if link.via is not None:
            return  # no tunnels inside tunnels
        if isinstance(message, Relay):
            self._pass_on(link, message)
        elif message.circuit is None:
            self._end(lambda tunnel: tunnel.via is link and tunnel.peer == message.sender)
        elif tunnel := self._tunnels.get((link.peer, message.sender, message.circuit)):
            tunnel.feed(message.data)
        elif message.opens:
            self._nursery.start_soon(self._run, self._add(link, message.sender, message.circuit), False)

    def unlinked(self, link: Link) -> None:
        """Whatever went through this link has ended with it."""
        self._end(lambda tunnel: tunnel.via is link)
        pairs = {pair for pair in self._relayed if link.peer in pair and link.via is None}
        self._relayed -= pairs
        for other in {laptop for pair in pairs for laptop in pair} - {link.peer}:
            if onward := self._usable(other):
                onward.send(MESSAGES.encode(Relayed(link.peer, None, b"")))

    # As the relay

    def _pass_on(self, link: Link, message: Relay) -> None:
        onward, is_friend = self._usable(message.to), self._routing.is_friend
        if onward and (is_friend(link.peer) or is_friend(message.to)):
            self._relayed.add((link.peer, message.to))
            onward.send(MESSAGES.encode(Relayed(link.peer, message.circuit, message.data, message.opens)))
        elif message.data:
            link.send(MESSAGES.encode(Relayed(message.to, message.circuit, b"")))

    def _usable(self, laptop: str) -> Link | None:
        link = self._links.get(laptop)
        return link if link and link.via is None else None

    # As one end

    async def keep_connecting(self) -> None:
        """Reach every wanted laptop that has no direct link, through the best relay that works."""
        while True:
            now, earlier, self._retries = trio.current_time(), self._retries, {}
            for peer in self._routing.wanted_peers():
                if relays := self._better_relays(peer):
                    retry, link = earlier.get(peer), self._links.get(peer)
                    if retry is None or retry.replaces is not link:
                        retry = _Retry(link, now + DIRECT_FIRST_S)
                    self._retries[peer] = retry
                    if retry.next_at <= now:
                        retry.next_at = float("inf")
                        self._nursery.start_soon(self._try_each, peer, relays, retry)
            await trio.sleep(REVIEW_EVERY_S)

    def _better_relays(self, peer: str) -> list[Link]:
        link = self._links.get(peer)
        if link and (link.via is None or not link.dialled):
            return []  # only one end looks for a better relay, so that the two can't undo each other's choice
        relays = self._routing.relays_to(peer)
        if link and link.via in relays:
            relays = relays[: relays.index(link.via)]
        return [usable for relay in relays if (usable := self._usable(relay))]

    async def _try_each(self, peer: str, relays: list[Link], retry: _Retry) -> None:
        for relay in relays:
            if self._retries.get(peer) is retry and self._links.get(relay.peer) is relay:
                tunnel = self._add(relay, peer, secrets.randbits(60))
                tunnel.post(b"", opens=True)
                await self._run(tunnel, True)
        retry.pause_s = min(2 * retry.pause_s, MAX_BACKOFF_S)
        retry.next_at = trio.current_time() + retry.pause_s

    def _add(self, via: Link, peer: str, circuit: int) -> Tunnel:
        tunnel = self._tunnels[via.peer, peer, circuit] = Tunnel(via, peer, circuit)
        return tunnel

    async def _run(self, tunnel: Tunnel, dialled: bool) -> None:
        async with tunnel:
            await self._serve(tunnel, dialled)
        del self._tunnels[tunnel.via.peer, tunnel.peer, tunnel.circuit]

    def _end(self, matches: Callable[[Tunnel], bool]) -> None:
        for tunnel in filter(matches, self._tunnels.values()):
            tunnel.feed(b"")
