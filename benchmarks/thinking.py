"""How long the hard bot thinks, and what that costs the laptop that it runs on. It needs root on Linux."""

import time

from benchmarks.elections import TELLING_TERMS
from benchmarks.measuring import benchmark, summary
from palace_net import Game, load_rules
from palace_net.protocol.updates import BotTurn, GameView
from palace_net.session import autopilot
from tests.support.lan import Lan

DECISIONS = 100
CHATS = 60


def thoughts(players: int, *names: str) -> list[float]:
    """The seconds for each decision between several moves."""
    rules, seconds, seed = load_rules(*names), [], 0
    while len(seconds) < DECISIONS:
        game, seed = Game(rules, players, seed), seed + 1
        while game.turn is not None and len(seconds) < DECISIONS:
            view, start = game.view(game.turn), time.monotonic()
            move = autopilot.think(BotTurn(GameView(1, (), view), "hard", rules.files, 0)).move
            seconds += [time.monotonic() - start] * (len(view.legal) > 1 and view.first is None)
            game.play(game.turn, move)
    return seconds


def chat_delays(level: str, pace: str) -> str:
    """A guest chats through a host whose ten bots think without a pause, or do nothing."""
    with Lan() as lan:
        options = ("--auto", "--level", level, "--pace", pace)
        host = lan.add_host().player(
            "Ana", "host", "--bots", "10", "--players", "12", *options, program=TELLING_TERMS
        )
        host.wait("table")
        guest = lan.add_host().player("Ben", "join", "--auto", "--pace", "0", program=TELLING_TERMS)
        guest.wait("view")
        seconds = []
        for number in range(CHATS):
            time.sleep(0.5)
            start = time.monotonic()
            guest.send(f"say {number}")
            seconds.append(guest.showing("chat", text=str(number)).at - start)
        return f"{summary(seconds)}; {len(guest.said('view'))} moves; terms {guest.stderr.split()}"


def main() -> None:
    with benchmark():
        for players, *names in ((2,), (4, "shithead"), (12, "danish", "cut-in")):
            print(f"a decision, {players} players {names}: {summary(thoughts(players, *names))}", flush=True)
        print(f"a chat line, bots idle:     {chat_delays('easy', '60')}", flush=True)
        print(f"a chat line, bots thinking: {chat_delays('hard', '0')}")


if __name__ == "__main__":
    main()
