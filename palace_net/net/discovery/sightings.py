"""What has lately been heard of each laptop that we are not connected to.

Anybody can forge a sighting. So a new address never takes the place of another: past a limit it is ignored,
and room is made only as addresses go unrepeated. The limits also bound how many are being dialled.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from palace_net.net.addresses import IP

LIFE_S = 12.0  # an address is kept this long, which is the time of three questions by mDNS
MAX_IN_ALL = 64  # addresses
MAX_AT_ONE_IP = 16
MAX_FOR_A_LAPTOP = 8  # by mDNS, and as many again by our own packets
MAX_FOR_A_LAPTOP_AT_ONE_IP = 2

# A laptop that we can't dial is warned of once it has been heard this often, a second or more apart, and over
# this long. One that has quit or died falls silent, and one that has just started has dialled us by then.
HEARD_TIMES = 3
HEARD_FOR_S = 4.0
MAX_WARNINGS = 3  # at a time, since anybody can forge a laptop that seems out of reach
GONE_S = 60.0  # a laptop that has been silent for this long makes room for a warning about another


class Means(Enum):
    """How we have learnt of a laptop."""

    MDNS = auto()  # its multicast gets here
    QUESTION = auto()  # its broadcast or unicast gets here
    ANSWER = auto()  # it has answered our question, so packets get through in both directions
    STORED = auto()  # it is a friend, and has not been heard


class _Address(NamedTuple):
    by_mdns: bool
    ip: IP
    text: str


@dataclass
class Sighting:
    """That one laptop seems to be near, and where."""

    first_at: float
    counted_at: float
    times: int = 1
    has_answered: bool = False  # if it has answered our question, it is dialling us too
    failure: Exception | None = None  # of our latest dial, if any has failed at all these addresses
    heard_at: dict[_Address, float] = field(default_factory=dict)

    @property
    def addresses(self) -> tuple[str, ...]:
        """One that a packet came from goes before those that mDNS merely lists."""
        return tuple(dict.fromkeys(one.text for one in sorted(self.heard_at, key=lambda one: one.by_mdns)))

    @property
    def keeps_being_heard(self) -> bool:
        return self.times >= HEARD_TIMES and self.counted_at - self.first_at >= HEARD_FOR_S


class Sightings(dict[str, Sighting]):
    """By laptop."""

    def add(
        self, laptop: str, ip: IP, address: str, means: Means, now: float, *, is_friend: bool = False
    ) -> None:
        self.expire(now)
        sighting, new = self.get(laptop) or Sighting(now, now), _Address(means is Means.MDNS, ip, address)
        if new not in sighting.heard_at and not self._has_room_for(new, sighting, is_friend):
            return
        if address not in sighting.addresses:
            sighting.failure = None  # it may have restarted, and this address has yet to be tried
        self[laptop] = sighting
        sighting.heard_at[new] = now
        sighting.has_answered |= means is Means.ANSWER
        if now - sighting.counted_at >= 1:
            sighting.counted_at, sighting.times = now, sighting.times + 1

    def _has_room_for(self, new: _Address, sighting: Sighting, is_friend: bool) -> bool:
        """Friends are few, so strangers may not use up the room for them."""
        everybody = [old for other in self.values() for old in other.heard_at]
        same_laptop = [old for old in sighting.heard_at if old.by_mdns == new.by_mdns]
        at_that_ip = sum(old.ip == new.ip for old in everybody)
        has_room_for_anybody = len(everybody) < MAX_IN_ALL and at_that_ip < MAX_AT_ONE_IP
        return (
            (is_friend or has_room_for_anybody)
            and len(same_laptop) < MAX_FOR_A_LAPTOP
            and sum(old.ip == new.ip for old in same_laptop) < MAX_FOR_A_LAPTOP_AT_ONE_IP
        )

    def expire(self, now: float) -> None:
        for laptop, sighting in list(self.items()):
            sighting.heard_at = {one: at for one, at in sighting.heard_at.items() if now - at < LIFE_S}
            if not sighting.heard_at:
                del self[laptop]

    def addresses(self) -> dict[str, tuple[str, ...]]:
        return {laptop: sighting.addresses for laptop, sighting in self.items()}


class Warned:
    """Which laptops the player has been warned of, so that a warning is neither repeated nor lost."""

    def __init__(self) -> None:
        self._last_heard: dict[str, tuple[IP, float]] = {}

    def is_news(self, laptop: str, ip: IP, now: float) -> bool:
        """Note that a laptop is heard and out of reach, and give whether to tell the player."""
        before = {one: heard for one, heard in self._last_heard.items() if now - heard[1] < GONE_S}
        is_same_machine = any(other == ip for other, _ in before.values())
        is_new = laptop not in before and not is_same_machine and len(before) < MAX_WARNINGS
        self._last_heard = before | {laptop: (ip, now)} if is_new or laptop in before else before
        return is_new

    def forget(self, laptop: str) -> None:
        """It is connected, so it will be news if it is out of reach again."""
        self._last_heard.pop(laptop, None)
