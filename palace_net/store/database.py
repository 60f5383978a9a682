"""One profile's SQLite file.

It runs in WAL mode with `synchronous = NORMAL`: a commit outlives any crash of the process at once, and
reaches the disk itself a little later. So a power cut may lose the last commits, but does no damage.
"""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from palace_net.phrases.storage import Storage
from palace_net.protocol.changes import AdjournedGame, decode_record
from palace_net.protocol.codec import Codec, PeerError
from palace_net.protocol.preferences import Evening
from palace_net.protocol.raft import Entry, SavedLog, Snapshot
from palace_net.protocol.versions import ENGINE
from palace_net.protocol.writes import (
    FinishedGame,
    Friendship,
    GameDropped,
    GameResult,
    LogWritten,
    Place,
    SeedHeld,
    SnapshotTaken,
    Write,
)
from palace_net.store.migrations import VERSION, migrate, version_of

_GAMES: Codec[FinishedGame] = Codec(FinishedGame)
_RESULTS: Codec[GameResult] = Codec(GameResult)
_ADJOURNED: Codec[AdjournedGame] = Codec(AdjournedGame)
_EVENINGS: Codec[Evening] = Codec(Evening)
_UNWRITABLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY")
Setting = str | int | bytes | None


class StoreError(Exception):
    """The store cannot be used. The text tells the player why, and what to do."""


def damaged(path: Path) -> StoreError:
    return StoreError(Storage.DAMAGED(path=path, folder=path.parent))


def _is_full(folder: Path, error: Exception) -> bool:
    # Where SQLite cannot grow its index of the WAL, it says only "disk I/O error".
    with suppress(OSError):
        if "disk I/O" in str(error) and shutil.disk_usage(folder).free == 0:
            return True
    return getattr(error, "errno", None) == errno.ENOSPC or "disk is full" in str(error)


def unwritable(folder: Path, error: Exception) -> StoreError:
    phrase = Storage.FULL if _is_full(folder, error) else Storage.UNWRITABLE
    return StoreError(phrase(folder=folder, cause=getattr(error, "strerror", None) or error))


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


