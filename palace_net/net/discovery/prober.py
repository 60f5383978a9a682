"""The UDP sockets for our own packets, and the limits on what they take in.

All the Palaces of a machine share `packets.PORT`, where each gets a copy of a broadcast, but only one gets a
packet that is sent to the machine's address. So each also has sockets of its own, one on every interface, at
the same number as its TCP port. It asks from those, and answers and friends' questions come back to them.
"""

import socket
import struct
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any

import trio

from palace_net.net.addresses import plain_ip
from palace_net.net.discovery import packets
from palace_net.net.discovery.neighbours import Neighbour, broadcast_ip, facing
from palace_net.net.discovery.packets import Packet, PacketKind
from palace_net.net.interfaces import Interface, confine
from palace_net.protocol.versions import VERSIONS
from palace_net.rate_limit import SharedLimit

ALL_NODES = IPv6Address("ff02::1")  # switches that filter multicast by group always pass this one
MAX_FROM_ONE_SOURCE = 50  # packets a second
MAX_FROM_ALL = 400


class Prober:
    """`on_packet` gets what another laptop sent from a local network, and says whether to answer it."""

    def __init__(
        self,
        me: str,
        port: int,
        on_packet: Callable[[Packet, Neighbour], bool],
        nursery: trio.Nursery,
        *,
        confined: bool,
        is_doctor: bool,
    ) -> None:
        self._me, self._port, self._on_packet, self._nursery = me, port, on_packet, nursery
        self._confined, self._is_doctor = confined, is_doctor
        self._own: dict[Interface, socket.socket] = {}
        self._shared: dict[socket.AddressFamily, socket.socket] = {}
        self._limit = SharedLimit(each=MAX_FROM_ONE_SOURCE, in_all=MAX_FROM_ALL, every_s=1)

    def use(self, interfaces: Sequence[Interface]) -> bool:
        """Open the sockets that are missing, and give whether there is a new one to ask from.

        Any may fail for now: a port is taken, or the system is still checking that an address is unique.
        """
        for gone in self._own.keys() - set(interfaces):
            _close(self._own.pop(gone))
        before = len(self._own)
        for one in interfaces:
            if one not in self._own and (sock := _open_own(one, self._port) or _open_own(one, 0)):
                self._own[one] = sock
                self._nursery.start_soon(self._listen, sock)
            if one.family not in self._shared and (sock := _open_shared(one.family)):
                self._shared[one.family] = sock
                self._nursery.start_soon(self._listen, sock)
            if _is_link_local_v6(one) and (sock := self._shared.get(one.family)):
                with suppress(OSError):  # it has joined already
                    group = ALL_NODES.packed + struct.pack("@I", one.index)
                    sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_JOIN_GROUP, group)
        return len(self._own) > before

    def close(self) -> None:
        for sock in (*self._own.values(), *self._shared.values()):
            _close(sock)

    def ask_all(self, kind: PacketKind) -> None:
        for one in self._own:
            if everybody := ALL_NODES if _is_link_local_v6(one) else broadcast_ip(one):
                self.send(kind, Neighbour(everybody, packets.PORT, one))

    def send(self, kind: PacketKind, to: Neighbour, sock: socket.socket | None = None) -> None:
        if sock := sock or self._own.get(to.by):
            with suppress(OSError):  # no route, or a full buffer: as if it were lost on the way
                data = packets.write(Packet(kind, VERSIONS, self._port, self._me, self._is_doctor))
                sock.sendto(data, to.by.socket_address(to.port, to.ip))

    async def _listen(self, sock: socket.socket) -> None:
        with suppress(trio.ClosedResourceError):
            while sock.fileno() != -1:
                await trio.lowlevel.wait_readable(sock)
                try:
                    data, source = sock.recvfrom(packets.MAX_BYTES + 1)
                except OSError:
                    continue  # how Windows reports too large a packet, or that one of ours was refused
                self._take(data, source, sock)

    def _take(self, data: bytes, source: tuple[Any, ...], sock: socket.socket) -> None:
        packet = packets.read(data)
        if packet is None or packet.laptop == self._me:
            return
        ip = plain_ip(source[0])
        ours = facing(self._own, ip, source[3] if len(source) == 4 else 0)
        if not ours or not self._limit.spend(trio.current_time(), ip):
            return
        if self._on_packet(packet, Neighbour(ip, packet.port, ours[0])):
            # The asker's firewall lets an answer in only from the very port that was asked. But the shared
            # socket is tied to no interface, so it can't be used when only one is allowed.
            self.send(PacketKind.ANSWER, Neighbour(ip, source[1], ours[0]), None if self._confined else sock)


def _is_link_local_v6(interface: Interface) -> bool:
    return interface.ip.version == 6 and interface.ip.is_link_local


def _open_own(interface: Interface, port: int) -> socket.socket | None:
    with suppress(OSError), socket.socket(interface.family, socket.SOCK_DGRAM) as sock:
        if interface.family == socket.AF_INET:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        else:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_MULTICAST_IF, interface.index)
        confine(sock, interface, port)
        return _keep(sock)
    return None


def _open_shared(family: socket.AddressFamily) -> socket.socket | None:
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform != "win32":  # macOS shares a port only with this
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        if family == socket.AF_INET6:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        sock.bind(("", packets.PORT))
        return _keep(sock)
    return None


def _keep(sock: socket.socket) -> socket.socket:
    """The same socket, to outlive the `with` that would close it on failure."""
    kept = socket.socket(sock.family, sock.type, fileno=sock.detach())
    kept.setblocking(False)
    return kept


def _close(sock: socket.socket) -> None:
    trio.lowlevel.notify_closing(sock)
    sock.close()
