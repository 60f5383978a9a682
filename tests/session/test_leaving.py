"""An old game traps nobody, with real processes."""

import signal

from tests.support.party import gather


def test_leave_gets_a_player_out_in_mid_game_and_a_restart_does_not_put_them_back(lan):
    ana, benedict, cyrilla = gather(lan, 3)
    game = ana.table["id"]
    cyrilla.palace.send("leave")
    lobby = cyrilla.palace.showing("table", lambda table: table["offers"], phase="lobby").json
    assert [offer["id"] for offer in lobby["offers"]] == [game]
    benedict.palace.wait("notice", text="Cyrilla leaves. A bot plays their cards.")

    cyrilla.kill()
    cyrilla.restart()
    assert cyrilla.palace.showing("table", lambda table: table["offers"]).json["phase"] == "lobby"


def test_a_closed_window_goes_back_into_its_game_and_quit_does_not(lan):
    ana, benedict = gather(lan, 2)
    game = ana.table["id"]
    benedict.palace.signal(signal.SIGHUP)
    benedict.palace.finish()
    benedict.restart()
    benedict.palace.showing("table", id=game, phase="playing")

    benedict.palace.send("quit")
    benedict.palace.finish()
    benedict.restart()
    lobby = benedict.palace.showing("table", lambda table: table["offers"], phase="lobby").json
    assert [offer["id"] for offer in lobby["offers"]] == [game]


def test_last_nights_paused_game_is_offered_tonights_lobby_and_captures_nobody(lan):
    ana, benedict = gather(lan, 2)
    old_game = ana.table["id"]
    ana.kill()
    benedict.palace.showing("table", phase="paused")
    benedict.palace.send("quit")
    benedict.palace.finish()

    benedict.palace = benedict.laptop.palace("--json", "--rules", "expert")
    tonight = benedict.palace.showing("table", phase="lobby").json["id"]
    cyrilla = lan.add_host().player("Cyrilla")
    cyrilla.showing("table", id=tonight)

    ana.restart()
    told = ana.palace.showing("table", lambda table: table["offers"] and table["left"], id=old_game).json
    assert (told["missing"], told["left"], told["offers"][0]["id"]) == ([], ["Benedict"], tonight)
    ana.palace.send("leave")
    ana.palace.showing("table", id=tonight)
    cyrilla.wait_seated("Ana", "Benedict", "Cyrilla")
    assert {table["id"] for table in benedict.palace.said("table") + cyrilla.said("table")} == {tonight}
