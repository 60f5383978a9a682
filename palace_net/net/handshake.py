"""From a bare TCP connection to mutual TLS with a known key.

`ssl` refuses a self-signed certificate that it has not been given beforehand. So each side first sends its
certificate in the clear, and then trusts that one alone. A laptop's id is the hash of the key in it.
"""

import datetime
import os
import ssl
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import trio
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from palace_net.phrases.joining import Upgrade
from palace_net.protocol.codec import PeerError
from palace_net.protocol.messages import laptop_id
from palace_net.protocol.versions import VERSIONS

HANDSHAKE_S = 5.0
MAX_CERTIFICATE_BYTES = 1024

# The hello keeps this layout in every version, so that any two can tell who must upgrade.
HELLO = struct.Struct("!6sHHH")
MAGIC = b"PALACE"

Transport = TypeVar("Transport", bound=trio.abc.HalfCloseableStream)  # a socket, or a tunnel through a relay
Connection = tuple[str, "trio.SSLStream[trio.SocketStream]"]  # the id that a peer has proved, and its stream


class VersionMismatch(PeerError):
    def __init__(self, theirs: tuple[int, int]) -> None:
        self.advice = Upgrade.PEER_IS_NEWER() if theirs > VERSIONS else Upgrade.PEER_IS_OLDER()


@dataclass(frozen=True)
class Identity:
    id: str
    certificate: bytes
    pem_path: Path  # `ssl` reads a private key from a file only


def make_identity(signing_key: bytes, folder: Path) -> Identity:
    key = Ed25519PrivateKey.from_private_bytes(signing_key)
    me = laptop_id(key.public_key().public_bytes_raw())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, me)])
    # Valid at any date, because a laptop's clock may be wrong.
    begins, ends = datetime.datetime(1960, 1, 1), datetime.datetime(9999, 1, 1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, begins, ends)
    certificate = builder.sign(key, None)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path = folder / "tls.pem"
    with open(path, "wb", opener=lambda file, flags: os.open(file, flags, 0o600)) as file:
        file.write(private + certificate.public_bytes(pem))
    return Identity(me, certificate.public_bytes(serialization.Encoding.DER), path)


async def shake_hands(
    raw: Transport,
    identity: Identity,
    *,
    dialled: bool,
    expect: str | None = None,
    has_time_for: Callable[[str], bool] = lambda _: True,
) -> tuple[str, "trio.SSLStream[Transport]"]:
    """`has_time_for` is asked about the id in the peer's hello, before the costly part begins."""
    await raw.send_all(HELLO.pack(MAGIC, *VERSIONS, len(identity.certificate)) + identity.certificate)
    _, protocol, engine, size = HELLO.unpack(await _read_exactly(raw, HELLO.size, MAGIC))
    if (protocol, engine) != VERSIONS:
        raise VersionMismatch((protocol, engine))
    if size > MAX_CERTIFICATE_BYTES:
        raise PeerError("too large a certificate")
    certificate = await _read_exactly(raw, size)
    peer = _id_in(certificate)
    if peer == identity.id or expect not in (None, peer):
        raise PeerError("not the laptop that was dialled")
    if not has_time_for(peer):
        raise PeerError("connects too often")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT if dialled else ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_REQUIRED
    if not dialled:
        context.num_tickets = 0
    context.load_cert_chain(identity.pem_path)
    context.load_verify_locations(cadata=certificate)
    # Frames carry their own lengths, so a connection that ends without TLS's close_notify hides nothing.
    stream = trio.SSLStream(raw, context, server_side=not dialled, https_compatible=True)
    await stream.do_handshake()
    if stream.getpeercert(binary_form=True) != certificate:
        raise PeerError("changed its certificate")
    return peer, stream


def _id_in(certificate: bytes) -> str:
    try:
        key = x509.load_der_x509_certificate(certificate).public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion) as error:
        raise PeerError("not a certificate") from error
    if not isinstance(key, Ed25519PublicKey):
        raise PeerError("not an Ed25519 key")
    return laptop_id(key.public_bytes_raw())


async def _read_exactly(stream: trio.abc.ReceiveStream, size: int, prefix: bytes = b"") -> bytes:
    data = b""
    while len(data) < size:
        more = await stream.receive_some(size - len(data))
        data += more
        if not more or data[: len(prefix)] != prefix[: len(data)]:
            raise PeerError("not a Palace hello")
    return data
