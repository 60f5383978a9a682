"""From people's own words to exact sentences. All guessing is here.

Start reading at `read_card`. docs/dev/engine.md describes the steps. The words and ideas that the importer
knows are data, in words.toml and ideas.toml.
"""

from dataclasses import replace

from palace_net.rules import limits
from palace_net.rules.importer import layout
from palace_net.rules.importer.drafts import Draft, drafts_of
from palace_net.rules.importer.reading import ReadStatement, is_about_palace, read_statements
from palace_net.rules.importer.result import CardLine, ImportedCard, Option
from palace_net.rules.mistakes import refusal
from palace_net.rules.model.ruleset import Ruleset

__all__ = ["CardLine", "ImportedCard", "Option", "read_card"]


_TOO_LONG = (
    f"This is too long for a rule card, which may have {limits.MAX_BYTES // 1024} KiB of text, "
    f"in a web page of up to {limits.MAX_PAGE_BYTES // 1024} KiB. Copy just the rules."
)
_TOO_MANY_LINES = f"I have read only the first {limits.MAX_CARD_LINES:,} lines. Copy just the rules."
_NO_RULES = "I found no rules of Palace in this."
_OTHER_GAME = "This doesn't look like the rules of Palace, so I have taken no rules from it."


def read_card(text: str, base: Ruleset) -> ImportedCard:
    """What a text says, as changes to `base`. Raises RulesError only if it is past the size limit."""
    size = limits.size_in_bytes(text[: limits.MAX_PAGE_BYTES + 1])
    if size > limits.MAX_PAGE_BYTES:
        raise refusal(_TOO_LONG)
    visible = layout.visible_lines(text)
    if (
        size > limits.MAX_BYTES
        and sum(limits.size_in_bytes(line) + 1 for line, _ in visible if line) > limits.MAX_BYTES
    ):
        raise refusal(_TOO_LONG)
    statements = layout.statements(visible)
    lines = read_statements(statements[: limits.MAX_CARD_LINES])
    drafts, is_whole_game = drafts_of(lines, base)
    note = None if any(draft.readings for draft in drafts) else _NO_RULES
    if not note and not is_about_palace(lines):
        note, is_whole_game = _OTHER_GAME, False
        drafts = [
            replace(draft, readings=(), question=None, looks_like_a_rule=bool(draft.readings))
            for draft in drafts[: len(lines)]
        ]
    if beyond := statements[limits.MAX_CARD_LINES :]:
        note = _TOO_MANY_LINES
        drafts[len(lines) : len(lines)] = (
            Draft(statement.text, looks_like_a_rule=True) for statement in beyond
        )
    return ImportedCard(_name(lines), note, is_whole_game, tuple(drafts), base)


def _name(lines: list[ReadStatement]) -> str | None:
    """The one that the card gives itself, or else its title."""
    titles = (line.statement.plain for line in lines[:1] if line.is_heading and len(lines) > 1)
    names = (line.name for line in lines if line.name)
    title = next(names, None) or next((title for title in titles if not title.endswith(":")), "")
    return title.strip(" .!") or None
