"""Taking a move back."""

import pytest

from palace_net.protocol.commands import Abandon, Adjourn, Answer, StandIn, TakeBack
from palace_net.rules import RuleFile
from palace_net.session import client
from tests.table.checker import Checker
from tests.table.room import rule_files
from tests.table.support import answers, one_moves, position

NO_DRAWING = (*rule_files(), RuleFile("ours", "keep 1 in hand"))


@pytest.fixture(autouse=True)
def checker(room):
    return Checker(room)


def asks(room, machine):
    assert machine.ask(TakeBack(1)) is None
    room.run(0.1)


def test_the_move_is_undone_once_every_other_person_has_agreed(room, deal):
    machines = deal("Ana", "Ben", "Cy")
    mover, (second, third), before = one_moves(room, machines)
    asks(room, mover)
    assert (third.table.asking.by, set(third.table.asking.waiting)) == (mover.id, {second.id, third.id})
    answers(room, second)
    assert third.table.asking.waiting == (third.id,)
    assert mover.sight.view.moves == before[mover].moves + 1
    answers(room, third)
    for machine in machines:
        assert position(machine.sight.view) == position(before[machine])
        assert machine.table.asking is None
    assert mover.play() is None


@pytest.mark.parametrize("how", ["refuses", "plays on", "is withdrawn", "loses its asker"])
def test_a_question_ends_and_the_move_stands(room, deal, how):
    mover, others, before = one_moves(room, deal("Ana", "Ben", "Cy"))
    asks(room, mover)
    number = others[0].table.asking.number
    if how == "plays on":
        one_moves(room, others)
    elif how == "loses its asker":
        mover.do(Abandon())
        room.run(1)
    else:
        answers(room, mover if how == "is withdrawn" else others[0], agrees=False)
    for other in others:
        assert other.table.asking is None
        assert other.ask(Answer(number, True)) == "There is no question to answer just now."
        assert other.sight.view.moves > before[other].moves


def test_a_late_answer_does_not_count_for_the_next_question(room, deal):
    mover, (other,), _ = one_moves(room, deal("Ana", "Ben"))
    asks(room, mover)
    late = Answer(other.table.asking.number, True)
    answers(room, mover, agrees=False)
    assert mover.ask(Adjourn(1)) is None
    assert other.ask(late) == "There is no question to answer just now."
    assert "has asked something already" in mover.ask(TakeBack(1))


def test_bots_agree_and_their_answering_moves_are_undone(room, deal):
    (ana,) = deal("Ana", bots=2)
    room.until(lambda: ana.sight.view.legal)
    before = ana.sight.view
    ana.play()
    room.until(lambda: ana.sight.view.legal and ana.sight.view.moves > before.moves + 1)
    asks(room, ana)
    assert position(ana.sight.view) == position(before)
    assert not any(table.asking for table in ana.told(type(ana.table)))


def test_somebody_for_whom_a_bot_stands_in_is_not_waited_for(room, deal):
    mover, (other, absent), before = one_moves(room, deal("Ana", "Ben", "Cy"))
    absent.crash()
    room.run(3)
    asks(room, mover)
    answers(room, other)
    assert mover.table.asking.waiting == (absent.id,)
    assert mover.ask(StandIn(absent.id)) is None
    room.run(0.1)
    assert position(mover.sight.view) == position(before[mover])


@pytest.mark.parametrize(("rules", "seen"), [(None, True), (NO_DRAWING, False)])
def test_the_question_says_whether_a_card_was_drawn(room, deal, rules, seen):
    mover, (other,), _ = one_moves(room, deal("Ana", "Ben", rules=rules))
    asks(room, mover)
    assert other.table.asking.seen is seen


def test_a_card_that_a_bot_shows_after_the_question_is_added_to_it(room, deal):
    ana, ben = deal("Ana", "Ben", bots=1, rules=NO_DRAWING, pace_s=1)
    room.until(lambda: ana.sight.view.legal)  # the bot sits after her
    ana.play()
    asks(room, ana)
    assert not ben.table.asking.seen
    room.run(1)
    assert ben.sight.view.last.move != "pickup"
    assert ben.table.asking.seen


def test_a_move_sent_before_a_take_back_cannot_land_after_it(room, deal):
    machines = deal("Ana", "Ben")
    stale = [client.play(m.sight, m.sight.view.legal[0]) for m in machines if m.sight.view.legal]
    mover, (other,), _ = one_moves(room, machines)
    stale.append(client.play(other.sight, other.sight.view.legal[0]))
    asks(room, mover)
    answers(room, other)
    assert mover.ask(stale[0]).startswith("Too late")
    assert mover.play(stale[0].move) is None
    assert other.ask(stale[1]).startswith("Too late")


def test_a_question_outlives_the_host(room, deal):
    ana, ben, cy = machines = deal("Ana", "Ben", "Cy")
    while not ben.sight.view.legal:
        one_moves(room, machines)
    _, _, before = one_moves(room, machines)
    asks(room, ben)
    answers(room, ana)
    ana.crash()
    room.run(1)
    answers(room, cy)
    room.run(1)
    assert position(ben.sight.view) == position(before[ben])
    ana.start()
    room.until(lambda: ana.sight)
    assert position(ana.sight.view) == position(before[ana])


def test_a_house_rule_forbids_it(room, deal):
    rules = (*rule_files(), RuleFile("ours", "moves may not be taken back"))
    mover, _, _ = one_moves(room, deal("Ana", "Ben", rules=rules))
    assert mover.ask(TakeBack(1)) == "A house rule here says that no move may be taken back."


def test_it_takes_a_move_of_ones_own(room, deal):
    ana, _ = deal("Ana", "Ben", lay=False)
    assert ana.ask(TakeBack(1)) == "You have made no move in this game to take back."
    watcher = room.let_in("Cy", ana)
    room.until(lambda: watcher.sight)
    assert "you are watching" in watcher.ask(TakeBack(1))
    assert ana.ask(Adjourn(1)) is None
    room.run(0.1)
    assert watcher.table.asking.waiting == ("Ben",)
    assert "you are watching" in watcher.ask(Answer(1, False))
