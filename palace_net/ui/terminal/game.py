"""The pane at which the game is played: it turns keys and clicks into choices, and choices into moves."""

import threading
from collections.abc import Iterator
from functools import partial

from textual import events

from palace_net import session
from palace_net.bots import Hint
from palace_net.engine import label
from palace_net.phrases import Words
from palace_net.phrases.terminal import GameScreen, KeyLabel, Lobby
from palace_net.protocol.updates import GameView, Notice
from palace_net.ui.present import wording
from palace_net.ui.present.knowledge import LogLine
from palace_net.ui.present.picking import Picker, Slot, rank_of
from palace_net.ui.present.suggestion import hint_wanted
from palace_net.ui.terminal import look
from palace_net.ui.terminal import table as drawing
from palace_net.ui.terminal.canvas import Canvas
from palace_net.ui.terminal.dialogs import DIGITS, Choice, TextPage
from palace_net.ui.terminal.keys import Drawing, Shortcut
from palace_net.ui.terminal.window import Window

HIGHLIGHT_S = 1.6
RANK_KEYS = {**{key: key.upper() for key in "23456789jqka"}, "0": "10", "t": "10", "x": "JK"}
KEY_OF_RANK = {rank: key for key, rank in RANK_KEYS.items() if key != "t"}


class GamePane(Drawing, can_focus=True):
    def __init__(self, window: Window) -> None:
        super().__init__(id="game")
        self.picker: Picker | None = None
        self.highlight: drawing.Highlight | None = None
        self.bell = window.options.bell
        self.prompt: Choice | None = None
        self._window = window
        self._game: GameView | None = None
        self._answered: GameView | None = None
        self._hinting_at: GameView | None = None
        self._status_is_timed = False  # as last drawn: it has a clock, or is a refusal that will go

    # Showing

    def take(self, game: GameView, news: list[LogLine]) -> None:
        """Every view comes through here, even if several come between two frames."""
        before, self._game, view = self._game, game, game.view
        before = before if before and before.game == game.game else None
        self.picker = Picker(view, self.picker if before else None)
        if notable := [line for line in news if line.kind in look.NOTABLE_EVENTS]:
            self.highlight = drawing.Highlight(" ".join(line.text for line in notable), notable[0].cards)
            self.set_timer(HIGHLIGHT_S, partial(self._end_highlight, self.highlight))
        if before is not None and before.view.prompt == view.prompt and before.view.legal == view.legal:
            return
        if self.prompt:
            self.prompt.action_close()
        has_just_moved = view.last and view.last.seat == view.seat
        if self.bell and view.legal and view.turn == view.seat and not has_just_moved:
            self.app.bell()
        if view.legal and view.first is not None:
            self._hint()
        elif view.seat in view.waiting and 1 < len(view.legal) == len(self.picker.without_cards):
            self._ask(self.picker.without_cards)

    def _end_highlight(self, highlight: drawing.Highlight) -> None:
        if self.highlight is highlight:
            self.highlight = None
            self.redraw()

    def update_pane(self) -> None:
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        window, scene = self._window, self._window.scene
        status = scene.status, look.MOODS[scene.mood]
        if scene.stage in ("arriving", "replay"):
            return
        self._status_is_timed = bool(scene.refusal) or scene.seconds_left is not None
        if scene.refusal:
            status = scene.refusal, look.ALARM
        elif scene.seconds_left is not None:
            status = str(GameScreen.CLOCK(status=scene.status, seconds=round(scene.seconds_left))), status[1]
        if window.known.game and self.picker:
            drawing.draw(canvas, window.table, scene, self.picker, status, self.highlight)
        else:
            canvas.centre(canvas.region.translate((0, canvas.region.height // 2)), *status)

    def on_mount(self) -> None:
        self.set_interval(1, self._count_down)

    def _count_down(self) -> None:
        if self._status_is_timed:
            self.redraw()

    @property
    def tip(self) -> Words:
        picker = self.picker
        if picker is None or not picker.playable or self._window.table.phase != "playing":
            return ""
        if picker.in_use is picker.down:
            return GameScreen.DOWN_TIP
        return GameScreen.CHANGE_TIP if picker.chosen else GameScreen.CHOOSE_TIP

    # Doing

    def shortcuts(self) -> tuple[list[Shortcut], list[Shortcut]]:
        window, (now, background) = self._window, self._window.shortcuts()
        always = [
            Shortcut("r", KeyLabel.RULES, window.show_rules),
            *background,
            Shortcut("w", KeyLabel.PLAYERS, self._choose_player),
            Shortcut("m", KeyLabel.MUTE if self.bell else KeyLabel.BELL, self._toggle_bell, is_rare=True),
            *window.phone_shortcuts(),
        ]
        if lessons := window.scene.lessons:
            page = partial(TextPage, KeyLabel.LESSONS, "\n\n".join(lessons))
            always.append(Shortcut("slash", KeyLabel.LESSONS, lambda: window.open(page()), is_rare=True))
        hint = Shortcut("h", KeyLabel.HINT, self._hint)
        if window.table.phase == "paused":
            return now, [hint, *always]
        if window.table.places:
            return [*now, Shortcut("b", KeyLabel.TO_LOBBY, self._to_lobby)], always
        return [*self._moves(), *now], [hint, *always]

    def _moves(self) -> Iterator[Shortcut]:
        picker, game = self.picker, self._game
        if picker is None or game is None or not game.view.legal:
            return
        if picker.chosen:
            moves = picker.moves
            vague = KeyLabel.PLAY_AS if moves else KeyLabel.PLAY
            yield Shortcut("enter", label(moves[0], game.names) if len(moves) == 1 else vague, self._play)
            if len(picker.chosen) > 1 and game.view.first is None:
                yield Shortcut("o", KeyLabel.JUST_ONE, self._play_one)
        if others := picker.without_cards:
            is_forced = len(game.view.legal) == 1
            words = label(others[0], game.names) if len(others) == 1 else KeyLabel.CHOOSE
            key = "enter" if not picker.chosen and len(others) == len(game.view.legal) else "p"
            yield Shortcut(key, words, lambda: self._send(others[0]) if is_forced else self._ask(others))

    def on_key(self, event: events.Key) -> None:
        picker, key = self.picker, event.key.lower()
        if picker is None or self._window.table.places:
            return
        if picker.in_use is picker.down and key in map(str, range(1, len(picker.down) + 1)):
            picker.toggle(picker.down[int(key) - 1])
        elif key in RANK_KEYS:
            picker.press_rank(RANK_KEYS[key])
        elif key in ("left", "right"):
            picker.move_cursor(1 if key == "right" else -1)
        elif key in ("space", "up", "down") or (key == "enter" and picker.playable and not picker.chosen):
            picker.move_cursor(0)
            if picker.cursor:
                picker.toggle(picker.cursor)
        elif key == "escape":
            picker.chosen = []
        else:
            return
        event.stop()
        self._chose()

    def on_click(self, event: events.Click) -> None:
        if self.picker and isinstance(slot := self.canvas.target_at(event.x, event.y), Slot):
            self.picker.toggle(slot)
            self._chose()

    def _chose(self) -> None:
        self._window.known.refusal = ""
        self._window.changed()

    def _play(self) -> None:
        if self.picker is None or not self.picker.chosen:
            return
        if len(moves := self.picker.moves) > 1:
            self._ask(moves)
        else:
            self._send(moves[0] if moves else self.picker.attempt)

    def _play_one(self) -> None:
        if self.picker and self.picker.chosen:
            self.picker.keep_one()
            self._play()

    def _ask(self, moves: list[str]) -> None:
        """The one prompt for every choice that a rule asks for."""
        assert self._game is not None
        options = [(label(move, self._game.names), partial(self._send, move, self._game)) for move in moves]
        # A choice such as "Play Q♠ as 7" gets the key of its rank, since any other digit would mislead.
        ranks = [move.partition("=")[2] or rank_of(move) for move in moves]
        keys = [KEY_OF_RANK.get(rank, "") for rank in ranks]
        self.prompt = Choice(GameScreen.CHOICE, options, keys if all(keys) else DIGITS)
        self._window.open(self.prompt.add_class("aside"))  # so that the pile stays in sight

    def _send(self, move: str, game: GameView | None = None) -> None:
        game = game or self._game
        assert game is not None
        if move in game.view.legal:
            if self._answered is game:
                return  # a key that bounced: the table would only say that it came too late
            self._answered = game
        self._window.options.send(session.play(game, move))

    def refused(self) -> None:
        self._answered = None
        if self.picker and not self.picker.moves:
            self.picker.chosen = []

    def _hint(self) -> None:
        wanted, app = hint_wanted(self._window.known), self.app
        if wanted is None or wanted.game is self._hinting_at:
            return
        game = self._hinting_at = wanted.game

        def show(hint: Hint) -> None:
            if self._hinting_at is game:
                self._hinting_at = None
            if self.picker and self._game and self._game.view.prompt == game.view.prompt:
                self.picker.choose(hint.move)
                self._window.show(Notice(wanted.in_words(hint)))

        threading.Thread(target=lambda: app.call_later(show, wanted.work_out()), daemon=True).start()

    def _choose_player(self) -> None:
        window = self._window
        options = [(wording.name_and_standing(p), partial(window.manage, p)) for p in window.table.players]
        window.open(Choice(Lobby.PLAYERS, options))

    def _toggle_bell(self) -> None:
        self.bell = not self.bell
        self._window.changed()

    def _to_lobby(self) -> None:
        self._window.prefers_lobby = True
        self._window.changed()
