"""Line mode's `rule TEXT`: one rule in the player's own words."""

from palace_net.immutable import immutable
from palace_net.phrases import Words, joined
from palace_net.phrases.house_rules import OwnWords
from palace_net.protocol.commands import SetRules
from palace_net.rules import TwoReadings
from palace_net.ui.house_rules import proposal
from palace_net.ui.house_rules.changes import Change
from palace_net.ui.house_rules.library import Files
from palace_net.ui.house_rules.proposal import Proposal
from palace_net.ui.house_rules.unclear_files import UnclearFiles
from palace_net.ui.present.knowledge import NotUnderstood


@immutable
class Response:
    words: Words
    command: SetRules | None = None
    waiting: Proposal | None = None  # if `words` end in a question


def read(text: str, files: Files) -> Response:
    """Raises RulesError or NotUnderstood."""
    if change := proposal.exact_change(text, files):
        return _set(change, [OwnWords.UNDERSTOOD(meaning="; ".join(change.added) or text)])
    return _respond(proposal.read(text, files), files)


def ask_about(asked: TwoReadings, files: Files) -> Response:
    return _respond(Proposal(UnclearFiles(asked)), files)


def answer(waiting: Proposal, number: int, files: Files) -> Response:
    """Raises RulesError or NotUnderstood."""
    most = len(waiting.card.lines[waiting.unsure[0]].readings)
    if not 1 <= number <= most:
        raise NotUnderstood(OwnWords.NUMBER_OR_RULE(most=most))
    return _respond(waiting.answer(waiting.unsure[0], number - 1), files)


def _respond(read: Proposal, files: Files) -> Response:
    card = read.card
    note = [card.note] if card.note else []
    if read.unsure:
        question = proposal.question(card.lines[read.unsure[0]])
        return Response(joined("\n", *note, *question, OwnWords.TYPE_A_NUMBER), waiting=read)
    if not card.is_understood and not read.earlier:
        reasons: list[Words] = [line.question for line in card.lines if line.question]
        raise NotUnderstood(joined(" ", card.note or OwnWords.CANNOT_FOLLOW, *reasons or [OwnWords.EXAMPLE]))
    if not any(line.sentences for line in card.lines) and read.earlier:
        return Response(OwnWords.NO_CHANGE)  # the player has chosen to leave the rule out
    said: list[Words] = [
        OwnWords.UNDERSTOOD(meaning=line.meaning)
        if line.status == "read"
        else OwnWords.LEFT_OUT(text=line.text)
        for line in card.lines
    ]
    whole = [OwnWords.WHOLE_GAME] if card.is_whole_game and len(files) > 1 else []
    return _set(read.change(files), [*note, *said, *whole])


def _set(change: Change, said: list[Words]) -> Response:
    if not (change.added or change.lost):
        return Response(joined("\n", *said, OwnWords.NO_CHANGE, *change.warnings))
    return Response(joined("\n", *said, change.replaces()), SetRules(change.after.files))
