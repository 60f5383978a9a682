"""A page's requests about the rules, at a table in the in-memory room."""

import sys
from pathlib import Path

import pytest

from palace_net.phrases.house_rules import Choosing
from palace_net.phrases.table import Refusal
from palace_net.protocol import commands as ask
from palace_net.protocol.codec import PeerError
from palace_net.rules import ruleset, shipped_names
from palace_net.rules.files import disk
from palace_net.ui.house_rules.library import RuleLibrary, load
from palace_net.ui.web.house_rules import HouseRules


class Page:
    def __init__(self, room, machine, library):
        self.room, self.machine, self.house = room, machine, HouseRules(library)

    def ask(self, type, **fields):
        """Gives the last message, if there is any."""
        request = {"type": type, **fields}
        messages, commands = self.house.answer(request, self.machine.table, lambda notice: None)
        for command in commands:
            self.machine.do(command)
        self.room.run(1)
        return messages[-1] if messages else None

    @property
    def rules(self):
        return self.house.in_force(self.machine.table.rule_files)

    @property
    def sentences(self):
        return ruleset(self.machine.table.rule_files).sentences()


@pytest.fixture
def pages(room, tmp_path, monkeypatch):
    """The owner's and a guest's, in a folder that has a rule file."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("palace_net.ui.house_rules.changes.try_out", lambda files, warn: None)
    (tmp_path / "private.rules").write_text("keep 5 in hand\n")
    (ana,) = room.gather("Ana", bots=1)
    return Page(room, ana, RuleLibrary(tmp_path / "own", tmp_path)), Page(room, ana, None)


def test_a_rule_is_read_answered_undone_and_played(pages):
    _, guest = pages
    asked = guest.ask("read", text="jacks reverse")
    (line,) = asked["lines"]
    assert (line["status"], asked["canUndo"]) == ("unsure", False) and line["question"]
    assert guest.ask("answer", line=0, reading=1)["canUndo"]
    assert guest.ask("undo") == asked
    guest.ask("answer", line=0, reading=0)
    guest.ask("accept")
    assert "when jack is played: reverse the order of play" in guest.sentences
    assert guest.rules["marks"]["JH"] == {"short": "reverse", "full": "Jack: Play changes direction."}
    assert guest.ask("accept")["message"] == str(Choosing.NOTHING_READ)


def test_typed_rules_that_one_player_unticks_can_be_ticked_again_by_another(pages):
    owner, guest = pages
    owner.ask("read", text="keep 4 in hand")
    owner.ask("accept")
    (typed,) = (offer for offer in owner.rules["offers"] if offer["on"])
    guest.ask("tick", name=typed["name"], on=False)
    assert "keep 4 in hand" not in owner.sentences
    assert owner.rules["offers"][0] == {**typed, "on": False}
    owner.ask("tick", name=typed["name"], on=True)
    assert "keep 4 in hand" in owner.sentences


def test_an_exact_sentence_and_nonsense_are_proposals_too(pages):
    _, guest = pages
    exact = guest.ask("read", text="keep 4 in hand")
    assert exact["canAccept"] and exact["remarks"] == ['This replaces "keep 3 in hand".']
    nonsense = guest.ask("read", text="the loser makes the tea")
    assert not nonsense["canAccept"] and nonsense["remarks"]
    assert guest.ask("accept")["type"] == "error"
    assert guest.ask("read", text="nines skip\n" * 20_000)["type"] == "error"


def test_a_proposal_is_shown_again_if_the_rules_have_changed_under_it(pages):
    owner, guest = pages
    guest.ask("read", text="keep 4 in hand")
    owner.ask("tick", name="private.rules", on=True)
    assert guest.ask("accept")["message"] == str(Choosing.CHANGED_MEANWHILE)
    assert "keep 5 in hand" in guest.sentences
    guest.ask("accept")
    assert "keep 4 in hand" in guest.sentences


def test_ticking_says_what_it_replaces_and_unticking_brings_that_back(pages):
    owner, _ = pages
    remark = owner.ask("tick", name="private.rules", on=True)
    assert remark == {"type": "remark", "message": 'This replaces "keep 3 in hand".'}
    assert [offer["name"] for offer in owner.rules["offers"] if offer["on"]] == ["private.rules"]
    owner.ask("tick", name="private.rules", on=False)
    assert "keep 3 in hand" in owner.sentences


def test_quick_clicks_build_on_each_other(pages):
    _, guest = pages
    table = guest.machine.table
    for id in ("burn", "skip"):
        request = {"type": "power", "card": "9", "id": id, "on": True}
        (card,), (command,) = guest.house.answer(request, table, print)
    assert {power["id"] for power in card["powers"] if power["on"]} == {"burn", "skip"}
    assert "when 9 is played: burn the pile, skip the next player" in ruleset(command.files).sentences()


def test_a_guest_reaches_no_file_but_the_shipped_ones(pages, tmp_path, monkeypatch):
    _, guest = pages
    guest.ask("read", text="nines skip, I think")  # The importer loads its own word lists once.
    opened, is_watching = [], [True]
    sys.addaudithook(lambda event, args: event == "open" and is_watching and opened.append(str(args[0])))
    assert [offer["name"] for offer in guest.rules["offers"]] == shipped_names()[1:]
    try:
        for name in ("private", "private.rules", str(tmp_path / "private.rules"), "../rulesets/queen"):
            assert guest.ask("tick", name=name, on=True)["message"] == str(Choosing.NO_SUCH_FILE)
            for text in (f"include {name}", f"name: Ours\ninclude {name}\nnines skip", name):
                guest.ask("read", text=text)
                guest.ask("accept")
        guest.ask("tick", name="queen", on=True)
        assert guest.ask("save", name="ours")["message"] == str(Choosing.GUEST_SAVING)
    finally:
        is_watching.clear()
    folders = {Path(path).parent for path in opened if ".py" not in Path(path).name}
    assert folders == {disk._shipped_folder()}
    assert "keep 3 in hand" in guest.sentences and "queen of spades beats everything" in guest.sentences
    assert not (tmp_path / "own").exists()


def test_saving_renames_the_tables_rules_and_offers_the_file(pages, tmp_path):
    owner, _ = pages
    owner.ask("power", card="QS", id="burn", on=True)
    played = owner.sentences
    (tmp_path / "download.rules").write_text(owner.rules["file"]["text"])
    assert owner.ask("save", name="Ours")["message"].startswith("Saved.")
    assert [offer["label"] for offer in owner.rules["offers"] if offer["on"]] == ["Ours"]
    for name in ("Ours", "download"):
        assert load(name, saved_in=tmp_path / "own").sentences() == played == owner.sentences


def test_in_mid_game_the_rules_can_be_looked_at_and_saved_but_not_changed(pages, room):
    owner, _ = pages
    owner.ask("tick", name="queen", on=True)
    owner.ask("read", text="nines skip")
    owner.machine.ask(ask.Start(0))
    room.until(lambda: owner.machine.phase == "playing")
    files = owner.machine.table.rule_files
    answers = [
        owner.ask("accept"),
        owner.ask("tick", name="queen", on=False),
        owner.ask("power", card="9", id="burn", on=True),
    ]
    assert {answer["message"] for answer in answers} == {str(Refusal.RULES_DURING_GAME)}
    assert owner.ask("card", card="QS")["title"] == "Queen of spades"
    assert owner.ask("save", name="Ours")["type"] == "remark"
    assert owner.machine.table.rule_files == files


def test_bad_requests_get_errors(pages):
    _, guest = pages
    guest.ask("read", text="jacks reverse")
    answers = [
        *(guest.ask("answer", line=line, reading=reading) for line, reading in [(1, 0), (-1, 0), (0, -1)]),
        *(guest.ask("card", card=card) for card in ("", "1", "QS=7")),
        *(guest.ask("power", card="JK", id=id, on=True) for id in ("burn", "fly")),
    ]
    assert {answer["type"] for answer in answers} == {"error"}
    with pytest.raises(PeerError):
        guest.ask("tick", name=["queen"], on=True)


def test_a_ticked_file_with_two_readings_is_asked_about_and_keeps_its_other_lines(pages, tmp_path):
    owner, _ = pages
    (tmp_path / "gran.rules").write_text("include skips\n10's beat everything\nkeep 4 in hand\n")
    owner.ask("tick", name="private.rules", on=True)
    owner.ask("read", text="9s burn")
    owner.ask("accept")
    asked = owner.ask("tick", name="gran.rules", on=True)
    assert (asked["opens"], asked["canAccept"], len(asked["lines"][0]["answers"])) == (True, False, 2)
    assert owner.ask("answer", line=0, reading=1)["canAccept"]
    owner.ask("accept")
    texts = {file.name: file.text for file in owner.machine.table.rule_files}
    assert texts["gran.rules"] == "include skips\n10 plays on anything\nkeep 4 in hand\n" and "skips" in texts
    assert texts["typed 1"].endswith("\nwhen 9 is played: also burn the pile")
