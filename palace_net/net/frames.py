"""Cutting a byte stream into frames, and the limits on how much a peer may send."""

from collections.abc import Iterator
from dataclasses import dataclass

from palace_net.protocol.codec import PeerError
from palace_net.rate_limit import RateLimit

MAX_FRAME_BYTES = 512 * 1024
_PREFIX_BYTES = 4


def frame(body: bytes) -> bytes:
    return len(body).to_bytes(_PREFIX_BYTES) + body


class FrameReader:
    """msgpack's own buffer limit does not bound one message, so each has its length in front."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes | bytearray) -> Iterator[bytes]:
        buffer = self._buffer
        buffer += data
        while len(buffer) >= _PREFIX_BYTES:
            size = int.from_bytes(buffer[:_PREFIX_BYTES])
            if size > MAX_FRAME_BYTES:
                raise PeerError("too large a frame")
            if len(buffer) < _PREFIX_BYTES + size:
                return
            body = bytes(buffer[_PREFIX_BYTES : _PREFIX_BYTES + size])
            del buffer[: _PREFIX_BYTES + size]
            yield body


@dataclass(frozen=True)
class Rate:
    frames_per_s: int
    bytes_per_s: int


STRANGER_RATE = Rate(20, 256 * 1024)
FRIEND_RATE = Rate(10_000, 16 * 1024 * 1024)  # bots with no pause make thousands of moves a second
BURST_S = 4.0


class Meter:
    """Holds a peer to a `Rate`. It may send `BURST_S` seconds' worth at once, and is dropped for more."""

    def __init__(self) -> None:
        self._seconds = RateLimit(burst=BURST_S, per_s=1)

    def charge(self, size: int, rate: Rate, now: float) -> None:
        if not self._seconds.spend(now, cost=max(1 / rate.frames_per_s, size / rate.bytes_per_s)):
            raise PeerError("sends too much")
