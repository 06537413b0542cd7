"""Positions for the bots, with cards that no shipped pack has."""

# ruff: noqa: E501

import random
import tomllib

from msgspec.structs import replace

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
  {name="Herald", level=2, treasures=2, rules="If you kill it, open a Seal.", bad_stuff="Lose 1 level."},
  {name="Usher", level=1, treasures=2, rules="Before the fight, open a Seal.", bad_stuff="Lose 1 level."},
  {name="Prophet", level=4, treasures=1, rules="Cannot be escaped.", bad_stuff="Open a Seal."},
  {name="Zombie", level=1, treasures=1, tags=["Undead"], bad_stuff="Lose 1 level."},
  {name="Snowman", level=8, treasures=2, rules="Weak to Fire.", bad_stuff="Lose 2 levels."},
  {name="Imp", level=8, treasures=2, rules="Immune to Fire.", bad_stuff="Lose 2 levels."},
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
  {name="Bust", bonus=1, gold=1000},
  {name="Hatchet", slot="1 hand", bonus=2, gold=100},
  {name="Skates", slot="footgear", gold=100, rules="+3 to Run Away."},
  {name="Corkscrew", bonus=3, gold=100, rules="On your turn, you may discard this card to open a Seal."},
  {name="Kilt", bonus=4, gold=100, rules="Usable by Highlanders only."},
]
one_shot = [
  {name="Flare", gold=100, tags=["Fire"], rules="+3 to either side."},
  {name="Blast", gold=100, rules="+8 to either side, then open a Seal."},
  {name="Filch", gold=100, rules="Steal a Small Item."},
  {name="Sip", gold=100, rules="+2 to either side."},
  {name="Gulp", gold=100, rules="+5 to either side."},
  {name="Banish", gold=100, rules="Remove all monsters."},
  {name="Smoke", gold=100, rules="After you fail to Run Away, escape."},
  {name="Fudge", gold=100, rules="After you roll a die, choose its result."},
  {name="Tar", gold=100, rules="After a player escapes, they roll again."},
  {name="Ward", gold=100, rules="Cancel a Curse."},
  {name="Hook", gold=0, rules="Take any card from the discards."},
]
treasure = [
  {name="Promotion", rules="Go up a level."},
  {name="Windfall", rules="Draw 1 Treasure."},
  {name="Crowbar", rules="Open a Seal."},
  {name="Wax", rules="Close a Seal."},
]
door = [
  {name="Rustle", rules="Steal a Steed."},
  {name="Dip", rules="Steal a card from a rival's hand."},
  {name="Bilingual", rules="You may have two Accents."},
]
seal = [{name="Blank", rules="When opened, nothing happens."}, {name="Murk", rules="While on top, Undead get +3."}]
steed = [
  {name="Pony", bonus=1, gold=600},
  {name="Charger", bonus=4, gold=400},
  {name="Snail", bonus=1, gold=100, rules="-2 to Run Away."},
  {name="Unicorn", bonus=3, gold=600, rules="Usable by Wizards only."},
]
ship = [{name="Raft", bonus=1, gold=100, rules="+1 to Run Away."}]
hireling = [
  {name="Decoy", rules="You may sacrifice it to escape."},
  {name="Squire", bonus=3},
  {name="Apprentice", rules="Counts as a Wizard."},
  {name="Valet", deck="treasure", gold=100, rules="You have 1 extra Hand."},
  {name="Porter", rules="Holds one Item for you."},
]
power = [
  {name="Twitch", rank=1, rules="+1 in combat."},
  {name="Flex", rank=2, rules="+2 in combat."},
  {name="Smite", rank=3, rules="+5 in combat."},
  {name="Third Arm", rank=1, rules="You have 1 extra Hand."},
  {name="Strong Back", rank=1, rules="You may carry 1 extra Big Item."},
  {name="Two Heads", rank=1, rules="You may wear 1 extra Headgear."},
  {name="Stable", rank=1, rules="You may have two Steeds."},
]
character = [
  {name="Highlander", type="Accent"},
  {name="Drawler", type="Accent", rules="+1 in combat."},
  {name="Knitter", type="Hobby", rules="+1 to Run Away."},
]
class = [
  {name="Mender", rules="Once per turn, on your turn, you may discard 2 cards to close a Seal."},
  {name="Digger", rules="When a Curse is about to hit you, you may discard a card to be spared."},
  {name="Cheerer", rules="Once per combat, in another player's combat, you may discard a card to give the munchkins +5."},
  {name="Cat", rules="If you would die, lose 1 level instead."},
  {name="Sleeper Agent", epic="+5 in combat. When you kill a monster, draw 3 Treasures."},
  {name="Scrounger", rules="Once per turn, if you are losing, you may draw 1 Door."},
]
item_enhancer = [
  {name="Gilding", bonus=1, gold=600},
  {name="Rust", rules="Play on any player's Headgear or Armor. -2 in combat."},
]
class_enhancer = [{name="Diploma", bonus=2}]
curse = [
  {name="Omen", rules="Lose 1 level. Open a Seal."},
  {name="Squall", rules="Lose your Headgear. Open a Seal."},
  {name="Dilemma", rules="Choose one: lose 2 levels; or open a Seal."},
  {name="Shuffle", rules="Swap your Class for the top one in the discards. If no Seal is open, open a Seal."},
  {name="Gale", rules="Each player loses their Headgear."},
  {name="Hex", rules="Lose 2 levels."},
  {name="Jinx", rules="Lose 1 level."},
  {name="Gust", rules="Lose your Headgear."},
  {name="Pickpocket", rules="Lose 1 Small Item."},
]
enhancer = [
  {name="Huge", rules="+10 to a monster. It is worth 2 more Treasures."},
  {name="Risen", rules="+1 to a monster. It becomes Undead."},
]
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

    bot = NORMAL

    def __init__(
        self,
        *seats,
        door="Half-Breed",
        dice=None,
        discards="",
        seals=None,
        top="Blank",
        rules=(),
        loot="Dagger",
    ):
        """`seals` is how many are open, in a game that has them."""
        seats += (seat(),) * (3 - len(seats))
        doors = cards(door) + cards("Half-Breed") * 12
        position = Position(
            seats, doors, cards(loot) * 12, treasure_discards=cards(discards), dice=dice, rules=rules
        )
        if seals is not None:
            opened = (cards(top) + cards("Blank") * 6)[:seals]
            position = replace(position, seals=cards("Blank") * 7, open_seals=opened)
        self.game = arrange(position)
        self.events = []

    def played_by(self, temperament, name="normal"):
        self.bot = make_bot(name, temperament)
        return self

    def advice(self, who):
        return self.bot.explain(self.game.view(who), random.Random(0))

    def number(self, name):
        return next(n for n, card in enumerate(self.game.cards.all) if card.name == name)

    def names(self, numbers):
        return sorted(self.game.cards[number].name for number in numbers)

    def choice(self, who):
        return self.bot.choose(self.game.view(who), random.Random(0))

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
