"""Manual cards: when the game stops for one, what can be done meanwhile, and that bots leave them alone."""

import random

import pytest
from rules.checker import check_game, random_move
from rules.manuals import FATE, SONG, is_waiting, manual_game, manual_pack
from rules.positions import do, named, number, pass_out

import doorkick
from doorkick.bots import BOT_NAMES, make_bot
from doorkick.bots.randomly import choose_in
from doorkick.engine.asides import AddBonus, Befall, DealCard, MoveCard, SetLevel, TurnSeal
from doorkick.packs import load_tables
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange

ODD = {card.name.removeprefix("Odd "): card for card in manual_pack().cards}


def start(hand=(), play=(), doors=(), dice=None, level=3, **more):
    me = SeatSetup(level, hand=tuple(hand), play=tuple(play))
    rival = SeatSetup(2, hand=named("Sword"))
    doors = (*doors, *named("Rat") * 5)
    return arrange(Position((me, rival, SeatSetup()), doors, named("Sword") * 9, dice=dice, **more))


def asked(game):
    question = game.view(doorkick.SPECTATOR).question
    return question.purpose, question.seat, question.prompt


def done(game, option=1):
    do(game, game.to_ask, "choose", option=option)
    assert not game.faults()


def test_a_monster_keeps_its_numbers_and_stops_the_fight_for_its_rules():
    game = start(doors=[ODD["Monster"]])
    do(game, 0, "kick")
    assert (asked(game), game.waiting, game.view(0).fight.monster_strength) == (("manual", 0, SONG), (0,), 5)
    game.apply_aside(0, AddBonus("munchkins", 4))
    assert asked(game) == ("manual", 0, SONG)
    done(game)
    pass_out(game)
    assert (game.view(0).seats[0].level, len(game.view(0).seats[0].hand)) == (4, 2)


def caught_by(monster, **more):
    game = start(doors=[monster], dice=(1, 3, 4), **more)
    do(game, 0, "kick")
    pass_out(game)
    return game


TROLL = {"name": "Troll", "level": 5, "treasures": 1, "rules": "+3 against males.", "bad_stuff": FATE}
HALF_READ = load_tables({"monster": [TROLL | {"manual": ["bad_stuff"]}]}, "Half", "half").cards[0]


def test_readable_rules_still_run_beside_manual_bad_stuff():
    game = caught_by(HALF_READ)
    assert (asked(game), game.view(0).fight.monster_strength) == (("manual", 0, FATE), 8)
    game.apply_aside(0, SetLevel(0, 1))
    done(game)
    assert (game.view(0).question.kind, game.view(0).fight, game.view(0).seats[0].level) == ("turn", None, 1)


def test_bad_stuff_can_be_death_and_the_body_is_looted_first():
    game = caught_by(HALF_READ, play=named("Sword"))
    game.apply_aside(0, Befall(0, "death"))
    assert game.view(0).seats[0].dead
    assert [game.cards[card].name for card in game.view(1).seats[1].hand] == ["Sword", "Sword"]
    assert asked(game) == ("manual", 0, FATE)
    done(game)


def test_a_card_can_roll_a_die_change_a_sex_and_take_a_card_blind():
    game = start(hand=[ODD["Treasure"]], dice=(5,))
    assert game.aside_refusal(0, Befall(1, "roll")) == "That is for carrying out a manual card."
    do(game, 0, "play")
    assert [(event.word, event.amount) for event in game.apply_aside(0, Befall(0, "roll"))] == [("roll", 5)]
    game.apply_aside(0, Befall(1, "sex"))
    game.apply_aside(0, Befall(1, "discard"))
    view = game.view(1)
    assert (view.seats[1].sex, view.seats[1].hand, game.cards[view.treasures.top].name) == (
        "female",
        (),
        "Sword",
    )
    assert game.aside_refusal(0, Befall(1, "discard")) == "That hand is empty."
    assert game.aside_refusal(0, Befall(0, "escape")) == "Nobody is Running Away."


def test_a_one_shot_can_be_an_escape():
    game = start(hand=[ODD["One Shot"]], doors=[HALF_READ], dice=())
    do(game, 0, "kick")
    while game.view(0).question.kind == "fight":
        do(game, game.waiting[0], "pass")
    do(game, 0, "play", ability=1)
    game.apply_aside(0, Befall(0, "escape"))
    done(game)
    pass_out(game)
    assert game.view(0).question.kind == "turn"
    assert number(game, "Odd One Shot") in game.places()["treasure_discards"]


@pytest.mark.parametrize(("option", "place"), [(1, "door_discards"), (2, "play 1")])
def test_a_curse_is_carried_out_by_its_victim_and_may_stay(option, place):
    game = start(hand=[ODD["Curse"]])
    do(game, 0, "play", seat=1)
    pass_out(game)
    assert asked(game) == ("manual", 1, SONG)
    done(game, option)
    assert game.places()[place] == [number(game, "Odd Curse")]


