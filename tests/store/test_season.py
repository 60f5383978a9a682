"""Adding up the games of all evenings."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest

from palace_net.protocol.updates import Standing
from palace_net.protocol.writes import SOLO_ID, FinishedGame
from palace_net.rules import classic_files
from palace_net.store import Store, database, past_games, season
from tests.store.support import install_sample, palace

_ids = count()


def game(*seats, loser=None):
    """A seat is "key:name", or only a name. They finish in this order."""
    keys, names = zip(*(seat.rpartition(":")[::2] for seat in seats), strict=True)
    places = tuple(range(len(seats)))
    return FinishedGame(
        str(next(_ids)), "", "", classic_files(), names, 0, b"seed", "", places, 0, 1, keys, loser
    )


@pytest.fixture
def keep(tmp_path, monkeypatch):
    monkeypatch.setattr(database.time, "time", count().__next__)  # a coarse clock would end two at once

    def keep(*games, profile=1, **settings):
        folder = tmp_path / "profiles" / str(profile)
        folder.mkdir(parents=True, exist_ok=True)
        with closing(Store(folder / "store.sqlite")) as store:
            store.write(games)
            store.remember(**settings)
        return season(tmp_path)[0]

    return keep


def games_by_name(results):
    return sorted((player.name, player.games) for player in results.players)


def test_wins_losses_and_streaks(keep):
    results = keep(*[game("a:Ana", "b:Ben", loser=1) for _ in range(3)], game("b:Ben", "a:Ana", loser=1))
    assert results.players == (Standing("Ana", 4, 3, 1, -1, 3), Standing("Ben", 4, 1, 3, 1, 1))
    assert results.last_loser == "Ana"
    assert keep(game("a:Ana", "b:Ben")).players[1] == Standing("Ben", 5, 1, 3, 0, 1)


def test_a_change_of_name_loses_nothing_and_a_namesake_gains_nothing(keep):
    results = keep(game("a:Ana", "b:Ben"), game("a:Annie", "b:Ben"), game("a:Annie", "c:Ben"))
    assert games_by_name(results) == [("Annie", 3), ("Ben", 1), ("Ben", 2)]


def test_players_without_a_key_are_matched_by_name(keep):
    old = game("ana", "Gran", "Ben", loser=2)
    results = keep(old, game("a:Ana", "Gran", "b:Ben"), game("a:Annie", "gran", "Ben"))
    assert games_by_name(results) == [("Annie", 3), ("Ben", 3), ("gran", 3)]
    assert results.last_loser == "Ben"


def test_a_guest_who_takes_an_owners_old_name_is_somebody_else(keep):
    assert games_by_name(keep(game("a:Ana", "b:Ben"), game("a:Annie", "Ana"))) == [
        ("Ana", 1),
        ("Annie", 2),
        ("Ben", 1),
    ]


def test_solo_games_belong_to_the_profiles_own_player(keep):
    keep(game(f"{SOLO_ID}:Root", "Bot Ada"), game("a:Ana", "b:Ben"), id="a")
    results = keep(game(f"{SOLO_ID}:Cy", "Bot Ada"), profile=2)
    assert games_by_name(results) == [("Ana", 2), ("Ben", 1), ("Bot Ada", 2), ("Cy", 1)]


def test_a_game_counts_once_and_a_whole_record_replaces_a_leavers(keep, tmp_path):
    whole = game("a:Ana", "b:Ben", "c:Cy", loser=2)
    early = replace(whole, seed=b"", places=(0,), loser=None)
    assert keep(early).last_loser is None
    assert "left before its end" in palace(tmp_path, "replay").stderr
    keep(whole, whole, early)
    results = keep(early, profile=2)
    assert (games_by_name(results), results.last_loser) == ([("Ana", 1), ("Ben", 1), ("Cy", 1)], "Cy")
    assert [kept for _, kept in past_games(tmp_path)[0]] == [whole]


def test_the_command_reads_an_older_store_without_changing_it(tmp_path):
    assert palace(tmp_path, "season").stdout == "No game has been finished on this laptop yet.\n"
    path = install_sample(tmp_path, 1)
    before = path.read_bytes()
    (played,) = map(json.loads, palace(tmp_path, "history", "--json").stdout.splitlines())
    players = json.loads(palace(tmp_path, "season", "--json").stdout)["players"]
    assert {p["name"]: (p["games"], p["wins"], p["losses"]) for p in players} == {
        name: (1, int(name == played["winner"]), 0) for name in played["players"]
    }
    assert path.read_bytes() == before
