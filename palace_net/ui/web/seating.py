"""The guests who play in a browser through this laptop: their server, their seats, and who is present.

The whole network can reach this server. It runs on the session's loop.
"""

import hashlib
import json
import secrets
import time
from collections import deque
from dataclasses import dataclass
from functools import partial

import trio

from palace_net.net.dialling import NetworkError, listen
from palace_net.phrases import Words
from palace_net.phrases.joining import Connecting
from palace_net.phrases.web import Serving
from palace_net.protocol.codec import PeerError
from palace_net.protocol.text import tidy_name
from palace_net.protocol.updates import TableInfo, Update
from palace_net.session import Guests, Unseated
from palace_net.ui.links import browser_hosts
from palace_net.ui.web import messages
from palace_net.ui.web.channel import Channel
from palace_net.ui.web.code_form import CodeForm
from palace_net.ui.web.messages import Json, field
from palace_net.ui.web.seat import Seat
from palace_net.ui.web.site import Site, new_token

MAX_SEATS = 24
CHECK_S = 0.5
ADDRESS_CHECK_S = 2.0
LINK_LIFE_S = 24 * 3600  # a link unused for so long is replaced, so that last month's guests can't return
_WAITING = {
    Unseated.TABLE_FULL: Serving.TABLE_FULL,
    Unseated.PAUSED: Serving.PAUSED,
    Unseated.NO_TABLE: Serving.NO_TABLE,
}


async def serve_guests(interface: str | None, guests: Guests) -> None:
    """Given its `interface`, this is a service for `Session.run_beside`."""
    usual_port = guests.setting("phone_port")
    try:
        listener = await listen(interface, None, usual_port if isinstance(usual_port, int) else None)
    except NetworkError as error:
        guests.warn_owner(Connecting.NO_PHONES(error=error))
        return
    async with listener, trio.open_nursery() as nursery:
        port = listener.socket.getsockname()[1]
        guests.remember(phone_port=port, phones_served_at=int(time.time()))
        seating = Seating(guests, nursery)
        token = seating.link_token
        nursery.start_soon(seating.keep_reconciling)
        nursery.start_soon(Site(token, seating.converse, code_form=CodeForm(token).answer).serve, listener)
        await _keep_showing_link(guests, port, token)


async def _keep_showing_link(guests: Guests, port: int, token: str) -> None:
    hosts = None
    while True:
        before, hosts = hosts, browser_hosts(guests.addresses)
        if hosts:
            guests.show_link(f"http://{hosts[0]}:{port}/{token}/")
        elif hosts != before:
            guests.warn_owner(Connecting.NO_BROWSER_ADDRESS())
        await trio.sleep(ADDRESS_CHECK_S)


@dataclass
class _Guest:
    player: str
    name: str
    seat: Seat
    watches: bool = False  # a watcher also sits out at the laptop's next table
    has_left: bool = False  # one who has left may return as the same player
    joined_from: str = ""  # the load of the page that took the seat, in case the token never reached it

    def show(self, update: Update) -> None:
        if not self.has_left:
            if isinstance(update, TableInfo):
                self.watches = update.me.sitting_out
            self.seat.show(update)


def _matches(secret: str, given: str) -> bool:
    return bool(given) and secrets.compare_digest(secret.encode(), given.encode())


