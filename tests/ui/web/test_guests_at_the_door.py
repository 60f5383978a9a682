"""Guests who are back in another browser, have been removed, or return to a game on another day."""

import secrets
import signal

from playwright.sync_api import expect

from tests.support.browser import link
from tests.support.player import palace_after
from tests.support.sockets import Page, Site, hand_in

A_WEEK_LATER = palace_after("import time\ntoday = time.time\ntime.time = lambda: today() + 7 * 24 * 3600")


def knocking(laptop, *names):
    laptop.showing("table", knocking=list(names))


def in_another_browser(ana, site):
    """Gran's first page goes in mid-game, and a second gives her name. Gives that, and her hand."""
    (first := Page(site)).join("Gran")
    ana.send("start")
    game = first.game()
    first.play(game, game["legal"][0]["move"])  # so that the game is not waiting for her
    hand = hand_in(first.game(lambda game: not game["legal"]))
    first.hang_up()
    (second := Page(site)).ask_for_seat("gran")
    second.wait("scene", lambda scene: "confirm that you are Gran" in scene["status"], stage="arriving")
    knocking(ana, "gran")
    return second, hand


def test_a_guest_in_another_browser_has_their_cards_once_a_player_confirms_it(ana, site):
    gran, hand = in_another_browser(ana, site)
    assert not any(scene["game"] or scene["players"] for scene in gran.said("scene"))
    ana.send("admit gran")
    assert hand_in(gran.game(lambda game: game["slots"])) == hand
    ana.wait_seated("Ana", "Gran")
    assert not gran.said("error")


def test_a_guest_whose_name_is_not_confirmed_is_told_and_gets_no_cards(ana, site):
    page, _ = in_another_browser(ana, site)
    ana.send("deny gran")
    page.wait("log", lambda log: "Nobody has confirmed that you are gran" in str(log["lines"]))
    assert page.game()["slots"] == []


def test_a_waiting_guest_can_give_another_name(ana, site, visitor):
    (gran := Page(site)).join("Gran")
    gran.hang_up()
    phone = visitor(site.url)
    phone.page.get_by_label("Your name").fill("Gran")
    phone.tap("Take a seat")
    phone.shows("Waiting for a player to confirm that you are Gran")
    phone.tap("Give another name")
    phone.page.get_by_label("Your name").fill("Grandad")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#room")).to_be_visible()
    ana.wait_seated("Ana", "Grandad")
    knocking(ana)


def test_removing_a_guest_changes_the_link_and_they_come_back_only_by_asking(desktop):
    ana = desktop.player("Ana", "host", "--phones", "--table", secrets.token_hex(4))
    site, old_code = Site(link(ana), desktop.cleanup), link(ana, "code")
    ben, cy, spare_tab = Page(site), Page(site), Page(site).resume()
    bens, cys = ben.join("Ben"), cy.join("Cy")
    ana.send("remove Ben")
    assert "removed" in ben.wait("stranger", canReturn=True)["message"]
    table = ana.wait("table", lambda table: table["url"] != site.url)
    assert table["code"] != old_code and not Page(site).is_accepted
    assert not spare_tab.send(type="join", name="Not Ben")
    assert Page(site).resume(cys).wait("invitation")["ways"][0]["link"] == table["url"]

    reloaded = Page(site).resume(bens)
    assert "removed" in reloaded.wait("stranger")["message"]
    assert not any(table["knocking"] for table in ana.said("table"))
    ben.send(type="join", name="Not Ben")
    ben.wait("scene", status="Waiting for a player to let you back in.")
    knocking(ana, "Not Ben")
    ana.send("deny Not Ben")
    ben.wait("stranger", message="The players have not let you in.")
    assert table["url"] not in str(ben.heard + reloaded.heard) and not ben.said("error")


def test_a_guest_who_was_removed_by_mistake_is_let_in_again(ana, site):
    (ben := Page(site)).join("Ben")
    ana.send("start")
    hand = hand_in(ben.game())
    ana.send("remove Ben")
    ben.wait("stranger")
    ben.send(type="join", name="Ben")
    knocking(ana, "Ben")
    ana.send("admit Ben")
    assert len(hand_in(ben.game(lambda game: game["slots"]))) in (3, len(hand))  # a bot may have laid three
    ana.wait_seated("Ana", "Ben")


def test_a_removed_guests_key_is_no_use_at_the_laptops_next_table(desktop):
    def evening():
        ana = desktop.player("Ana", "host", "--phones", "--table", secrets.token_hex(4))
        return ana, Site(link(ana), desktop.cleanup)

    ana, site = evening()
    token = (ben := Page(site)).join("Ben")
    ana.send("remove Ben")
    ben.wait("stranger")
    ana.send("quit")
    ana.finish()
    ana, site = evening()
    assert any(not Page(site, token).is_accepted for _ in range(1000))


def test_chat_is_held_for_a_locked_phone(ana, site):
    token = (ben := Page(site)).join("Ben")
    ana.send("start")
    ben.game()
    ben.hang_up()
    ana.wait_seated("Ana")
    ana.send("say your turn, Ben")
    ana.wait("chat")
    assert "Ana: your turn, Ben" in [line["text"] for line in Page(site).resume(token).wait("seat")["log"]]


def gran_in_a_game(desktop):
    table = "--table", secrets.token_hex(4)
    ana = desktop.player("Ana", "--phones", *table)
    site = Site(link(ana), desktop.cleanup)
    token = (gran := Page(site)).join("Gran")
    ana.send("start")
    ana.send(ana.wait("view")["legal"][0])
    return ana, table, site, token, hand_in(gran.game(lambda game: game["moves"] == 1))


def test_a_week_after_a_crash_a_guest_is_away_until_their_browser_is_back(desktop):
    ana, table, site, token, hand = gran_in_a_game(desktop)
    ana.process.kill()
    ana.process.wait()
    ana = desktop.player("Ana", *table, program=A_WEEK_LATER)
    ana.wait_seated("Ana")
    assert link(ana) != site.url and not Page(site).is_accepted
    assert hand_in(Page(site).resume(token).game()) == hand
    ana.wait_seated("Ana", "Gran")


def test_taking_up_a_game_serves_its_guests_who_have_their_cards_in_the_same_browser(desktop):
    ana, table, site, token, hand = gran_in_a_game(desktop)
    ana.signal(signal.SIGTERM)
    ana.finish()
    ana = desktop.player("Ana", *table, program=A_WEEK_LATER)
    assert "url" not in ana.wait("table", lambda table: table.get("adjourned"))
    ana.send("takeup 1")
    assert link(ana) != site.url
    assert hand_in(Page(site).resume(token).game(lambda game: game["slots"])) == hand
