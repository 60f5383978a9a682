"""What one seat may know. At a table, `view_of` is the only way in which cards reach a player or a bot.

A view is built up from what is public and from the seat's own hand, never cut down from the state. It holds
only plain values, so that it can be sent as it is. With the ruleset it says which cards are still unseen and
how many lie in each hidden place, which is all that it takes to deal a game that fits it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from palace_net.cards import CARD_OF, NOTATION, parse_laid
from palace_net.engine.card_bags import cards_in
from palace_net.engine.events import Event
from palace_net.engine.legal_moves import legal_moves
from palace_net.engine.move_rules import just_drawn, must_lead_lowest
from palace_net.engine.moves import Kind, Move
from palace_net.engine.needs import need
from palace_net.engine.pile import Call, run_of
from palace_net.engine.state import GameState, Lasting, Pending
from palace_net.phrases.game import Happening
from palace_net.rules import Ruleset


@dataclass(frozen=True)
class SeatView:
    hand: int
    up: tuple[str, ...]
    down: int
    known: tuple[str, ...]  # the cards that everybody has seen go into this hand, and not yet come out


@dataclass(frozen=True)
class Last:
    seat: int
    move: str
    events: tuple[Event, ...]


@dataclass(frozen=True)
class View:
    moves: int  # so far in this game
    seat: int | None  # None for a watcher
    turn: int | None  # None when the game is over
    waiting: tuple[int, ...]  # every seat that has to move
    prompt: int  # names the question that this seat is being asked
    hand: tuple[str, ...]  # weakest first
    legal: tuple[str, ...]
    pile: tuple[str, ...]  # top last
    draw: int
    burned: tuple[str, ...]
    out: tuple[int, ...]
    direction: int  # 1 or -1
    need: str  # in words; empty when the game is over
    seats: tuple[SeatView, ...]
    last: Last | None
    first: int | None = None  # in the set-up only: the seat that will lead, unless the cards decide
    ranks_reversed: bool = False
    called: Call | None = None
    size_to_match: int = 1  # the fewest cards that make a play
    pending: Pending | None = None  # a play that waits for a choice by the seat in turn
    must_lead_lowest: bool = False
    drawn: tuple[str, ...] = ()  # cards of this hand that a house rule lets it add to its last play
    lasting: Lasting | None = None
    top_is_low: bool = False  # the top card went on as a low one


def waiting(state: GameState) -> tuple[int, ...]:
    return tuple(state.choosing) or (() if state.turn is None else (state.turn,))


def alike(rules: Ruleset, view: View) -> int:
    """The length of the run on top of the pile, as an `in a row` rule counts it. 0 if there is no pile."""
    return run_of(rules.tables, [parse_laid(card) or 0 for card in view.pile])[1] if view.pile else 0


def prompt(state: GameState, seat: int | None) -> int:
    """The number of the question that a seat is being asked.

    In the set-up, where all move at once, each seat counts its own moves. Later numbers start above those, so
    that no number is used twice.
    """
    if state.choosing:
        return 0 if seat is None else state.seats[seat].prepared
    return state.moves + 2


def in_order(state: GameState, bag: int) -> tuple[str, ...]:
    """A bag's cards in notation, weakest first."""
    return tuple(
        [NOTATION[card] for card in sorted(cards_in(bag), key=state.rules.tables.strength.__getitem__)]
    )


def as_printed(cards: Iterable[int]) -> tuple[str, ...]:
    return tuple([NOTATION[CARD_OF[laid]] for laid in cards])


def as_laid(cards: Iterable[int]) -> tuple[str, ...]:
    return tuple([NOTATION[laid] for laid in cards])


def view_of(state: GameState, seat: int | None) -> View:
    return View(
        moves=state.moves,
        seat=seat,
        turn=state.turn,
        waiting=waiting(state),
        prompt=prompt(state, seat),
        hand=() if seat is None else in_order(state, state.seats[seat].hand),
        legal=_weakest_first(state, legal_moves(state, seat)),
        pile=as_laid(state.pile),
        draw=len(state.draw),
        burned=as_printed(state.burned),
        out=tuple(state.out),
        direction=state.direction,
        need=str(need(state, seat) or ""),
        seats=tuple(
            SeatView(player.size, in_order(state, player.up), len(player.down), in_order(state, player.known))
            for player in state.seats
        ),
        last=_last(state),
        first=state.first if state.choosing else None,
        ranks_reversed=state.ranks_reversed,
        called=state.called,
        size_to_match=state.size_to_match,
        pending=state.pending and replace(state.pending),
        must_lead_lowest=must_lead_lowest(state),
        drawn=in_order(state, just_drawn(state, seat)) if seat is not None else (),
        lasting=state.lasting,
        top_is_low=state.top_is_low,
    )


def _weakest_first(state: GameState, moves: tuple[Move, ...]) -> tuple[str, ...]:
    levels = state.rules.tables.order.levels

    def level(move: Move) -> int:
        found = levels[CARD_OF[move.cards[0]]] if move.kind is Kind.PLAY else None
        return len(levels) if found is None else found

    return tuple([str(move) for move in sorted(moves, key=level)])


def _last(state: GameState) -> Last | None:
    if state.move is None:
        return None
    return Last(state.mover, str(state.move), tuple([_event(*happened) for happened in state.events]))


def _event(kind: Happening, seat: int | None, cards: Sequence[int]) -> Event:
    if kind is Happening.DRAW:
        return Event(kind.name.lower(), seat, hidden=len(cards))
    return Event(kind.name.lower(), seat, as_laid(cards) if kind is Happening.PLAY else as_printed(cards))
