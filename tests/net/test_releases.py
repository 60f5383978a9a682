"""Today's Palace and the first release, both as real programs."""

import json

import pytest

from tests.support.party import Person, agreed_host, move, play_past
from tests.support.player import PALACE

SENTENCE = "play at most 3 cards at a time"
UPGRADE = f'has to upgrade Palace for the rule "{SENTENCE}"'
ONE_GAME = ("--auto", "--level", "easy", "--pace", "0", "--games", "1", "--password", "cabin")


@pytest.fixture
def newer(machine):
    """The name of a rule file that the release cannot read."""
    (machine.home / "newer.rules").write_text(SENTENCE, encoding="utf-8")
    return "newer.rules"


def address_of(host):
    return host.showing("table").json["addresses"][0]


def notice(player, text):
    return player.wait("notice", lambda said: text in said["text"])


@pytest.mark.parametrize("old_one", ["host", "guest"])
def test_old_and_new_finish_a_game(machine, old_palace, old_one):
    programs = {"host": PALACE, "guest": PALACE, old_one: old_palace}
    (machine.home / "ours.rules").write_text("9s burn\nfewest cards wins after 150 moves", encoding="utf-8")
    host = machine.player("Ana", "host", "--players", "2", *ONE_GAME, program=programs["host"])
    options = ("--rules", "expert", "--rules", "ours.rules", *ONE_GAME)
    guest = machine.player("Ben", "join", address_of(host), *options, program=programs["guest"])
    ends = [player.wait("table", lambda table: table["places"]) for player in (host, guest)]
    assert ends[0]["places"] == ends[1]["places"]
    assert ends[0]["rules"] == ends[1]["rules"] == "Classic Palace + Expert + ours"
    for player in (host, guest):
        player.finish()
    history = machine.palace("history", "--json")
    history.finish()
    assert json.loads(history.stdout)["players"] == ["Ana", "Ben"]


@pytest.mark.parametrize("old_ones", ["host", "guests"], ids=["from old to new", "from new to old"])
def test_old_and_new_finish_a_game_through_a_change_of_host(machine, old_palace, old_ones):
    programs = {"host": PALACE, "guests": PALACE, old_ones: old_palace}
    (machine.home / "short.rules").write_text("fewest cards wins after 20 moves", encoding="utf-8")
    first = machine.player(
        "Ana", "host", "--players", "3", "--rules", "short.rules", program=programs["host"]
    )
    ana = Person("Ana", machine, first)
    people = [ana] + [
        Person(name, machine, machine.player(name, "join", address_of(first), program=programs["guests"]))
        for name in ("Ben", "Cy")
    ]
    assert agreed_host(people) is ana
    guests = play_past(people, ana)
    table, hand = ana.table["id"], ana.view["hand"]

    ana.kill()
    move(guests)  # so the next host, on the other release, has rebuilt the game from the log and the shares
    successor = agreed_host(guests)
    ana.palace = machine.player("Ana", program=programs["host"])
    assert ana.palace.showing("view", moves=successor.view["moves"]).json["hand"] == hand
    assert agreed_host(people) is successor

    while any(person.view["legal"] for person in people):
        move(people)
    ends = [person.palace.showing("table", lambda t: t["places"], id=table, game=1).json for person in people]
    assert ends[0]["places"] == ends[1]["places"] == ends[2]["places"]


def test_a_new_host_refuses_a_newer_sentence_while_the_release_is_seated(machine, old_palace, newer):
    ana = machine.player("Ana", "host")
    ben = machine.player("Ben", "join", address_of(ana), program=old_palace)
    ben.wait_seated("Ana", "Ben")
    ana.send(f"rules {newer}")
    assert f"Ben {UPGRADE}" in ana.wait("error")["message"]
    cy = machine.player("Cy", "join", address_of(ana), "--rules", newer)
    notice(cy, f"Ben {UPGRADE}")
    assert ben.wait_seated("Ana", "Ben", "Cy")["rules"] == "Classic Palace"


def test_a_new_guest_is_told_that_the_old_host_has_to_upgrade(machine, old_palace, newer):
    ana = machine.player("Ana", "host", program=old_palace)
    ben = machine.player("Ben", "join", address_of(ana), "--rules", newer)
    notice(ben, f"The host of Ana's table {UPGRADE}")
    ben.wait_seated("Ana", "Ben")
    ben.send(f"rules {newer}")
    assert f"Ana {UPGRADE}" in ben.wait("error")["message"]


def test_the_release_is_turned_away_from_newer_rules_and_told_to_upgrade(machine, old_palace, newer):
    ana = machine.player("Ana", "host", "--rules", newer, "--password", "cabin")
    ben = machine.player("Ben", "join", address_of(ana), "--password", "cabin", program=old_palace)
    for player in (ana, ben):
        notice(player, f"Ben {UPGRADE}")
    ben.finish(code=1)
    assert "upgrade Palace" in ben.stderr
    assert ben.said("table") == []
    assert {player["name"] for table in ana.said("table") for player in table["players"]} == {"Ana"}
