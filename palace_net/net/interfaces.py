"""This laptop's own addresses, and which of them is on the network that the other players are on."""

import re
import socket
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

import ifaddr

from palace_net.immutable import immutable
from palace_net.net.addresses import IP, LOOPBACK
from palace_net.protocol.messages import MAX_ADDRESSES

# Adapters of containers, virtual machines and VPNs. Linux and macOS give an adapter a short name with a
# known beginning, and Windows gives it the description of its driver.
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|incus|cni|podman|flannel|mpqemu|vbox|vmnet|vmenet|vnic|bridge\d{3}"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|cscotun|ham\d|awdl|llw|anpi|ap\d|gif|stf)"
    r"|virtual|vmware|hyper-v|wsl|container|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|mullvad|proton|warp|anyconnect|pangp|fortinet|juniper|teredo|loopback",
    re.IGNORECASE,
)
# What VirtualBox, libvirt and Docker take unless told otherwise, and what a laptop on a network with only
# IPv6 gives itself for the sake of old programs (RFC 7335).
_VIRTUAL_NETWORKS = tuple(
    map(ip_network, ("192.168.56.0/24", "192.168.122.0/24", "172.17.0.0/16", "192.0.0.0/29"))
)
# Addresses that are reserved for documentation, so that only a default route leads to them.
_FAR_AWAY = ((socket.AF_INET, "198.51.100.1"), (socket.AF_INET6, "2001:db8::1"))


@immutable
class Interface:
    """One address of one adapter."""

    ip: IP  # never with a scope: that of a link-local IPv6 address is `index`
    network: IPv4Network | IPv6Network
    index: int
    name: str

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET if self.ip.version == 4 else socket.AF_INET6

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL_NAME.search(self.name))

    def socket_address(self, port: int, ip: IP | None = None) -> tuple[str, int] | tuple[str, int, int, int]:
        """For a socket to bind to or, given a neighbour's `ip`, to reach that by this adapter."""
        ip = ip or self.ip
        return (str(ip), port, 0, self.index) if ip.version == 6 and ip.is_link_local else (str(ip), port)


def interfaces(only: str | None) -> list[Interface]:
    """Those that the game uses, in a steady order. `only` is the address given with --interface."""
    found = [
        Interface(
            ip := ip_address(one.ip if isinstance(one.ip, str) else one.ip[0]),
            ip_network((ip, min(one.network_prefix, ip.max_prefixlen)), strict=False),
            # Windows numbers an adapter 0 if it has no IPv4, but still gives the scope.
            (0 if isinstance(one.ip, str) else one.ip[2]) or adapter.index or 0,
            adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
    ]
    if only is None:
        return sorted(found, key=lambda one: (one.ip.version, one.ip, one.index))
    host, _, scope = only.partition("%")
    ip = ip_address(host)
    # No adapter lists 127.0.0.2, which works all the same, or an address that has gone for a moment.
    unlisted = Interface(ip, ip_network(ip), 0, "")
    return [
        next((one for one in found if one.ip == ip and scope in ("", one.name, str(one.index))), unlisted)
    ]


def is_this_machine(ip: IP) -> bool:
    return ip.is_loopback or any(one.ip == ip for one in interfaces(None))


def confine(sock: socket.socket, interface: Interface, port: int = 0) -> None:
    """Bind a socket so that nothing which it sends leaves by another adapter."""
    if sys.platform == "linux" and interface.index and not interface.ip.is_loopback:
        # Linux picks the adapter by the destination alone, whatever address the socket is bound to.
        with suppress(PermissionError):  # before Linux 5.7, only root may do this
            device = socket.if_indextoname(interface.index).encode()
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, device)
    sock.bind(interface.socket_address(port))


def default_route_ips() -> set[IP]:
    """The addresses from which this laptop would reach the internet. Connecting by UDP sends nothing."""
    found = set()
    for family, far_away in _FAR_AWAY:
        with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as sock:
            sock.connect((far_away, 9))
            found.add(ip_address(sock.getsockname()[0]))
    return found


def best_first(
    own: Sequence[Interface], default_route: Collection[IP], used_by_peers: Collection[IP] = ()
) -> list[Interface]:
    """By how likely each is to be the address at which the other players can reach this laptop."""
    routed = {one.index for one in own if one.ip in default_route}
    used = {one.index for one in own if one.ip in used_by_peers}

    def unlikeliness(one: Interface) -> tuple[int, ...]:
        is_routed = one.index in routed
        seems_virtual = one.is_virtual or any(one.ip in network for network in _VIRTUAL_NETWORKS)
        return (
            one.ip.is_loopback,
            one.index not in used,
            # A virtual adapter with the default route may be the real network, by way of Hyper-V's switch.
            # So it goes before link-local addresses, which even an unplugged adapter has on Windows.
            seems_virtual and not is_routed,
            one.ip.is_link_local,
            seems_virtual,
            not is_routed,
            one.ip.version,
            one.ip.packed[-1] == 1,  # a laptop is the router only of networks that it made itself
        )

    return sorted(own, key=unlikeliness)


def to_announce(ranked: Sequence[Interface]) -> list[IP]:
    """The addresses to tell other laptops about, in the same order."""
    usable = [one.ip for one in ranked if not (one.is_virtual and one.ip.is_link_local)]
    ips = list(dict.fromkeys(ip for ip in usable if not ip.is_loopback)) or [ip_address(LOOPBACK)]
    # One adapter may have many IPv6 addresses, so if there are too many in all it is those that make way.
    kept = [ips[0], *sorted(ips[1:], key=lambda ip: ip.version)][:MAX_ADDRESSES]
    return [ip for ip in ips if ip in kept]


def own_ips(only: str | None, used_by_peers: Collection[IP] = ()) -> list[IP]:
    """The addresses to tell other laptops about, and to show. The first is the one to type."""
    own = interfaces(only)
    return [own[0].ip] if only else to_announce(best_first(own, default_route_ips(), used_by_peers))