class Store:
    """Opening a store migrates it, so every method reads today's shape."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        """With `read_only` the file never changes: another Palace, perhaps an older one, may have it open."""
        self._path = path
        has_wal = _size(Path(f"{path}-wal")) > 0
        if has_wal and not _size(path):
            raise damaged(path)  # SQLite would take the file for a new one, and delete the write-ahead log
        mode = "mode=ro" if read_only else "mode=rwc"
        if read_only and not has_wal and not os.access(path.parent, os.W_OK):
            mode = "immutable=1"  # otherwise SQLite needs to create files beside it, even to read it
        with self._explained():
            # With its slashes escaped too, a path such as \\server\share can't be taken for the URI's host.
            uri = f"file:{quote(bytes(path), safe='')}?{mode}"
            # One thread opens it and another plays, but never both at once.
            self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        try:
            with self._explained():
                self._prepare(read_only)
        except StoreError:
            self.close()
            raise

    def _prepare(self, read_only: bool) -> None:
        version = version_of(self._db)
        if version > VERSION:
            raise StoreError(Storage.NEWER(path=self._path))
        if not read_only:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")
        elif version < VERSION:
            # The file must stay as it is, so a copy in memory is migrated and read in its place.
            with closing(self._db) as file:
                self._db = sqlite3.connect(":memory:")
                file.backup(self._db)
        migrate(self._db)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, PeerError, TypeError, ValueError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(_UNWRITABLE):
                raise unwritable(self._path.parent, error) from error
            raise damaged(self._path) from error

    def _select(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def setting(self, key: str) -> Setting:
        rows = self._select("SELECT value FROM settings WHERE key = ?", key)
        return rows[0][0] if rows else None

    def remember(self, **settings: Setting) -> None:
        with self._explained(), self._db:
            self._db.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())

    def write(self, writes: Iterable[Write]) -> None:
        """Either all of the writes are stored, or none is."""
        with self._explained(), self._db as db:
            for write in writes:
                match write:
                    case LogWritten(table, saved):
                        self._write_log(table, saved)
                    case SnapshotTaken(table, Snapshot(length, voters, state)):
                        values = (table, length, " ".join(voters), state)
                        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", values)
                    case SeedHeld(game, seed):
                        db.execute("REPLACE INTO seeds VALUES (?, ?)", (game, seed))
                    case Place(solo, table, departed, given_up):
                        place = (solo, table, " ".join(departed), " ".join(given_up))
                        db.execute("REPLACE INTO places VALUES (?, ?, ?, ?)", place)
                    case FinishedGame():
                        self._write_game(write)
                    case AdjournedGame(game):
                        db.execute("REPLACE INTO adjourned VALUES (?, ?)", (game, _ADJOURNED.encode(write)))
                    case GameDropped(game):
                        db.execute("REPLACE INTO adjourned VALUES (?, NULL)", (game,))
                    case Friendship(laptop, True):
                        db.execute("REPLACE INTO friends VALUES (?)", (laptop,))
                    case Friendship(laptop):
                        db.execute("DELETE FROM friends WHERE laptop = ?", (laptop,))
                    case Evening(solo):
                        db.execute("REPLACE INTO evenings VALUES (?, ?)", (solo, _EVENINGS.encode(write)))

    def _write_game(self, game: FinishedGame) -> None:
        """A stored game is kept as it is, unless it is the partial record of a player who left early."""
        stored = self._db.execute("SELECT record FROM games WHERE id = ?", (game.id,)).fetchone()
        if stored is None or _RESULTS.decode(stored[0]).was_left_early:
            self._db.execute(
                "REPLACE INTO games VALUES (?, ?, ?)", (game.id, time.time(), _GAMES.encode(game))
            )

    def _write_log(self, table: str, saved: SavedLog) -> None:
        head = (table, saved.term, saved.vote, saved.commit, ENGINE)
        self._db.execute("REPLACE INTO logs VALUES (?, ?, ?, ?, ?)", head)
        self._db.execute("DELETE FROM snapshots WHERE log = ? AND length > ?", (table, saved.after))
        self._db.execute("DELETE FROM entries WHERE log = ? AND number > ?", (table, saved.after))
        rows = (
            (table, number, entry.term, None if entry.voters is None else " ".join(entry.voters), entry.data)
            for number, entry in enumerate(saved.entries, saved.after + 1)
        )
        self._db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)

    def log(self, table: str) -> SavedLog | None:
        """Only the entries after the snapshot are read now, so an old table opens as fast as a new one."""
        heads = self._select("SELECT term, vote, committed, engine FROM logs WHERE id = ?", table)
        if not heads:
            return None
        with self._explained():
            term, vote, commit, engine = heads[0]
            if engine > ENGINE:
                raise StoreError(Storage.NEWER(path=self._path))
            [(last,)] = self._select("SELECT max(number) FROM entries WHERE log = ?", table)
            snapshot = self._snapshot(table)
            after = snapshot.length if snapshot else 0
            # A snapshot may be newer than the stored count of committed entries.
            commit = max(commit, after)
            entries = self._entries(table, after, max(last or 0, commit))
        return SavedLog(term, vote, commit, after, entries, snapshot, partial(self._entries, table))

    def _snapshot(self, table: str) -> Snapshot | None:
        match self._select("SELECT length, voters, state FROM snapshots WHERE log = ?", table):
            case [(int(length), str(voters), bytes(state))]:
                return Snapshot(length, tuple(voters.split()), state)
        return None

    def _entries(self, table: str, start: int, stop: int) -> tuple[Entry, ...]:
        query = "SELECT term, data, voters FROM entries WHERE log = ? AND number > ? AND number <= ?"
        rows = self._select(f"{query} ORDER BY number", table, start, stop)
        with self._explained():
            if len(rows) < stop - start:
                raise ValueError("entries are missing")
            for _, data, _ in rows:
                decode_record(data)
        return tuple(
            Entry(t, data, None if voters is None else tuple(voters.split())) for t, data, voters in rows
        )

    def place(self, *, solo: bool) -> Place:
        match self._select("SELECT log, departed, given_up FROM places WHERE solo = ?", solo):
            case [(str() | None as table, str(departed), str(given_up))]:
                return Place(solo, table, tuple(departed.split()), tuple(given_up.split()))
        return Place(solo)

    def seed(self, game: str) -> bytes | None:
        rows = self._select("SELECT seed FROM seeds WHERE game = ?", game)
        return rows[0][0] if rows else None

    def adjourned(self) -> dict[str, AdjournedGame | None]:
        """By game, oldest first. None stands for one that is no longer kept."""
        rows = self._select("SELECT id, record FROM adjourned ORDER BY rowid")
        with self._explained():
            return {id: record and _ADJOURNED.decode(record) for id, record in rows}

    def last_evening(self, *, solo: bool) -> Evening | None:
        rows = self._select("SELECT record FROM evenings WHERE solo = ?", solo)
        with self._explained():
            return _EVENINGS.decode(rows[0][0]) if rows else None

    def friends(self) -> frozenset[str]:
        return frozenset(laptop for (laptop,) in self._select("SELECT laptop FROM friends"))

    def game(self, id: str) -> FinishedGame | None:
        rows = self._select("SELECT record FROM games WHERE id = ?", id)
        with self._explained():
            return _GAMES.decode(rows[0][0]) if rows else None

    def has_games(self) -> bool:
        return bool(self._select("SELECT 1 FROM games LIMIT 1"))

    def results(self) -> list[tuple[float, GameResult]]:
        """Like `games`, but much quicker, since it reads no moves."""
        rows = self._select("SELECT ended_at, record FROM games ORDER BY ended_at")
        with self._explained():
            return [(float(ended_at), _RESULTS.decode(record)) for ended_at, record in rows]

    def games(self) -> list[tuple[float, FinishedGame]]:
        """Each with the time at which it ended, oldest first."""
        rows = self._select("SELECT ended_at, record FROM games ORDER BY ended_at")
        with self._explained():
            return [(float(ended_at), _read_game(record)) for ended_at, record in rows]


def _read_game(record: bytes) -> FinishedGame:
    game = _GAMES.decode(record)
    named = {game.first, game.winner or 0, *(moved.seat for moved in game.played())}
    if not named <= set(range(len(game.names))):
        raise ValueError("names a seat that is not there")
    return game
