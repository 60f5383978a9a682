"""Hints: the move that the hard bot would make, and a reason for it.

A search gives no reasons, so they are found afterwards: each function below yields claims that it has checked
against the view, the most telling first. To learn what a move does, we make it in a game that fits the view,
and read only those results that the hidden cards can't change.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from math import fsum

from palace_net.bots.hard import hard
from palace_net.bots.worth import heights, playable_now, reaches
from palace_net.cards import CARD_OF, NOTATION, RANK_OF
from palace_net.engine import Game, Move, View, happening_of, is_play
from palace_net.engine.from_view import laid, unseen
from palace_net.engine.moves import Kind, parse_move
from palace_net.phrases import Text
from palace_net.phrases.game import Happening
from palace_net.phrases.learning import Reason
from palace_net.rules import Ruleset

# The most work for one hint, as `hard` counts it. A limit by the clock would give each laptop another hint.
EFFORT = 80_000


@dataclass(frozen=True)
class Hint:
    move: str  # one of the view's legal moves
    why: Text


def advise(rules: Ruleset, view: View) -> Hint:
    """For a view that has a move. The same rules and view always get the same hint."""
    if not view.legal:
        raise ValueError("This seat has no move to make")
    rng = random.Random(" ".join([str(view.moves), *view.hand, "on", *view.pile]))
    move = str(hard(rules, view, rng, most_effort=EFFORT))
    return Hint(move, reason_for(rules, view, parse_move(move)))


def reason_for(rules: Ruleset, view: View, move: Move) -> Text:
    """The first true reason for a legal move."""
    if view.first is not None:
        reasons = _in_set_up(rules, view, move)
    elif move.kind is Kind.PLAY:
        reasons = _for_play(rules, view, move)
    elif move.kind in (Kind.CALL, Kind.GIVE, Kind.NEXT):
        reasons = _for_choice(rules, view, move)
    else:
        reasons = _for_not_playing(rules, view, move)
    return next(reasons, Reason.LOOKED_AHEAD())


def _in_set_up(rules: Ruleset, view: View, move: Move) -> Iterator[Text]:
    def reach(lay: Move) -> float:
        return fsum(reaches(rules)[card] for card in lay.cards)

    if move.kind is Kind.STACK:
        yield Reason.STACK()
    elif move.kind is Kind.LAY:
        is_best = all(reach(move) >= reach(parse_move(other)) for other in view.legal)
        yield Reason.LAY_BEST() if is_best else Reason.LAY_USEFUL()
    elif len(view.legal) == 1:
        yield Reason.NOTHING_TO_STACK()


def _for_play(rules: Ruleset, view: View, move: Move) -> Iterator[Text]:
    after = _after(rules, view, move)
    yield from _what_it_does(view, after)
    yield from _beside_other_plays(rules, view, move)
    is_passed_on = after.turn not in (None, view.seat) and after.pending is None
    if is_passed_on and 2 * _unseen_that_fit(rules, view, after) < unseen(rules, view).total():
        yield Reason.HARD_TO_FOLLOW()
    if move.size > 1:
        yield Reason.SHEDS(count=move.size)


def _what_it_does(view: View, after: View) -> Iterator[Text]:
    assert after.last
    happened = {happening_of(event): event.seat for event in after.last.events}
    is_my_turn = after.turn == view.seat and after.pending is None
    if view.seat in after.out:
        yield Reason.GOES_OUT()
    if view.pending and view.pending.is_penalty:
        yield Reason.ESCAPES()
    if view.seat not in view.waiting:
        yield Reason.CUTS_IN()
    if Happening.BURN in happened:
        yield Reason.BURNS_AND_LEADS() if is_my_turn else Reason.BURNS()
    if happened.get(Happening.PICKUP, view.seat) != view.seat:
        yield Reason.HANDS_OVER_PILE()
    if is_my_turn:
        yield Reason.PLAYS_AGAIN()
    elif after.turn is not None and after.pending is None:
        rival = after.seats[after.turn]
        has_shown_all = rival.hand == len(rival.known) and (rival.hand or rival.up)
        if has_shown_all and after.pile and not any(map(is_play, after.legal)):
            yield Reason.BLOCKS()
    if happened.get(Happening.SKIP, view.seat) != view.seat:
        yield Reason.SKIPS()


def _beside_other_plays(rules: Ruleset, view: View, move: Move) -> Iterator[Text]:
    height, reach = heights(rules, view.ranks_reversed), reaches(rules, view.ranks_reversed)
    given = [CARD_OF[card] for card in move.cards]
    kept = _playable_cards(view, besides=given)
    if not kept:
        yield Reason.ONLY_PLAY() if move.size == 1 else Reason.ALL_THAT_FIT()
        return
    best = max(kept, key=lambda card: (reach[card], height[card]))
    is_better = reach[best] > max(reach[card] for card in given)
    # While the ranks are reversed, a player would not know which end "lowest" means.
    is_lowest = not view.ranks_reversed and rules.tables.wild.isdisjoint(given)
    is_lowest = is_lowest and max(height[card] for card in given) <= min(height[card] for card in kept)
    if is_better:
        yield (Reason.LOWEST_KEEPING if is_lowest else Reason.KEEPS_BETTER)(card=NOTATION[best])
    if twins := [card for card in kept if RANK_OF[card] == RANK_OF[given[0]]]:
        yield Reason.KEEPS_TWIN(card=NOTATION[twins[0]])
    if is_lowest:
        yield Reason.LOWEST()


def _for_choice(rules: Ruleset, view: View, move: Move) -> Iterator[Text]:
    offers = [parse_move(text) for text in view.legal]
    if move.kind is Kind.CALL:
        fits = {call: _unseen_that_fit(rules, view, _after(rules, view, call)) for call in offers}
        if fits[move] < max(fits.values()):
            yield Reason.NARROWER_CALL()
        return
    left = [seat.hand + len(seat.up) + seat.down for seat in view.seats]
    of_rivals = [left[offer.place] for offer in offers]
    if move.kind is Kind.GIVE and left[move.place] == min(of_rivals):
        yield Reason.NEAREST_TO_OUT()
    if move.kind is Kind.NEXT and left[move.place] == max(of_rivals):
        yield Reason.FURTHEST_FROM_OUT()


def _for_not_playing(rules: Ruleset, view: View, move: Move) -> Iterator[Text]:
    """For turning a card over, trying the draw pile, picking up and drawing."""
    reach = reaches(rules, view.ranks_reversed)
    if move.kind is Kind.FLIP:
        yield Reason.BLIND() if view.seats[view.seat or 0].down > 1 else Reason.LAST_BLIND()
    elif kept := _playable_cards(view, besides=list(move.cards)):
        yield Reason.SAVES(card=NOTATION[max(kept, key=reach.__getitem__)])
    elif not any(parse_move(text).kind in (Kind.PLAY, Kind.FLIP) for text in view.legal):
        yield Reason.WORTH_A_TRY() if move.kind is Kind.TRY else Reason.NOTHING_FITS()


def _after(rules: Ruleset, view: View, move: Move) -> View:
    """One way in which the game could look after a move, to the seat whose turn it then is."""
    assert view.seat is not None
    game = Game.from_view(rules, view, seed=0)
    game.play(view.seat, move)
    return game.view(game.turn)


def _playable_cards(view: View, besides: list[int]) -> list[int]:
    """The cards that are part of some legal play, and would still be held once these had gone."""
    held = laid(view.hand or view.seats[view.seat or 0].up)
    for card in besides:
        if card in held:
            held.remove(card)
    playable = {CARD_OF[card] for text in view.legal if is_play(text) for card in parse_move(text).cards}
    return [card for card in held if card in playable]


def _unseen_that_fit(rules: Ruleset, view: View, after: View) -> int:
    """How many of the cards that `view` hasn't seen go on the pile of `after`."""
    fitting = playable_now(rules, after).fitting
    return sum(copies for card, copies in unseen(rules, view).items() if card in fitting)
