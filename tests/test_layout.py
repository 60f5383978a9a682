"""The tests' own layout: what they share is in support modules, and their folders are the source's."""

import re
from pathlib import Path

TESTS = Path(__file__).parent
NOT_IN_THE_SOURCE = {"platforms", "release", "support"}


def test_nothing_imports_a_test_module_or_a_conftest():
    importing = re.compile(r"^ *(?:from|import) (?:tests|\.).*\b(?:test_\w+|conftest)\b.*", re.MULTILINE)
    found = [
        f"{path.relative_to(TESTS)}: {line}"
        for path in TESTS.rglob("*.py")
        for line in importing.findall(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_each_folder_of_tests_is_named_after_a_part_of_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.glob("*/**/test_*.py")}
    source = TESTS.parent / "palace_net"
    strays = [
        folder
        for folder in folders
        if folder.parts[0] not in NOT_IN_THE_SOURCE
        and not (source / folder).is_dir()
        and not (source / folder).with_suffix(".py").is_file()
    ]
    assert strays == []
