"""When to dial each laptop that we are not connected to."""

import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import trio

DIAL_EVERY_S = 0.5
MAX_BACKOFF_S = 4.0
DEFER_DIAL_S = 0.15  # one of two laptops waits this long, so that they seldom dial each other at once
HEAD_START_S = 0.3  # a dial gets this long before we also dial the addresses that have been heard since


class FirstToDial(Enum):
    THIS_LAPTOP = auto()
    THE_OTHER = auto()
    LOWER_ID = auto()


@dataclass(frozen=True)
class Target:
    addresses: tuple[str, ...]
    is_wanted: bool  # whether the table needs this laptop. If not, it is dialled less and less often


@dataclass
class _Redial:
    next_at: float
    started_at: float = math.inf
    failures: int = 0
    tried: set[str] = field(default_factory=set)
    ringing: set[str] = field(default_factory=set)  # the addresses that are being dialled now


class Redialler:
    """`targets` gives the laptops that lack a link. `dial` makes one attempt, and returns when it is over."""

    def __init__(
        self,
        me: str,
        targets: Callable[[], Mapping[str, Target]],
        dial: Callable[[str, Sequence[str]], Awaitable[None]],
    ) -> None:
        self._me, self._targets, self._dial = me, targets, dial
        self._redials: dict[str, _Redial] = {}
        self._next_round = trio.CancelScope()

    def heard(self, peer: str, first: FirstToDial) -> None:
        """Look at the targets again."""
        redial = self._redials.setdefault(peer, self._new_redial(peer, first))
        if first is FirstToDial.THIS_LAPTOP and not redial.tried:
            redial.next_at = trio.current_time()
        self._next_round.cancel()

    def _new_redial(self, peer: str, first: FirstToDial) -> _Redial:
        waits = peer < self._me if first is FirstToDial.LOWER_ID else first is FirstToDial.THE_OTHER
        return _Redial(trio.current_time() + DEFER_DIAL_S * waits)

    async def run(self) -> None:
        async with trio.open_nursery() as nursery:
            first = FirstToDial.THIS_LAPTOP  # we have just started, so nobody can be dialling us yet
            while True:
                now, earlier, self._redials = trio.current_time(), self._redials, {}
                wake_at = now + DIAL_EVERY_S
                for peer, target in self._targets().items():
                    redial = earlier.get(peer) or self._new_redial(peer, first)
                    self._redials[peer] = redial
                    redial.tried &= set(target.addresses)
                    due_at = math.inf if redial.ringing else redial.next_at
                    if set(target.addresses) - redial.tried - redial.ringing:
                        due_at = min(due_at, redial.started_at + HEAD_START_S)
                    if due_at > now:
                        wake_at = min(wake_at, due_at)
                    elif addresses := [one for one in target.addresses if one not in redial.ringing]:
                        redial.started_at = now
                        redial.tried.update(addresses)
                        redial.ringing.update(addresses)
                        nursery.start_soon(self._attempt, peer, redial, addresses, target.is_wanted)
                first = FirstToDial.LOWER_ID
                with trio.move_on_at(wake_at) as self._next_round:
                    await trio.sleep_forever()

    async def _attempt(self, peer: str, redial: _Redial, addresses: list[str], is_wanted: bool) -> None:
        await self._dial(peer, addresses)
        redial.ringing.difference_update(addresses)
        redial.failures += 1
        pause_s = DIAL_EVERY_S * (1 if is_wanted else 2 ** min(redial.failures, 8))
        redial.next_at = trio.current_time() + min(pause_s, MAX_BACKOFF_S)
