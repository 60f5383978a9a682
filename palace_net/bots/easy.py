"""The bot that plays as a beginner is taught to: the lowest rank that fits, all of it, wild cards last."""

import random

from palace_net.bots.worth import heights
from palace_net.cards import CARD_OF
from palace_net.engine import Move, View
from palace_net.engine.moves import Kind, parse_move
from palace_net.rules import Ruleset


def easy(rules: Ruleset, view: View, rng: random.Random) -> str:
    by_card = heights(rules, view.ranks_reversed)
    moves = [parse_move(text) for text in view.legal]

    def dearest_first(move: Move) -> list[int]:
        return sorted((by_card[CARD_OF[laid]] for laid in move.cards), reverse=True)

    if moves[0].kind is Kind.LAY:
        return max(moves, key=dearest_first)
    if plays := [move for move in moves if move.kind is Kind.PLAY]:
        return min(plays, key=lambda move: (dearest_first(move)[0], -len(move.cards)))
    # With nothing to play, this bot has no preference, except that it picks up only if it must.
    others = [move for move in moves if move.kind is not Kind.PICKUP] or moves
    return others[0] if others[0].kind in (Kind.FLIP, Kind.STACK) else rng.choice(others)
