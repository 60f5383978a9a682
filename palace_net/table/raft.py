"""An elected, replicated log, after Raft. It knows nothing of cards: an entry is bytes.

The words are those of Raft's paper, except that its leader is our *host*.

Time is cut into terms, each with at most one host, chosen by a majority of the voters. The host appends
entries and copies them to its followers. An entry is *committed* once a majority has stored it. A vote goes
only to a laptop whose log is at least as new as the voter's, and any two majorities overlap, so every later
host has every committed entry.

Three additions keep a table steady on poor Wi-Fi:

- **Pre-vote.** Before an election, a laptop asks whether it would win. Whoever still hears the host says no,
  so a follower with a flaky connection never unseats a healthy host.
- **Check-quorum.** A host that cannot hear a majority steps down, so a half-connected one blocks nobody.
- A follower whose connection to the host closes campaigns at once, without waiting for a timeout.

The voters (the *configuration*) are named by the newest entry that names any, committed or not. They change
one at a time, and the host proposes only when all else is committed, so old and new majorities overlap too.

The caller must store `take_write()` before it sends anything from `outbox`.
"""

from dataclasses import dataclass
from enum import Enum
from random import Random

from palace_net.protocol import raft as r
from palace_net.protocol.codec import PeerError
from palace_net.protocol.raft import Entries, Entry, SavedLog, Snapshot

HEARTBEAT_S = 0.3
LEASE_S = 1.0  # for this long after hearing the host, a follower refuses pre-votes
ELECTION_TIMEOUT_S = 1.4  # and after this long it campaigns itself
ABSENCE_S = 2.0  # the host counts a follower as away after this much silence
STAGGER_S = 0.04  # followers campaign one after another, so that they seldom split the vote
BATCH_ENTRIES = 256
BATCH_BYTES = 32 * 1024


class Role(Enum):
    FOLLOWER = "follower"
    PRE_CANDIDATE = "pre-candidate"
    CANDIDATE = "candidate"
    HOST = "host"


@dataclass
class Progress:
    """What the host knows of one follower's log."""

    sent: int
    matched: int = 0
    heard_at: float = float("-inf")


def is_majority(some: set[str], voters: tuple[str, ...]) -> bool:
    return 2 * len(some.intersection(voters)) > len(voters)


