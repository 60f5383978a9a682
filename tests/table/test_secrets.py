"""Nobody can peek, and nobody can barge in."""

import itertools
import pickle
from dataclasses import replace

import pytest
from Crypto.Protocol.SecretSharing import Shamir

from palace_net.protocol import commands as ask
from palace_net.protocol.changes import Dealt, Reshared, decode_record
from palace_net.protocol.codec import PeerError
from palace_net.protocol.messages import (
    MESSAGES,
    AskShare,
    AtTable,
    CommandRequest,
    JoinAccepted,
    JoinRefused,
    JoinRequest,
    Preferences,
    Proof,
    Share,
    ShowView,
    Status,
)
from palace_net.protocol.raft import AppendEntries, Entry, RequestVote
from palace_net.protocol.updates import Closed, PasswordWanted
from palace_net.protocol.writes import Place
from palace_net.table import secret
from palace_net.table.join.password import stretch
from tests.table.room import Room

SECRET = stretch("open sesame")


def listen(room, machine):
    """All that is sent to this laptop from now on."""
    heard = []
    room.watchers.append(lambda _, output: heard.extend(m for peer, m in output.sends if peer == machine))
    return heard


def test_any_majority_rebuilds_the_seed_and_no_fewer():
    seed, keys = bytes(range(16)), {name: bytes([n + 1]) * 32 for n, name in enumerate("ABCDE")}
    shares = secret.split(seed, {name: secret.public_key(key) for name, key in keys.items()})
    opened = {name: secret.open_share(shares, name, key) for name, key in keys.items()}
    for size in range(1, 6):
        for some in itertools.combinations(keys, size):
            assert secret.combine(shares, {name: opened[name] for name in some}) == (
                seed if size > 2 else None
            )
    assert Shamir.combine([(1, opened["A"]), (2, opened["B"])]) != seed
    assert secret.open_share(shares, "A", keys["B"]) is None
    assert secret.combine(shares, {**opened, "A": bytes(16)}) == seed  # a false share is left out


def test_all_that_a_guest_receives_and_stores_does_not_give_the_seed():
    room = Room()
    heard = listen(room, "Ed")
    ana, ben, cy, di, ed = room.gather("Ana", "Ben", "Cy", "Di", "Ed")
    ana.ask(ask.Start(0))
    (seed,) = ana.disk.seeds.values()
    for machine in (ana, ben, cy, di, ed):
        machine.autoplay(0.05)
    for leaver in (di, ana):
        room.run(0.4)
        leaver.do(ask.Quit())
    room.run(0.4)
    ben.crash()
    room.run(0.4)
    assert ed.phase == "playing" and ed.sight.view.moves > 10 and seed in cy.disk.seeds.values()

    everything = b"".join(map(MESSAGES.encode, heard)) + pickle.dumps(vars(ed.disk))
    assert seed not in everything
    assert not any(isinstance(message, AtTable) and isinstance(message.body, Share) for message in heard)
    changes = [c for entry in ed.disk.logs[ed.table.id][1] for c in decode_record(entry.data).changes]
    splits = [change.shares for change in changes if isinstance(change, Dealt | Reshared)]
    points = [
        (number, share)
        for split in splits
        for number, sealed in enumerate(split, 1)
        if (share := secret.open_share(split, sealed.voter, ed.key))
    ]
    assert len(points) == len(splits) == 3  # its key opens one share of each, and they are of no use together
    for size in (1, 2, 3):
        assert all(Shamir.combine(some) != seed for some in itertools.combinations(points, size))


def test_what_a_guest_is_sent_does_not_depend_on_cards_that_it_cannot_see(monkeypatch):
    """Two evenings alike but for the order of the face-down cards. Shares are fresh noise in each."""
    from palace_net.engine import game

    def evening():
        room = Room()
        heard = listen(room, "Ben")
        ana, ben = room.gather("Ana", "Ben")
        ana.ask(ask.Start(0))
        room.run(0.1)
        for _ in range(12):
            next(machine for machine in (ana, ben) if machine.sight.view.legal).play()
            room.run(0.1)
        return [MESSAGES.encode(message) for message in heard]

    def deal_otherwise(*arguments):
        state = deal(*arguments)
        state.seats[0].down, state.seats[1].down = state.seats[1].down, state.seats[0].down
        return state

    deal = game.deal
    monkeypatch.setattr(secret, "split", lambda seed, keys: ())
    first = evening()
    monkeypatch.setattr(game, "deal", deal_otherwise)
    assert evening() == first


