"""Where every card is, and whom the game is waiting for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from palace_net.cards import EMPTY, FACE_OF, parse_laid
from palace_net.engine.card_bags import Bag, Mask, cards_in
from palace_net.engine.moves import Move, Moves
from palace_net.engine.pile import Call, Modifiers, Playable, playable_by_top, top_of
from palace_net.phrases.game import Happening
from palace_net.rules import Ruleset
from palace_net.rules.model.book import DealSizes
from palace_net.rules.model.sentences import After, Effects, Sentence, Switch
from palace_net.rules.model.tables import Tables

K = TypeVar("K")
V = TypeVar("V")


Change = Callable[["GameState", int, Moves, Any], Moves]
"""What a move rule does: from the game, a seat, that seat's moves so far and the sentence, to its moves."""
MoveRules = tuple[tuple[Sentence, Change], ...]

Question = Literal["stand-in", "call", "give", "pile", "draw", "next"]
"""What to play a card as; higher or lower; who gets the pile; how to answer a penalty; who plays next."""


class Memo(dict[K, V]):
    """`memo[key]` is `function(key)`. When it holds `most` results, it starts afresh.

    This is for what every move looks up, where `lru_cache` is too slow.
    """

    def __init__(self, function: Callable[[K], V], most: int) -> None:
        self.function, self._most = function, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self.function(key)
        return value


@dataclass(frozen=True, slots=True, eq=False)
class CompiledRules:
    """All that follows from a ruleset and a number of players. compiled.py works it out."""

    ruleset: Ruleset
    players: int
    tables: Tables
    says: Callable[[Sentence], bool]
    layout: DealSizes
    keep: int  # cards in hand
    pickup_step: int  # the seat that leads after a pick-up is so many on from the one that picked up
    move_limit: int
    places_played_for: int  # the game is over once so many seats are out
    in_turn: MoveRules
    out_of_turn: MoveRules  # empty if no seat can ever move out of turn
    in_answer: MoveRules  # to a penalty
    # The rest is only for speed. A percentage is the speed at which a random playout runs without that part.
    plays: Memo[Bag, Moves]  # the plays that a bag could make on an empty pile (2%, together with `sets`)
    sets: Memo[Bag, Moves]  # the same for a bag of one rank (72%)
    rank_groups: tuple[Mask, ...]  # lets `plays` be asked about several ranks at once (92%)
    # By face: whether playing that rank does nothing but change the top card, unless it makes a run (65%).
    quiet: tuple[bool, ...]
    run_depth: int  # there can be a run only if the card that lies so deep in the pile has the top one's rank


@dataclass(slots=True)
class SeatCards:
    hand: Bag
    size: int  # of the hand, since counting its cards would slow a playout by a third
    up: Bag
    down: list[int]
    known: Bag = 0  # the cards that everybody has seen go into the hand
    prepared: int = 0  # how many moves it has made in the set-up

    @property
    def cards_left(self) -> int:
        return self.size + len(cards_in(self.up)) + len(self.down)


@dataclass(slots=True)
class Pending:
    """A play whose rules are still being carried out. All of it is public, and in plain values."""

    player: int
    card: str  # the top one
    count: int  # of that card's rank
    lying: int  # how many of the play's cards are still on top of the pile
    anchor: int  # the turn will go to the seat that is `step` seats on from this one
    step: int = 1
    effects: Effects = ()  # still to come
    run_due: bool = True  # whether the `in a row` rule is still to come
    owed: int = 0  # cards to draw, which may have been passed on
    question: Question | None = None  # what it waits for, from the seat in turn
    # The card whose penalty is at stake, if that is not `card`: one that was mirrored, or sent back.
    cause: str = ""

    @property
    def is_penalty(self) -> bool:
        return self.question in ("pile", "draw")


@dataclass(frozen=True, slots=True)
class Lasting:
    """An `after` rule that still holds, whatever has been played on its card since."""

    card: str  # that began it
    turns: int  # still to go; 0 if it lasts until some card is played

    def rule(self, tables: Tables) -> After:
        return tables.lasting[FACE_OF[parse_laid(self.card) or 0]]


