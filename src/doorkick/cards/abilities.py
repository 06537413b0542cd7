"""What sets effects off: a player's move (an ability) or something that happens (a trigger)."""

from typing import Literal

from doorkick.cards.effects import Effect
from doorkick.cards.selectors import Cards, Condition, Node

Moment = Literal[
    "any",  # whenever nothing is waiting to take effect; effects that need a fight or a Curse imply one
    "your_combat",  # you are the fighter or the helper
    "out_of_combat",
    "others_combat",  # a fight that you are not in
    "cursed",  # a Curse that could hit you is arriving
    "after_combat",  # anyone's, until the turn's owner next moves
    "before_run",  # before your roll to Run Away; before anyone's, for an `Escape` with `anyone`
    "after_roll",  # any die of yours
    "after_run_roll",
    "after_failed_run",
    "after_escape",  # anyone's, by a roll or by a card
    "face_up_draw",  # yours, before the cards are drawn
    "after_dice",  # anyone's combat dice
]

Occasion = Literal[
    "drawn",  # however the card is drawn; it is then discarded
    "fight_begins",  # a monster starts a fight
    "meets",  # a munchkin who fits the condition is in the fight with the monster, however that came about
    "kill",  # for the fighter, per monster killed
    "help_kill",  # likewise for the helper
    "escape",  # you get away
    "opened",  # this Seal is turned up, by you
    "seal_opens",  # whoever opened it
    "seal_closes",
    "level_lost",  # once for each level
    "turn_begins",  # yours
    "enter",  # you come into this room, by any means
    "explore",
    "search",
    "rest",
    "jump",  # through a Portal
    "hit",  # once for each hit that you survive
]

Per = Literal["", "turn", "combat", "victim", "monster"]
"""Once per turn, per combat, per victim in each combat, or per monster that you run from."""


class Cost(Node, frozen=True, tag="cost"):
    """Discards that are named in the move.

    `pick`: `least` to `most` of your cards that fit; where `most` is larger, it is also the limit for a whole
    fight, and 0 means no limit. `anyones`: the same from any player's table. `hand`: your whole hand, of at
    least `least` cards. `this`: the card itself.
    """

    what: Literal["pick", "anyones", "hand", "this"]
    cards: Cards | None = None
    least: int = 1
    most: int = 1


class Ability(Node, frozen=True, tag="ability"):
    """Something a player does.

    A one-shot, enhancer, Curse, or a Door or Treasure with no standing rule is played for one of its
    abilities and is spent. On any other card an ability is used and the card stays; a monster's is used by
    the munchkins fighting it, and a room's is a Deal. A Curse has one ability, whose "you" is the victim.
    """

    text: str
    effects: tuple[Effect, ...]
    name: str = ""
    when: Moment = "any"
    condition: Condition | None = None
    cost: Cost | None = None
    once_per: Per = ""
    gold: int = 0
    """Paid besides the cost."""
    d10: bool = False
    """It works only on a d10 at or below your Level, and its own card may pay for it."""


class Trigger(Node, frozen=True, tag="trigger"):
    """Something that happens by itself."""

    text: str
    on: Occasion
    effects: tuple[Effect, ...]
    condition: Condition | None = None
    once_per: Per = ""
