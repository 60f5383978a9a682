"""What each kind of move does.

Every move that reaches this module is legal. A game calls `make_move`. A playout calls the functions in
`MOVES` directly, which is twice as fast, since it keeps no record for views.
"""

from collections.abc import Callable

from palace_net.cards import NOTATION, RANK_OF, RANK_OF_LAID
from palace_net.engine import effects, setup
from palace_net.engine.card_bags import ONE, bag_of, holds
from palace_net.engine.legal_moves import ask, give_turn
from palace_net.engine.move_rules import nobody_could_finish
from palace_net.engine.moves import Kind, Move
from palace_net.engine.state import GameState, Pending, SeatCards
from palace_net.phrases.game import Happening

_INTO_THE_HAND = (Happening.PICKUP, Happening.HOLD, Happening.SWAP)


def make_move(state: GameState, seat: int, move: Move) -> None:
    """Make a move, and record what happened in it and what everybody has learnt of each hand."""
    state.moves += 1
    state.mover, state.move, state.events, state.fired = seat, move, [], []
    if move.kind is Kind.PLAY:
        if seat != state.turn:
            state.events.append((Happening.CUT_IN, seat, ()))
        state.events.append((Happening.PLAY, seat, move.cards))
    player = state.seats[seat]
    if player.known and move.kind in (Kind.PLAY, Kind.STACK):
        for card in move.cards:
            if holds(player.known, card):
                player.known -= ONE[card]
    MOVES[move.kind](state, seat, move)
    for kind, taker, cards in state.events:
        if kind in _INTO_THE_HAND and taker is not None:
            state.seats[taker].known += bag_of(cards)


def _play(state: GameState, seat: int, move: Move) -> None:
    player, rules = state.seats[seat], state.rules
    size = state.last_size = move.size
    if size <= player.size:
        player.hand -= move.bag
        player.size -= size
    else:
        player.up -= move.bag - player.hand
        player.hand = player.size = 0
    if state.draw and player.size < rules.keep:
        _refill(state, seat, player)
    pile, face = state.pile, move.face
    pile += move.cards
    if (
        rules.quiet[face]
        and (len(pile) < rules.run_depth or RANK_OF_LAID[pile[-rules.run_depth]] != RANK_OF[face])
        and (player.size or player.down or player.up)
        and state.pending is None
    ):
        # Most plays only change the top card. This does for them what `land` would, in far less time.
        state.playable, state.called, state.top_is_low = state.playable_by_top[face], None, False
        give_turn(state, state.next_seat[seat])
    else:
        effects.land(state, seat, move.cards)


def _refill(state: GameState, seat: int, player: SeatCards) -> None:
    draw, bag = state.draw, 0
    while draw and player.size < state.rules.keep:
        bag += ONE[draw.pop()]
        player.size += 1
    player.hand += bag
    state.drawn = state.moves, seat, bag


def _flip(state: GameState, seat: int, move: Move) -> None:
    card = state.seats[seat].down.pop(move.place - 1)
    state.events.append((Happening.FLIP, seat, (card,)))
    _play_blind(state, seat, card)


def _try(state: GameState, seat: int, move: Move) -> None:
    card = state.draw.pop()
    state.events.append((Happening.TRY, seat, (card,)))
    _play_blind(state, seat, card)


def _play_blind(state: GameState, seat: int, card: int) -> None:
    tables, player = state.rules.tables, state.seats[seat]
    is_barred = card in tables.no_finish and not (player.hand or player.up or player.down)
    if card not in state.playable.fitting or (is_barred and not nobody_could_finish(state)):
        state.pile.append(card)
        effects.take_pile(state, seat)
        give_turn(state, state.after_pickup[seat])
    elif tables.stand_ins[card]:
        player.hand += ONE[card]
        player.size += 1
        state.events.append((Happening.HOLD, seat, (card,)))
        ask(state, Pending(seat, NOTATION[card], 1, 0, seat), seat, "stand-in")
    else:
        state.pile.append(card)
        state.last_size = 1
        effects.land(state, seat, (card,))


def _pickup(state: GameState, seat: int, move: Move) -> None:
    if state.pending is not None:
        effects.suffer(state, state.pending, seat, "pile")
        effects.carry_on(state, state.pending)
    elif not state.pile:
        state.events.append((Happening.PASS, seat, ()))
        give_turn(state, state.next_seat[seat])
    else:
        if move.cards:
            state.seats[seat].up -= move.bag
            state.pile += move.cards
            state.events.append((Happening.FORFEIT, seat, move.cards))
        effects.take_pile(state, seat)
        give_turn(state, state.after_pickup[seat])


def _draw(state: GameState, seat: int, move: Move) -> None:
    assert state.pending
    effects.suffer(state, state.pending, seat, "draw")
    effects.carry_on(state, state.pending)


def _call(state: GameState, seat: int, move: Move) -> None:
    assert state.pending
    state.called = "higher" if move.place > 0 else "lower"
    state.look_at_pile()
    state.events.append((Happening.HIGHER if move.place > 0 else Happening.LOWER, seat, ()))
    effects.carry_on(state, state.pending)


def _give(state: GameState, seat: int, move: Move) -> None:
    assert state.pending
    play, state.pending = state.pending, None
    state.events.append((Happening.GIVEN, move.place, ()))
    effects.hit(state, play, move.place, "pile")
    if state.pending is None:
        effects.carry_on(state, play)


def _next(state: GameState, seat: int, move: Move) -> None:
    assert state.pending
    state.pending.anchor, state.pending.step = move.place, 0
    state.events.append((Happening.CHOSEN, move.place, ()))
    effects.carry_on(state, state.pending)


MOVES: dict[Kind, Callable[[GameState, int, Move], None]] = {
    Kind.LAY: setup.lay,
    Kind.STACK: setup.stack,
    Kind.READY: setup.ready,
    Kind.PLAY: _play,
    Kind.FLIP: _flip,
    Kind.TRY: _try,
    Kind.PICKUP: _pickup,
    Kind.DRAW: _draw,
    Kind.CALL: _call,
    Kind.GIVE: _give,
    Kind.NEXT: _next,
}
