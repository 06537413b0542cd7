"""Quest positions for the bots, written as scenarios are, with cards that no shipped pack has."""

import tempfile
import tomllib
from functools import cache
from pathlib import Path

from bots.table import Table
from msgspec.structs import replace

from doorkick.packs import load_tables
from doorkick.quest.setup import arrange
from doorkick.scenarios.boards import BLANK_ENTRANCE, BLANK_ROOM, BoardReader
from doorkick.scenarios.maps import Chart
from doorkick.scenarios.source import read_toml
from doorkick.scenarios.words import name_key

PROPS = """
race = [{name="Elf"}]
monster = [
  {name="Rat", level=1, treasures=1, bad_stuff="Lose 1 level."},
  {name="Wolf", level=6, treasures=2, bad_stuff="Lose 1 level."},
  {name="Ogre", level=10, treasures=3, bad_stuff="Lose 2 levels."},
  {name="Dragon", level=20, treasures=5, bad_stuff="Take 2 hits."},
  {name="Miser", level=12, treasures=0, bad_stuff="Lose 2 levels."},
  {name="Guard", level=18, treasures=1, rules="You may pay 200 gold to remove it.", bad_stuff="You die."},
]
room = [
  {name="Bare", rules="No one can search here."},
  {name="Spa", rules="Deal: Pay 200 gold to heal all your hits. No one can search here."},
  {name="Lift", rules="Deal: Pay 100 gold to go to any room. No one can search here."},
  {name="Pawnshop", rules="Deal: Sell up to 3 Items for their worth. No one can search here."},
  {name="Spikes", rules="When you enter, take 2 hits. No one can search here."},
  {name="Arena", rules="Monsters roll 3 extra dice."},
  {name="Attic", rules="+3 to search."},
]
item = [
  {name="Medal", bonus=6, gold=100},
  {name="Relic", bonus=15, gold=100},
  {name="Sword", slot="1 hand", bonus=3, gold=400},
  {name="Vase", gold=500, rules="Usable by Elves only."},
  {name="Mug", gold=100, rules="Usable by Elves only."},
  {name="Rock", bonus=1, gold=100, big=true},
  {name="Anvil", bonus=5, gold=100, big=true},
  {name="Skates", slot="footgear", gold=100, rules="+1 Move."},
]
one_shot = [
  {name="Sip", gold=100, rules="+2 to either side."},
  {name="Gulp", gold=100, rules="+5 to either side."},
  {name="Knuckles", gold=100, rules="In your combat, roll 2 extra dice."},
  {name="Trip", gold=100, rules="Either side rolls 1 fewer die."},
  {name="Nudge", gold=100, rules="After the combat dice are rolled, reroll one of them."},
  {name="Fudge", gold=100, rules="After the combat dice are rolled, choose the result of one of them."},
  {name="Salve", gold=100, rules="Heal 2 hits."},
]
dxm = [
  {name="Ordeal", rules="Take 1 hit and go up a level."},
  {name="Blink", rules="Go to any room."},
  {name="Phase", rules="Walk through a wall or door for 1 Move."},
  {name="Dash", rules="Gain 2 Moves."},
  {name="Switch", rules="Swap places with a rival."},
  {name="Chisel", rules="Turn a wall of your room into a door."},
  {name="Brick", rules="Turn any open passage into a wall."},
  {name="Flip", rules="Flip any Portal."},
  {name="Shuffle", rules="Swap two Portals."},
  {name="Prism", rules="For this turn, every Portal is wild for you."},
  {name="Bait", rules="Move a monster to an adjacent room."},
  {name="Whistle", rules="Bring a monster from an adjacent room into any combat."},
]
curse = [
  {name="Detour", rules="The next time you jump through a Portal, whoever cursed you chooses the exit."},
]
enhancer = [{name="Giant", rules="+10 to a monster."}]
class = [{name="Brawler", rules="Flurry: As a d10 Power, in your combat, roll 2 extra dice."}]
"""


@cache
def catalogue():
    cards = load_tables(tomllib.loads(PROPS), "Props", "props", game="quest").cards
    return {name_key(card.name): card for card in (*cards, BLANK_ENTRANCE, BLANK_ROOM)}


class Dungeon(Table):
    """It is Red's turn. Unless the position says otherwise, nothing is left to explore."""

    def __init__(self, picture, keys, dice=None):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "position.toml")
            path.write_text(f'map = """\n{picture}\n"""\n{keys}')
            reader = BoardReader(catalogue(), ())
            position = reader.position(*read_toml(path))
        assert not reader.faults, reader.faults
        board = position.board if "next_rooms" in keys else replace(position.board, next_rooms=())
        self.game = arrange(replace(position, dice=dice), board)
        self.chart = Chart(position.names)
        self.events = []

    def step(self, who=0):
        """The seat makes the bot's move."""
        return self.do(who, self.choice(who))

    def turn(self):
        """The rest of Red's turn, with rivals who only pass."""
        return self.until("turn", refusing=(1, 2))

    def route(self, who=0):
        return "".join(self.chart.name(event.place) for event in self.told("walk", who))

    def fought(self):
        return [self.game.cards[event.card].name for event in self.told("fight")]

    def pawn(self, who=0):
        return self.game.view(who).board.pawns[who]
