"""What the player asked for at the start, and the first entries of a table that they open."""

from dataclasses import field

from palace_net.immutable import immutable
from palace_net.protocol import changes as c
from palace_net.protocol.preferences import Preferences
from palace_net.protocol.raft import Entry, SavedLog
from palace_net.protocol.text import MAX_TABLE_NAME_LENGTH, folded, tidy_name
from palace_net.protocol.writes import LogWritten
from palace_net.rules import RuleFile, ruleset
from palace_net.table import secret
from palace_net.table.environment import Environment
from palace_net.table.host import decide
from palace_net.table.replica import Replica
from palace_net.table.state import TableState


@immutable
class Plan:
    name: str
    default_rules: tuple[RuleFile, ...]
    wishes: Preferences = field(default_factory=Preferences)
    table_name: str | None = None
    password: bytes | None = None  # as `stretch` gives it
    may_join: bool = True
    may_open: bool = True
    may_resume: bool = True

    @property
    def seeking(self) -> str | None:
        """The name of the table that we would open, "" for any, or None if we may not open one."""
        return folded(self.table_name or "") if self.may_open else None

    @property
    def picks_by_password(self) -> bool:
        """Whether the player named no table, and wants whichever has their password."""
        return self.seeking == "" and self.password is not None


def settings_of(state: TableState) -> Preferences:
    """For taking them along to another table."""
    bots = tuple(player.level for player in state.here() if player.level)
    return Preferences(state.rules.files if state.rules.chosen else None, bots, state.deal_at, state.pace_s)


def open_table(env: Environment, plan: Plan, *, deliberate: bool) -> Replica:
    """A table opened on purpose is `firm`: it never merges into an unrelated one."""
    name = tidy_name(plan.table_name or f"{tidy_name(plan.name)}'s table", MAX_TABLE_NAME_LENGTH)
    deliberate = deliberate or plan.table_name is not None or plan.password is not None
    opened = c.Opened(env.new_id(), name, deliberate, plan.password)
    first = c.Record((opened, c.RulesSet(ruleset(plan.default_rules).name, plan.default_rules, chosen=False)))
    state = TableState()
    state.apply(first)
    met = c.Met(env.me, secret.public_key(env.private_key), env.addresses)
    changes, _ = decide.admit(state, met, plan.name, plan.wishes)
    records = [first, c.Record(tuple(changes), by=env.me)]
    return found(env, opened.table, [c.encode_record(record) for record in records])


def found(env: Environment, table: str, data: list[bytes]) -> Replica:
    """Store these records as the committed log of a new table, at which we are the only voter."""
    entries = (Entry(1, data[0], (env.me,)), *(Entry(1, item) for item in data[1:]))
    saved = SavedLog(term=1, commit=len(entries), entries=entries)
    env.write(LogWritten(table, saved))
    return Replica(env, table, saved)
