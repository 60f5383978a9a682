"""A parser is compiled once, and a kept one is never out of date or in the way."""

import pytest
from lark import Lark

from palace_net.rules.syntax import parser_cache


@pytest.fixture
def was_built(monkeypatch, tmp_path):
    """Gets a parser that reads this one word, and says whether it had to be built."""
    monkeypatch.setattr(parser_cache, "FOLDER", tmp_path)

    def get(word):
        grammar, built = f'start: "{word}"', []
        parser = parser_cache.compiled_once(
            "start", grammar, lambda: built.append(True) or Lark(grammar, parser="lalr")
        )
        assert parser.parse(word).data == "start"
        return bool(built)

    return get


def test_only_a_new_grammar_is_compiled(was_built):
    assert [was_built(word) for word in ("burn", "burn", "skip", "burn")] == [True, False, True, False]


@pytest.mark.parametrize("length", [0, 100])
def test_a_file_that_was_cut_short_is_replaced(was_built, tmp_path, length):
    was_built("burn")
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(kept.read_bytes()[:length])
    assert [was_built("burn"), was_built("burn")] == [True, False]


def test_without_a_folder_to_write_in_it_is_compiled_every_time(was_built, tmp_path):
    tmp_path.rmdir()
    assert [was_built("burn"), was_built("burn")] == [True, True]
