"""Data folders left by real processes of the release, each killed in the middle of a game."""

import json
import signal
import zipfile

from observe import replayed_cards
from tests.live.lan import Lan

HOUSE = """\
name: Mémé’s rules
include queen
• 9s burn the pile and you go again
8 is see-through
you can't end on a 2
cut the draw pile to 6 cards
fewest cards wins after 120 moves
points: 3, 1
"""


def _play(players, until):
    """Type moves for these players, until `until` holds of a view."""
    while True:
        views = [player.showing("view").json for player in players]
        if until(views[0]):
            return
        mover, view = next(pair for pair in zip(players, views, strict=True) if pair[1]["legal"])
        mover.send(view["legal"][0])
        for player in players:
            player.showing("view", lambda new, old=view: new["moves"] > old["moves"] and _is_ours(new))


def _is_ours(view):
    return view["turn"] is None or any(
        not view["seats"][s]["name"].startswith("Bot") for s in view["waiting"]
    )


def _interrupt(players):
    """Play well into a game, kill everybody, and give what each had been shown."""
    _play(list(players.values()), lambda view: view["moves"] >= 14)
    shown = {}
    for home, player in players.items():
        player.send("rules")
        sentences = sorted(player.showing("rules").json["sentences"])
        view, table = player.showing("view").json, player.showing("table").json
        assert table["phase"] == "playing"
        kept = {key: table[key] for key in ("id", "name", "rules", "you", "game")}
        kept["players"] = [
            {k: p[k] for k in ("name", "bot", "seat", "wins", "points")} for p in table["players"]
        ]
        shown[home] = {
            "view": {k: view[k] for k in view if k != "need"},
            "table": kept,
            "sentences": sentences,
        }
    for player in players.values():
        player.signal(signal.SIGSTOP)
    for player in players.values():
        player.process.kill()
        player.process.wait()
    return shown


def record(command, archive):
    with Lan() as lan:
        machine = lan.add_loner()
        (machine.home / "ours.rules").write_bytes(HOUSE.encode("cp1252"))

        def palace(home, *args):
            return machine.run(*command, *args, env={"PALACE_HOME": str(machine.home / home)})

        def output(home, *args):
            program = palace(home, *args)
            program.finish()
            return program.stdout

        solo = ("solo", "--json", "--name", "Zoë", "--pace", "0", "--level", "easy")
        output("solo", *solo, "--seed", "1", "--bots", "1", "--auto", "--games", "1")
        output("solo", *solo, "--seed", "2", "--rules", "ours.rules", "--auto", "--games", "1")
        player = palace("solo", *solo, "--seed", "3", "--rules", "ours.rules")
        player.showing("view", lambda view: view["waiting"] == [view["seat"]])
        shown = _interrupt({"solo": player})

        private = ("--json", "--password", "cabin")
        host = palace("host", "host", *private, "--name", "Ana", "--rules", "ours.rules", "--players", "2")
        guest = palace("guest", "join", host.showing("table").json["addresses"][0], *private, "--name", "Ben")
        _play([host, guest], lambda view: view["turn"] is None)
        guest.showing("table", phase="over")
        guest.send("start")
        for player in (host, guest):
            player.showing("view", game=2)
        shown |= _interrupt({"host": host, "guest": guest})

        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as stores:
            for path in sorted(machine.home.glob("*/profiles/*/*")):
                stores.write(path, path.relative_to(machine.home))
        (machine.home / "ours.rules").unlink()
        for home, facts in shown.items():
            facts["history"] = list(map(json.loads, output(home, "history", "--json").splitlines()))
            facts["replays"] = [replayed_cards(output(home, "replay", g["id"])) for g in facts["history"]]
        return shown
