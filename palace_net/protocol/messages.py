"""What laptops say to each other. docs/dev/protocol.md explains how the messages work together."""

import hashlib
from typing import Literal

from palace_net.phrases import Text
from palace_net.protocol.changes import AdjournedGame
from palace_net.protocol.codec import Codec, only_with, tagged
from palace_net.protocol.commands import TableCommand
from palace_net.protocol.features import PHRASES, WHEREABOUTS
from palace_net.protocol.preferences import Preferences
from palace_net.protocol.raft import LogMessage
from palace_net.protocol.sent_text import SentPhrase, received, to_send
from palace_net.protocol.updates import GameView, Listing

MAX_ADDRESSES = 8
MAX_ADDRESS_LENGTH = 64
MAX_LAPTOPS = 24


def laptop_id(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()[:32]


# Between any two laptops


@tagged("Sign")
class Status:
    """The sender's addresses and table. It is sent first on every connection, and again when it changes."""

    addresses: tuple[str, ...]
    seeking: str | None = None  # at no table, and about to open one of this name ("" for any)
    table: Listing | None = None
    members: tuple[str, ...] = ()
    host_addresses: tuple[str, ...] = ()
    fitness: tuple[int, ...] = ()  # while paused: the greatest is best placed to carry on
    carried_from: str | None = None
    carried_for: tuple[str, ...] = ()
    departed: tuple[str, ...] = only_with(WHEREABOUTS, ())  # members who have left, unknown to the log
    avoids: tuple[str, ...] = only_with(WHEREABOUTS, ())  # tables that the sender has left for good
    only_table: bool = only_with(WHEREABOUTS, False)  # the sender is a host, and knows of no other table

    def is_at(self, table: str | None) -> bool:
        return self.table is not None and self.table.id == table


@tagged("Knock")
class JoinRequest:
    table: str
    name: str
    seal_key: bytes
    wishes: Preferences
    opening: bytes | None = None  # begins the password exchange


@tagged("Challenge")
class Challenge:
    answers: bytes  # the guest's opening
    opening: bytes


@tagged("Proof")
class Proof:
    answers: bytes  # the host's opening
    proof: bytes


@tagged("Welcome")
class JoinAccepted:
    table: str
    length: int  # with this much of the log, the newcomer is up to date
    remark: str | None = None
    proof: bytes | None = None
    phrase: SentPhrase | None = only_with(PHRASES)

    @staticmethod
    def of(table: str, length: int, remark: Text | None, proof: bytes | None) -> "JoinAccepted":
        english, phrase = to_send(remark)
        return JoinAccepted(table, length, english, proof, phrase)

    @property
    def text(self) -> Text | None:
        return received(self.remark, self.phrase)


@tagged("TurnedAway")
class JoinRefused:
    table: str
    why: Literal["password", "too many tries", "full", "removed"]


@tagged("Relay")
class Relay:
    """Asks the receiver to pass these bytes of a connection on. With none, the connection opens or ends."""

    to: str
    circuit: int  # tells one connection between two laptops from another
    data: bytes
    opens: bool = False


@tagged("Relayed")
class Relayed:
    """A `Relay`, passed on."""

    sender: str
    circuit: int | None  # None if the relay has lost the sender, which ends every circuit
    data: bytes
    opens: bool = False


# Between the laptops of one table


@tagged("Request")
class CommandRequest:
    """A laptop has one request open at a time, and repeats it until it is answered."""

    serial: int
    player: str
    command: TableCommand


@tagged("Answer")
class CommandReply:
    serial: int
    refusal: str | None
    phrase: SentPhrase | None = only_with(PHRASES)

    @staticmethod
    def of(serial: int, refusal: Text | None) -> "CommandReply":
        return CommandReply(serial, *to_send(refusal))

    @property
    def text(self) -> Text | None:
        return received(self.refusal, self.phrase)


@tagged("Show")
class ShowView:
    player: str
    length: int  # of the log that this view follows from
    sight: GameView


@tagged("Presence")
class Presence:
    term: int
    number: int  # counts up within the term
    laptops: tuple[str, ...]


@tagged("AskShare")
class AskShare:
    term: int


@tagged("Share")
class Share:
    share: bytes


@tagged("AskAdjourned")
class AskAdjourned:
    """Asks for what the receiver has of this game's seed."""

    term: int
    game: AdjournedGame


@tagged("AdjournedShare")
class AdjournedShare:
    """Both are None unless the sender has kept that very game."""

    adjournment: str
    share: bytes | None = None
    seed: bytes | None = None  # from a laptop that has hosted it


@tagged("AskCarryOn")
class AskCarryOn:
    """Asks the laptop with the greatest `fitness` to open the table that carries on."""


TableMessage = (
    LogMessage
    | CommandRequest
    | CommandReply
    | ShowView
    | Presence
    | AskShare
    | Share
    | AskAdjourned
    | AdjournedShare
    | AskCarryOn
)


@tagged("AtTable")
class AtTable:
    table: str
    body: TableMessage


Message = Status | JoinRequest | Challenge | Proof | JoinAccepted | JoinRefused | Relay | Relayed | AtTable
MESSAGES: Codec[Message] = Codec(Message)
