"""The house rules that reach beyond the engine: the clock, who starts, matches, and moves out of turn."""

from dataclasses import replace

import pytest

from palace_net import Game
from palace_net.protocol import commands as ask
from palace_net.protocol.updates import Reply
from palace_net.rules import RuleFile
from palace_net.session import client
from tests.table.checker import Checker
from tests.table.room import rule_files


def rules(*sentences):
    return (*rule_files(), RuleFile("ours", "\n".join(sentences)))


def play_a_game(room, machines):
    number = machines[0].table.game + 1
    machines[0].ask(ask.Start(number - 1))
    room.until(lambda: all(m.table.game == number and m.phase == "over" for m in machines), within_s=600)


def autoplaying(room, *sentences):
    machines = room.gather("Ana", "Ben", "Cy", rules=rules("cut the draw pile to 2 cards", *sentences))
    for machine in machines:
        machine.autoplay()
    return machines


def test_when_the_clock_runs_out_a_legal_move_is_made_whatever_is_being_asked(room, deal):
    ana, ben = deal(
        "Ana",
        "Ben",
        lay=False,
        rules=rules(
            "turns last 30 seconds", "cut the draw pile to 2 cards", "when 5 is played: call higher or lower"
        ),
    )
    assert ana.sight.seconds_left == pytest.approx(30, abs=0.1)
    room.run(29)
    assert ana.sight.view.moves == 0
    room.run(2)
    assert ana.sight.view.moves == 2 and "Ana is out of time, so a bot makes this move." in ben.notices
    room.until(lambda: ana.phase == "over", within_s=20_000)
    (past,) = ana.disk.games.values()
    assert {"call", "flip"} <= {moved.move.split()[0] for moved in past.played()}


def test_a_move_in_time_resets_the_clock_and_an_old_clock_never_fires(room):
    machines = autoplaying(room, "turns last 10 seconds")
    for machine in machines:
        machine.auto_pace_s = 8
    machines[0].ask(ask.Start(0))
    room.run(60)
    for machine in machines:
        machine.auto_pace_s = 0.01
    room.until(lambda: machines[0].phase == "over", within_s=600)
    room.run(30)
    play_a_game(room, machines)
    assert not any("out of time" in notice for notice in machines[1].notices)


@pytest.mark.parametrize(
    ("sentence", "place", "after"),
    [("the winner starts", 0, 0), ("the loser starts", -1, 0), ("the loser deals", -1, 1)],
)
def test_who_starts_follows_from_the_last_game(room, sentence, place, after):
    machines = autoplaying(room, sentence, "last player in loses")
    for _ in range(3):
        play_a_game(room, machines)
    games = list(machines[1].disk.games.values())
    assert [game.first for game in games[1:]] == [(game.places[place] + after) % 3 for game in games[:-1]]


def test_a_match_is_won_on_points_and_then_begins_again(room):
    machines = ana, *_ = autoplaying(room, "points: 3, 1", "first to 5 points wins the match")
    totals = [0, 0, 0]
    while max(totals) < 5:
        assert ana.table.champion is None
        play_a_game(room, machines)
        totals[ana.table.places[0]] += 3
        totals[ana.table.places[1]] += 1
        assert [player.points for player in ana.table.players] == totals
    assert totals[ana.table.champion] == max(totals)
    play_a_game(room, machines)
    assert sorted(player.points for player in ana.table.players) == [0, 1, 3] and ana.table.champion is None


def test_of_two_who_cut_in_at_once_one_is_told_and_keeps_the_cards(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy", rules=rules("anyone may complete 4 in a row out of turn"))
    dealer = ana.laptop.replica.host.dealer
    seats = [{"hand": hand, "up": [], "down": ["3C"]} for hand in (["9C", "4C"], ["9D", "5C"], ["9H", "6C"])]
    position = {"turn": 0, "draw": [], "pile": ["9S", "9S"], "burned": [], "out": [], "seats": seats}
    dealer.game = Game.from_position(dealer.game.rules, position)
    dealer.game._state.moves = 3
    assert ana.play("9C") is None
    room.run(0.1)
    for machine, card in ((ben, "9D"), (cy, "9H")):
        machine.do(client.play(machine.sight, card))
    room.run(0.5)
    first, second = sorted((ben, cy), key=lambda machine: bool(machine.told(Reply)[-1].refusal))
    assert first.told(Reply)[-1].refusal is None and "Too late" in str(second.told(Reply)[-1].refusal)
    assert (len(first.sight.view.hand), len(second.sight.view.hand), ana.sight.view.pile) == (1, 2, ())


def test_choices_and_moves_out_of_turn_survive_the_loss_of_the_host(room):
    checker = Checker(room)
    machines = autoplaying(
        room,
        "players may swap before play",
        "add 2 jokers per deck",
        "when joker is played: a player you choose picks up the pile",
        "when 5 is played: call higher or lower",
        "when 4 is played: the next player draws 2",
        "anyone may complete 4 in a row out of turn",
        "you may add a just-drawn card of the same rank",
        "last player in loses",
        "fewest cards wins after 400 moves",
    )
    machines[0].ask(ask.Start(0))
    is_calling = lambda machine: machine.sight and "call higher" in machine.sight.view.legal  # noqa: E731
    room.until(lambda: any(map(is_calling, machines)))
    caller = next(filter(is_calling, machines))
    view = caller.sight.view
    for machine in machines:
        machine.crash()
        machine.start()
    room.until(lambda: caller.sight)
    assert caller.sight.view == view
    room.until(lambda: all(machine.phase == "over" for machine in machines), within_s=600)
    assert len(checker.over) == 1


(CLASSIC,) = rule_files()


@pytest.mark.parametrize(
    "files",
    [
        pytest.param((), id="none"),
        pytest.param((RuleFile("ours", "9s burn"), CLASSIC), id="second"),
        pytest.param((replace(CLASSIC, name="ours"),), id="renamed"),
        pytest.param((replace(CLASSIC, text=f"9 is see-through\n{CLASSIC.text}"),), id="changed"),
        pytest.param((replace(CLASSIC, text="include real"), replace(CLASSIC, name="real")), id="included"),
    ],
)
def test_rules_that_do_not_begin_with_classic_are_refused(room, files):
    (ana,) = room.gather("Ana")
    ben = room.add("Ben", rules=files)
    room.until(lambda: ben.table)
    assert any("begin with the classic rules" in notice for notice in ben.notices)
    assert "begin with the classic rules" in ben.ask(ask.SetRules(files))
    assert ana.table.rule_files == rule_files()


def test_classic_may_have_other_comments_than_the_tables_copy(room):
    assert (
        room.gather("Ana")[0].ask(ask.SetRules((replace(CLASSIC, text=f"# Hello\n{CLASSIC.text}"),))) is None
    )
