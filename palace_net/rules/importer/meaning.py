"""Meaning: the ideas in a statement, with their denials and conditions, and what they leave unexplained."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from palace_net.rules.importer import subjects, vocabulary
from palace_net.rules.importer.matching import IdeaMatch, matches
from palace_net.rules.importer.subjects import CardSentence, Subject
from palace_net.rules.importer.vocabulary import Idea, Sentences
from palace_net.rules.importer.words import Term, cards_named

_DENIALS = ("not", "cannot")


@dataclass(frozen=True)
class Finding:
    """An idea, where it was found."""

    idea: Idea
    subject: Subject | None
    blanks: dict[str, str]
    is_denied: bool
    start: int  # in the statement's plain text

    @property
    def says(self) -> Sentences:
        return (self.idea.denied or ()) if self.is_denied else self.idea.says


@dataclass
class Understanding:
    findings: list[Finding] = field(default_factory=list)
    left_out: list[tuple[int, int]] = field(default_factory=list)  # parts that may hold a rule
    unfamiliar: list[tuple[int, int]] = field(default_factory=list)  # parts in words that we don't know
    is_optional: bool = False  # it says that some people play so
    looks_like_a_rule: bool = False
    last_subject: Subject | None = None


def understand(words: list[Term], inherited: Subject | None, *, is_labelled: bool) -> Understanding:
    kinds, result = vocabulary.words().kinds, Understanding(last_subject=inherited)
    read: list[tuple[CardSentence, set[int]]] = []
    for part in subjects.sentences(words):
        sentence = CardSentence(part, result.last_subject, is_labelled=is_labelled)
        findings, clauses = _find_ideas(sentence, result)
        texts = set(sentence.texts)
        if "optional" in texts and findings and result.findings:  # how others play the rule just given
            result.left_out.append((part[0].start, part[-1].end))
            continue
        read.append((sentence, clauses))
        result.findings += sorted(findings, key=lambda finding: finding.start)
        result.is_optional |= bool(findings) and not texts.isdisjoint(("optional", "?"))
        signs = len(texts & kinds["game"]) + (not texts.isdisjoint(kinds["bidding"]))
        names_cards = is_labelled or any(word.is_cards for word in part)
        result.looks_like_a_rule |= names_cards or signs >= 3 or sentence.texts[-1] in kinds["outcome"]
        result.last_subject = inherited if is_labelled and not sentence.named else sentence.last_subject
    explained = {found.subject for found in result.findings if found.subject}
    says_something = explained or any(found.says or found.idea.fact for found in result.findings)
    if is_labelled and not says_something and any(word.text.startswith("next_") for word in words):
        result.findings = []  # what a card does to the next player is a rule, however familiar its words
    for sentence, clauses in read:
        for clause in sentence.clauses():
            _account_for(
                sentence, clause, explained, result, has_idea=sentence.clause_of[clause.start] in clauses
            )
    return result


def _find_ideas(sentence: CardSentence, result: Understanding) -> tuple[list[Finding], set[int]]:
    """The findings, and the clauses that hold them."""
    matched = list(matches(sentence))
    limits = [match for match in matched if match.idea.condition]
    condition = next(((match.idea.condition or "").format_map(match.blanks) for match in limits), "")
    findings, clauses, denials = [], set(), set()
    for match in filter(lambda match: match.idea.is_rule, matched):
        idea, own = match.idea, {sentence.clause_of[place] for place in match.span}
        spare = (place for place in range(len(sentence.texts)) if place not in sentence.used)
        denying = [
            place for place in spare if sentence.texts[place] in _DENIALS and sentence.clause_of[place] in own
        ]
        if denying and (idea.denied is None or len(denying) > 1):
            continue
        subject = match.subject if idea.about or idea.blanks & {"X", "when", "RUN"} else None
        is_shared = subject and idea.blanks in ({"when"}, {"X"})
        for one in (subject, *(sentence.partners(subject, match.span) if is_shared else ())):
            if one and one.run and "X" in idea.blanks:
                continue
            blanks = match.blanks | ({"when": _when(one, condition), "X": one.cards or ""} if one else {})
            findings.append(Finding(idea, one, blanks, bool(denying), sentence.words[match.span.start].start))
        denials.update(denying)
        clauses |= own
        if subject and idea.says and (tail := _qualifier(sentence, match)):
            result.left_out.append(tail)
    sentence.used |= denials
    if not any("when" in finding.idea.blanks for finding in findings):
        sentence.used.difference_update(*(match.span for match in limits))
    return findings, clauses


def _qualifier(sentence: CardSentence, match: IdeaMatch) -> tuple[int, int] | None:
    """Where a power is narrowed by the words right after it, as in "on anything red" or "burn on Sundays"."""
    known, clause = vocabulary.words(), sentence.clause_of[match.span[-1]]
    rest = [
        place for place in range(match.span.stop, len(sentence.texts)) if sentence.clause_of[place] == clause
    ]
    for place in rest[:2]:
        word = sentence.texts[place]
        if place in sentence.used:
            break
        if word in known.kinds["qualifier"] or (
            word.isalpha() and word not in known.known and not word.endswith("ly") and len(rest) <= 3
        ):
            return sentence.words[rest[0]].start, sentence.words[rest[-1]].end
    return None


def _when(subject: Subject, condition: str) -> str:
    if subject.run:
        return f"when {subject.run} {f'{subject.cards}s ' if subject.cards else ''}in a row"
    return f"when {subject.cards} is played {condition}".strip()


def _account_for(
    sentence: CardSentence, clause: range, explained: set[Subject], result: Understanding, *, has_idea: bool
) -> None:
    """Notes the clause if the words that no idea used could change what the statement means."""
    known = vocabulary.words()
    spare = [sentence.words[place] for place in clause if place not in sentence.used]
    named = {str(part) for subject in explained for part in (subject.cards, subject.run)}
    serious = (known.kinds["exception"] if explained else set()) | (
        set() if has_idea else known.kinds["action"]
    )
    alarming = known.kinds["alarming"] | (known.kinds["alarming_for_cards"] if explained else set())

    rules = [
        word
        for word in spare
        if word.text in serious or (word.is_cards and cards_named(word.text) not in named)
    ]
    doubts = [
        word
        for word in spare
        if word.text in alarming or (word.text.isdigit() and word.text not in ("1", *named))
    ]
    unknown = [word for word in spare if word.text.isalpha() and word.text not in known.known]
    if len(unknown) > (2 if has_idea else 1):
        doubts += unknown
    if suspects := rules + doubts:
        # Where an idea was found, only the words from the first suspect on are in doubt.
        words = [sentence.words[place] for place in clause]
        start = min(word.start for word in (suspects if has_idea else words))
        (result.left_out if rules else result.unfamiliar).append((start, max(word.end for word in words)))


def quoted(plain: str, spans: list[tuple[int, int]]) -> Iterator[str]:
    """The author's words at these places, with neighbours joined."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and not re.search(r"[.!?]|\w{4}", plain[joined[-1][1] : start]):
            start = joined.pop()[0]
        joined.append((start, end))
    for start, end in joined:
        part = plain[start:end].strip(" ,:;|-=")
        yield part.strip("() ") if part.count("(") != part.count(")") else part
