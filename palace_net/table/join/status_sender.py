"""Sending this laptop's `Status` to every connected laptop, whenever it changes."""

from dataclasses import replace

from palace_net.protocol.codec import PeerError
from palace_net.protocol.messages import MAX_ADDRESS_LENGTH, MAX_ADDRESSES, Status
from palace_net.table import reports
from palace_net.table.join import carrying_on
from palace_net.table.join.search import SETTLE_S
from palace_net.table.lifecycle import Leaving, Lifecycle
from palace_net.table.replica import Replica

MAX_AVOIDED = 8
SETTLED_S = 15.0  # a lobby that has had company for this long is a group, and no longer just starting


class StatusSender:
    def __init__(self, life: Lifecycle) -> None:
        self.status = Status(life.env.addresses)
        self._life, self._env = life, life.env
        self._knows_others_at = life.env.now + SETTLE_S  # until then, other tables may yet show up
        self._alone_at = life.env.now  # when we last had no company at our table
        self._told_in_full: set[str] = set()  # the laptops that have sat at our table, and were not removed
        self._facts: object = None  # what `status` was built from, so that it is not rebuilt at every move

    def update(self) -> None:
        life, env, replica = self._life, self._env, self._life.replica
        at = replica and (
            replica.id,
            replica.state.revision,
            replica.log.host,
            replica.is_member,
            replica.may_have_dealt,
        )
        around = replica and (replica.missing, replica.departures.witnessed, self._is_only_table(replica))
        lobby = self._about_lobby(replica)
        facts = (env.addresses, life.plan.seeking, type(life.state), at, around, lobby)
        if self._facts == facts:
            return
        self._facts = facts
        if replica and replica.is_member:
            status = self._at_table(replica, *lobby)
        else:
            status = Status(env.addresses, seeking=None if replica else life.plan.seeking)
        if (status, self._insiders()) != (self.status, self._told_in_full):
            self.status, self._told_in_full = status, self._insiders()
            for peer in env.statuses:
                self.send_to(peer)

    def send_to(self, peer: str) -> None:
        """A laptop that could not just walk in learns the table's name, and nothing of who plays or what."""
        status, replica = self.status, self._life.replica
        if replica and (table := status.table) and peer not in self._told_in_full:
            status, state = replace(status, friends_at=()), replica.state
            if table.locked or (table.dealt and not state.is_open) or state.is_banned(peer):
                # Somebody whose cards are in a game that was taken up here knows that game's id already.
                has_cards = state.seat_of(peer) is not None and not state.is_banned(peer)
                table = replace(table, players=(), rules="", game=table.game if has_cards else None)
                status = replace(status, table=table, members=(), carried_for=(), departed=())
        self._env.send(peer, status)

    def _insiders(self) -> set[str]:
        if (replica := self._life.replica) is None:
            return set()
        state = replica.state
        return {laptop for laptop in (*state.laptops, *replica.joining()) if not state.is_banned(laptop)}

    def _about_lobby(self, replica: Replica | None) -> tuple[bool, tuple[str, ...]]:
        """Whether our lobby is settled, and the other tables at which we see friends."""
        env, in_lobby = self._env, replica is not None and replica.state.deal is None
        if not (replica and in_lobby and sum(player.level is None for player in replica.state.here()) > 1):
            self._alone_at = env.now
        friends_at = sorted(env.tables_with_friends() - {replica.id}) if replica and in_lobby else []
        return env.now - self._alone_at >= SETTLED_S, tuple(friends_at)

    def _is_only_table(self, replica: Replica) -> bool:
        others = (s.table for s in self._env.statuses.values() if s.table and s.table.id != replica.id)
        return self._env.now >= self._knows_others_at and not any(others)

    def _at_table(self, replica: Replica, settled: bool, friends_at: tuple[str, ...]) -> Status:
        life, env, state, host = self._life, self._env, replica.state, replica.log.host
        leaving = {env.me} if isinstance(life.state, Leaving) else set()
        listing = reports.listing(state, host, paused=replica.is_paused, settled=settled)
        return Status(
            addresses=env.addresses,
            table=replace(listing, dealt=replica.may_have_dealt),  # after a restart, the state may lag
            members=tuple(sorted(state.members)),
            host_addresses=state.laptops[host].addresses if host in state.laptops else (),
            fitness=carrying_on.fitness(env, replica) if replica.is_paused else (),
            carried_from=state.carried_from,
            carried_for=state.carried_for,
            departed=tuple(sorted(replica.departures.witnessed | leaving)),
            avoids=life.avoided_for_ever()[-MAX_AVOIDED:],
            friends_at=friends_at,
            only_table=host == env.me and self._is_only_table(replica),
        )


def check(status: Status) -> None:
    """Addresses need bounds, because a member's go into the log and are dialled."""
    for addresses in (status.addresses, status.host_addresses):
        if len(addresses) > MAX_ADDRESSES or any(len(address) > MAX_ADDRESS_LENGTH for address in addresses):
            raise PeerError("too many addresses, or too long a one")
