"""Keeping packs, and checking their cards."""

import msgspec
import pytest
from workshop.bench import SOUP, TROLL, Author, card, document

from doorkick.packs import shipped_packs
from doorkick.workshop import checking, documents, icons, shelf, toolkit
from doorkick.workshop.messages import CardQuery, Document, DraftCard, PackChanges, SavedPack


def test_changes_are_saved_card_by_card_faults_and_all(author):
    pack = author.create()
    broken = card(0, "item", {"name": "=A1 <b>\0", "bonus": "lots", "colour": ["red", 2]})
    author.change(pack, name="Ünder\0", put=[broken], remove=[2, 99])
    saved = author.ask("GET", f"packs/{pack}")
    assert saved["revision"] == 2
    assert saved["document"] == document(broken, card(1, "monster", TROLL), name="Ünder\0")
    (listed,) = author.ask("GET", "packs")["packs"]
    assert (listed["id"], listed["name"], listed["cards"]) == (pack, "Ünder\0", 2)


def test_changes_to_an_old_revision_are_refused_and_change_nothing(author):
    pack = author.create()
    author.change(pack, name="First")
    assert author.refusal("PATCH", f"packs/{pack}", {"revision": 1, "remove": [1]})[0] == 409
    assert author.ask("GET", f"packs/{pack}")["document"] == document(name="First")


def test_of_two_servers_that_save_at_once_one_is_told(site, author):
    pack, store = author.create(), site.hall.store.packs
    slow = shelf.Shelf(store)
    read = slow.find(author.token, pack)
    slow.find = lambda token, pack: read
    author.change(pack, name="First")
    with pytest.raises(shelf.StaleError):
        slow.change(author.token, pack, PackChanges(1, name="Second"))


def test_nobody_else_can_list_read_change_or_use_a_pack(site, author):
    pack, other = author.create(), Author(site)
    assert other.ask("GET", "packs") == {"packs": []}
    for method, part, body in [
        ("GET", "", None),
        ("PATCH", "", {"revision": 1, "name": "Mine"}),
        ("DELETE", "", None),
        ("GET", "/report", None),
        ("POST", "/checks", {"card": card(1, "monster", TROLL)}),
        ("POST", "/trials", {"card": 1}),
        ("POST", "/jobs", {"make": {"kind": "export", "format": "toml"}}),
    ]:
        assert other.refusal(method, f"packs/{pack}{part}", body)[0] == 404
        assert Author(site, "short").refusal(method, f"packs/{pack}{part}", body)[0] == 401
    assert site.get("/api/workshop/packs").status_code == 401
    for token in ("", other.token):
        order = {"packs": ["classic", f"workshop:{pack}"], "author": token}
        assert [site.post(route, json=order).status_code for route in ("/api/menu", "/api/tables")] == [
            400
        ] * 2
    assert author.ask("GET", f"packs/{pack}")["document"] == document()


def test_a_deleted_pack_is_gone(author):
    pack = author.create()
    author.ask("GET", f"packs/{pack}")
    author.ask("DELETE", f"packs/{pack}")
    assert author.refusal("GET", f"packs/{pack}")[0] == 404


def test_no_name_makes_the_server_read_a_file(site, author, tmp_path):
    path = tmp_path / "secret.toml"
    path.write_text('format = 1\nname = "Secret"\n[[item]]\nname = "Hidden Thing"\n')
    for name in (str(path), str(path.with_suffix("")), "../example", "\0"):
        assert author.refusal("POST", "packs", {"copy": name})[0] == 400
        for wanted in (name, f"workshop:{name}"):
            order = {"packs": ["classic", wanted], "author": author.token}
            assert "no pack called" in site.post("/api/tables", json=order).json()["reason"]
    files = {"files": [{"name": str(path), "data": ""}]}
    assert "Hidden" not in author.send("POST", "imports", files).text
    assert author.refusal("GET", "packs/%00")[0] == 404


def test_the_limits_are_stated_when_they_are_met(site, author, monkeypatch):
    pack = author.create()
    crowd = [card(number, "item", {}) for number in range(documents.MOST_ENTRIES + 1)]
    wordy = [card(1, "item", {"flavor": "x" * documents.MOST_BYTES})]
    for changes, words in [({"put": crowd}, "6,000 cards"), ({"put": wordy}, "5,000,000 bytes")]:
        assert words in author.refusal("PATCH", f"packs/{pack}", {"revision": 1, **changes})[1]
    assert (
        author.refusal("POST", f"packs/{pack}/checks", {"card": card(1, "item", {"a": "x" * 70_000})})[0]
        == 413
    )
    assert "same id" in author.refusal("POST", "packs", {"document": document(*crowd[:1] * 2)})[1]
    monkeypatch.setattr(shelf, "MOST_PACKS", 1)
    assert "may keep 1 packs" in author.refusal("POST", "packs", {"copy": "example"})[1]
    Author(site).create()
    assert author.ask("GET", f"packs/{pack}")["document"] == document()


def test_every_shipped_pack_can_be_copied():
    copies = {name: toolkit.copy_of(name) for name in shipped_packs()}
    assert all(copy.cards and copy.name.startswith("My ") for copy in copies.values())
    assert {name for name, copy in copies.items() if copy.game == "quest"} == {"quest", "portals"}


