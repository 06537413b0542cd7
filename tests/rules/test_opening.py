import pytest
from msgspec.structs import replace
from rules.positions import do, named, number, pass_out

import doorkick
from doorkick import IllegalMove, Move
from doorkick.cards.card import Pack


def small_game(doors, treasures, seed):
    cards = tuple(replace(card, copies=1) for card in named(*doors, *treasures))
    return doorkick.new_game(3, [Pack("small", cards)], seed)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_everyone_is_dealt_four_of_each_and_lays_out_at_once(players):
    game = doorkick.new_game(players, seed=2)
    view = game.view(0)
    assert (view.phase, view.turn_number, sorted(game.waiting)) == ("layout", 0, list(range(players)))
    assert [(seat.level, seat.play) for seat in view.seats] == [(1, ())] * players
    assert sum(seat.doors for seat in view.seats) + len(view.middle) == 4 * players
    assert min(seat.treasures for seat in view.seats) == 4


def test_only_characters_are_laid_out_before_the_first_turn():
    game = small_game(["Rat"] + ["Hex", "Elf"] * 12, ["Cap", "Promotion"] * 12, 3)
    played = {game.cards[move.card].name for seat in range(3) for move in game.moves(seat) if move.card >= 0}
    assert played == {"Elf", "Cap"}
    with pytest.raises(IllegalMove, match="not started"):
        game.apply(game.view(0).turn, Move("kick"))


def test_the_first_seat_is_drawn_at_random():
    assert {doorkick.new_game(4, seed=seed).view(0).turn for seed in range(30)} == {0, 1, 2, 3}


def test_a_dealt_blessing_waits_for_clerics_to_be_laid_out():
    game = small_game(["Miracle", "Rat"] + ["Cleric"] * 10, ["Cap"] * 12, 5)
    assert game.view(2).middle == (number(game, "Miracle"),)
    cleric = next(move for move in game.moves(1) if move.card >= 0 and game.cards[move.card].name == "Cleric")
    game.apply(1, cleric)
    pass_out(game)
    view = game.view(0)
    assert [seat.level for seat in view.seats] == [1, 2, 1]
    assert (view.middle, view.doors.top, view.turn_number) == ((), number(game, "Miracle"), 1)


def test_a_dealt_chest_is_opened_before_anyone_lays_out():
    games = [small_game(["Rat"] * 12, ["Chest"] + ["Cap"] * 15, seed) for seed in range(10)]
    dealt = [game.view(0) for game in games if game.view(0).treasures.discards]
    assert dealt
    for view in dealt:
        assert sorted(seat.treasures for seat in view.seats) == [4, 4, 6]


def test_a_seat_that_is_ready_may_still_lay_out_until_all_are():
    game = small_game(["Rat"] * 12, ["Cap"] * 12, 1)
    do(game, 0, "pass")
    do(game, 0, "play")
    assert 0 not in game.waiting
    assert game.view(1).seats[0].strength == 2


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"players": 2}, "3 to 6 players, not 2"),
        ({"players": 7}, "3 to 6 players, not 7"),
        ({"sexes": ["male"]}, "each of the 4 seats"),
        ({"sexes": ["male", "female", "male", "elf"]}, "'male' or 'female'"),
        ({"packs": []}, "no monster"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(arguments, says):
    with pytest.raises(ValueError, match=says):
        doorkick.new_game(**arguments)


def test_a_seed_repeats_and_no_seed_does_not():
    assert doorkick.new_game(seed=7).dumps() == doorkick.new_game(seed=7).dumps()
    assert doorkick.new_game().places() != doorkick.new_game().places()
