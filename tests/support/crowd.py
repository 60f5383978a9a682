"""A hundred unwanted connections to one table of a `Lan`. Each comes back soon after it is dropped.

Given the table's id after its address, they all ask to come in. Otherwise they are idle or rude.
It prints a line once all of them have been made, and ends by itself.
"""

import random
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import trio

from palace_net.net.frames import frame
from palace_net.net.handshake import Identity, make_identity, shake_hands
from palace_net.net.link import CONNECTION_ERRORS
from palace_net.protocol.messages import MESSAGES, JoinRequest, Status
from palace_net.protocol.preferences import Preferences
from palace_net.table import secret

COMMAND = (sys.executable, __file__)
LIFETIME_S = 120
RETURN_S = 1.0

Manner = Callable[[trio.SocketStream, Identity], Awaitable[None]]


async def idle(raw: trio.SocketStream, identity: Identity) -> None:
    async for _ in raw:
        pass


async def rubbish(raw: trio.SocketStream, identity: Identity) -> None:
    await raw.send_all(random.randbytes(4096))
    await idle(raw, identity)


async def chatter(raw: trio.SocketStream, identity: Identity) -> None:
    """Well-formed messages, just under a stranger's rate, from one who never reads."""
    _, stream = await shake_hands(raw, identity, dialled=True)
    while True:
        await stream.send_all(frame(MESSAGES.encode(Status(()))))
        await trio.sleep(0.06)


async def flood(raw: trio.SocketStream, identity: Identity) -> None:
    _, stream = await shake_hands(raw, identity, dialled=True)
    await stream.send_all(frame(MESSAGES.encode(Status(()))) * 1000)
    async for _ in stream:
        pass


async def knock(table: str, raw: trio.SocketStream, identity: Identity) -> None:
    _, stream = await shake_hands(raw, identity, dialled=True)
    request = JoinRequest(table, identity.id[:8], secret.public_key(random.randbytes(32)), Preferences())
    while True:
        await stream.send_all(frame(MESSAGES.encode(request)))
        await trio.sleep(1)


MANNERS: list[Manner] = [idle] * 70 + [rubbish] * 15 + [chatter] * 10 + [flood] * 5


async def pester(address: str, manner: Manner, identity: Identity, connected: trio.Event) -> None:
    ip, port = address.split(":")
    while True:
        await trio.sleep(random.uniform(0.5, 1.5) * RETURN_S)
        with suppress(*CONNECTION_ERRORS):
            async with await trio.open_tcp_stream(ip, int(port)) as raw:
                connected.set()
                await manner(raw, identity)


async def main(address: str, table: str | None = None) -> None:
    manners = [partial(knock, table)] * len(MANNERS) if table else MANNERS
    connected = [trio.Event() for _ in manners]
    with trio.move_on_after(LIFETIME_S):
        async with trio.open_nursery() as nursery:
            for manner, event in zip(manners, connected, strict=True):
                identity = make_identity(random.randbytes(32), Path(tempfile.mkdtemp(dir=".")))
                nursery.start_soon(pester, address, manner, identity, event)
            for event in connected:
                await event.wait()
            print("all connected", flush=True)


if __name__ == "__main__":
    trio.run(main, *sys.argv[1:])