def test_a_card_is_checked_as_typed_with_the_words_of_its_pack(author):
    pack = author.create(card(1, "race", {"name": "Gnome"}))
    rules = " 🐉 +2 against Gnomes."
    typed = card(7, "monster", TROLL, rules="+2 against Gnomes. +1 ag", bad_stuff=" Lose your Footger.")
    report = author.ask("POST", f"packs/{pack}/checks", {"card": typed, "key": "rules", "cursor": 24})
    underlined = {flaw["key"]: flaw["text"][flaw["start"] : flaw["end"]] for flaw in report["flaws"]}
    assert underlined == {"rules": "ag", "bad_stuff": "Footger"}
    assert (report["flaws"][-1]["meant"], report["manual"], report["face"]["level"]) == ("footgear", True, 6)
    assert {"start": 22, "end": 24, "text": "against", "whole": False} in report["suggestions"]
    typed["values"]["rules"] = rules
    flaw = author.ask("POST", f"packs/{pack}/checks", {"card": typed})["flaws"][0]
    assert rules[flaw["start"] : flaw["end"]] == "🐉"
    assert len(author.ask("GET", f"packs/{pack}")["document"]["cards"]) == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("He steals your lunch.", [""]),
        ("Whoever has the next birthday goes up a level.", [""]),
        ("Loose your Footger.", ["lose"]),
        ("  Lose 2 levles. He steals your lunch. Lose your Footger.", ["levels", "", "footgear"]),
    ],
)
def test_a_word_is_offered_for_a_slip_only_where_it_helps(text, meant):
    troll = DraftCard(1, "monster", TROLL | {"bad_stuff": text, "manual": True})
    document = Document("Slips", "", "cards", (DraftCard(0, "one_shot", SOUP), troll))
    reviewed = checking.check_pack(SavedPack("", 1, document)).report.cards[0]
    for flaws in (reviewed.flaws, checking.check_card(document, CardQuery(troll)).flaws):
        assert [flaw.meant.lower() for flaw in flaws] == meant
        assert ["Did you mean" in flaw.message for flaw in flaws] == [bool(word) for word in meant]


@pytest.mark.parametrize("table", ["monster", "room", "link", "stacking", "name", "nonesuch"])
@pytest.mark.parametrize("values", [{}, {"name": 3, "rules": ["a"], "tags": "b", "type": True, "faces": [1]}])
def test_any_card_gets_flaws_in_the_editors_words(author, table, values):
    query = {"card": card(1, table, values), "key": "rules", "cursor": -5}
    flaws = author.ask("POST", f"packs/{author.create()}/checks", query)["flaws"]
    assert flaws
    assert not [flaw for flaw in flaws if "[[" in flaw["message"] or "quotes" in flaw["message"]]


def test_a_card_alone_gets_the_flaws_that_the_whole_pack_gives_it():
    tables = [
        ("item", {"name": "Café  Hat", "tags": ["Jolly"]}),
        ("item", {"name": "Plain"}),
        ("monster", TROLL | {"tags": ["Soggy"]}),
        ("character", {"name": "Posh", "type": "Manner"}),
        ("stacking", {"tag": "Gang"}),
        ("item", {"name": "cafe\u0301 hat"}),
        (
            "item",
            {"name": "Towel", "rules": "+1 against Soggy monsters. +1 against Gangs. Usable only by Posh."},
        ),
        ("item", {"name": "Mop", "rules": "+1 against Dry monsters."}),
        *(("room", {"name": name, "tile": 1}) for name in "ABC"),
    ]
    cards = (card(number, *table) for number, table in enumerate(tables))
    pack = msgspec.convert(document(*cards, game="quest"), Document)
    whole = {each.card: each.flaws for each in checking.check_pack(SavedPack("", 1, pack)).report.cards}
    alone = {each.id: checking.check_card(pack, CardQuery(each)).flaws for each in pack.cards}
    assert {number: flaws for number, flaws in alone.items() if flaws} == whole
    assert set(whole) == {5, 7, 10}


def test_the_report_tells_faults_from_manual_text(author):
    by_hand = card(30, "curse", {"name": "Jig", "rules": "Dance a jig.", "manual": True})
    pack = author.create(
        card(10, "item", {"name": "Rock", "bonus": "x"}), card(20, "one_shot", SOUP), by_hand
    )
    report = author.ask("GET", f"packs/{pack}/report")
    found = {each["card"]: [(it["key"], it["manual"]) for it in each["flaws"]] for each in report["cards"]}
    assert found == {10: [("bonus", False)], 30: [("rules", True)]}
    assert (report["playable"], report["plays_alone"]) == (2, False)


@pytest.mark.parametrize(
    ("query", "first"),
    [("troll", "troll"), ("The Trolls", "troll"), ("umbrela", "umbrella"), ("Wólf of the trap", "wolf-trap")],
)
def test_icons_are_found_by_a_cards_words(query, first):
    assert next(iter(icons.search(query).icons)) == first


def test_a_picture_is_guessed_from_what_a_name_is_about(author):
    names = ["Toll Troll", "Umbrella of the Dragon", "Wolf Traps", "Crème Stapler", "Trollop", "Яга", ""]
    guessed = author.ask("POST", "pictures", {"names": names})["icons"]
    assert guessed == ["troll", "umbrella", "wolf-trap", "stapler", "", "", ""]
    assert icons.pictures(["Troll with an Umbrella", "Trollop with Opinions"]).icons == ("troll", "")
    assert author.send("POST", "pictures", {"names": ["a"] * 6001}).status_code == 400


def test_icons_come_a_page_at_a_time_or_by_name(site):
    first, second = (site.get(f"/api/workshop/icons?skip={skip}").json() for skip in (0, icons.PAGE))
    assert len(first["icons"] | second["icons"]) == 2 * icons.PAGE
    assert first["more"] == second["more"] + icons.PAGE
    assert list(site.get("/api/workshop/icons?names=troll,<b>").json()["icons"]) == ["troll"]
    assert site.get("/api/workshop/icons?skip=-1").status_code == 400
