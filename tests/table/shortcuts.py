"""Quick stand-ins for cryptography, for nine in ten of the simulator's seeds. They keep nothing secret.

Each fails where the real thing would: a share opens only with its key, and proofs agree only if the password
and both laptops do. These seeds also do without the guard that keeps a message's fields from being changed.
"""

import hashlib
from contextlib import contextmanager
from functools import cache

import pytest

from palace_net.protocol import changes, messages, raft, updates, writes
from palace_net.table import reports, secret
from palace_net.table.host import admission
from palace_net.table.join import joiner, password, seat_request

stretch = cache(password.stretch)
_GUARDED = {
    value
    for module in (changes, messages, raft, updates, writes, reports)
    for value in vars(module).values()
    if isinstance(value, type) and value.__setattr__ is raft.Entry.__setattr__
}


def _public_key(private_key):
    return hashlib.sha256(private_key).digest()


def _seal(share, key):
    return key + share[::-1]  # backwards, since the share of a lone voter is the seed itself


def _open_share(shares, voter, private_key):
    key = _public_key(private_key)
    return next((s.box[32:][::-1] for s in shares if s.voter == voter and s.box[:32] == key), None)


class _Exchange:
    def __init__(self, password, guest, host, *, as_host, entropy):
        self.opening, self._known = entropy(33), (password, guest, host)

    def finish(self, opening):
        key = hashlib.sha256(repr((self._known, sorted((opening, self.opening)))).encode()).digest()
        return key[:16], key[16:]


@contextmanager
def taken(is_quick):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(joiner, "stretch", stretch)
        if is_quick:
            patch.setattr(secret, "public_key", _public_key)
            patch.setattr(secret, "_seal", _seal)
            patch.setattr(secret, "open_share", _open_share)
            patch.setattr(admission, "Exchange", _Exchange)
            patch.setattr(seat_request, "Exchange", _Exchange)
            for cls in _GUARDED:
                patch.delattr(cls, "__setattr__")
        yield
