"""Positions for the bots, with cards that no shipped pack has."""

# ruff: noqa: E501

import random
import tomllib

from doorkick.bots import make_bot
from doorkick.engine.moves import Move
from doorkick.packs import load_pack, load_tables
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange

PROPS = """
monster = [
  {name="Rat", level=1, treasures=1, bad_stuff="Lose 1 level."},
  {name="Wolf", level=4, treasures=2, bad_stuff="Lose 2 levels."},
  {name="Kitten", level=9, treasures=1, bad_stuff="Nothing happens."},
  {name="Ogre", level=8, treasures=3, bad_stuff="Lose 2 levels."},
  {name="Ghoul", level=8, treasures=2, tags=["Undead"], bad_stuff="Lose 2 levels."},
  {name="Dragon", level=20, treasures=5, bad_stuff="Lose 3 levels."},
  {name="Sleeper", level=20, treasures=4, rules="Anyone but a Halfling may walk past it.", bad_stuff="You die."},
  {name="Judge", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="Choose one: discard your hand; or lose 2 levels."},
  {name="Bailiff", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="Lose Items worth 1,000 gold."},
  {name="Reaper", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="You die."},
  {name="Gambler", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="Roll a die. On 1-5, lose 3 levels. On 6, you die."},
  {name="Croupier", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="Roll a die and lose that many Items in play or cards from your hand."},
]
item = [
  {name="Cap", slot="headgear", bonus=1, gold=200},
  {name="Crown", slot="headgear", bonus=3, gold=400},
  {name="Dagger", slot="1 hand", bonus=1, gold=100},
  {name="Sword", slot="1 hand", bonus=3, gold=400},
  {name="Pike", slot="2 hands", bonus=5, gold=400},
  {name="Wand", slot="1 hand", bonus=5, gold=600, rules="Usable by Wizards only."},
  {name="Mace", slot="1 hand", bonus=4, gold=600, rules="Usable by Clerics only."},
  {name="Sash", bonus=4, gold=400, rules="Usable by Humans only."},
  {name="Rock", bonus=1, gold=600, big=true},
  {name="Anvil", bonus=5, gold=100, big=true},
  {name="Vase", gold=500},
  {name="Mill", gold=100, rules="You may discard 2 Treasures to draw 2 Treasures."},
  {name="Medal", bonus=6, gold=100},
]
one_shot = [
  {name="Sip", gold=100, rules="+2 to either side."},
  {name="Gulp", gold=100, rules="+5 to either side."},
  {name="Banish", gold=100, rules="Remove all monsters."},
  {name="Smoke", gold=100, rules="After you fail to Run Away, escape."},
  {name="Fudge", gold=100, rules="After you roll a die, choose its result."},
  {name="Tar", gold=100, rules="After a player escapes, they roll again."},
  {name="Ward", gold=100, rules="Cancel a Curse."},
  {name="Hook", gold=0, rules="Take any card from the discards."},
]
treasure = [{name="Promotion", rules="Go up a level."}]
curse = [
  {name="Hex", rules="Lose 2 levels."},
  {name="Jinx", rules="Lose 1 level."},
  {name="Gust", rules="Lose your Headgear."},
  {name="Pickpocket", rules="Lose 1 Small Item."},
]
enhancer = [{name="Huge", rules="+10 to a monster. It is worth 2 more Treasures."}]
"""
CARDS = {
    card.name: card
    for pack in (load_pack("classic"), load_tables(tomllib.loads(PROPS), "Props", "props"))
    for card in pack.cards
}
NORMAL = make_bot("normal")


def cards(names):
    return tuple(CARDS[name.strip()] for name in names.split(",") if name)


def seat(level=1, hand="", play="", carried=""):
    return SeatSetup(level, "male", cards(hand), cards(play), cards(carried))


class Table:
    """`normal` plays every seat, unless a test makes a move itself."""

    def __init__(self, *seats, door="Half-Breed", dice=None, discards=""):
        seats += (seat(),) * (3 - len(seats))
        doors = cards(door) + cards("Half-Breed") * 12
        position = Position(seats, doors, cards("Dagger") * 12, treasure_discards=cards(discards), dice=dice)
        self.game = arrange(position)
        self.events = []

    def number(self, name):
        return next(n for n, card in enumerate(self.game.cards.all) if card.name == name)

    def names(self, numbers):
        return sorted(self.game.cards[number].name for number in numbers)

    def choice(self, who):
        return NORMAL.choose(self.game.view(who), random.Random(0))

    def do(self, who, move, **fields):
        self.events += self.game.apply(who, Move(move, **fields) if isinstance(move, str) else move)
        return self

    def until(self, kind, refusing=()):
        """Play up to an event of this kind. The `refusing` seats only ever pass or decline."""
        for _ in range(300):
            if self.game.over or self.told(kind):
                return self
            who = self.game.to_ask
            self.do(who, self.game.default_move(who) if who in refusing else self.choice(who))
        raise AssertionError(f"No {kind} came.")

    def told(self, kind, who=None):
        return [event for event in self.events if event.kind == kind and who in (None, event.seat)]

    def played(self, who):
        return self.names(event.card for event in self.told("play", who))

    def discarded(self, who):
        return self.names(card for event in self.told("discard", who) for card in event.cards)

    def seat(self, who):
        return self.game.view(who).seats[who]

    def worn(self, who):
        return self.names(each.card for each in self.seat(who).play if each.equipped)
