"""Effects: the things that happen, and the forms that combine them. Each happens to "you"."""

from typing import Literal

from doorkick.cards import selectors
from doorkick.cards.board_effects import BoardEffect
from doorkick.cards.selectors import Cards, Condition, Deck, Node, Players, Role, Slot
from doorkick.cards.standing import Standing

Amount = selectors.Amount


class GainLevels(Node, frozen=True, tag="gain_levels"):
    """Stops short of the win unless `winning` is set or the levels come from a kill.

    As the reward for a monster, it needs a kill unless `no_kill`, and waits for the fight's end unless
    `at_once`.
    """

    amount: Amount
    winning: bool = False
    no_kill: bool = False
    at_once: bool = False


class LoseLevels(Node, frozen=True, tag="lose_levels"):
    amount: Amount
    to_zero: bool = False
    """It may take you below Level 1."""


class DropToLevel(Node, frozen=True, tag="drop_to_level"):
    level: int | Literal["lowest"]


class StealLevels(Node, frozen=True, tag="steal_levels"):
    """From a rival named in the move."""

    amount: int


class Die(Node, frozen=True, tag="die"):
    pass


class ChangeSex(Node, frozen=True, tag="change_sex"):
    pass


class Draw(Node, frozen=True, tag="draw"):
    """Unless `face_up`, face down; but a card firing as it is drawn draws the way that it was facing."""

    deck: Deck
    amount: Amount
    face_up: bool = False
    at_once: bool = False
    """As for `GainLevels`."""


class Lose(Node, frozen=True, tag="lose"):
    """Discard cards of your own that fit any of `cards`; you pick.

    With `gold`, it is Items worth that much instead of a count; `as_much` is the worth of the Items lost
    just before the enclosing `Each`. With `best`, only an equipped Item with the largest bonus will do.
    """

    cards: tuple[Cards, ...]
    amount: Amount = 1
    gold: int | Literal["as_much"] = 0
    best: bool = False
    drop: bool = False
    """In Quest, the Items stay in your room."""


class Take(Node, frozen=True, tag="take"):
    """Inside `Each`: pick from the cards of the player whom the sentence began with, blind from a hand."""

    cards: tuple[Cards, ...]
    amount: int = 1
    keep: bool = True
    """Otherwise the cards are discarded."""


class StealItem(Node, frozen=True, tag="steal_item"):
    """Take a rival's card, named in the move, from the table. A Big one only if `cards` asks for such."""

    cards: Cards


class StealFromHand(Node, frozen=True, tag="steal_from_hand"):
    """Blind, from a rival named in the move."""

    cards: Cards
    amount: int = 1


class SeizeToWin(Node, frozen=True, tag="seize_to_win"):
    """Take a rival's Item, named in the move, but only one that turns the fight that you are losing."""


class Fetch(Node, frozen=True, tag="fetch"):
    """Look through the discards and take one card into your hand."""

    cards: Cards


class SwapRoles(Node, frozen=True, tag="swap_roles"):
    """Your cards of this type, if you have any, give way to the topmost one in the discards, or to none."""

    role: Role


class Linger(Node, frozen=True, tag="linger"):
    """A standing rule that stays with you. With `until_lost`, it ends when harm takes that slot's Item."""

    rule: Standing
    text: str
    lasts: Literal["next_combat", "always", "turn", "next_jump"] = "always"
    until_lost: Slot = ""


class CancelCurse(Node, frozen=True, tag="cancel_curse"):
    """One that is arriving, or a lasting one."""


class BeSpared(Node, frozen=True, tag="be_spared"):
    """The arriving Curse does nothing to you. It still hits others, and opens its Seals."""


class SufferDiscarded(Node, frozen=True, tag="suffer_discarded"):
    """The topmost Curse in the discards arrives at you; with `sealless`, the topmost that opens no Seal."""

    sealless: bool = False


class Reshuffle(Node, frozen=True, tag="reshuffle"):
    """The discards that fit are shuffled into their deck."""

    cards: Cards


class OpenSeals(Node, frozen=True, tag="open_seals"):
    amount: int = 1


class CloseSeals(Node, frozen=True, tag="close_seals"):
    amount: int = 1


class ByHand(Node, frozen=True, tag="by_hand"):
    """The text of a manual card. The game waits while the players carry it out."""

    text: str


# In a fight


class Boost(Node, frozen=True, tag="boost"):
    """Adds strength for this fight: to a side named in the move (`either`), a fixed side, or you.

    `each` multiplies it by the cards paid; `per` by the munchkins in the fight who fit.
    """

    amount: int
    to: Literal["either", "munchkins", "monsters", "you"]
    each: bool = False
    per: Condition | None = None
    per_seal: bool = False
    dice: bool = False
    """In Quest, the amount is of combat dice."""


class Double(Node, frozen=True, tag="double"):
    """Your strength counts once more in this fight, for as long as you have no helper."""


class Enhance(Node, frozen=True, tag="enhance"):
    """On a monster named in the move. If it grants a Stacking tag, that may be one from your hand."""

    strength: int = 0
    treasures: int = 0
    grants: tuple[str, ...] = ()


