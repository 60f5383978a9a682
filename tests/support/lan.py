"""Laptops on one Wi-Fi, played by Linux network namespaces on one bridge. Nothing routes out of it."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Self

from tests.support.player import PALACE, PATIENCE_S, Player
from tests.support.terminal import Terminal


@cache
def why_no_lan() -> str | None:
    """What this machine lacks for a `Lan`, if anything."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "network namespaces need root on Linux"
    if missing := [tool for tool in ("ip", "nft") if not shutil.which(tool)]:
        return f"not installed: {', '.join(missing)}"
    try:
        with Lan():
            return None
    except RuntimeError as error:
        return f"network namespaces cannot be made here: {error}"


def _run(*command: str, script: str = "") -> str:
    done = subprocess.run(command, input=script, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed: {done.stderr}{script}")
    return done.stdout


def _ip(namespace: str, *commands: str) -> None:
    _run("ip", "-netns", namespace, "-batch", "-", script="\n".join(commands) + "\n")


class Machine:
    """Somewhere to start processes, with one data folder. This one is the real machine, on loopback."""

    ip = "127.0.0.1"

    def __init__(self, cleanup: ExitStack, prefix: Sequence[str] = ()) -> None:
        self.home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="palace-")))
        self.env = {"PALACE_HOME": str(self.home)}
        self._cleanup, self._prefix = cleanup, prefix

    def run(self, *command: str, env: Mapping[str, str] | None = None) -> Player:
        """Start any command, in the data folder. It is ended at cleanup."""
        player = Player([*self._prefix, *command], {**self.env, **(env or {})}, cwd=self.home)
        return self._cleanup.enter_context(player)

    def palace(self, *args: str, env: Mapping[str, str] | None = None) -> Player:
        return self.run(*PALACE, *args, env=env)

    def terminal(
        self,
        *args: str,
        program: Sequence[str] = PALACE,
        env: Mapping[str, str] | None = None,
        size: tuple[int, int] = (80, 24),
    ) -> Terminal:
        terminal = Terminal([*self._prefix, *program, *args], {**self.env, **(env or {})}, self.home, size)
        return self._cleanup.enter_context(terminal)

    def player(self, name: str, *args: str, program: Sequence[str] = PALACE) -> Player:
        return self.run(*program, *args, "--json", "--name", name)


class Host(Machine):
    """A laptop of a `Lan`. Palace uses all of its interfaces, as it does for players."""

    def __init__(self, cleanup: ExitStack, namespace: str, ip: str) -> None:
        # `ip netns exec` becomes the command, so a signal to its pid reaches Palace itself.
        super().__init__(cleanup, ("ip", "netns", "exec", namespace))
        self.ip, self._namespace = ip, namespace
        self.env["PALACE_INTERFACE"] = ""

    def connect(self) -> None:
        """Join the Wi-Fi, and get an address."""
        _ip(self._namespace, f"address add {self.ip}/24 dev wifi", "link set wifi up")

    def set_link(self, *, up: bool) -> None:
        """Lose or regain the signal, and keep the address."""
        _ip(self._namespace, f"link set wifi {'up' if up else 'down'}")

    def move_to(self, ip: str) -> None:
        """Get another address in place of the old one."""
        _ip(self._namespace, f"address delete {self.ip}/24 dev wifi", f"address add {ip}/24 dev wifi")
        self.ip = ip

    def have_only(self, *addresses: str) -> None:
        """These IPv6 addresses, usable at once, in place of all others. Each has its prefix length."""
        _ip(
            self._namespace,
            "address flush dev wifi",
            *(f"address add {one} dev wifi nodad" for one in addresses),
        )
        self.ip = addresses[-1].partition("/")[0]

    def configure(self, *commands: str) -> None:
        """Run these commands of `ip`."""
        _ip(self._namespace, *commands)

    def add_interface(self, name: str, address: str) -> None:
        """One that is up and leads nowhere. `address` has its prefix length."""
        _ip(
            self._namespace,
            f"link add {name} type veth peer name {name}-end",
            f"address add {address} dev {name}",
            f"link set {name}-end up",
            f"link set {name} up",
        )

    def drop_incoming(self, match: str) -> None:
        """Silently drop the packets that this nftables expression matches."""
        chain = f"chain input {{ type filter hook input priority 0; {match} drop; }}"
        _run(*self._prefix, "nft", "-f", "-", script=f"table inet firewall {{\n{chain}\n}}\n")

    def allow_incoming(self) -> None:
        """Undo `drop_incoming`."""
        _run(*self._prefix, "nft", "delete", "table", "inet", "firewall")

    def count_outgoing(self, match: str) -> Callable[[], int]:
        """Begin to count the packets that leave by the Wi-Fi and match this nftables expression."""
        table = f"count{secrets.token_hex(4)}"
        rule = f'oifname "wifi" {match} counter name sent'
        chain = f"chain output {{ type filter hook output priority 0; {rule}; }}"
        _run(*self._prefix, "nft", "-f", "-", script=f"table inet {table} {{\ncounter sent {{}}\n{chain}\n}}")

        def count() -> int:
            listed = _run(*self._prefix, "nft", "--json", "list", "counter", "inet", table, "sent")
            return int(json.loads(listed)["nftables"][-1]["counter"]["packets"])

        return count


