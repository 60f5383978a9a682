"""Reading the pile through any see-through cards and mirrors, and which cards may be played on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from palace_net.cards import CARDS, EMPTY, FACE_OF, FACES, RANK_OF, RANK_OF_LAID
from palace_net.engine.card_bags import Mask, mask_of, mask_of_ranks
from palace_net.rules import Ruleset
from palace_net.rules.model.sentences import After, AlsoLow, Comparison, Play
from palace_net.rules.model.tables import Order, Tables, Verdict, Verdicts, judge


def top_of(tables: Tables, pile: Sequence[int]) -> int:
    """The first face that is not see-through."""
    for laid in reversed(pile):
        if FACE_OF[laid] not in tables.see_through:
            return FACE_OF[laid]
    return EMPTY


def run_of(tables: Tables, pile: Sequence[int]) -> tuple[int, int]:
    """The rank and the length of the run on top of a pile that is not empty."""
    rank, length, mirrors = None, 0, 0
    for laid in reversed(pile):
        face = FACE_OF[laid]
        if face in tables.mirrors:
            mirrors += 1  # they count as whatever comes next
        elif rank is None or rank == RANK_OF[face]:
            rank, length, mirrors = RANK_OF[face], length + mirrors + 1, 0
        elif not (tables.runs_see_through and face in tables.see_through):
            break
    return (RANK_OF[FACE_OF[pile[-1]]], mirrors) if rank is None else (rank, length)


def acting_card(tables: Tables, pile: Sequence[int]) -> int:
    """The laid card whose powers the last one has: that one, or else the card that it mirrors."""
    if FACE_OF[pile[-1]] not in tables.mirrors:
        return pile[-1]
    return next((laid for laid in reversed(pile) if FACE_OF[laid] not in tables.see_through), pile[-1])


def counting(cards: tuple[int, ...]) -> tuple[int, ...]:
    """The cards of a play that have their effect: all of a set, but only the top one of a sequence."""
    return cards if RANK_OF_LAID[cards[0]] == RANK_OF_LAID[cards[-1]] else cards[-1:]


# Which cards may be played on each top card, as the game stands.

Call = Literal["higher", "lower"]

CALLS: dict[Call, Comparison] = {"higher": Comparison.AT_LEAST, "lower": Comparison.AT_MOST}


class Modifiers(NamedTuple):
    """Everything that decides what may be played, apart from the rules and the top card."""

    ranks_reversed: bool = False
    called: Call | None = None
    lasting: After | None = None  # it takes the place of the plain rule
    top_is_low: bool = False


@dataclass(frozen=True, slots=True)
class Playable:
    """What goes on one top card."""

    fitting: frozenset[int]
    banned: frozenset[int]
    fitting_low: frozenset[int]  # of the cards that also count as low: those that fit when they do
    only_low: frozenset[int]  # and of those, the ones that fit in no other way
    whole_ranks: Mask  # each rank that has a fitting card, because a set is legal if any one of its cards is
    misfits: Mask  # the cards of those ranks that do not fit


def need_on(tables: Tables, modifiers: Modifiers, top: int) -> After | Play:
    """The rule that says what has to follow a top card."""
    rule = tables.needs[top]
    if modifiers.lasting and rule is tables.plain:
        rule = modifiers.lasting
    return Play(CALLS[modifiers.called]) if modifiers.called and isinstance(rule.need, Comparison) else rule


def order_under(tables: Tables, modifiers: Modifiers, low: bool) -> Order:
    """A call means what it says, whether or not the ranks are reversed."""
    order = tables.order.with_low(tables.lows) if low else tables.order
    return order.with_ranks_reversed() if modifiers.ranks_reversed and not modifiers.called else order


@lru_cache(maxsize=64)
def _judged(rules: Ruleset, modifiers: Modifiers, as_low: bool) -> Verdicts:
    tables = rules.tables
    if modifiers == Modifiers() and not as_low:
        return tables.verdicts
    needs = [need_on(tables, modifiers, top) for top in FACES]
    order, tops = order_under(tables, modifiers, as_low), order_under(tables, modifiers, modifiers.top_is_low)
    return judge(order, needs, tables.pairings, tops)


@lru_cache(maxsize=64)
def verdicts_for(rules: Ruleset, modifiers: Modifiers) -> Verdicts:
    lows, verdicts = rules.tables.lows, _judged(rules, modifiers, False)
    if not lows:
        return verdicts
    return tuple(
        tuple(
            Verdict(True, lows[card]) if low[card].allowed and not high[card].allowed else high[card]
            for card in CARDS
        )
        for high, low in zip(verdicts, _judged(rules, modifiers, True), strict=True)
    )


@lru_cache(maxsize=64)
def playable_by_top(rules: Ruleset, modifiers: Modifiers) -> tuple[Playable, ...]:
    lows = rules.tables.lows.keys() & CARDS

    def playable(verdicts: tuple[Verdict, ...], as_low: tuple[Verdict, ...]) -> Playable:
        fitting = frozenset(card for card in CARDS if verdicts[card].allowed)
        whole_ranks = mask_of_ranks(RANK_OF[card] for card in fitting)
        return Playable(
            fitting=fitting,
            banned=frozenset(card for card in CARDS if verdicts[card].is_ban),
            fitting_low=frozenset(card for card in lows if as_low[card].allowed),
            only_low=frozenset(card for card in lows if isinstance(verdicts[card].rule, AlsoLow)),
            whole_ranks=whole_ranks,
            misfits=whole_ranks - mask_of(fitting),
        )

    return tuple(map(playable, verdicts_for(rules, modifiers), _judged(rules, modifiers, bool(lows))))
