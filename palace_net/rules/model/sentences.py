"""Every kind of sentence, each declared once. forms.py explains the notation of their words.

A sentence is data, and `str()` of it parses back to the same sentence. It has a *subject*, by which a later
sentence replaces it. A *setting* is about the game as a whole. A *power* belongs to some cards.

The kinds stand here in the order in which `Ruleset.sentences()` lists them.
"""

from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from typing import ClassVar

from palace_net.cards import RANKS
from palace_net.immutable import immutable
from palace_net.rules import limits
from palace_net.rules.model import parts
from palace_net.rules.model.forms import Form, Number, Worded
from palace_net.rules.model.forms import Topic as Topic
from palace_net.rules.model.parts import ANY_RANK as ANY_RANK
from palace_net.rules.model.parts import DRAWS as DRAWS
from palace_net.rules.model.parts import Comparison as Comparison
from palace_net.rules.model.parts import Condition as Condition
from palace_net.rules.model.parts import Effect as Effect
from palace_net.rules.model.parts import Effects as Effects
from palace_net.rules.model.selectors import Selector

# What the kinds have in common.


class Sentence:
    form: ClassVar[Form]

    @property
    def subject(self) -> object:
        return type(self)

    @property
    def topic(self) -> Topic:
        return self.form.topic

    @property
    def opening(self) -> str:
        """The words that `forget` needs, such as "when 9 is played"."""
        return self.form.write(self, self.form.opening)

    def __str__(self) -> str:
        return self.form.write(self)


class FixedSetting(Sentence, Worded):  # type: ignore[misc]  # here each member has a form of its own
    """Settings with no blank. The members of one enum are about one subject."""


@immutable
class Counted(Sentence):
    """A setting whose only blank is a number."""

    count: int


@immutable
class ForTable(Sentence):
    """A setting that may be said again for larger tables."""

    least_players: int = field(default=0, kw_only=True)

    @property
    def subject(self) -> object:
        return (type(self), self.least_players) if self.least_players else type(self)


@immutable
class Power(Sentence):
    """A list in the text becomes one power for each of its members."""

    cards: Selector

    @property
    def subject(self) -> object:
        return type(self), self.cards.whole


@immutable
class Added(Power):
    """A power that replaces no other: these add up."""

    @property
    def subject(self) -> object:
        return self


@immutable
class Deflection(Power):
    """A way out for the victim of a card's pick-up or draw. A card has only one answer to another."""

    against: Selector

    @property
    def subject(self) -> object:
        return Deflection, self.cards.whole, self.against.whole


_FOR_TABLE = '[ for {least_players} or more <players="player"?>]'
_TABLE_SIZE = Number(limits.MIN_PLAYERS + 1, limits.MAX_PLAYERS, 'players before "or more"', example=6)
_FACE_UP = Number(0, limits.MAX_ON_TABLE, "cards face up", example=3)
_IN_A_ROW = Number(2, limits.MAX_RUN, "cards in a row", example=4)
_COLON = '<:=":"?>'


# The cards and the deal.


@immutable
class Players(Sentence):
    least: int
    most: int
    form = Form("players: {span}", Topic.CARDS, span=parts.PLAYER_SPAN)

    @property
    def span(self) -> str:
        return f"{self.least} to {self.most}" if self.most > self.least else f"{self.least}"


@immutable
class Decks(Sentence):
    steps: tuple[tuple[int, int | None], ...]  # so many decks, for up to so many players (None: any number)
    form = Form("decks: {steps}", Topic.CARDS, steps=parts.DECK_STEPS)

    def count(self, players: int) -> int:
        """0 if the sentence doesn't reach so many players."""
        return next((decks for decks, most in self.steps if most is None or players <= most), 0)


@immutable
class Jokers(Sentence):
    per_deck: int
    form = Form("add {per_deck} per deck", Topic.CARDS, per_deck=parts.JOKER_COUNT)


