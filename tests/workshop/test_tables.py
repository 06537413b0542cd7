"""Authors' packs in the lobby and at the table."""

import json
import shutil
import threading

import sqlalchemy as sa
from server.client import join_table, new_table, sit
from workshop.bench import SOUP, TROLL, Author, card, document, serving
from workshop.make_fixtures import DATABASE, TOKEN

from doorkick.replays import recording
from doorkick.tables import box, faces
from doorkick.tables.messages import Act, Configure, Done, Leave, Refused, Room, Seated, Start, Welcome
from doorkick.tables.storage.schema import editions


def levels(welcome):
    return [face.level for face in welcome.cards if face.name == TROLL["name"]]


def lobby(author, pack):
    packs = ["classic", f"workshop:{pack}"]
    return new_table(author.site, lobby=True, bots=2, packs=packs, author=author.token)


def kick(page):
    page.say(Act(1, next(move for move in page.welcome.update.view.moves if move.kind == "kick")))
    (kicked,) = [event.card for event in page.hear_reply(1).events if event.kind == "kick"]
    return page.welcome.cards[kicked]


def test_the_menu_lists_an_authors_packs_to_them_alone(site, author):
    name = f"workshop:{author.create()}"
    own, public = (site.post("/api/menu", json={"author": token}).json() for token in (author.token, ""))
    assert [pack["name"] for pack in own["packs"]] == [*(pack["name"] for pack in public["packs"]), name]


def test_a_pack_is_picked_in_the_lobby_and_friends_see_its_cards(site, author):
    pack = author.create(card(1, "monster", TROLL, copies=2), card(2, "item", {"name": "Rock", "gold": "?"}))
    packs, place = ("classic", f"workshop:{pack}"), new_table(site, lobby=True, bots=1)
    with sit(site, place) as host, sit(site, join_table(site, place.table)) as guest:
        host.say(Configure(1, packs, ()))
        assert isinstance(host.hear_reply(1), Refused)
        host.say(Configure(2, packs, (), author.token))
        (lent,) = guest.hear_a(Room).lent
        assert (lent.title, lent.text) == ("Toll Road", "2 cards, leaving out 1 with faults")
        (shown,) = site.get(f"/api/tables/{place.table}/cards").json()["packs"]
        assert [face["name"] for face in shown["cards"]] == ["Toll Troll"]
        author.change(pack, put=[card(1, "monster", TROLL, level=7)])
        host.say(Start(3, author.token))
        assert levels(guest.hear_a(Welcome)) == [7]


def test_another_host_gets_the_edition_that_was_brought_and_no_later_one(site, author):
    pack = author.create()
    place = lobby(author, pack)
    with sit(site, place) as host, sit(site, join_table(site, place.table)) as guest:
        author.change(pack, put=[card(1, "monster", TROLL, level=7)])
        host.say(Leave(1))
        guest.hear_a(Room)
        guest.say(Configure(1, host.room.packs, ("quick",), Author(site).token))
        assert isinstance(guest.hear_reply(1), Done)
        guest.say(Start(2))
        assert levels(guest.hear_a(Welcome)) == [6]


def test_an_edition_is_kept_only_when_a_table_takes_it(site, author):
    def kept():
        with site.hall.store.transaction() as connection:
            return connection.scalar(sa.select(sa.func.count()).select_from(editions))

    pack, before = author.create(name="Kept Once"), kept()
    order = {"packs": ["classic", f"workshop:{pack}"], "author": author.token}
    assert site.post("/api/menu", json=order).is_success
    assert site.post("/api/tables", json=order | {"bots": 0}).is_error
    assert kept() == before
    with sit(site, lobby(author, pack)) as host:
        assert kept() == before + 1
        author.change(pack, put=[card(1, "monster", TROLL, level=7)])
        host.say(Configure(1, host.room.packs, ("moon",), author.token))
        assert (type(host.hear_reply(1)), kept()) == (Refused, before + 1)
        host.say(Start(2, author.token))
        assert (levels(host.hear_a(Welcome)), kept()) == ([7], before + 2)


def test_a_table_refuses_too_many_cards_though_the_pack_grew_after_it_was_picked(site, author, monkeypatch):
    most = sum(each.copies for each in site.hall.box.packs["classic"].cards) + 2
    monkeypatch.setattr(box, "MOST_CARDS", most)
    pack, says = author.create(), f"takes {most} cards at most, and these packs have {most + 1}."
    with sit(site, lobby(author, pack)) as host:
        author.change(pack, put=[card(1, "monster", TROLL, copies=2)])
        host.say(Start(1, author.token))
        assert says in host.hear_reply(1).reason
        order = {"packs": host.room.packs, "author": author.token}
    for route in ("/api/menu", "/api/tables"):
        assert says in site.post(route, json=order).json()["reason"]
    assert site.post("/api/menu", json={"packs": ["classic", "expedition"]}).is_success


