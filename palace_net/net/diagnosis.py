"""Trying a connection in each direction with every Palace on another machine, for `palace doctor`.

A laptop dials whomever it hears, but only until the two are linked. So we keep no link of our own making: we
let the other dial first, then dial it once ourselves, and hang up. We are at no table and ask for none, so
to a table we are just another stranger.
"""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

import trio

from palace_net.immutable import immutable
from palace_net.net import dialling
from palace_net.net.addresses import IP
from palace_net.net.discovery import Means
from palace_net.net.handshake import HANDSHAKE_S, Identity
from palace_net.net.interfaces import Interface, best_first, default_route_ips, is_this_machine, own_ips
from palace_net.net.link import Link
from palace_net.net.network import Network
from palace_net.net.survey import Observer, temporary_identity
from palace_net.phrases import Text
from palace_net.protocol.messages import MAX_ADDRESSES, MESSAGES, Message, Status
from palace_net.protocol.updates import Listing

ITS_TURN_S = 1.0  # how long we wait for the other laptop to dial first
TRIAL_S = ITS_TURN_S + HANDSHAKE_S + 0.5  # by then, a dial in either direction has got through or given up
LOOK_EVERY_S = 0.05
MAX_LAPTOPS = 24
MAX_TRIED = 3 * MAX_ADDRESSES  # for one laptop


@dataclass
class Trial:
    """What one Palace on another machine has shown."""

    ip: IP
    began_at: float
    we_reached_it: bool = False
    it_reached_us: bool = False
    failure: Exception | None = None  # of our first dial
    heard_by: set[Means] = field(default_factory=set)
    platform: str | None = None  # known only if the other laptop is running `palace doctor` too
    table: Listing | None = None
    own_ips: set[IP] = field(default_factory=set)  # our ends of the connections
    addresses: dict[str, bool] = field(default_factory=dict)  # and whether each has been dialled
    dials_open: int = 0

    @property
    def heard_by_mdns(self) -> bool:
        return Means.MDNS in self.heard_by

    @property
    def knows_of_us(self) -> bool:
        """Whether the other laptop has heard of us, in which case it has tried to connect.

        It has if it answered our question, or if it is a doctor, which dials back whoever connects to it.
        """
        return Means.ANSWER in self.heard_by or self.platform is not None

    @property
    def has_passed(self) -> bool:
        return self.we_reached_it and self.it_reached_us and self.heard_by_mdns


@immutable
class Diagnosis:
    interfaces: tuple[Interface, ...]  # the likeliest first
    is_online: bool
    trials: tuple[Trial, ...]
    other_versions: tuple[Text, ...]  # who has to upgrade
    mdns_is_blocked_here: bool


def is_online(interface: str | None) -> bool:
    return not own_ips(interface)[0].is_loopback


async def diagnose(interface: str | None, wait_s: float) -> Diagnosis:
    """It listens for all of `wait_s`, and then finishes the trials that are under way.

    However well the first laptops do, the one that is in trouble may be yet to start, or be heard seldom.
    """
    online = is_online(interface)
    with temporary_identity() as identity:
        doctor = _Doctor(identity, await dialling.listen(interface, None, None), interface)
        network = doctor.network
        async with network.serving(doctor):
            await doctor.try_all(wait_s if online else 0)
    return Diagnosis(
        tuple(best_first(network.finder.interfaces, () if interface else default_route_ips())),
        online,
        tuple(doctor.trials.values()),
        tuple(doctor.warnings),
        online and not network.finder.hears_own_mdns,
    )


