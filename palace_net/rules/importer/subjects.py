"""Subject: a statement's words become sentences and clauses, and each place in them gets its subject.

The subject is what a power would belong to: some cards, or a run such as four of a kind.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from palace_net.cards import RANK_NAMES
from palace_net.rules.importer import vocabulary
from palace_net.rules.importer.words import Term, cards_named
from palace_net.rules.limits import MAX_RUN

_LONGEST_SENTENCE = 120  # words; a longer one is cut, which bounds the work on each
_ALIKE = ("alike", "same", "equal")
_RUN_LENGTHS = frozenset(map(str, range(2, MAX_RUN + 1)))
_LONGEST_LABEL = 7  # words


@dataclass(frozen=True)
class Subject:
    cards: str | None  # as a sentence names them; None for a run of any rank
    run: int | None = None  # how many in a row


def sentences(words: list[Term]) -> Iterator[list[Term]]:
    """Without their examples and advice, which name cards and say nothing of the rules."""
    sentence: list[Term] = []
    depth, skipping_from = 0, None
    for word in _without_what_does_not_matter(_with_answers(words)):
        depth = max(depth + (word.text == "(") - (word.text == ")"), 0)
        if word.text == "example" and not sentence:
            return  # an example that begins a sentence often runs on through the next ones
        if word.text == "example" and skipping_from is None:
            skipping_from = depth
        if skipping_from is not None and depth < skipping_from:
            skipping_from = None
        if skipping_from is None and word.text != ".":
            sentence.append(word)
        if (word.text in (".", "?") and not (depth and skipping_from)) or len(sentence) == _LONGEST_SENTENCE:
            yield from _before_advice(sentence)
            sentence, depth, skipping_from = [], 0, None
    yield from _before_advice(sentence)


def _with_answers(words: list[Term]) -> list[Term]:
    """Turns "Can I finish on an ace? No." into a sentence with a "not"."""
    texts = [word.text for word in words]
    if "?" not in texts:
        return words
    mark = texts.index("?")
    match texts[mark + 1 : mark + 3]:
        case ["not"] | ["not", "." | ","]:
            return [
                words[mark + 1],
                *(word for word in words[:mark] if word.text != "may"),
                *words[mark + 2 :],
            ]
        case ["yes", *_]:
            return [*words[:mark], *words[mark + 2 :]]
    return words


def _without_what_does_not_matter(words: list[Term]) -> Iterator[Term]:
    """Leaves only the first word of "regardless of the top card"."""
    ends, is_passing = vocabulary.words().kinds["between_clauses"] | {".", "not"}, False
    for word in words:
        if not is_passing or word.text in ends:
            is_passing = word.text == "regardless"
            yield word


def _before_advice(sentence: list[Term]) -> Iterator[list[Term]]:
    texts = [word.text for word in sentence]
    if asides := [at for at, text in enumerate(texts) if text in ("tip", "screen")]:
        joints = (at for at in range(asides[0]) if texts[at] in (",", "("))
        sentence = sentence[: max(joints, default=0 if asides[0] < _LONGEST_LABEL else asides[0])]
    if sentence:
        yield sentence


def label_of(words: list[Term]) -> Subject | None:
    """The subject of `7 (low card): ...`, and of a heading that is little more than some cards."""
    texts = [word.text for word in words[: _LONGEST_LABEL + 1]]
    head = texts[: texts.index(":")] if ":" in texts else texts if len(words) <= _LONGEST_LABEL else []
    if not head or not vocabulary.words().kinds["not_in_label"].isdisjoint(head):
        return None
    known = vocabulary.words().known
    for place, (text, after) in enumerate(zip(head, [*head[1:], ":"], strict=True)):
        counts_something = (
            text[1:].isdigit() and words[place].may_count and after.isalpha() and after not in known
        )
        if (subject := _named_at(head, place)) and not (counts_something and ":" not in texts):  # "3 eggs"
            return subject
    return None


def _named_at(texts: list[str], place: int) -> Subject | None:
    """The subject that begins at this word: `@7`, `4 alike`, `3 @6` or `4 card ... same`."""
    text = texts[place]
    if text.startswith("@"):
        is_in_run = place > 0 and texts[place - 1].isdigit() and _named_at(texts, place - 1)
        return None if is_in_run else Subject(cards_named(text))
    if text not in _RUN_LENGTHS:
        return None
    after = [word for word in texts[place + 1 : place + 12] if word not in ("or", "more", "consecutive")]
    if after[:1] == ["x"]:
        del after[0]
    if after[:2] == ["card", "rank"] or (after[:1] == ["card"] and texts[place - 1 : place] == ["sequence"]):
        after = ["alike"]
    elif after[:1] == ["card"] and ("burn" in texts or texts[place - 1] in ("top", "last")):
        after = [word for word in after if word in _ALIKE]
    elif after[:1] == ["card"]:
        del after[0]
    if after[:1] and after[0] in _ALIKE:
        return Subject(None, int(text))
    is_of_a_rank = (
        after[:1] and after[0].removeprefix("@") in RANK_NAMES[:-1] and after[0] == texts[place + 1]
    )
    return Subject(after[0][1:], int(text)) if is_of_a_rank and after[0][0] == "@" else None


class CardSentence:
    """One sentence, with the subject that it inherits from the label, the heading or the sentence before."""

    def __init__(self, words: list[Term], inherited: Subject | None, *, is_labelled: bool) -> None:
        kinds = vocabulary.words().kinds
        self.words, self.inherited, self.is_labelled = words, inherited, is_labelled
        self.texts = [word.text for word in words]
        self.clause_of = list(accumulate(int(text in kinds["between_clauses"]) for text in self.texts))
        self.used: set[int] = set()  # the places of the words that an idea has accounted for
        self.named = {
            place: subject
            for place in range(len(words))
            if (subject := _named_at(self.texts, place)) and not self._is_object(place)
        }
        # Under a label, other cards are illustrations, unless they open the sentence or are labels too.
        self._may_lead = {
            place for place in self.named if not is_labelled or self._opens(place) or self._is_label(place)
        }

    def subject_at(self, span: range, *, without: set[int]) -> Subject | None:
        """Whom these words are about. Cards that are used up, or are at the places `without`, don't count."""
        start, end, taken = span.start, span.stop, self.used | without
        free = [place for place in self._may_lead if place not in taken or self.named[place].run]
        nearby = [place for place in free if self.clause_of[place] == self.clause_of[start]]
        before = [place for place in free if place <= start and (place in nearby or self._leads(place))]
        if any(place in nearby for place in before):
            return self.named[max(before)]
        after = sorted(place for place in free if place > start)
        if after and (after[0] in nearby or self._is_tag(after[0], end)) and not before:
            return self.named[after[0]]
        if after and self._is_tag(after[0], end) and self._is_tag(max(before), None):
            return self.named[after[0]]
        if before:
            return self.named[max(before)]
        return self.inherited or (self.named[after[0]] if after else None)

    @property
    def last_subject(self) -> Subject | None:
        """What the next sentence may be about. Cards that somebody merely holds are not that."""
        leading = [
            place for place in self._may_lead if place not in self.used or not self.texts[place][1:].isdigit()
        ]
        if not leading:
            return self.inherited
        return self.inherited if "has" in self.texts[: min(leading)] else self.named[min(leading)]

    def partners(self, subject: Subject | None, span: range) -> Iterator[Subject]:
        """Who else has the power, as in "Wild: 2 (reset), 10 (burn)" or "a 10 or four alike burns"."""
        if span.start == 0 and self.texts[span.stop :][:1] == [":"] and self.named.keys().isdisjoint(span):
            listed = (at for at in self.named if self.texts[at - 1] == "," or self._is_label(at))
            yield from (self.named[at] for at in listed if self.named[at] != subject)
        for first, second in pairwise(sorted(self.named)):
            pair, between = {self.named[first], self.named[second]}, set(self.texts[first + 1 : second])
            is_joined = between & {"or", "and"} and between <= vocabulary.words().kinds["between_subjects"]
            if is_joined and subject in pair and sum(bool(one.run) for one in pair) == 1:
                yield from pair - {subject}

    def clauses(self) -> Iterator[range]:
        starts = [
            place
            for place, clause in enumerate(self.clause_of)
            if not place or clause != self.clause_of[place - 1]
        ]
        return map(range, starts, [*starts[1:], len(self.words)])

    def _is_object(self, place: int) -> bool:
        before, after = self.texts[max(place - 2, 0) : place], self.texts[place + 1 : place + 3]
        is_bound = after[:1] == ["or"] and after[1:] in (["lower"], ["higher"])
        is_likened = before in (["as", "play"], ["like", "play"])
        return is_bound or is_likened or not vocabulary.words().kinds["before_object"].isdisjoint(before[-1:])

    def _opens(self, place: int) -> bool:
        start = max((at + 1 for at in range(place) if self.texts[at] == ":"), default=0)
        return vocabulary.words().kinds["before_subject"].issuperset(self.texts[start:place])

    def _is_label(self, place: int) -> bool:
        return self.texts[place + 1 : place + 2] in ([":"], ["("])

    def _leads(self, place: int) -> bool:
        """Whether these cards stay the subject in later clauses, or are only mentioned in passing."""
        clause = [
            text for at, text in enumerate(self.texts[:place]) if self.clause_of[at] == self.clause_of[place]
        ]
        is_first = place == min(self._may_lead)
        return is_first or vocabulary.words().kinds["before_subject"].issuperset(clause[1:])

    def _is_tag(self, place: int, end: int | None) -> bool:
        """Whether these cards follow their power, as in "Burn (10)" and "Skip: 8"."""
        stands_alone = self.texts[place + 1 : place + 2] in ([], [")"], [","], [":"])
        is_near = end is None or place - end <= 2
        return place > 0 and self.texts[place - 1] in ("(", ":") and stands_alone and is_near