@immutable
class Ranks(Sentence):
    order: tuple[int, ...]
    form = Form("ranks: {order}", Topic.CARDS, order=parts.RANK_ORDER)


@immutable
class Suits(Sentence):
    order: tuple[int, ...]
    form = Form("suits: {order}", Topic.CARDS, order=parts.SUIT_ORDER)


@immutable
class Deal(ForTable):
    down: int
    up: int
    hand: int
    form = Form(
        "deal {down} face down[<,=_and> {up} face up] <and=_and> {hand} in hand" + _FOR_TABLE,
        Topic.BEFORE_PLAY,
        down=Number(0, limits.MAX_ON_TABLE, "cards face down", example=3),
        up=_FACE_UP,
        hand=Number(1, limits.MAX_HAND, "cards in hand", example=6),
        least_players=_TABLE_SIZE,
    )


@immutable
class Choose(ForTable):
    count: int
    form = Form(
        "<choose=_choose> {count} to lay face up" + _FOR_TABLE,
        Topic.BEFORE_PLAY,
        count=_FACE_UP,
        least_players=_TABLE_SIZE,
    )


class Cut(Counted):
    form = Form(
        "cut the draw pile to {count} cards",
        Topic.BEFORE_PLAY,
        count=Number(0, limits.MAX_CUT, "cards left to draw", example=10),
    )


class Starter(FixedSetting):
    TURNED = Form("turn up a starter", Topic.BEFORE_PLAY)
    NO_STARTER = Form("start with an empty pile", Topic.BEFORE_PLAY)


class WhoStarts(FixedSetting):
    IN_ROTATION = Form("the start moves round", Topic.BEFORE_PLAY)
    LOWEST_STARTS = Form("lowest card starts", Topic.BEFORE_PLAY)
    RANDOM_STARTS = Form("a random player starts", Topic.BEFORE_PLAY)
    WINNER_STARTS = Form("the winner starts", Topic.BEFORE_PLAY)
    LOSER_STARTS = Form("the loser starts", Topic.BEFORE_PLAY)
    LOSER_DEALS = Form("the loser deals", Topic.BEFORE_PLAY)
    LOWEST_FACE_UP = Form("lowest face-up card starts", Topic.BEFORE_PLAY)
    HIGHEST_FACE_UP = Form("highest face-up card starts", Topic.BEFORE_PLAY)


# Taking turns.


class Keep(Counted):
    form = Form(
        "keep {count} in hand",
        Topic.TAKING_TURNS,
        count=Number(1, limits.MAX_HAND, "cards in hand", example=3),
    )


@immutable
class Play(Sentence):
    need: Comparison
    form = Form("play {need}", Topic.TAKING_TURNS, need=parts.COMPARISON)


class AtATime(FixedSetting):
    ANY_NUMBER = Form("play any number of cards at a time", Topic.TAKING_TURNS)
    SINGLY = Form("play one card at a time", Topic.TAKING_TURNS)
    SINGLY_FACE_UP = Form("play face-up cards one at a time", Topic.TAKING_TURNS)


class AtMost(Counted):
    form = Form(
        "play at most {count} cards at a time",
        Topic.TAKING_TURNS,
        count=Number(1, limits.MAX_RUN, "cards at a time", example=3),
    )

    @property
    def subject(self) -> object:
        return AtATime


class InSequence(Counted):
    form = Form(
        "{count} or more in sequence in one suit may be played together",
        Topic.TAKING_TURNS,
        count=Number(2, len(RANKS), "cards in sequence", example=3),
    )


class OfAKind(Counted):
    form = Form(
        "{count} of a kind <plays=_plays> on anything",
        Topic.TAKING_TURNS,
        count=Number(2, limits.MAX_RUN, "cards of a kind", example=4),
    )


class CutIn(Counted):
    form = Form("anyone may complete {count} in a row out of turn", Topic.TAKING_TURNS, count=_IN_A_ROW)


