import copy
import json
import lzma
import pickle
import random

import pytest
from rules.make_saves import FIXTURES, TAGS, tags_in
from rules.manuals import is_waiting, manual_pack

import doorkick
from doorkick.bots import make_bot
from doorkick.rules.game import loads_apart
from doorkick.rules.saves import FORMAT

SAVES = {
    f"{path.name.split('.')[0]}-{line}": save
    for path in sorted(FIXTURES.glob("saves-*.jsonl.xz"))
    for line, save in enumerate(lzma.decompress(path.read_bytes()).splitlines(), 1)
}


def test_the_fixture_has_a_save_from_inside_every_kind_of_frame():
    current = [save for save in SAVES.values() if json.loads(save)["format"] in (2, FORMAT)]
    assert set().union(*map(tags_in, current)) == TAGS


@pytest.mark.parametrize("base", ["classic", "quest"])
def test_only_a_game_with_manual_cards_is_saved_in_format_3(base):
    manual = manual_pack("quest" if base == "quest" else "cards")
    for packs, number in [([base], 2), ([base, manual], 3)]:
        game = doorkick.new_game(3, packs, 1)
        written = (game.dumps(), game.dumps_apart(), game.catalog())
        assert [json.loads(data)["format"] for data in written] == [number] * 3
        assert doorkick.loads(game.dumps()).dumps() == game.dumps()


def test_a_game_with_manual_cards_opens_though_it_says_format_2():
    save = json.loads(SAVES["saves-3-1"])
    save["format"] = save["catalog"]["format"] = 2
    assert is_waiting(doorkick.loads(json.dumps(save)))


@pytest.mark.parametrize("name", SAVES)
def test_a_stored_game_plays_to_its_end(name):
    game, bot, rng = doorkick.loads(SAVES[name]), make_bot("normal"), random.Random(0)
    assert not game.faults()
    limit = game.turn_number + 500
    while not game.over and game.turn_number < limit:
        game.apply(game.to_ask, bot.choose(game.view(game.to_ask), rng))
    assert game.winners or game.ending == "monsters"


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_pythons_own_ways_of_copying_give_an_independent_game(duplicate):
    game = doorkick.new_game(seed=3)
    before = game.dumps()
    twin = duplicate(game)
    assert twin.dumps() == before
    twin.apply(0, twin.default_move(0))
    assert game.dumps() == before != twin.dumps()


def test_a_view_survives_pickling():
    view = doorkick.new_game(seed=3).view(1)
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_catalog_keeps_the_bytes_that_it_was_stored_in():
    spaced = json.dumps(json.loads(doorkick.new_game(seed=3).dumps()))
    game = doorkick.loads(spaced)
    assert game.catalog() in spaced.encode()
    assert loads_apart(game.dumps_apart(), game.catalog()).dumps() == game.dumps()


def damaged(change):
    save = json.loads(doorkick.new_game(seed=3).dumps())
    change(save)
    return json.dumps(save)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "not a saved Doorkick game"),
        (b"[1, 2]", "not a saved Doorkick game"),
        (doorkick.new_game(seed=3).dumps()[:-40], "not a saved Doorkick game"),
        (damaged(lambda save: save.update(format=4)), "saved in format 4, and this Doorkick reads 1 to 3"),
        (damaged(lambda save: save["open"].pop("turn")), "`turn`"),
        (damaged(lambda save: save["secrets"]["hands"][0].pop()), "is in 0 places"),
        (damaged(lambda save: save["secrets"]["hands"][0].append(999)), "no card number 999"),
        (damaged(lambda save: save["open"].update(stack=[])), "not stopped at a question"),
        (damaged(lambda save: save["open"].update(moons=[])), "unknown field `moons`"),
        (damaged(lambda save: save["open"].update(rules=["moon"])), "no house rule 'moon'"),
        (damaged(lambda save: save["catalog"]["cards"][0].update(shiny=True)), "unknown field `shiny`"),
        (damaged(lambda save: save["secrets"].update(seen=[])), "do not add up"),
        (damaged(lambda save: save["open"].update(turn=9)), "do not add up"),
    ],
    ids=range(13),
)
def test_anything_else_is_refused_with_its_cause(data, says):
    with pytest.raises(ValueError, match=says):
        doorkick.loads(data)
