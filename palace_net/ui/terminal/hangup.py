"""Outliving a terminal window that has been closed, for long enough to leave the table."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class _Forgiving(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextmanager
def output_that_never_fails() -> Iterator[None]:
    """Ignores failed writes to the terminal.

    Textual draws on `sys.__stderr__` from a thread. A failed write would end that thread, and the app would
    then wait for it for ever.
    """
    real = sys.__stderr__
    if real is not None and sys.platform != "win32":  # there, only the console's own stream can draw
        forgiving = io.BufferedWriter(_Forgiving(real.fileno(), "w", closefd=False))
        vars(sys)["__stderr__"] = io.TextIOWrapper(forgiving, real.encoding, real.errors)
    try:
        yield
    finally:
        vars(sys)["__stderr__"] = real
