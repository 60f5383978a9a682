"""One connection to one laptop. Sending never waits: a peer that does not keep up is dropped."""

from collections.abc import Callable

import trio

from palace_net.net.addresses import ends
from palace_net.net.frames import FrameReader, frame
from palace_net.net.handshake import Transport
from palace_net.protocol.codec import PeerError

PING_S = 2.0
SILENCE_S = 6.0
MAX_QUEUED_BYTES = 2 * 1024 * 1024

# All the ways in which a connection ends that are not a fault of ours.
CONNECTION_ERRORS = (
    PeerError,
    OSError,
    trio.BrokenResourceError,
    trio.ClosedResourceError,
    trio.TooSlowError,
)


class Link:
    def __init__(
        self, peer: str, stream: "trio.SSLStream[Transport]", *, dialled: bool, via: str | None = None
    ) -> None:
        self.peer, self.dialled = peer, dialled
        self.via = via  # the laptop that relays it, if it is not direct
        self.ends = ends(stream.transport_stream)
        self.opened_at = trio.current_time()
        self.has_asked_for_seat = False
        self._stream = stream
        self._queued = bytearray()
        self._finishing = False
        self._writer = trio.lowlevel.ParkingLot()
        self._scope = trio.CancelScope(relative_deadline=SILENCE_S)

    @property
    def is_dropped(self) -> bool:
        return self._scope.cancel_called

    def send(self, body: bytes) -> None:
        self._queued += frame(body)
        if len(self._queued) > MAX_QUEUED_BYTES:
            self.drop()
        self._writer.unpark()

    def drop(self) -> None:
        self._queued.clear()
        self._scope.cancel()

    def finish(self) -> None:
        """Send what is queued, then wait for the peer to close. Closing first could lose what was sent."""
        self._finishing = True
        self._writer.unpark()

    async def run(self, on_frame: Callable[[bytes], None]) -> None:
        """Read and write until the connection ends, for whatever reason. An empty frame is a ping."""
        with self._scope:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._write)
                await self._read(on_frame)
                self.drop()

    async def _read(self, on_frame: Callable[[bytes], None]) -> None:
        frames = FrameReader()
        try:
            while data := await self._stream.receive_some(16 * 1024):
                self._scope.deadline = trio.current_time() + SILENCE_S
                for body in frames.feed(data):
                    on_frame(body)
        except CONNECTION_ERRORS:
            return

    async def _write(self) -> None:
        try:
            while self._queued or not self._finishing:
                if not self._queued:
                    with trio.move_on_after(PING_S):
                        await self._writer.park()
                data, self._queued = self._queued or bytearray(frame(b"")), bytearray()
                await self._stream.send_all(data)
            await self._stream.transport_stream.send_eof()
        except CONNECTION_ERRORS:
            self.drop()
