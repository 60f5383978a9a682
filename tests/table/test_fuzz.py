"""Whatever arrives gives a message or a `PeerError`, and whatever the message, the laptop stays up."""

from contextlib import suppress

import msgpack
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from palace_net.net.frames import FrameReader, frame
from palace_net.phrases import Text, verbatim
from palace_net.protocol import commands as ask
from palace_net.protocol import messages as m
from palace_net.protocol.codec import PeerError
from palace_net.protocol.raft import AppendEntriesReply, RequestVote, RequestVoteReply, TimeoutNow
from tests.table.room import Room


def real_traffic():
    room, heard = Room(), {}
    room.watchers.append(lambda _, out: heard.update({type(getattr(x, "body", x)): x for _, x in out.sends}))
    ana, ben, _ = room.gather("Ana", "Ben", "Cy", players=3, password=b"x")
    ben.play()
    ana.crash()
    room.run(1)
    return [m.MESSAGES.encode(message) for message in heard.values()]


SAMPLES = st.sampled_from(real_traffic())
SCALARS = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary()
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5
)


def decodes_or_refuses(data):
    with suppress(PeerError):
        message = m.MESSAGES.decode(data)
        assert m.MESSAGES.decode(m.MESSAGES.encode(message)) == message


@given(st.binary())
def test_any_bytes(data):
    decodes_or_refuses(data)


@settings(max_examples=300)
@given(SAMPLES, st.integers(0, 10_000), st.integers(0, 3), st.binary(max_size=3))
def test_real_messages_with_bytes_changed(data, at, cut, patch):
    at %= len(data)
    decodes_or_refuses(data[:at] + patch + data[at + cut :])


@settings(max_examples=300)
@given(SAMPLES, st.lists(st.integers(0, 30), min_size=1, max_size=6), VALUES)
def test_real_messages_with_a_value_changed(data, path, value):
    def changed(plain, path):
        if path and plain and isinstance(plain, dict | list):
            keys = list(plain) if isinstance(plain, dict) else range(len(plain))
            key = keys[path[0] % len(keys)]
            plain[key] = changed(plain[key], path[1:])
            return plain
        return value

    decodes_or_refuses(msgpack.packb(changed(msgpack.unpackb(data), path)))


@given(st.lists(st.binary(max_size=50)), st.integers(1, 60), st.binary(max_size=3))
def test_frames_come_out_whole_however_they_are_cut(bodies, size, tail):
    stream, reader = b"".join(map(frame, bodies)) + tail, FrameReader()
    assert [
        body for at in range(0, len(stream), size) for body in reader.feed(stream[at : at + size])
    ] == bodies


NUMBER = st.integers(-2, 12) | st.sampled_from([2**40, -(2**40)])
WORD = st.sampled_from(["Ana", "Ben", "Cy", "Zed", "bot-0", "easy", "7H", "pickup", ""]) | st.text(max_size=5)


def anything(cls):
    """Well-typed, with values that are likely to mean something."""
    by_type = {int: NUMBER, str: WORD, Text | None: st.none() | WORD.map(verbatim)}
    return st.builds(cls, **{name: by_type.get(kind, ...) for name, kind in cls.__annotations__.items()})


COMMANDS = st.one_of([anything(cls) for cls in ask.TableCommand.__args__])
FROM_A_GUEST = st.one_of(
    st.builds(m.CommandRequest, st.integers(2**33, 2**34), WORD, COMMANDS),
    *map(
        anything,
        (
            RequestVote,
            RequestVoteReply,
            AppendEntriesReply,
            TimeoutNow,
            m.CommandReply,
            m.Presence,
            m.AskShare,
            m.Share,
            m.AskCarryOn,
        ),
    ),
)
FROM_ANYBODY = st.one_of(
    *map(anything, (m.Status, m.JoinRequest, m.Challenge, m.Proof, m.JoinAccepted, m.JoinRefused))
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.too_slow])
@given(
    st.lists(st.tuples(st.sampled_from(["Ana", "Ben"]), FROM_A_GUEST | FROM_ANYBODY), min_size=4, max_size=15)
)
def test_no_well_typed_message_from_a_guest_brings_a_laptop_down(messages):
    room = Room(encode=False)
    ana, *_ = room.gather("Ana", "Ben", "Cy", bots=1, players=4)
    table = ana.table.id
    for receiver, message in messages:
        if isinstance(message, m.TableMessage):
            message = m.AtTable(table, message)
        machine = room.machines[receiver]
        with suppress(PeerError):
            machine.step(lambda laptop, message=message: laptop.receive("Cy", message))
            room.run(0.05)
    with suppress(PeerError):
        room.run(1)
    for machine in room.machines.values():
        assert machine.laptop or "You were removed" in str(machine.updates[-1].problem)