class RaftLog:
    def __init__(self, me: str, saved: SavedLog, rng: Random, now: float) -> None:
        self.me = me
        self.term, self.vote, self.commit = saved.term, saved.vote, saved.commit
        self.entries = Entries(saved)
        self.role = Role.FOLLOWER
        self.host: str | None = None
        self.learners: frozenset[str] = frozenset()  # the caller sets who gets the log besides the voters
        self.outbox: list[tuple[str, r.LogMessage]] = []
        self.deadline = now  # when `tick` next has something to do
        self._rng = rng
        # Each configuration, with the length of log from which it holds.
        self._configs = [(saved.after, saved.snapshot.voters)] if saved.snapshot else []
        numbered = enumerate(saved.entries, saved.after + 1)
        self._configs += [(length, entry.voters) for length, entry in numbered if entry.voters is not None]
        self._on_disk = (self.term, self.vote, len(self.entries))
        self._host_since = self._host_heard_at = now
        self._votes: set[str] = set()
        self._yielded_in_term = 0
        self._followers: dict[str, Progress] = {}

    # Queries

    @property
    def voters(self) -> tuple[str, ...]:
        return self._configs[-1][1] if self._configs else ()

    def snapshot(self, state: bytes) -> Snapshot:
        """`state` is what the committed entries add up to."""
        voters = next((voters for length, voters in reversed(self._configs) if length <= self.commit), ())
        return Snapshot(self.commit, voters, state)

    @property
    def newness(self) -> tuple[int, int]:
        """The last term and the length. The log that is greater in these is the more up to date."""
        return self._term_at(len(self.entries)), len(self.entries)

    @property
    def may_propose(self) -> bool:
        return self.role is Role.HOST and self.commit == len(self.entries)

    def heard_since(self, time: float) -> set[str]:
        """For the host: itself, and the followers that have answered since then."""
        return {self.me} | {peer for peer, follower in self._followers.items() if follower.heard_at >= time}

    def is_caught_up(self, peer: str) -> bool:
        return peer in self._followers and self._followers[peer].matched >= self.commit - BATCH_ENTRIES

    def take_write(self) -> SavedLog | None:
        """What has changed since the last call. A new commit index alone is not worth a write."""
        now_held = (self.term, self.vote, len(self.entries))
        if now_held == self._on_disk:
            return None
        after, self._on_disk = self._on_disk[2], now_held
        return SavedLog(self.term, self.vote, self.commit, after, tuple(self.entries[after:]))

    # Events

    def propose(self, data: bytes, voters: tuple[str, ...] | None = None) -> None:
        assert self.may_propose
        assert voters is None or (voters and len(set(voters) ^ set(self.voters)) == 1)
        self._replicate(Entry(self.term, data, voters))

    def send_to_all(self) -> None:
        """For the host: whatever each follower lacks, or a heartbeat. Either way the follower answers."""
        for peer in self._peers():
            self._send_entries(peer)

    def tick(self, now: float) -> None:
        if now < self.deadline:
            return
        cutoff = now - ABSENCE_S
        if self.role is not Role.HOST:
            self._campaign(now, pre_vote=True)
        elif self._host_since < cutoff and not is_majority(self.heard_since(cutoff), self.voters):
            self._become_follower(None, now)
        else:
            self.deadline = now + HEARTBEAT_S
            self.send_to_all()

    def linked(self, peer: str, now: float) -> None:
        """A connection to `peer` has opened. Whatever was sent on an earlier one may be lost."""
        if self.role is Role.HOST and peer in self._peers():
            self._send_entries(peer)
        elif self.role is Role.PRE_CANDIDATE and peer in self.voters:
            self.deadline = min(self.deadline, now + self._stagger_s())

    def unlinked(self, peer: str, now: float) -> None:
        self._followers.pop(peer, None)
        if peer == self.host:
            self.deadline = now + self._stagger_s()
            self.host = None

    def receive(self, peer: str, message: r.LogMessage, now: float) -> None:
        # The term in a pre-vote, or in a yes to one, has not begun.
        hypothetical = (isinstance(message, r.RequestVote) and message.trial) or (
            isinstance(message, r.RequestVoteReply) and message.trial and message.granted
        )
        if message.term > self.term and not hypothetical:
            self.term, self.vote = message.term, None
            self._become_follower(None, now)
        match message:
            case r.RequestVote():
                self._on_request_vote(peer, message, now)
            case r.RequestVoteReply():
                self._on_vote(peer, message, now)
            case r.AppendEntries():
                ok, length = self._on_append(peer, message, now)
                self.outbox.append((peer, r.AppendEntriesReply(self.term, ok, length)))
            case r.AppendEntriesReply() if message.term == self.term and self.role is Role.HOST:
                self._on_append_reply(peer, message, now)
            case r.TimeoutNow() if message.term == self.term and self.role is not Role.HOST:
                self._campaign(now, pre_vote=False)

    # Elections

    def _become_follower(self, host: str | None, now: float) -> None:
        self.role, self.host, self._host_heard_at = Role.FOLLOWER, host, now
        self._followers = {}
        self.deadline = now + (ELECTION_TIMEOUT_S if host else HEARTBEAT_S) + self._stagger_s()

    def _stagger_s(self) -> float:
        ahead = sum(voter < self.me and voter != self.host for voter in self.voters)
        return STAGGER_S * (ahead + self._rng.uniform(0.2, 0.4))

    def _may_campaign(self) -> bool:
        # Until its removal is committed, a laptop may hold the only log new enough to win.
        is_changing = len(self._configs) > 1 and self._configs[-1][0] > self.commit
        return self.me in self.voters or (is_changing and self.me in self._configs[-2][1])

    def _campaign(self, now: float, *, pre_vote: bool) -> None:
        self.host = None
        self.deadline = now + HEARTBEAT_S * self._rng.uniform(*((0.4, 1.2) if pre_vote else (2, 4)))
        if not self._may_campaign():
            self.role = Role.FOLLOWER
            return
        if not pre_vote:
            self.term, self.vote = self.term + 1, self.me
        self.role = Role.PRE_CANDIDATE if pre_vote else Role.CANDIDATE
        self._votes = {self.me}
        request = r.RequestVote(self.term + pre_vote, pre_vote, *self.newness)
        self.outbox += [(peer, request) for peer in self._peers()]
        self._count_votes(now)

    def _on_request_vote(self, peer: str, request: r.RequestVote, now: float) -> None:
        new_enough = (request.last_term, request.length) >= self.newness
        if request.trial:
            in_lease = self.host == self.me or (self.host is not None and now - self._host_heard_at < LEASE_S)
            granted = new_enough and request.term > self.term and not in_lease
            goes_first = self.role is Role.FOLLOWER or peer < self.me
            if granted and goes_first and self._yielded_in_term < request.term:
                # Two who campaign together split the vote, so we yield. We do so only once a term,
                # because the other may be unable to win.
                self._yielded_in_term, self.role = request.term, Role.FOLLOWER
                self.deadline = max(self.deadline, now + HEARTBEAT_S / 2 + self._stagger_s())
        else:
            granted = new_enough and request.term == self.term and self.vote in (None, peer)
            if granted:
                self.vote = peer
                self.deadline = max(self.deadline, now + 2 * HEARTBEAT_S + self._stagger_s())
        reply = r.RequestVoteReply(request.term if granted else self.term, request.trial, granted)
        self.outbox.append((peer, reply))

    def _on_vote(self, peer: str, reply: r.RequestVoteReply, now: float) -> None:
        asked_as = Role.PRE_CANDIDATE if reply.trial else Role.CANDIDATE
        if reply.granted and self.role is asked_as and reply.term == self.term + reply.trial:
            self._votes.add(peer)
            self._count_votes(now)

    def _count_votes(self, now: float) -> None:
        if not is_majority(self._votes, self.voters):
            return
        if self.role is Role.PRE_CANDIDATE:
            self._campaign(now, pre_vote=False)
            return
        self.role, self.host, self._host_since = Role.HOST, self.me, now
        self.deadline = now + HEARTBEAT_S
        # An entry of an earlier term is committed only by way of one of this term, so add an empty one.
        self._replicate(Entry(self.term, b""))

    # Replication: the host's side

    def _peers(self) -> list[str]:
        return sorted(self.learners.union(self.voters) - {self.me})

    def _replicate(self, entry: Entry) -> None:
        self._append(entry)
        self.send_to_all()
        self._advance_commit()

    def _progress(self, peer: str) -> Progress:
        return self._followers.setdefault(peer, Progress(sent=len(self.entries) - 1))

    def _send_entries(self, peer: str) -> None:
        follower = self._progress(peer)
        batch, size = [], 0
        for entry in self.entries[follower.sent : follower.sent + BATCH_ENTRIES]:
            if size > BATCH_BYTES:
                break
            batch.append(entry)
            size += len(entry.data)
        after_term = self._term_at(follower.sent)
        append = r.AppendEntries(self.term, follower.sent, after_term, tuple(batch), self.commit)
        self.outbox.append((peer, append))
        follower.sent += len(batch)

    def _on_append_reply(self, peer: str, reply: r.AppendEntriesReply, now: float) -> None:
        if not 0 <= reply.length <= len(self.entries):
            raise PeerError("claims entries that were never sent")
        follower = self._progress(peer)
        if reply.ok:
            follower.heard_at = now
            follower.matched = max(follower.matched, reply.length)
            follower.sent = max(follower.sent, follower.matched)
        else:
            follower.sent, follower.matched = reply.length, min(follower.matched, reply.length)
        if follower.sent < len(self.entries) and peer in self._peers():
            self._send_entries(peer)
        self._advance_commit()

    def _advance_commit(self) -> None:
        # Only the newest entry can be both uncommitted and of this term: see `may_propose`.
        length = len(self.entries)
        holders = {self.me} | {peer for peer, known in self._followers.items() if known.matched == length}
        if self.commit == length or not is_majority(holders, self.voters):
            return
        self.commit = length
        self.send_to_all()
        if self.me not in self.voters:
            self.outbox.append((min(holders.intersection(self.voters)), r.TimeoutNow(self.term)))
            self.role, self.host = Role.FOLLOWER, None

    # Replication: a follower's side

    def _on_append(self, peer: str, append: r.AppendEntries, now: float) -> tuple[bool, int]:
        """Gives the `ok` and `length` of the reply."""
        if append.term < self.term:
            return False, self.commit
        if self.role is Role.HOST or append.after < 0 or any(e.voters == () for e in append.entries):
            raise PeerError("a second host in one term, a place before the log's start, or no voters")
        self._become_follower(peer, now)
        if append.after > len(self.entries):
            return False, len(self.entries)
        if self._term_at(append.after) != append.after_term:
            return False, self.commit
        for index, entry in enumerate(append.entries, append.after):
            if index < len(self.entries) and self.entries[index].term != entry.term:
                self._truncate(index)
            if index == len(self.entries):
                self._append(entry)
        matched = append.after + len(append.entries)
        self.commit = max(self.commit, min(append.commit, matched))
        return True, matched

    # The entries themselves

    def _term_at(self, length: int) -> int:
        return self.entries[length - 1].term if length else 0

    def _append(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.voters is not None:
            self._configs.append((len(self.entries), entry.voters))

    def _truncate(self, length: int) -> None:
        if length < self.commit:
            raise PeerError("would take back a committed entry")
        self.entries.truncate(length)
        self._configs = [config for config in self._configs if config[0] <= length]
        self._on_disk = (*self._on_disk[:2], min(self._on_disk[2], length))
