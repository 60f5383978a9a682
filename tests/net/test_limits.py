"""Past each limit of `net`, that peer is dropped and no other. In this process, on loopback."""

import math
import secrets
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest
import trio

from palace_net.net import link, network
from palace_net.net.addresses import LOOPBACK
from palace_net.net.crowding import first_to_go
from palace_net.net.dialling import listen
from palace_net.net.frames import BURST_S, FRIEND_RATE, MAX_FRAME_BYTES, STRANGER_RATE, Meter, frame
from palace_net.net.handshake import HELLO, MAGIC, MAX_CERTIFICATE_BYTES, make_identity, shake_hands
from palace_net.net.survey import Observer
from palace_net.protocol.codec import PeerError
from palace_net.protocol.messages import MESSAGES, Status
from palace_net.protocol.versions import VERSIONS
from palace_net.rate_limit import RateLimit
from tests.support.player import PATIENCE_S

STATUS = frame(MESSAGES.encode(Status(())))
BULKY = Status(("x" * 100_000,))
BURST_FRAMES = int(STRANGER_RATE.frames_per_s * BURST_S)


class Server(Observer):
    """A `Network`'s handler, and the means to connect to it."""

    def __init__(self, folders, cleanup):
        super().__init__()
        self.friends, self.statuses = set(), {}
        self._folders, self._cleanup = folders, cleanup
        self._news = trio.lowlevel.ParkingLot()

    def linked(self, peer):
        self.statuses[peer] = 0
        self._news.unpark_all()

    def unlinked(self, peer):
        del self.statuses[peer]
        self._news.unpark_all()

    def receive(self, peer, message):
        self.statuses[peer] += 1
        self._news.unpark_all()

    def is_friend(self, peer):
        return peer in self.friends

    def new_identity(self):
        return make_identity(secrets.token_bytes(32), self._folders.mktemp("keys"))

    async def until(self, condition):
        while not condition():
            await self._news.park()

    async def connect(self):
        return await self._cleanup.enter_async_context(
            await trio.open_tcp_stream(LOOPBACK, self.network.port)
        )

    async def greet(self, *, friend=False, raw=None):
        identity = self.new_identity()
        if friend:
            self.friends.add(identity.id)
        _, stream = await shake_hands(raw or await self.connect(), identity, dialled=True)
        await self.until(lambda: identity.id in self.statuses)
        return identity.id, stream

    async def hears(self, peer, stream, statuses=1):
        expected = self.statuses[peer] + statuses
        await stream.send_all(STATUS * statuses)
        await self.until(lambda: self.statuses[peer] == expected)


@pytest.fixture
def open_server(tmp_path_factory, monkeypatch):
    """A friend is connected throughout, and must still be heard at the end."""
    monkeypatch.setattr(network.Finder, "run", lambda finder: trio.sleep_forever())
    # Or a timeout would drop the peer in the end, and hide a limit that doesn't work.
    monkeypatch.setattr(network, "HANDSHAKE_S", math.inf)
    monkeypatch.setattr(link, "SILENCE_S", math.inf)

    @asynccontextmanager
    async def open_server():
        with trio.fail_after(PATIENCE_S):
            async with AsyncExitStack() as cleanup:
                server = Server(tmp_path_factory, cleanup)
                server.network = network.Network(
                    server.new_identity(), await listen(LOOPBACK, 0, None), LOOPBACK
                )
                async with server.network.serving(server):
                    bystander = await server.greet(friend=True)
                    yield server
                    await server.hears(*bystander)
                    await cleanup.aclose()

    return open_server


async def until_closed(stream):
    with suppress(trio.BrokenResourceError):
        async for _ in stream:
            pass


@pytest.mark.parametrize(
    ("friend", "data"),
    [
        pytest.param(True, (MAX_FRAME_BYTES + 1).to_bytes(4), id="the length of too large a frame"),
        pytest.param(True, frame(b"\x91" * 5000 + b"\x00"), id="too deep a message"),
        pytest.param(True, frame(b"\xc1"), id="not a message"),
        pytest.param(False, STATUS * BURST_FRAMES * 10, id="too many messages"),
        pytest.param(False, frame(b"") * BURST_FRAMES * 10, id="too many pings"),
        pytest.param(False, frame(MESSAGES.encode(BULKY)) * 40, id="too many bytes"),
    ],
)
async def test_a_peer_is_dropped_for_sending(open_server, friend, data):
    async with open_server() as server:
        peer, stream = await server.greet(friend=friend)
        with suppress(trio.BrokenResourceError):
            await stream.send_all(data)
        await until_closed(stream)
        await server.until(lambda: peer not in server.statuses)


