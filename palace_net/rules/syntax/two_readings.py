"""The two wordings by which people mean two different rules, so that Palace has to ask which is meant."""

from collections.abc import Sequence

from palace_net.rules.limits import MAX_LINE
from palace_net.rules.mistakes import Line, Misread
from palace_net.rules.model.also import Also
from palace_net.rules.model.ruleset import RuleFile
from palace_net.rules.syntax.ambiguity import other_reading
from palace_net.rules.syntax.lines import lines


def with_meanings_of_old(file: RuleFile) -> RuleFile:
    """The file with each line that has two readings put into the exact words of the first one.

    Palace 0.1.0 and 0.2.0 took that reading without asking, so the games that they stored were played by it.
    """
    from palace_net.rules.syntax.parser import parse

    for line in reversed([*lines(file)]):
        try:
            said = parse(line.sentence) if len(line.sentence) <= MAX_LINE else ()
        except Misread:
            continue
        if any(other_reading(line.sentence, one) for one in said):
            exact = [
                f"{one.rule.opening}: also {', '.join(one.rule.effects)}"
                if isinstance(one, Also)
                else str(one)
                for one in said
            ]
            file = reworded(file, line, exact)
    return file


def reworded(file: RuleFile, line: Line, sentences: Sequence[str]) -> RuleFile:
    """The file with these sentences in place of the one on this line. Its bullet and its comment stay."""
    text = file.text.split("\n")
    text[line.number - 1] = line.text[: line.start] + "\n".join(sentences) + line.text[line.end :]
    return RuleFile(file.name, "\n".join(text))
