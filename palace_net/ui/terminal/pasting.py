"""Telling pasted text from typed keys, on terminals that don't mark a paste.

There a pasted rule card arrives as keys, and in the lobby its letters would add bots, deal and leave. So each
key is held for a moment, and a run of them that came faster than anybody types is passed on as a paste.
"""

from collections.abc import Sequence

from textual import events

GAP_S = 0.03  # a longer wait than this between two keys ends the run
REST_OF_PASTE_S = 0.3  # a slow connection delivers a paste in pieces, with waits of up to this
_SHORTEST_PASTE = 12


def is_text(key: events.Key) -> bool:
    return key.is_printable or key.character in ("\r", "\n", "\t")


class HeldKeys:
    def __init__(self) -> None:
        self.keys: list[events.Key] = []
        self._counted = 0
        self._pasted_at = float("-inf")

    def is_growing(self) -> bool:
        """Whether a key has come since this was last asked.

        Keys are counted and not timed, because a busy machine can leave a long gap in the middle of a paste.
        """
        counted, self._counted = self._counted, len(self.keys)
        return len(self.keys) > max(counted, 1)

    def release(self, *, in_box: bool) -> Sequence[events.Key | events.Paste]:
        """The held keys, or the paste that they make."""
        keys, self.keys, self._counted = self.keys, [], 0
        text = "".join(key.character or "" for key in keys)
        goes_on = len(keys) > 1 and keys[0].time - self._pasted_at < REST_OF_PASTE_S
        # A key that is held down repeats quickly too, but is always the same.
        if not goes_on and (len(text) < _SHORTEST_PASTE or len(set(text)) < 4):
            return keys
        if in_box and not goes_on and text.endswith("\r") and len(text.splitlines()) == 1:
            return [events.Paste(text[:-1]), keys[-1]]  # one rule and Enter, typed ahead
        self._pasted_at = keys[-1].time
        return [events.Paste(text)]
