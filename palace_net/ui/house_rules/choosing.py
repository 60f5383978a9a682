"""Ticking a rule file and saving the table's rules, as every lobby does them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from palace_net.immutable import immutable
from palace_net.phrases import Text
from palace_net.phrases.commands import play_command
from palace_net.phrases.house_rules import RuleFiles
from palace_net.protocol.updates import TableInfo, Update
from palace_net.rules import RulesError, Ruleset, load_rules, ruleset
from palace_net.rules.files.disk import read_file
from palace_net.ui.house_rules import changes
from palace_net.ui.house_rules.library import Files, RuleLibrary, RuleOffer, with_files


@immutable
class Saved:
    words: Text
    worked: bool = True
    renamed: Files | None = None  # the same rules under their new name, if the table is to take it


def is_ticked(offer: RuleOffer, files: Files) -> bool:
    return any(file.name == offer.name for file in files)


def ticked(files: Files, offer: RuleOffer, library: RuleLibrary | None, *, on: bool) -> Files:
    """Without a library, `offer` must be shipped or the table's own. Raises RulesError."""
    if not on:
        return changes.without(files, offer.name)
    if offer.source is None:
        return files
    if library is None:
        return with_files(files, load_rules(offer.source).files[1:])
    return library.with_source(files, offer.source)


def save(table: TableInfo, library: RuleLibrary, name: str) -> Saved:
    files = table.rule_files
    try:
        path = library.save(name, partial(changes.as_own_file, ruleset(files)))
    except OSError as error:
        return Saved(RuleFiles.UNSAVED(folder=library.own_folder, why=error.strerror), worked=False)
    # Setting the rules would wipe out the points of a match, and is refused during a game.
    is_free = table.phase in ("lobby", "over") and not any(player.points for player in table.players)
    renamed = library.with_source(files[:1], str(path)) if is_free and len(files) > 1 else None
    return Saved(RuleFiles.SAVED(command=play_command(path.stem)), renamed=renamed)


class TypedRules:
    """Rules that were typed or pasted at a table are in no file, so they are saved when the player leaves.

    This is a `Client`, which notes the last rules of each table that the player sits at.
    """

    def __init__(self) -> None:
        self._latest: dict[str, Files] = {}  # by the table's origin

    def show(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            self._latest[update.origin] = update.rule_files

    def save(self, library: RuleLibrary) -> Iterator[Text]:
        """Gives what to tell the player."""
        for files in self._latest.values():
            if not any(changes.is_made_up(file.name) for file in files):
                continue
            rules = ruleset(files)
            library.refresh()
            if any(_holds(offer.source or "", offer.label, rules) for offer in library.saved()):
                continue
            try:
                path = library.save(str(RuleFiles.USUAL_TITLE), partial(changes.as_own_file, rules))
            except OSError as error:
                yield RuleFiles.UNSAVED(folder=library.own_folder, why=error.strerror)
            else:
                yield RuleFiles.KEPT(command=play_command(path.stem))


def _holds(path: str, title: str, rules: Ruleset) -> bool:
    with suppress(RulesError):
        return read_file(Path(path)).splitlines() == changes.as_own_file(rules, title).splitlines()
    return False
