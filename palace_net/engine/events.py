"""One thing that happened in a move, and the sentence that tells it."""

from collections.abc import Sequence
from dataclasses import dataclass

from palace_net.cards import pretty
from palace_net.phrases import Text
from palace_net.phrases.game import CardWords, Happening, Who

_BY_KIND = {happening.name.lower(): happening for happening in Happening}


@dataclass(frozen=True)
class Event:
    kind: str
    seat: int | None  # whom it happened to; None for the starter and what it does
    cards: tuple[str, ...] = ()  # only ever cards that everybody has seen
    hidden: int = 0  # how many others were moved


def happening_of(event: Event) -> Happening:
    """An event may have come over the network, where a faulty host could give it any kind at all."""
    return _BY_KIND.get(event.kind, Happening.UNKNOWN)


def so_many_cards(count: int) -> Text:
    return CardWords.ONE() if count == 1 else CardWords.MANY(count=count)


def narrate(event: Event, names: Sequence[str], you: int | None, unicode: bool = True) -> str:
    """The event as a sentence for the player in seat `you`."""
    text = told(event, names, you)
    return str(text.phrase(**{**text.blanks, "cards": pretty(" ".join(event.cards), unicode)}))


def told(event: Event, names: Sequence[str], you: int | None) -> Text:
    """The same as a phrase, with the cards in notation."""
    seat = event.seat
    mine = seat is not None and seat == you
    name = names[seat] if seat is not None and 0 <= seat < len(names) else Who.SOMEBODY
    return happening_of(event)(
        who=Who.YOU if mine else name,
        s="" if mine else "s",
        be="are" if mine else "is",
        cards=" ".join(event.cards),
        count=so_many_cards(len(event.cards) + event.hidden),
    )
