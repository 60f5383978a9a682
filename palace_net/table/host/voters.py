"""Which laptops vote, and how the host changes that, one laptop at a time, without stalling the table.

Each change of voters during a game also shares its seed afresh, so that any majority can rebuild it.
"""

from palace_net.protocol import changes as c
from palace_net.table.environment import Environment
from palace_net.table.host import dealer
from palace_net.table.raft import RaftLog, is_majority
from palace_net.table.state import TableState


class Voters:
    """Each method that gives a bool says whether it has added an entry to the log."""

    def __init__(self, env: Environment, log: RaftLog, state: TableState, cards: dealer.Dealer) -> None:
        self._env, self._log, self._state, self._dealer = env, log, state, cards
        self._roll_called_at = env.now

    def call_the_roll(self) -> None:
        """Somebody may be about to leave, so find out who is really still there."""
        self._roll_called_at = self._env.now
        self._log.send_to_all()

    def adjust(self, present: set[str], *, is_anyone_leaving: bool) -> bool:
        """Move one step towards the right voters: the laptops of those who play.

        If they are an even number, one watcher votes too. That lets the table outlive one more loss, and the
        watcher's own going still leaves a majority. A host that has no vote hands the table over.
        No vote is taken away while `propose_departure` is rearranging them for somebody who is leaving.
        """
        state, log = self._state, self._log
        if state.playing:
            seated = [state.players[player] for player in state.playing.seats]
        else:
            ready = (player for player in state.here() if not player.sitting_out)
            seated = [p for p in ready if not state.deal or p.games or p.id in state.deal.seats]
        due = {player.laptop for player in seated if player.laptop and not player.gone}
        if not (state.deal and due & present):
            due.add(self._env.me)
        if len(due & {*present, *log.voters}) % 2 == 0:
            watchers = sorted(present - due, key=lambda one: (one != log.me, one not in log.voters, one))
            due.update(watchers[:1])
        for laptop in sorted(due.intersection(present).difference(log.voters)):
            if log.is_caught_up(laptop):
                return self.append(c.Record(()), (*log.voters, laptop))
        for laptop in sorted(set(log.voters) - due):
            if is_majority(present, self._without(laptop)) and not is_anyone_leaving:
                return self.append(c.Record(()), self._without(laptop))
        return False

    def propose_departure(self, record: c.Record, present: set[str], on_their_way: set[str]) -> bool:
        """Propose `record`. If a voter leaves in it, first see to it that the rest can go on."""
        voters = self._log.voters
        going = next((x.player for x in record.changes if isinstance(x, c.Left) and x.player in voters), None)
        if going is None:
            return self.append(record)
        staying = self._without(going)
        if is_majority(present, staying):
            # Somebody's lid may have closed a moment ago. Count only those who have answered since.
            sure = is_majority(self._log.heard_since(self._roll_called_at), staying)
            return sure and self.append(record, staying)
        if absent := [voter for voter in staying if voter not in present]:
            return self.append(c.Record(()), self._without(absent[0]))  # they get the vote back on return
        if watchers := sorted(present - {going}):
            return self.append(c.Record(()), (*voters, watchers[0]))
        if on_their_way:
            return False  # a watcher, perhaps, who can take the table over
        return self.append(record)  # the last laptop: the table closes with it

    def append(self, record: c.Record, voters: tuple[str, ...] | None = None) -> bool:
        if voters is not None and self._state.playing:
            shares = dealer.split_among(self._env, self._state, self._dealer.seed, voters)
            record = c.Record((*record.changes, c.Reshared(shares)), record.by, record.laptop, record.serial)
        self._log.propose(c.encode_record(record), voters)
        return True

    def _without(self, laptop: str) -> tuple[str, ...]:
        return tuple(voter for voter in self._log.voters if voter != laptop)
