"""Making somebody pick up the pile or draw, and what they can do about it.

Rules may let the victim answer with a card that passes the penalty on, cancels it or sends it back. The
victim is asked even when they hold no such card. Otherwise the others could tell, from the missing question,
what the victim does not hold.
"""

from typing import Literal

from palace_net.cards import CARD_OF, FACE_OF
from palace_net.engine.card_bags import ONE, bag_of
from palace_net.engine.legal_moves import ask, cause_of
from palace_net.engine.state import GameState, Pending
from palace_net.phrases.game import Happening
from palace_net.rules.model.sentences import Deflection

Penalty = Literal["pile", "draw"]

_PICKUP = Happening.PICKUP  # looking up a member of an enum is slow, and pick-ups are many


def hit(state: GameState, play: Pending, victim: int, penalty: Penalty) -> None:
    """A draw is of `play.owed` cards."""
    tables, face = state.rules.tables, FACE_OF[cause_of(play)]
    if (face in tables.passable or face in tables.answers) and not state.is_decided:
        ask(state, play, victim, penalty)
    else:
        suffer(state, play, victim, penalty)


def suffer(state: GameState, play: Pending, victim: int, penalty: Penalty) -> None:
    play.cause = ""
    if penalty == "pile":
        take_pile(state, victim)
        play.lying, play.anchor, play.step = 0, victim, state.rules.pickup_step
        return
    cards = [state.draw.pop() for _ in range(min(play.owed, len(state.draw)))]
    player = state.seats[victim]
    player.hand += bag_of(cards)
    player.size += len(cards)
    play.owed = 0
    state.events.append((Happening.DRAW, victim, cards))


def take_pile(state: GameState, seat: int) -> None:
    pile, player = state.clear_pile(), state.seats[seat]
    hand = player.hand
    for laid in pile:  # `bag_of` would slow a playout by 6%
        hand += ONE[laid]
    player.hand = hand
    player.size += len(pile)
    state.events.append((_PICKUP, seat, pile))


def answer_by(state: GameState, asked: Pending, cards: tuple[int, ...]) -> Deflection | None:
    """The rule by which these cards cancel the penalty in question or send it back. The top one decides."""
    if not asked.is_penalty:
        return None
    return state.rules.tables.answers.get(FACE_OF[cause_of(asked)], {}).get(CARD_OF[cards[-1]])
