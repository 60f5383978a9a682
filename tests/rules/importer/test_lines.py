"""One line at a time."""

import re

import pytest

from palace_net import import_rules
from palace_net.rules.importer import read_card, vocabulary
from palace_net.rules.importer.exact import meanings_of
from tests.engine.support import house
from tests.rules.importer.support import LINES, game

POWERS = [text for text, label in LINES.items() if re.match(r"when |after |\w+ (plays|is|cannot) ", label)]


@pytest.mark.parametrize(("text", "label"), LINES.items(), ids=list(LINES))
def test_a_line_is_read_as_meant(text, label):
    card = import_rules(text)
    (line,) = card.lines
    if label in ("NOT A RULE", "UNREAD"):
        assert (line.status, line.sentences) == (label.lower(), ())
    elif label.startswith("UNSURE: "):
        meant = [game(*reading.split(" ; ")) for reading in label.removeprefix("UNSURE: ").split(" / ")]
        assert line.status == "unsure" and line.question.endswith("?")
        assert [game(*reading.sentences) for reading in line.readings] == [*meant, game()]
        assert game(card.as_text()) == game(*line.sentences) == meant[0]
    else:
        meant = game() if label == "CLASSIC" else game(*label.split(" ; "))
        assert line.status == "read"
        assert game(card.as_text()) == game(*line.sentences) == meant


@pytest.mark.parametrize("text", [text for text in POWERS if not re.search("n't|No|not|no ", text)])
def test_a_denial_of_a_power_is_never_passed_over(text):
    words, (plain,) = text.split(), import_rules(text).lines
    for place in range(1, len(words)):
        (line,) = import_rules(" ".join([*words[:place], "never", *words[place:]])).lines
        assert (line.status, line.sentences) != ("read", plain.sentences), line.text


def test_a_line_understood_in_part_names_the_rest():
    (line,) = import_rules("9s burn, and the dealer sings a sea shanty").lines
    assert line.left_out == ("and the dealer sings a sea shanty",)
    assert line.left_out[0] in line.question


def test_a_question_shows_cards():
    assert (
        import_rules("10's beat everything")
        .lines[0]
        .question.startswith("May a 10 go on any card, even a 7?")
    )


def test_an_answer_settles_a_line():
    card = import_rules("Queens reverse").choose(0, 1)
    assert (card.lines[0].status, card.changes) == ("read", ("after queen: play equal or lower",))
    assert import_rules("Queens reverse").choose(0, -1).changes == ()


def test_a_rule_that_cannot_be_gives_the_reason():
    (line,) = import_rules("Keep 30 cards in your hand").lines
    assert line.status == "unread" and "1 to 12 cards in hand" in line.question


def test_a_line_is_read_on_the_rules_in_force():
    table = house("7 is ordinary", "when 9 is played: play again")
    assert read_card("after a 7 go 7 or lower", table).changes == ("after 7: play equal or lower",)
    assert read_card("9s burn", table).changes == ("when 9 is played: play again, burn the pile",)


def test_every_sentence_of_the_vocabulary_is_one_of_the_language():
    blanks = {"X": 9, "Y": 5, "N": 10, "M": 10, "K": 1, "RUN": 4, "SPECIAL": 2, "when": "when 9 is played"}
    for idea in vocabulary.ideas():
        readings = (idea.says, idea.denied or (), *idea.otherwise, *idea.beside.values())
        assert [
            text for texts in readings for text in texts if not meanings_of(text.format_map(blanks))
        ] == []
        assert idea.beside.keys() <= {other.name for other in vocabulary.ideas()}


def test_every_pattern_is_in_words_that_a_line_can_come_to():
    words = vocabulary.words()
    results = {word for plain in words.phrases.values() for word in plain}
    replaced = {phrase[0] for phrase in words.phrases if len(phrase) == 1 and phrase[0].isalpha()}
    gone = replaced - results | words.as_written["article"]
    for idea in vocabulary.ideas():
        assert all(pattern.regex for pattern in idea.patterns)
        assert {word for pattern in idea.patterns for word in pattern.words} & gone == set(), idea.name
