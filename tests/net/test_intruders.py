"""Those who are not wanted at a table of real processes, and those who listen in."""

import signal
import sys
from collections import defaultdict

from palace_net.net.handshake import HELLO, MAGIC
from tests.support import crowd
from tests.support.party import Person, agreed_host, gather, move, play_past

SNIFFER = """
import socket, struct
wire = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(3))
wire.setsockopt(socket.SOL_SOCKET, 33, 1 << 24)  # SO_RCVBUFFORCE, so that no packet is missed
wire.bind(("wifi", 3))
print("listening", flush=True)
while True:
    packet, (_, protocol, *_) = wire.recvfrom(1 << 17)
    if protocol == 0x0800 and packet[9] == socket.IPPROTO_TCP:
        source, target, sequence, _, words = struct.unpack_from("!HHIIB", packet, 20)
        print("tcp", source, target, sequence, packet[20 + words // 16 * 4 :].hex(), sep=",", flush=True)
    else:
        print("other", 0, 0, 0, packet.hex(), sep=",", flush=True)
"""
TLS_RECORDS = {20: "change cipher", 22: "handshake", 23: "encrypted"}


def test_a_password_keeps_strangers_out_and_does_not_override_a_removal(lan):
    ana = lan.add_host().player("Ana", "host", "--password", "open sesame")
    table = ana.wait("table")
    laptop = lan.add_host()
    ben = laptop.player("Ben", "join", "--password", "open sesame")
    eve = lan.add_host().player("Ben", "join", "--password", "open barley")
    cy = lan.add_host().player("Cy", "join")
    assert "not the password" in eve.wait("error")["message"]
    eve.finish(1)
    assert eve.said("table") == []

    assert "password" in cy.wait("error")["message"]
    assert cy.said("table") == []
    cy.send("password open sesame")
    for player in (ana, ben, cy):
        player.wait_seated("Ana", "Ben", "Cy")

    cy.send("remove Ben")
    ana.wait("table", lambda table: table.get("asking"))
    ana.send("agree")
    ben.wait("notice", lambda notice: "removed" in notice["text"])
    ben.send("quit")
    ben.finish()
    again = laptop.player("Benny", "join", table["addresses"][0], "--password", "open sesame")
    again.wait("waiting")
    ana.wait("table", lambda table: table["knocking"])
    ana.send(f"deny {ana.said('table')[-1]['knocking'][0]}")
    again.finish(1)
    assert again.said("table") == []


def test_a_crowd_and_a_guest_that_stops_reading_hold_up_no_move_and_keep_nobody_out(lan):
    ana, _, cy = people = gather(lan, 3, "--open")
    watcher = lan.add_host().player("Wanda", "join")
    watcher.showing("view")
    pests = lan.add_host().run(*crowd.COMMAND, ana.table["addresses"][0])
    pests.wait_text("all connected")
    watcher.signal(signal.SIGSTOP)
    others = play_past(people, cy)
    hand = cy.view["hand"]
    cy.kill()
    move(others)
    cy.restart()
    assert cy.palace.showing("view", moves=ana.view["moves"]).json["hand"] == hand
    for _ in range(5):
        move(people)
    assert agreed_host(people) is ana
    assert pests.process.poll() is None
    assert pests.stderr == ana.palace.stderr == ""


def test_a_hundred_who_knock_cost_the_table_no_notice_and_keep_out_no_member_or_latecomer(lan):
    ana, _, cy = people = gather(lan, 3)
    others = play_past(people, cy)
    notices = ana.palace.said("notice")
    knockers = lan.add_host().run(*crowd.COMMAND, ana.table["addresses"][0], ana.table["id"])
    knockers.wait_text("all connected")
    ana.palace.showing("table", lambda table: len(table["knocking"]) > 20)
    assert ana.palace.said("notice") == notices

    late = lan.add_host().player("Late", "join")
    cy.kill()
    move(others)
    cy.restart()
    ana.palace.showing("table", lambda table: "Late" in table["knocking"])
    ana.palace.send("admit Late")
    for palace in (late, cy.palace):
        palace.showing("view", moves=ana.view["moves"])
    assert knockers.stderr == ana.palace.stderr == ""


def test_nothing_after_the_hello_can_be_read_on_the_wire(lan):
    first, second = lan.add_host(), lan.add_host()
    sniffer = first.run(sys.executable, "-c", SNIFFER)
    sniffer.wait_text("listening")
    people = [  # on IPv4, which is all that the sniffer reads
        Person(
            "Anastasia", first, first.player("Anastasia", "host", "--players", "2", "--interface", first.ip)
        ),
        Person("Benedict", second, second.player("Benedict", "join", "--interface", second.ip)),
    ]
    play_past(people)
    people[1].palace.send("say a private word")
    people[0].palace.wait("chat")
    second.run(sys.executable, "-c", f"import socket; socket.socket().connect_ex(('{first.ip}', 9))")
    sniffer.wait_line(lambda line: line.text.split(",")[2] == "9")  # so all that came before is printed

    heard, segments = b"", defaultdict(dict)
    for line in sniffer.lines[1:]:
        kind, source, target, sequence, payload = line.text.split(",")
        heard += bytes.fromhex(payload)
        if kind == "tcp" and payload:
            segments[source, target].setdefault(sequence, bytes.fromhex(payload))
    for private in ("Anastasia", "Benedict", "a private word", "Classic"):
        assert private.encode() not in heard
    # A card's name is short enough to turn up in ciphertext by chance, so account for every byte.
    streams = [list(records_after_the_hello(b"".join(parts.values()))) for parts in segments.values()]
    assert sum(records.count("encrypted") > 10 for records in streams) >= 2
    assert all(records.count("handshake") <= 1 for records in streams)


def records_after_the_hello(stream):
    magic, _, _, certificate_size = HELLO.unpack_from(stream)
    assert magic == MAGIC
    at = HELLO.size + certificate_size
    while at < len(stream):
        yield TLS_RECORDS[stream[at]]
        at += 5 + int.from_bytes(stream[at + 3 : at + 5])
