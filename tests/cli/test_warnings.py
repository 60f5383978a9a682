"""Playing warns of the same things as `palace rules check`."""

import re

import pytest

DOUBTFUL = "joker beats everything\n9 plays on ace\n9 cannot be played on ace\n"


@pytest.mark.parametrize("by_option", [True, False])
def test_line_mode_and_the_option_give_the_warnings_of_check(machine, by_option):
    (machine.home / "ours.rules").write_text(DOUBTFUL, encoding="utf-8")
    check = machine.palace("rules", "check", "ours")
    warnings = [check.wait_line(lambda line: re.search("Warning: ", line.text)).text for _ in range(2)]
    ana = machine.player("Ana", "host", *["--rules", "ours"] * by_option)
    if not by_option:  # The option's rules are tried at once, so a warning may come before the table does.
        ana.wait("table")
        ana.send("rules ours")
    while warnings:
        text = ana.wait("notice", lambda notice: "Warning: " in notice["text"])["text"]
        warnings.remove(next(warning for warning in warnings if warning in text))
