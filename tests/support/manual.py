"""Reading the docs, so that what they show can be run."""

import re

from tests.engine.support import ROOT


def snippets(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    found = [block for kind, block in blocks if kind == language]
    assert found
    return found


def table(page, first_heading):
    """The cells, row by row, of the one table on that page whose first column has that heading."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    (rows,) = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [row.strip("| ").split(" | ") for row in rows.splitlines()]
