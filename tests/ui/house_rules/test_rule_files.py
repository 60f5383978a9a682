"""Ticking, replacing and saving rule files, and what players are told of it."""

from itertools import permutations

import pytest

from palace_net import load_rules
from palace_net.protocol import commands as ask
from palace_net.rules import shipped_names
from palace_net.ui.house_rules import changes
from palace_net.ui.house_rules.library import RuleLibrary, saved_folder
from palace_net.ui.lines.typed import interpret
from palace_net.ui.present.knowledge import Knowledge
from tests.support.asynchronous import on_asyncio
from tests.ui.support import words

MIXES = [*permutations(("shithead", "paskahousu", "children", "danish"), 2), *zip(shipped_names())]


@pytest.mark.parametrize("names", MIXES, ids="+".join)
def test_a_saved_file_loads_to_the_same_rules_and_repeats_nothing_of_classic(tmp_path, names):
    rules = load_rules(*names)
    (tmp_path / "ours.rules").write_text(text := changes.as_own_file(rules, "Ours"), encoding="utf-8")
    again = load_rules(tmp_path / "ours.rules")
    assert ({*again.in_force}, again.name) == ({*rules.in_force}, "Classic Palace + Ours")
    assert {*text.splitlines()} & {*load_rules().sentences()} <= {"choose 3 to lay face up"}


@pytest.mark.parametrize(
    ("typed", "file", "title"),
    [
        ("Nan's #1 rules", "Nans 1 rules.rules", "Nan's 1 rules"),
        ("Expert", "Expert 2.rules", "Expert 2"),
        ("../x\nkeep 1 in hand", "xkeep 1 in hand.rules", "../x?keep 1 in hand"),
        (" ?", "House rules.rules", "House rules"),
        ("nul", "nul rules.rules", "nul"),
    ],
)
def test_any_name_can_be_saved_under_and_finds_its_file(tmp_path, typed, file, title):
    path = RuleLibrary(saved_folder(), tmp_path).save(typed, lambda title: f"name: {title}\nkeep 5 in hand")
    assert path == saved_folder() / file
    assert interpret(f"rules {path.stem}", Knowledge()) == ask.SetRules(load_rules(path).files)
    assert load_rules(path).name == f"Classic Palace + {title}"


@on_asyncio
async def test_saved_rules_are_shown_under_their_name(seat, room):
    async with seat.open(*room.gather("Ana", rules=["wild-tens"])):
        await seat.press("v", *"Nan's", "enter")
        assert (seat.folder / "own" / "Nans.rules").read_text() == "name: Nan's\n\n10 plays on anything\n"
        assert "[1] Nan's" in seat.text and "palace --rules Nans" in seat.text
        assert seat.machine.table.rules == "Classic Palace + Nan's"


@on_asyncio
async def test_a_ruleset_whose_rules_are_all_replaced_leaves_the_title(seat, room):
    (seat.folder / "old.rules").write_text(load_rules("expert").as_text(), encoding="utf-8")
    async with seat.open(*room.gather("Ana", rules=["wild-tens"]), (160, 40)):
        await seat.click("] old.rules")
        assert 'This replaces "Wild Tens". No longer: "10 plays on anything".' in words(seat)
        assert seat.machine.table.rules == "Classic Palace + Expert"


@on_asyncio
async def test_a_typed_rule_is_warned_of_logged_and_not_silently_replaced(seat, room):
    ana, ben = room.gather("Ana", "Ben")
    rule = "when joker is played: skip the next player"
    async with seat.open(ana, (160, 50)):
        ben.ask(ask.SetRules(changes.with_sentences(ben.table.rule_files, rule)))
        await seat.wait()
        assert f'New: "{rule}".' in words(seat) and "there are no jokers" in words(seat)
        await seat.click("] jokers")
        assert f'This replaces "{rule}".' in words(seat)
        assert ben.table.rules == "Classic Palace + Jokers"


@on_asyncio
async def test_the_ruleset_under_the_cursor_is_described(seat, room):
    async with seat.open(*room.gather("Ana")):
        await seat.press("tab")
        assert "A short game for children" in seat.text
        await seat.press("down")
        assert "For quick hands" in seat.text
