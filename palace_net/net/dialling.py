"""Opening sockets: the one that listens, and those that reach other laptops."""

import errno
import secrets
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import trio

from palace_net.immutable import immutable
from palace_net.net import addresses
from palace_net.net.addresses import IP
from palace_net.net.handshake import HANDSHAKE_S, Connection, Identity, VersionMismatch, shake_hands
from palace_net.net.interfaces import Interface, best_first, confine, interfaces
from palace_net.net.link import CONNECTION_ERRORS
from palace_net.phrases.joining import Connecting

STAGGER_S = 0.1
CONNECT_S = 2.5  # enough for one lost packet, and for Windows to report a refusal
PORTS = range(20_000, 32_000)  # below those that systems hand to outgoing connections, so ours stays free


class NetworkError(Exception):
    """The network cannot be used as asked. Its `Text` tells the player why, and what to do."""


@immutable
class _Target:
    ip: IP
    port: int
    by: Interface | None  # our interface on the same network, if we have one


async def listen(interface: str | None, port: int | None, usual_port: int | None) -> trio.SocketListener:
    """Listen on `port` if it is given, or else try `usual_port` first, so that others find us again."""
    ports = [port] if port is not None else [usual_port, secrets.choice(PORTS), secrets.choice(PORTS), 0]
    for candidate in (number for number in ports if number is not None):
        try:
            return trio.SocketListener(trio.socket.from_stdlib_socket(_server(interface, candidate)))
        except OSError as error:
            if interface and error.errno in (errno.EADDRNOTAVAIL, errno.EINVAL, errno.EAFNOSUPPORT):
                own = ", ".join(str(one.ip) for one in best_first(interfaces(None), ()))
                raise NetworkError(Connecting.NOT_OUR_ADDRESS(address=interface, own=own)) from error
            reason = error.strerror
    raise NetworkError(Connecting.CANNOT_LISTEN(port=ports[-1], reason=reason))


def _server(interface: str | None, port: int) -> socket.socket:
    """One socket takes both IPv4 and IPv6, so that they share a port. See `addresses.plain_ip`."""
    only = interfaces(interface)[0] if interface else None
    family = only.family if only else socket.AF_INET6 if socket.has_dualstack_ipv6() else socket.AF_INET
    with socket.socket(family) as sock:
        if sys.platform != "win32":  # on Windows, this option would let two programs have one port
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        if only:
            confine(sock, only, port)
        else:
            sock.bind(("", port))
        sock.listen(socket.SOMAXCONN)
        return socket.socket(fileno=sock.detach())


async def dial(
    identity: Identity, targets: Sequence[str], interface: str | None, expect: str | None = None
) -> Connection | Exception:
    """Try all of a laptop's addresses, staggered, and keep the first at which it proves to be itself.

    Laptops have VPNs and container bridges, so an address may be dead, or even lead to somebody else. If
    all fail, the result is the failure of the likeliest. A `TimeoutError` means that no connection was
    opened, and a `TooSlowError` that one was, but that the handshake was not finished in time.
    """
    own = interfaces(interface)
    only = own[0] if interface else None
    ordered = [target for target in _likeliest_first(targets, own) if not only or _leads_to(only, target)]
    if not ordered:
        return OSError(errno.ENETUNREACH, "no address is on a network that is in use")
    won: list[Connection] = []
    failures: dict[_Target, Exception] = {}

    async def attempt(target: _Target, failed: trio.Event) -> None:
        try:
            raw = await _connect(target, only)
            try:
                with trio.fail_after(HANDSHAKE_S):
                    connection = await shake_hands(raw, identity, dialled=True, expect=expect)
                if not won:
                    won.append(connection)
                    nursery.cancel_scope.cancel()
            finally:
                if not won or won[0][1].transport_stream is not raw:
                    raw.socket.close()
        except CONNECTION_ERRORS as error:
            failures[target] = error
            failed.set()

    async with trio.open_nursery() as nursery:
        for target in ordered:
            nursery.start_soon(attempt, target, failed := trio.Event())
            with trio.move_on_after(STAGGER_S):
                await failed.wait()
    if won:
        return won[0]
    # Either of these shows that the laptop was reached, so they say more than the other addresses' failures.
    reached = (one for one in failures.values() if isinstance(one, VersionMismatch | trio.TooSlowError))
    return next(reached, failures[ordered[0]])


def _likeliest_first(targets: Sequence[str], own: Sequence[Interface]) -> list[_Target]:
    found = []
    for host, port in filter(None, map(addresses.parse, targets)):
        ip, scope = addresses.plain_ip(host), host.partition("%")[2]
        beside = sorted((one for one in own if ip in one.network), key=lambda one: one.is_virtual)
        if ip.version == 6 and ip.is_link_local:
            # Every adapter has this network, and only a scope of our own says which of them is meant.
            meant = [one for one in beside if scope in (one.name, str(one.index))]
            found += [_Target(ip, port, one) for one in meant or beside]
        else:
            found.append(_Target(ip, port, beside[0] if beside else None))
    own_ips = {one.ip for one in own}

    def unlikeliness(target: _Target) -> tuple[bool, bool]:
        # An address that we have too is a container bridge's, unless the peer is on this machine.
        return target.by is None or target.by.is_virtual, target.ip in own_ips

    return sorted(dict.fromkeys(found), key=unlikeliness)


def _leads_to(only: Interface, target: _Target) -> bool:
    return target.ip.version == only.ip.version and (target.ip.is_loopback or not only.ip.is_loopback)


async def _connect(target: _Target, only: Interface | None) -> trio.SocketStream:
    with socket.socket(socket.AF_INET if target.ip.version == 4 else socket.AF_INET6) as sock:
        if only:
            confine(sock, only)
        address = target.by.socket_address(target.port, target.ip) if target.by else None
        with trio.move_on_after(CONNECT_S):
            await trio.socket.from_stdlib_socket(sock).connect(address or (str(target.ip), target.port))
            return trio.SocketStream(trio.socket.from_stdlib_socket(sock.dup()))
        raise TimeoutError


async def resolve(typed: str) -> list[str]:
    """The addresses behind a `HOST:PORT` that the player typed."""
    if addresses.parse(typed):
        return [typed]
    host, _, port = typed.rpartition(":")
    with suppress(OSError, UnicodeError), trio.move_on_after(HANDSHAKE_S):
        found = await trio.socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        return [addresses.with_port(str(address[0]), int(port)) for *_, address in found]
    raise NetworkError(Connecting.UNKNOWN_HOST(host=host))
