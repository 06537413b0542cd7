from random import Random

import pytest

import doorkick
from doorkick.bots import make_bot
from doorkick.bots.randomly import choose_in


@pytest.mark.parametrize("packs", [["classic", "expedition"], ["quest"]])
def test_a_simulation_chooses_for_it_as_it_would_from_a_view(packs):
    game, bot = doorkick.new_game(4, packs, 3), make_bot("random")
    with_view, without = Random(1), Random(1)
    varied = set()
    for _ in range(1500):
        if game.over:
            break
        seat = game.to_ask
        moves = game.moves(seat)
        move = choose_in(game, seat, moves, without)
        assert move == bot.choose(game.view(seat), with_view)
        varied |= {move.kind} if move not in moves else set()
        game.apply(seat, move)
    assert {"trade", "ask"} <= varied