class Lan:
    """Use it in a `with`, which ends every process and removes every namespace."""

    def __init__(self) -> None:
        self._name = f"palace-{secrets.token_hex(4)}"
        self._cleanup = ExitStack()
        self._hosts = 0

    def __enter__(self) -> Self:
        with ExitStack() as self._cleanup:
            self._add_namespace(self._name)
            _ip(self._name, "link add air type bridge mcast_snooping 0", "link set air up")
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _add_namespace(self, name: str) -> None:
        _run("ip", "netns", "add", name)
        self._cleanup.callback(_run, "ip", "netns", "delete", name)
        _ip(name, "link set lo up")

    def add_host(self, *, connected: bool = True) -> Host:
        self._hosts += 1
        namespace, port = f"{self._name}-{self._hosts}", f"port{self._hosts}"
        self._add_namespace(namespace)
        _ip(
            self._name,
            f"link add {port} type veth peer name wifi netns {namespace}",
            f"link set {port} master air up",
        )
        host = Host(self._cleanup, namespace, f"10.77.0.{self._hosts}")
        if connected:
            host.connect()
        return host

    def add_distant_host(self, delay_ms: int, jitter_ms: int) -> Host:
        """Its link delays each packet, each way, by `delay_ms` give or take `jitter_ms`.

        Not every kernel has netem, so this needs vde_switch and wirefilter.
        """
        host, number = self.add_host(), self._hosts
        near, far, bridge = f"near{number}", f"far{number}", f"bridge{number}"
        _ip(
            self._name,
            f"link add {bridge} type bridge mcast_snooping 0",
            f"tuntap add {near} mode tap",
            f"tuntap add {far} mode tap",
            f"link set port{number} master {bridge}",
            f"link set {near} master {bridge} up",
            f"link set {far} master air up",
            f"link set {bridge} up",
        )
        router = Machine(self._cleanup, ("ip", "netns", "exec", self._name))
        hub = router.home / "hub"
        switch = router.run("vde_switch", "--hub", "--tap", near, "--sock", str(hub))
        give_up_at = time.monotonic() + PATIENCE_S
        while not (hub / "ctl").exists():
            if time.monotonic() > give_up_at:
                raise RuntimeError(f"vde_switch did not start: {switch.stderr}")
            time.sleep(0.01)
        router.run("wirefilter", "-v", f"{hub}:tap://{far}", "-d", f"{delay_ms}+{jitter_ms}")
        return host

    def add_loner(self) -> Machine:
        """A machine with a loopback of its own and nothing else."""
        namespace = f"{self._name}-{secrets.token_hex(2)}"
        self._add_namespace(namespace)
        return Machine(self._cleanup, ("ip", "netns", "exec", namespace))
