"""The one way in which Palace limits how often somebody may do something."""

from collections.abc import Hashable

_PRUNE_FROM = 256  # parties


class RateLimit:
    """Each party may spend `burst` at once, and earns `per_s` back each second. It has no clock of its own.

    Leave `party` out for a limit that everybody shares.
    """

    def __init__(self, *, burst: float, per_s: float) -> None:
        self._burst, self._per_s = burst, per_s
        self._owed: dict[Hashable, tuple[float, float]] = {}  # how much, and when that was
        self._prune_at = _PRUNE_FROM

    def allows(self, now: float, party: Hashable = None, cost: float = 1) -> bool:
        """Whether the party could spend that much now."""
        return self._owed_by(party, now) + cost <= self._burst

    def spend(self, now: float, party: Hashable = None, cost: float = 1) -> bool:
        """False, and nothing is spent, if the party has to wait."""
        if not self.allows(now, party, cost):
            return False
        self._owed[party] = self._owed_by(party, now) + cost, now
        if len(self._owed) >= self._prune_at:  # a stranger can invent any number of parties
            self._owed = {one: owed for one, owed in self._owed.items() if self._owed_by(one, now)}
            self._prune_at = max(2 * len(self._owed), _PRUNE_FROM)
        return True

    def _owed_by(self, party: Hashable, now: float) -> float:
        owed, at = self._owed.get(party, (0, now))
        return max(owed - (now - at) * self._per_s, 0)


class SharedLimit:
    """One limit for each party, and one for all together, since a stranger can pose as many parties.

    A party that is over its own limit uses up nobody else's share.
    """

    def __init__(self, *, each: int, in_all: int, every_s: float) -> None:
        self._each, self._all = (RateLimit(burst=most, per_s=most / every_s) for most in (each, in_all))

    def allows(self, now: float, party: Hashable) -> bool:
        return self._each.allows(now, party) and self._all.allows(now)

    def spend(self, now: float, party: Hashable) -> bool:
        return self.allows(now, party) and self._each.spend(now, party) and self._all.spend(now)