class AddMonster(Node, frozen=True, tag="add_monster"):
    """From your hand; or a copy of one in the fight; or from your hand in place of one in the fight."""

    how: Literal["from_hand", "copy", "swap"]


class Remove(Node, frozen=True, tag="remove"):
    """Take monsters out of the fight. `this` is the card's own monster, or the one you are running from.

    `treasure` is what stays for the winners: the monster's own (`keep`), none, or a fixed number.
    """

    which: Literal["chosen", "this", "all"]
    treasure: int | Literal["keep"] = 0
    kill: bool = False
    tag: str = ""
    """Only a monster with this tag can be chosen, and only one whose Level is in this range."""
    least: int = 0
    most: int = 999


class ForceHelp(Node, frozen=True, tag="force_help"):
    """A player named in the move must help, unpaid."""

    higher_level: bool = False
    winning: bool = False
    """Even in a fight that would win the game."""


class HandOverFight(Node, frozen=True, tag="hand_over_fight"):
    """Another player, named in the move, becomes the fighter."""


class MayLoot(Node, frozen=True, tag="may_loot"):
    """Whoever was the fighter when this was played may Loot the Room."""


# Running Away, and dice


class Escape(Node, frozen=True, tag="escape"):
    """You escape with no roll: from the monster at hand, or from every one that can be escaped.

    With `anyone`, the move names one of those running, or both, and each may decline. A `sacrifice` works
    against monsters that cannot be escaped too, and you may take the other munchkin along.
    """

    every: bool = False
    anyone: bool = False
    sacrifice: bool = False
    portal: bool = False
    """In Quest, you then leave by a Portal of your room."""


class RollAgain(Node, frozen=True, tag="roll_again"):
    """Whoever rolled the die at hand, or has just escaped, rolls again."""


class AdjustRoll(Node, frozen=True, tag="adjust_roll"):
    amount: int
    each: bool = False


class SetDie(Node, frozen=True, tag="set_die"):
    """You choose the face of the die at hand."""


class DrawFromDiscards(Node, frozen=True, tag="draw_from_discards"):
    """For each card paid, one card of the face-up draw at hand comes from the top of its discard pile."""


# Forms


class Fallback(Node, frozen=True, tag="fallback"):
    """`otherwise` happens if `attempt` could not be carried out in full."""

    attempt: "Effect"
    otherwise: "tuple[Effect, ...]"


class If(Node, frozen=True, tag="if"):
    condition: Condition
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()


class Option(Node, frozen=True, tag="option"):
    text: str
    effects: "tuple[Effect, ...]"


class Choose(Node, frozen=True, tag="choose"):
    options: tuple[Option, ...]


class May(Node, frozen=True, tag="may"):
    """You are asked. With a `price`, the effects follow only if you can pay it in full."""

    text: str
    effects: "tuple[Effect, ...]"
    price: Lose | None = None


class OnRoll(Node, frozen=True, tag="on_roll"):
    low: int
    high: int
    effects: "tuple[Effect, ...]"


class RollDie(Node, frozen=True, tag="roll_die"):
    """A roll modified past 1 or 6 takes that face's branch."""

    branches: tuple[OnRoll, ...]


class Each(Node, frozen=True, tag="each"):
    """Each of the players in turn becomes "you". It is finished for all before a win is checked."""

    players: Players
    effects: "tuple[Effect, ...]"


class NextTurn(Node, frozen=True, tag="next_turn"):
    """At the start of your next turn; at once, if it is your turn."""

    text: str
    effects: "tuple[Effect, ...]"


Effect = (
    GainLevels
    | LoseLevels
    | DropToLevel
    | StealLevels
    | Die
    | ChangeSex
    | Draw
    | Lose
    | Take
    | StealItem
    | StealFromHand
    | SeizeToWin
    | Fetch
    | SwapRoles
    | Linger
    | CancelCurse
    | BeSpared
    | SufferDiscarded
    | Reshuffle
    | OpenSeals
    | CloseSeals
    | ByHand
    | Boost
    | Double
    | Enhance
    | AddMonster
    | Remove
    | ForceHelp
    | HandOverFight
    | MayLoot
    | Escape
    | RollAgain
    | AdjustRoll
    | SetDie
    | DrawFromDiscards
    | Fallback
    | If
    | Choose
    | May
    | RollDie
    | Each
    | NextTurn
    | BoardEffect
)


def branches(effect: Effect) -> tuple[tuple[Effect, ...], ...]:
    """The blocks of effects directly inside a form."""
    if isinstance(effect, Fallback):
        return ((effect.attempt,), effect.otherwise)
    if isinstance(effect, If):
        return (effect.then, effect.otherwise)
    if isinstance(effect, Choose):
        return tuple(option.effects for option in effect.options)
    if isinstance(effect, RollDie):
        return tuple(branch.effects for branch in effect.branches)
    if isinstance(effect, May):
        return (effect.effects, (effect.price,) if effect.price else ())
    if isinstance(effect, Each | NextTurn):
        return (effect.effects,)
    return ()


def walk(effects: tuple[Effect, ...]) -> list[Effect]:
    """Every effect in a block, each form before what it holds."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        for block in branches(effect):
            found += walk(block)
    return found