def test_a_door_that_stays_can_be_used_again_and_discarded():
    game = start(hand=[ODD["Door"]])
    do(game, 0, "play")
    done(game, 2)
    do(game, 0, "use")
    assert game.view(0).question.options == ("Done",)
    done(game)
    do(game, 0, "discard")
    assert game.places()["door_discards"] == [number(game, "Odd Door")]


STAYING = [
    "Item",
    "Race",
    "Class",
    "Character",
    "Power",
    "Steed",
    "Ship",
    "Vehicle",
    "Hireling",
    "Item Enhancer",
]


@pytest.mark.parametrize("kind", STAYING)
def test_a_card_that_stays_shows_its_text_when_played_and_when_used(kind):
    game = start(hand=[ODD[kind]], play=named("Sword"))
    card, before = number(game, f"Odd {kind}"), game.view(0).seats[0].strength
    for move in ("play", "use"):
        do(game, 0, move, card=card)
        assert asked(game) == ("manual", 0, SONG)
        done(game)
    assert card in game.places()["play 0"]
    assert game.view(0).seats[0].strength == before + ODD[kind].bonus


def test_epic_text_is_only_for_an_epic_character():
    for level, abilities in ((3, [1]), (12, [1, 2])):
        game = start(play=[ODD["Class"]], level=level, rules=("epic",))
        assert [move.ability for move in game.moves(0) if move.kind == "use"] == abilities
    do(game, 0, "use", ability=2)
    assert asked(game) == ("manual", 0, FATE)


def test_an_enhancer_goes_on_a_monster():
    game = start(hand=[ODD["Enhancer"]])
    assert "play" not in [move.kind for move in game.moves(0)]
    do(game, 0, "kick")
    do(game, 0, "play")
    assert asked(game) == ("manual", 0, SONG)
    done(game)
    assert game.view(0).fight.monsters[0].enhancers == (number(game, "Odd Enhancer"),)


def test_a_seal_stops_the_game_as_it_opens():
    game = start(seals=(ODD["Seal"],) * 7)
    game.apply_aside(1, TurnSeal("open"))
    assert asked(game) == ("manual", 1, SONG)


def any_correction(game, rng):
    seat, card = rng.randrange(game.players), rng.choice([*game.places()[f"play {game.to_ask}"], 0])
    monsters = [monster.card for monster in game.view(0).fight.monsters] if game.view(0).fight else []
    return rng.choice(
        [
            Befall(seat, rng.choice(["death", "sex", "escape", "discard", "roll"])),
            MoveCard(rng.choice([card, *monsters]), rng.choice(["hand", "play", "discards"]), seat),
            SetLevel(seat, rng.randint(1, 6)),
            DealCard("door", seat),
            AddBonus("monsters", 3),
        ]
    )


def play_with_corrections(game, seed, moves):
    """Returns the kinds of card that stopped the game."""
    rng, kinds = random.Random(seed), set()
    for _ in range(moves):
        if game.over:
            break
        if is_waiting(game):
            kinds.add(game.cards[game.view(0).question.card].kind)
        correction = any_correction(game, rng) if is_waiting(game) and rng.random() < 0.5 else None
        if correction and not game.aside_refusal(game.to_ask, correction):
            game.apply_aside(game.to_ask, correction)
        else:
            game.apply(*random_move(game, rng))
        assert not game.faults()
    return kinds


@pytest.mark.parametrize(("name", "kinds"), [("cards", {"seal", "curse"}), ("quest", {"room", "door"})])
def test_random_games_with_corrections_keep_the_engines_promises(name, kinds):
    game = manual_game(name, 3)
    assert kinds | {"monster"} <= play_with_corrections(game, 3, 800)
    assert "manual" in check_game(manual_game(name, 4), 4, most_moves=40, misses=2)


@pytest.mark.parametrize("name", ["cards", "quest"])
@pytest.mark.parametrize("level", BOT_NAMES)
def test_bots_never_play_one_and_do_nothing_about_one_that_befalls_them(level, name):
    game, bot, rng = manual_game(name, 2), make_bot(level), random.Random(2)
    offered = befell = 0
    for _ in range(12 if level == "hard" else 400):
        if game.over:
            break
        view = game.view(game.to_ask)
        offered += any(move.kind == "play" and game.cards[move.card].manual for move in view.moves)
        for event in game.apply(game.to_ask, bot.choose(view, rng)):
            assert event.kind not in ("play", "use", "trouble") or not game.cards[event.card].manual
            assert (event.kind, event.word) != ("manual", "kept")
            befell += event.kind == "manual"
    assert offered and (befell or level == "hard")


def test_a_simulation_that_skips_the_view_leaves_them_alone_too():
    game = start(hand=[ODD["Treasure"], ODD["Item"]])
    moves = game.moves(0)
    assert {choose_in(game, 0, moves, random.Random(seed)).kind for seed in range(30)} <= {"kick", "trade"}
    assert "play" in {move.kind for move in moves}
