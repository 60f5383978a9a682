"""Several laptops in one game, with the moves typed for them one at a time."""

import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tests.support.lan import Host, Lan
from tests.support.networks import ALL_UDP
from tests.support.player import PALACE, Json, Player

NAMES = ("Ana", "Benedict", "Cyrilla", "Dimitri", "Edwina")


@dataclass
class Person:
    name: str
    laptop: Host
    palace: Player

    @property
    def view(self) -> Json:
        return self.palace.showing("view").json

    @property
    def table(self) -> Json:
        return self.palace.showing("table").json

    def kill(self) -> None:
        self.palace.signal(signal.SIGKILL)
        self.palace.process.wait()

    def restart(self) -> None:
        """A bare `palace`, but for its voice."""
        self.palace = self.laptop.palace("--json")


def gather(
    lan: Lan,
    size: int,
    *options: str,
    discovery: bool = True,
    program: Sequence[str] = PALACE,
    guests_program: Sequence[str] = PALACE,
) -> list[Person]:
    """So many people, just dealt their cards. The first is the host, and runs `program` with `options`."""
    laptops = [lan.add_host() for _ in range(size)]
    if not discovery:
        for laptop in laptops:
            laptop.drop_incoming(ALL_UDP)
    host = laptops[0].player(NAMES[0], "host", "--players", str(size), *options, program=program)
    address = host.showing("table").json["addresses"][0]
    people = [Person(NAMES[0], laptops[0], host)]
    for name, laptop in zip(NAMES[1:size], laptops[1:], strict=True):
        guest = laptop.player(name, "join", *([] if discovery else [address]), program=guests_program)
        people.append(Person(name, laptop, guest))
    for person in people:
        person.palace.showing("view")
    return people


def agreed_host(people: list[Person]) -> Person:
    """Wait until they are playing, under a host who is one of them."""
    by_name = {person.name: person for person in people}
    table = people[0].palace.showing("table", lambda t: t["host"] in by_name, phase="playing").json
    for person in people:
        person.palace.showing("table", id=table["id"], host=table["host"], phase="playing")
    return by_name[table["host"]]


def first_legal(view: Json) -> str:
    return str(view["legal"][0])


def move(people: list[Person], choose: Callable[[Json], str] = first_legal) -> float:
    """One of them moves. The seconds until all have seen it, each with their hand as it was."""
    before = [person.view for person in people]
    mover, view = next((p, view) for p, view in zip(people, before, strict=True) if view["legal"])
    line, sent_at = choose(view), time.monotonic()
    mover.palace.send(line)
    shown = [person.palace.showing("view", game=view["game"], moves=view["moves"] + 1) for person in people]
    for person, old, new in zip(people, before, shown, strict=True):
        assert new.json["last"]["seat"] == view["seat"]
        assert person is mover or new.json["hand"] == old["hand"]
    return max(line.at for line in shown) - sent_at


def play_past(people: list[Person], *going: Person) -> list[Person]:
    """Play into the game proper, to a turn that the others can take without `going`. Gives those others."""
    staying = [person for person in people if person not in going]
    while people[0].view["moves"] < len(people) + 3 or not any(person.view["legal"] for person in staying):
        move(people)
    return staying
