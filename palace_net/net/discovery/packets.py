"""Our own UDP question and its answer. Each says who sent it and where to dial, and nothing of a table."""

import struct
from dataclasses import dataclass
from enum import Enum

PORT = 19_877  # every Palace on a machine hears broadcasts here
MAGIC = b"PALACE"
MAX_BYTES = 128  # a later release may add to a packet, up to this size

# Both kinds have this one layout, so an answer is never larger than its question.
_LAYOUT = struct.Struct("!6scHHH16sB")
_DOCTOR = 1  # the only flag so far


class PacketKind(Enum):
    QUESTION = b"Q"
    REPEAT = b"R"  # a question that laptops connected to the sender leave unanswered
    ANSWER = b"A"


@dataclass(frozen=True)
class Packet:
    kind: PacketKind
    versions: tuple[int, int]
    port: int
    laptop: str
    is_doctor: bool = False


def write(packet: Packet) -> bytes:
    sender = packet.port, bytes.fromhex(packet.laptop), _DOCTOR * packet.is_doctor
    return _LAYOUT.pack(MAGIC, packet.kind.value, *packet.versions, *sender)


def read(data: bytes) -> Packet | None:
    """None for anything that is not a packet of ours."""
    if not _LAYOUT.size <= len(data) <= MAX_BYTES:
        return None
    magic, letter, protocol, engine, port, laptop, flags = _LAYOUT.unpack_from(data)
    kind = next((kind for kind in PacketKind if kind.value == letter), None)
    if magic != MAGIC or not kind or not port:
        return None
    return Packet(kind, (protocol, engine), port, laptop.hex(), bool(flags & _DOCTOR))
