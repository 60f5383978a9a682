"""A hint, for the player's own move or for the next move of a replay."""

from palace_net.bots import Hint, advise
from palace_net.engine import label
from palace_net.immutable import immutable
from palace_net.phrases import Text
from palace_net.phrases.screens import Hinting
from palace_net.protocol.updates import GameView
from palace_net.rules import Ruleset, ruleset
from palace_net.ui.present.knowledge import Knowledge
from palace_net.ui.present.wording import in_words


@immutable
class HintWanted:
    """It never changes, so another thread can work on it while the game goes on."""

    rules: Ruleset
    game: GameView  # as the player to move sees it
    played: str | None = None  # in a replay: the move that was made

    def work_out(self) -> Hint:
        """This takes a while."""
        return advise(self.rules, self.game.view)

    def in_words(self, hint: Hint) -> Text:
        names, seat = self.game.names, self.game.view.seat
        move, why = label(hint.move, names), in_words(hint.why)
        if self.played is None or seat is None:
            return Hinting.SUGGESTION(move=move, why=why)
        phrase = Hinting.AS_PLAYED if self.played == hint.move else Hinting.INSTEAD
        return phrase(name=names[seat], move=move, why=why, played=label(self.played, names))


def hint_wanted(known: Knowledge) -> HintWanted | None:
    """None if there is no move to make."""
    if replay := known.replay:
        moved = replay.next_move
        return HintWanted(replay.rules, replay.seen_by(moved.seat), moved.move) if moved else None
    if known.table and known.game and known.game.view.legal:
        return HintWanted(ruleset(known.table.rule_files), known.game)
    return None
