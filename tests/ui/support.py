"""Steps that several tests take with the `seat` fixture."""

import re

from palace_net.protocol import commands as ask


def solo(room, players=2, **options):
    (ana,) = room.gather("Ana", bots=players - 1, players=players, **options)
    return ana


def moves(seat):
    return [command.move for command in seat.sent if isinstance(command, ask.MakeMove)]


def words(seat):
    """The screen as running text, for a message that may be wrapped."""
    return " ".join(re.sub("[│║]", " ", seat.text).split())
