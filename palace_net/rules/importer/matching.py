"""Matching the patterns of ideas.toml against one sentence, and filling in their blanks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from palace_net.rules.importer import vocabulary
from palace_net.rules.importer.subjects import CardSentence, Subject
from palace_net.rules.importer.vocabulary import Idea
from palace_net.rules.importer.words import cards_named

_USUAL_RUN = 4
_NUMBERS = {"N": "N", "M": "M", "K": "K", "COUNT": "N"}  # each blank, and the name by which sentences use it


@dataclass(frozen=True)
class IdeaMatch:
    idea: Idea
    subject: Subject | None
    blanks: dict[str, str]
    span: range  # of the sentence's words


def matches(sentence: CardSentence) -> Iterator[IdeaMatch]:
    """In the order of the file. Each match uses up its words, apart from X and those in gaps.

    Patterns pass over the words that we don't know, such as the "literally" of "on literally anything".
    """
    known = vocabulary.words().known
    places = [place for place, word in enumerate(sentence.texts) if word in known or not word.isalpha()]
    words = [sentence.texts[place] for place in places]
    text = "".join(f"{word} " for word in words)
    number_at = {
        offset: n for n, offset in enumerate(accumulate((len(word) + 1 for word in words), initial=0))
    }

    def places_of(found: re.Match[str], group: str | int) -> list[int]:
        return places[number_at[found.start(group)] : number_at[found.end(group)]]

    explained: set[Subject | str] = set()  # the subjects and the ideas that have been found
    for idea, pattern in vocabulary.patterns_for(set(words)):
        if idea.is_last_resort and idea.is_rule and not idea.says and explained:
            continue  # what is true of every game must not explain away a part of a rule
        for found in filter(lambda found: found[0], pattern.regex.finditer(text)):
            groups = [
                (name.partition("_")[0], places_of(found, name))
                for name, part in found.groupdict().items()
                if part
            ]
            whole = places_of(found, 0)
            own = set(whole).difference(*(its for blank, its in groups if blank in ("GAP", "X")))
            if not own or not own.isdisjoint(sentence.used):
                continue
            match = _filled_in(
                sentence, idea, range(whole[0], whole[-1] + 1), own, {blank: its[0] for blank, its in groups}
            )
            if match and not (idea.is_vague and explained & {idea.name, match.subject}):
                sentence.used |= own
                explained |= {idea.name, match.subject or idea.name} if idea.says else set()
                yield match


def _filled_in(
    sentence: CardSentence, idea: Idea, span: range, own: set[int], at: dict[str, int]
) -> IdeaMatch | None:
    """None if the words fit the pattern, but not the idea. `at` has the place of each blank."""
    said = {blank: sentence.words[place] for blank, place in at.items()}
    numbers = {name: said[blank] for blank, name in _NUMBERS.items() if blank in said}
    if any(word.is_cards and not word.may_count for word in numbers.values()) or at.get("X") in sentence.used:
        return None
    if idea.fact in ("down", "up") and any(word.is_definite for word in numbers.values()):
        return None
    cards = {blank: cards_named(word.text) for blank, word in said.items() if word.is_cards}
    subject = around = sentence.subject_at(span, without=own)
    is_carried_over = subject is sentence.inherited and not sentence.is_labelled
    if "X" in cards and not (subject and subject.run and at["X"] - 1 in sentence.named.keys() - own):
        subject = Subject(cards["X"])
    elif is_carried_over and idea.about in ("nothing", "any burn"):
        subject = None
    if "SAME" in cards:
        if subject not in (None, Subject(cards["SAME"])) and not (is_carried_over and subject is around):
            return None
        subject = Subject(cards["SAME"])

    blanks = {name: word.text.removeprefix("@") for name, word in numbers.items()}
    blanks["RUN"] = str(subject.run if subject and subject.run else _USUAL_RUN)
    if subject and subject.cards and not subject.run:
        blanks["X"] = subject.cards
    if "Y" in cards:
        blanks["Y"] = cards["Y"]
    elif "Y" in at:  # "it", as in "7: go lower. A 10 can't go on it"
        topic = sentence.inherited or around
        if not (topic and topic.cards) or topic.cards == blanks.get("X"):
            return None
        blanks["Y"] = topic.cards
    return IdeaMatch(idea, subject, blanks, span) if _fits(idea, subject, blanks) else None


def _fits(idea: Idea, subject: Subject | None, blanks: dict[str, str]) -> bool:
    match idea.about:
        case "any burn":
            return subject is None
        case _ if not idea.blanks <= {*blanks, "SPECIAL", *(["when"] if subject else [])}:
            return False
        case None:
            return True
        case "nothing":
            return subject is None
        case "a run":
            return bool(subject and subject.run)
        case "something":
            return subject is not None
        case cards:
            return blanks.get("X") == cards
