"""Many games between bots."""

import multiprocessing
import random
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from palace_net.bots import LEVELS, choose
from palace_net.engine import View
from palace_net.engine.game import check_players
from palace_net.engine.playout import SimulatedGame
from palace_net.rules import Ruleset
from palace_net.rules.model.sentences import Sentence
from palace_net.workshop.bot_file import FileBot, is_bot_file, load_bot

MOVE_CAP = 10_000
"""A game that lasts longer than this counts as unfinished."""

_SHARES_PER_JOB = 8  # so that no process idles for long at the end
_LARGEST_SHARE = 50  # games, so that progress keeps moving
_WATCH_S = 0.5
_QUICK = frozenset({"random", "easy", "normal"})  # with any other bot, a share is one game


@dataclass
class Results:
    """Totals only, so that a million games take no more room than a thousand."""

    games: int = 0
    moves: int = 0
    traced: int = 0  # games
    lengths: Counter[int] = field(default_factory=Counter)  # finished games, by their number of moves
    by_bot: Counter[int] = field(default_factory=Counter)  # wins, by place among the levels
    by_seat: Counter[int] = field(default_factory=Counter)  # wins
    fired: Counter[Sentence] = field(default_factory=Counter)  # moves of the traced games

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    @property
    def ties(self) -> int:
        return self.lengths.total() - self.by_seat.total()

    def add(self, other: "Results") -> None:
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)


def simulate(
    rules: Ruleset,
    levels: Sequence[str],
    games: int,
    seed: int,
    jobs: int = 1,
    traced: int = 0,
    progress: Callable[[int], None] = lambda games: None,
) -> Results:
    """Play with one seat for each level or bot file, moving them all round by one seat after each game.

    A game depends only on `seed` and its own number, so `jobs` never changes the results. Rules are
    counted in the first `traced` games only, because tracing a move costs far more than making it.
    """
    check_players(rules, len(levels))
    for level in levels:
        if is_bot_file(level):
            load_bot(level)
        elif level not in LEVELS:
            raise ValueError(f"There is no bot level {level!r}. Name {', '.join(LEVELS)} or a .py file")
    total = Results()
    for share in _shares(_Simulation(rules, tuple(levels), seed, traced), games, min(jobs, games)):
        total.add(share)
        progress(total.games)
    return total


def play_out(
    game: SimulatedGame,
    seated: Sequence[str],
    rng: random.Random,
    most_moves: int,
    fired: Counter[Sentence] | None = None,
) -> None:
    """Let these bots play. With `fired`, count there the moves in which each rule had a say."""
    if fired is None and set(seated) == {"random"}:
        game.play_at_random(most_moves, rng.random)
        return
    bots = [_bot(name, game.rules, rng) for name in seated]
    while game.turn is not None and game.moves < most_moves:
        eager, move = list(game.may_move), None
        while move is None:
            seat = eager.pop(int(rng.random() * len(eager))) if eager else game.turn
            if bot := bots[seat]:
                move = bot(game.view(seat))
            else:
                moves = game.legal_moves(seat)
                move = moves[int(rng.random() * len(moves))]
        if fired is None:
            game.play(seat, move)
        else:
            fired.update(game.play_traced(seat, move))


def _bot(name: str, rules: Ruleset, rng: random.Random) -> Callable[[View], str | None] | None:
    """None stands for the random bot. It needs no view, and a view costs many times more than a move."""
    if is_bot_file(name):
        return FileBot(name, rules, random.Random(rng.getrandbits(128))).choose
    return None if name == "random" else lambda view: choose(name, rules, view, rng)


@dataclass(frozen=True)
class _Simulation:
    rules: Ruleset
    levels: tuple[str, ...]
    seed: int
    traced: int

    def play(self, numbers: range) -> Results:
        players = len(self.levels)
        results = Results(games=len(numbers))
        for number in numbers:
            rng = random.Random(f"{self.seed:x} {number}")
            game = SimulatedGame(self.rules, players, rng.getrandbits(128))
            seated = [self.levels[(seat + number) % players] for seat in range(players)]
            traced = number < self.traced
            play_out(game, seated, rng, MOVE_CAP, results.fired if traced else None)
            results.traced += traced
            results.moves += game.moves
            if game.turn is None:
                results.lengths[game.moves] += 1
            if game.winner is not None:
                results.by_seat[game.winner] += 1
                results.by_bot[(game.winner + number) % players] += 1
        return results


def _shares(run: _Simulation, games: int, jobs: int) -> Iterator[Results]:
    size = min(
        games // (max(jobs, 1) * _SHARES_PER_JOB) + 1, _LARGEST_SHARE if _QUICK.issuperset(run.levels) else 1
    )
    shares = (range(first, min(first + size, games)) for first in range(0, games, size))
    if jobs <= 1:
        yield from map(run.play, shares)
        return
    # Spawn is all that Windows has, so it is what gets tested everywhere.
    with multiprocessing.get_context("spawn").Pool(jobs, _start_worker, (run,)) as pool:
        workers, results = multiprocessing.active_children(), pool.imap_unordered(_work, shares)
        while True:
            try:
                yield results.next(timeout=_WATCH_S)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool replaces a worker that dies, and then waits for ever for its share.
                if not all(worker.is_alive() for worker in workers):
                    raise ValueError("One of the processes died. Try again with --jobs 1") from None


# It is sent once to each worker, since a ruleset costs more to send than a share does to play.
_workers_run: _Simulation


def _start_worker(run: _Simulation) -> None:
    global _workers_run
    _workers_run = run
    sys.stdout = sys.stderr  # what a bot prints is no part of the results
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle


def _work(numbers: range) -> Results:
    return _workers_run.play(numbers)
