"""The form of a sentence: its words, and the blanks in them.

One form gives a kind of sentence its line in the grammar, its `str()` and an example. In the words of a form:

- `{count}` is a blank. It fills the field of that name.
- `[ for {count} players]` may be left out, and is not written while its blank has its `absent` value.
- `<plays=_plays>` is written as "plays", and read as the Lark expression after the `=`. That is for wordings
  that the lexer does not already treat as the same.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import Any, Self

from palace_net.immutable import immutable

BLANK = re.compile(r"\{(\w+)\}")
OPTIONAL = re.compile(r"\[(.*?)\]")
WORDINGS = re.compile(r"<(.*?)=(.*?)>")


class Topic(StrEnum):
    """Where a sentence belongs on a rule card, from top to bottom."""

    CARDS = "cards"
    BEFORE_PLAY = "before play"
    TAKING_TURNS = "taking turns"
    CARD_POWERS = "card powers"
    THE_END = "the end"


@immutable
class Number:
    """A blank for a whole number."""

    least: int
    most: int
    what: str  # ends the report "there can be 1 to 12 ..."
    example: int
    absent: int = 0

    def write(self, value: int) -> str:
        return str(value)


@immutable
class Part:
    """A blank for anything else. grammar.lark has the rule of this name, and meanings.py gives its value."""

    rule: str
    example: str
    write: Callable[[Any], str] = str
    absent: object = None
    each: bool = False  # the value is a list, and the line is one sentence for each of its members


Blank = Number | Part


class Wording:
    """Some words with blanks."""

    def __init__(self, words: str, **blanks: Blank) -> None:
        self.words = words
        self.blanks = blanks

    @property
    def example(self) -> str:
        shortest = OPTIONAL.sub("", WORDINGS.sub(r"\1", self.words))
        return shortest.format_map({name: blank.example for name, blank in self.blanks.items()})

    def write(self, sentence: object, words: str | None = None) -> str:
        """All the words, or just those given, with each blank filled from the sentence's field."""

        def unless_absent(optional: re.Match[str]) -> str:
            (name,) = BLANK.findall(optional[1])
            return "" if getattr(sentence, name) == self.blanks[name].absent else optional[1]

        text = OPTIONAL.sub(unless_absent, WORDINGS.sub(r"\1", words or self.words))
        return BLANK.sub(lambda blank: self.blanks[blank[1]].write(getattr(sentence, blank[1])), text)


class Form(Wording):
    """The wording of a whole sentence.

    With `then`, the words before it are the *opening*, which names the subject. `forget` takes the opening.
    """

    def __init__(self, words: str, topic: Topic, *, then: str = "", **blanks: Blank) -> None:
        super().__init__(words + then, **blanks)
        self.topic = topic
        self.opening = words


class Worded(StrEnum):
    """An enum whose members are declared as wordings with no blank. Each member equals its words."""

    form: Wording

    def __new__(cls, form: Wording) -> Self:
        member = str.__new__(cls, form.example)
        member._value_, member.form = form.example, form
        return member