async def test_a_stranger_may_send_a_burst_and_a_friend_far_more(open_server):
    async with open_server() as server:
        await server.hears(*await server.greet(), statuses=BURST_FRAMES - 1)
        await server.hears(*await server.greet(friend=True), statuses=BURST_FRAMES * 10)


@pytest.mark.parametrize("rate", [STRANGER_RATE, FRIEND_RATE])
def test_a_rate_can_be_kept_up_but_not_exceeded(rate):
    def send_for_ten_seconds(frames_per_s):
        meter = Meter()
        for number in range(10 * frames_per_s):
            meter.charge(0, rate, number / frames_per_s)

    send_for_ten_seconds(rate.frames_per_s)
    with pytest.raises(PeerError):
        send_for_ten_seconds(2 * rate.frames_per_s)


async def test_a_friend_that_stops_reading_is_dropped_when_its_queue_is_full(open_server):
    async with open_server() as server:
        peer, _ = await server.greet(friend=True)
        for _ in range(500):  # far more than the queue and the system's buffers hold
            server.network.send(peer, BULKY)
            await trio.lowlevel.checkpoint()
        await server.until(lambda: peer not in server.statuses)


async def test_too_large_a_certificate_is_not_waited_for(open_server):
    async with open_server() as server:
        raw = await server.connect()
        await raw.send_all(HELLO.pack(MAGIC, *VERSIONS, MAX_CERTIFICATE_BYTES + 1))
        await until_closed(raw)


async def test_a_handshake_that_stalls_is_ended(open_server, monkeypatch):
    async with open_server() as server:
        monkeypatch.setattr(network, "HANDSHAKE_S", 0.05)
        await until_closed(await server.connect())


async def test_a_silent_peer_is_dropped(open_server, monkeypatch):
    async with open_server() as server:
        peer, stream = await server.greet(friend=True)
        with monkeypatch.context() as patch:
            patch.setattr(link, "SILENCE_S", 0.05)
            await stream.send_all(STATUS)
            await server.until(lambda: peer not in server.statuses)


async def test_the_oldest_handshake_makes_way_for_a_new_one(open_server):
    async with open_server() as server:
        idlers = []
        for _ in range(network.MAX_HANDSHAKES):
            idlers.append(await server.connect())
            await trio.lowlevel.wait_readable(idlers[-1].socket)  # its hello: it has been counted
        await server.greet()
        await until_closed(idlers[0])
        await server.greet(raw=idlers[1])


async def test_the_oldest_stranger_makes_way_for_a_new_one(open_server):
    async with open_server() as server:
        (_, oldest), *rest = [await server.greet() for _ in range(network.MAX_STRANGERS + 1)]
        await until_closed(oldest)
        for stranger in rest:
            await server.hears(*stranger)


def test_the_machine_with_the_most_connections_loses_one_and_otherwise_an_idle_one_goes():
    assert first_to_go({"latecomer": "a", "first": "b", "second": "b"}) == "first"
    assert first_to_go({"latecomer": "a", "idle": "b", "new": "c"}, "idle".__eq__) == "idle"


async def test_a_stranger_that_keeps_dropping_us_is_left_alone_for_a_while_but_not_a_friend(open_server):
    async with open_server() as server:
        stranger, friend = server.new_identity(), server.new_identity()
        server.friends.add(friend.id)
        for identity in [stranger, friend] * 3:
            async with await server.connect() as raw:
                await shake_hands(raw, identity, dialled=True)
                await server.until(lambda id=identity.id: id in server.statuses)
            await server.until(lambda id=identity.id: id not in server.statuses)
        server.wanted_peers = lambda: dict.fromkeys((stranger.id, friend.id, "another"), ())
        assert server.network._targets().keys() == {friend.id, "another"}


async def test_a_machine_that_keeps_connecting_is_refused_before_tls_unless_as_a_friend(open_server):
    async with open_server() as server:
        server.network._strangers_handshakes = RateLimit(burst=1, per_s=0)
        await server.greet()
        with pytest.raises(trio.BrokenResourceError):
            await server.greet()
        await server.hears(*await server.greet(friend=True))


async def test_a_friend_takes_no_strangers_place(open_server):
    async with open_server() as server:
        strangers = [await server.greet() for _ in range(network.MAX_STRANGERS)]
        await server.hears(*await server.greet(friend=True))
        for stranger in strangers:
            await server.hears(*stranger)
