"""A game's state as plain data, and back. A position says where things are, not how they got there."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from math import comb
from typing import Any, get_args

from palace_net.cards import CARD_OF, EMPTY, FACE_OF, JOKER, NOTATION, parse_laid
from palace_net.engine import move_rules, setup
from palace_net.engine.card_bags import MOST_COPIES, bag_of, cards_in
from palace_net.engine.compiled import compile_rules
from palace_net.engine.effects import EFFECTS
from palace_net.engine.legal_moves import ask, give_turn
from palace_net.engine.moves import READY
from palace_net.engine.pile import CALLS
from palace_net.engine.pile_history import replay_pile
from palace_net.engine.state import GameState, Lasting, Pending, Question, SeatCards
from palace_net.engine.view import as_laid, as_printed, in_order
from palace_net.rules import Ruleset
from palace_net.rules.limits import MAX_EFFECTS, MAX_LAYS, MAX_MOVES, MAX_PLAYERS, MIN_PLAYERS
from palace_net.rules.model.selectors import listing
from palace_net.rules.model.sentences import Stalemate

_MOST_CARDS = MOST_COPIES * (JOKER + 1)


def position_of(state: GameState) -> dict[str, Any]:
    position: dict[str, Any] = {
        "turn": state.turn,
        "draw": list(as_printed(state.draw)),
        "pile": list(as_laid(state.pile)),
        "burned": list(as_printed(state.burned)),
        "out": list(state.out),
        "seats": [
            {
                "hand": list(in_order(state, player.hand)),
                "up": list(in_order(state, player.up)),
                "down": list(as_printed(player.down)),
            }
            for player in state.seats
        ],
    }
    if state.choosing:
        position["first"] = state.first
    if state.due is not None:
        position["due"] = state.due
    # Where these two are left out, they are worked out from the pile. So they are given even when unset.
    if state.rules.tables.lasting:
        position["lasting"] = state.lasting and asdict(state.lasting)
    if state.rules.tables.lows:
        position["top_is_low"] = state.top_is_low
    return position | {key: value for key, value in _extras(state).items() if value}


def _extras(state: GameState) -> dict[str, Any]:
    """The optional keys. Each is left out unless it matters."""
    drawer = state.drawn[1]
    drawn = move_rules.just_drawn(state, drawer)
    return {
        "choosing": [seat for seat, moves in state.choosing.items() if READY not in moves],
        "stacking": [seat for seat, moves in state.choosing.items() if READY in moves],
        "direction": state.direction != 1 and state.direction,
        "aside": list(as_printed(state.aside)),
        "ranks_reversed": state.ranks_reversed,
        "called": state.called,
        "last_size": state.size_to_match > 1 and state.size_to_match,
        "opening": move_rules.must_lead_lowest(state),
        "moves": state.rules.ruleset.count(Stalemate) and state.moves,
        "drawn": drawn and {"seat": drawer, "cards": list(in_order(state, drawn))},
        "pending": state.pending and _pending(state.pending),
    }


def _pending(play: Pending) -> dict[str, Any]:
    plain = asdict(play) | {"effects": [*map(str, play.effects)]}
    return {key: value for key, value in plain.items() if value or key != "cause"}


def state_from(rules: Ruleset, position: Mapping[str, Any]) -> GameState:
    """Raises ValueError for anything that no game could go on from."""
    seats = _list(position, "seats")
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise ValueError(f"A position needs {MIN_PLAYERS} to {MAX_PLAYERS} seats")
    held = [[_cards(seat, zone) for zone in ("hand", "up", "down")] for seat in seats]
    draw, pile, burned, aside = (_cards(position, zone) for zone in ("draw", "pile", "burned", "aside"))
    zones = (draw, pile, burned, aside, *(zone for seat in held for zone in seat))
    for card, copies in Counter(CARD_OF[laid] for zone in zones for laid in zone).items():
        if copies > MOST_COPIES:
            raise ValueError(f"A position can hold {NOTATION[card]} at most {MOST_COPIES} times")

    players = [SeatCards(bag_of(hand), len(hand), bag_of(up), down) for hand, up, down in held]
    state = GameState(compile_rules(rules, len(players)), players, draw, pile, burned, aside)
    state.out = [_seat(state, seat) for seat in _list(position, "out")]
    _restore_extras(state, position)
    if "turn" not in position:
        raise ValueError('A position needs a "turn"')
    if position["turn"] is not None:
        _resume(state, position)
    elif "due" in position:
        state.due = _seat(state, position["due"])
    return state


def _restore_extras(state: GameState, position: Mapping[str, Any]) -> None:
    state.direction = _one_of(position, "direction", (1, -1))
    state.link_seats()
    state.ranks_reversed = _one_of(position, "ranks_reversed", (False, True))
    _restore_history(state, position)
    state.last_size = _number(position, "last_size", 1, _MOST_CARDS)
    state.moves = _number(position, "moves", 0, 2 * MAX_MOVES)
    if _one_of(position, "opening", (False, True)):
        state.opening = state.moves
    if drawn := position.get("drawn"):
        cards, seat = _cards(drawn, "cards"), _seat(state, drawn.get("seat"))
        if Counter(cards) - Counter(cards_in(state.seats[seat].hand)):
            raise ValueError('The cards in "drawn" must be in that hand')
        state.drawn = state.moves, seat, bag_of(cards)


def _restore_history(state: GameState, position: Mapping[str, Any]) -> None:
    tables = state.rules.tables
    if tables.has_history:
        state.look_at_pile()
        replay_pile(state)
    if "lasting" in position:
        state.lasting = None if position["lasting"] is None else _lasting(state, position["lasting"])
    is_low = _one_of(position, "top_is_low", (state.top_is_low, not state.top_is_low))
    called = _one_of(position, "called", (None, *CALLS))
    state.called = None if state.top == EMPTY else called
    state.top_is_low = is_low and state.top in tables.lows
    state.look_at_pile()


def _lasting(state: GameState, lasting: object) -> Lasting:
    card = _card(lasting.get("card")) if isinstance(lasting, Mapping) else None
    rule = None if card is None else state.rules.tables.lasting.get(FACE_OF[card])
    if card is None or rule is None or not isinstance(lasting, Mapping):
        raise ValueError('"lasting" needs a card whose "after" rule lasts')
    least, most = (1, rule.lasts) if isinstance(rule.lasts, int) else (0, 0)
    return Lasting(NOTATION[card], _number(lasting, "turns", least, most))


def _resume(state: GameState, position: Mapping[str, Any]) -> None:
    turn = _seat(state, position["turn"])
    empty = [seat for seat, player in enumerate(state.seats) if not (player.hand or player.up or player.down)]
    if state.is_decided or (empty and state.rules.places_played_for == 1):
        raise ValueError('The game is over once a seat is out of cards, so "turn" must be None')
    if empty != sorted(state.out):
        raise ValueError('"out" must name each seat that has no cards, and no other')
    laying, stacking = (
        [_seat(state, seat) for seat in _list(position, key)] for key in ("choosing", "stacking")
    )
    if laying or stacking:
        if state.pile or state.out or not all(_can_lay(state, seat) for seat in laying):
            raise ValueError(
                "Face-up cards are chosen from a hand as it was dealt, before the pile is started"
            )
        state.first = _seat(state, position.get("first", 0))
        setup.prepare(state, laying, stacking)
    elif pending := position.get("pending"):
        _ask_again(state, turn, pending)
    elif turn in state.out:
        raise ValueError("It cannot be the turn of a seat that is out")
    else:
        give_turn(state, turn)


def _can_lay(state: GameState, seat: int) -> bool:
    held = state.seats[seat].size + len(cards_in(setup.swappable(state, seat)))
    count = setup.to_lay(state, seat)
    return 0 < count < held and comb(held, count) <= MAX_LAYS


def _ask_again(state: GameState, turn: int, pending: Mapping[str, Any]) -> None:
    effects, card, cause = _list(pending, "effects"), _card(pending.get("card")), _card(pending.get("cause"))
    if cause is None and pending.get("cause"):
        raise ValueError('The "cause" in "pending" must be a card')
    known = all(isinstance(effect, str) and effect in EFFECTS for effect in effects)
    if card is None or not known or len(effects) > MAX_EFFECTS:
        raise ValueError('"pending" needs a card, and effects as rules word them')
    question = _one_of(pending, "question", get_args(Question))
    if question == "stand-in" and not (
        card in cards_in(state.seats[turn].hand) and card in state.playable.fitting
    ):
        raise ValueError('The card in "pending" must be in the hand, and fit the pile')
    if turn in state.out and question not in ("call", "give", "next"):
        raise ValueError("It cannot be the turn of a seat that is out")
    play = Pending(
        player=_seat(state, pending.get("player")),
        card=NOTATION[card],
        count=_number(pending, "count", 1, _MOST_CARDS),
        lying=_number(pending, "lying", 0, len(state.pile)),
        anchor=_seat(state, pending.get("anchor")),
        step=_number(pending, "step", -1, _MOST_CARDS),
        effects=tuple(effects),
        run_due=_one_of(pending, "run_due", (True, False)),
        owed=_number(pending, "owed", 0, _MOST_CARDS),
        cause="" if cause is None else NOTATION[cause],
    )
    ask(state, play, turn, question)


def _one_of(holder: Mapping[str, Any], key: str, values: tuple[Any, ...]) -> Any:
    """The first value is the default."""
    value = holder.get(key, values[0])
    if not any(type(value) is type(allowed) and value == allowed for allowed in values):
        raise ValueError(f'"{key}" must be {listing(map(repr, values))}')
    return value


def _number(holder: Mapping[str, Any], key: str, least: int, most: int) -> int:
    value = holder.get(key, least)
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f'"{key}" must be a whole number from {least} to {most}')
    return value


def _seat(state: GameState, seat: object) -> int:
    if type(seat) is not int or not 0 <= seat < len(state.seats):
        raise ValueError(f"There is no seat {seat!r} in this position")
    return seat


def _list(holder: object, key: str) -> list[Any]:
    if not isinstance(holder, Mapping):
        raise ValueError("A position, and each of its seats, must be a mapping")
    items = holder.get(key, [])
    if not isinstance(items, list | tuple):
        raise ValueError(f'"{key}" must be a list')
    return list(items)


def _card(text: object) -> int | None:
    return parse_laid(text) if isinstance(text, str) else None


def _cards(holder: object, zone: str) -> list[int]:
    cards = []
    for text in _list(holder, zone):
        laid = _card(text)
        if laid is None or (laid > JOKER and zone != "pile"):
            raise ValueError(f'{text!r} in "{zone}" is not a card')
        cards.append(laid)
    return cards
