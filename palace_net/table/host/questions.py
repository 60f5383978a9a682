"""Take-backs and adjournments: asking the other people in the game, and acting once all have agreed.

The game goes on while a question is open. A person who moves instead of answering refuses a take-back.
"""

from collections import Counter
from dataclasses import replace

from palace_net.engine import Game
from palace_net.phrases.table import Refusal
from palace_net.protocol import changes as c
from palace_net.protocol import commands as ask
from palace_net.protocol.commands import Refused
from palace_net.rules.model.sentences import Switch
from palace_net.table.state import DealtGame, Player, TableState


def asked(
    state: TableState, game: Game | None, seed: bytes, asker: Player, command: ask.TakeBack | ask.Adjourn
) -> list[c.Change]:
    deal, seat = state.playing, state.seat_of(asker.id)
    if deal is None or game is None or command.game != deal.number:
        raise Refused(Refusal.GAME_OVER() if state.deal else Refusal.NOT_STARTED())
    if seat is None:
        raise Refused(Refusal.ONLY_WATCHING())
    if question := deal.question:
        if isinstance(command, ask.Adjourn) and question.asked.what == "adjourn":
            return answered(state, asker, ask.Answer(question.number, True))
        raise Refused(Refusal.QUESTION_OPEN(name=state.players[question.asked.player].name))
    if isinstance(command, ask.Adjourn):
        return [c.Asked("adjourn", asker.id)]
    if game.rules.says(Switch.NO_TAKE_BACKS):
        raise Refused(Refusal.NO_TAKE_BACKS())
    own = [number for number, moved in enumerate(deal.moves) if moved.seat == seat]
    if not own:
        raise Refused(Refusal.NOTHING_TO_TAKE_BACK())
    return [c.Asked("takeback", asker.id, own[-1], _has_seen_more(deal, game, seed, seat, own[-1]))]


def answered(state: TableState, asker: Player, answer: ask.Answer) -> list[c.Change]:
    """Whoever asked, or has agreed, may still refuse: that is how a question is withdrawn."""
    question = state.playing and state.playing.question
    if not question or question.number != answer.question:
        raise Refused(Refusal.NO_QUESTION())
    if state.seat_of(asker.id) is None:
        raise Refused(Refusal.ONLY_WATCHING())
    return [] if answer.agrees and asker.id in question.agreed else [c.Answered(asker.id, answer.agrees)]


def ended_by_move(deal: DealtGame, mover: Player) -> list[c.Change]:
    is_open = deal.question and deal.question.asked.what == "takeback"
    return [c.Answered(mover.id, False)] if is_open and not mover.played_by_bot else []


def due(state: TableState, game: Game, seed: bytes) -> c.Change | None:
    """What the host has to log about the open question, if anything."""
    deal = state.playing
    if deal is None or deal.question is None:
        return None
    asked, seat = deal.question.asked, state.seat_of(deal.question.asked.player)
    if not state.yet_to_answer(deal.question):
        return c.TookBack(asked.player, asked.keep) if asked.what == "takeback" else c.Adjourned()
    # Bots play on meanwhile, and may show a card after the question was put.
    may_be_stale = asked.what == "takeback" and not asked.seen
    if may_be_stale and _has_seen_more(deal, game, seed, seat, asked.keep):
        return replace(asked, seen=True)
    return None


def _has_seen_more(deal: DealtGame, game: Game, seed: bytes, seat: int | None, keep: int) -> bool:
    """Whether the moves after the first `keep` have shown the seat a card that was hidden from it."""
    earlier = deal.replayed(seed, keep)
    known = _cards_in_sight(earlier, seat)
    for moved in deal.moves[keep : game.moves]:
        earlier.play(moved.seat, moved.move)
        if _cards_in_sight(earlier, seat) - known:
            return True
    return False


def _cards_in_sight(game: Game, seat: int | None) -> Counter[str]:
    view = game.view(seat)
    cards = [*view.hand, *view.pile, *view.burned]
    for number, other in enumerate(view.seats):
        cards += [*other.up, *(other.known if number != seat else ())]
    return Counter(card.partition("=")[0] for card in cards)  # a wild card lies as "QS=10"
