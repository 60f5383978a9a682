"""A finished set of rules, and the files that it is made of."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from palace_net.cards import JOKER
from palace_net.immutable import immutable
from palace_net.rules.examples import Example
from palace_net.rules.limits import MAX_MISTAKES, MAX_PLAYERS
from palace_net.rules.mistakes import Line, Mistake
from palace_net.rules.model import sentences as s
from palace_net.rules.model.book import Book, DealSizes
from palace_net.rules.model.tables import Tables, flatten


@immutable
class RuleFile:
    """A file as it travels to other laptops. `name` is never a path."""

    name: str
    text: str


def safe_name(name: str) -> str:
    """A file's name as it may travel: short, no path, and unchanged by standing in an `include` line."""
    return re.sub(r"[^\w .()+-]", "_", name)[:80].strip(" .") or "rules"


def stem(name: str) -> str:
    return re.sub(r"(\.rules)?(\.txt)?$", "", name, flags=re.IGNORECASE)


def saved_stem(title: str) -> str:
    """What a file saved under this title is called, less its ending. Every system allows these names."""
    plain = " ".join(re.sub(r"[^\w +-]", "", stem(title)).split())[:60].strip(" -") or "house rules"
    return f"{plain} rules" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", plain) else plain


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """What `load_rules` returns. It never changes, so any number of games can share one."""

    name: str
    files: tuple[RuleFile, ...]  # all that `rules_from_files` needs to build it again
    examples: tuple[Example, ...]  # of the last file: later files may have overruled those of the others
    warnings: tuple[str, ...]
    doubts: tuple[Mistake, ...]  # the same warnings, with their lines
    in_force: tuple[s.Sentence, ...]
    sources: Mapping[s.Sentence, Line]  # where each was said
    min_players: int
    max_players: int
    decks: s.Decks
    jokers: int  # per deck
    layouts: tuple[DealSizes, ...]  # by number of players
    keep: int
    turn_seconds: int | None
    points: tuple[int, ...]  # by place
    match_points: int | None
    tables: Tables

    @property
    def warned_lines(self) -> frozenset[Line]:
        return frozenset(doubt.line for doubt in self.doubts if doubt.line)

    @classmethod
    def from_book(
        cls, book: Book, name: str, files: tuple[RuleFile, ...], examples: tuple[Example, ...]
    ) -> "Ruleset":
        warnings = book.warnings[:MAX_MISTAKES]
        return cls(
            name=name,
            files=files,
            examples=examples,
            warnings=tuple(dict.fromkeys(map(str, warnings))),
            doubts=tuple({str(warning): warning for warning in warnings}.values()),
            in_force=tuple(sentence for kind in s.IN_ORDER for sentence in book.every(kind)),
            sources=book.sources(),
            min_players=book.one(s.Players).least,
            max_players=book.one(s.Players).most,
            decks=book.one(s.Decks),
            jokers=book.jokers,
            layouts=tuple(map(book.layout, range(MAX_PLAYERS + 1))),
            keep=book.one(s.Keep).count,
            turn_seconds=next((clock.count for clock in book.every(s.Clock)), None),
            points=next((points.by_place for points in book.every(s.Points)), (1,)),
            match_points=next((match.count for match in book.every(s.Match)), None),
            tables=flatten(book),
        )

    def says(self, sentence: s.Sentence) -> bool:
        return sentence in self.sources

    def loser(self, places: Sequence[int]) -> int | None:
        """Who has lost a game that ended with these places. Most rules have only a winner."""
        return places[-1] if places and self.says(s.Ending.LAST_IN) else None

    def count(self, kind: type[s.Counted]) -> int | None:
        """The number in a setting, if that is in force."""
        return next((said.count for said in self.in_force if isinstance(said, kind)), None)

    def layout(self, players: int) -> DealSizes:
        return self.layouts[players]

    def cards(self, players: int) -> list[int]:
        """Every card in a game for so many, unshuffled."""
        return [*range(JOKER), *[JOKER] * self.jokers] * self.decks.count(players)

    @property
    def stated(self) -> list[s.Sentence]:
        """The rules in force, less those that go without saying."""
        deals = (deal for deal in self.in_force if isinstance(deal, s.Deal) and deal.up)
        implied = {s.Choose(0, least_players=deal.least_players) for deal in deals}
        return [sentence for sentence in self.in_force if sentence not in implied]

    def sentences(self) -> list[str]:
        """The rules in force, one sentence each."""
        return [str(sentence) for sentence in self.stated]

    def as_text(self) -> str:
        """One file that loads to the same game."""
        name = [f"name: {self.name}", ""] if self.name else []
        fresh = "forget all powers  # of classic, so that only the lines below count"
        return "\n".join([*name, fresh, "", *self.sentences(), ""])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self.files == other.files

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"
