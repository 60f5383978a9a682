"""Real laptops that crash, sleep, lose their Wi-Fi and quit. `move` checks that no hand changes by it."""

import signal

from tests.support.party import agreed_host, gather, move, play_past


def catches_up(returner, others, hand):
    """They are back in their seat, with this hand, and play on."""
    view = returner.palace.showing("view", moves=others[0].view["moves"]).json
    assert view["hand"] == hand != []
    assert returner.table["you"] == returner.name
    everybody = [returner, *others]
    host = agreed_host(everybody)
    while not returner.view["legal"]:
        move(everybody)
    move(everybody)
    return host


def test_a_killed_host_is_replaced_and_gets_its_seat_back_even_from_a_new_address(lan):
    people = gather(lan, 3)
    host, table = people[0], people[0].table["id"]
    for address in (None, "10.77.0.99"):
        others = play_past(people, host)
        hand = host.view["hand"]
        host.kill()
        move(others)
        successor = agreed_host(others)
        if address:
            host.laptop.move_to(address)
        host.restart()
        assert catches_up(host, others, hand) is successor
        host = successor
    assert {person.table["id"] for person in people} == {table}


def test_a_host_that_sleeps_wakes_as_a_guest_and_so_does_one_that_is_unplugged(lan):
    people = gather(lan, 3)
    sleeper = people[0]
    others = play_past(people, sleeper)
    hand = sleeper.view["hand"]
    sleeper.palace.signal(signal.SIGSTOP)
    move(others)
    unplugged = agreed_host(others)
    sleeper.palace.signal(signal.SIGCONT)
    assert catches_up(sleeper, others, hand) is unplugged

    others = play_past(people, unplugged)
    hand = unplugged.view["hand"]
    unplugged.laptop.set_link(up=False)
    move(others)
    successor = agreed_host(others)
    unplugged.palace.showing("table", phase="paused")
    unplugged.laptop.set_link(up=True)
    assert catches_up(unplugged, others, hand) is successor


def test_failover_and_rejoining_need_no_discovery(lan):
    people = gather(lan, 3, discovery=False)
    host = people[0]
    others = play_past(people, host)
    hand = host.view["hand"]
    host.kill()
    move(others)
    host.restart()
    catches_up(host, others, hand)


def test_everybody_is_killed_at_once_and_the_game_resumes(lan):
    people = gather(lan, 3)
    play_past(people)
    views = [person.view for person in people]
    for person in people:
        person.palace.signal(signal.SIGSTOP)  # so that nobody lives to see another go
    for person in people:
        person.kill()
    for person in people:
        person.restart()
    assert [person.view for person in people] == views
    agreed_host(people)
    move(people)


def test_one_of_two_is_killed_and_the_other_carries_on_and_is_found_again(lan):
    ana, ben = people = gather(lan, 2, "--pace", "60")
    play_past(people, ben)
    old_table, view = ana.table["id"], ana.view
    ben.kill()
    ana.palace.showing("table", phase="paused", missing=[ben.name])
    ana.palace.send(view["legal"][0])
    assert ben.name in ana.palace.wait("error")["message"]

    ana.palace.send("carryon")
    new_table = ana.palace.showing("table", lambda t: t["id"] != old_table, phase="playing").json["id"]
    assert (ana.view["moves"], ana.view["hand"]) == (view["moves"], view["hand"])
    move([ana])

    ben.restart()
    (offer,) = ben.palace.showing("table", lambda t: t["offers"], id=old_table).json["offers"]
    assert offer["id"] == new_table
    ben.palace.send(f"join {offer['name']}")
    ben.palace.showing("table", id=new_table, you=ben.name)


def test_failover_still_works_after_two_of_five_have_quit(lan):
    people = gather(lan, 5, "--pace", "60")
    host, *quitters = people[:3]
    others = play_past(people, host, *quitters)
    for quitter in quitters:
        quitter.palace.send("quit")
        quitter.palace.finish()
    host.kill()
    move(others)
    agreed_host(others)


def test_a_bot_stands_in_until_the_player_is_back(lan):
    ana, ben, cy = gather(lan, 3, "--pace", "0")
    seat = cy.view["seat"]

    def cy_is(**values):
        return lambda table: any(
            p["name"] == cy.name and values.items() <= p.items() for p in table["players"]
        )

    cy.kill()
    ben.palace.showing("table", cy_is(present=False))
    ben.palace.send(f"standin {cy.name}")
    ben.palace.showing("table", cy_is(standin=True))
    for person in (ana, ben):
        assert person.palace.showing("view", moves=1).json["last"]["seat"] == seat
    cy.restart()
    ben.palace.showing("table", cy_is(present=True, standin=False))
    assert cy.palace.showing("view", moves=1).json["seat"] == seat
