"""Corrections, showing a hand, offers to everyone, and what a table needs to undo and to prove."""

import random

import pytest
from msgspec.structs import replace
from quest.sampler import sampler
from rules.checker import check_moves, nearby_cards, random_move
from rules.positions import do, listed, number, pass_out, position, seat

import doorkick
from doorkick import NONE, SPECTATOR, IllegalMove, seen_by
from doorkick.engine.asides import AddBonus, Adjust, DealCard, MoveCard, SetLevel, Show, ToAll, TurnSeal
from doorkick.packs import load_tables
from doorkick.rules.game import loads_apart
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange


def test_a_hand_is_shown_to_one_seat_alone():
    game = position(seat(hand=["Rat", "Cap"]))
    events = game.apply_aside(0, Show(2))
    assert [len(game.view(viewer).seats[0].hand) for viewer in (1, 2, SPECTATOR)] == [0, 2, 0]
    assert [len(seen_by(events, viewer)[0].cards) for viewer in (1, 2)] == [0, 2]


def test_a_plea_to_everyone_is_taken_by_the_first_to_accept():
    game = position(seat(2), seat(4), seat(5), doors=["Troll"])
    do(game, 0, "kick")
    game.apply_aside(0, ToAll(replace(listed(game, 0, "ask"), treasures=1)))
    assert [(offer.to, offer.treasures) for offer in game.view(0).offers] == [(1, 1), (2, 1)]
    do(game, 2, "accept")
    assert (game.view(0).fight.helper, game.view(0).offers) == (2, ())


def test_an_offer_to_everyone_skips_those_who_could_not_take_it():
    game = position(seat(play=["Anvil"]), seat(play=["Boulder"]), seat())
    game.apply_aside(0, ToAll(doorkick.Move("trade", cards=(number(game, "Anvil"),))))
    assert [offer.to for offer in game.view(0).offers] == [2]


def test_a_bonus_joins_the_sum_and_cancels_the_passes():
    game = position(seat(3), doors=["Auditor"])
    do(game, 0, "kick")
    stale = listed(game, 1, "pass")
    do(game, 0, "pass")
    game.apply_aside(1, AddBonus("munchkins", 6))
    fight = game.view(0).fight
    assert (fight.munchkin_strength, fight.winning, fight.munchkin_parts[-1].amount) == (9, True, 6)
    assert game.waiting == (0, 1, 2)
    assert game.refusal(1, stale) == "That moment has passed."


def test_an_open_question_is_asked_again_with_its_new_answers():
    game = position(seat(play=["Cap", "Sword", "Mail"]), doors=["Pickpocket"])
    do(game, 0, "kick")
    pass_out(game)
    first = game.view(0).question.id
    game.apply_aside(1, MoveCard(number(game, "Cap"), "play", 1))
    assert game.view(0).question.id != first
    assert set(listed(game, 0, "choose").pick.cards) == {number(game, "Sword"), number(game, "Mail")}
    game.apply_aside(1, MoveCard(number(game, "Mail"), "discards"))
    assert (game.view(0).question.kind, game.view(0).seats[0].play) == ("turn", ())


def test_limits_hold_after_a_correction():
    game = position(seat(play=["Anvil"]), seat(play=["Boulder"]), seat(2))
    game.apply_aside(0, MoveCard(number(game, "Boulder"), "play", 0))
    assert game.view(0).question.purpose == "keep"


def test_taking_away_the_only_monster_ends_the_fight():
    game = position(doors=["Troll"])
    do(game, 0, "kick")
    game.apply_aside(0, MoveCard(number(game, "Troll"), "hand", 2))
    assert (game.view(0).fight, game.view(0).seats[2].hand) == (None, (number(game, "Troll"),))


def test_the_table_can_set_a_level_and_so_declare_a_winner():
    game = position()
    assert [event.kind for event in game.apply_aside(0, SetLevel(1, 4))] == ["correction", "level"]
    game.apply_aside(0, SetLevel(1, 10))
    assert game.winners == (1,)


def test_a_correction_cannot_find_a_hidden_card():
    game = position(seat(), seat(hand=["Cap"]), treasures=["Sword"])
    reasons = {game.aside_refusal(0, MoveCard(card, "hand", 0)) for card in (0, 1, 2, -1)}
    assert len(reasons) == 1
    assert None not in reasons


