"""The finished games of all profiles in a data folder: each whole, or added up as the season."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from palace_net.protocol.text import folded
from palace_net.protocol.updates import Season, Standing
from palace_net.protocol.writes import SOLO_ID, FinishedGame, GameResult
from palace_net.store.database import Store, StoreError
from palace_net.store.profiles import STORE_FILE

Past = TypeVar("Past", FinishedGame, GameResult)
_folded = lru_cache(maxsize=1024)(folded)  # the same few names come thousands of times


def past_games(home: Path) -> tuple[list[tuple[float, FinishedGame]], list[StoreError]]:
    """The games, oldest first and each once, and an error for each profile that could not be read."""
    return _of_all_profiles(home, lambda store, folder: store.games())


def season(home: Path) -> tuple[Season, list[StoreError]]:
    """A laptop's owner is known by key. Anybody else is whoever last played under that name."""
    dated, problems = _of_all_profiles(home, _results_by_key)
    games = [game for _, game in dated]
    key_of = {
        _folded(name): key for game in games for name, key in zip(game.names, game.keys, strict=False) if key
    }
    standings: dict[str, Standing] = {}
    last_loser = None
    for game in games:
        for seat, (who, name) in enumerate(_players(game, key_of)):
            before = standings.get(who) or Standing(name)
            standings[who] = _after_game(before, name, won=seat == game.winner, lost=seat == game.loser)
            last_loser = who if seat == game.loser else last_loser
    ranked = sorted(standings.values(), key=lambda row: (-row.wins, row.losses, -row.games, row.name))
    return Season(tuple(ranked), None if last_loser is None else standings[last_loser].name), problems


def _of_all_profiles(
    home: Path, read: Callable[[Store, Path], list[tuple[float, Past]]]
) -> tuple[list[tuple[float, Past]], list[StoreError]]:
    games: dict[str, tuple[float, Past]] = {}
    problems = []
    for path in sorted(home.glob(f"profiles/*/{STORE_FILE}")):
        try:
            with closing(Store(path, read_only=True)) as store:
                dated = read(store, path.parent)
                games |= {
                    game.id: (at, game)
                    for at, game in dated
                    if not (game.was_left_early and game.id in games)
                }
        except StoreError as error:
            problems.append(error)
    return sorted(games.values(), key=lambda dated: dated[0]), problems


def _results_by_key(store: Store, folder: Path) -> list[tuple[float, GameResult]]:
    """The profile's results, in which its own key replaces `SOLO_ID`.

    A profile that has never been online has no key, so the path of its folder stands for one.
    """
    me = str(store.setting("id") or folder)

    def with_own_key(game: GameResult) -> GameResult:
        return replace(game, keys=tuple(me if key == SOLO_ID else key for key in game.keys))

    return [(at, with_own_key(game) if SOLO_ID in game.keys else game) for at, game in store.results()]


def _players(game: GameResult, key_of: dict[str, str]) -> Iterator[tuple[str, str]]:
    """By seat: who it was, and under what name."""
    seated = set(game.keys)
    for key, name in zip(game.keys, game.names, strict=False):
        if not key:
            key = key_of.get(_folded(name), "")
            key = key if key and key not in seated else f"name {_folded(name)}"  # nobody holds two seats
            seated.add(key)
        yield key, name


def _after_game(row: Standing, name: str, *, won: bool, lost: bool) -> Standing:
    streak = max(row.streak, 0) + 1 if won else min(row.streak, 0) - 1 if lost else 0
    return Standing(
        name, row.games + 1, row.wins + won, row.losses + lost, streak, max(row.best_streak, streak)
    )
