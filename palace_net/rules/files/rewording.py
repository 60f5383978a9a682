"""Putting some lines of a rule file into exact sentences, and leaving all the rest as its author wrote it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from palace_net.rules.limits import MAX_LINE
from palace_net.rules.mistakes import Line, Misread
from palace_net.rules.model.ruleset import RuleFile
from palace_net.rules.syntax.lines import lines


def with_meanings_of_old(file: RuleFile) -> RuleFile:
    """The file with each line that has two readings put into the exact words of the first one.

    Palace 0.1.0 and 0.2.0 took that reading without asking, so the games that they stored were played by it.
    """
    from palace_net.rules.syntax.parser import two_readings  # Lark is slow to import.

    return _with_each_line(file, lambda sentence: next(iter(two_readings(sentence)), ()))


def without_short_forms(file: RuleFile) -> RuleFile:
    from palace_net.rules.syntax.parser import short_form_means

    return _with_each_line(file, short_form_means)


def reworded(file: RuleFile, line: Line, sentences: Sequence[str]) -> RuleFile:
    """The file with these sentences in place of the one on this line, whose bullet and comment stay.

    The lines below it move down if there are several, so reword a file from the bottom up.
    """
    text = file.text.split("\n")
    text[line.number - 1] = line.text[: line.start] + "\n".join(sentences) + line.text[line.end :]
    return RuleFile(file.name, "\n".join(text))


def _with_each_line(file: RuleFile, exact_words: Callable[[str], Sequence[str]]) -> RuleFile:
    """A line stays if `exact_words` gives nothing for it. So does a mistake, which the loader will report."""
    for line in reversed([*lines(file)]):
        with suppress(Misread):
            if len(line.sentence) <= MAX_LINE and (sentences := exact_words(line.sentence)):
                file = reworded(file, line, sentences)
    return file
