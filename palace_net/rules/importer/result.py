"""What importing gives: each line with its reading, checked against the others, and the rule file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from palace_net.rules.importer import plain
from palace_net.rules.importer.applying import Applied, applied_to
from palace_net.rules.importer.drafts import Draft
from palace_net.rules.importer.exact import meanings_of, rules_in
from palace_net.rules.importer.vocabulary import Sentences
from palace_net.rules.importer.writing import rule_file
from palace_net.rules.model import sentences as s
from palace_net.rules.model.difference import Difference, difference
from palace_net.rules.model.ruleset import Ruleset

Status = Literal["read", "unsure", "not a rule", "unread"]


@dataclass(frozen=True)
class Option:
    answer: str  # in plain words
    sentences: Sentences


@dataclass(frozen=True)
class CardLine:
    text: str  # as the author wrote it; empty for a question on what the card never says
    status: Status
    sentences: Sentences
    meaning: str  # in plain words
    question: str | None = None  # if it is unread, sometimes the reason
    readings: tuple[Option, ...] = ()  # the answers to the question, likeliest first
    left_out: tuple[str, ...] = ()  # the parts of an unsure line that were not understood


@dataclass(frozen=True)
class ImportedCard:
    name: str | None
    note: str | None  # on the text as a whole
    is_whole_game: bool
    _drafts: tuple[Draft, ...] = field(repr=False)
    _base: Ruleset = field(repr=False)

    @cached_property
    def _applied(self) -> Applied:
        return applied_to(self._drafts, self._base)

    @cached_property
    def lines(self) -> tuple[CardLine, ...]:
        return tuple(map(self._line, range(len(self._drafts))))

    @cached_property
    def _change(self) -> Difference:
        return difference(self._base.in_force, self._applied.book)

    @property
    def is_understood(self) -> bool:
        """Whether any of it was taken for a rule."""
        return any(line.status in ("read", "unsure") for line in self.lines)

    @property
    def changes(self) -> Sentences:
        """The exact sentences by which the game differs from the one that the card was read on."""
        return tuple(self._change.lines())

    def choose(self, line: int, reading: int) -> Self:
        """The card with a question answered, by the numbers of the line and of one of its readings."""
        sentences = self.lines[line].readings[reading].sentences
        drafts = list(self._drafts)
        drafts[line] = replace(drafts[line], readings=(sentences,), question=None, is_settled=True)
        return replace(self, _drafts=tuple(drafts))

    def as_text(self, name: str | None = None) -> str:
        """A rule file that holds what the card changes, each part under the author's own words."""
        said = [
            (draft.text, sentences)
            for draft, sentences in zip(self._drafts, self._applied.sentences, strict=True)
        ]
        unread = [line.text for line in self.lines if line.status == "unread"]
        return rule_file(name or self.name or "", self._change, said, unread)

    def _line(self, number: int) -> CardLine:
        draft, applied = self._drafts[number], self._applied
        sentences, problem = applied.sentences[number], applied.problems.get(number)
        if not draft.readings or (problem and not sentences):
            if problem or draft.looks_like_a_rule:
                return CardLine(draft.text, "unread", (), "Not understood", problem)
            return CardLine(draft.text, "not a rule", (), "Not a rule")
        meaning = in_plain_words(sentences)
        if draft.is_settled and not draft.readings[0]:
            meaning = "Left out" if draft.text else "Kept as it is"
        elif number not in applied.changing:
            meaning = f"{'As in classic' if len(self._base.files) == 1 else 'No change'}. {meaning}".strip(
                " ."
            )
        if number and sentences and sentences == applied.sentences[number - 1] and not draft.question:
            meaning = "With the line above"
        doubts = [
            draft.question,
            applied.contradictions.get(number),
            problem and f"I leave a part out. {problem}",
        ]
        if draft.is_settled or not any(doubts):
            return CardLine(draft.text, "read", sentences, meaning)
        others = (
            Option(in_plain_words(other), other)
            for other in draft.readings[1:]
            if other and all(map(meanings_of, other))
        )
        none = Option("Leave this out" if draft.text else "Keep that rule", ())
        readings = (Option(in_plain_words(sentences) or meaning, sentences), *others, none)
        return CardLine(
            draft.text, "unsure", sentences, meaning, " ".join(filter(None, doubts)), readings, draft.left_out
        )


def in_plain_words(sentences: Sentences) -> str:
    powers_only = [
        text for text in sentences if not text.endswith("per deck")
    ]  # a joker's rule implies jokers

    def parts() -> Iterator[tuple[str | None, list[str]]]:
        for text in powers_only if any("joker" in text for text in powers_only) else sentences:
            first = next(iter(meanings_of(text)), None)
            if isinstance(first, s.Ordinary):
                yield plain.in_plain_words(text, text.removesuffix(" is ordinary"))
            elif isinstance(first, s.Forget):
                yield plain.in_plain_words(text)
            else:
                yield from map(plain.in_plain_words, rules_in(text))

    return " ".join(plain.lines_of(parts()))
