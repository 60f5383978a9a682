"""Discovery is open to anybody on the network, so all that it takes in and sends out has bounds."""

import random
import sys
from ipaddress import ip_address, ip_network

import pytest

from palace_net.net.discovery import Friends, Means, friends, packets, prober, sightings
from palace_net.net.discovery.neighbours import neighbours
from palace_net.net.discovery.packets import Packet, PacketKind
from palace_net.net.interfaces import Interface
from palace_net.protocol.versions import VERSIONS
from palace_net.store.profiles import open_profile
from tests.support import networks

ID = "5a" * 16
QUESTION = packets.write(Packet(PacketKind.QUESTION, VERSIONS, 4000, ID))
MDNS_QUESTION = bytes.fromhex("000100000001000000000000") + b"\7_palace\4_tcp\5local\0\0\x0c\0\1"

# Each line is FROM TO PORT TIMES PACKET. It prints the sizes of the answers.
ASKER = """
import json, socket, sys
for line in sys.stdin:
    source, target, port, times, packet = line.split()
    with socket.socket(type=socket.SOCK_DGRAM) as sock:
        sock.bind((source, 0))
        sock.settimeout(0.4)
        for _ in range(int(times)):
            sock.sendto(bytes.fromhex(packet), (target, int(port)))
        sizes = []
        try:
            while True:
                sizes.append(len(sock.recv(2000)))
        except TimeoutError:
            print(json.dumps({"type": "answers", "sizes": sizes}), flush=True)
"""


def asker(host):
    process = host.run(sys.executable, "-c", ASKER)

    def ask(target, packet, *, port=packets.PORT, times=1, source=host.ip):
        process.send(f"{source} {target.ip} {port} {times} {packet.hex()}")
        return process.wait("answers")["sizes"]

    return ask


def test_the_packet_is_as_documented():
    packet = Packet(PacketKind.REPEAT, (1, 2), 0x4E20, ID, is_doctor=True)
    assert packets.write(packet) == b"PALACER\0\1\0\2\x4e\x20" + b"Z" * 16 + b"\1"


def test_the_reader_takes_any_bytes_and_accepts_only_whole_packets():
    rng, accepted = random.Random(1), 0
    for _ in range(20_000):
        data = bytearray(QUESTION if rng.random() < 0.9 else rng.randbytes(len(QUESTION)))
        for _ in range(rng.randrange(4)):
            data[rng.randrange(len(data))] = rng.choice((0, 255, rng.randrange(256)))
        data = bytes(data + rng.randbytes(200))[: rng.choice((len(QUESTION), rng.randrange(200)))]
        if packet := packets.read(data):
            accepted += 1
            unknown_flags_cleared = data[: len(QUESTION) - 1] + bytes([data[len(QUESTION) - 1] & 1])
            assert packets.write(packet) == unknown_flags_cleared
            assert len(data) <= packets.MAX_BYTES
            assert packet.port
    assert 1000 < accepted < 19_000


@pytest.mark.parametrize(
    ("address", "adapters"),
    [
        ("10.0.0.9:1", [1]),
        ("[fe80::9]:1", [1, 2]),
        ("10.0.0.255:1", []),
        ("10.0.1.9:1", []),
        ("127.0.0.1:1", []),
        ("[::ffff:10.0.1.9]:1", []),
        ("[ff02::1]:1", []),
        ("printer.local:1", []),
    ],
)
def test_only_one_machine_on_a_network_of_ours_is_a_neighbour(address, adapters):
    own = [("10.0.0.1", "10.0.0.0/24", 1), ("fe80::1", "fe80::/64", 1), ("fe80::2", "fe80::/64", 2)]
    interfaces = [Interface(ip_address(ip), ip_network(network), index, "") for ip, network, index in own]
    assert [one.by.index for one in neighbours(interfaces, address)] == adapters


def add(heard, laptop, ip, port=1, means=Means.QUESTION, now=0.0):
    heard.add(laptop, ip_address(ip), f"{ip}:{port}", means, now)


def test_forged_hints_are_bounded_and_displace_no_true_one():
    heard, rng = sightings.Sightings(), random.Random(2)
    for port in range(100):  # one forger can't fill the room of a laptop, or of all, before it is heard
        add(heard, ID, "10.0.0.66", port)
        add(heard, f"forged {port}", "10.0.0.66")
    add(heard, ID, "10.0.0.2")
    for step in range(3000):
        now = step / 100
        if step % 200 == 0:
            add(heard, ID, "10.0.0.2", now=now)
        laptop, ip = rng.choice((ID, f"forged {step}")), f"10.0.0.{rng.randrange(1, 255)}"
        add(heard, laptop, ip, rng.randrange(9), rng.choice((Means.MDNS, Means.QUESTION, Means.ANSWER)), now)
        kept = heard.addresses()
        assert "10.0.0.2:1" in kept[ID]
        assert len(kept[ID]) <= 2 * sightings.MAX_FOR_A_LAPTOP
        assert sum(map(len, kept.values())) <= sightings.MAX_IN_ALL
    heard.expire(now + sightings.LIFE_S)
    assert not heard.addresses()


