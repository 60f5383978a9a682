"""An evening at a table of real processes."""

import sys
from pathlib import Path

from palace_net import load_rules
from palace_net.protocol.versions import VERSIONS
from palace_net.rules import classic_files
from tests.support.player import QUICK_HINTS

RUBBISH = """
import random, socket, sys
ip, port = sys.argv[1].split(":")
hello = b"PALACE" + bytes.fromhex(sys.argv[2])
for rubbish in (
    b"GET / HTTP/1.1\\r\\n\\r\\n",
    random.Random(1).randbytes(5000),
    hello + b"\\xff\\xff",
    hello + b"\\x00\\x04junk",
):
    with socket.create_connection((ip, int(port))) as connection:
        connection.sendall(rubbish)
        try:
            while connection.recv(4096):
                pass
        except ConnectionResetError:
            pass
    print("dropped")
"""


def test_rules_travel_to_a_guest_who_has_no_file(machine):
    file = machine.home / "ours.rules"
    file.write_text("name: Ours\nwhen 8 is played: skip the next player\n", encoding="utf-8")
    ana = machine.player("Ana", "host", "--rules", "ours.rules")
    ana.wait("table")
    file.unlink()
    ben = machine.player("Ben")
    assert ben.wait("table")["rules"] == "Classic Palace + Ours"
    ana.send("rules")
    ben.send("rules")
    sentences = ben.wait("rules")["sentences"]
    assert sentences == ana.wait("rules")["sentences"]
    assert any("8" in sentence and "skip" in sentence for sentence in sentences)


def test_a_latecomer_watches_chats_and_is_dealt_into_the_next_game(machine):
    ana = machine.player("Ana", "host", "--players", "2", "--bots", "1", "--pace", "0", program=QUICK_HINTS)
    ana.wait("view")
    ben = machine.player("Ben", "--auto")
    ana.wait("table", knocking=["Ben"])
    ana.send("admit Ben")
    watched = ben.wait("view")
    assert (watched["seat"], watched["hand"], watched["legal"]) == (None, [], [])
    ben.send("say good luck")
    ana.wait("chat", name="Ben", text="good luck")

    winners = []
    for game in (1, 2):
        ana.send("look" if game == 1 else "start")
        moved_at = -1
        while (view := ana.wait("view", game=game))["turn"] is not None:
            if view["waiting"] == [view["seat"]] and view["moves"] > moved_at:
                moved_at = view["moves"]
                ana.send("hint")
                ana.send(ana.wait("hint")["move"])
        table = ben.wait("table", phase="over", game=game)
        winners.append(table["winner"])
        assert ("Ben" in table["places"]) == (game == 2)
    assert all(player["wins"] == winners.count(player["name"]) for player in table["players"])
    assert all(view["hand"] == [] for view in ben.said("view") if view["game"] == 1)


def test_rubbish_on_the_port_drops_that_connection_only(machine):
    ana, ben = machine.player("Ana", "host"), machine.player("Ben", "join")
    table = ana.wait_seated("Ana", "Ben")
    ben.wait_seated("Ana", "Ben")
    versions = "".join(f"{number:04x}" for number in VERSIONS)
    stranger = machine.run(sys.executable, "-c", RUBBISH, table["addresses"][0], versions)
    stranger.finish()
    assert stranger.stdout.split() == ["dropped"] * 4
    ben.send("say still here")
    ana.wait("chat", text="still here")
    assert ana.said("table")[-1] == table
    machine.player("Cy", "join", table["addresses"][0]).wait_seated("Ana", "Ben", "Cy")
    assert ana.stderr == ""


def test_escape_codes_in_names_and_chat_never_reach_a_terminal(machine):
    ana = machine.palace("host", "--plain", "--name", "Ana")
    eve = machine.player("Eve\x1b[2J\x07", "join")
    eve.wait("table")
    eve.send("say \x1b]0;title\x07\x9b31m\u202eboo")
    assert ana.wait_text("boo").startswith("Eve")
    ana.send("who")
    assert "Eve" in ana.wait_text("At the table")
    assert all(line.text.isprintable() for line in ana.lines)


def test_names_can_be_seen_told_apart_and_typed(machine):
    persian = "علی\u200cرضا"
    zoe = machine.player("Zoë", "host", "--table", "Café")
    zoe.wait("table")
    names = ["Zoë"]
    for typed, shown in (("\u200b", "Player"), ("ZOE\u0308\u2060", "ZOE\u0308 2"), (persian, persian)):
        machine.player(typed, "join", "cafe\u0301\u200b")
        names.append(shown)
        zoe.wait_seated(*names)
    for typed, shown in (("player", "Player"), ("zoë 2", "ZOE\u0308 2"), ("علیرضا", persian)):
        zoe.send(f"seat {typed} 1")
        zoe.wait("table", lambda table, shown=shown: table["players"][0]["name"] == shown)


def test_the_quick_way_to_the_default_rules_gives_the_same_files():
    assert classic_files() == load_rules().files


def test_three_laptops_finish_a_game_under_nearly_every_house_rule(machine):
    rules = Path(__file__).parents[1] / "everything.rules"
    options = ("--auto", "--pace", "0", "--players", "3", "--games", "1")
    players = [machine.player("Ana", *options, "--rules", str(rules))]
    players[0].wait("table")
    players += [machine.player(name, *options) for name in ("Ben", "Cy")]
    for player in players:
        player.finish()
    ends = [next(table for table in player.said("table") if table["places"]) for player in players]
    assert len({(end["rules"], *end["places"]) for end in ends}) == 1
    assert "Everything" in ends[0]["rules"] and len(ends[0]["places"]) == 3
