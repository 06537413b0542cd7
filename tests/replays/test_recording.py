import gzip
import random

import msgspec
import pytest
from replays.recorded import FORMAT_1, FORMAT_2, packed, play, told, unpacked

from doorkick.engine.events import EVERYONE, Event
from doorkick.packs.icons import icon_body, icon_names
from doorkick.replays.recording import LARGEST, ReplayError, Step, decode, encode, seed_hash, step
from doorkick.replays.verifying import verify
from doorkick.rules.setup import new_game


@pytest.fixture(scope="module")
def recording():
    return play(4)


def test_a_file_gives_back_its_recording(recording):
    assert decode(encode(recording)) == recording


def test_a_card_game_is_still_written_in_the_format_that_older_releases_open(recording):
    assert (recording.version, recording.steps[0].box) == (1, None)


def test_a_step_can_be_stored_by_itself(recording):
    for each in recording.steps:
        assert msgspec.json.decode(msgspec.json.encode(each), type=Step) == each


def test_a_whole_game_is_small(recording):
    assert len(recording.steps) > 300
    assert len(encode(recording)) < 200_000


def test_a_recording_holds_every_icon_that_it_names(recording):
    named = {card["icon"] for card in recording.cards} | {player.avatar for player in recording.players}
    assert set(recording.icons) == named


def test_every_hand_is_open(recording):
    for table in (each.table for each in recording.steps if each.table):
        assert all(len(seat["hand"]) == seat["doors"] + seat["treasures"] for seat in table["seats"])


def test_only_a_bare_pass_goes_without_a_table(recording):
    bare = [each for each in recording.steps if each.table is None]
    assert {event["kind"] for each in bare for event in each.events} == {"pass"}


def test_a_secret_is_told_once_and_with_its_cards():
    mine = Event("draw", 1, cards=(7,), amount=1, word="door", audience=2)
    theirs = Event("draw", 1, amount=1, word="door", audience=EVERYONE & ~2)
    made = step(new_game(seed=1).copy(), 1, [mine, theirs, mine, theirs])
    assert made.events == ({"kind": "draw", "seat": 1, "cards": [7], "amount": 1, "word": "door"},) * 2


def test_the_hash_is_sha_256_of_the_seeds_text():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_format_1_file_opens_and_verifies():
    verdict = verify(decode(FORMAT_1.read_bytes()))
    assert verdict.faults == ()
    assert verdict.dice == len(told(unpacked(), "roll")) > 0


def test_fields_kinds_and_streams_from_a_later_release_are_let_through():
    document = unpacked()
    document["board"] = {"rooms": []}
    document["cards"][0] |= {"kind": "portal", "glow": 3}
    for each in document["steps"]:
        each["mood"] = "grim"
        each.get("table", {})["weather"] = 2
        for event in each.get("events", []):
            event["room"] = 4
    document["steps"][1].setdefault("events", []).append({"kind": "teleport", "card": "far away"})
    document["steps"][1]["chances"] = [{"stream": "arrow", "result": "north"}]
    verdict = verify(decode(packed(document)))
    assert (verdict.fair, verdict.unchecked) == (True, 1)


def changed(**fields):
    return packed(unpacked() | fields)


def flipped(data):
    return data[:5000] + bytes([data[5000] ^ 1]) + data[5001:]


BAD_FILES = {
    "empty": (lambda good: b"", "empty"),
    "text": (lambda good: b"hello", "not a Doorkick replay"),
    "other gzip": (lambda good: gzip.compress(b"\xff\x00"), "not a Doorkick replay"),
    "other json": (lambda good: packed({"version": 1}), "not a Doorkick replay"),
    "a list": (lambda good: packed([]), "not a Doorkick replay"),
    "deep": (lambda good: gzip.compress(b'{"a":' + b"[" * 500_000), "not a Doorkick replay"),
    "cut": (lambda good: good[: len(good) // 2], "cut short"),
    "no checksum": (lambda good: good[:-4], "cut short"),
    "a flipped bit": (flipped, "damaged"),
    "twice": (lambda good: good + good, "something follows its end"),
    "newer": (lambda good: changed(version=99, steps="new"), "in format 99.*Upgrade"),
    "bomb": (lambda good: gzip.compress(bytes(LARGEST + 1), 1), "unpacks to over 64 MB"),
    "dense": (lambda good: gzip.compress(b"[" + b"{}," * 5_000_000, 1), "millions of values"),
    "no steps": (lambda good: changed(steps=[]), r"damaged.*\$\.steps"),
    "no first table": (lambda good: changed(steps=[{}]), "first step has no table"),
    "a wrong type": (lambda good: changed(players=[{"name": 3}]), r"\$\.players\[0\]\.name"),
    "an escape in the seed": (lambda good: changed(seed="\x1b[2J"), r"\$\.seed`"),
    "an escape in the hash": (lambda good: changed(seed_hash="\x1b[2J"), r"\$\.seed_hash`"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(case):
    spoil, cause = BAD_FILES[case]
    with pytest.raises(ReplayError, match=cause):
        decode(spoil(FORMAT_1.read_bytes()))


def test_an_icon_keeps_nothing_but_its_outline():
    body = '<script>alert(1)</script><path onload="alert(1)" d="M0 0h9"/><path d="M0<a>"/><image href="x"/>'
    assert decode(changed(icons={"ogre": body})).icons == {"ogre": '<path fill="currentColor" d="M0 0h9"/>'}


def test_every_real_icon_is_an_outline_already():
    icons = {name: icon_body(name) for name in icon_names()}
    assert decode(changed(icons=icons)).icons == icons


@pytest.mark.parametrize(("file", "tries"), [(FORMAT_1, 400), (FORMAT_2, 150)], ids=["cards", "quest"])
def test_no_damage_to_a_step_crashes_the_check(file, tries):
    rng, document = random.Random(1), unpacked(file)
    document |= {"icons": {}, "steps": document["steps"][:40]}
    places = []

    def gather(value):
        for key in range(len(value)) if isinstance(value, list) else value:
            if key not in ("question", "fight") and not (isinstance(key, int) and key > 1):
                places.append((value, key))
                if isinstance(value[key], (list, dict)):
                    gather(value[key])

    for each in [document["steps"][0]] * 5 + document["steps"]:
        gather(each)
    outcomes = set()
    for holder, key in rng.sample(places, tries):
        was, holder[key] = holder[key], rng.choice([None, -5, 0, 10**30, "", "door", [], [999], {}])
        try:
            outcomes.add(len(verify(decode(packed(document))).faults) > 1)
        except ReplayError:
            outcomes.add("refused")
        holder[key] = was
    assert outcomes == {True, False, "refused"}
