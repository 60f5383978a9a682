"""The steps that bring a store of any released version up to today's. A new store is built by the same steps.

This is the only code that knows what older versions stored: everything else reads one shape. A file's
`user_version` names the last step that it has had. Versions 2 and 3 were never released, and have no step.

To change what is stored, add a step at the end, and a sample in the tests. A released step never changes. For
that reason a step works on plain msgpack, and never on the classes in `protocol`, which do change.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import msgpack

from palace_net.rules import RuleFile, RulesError, rules_from_files, with_meanings_of_old

Plain = dict[str, Any]  # a record as msgpack gives it
_DAMAGED = (ValueError, TypeError, LookupError, AttributeError, msgpack.UnpackException)


def _to_version_1(db: sqlite3.Connection) -> None:
    """The store of Palace 0.1.0."""
    _run(
        db,
        """
        CREATE TABLE settings (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
        CREATE TABLE logs (id TEXT PRIMARY KEY, term INTEGER NOT NULL, vote TEXT, committed INTEGER NOT NULL);
        CREATE TABLE entries (
            log TEXT, number INTEGER, term INTEGER NOT NULL, voters TEXT, data BLOB NOT NULL,
            PRIMARY KEY (log, number)
        ) WITHOUT ROWID;
        CREATE TABLE seeds (game TEXT PRIMARY KEY, seed BLOB NOT NULL) WITHOUT ROWID;
        CREATE TABLE games (id TEXT PRIMARY KEY, ended_at REAL NOT NULL, record BLOB NOT NULL);
        """,
    )


def _to_version_4(db: sqlite3.Connection) -> None:
    """The store of Palace 0.2.0. The one table to resume becomes the place of its kind of game."""
    _run(
        db,
        """
        ALTER TABLE logs ADD COLUMN engine INTEGER NOT NULL DEFAULT 1;
        CREATE TABLE snapshots (log TEXT PRIMARY KEY, length INTEGER, voters TEXT, state BLOB);
        CREATE TABLE places (solo INTEGER PRIMARY KEY, log TEXT, departed TEXT NOT NULL, given_up TEXT);
        INSERT INTO places
            SELECT voters IS 'solo', log, '', NULL FROM entries
            WHERE number = 1 AND log = (SELECT value FROM settings WHERE key = 'table');
        CREATE TABLE adjourned (id TEXT PRIMARY KEY, record BLOB);
        CREATE TABLE evenings (solo INTEGER PRIMARY KEY, record BLOB NOT NULL);
        """,
    )


def _to_version_5(db: sqlite3.Connection) -> None:
    """Gives every finished game the same fields, and keeps the meaning of every stored rule file.

    Two wordings that used to load have become mistakes, because each has two readings. Wherever a stored rule
    file has one, it is replaced by the exact sentence that was played. Every laptop of a table makes the same
    replacement, so their logs still agree byte for byte.
    """
    # Snapshots hold rule files too. They only save time, so they are dropped, but a snapshot may be the only
    # record that its entries were committed.
    _run(
        db,
        """
        UPDATE logs SET committed = max(
            committed, coalesce((SELECT length FROM snapshots WHERE log = logs.id), 0)
        );
        DELETE FROM snapshots;
        UPDATE places SET given_up = '' WHERE given_up IS NULL;
        """,
    )

    exact = cache(with_meanings_of_old)  # thousands of games may share a few rule files

    @cache
    def last_player_loses(files: tuple[RuleFile, ...]) -> bool:
        with suppress(RulesError):
            return rules_from_files(files).loser((0, 1)) is not None
        return False

    def make_exact(files: list[Plain] | None) -> None:
        for file in files or ():
            file["text"] = exact(RuleFile(file["name"], file["text"])).text

    def mend_entry(record: Plain) -> None:
        for change in record["changes"]:
            if change["type"] == "RulesSet":
                make_exact(change["files"])

    def mend_game(game: Plain) -> None:
        make_exact(game["rule_files"])
        game.setdefault("engine", 1)
        game.setdefault("keys", [""] * len(game["names"]))  # the season matches such players by name
        if "loser" not in game:
            files = tuple(RuleFile(file["name"], file["text"]) for file in game["rule_files"])
            game["loser"] = game["places"][-1] if game["places"] and last_player_loses(files) else None

    _rewrite(db, "entries", "data", mend_entry, containing=b"RulesSet")
    _rewrite(db, "games", "record", mend_game)
    _rewrite(db, "adjourned", "record", lambda game: make_exact(game["rules"]["files"]))
    _rewrite(db, "evenings", "record", lambda evening: make_exact(evening["settings"]["rules"]))


def _to_version_6(db: sqlite3.Connection) -> None:
    """Takes chat out of the logs, which newcomers are sent. Adds friends, and files each game by its id."""
    _run(
        db,
        """
        CREATE TABLE friends (laptop TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE TABLE old_chat AS
            SELECT log, number, data FROM entries WHERE instr(data, CAST('Said' AS BLOB));
        """,
    )

    def drop_chat(record: Plain) -> None:
        record["changes"] = [change for change in record["changes"] if change["type"] != "Said"]

    _rewrite(db, "entries", "data", drop_chat, containing=b"Said")
    for (data,) in db.execute("SELECT record FROM games").fetchall():
        with suppress(*_DAMAGED):
            keys = {key for key in msgpack.unpackb(data)["keys"] if key not in ("", "solo")}
            db.executemany("REPLACE INTO friends VALUES (?)", [(key,) for key in keys])
    for id, data in db.execute(
        "SELECT id, record FROM adjourned WHERE record NOTNULL ORDER BY rowid"
    ).fetchall():
        with suppress(*_DAMAGED):
            db.execute(
                "UPDATE OR REPLACE adjourned SET id = ? WHERE id = ?", (msgpack.unpackb(data)["game"], id)
            )


STEPS = {1: _to_version_1, 4: _to_version_4, 5: _to_version_5, 6: _to_version_6}
VERSION = max(STEPS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """All the steps are one transaction, so a migration that is interrupted leaves no trace."""
    if (version := version_of(db)) >= VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for number, step in STEPS.items():
            if number > version:
                step(db)
        db.execute(f"PRAGMA user_version = {VERSION}")


def _run(db: sqlite3.Connection, statements: str) -> None:
    """Unlike `executescript`, this stays inside the open transaction."""
    for statement in statements.split(";"):
        db.execute(statement)


def _rewrite(
    db: sqlite3.Connection, table: str, column: str, mend: Callable[[Plain], None], containing: bytes = b""
) -> None:
    """Lets `mend` change, in place, each record in this column that has these bytes in it.

    A damaged record is left as it is. It is reported when somebody reads it, and keeps no other from opening.
    """

    def mended(data: bytes) -> bytes:
        with suppress(*_DAMAGED):
            record = msgpack.unpackb(data)
            mend(record)
            return bytes(msgpack.packb(record))
        return data

    db.create_function("mended", 1, mended)
    db.execute(f"UPDATE {table} SET {column} = mended({column}) WHERE instr({column}, ?)", (containing,))