def test_strangers_do_not_use_up_the_room_for_a_friends_hint():
    heard = sightings.Sightings()
    for number in range(100):
        add(heard, f"stranger {number}", f"10.0.0.{number + 3}")
    heard.add(ID, ip_address("10.0.0.2"), "10.0.0.2:1", Means.QUESTION, 0, is_friend=True)
    assert heard.addresses()[ID] == ("10.0.0.2:1",)


@pytest.mark.parametrize(
    ("heard_at", "keeps_being_heard"),
    [
        pytest.param([0, 0.15, 0.5, 2.5, 4.5], True, id="it keeps asking"),
        pytest.param([0, 0.15, 0.5, 2.5], False, id="it quits"),
        pytest.param([0, 0.15, 6, 6.15, 6.5], False, id="it dies, and has just started again"),
        pytest.param([0, 2, 60, 62], False, id="long ago"),
    ],
)
def test_a_laptop_is_warned_of_only_if_it_keeps_being_heard(heard_at, keeps_being_heard):
    heard = sightings.Sightings()
    for now in heard_at:
        add(heard, ID, "10.0.0.2", now=now)
    assert heard[ID].keeps_being_heard == keeps_being_heard


def test_warnings_are_few_and_never_used_up():
    told, ips = sightings.Warned(), list(ip_network("10.0.0.0/29"))

    def news(now, *numbers):
        return [number for number in numbers if told.is_news(f"laptop {number}", ips[number], now)]

    assert news(0, 0, 0, 1) == [0, 1]
    assert not told.is_news("another profile", ips[0], 0)
    assert news(0, 2, 3, 4) == [2]
    told.forget("laptop 1")
    assert news(sightings.GONE_S - 1, 0, 1) == [1]
    assert news(sightings.GONE_S + 1, 0, 1, 3, 4) == [3]  # 2 has fallen silent


def test_the_latest_friends_are_stored_and_only_when_something_changes():
    stored = []
    known = Friends(b"not text", stored.append)
    for _ in range(2):
        for number in range(30):
            known.meet(f"laptop{number}", [f"10.0.0.{number}:{port}" for port in (1, 2, 3)])
    assert len(stored) == 30
    again = Friends(stored[-1]).addresses
    assert len(again) == friends.MAX_FRIENDS
    assert again["laptop29"] == ("10.0.0.29:1", "10.0.0.29:2")


def test_questions_are_answered_briefly_seldom_and_only_on_the_local_network(lan):
    hers, his = lan.add_host(), lan.add_host()
    far_away = "203.0.113.5"
    his.configure(f"address add {far_away}/32 dev wifi")
    hers.configure(f"route add default via {his.ip}")
    sent_far_away = hers.count_outgoing(f"ip daddr {far_away}")
    hers.player("Ana", "host").wait("table")
    ask = asker(his)

    assert ask(hers, QUESTION) == [len(QUESTION)]
    assert ask(hers, QUESTION, source=far_away) == []
    assert ask(hers, QUESTION + bytes(packets.MAX_BYTES)) == []
    assert ask(hers, MDNS_QUESTION, port=5353)
    another = b"\0\2" + MDNS_QUESTION[2:]  # zeroconf ignores a repeat
    assert ask(hers, another, port=5353, source=far_away) == []
    assert sent_far_away() == 0
    # The flood may straddle two of the seconds in which packets are counted.
    assert 0 < len(ask(hers, QUESTION, times=200)) <= 2 * prober.MAX_FROM_ONE_SOURCE


def test_with_an_interface_nothing_leaves_by_another(lan):
    hers, his = lan.add_host(), lan.add_host()
    hers.add_interface("cable", "192.168.9.1/24")
    counts = [hers.count_outgoing(match) for match in (networks.ALL_UDP, networks.CONNECTIONS)]
    with open_profile(hers.home) as profile:
        profile.store.remember(friends=f"{ID} {his.ip}:4000 192.168.9.2:4000")
    ana, ben = hers.player("Ana", "--interface", "192.168.9.1"), his.player("Ben")
    assert ana.wait_seated("Ana")["id"] != ben.wait_seated("Ben")["id"]
    ask = asker(his)
    assert ask(hers, QUESTION) == ask(hers, MDNS_QUESTION, port=5353) == []
    assert [count() for count in counts] == [0, 0]

    # The same question is answered, and packets are counted, where they are allowed.
    assert asker(hers)(his, MDNS_QUESTION, port=5353)
    assert counts[0]() == 1
