"""Addresses as text, `192.168.1.20:20000` or `[fd00::20]:20000`, and why one could not be reached."""

import errno
import os
import re
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

import trio

from palace_net.phrases import Text
from palace_net.phrases.joining import Connecting

IP = IPv4Address | IPv6Address
LOOPBACK = "127.0.0.1"
PORT_NUMBERS = range(1, 65536)

# macOS gives EHOSTDOWN for an address that nobody has, and 10013 is Windows' number for EACCES on a socket.
_NO_ROUTE = (errno.EHOSTUNREACH, errno.EHOSTDOWN, errno.ENETUNREACH, errno.ENETDOWN, errno.EINVAL)
FORBIDDEN = (errno.EACCES, errno.EPERM, 10013)
_ADDRESS = re.compile(r"(?:\[(?P<v6>[^\[\]]*:[^\[\]]*)\]|(?P<v4>[0-9.]+)):(?P<port>[0-9]{1,5})")


def with_port(ip: IP | str, port: int) -> str:
    return f"[{ip}]:{port}" if ":" in str(ip) else f"{ip}:{port}"


def parse(address: str) -> tuple[str, int] | None:
    """Read a peer's address. A host name is not accepted, so that no peer can make us look one up.

    A link-local IPv6 address may end in `%` and the index or name of the adapter of ours that leads to it.
    """
    if not (match := _ADDRESS.fullmatch(address)):
        return None
    host, port = match["v6"] or match["v4"], int(match["port"])
    try:
        ip = plain_ip(host)
    except ValueError:
        return None
    return None if ip.is_multicast or ip.is_unspecified or port not in PORT_NUMBERS else (host, port)


def plain_ip(host: str) -> IP:
    """Without its scope, and as IPv4 if it is that in the form which a socket for both families gives."""
    ip = ip_address(host.partition("%")[0])
    return (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip


def ends(stream: trio.abc.Stream) -> tuple[IP, IP] | None:
    """Our address on a connection, and the peer's. None if it is relayed, or has broken already."""
    if isinstance(stream, trio.SocketStream):
        with suppress(OSError):
            return plain_ip(stream.socket.getsockname()[0]), plain_ip(stream.socket.getpeername()[0])
    return None


def why_unreachable(error: BaseException, platform: str = sys.platform) -> Text:
    """The likely cause of a failed connection, and the next step."""
    cause = getattr(error, "errno", None)
    if cause == errno.EHOSTUNREACH and platform == "darwin":
        return Connecting.BLOCKED_BY_MACOS()
    if isinstance(error, ConnectionRefusedError):
        return Connecting.NOT_LISTENING()
    if cause in _NO_ROUTE:
        return Connecting.NO_ROUTE()
    if cause in FORBIDDEN:
        return Connecting.BLOCKED_HERE()
    if isinstance(error, trio.TooSlowError):
        return Connecting.TOO_SLOW()
    if isinstance(error, TimeoutError):
        return Connecting.NO_ANSWER()
    if cause and not isinstance(error, ConnectionError):
        return Connecting.SYSTEM_ERROR(reason=os.strerror(cause))
    return Connecting.NOT_PALACE()  # something took the connection, and the handshake failed
