"""The sentences in force, what each further sentence does to them, and how two sets of them differ."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeVar

from palace_net.cards import JOKER, JOKER_RANK
from palace_net.immutable import immutable
from palace_net.rules.limits import MAX_LAYS, MAX_RULES
from palace_net.rules.mistakes import Line, Misread, Mistake, refusal
from palace_net.rules.model import sentences as s
from palace_net.rules.model.parts import PENALTIES
from palace_net.rules.model.selectors import ANYTHING, Selector

S = TypeVar("S", bound=s.Sentence)
T = TypeVar("T", bound=s.ForTable)


class DealSizes(NamedTuple):
    """What each player is dealt, and how many of the hand they then lay face up."""

    down: int
    up: int
    hand: int
    choose: int


class Book:
    def __init__(self) -> None:
        self._entries: dict[object, tuple[s.Sentence, Line]] = {}  # by subject, oldest first
        self.warnings: list[Mistake] = []

    def __iter__(self) -> Iterator[s.Sentence]:
        return (sentence for sentence, _ in self._entries.values())

    def every(self, kind: type[S]) -> list[S]:
        return [sentence for sentence in self if isinstance(sentence, kind)]

    def one(self, kind: type[S]) -> S:
        return self.every(kind)[0]

    def about(self, subject: object) -> tuple[s.Sentence, Line] | None:
        """The sentence in force on a subject, and where it was said."""
        return self._entries.get(subject)

    def sources(self) -> dict[s.Sentence, Line]:
        return dict(self._entries.values())

    def faces(self, *kinds: type[s.Power]) -> frozenset[int]:
        """All that have a power of one of these kinds."""
        return frozenset(face for kind in kinds for power in self.every(kind) for face in power.cards.faces)

    def layout(self, players: int) -> DealSizes:
        deal = self._for_table(s.Deal, players)
        return DealSizes(deal.down, deal.up, deal.hand, self._for_table(s.Choose, players).count)

    def _for_table(self, kind: type[T], players: int) -> T:
        fitting = (said for said in self.every(kind) if said.least_players <= players)
        return max(fitting, key=lambda said: said.least_players)

    @property
    def jokers(self) -> int:
        return sum(jokers.per_deck for jokers in self.every(s.Jokers))

    def apply(self, meaning: s.Meaning, line: Line) -> None:
        """Raises Misread."""
        match meaning:
            case s.Ordinary(cards):
                self._make_ordinary(cards)
            case s.Forget(None):
                for power in self.every(s.Power):
                    del self._entries[power.subject]
            case s.Forget(subject):
                if not self._entries.pop(subject, None):
                    self._warn("There is no such rule to forget at this point.", line)
            case s.Sentence():
                self._put(meaning, line)

    def _put(self, sentence: s.Sentence, line: Line) -> None:
        self._entries.pop(sentence.subject, None)
        if len(self._entries) >= MAX_RULES:
            raise Misread(f"That is one rule too many: up to {MAX_RULES} can be in force.")
        self._entries[sentence.subject] = sentence, line
        if isinstance(sentence, s.Deal) and sentence.up:
            none = s.Choose(0, least_players=sentence.least_players)
            chosen = self._entries.get(none.subject)
            if chosen is None or chosen[1].file != line.file:
                self._entries[none.subject] = none, line

    def _make_ordinary(self, cards: tuple[Selector, ...]) -> None:
        faces = frozenset[int]().union(*(member.faces for member in cards))
        for power in self.every(s.Power):
            # A run of any rank is no card's own power, and a run of one rank has no use for suits.
            if isinstance(power, s.Run) and (power.cards == ANYTHING or not power.cards.faces <= faces):
                continue
            if not power.cards.faces.isdisjoint(faces):
                _, line = self._entries.pop(power.subject)
                power = replace(power, cards=power.cards.without(cards))
                if power.cards.faces:
                    self._entries[power.subject] = power, line

    def _warn(self, message: str, line: Line) -> None:
        self.warnings.append(Mistake(f"Warning: {message}", line))

    def _latest(self, *kinds: type[s.Sentence]) -> Line:
        """Of several settings that don't go together, the last one said takes the blame."""
        return [line for sentence, line in self._entries.values() if isinstance(sentence, kinds)][-1]

    def close(self) -> list[Mistake]:
        """Check the sentences against each other, now that no later one can put them right."""
        if not all(subject in self._entries for subject in s.REQUIRED):
            raise refusal("These rules are incomplete: the file with the classic rules has to come first.")
        self._warn_of_idle_rules()
        self._warn_of_longer_runs()
        return [*self._check_choice(), *self._fit_players()]

    def _check_choice(self) -> Iterator[Mistake]:
        players = self.one(s.Players)
        for count in range(players.least, players.most + 1):
            _, up, hand, choose = self.layout(count)
            if choose >= hand:
                scope = self._for_table(s.Deal, count).least_players
                yield Mistake(
                    f"Laying {choose} face up out of {hand} in hand leaves nothing to play. "
                    f'Deal more, or write "{s.Choose(hand - 1, least_players=scope)}".',
                    self._latest(s.Choose, s.Deal),
                )
                return
            if s.Switch.SWAP in self._entries and comb(hand + up, choose + up) > MAX_LAYS:
                yield Mistake(
                    f"There are over {MAX_LAYS} ways to swap so many cards. Deal fewer in hand or face up.",
                    self._entries[s.Switch.SWAP][1],
                )
                return

    def _fit_players(self) -> Iterator[Mistake]:
        """`decks: 1` is a fine rule for a small table, so it lowers the number of players if it may."""
        players = self.one(s.Players)
        for count in range(players.least, players.most + 1):
            deal = self.layout(count)
            have = self.one(s.Decks).count(count) * (JOKER + self.jokers)
            need = count * (deal.down + deal.up + deal.hand) + (self.one(s.Starter) is s.Starter.TURNED)
            if need <= have:
                continue
            cause = (
                f"There are too few cards for {count} players: the deal needs {need}, and there are {have}."
            )
            if not have:
                cause = f"The rules give no number of decks for {count} players."
            line, asked = self._latest(s.Players, s.Decks, s.Deal), self._latest(s.Players)
            if count == players.least or asked.file == line.file:
                yield Mistake(f"{cause} Use more decks, a smaller deal or fewer players.", line)
            else:
                self._warn(f"{cause} So up to {count - 1} can play.", line)
                self._entries[s.Players] = s.Players(players.least, count - 1), asked
            return

    def _warn_of_idle_rules(self) -> None:
        for sentence, line in self._entries.values():
            if reason := self._why_idle(sentence):
                self._warn(f"This never applies: {reason}", line)

    def _warn_of_longer_runs(self) -> None:
        """Whoever makes three in a row burn has seldom thought of the older rule for four."""
        runs = [(run, line) for run, line in self._entries.values() if isinstance(run, s.Run)]
        for (longer, older), (run, line) in combinations(runs, 2):
            is_rival = run.cards == longer.cards and run.length < longer.length and older.file != line.file
            if (
                is_rival
                and s.Effect.BURN in run.effects
                and ({*run.effects} ^ {*longer.effects}) - {s.Effect.NEXT}
            ):
                self._warn(
                    f'"{longer}" still decides a longer run. '
                    f'If it shouldn\'t, write "forget {longer.opening}".',
                    line,
                )

    def _why_idle(self, sentence: s.Sentence) -> str | None:
        if isinstance(sentence, s.Power) and not self.jokers:
            others = _other_cards(sentence)
            if sentence.cards.rank == JOKER_RANK or all(other.rank == JOKER_RANK for other in others):
                return 'there are no jokers. Write "add 2 jokers per deck".'
        if isinstance(sentence, s.OfAKind | s.InSequence):
            for limit in self.every(s.AtMost):
                if limit.count < sentence.count:
                    return f'another rule says "{limit}".'
        of_a_rank = 4 * max(decks for decks, _ in self.one(s.Decks).steps)
        match sentence:
            case s.Run(length=count) | s.CutIn(count) | s.OfAKind(count) if count > of_a_rank:
                # Other cards can join a run by standing for its rank, but they make no set with it.
                if isinstance(sentence, s.OfAKind) or not self.faces(s.StandsFor, s.Mirror):
                    return f"there are at most {of_a_rank} cards of a rank."
            case s.PassedOn(cards) if not any(_punishes(rule, cards) for rule in self):
                return "these cards make nobody pick up or draw."
            case s.Deflection(against=cards) if not any(_punishes(rule, cards) for rule in self):
                return f"no rule lets {cards} make anybody pick up or draw."
            case s.When(condition=Selector() as top) if top.faces <= self.faces(s.SeeThrough, s.Mirror):
                return f"{top} is never the top card, since the card below it counts."
            case s.Switch.RUNS_SEE_THROUGH if not self.every(s.SeeThrough):
                return 'no card is see-through. Name one, as in "8 is see-through".'
            case s.Switch.SWAP | s.Switch.STACK | s.WhoStarts.LOWEST_FACE_UP | s.WhoStarts.HIGHEST_FACE_UP:
                return None if self._has_face_up_cards() else "nobody has face-up cards."
        return None

    def _has_face_up_cards(self) -> bool:
        return any(deal.up for deal in self.every(s.Deal)) or any(one.count for one in self.every(s.Choose))


