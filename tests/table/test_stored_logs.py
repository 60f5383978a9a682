"""Coming back to a stored table: from its snapshot, and not at all if the engine refuses its game."""

from dataclasses import replace

import msgpack
import pytest

from palace_net.protocol import commands as ask
from palace_net.protocol.changes import Moved, decode_record, encode_record
from palace_net.table.replica import SNAPSHOT_EVERY
from palace_net.table.state import TableState, restore, stored_state


def play_until_the_log_is_long(room, machines):
    first = machines[0]
    for machine in machines:
        machine.autoplay()
    while len(first.laptop.replica.log.entries) < 3 * SNAPSHOT_EVERY:
        assert first.ask(ask.Start(first.table.game)) is None
        room.until(lambda: first.phase == "over", within_s=600)
    for machine in machines:
        machine.auto_pace_s = None
    assert first.ask(ask.Start(first.table.game)) is None
    room.run(1)
    return first.table.id


def test_a_snapshot_and_the_entries_after_it_add_up_to_the_whole_log(room):
    machines = room.gather("Ana", "Ben", bots=1)
    table = play_until_the_log_is_long(room, machines)
    for machine in machines:
        saved = machine.disk.log(table)
        assert restore(saved)[1] == saved.after > SNAPSHOT_EVERY >= len(saved.entries)
        assert stored_state(saved) == TableState().after(machine.disk.logs[table][1])


def test_older_entries_are_read_for_a_newcomer_but_not_to_resume(room):
    (ana,) = room.gather("Ana", bots=1)
    table = play_until_the_log_is_long(room, [ana])
    before, reads, real = (ana.table, ana.sight), [], ana.disk.log

    def counted(table):
        saved = real(table)
        return replace(saved, read_older=lambda a, b: reads.append(b - a) or saved.read_older(a, b))

    ana.crash()
    ana.disk.log = counted
    ana.start()
    room.until(lambda: ana.sight)
    assert (ana.table, ana.sight) == before and ana.laptop.env.belongs_at(table)
    assert max(reads, default=0) <= 1  # the snapshot's last entry, for its term
    ben = room.let_in("Ben", ana)
    room.run(1)
    assert (
        ben.disk.logs[table][1] == ana.disk.logs[table][1] and ben.sees(ana).games == ana.table.me.games > 0
    )


@pytest.mark.parametrize("change", [lambda state: state.pop("serials"), lambda state: state.update(name=1)])
def test_a_snapshot_from_another_release_gives_way_to_the_log(room, change):
    (ana,) = room.gather("Ana", bots=1)
    table = play_until_the_log_is_long(room, [ana])
    saved = ana.disk.log(table)
    state = msgpack.unpackb(saved.snapshot.state)
    change(state)
    ana.disk.snapshots[table] = replace(saved.snapshot, state=msgpack.packb(state))
    assert restore(ana.disk.log(table))[1] == 0
    ana.crash()
    ana.start()
    room.until(lambda: ana.sight)
    assert ana.laptop.replica.state == stored_state(saved)


def spoil_a_move(machine, table):
    entries = machine.disk.logs[table][1]
    for index, entry in enumerate(entries):
        record = decode_record(entry.data)
        if record.changes and isinstance(record.changes[0], Moved):
            entries[index] = replace(entry, data=encode_record(replace(record, changes=(Moved(0, "ZZ"),))))


def test_laptops_without_the_seed_set_a_refused_game_aside_once_elected(room):
    ana, ben, cy = room.gather("Ana", "Ben", "Cy", players=3)
    table = ana.table.id
    assert ben.play() is None
    room.run(1)
    for machine in (ana, ben, cy):
        machine.crash()
        spoil_a_move(machine, table)
    ben.start()
    cy.start()
    room.run(10)
    (elected,) = (machine for machine in (ben, cy) if any("set aside" in text for text in machine.notices))
    assert elected.phase == "lobby" and elected.table.id != table
    assert sum("set aside" in text for text in elected.notices) == 1
