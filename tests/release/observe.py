"""What is compared with a release. It recorded the goldens too, so what it gives must never change."""

import hashlib
import json
import re

from palace_net import Game, load_rules
from palace_net.rules import TwoReadings, rules_from_files, with_meanings_of_old

DIGEST_LENGTH = 3


def load(files, folder):
    """Each of `files` is the text of a rule file, or "@" and the name of a shipped ruleset."""
    wanted = []
    for number, text in enumerate(files):
        path = folder / f"house-{number}.rules"
        if not text.startswith("@"):
            path.write_bytes(text.encode())
        wanted.append(text[1:] if text.startswith("@") else path)
    try:
        return load_rules(*wanted)
    except TwoReadings as asked:
        # Only two wordings may be asked about. The releases played the reading that stored games keep.
        assert all(re.search(r"\bbeat|four cards burn", mistake.line.text) for mistake in asked.mistakes)
        return rules_from_files([*map(with_meanings_of_old, asked.files)])


def steps(rules, players, seed, max_moves):
    """A seeded game: every seat's legal moves before each move, all cards now and then, and the result."""
    game = Game(rules, players, seed, first=seed % players)
    while game.turn is not None and game.moves < max_moves:
        legal = [[str(move) for move in game.legal_moves(seat)] for seat in range(players)]
        yield {"waiting": game.waiting, "legal": legal, **({} if game.moves % 20 else _cards(game))}
        game.play(*_choose(game, legal, hashlib.sha256(f"{seed} {game.moves}".encode()).digest()))
    cards, places = _cards(game), game.places
    # At a stalemate the release put tied seats in the wrong order, so only their counts of cards are kept.
    if any(event.kind == "stalemate" for event in game.view(None).last.events):
        places = [sum(map(len, cards["seats"][seat])) for seat in places]
    yield {"winner": game.winner, "places": places, **cards}


def _cards(game):
    position = game.position()
    seats = [[seat[zone] for zone in ("hand", "up", "down")] for seat in position["seats"]]
    return {"seats": seats, **{key: position[key] for key in ("pile", "draw", "burned", "out")}}


def _choose(game, legal, dice):
    """Mostly a big set of weak cards, so that games end."""
    movers = game.waiting + game.may_move
    seat = movers[dice[0] % len(movers)]
    if dice[1] < 50:
        return seat, legal[seat][int.from_bytes(dice[2:6]) % len(legal[seat])]
    return seat, max(legal[seat][:3], key=lambda move: move.count(" "))


def digest(step):
    return hashlib.sha256(json.dumps(step, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]


def replayed_cards(story):
    """The cards of each hand dealt and of each move in the output of `palace replay`, without its English."""
    lines = (line for line in story.splitlines() if re.match(r" *\d+\. |.* is dealt ", line))
    return [" ".join(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]|\bJK\b", line)) for line in lines]
