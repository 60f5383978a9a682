"""A browser played by bare sockets, which can also send what no browser would."""

import json
import secrets
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events
from wsproto.utilities import LocalProtocolError

from palace_net.ui.web.channels import PING_S
from tests.support.player import PATIENCE_S


class Site:
    """One of a laptop's links. `source` is the loopback address from which it is visited."""

    def __init__(self, url, cleanup, source="127.0.0.1"):
        parts = urlsplit(url)
        self.url, self.host, self.path = url, parts.netloc, parts.path
        self._address, self._source, self._cleanup = (parts.hostname, parts.port), source, cleanup

    def connect(self):
        connection = socket.create_connection(self._address, PATIENCE_S, (self._source, 0))
        return self._cleanup.enter_context(connection)

    def exchange(self, data):
        with self.connect() as connection, suppress(ConnectionError):
            connection.sendall(data)
            return connection.makefile("rb").read()
        return b""

    def get(self, path, **headers):
        return self._ask("GET", path, headers)

    def post(self, path, body="", **headers):
        usual = {"Origin": f"http://{self.host}", "Content-Length": len(body.encode())}
        return self._ask("POST", path, usual | headers, body)

    def _ask(self, method, path, headers, body=""):
        lines = (f"{name}: {value}" for name, value in ({"Host": self.host} | headers).items() if value)
        return self.exchange("\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body]).encode()).decode()


def status_of(answer):
    return int(answer.split()[1])


def body_of(answer):
    return answer.partition("\r\n\r\n")[2]


class Page:
    """Each wait reads on from the message at which the last one stopped."""

    def __init__(self, site, origin=...):
        self.socket, self._ws, self.heard = site.connect(), WSConnection(ConnectionType.CLIENT), []
        self._writing = threading.Lock()
        origin = f"http://{site.host}" if origin is ... else origin
        headers = [(b"Origin", origin.encode())] if origin else []
        self.socket.sendall(
            self._ws.send(events.Request(site.host, f"{site.path}socket", extra_headers=headers))
        )
        self._events = self._read_events()
        self.is_accepted = isinstance(next(self._events), events.AcceptConnection)
        self._texts = self._read()
        if self.is_accepted:
            threading.Thread(target=self._keep_alive, daemon=True).start()

    def _keep_alive(self):
        """A browser answers pings at any time, also while the test is waiting for something else."""
        with suppress(OSError, LocalProtocolError):
            while True:
                time.sleep(PING_S)
                self.send(type="pong")

    def _read_events(self):
        with suppress(ConnectionError):
            while data := self.socket.recv(65536):
                self._ws.receive_data(data)
                yield from self._ws.events()

    def _read(self):
        text = ""
        for event in self._events:
            text += event.data
            if event.message_finished:
                yield text
                text = ""

    def _write(self, text):
        with self._writing:
            self.socket.sendall(self._ws.send(events.TextMessage(text)))

    def send(self, raw=None, /, **message):
        self._write(raw or json.dumps(message))

    def wait(self, kind, where=bool, /, **values):
        """None if the connection ends first."""
        give_up_at = time.monotonic() + PATIENCE_S  # pings alone would keep it waiting for ever
        for text in self._texts:
            assert time.monotonic() < give_up_at, f"No {kind} came: {self.heard[-5:]}"
            self.heard.append(message := json.loads(text))
            if message["type"] == "ping":
                self.send(type="pong")
            elif message["type"] == kind and values.items() <= message.items() and where(message):
                return message
        return None

    def said(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def join(self, name, **more):
        """Gives the seat's token, once the table has seated it."""
        token = self.ask_for_seat(name, **more)
        assert self.wait("scene", lambda scene: scene["players"])
        return token

    def ask_for_seat(self, name, **more):
        if not self.heard:
            self.resume().wait("stranger")
        self.send(type="join", name=name, **more)
        return self.wait("seat")["token"]

    def resume(self, token="", load=None):
        self.send(type="resume", token=token, page=load or secrets.token_hex())
        return self

    def act(self, id, text=""):
        self.send(type="action", id=id, text=text)

    def game(self, where=bool):
        return self.wait("scene", lambda scene: scene["game"] and where(scene["game"]))["game"]

    def play(self, game, move):
        self.send(type="play", game=game["number"], seat=game["seat"], prompt=game["prompt"], move=move)


class PollingPage(Page):
    """In a browser where no WebSocket opens."""

    def __init__(self, site):
        self._site, self.heard = site, []
        self.id = body_of(site.post(f"{site.path}poll"))
        self._texts = self._read()

    def _read(self):
        while (answer := self._site.post(f"{self._site.path}poll/{self.id}")) and status_of(answer) == 200:
            yield from body_of(answer).splitlines()

    def _write(self, text):
        self._site.post(f"{self._site.path}send/{self.id}", text)


def hand_in(game):
    return [slot["card"] for slot in game["slots"] if slot["zone"] == "hand"]


def offered(scene):
    return [action["id"] for action in scene["actions"]]
