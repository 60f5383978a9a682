"""Who ends up at which table."""

import pytest

from palace_net.protocol.commands import ChooseTable, Quit, Start
from palace_net.protocol.updates import Looking
from tests.table.room import Room


def at_one_table(machines):
    return all(
        m.table and m.table.id == machines[0].table.id and len(m.names) >= len(machines) for m in machines
    )


def apart(room, **laptops):
    """Each opens a table of its own, out of the others' hearing."""
    room.mdns = False
    machines = [room.add(id, **options) for id, options in laptops.items()]
    room.until(lambda: all(machine.table for machine in machines))
    room.mdns = True
    return machines


@pytest.mark.parametrize("laptops", [2, 4, 12])
@pytest.mark.parametrize("seed", range(3))
def test_laptops_that_start_together_end_at_one_table(laptops, seed):
    room = Room(seed)
    machines = [room.add(f"P{number:02}") for number in range(laptops)]
    room.until(lambda: at_one_table(machines), within_s=5)
    assert len({machine.table.host for machine in machines}) == 1


@pytest.mark.parametrize("seed", range(5))
def test_lobbies_merge_into_the_lowest_id_and_keep_what_was_chosen(seed):
    room = Room(seed)
    machines = apart(room, Ana={}, Ben={"rules": ["expert"]}, Cy={"bots": 2, "players": 7}, Di={"bots": 1})
    lowest = min(machine.table.id for machine in machines)
    room.run(3)
    for machine in machines:
        assert (machine.table.id, machine.table.rules) == (lowest, "Classic Palace + Expert")
        assert (machine.table.deal_at, len(machine.names)) == (7, 6)


def test_a_guest_without_mdns_follows_its_lobby_into_a_merge(room):
    ana, ben, cy = apart(room, Ana={}, Ben={"may_join": False}, Cy={"may_join": False})
    room.mdns = False
    cy.crash()
    dot = room.add("Dot", may_open=False)
    room.connect(dot, ana)
    room.until(lambda: at_one_table([ana, dot]))
    room.connect(ana, ben)
    room.until(lambda: at_one_table([ben, ana, dot]))


