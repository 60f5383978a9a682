"""How the hard bot does against three others. The seed is fixed, so every machine gets the same figures."""

import argparse
import random
import time
from contextlib import nullcontext
from importlib import import_module
from unittest.mock import patch

from benchmarks.bots import SEED, wilson
from palace_net import load_rules
from palace_net.engine.playout import SimulatedGame
from palace_net.engine.position import state_from
from palace_net.engine.state import GameState
from palace_net.rules import RuleFile, Ruleset, rules_from_files
from palace_net.workshop.simulate import MOVE_CAP, play_out

CLASSIC = load_rules()
LAST_IN = rules_from_files([*CLASSIC.files, RuleFile("last.rules", "last player in loses")])

# By name: rules, bots, games, and whether the hard bot sees every card.
MATCHES = {
    "easy": (CLASSIC, "hard easy easy easy", 1000, False),
    "last-in": (LAST_IN, "hard easy normal easy", 200, False),
    "normal": (CLASSIC, "hard normal normal normal", 200, False),
    "peeking": (CLASSIC, "hard easy easy easy", 200, True),
    "shithead": (load_rules("shithead"), "hard easy normal easy", 100, False),
}


class Peeker:
    """Takes the place of the hard bot's `Sampler`, so that each of its guesses is the real game."""

    def __init__(self, game: SimulatedGame) -> None:
        self._state = state_from(game.rules, game.position())

    def deal(self, rng: random.Random) -> GameState:
        return self._state


def places(rules: Ruleset, bots: list[str], number: int, peeks: bool) -> list[int]:
    """The bots of one game by their index, the winner first. They move round a seat with each game."""
    rng, players = random.Random(f"{SEED:x} {number}"), len(bots)
    game = SimulatedGame(rules, players, rng.getrandbits(128))
    peeking = patch.object(import_module("palace_net.bots.hard"), "Sampler", lambda *_: Peeker(game))
    with peeking if peeks else nullcontext():
        play_out(game, [bots[(seat + number) % players] for seat in range(players)], rng, MOVE_CAP)
    return [(seat + number) % players for seat in game.places]


def share(count: int, games: int) -> str:
    low, high = wilson(count, games)
    return f"{count} ({count / games:.1%}, {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MATCHES), help=f"some of: {', '.join(MATCHES)}")
    for name in parser.parse_args().names:
        rules, levels, games, peeks = MATCHES[name]
        bots, start = levels.split(), time.monotonic()
        finished = [order for number in range(games) if (order := places(rules, bots, number, peeks))]
        print(f"{name}: {games} games, {games - len(finished)} unfinished, {time.monotonic() - start:.0f} s")
        for index, bot in enumerate(bots):
            first, last = (sum(order[end] == index for order in finished) for end in (0, -1))
            print(f"  {bot:7}first {share(first, games)}, last {share(last, games)}", flush=True)


if __name__ == "__main__":
    main()
