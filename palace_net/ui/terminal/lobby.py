"""The lobby: who is here, the rules, and getting ready to deal."""

import threading
from collections.abc import Callable, Iterable
from functools import partial, reduce

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from palace_net.phrases import Words, joined
from palace_net.phrases.commands import join_command
from palace_net.phrases.screens import About, Noun, count
from palace_net.phrases.terminal import KeyLabel, Lobby
from palace_net.protocol import commands as ask
from palace_net.rules import RulesError, TwoReadings
from palace_net.ui.house_rules import changes, choosing, library
from palace_net.ui.house_rules.proposal import Proposal
from palace_net.ui.house_rules.unclear_files import UnclearFiles
from palace_net.ui.present.scene import ShownPlayer
from palace_net.ui.terminal import look, rule_card
from palace_net.ui.terminal.dialogs import TextPage, TextPrompt
from palace_net.ui.terminal.keys import Shortcut
from palace_net.ui.terminal.rule_box import RuleBox
from palace_net.ui.terminal.window import Diagnosis, Window

LONELY_S = 15.0
REREAD_S = 1.0
TIPS: dict[str | None, Words] = {"players": Lobby.CHANGE_TIP, "files": Lobby.TICK_TIP}


class LobbyPane(Vertical):
    def __init__(self, window: Window) -> None:
        super().__init__(id="lobby")
        self._window, self._library = window, window.options.library
        self._offers: list[library.RuleOffer] = []
        self._diagnosis: Diagnosis | None = None
        self._card_of: library.Files = ()
        self._listed: dict[str, list[Text]] = {}

    def compose(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with Vertical(id="left"):
                yield OptionList(id="players", classes="box")
                yield OptionList(id="files", classes="box")
            with Vertical(id="right"):
                yield VerticalScroll(Static(id="in-force"), id="sentences", classes="box")
                yield Static(look.text(Lobby.HOUSE_TIP), id="house", classes="box")
                yield Static(id="verdict")
        yield Static(id="advice")
        yield Static(id="talk")

    def on_mount(self) -> None:
        titles = {"players": Lobby.PLAYERS, "files": Lobby.FILES, "sentences": Lobby.SENTENCES}
        for id, title in {**titles, "house": Lobby.HOUSE}.items():
            self.query_one(f"#{id}").border_title = str(title)
        self.query_one("#verdict").display = False
        self.set_interval(REREAD_S, self._reread)
        self.set_timer(LONELY_S, self._look_for_trouble)

    # Showing

    def update_pane(self) -> None:
        scene, table = self._window.scene, self._window.table
        self._fill("players", map(self._describe, scene.players))
        self._offers = self._library.offers(table.rule_files)
        order = {file.name: number for number, file in enumerate(table.rule_files)}
        self._fill("files", (look.text(f"[{order.get(o.name, ' ')}] {o.label}") for o in self._offers))
        if self._card_of != table.rule_files:
            self._card_of = table.rule_files
            self.query_one("#in-force", Static).update(rule_card.drawn(table.rule_files))
        self.query_one("#advice", Static).update(Text("\n").join(self._advice()))
        talk = self.query_one("#talk", Static)
        rows = look.last_rows(scene.log, self.app.size.width - 2, max(talk.size.height, 2))
        talk.update(Text("\n").join(look.text(*row) for row in rows))

    @property
    def tip(self) -> Words:
        focused = self.screen.focused
        return Lobby.TAB_TIP(tip=TIPS.get(focused.id if focused else None, ""))

    def on_descendant_focus(self) -> None:
        self._window.changed()

    def _fill(self, id: str, lines: Iterable[Text]) -> None:
        options, lines = self.query_one(f"#{id}", OptionList), list(lines)
        if self._listed.get(id) != lines:
            self._listed[id], highlighted = lines, options.highlighted or 0
            options.set_options(lines).highlighted = min(highlighted, len(lines) - 1)

    def _describe(self, player: ShownPlayer) -> Text:
        wins = count(player.wins, Noun.WIN) if player.games else ""
        losses = count(player.losses, Noun.LOSS) if player.losses else ""
        notes = joined(", ", About.YOU if player.you else "", player.note, wins, losses)
        return look.text(player.name, look.STRONG) + look.text(f"  {notes}", look.QUIET)

    def _advice(self) -> Iterable[Text]:
        table, scene = self._window.table, self._window.scene
        if table.phase == "paused":
            yield look.text(scene.status, look.ALARM)
        elif scene.question or scene.unfinished:
            yield look.text(scene.question or scene.unfinished, look.LOUD)
        elif self._is_lonely() and self._diagnosis:
            yield look.text(f"{Lobby.LONELY} ", look.LOUD) + look.text(self._diagnosis[0][0], look.TABLE)
        if table.addresses:
            join = look.text(join_command(self._window.addresses[0]), look.LOUD)
            join += look.text(Lobby.OTHER_ADDRESS if table.addresses[1:] else "", look.QUIET)
            otherwise = Lobby.PASSWORD_OR_ELSE if table.locked else Lobby.OR_ELSE
            yield Text.assemble(str(Lobby.OTHERS_TYPE), look.text("palace", look.LOUD), str(otherwise), join)
        files = self.query_one("#files", OptionList)
        if files.has_focus and files.highlighted is not None:
            offer = self._offers[files.highlighted]
            yield look.text(offer.description, look.STRONG)
        else:
            yield look.text(Lobby.FOLDER(folder=self._library.own_folder), look.QUIET)

    def _is_lonely(self) -> bool:
        return sum(player.level is None for player in self._window.table.players) == 1

    def _look_for_trouble(self) -> None:
        table, diagnose = self._window.known.table, self._window.options.diagnose
        if not (self.display and table and diagnose and self._is_lonely()):
            self.set_timer(LONELY_S, self._look_for_trouble)
            return

        def look_around() -> None:
            self._diagnosis = diagnose()
            self._window.changed()

        threading.Thread(target=look_around, name="doctor", daemon=True).start()

    # Doing

    def shortcuts(self) -> tuple[list[Shortcut], list[Shortcut]]:
        window, (now, background) = self._window, self._window.shortcuts()
        if window.table.phase != "paused":
            now += window.phone_shortcuts()
            if self._is_lonely() and (diagnosis := self._diagnosis):
                page = "\n".join([*diagnosis[0], "", *diagnosis[1]])
                now.append(
                    Shortcut("d", KeyLabel.WHAT_TO_TRY, lambda: window.open(TextPage(Lobby.LONELY, page)))
                )
            now.sort(key=lambda shortcut: shortcut.key == "t")  # other tables matter least
        ask_name = partial(TextPrompt, Lobby.SAVE_AS, self._save, text=str(Lobby.USUAL_NAME))
        always = [
            Shortcut("h", KeyLabel.HOUSE_RULE, self._open_box),
            Shortcut("r", KeyLabel.RULES, window.show_rules, is_rare=True),  # they are on the screen already
            Shortcut("v", KeyLabel.SAVE, lambda: window.open(ask_name()), is_rare=True),
        ]
        return now, [*always, *background]

    def on_key(self, event: events.Key) -> None:
        focused = self.app.focused
        if event.key == "escape":
            self.query_one("#players").focus()
        elif event.key == "space" and isinstance(focused, OptionList):
            focused.action_select()
        elif event.key in ("a", "A"):
            self._window.choose_next_address()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        table, index = self._window.table, event.option_index
        if event.option_list.id == "players" and index < len(table.players):
            self._window.manage(table.players[index])
        elif event.option_list.id == "files" and index < len(self._offers):
            offer = self._offers[index]
            on = not choosing.is_ticked(offer, table.rule_files)
            self._set_rules(lambda files: choosing.ticked(files, offer, self._library, on=on), adds=on)

    def on_option_list_option_highlighted(self) -> None:
        self._window.changed()

    def _set_rules(
        self, edit: Callable[[library.Files], library.Files], *, adds: bool = True, unasked: bool = False
    ) -> None:
        files = self._window.table.rule_files
        try:
            change = changes.change_to(files, edit(files))
        except RulesError as error:
            if unasked:  # a dialog would take the keys that were meant for something else
                self._verdict(str(error))
            elif isinstance(error, TwoReadings):
                asking = Proposal(UnclearFiles(error, adds=True))
                self._window.open(RuleBox(self._window, self._play, asking=asking))
            else:
                self._window.open(TextPage(Lobby.UNUSABLE, str(error)))
            return
        self._play(change, says_replaced=adds and not unasked)

    def _play(self, change: changes.Change, *, says_replaced: bool = True) -> None:
        if change.after != change.before:
            self._window.options.send(ask.SetRules(change.after.files))
            changes.try_out(change.after.files, self._window.show)
        self._verdict(change.replaces() if says_replaced else "")

    def _reread(self) -> None:
        if not (self.display and self._window.known.table) or (edited := self._library.edited()) is None:
            return
        ours = self._library.brought.intersection(file.name for file in self._window.table.rule_files)
        if sources := [offer.source for offer in edited if offer.source and offer.name in ours]:
            self._set_rules(lambda files: reduce(self._library.with_source, sources, files), unasked=True)
        self.update_pane()

    def _save(self, name: str) -> None:
        saved = choosing.save(self._window.table, self._library, name)
        self._reread()
        if saved.renamed:
            self._window.options.send(ask.SetRules(saved.renamed))
        self._verdict(saved.words)

    def _verdict(self, words: Words) -> None:
        verdict = self.query_one("#verdict", Static)
        verdict.display = bool(words)
        verdict.update(look.text(words, look.LOUD))

    # The box for a typed rule or a pasted card

    def _open_box(self, pasted: str = "") -> None:
        self._window.open(RuleBox(self._window, self._play, pasted))

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "house" and event.chain == 1:
            self._open_box()
        elif event.widget and event.widget.id == "advice":
            self._window.choose_next_address()

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(box := self.app.screen, RuleBox):  # the rest of the paste that opened it
            box.post_message(events.Paste(event.text))
        elif event.text.strip():
            self._open_box(event.text)
