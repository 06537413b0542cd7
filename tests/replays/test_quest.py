"""Quest games verify, and neither the Monster deck, a d10 nor the dungeon can be rigged."""

import pytest
from quest.sampler import sampler
from replays.recorded import FORMAT_2, packed, play, told, unpacked, uses
from replays.test_verifying import reshuffled

from doorkick.engine.dice import Dice
from doorkick.replays.recording import decode
from doorkick.replays.verifying import verify


def test_a_format_2_file_opens_and_verifies():
    verdict, document = verify(decode(FORMAT_2.read_bytes())), unpacked(FORMAT_2)
    assert (document["version"], verdict.faults) == (2, ())
    assert verdict.rooms_laid == len(told(document, "explore")) > 5
    assert verdict.links_laid > verdict.rooms_laid


@pytest.mark.parametrize("seed", [0, 2])
def test_an_honest_game_passes(seed):
    packs = [sampler()] if seed else ["quest", "portals"]
    recording = play(seed, 2 + seed % 3, "random", 0.02, most=250, packs=packs)
    verdict = verify(recording)
    assert {fault.reason for fault in verdict.faults} <= {"The recording stops before the game is over."}
    assert (recording.version, verdict.rooms_laid > 0) == (2, True)


def test_a_step_holds_the_map_only_when_it_has_changed():
    for step in play(1, 2, most=100, packs=["quest"]).steps[1:]:
        kinds = {event["kind"] for event in step.events}
        if step.table and not kinds & {"explore", "link", "found"}:
            assert not {"rooms", "links", "portals", "frontier"} & set(step.table["board"])
        elif "explore" in kinds:
            assert "rooms" in step.table["board"]


def _first_room(document):
    at, event = told(document, "explore")[0]
    return at, event, document["steps"][at]["table"]["board"]


def another_room(document):
    at, event, board = _first_room(document)
    event["card"] = board["rooms"][-1]["card"] = told(document, "explore")[1][1]["card"]
    return at, "is not the one that its picks give"


def the_other_side_of_the_tile(document):
    at, event, board = _first_room(document)
    tiles = [{side["card"] for side in tile} for tile in document["steps"][0]["box"]["tiles"]]
    (other,) = next(tile for tile in tiles if event["card"] in tile) - {event["card"]}
    event["card"] = board["rooms"][-1]["card"] = other
    return at, "is not the one that its picks give"


def a_room_laid_twice(document):
    at, event = told(document, "explore")[1]
    event["card"] = _first_room(document)[1]["card"]
    return at, "is not a room in the box"


def a_room_turned(document):
    at, _, board = _first_room(document)
    board["rooms"][-1]["arrows"] = [(side + 1) % 4 for side in board["rooms"][-1]["arrows"]]
    return at, "turned another way"


def a_room_not_shown(document):
    at, _, board = _first_room(document)
    del board["rooms"]
    return at, "other rooms than those picked"


def another_link(document):
    at, event = told(document, "link")[0]
    event["word"] = "wall" if event["word"] != "wall" else "open"
    return at, "is not the one that its pick gives"


def links_laid_in_another_order(document):
    (at, first), (_, second) = told(document, "link")[:2]
    first["place"], second["place"] = second["place"], first["place"]
    return at, "clockwise from the north"


def a_side_left_bare(document):
    at, last = told(document, "link")[2]
    document["steps"][at]["events"].remove(last)
    return at, f"has no link at {last['place']}"


def a_link_with_another_back(document):
    at, _, board = _first_room(document)
    board["links"][-1]["back"] = "wild" if board["links"][-1]["back"] != "wild" else "open"
    return at, "other links than those"


def _replaced_link(document):
    """The first that a card drew from the box: its step, and the link as the table shows it."""
    pieces = set()
    for at, step in enumerate(document["steps"]):
        links = step.get("table", {}).get("board", {}).get("links", [])
        new = [link for link in links if link["piece"] not in pieces]
        if at and new and all(event["kind"] != "explore" for event in step["events"]):
            return at, new[0]
        pieces = {link["piece"] for link in links} or pieces
    raise AssertionError("No card drew a link.")


def a_portal_chosen_and_not_drawn(document):
    at, link = _replaced_link(document)
    boards = [step["table"]["board"] for step in document["steps"][: at + 1] if "table" in step]
    laid = {each["piece"] for board in boards for each in board.get("links", [])}
    link["piece"] = max(set(range(len(document["steps"][0]["box"]["links"]))) - laid)
    return at, "other links than those"


def a_portal_painted_on_a_plain_link(document):
    at, _, board = _first_room(document)
    link = next(link for link in board["links"][4:] if "wild" not in (link["face"], link["back"]))
    link["face"] = "wild"
    document["steps"][at]["events"].append(
        {"kind": "link", "amount": 1, "word": "wild", "place": link["place"]}
    )
    return at, "has no 'wild' Portal on either face"


def a_room_left_out_of_the_box(document):
    document["steps"][0]["box"]["tiles"].pop()
    return 0, "all of the game's rooms"


def no_box(document):
    del document["steps"][0]["box"]
    return 0, "the rooms and links in the box"


def a_stacked_monster_deck(document):
    _, shuffle = uses(document, "shuffle")[2]
    reshuffled(document, shuffle, shuffle["before"][::-1])
    return 0, "the Monster deck, in number order"


def _bottom_monster(document):
    return uses(document, "shuffle")[2][1]["after"][0]


def a_monster_from_the_bottom(document):
    at, draw = next(each for each in told(document, "draw_face_up") if each[1]["word"] == "monster")
    draw["cards"] = [_bottom_monster(document)]
    return at, "but the top Monster was"


def a_monster_slipped_onto_the_board(document):
    at, _, board = _first_room(document)
    board["standees"].append({"card": _bottom_monster(document), "enhancers": []})
    return at, "should be in the Monster deck"


def _rolled_on_other_faces(document, word, faces):
    pairs = zip(told(document, "roll"), uses(document, "die"), strict=True)
    (at, roll), (_, die) = next(pair for pair in pairs if pair[0][1]["word"] == word)
    die["among"] = faces % 6 and faces
    die["result"] = roll["amount"] = Dice(document["seed"], rolls=die["n"]).roll(faces)
    return at, f"Die {die['n']} has {faces} faces"


def a_power_rolled_on_a_d6(document):
    return _rolled_on_other_faces(document, "power", 6)


def a_fight_rolled_on_a_d10(document):
    return _rolled_on_other_faces(document, "combat", 10)


CHEATS = [
    another_room, the_other_side_of_the_tile, a_room_laid_twice, a_room_turned, a_room_not_shown,
    another_link, links_laid_in_another_order, a_side_left_bare, a_link_with_another_back,
    a_portal_chosen_and_not_drawn, a_room_left_out_of_the_box, no_box, a_stacked_monster_deck,
    a_monster_from_the_bottom, a_monster_slipped_onto_the_board, a_power_rolled_on_a_d6,
    a_fight_rolled_on_a_d10, a_portal_painted_on_a_plain_link,
]  # fmt: skip


@pytest.mark.parametrize("cheat", CHEATS)
def test_cheating_is_caught_where_it_happens(cheat):
    document = unpacked(FORMAT_2)
    at, reason = cheat(document)
    document["steps"] = document["steps"][: at + 1]
    first = verify(decode(packed(document | {"icons": {}}))).faults[0]
    assert (first.step, reason in first.reason) == (at, True), first
