"""The laptop's half of the Noise handshake that encrypts a channel. `page/noise.js` is the page's half.

With a key it is `Noise_NNpsk0_25519_ChaChaPoly_SHA256`, and with the empty key it is plain `NN`. The names
follow the specification at noiseprotocol.org, and neither message of the handshake carries a payload.
"""

import hashlib
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from palace_net.protocol.codec import PeerError

PROLOGUE = b"Palace page"
KEY_BYTES = 32
TAG_BYTES = 16
MAX_SEALED_BYTES = 65_535  # Noise's limit for one message
MAX_PLAIN_BYTES = MAX_SEALED_BYTES - TAG_BYTES


class Cipher:
    """One direction of a channel. It counts its messages, so one that is replayed or skipped won't open."""

    def __init__(self, key: bytes) -> None:
        self._aead, self._count = ChaCha20Poly1305(key), 0

    def _nonce(self) -> bytes:
        self._count += 1
        return bytes(4) + (self._count - 1).to_bytes(8, "little")

    def encrypt(self, plain: bytes, associated: bytes = b"") -> bytes:
        return self._aead.encrypt(self._nonce(), plain, associated)

    def decrypt(self, sealed: bytes, associated: bytes = b"") -> bytes:
        try:
            return self._aead.decrypt(self._nonce(), sealed, associated)
        except InvalidTag as error:
            raise PeerError("a message that was altered, replayed, or made with another key") from error

    def seal(self, plain: bytes) -> bytes:
        """Data of any length, as Noise messages. Only the last is short, so none can be cut off unseen."""
        starts = range(0, len(plain) + 1, MAX_PLAIN_BYTES)
        return b"".join(self.encrypt(plain[at : at + MAX_PLAIN_BYTES]) for at in starts)

    def unseal(self, sealed: bytes) -> bytes:
        starts = range(0, len(sealed) + 1, MAX_SEALED_BYTES)
        return b"".join(self.decrypt(sealed[at : at + MAX_SEALED_BYTES]) for at in starts)


class Handshake:
    """What both sides work out alike. The specification calls it the symmetric state."""

    def __init__(self, key: str) -> None:
        name = f"Noise_NN{'psk0' if key else ''}_25519_ChaChaPoly_SHA256".encode()
        self._hash = self._chain = name if len(name) == KEY_BYTES else hashlib.sha256(name).digest()
        self._cipher: Cipher | None = None
        self._has_key = bool(key)
        self._mix_hash(PROLOGUE)
        if key:
            self._chain, to_hash, _ = self._derive(hashlib.sha256(key.encode()).digest())
            self._mix_hash(to_hash)

    def _derive(self, secret: bytes) -> tuple[bytes, bytes, bytes]:
        keys = HKDF(SHA256(), 3 * KEY_BYTES, self._chain, b"").derive(secret)
        return keys[:KEY_BYTES], keys[KEY_BYTES:-KEY_BYTES], keys[-KEY_BYTES:]

    def _mix_hash(self, data: bytes) -> None:
        self._hash = hashlib.sha256(self._hash + data).digest()

    def mix_key(self, secret: bytes) -> None:
        self._chain, key, _ = self._derive(secret)
        self._cipher = Cipher(key)

    def mix_ephemeral(self, public_key: bytes) -> None:
        self._mix_hash(public_key)
        if self._has_key:
            self.mix_key(public_key)

    def make_tag(self) -> bytes:
        """The empty payload, which is encrypted as soon as there is a key."""
        tag = self._cipher.encrypt(b"", self._hash) if self._cipher else b""
        self._mix_hash(tag)
        return tag

    def check_tag(self, tag: bytes) -> None:
        if self._cipher.decrypt(tag, self._hash) if self._cipher else tag:
            raise PeerError("a handshake with a payload")
        self._mix_hash(tag)

    def split(self) -> tuple[Cipher, Cipher]:
        """For what the page sends, and for what the laptop sends."""
        from_page, to_page, _ = self._derive(b"")
        return Cipher(from_page), Cipher(to_page)


@dataclass(frozen=True)
class Accepted:
    key: str
    reply: bytes
    from_page: Cipher
    to_page: Cipher


def accept(greeting: bytes, keys: list[str]) -> Accepted | None:
    """Answer a page's first message, if it was made with one of these keys.

    A page never says which key it has, since a listener could then tell the seats apart. Each is tried.
    """
    theirs, tag = greeting[:KEY_BYTES], greeting[KEY_BYTES:]
    for key in keys:
        handshake = Handshake(key)
        handshake.mix_ephemeral(theirs)
        try:
            handshake.check_tag(tag)
            ours = X25519PrivateKey.generate()
            shared = ours.exchange(X25519PublicKey.from_public_bytes(theirs))
        except (PeerError, ValueError):  # the latter is for a public key that is too short, or weak
            continue
        handshake.mix_ephemeral(public_key := ours.public_key().public_bytes_raw())
        handshake.mix_key(shared)
        return Accepted(key, public_key + handshake.make_tag(), *handshake.split())
    return None