class AfterPickup(FixedSetting):
    NEXT_LEADS = Form("<after a pick-up:=_after_pickup> the next player leads", Topic.TAKING_TURNS)
    PICKER_LEADS = Form("<after a pick-up:=_after_pickup> the picker leads", Topic.TAKING_TURNS)
    PREVIOUS_LEADS = Form("<after a pick-up:=_after_pickup> the player before leads", Topic.TAKING_TURNS)


class Clock(Counted):
    form = Form(
        "turns last {count} seconds",
        Topic.TAKING_TURNS,
        count=Number(limits.MIN_SECONDS, limits.MAX_SECONDS, "seconds for a turn", example=30),
    )


class Switch(FixedSetting):
    """Rules that are simply on or off. Each is a subject of its own."""

    SWAP = Form("players may swap before play", Topic.BEFORE_PLAY)
    STACK = Form("players may stack equal ranks face up", Topic.BEFORE_PLAY)
    LEAD_LOWEST = Form("the first player must lead the lowest card", Topic.BEFORE_PLAY)
    MATCH_SIZE = Form("play at least as many cards as the last play", Topic.TAKING_TURNS)
    JOIN_FACE_UP = Form("last hand cards may be played with face-up cards", Topic.TAKING_TURNS)
    ADD_DRAWN = Form("you may add a just-drawn card of the same rank", Topic.TAKING_TURNS)
    TRY_DRAW_PILE = Form("you may try the top card of the draw pile", Topic.TAKING_TURNS)
    FREE_PICKUP = Form("you may <pick up=_pick_up> at any time", Topic.TAKING_TURNS)
    FORFEIT_FACE_UP = Form("a face-up card goes with the pile", Topic.TAKING_TURNS)
    NO_TAKE_BACKS = Form("moves may not be taken back", Topic.TAKING_TURNS)
    RUNS_SEE_THROUGH = Form("runs count through see-through cards", Topic.CARD_POWERS)

    @property
    def subject(self) -> object:
        return self


# The powers of cards.


@immutable
class PlaysOn(Added):
    tops: tuple[Selector, ...]
    form = Form(
        "{cards} <plays=_plays> on {tops}", Topic.CARD_POWERS, cards=parts.EACH_CARD, tops=parts.CARD_LIST
    )


@immutable
class Ban(Added):
    tops: tuple[Selector, ...]
    form = Form(
        "{cards} <cannot be played=_cannot> on {tops}",
        Topic.CARD_POWERS,
        cards=parts.EACH_CARD,
        tops=parts.CARD_LIST,
    )


class Beats(Added):
    form = Form("{cards} beats everything", Topic.CARD_POWERS, cards=parts.EACH_CARD)


class AlsoLow(Added):
    form = Form("{cards} also <counts as=_counts_as> low", Topic.CARD_POWERS, cards=parts.EACH_CARD)


class SeeThrough(Added):
    form = Form("{cards} is see-through", Topic.CARD_POWERS, cards=parts.EACH_CARD)


class Mirror(Added):
    form = Form("{cards} mirrors the card below", Topic.CARD_POWERS, cards=parts.EACH_CARD)


@immutable
class StandsFor(Power):
    ranks: tuple[int, ...]
    form = Form(
        "{cards} may be played as",
        Topic.CARD_POWERS,
        then=" {ranks}",
        cards=parts.EACH_CARD,
        ranks=parts.STAND_INS,
    )


@immutable
class After(Power):
    need: Comparison | tuple[Selector, ...]  # or the only cards that may follow
    lasts: int | tuple[Selector, ...] | None = None  # so many turns, or until one of these cards is played
    form = Form(
        "after {cards}",
        Topic.CARD_POWERS,
        then=_COLON + " play {need}[ {lasts}]",
        cards=parts.EACH_CARD,
        need=parts.NEED,
        lasts=parts.DURATION,
    )


