"""Steps that several tests take with the `seat` fixture."""

import re

from palace_net.protocol import commands as ask
from palace_net.ui.lines.plain_output import PlainOutput
from palace_net.ui.present.knowledge import Knowledge


def solo(room, players=2, **options):
    (ana,) = room.gather("Ana", bots=players - 1, players=players, **options)
    return ana


def playing(room, *names, **options):
    machines = room.gather(*names, **options)
    machines[0].ask(ask.Start(0))
    room.until(lambda: all(machine.sight for machine in machines))
    return machines


def said_plainly(*updates):
    known, output, lines = Knowledge(), PlainOutput(), []
    for update in updates:
        lines += [*output.update(update, known.take(update), known), *output.follow_up()]
    return "\n".join(lines)


def moves(seat):
    return [command.move for command in seat.sent if isinstance(command, ask.MakeMove)]


def words(seat):
    """The screen as running text, for a message that may be wrapped."""
    return " ".join(re.sub("[│║]", " ", seat.text).split())
