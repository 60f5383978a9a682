"""The questions on rule files that would load, but for some lines with two readings.

They have the shape of an imported card's questions, so every front end asks them as it asks those. Unlike a
card, the files are not read again by the importer: only the lines in question change.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Self

from palace_net.immutable import immutable
from palace_net.phrases.house_rules import RuleFiles
from palace_net.rules import TwoReadings
from palace_net.rules.mistakes import Mistake, harmless
from palace_net.ui.house_rules.library import Files, with_files

if TYPE_CHECKING:
    from palace_net.rules.importer import CardLine


@immutable
class UnclearFiles:
    asked: TwoReadings
    adds: bool = False  # to the table's files. Otherwise these files take their place.
    answers: tuple[tuple[int, int], ...] = ()  # each the number of a line, and of the reading chosen for it

    note = str(RuleFiles.FILE_UNCHANGED)
    is_understood = True
    is_whole_game = False

    @property
    def lines(self) -> tuple["CardLine", ...]:
        answers = dict(self.answers)
        return tuple(_line(one, answers.get(number)) for number, one in enumerate(self.asked.mistakes))

    def choose(self, line: int, reading: int) -> Self:
        return replace(self, answers=(*self.answers, (line, reading)))

    def wanted(self, files: Files) -> Files:
        """The files for a table that has `files`, once every question has its answer."""
        answered = self.asked.answered([reading for _, reading in sorted(self.answers)])
        return with_files(files, answered[1:]) if self.adds else answered


def _line(mistake: Mistake, answer: int | None) -> "CardLine":
    from palace_net.rules.importer import CardLine, Option  # The importer is slow to import.
    from palace_net.rules.importer.result import in_plain_words

    assert mistake.line is not None
    text = harmless(mistake.line.sentence)
    options = tuple(
        Option(f"{in_plain_words(reading)} ({'; '.join(reading)})", reading) for reading in mistake.readings
    )
    if answer is not None:
        return CardLine(text, "read", options[answer].sentences, options[answer].answer)
    question = RuleFiles.TWO_READINGS(file=mistake.line.file, text=text)
    return CardLine(text, "unsure", (), options[0].answer, str(question), options)
