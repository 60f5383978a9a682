"""Steps that several tests take in the in-memory room."""

from palace_net.protocol.commands import Answer


def one_moves(room, machines):
    """Gives who did, the others, and everybody's view before it."""
    before = {machine: machine.sight.view for machine in machines}
    mover = next(machine for machine in machines if machine.sight.view.legal)
    assert mover.play() is None
    room.run(0.1)
    return mover, [machine for machine in machines if machine is not mover], before


def answers(room, machine, agrees=True):
    assert machine.ask(Answer(machine.table.asking.number, agrees)) is None
    room.run(0.1)


def position(view):
    return view.moves, view.hand, view.pile, view.draw, view.legal, view.seats


def finish(room, machines):
    for machine in machines:
        machine.autoplay()
    room.until(lambda: all(machine.phase == "over" for machine in machines), within_s=600)
    assert len({(machine.table.id, machine.table.places) for machine in machines}) == 1