class Seating:
    def __init__(self, guests: Guests, nursery: trio.Nursery) -> None:
        self._table, self._nursery = guests, nursery
        self._guests: dict[str, _Guest] = {}  # by token
        self._removed: deque[str] = deque(maxlen=MAX_SEATS)  # tokens
        kept = json.loads(str(guests.setting("phones") or "{}"))
        if time.time() - kept.get("used_at", 0) > LINK_LIFE_S:
            kept = {}
        self.link_token: str = kept.get("link") or new_token()
        for token, name in kept.get("seats", {}).items():
            self._add(token, name).watches = token in kept.get("watching", ())
        for token, name in kept.get("left", {}).items():
            self._add(token, name).has_left = True
        self._remember()

    def _remember(self) -> None:
        guests, self._kept_watching = self._guests.items(), self._watching()
        kept = {
            "link": self.link_token,
            "used_at": time.time(),
            "seats": {token: guest.name for token, guest in guests if not guest.has_left},
            "left": {token: guest.name for token, guest in guests if guest.has_left},
            "watching": self._kept_watching,
        }
        self._table.remember(phones=json.dumps(kept))

    def _watching(self) -> list[str]:
        return [token for token, guest in self._guests.items() if guest.watches]

    def _add(self, token: str, name: str) -> _Guest:
        # Everybody at the table sees the id, so it must not give the token away.
        player = f"{self._table.laptop_id}/{hashlib.sha256(token.encode()).hexdigest()[:12]}"
        seat = Seat(token, partial(self._table.send, player), self._nursery)
        guest = self._guests[token] = _Guest(player, name, seat)
        seat.requests["leave"] = partial(self._leave, guest)
        self._table.attach(player, guest)
        return guest

    async def converse(self, page: Channel) -> None:
        page.on_message = partial(self._greet, page)
        try:
            await page.run()
        finally:
            for guest in self._guests.values():
                guest.seat.detach(page)

    def _greet(self, page: Channel, message: Json) -> None:
        """For a page without a seat."""
        if message["type"] not in ("resume", "join"):
            if "n" not in message:
                raise PeerError("speaks without a seat")
            page.send({"type": "ack", "n": field(message, "n", int)})  # it was sent as the seat was lost
            return
        token = field(message, "token", str, "")
        if message["type"] == "resume":
            page.load = field(message, "page", str)
        guests = self._guests.values()
        guest = next((g for g in guests if _matches(g.seat.token, token)), None)
        guest = guest or next((g for g in guests if _matches(g.joined_from, page.load)), None)
        if message["type"] == "join" and (guest is None or guest.has_left):
            name, watches = tidy_name(field(message, "name", str)), field(message, "watch", bool, False)
            guest = self._admit(guest, name, watches)
            if guest is None:
                page.send(messages.stranger(Serving.NO_ROOM))
                return
            guest.joined_from = page.load
        if guest is None:
            page.send(messages.stranger(Serving.REMOVED if token in self._removed else ""))
        elif guest.has_left:
            page.send(messages.stranger(Serving.LEFT, guest.name, can_return=True))
        else:
            guest.seat.attach(page)
            self._reconcile(guest)

    def _admit(self, returning: _Guest | None, name: str, watches: bool) -> _Guest | None:
        if returning is None and len(self._guests) >= MAX_SEATS:
            unused = (
                g for g in self._guests.values() if not (g.seat.pages or self._table.is_seated(g.player))
            )
            if (spare := next(unused, None)) is None:
                return None
            self._forget(spare)
        guest = returning or self._add(new_token(), name)
        guest.name, guest.watches, guest.has_left = name, watches, False
        self._table.attach(guest.player, guest)  # if they left during a pause, they may still be seated
        self._remember()
        return guest

    def _leave(self, guest: _Guest) -> None:
        guest.has_left = True
        self._unseat(guest, Serving.LEFT)
        guest.seat.forget_table()
        self._remember()
        self._reconcile(guest)

    def _unseat(self, guest: _Guest, why: Words) -> None:
        for page in list(guest.seat.pages):
            guest.seat.detach(page)
            page.on_message = partial(self._greet, page)
            page.send(messages.stranger(why, guest.name, can_return=guest.has_left))

    def _forget(self, guest: _Guest) -> None:
        del self._guests[guest.seat.token]
        self._table.detach(guest.player)
        self._remember()

    async def keep_reconciling(self) -> None:
        while True:
            for guest in list(self._guests.values()):
                self._reconcile(guest)
            if self._watching() != self._kept_watching:
                self._remember()
            await trio.sleep(CHECK_S)

    def _reconcile(self, guest: _Guest) -> None:
        """Tell the table whether this guest is here, and tell the guest if the table has no seat for them."""
        if guest.has_left:
            self._table.see_out(guest.player)
            return
        seat, game = guest.seat, guest.seat.known.game
        unseated = self._table.reconcile(
            guest.player,
            guest.name,
            absent_s=None if seat.pages else trio.current_time() - seat.seen_at,
            watches=guest.watches,
            is_awaited=game is not None and game.view.seat in game.view.waiting,
        )
        if unseated is Unseated.REMOVED:
            self._removed.append(seat.token)
            self._unseat(guest, Serving.REMOVED)
            self._forget(guest)
        elif unseated:
            seat.keep_waiting(_WAITING[unseated])
