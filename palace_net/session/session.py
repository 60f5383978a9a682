"""One run of the game, from searching for a table to leaving it, on a thread of its own.

The screen keeps the main thread, where signals arrive. However long it stalls, heartbeats go on here.
"""

import itertools
import random
import secrets
import threading
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

import trio

from palace_net.immutable import immutable
from palace_net.net.mailbox import Mailbox
from palace_net.protocol.commands import Command
from palace_net.protocol.updates import Closed
from palace_net.protocol.writes import SOLO_ID
from palace_net.session.autopilot import Autopilot
from palace_net.session.client import Audience, Client
from palace_net.session.driver import Driver
from palace_net.session.guests import Guests
from palace_net.store import Profile
from palace_net.store.database import unwritable
from palace_net.table import secret
from palace_net.table.environment import Environment
from palace_net.table.join.opening import Plan
from palace_net.table.laptop import Laptop


@immutable
class Reach:
    """How this laptop reaches others."""

    interface: str | None = None
    port: int | None = None
    address: str | None = None  # typed after `palace join`


@immutable
class Setup:
    plan: Plan
    autopilot: Autopilot
    reach: Reach | None  # None for no network at all
    seed: int | None = None


Service = Callable[[Guests], Awaitable[None]]


class Session:
    def __init__(self, profile: Profile) -> None:
        self.crash: BaseException | None = None
        self.is_over = False  # once the session is over, other threads may use the store
        self.audience = Audience()  # a second front end may be added to it at any time
        self._profile = profile
        self._commands: Mailbox[tuple[Command, bool] | Service] = Mailbox()

    def send(self, command: Command, *, reply: bool = True) -> None:
        self._commands.put((command, reply))

    def run_beside(self, service: Service) -> None:
        """From any thread: run this on the session's loop, until the session ends."""
        self._commands.put(service)

    def start(self, setup: Setup) -> None:
        """The audience's last update is `Closed`, whatever happens."""
        threading.Thread(target=self._main, args=(setup, self.audience), name="table", daemon=True).start()

    def _main(self, setup: Setup, client: Client) -> None:
        closed = Closed()
        try:
            closed = trio.run(self._run, setup, client)
        except BaseException as error:  # the main thread reports it, once the screen is restored
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            self.crash = error
        self.is_over = True
        client.show(closed)

    async def _run(self, setup: Setup, client: Client) -> Closed:
        async with AsyncExitStack() as stack:
            if setup.reach is None:
                driver = self._driver(setup, SOLO_ID, (), lambda peer, message: None)
                driver.clients[SOLO_ID] = client
            else:
                driver = await self._go_online(setup, setup.reach, client, stack)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._pass_commands, driver, nursery)
                closed = await driver.run()
                nursery.cancel_scope.cancel()
        return closed

    async def _go_online(self, setup: Setup, reach: Reach, client: Client, stack: AsyncExitStack) -> Driver:
        # Imported here because TLS is slow to load, and a solo game needs no network.
        from palace_net.net.dialling import listen
        from palace_net.net.discovery import Friends
        from palace_net.net.handshake import make_identity
        from palace_net.net.network import Network

        profile = self._profile
        try:
            identity = make_identity(profile.signing_key, profile.folder)
        except OSError as error:
            raise unwritable(profile.folder, error) from error
        usual_port = profile.store.setting("port")
        socket = await listen(
            reach.interface, reach.port, usual_port if isinstance(usual_port, int) else None
        )
        friends = Friends(profile.store.setting("friends"), lambda text: profile.store.remember(friends=text))
        network = Network(identity, socket, reach.interface, friends)
        profile.store.remember(port=network.port, id=identity.id)
        driver = self._driver(setup, identity.id, network.own_addresses, network.send)
        driver.clients[identity.id] = client
        await stack.enter_async_context(network.serving(driver))
        if reach.address:
            driver.laptop.join_via("")
            driver.laptop.join_via(await network.reach(reach.address))
        return driver

    def _driver(self, setup: Setup, me: str, addresses: tuple[str, ...], send: Callable[..., None]) -> Driver:
        store, solo = self._profile.store, setup.reach is None
        env = Environment(
            me=me,
            private_key=self._profile.sealing_key,
            serial=self._profile.runs << 32,
            rng=random.Random(),
            entropy=secrets.token_bytes,
            new_seed=_seeds(setup.seed),
            split=secret.split,
            recall_log=store.log,
            recall_seed=store.seed,
            recall_game=store.game,
            friends=self._profile.friends,
            place=store.place(solo=solo),
            adjourned=store.adjourned(),
            last_time=self._profile.last_evening,
            now=trio.current_time(),
            addresses=addresses,
        )
        return Driver(Laptop(env, setup.plan), self._profile, setup.autopilot, send)

    async def _pass_commands(self, driver: Driver, nursery: trio.Nursery) -> None:
        while True:
            match await self._commands.get():
                case (command, reply):
                    driver.command(driver.laptop.env.me, command, reply=reply)
                case service:
                    nursery.start_soon(service, Guests(driver, self._profile.store))


def _seeds(first: int | None) -> Callable[[], bytes]:
    if first is None:
        return lambda: secrets.token_bytes(secret.SEED_BYTES)
    numbers = itertools.count(first)
    return lambda: (next(numbers) % 256**secret.SEED_BYTES).to_bytes(secret.SEED_BYTES)
