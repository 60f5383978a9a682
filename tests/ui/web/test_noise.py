"""Each half of the handshake against another implementation of Noise, the package noiseprotocol."""

import hashlib

import pytest
from noise.connection import NoiseConnection
from playwright.sync_api import Error

from palace_net.protocol.codec import PeerError
from palace_net.ui.web.noise import accept

KEYS = ["", "a key from a link"]
LONGEST = 65_535 - 16  # that fits in one Noise message


def other_side(key, *, initiates):
    noise = NoiseConnection.from_name(f"Noise_NN{'psk0' if key else ''}_25519_ChaChaPoly_SHA256".encode())
    noise.set_as_initiator() if initiates else noise.set_as_responder()
    noise.set_prologue(b"Palace page")
    if key:
        noise.set_psks(hashlib.sha256(key.encode()).digest())
    noise.start_handshake()
    return noise


def connected(key):
    page = other_side(key, initiates=True)
    laptop = accept(bytes(page.write_message()), ["another key", *KEYS])
    page.read_message(laptop.reply)
    return page, laptop


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("pieces", [[b""], [b"short"], [bytes(LONGEST), b""], [b"a" * LONGEST] * 2 + [b"b"]])
def test_the_laptop_speaks_noise(key, pieces):
    page, laptop = connected(key)
    assert laptop.key == key and page.handshake_finished
    whole = b"".join(pieces)
    for _ in range(2):
        assert laptop.from_page.unseal(b"".join(map(page.encrypt, pieces))) == whole
        sealed = laptop.to_page.seal(whole)
        assert [page.decrypt(sealed[at : at + 65_535]) for at in range(0, len(sealed), 65_535)] == pieces


def test_a_wrong_key_is_not_taken_for_no_key_nor_the_other_way_round():
    assert accept(bytes(other_side("wrong", initiates=True).write_message()), KEYS) is None
    assert accept(bytes(other_side("", initiates=True).write_message()), KEYS[1:]) is None


def test_a_long_message_cannot_be_cut_off_between_its_pieces():
    page, laptop = connected(KEYS[1])
    with pytest.raises(PeerError):
        laptop.from_page.unseal(page.encrypt(bytes(LONGEST)))


def test_the_page_speaks_noise(served_page, visitor):
    page = visitor(served_page).page
    page.evaluate("async () => { window.noise = await import('/noise.js') }")

    def call(function, data):
        return bytes.fromhex(page.evaluate(f"hex => toHex({function}(fromHex(hex)))", data.hex()))

    page.evaluate("""() => {
        window.toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
        window.fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
    }""")
    for key in KEYS:
        laptop = other_side(key, initiates=False)
        greeting = page.evaluate("key => toHex((window.begun = noise.beginHandshake(key)).greeting)", key)
        laptop.read_message(bytes.fromhex(greeting))
        page.evaluate("hex => { window.cipher = begun.finish(fromHex(hex)) }", laptop.write_message().hex())
        for pieces in ([b"short"], [b"a" * LONGEST, b""], [b"a" * LONGEST, b"b"]):
            sealed = call("cipher.seal", b"".join(pieces))
            assert [
                laptop.decrypt(sealed[at : at + 65_535]) for at in range(0, len(sealed), 65_535)
            ] == pieces
            last = b"".join(map(laptop.encrypt, pieces))
            assert call("cipher.unseal", last) == b"".join(pieces)
        with pytest.raises(Error, match="tag"):
            call("cipher.unseal", last)

    impostor = other_side("", initiates=False)
    impostor.read_message(bytes.fromhex(page.evaluate("toHex((begun = noise.beginHandshake('k')).greeting)")))
    with pytest.raises(Error, match="tag"):
        page.evaluate("hex => { begun.finish(fromHex(hex)) }", impostor.write_message().hex())
