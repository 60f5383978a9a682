"""A store of any released version is brought up to date, whole, however often that is interrupted."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import msgpack
import pytest

from palace_net.protocol.changes import Said, decode_record
from palace_net.protocol.raft import Entries
from palace_net.protocol.writes import Place
from palace_net.store import Store, past_games, season
from palace_net.store.migrations import VERSION
from tests.release.stores import SHOWN, TABLES, unpack
from tests.store.support import VERSIONS, install_sample, run_sql

# Dies, as if killed, just before the migration's last statement.
DYING = """
import os, sqlite3, sys
from palace_net.store.migrations import migrate
db = sqlite3.connect(sys.argv[1])
db.set_trace_callback(lambda statement: statement == "COMMIT" and os._exit(9))
migrate(db)
"""


def store_file(folder, home):
    return folder / home / "profiles" / "1" / "store.sqlite"


def everything(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchall(), list(db.iterdump())


def columns(path):
    query = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c ORDER BY t.name, c.cid"
    return run_sql(path, query)


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_has_a_sample_that_migrates_to_the_layout_of_a_new_store(tmp_path, version):
    path, new = install_sample(tmp_path, version), tmp_path / "new.sqlite"
    assert run_sql(path, "PRAGMA user_version") == [(version,)]
    kept = ("* FROM settings", "* FROM entries", "* FROM seeds", "id, ended_at FROM games")
    before = [run_sql(path, f"SELECT {rows}") for rows in kept]
    Store(path).close()
    Store(new).close()
    assert [run_sql(path, f"SELECT {rows}") for rows in kept] == before
    assert columns(path) == columns(new)
    assert run_sql(path, "PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize("version", VERSIONS[:-1])
def test_a_migration_that_is_killed_leaves_no_trace(tmp_path, version):
    path = install_sample(tmp_path, version)
    before = everything(path)
    assert subprocess.call([sys.executable, "-c", DYING, path]) == 9
    assert everything(path) == before
    with closing(Store(path)) as store:
        assert store.log(store.place(solo=True).table).entries


def test_the_history_reads_a_store_that_an_older_palace_has_open_without_changing_it(tmp_path):
    unpack("0.2.0", tmp_path)
    path = store_file(tmp_path, "solo")
    before = everything(path)
    with closing(sqlite3.connect(path)) as older:
        older.execute("BEGIN IMMEDIATE")
        games, problems = past_games(tmp_path / "solo")
    assert [game.id for _, game in games] == [game["id"] for game in SHOWN["0.2.0"]["solo"]["history"]]
    assert (problems, everything(path)) == ([], before)


@pytest.mark.parametrize(("rule", "has_loser"), [("last player in loses", True), ("", False), ("?!", False)])
def test_a_game_of_version_1_gets_the_loser_that_its_rules_name(tmp_path, rule, has_loser):
    path = install_sample(tmp_path, 1)
    game = msgpack.unpackb(run_sql(path, "SELECT record FROM games")[0][0])
    game["rule_files"].append({"name": "ours", "text": rule})
    run_sql(path, "UPDATE games SET record = ?", msgpack.packb(game))
    [(_, migrated)], _ = past_games(tmp_path)
    assert (migrated.engine, migrated.keys) == (1, ("",) * len(game["names"]))
    assert season(tmp_path)[0].last_loser == (game["names"][game["places"][-1]] if has_loser else None)


def test_a_damaged_record_is_left_as_it_is_and_the_rest_is_migrated(tmp_path):
    path = install_sample(tmp_path, 1)
    run_sql(path, "INSERT INTO games VALUES ('cut', 0, x'c1'), ('empty', 0, x'80'), ('text', 0, 'what')")
    Store(path).close()
    *damaged, (whole,) = run_sql(path, "SELECT record FROM games ORDER BY ended_at, id")
    assert damaged == [(b"\xc1",), (b"\x80",), ("what",)]
    assert "loser" in msgpack.unpackb(whole)


def test_the_laptops_of_a_table_still_have_the_same_log_with_its_chat(tmp_path):
    unpack("0.2.0", tmp_path)
    shown, logs = SHOWN["0.2.0"]["ana"], []
    for home in TABLES["0.2.0"]:
        path = store_file(tmp_path, home)
        assert run_sql(path, "SELECT count(*) FROM snapshots") == [(1,)]
        with closing(Store(path)) as store:
            logs.append(list(Entries(store.log(shown["table"]["id"]))))
    assert logs[0] == logs[1] == logs[2]
    records = [decode_record(entry.data) for entry in logs[0]]
    said = [change.text for one in records for change in one.changes if one.by and isinstance(change, Said)]
    assert said == [text for _, text in shown["chat"]]


@pytest.mark.parametrize("home", ["solo", "ana", "evening"])
def test_every_stored_rule_file_gets_exact_words_for_its_ambiguous_ones_and_keeps_the_rest(tmp_path, home):
    def counts(*parts):
        dump = "\n".join(everything(store_file(tmp_path, home))[1])  # which has each record in hexadecimal
        return [dump.count(part.encode().hex().upper()) for part in parts]

    ambiguous = "• Four cards burn the pile\n10's beat everything   # Gran insists\n"
    exact = "• when 4 is played: also burn the pile\n10 beats everything   # Gran insists\n"
    unpack("0.2.0", tmp_path)
    run_sql(store_file(tmp_path, home), "DELETE FROM snapshots")
    copies, _ = counts(ambiguous, exact)
    Store(store_file(tmp_path, home)).close()
    assert copies >= 3 and counts(ambiguous, exact) == [0, copies]


def test_what_a_dropped_snapshot_covered_stays_committed(tmp_path):
    path = install_sample(tmp_path, 4)
    table, length = run_sql(path, "SELECT log, length FROM snapshots")[0]
    run_sql(path, "UPDATE logs SET committed = 1")
    with closing(Store(path)) as store:
        assert (store.log(table).snapshot, store.log(table).commit) == (None, length)


@pytest.mark.parametrize(("home", "solo"), [("solo", True), ("host", False), ("guest", False)])
def test_the_one_place_of_version_1_becomes_that_of_its_kind_of_game(tmp_path, home, solo):
    unpack("0.1.0", tmp_path)
    with closing(Store(store_file(tmp_path, home))) as store:
        assert store.place(solo=solo) == Place(solo, SHOWN["0.1.0"][home]["table"]["id"])
        assert store.place(solo=not solo) == Place(not solo)


@pytest.mark.parametrize("table", [None, "not stored"])
def test_a_store_with_nothing_to_resume_gets_no_place(tmp_path, table):
    path = install_sample(tmp_path, 1)
    run_sql(path, "UPDATE settings SET value = ? WHERE key = 'table'", table)
    with closing(Store(path)) as store:
        assert (store.place(solo=True), store.place(solo=False)) == (Place(solo=True), Place(solo=False))