@pytest.mark.parametrize(
    "firm", [{"may_join": False}, {"table_name": "Kids"}, {"bots": 1, "players": 2, "is_open": True}]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_table_opened_on_purpose_never_merges_away(firm, seed):
    room = Room(seed)
    ana, ben = apart(room, Ana=firm, Ben={})
    table = ana.table.id
    room.run(3)
    assert ana.table.id == ben.table.id == table


def test_a_lobby_and_a_table_with_a_password_stay_apart(room):
    ana, ben = apart(room, Ana={"password": b"secret"}, Ben={})
    room.run(5)
    assert (ana.names, ben.names) == (["Ana"], ["Ben"])


def test_laptops_that_start_together_with_one_table_name_open_it_once(room):
    machines = [room.add(id, table_name="Kids") for id in ("Ana", "Ben", "Cy")]
    room.until(lambda: at_one_table(machines))
    assert machines[0].table.name == "Kids"


@pytest.mark.parametrize("seed", range(3))
def test_a_table_that_was_asked_for_by_name_is_joined_though_it_shows_late(seed):
    room = Room(seed)
    ana, ben, cy = apart(
        room, Ana={"table_name": "Kids"}, Ben={"table_name": "kids"}, Cy={"table_name": "Den"}
    )
    room.until(lambda: at_one_table([ana, ben]))
    room.run(3)
    assert cy.names == ["Cy"]


def test_a_newcomer_picks_only_among_tables_that_will_not_merge(room):
    ana, ben = apart(room, Ana={"may_join": False}, Ben={"may_join": False})
    room.until(lambda: ana.table.offers and ben.table.offers)
    cy = room.add("Cy")
    room.run(5)
    assert cy.table is None
    assert {table.name for table in cy.told(Looking)[-1].tables} == {"Ana's table", "Ben's table"}
    cy.do(ChooseTable(ben.table.id))
    room.until(lambda: at_one_table([ben, cy]))
    assert ana.names == ["Ana"]


def test_join_by_name_waits_and_never_opens(room):
    cy = room.add("Cy", table_name="ben", may_open=False)
    room.add("Ana", may_join=False)
    room.run(10)
    assert cy.table is None
    assert cy.notices[0].startswith('No table called "ben" has been found yet. In reach: Ana\'s table.')
    ben = room.add("Ben", may_join=False)
    room.until(lambda: at_one_table([ben, cy]))


def test_a_joiners_rules_are_taken_up_only_while_the_table_has_chosen_none(room):
    (ana,) = room.gather("Ana")
    room.add("Ben", rules=["expert"])
    room.run(1)
    cy = room.add("Cy", rules=["queen"])
    room.run(1)
    assert ana.table.rules == cy.table.rules == "Classic Palace + Expert"
    assert "Ben sets the rules: Classic Palace + Expert." in ana.notices
    assert "In force: Classic Palace + Expert" in cy.notices[0]


def test_whoever_is_left_in_a_lobby_carries_on_under_a_new_id(room):
    ana, ben = room.gather("Ana", "Ben", rules=["expert"])
    old = ben.table.id
    ana.crash()
    room.until(lambda: ben.table.id != old, within_s=2)
    assert (ben.phase, ben.table.host, ben.names, ben.table.rules) == (
        "lobby",
        "Ben",
        ["Ben"],
        ana.table.rules,
    )


@pytest.mark.parametrize("options", [{}, {"table_name": "Kids"}, {"password": b"secret"}])
def test_a_lobby_that_was_split_merges_again(room, options):
    machines = room.gather("Ana", "Ben", "Cy", "Di", "Ed", **options)
    table = machines[0].table.id
    room.cut(machines[:2])
    room.run(10)
    assert machines[0].names == ["Ana", "Ben"] and machines[2].names == ["Cy", "Di", "Ed"]
    room.heal()
    room.until(lambda: at_one_table(machines))
    assert machines[0].table.id == table


def test_the_lobby_keeps_its_id_when_its_host_quits(room):
    ana, ben = room.gather("Ana", "Ben")
    ana.do(Quit())
    room.run(0.2)
    assert (ben.table.id, ben.table.host, ben.names) == (ana.table.id, "Ben", ["Ben"])


@pytest.mark.parametrize("seed", range(8))
def test_a_joiner_on_a_slow_network_opens_no_table_of_its_own(seed):
    room = Room(seed, delay_s=(0.15, 0.35))
    machines = room.gather("Ana", may_join=False) + [
        room.add(id, may_open=False) for id in ("Ben", "Cy", "Di", "Ed")
    ]
    room.run(20)
    assert at_one_table(machines) and all(len(machine.disk.logs) == 1 for machine in machines)


def two_groups(room, first, second):
    """Two lobbies of two, which have sat apart for a while and then hear of each other."""
    room.mdns = False
    groups = []
    for ids, options in (("AB", first), ("CD", second)):
        host = room.add(ids[0], **options)
        room.until(lambda host=host: host.table)
        groups.append([host, room.add(ids[1], **options)])
        room.connect(*groups[-1])
    room.run(20)
    assert all(map(at_one_table, groups))
    return groups


@pytest.mark.parametrize(
    ("first", "second", "merge"),
    [
        ({"table_name": "Kids"}, {"table_name": "kids"}, True),
        ({"table_name": "Kids"}, {"table_name": "Den"}, False),
        ({"password": b"red"}, {"password": b"red"}, True),
        ({"password": b"red"}, {"password": b"blue"}, False),
        ({"table_name": "Kids", "password": b"red"}, {"table_name": "Kids", "password": b"red"}, True),
        ({"table_name": "Kids", "password": b"red"}, {"table_name": "Kids", "password": b"blue"}, False),
        ({"table_name": "Kids", "password": b"red"}, {"password": b"red"}, False),
        ({}, {}, False),
    ],
)
def test_lobbies_that_meet_late_merge_only_with_the_same_name_and_password(room, first, second, merge):
    groups = two_groups(room, first, second)
    room.mdns = True
    room.run(5)
    if merge:
        assert at_one_table([*groups[0], *groups[1]])
    else:
        assert [group[1].names for group in groups] == [["A", "B"], ["C", "D"]]
        assert [group[1].table.offers[0].id for group in groups] == [
            group[0].table.id for group in groups[::-1]
        ]


def test_two_settled_lobbies_with_friends_in_common_merge(room):
    groups = two_groups(room, {}, {})
    groups[0][1].laptop.env.friends, groups[1][1].laptop.env.friends = frozenset("D"), frozenset("B")
    room.mdns = True
    room.until(lambda: at_one_table([*groups[0], *groups[1]]), within_s=5)


@pytest.mark.parametrize("table_name", ["Den", None])
def test_a_lobby_does_not_merge_into_one_that_a_follower_says_has_dealt(room, table_name):
    host, follower = room.gather("Ana", "Ben", table_name=table_name)
    room.mdns = False
    cleo = room.add("Cleo")
    room.until(lambda: cleo.table)
    room.run(6)
    lobby, stale = cleo.table.id, host.laptop._status_sender.status
    assert host.ask(Start(0)) is None
    room.connect(cleo, follower)
    room.run(0.1)
    cleo.step(lambda laptop: (laptop.linked("Ana"), laptop.receive("Ana", stale)))
    room.run(0.1)
    assert cleo.laptop.replica.id == lobby
