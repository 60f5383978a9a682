"""Layout: plain text, Markdown or HTML becomes statements, one for each line, list item or row."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html.parser import HTMLParser
from itertools import pairwise

from markdown_it import MarkdownIt

from palace_net.rules.syntax.lines import TYPOGRAPHY

_MARKDOWN = MarkdownIt()
_INLINE_MARKUP = re.compile(r"[*_\[<&`\\]")
_BLOCKS = "p|li|ul|ol|div|table|tr|h[1-6]|br|html|body|dl|dt|dd|pre|section|article|blockquote|title"
_BLOCK_TAG = re.compile(rf"<(?:{_BLOCKS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
# Bullets, quote marks and emoji: all that comes before the first word, apart from a suit.
_BULLET = re.compile(r"(?:[^\w♣♦♥♠]|_)*")
_SUIT_AS_BULLET = re.compile(r"[♣♦♥♠] [^♣♦♥♠]{40,}")
_NUMBERING = re.compile(
    r"(?:(?:rule|step) \d{1,3} ?[.:)-]|\d+(?:\.\d+)+\.?|[a-h]\)|\[[ x]\])(?= +\S)"
    r"|(?P<number>\d{1,4})(?P<style>[.)-])(?= +\S|(?!of\b|in\b|cards?\b|player|second)[a-z]{2})",
    re.IGNORECASE,
)
_OPEN_END = re.compile(
    r"(?:,|[a-z]-|\b(?:the|an|of|to|and|or|than|is|are|be|must|may|can|with|if|your|their|that|any"
    r"|the next))$",
    re.IGNORECASE,
)
_CLOSED_END = re.compile(r"[.!?:|][\"'”’)*_]*$")
_LABELLED = re.compile(r".{0,24}?(?::| [-=→] )")
_FIRST_COLUMN = re.compile(r"(?:\w+ )?(?:card|rank|value)s?", re.IGNORECASE)
_LEADS_INTO_CELL = re.compile(r"\b(?:on|play|played|playable)$", re.IGNORECASE)
_YES = re.compile(r"[✓✔✅]\W*(?:yes\b)?|yes\b", re.IGNORECASE)
_NO = re.compile(r"[✗✘❌]\W*(?:no\b)?|no\b(?! \w)", re.IGNORECASE)
_NARROWEST_WRAP = 38  # columns


@dataclass(frozen=True)
class Statement:
    text: str  # as the author wrote it, less any HTML of a page
    plain: str  # without markup, bullets and numbering
    is_heading: bool = False  # by its markup
    number: int | None = None  # one before the line that may name a card, as in "2. Resets the pile"


@dataclass(frozen=True)
class _Line:
    statement: Statement
    indent: int
    is_marked: bool  # as the start of an item
    numbering: tuple[int, str] | None


def is_page(text: str) -> bool:
    return bool(_BLOCK_TAG.search(text))


def visible_lines(text: str) -> list[tuple[str, bool]]:
    """The lines that a reader sees, each with whether HTML makes it a heading."""
    if not is_page(text):
        return [(line, False) for line in text.splitlines()]
    page = _Page()
    text = text.replace("<![", "&lt;![")  # the parser raises for a marked section that it doesn't know
    page.feed(text)
    # What the parser has held back is taken as text, because `close` takes quadratic time over endless tags.
    line, column = page.getpos()
    page.handle_data(text.split("\n", line - 1)[-1][column:])
    page.end_line()
    return page.lines


def statements(lines: list[tuple[str, bool]]) -> list[Statement]:
    paragraphs: list[list[_Line]] = [[]]
    for text, is_heading in lines:
        if text.strip():
            paragraphs[-1].append(_read_line(text, is_heading))
        else:
            paragraphs.append([])
    unwrapped = [line for paragraph in paragraphs for line in _unwrapped(paragraph)]
    return list(_with_column_names(_with_card_numbers(unwrapped)))


class _Page(HTMLParser):
    _RUNNING_TEXT = re.compile("p|li|h[1-6]|dt|dd")  # a line break in the source of these is only a space

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, bool]] = []
        self._parts: list[str] = []
        self._block = ""
        self._in_row = False
        self._in_code = False  # a script or a style sheet

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._in_code = tag in ("script", "style")
        if tag in ("td", "th"):
            self._in_row = True
            self._parts.append(" | " if "".join(self._parts[-3:]).strip() else "")
        elif self._in_row and tag in ("p", "div", "br"):
            self._parts.append(" ")
        elif re.fullmatch(_BLOCKS, tag):
            self.end_line()
            self._block, self._in_row = self._block if tag == "br" else tag, False

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if re.fullmatch(_BLOCKS, tag) and not (self._in_row and tag in ("p", "div")):
            self.end_line()
            self._block, self._in_row = "", False

    def handle_data(self, data: str) -> None:
        if self._in_code:
            return
        is_running = self._in_row or self._RUNNING_TEXT.fullmatch(self._block)
        first, *others = re.split(r"\n[ \t\r]*\n" if is_running else r"\n", data)
        self._parts.append(first)
        for other in others:
            self.end_line(ends_paragraph=bool(is_running))
            self._parts.append(other)
        if others and is_running and not self._in_row:
            self._block = ""  # an unclosed <p> in a Markdown file

    def end_line(self, *, ends_paragraph: bool = True) -> None:
        text, self._parts = " ".join("".join(self._parts).split()), []
        self.lines.append((text, bool(re.fullmatch("h[1-6]|title", self._block))))
        if ends_paragraph:
            self.lines.append(("", False))


def _read_line(text: str, is_heading: bool) -> _Line:
    plain = _without_inline_markup(text.strip())
    plain = unicodedata.normalize("NFKC", plain).translate(TYPOGRAPHY)
    plain = " ".join(re.sub(r"\t+", " | ", plain).replace('"', "").split())
    is_heading = is_heading or bool(re.match(r"#+ ", plain))
    numbering, length = None, len(plain)
    plain = _without_bullet(plain)
    while number := _NUMBERING.match(plain[:40]):
        numbering = (int(number["number"]), number["style"]) if number["number"] else None
        plain = _without_bullet(plain[number.end() :])
    is_marked = " " in text.strip()[: length - len(plain)]
    statement = Statement(text.strip(), plain.rstrip("|#*_' "), is_heading)
    return _Line(statement, len(text) - len(text.lstrip()), is_marked or is_heading, numbering)


def _without_inline_markup(text: str) -> str:
    if not _INLINE_MARKUP.search(text):
        return text
    tokens = _MARKDOWN.parseInline(text)[0].children or []
    return "".join(token.content for token in tokens if token.type != "html_inline")


def _without_bullet(text: str) -> str:
    if _SUIT_AS_BULLET.fullmatch(text):
        text = text[1:]
    return _BULLET.sub("", text, count=1)


def _unwrapped(paragraph: list[_Line]) -> Iterator[_Line]:
    """The lines, with those that only carry on the one before joined to it. Letter case plays no part."""
    width = max((len(line.statement.text) for line in paragraph), default=0)
    is_prose = width >= _NARROWEST_WRAP and _CLOSED_END.search(paragraph[-1].statement.plain)
    items: list[list[_Line]] = []
    for line in paragraph:
        if items and _carries_on(items[-1], line, width if is_prose else None):
            items[-1].append(line)
        else:
            items.append([line])
    for item in items:
        text = " ".join(line.statement.text for line in item)
        plain = re.sub(r"(?<=[^\W\d])-\n", "-", "\n".join(line.statement.plain for line in item)).replace(
            "\n", " "
        )
        yield replace(item[0], statement=replace(item[0].statement, text=text, plain=plain))


def _carries_on(item: list[_Line], line: _Line, wrap_width: int | None) -> bool:
    before, statement = item[-1].statement, line.statement
    if line.is_marked or before.is_heading or not statement.plain:
        return False
    if (item[0].is_marked and line.indent > item[0].indent) or _OPEN_END.search(before.plain[-20:]):
        return True
    if wrap_width is None or _CLOSED_END.search(before.text[-20:]) or _LABELLED.match(statement.plain):
        return False
    # A line was wrapped if the next word would hardly have fitted on it.
    return len(before.text) + len(statement.text.split()[0]) >= 0.9 * wrap_width


def _with_card_numbers(lines: list[_Line]) -> Iterator[Statement]:
    """Numbering counts up. Where it doesn't, as in "2. Reset", "7. Lower", "10. Burn", it may name cards."""
    numbers = [line.numbering[0] for line in lines if line.numbering]
    is_from_one = 1 in numbers
    has_gaps = any(after != before + 1 for before, after in pairwise(numbers))
    for line in lines:
        number, style = line.numbering or (0, "")
        may_be_card = 2 <= number <= 10 and not is_from_one and (has_gaps or style == "-")
        yield replace(line.statement, number=number) if may_be_card else line.statement


def _with_column_names(rows: Iterable[Statement]) -> Iterator[Statement]:
    """In a table of cards, a cell such as "Yes" means nothing without the name of its column."""
    names: list[str] = []
    for row in rows:
        cells = [cell.strip(" ?") for cell in row.plain.split("|")]
        if len(cells) > 1 and _FIRST_COLUMN.fullmatch(cells[0]):
            names = cells
        elif len(cells) == len(names):
            row = replace(row, plain=" | ".join([cells[0], *map(_cell_in_full, names[1:], cells[1:])]))
        elif row.plain:
            names = []
        yield row


def _cell_in_full(name: str, cell: str) -> str:
    if answer := _YES.match(cell) or _NO.match(cell):
        return f"{'not ' if answer.re is _NO else ''}{name} {cell[answer.end() :]}"
    return f"{name} {cell}" if _LEADS_INTO_CELL.search(name) else cell
