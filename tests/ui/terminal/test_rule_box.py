"""Typing a rule or pasting a card in the lobby."""

from pathlib import Path

import pytest
from textual import events

from palace_net import load_rules
from palace_net.protocol import commands as ask
from palace_net.rules import ruleset
from palace_net.ui.terminal.pasting import HeldKeys
from palace_net.workshop.card import rule_card
from tests.support.asynchronous import on_asyncio
from tests.ui.support import words

CARD = (Path(__file__).parents[1] / "card.txt").read_text(encoding="utf-8")
UNSURE = "8s reverse"  # the order of play, or high and low?


async def paste(seat, text, until="Enter: play"):
    seat.app.post_message(events.Paste(text.replace("\n", "\r")))
    await seat.until(until)


def in_force(machine):
    return ruleset(machine.table.rule_files).sentences()


@on_asyncio
async def test_a_whole_card_is_shown_line_by_line_and_replaces_the_tables_rules(seat, room):
    ana, ben = room.gather("Ana", "Ben", rules=["expert"])
    async with seat.open(ana):
        await paste(seat, CARD)
        await seat.press("home")
        assert "Palace, the way we play it" in seat.text and "Palace reads" in seat.text
        assert "This is a whole game" in words(seat) and 'This replaces "Expert"' in words(seat)
        assert ben.table.rules == "Classic Palace + Expert"
        await seat.press("enter")
        assert "Expert" not in ben.table.rules and "when 8 is played: skip the next player" in in_force(ben)
        assert "Different from classic" in seat.text


@on_asyncio
async def test_a_misspelt_rule_is_accepted_with_one_key_and_added_to_the_rest(seat, room):
    async with seat.open(*room.gather("Ana", rules=["expert"])):
        await seat.press("h", *"when 9 is played: brun the pile", "enter")
        await seat.until('Did you mean "burn"?')
        await seat.press("enter")
        assert seat.machine.table.rules == "Classic Palace + Expert + House rules"
        assert any(rule.startswith("when 9 is played: burn the pile") for rule in in_force(seat.machine))


@on_asyncio
async def test_questions_are_answered_by_key_or_click_and_an_answer_can_be_undone(seat, room):
    async with seat.open(*room.gather("Ana")):
        await paste(seat, f"keep 4 in hand\n{UNSURE}")
        assert "1 line unsure" in seat.text
        await seat.press("9", "1")
        assert "unsure" not in seat.text and "Enter: play these rules" in seat.text
        await seat.press("u")
        await seat.click("Leave this out")
        await seat.click("Enter: play these rules")
        assert {*in_force(seat.machine)} - {*load_rules().sentences()} == {"keep 4 in hand"}


@on_asyncio
async def test_text_with_no_rule_changes_nothing_stays_text_and_can_be_edited(seat, room):
    async with seat.open(*room.gather("Ana")):
        await paste(seat, "[b]pass the \x1b[31mbiscuits", until="Press E")
        assert "[b]pass the" in seat.text and "\x1b" not in seat.text
        await seat.press("enter", "e", "end", "ctrl+j", *"keep 4 in hand", "enter")
        assert seat.sent == []
        await seat.until("Enter: play")
        await seat.press("enter")
        assert "keep 4 in hand" in in_force(seat.machine)


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ("when 9 in a row: burn the pile\ndecks: 1", "never applies"),
        ("9 plays on ace\n9 cannot be played on ace", "never had a say"),
    ],
)
@on_asyncio
async def test_the_warnings_of_check_come_before_and_after_adding(seat, room, rules, warning):
    async with seat.open(*room.gather("Ana"), (200, 40)):
        await paste(seat, rules, until=warning)
        assert seat.sent == []
        await seat.press("enter")
        assert "Palace reads" not in seat.text
        await seat.until(warning)


@on_asyncio
async def test_what_somebody_else_does_meanwhile_is_neither_undone_nor_loses_the_text(seat, room):
    ana, ben = room.gather("Ana", "Ben")
    async with seat.open(ana):
        await paste(seat, "keep 4 in hand")
        ben.ask(ask.SetRules(load_rules("expert").files))
        await seat.wait()
        await seat.press("enter")
        assert "Somebody has just changed the rules" in seat.text
        await seat.press("enter")
        assert ben.table.rules == "Classic Palace + Expert + House rules"
        await paste(seat, "keep 5 in hand")
        ben.ask(ask.Start(0))
        await seat.wait()
        await seat.press("enter")
        assert "only between games" in seat.text and "keep 5 in hand" in seat.text


@on_asyncio
async def test_how_to_play_comes_from_the_rules_in_force(seat, room):
    async with seat.open(*room.gather("Ana", rules=["children"]), (100, 80)):
        await seat.press("question_mark")
        card = rule_card(load_rules("children"))
        for entry in (entry for entries in card.sections.values() for entry in entries):
            assert f"{'★' if entry.changed else '·'} {entry.text[:40]}" in seat.text
        assert "whose turn it is" in seat.text


@pytest.mark.parametrize(
    ("typed", "is_paste"),
    [("bbs", False), ("b" * 30, False), ("Our rules\rTens burn\r", True), ("sevens go low", True)],
)
def test_keys_that_come_all_at_once_are_a_paste_unless_they_are_few_or_one_key_held_down(typed, is_paste):
    held = HeldKeys()
    held.keys = keys = [events.Key(character, character) for character in typed]
    released = held.release(in_box=False)
    assert [event.text for event in released] == [typed] if is_paste else released == keys
