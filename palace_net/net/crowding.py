"""Which connection makes way for a new one, when there are too many."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

_Connection = TypeVar("_Connection")


def first_to_go(
    sources: Mapping[_Connection, Hashable], is_idle: Callable[[_Connection], bool] = lambda _: False
) -> _Connection:
    """`sources` gives the machine behind each connection, oldest first.

    The machine with the most connections loses one, so a crowd that one machine makes displaces only itself.
    Among equals an idle connection goes first, and then the oldest.
    """
    counts = Counter(sources.values())
    return max(sources, key=lambda one: (counts[sources[one]], is_idle(one)))