@immutable
class When(Power):
    effects: Effects
    condition: Condition | Selector = Condition.ALWAYS  # or the top card that it is played on
    form = Form(
        "when {cards} is played[{condition}]",
        Topic.CARD_POWERS,
        then=_COLON + " {effects}",
        cards=parts.EACH_CARD,
        condition=parts.CONDITION,
        effects=parts.EFFECTS,
    )

    @property
    def subject(self) -> object:
        return When, self.cards.whole, self.on.whole if self.on else self.condition

    @cached_property
    def on(self) -> Selector | None:
        return self.condition if isinstance(self.condition, Selector) else None

    @cached_property
    def breadth(self) -> tuple[int, ...]:
        """Of two rules that match one play, the lower decides. One that names the top card is lowest."""
        return (0, self.cards.breadth, self.on.breadth) if self.on else (1, self.cards.breadth)


@immutable
class Run(Power):
    length: int
    effects: Effects
    form = Form(
        "when {length}[ {cards}] in a row",
        Topic.CARD_POWERS,
        then=_COLON + " {effects}",
        length=_IN_A_ROW,
        cards=parts.RUN_RANK,
        effects=parts.EFFECTS,
    )

    @property
    def subject(self) -> object:
        return Run, self.cards, self.length


class PassedOn(Added):
    form = Form("{cards} may be passed on", Topic.CARD_POWERS, cards=parts.EACH_CARD)


class Cancels(Deflection):
    form = Form(
        '{cards} <cancels="cancels" | "cancel"> {against}',
        Topic.CARD_POWERS,
        cards=parts.EACH_CARD,
        against=parts.EACH_OTHER_CARD,
    )


class SendsBack(Deflection):
    form = Form(
        '{cards} <sends="sends" | "send"> {against} back',
        Topic.CARD_POWERS,
        cards=parts.EACH_CARD,
        against=parts.EACH_OTHER_CARD,
    )


# The end.


class NoFinish(Added):
    form = Form('you <cannot="cannot" | "may" "not"> finish on {cards}', Topic.THE_END, cards=parts.EACH_CARD)


class Ending(FixedSetting):
    FIRST_OUT = Form("first player out wins", Topic.THE_END)
    LAST_IN = Form("last player in loses", Topic.THE_END)


class Stalemate(Counted):
    form = Form(
        "fewest cards wins after {count} moves",
        Topic.THE_END,
        count=Number(limits.MIN_MOVES, limits.MAX_MOVES, "moves before the count", example=300),
    )


@immutable
class Points(Sentence):
    by_place: tuple[int, ...]
    form = Form("points: {by_place}", Topic.THE_END, by_place=parts.POINTS)


class Match(Counted):
    form = Form(
        "first to {count} points wins the match",
        Topic.THE_END,
        count=Number(1, limits.MAX_POINTS, "points", example=5),
    )


# Lines that take sentences away. Their words are in grammar.lark.


@immutable
class Ordinary:
    """Takes powers away from some cards."""

    cards: tuple[Selector, ...]


@immutable
class Forget:
    """Drops the sentence on one subject, or all powers if that is None."""

    subject: object | None


Meaning = Sentence | Ordinary | Forget

IN_ORDER: tuple[type[Sentence], ...] = tuple(
    kind
    for kind in globals().values()
    if isinstance(kind, type) and ("form" in vars(kind) or FixedSetting in kind.__bases__)
)
"""All the kinds that are declared above."""

REQUIRED: tuple[type[Sentence], ...] = (Players, Decks, Ranks, Deal, Choose, Starter, Keep, Play, Ending)
"""The subjects that no game can do without."""


def forms() -> Iterator[tuple[Form, type[Sentence] | FixedSetting]]:
    """Each form, with the kind or the fixed setting that has it."""
    for kind in IN_ORDER:
        if issubclass(kind, FixedSetting):
            yield from ((member.form, member) for member in kind)
        else:
            yield kind.form, kind