def test_a_share_is_opened_only_for_the_elected_host(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy")
    term, table = ana.laptop.replica.log.term, ana.table.id
    to_ana, to_cy = listen(room, "Ana"), listen(room, "Cy")
    room.send(ana, "Ben", AtTable(table, AskShare(term)))
    room.run(0.05)
    for body in (AskShare(term), RequestVote(term + 1, False, term, 99), AskShare(term + 1)):
        room.send(cy, "Ben", AtTable(table, body))
    room.run(0.01)
    assert ben.laptop.replica.log.vote == "Cy"
    assert [sum(isinstance(getattr(m, "body", None), Share) for m in heard) for heard in (to_ana, to_cy)] == [
        1,
        0,
    ]


def test_nobody_moves_for_another_and_a_stranger_is_not_heard(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy", lay=False)
    stranger = room.add("Zed", table_name="elsewhere")
    room.run(2)
    table, term = ana.table.id, ana.laptop.replica.log.term
    move = ask.MakeMove(1, 2, cy.sight.view.prompt, cy.sight.view.legal[0])
    for sender in (ben, stranger):
        room.send(sender, "Ana", AtTable(table, CommandRequest(2**40, "Cy", move)))
    room.send(stranger, "Cy", AtTable(table, AppendEntries(99, 0, 0, (Entry(99, b""),), 1)))
    room.run(2)
    assert (cy.sight.view.moves, cy.laptop.replica.log.term) == (0, term)


def test_the_password_is_asked_for_and_never_sent(room):
    (ana,) = room.gather("Ana", password=SECRET)
    to_ana, to_ben = listen(room, "Ana"), listen(room, "Ben")
    ben = room.add("Ben")
    room.until(lambda: ben.told(PasswordWanted))
    ben.do(ask.GivePassword("guess"))
    room.run(1)
    assert "not the password" in str(ben.told(PasswordWanted)[-1].problem) and ana.names == ["Ana"]
    assert not any(isinstance(message, AtTable) or SECRET in MESSAGES.encode(message) for message in to_ben)
    ben.do(ask.GivePassword("open sesame"))
    room.until(lambda: ben.names == ["Ana", "Ben"])
    assert not any(SECRET in MESSAGES.encode(message) for message in to_ana)


def test_wrong_tries_are_limited_whatever_the_key_and_lock_no_member_out(room, deal):
    ana, ben, _ = deal("Ana", "Ben", "Cy", password=SECRET)
    for number in range(6):
        guesser = room.add(f"Zed{number}", password=SECRET if number == 5 else b"wrong", may_open=False)
        room.until(lambda guesser=guesser: guesser.told(Closed))
    assert "too many wrong passwords" in str(guesser.updates[-1].problem)
    ben.crash()
    ben.disk.place = Place()  # so that it has to ask for a seat
    ben.start(replace(ben.plan, password=None))
    room.until(lambda: ben.sight, within_s=2)
    room.run(60)
    guesser.start()
    room.until(lambda: len(ana.names) == 4)


def test_a_table_that_only_pretends_to_have_the_password_gets_nobody_and_few_guesses(room):
    (fake,) = room.gather("Fake", password=b"not it")
    admission, proofs = fake.laptop.replica.host.admission, listen(room, "Fake")
    admission.on_proof = lambda peer, proof: admission._env.send(
        peer, JoinAccepted(fake.table.id, 1, proof=proof.proof)
    )
    ben = room.add("Ben", password=SECRET, may_open=False)
    room.run(60)
    assert ben.laptop.replica is None and 1 <= sum(isinstance(m, Proof) for m in proofs) <= 5


def test_a_stranger_who_poses_as_the_host_of_a_paused_table_gains_nothing(room, deal):
    ana, ben = deal("Ana", "Ben", password=SECRET)
    listing = replace(ana.laptop.env.statuses["Ben"].table, host="Zed", locked=False)
    zed = room.add("Zed", table_name="elsewhere")
    ana.crash()
    room.run(3)
    room.send(zed, "Ben", Status((), table=listing))
    for answer in (
        JoinAccepted(listing.id, 1),
        JoinRefused(listing.id, "removed"),
        JoinRefused(listing.id, "full"),
    ):
        room.run(0.3)
        room.send(zed, "Ben", answer)
        room.run(2)
        assert (ben.phase, ben.disk.place.table, ben.laptop.replica.trusts("Zed")) == (
            "paused",
            listing.id,
            False,
        )


def test_only_the_host_is_believed_about_views(room, deal):
    ana, ben, cy = deal("Ana", "Ben", "Cy")
    room.send(cy, "Ben", AtTable(ana.table.id, ShowView("Ben", 2**60, cy.sight)))
    room.run(0.1)
    ana.play()
    room.run(0.1)
    assert ben.sight.view.moves == 4


def test_strangers_cannot_use_up_a_friends_tries_at_the_password(room):
    (ana,) = room.gather("Ana", password=SECRET)
    ana.laptop.replica.host.door.friends["Ana"] = frozenset({"Ben"})
    request = JoinRequest(ana.table.id, "Zed", secret.public_key(bytes(range(32))), Preferences(), b"rubbish")
    for _ in range(5):
        with pytest.raises(PeerError):
            ana.laptop.receive("Zed", request)
    room.add("Ben", password=SECRET)
    room.until(lambda: ana.names == ["Ana", "Ben"], within_s=5)


def test_a_malformed_password_exchange_counts_as_a_wrong_try(room):
    (ana,) = room.gather("Ana", password=SECRET)
    request = JoinRequest(ana.table.id, "Zed", secret.public_key(bytes(range(32))), Preferences(), b"rubbish")
    for _ in range(5):
        with pytest.raises(PeerError):
            ana.laptop.receive("Zed", request)
    ana.laptop.receive("Zed", request)
    assert ("Zed", JoinRefused(ana.table.id, "too many tries")) in ana.laptop.settle().sends