class _Doctor(Observer):
    def __init__(self, identity: Identity, socket: trio.SocketListener, interface: str | None) -> None:
        super().__init__()
        self.trials: dict[str, Trial] = {}
        self.network = Network(identity, socket, interface, doctor=self._heard)
        self._identity, self._interface = identity, interface

    @property
    def _status(self) -> Status:
        return Status(self.network.own_addresses, doctor_on=sys.platform)

    async def try_all(self, wait_s: float) -> None:
        listen_until = trio.current_time() + wait_s
        async with trio.open_nursery() as nursery:
            nursery.cancel_scope.deadline = listen_until + TRIAL_S
            while trio.current_time() < listen_until or not all(map(self._is_over, self.trials)):
                await trio.sleep(LOOK_EVERY_S)
                for peer, trial in self.trials.items():
                    if untried := self._due(trial):
                        trial.addresses |= dict.fromkeys(untried, True)
                        trial.dials_open += 1
                        nursery.start_soon(self._dial, peer, trial, untried)
            nursery.cancel_scope.cancel()

    def _is_over(self, peer: str) -> bool:
        trial = self.trials[peer]
        is_needed = trial.dials_open or (trial.platform and peer in self.network.links)
        return (trial.has_passed and not is_needed) or trio.current_time() >= trial.began_at + TRIAL_S

    def _trial(self, peer: str, ip: IP) -> Trial | None:
        if peer not in self.trials and len(self.trials) < MAX_LAPTOPS and not is_this_machine(ip):
            self.trials[peer] = Trial(ip, trio.current_time())
        return self.trials.get(peer)

    def _heard(self, peer: str, means: Means, places: Mapping[str, IP]) -> None:
        own = {one.ip for one in self.network.finder.interfaces}
        elsewhere = [ip for ip in places.values() if ip not in own]
        if elsewhere and (trial := self._trial(peer, elsewhere[0])):
            trial.ip = min(trial.ip, *elsewhere, key=lambda ip: ip.version)  # IPv4 is easier to read
            trial.heard_by.add(means)
            _add_addresses(trial, tuple(places))

    def _due(self, trial: Trial) -> list[str]:
        is_our_turn = trial.it_reached_us or trio.current_time() >= trial.began_at + ITS_TURN_S
        untried = [address for address, is_tried in trial.addresses.items() if not is_tried]
        return untried if is_our_turn and not trial.we_reached_it else []

    async def _dial(self, peer: str, trial: Trial, targets: list[str]) -> None:
        result = await dialling.dial(self._identity, targets, self._interface, expect=peer)
        if isinstance(result, Exception):
            trial.failure = trial.failure or result
        else:
            with result[1].transport_stream.socket:
                await self._talk(Link(*result, dialled=True), trial)
        trial.dials_open -= 1

    async def _talk(self, link: Link, trial: Trial) -> None:
        has_spoken = trio.Event()

        def on_frame(body: bytes) -> None:
            if body:
                self.receive(link.peer, MESSAGES.decode(body))
                has_spoken.set()

        self._note(link)
        link.send(MESSAGES.encode(self._status))
        async with trio.open_nursery() as nursery:
            nursery.start_soon(link.run, on_frame)
            with trio.move_on_after(ITS_TURN_S):
                await has_spoken.wait()  # its status says whether it is a doctor too
            # Another doctor stays for as long as we are connected, so that it is there to be heard.
            while trial.platform and not trial.has_passed:
                await trio.sleep(LOOK_EVERY_S)
            link.finish()

    def _note(self, link: Link) -> None:
        if (
            link.ends
            and not is_this_machine(link.ends[1])
            and (trial := self._trial(link.peer, link.ends[1]))
        ):
            trial.we_reached_it |= link.dialled
            trial.it_reached_us |= not link.dialled
            trial.own_ips.add(link.ends[0])

    # What the network reports

    def linked(self, peer: str) -> None:
        self._note(self.network.links[peer])
        self.network.send(peer, self._status)

    def receive(self, peer: str, message: Message) -> None:
        if isinstance(message, Status) and (trial := self.trials.get(peer)):
            trial.table, trial.platform = message.table, message.doctor_on
            _add_addresses(trial, message.addresses)


def _add_addresses(trial: Trial, heard: tuple[str, ...]) -> None:
    for address in heard[: MAX_TRIED - len(trial.addresses)]:
        trial.addresses.setdefault(address, False)
