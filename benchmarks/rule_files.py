"""How long rule files take to read: one of the usual length, and the worst that the size limit lets in."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, cycle, islice, permutations, product

from benchmarks import print_load
from palace_net.rules import RuleFile, RulesError, classic_files, limits, load_rules, rules_from_files
from palace_net.rules.files.disk import shipped_names
from palace_net.rules.syntax import parser

CLASSIC = classic_files()
ROOM = limits.MAX_BYTES - sum(len(file.text.encode()) for file in CLASSIC)
RANKS = [*map(str, range(2, 11)), "J", "Q", "K"]
CARDS = [rank + suit for rank, suit in product(RANKS, "CDH")]


def read_ms(text: str, repeats: int = 5) -> tuple[float, str]:
    """The least processor time of some readings, with no sentence remembered, and how they ended."""
    times, outcome = [], "refused"
    for _ in range(repeats):
        parser._read.cache_clear()
        rules_from_files(CLASSIC)
        start = time.process_time()
        with suppress(RulesError):
            rules_from_files([*CLASSIC, RuleFile("long.rules", text)])
            outcome = "loads"
        times.append(time.process_time() - start)
    return 1000 * min(times), outcome


def filled(lines: Iterable[str], size: int) -> str:
    kept = []
    for line in lines:
        size -= len(line.encode()) + 1
        if size < 0:
            break
        kept.append(line)
    return "\n".join(kept)


def ordinary_lines() -> Iterator[str]:
    """Exact and loose sentences, all different, so that none is remembered."""
    for one, other, third in permutations(RANKS, 3):
        yield f"{one} plays on {other} or {third}"
        yield f"{one}, {other} and {third} skip the next player"
        yield f"forget {one} plays on {other} or {third}"


def lists(length: int) -> Iterator[str]:
    return (",".join(cards) for cards in permutations(CARDS, length))


def full_book() -> list[str]:
    return [f"{card} plays on {top}" for card, top in islice(product(CARDS, RANKS), limits.MAX_RULES - 70)]


WORST = {
    "short loose lines": lambda: [*full_book(), *islice((f"{cards} skip" for cards in lists(3)), 20_000)],
    "long loose lists": lambda: [*full_book(), *islice((f"{cards} skip" for cards in lists(32)), 2_000)],
    "one loose list, repeated": lambda: [*full_book(), *[f"{','.join(RANKS)} skip"] * 20_000],
    "taking powers away": lambda: [*full_book(), *["A is normal"] * 20_000],
    "short exact lines": lambda: (f"forget after {cards}" for cards in lists(3)),
    "long exact lists": lambda: (f"forget {cards} plays on {cards}" for cards in lists(36)),
    "long mistakes": lambda: (f"{cards} skp and {'burn and ' * 7}{n}" for n, cards in enumerate(lists(12))),
    "examples": lambda: (f"example: {n}\nhand: 4C\nmay play: 4C" for n in count()),
    "long examples": lambda: cycle(["example: long", *["play: 4C"] * limits.MAX_STEPS]),
}


def main() -> None:
    longest = max(len(file.text.encode()) for name in shipped_names() for file in load_rules(name).files)
    ms, outcome = read_ms(filled(ordinary_lines(), longest))
    print(f"as long as the longest shipped file, {longest} bytes: {ms:.1f} ms {outcome}")
    for name, lines in WORST.items():
        ms, outcome = read_ms(filled(lines(), ROOM), repeats=1)
        print(f"at the size limit: {name:26}{ms:7.0f} ms {outcome}")
    print_load()


if __name__ == "__main__":
    main()