@pytest.mark.parametrize(
    ("aside", "says"),
    [
        (AddBonus("monsters", 3), "no undecided fight"),
        (AddBonus("monsters", 1000), "from -99 to 99"),
        (SetLevel(0, 0), "from 1 to 10"),
        (SetLevel(7, 3), "which player"),
        (DealCard("door", 0), "no cards left"),
        (MoveCard(0, "play", 1), "cannot lie on the table"),
        (MoveCard(0, "hand", 0), "there already"),
        (TurnSeal("open"), "no Seal to open"),
        (TurnSeal("close"), "No Seal is open"),
        (Show(0), "another player"),
        (ToAll(doorkick.Move("kick")), "plea for help"),
    ],
)
def test_an_impossible_aside_is_refused(aside, says):
    game = position(seat(hand=["Promotion"]))
    before = game.dumps()
    with pytest.raises(IllegalMove, match=says):
        game.apply_aside(0, aside)
    assert game.dumps() == before


def random_correction(game, rng):
    someone = rng.randrange(NONE, game.players)
    return rng.choice(
        [
            *[MoveCard(rng.choice(nearby_cards(game) or [0]), place, someone) for place in ("hand", "play")]
            * 2,
            MoveCard(rng.choice(nearby_cards(game) or [0]), rng.choice(["discards", "fight"])),
            MoveCard(game.view(0).doors.top, rng.choice(["hand", "play", "fight"]), someone),
            DealCard(rng.choice(["door", "treasure"]), someone),
            SetLevel(someone, rng.randrange(7)),
            AddBonus(rng.choice(["munchkins", "monsters"]), rng.randint(-5, 5)),
            TurnSeal(rng.choice(["open", "close", "close"])),
            Adjust(someone, rng.choice(["health", "gold", "moves"]), rng.randint(-3, 3)),
        ]
    )


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_game_survives_corrections_at_any_moment(seed):
    packs = ["apocalypse", "expedition"] if seed % 2 else ["classic"]
    packs = packs if seed < 5 else [sampler()]
    game, rng, made = doorkick.new_game(3 + seed % 4, packs, seed), random.Random(seed), 0
    while not game.over and made < 150:
        by, correction = rng.randrange(game.players), random_correction(game, rng)
        asking = game.view(0).question.purpose
        if rng.random() < (0.6 if asking else 0.1) and not game.aside_refusal(by, correction):
            game.apply_aside(by, correction)
            made += 1
            if not game.over:
                check_moves(game, rng, 1)
        else:
            game.apply(*random_move(game, rng))
        assert not game.faults()
    assert made > 10


@pytest.mark.parametrize(
    ("kind", "name", "reveals"),
    [
        ("unequip", "Cap", False),
        ("discard", "Elf", False),
        ("sell", None, False),
        ("trade", None, False),
        ("play", "Mail", True),
        ("kick", None, True),
    ],
)
def test_a_move_reveals_something_if_it_shows_a_card(kind, name, reveals):
    game = position(seat(play=["Cap", "Elf"], carried=["Crown"], hand=["Mail"]), doors=["Rat"])
    events = do(game.copy(), 0, kind, **({"card": number(game, name)} if name else {}))
    assert game.revealed(events) == reveals


def test_a_pass_that_sets_a_die_rolling_reveals_it():
    game = position(doors=["Troll"])
    do(game, 0, "kick")
    reveals = []
    for _ in range(6):
        before = game.copy()
        reveals.append(before.revealed(do(game, game.waiting[0], "pass")))
    assert reveals == [False] * 5 + [True]
    assert [(chance.stream, chance.result) for chance in game.chances()] == [
        ("die", game.view(0).question.face)
    ]


def test_a_game_is_saved_apart_from_its_cards():
    game = doorkick.new_game(seed=4)
    assert [chance.stream for chance in game.chances()] == ["shuffle", "shuffle", "pick"]
    assert len(game.dumps_apart()) * 5 < len(game.dumps())
    assert loads_apart(game.dumps_apart(), game.catalog()).dumps() == game.dumps()
    with pytest.raises(ValueError, match="other cards"):
        loads_apart(game.dumps_apart(), position().catalog())


def test_the_open_view_has_every_hand():
    game = doorkick.new_game(seed=4)
    hands = [list(each.hand) for each in game.open_view().seats]
    assert hands == [game.places()[f"hand {each}"] for each in range(4)]


def test_a_blind_theft_that_finds_nothing_cannot_be_taken_back():
    text = "Steal a monster from a rival's hand."
    rummage = load_tables({"door": [{"name": "Rummage", "rules": text}]}, "Mine", "mine").cards
    game = arrange(Position((SeatSetup(hand=rummage), seat(hand=["Cap"]), seat())))
    game.apply_aside(0, Show())
    assert game.revealed(do(game.copy(), 0, "play", seat=1))
