"""What follows a play.

A play *lands* on the pile, which fires at most one `when … is played` rule and then at most one `in a row`
rule. Each is an ordered list of effects. An effect changes the cards or says where the turn goes, and fires
no rule. The turn moves only when all are done, so the last effect that says where it goes decides.

An effect may *ask* a seat to choose. What is left to do then waits in `state.pending`, and the answer, which
is a move like any other, carries on from there.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from palace_net.cards import CARD_OF, EMPTY, FACE_OF, NOTATION, RANK_OF_LAID
from palace_net.engine.card_bags import ONE, bag_of
from palace_net.engine.legal_moves import ask, cause_of, end_game, give_turn, others_in
from palace_net.engine.pile import acting_card, counting, run_of, top_of
from palace_net.engine.pile_history import note_play
from palace_net.engine.state import GameState, Pending
from palace_net.phrases.game import Happening
from palace_net.rules.model.sentences import DRAWS, Deflection, Effect, Run, SendsBack, When
from palace_net.rules.model.tables import Triggers

# Looking up a member of an enum is slow, and most plays that land need one. This saves a playout 4%.
_BURN_PLAYED = Effect.BURN_PLAYED
_BURN, _AGAIN, _PICKUP = Happening.BURN, Happening.AGAIN, Happening.PICKUP


def land(state: GameState, seat: int, cards: tuple[int, ...]) -> None:
    """Carry out the rules for cards that have just been put on the pile."""
    tables, top, size, asked = state.rules.tables, cards[-1], len(cards), state.pending
    if tables.has_history:
        note_play(state, cards)
    else:  # this does the same here, and `note_play` would slow a playout by a sixth
        for laid in cards:
            if FACE_OF[laid] not in tables.see_through:
                state.playable, state.called = state.playable_by_top[FACE_OF[laid]], None
    alike = cards if size == 1 else counting(cards)
    play = Pending(seat, NOTATION[top], len(alike), size, seat)
    answer = None
    if asked is not None:
        answer = answer_by(state, asked, cards)
        play.owed = 0 if answer else asked.owed

    triggers = tables.lead_triggers if len(state.pile) == size else tables.triggers
    if tables.triggers_on and len(state.pile) > size:
        triggers = _triggers_on(state, cards, is_passed_on=bool(asked and asked.is_penalty and not answer))
    source = top if size == 1 else _narrowest(triggers, alike)
    if FACE_OF[top] in tables.mirrors and not answer:
        mirrored = acting_card(tables, state.pile)
        source = mirrored if triggers[FACE_OF[mirrored]] and mirrored != top else source
    rule = triggers[FACE_OF[source]]
    # A card that answers its own rank has no effects. Otherwise a joker that cancels a joker would
    # cause a new penalty, and so only pass the first one on.
    if rule is not None and not (asked and answer and RANK_OF_LAID[cause_of(asked)] == RANK_OF_LAID[top]):
        if source != top and FACE_OF[source] in tables.answers:
            play.cause = NOTATION[source]
        _fire(state, play, rule)

    player = state.seats[seat]
    is_out = not (player.size or player.down or player.up)
    if is_out:
        state.out.append(seat)
        state.link_seats()
    if asked and answer:
        _deflect(state, play, asked, answer)
    else:
        carry_on(state, play)
    if is_out:
        state.events.append((Happening.OUT, seat, ()))


def _triggers_on(state: GameState, cards: tuple[int, ...], is_passed_on: bool) -> Triggers:
    """The rules for cards played on the top card as it was before them."""
    tables, below = state.rules.tables, state.pile[: -len(cards)]
    triggers = tables.triggers_on.get(top_of(tables, below), tables.triggers)
    # A penalty that only some top card brings about is passed on as if that card were still on top.
    if is_passed_on and triggers[FACE_OF[cards[-1]]] is None:
        others = [laid for laid in below if RANK_OF_LAID[laid] != RANK_OF_LAID[cards[-1]]]
        return tables.triggers_on.get(top_of(tables, others), tables.triggers)
    return triggers


def _narrowest(triggers: Triggers, cards: tuple[int, ...]) -> int:
    """The card of a set whose rule fires. Between equally narrow rules, the card nearer the top decides."""
    source, best = cards[-1], None
    for laid in cards:
        rule = triggers[FACE_OF[laid]]
        if rule is not None and (best is None or rule is best or rule.breadth <= best.breadth):
            source, best = laid, rule
    return source


def _deflect(state: GameState, play: Pending, asked: Pending, answer: Deflection) -> None:
    """Cancel a penalty or send it back, and then carry on with the play that did so."""
    state.pending, cause = None, cause_of(asked)
    # A penalty can't be sent back to a player who has already gone out.
    goes_back = isinstance(answer, SendsBack) and asked.player not in state.out
    state.events.append((Happening.SEND_BACK if goes_back else Happening.CANCEL, play.player, (cause,)))
    if goes_back and (state.pile if asked.question == "pile" else state.draw):
        play.cause = NOTATION[cause]
        play.owed = 0 if asked.question == "pile" else min(asked.owed, len(state.draw))
        hit(state, play, asked.player, "pile" if asked.question == "pile" else "draw")
    if state.pending is None:
        carry_on(state, play)


def _fire(state: GameState, play: Pending, rule: When | Run) -> None:
    state.fired.append(rule)
    play.effects = rule.effects
    # "The next player picks up the pile, burn the played cards" means that they pick up all but those cards.
    if _BURN_PLAYED in rule.effects:
        _burn_played(state, play)


def _fire_run(state: GameState, play: Pending) -> bool:
    play.run_due = False
    pile, depth = state.pile, state.rules.run_depth  # a look at one card saves a playout 2%
    if play.lying and len(pile) >= depth and RANK_OF_LAID[pile[-depth]] == RANK_OF_LAID[pile[-1]]:
        rank, length = run_of(state.rules.tables, pile)
        for run in state.rules.tables.runs[rank]:
            if length >= run.length:
                _fire(state, play, run)
                return True
    return False


def carry_on(state: GameState, play: Pending) -> None:
    """Do what is left of a play, up to the next question or the next turn."""
    state.pending = None
    while play.effects or (play.run_due and _fire_run(state, play)):
        effect, play.effects = play.effects[0], play.effects[1:]
        EFFECTS[effect](state, play)
        if state.pending is not None:
            return
    if state.out and state.is_decided:
        end_game(state)
        return
    seat, step = play.anchor, play.step
    if step > 0:
        seat = state.next_seat[seat]
        while step > 1:
            state.events.append((Happening.SKIP, seat, ()))
            seat, step = state.next_seat[seat], step - 1
    elif step < 0 or seat in state.out:
        if step < 0 and seat == play.player:
            state.events.append((Happening.BACK, seat, ()))
        seat = state.seat_after(seat, step)
    if step == 0 and seat == play.player:
        state.events.append((_AGAIN, seat, ()))
    give_turn(state, seat)


def land_starter(state: GameState, card: int) -> None:
    """A starter acts on the pile, never on a player."""
    state.events.append((Happening.STARTER, None, (card,)))
    state.pile.append(card)
    note_play(state, (card,))
    rule = state.rules.tables.lead_triggers[card]
    if rule and (Effect.BURN in rule.effects or Effect.BURN_PLAYED in rule.effects):
        state.burned += state.clear_pile()
        state.events.append((_BURN, None, (card,)))


# The effects.


def _burn(state: GameState, play: Pending) -> None:
    if pile := state.clear_pile():
        play.lying = 0
        state.burned += pile
        state.events.append((_BURN, play.player, pile))


def _burn_played(state: GameState, play: Pending) -> None:
    if play.lying:
        cards = state.pile[-play.lying :]
        del state.pile[-play.lying :]
        play.lying, state.last_size = 0, 1
        state.burned += cards
        # See-through cards have left the top card as it was, with any call on it.
        if any(FACE_OF[laid] not in state.rules.tables.see_through for laid in cards):
            state.called, state.top_is_low = None, False
        state.look_at_pile()
        state.events.append((Happening.REMOVE, play.player, cards))


def _turn_goes(step: int, state: GameState, play: Pending) -> None:
    play.anchor, play.step = play.player, step


def _skip(state: GameState, play: Pending) -> None:
    """A rule that says "skip the next player" twice in a row skips two players."""
    play.anchor, play.step = play.player, 2
    while play.effects[:1] == (Effect.SKIP,):
        play.effects, play.step = play.effects[1:], play.step + 1


def _skip_each(state: GameState, play: Pending) -> None:
    play.anchor, play.step = play.player, play.count + 1


def _choose_next(state: GameState, play: Pending) -> None:
    if len(others_in(state, play.player)) > 1 and not state.is_decided:
        ask(state, play, play.player, "next")
    else:
        _turn_goes(1, state, play)


def _reverse_each(state: GameState, play: Pending) -> None:
    for _ in range(play.count):
        _reverse(state, play)


def _reverse(state: GameState, play: Pending) -> None:
    state.direction = -state.direction
    state.link_seats()
    state.events.append((Happening.REVERSE, play.player, ()))


def _reverse_ranks(state: GameState, play: Pending) -> None:
    state.ranks_reversed = not state.ranks_reversed
    state.look_at_pile()
    state.events.append(
        (Happening.RANKS_REVERSED if state.ranks_reversed else Happening.RANKS_RESTORED, play.player, ())
    )


def _picks_up(step: int, state: GameState, play: Pending) -> None:
    if state.pile:
        hit(state, play, state.seat_after(play.player, step), "pile")


def _give(state: GameState, play: Pending) -> None:
    if len(others_in(state, play.player)) == 1:
        _picks_up(1, state, play)
    elif state.pile and not state.is_decided:
        ask(state, play, play.player, "give")


def _draws(count: int, state: GameState, play: Pending) -> None:
    if state.draw:
        play.owed = min(play.owed + count, len(state.draw))
        hit(state, play, state.next_seat[play.player], "draw")


def _call(state: GameState, play: Pending) -> None:
    if state.top != EMPTY and not state.is_decided:
        ask(state, play, play.player, "call")


EFFECTS: dict[str, Callable[[GameState, Pending], None]] = {
    Effect.BURN: _burn,
    Effect.BURN_PLAYED: _burn_played,
    Effect.AGAIN: partial(_turn_goes, 0),
    Effect.NEXT: partial(_turn_goes, 1),
    Effect.SKIP: _skip,
    Effect.SKIP_EACH: _skip_each,
    Effect.REVERSE: _reverse,
    Effect.REVERSE_RANKS: _reverse_ranks,
    Effect.BOMB: partial(_picks_up, 1),
    Effect.GIVE: _give,
    Effect.CALL: _call,
    Effect.BOMB_BACK: partial(_picks_up, -1),
    Effect.CHOOSE_NEXT: _choose_next,
    Effect.TURN_BACK: partial(_turn_goes, -1),
    Effect.REVERSE_EACH: _reverse_each,
    **{effect: partial(_draws, count) for count, effect in DRAWS.items()},
}


# Penalties: making somebody pick up the pile or draw, and what they can do about it.
#
# Rules may let the victim answer with a card that passes the penalty on, cancels it or sends it back. The
# victim is asked even when they hold no such card. Otherwise the others could tell, from the missing
# question, what the victim does not hold.

Penalty = Literal["pile", "draw"]


def hit(state: GameState, play: Pending, victim: int, penalty: Penalty) -> None:
    """A draw is of `play.owed` cards."""
    tables, face = state.rules.tables, FACE_OF[cause_of(play)]
    if (face in tables.passable or face in tables.answers) and not state.is_decided:
        ask(state, play, victim, penalty)
    else:
        suffer(state, play, victim, penalty)


def suffer(state: GameState, play: Pending, victim: int, penalty: Penalty) -> None:
    play.cause = ""
    if penalty == "pile":
        take_pile(state, victim)
        play.lying, play.anchor, play.step = 0, victim, state.rules.pickup_step
        return
    cards = [state.draw.pop() for _ in range(min(play.owed, len(state.draw)))]
    player = state.seats[victim]
    player.hand += bag_of(cards)
    player.size += len(cards)
    play.owed = 0
    state.events.append((Happening.DRAW, victim, cards))


def take_pile(state: GameState, seat: int) -> None:
    pile, player = state.clear_pile(), state.seats[seat]
    hand = player.hand
    for laid in pile:  # `bag_of` would slow a playout by 6%
        hand += ONE[laid]
    player.hand = hand
    player.size += len(pile)
    state.events.append((_PICKUP, seat, pile))


def answer_by(state: GameState, asked: Pending, cards: tuple[int, ...]) -> Deflection | None:
    """The rule by which these cards cancel the penalty in question or send it back. The top one decides."""
    if not asked.is_penalty:
        return None
    return state.rules.tables.answers.get(FACE_OF[cause_of(asked)], {}).get(CARD_OF[cards[-1]])
