"""The parts that sentences are made of, other than cards and numbers, and the blank that takes each."""

from collections.abc import Iterable
from enum import StrEnum

from palace_net.cards import RANK_NAMES, RANKS, SUIT_NAMES
from palace_net.rules.limits import MAX_HAND
from palace_net.rules.model.forms import Part, Worded, Wording
from palace_net.rules.model.selectors import ANYTHING, Selector, listing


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


# The blanks that take more than a number, and how the value of each is written.

ANY_RANK = tuple(range(len(RANKS)))


def _deck_steps(steps: Iterable[tuple[int, int | None]]) -> str:
    return ", ".join(f"{decks} for up to {most} players" if most else f"{decks}" for decks, most in steps)


def _stand_ins(ranks: tuple[int, ...]) -> str:
    return "any rank" if ranks == ANY_RANK else listing(RANK_NAMES[rank] for rank in ranks)


def _need(need: Comparison | tuple[Selector, ...]) -> str:
    return need if isinstance(need, Comparison) else f"only {listing(need)}"


def _condition(condition: Condition | Selector) -> str:
    return f" on {condition}" if isinstance(condition, Selector) else condition


def _duration(lasts: int | tuple[Selector, ...]) -> str:
    if isinstance(lasts, int):
        return "for 1 turn" if lasts == 1 else f"for {lasts} turns"
    return f"until {listing(lasts)} is played"


PLAYER_SPAN = Part("player_span", "2 to 5")
DECK_STEPS = Part("deck_steps", "1 for up to 4 players, 2 for up to 8", _deck_steps)
JOKER_COUNT = Part("joker_count", "2 jokers", lambda count: "1 joker" if count == 1 else f"{count} jokers")
RANK_ORDER = Part(
    "rank_order",
    "2 < 3 < 4 < 5 < 6 < 7 < 8 < 9 < 10 < jack < queen < king < ace",
    lambda order: " < ".join(RANK_NAMES[rank] for rank in order),
)
SUIT_ORDER = Part(
    "suit_order",
    "clubs < diamonds < hearts < spades",
    lambda order: " < ".join(SUIT_NAMES[suit] for suit in order),
)
POINTS = Part("point_list", "3, 2, 1", lambda points: ", ".join(map(str, points)))
COMPARISON = Part("comparison", "equal or higher")

EACH_CARD = Part("cards", "9", each=True)
EACH_OTHER_CARD = Part("cards", "joker", each=True)
CARD_LIST = Part("plain_cards", "7", listing)
RUN_RANK = Part("run_rank", "sixes", lambda cards: f"{cards}s", absent=ANYTHING)
STAND_INS = Part("stand_ins", "2 or 10", _stand_ins)
NEED = Part("need", "equal or lower", _need)
CONDITION = Part("condition", Condition.ON_EMPTY, _condition, absent=Condition.ALWAYS, each=True)
DURATION = Part("duration", "for 3 turns", _duration)
EFFECTS = Part("effects", "burn the pile", ", ".join)
