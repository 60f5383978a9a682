"""Learning which laptops are near, and where to dial them.

Many Wi-Fis drop multicast, and many firewalls all that comes unasked, so there are several means: `mdns`, our
own UDP `packets`, and the addresses of `friends`. What they give are only `sightings`: each may be
stale or forged, and nothing but a connection proves that a laptop is there.
"""

from palace_net.net.discovery.finder import Finder
from palace_net.net.discovery.friends import Friends
from palace_net.net.discovery.sightings import Means

__all__ = ["Finder", "Friends", "Means"]
