"""Games that are set up to try a card, and their replays."""

import json
import random
from collections import Counter

import pytest
from replays.recorded import packed, unpacked, uses
from typer.testing import CliRunner
from workshop.make_fixtures import REPLAY

from doorkick.bots import make_bot
from doorkick.cli import app
from doorkick.engine.asides import DealCard
from doorkick.packs import drafts, load_pack, shipped_packs
from doorkick.workshop import trials

MIXES = {"classic": [], "apocalypse": [], "expedition": [], "quest": [], "portals": ["quest"]}


def one_of_each_kind():
    for name in MIXES:
        kinds = {(card.kind, card.type, card.deck): card for card in load_pack(name).cards}
        yield from (pytest.param(name, card, id=card.name) for card in kinds.values())


def arrange(name, card, in_hand, seed=0):
    packs = [load_pack(each) for each in (*MIXES[name], name)]
    return trials.arrange(packs, card, in_hand, "female", random.Random(seed))


def first_told(game, kind):
    """The card of the first such event, while seat 0 goes exploring."""
    for _ in range(60):
        seat = game.waiting[0]
        moves = {move.kind: move for move in game.moves(seat)}
        move = moves.get("kick") or moves.get("walk") or game.default_move(seat)
        for event in game.apply(seat, move):
            if event.kind == kind:
                return game.cards[event.card].name
    raise AssertionError(f"There was no {kind}.")


@pytest.mark.parametrize(("name", "card"), list(one_of_each_kind()))
def test_a_card_of_any_kind_turns_up_at_once(name, card):
    game = arrange(name, card, in_hand=False)
    assert game.faults() == []
    view, is_quest = game.open_view(), game.cards.game == "quest"
    if card.deck == "seal":
        assert [game.cards[seal] for seal in view.seals.open] == [card]
    elif card.deck == "room":
        found = game.cards[view.board.rooms[0].card].name if card.type else first_told(game, "explore")
        assert found == card.name
    elif card.deck == "monster":
        assert first_told(game, "monster") == card.name
    elif card.deck == "door" and not is_quest:
        assert first_told(game, "kick") == card.name
    elif not game.cards.faces[game.cards.all.index(card)].fires_when_drawn:
        if card.deck == "treasure":
            game.apply_aside(0, DealCard("treasure", 0))
        assert game.cards[game.open_view().seats[0].hand[-1]] == card
    if (
        card.deck in ("door", "treasure")
        and not game.cards.faces[game.cards.all.index(card)].fires_when_drawn
    ):
        game = arrange(name, card, in_hand=True)
        own = game.open_view().seats[0]
        assert card in [game.cards[number] for number in own.hand]
        assert own.level >= card.rank


@pytest.mark.parametrize("name", ["expedition", "portals"])
def test_the_rest_of_the_game_is_all_there_and_plays_on(name):
    pack = load_pack(name)
    game, bot, rng = arrange(name, pack.cards[0], True), make_bot("normal"), random.Random(0)
    there = Counter(card for card in game.cards.all if card.pack == pack.name)
    assert there == {card: card.copies for card in pack.cards}
    while game.turn_number < 4:
        game.apply(game.to_ask, bot.choose(game.view(game.to_ask), rng))
    assert game.faults() == []
    assert arrange(name, pack.cards[0], True, seed=1).cards.all != game.cards.all


def test_a_card_comes_with_the_race_that_it_names_and_a_card_to_go_on():
    values = {"name": "Polish", "bonus": 1}
    entries = [drafts.Entry("item", values | {"name": "Hat", "rules": "Usable only by Elves."})]
    pack = drafts.load_draft(drafts.Draft("Mine", entries=[*entries, drafts.Entry("class_enhancer", values)]))
    for seed in range(5):
        for card, fits in zip(
            pack.cards, (lambda it: it.name == "Elf", lambda it: it.kind == "class"), strict=True
        ):
            game = trials.arrange([load_pack("classic"), pack], card, True, "male", random.Random(seed))
            assert any(fits(game.cards[number]) for number in game.open_view().seats[0].hand)


@pytest.mark.parametrize("base", ["classic", "quest"])
@pytest.mark.parametrize(
    ("text", "level", "count"),
    [
        ("Lose 2 levels.", 4, 0),
        ("Lose your Headgear. Lose your Armor. Lose your Footgear.", 1, 3),
        ("Lose 1 Big Item.", 1, 1),
        ("Lose 1 Small Item. Lose your Class. Lose your Race.", 1, 3),
    ],
)
def test_a_curse_finds_something_to_take(base, text, level, count):
    shipped = load_pack(base)
    table, values = ("curse", {"rules": text})
    if base == "quest":
        table, values = ("monster", {"level": 20, "treasures": 1, "bad_stuff": text})
    draft = drafts.Draft("Mine", game=shipped.game, entries=[drafts.Entry(table, values | {"name": "Woe"})])
    pack = drafts.load_draft(draft)
    for seed in range(3):
        game = trials.arrange([shipped, pack], pack.cards[0], False, "male", random.Random(seed))
        own = game.open_view().seats[0]
        assert (game.faults(), own.level, len(own.play)) == ([], level, count)
        if base == "classic":
            game.apply(0, next(move for move in game.moves(0) if move.kind == "kick"))
            while "loot" not in [move.kind for move in game.moves(0)]:
                game.apply(game.waiting[0], game.default_move(game.waiting[0]))
            own = game.open_view().seats[0]
            assert (own.level, len(own.play)) == (max(1, level - 2), 0)


@pytest.mark.parametrize("level", [1, 2, 3, 9])
def test_what_is_given_to_lose_does_not_beat_the_monster(level):
    values = {"name": "Woe", "level": level, "treasures": 1, "bad_stuff": "Lose your Armor. Lose 1 level."}
    pack = drafts.load_draft(drafts.Draft("Mine", entries=[drafts.Entry("monster", values)]))
    game = trials.arrange([load_pack("classic"), pack], pack.cards[0], False, "male", random.Random(0))
    assert min(level, 4) <= game.open_view().seats[0].strength <= level


def test_only_a_pack_with_full_decks_plays_alone():
    alone = {name for name in shipped_packs() if trials.plays_alone(load_pack(name))}
    assert alone == {name for name, needs in MIXES.items() if not needs}


def verify(path, *flags):
    return CliRunner().invoke(app, ["replay", str(path), "--verify", *flags])


def test_an_arranged_replay_is_neither_fair_nor_tampered_with():
    result = verify(REPLAY)
    assert result.exit_code == 3
    assert "set up to try a card" in result.output
    assert "NOT" not in result.output
    verdict = json.loads(verify(REPLAY, "--json").output)
    assert (verdict["fair"], verdict["arranged"], verdict["faults"]) == (False, True, [])


def test_the_mark_hides_no_loaded_die_and_cannot_be_taken_off(tmp_path):
    loaded, unmarked = unpacked(REPLAY), unpacked(REPLAY)
    die = uses(loaded, "die")[0][1]
    die["result"] = die["result"] % 6 + 1
    del unmarked["steps"][0]["arranged"]
    for altered in (loaded, unmarked):
        (tmp_path / "game").write_bytes(packed(altered))
        assert verify(tmp_path / "game").exit_code == 1