def test_an_authors_cards_are_worked_out_once_and_off_the_event_loop(site, author, monkeypatch):
    threads, card_info = [], faces.card_info

    def watched(face, declared):
        if face.name == TROLL["name"]:
            threads.append(threading.current_thread().name)
        return card_info(face, declared)

    monkeypatch.setattr(faces, "card_info", watched)
    pack = author.create(card(1, "monster", TROLL, level=11, copies=3))
    place = new_table(site, packs=["classic", f"workshop:{pack}"], author=author.token)
    for _ in range(2):
        with sit(site, place) as page:
            assert levels(page.welcome) == [11] * 3
    author.change(pack, put=[card(1, "monster", TROLL, level=12)])
    with sit(site, lobby(author, pack)) as host:
        host.say(Start(1, author.token))
        assert levels(host.hear_a(Welcome)) == [12]
    faces.of_library.cache_clear()
    with sit(site, place) as page:
        assert levels(page.welcome) == [11] * 3
    assert [name.partition("_")[0] in ("asyncio", "uvloop") for name in threads] == [True] * 3


def test_a_pack_or_card_that_cannot_be_played_says_why(site, author):
    pack = author.create(card(1, "monster", TROLL, level="six"), card(2, "stacking", {"tag": "Gang"}))
    assert (
        "Its level: Must be a whole number" in author.refusal("POST", f"packs/{pack}/trials", {"card": 1})[1]
    )
    assert "Only a card" in author.refusal("POST", f"packs/{pack}/trials", {"card": 2})[1]
    assert author.refusal("POST", f"packs/{pack}/trials", {"card": 3})[0] == 404
    for cards, name, words in [([], "", "Its name: May not be empty"), ([card(1, "item", {})], "A", "Mend")]:
        order = {"packs": ["classic", f"workshop:{author.create(*cards, name=name)}"], "author": author.token}
        assert words in site.post("/api/tables", json=order).json()["reason"]


def test_no_edit_deletion_or_restart_changes_a_game_in_progress(tmp_path):
    with serving(tmp_path / "games.db") as site:
        author = Author(site)
        pack = author.create()
        trial, waiting = author.try_card(pack, 1), lobby(author, pack)
        dealt = new_table(site, packs=["classic", f"workshop:{pack}"], author=author.token)
        author.change(pack, put=[card(1, "monster", TROLL, level=20)])
        with sit(site, author.try_card(pack, 1)) as later, sit(site, dealt) as page:
            assert (levels(later.welcome), levels(page.welcome)) == ([20], [6])
        author.ask("DELETE", f"packs/{pack}")
    with serving(tmp_path / "games.db") as site:
        with sit(site, trial) as page:
            assert (page.room.trial, kick(page).level) == (f"/workshop/{pack}/1", 6)
        with sit(site, dealt) as page:
            assert (page.room.trial, levels(page.welcome)) == ("", [6])
        with sit(site, waiting) as page:
            page.say(Start(1, author.token))
            assert levels(page.hear_a(Welcome)) == [6]
        marks = [site.hall.store.recording(place.table, 1).steps[0].arranged for place in (trial, dealt)]
        assert marks == [True, False]
        assert site.hall.store.recording(trial.table, 1).version == recording.VERSION


def test_a_database_of_format_2_opens_with_its_packs_and_their_tables(tmp_path):
    shutil.copy(DATABASE, tmp_path / "games.db")
    places = {
        name: Seated(**place) for name, place in json.loads(DATABASE.with_suffix(".json").read_text()).items()
    }
    with serving(tmp_path / "games.db") as site:
        author = Author(site, TOKEN)
        (pack,) = author.ask("GET", "packs")["packs"]
        saved = author.ask("GET", f"packs/{pack['id']}")["document"]
        assert saved == document(card(1, "monster", TROLL), card(2, "one_shot", SOUP))
        with sit(site, places["trial"]) as page:
            assert kick(page).name == TROLL["name"]
        with sit(site, places["lobby"]) as page:
            page.say(Start(1))
            assert levels(page.hear_a(Welcome)) == [6]


def test_a_database_of_format_1_gains_a_workshop(tmp_path):
    shutil.copy(DATABASE.parents[2] / "tables" / "databases" / "format-1.db", tmp_path / "games.db")
    with serving(tmp_path / "games.db") as site:
        author = Author(site)
        assert author.ask("GET", f"packs/{author.create()}")["document"] == document()
