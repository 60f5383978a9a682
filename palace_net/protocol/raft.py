"""The entries of the replicated log, and the messages by which Raft elects a host and copies them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import field
from typing import overload

from palace_net.immutable import immutable


@immutable
class Entry:
    term: int
    data: bytes
    voters: tuple[str, ...] | None = None


@immutable
class Snapshot:
    """What the first `length` entries, all committed, add up to. It only saves time, and is never sent."""

    length: int
    voters: tuple[str, ...]
    state: bytes


@immutable
class SavedLog:
    """What survives a crash: `entries` are all those that follow the first `after`.

    A log that is read back begins after its snapshot, and `read_older(start, stop)` gives those before.
    """

    term: int = 0
    vote: str | None = None
    commit: int = 0
    after: int = 0
    entries: tuple[Entry, ...] = ()
    snapshot: Snapshot | None = None
    read_older: Callable[[int, int], Sequence[Entry]] | None = field(default=None, compare=False)


class Entries:
    """Indexed like a list of the whole log. Those before its snapshot are read from the store when needed."""

    def __init__(self, saved: SavedLog) -> None:
        self._older, self._read_older = saved.after, saved.read_older
        self._recent = list(saved.entries)

    def __len__(self) -> int:
        return self._older + len(self._recent)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, int):
            start = range(len(self))[index]
            return self._recent[start - self._older] if start >= self._older else self[start : start + 1][0]
        start, stop, _ = index.indices(len(self))
        recent = self._recent[max(start - self._older, 0) : max(stop - self._older, 0)]
        if start >= self._older:
            return recent
        assert self._read_older, "a log that is read back says where its older entries are"
        return [*self._read_older(start, min(stop, self._older)), *recent]

    def append(self, entry: Entry) -> None:
        self._recent.append(entry)

    def truncate(self, length: int) -> None:
        assert length >= self._older, "a snapshot covers only committed entries"
        del self._recent[length - self._older :]


@immutable
class RequestVote:
    """With `trial` this is a pre-vote: `term` is the one that would begin, and nobody's state changes."""

    term: int
    trial: bool
    last_term: int
    length: int


@immutable
class RequestVoteReply:
    term: int
    trial: bool
    granted: bool


@immutable
class AppendEntries:
    """Raft's prevLogIndex and prevLogTerm are `after` and `after_term`. A heartbeat has no entries."""

    term: int
    after: int
    after_term: int
    entries: tuple[Entry, ...]
    commit: int


@immutable
class AppendEntriesReply:
    """If `ok`, the first `length` entries match the host's. If not, the host sends again from there."""

    term: int
    ok: bool
    length: int


@immutable
class TimeoutNow:
    """The host is leaving, so the receiver starts an election at once, with no pre-vote."""

    term: int


LogMessage = RequestVote | RequestVoteReply | AppendEntries | AppendEntriesReply | TimeoutNow
