"""Whatever is typed or pasted as rules, the table goes on."""

import pytest

from palace_net import RulesError, import_rules
from palace_net.rules import classic_files
from palace_net.ui.house_rules import proposal

# Python refuses to convert over 4,300 digits, and `isdigit` accepts signs that `int` does not.
NUMBERS = {"long": "9" * 5000, "ethiopic": "፩", "superscript": "²", "arabic": "٣" * 5000}
TEXTS = (
    *("deal {0}", "{0} in a row burn the pile", "{0} decks for {0} players", "{0}. burns the pile"),
    *("deal {0} cards face down and {0} face up", "9s make the next player draw {0}", "keep {0} in hand"),
    "example: far\n  hand: 5C\n  play: flip {0}",
)


@pytest.mark.parametrize("number", NUMBERS.values(), ids=NUMBERS)
def test_no_number_is_too_much_for_the_importer(number):
    for text in TEXTS:
        card = import_rules(text.format(number))
        assert card.lines and "9999" not in "".join(card.changes), text


def test_a_fault_in_the_importer_is_told_as_a_mistake(monkeypatch):
    monkeypatch.setattr("palace_net.rules.importer.result.applied_to", lambda *_: 1 / 0)
    with pytest.raises(RulesError, match=r"fault in Palace \(ZeroDivisionError\).*Nothing has changed"):
        proposal.read("nines are wild", classic_files())


def test_a_fault_in_the_loader_makes_no_change(monkeypatch):
    monkeypatch.setattr("palace_net.rules.syntax.parser.parse", lambda *_: 1 / 0)
    assert proposal.exact_change("keep 11 in hand  # read only here", classic_files()) is None
