import random
import sys
from itertools import count

import pytest

from palace_net import Game
from palace_net.bots import LEVELS, choose
from palace_net.workshop.simulate import simulate
from tests.engine.support import BOTH, CLASSIC, house, reshuffled, seat, table


@pytest.mark.parametrize(
    ("top", "hand", "move"),
    [
        ("5C", "4C 6C 6D KC 2C", "6C 6D"),
        ("KC", "4C 2C QS", "2C"),
        ("7C", "9C", "pickup"),
        ("JC", "2C AC", "AC"),
    ],
)
def test_easy_plays_all_of_its_lowest_rank_and_wild_cards_last(top, hand, move):
    assert choose("easy", BOTH, table(BOTH, pile=top, hand=hand).view(0), random.Random(0)) == move


def test_easy_lays_its_strongest_three():
    view = Game(CLASSIC, 2, 42).view(0)
    assert choose("easy", CLASSIC, view, random.Random(0)) == "up " + " ".join(view.hand[3:])


@pytest.mark.parametrize(
    ("better", "worse", "games", "share"), [("easy", "random", 60, 0.85), ("normal", "easy", 200, 0.56)]
)
def test_each_level_beats_the_one_below(better, worse, games, share):
    assert simulate(CLASSIC, [better, worse], games, seed=1).by_bot[0] >= share * games


def test_bots_break_out_of_a_circle():
    def finishes(bot):
        game, rng = Game(BOTH, 2, seed=409), random.Random(0)
        while game.turn is not None and game.moves < 2000:
            game.play(game.turn, bot(BOTH, game.view(game.turn), rng))
        return game.turn is None

    assert not finishes(LEVELS["easy"])
    assert finishes(lambda *given: choose("easy", *given))


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(sys.modules["palace_net.bots.hard"], "PLAYOUTS", 30)


def test_hard_wins_more_of_the_same_short_games_than_normal():
    short = house("cut the draw pile to 0 cards")
    hard, normal = (simulate(short, [level, "easy"], 30, seed=1).by_bot[0] for level in ("hard", "normal"))
    assert hard > max(normal, 15)


def test_hard_finds_a_win_that_takes_three_moves():
    """After 2 and 10 it goes again. Leading the 4, as the others would, lets the ace go out."""
    view = table(hand="4C 10D 2H", down="", pile="3C", others=[seat("AS", down="")]).view(0)
    assert choose("normal", CLASSIC, view, random.Random(0)) == "4C"
    assert choose("hard", CLASSIC, view, random.Random(0)) in ("10D", "2H")


@pytest.mark.parametrize("seed", range(4))
def test_the_choice_of_hard_does_not_change_when_only_hidden_cards_do(seed, hasty):
    # Against two rivals it searches only near the end of the draw pile.
    rules = house("cut the draw pile to 2 cards", on=BOTH) if seed % 2 else BOTH
    game, rng, searched = Game(rules, 2 + seed % 2, seed), random.Random(seed), 0
    while game.turn is not None and game.moves < 40:
        me, position = game.turn, game.position()
        twins = [Game.from_position(rules, each) for each in (position, reshuffled(position, me, rng))]
        assert twins[0].position() != twins[1].position()
        one, other = (choose("hard", rules, twin.view(me), random.Random(game.moves)) for twin in twins)
        assert one == other
        searched += one != choose("normal", rules, twins[0].view(me), random.Random(game.moves))
        game.play(me, one)
    assert searched


def test_a_guess_keeps_the_cards_that_were_seen_to_be_picked_up():
    game = table(hand="KC 4D", pile="9H", others=[seat("5D 6D")])
    game.play(0, "KC")
    game.play(1, "pickup")
    hands = [set(Game.from_view(CLASSIC, game.view(0), seed).view(1).hand) for seed in range(20)]
    assert set.intersection(*hands) == {"9H", "KC"}


def test_hard_answers_with_what_it_has_when_its_time_is_up():
    view, asked = table(hand="4C 9D KH", pile="3C", draw="5C 6C").view(0), count()
    assert choose("hard", CLASSIC, view, random.Random(0), lambda: next(asked) < 3) in view.legal
    assert next(asked) == 4


@pytest.mark.parametrize(("players", "searches"), [(2, True), (4, False)])
def test_hard_searches_a_long_draw_pile_only_against_one_rival(players, searches):
    view = table(hand="4C 9D KH", pile="3C", draw="5C 6C 7C 8C 9C", players=players).view(0)
    asked = count()
    choose("hard", CLASSIC, view, random.Random(0), lambda: next(asked) < 3)
    assert bool(next(asked)) == searches


def test_hard_lays_a_set_face_up_against_several_rivals():
    seats = [seat("4C QC QD QH KS AS"), seat("4S"), seat("4H")]
    game = Game.from_position(CLASSIC, {"turn": 0, "choosing": [0], "seats": seats})
    assert choose("hard", CLASSIC, game.view(0), random.Random(0)) == "up QC QD QH"


def test_a_seed_repeats_with_hard_however_many_jobs_there_are():
    short = house("cut the draw pile to 0 cards\ndeal 1 face down and 4 in hand\nchoose 1 to lay face up")
    alone, shared = (simulate(short, ["hard", "easy"], 4, 3, jobs) for jobs in (1, 2))
    assert alone == shared
