"""No laptop is special. Times here are the room's, not the machine's."""

import pytest

from palace_net.protocol import commands as ask
from palace_net.protocol.updates import Closed, GameView
from palace_net.session import client
from tests.table.room import Room
from tests.table.support import finish

FIVE = ("Ana", "Ben", "Cy", "Di", "Ed")


def step(room, machines):
    """Whoever's turn it is makes a move, which all of `machines` then see."""
    room.until(lambda: any(machine.sight.view.legal for machine in machines))
    mover = next(machine for machine in machines if machine.sight.view.legal)
    moves = mover.sight.view.moves
    assert mover.play() is None
    room.until(lambda: all(machine.sight.view.moves > moves for machine in machines))


def is_dealing(machines):
    return any(machine.is_host and machine.laptop.replica.host.dealer.game for machine in machines)


@pytest.mark.parametrize(("fault", "within_s"), [("crash", 0.3), ("sleep", 2.5)])
def test_the_same_game_goes_on_without_its_host(room, deal, fault, within_s):
    ana, *rest = machines = deal(*FIVE)
    step(room, machines)
    views = [machine.sight.view for machine in machines]
    getattr(ana, fault)()
    room.until(lambda: is_dealing(rest), within_s)
    game = next(machine for machine in rest if machine.is_host).laptop.replica.host.dealer.game
    assert [game.view(seat) for seat in range(5)] == views
    assert not any(update.phase == "paused" for m in rest for update in m.updates if hasattr(update, "phase"))


@pytest.mark.parametrize("clock_ran", [True, False])
def test_a_host_that_wakes_is_a_guest_with_its_own_cards(room, deal, clock_ran):
    ana, ben, cy = machines = deal("Ana", "Ben", "Cy")
    hand = ana.sight.view.hand
    ana.sleep()
    room.run(60)
    host = ben.table.host
    ana.wake(clock_ran=clock_ran)
    room.run(2)
    assert (ana.table.host, cy.table.host, ana.sight.view.hand) == (host, host, hand) and host != "Ana"
    finish(room, machines)


