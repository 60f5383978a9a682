"""The page's size, and the time from a tap until other screens show it. It needs Chromium."""

import secrets
import sys
import time
from contextlib import ExitStack

from benchmarks import print_load
from benchmarks.measuring import summary
from tests.support.browser import CHROMIUM, Visitor, chromium, link
from tests.support.lan import Machine

TAPS = 100
RULES = "play anything\ndecks: 4\nstart with an empty pile"  # so that there is always a card to tap

# All by the wall clock, which the browser and this process share. A frame is drawn just after its callback.
WATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    window.drawnAt = {};
    document.addEventListener("click", () => (window.tappedAt = now()), true);
    new MutationObserver(() => {
        const moves = room.dataset.moves ?? "over";
        requestAnimationFrame(() => (drawnAt[moves] ??= now()));
    }).observe(room, { attributeFilter: ["data-moves"] });
}"""


def wall_time(line):
    return line.at + time.time() - time.monotonic()


def drawn_at(visitor, moves):
    while not (at := visitor.page.evaluate("moves => drawnAt[moves]", moves)):
        time.sleep(0.01)
    return at / 1000


def taps(browser, cleanup) -> None:
    machines, table = [Machine(cleanup) for _ in range(3)], ("--table", secrets.token_hex(4))
    (machines[0].home / "ours.rules").write_text(RULES, encoding="utf-8")
    host = machines[0].player("Ana", "host", *table, "--rules", "ours.rules")
    host.wait("table")
    phones = {}
    for machine, name in zip(machines[1:], ("Ben", "Cy"), strict=True):
        laptop = machine.player(f"{name}'s", "join", *table, "--phones")
        phones[name] = Visitor(browser, link(laptop), name)
        cleanup.callback(phones[name].context.close)
        phones[name].page.evaluate(WATCH)
        laptop.send("sitout")
        host.wait("notice", text=f"{name}'s sits out the next game.")
    print(f"the page: {phones['Ben'].page_bytes:,} bytes")
    host.send("start")
    view, on_phone, on_laptop = host.wait("view"), [], []
    while len(on_phone) < TAPS and view["turn"] is not None:
        name, moves = view["seats"][view["turn"]]["name"], view["moves"]
        time.sleep(0.6)  # for the last motion to end
        if name in phones:
            phones[name].wait_for_move(moves)
            phones[name].move()
        else:
            host.send(view["legal"][0])
        line = host.showing("view", moves=moves + 1)
        view = line.json
        if name in phones:
            time.sleep(0.2)  # asking the pages would slow them
            tapped_at = phones[name].page.evaluate("tappedAt") / 1000
            other = next(phone for key, phone in phones.items() if key != name)
            on_phone.append(drawn_at(other, moves + 1) - tapped_at)
            on_laptop.append(wall_time(line) - tapped_at)
    print(f"until the host's laptop prints it:      {summary(on_laptop)}")
    print(f"until a third laptop's phone draws it:  {summary(on_phone)}")


def main() -> None:
    if not CHROMIUM:
        sys.exit("not installed: chromium")
    with chromium() as browser, ExitStack() as cleanup:
        taps(browser, cleanup)
    print_load()


if __name__ == "__main__":
    main()