@dataclass(slots=True)
class GameState:
    rules: CompiledRules
    seats: list[SeatCards]
    draw: list[int]  # top last
    pile: list[int] = field(default_factory=list)  # laid cards, top last
    burned: list[int] = field(default_factory=list)  # laid cards
    aside: list[int] = field(default_factory=list)  # cut from the draw pile, unseen
    out: list[int] = field(default_factory=list)
    turn: int | None = None
    direction: int = 1
    ranks_reversed: bool = False
    called: Call | None = None  # it holds until the top card changes
    top_is_low: bool = False  # whether the top card went on as a low one
    pending: Pending | None = None  # a play that waits for a choice
    lasting: Lasting | None = None
    due: int | None = None  # after a stalemate: whose turn it would have been

    choosing: dict[int, Moves] = field(default_factory=dict)  # seats still in the set-up, and their moves
    first: int = 0  # who leads after it

    moves: int = 0
    opening: int = -1  # what `moves` was when the set-up ended
    last_size: int = 1  # of the last play
    drawn: tuple[int, int, Bag] = (-1, 0, 0)  # the last refill of a hand: `moves` then, the seat, the cards

    # These follow from the fields above. The first two are worked out once for each turn.
    legal: Moves = ()  # for the seat in turn, after the set-up
    plain_moves: Moves = ()  # the same, before the move rules; kept only in a game that has some
    # The others are caches. A percentage is the speed at which a random playout runs without that cache.
    playable: Playable = field(init=False)  # the cards that may be played on the pile as it is now
    # The same for every possible top card, so that after most plays `playable` only has to be looked up.
    playable_by_top: tuple[Playable, ...] = field(init=False)  # it ignores a call and a low top card (47%)
    next_seat: list[int] = field(init=False)  # by seat: the next one that is still in (86%)
    after_pickup: list[int] = field(init=False)  # by seat: who leads when it has picked up (97%)

    # The last move.
    mover: int = 0
    move: Move | None = None
    events: list[tuple[Happening, int | None, Sequence[int]]] = field(default_factory=list)
    fired: list[Sentence] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.look_at_pile()
        self.link_seats()

    def copy(self) -> "GameState":
        """One that can be played on while this one stays as it is."""
        twin = GameState.__new__(GameState)
        for name in GameState.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.seats = [SeatCards(s.hand, s.size, s.up, s.down[:], s.known, s.prepared) for s in self.seats]
        twin.draw, twin.pile, twin.burned, twin.out = self.draw[:], self.pile[:], self.burned[:], self.out[:]
        twin.choosing, twin.pending = self.choosing.copy(), self.pending and replace(self.pending)
        twin.events, twin.fired = [], []
        return twin

    @property
    def top(self) -> int:
        """The face that the next card is judged against."""
        return top_of(self.rules.tables, self.pile)

    @property
    def size_to_match(self) -> int:
        return self.last_size if self.pile and self.rules.says(Switch.MATCH_SIZE) else 1

    @property
    def is_decided(self) -> bool:
        return len(self.out) >= self.rules.places_played_for

    @property
    def modifiers(self) -> Modifiers:
        lasting = self.lasting.rule(self.rules.tables) if self.lasting else None
        return Modifiers(self.ranks_reversed, self.called, lasting, self.top_is_low)

    def look_at_pile(self) -> None:
        """Bring the caches of what is playable up to date."""
        if not self.pile:
            self.lasting = None
        rules, now = self.rules.ruleset, self.modifiers
        self.playable_by_top = playable_by_top(rules, now._replace(called=None, top_is_low=False))
        self.playable = playable_by_top(rules, now)[self.top]

    def clear_pile(self) -> list[int]:
        pile, self.pile = self.pile, []
        self.playable, self.called, self.top_is_low = self.playable_by_top[EMPTY], None, False
        if self.lasting is not None:
            self.look_at_pile()
        return pile

    def link_seats(self) -> None:
        """Bring the caches of who follows whom up to date."""
        seats = range(len(self.seats))
        self.next_seat = [self.seat_after(seat, 1) for seat in seats]
        self.after_pickup = [self.seat_after(seat, self.rules.pickup_step) for seat in seats]

    def seat_after(self, seat: int, step: int) -> int:
        """The seat that is 1, 0 or -1 seats on, or else the first beyond it that is still in."""
        players, way = len(self.seats), self.direction * (step or 1)
        seat = (seat + step * self.direction) % players
        for _ in range(players):
            if seat not in self.out:
                break
            seat = (seat + way) % players
        return seat
