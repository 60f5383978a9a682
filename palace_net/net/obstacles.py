"""The evidence that something on the network, such as a firewall, keeps us from a laptop.

That a laptop is not connected yet proves nothing, because either end may be busy or crowded. But TCP
connections are opened by the operating systems, however busy Palace is. So the evidence is that several dials
in a row have opened none, while that laptop has opened none to us either.
"""

import errno
from collections.abc import Container, Iterable
from dataclasses import dataclass

from palace_net.net import addresses
from palace_net.net.addresses import IP

DIALS = 2  # a single one may fail because a few packets were lost, or because Palace was restarting there

# A firewall drops the first packet, or answers it with a refusal. One on this laptop forbids the attempt.
_STOPPED = (errno.ECONNREFUSED, errno.EHOSTUNREACH, errno.EHOSTDOWN, *addresses.FORBIDDEN)


@dataclass
class _Failures:
    ips: set[IP]
    count: int = 0


class Obstacles:
    def __init__(self) -> None:
        self._failures: dict[str, _Failures] = {}  # by laptop

    @property
    def blocked(self) -> frozenset[str]:
        """The laptops that our dials don't get to. One that has ended is among them, but is heard no more."""
        return frozenset(laptop for laptop, failures in self._failures.items() if failures.count >= DIALS)

    def dial_failed(self, laptop: str, targets: Iterable[str], error: Exception) -> None:
        if isinstance(error, TimeoutError) or getattr(error, "errno", None) in _STOPPED:
            failures = self._failures.setdefault(laptop, _Failures(set()))
            failures.ips.update(
                addresses.plain_ip(ip) for ip, _ in filter(None, map(addresses.parse, targets))
            )
            failures.count += 1
        else:
            self.forget(laptop)

    def called_from(self, ip: IP) -> None:
        """A connection has come in from there, so that laptop can get through, however slowly it goes on."""
        self._failures = {laptop: one for laptop, one in self._failures.items() if ip not in one.ips}

    def forget(self, laptop: str) -> None:
        self._failures.pop(laptop, None)

    def keep_only(self, laptops: Container[str]) -> None:
        self._failures = {laptop: one for laptop, one in self._failures.items() if laptop in laptops}
