"""Reading one line by the grammar: as an exact sentence if it is one, or else as a short form."""

import hashlib
import os
import pickle
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path
from typing import Literal

from lark import Lark, Token, Tree, UnexpectedToken, lexer
from lark import __version__ as lark_version

from palace_net.rules.mistakes import Misread
from palace_net.rules.model.also import Also
from palace_net.rules.model.sentences import Beats, Meaning, Run, When
from palace_net.rules.syntax.lexer import CARD_KINDS, Word, split, split_short_form
from palace_net.rules.syntax.meanings import meaning
from palace_net.rules.syntax.productions import as_grammar

KEPT_IN = Path(__file__).with_name("__pycache__")

Said = tuple[Meaning | Also, ...]
Start = Literal["start", "short_form"]  # the grammar's rules for an exact sentence, and for a short form


def grammar_text() -> str:
    """The whole grammar of the language."""
    return _exact_part() + _file("short_forms.lark")


def _exact_part() -> str:
    return _file("grammar.lark") + as_grammar()


def _file(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def build_parser(start: Start, strict: bool = False) -> Lark:
    # Where the tests have installed interegular, Lark would spend 0.2 s on checking its own lexer with it.
    lexer.has_interegular = strict
    return Lark(_grammar_for(start), start=start, parser="lalr", lexer="basic", strict=strict)


def _grammar_for(start: Start) -> str:
    # Most games have only exact sentences, so they don't wait for Lark to compile the short forms.
    return _exact_part() if start == "start" else grammar_text()


@cache
def _parser(start: Start) -> tuple[Lark, dict[str, str]]:
    """The parser, and the name that it gives to each kind of word."""
    lark = compiled_once(start, _grammar_for(start), lambda: build_parser(start))
    names = {terminal.pattern.value: terminal.name for terminal in lark.terminals}
    return lark, names | {kind: kind for kind in CARD_KINDS}


def compiled_once(name: str, grammar: str, build: Callable[[], Lark]) -> Lark:
    """The parser that `build` makes of this grammar. Where nothing can be kept, it is made every time.

    Lark loads a parser ten times as fast as it makes one, so it is kept from one run to the next. The file is
    a pickle, so it lies beside Python's bytecode, where only somebody who could change Palace's code can
    write. Lark's `cache` option is not used, as two programs that start at once can mix their writes.
    """
    digest = hashlib.sha256(f"{sys.version} {lark_version} {grammar}".encode()).hexdigest()
    path = KEPT_IN / f"{name}-{digest[:16]}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        return Lark.load(file)
    parser = build()
    unfinished = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        with unfinished.open("wb") as file:
            parser.save(file)
        unfinished.replace(path)
    return parser


def grammar_words() -> set[str]:
    """The words of the exact sentences."""
    return {word for word in _parser("start")[1] if word.islower()}


@dataclass(frozen=True)
class _Parsed:
    said: Said = ()  # empty if the wording is unknown
    is_short: bool = False
    other_reading: tuple[str, ...] = ()  # exact sentences, if people also use the wording for those


def parse(sentence: str) -> Said:
    """Nothing, if the wording is unknown. Raises Misread if it is known but asks for the impossible.

    Where a wording has two readings, this gives the first.
    """
    return _read(sentence).said


def parse_exactly(sentence: str) -> Said:
    """The same, but a short form counts as unknown."""
    return _as_exact(sentence).said


def two_readings(sentence: str) -> tuple[tuple[str, ...], ...]:
    """The exact sentences of each reading, if people mean two things by this wording. Raises Misread."""
    parsed = _read(sentence)
    return (tuple(map(str, parsed.said)), parsed.other_reading) if parsed.other_reading else ()


def short_form_means(sentence: str) -> tuple[str, ...]:
    """The exact sentences, if this is a short form with only one reading. Raises Misread."""
    parsed = _read(sentence)
    return tuple(map(str, parsed.said)) if parsed.is_short and not parsed.other_reading else ()


@lru_cache(maxsize=1024)
def _read(sentence: str) -> _Parsed:
    parsed = _as_exact(sentence)
    return parsed if parsed.said else _as_short_form(sentence)


def _as_exact(sentence: str) -> _Parsed:
    try:
        words, also = _words(sentence)
    except Misread:
        return _Parsed()
    tree = _tree(words, "start")
    if isinstance(tree, int):
        return _Parsed()
    for count in _counts_taken_for_ranks(tree, sentence, "by_rank"):
        raise _not_a_rank(count, sentence)
    said = tuple(Also(one) if also and isinstance(one, When | Run) else one for one in meaning(tree))
    # In the exact words, "beats everything" is about rank. "Tens beat everything" as often means a wild card.
    if words[0].span[0] or not sentence.lower().endswith(" beats everything"):
        wild = tuple(f"{one.cards} plays on anything" for one in said if isinstance(one, Beats))
        return _Parsed(said, other_reading=wild)
    return _Parsed(said)


def _as_short_form(sentence: str) -> _Parsed:
    try:
        words = split_short_form(sentence, _parser("short_form")[1])
    except Misread:
        return _Parsed()
    tree = _tree(words, "short_form")
    if isinstance(tree, int):
        return _Parsed()
    said = meaning(tree)
    for count in _counts_taken_for_ranks(tree, sentence, "by_rank", "by_range") if said else ():
        if not isinstance(said[0], Also):
            raise _not_a_rank(count, sentence)
        # "Four cards burn the pile" may be about the fours, or about four in a row.
        effects = ", ".join(said[0].rule.effects)
        return _Parsed(said, is_short=True, other_reading=(f"when {count.value} in a row: also {effects}",))
    return _Parsed(said, is_short=True)


def _counts_taken_for_ranks(tree: Tree[Token], sentence: str, *selectors: str) -> Iterator[Word]:
    """The grammar never sees the word "cards", so it takes the 4 of "4 cards" for the fours."""
    for selector in tree.find_pred(lambda node: node.data in selectors):
        token = selector.children[-1]
        assert isinstance(token, Token)
        if token.value.kind == "NUMBER" and _CARDS.match(sentence, token.value.span[1]):
            yield token.value


_CARDS = re.compile(r" +cards\b", re.IGNORECASE)


def _not_a_rank(count: Word, sentence: str) -> Misread:
    start, end = count.span[0], sentence.lower().index("cards", count.span[1]) + len("cards")
    message = f'"{sentence[start:end]}" sounds like a number of cards. For the rank, write "{count.value}s".'
    return Misread(message, (start, end))


def _words(sentence: str) -> tuple[list[Word], bool]:
    """The words for the grammar, and whether an "also" stood before the effects."""
    words = split(sentence)
    kinds = [word.kind for word in words]
    if kinds[:1] == ["when"] and ":" in kinds[:-1] and kinds[kinds.index(":") + 1] == "also":
        del words[kinds.index(":") + 1]
    return words, len(words) < len(kinds)


def _tree(words: list[Word], start: Start) -> Tree[Token] | int:
    """The parsed sentence, or else how many of its words made sense."""
    lark, names = _parser(start)
    parser = lark.parse_interactive("")
    read = 0
    try:
        for word in words:
            parser.feed_token(Token(names.get(word.kind, "UNKNOWN"), word))
            read += 1
        tree: Tree[Token] = parser.feed_token(Token("$END", ""))
    except UnexpectedToken:
        return read
    return tree


@dataclass(frozen=True)
class Stop:
    """Where a line stops being an exact sentence."""

    words: list[Word]
    read: int  # how many of them made sense
    possible: set[str]  # the kinds of word that could have come next


def find_stop(sentence: str) -> Stop:
    """Where the grammar gives up. A failed parser forgets what could follow, so this starts again."""
    lark, names = _parser("start")
    words, _ = _words(sentence)
    read = _tree(words, "start")
    assert isinstance(read, int)
    parser = lark.parse_interactive("")
    for word in words[:read]:
        parser.feed_token(Token(names[word.kind], word))
    kinds = {name: kind for kind, name in names.items()}
    possible = {kinds.get(name, name) for name in parser.accepts()}  # type: ignore[no-untyped-call]
    return Stop(words, read, possible)
