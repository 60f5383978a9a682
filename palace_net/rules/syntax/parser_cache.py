"""Keeping a compiled parser from one run to the next, since Lark loads one ten times as fast as it makes it.

The file is a pickle, so it is kept beside Python's bytecode, where only somebody who could change Palace's
code can write. Lark's `cache` option is not used, as two programs that start at once can mix their writes.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import lark

FOLDER = Path(__file__).with_name("__pycache__")


def compiled_once(name: str, grammar: str, build: Callable[[], lark.Lark]) -> lark.Lark:
    """The parser that `build` makes of this grammar. Where nothing can be kept, it is made every time."""
    digest = hashlib.sha256(f"{sys.version} {lark.__version__} {grammar}".encode()).hexdigest()
    path = FOLDER / f"{name}-{digest[:16]}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        return lark.Lark.load(file)
    parser = build()
    unfinished = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        with unfinished.open("wb") as file:
            parser.save(file)
        unfinished.replace(path)
    return parser
