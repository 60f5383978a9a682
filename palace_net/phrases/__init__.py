"""The catalogue of English: all that Palace says to a player, apart from the rule language's own reports.

Code decides *which* phrase applies, and with what in its blanks. It compares phrases, and never their words.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum


class Phrase(Enum):
    """Each subclass lists some phrases, whose values are their words with `{blanks}`."""

    _value_: str

    def __call__(self, **blanks: object) -> "Text":
        return Text(self, blanks)

    def __str__(self) -> str:
        return self._value_

    @property
    def key(self) -> str:
        """Names the phrase to other laptops."""
        return f"{type(self).__name__}.{self.name}"


@dataclass(frozen=True)
class Text:
    """A phrase with its blanks filled. `str()` gives the English."""

    phrase: Phrase
    blanks: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return str(self.phrase).format_map(self.blanks)


Words = str | Phrase | Text  # anything that `str()` turns into English


def joined(separator: str, *parts: Words | None) -> str:
    """The parts that are not empty."""
    return separator.join(str(part) for part in parts if part)


class Verbatim(Phrase):
    WORDS = "{words}"


def verbatim(words: str) -> Text:
    """For words that come from outside the catalogue, such as a report on a rule file."""
    return Verbatim.WORDS(words=words)


def phrase_with_key(key: str) -> Phrase | None:
    return next((phrase for group in Phrase.__subclasses__() for phrase in group if phrase.key == key), None)
