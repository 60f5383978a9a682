"""The page behind a token: which requests are answered at all, and with what."""

import math
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import trio

from palace_net.net.addresses import plain_ip, with_port
from palace_net.net.handshake import HANDSHAKE_S
from palace_net.phrases import Words
from palace_net.phrases.web import Serving
from palace_net.ui.web.channel import SILENCE_S, Channel, Converse
from palace_net.ui.web.http import WEB_ERRORS, HttpRequest, read_request
from palace_net.ui.web.page_files import page_files, page_version, serve_file

MAX_UNSEATED = 128  # connections and channels together. An idle page without a seat has one of each
GOODBYE_S = 0.5


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Site:
    """`code_form` answers at the bare address. `on_closed` is given the `load` of a page that is closed."""

    def __init__(
        self,
        token: str,
        converse: Converse,
        *,
        code_form: Callable[[HttpRequest], Awaitable[None]] | None = None,
        on_closed: Callable[[str], None] = lambda load: None,
    ) -> None:
        self.farewell: Words = Serving.ENDED_FOR_GUEST
        self._token, self._converse, self._code_form, self._on_closed = token, converse, code_form, on_closed
        self._tasks: dict[trio.CancelScope, Channel | None] = {}  # oldest first, with the channel each serves
        self._channels: dict[str, Channel] = {}  # by id

    async def serve(self, listener: trio.SocketListener) -> None:
        """Until it is cancelled. It then goes on for a moment, to tell the pages that Palace has ended."""
        lingering = trio.CancelScope(shield=True)

        async def accept() -> None:
            with lingering:
                await trio.serve_listeners(self._serve, [listener])

        async with trio.open_nursery() as nursery:
            nursery.start_soon(accept)
            try:
                await trio.sleep_forever()
            finally:
                with trio.CancelScope(deadline=trio.current_time() + GOODBYE_S, shield=True):
                    await self._say_goodbye()
                lingering.cancel()

    async def _say_goodbye(self) -> None:
        for channel in self._channels.values():
            channel.on_message = lambda message: None
            channel.send({"type": "closed", "message": str(self.farewell)})
        while any(channel.has_unsent for channel in self._channels.values()):
            await trio.sleep(0.01)

    async def _serve(self, stream: trio.SocketStream) -> None:
        # When visitors without a seat reach the limit, the oldest makes way.
        unseated = [task for task, channel in self._tasks.items() if not (channel and channel.is_seated)]
        if len(unseated) >= MAX_UNSEATED:
            del self._tasks[unseated[0]]
            unseated[0].cancel()
        with trio.move_on_after(HANDSHAKE_S) as task, suppress(*WEB_ERRORS):
            self._tasks[task] = None
            await self._answer(await read_request(stream), task)
        self._tasks.pop(task, None)

    async def _answer(self, request: HttpRequest, task: trio.CancelScope) -> None:
        # The Host must be our own address, so that another site can't reach us by pointing its name at us.
        ip, port, *_ = request.stream.socket.getsockname()
        host = with_port(plain_ip(ip), port)
        origin = request.header(b"origin")
        is_ours = request.header(b"host") == host and origin in (f"http://{host}", None)
        token, slash, name = request.path.removeprefix("/").partition("/")
        if is_ours and request.path == "/" and self._code_form:
            await self._code_form(request)
            return
        is_invited = is_ours and secrets.compare_digest(token.encode(), self._token.encode())
        if not is_invited or (request.method == "POST" and not origin):
            await request.respond_in_words(404, Serving.NOT_FOUND)
            return
        match request.method, name.split("/"):
            case "GET" | "HEAD", _ if not slash:
                await request.respond(302, {"Location": f"/{token}/"})
            case "GET" | "HEAD", _ if (name or "index.html") in page_files():
                await serve_file(request, name or "index.html")
            case "POST", ["open", version] if version == page_version():
                await self._run_channel(request, task)
            case "POST", ["poll" | "send" as kind, id, number] if channel := self._channels.get(id):
                self._tasks[task], task.deadline = channel, trio.current_time() + SILENCE_S
                await channel.answer(request, kind, number)
            case "POST", ["poll" | "send", _, _]:
                await request.respond(404, {})  # that channel has ended
            case "POST", ["closed", load]:
                self._on_closed(load)
                await request.respond(200, {})
            case _:
                # Today's page asks for nothing else, so this is a page from before an upgrade. It reloads
                # itself when it gets this status.
                await request.respond_in_words(410, Serving.OUT_OF_DATE)

    async def _run_channel(self, request: HttpRequest, task: trio.CancelScope) -> None:
        """The task that answers the opening request lives on as the channel's."""
        channel = Channel()
        self._channels[channel.id] = channel
        try:
            await request.respond_in_words(200, channel.id)
            request.stream.socket.close()
            self._tasks[task], task.deadline = channel, math.inf
            await self._converse(channel)
        finally:
            channel.drop()
            del self._channels[channel.id]
