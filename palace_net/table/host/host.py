"""What the elected laptop does: it turns commands, newcomers and its own duties into entries, one at a time.

It acts only when the whole log is committed, so it always decides from the state that everybody will see.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from palace_net.phrases.joining import Joining
from palace_net.phrases.table import Refusal
from palace_net.protocol import changes as c
from palace_net.protocol.commands import Arrive, Leave, MakeMove, Refused, Remove, Start, TakeUp
from palace_net.protocol.messages import CommandReply, CommandRequest, JoinAccepted, Presence
from palace_net.rate_limit import RateLimit
from palace_net.table.departures import Departures
from palace_net.table.environment import Environment
from palace_net.table.host import dealer, decide, questions
from palace_net.table.host.admission import Admission
from palace_net.table.host.taking_up import TakingUp
from palace_net.table.raft import ABSENCE_S, RaftLog, is_majority
from palace_net.table.state import Player, TableState

LOBBY_ABSENCE_S = 3.0  # before the first deal, a laptop that is away this long is taken off the list
GRACE_S = 0.5  # an election takes less than this, so nobody is shown as absent during one


class Host:
    def __init__(
        self,
        env: Environment,
        log: RaftLog,
        state: TableState,
        post: dealer.Post,
        present: frozenset[str],
        departures: Departures,
    ) -> None:
        self.term = log.term
        self.admission = Admission(env, state)
        self.dealer = dealer.Dealer(env, log, state, post)
        self.taking_up: TakingUp | None = None
        self._env, self._log, self._state, self._post = env, log, state, post
        self._requests: dict[str, CommandRequest] = {}
        self._answers: dict[str, CommandReply] = {}
        self._on_commit: Callable[[], None] | None = None
        self._began_at = self._departure_asked_at = env.now
        self._seen_at: dict[str, float] = {}
        self._admitted_at: dict[str, float] = {}
        self._departures = departures
        self._rate_limit = RateLimit(burst=30, per_s=4)  # on adding to the log, apart from moves
        self._present_before = present  # as the last host saw it
        self._told_present: set[str] = set()
        self._presence_number = 0

    def present(self) -> set[str]:
        return self._log.heard_since(self._env.now - ABSENCE_S) & self._state.members | {self._env.me}

    def shown_present(self) -> set[str]:
        """Whom to show as present. A new host has yet to hear from some who never left."""
        is_new = self._env.now - self._began_at < GRACE_S
        return self.present() | (self._present_before & self._env.statuses.keys() if is_new else set())

    def _on_their_way(self, present: set[str]) -> set[str]:
        """Members whom we are connected to, and expect to hear from at any moment."""
        env = self._env
        admitted = {laptop for laptop, at in self._admitted_at.items() if env.now - at < ABSENCE_S}
        expected = (admitted & env.statuses.keys()) | self.shown_present()
        return (expected & self._state.members) - present

    def resync(self, laptop: str) -> None:
        """Send this laptop again all that is not in the log, since it may have missed it."""
        self._told_present = set()
        self.dealer.show_again(laptop)

    def request(self, laptop: str, request: CommandRequest) -> None:
        answer, waiting = self._answers.get(laptop), self._requests.get(laptop)
        if answer and request.serial <= answer.serial:
            self._post(laptop, answer)
        elif waiting is None or request.serial > waiting.serial:
            self._requests[laptop] = request
            if isinstance(request.command, Leave | Remove):
                self._departure_asked_at = self._env.now
                self._log.send_to_all()

    def report(self) -> None:
        """Send out the views and answers that follow from the committed entries, and who is present."""
        log = self._log
        present = self.present()
        self._seen_at.update(dict.fromkeys(present, self._env.now))
        if log.may_propose and self.dealer.catch_up():
            self.dealer.show(present)
        if (shown := self.shown_present()) != self._told_present:
            self._told_present, self._presence_number = shown, self._presence_number + 1
            for laptop in sorted(shown):
                self._post(laptop, Presence(self.term, self._presence_number, tuple(sorted(shown))))
        if log.may_propose and (done := self._on_commit):
            self._on_commit = None
            done()

    def work(self) -> bool:
        """Do the most pressing thing, if there is one."""
        if not self._log.may_propose or not self.dealer.catch_up():
            return False
        present = self.present()
        duties = (
            self._end_game,
            self._follow_up_question,
            self._update_players,
            self._adjust_voters,
            self._deal_when_full,
            self._admit,
            self._serve,
            self._enforce_time_limit,
        )
        return any(duty(present) for duty in duties)

    # Duties. Each says whether it did anything.

    def _end_game(self, present: set[str]) -> bool:
        game, deal = self.dealer.game, self._state.playing
        if deal is None or game is None or game.turn is not None:
            return False
        return self._propose([dealer.ending(self._state, deal, game, self.dealer.seed)])

    def _follow_up_question(self, present: set[str]) -> bool:
        game = self.dealer.game
        change = questions.due(self._state, game, self.dealer.seed) if game else None
        return change is not None and self._propose([change])

    def _enforce_time_limit(self, present: set[str]) -> bool:
        deal = self._state.playing
        late = [self._state.players[deal.seats[seat]] for seat in self.dealer.out_of_time()] if deal else []
        changes = [c.StoodIn(player.id, "one move") for player in late if not player.played_by_bot]
        return bool(changes) and self._propose(changes)

    def _update_players(self, present: set[str]) -> bool:
        """End the stand-in of whoever is back, record new addresses, and take off whoever has gone."""
        env, state = self._env, self._state
        for player in state.here():
            if player.stand_in == "until back" and player.is_present(present):
                return self._propose([c.StoodIn(player.id, "no")])
            if player.laptop != player.id:
                continue
            met, status = state.laptops[player.id], env.statuses.get(player.id)
            addresses = env.addresses if player.id == env.me else status and status.addresses
            if addresses and addresses != met.addresses and self._rate_limit.spend(env.now, player.id, 4):
                return self._propose([c.Met(met.laptop, met.seal_key, addresses)])
            absent_s = env.now - self._seen_at.get(player.id, self._began_at)
            has_left = player.id in self._departures.known - present and player.id not in self._on_their_way(
                present
            )
            if has_left or (not state.deal and absent_s > LOBBY_ABSENCE_S):
                return self._propose_departure(c.Record(tuple(decide.leaving(state, player))), present)
        return False

    def _adjust_voters(self, present: set[str]) -> bool:
        """Move one step towards the right voters: the laptops that hold a seat, and the host.

        If they are an even number, one watcher votes too. That lets the table outlive one more loss.
        """
        state, log = self._state, self._log
        if state.playing:
            seated = [state.players[player] for player in state.playing.seats]
        else:
            seated = [player for player in state.here() if not player.sitting_out]
        due = {player.laptop for player in seated if player.laptop and not player.gone} | {self._env.me}
        if len(due & {*present, *log.voters}) % 2 == 0:
            due.update(sorted(present - due, key=lambda laptop: (laptop not in log.voters, laptop))[:1])
        for laptop in sorted(due.intersection(present).difference(log.voters)):
            if log.is_caught_up(laptop):
                return self._propose([], voters=(*log.voters, laptop))
        for laptop in sorted(set(log.voters) - due):
            if is_majority(present, self._without(laptop)) and not self._is_anyone_leaving():
                return self._propose([], voters=self._without(laptop))
        return False

    def _deal_when_full(self, present: set[str]) -> bool:
        state, staying = self._state, present - self._departures.known
        if state.deal is None and state.deal_at and len(decide.dealt_in(state, staying)) >= state.deal_at:
            with suppress(Refused):
                return self._propose([self._deal(decide.new_game(state, staying))])
        return False

    def _admit(self, present: set[str]) -> bool:
        if not self.admission.cleared or not self._rate_limit.spend(self._env.now, "newcomers"):
            return False
        if not (arriving := self.admission.next_arrival()):
            return False
        env, state, log = self._env, self._state, self._log
        laptop, arrival = arriving
        request, remark = arrival.request, None

        def accept() -> None:
            env.send(laptop, JoinAccepted(state.id, log.commit, remark, arrival.proof))
            log.linked(laptop, env.now)
            self._seen_at[laptop] = self._admitted_at[laptop] = env.now
            self.resync(laptop)

        self._on_commit = accept
        if laptop in state.members:
            remark = Joining.FRESH_DEAL() if state.playing and state.playing.is_redeal else None
            return True
        met = c.Met(laptop, request.seal_key, env.statuses[laptop].addresses)
        changes, remark = decide.admit(state, met, request.name, request.wishes)
        return self._append(c.Record(tuple(changes), by=laptop))

    def _serve(self, present: set[str]) -> bool:
        if not self._requests:
            return False
        laptop, request = next(iter(self._requests.items()))
        if isinstance(request.command, Start) and self._on_their_way(present):
            return False  # everybody has been told that they joined, so the deal waits for them
        if isinstance(request.command, TakeUp) and self._gather_seed(request.command.game, present):
            return False
        try:
            changes, refusal = self._decide(laptop, request, present), None
        except Refused as refused:
            changes, refusal = [], refused.why
        if not changes:
            del self._requests[laptop]
            self.taking_up = None
            self._answers[laptop] = CommandReply(request.serial, refusal)
            self._post(laptop, self._answers[laptop])
            return True
        # The request stays in line until it is in the log, where `_decide` finds it next time round.
        record = c.Record(tuple(changes), request.player, laptop, request.serial)
        return self._propose_departure(record, present)

    # Helpers

    def _decide(self, laptop: str, request: CommandRequest, present: set[str]) -> list[c.Change]:
        if request.serial <= self._state.serials.get(laptop, 0):
            return []
        asker = self._state.players.get(request.player)
        if isinstance(request.command, Arrive) and (asker is None or asker.gone):
            self._charge(f"{laptop}/", request)
            joined = decide.seat_guest(self._state, laptop, request.player, request.command.name)
            was_out = asker is not None and asker.sitting_out
            watches = request.command.watches
            return [joined, c.SatOut(request.player, watches)] if watches != was_out else [joined]
        if asker is None or not self._speaks_for(laptop, asker, request):
            raise Refused(Refusal.NOT_AT_TABLE())
        self._charge(asker.id, request)
        command = request.command
        if isinstance(command, TakeUp):
            assert self.taking_up, "`_serve` has gathered the seed"
            return self.taking_up.changes(self._state, self._log.voters)
        decision = decide.decide(self._state, self.dealer, present, asker, command)
        return [self._deal(decision)] if isinstance(decision, decide.NewGame) else decision

    def _gather_seed(self, game: c.AdjournedGame, present: set[str]) -> bool:
        """Ask for it, the first time. Says whether answers are still awaited."""
        if self.taking_up is None or self.taking_up.game != game:
            self.taking_up = TakingUp(self._env, self._post, self.term, game, present)
        return self.taking_up.is_waiting

    def _charge(self, party: str, request: CommandRequest) -> None:
        cost = getattr(request.command, "cost", 1)
        if cost and not self._rate_limit.spend(self._env.now, party, cost):
            raise Refused(Refusal.TOO_FAST())

    def _speaks_for(self, laptop: str, player: Player, request: CommandRequest) -> bool:
        as_bot = laptop == self._env.me and player.played_by_bot and isinstance(request.command, MakeMove)
        return as_bot or (player.laptop == laptop and not player.gone)

    def _is_anyone_leaving(self) -> bool:
        """Whether the next request is one that `_propose_departure` is rearranging the votes for."""
        request = next(iter(self._requests.values()), None)
        return request is not None and isinstance(request.command, Leave | Remove)

    def _deal(self, game: decide.NewGame) -> c.Dealt:
        return dealer.deal(self._env, self._state, game.seats, self._log.voters)

    def _without(self, laptop: str) -> tuple[str, ...]:
        return tuple(voter for voter in self._log.voters if voter != laptop)

    def _propose_departure(self, record: c.Record, present: set[str]) -> bool:
        """Propose `record`. If a voter leaves in it, first see to it that the rest can go on."""
        voters = self._log.voters
        going = next((x.player for x in record.changes if isinstance(x, c.Left) and x.player in voters), None)
        if going is None:
            return self._append(record)
        staying = self._without(going)
        if is_majority(present, staying):
            # Somebody's lid may have closed a moment ago. Count only those who have answered since.
            sure = is_majority(self._log.heard_since(self._departure_asked_at), staying)
            return sure and self._append(record, staying)
        if absent := [voter for voter in staying if voter not in present]:
            return self._propose([], voters=self._without(absent[0]))  # they get the vote back on return
        if watchers := sorted(present - {going}):
            return self._propose([], voters=(*voters, watchers[0]))
        if self._on_their_way(present):
            return False  # a watcher, perhaps, who can take the table over
        return self._append(record)  # the last laptop: the table closes with it

    def _propose(self, changes: Sequence[c.Change], voters: tuple[str, ...] | None = None) -> bool:
        return self._append(c.Record(tuple(changes)), voters)

    def _append(self, record: c.Record, voters: tuple[str, ...] | None = None) -> bool:
        if voters is not None and self._state.playing:
            shares = dealer.split_among(self._env, self._state, self.dealer.seed, voters)
            record = c.Record((*record.changes, c.Reshared(shares)), record.by, record.laptop, record.serial)
        self._log.propose(c.encode_record(record), voters)
        return True
