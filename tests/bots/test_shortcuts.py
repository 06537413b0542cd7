"""`normal`'s quick ways to a figure agree with the long ways."""

import random

import pytest
from bots.test_whole_games import ALL_PACKS, decisions
from msgspec.structs import replace
from rules.oddities import examples_pack

from doorkick.bots.normal import posing
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.trials import agreed, is_in_the_open, played_out
from doorkick.bots.normal.worth import might, might_after
from doorkick.engine.moves import Move
from doorkick.rules.setup import new_game

MIXES = pytest.mark.parametrize("mix", ["classic", "all", "oddities"])


def minds(mix, question):
    packs = ALL_PACKS if mix == "all" else ["classic", examples_pack()] if mix == "oddities" else [mix]
    game = new_game(4, packs, 11)
    for who, _ in decisions(game, ["normal"] * 4, 11, 30):
        view = game.view(who)
        if view.question.kind == question:
            yield Mind(view, random.Random(0))


def sums(fight):
    return replace(fight, deal=None, munchkin_parts=(), monster_parts=(), played=())


@MIXES
def test_a_posed_fight_is_the_one_that_playing_the_move_gives(mix):
    posed = 0
    for mind in minds(mix, "fight"):
        for listed in mind.moves:
            if listed.kind in ("ask", "offer"):
                move = Move(listed.kind, seat=listed.seat)
                quick = posing.after_joining(mind, move.seat if move.kind == "ask" else mind.seat, move)
                assert quick is None or sums(quick) == sums(agreed(mind, move).fight)
            else:
                move = mind.paid(listed, listed.pick.most) if listed.ability and listed.pick else listed
                quick = posing.after_playing(mind, move)
                assert quick is None or sums(quick) == sums(played_out(mind, move, mind.sandbox()).fight)
            posed += quick is not None
    assert posed >= 10


@pytest.mark.parametrize("mix", ["classic", "expedition"])
def test_a_trial_with_no_hidden_cards_agrees_with_one_that_imagines_them(mix):
    tried = 0
    for mind in minds(mix, "fight"):
        for move in [mind.paid(move) for move in mind.moves if move.kind in ("play", "use", "discard")]:
            if is_in_the_open(mind, move):
                bare, full = (
                    played_out(mind, move, each) for each in (mind.board.rehearsal(), mind.sandbox())
                )
                assert (bare.fight, bare.gone) == (full.fight, full.gone)
                tried += 1
    assert tried >= 10


@MIXES
def test_an_exchange_of_items_is_worth_what_a_new_character_would_make_of_it(mix):
    rng, changes = random.Random(0), set()
    for mind in minds(mix, "turn"):
        if mind.view.turn == mind.seat:
            me, rival = mind.me, mind.character((mind.seat + 1) % 4)
            gaining = rng.sample(rival.items, min(len(rival.items), rng.randint(0, 2)))
            losing = [card for card in me.items + me.hand if rng.random() < 0.25]
            assert might_after(me, gaining, losing) == might(me.changed(gaining, losing))
            assert might_after(me, [], []) == might(me.changed([], []))
            changes.add(might_after(me, gaining, losing) - might(me))
    assert len(changes) > 10
