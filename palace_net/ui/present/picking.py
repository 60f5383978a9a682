"""Choosing a move by pointing at cards. It works from the legal moves alone, so it knows no rule."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from palace_net.engine import View, cards_of, face_down_place

Zone = Literal["hand", "up", "down"]


@dataclass(frozen=True)
class Slot:
    zone: Zone
    place: int
    card: str = ""  # unknown while face down


def rank_of(card: str) -> str:
    return card if card == "JK" else card[:-1]


class Picker:
    def __init__(self, view: View, earlier: "Picker | None" = None) -> None:
        self.view = view
        mine = view.seats[view.seat] if view.seat is not None else None
        self.hand = [Slot("hand", place, card) for place, card in enumerate(view.hand)]
        self.up = [Slot("up", place, card) for place, card in enumerate(mine.up if mine else ())]
        self.down = [Slot("down", place) for place in range(mine.down if mine else 0)]
        self.slots = [*self.hand, *self.up, *self.down]
        self.in_use = self.hand or self.up or self.down
        self._needs = {move: Counter(cards) for move in view.legal if (cards := cards_of(move))}
        self._flips = {place: move for move in view.legal if (place := face_down_place(move)) is not None}
        self.without_cards = [m for m in view.legal if m not in self._needs and m not in self._flips.values()]
        self.playable = self._playable()
        self.only_in_set = self._only_in_set()
        self.reachable = [*self.in_use, *(slot for slot in self.up if self.hand and slot in self.playable)]
        # Cards may be picked while the others play, so the choice lasts for as long as the cards do.
        earlier = earlier if earlier and earlier.slots == self.slots else None
        # The player's own move ends the choice even so. With two decks they may draw the twin of the card
        # that they played, which leaves the hand looking the same.
        has_moved = earlier and earlier.view.moves != view.moves and view.last and view.last.seat == view.seat
        self.chosen: list[Slot] = earlier.chosen if earlier and not has_moved else []
        self.cursor: Slot | None = earlier.cursor if earlier else None

    def _playable(self) -> set[Slot]:
        held = Counter(self.view.hand)
        used = {card for need in self._needs.values() for card in need}
        beyond_hand = {card for need in self._needs.values() for card in need - held}
        return (
            {slot for slot in self.hand if slot.card in used}
            | {slot for slot in self.up if slot.card in beyond_hand}
            | {slot for slot in self.down if slot.place in self._flips}
        )

    def _only_in_set(self) -> set[Slot]:
        """The cards that can be played only together with others.

        None is marked in the set-up, where nearly every move has several cards.
        """
        if self.view.first is not None:
            return set()
        alone = {card for need in self._needs.values() if need.total() == 1 for card in need}
        return {
            slot for slot in self.playable if slot.card and (slot.card not in alone or self._is_extra(slot))
        }

    def _is_extra(self, slot: Slot) -> bool:
        """Whether this is a face-up card that can only go along with the hand."""
        return slot.zone == "up" and bool(self.hand)

    @property
    def moves(self) -> list[str]:
        """The legal moves that the chosen cards could mean."""
        if self.chosen and self.chosen[0].zone == "down":
            return [move for place, move in self._flips.items() if place == self.chosen[0].place]
        chosen = Counter(slot.card for slot in self.chosen)
        return [move for move, need in self._needs.items() if need == chosen]

    @property
    def attempt(self) -> str:
        """The chosen cards as a move, even an illegal one, so that the table can say why it is refused."""
        if self.chosen[0].zone == "down":
            return f"flip {self.chosen[0].place + 1}"
        return " ".join(slot.card for slot in self.chosen)

    def choose(self, move: str) -> None:
        place = face_down_place(move)
        self.chosen = (
            self._slots_for(Counter(cards_of(move))) if place is None else self.down[place : place + 1]
        )

    def _slots_for(self, cards: Counter[str]) -> list[Slot]:
        slots, left = [], cards.copy()
        for slot in (*self.hand, *self.up):
            if left[slot.card]:
                left[slot.card] -= 1
                slots.append(slot)
        return slots

    def toggle(self, slot: Slot) -> None:
        """Chooses a card, or takes it out of the choice.

        If the chosen cards can't go together, the oldest choices are dropped until the rest can.
        """
        self.cursor = slot
        if slot in self.chosen:
            self.chosen.remove(slot)
            return
        self.chosen.append(slot)
        while len(self.chosen) > 1 and not self._go_together():
            del self.chosen[0]

    def _go_together(self) -> bool:
        if any(slot.zone == "down" for slot in self.chosen):
            return False
        chosen = Counter(slot.card for slot in self.chosen)
        is_set = len({(slot.zone, rank_of(slot.card)) for slot in self.chosen}) == 1
        return any(chosen <= need for need in self._needs.values()) or (is_set and self.view.first is None)

    def move_cursor(self, step: int) -> None:
        slots = self.reachable
        if self.cursor in slots:
            self.cursor = slots[(slots.index(self.cursor) + step) % len(slots)]
        elif slots:
            self.cursor = next((slot for slot in slots if slot in self.playable), slots[0])

    def press_rank(self, rank: str) -> None:
        """The whole set first. Each further press gives one card fewer, and at last none."""
        slots = [slot for slot in self.reachable if slot.card and rank_of(slot.card) == rank]
        if not slots:
            return
        self.cursor = slots[0]
        if self.view.first is not None:  # face-up cards need not be of one rank
            if spare := [slot for slot in slots if slot not in self.chosen]:
                self.toggle(spare[0])
            else:
                self.chosen = [slot for slot in self.chosen if slot not in slots]
            return
        steps = [*self._sets_of(rank), []]
        if len(steps) == 1:
            steps = [slots[:size] for size in range(len(slots), -1, -1)]
        self.chosen = steps[(steps.index(self.chosen) + 1) % len(steps) if self.chosen in steps else 0]

    def _sets_of(self, rank: str) -> list[list[Slot]]:
        """Legal sets, the largest first: one of each size, and then every single card."""
        by_size: dict[tuple[int, str], Counter[str]] = {}
        for need in self._needs.values():
            if all(rank_of(card) == rank for card in need):
                by_size.setdefault((need.total(), min(need) if need.total() == 1 else ""), need)
        return [self._slots_for(need) for need in sorted(by_size.values(), key=lambda need: -need.total())]

    def keep_one(self) -> None:
        singles = (slot for slot in self.chosen if Counter([slot.card]) in self._needs.values())
        self.chosen = [next(singles, self.chosen[0])]
