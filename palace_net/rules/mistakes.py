"""Mistakes in rule files, and the report that an author reads."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from palace_net.immutable import immutable
from palace_net.rules.limits import MAX_BYTES, MAX_LINE, MAX_MISTAKES


def harmless(text: str) -> str:
    """One line with no escape code or direction mark left in it, and of the same length."""
    return "".join(char if char.isprintable() else "?" for char in text)


def closest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    return next(iter(difflib.get_close_matches(word, sorted(known), n=1, cutoff=cutoff)), None)


@immutable
class Line:
    """A line of a file. Its sentence, without bullet, comment or full stop, is `text[start:end]`."""

    file: str
    number: int
    text: str
    start: int
    end: int

    @property
    def sentence(self) -> str:
        return self.text[self.start : self.end]


@immutable
class Mistake:
    message: str
    line: Line | None = None
    span: tuple[int, int] | None = None  # within the sentence; None is all of it
    earlier: Line | None = None  # the other side of a contradiction
    readings: tuple[tuple[str, ...], ...] = ()  # the exact sentences of each, if the line has two

    def __str__(self) -> str:
        line = self.line
        if line is None:
            return harmless(self.message)
        start, end = self.span or (0, len(line.sentence))
        column = line.start + start
        report = [f"{line.file}:{line.number}:{column + 1}: {self.message}"]
        if self.earlier:
            report.append("    " + self.earlier.text[:MAX_LINE])
        report.append("    " + line.text[:MAX_LINE])
        report.append("    " + (" " * column + "^" * max(1, end - start))[: MAX_LINE + 1])
        return "\n".join(harmless(part).rstrip() for part in report)


class Misread(Exception):
    """One sentence makes no sense. Whoever knows its line makes a Mistake of this."""

    def __init__(self, message: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.span = span

    def at(self, line: Line) -> Mistake:
        return Mistake(str(self), line, self.span)


class RulesError(ValueError):
    """The rules cannot be used. `str()` of it is the whole report, safe to print."""

    mistakes: tuple[Mistake, ...] = ()


def report(mistakes: list[Mistake]) -> RulesError:
    parts = [str(mistake) for mistake in mistakes[:MAX_MISTAKES]]
    if len(mistakes) >= MAX_MISTAKES:
        parts.append(f"I stopped after {MAX_MISTAKES} mistakes. Is this really a rule file?")
    error = RulesError("\n\n".join(parts))
    error.mistakes = tuple(mistakes[:MAX_MISTAKES])
    return error


def refusal(message: str) -> RulesError:
    """The report for a fault that belongs to no line."""
    return report([Mistake(message)])


@contextmanager
def faults_as_mistakes() -> Iterator[None]:
    """For code that reads what a player wrote, at a table. A bug in that code must not end everybody's game.

    The loader and the importer do not use this themselves, so that their tests still see such a bug.
    """
    try:
        yield
    except RulesError:
        raise
    except Exception as error:
        raise refusal(
            f"A fault in Palace ({type(error).__name__}) kept it from reading this text. "
            "Nothing has changed. Try other words."
        ) from error


def too_big() -> RulesError:
    return refusal(f"These rules are too long: all their files together may hold {MAX_BYTES // 1024} KiB.")
