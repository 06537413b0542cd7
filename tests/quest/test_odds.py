"""The odds that a fight shows, against every way in which its dice can fall."""

from itertools import product

import pytest
from quest.boards import board, pass_until, seat

from doorkick.engine.moves import Move
from doorkick.quest.clash import chance_to_lead


def fight(red, room, monsters, dice=None):
    standing = [(name, "A", owner) for owner, name in enumerate(monsters, 1)]
    game, _ = board("E - A", red, at="A", rooms={"A": room}, standing=standing, dice=dice)
    game.apply(0, Move("engage"))
    return game


@pytest.mark.parametrize(
    ("red", "room", "monsters", "dice"),
    [
        (seat(3), "Blank Room", ["Wolf"], (1, 1)),
        (seat(3, play=["Warrior"]), "Blank Room", ["Wolf"], (1, 1)),
        (seat(5, play=["Jinx"]), "Blank Room", ["Wolf"], (1, 1)),
        (seat(2, play=["Jinx"]), "Stage", ["Wolf"], (2, 1)),
        (seat(9), "Blank Room", ["Wolf", "Rat"], (1, 2)),
        (seat(7, play=["Dwarf"]), "Grove", ["Wolf"], (0, 1)),
        (seat(4), "Bog", ["Wolf"], (0, 0)),
        (seat(4, play=["Warrior"]), "Bog", ["Wolf"], (0, 0)),
    ],
    ids=["plain", "ties", "a penalty", "a penalty twice", "two monsters", "no die", "no dice", "a sure tie"],
)
def test_the_odds_are_the_share_of_rolls_that_win(red, room, monsters, dice):
    odds = fight(red, room, monsters).view(0).fight.odds
    assert (odds.munchkin_dice, odds.monster_dice) == dice
    wins = 0
    for roll in product(range(1, 7), repeat=sum(dice)):
        events = pass_until(fight(red, room, monsters, roll), "win_fight lose_fight")
        wins += any(event.kind == "win_fight" for event in events)
    assert odds.chance == pytest.approx(wins / 6 ** sum(dice))


@pytest.mark.parametrize(("ours", "theirs"), list(product(range(4), range(3))))
def test_the_chance_to_lead_with_more_dice(ours, theirs):
    gaps = [sum(roll[:ours]) - sum(roll[ours:]) for roll in product(range(1, 7), repeat=ours + theirs)]
    for lead in range(-20, 15):
        share = sum(lead + gap > 0 for gap in gaps) / len(gaps)
        assert chance_to_lead(lead, ours, theirs) == pytest.approx(share)
        assert (chance_to_lead(lead, ours, theirs) == 1) == (share == 1)


def test_each_monsters_dice_are_rolled_by_its_owner():
    game = fight(seat(), "Blank Room", ["Hydra", "Rat"], (1, 2, 3, 4))
    rolls = [event for event in pass_until(game, "roll") if event.kind == "roll"]
    assert [(event.seat, event.amount) for event in rolls] == [(0, 1), (1, 2), (1, 3), (2, 4)]
