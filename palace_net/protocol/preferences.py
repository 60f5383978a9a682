"""The settings that a player brings to a table, and those that are kept from one evening for the next."""

from palace_net.immutable import immutable
from palace_net.rules import RuleFile


@immutable
class Preferences:
    """A newcomer's settings. Each is taken up if the table has made no choice of its own."""

    rules: tuple[RuleFile, ...] | None = None
    bots: tuple[str, ...] = ()
    deal_at: int | None = None
    pace_s: float | None = None


@immutable
class Evening:
    """What `--again` repeats. Solo and network games each have their own. It is stored: see `codec`."""

    solo: bool
    settings: Preferences
    table_name: str | None = None  # if the player gave one
    password: bytes | None = None  # as `stretch` gives it
    phones: bool = False
    is_open: bool = False
