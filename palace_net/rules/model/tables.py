"""The sentences in force, flattened once into the tables by which the engine plays.

Where several sentences name one card, the tables hold the one that decides. What depends on the course of a
game is left to the engine: a call, a lasting rule, which card of a set fires, and the order of move rules.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from palace_net.cards import CARDS, FACES, JOKER, JOKER_RANK, RANK_OF, suit_of
from palace_net.rules.model import sentences as s
from palace_net.rules.model.book import Book
from palace_net.rules.model.selectors import ANYTHING
from palace_net.rules.model.sentences import Comparison, Condition

P = TypeVar("P", bound=s.Power)

_SIGNS = {
    Comparison.AT_LEAST: (0, 1),
    Comparison.HIGHER: (1,),
    Comparison.AT_MOST: (-1, 0),
    Comparison.LOWER: (-1,),
    Comparison.ANY: (-1, 0, 1),
}


class Verdict(NamedTuple):
    allowed: bool
    rule: s.Sentence | None  # None where no sentence is needed: an empty pile, a joker without a rank

    @property
    def is_ban(self) -> bool:
        """No permission lifts a ban. "Play only" is a ban on all the rest."""
        rule = self.rule
        only = isinstance(rule, s.After) and not isinstance(rule.need, Comparison)
        return not self.allowed and (only or isinstance(rule, s.Ban))


@dataclass(frozen=True)
class Order:
    """How strong each face is."""

    levels: tuple[int | None, ...]  # None for a joker that `ranks:` doesn't place
    suits: tuple[int, ...]  # weakest first; empty if suits don't count
    trumps: frozenset[int]  # the faces that beat everything

    def compare(self, card: int, top: int, tops: "Order | None" = None) -> int | None:
        """1 if `card` is higher, -1 if lower, 0 if equal, and None if the two can't be compared.

        `tops` is the order in which the top card counts, if that is another.
        """
        ours, theirs = self.levels[card], (tops or self).levels[top]
        if ours is None or theirs is None:
            return None
        suit, top_suit = suit_of(card), suit_of(top)
        if ours == theirs and RANK_OF[card] == RANK_OF[top] and suit in self.suits and top_suit in self.suits:
            ours, theirs = self.suits.index(suit), self.suits.index(top_suit)
        return (ours > theirs) - (ours < theirs)

    def with_ranks_reversed(self) -> "Order":
        levels = enumerate(self.levels)
        kept = self.trumps
        return replace(self, levels=tuple(at if at is None or face in kept else -at for face, at in levels))

    def with_low(self, lows: Collection[int]) -> "Order":
        """The order in which these faces are below all others."""
        levels = (
            at - len(FACES) if at is not None and face in lows else at for face, at in enumerate(self.levels)
        )
        return replace(self, levels=tuple(levels), trumps=self.trumps.difference(lows))

    def sort_key(self, card: int) -> tuple[bool, int, int, int]:
        level, suit = self.levels[card], suit_of(card)
        return (
            level is None,
            level or 0,
            RANK_OF[card],
            self.suits.index(suit) if suit in self.suits else card,
        )


Verdicts = tuple[tuple[Verdict, ...], ...]  # by top face (or EMPTY), then by card
Triggers = tuple[s.When | None, ...]  # by face
Pairing = s.PlaysOn | s.Mirror | s.Ban


@dataclass(frozen=True)
class Tables:
    order: Order
    ladder: tuple[int, ...]  # the ranks that have suits, weakest first
    strength: tuple[int, ...]  # by card: its place in a sorted hand, weakest first
    needs: tuple[s.After | s.Play, ...]  # by top face
    plain: s.Play
    lasting: dict[int, s.After]  # by face: the `after` rule that it begins, if that outlasts it
    lows: dict[int, s.AlsoLow]  # by face
    has_history: bool  # whether there are any of those two, so that it matters how the pile was played
    pairings: tuple[Pairing, ...]  # from the weakest say to the strongest
    verdicts: Verdicts  # before any call, reversal of the ranks, lasting rule or low card
    wild: frozenset[int]  # the cards that go on every card
    stand_ins: tuple[tuple[int, ...], ...]  # by card: the other ranks that it may be played as
    see_through: frozenset[int]  # faces, mirrors among them
    mirrors: frozenset[int]
    passable: frozenset[int]
    answers: dict[int, dict[int, s.Deflection]]  # by the face that causes a penalty, then by card
    no_finish: frozenset[int]
    triggers: Triggers  # played on a pile
    lead_triggers: Triggers  # played on no pile
    triggers_on: dict[int, Triggers]  # in place of `triggers`, by each top face that a `when` names
    runs: tuple[tuple[s.Run, ...], ...]  # by rank: the first that is long enough applies
    runs_see_through: bool


def flatten(book: Book) -> Tables:
    order = _order(book)
    hand_order = sorted(CARDS, key=order.sort_key)
    plain = book.one(s.Play)
    afters = _narrowest(book.every(s.After))
    needs = tuple(after if after and not after.lasts else plain for after in afters)
    lasting = {face: after for face, after in enumerate(afters) if after and after.lasts}
    lows = {face: low for low in book.every(s.AlsoLow) for face in low.cards.faces}
    pairings: tuple[Pairing, ...] = (*book.every(s.PlaysOn), *book.every(s.Mirror), *book.every(s.Ban))
    verdicts = judge(order, needs, pairings)
    whens = sorted(book.every(s.When), key=lambda when: not when.condition)
    on_a_pile = [when for when in whens if when.condition is not Condition.ON_EMPTY]
    runs = sorted(book.every(s.Run), key=lambda run: (-run.length, run.cards.breadth))
    return Tables(
        order=order,
        ladder=tuple(rank for rank in book.one(s.Ranks).order if rank != JOKER_RANK),
        strength=tuple(hand_order.index(card) for card in CARDS),
        needs=needs,
        plain=plain,
        lasting=lasting,
        lows=lows,
        has_history=bool(lasting or lows),
        pairings=pairings,
        verdicts=verdicts,
        wild=frozenset(card for card in CARDS if all(row[card].allowed for row in verdicts[:JOKER])),
        stand_ins=tuple(
            tuple(rank for rank in rule.ranks if rank != RANK_OF[card]) if rule else ()
            for card, rule in zip(CARDS, _narrowest(book.every(s.StandsFor)), strict=False)
        ),
        see_through=book.faces(s.SeeThrough, s.Mirror),
        mirrors=book.faces(s.Mirror),
        passable=book.faces(s.PassedOn),
        answers=_answers(book.every(s.Deflection)),
        no_finish=book.faces(s.NoFinish),
        triggers=_triggers(when for when in on_a_pile if not when.on),
        lead_triggers=_triggers(
            when for when in whens if when.condition in (Condition.ALWAYS, Condition.ON_EMPTY)
        ),
        triggers_on={
            top: _triggers(when for when in on_a_pile if not when.on or top in when.on.faces)
            for top in {face for when in whens if when.on for face in when.on.faces}
        },
        runs=tuple(
            tuple(run for run in runs if run.cards.rank in (None, rank)) for rank in range(JOKER_RANK + 1)
        ),
        runs_see_through=s.Switch.RUNS_SEE_THROUGH in book.every(s.Switch),
    )


def _order(book: Book) -> Order:
    levels = {rank: level for level, rank in enumerate(book.one(s.Ranks).order)}
    trumps = book.faces(s.Beats)
    return Order(
        levels=tuple(len(levels) if face in trumps else levels.get(RANK_OF[face]) for face in FACES),
        suits=tuple(suit for suits in book.every(s.Suits) for suit in suits.order),
        trumps=trumps,
    )


def _narrowest(powers: Iterable[P]) -> tuple[P | None, ...]:
    """For each face, the narrowest of the sentences that name it, or the first of several."""
    return _first_by_face(sorted(powers, key=lambda power: power.cards.breadth))


def _triggers(whens: Iterable[s.When]) -> Triggers:
    return _first_by_face(sorted(whens, key=lambda when: when.breadth))


def _first_by_face(ranked: list[P]) -> tuple[P | None, ...]:
    return tuple(next((power for power in ranked if face in power.cards.faces), None) for face in FACES)


def _answers(answers: list[s.Deflection]) -> dict[int, dict[int, s.Deflection]]:
    """The narrowest are written last, over the others."""
    found: dict[int, dict[int, s.Deflection]] = {}
    for answer in sorted(answers, key=lambda one: (one.cards.breadth, one.against.breadth), reverse=True):
        for face in answer.against.faces:
            found.setdefault(face, {}).update(dict.fromkeys(answer.cards.faces.intersection(CARDS), answer))
    return found


def judge(
    order: Order, needs: Iterable[s.After | s.Play], pairings: Iterable[Pairing], tops: Order | None = None
) -> Verdicts:
    """Whether each card may be played on each face. `tops` is as for `Order.compare`."""
    # Written from the weakest say to the strongest, so that each overwrites those that it outranks.
    rows = [[by_need(order, need, card, top, tops) for card in CARDS] for top, need in enumerate(needs)]
    for power in pairings:
        verdict = Verdict(not isinstance(power, s.Ban), power)
        cards = power.cards.faces.intersection(CARDS)
        named = (ANYTHING,) if isinstance(power, s.Mirror) else power.tops
        for top in frozenset[int]().union(*(member.faces for member in named)):
            for card in cards:
                if not rows[top][card].is_ban:
                    rows[top][card] = verdict
    return (*map(tuple, rows), (Verdict(True, None),) * len(CARDS))


def by_need(order: Order, rule: s.After | s.Play, card: int, top: int, tops: Order | None = None) -> Verdict:
    """The verdict of one rule, before any ban or permission has its say."""
    if not isinstance(rule.need, Comparison):
        return Verdict(any(card in member.faces for member in rule.need), rule)
    sign = order.compare(card, top, tops)
    return Verdict(True, None) if sign is None else Verdict(sign in _SIGNS[rule.need], rule)