def test_a_move_sent_as_the_host_dies_counts_once(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy", lay=False)
    ben.do(client.play(ben.sight, ben.sight.view.legal[0]))
    room.until(lambda: ana.laptop.replica.log.commit < len(ben.laptop.replica.log.entries))
    ana.crash()
    room.run(3)
    assert [sight.view.moves for sight in cy.told(GameView)] == [0, 1]
    assert ben.updates[-1] != Closed() and all(
        reply.refusal is None for reply in ben.updates if hasattr(reply, "refusal")
    )


def test_failover_needs_no_mdns(room, deal):
    ana, *rest = deal("Ana", "Ben", "Cy")
    room.mdns = False
    room.hang_up(rest[0], rest[0].wires["Cy"])
    ana.crash()
    room.until(lambda: is_dealing(rest))
    ana.address = "elsewhere:1"
    finish(room, [ana.start(), *rest])
    assert rest[0].laptop.wanted_peers()["Ana"] == ("elsewhere:1",)


def test_a_dropped_guest_keeps_the_seat_and_the_choice(room, deal):
    ana, _, cy = deal("Ana", "Ben", "Cy", lay=False)
    view = cy.sight.view
    cy.crash()
    room.run(30)
    assert not ana.sees(cy).present and 2 in ana.sight.view.waiting
    cy.start()
    room.until(lambda: cy.sight)
    assert cy.sight.view == view


def test_a_bot_stands_in_until_the_player_is_back(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy")
    cy.crash()
    room.run(0.1)
    assert ben.ask(ask.StandIn("Cy")) is None
    for _ in range(8):
        step(room, [ana, ben])
    cy.start()
    room.until(lambda: not ana.sees(cy).stood_in)
    room.run(0.1)
    assert cy.sight.view.moves == ana.sight.view.moves > 11 and cy.sight.view.seat == 2


@pytest.mark.parametrize("victims", [1, 3])
def test_a_bot_whose_turn_it_was_moves_once(room, victims):
    machines = room.gather("Ana", "Ben", "Cy", bots=1, pace_s=5)
    machines[0].ask(ask.Start(0))
    room.run(0.5)
    for machine in machines[:victims]:
        machine.crash()
        machine.start()
    room.run(30)
    assert {(machine.sight.view.moves, machine.sight.view.last.seat) for machine in machines} == {(1, 1)}


def test_everybody_crashes_and_the_game_resumes(room, deal):
    machines = deal("Ana", "Ben", "Cy")
    step(room, machines)
    views = [machine.sight.view for machine in machines]
    for machine in machines:
        machine.crash()
    for machine in reversed(machines):
        machine.start()
        room.run(5)
    assert [machine.sight.view for machine in machines] == views
    finish(room, machines)


def test_one_of_two_vanishing_pauses_the_game_until_it_is_back(room, deal):
    ana, ben = deal("Ana", "Ben")
    ben.crash()
    room.until(lambda: ana.phase == "paused", within_s=1)
    assert ana.table.missing == ("Ben",)
    assert ana.play() == "The table is paused, waiting for Ben."
    sights = ana.told(GameView)
    ben.start()
    room.until(lambda: ana.phase == "playing")
    assert ana.told(GameView) == [*sights, sights[-1]]  # the question that she could not answer comes again
    finish(room, [ana, ben])


def test_the_side_with_the_seed_carries_on_the_same_game(room, deal):
    ana, ben, *others = machines = deal(*FIVE)
    old, view = ben.table.id, ben.sight.view
    for machine in others:
        machine.crash()
    room.until(lambda: ben.phase == "paused")
    room.run(3)
    assert ben.ask(ask.CarryOn()) is None
    room.until(lambda: ana.phase == ben.phase == "playing" and ana.table.id == ben.table.id != old)
    assert ben.sight.view == view
    assert [player.stood_in for player in ben.table.players] == [False, False, True, True, True]

    cy = others[0].start()
    room.until(lambda: cy.table and cy.table.offers)
    assert (cy.phase, cy.table.id, cy.table.offers[0].id) == ("paused", old, ana.table.id)
    cy.do(ask.CarryOn())
    room.until(lambda: cy.sight)
    assert cy.sight.view.seat == 2
    finish(room, machines[:3])


def test_the_side_without_the_seed_gets_a_fresh_deal_and_keeps_the_tally(room, deal):
    ana, ben = machines = deal("Ana", "Ben")
    finish(room, machines)
    wins = [player.wins for player in ben.table.players]
    ana.auto_pace_s = ben.auto_pace_s = None
    ben.ask(ask.Start(1))
    hand = ben.sight.view.hand
    ana.crash()
    room.until(lambda: ben.phase == "paused")
    ben.ask(ask.CarryOn())
    room.run(0.1)
    assert (ben.phase, ben.table.game, [player.wins for player in ben.table.players]) == ("playing", 3, wins)
    assert ben.sight.view.hand != hand


def test_an_abandoned_game_traps_nobody(room, deal):
    ana, ben = deal("Ana", "Ben")
    ana.crash()
    ben.crash()
    (cy,) = room.gather("Cy")
    ben.start()
    room.until(lambda: ben.table and ben.table.offers)
    assert ben.table.offers[0].name == "Cy's table"
    ben.do(ask.Abandon())
    room.until(lambda: cy.names == ["Ben", "Cy"])


@pytest.mark.parametrize("out_of_hearing_s", [0, 5])
def test_a_paused_table_gets_back_a_voter_that_restarted_between_games(room, deal, out_of_hearing_s):
    ana, ben = machines = deal("Ana", "Ben")
    finish(room, machines)
    table = ana.table.id
    ben.crash()
    room.cut([ben])
    room.until(lambda: ana.phase == "paused")
    ben.start()
    room.run(out_of_hearing_s)
    room.heal()
    room.until(lambda: ana.phase == ben.phase == "over")
    assert (ana.table.id, ana.table.me.games, ben.table.me.games) == (ben.table.id, 1, 1)
    assert (ana.table.id == table) == (out_of_hearing_s == 0)  # if Ben has carried on, Ana follows


def test_failover_works_after_two_of_five_have_quit(room, deal):
    ana, ben, *rest = deal(*FIVE)
    ana.do(ask.Quit())
    ben.do(ask.Quit())
    room.run(0.5)
    host = next(machine for machine in rest if machine.is_host)
    host.crash()
    rest.remove(host)
    room.until(lambda: is_dealing(rest), within_s=0.3)
    rest[0].ask(ask.StandIn(host.id))
    finish(room, rest)


@pytest.mark.parametrize("fault", ["crash", "sleep"])
@pytest.mark.parametrize("quitter", [0, 1])
def test_quitting_never_pauses_a_table_even_with_a_voter_away(room, deal, quitter, fault):
    *pair, cy = deal("Ana", "Ben", "Cy")
    getattr(cy, fault)()
    room.run(0.1)  # too soon for silence to count as absence
    pair.pop(quitter).do(ask.Quit())
    room.run(5)
    (last,) = pair
    assert last.is_host and "paused" not in [
        update.phase for update in last.updates if hasattr(update, "phase")
    ]
    cy.crash()
    finish(room, [last, cy.start()])


def test_watchers_have_no_vote(room, deal):
    (ana,) = deal("Ana", bots=1)
    watchers = [room.let_in(name, ana) for name in ("Ben", "Cy")]
    room.until(lambda: all(watcher.sight for watcher in watchers))
    for watcher in watchers:
        watcher.crash()
    finish(room, [ana])


def test_ten_minutes_of_jitter_and_a_flaky_guest_cause_no_election():
    room = Room(delay_s=(0.001, 0.2), encode=False)
    ana, *_, ed = room.gather(*FIVE)
    ana.ask(ask.Start(0))
    term = ana.laptop.replica.log.term
    for _ in range(60):
        room.cut([ed])
        room.run(room.rng.uniform(0.5, 8))
        room.heal()
        room.run(6)
    assert ana.is_host and ana.laptop.replica.log.term == term


def test_a_host_killed_just_after_the_deal_comes_back_without_leaving(room, deal):
    ana, ben, _ = deal("Ana", "Ben", "Cy", lay=False)
    ana.crash()
    room.run(1)
    ana.start()
    room.run(3)
    assert ana.sight.view.seat == 0 and not any("leaves" in notice for notice in ben.notices)


@pytest.mark.parametrize("seed", range(5))
def test_nobody_but_the_old_host_looks_away_during_a_failover(seed):
    room = Room(seed, delay_s=(0.001, 0.03))
    ana, *rest = room.gather(*FIVE, players=5)
    for machine in rest:
        machine.updates.clear()
    ana.crash()
    room.run(3)
    tables = [update for machine in rest for update in machine.updates if hasattr(update, "players")]
    assert {player.name for table in tables for player in table.players if not player.present} == {"Ana"}


def test_whoever_has_left_is_not_drawn_back_by_a_laptop_that_missed_it(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy")
    room.cut([cy])
    for leaver in (ana, ben):
        room.run(3)
        leaver.do(ask.Quit())
    room.run(3)
    room.heal()
    term = cy.laptop.replica.log.term
    ben.start()
    room.run(20)
    assert (ben.phase, cy.phase, cy.laptop.replica.log.term) == ("lobby", "paused", term)


def test_a_guest_keeps_their_cards_when_their_laptop_is_killed_just_after_the_deal(room):
    ana, _, di = room.gather("Ana", "Cy", "Di")
    di.do(ask.Arrive("Ben"), "Di/ben")
    room.until(lambda: "Ben" in di.names)
    ana.do(ask.Start(0))
    room.until(lambda: di.sight)
    di.crash()
    room.run(1)
    di.start()
    room.run(5)
    ben = ana.table.player("Di/ben")
    assert (ben.present, ben.has_left) == (False, False)
