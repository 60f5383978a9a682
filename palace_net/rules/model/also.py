"""`when 9 is played: also burn the pile`, which adds to a rule instead of replacing it.

A short form such as "tens burn" comes to this, so that it never changes more than it says.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from palace_net.immutable import immutable
from palace_net.rules.mistakes import Misread
from palace_net.rules.model.parts import PICK_UPS
from palace_net.rules.model.sentences import DRAWS, Condition, Effect, Run, Sentence, When

# A rule has use for only one effect of each group, so a new one takes the old one's place.
_RIVALS: tuple[set[str], ...] = (
    {Effect.AGAIN, Effect.NEXT, Effect.SKIP, Effect.SKIP_EACH, Effect.CHOOSE_NEXT, Effect.TURN_BACK},
    {Effect.BURN, *PICK_UPS},
    {Effect.REVERSE, Effect.REVERSE_EACH},
    {*DRAWS.values()},
)


@immutable
class Also:
    rule: When | Run

    def __str__(self) -> str:
        return f"{self.rule.opening}: also {', '.join(self.rule.effects)}"

    def added_to(self, in_force: Iterable[Sentence]) -> When | Run:
        """The rule, with whatever its cards did before. Raises Misread if they didn't all do the same."""
        rule, kind = self.rule, type(self.rule)
        earlier = [old for old in in_force if isinstance(old, kind) and _overruled(old, rule)]
        for old in earlier:
            if not _covers(old, rule):
                raise Misread(
                    f'Some of these cards have a rule already: "{old}". Say all that they do, as in "{rule}".'
                )
        if not earlier:
            return rule
        before = min(earlier, key=_precedence).effects
        kept = [old for old in before if not any(are_rivals(old, new) for new in rule.effects)]
        staying = [old for old in before if old in kept or old in rule.effects]
        return replace(rule, effects=(*staying, *(Counter(rule.effects) - Counter(staying)).elements()))


def _overruled(old: When | Run, new: When | Run) -> bool:
    """Whether one play can match both rules, of which only one would fire."""
    if isinstance(old, Run) and isinstance(new, Run) and old.length > new.length:
        return False
    if isinstance(old, When) and isinstance(new, When) and not _may_both_hold(old, new):
        return False
    return not old.cards.faces.isdisjoint(new.cards.faces)


def _may_both_hold(old: When, new: When) -> bool:
    if new.on is None:
        return old.condition in (Condition.ALWAYS, new.condition)
    return not old.on.faces.isdisjoint(new.on.faces) if old.on else old.condition is not Condition.ON_EMPTY


def _covers(old: When | Run, new: When | Run) -> bool:
    """Whether the old rule is about every card that the new one is about."""
    if isinstance(old, When) and isinstance(new, When) and old.on and new.on and new.on.faces - old.on.faces:
        return False
    return new.cards.faces <= old.cards.faces


def _precedence(rule: When | Run) -> tuple[int, ...]:
    if isinstance(rule, Run):
        return -rule.length, rule.cards.breadth
    return *rule.breadth, not rule.condition


def are_rivals(one: str, other: str) -> bool:
    return any(one in group and other in group for group in _RIVALS)