def _other_cards(power: s.Power) -> tuple[Selector, ...]:
    """The cards that a power's own cards have to meet for it to matter."""
    match power:
        case s.PlaysOn(tops=tops) | s.Ban(tops=tops):
            return tops
        case s.Deflection(against=other) | s.When(condition=Selector() as other):
            return (other,)
    return (ANYTHING,)


def _punishes(rule: s.Sentence, cards: Selector) -> bool:
    """Whether the rule lets any of these cards make somebody pick up or draw."""
    if not isinstance(rule, s.When | s.Run) or rule.cards.faces.isdisjoint(cards.faces):
        return False
    return not PENALTIES.isdisjoint(rule.effects)


@immutable
class Difference:
    added: tuple[s.Sentence, ...]
    dropped: tuple[s.Sentence, ...]  # gone, with nothing in their place

    def lines(self) -> list[str]:
        """The lines of a rule file that makes this change."""
        return [*map(forgetting, self.dropped), *map(str, self.added)]


def difference(before: Iterable[s.Sentence], after: Iterable[s.Sentence]) -> Difference:
    """Both are all the sentences in force."""
    old, new = dict.fromkeys(before), dict.fromkeys(after)
    # In a file, a deal with face-up cards also means that nobody chooses any, unless that file says so.
    dealt_up = {
        deal.least_players for deal in new if isinstance(deal, s.Deal) and deal.up and deal not in old
    }

    def needs_saying(sentence: s.Sentence) -> bool:
        if isinstance(sentence, s.Choose) and sentence.least_players in dealt_up:
            return sentence.count > 0
        return sentence not in old

    subjects = {sentence.subject for sentence in new}
    dropped = (sentence for sentence in old if sentence.subject not in subjects)
    return Difference(tuple(filter(needs_saying, new)), tuple(dropped))


def forgetting(sentence: s.Sentence) -> str:
    """The line that drops this sentence."""
    return f"forget {sentence.opening}"
