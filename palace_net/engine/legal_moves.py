"""Which moves are legal: in a turn, in answer to a question, and out of turn."""

from functools import lru_cache

from palace_net.cards import CARDS, FACE_OF, RANK_OF, parse_laid
from palace_net.engine import move_rules
from palace_net.engine.card_bags import ONE, Mask, among, split_by_rank
from palace_net.engine.moves import DRAW, PICKUP, Kind, Moves, call, numbered
from palace_net.engine.pile import CALLS
from palace_net.engine.state import GameState, Pending, Question
from palace_net.phrases.game import Happening

_ONLY_PICKUP = (PICKUP,)


def give_turn(state: GameState, seat: int) -> None:
    """Make it a seat's turn, and list its moves."""
    rules = state.rules
    if state.moves >= rules.move_limit:
        state.events.append((Happening.STALEMATE, None, ()))
        state.due = seat
        end_game(state)
        return
    state.turn = seat
    player, playable = state.seats[seat], state.playable
    moves: Moves = ()
    if held := player.hand or player.up:
        # Whole hands seldom recur, but their parts do. So plays are looked up for a few ranks at a time.
        cards = held & playable.whole_ranks
        while cards:
            group = cards & rules.rank_groups[cards.bit_length()]
            moves = rules.plays[group] + moves
            cards ^= group
        if playable.misfits and held & playable.misfits:
            moves = _that_fit(moves, playable.misfits)
    else:
        moves = _flips(len(player.down))
    if rules.in_turn:
        state.plain_moves = moves
        moves = move_rules.apply(rules.in_turn, state, seat, moves)
    state.legal = moves or _ONLY_PICKUP


@lru_cache(maxsize=16)  # this saves a playout 2%
def _flips(count: int) -> Moves:
    return tuple(numbered(Kind.FLIP, place + 1) for place in range(count))


def _that_fit(moves: Moves, misfits: Mask) -> Moves:
    return tuple([move for move in moves if move.bag & misfits != move.bag])


def end_game(state: GameState) -> None:
    state.turn, state.legal = None, ()


def ask(state: GameState, play: Pending, seat: int, question: Question) -> None:
    """Hold up a play until a seat has made a choice. No other seat can move meanwhile."""
    play.question, state.pending, state.turn = question, play, seat
    match question:
        case "stand-in":
            state.legal = state.rules.plays[ONE[parse_laid(play.card) or 0]]
        case "call":
            state.legal = tuple(map(call, CALLS))
        case "give" | "next":
            state.legal = tuple(numbered(Kind(question), other) for other in others_in(state, seat))
        case "pile" | "draw":
            answers = _answering(state, seat, FACE_OF[cause_of(play)])
            state.legal = (*answers, PICKUP if question == "pile" else DRAW)


def cause_of(play: Pending) -> int:
    """The card whose pick-up or draw is at stake."""
    return parse_laid(play.cause or play.card) or 0


def others_in(state: GameState, seat: int) -> list[int]:
    return [other for other in range(len(state.seats)) if other != seat and other not in state.out]


def passers(state: GameState, face: int) -> list[int]:
    """The cards with which a victim can pass on the penalty that this face causes.

    They have its rank and cause the same penalty. A card that cancels it or sends it back does that instead.
    """
    tables = state.rules.tables
    if face not in tables.passable:
        return []
    alike = [card for card in CARDS if RANK_OF[card] == RANK_OF[face] and card in tables.passable]
    effects = [rule and rule.effects for rule in tables.triggers]
    return [
        card for card in alike if effects[card] == effects[face] and card not in tables.answers.get(face, ())
    ]


def _answering(state: GameState, seat: int, face: int) -> Moves:
    player = state.seats[seat]
    held = player.hand or player.up
    answers = among(held, state.rules.tables.answers.get(face, ()))
    bags = [among(held, passers(state, face)), *split_by_rank(answers)]
    sets = tuple(move for bag in bags for move in state.rules.sets[bag])
    return move_rules.apply(state.rules.in_answer, state, seat, sets)


def legal_moves(state: GameState, seat: int | None) -> Moves:
    if seat is None or state.turn is None or not 0 <= seat < len(state.seats):
        return ()
    if state.choosing:
        return state.choosing.get(seat, ())
    if seat == state.turn:
        return state.legal
    return () if state.pending else move_rules.apply(state.rules.out_of_turn, state, seat, ())


def may_cut_in(state: GameState) -> list[int]:
    """The seats that could move out of turn."""
    if not state.rules.out_of_turn or state.choosing:
        return []
    # Few seats have a card of the right rank. Listing the moves of all would slow a playout by a quarter.
    joining = move_rules.joining_ranks(state)
    return [
        seat
        for seat, player in enumerate(state.seats)
        if (player.hand or player.up) & joining and seat != state.turn and legal_moves(state, seat)
    ]
