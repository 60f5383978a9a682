"""The pieces of `net`, in this process, on real loopback sockets."""

import errno
from contextlib import suppress
from dataclasses import replace

import pytest
import trio

from palace_net.net import dialling
from palace_net.net.addresses import LOOPBACK, plain_ip, why_unreachable
from palace_net.net.dialling import dial, listen
from palace_net.net.frames import MAX_FRAME_BYTES, frame
from palace_net.net.handshake import make_identity, shake_hands
from palace_net.net.link import CONNECTION_ERRORS, Link
from palace_net.net.obstacles import Obstacles
from palace_net.protocol.codec import PeerError

BODIES = [b"first", b"", b"x" * 300]
STREAM = b"".join(map(frame, BODIES))


@pytest.fixture
def identities(tmp_path_factory):
    return [make_identity(bytes([number]) * 32, tmp_path_factory.mktemp("keys")) for number in range(3)]


async def connect(caller, callee, expect=None):
    """What each end makes of one call: an id and a stream, or else the caller's exception and None."""
    answered = None

    async def answer():
        nonlocal answered
        raw = await listener.accept()
        with suppress(*CONNECTION_ERRORS):
            answered = await shake_hands(raw, callee, dialled=False)
        if not answered:
            await raw.aclose()

    async with await listen(LOOPBACK, 0, None) as listener, trio.open_nursery() as nursery:
        nursery.start_soon(answer)
        dialled = await dial(caller, [f"{LOOPBACK}:{listener.socket.getsockname()[1]}"], LOOPBACK, expect)
    return dialled, answered


async def test_a_handshake_tells_each_end_who_the_other_is(identities):
    ana, ben, _ = identities
    (callee, out), (caller, back) = await connect(ana, ben, expect=ben.id)
    async with out, back:
        assert (caller, callee) == (ana.id, ben.id)


async def test_another_laptop_at_the_address_is_refused(identities):
    ana, ben, cy = identities
    dialled, answered = await connect(ana, cy, expect=ben.id)
    assert isinstance(dialled, PeerError)
    assert answered is None


async def test_a_laptop_that_takes_the_connection_and_is_slow_is_not_said_to_have_a_firewall(
    identities, monkeypatch
):
    monkeypatch.setattr(dialling, "HANDSHAKE_S", 0.05)
    async with await listen(LOOPBACK, 0, None) as listener:
        failure = await dial(identities[0], [f"{LOOPBACK}:{listener.socket.getsockname()[1]}"], LOOPBACK)
    assert "very busy" in str(why_unreachable(failure))


@pytest.mark.parametrize(
    ("events", "is_blocked"),
    [
        ([TimeoutError(), TimeoutError()], True),
        ([OSError(errno.ECONNREFUSED, ""), OSError(errno.EPERM, "")], True),
        ([TimeoutError()], False),
        ([TimeoutError(), trio.TooSlowError(), TimeoutError()], False),
        ([PeerError("not a Palace hello"), trio.BrokenResourceError()], False),
        ([OSError(errno.ENETUNREACH, ""), OSError(errno.EMFILE, "")], False),
        ([TimeoutError(), TimeoutError(), "10.0.0.2"], False),
        ([TimeoutError(), TimeoutError(), "10.0.0.3"], True),
    ],
)
def test_only_dials_that_open_no_connection_are_evidence_of_a_firewall(events, is_blocked):
    """An event is the failure of a dial, or the address from which a connection comes in."""
    obstacles = Obstacles()
    for event in events:
        if isinstance(event, str):
            obstacles.called_from(plain_ip(event))
        else:
            obstacles.dial_failed("Ben", ["10.0.0.2:20000"], event)
    assert ("Ben" in obstacles.blocked) == is_blocked


async def test_a_certificate_is_no_use_without_its_key(identities):
    ana, ben, cy = identities
    posing_as_ben = replace(cy, certificate=ben.certificate)
    dialled, _ = await connect(ana, posing_as_ben, expect=ben.id)
    assert isinstance(dialled, trio.BrokenResourceError)
    dialled, answered = await connect(posing_as_ben, ana)
    assert answered is None
    if not isinstance(dialled, Exception):  # in TLS 1.3 the caller is done before it is judged
        await trio.aclose_forcefully(dialled[1])


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param([STREAM], id="whole"),
        pytest.param([bytes([byte]) for byte in STREAM], id="a byte at a time"),
        pytest.param([STREAM + frame(b"cut short")[:-1]], id="with a tail"),
        pytest.param([STREAM + frame(bytes(MAX_FRAME_BYTES + 1)) + STREAM], id="then too large a frame"),
    ],
)
async def test_a_link_delivers_whole_frames_only(identities, pieces):
    (_, out), (peer, back) = await connect(*identities[:2])
    received = []

    async def send():
        with suppress(trio.BrokenResourceError):
            for piece in pieces:
                await out.send_all(piece)
            await out.transport_stream.send_eof()

    with out.transport_stream.socket, back.transport_stream.socket:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(send)
            await Link(peer, back, dialled=False).run(received.append)
            nursery.cancel_scope.cancel()
    assert received == BODIES


@pytest.mark.parametrize(
    ("platform", "advice"), [("darwin", "Privacy & Security > Local Network"), ("linux", "same Wi-Fi")]
)
def test_no_route_to_host_names_the_setting_on_macos(platform, advice):
    assert advice in str(why_unreachable(OSError(errno.EHOSTUNREACH, "No route to host"), platform))


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(errno.EHOSTDOWN, ""), "same Wi-Fi"),
        (OSError(errno.ENETDOWN, ""), "same Wi-Fi"),
        (OSError(errno.EACCES, ""), "This laptop forbids"),
        (OSError(errno.EPERM, ""), "This laptop forbids"),
        (OSError(errno.EMFILE, ""), "Too many open files"),
        (OSError(errno.ECONNRESET, ""), "not a Palace table"),
        (PeerError("not a Palace hello"), "not a Palace table"),
    ],
)
def test_only_a_failed_handshake_is_blamed_on_what_is_there(error, advice):
    assert advice in str(why_unreachable(error))
