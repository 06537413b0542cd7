import threading

import pytest
from background import until
from server.client import join_table, new_table, sit, socket_to

from doorkick.engine.moves import Move
from doorkick.packs import load_pack
from doorkick.tables import messages as wire


def test_friends_join_by_the_code_and_are_dealt_in(site):
    seated = new_table(site, name="Ada", bots=1, lobby=True)
    with sit(site, seated) as host:
        code = host.venue.code
        assert (host.venue.link, host.venue.loopback_only) == (f"{site.base_url}j/{code}", True)
        assert site.get(f"/j/{code}").text == site.get("/m").text == site.get("/").text
        assert site.get(f"/api/invites/{code.lower()}").json()["free_seats"] == 4
        with sit(site, join_table(site, code, name="Bo")) as guest:
            host.say(wire.Start(3))
            assert host.hear_reply(3) == wire.Done(3)
            assert guest.hear_a(wire.Welcome).update.view.seat == 2
            guest.say(wire.Ping(4))
            assert guest.hear_reply(4) == wire.Done(4)
    listed = site.post("/api/games", json={"places": [{"table": seated.table, "token": seated.token}]}).json()
    assert [(game["stage"], game["players"][2]) for game in listed["games"]] == [("playing", "Bo")]


def test_a_table_is_dealt_as_the_menu_says(serve):
    _, site = serve(rules=["listen"])
    usual = site.post("/api/menu", json={}).json()
    assert (usual["chosen_packs"], usual["chosen_rules"]) == (["classic"], ["listen"])
    (offered,) = (pack for pack in usual["packs"] if pack["name"] == "apocalypse")
    assert (offered["text"], offered["seals"]) == ("168 cards and 12 Seals", True)
    assert offered["about"] == load_pack("apocalypse").about

    order = {"packs": ["apocalypse"], "rules": ["restless-seals"]}
    assert site.post("/api/menu", json=order | {"seats": 5}).json()["lengths"]["seats"] == 5
    with sit(site, new_table(site, **order)) as page:
        assert (len(page.welcome.cards), page.welcome.update.view.rules) == (180, ("restless-seals",))
    with sit(site, new_table(site, rules=[])) as page:
        assert (len(page.welcome.cards), page.welcome.update.view.rules) == (168, ())


def test_a_seat_moves_to_another_device(site):
    with sit(site, new_table(site)) as old:
        old.say(wire.MoveDevice(1))
        claim = {"code": old.hear_reply(1).code}
        moved = wire.Seated(**site.post("/api/handovers", json=claim).json())
        assert old.hear_a(wire.Closed).forget
    with sit(site, moved) as new:
        assert new.welcome.update.view.seats[0].hand == old.welcome.update.view.seats[0].hand
    assert site.post("/api/handovers", json=claim).status_code == 404


def test_no_replay_is_served_before_the_game_is_over(site):
    table = new_table(site).table
    statuses = [site.get(f"/api/tables/{table}/replays/{game}").status_code for game in (0, 1, 2, 2**70)]
    assert statuses == [404, 409, 404, 404]
    assert site.get("/api/tables/nowhere/replays/1").status_code == 404


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/invites/{table}", {"role": "host"}, "$.role"),
        ("/api/invites/{table}", {"avatar": "no-such-icon"}, "no-such-icon"),
        ("/api/handovers", {}, "`code`"),
        ("/api/games", {"places": [{"table": "", "token": ""}] * 51}, "50 tables at most"),
        ("/api/tables", {"lobby": True, "bots": -1}, "0 to 5 bots"),
        ("/api/tables", {"packs": []}, "at least one pack"),
        ("/api/tables", {"packs": ["../extra.toml"]}, "no pack called '../extra.toml'"),
        ("/api/tables", {"rules": ["slow"]}, "no house rule 'slow'"),
        ("/api/menu", {"packs": ["clasic"]}, "no pack called 'clasic'"),
        ("/api/menu", {"seats": 7}, "3 to 6 seats, not 7"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_told_the_cause(site, path, body, cause):
    response = site.post(path.format(table=new_table(site).table), json=body)
    assert response.status_code == 400
    assert cause in response.json()["reason"]


def test_a_slow_write_holds_up_only_other_writes_and_outlives_its_connection(serve, monkeypatch):
    hall, site = serve()
    slow, other = new_table(site, bots=0, lobby=True), new_table(site)
    writing, released, save = threading.Event(), threading.Event(), hall.store.save

    def dawdle(writes):
        if any(write.lines for write in writes):
            writing.set()
            assert released.wait(30)
        return save(writes)

    monkeypatch.setattr(hall.store, "save", dawdle)
    with sit(site, other) as elsewhere, sit(site, slow) as page:
        # A bot's move would wait its turn to be written, and the preview would wait for that.
        elsewhere.say(wire.Settings("relaxed", "instant", ref=9))
        elsewhere.hear_reply(9)
        until(lambda: hall.runners[other.table].table.game.waiting == (0,), "the bots to get ready")
        page.say(wire.Say(1, "Anyone there?"))
        assert writing.wait(30)
        elsewhere.say(wire.Preview(1, Move("pass")))
        assert isinstance(elsewhere.hear_reply(1), wire.Outlook)
        with pytest.raises(TimeoutError):
            page.socket.recv(timeout=0)
        page.socket.close_timeout = 0  # Its goodbye would wait behind the write.
    released.set()
    with socket_to(site, slow.table) as page:
        page.say(wire.Hello(slow.token))
        assert [line.text for line in page.hear_a(wire.Chat).lines] == ["Anyone there?"]
