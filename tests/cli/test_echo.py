"""No command repeats an escape code from an argument, a file's name or a file."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest

from palace_net import cli
from palace_net.cli.parser import build_parser

NAME = "a\x1b]0;title\x07\x9b"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such names for files")
@pytest.mark.parametrize(
    "arguments",
    [
        ["rules", "new", f"new{NAME}"],
        ["rules", "new", NAME],
        ["rules", "list"],
        ["rules", "show", f"{NAME}.rules"],
        ["rules", "show", "classic", "--page", NAME],
        ["rules", "check", f"missing{NAME}"],
        ["rules", "import", f"{NAME}.rules", "--yes"],
        ["simulate", "--rules", f"{NAME}.rules", "--games", "1"],
        ["simulate", "--bots", NAME],
        ["history", NAME],
    ],
)
def test_text_stays_text(arguments, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("palace_net.cli.authoring.saved_folder", lambda: tmp_path)
    Path(f"{NAME}.rules").write_text(f"# {NAME}\n10 plays on anything\n", encoding="utf-8")
    monkeypatch.setattr("atexit.register", lambda *_: None)  # these two would outlast the test
    monkeypatch.setattr("gc.set_threshold", lambda *_: None)
    with suppress(SystemExit):
        cli.run(build_parser().parse_args(arguments))
    said = "".join(capsys.readouterr())
    assert said and not set("\x1b\x07\x9b") & set(said) and "crash" not in said
