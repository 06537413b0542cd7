"""What is remembered for speed, in the rules and in the compiled build, must change nothing that shows."""

import gc
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import doorkick
from doorkick import IllegalMove, Move
from doorkick.lab import playing
from doorkick.packs import load_pack


def play(seed, moves=400):
    game, rng = doorkick.new_game(4, ["classic"], seed), Random(seed)
    for _ in range(moves):
        view = game.view(game.to_ask)
        game.copy().apply(view.seat, rng.choice(view.moves))
        game.apply(view.seat, rng.choice(view.moves))
    return game


def simulate(seed):
    return playing.play(playing.Deal(seed, ("normal",) * 3, ("quick",)), [load_pack("classic")])


@pytest.mark.parametrize("play", [play, simulate])
def test_playing_leaks_no_object_and_loses_no_reference(play):
    shared = doorkick.new_game(4, ["classic"], 0).cards

    def counts():
        play(1)
        gc.collect()
        return sys.getallocatedblocks(), sys.getrefcount(Move), sys.getrefcount(shared)

    counts(), counts()
    after = counts()
    # The compiled build's store of spare objects takes a few games to fill. A leak would never slow down.
    for _ in range(20):
        before, after = after, counts()
        if after[0] - before[0] < 100:
            break
    assert after[0] - before[0] < 100
    assert after[1:] == before[1:]


def test_what_a_game_hands_out_stays_as_it_was_however_much_is_played_after():
    game, rng, kept = doorkick.new_game(4, ["classic"], 4), Random(4), []
    for _ in range(200):
        view, moves = game.view(game.to_ask), game.moves(game.to_ask)
        handed = view.table(), moves, game.apply(view.seat, rng.choice(moves))
        kept.append((handed, msgspec.json.encode(handed)))
    simulate(4)
    gc.collect()
    assert all(msgspec.json.encode(handed) == before for handed, before in kept)


def test_games_in_threads_with_a_busy_collector_are_the_games_played_alone():
    alone = [simulate(seed) for seed in range(3)]
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(1e-5)
    gc.set_threshold(5, 10, 1_000_000)
    try:
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(simulate, range(3))) == alone
    finally:
        sys.setswitchinterval(interval)
        gc.set_threshold(*thresholds)


def test_games_of_the_same_packs_share_their_cards():
    assert doorkick.new_game(seed=1).cards is doorkick.new_game(seed=2).cards


def test_a_move_that_was_listed_is_checked_again_once_the_game_has_moved_on():
    game = doorkick.new_game(seed=1)
    seat = game.to_ask
    ready = game.moves(seat)[0]
    game.apply(seat, ready)
    with pytest.raises(IllegalMove, match="not waiting for you"):
        game.apply(seat, ready)


def test_a_move_that_was_listed_for_one_seat_is_checked_for_another():
    game = doorkick.new_game(seed=1)
    played = next(move for move in game.moves(0) if move.kind == "play")
    with pytest.raises(IllegalMove, match="in your hand"):
        game.apply(1, played)


def test_changing_the_list_of_moves_changes_nothing_in_the_game():
    game = play(2, 40)
    seat = game.to_ask
    listed, before = game.moves(seat), game.moves(seat)
    for moves in (listed, game.moves(seat)):
        moves.append(forged := Move("equip", 9999))
    with pytest.raises(IllegalMove):
        game.apply(seat, forged)
    assert game.moves(seat) == before


@pytest.mark.parametrize("collected", [False, True])
def test_a_subclass_of_move_is_a_move(collected):
    class Noted(Move, frozen=True, gc=collected):
        note: object = None

    game, note = play(3, 40), object()
    references = sys.getrefcount(note)
    listed = game.default_move(game.to_ask)
    noted = Noted(**{name: getattr(listed, name) for name in Move.__struct_fields__}, note=note)
    assert game.copy().apply(game.to_ask, noted) == game.apply(game.to_ask, replace(listed))
    del noted
    assert sys.getrefcount(note) == references


def test_an_imagined_game_puts_each_unseen_card_anywhere_alike():
    view, rng = doorkick.new_game(seed=5).view(0), Random(0)
    rounds = 1500
    games = [doorkick.imagine(view, rng).places() for _ in range(rounds)]
    unseen = len(games[0]["doors"]) + sum(seat.doors for seat in view.seats[1:])
    for where, place in (("doors", 0), ("doors", -1), ("hand 2", 0)):
        counts = Counter(game[where][place] for game in games)
        expected = rounds / unseen
        chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
        chi_square += (unseen - len(counts)) * expected
        # Its mean is the degrees of freedom, and its variance twice that.
        assert abs(chi_square - (unseen - 1)) < 4 * (2 * unseen) ** 0.5
