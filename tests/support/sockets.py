"""A browser played by bare sockets, which can also send what no browser would."""

import json
import queue
import secrets
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

from palace_net.ui.web.channel import LENGTH
from palace_net.ui.web.page_files import page_version
from tests.support.player import PATIENCE_S


class Site:
    """One of a laptop's links. `source` is the loopback address from which it is visited."""

    def __init__(self, url, cleanup, source="127.0.0.1"):
        parts = urlsplit(url)
        self.url, self.host, self.path = url, parts.netloc, parts.path
        self._address, self._source, self._cleanup = (parts.hostname, parts.port), source, cleanup

    def connect(self):
        return self._cleanup.enter_context(self._connect())

    def _connect(self):
        return socket.create_connection(self._address, PATIENCE_S, (self._source, 0))

    def exchange(self, data):
        with suppress(ConnectionError), self._connect() as connection:
            connection.sendall(data)
            with connection.makefile("rb") as answer:
                return answer.read()
        return b""

    def get(self, path, **headers):
        return self._ask("GET", path, headers)

    def post(self, path, body="", **headers):
        usual = {"Origin": f"http://{self.host}", "Content-Length": len(body.encode())}
        return self._ask("POST", path, usual | headers, body)

    def _ask(self, method, path, headers, body=""):
        """The answer has a character for each byte."""
        lines = (f"{name}: {value}" for name, value in ({"Host": self.host} | headers).items() if value)
        request = "\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body])
        return self.exchange(request.encode()).decode("latin-1")


def status_of(answer):
    return int(answer.split()[1])


def body_of(answer):
    return answer.partition("\r\n\r\n")[2]


class Page:
    """Each wait reads on from the message at which the last one stopped."""

    def __init__(self, site, **headers):
        self._site, self._arrived, self._sent, self._is_awake = site, queue.SimpleQueue(), 0, True
        self.heard, self.load = [], ""
        answer = site.post(f"{site.path}open/{page_version()}", **headers)
        self.is_accepted, self.id = status_of(answer) == 200, body_of(answer)
        if self.is_accepted:
            threading.Thread(target=self._keep_polling, daemon=True).start()

    def post(self, kind, number, text=""):
        """The answer's body, or None if the channel has ended."""
        answer = self._site.post(f"{self._site.path}{kind}/{self.id}/{number}", text)
        return body_of(answer).encode("latin-1") if answer and status_of(answer) == 200 else None

    def _keep_polling(self):
        """A browser polls all the time, also while the test is waiting for something else."""
        number = 0
        with suppress(OSError):
            while self._is_awake and (body := self.post("poll", number)) is not None:
                number += 1
                while len(body) >= LENGTH.size:
                    end = LENGTH.size + LENGTH.unpack_from(body)[0]
                    self._arrived.put(body[LENGTH.size : end])
                    body = body[end:]
        self._arrived.put(None)

    def fall_asleep(self):
        self._is_awake = False

    def hang_up(self):
        """End the channel at once, without saying that the page is closed."""
        self.post("send", "out-of-turn")

    def close(self):
        self._site.post(f"{self._site.path}closed/{self.load}")
        self.hang_up()

    def send(self, raw=None, /, **message):
        """Gives whether the laptop took it."""
        self._sent += 1
        return self.post("send", self._sent - 1, raw or json.dumps(message)) is not None

    def wait(self, kind, where=bool, /, **values):
        """None if the channel ends first."""
        give_up_at = time.monotonic() + PATIENCE_S
        with suppress(queue.Empty):
            while data := self._arrived.get(timeout=max(give_up_at - time.monotonic(), 0)):
                self.heard.append(message := json.loads(data))
                if message["type"] == kind and values.items() <= message.items() and where(message):
                    return message
            self._arrived.put(None)
            return None
        raise AssertionError(f"No {kind} came: {self.heard[-5:]}")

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
        self.load = load or secrets.token_hex()
        self.send(type="resume", token=token, page=self.load)
        return self

    def act(self, id, text=""):
        self.send(type="action", id=id, text=text)

    def game(self, where=bool):
        return self.wait("scene", lambda scene: scene["game"] and where(scene["game"]))["game"]

    def play(self, game, move):
        self.send(type="play", game=game["number"], seat=game["seat"], prompt=game["prompt"], move=move)


def hand_in(game):
    return [slot["card"] for slot in game["slots"] if slot["zone"] == "hand"]


def offered(scene):
    return [action["id"] for action in scene["actions"]]
