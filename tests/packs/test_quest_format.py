"""The tables and sentences that a pack for Quest adds, and the page that lists them."""

import re
from collections import Counter
from pathlib import Path

import pytest

import doorkick
from doorkick.cards import board_effects as bx
from doorkick.cards import standing as st
from doorkick.cards.card import Program
from doorkick.cards.dungeon import Link
from doorkick.language.advice import examples
from doorkick.packs import PackError, load_pack, load_tables

FIXTURE = Path(__file__).with_name("fixtures") / "quest.toml"
TEXT = FIXTURE.read_text(encoding="utf-8")
PACK = load_pack(FIXTURE)
CARDS = {card.name: card for card in PACK.cards}

PAGE = (Path(__file__).parents[2] / "docs" / "quest-cards.md").read_text(encoding="utf-8")
ROW = re.compile(r"^\| ([a-z_]+) \| `([^`]+)` \|(.*)\|$", re.MULTILINE)
READ, REFUSED = map(ROW.findall, PAGE.split("These are refused:"))


def card_with(on, text, game="quest"):
    monster = {"level": 1, "treasures": 1, "bad_stuff": "Nothing happens."}
    if on == "bad_stuff":
        on, keys = "monster", {**monster, "bad_stuff": text}
    else:
        keys = {**(monster if on == "monster" else {}), "rules": text}
    return load_tables({on: [{"name": "Odd", **keys}]}, "Mine", "mine", game=game).cards[0]


@pytest.fixture
def faults(tmp_path):
    def find(text):
        (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
        with pytest.raises(PackError) as caught:
            load_pack(tmp_path / "pack.toml")
        return caught.value.faults

    return find


def test_each_table_makes_its_kind_of_card():
    assert PACK.game == "quest"
    assert {name: (card.kind, card.type, card.deck) for name, card in CARDS.items()} == {
        "Ticket Hall": ("room", "Entrance", "room"),
        "Lay-By": ("room", "", "room"),
        "Contraflow": ("room", "", "room"),
        "More Tunnel": ("room", "", "room"),
        "Wide Load": ("monster", "", "monster"),
        "Fast Lane": ("door", "", "door"),
    }
    assert PACK.links == (
        Link(("open", "wall"), 4),
        Link(("door", "locked")),
        Link(("hidden", "red")),
        Link(("wild", "wild")),
    )


def test_a_room_has_its_tile_arrows_hue_and_rule():
    room = CARDS["Lay-By"]
    assert (room.tile, room.arrows, room.hue) == (7, (1, 1, 2, 3, 3, 0), 0)
    assert [(deal.gold, deal.effects) for deal in room.program.abilities] == [(200, (bx.Heal(2),))]
    assert CARDS["Contraflow"].program.standing == (st.Capacity("exit", 1),)
    assert CARDS["Ticket Hall"].arrows == (0,) * 6


def test_arrows_and_hue_that_are_left_out_follow_from_the_name():
    room = CARDS["Contraflow"]
    assert Counter(room.arrows) == {0: 2, 1: 1, 2: 2, 3: 1}
    assert (room.arrows, room.hue) == ((3, 2, 1, 0, 0, 2), 354)


def test_the_two_faces_of_a_tile_are_one_room_of_a_game():
    assert doorkick.new_game(2, [PACK], seed=1).view(0).board.rooms_left == 4


@pytest.mark.parametrize(
    ("old", "new", "card", "says"),
    [
        ('game = "quest"', 'game = "chess"', "", 'Must be "cards" or "quest", not the text "chess"'),
        ("hue = 0", "hue = 360", "Lay-By", "from 0 to 359, not 360"),
        ("tile = 7\narrows", "tile = 0\narrows", "Lay-By", "from 1 to 9,999, not 0"),
        ("copies = 3", "tile = 7", "More Tunnel", "two rooms are on tile 7 already"),
        ("hue = 0", "copies = 2", "Lay-By", "can have no copies"),
        ("hue = 40", "copies = 2", "Ticket Hall", "can have no copies"),
        ("hue = 40", "tile = 3", "Ticket Hall", "belongs to [[room]], not to [[entrance]]"),
        ('tags = ["Huge"]', "hue = 3", "Wide Load", "belongs to [[room]] or [[entrance]]"),
        ('["purple", "Red,', '["purple Red,', "Lay-By", "north, east, south and west"),
        ('"Red, Blue"', '"red pink"', "Lay-By", "Must name each of these once"),
        ('"Red, Blue"', '"red blue red"', "Lay-By", "Must name each of these once"),
        ('["door", "locked"]', '["door"]', "link 2", "two faces of the link"),
        ('["door", "locked"]', '["door", "red"]', "link 2", '"red portal"'),
        ("copies = 4", "copies = 100", "link 1", "from 1 to 99, not 100"),
        ("copies = 4", 'colour = "red"', "link 1", "The keys are faces, copies"),
        ('[[link]]\nfaces = ["door", "locked"]', "[[link]]", "link 2", "every [[link]] needs it"),
        ("[[dxm]]", "[[seal]]", "", "[[seal]] is not for Quest"),
    ],
)
def test_a_fault_names_its_cause_and_place(faults, old, new, card, says):
    fault = next(fault for fault in faults(TEXT.replace(old, new)) if says in fault.message)
    assert (fault.card, fault.line) == (card, TEXT[: TEXT.index(old)].count("\n") + 1)


def test_a_pack_that_forgets_its_game_is_told_so(faults):
    found = faults(TEXT.replace('game = "quest"', ""))
    assert [fault.key for fault in found] == ["entrance", "room", "rules", "bad_stuff", "dxm", "link"]
    assert all('put game = "quest" at the top' in fault.message for fault in found)


@pytest.mark.parametrize(
    ("on", "text", "says"),
    [
        ("room", "+1 Move.", "belongs on a card that a player keeps in play, not on a room"),
        ("room", "In your combat, you may discard a card for +2.", "A room's ability is a Deal"),
        ("room", "Deal: Sell 1 Race for its worth.", "Only Items of your own can be sold"),
        ("item", "It never moves.", "belongs on a monster"),
        ("item", "When you enter, take 1 hit.", "belongs on a room"),
        ("curse", "Drop your Race.", "Only Items in play can be dropped"),
        ("curse", "Walk through a wall or door for 1 Move.", "a step of your own turn"),
        ("class", "As a d10 Power, you may discard a card to heal 1 hit.", "always costs one discard"),
    ],
)
def test_a_sentence_out_of_place_is_refused(on, text, says):
    with pytest.raises(PackError, match=says):
        card_with(on, text)


def test_the_documented_pack_plays_with_the_shipped_one(tmp_path):
    path = tmp_path / "west-wing.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    assert doorkick.new_game(2, ["quest", path], seed=1).view(0).board.rooms_left == 25


@pytest.mark.parametrize(("on", "text"), [row[:2] for row in READ])
def test_example_is_read(on, text):
    assert card_with(on, text).program != Program()


def test_every_example_in_the_grammar_is_on_the_page():
    assert set(examples(of_quest=True)) - {text for _, text, _ in READ} == set()


@pytest.mark.parametrize(("on", "text", "because"), REFUSED, ids=[row[1] for row in REFUSED])
def test_a_sentence_of_the_card_game_is_refused_for_the_reason_given(on, text, because):
    assert card_with("door" if on == "dxm" else on, text, "cards").program != Program()
    with pytest.raises(PackError, match=f"(?i){because.strip()}"):
        card_with(on, text)
