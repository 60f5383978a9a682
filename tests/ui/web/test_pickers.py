"""The terminal's picker is Python and the page's is JavaScript. Both are held to these cases."""

import pytest

from palace_net import Game, load_rules
from palace_net.protocol.updates import GameView
from palace_net.ui.present.knowledge import Knowledge
from palace_net.ui.present.picking import Picker
from palace_net.ui.web import scenes
from tests.table.room import Room

# Rules, hand, face-up cards, pile; what is pointed at; the chosen cards as a move, and the legal moves meant.
# A number points at that card of the hand, the face-up and the face-down cards in turn. A move is a hint.
CASES = [
    ("classic", "3C 7C 7H KD", "AS", "5C", [1], "7C", ["7C"]),
    ("classic", "3C 7C 7H KD", "AS", "5C", [1, 2], "7C 7H", ["7C 7H"]),
    ("classic", "3C 7C 7H KD", "AS", "5C", [1, 2, 1], "7H", ["7H"]),
    ("classic", "3C 7C 7H KD", "AS", "5C", [1, 2, 3], "KD", ["KD"]),
    ("classic", "3C 7C 7H KD", "AS", "5C", [1, 1], None, []),
    ("classic", "3C 3D KD", "AS", "5C", [0, 1], "3C 3D", []),
    ("classic", "3C 7C 7H KD", "AS", "5C", [3, "7C 7H"], "7C 7H", ["7C 7H"]),
    ("classic", "7C 7C KD", "AS", "5C", ["7C", 1], "7C 7C", ["7C 7C"]),
    ("classic", "", "9C 9D", "5C", [0, 1], "9C 9D", ["9C 9D"]),
    ("classic", "", "", "5C", [0, 1], "flip 2", ["flip 2"]),
    ("classic", "", "", "5C", ["flip 2"], "flip 2", ["flip 2"]),
    ("expert", "3C JC JD", "AS", "JS", [1], "JC", []),
    ("expert", "3C JC JD", "AS", "JS", [1, 2], "JC JD", ["JC JD"]),
]

IN_THE_PAGE = """async ([game, steps]) => {
    const { Picker } = await import("./picker.js");
    const picker = new Picker();
    picker.take(game);
    for (const step of steps) {
        if (typeof step === "number") picker.toggle(game.slots[step]);
        else picker.choose(game.legal.find(({ move }) => move === step));
    }
    picker.take(structuredClone(game)); // a scene that changes no card keeps the choice
    return [picker.chosen.length ? picker.attempt : null, picker.meant.map(({ move }) => move)];
}"""


def view_of(rules, hand, up, pile):
    seats = [{"hand": hand.split(), "up": up.split(), "down": ["4C", "4D"]}]
    seats.append({"hand": ["6C"], "up": [], "down": ["4H"]})
    position = {"turn": 0, "draw": [], "pile": [pile], "burned": [], "out": [], "seats": seats}
    return Game.from_position(load_rules(rules), position).view(0)


@pytest.mark.parametrize("case", CASES)
def test_the_terminals_picker(case):
    *position, steps, chosen, meant = case
    picker = Picker(view_of(*position))
    for step in steps:
        if isinstance(step, int):
            picker.toggle([*picker.hand, *picker.up, *picker.down][step])
        else:
            picker.choose(step)
    picker = Picker(picker.view, picker)
    assert (picker.attempt if picker.chosen else None, picker.moves) == (chosen, meant)


def test_the_pages_picker(served_page, visitor):
    (ana,) = Room().gather("Ana", bots=1, players=2)
    phone = visitor(served_page)
    for *position, steps, chosen, meant in CASES:
        scene = scenes.scene(Knowledge(ana.table, GameView(1, ana.table.seats, view_of(*position))))
        assert phone.page.evaluate(IN_THE_PAGE, [scene["game"], steps]) == [chosen, meant], (position, steps)
