"""One name means one thing, so that a search for a class finds only that class."""

import ast
from collections import defaultdict
from pathlib import Path

import palace_net


def test_no_two_classes_in_the_source_have_the_same_name():
    source, files = Path(palace_net.__file__).parent, defaultdict(list)
    for path in source.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                files[node.name].append(path.relative_to(source).as_posix())
    assert "Game" in files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
