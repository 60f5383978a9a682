"""The parts that sentences are made of, other than cards and numbers: effects, conditions and comparisons."""

from enum import StrEnum

from palace_net.rules.limits import MAX_HAND
from palace_net.rules.model.forms import Worded, Wording


class Effect(Worded):
    """What can follow a `when`."""

    BURN = Wording('burn <the pile="pile"?>')
    AGAIN = Wording("play again")
    NEXT = Wording("next player")
    SKIP = Wording("skip the next player")
    SKIP_EACH = Wording("skip one player per card")
    REVERSE = Wording("reverse the order of play")
    REVERSE_RANKS = Wording("reverse the ranks")
    BURN_PLAYED = Wording("burn the played cards")
    BOMB = Wording("the next player <picks up=_pick_up> the pile")
    GIVE = Wording("a player you choose <picks up=_pick_up> the pile")
    CALL = Wording("call higher or lower")
    BOMB_BACK = Wording("the player before <picks up=_pick_up> the pile")
    CHOOSE_NEXT = Wording("a player you choose plays next")
    TURN_BACK = Wording("the player before plays next")
    REVERSE_EACH = Wording("reverse the order of play once per card")


DRAWS = {count: f"the next player draws {count}" for count in range(1, MAX_HAND + 1)}
"""The one effect that has a number in it."""

PICK_UPS = frozenset({Effect.BOMB, Effect.GIVE, Effect.BOMB_BACK})
PENALTIES = frozenset({*PICK_UPS, *DRAWS.values()})

Effects = tuple[str, ...]  # each an Effect, or one of DRAWS


class Condition(StrEnum):
    """What the pile has to be like for a `when` to hold. The value is how it is written."""

    ALWAYS = ""
    ON_EMPTY = " on an empty pile"
    ON_FULL = " on a full pile"


class Comparison(StrEnum):
    """How a card has to compare with the top card. The value is how it is written."""

    AT_LEAST = "equal or higher"
    HIGHER = "higher"
    AT_MOST = "equal or lower"
    LOWER = "lower"
    ANY = "anything"
