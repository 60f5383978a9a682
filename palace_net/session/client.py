"""The interface between a player and the table: updates come in, and commands go out."""

import threading
import time
from dataclasses import replace
from typing import Protocol

from palace_net.protocol.commands import Command, MakeMove
from palace_net.protocol.updates import (
    AtTheDoor,
    Closed,
    GameView,
    Looking,
    PasswordWanted,
    TableInfo,
    Update,
)


class Send(Protocol):
    """Passes a command to the table. It may be called from any thread, and never blocks."""

    def __call__(self, command: Command, *, reply: bool = True) -> None: ...


class Client(Protocol):
    def show(self, update: Update) -> None:
        """Called on the network's thread, so it must return at once."""


def play(shown: GameView, move: str) -> MakeMove:
    """The command that answers `shown` with `move`."""
    assert shown.view.seat is not None
    return MakeMove(shown.game, shown.view.seat, shown.view.prompt, move)


class Audience:
    """A `Client` that passes each update on to the owner's front ends. Any thread may use it.

    There can be several at once, such as the terminal and a browser.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._clients: list[Client] = []
        self._place: Looking | AtTheDoor | PasswordWanted | TableInfo | Closed | None = None
        self._game: GameView | None = None
        self._game_at = 0.0

    def add(self, client: Client) -> None:
        """One that comes late is first shown how things stand."""
        with self._lock:
            self._clients.append(client)
            place, game = self._place, self._game
            if place:
                client.show(place)
            if game and isinstance(place, TableInfo) and game.game == place.game:
                left = game.seconds_left and max(game.seconds_left - (time.monotonic() - self._game_at), 0)
                client.show(replace(game, seconds_left=left))

    def show(self, update: Update) -> None:
        with self._lock:
            match update:
                case GameView():
                    self._game, self._game_at = update, time.monotonic()
                case TableInfo():
                    self._place = update
                case Looking() | AtTheDoor() | PasswordWanted() | Closed():
                    self._place, self._game = update, None
            for client in self._clients:
                client.show(update)
