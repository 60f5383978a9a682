"""The order of the seats, the tally of losses, and what a laptop keeps of an evening."""

from palace_net.protocol import commands as ask
from palace_net.protocol.preferences import Preferences
from palace_net.rules import RuleFile
from tests.table.room import rule_files

LAST_IN = (*rule_files(), RuleFile("ours", "last player in loses"))


def order(machine):
    return [player.name for player in machine.table.players]


def test_people_are_dealt_in_the_order_in_which_they_are_seated(room):
    ana, ben, cy = room.gather("Ana", "Ben", "Cy")
    assert ben.ask(ask.MoveToSeat("Cy", 1)) is None
    assert ben.ask(ask.MoveToSeat("Cy", 4)) == "There is no such seat. Give a number from 1 to 3."
    ana.crash()
    ana.start()
    room.until(lambda: ana.table and len(ana.names) == 3)
    assert cy.ask(ask.MoveToSeat("Ana", 2)) is None
    assert cy.ask(ask.Start(0)) is None
    room.run(0.1)
    assert ana.table.seats == ("Cy", "Ana", "Ben")
    assert ana.ask(ask.ShuffleSeats()).startswith("The seats can't change during a game.")


def test_shuffling_reaches_every_order_and_all_see_the_same(room):
    ana, ben = room.gather("Ana", "Ben", bots=1)
    orders = set()
    for _ in range(40):
        assert ben.ask(ask.ShuffleSeats()) is None
        room.run(0.3)
        assert order(ana) == order(ben)
        orders.add(tuple(order(ana)))
    assert len(orders) == 6


def test_the_tally_counts_the_loser(room, deal):
    machines = deal("Ana", "Ben", "Cy", rules=LAST_IN)
    for machine in machines:
        machine.autoplay()
    room.until(lambda: all(machine.phase == "over" for machine in machines), within_s=600)
    table = machines[0].table
    assert [player.losses for player in table.players] == [seat == table.places[-1] for seat in range(3)]
    assert [game.loser for game in machines[1].disk.games.values()] == [table.places[-1]]


def test_whoever_goes_out_and_leaves_keeps_that_game_without_its_hidden_cards(room, deal):
    machines = deal("Ana", "Ben", "Cy", rules=LAST_IN)
    for machine in machines:
        machine.autoplay(0.5)
    room.until(lambda: machines[0].sight.view.out, within_s=6000)
    room.run(0.1)
    first = machines[machines[0].sight.view.out[0]]
    first.do(ask.Quit())
    room.until(lambda: first.laptop is None)
    (kept,) = first.disk.games.values()
    assert (kept.names[kept.winner], kept.seed) == (first.id, b"")


def test_the_settings_are_remembered_once_played_and_not_for_merely_looking_in(room, deal):
    ana, ben = deal("Ana", "Ben", bots=1, rules=["expert"], pace_s=2, lay=False)
    remembered = Preferences(rule_files("expert"), ("easy",), None, 2)
    assert ben.disk.evening.settings == remembered
    for machine in (ana, ben):
        machine.do(ask.Quit())
        room.run(1)
    ben.start(type(ben.plan)("Ben", rule_files()))
    room.until(lambda: ben.table)
    assert ben.table.last_time.settings == ben.disk.evening.settings == remembered


def test_looking_in_at_a_strangers_lobby_keeps_the_locked_evening(room, deal):
    (ana,) = deal("Ana", bots=1, password=b"cabin")
    evening = ana.disk.evening
    ana.do(ask.Quit())
    room.gather("Zed", rules=["expert"])
    ana.start(type(ana.plan)("Ana", rule_files()))
    room.until(lambda: ana.names == ["Ana", "Zed"])
    ana.do(ask.Quit())
    room.run(1)
    assert (ana.disk.evening, evening.password) == (evening, b"cabin")


def test_a_password_is_remembered_though_nobody_has_moved(room):
    (ana,) = room.gather("Ana", password=b"cabin")
    assert ana.disk.evening.password == b"cabin"
