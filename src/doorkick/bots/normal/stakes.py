"""What winning a fight is worth to each munchkin in it."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import TREASURE, VICTORY
from doorkick.bots.normal.board import Board
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import taken_branch
from doorkick.bots.normal.fallout import fallout
from doorkick.bots.normal.worth import coin_value, total_worth
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face
from doorkick.engine.views import FightView, View

BOSS: Final = 0.5 * VICTORY
"""What beating the Boss is worth, against failing: there is always another."""


def foreseen(view: View) -> FightView | None:
    """The view's fight. A kill that opens the Seventh Seal wins the game for those who lead on bonus."""
    fight, seals = view.fight, view.seals
    if fight is None or seals is None or fight.would_win or fight.fleeing:
        return fight
    if not opens_a_seal(view.cards.faces, fight, [each.card for each in view.seats[fight.fighter].play]):
        return fight
    fighter = Character(Board(view), fight.fighter)
    opened = sum([each.amount for each in _on_kill(fighter, fight) if isinstance(each, fx.OpenSeals)])
    is_last = len(seals.open) + min(opened, seals.deck) >= seals.last
    return replace(fight, would_win=seals.leaders) if is_last else fight


def opens_a_seal(faces: list[Face], fight: FightView, in_play: list[int]) -> bool:
    """Whether a monster, or one of the fighter's cards, has any rule that does."""
    return any(faces[each.face].opens_seal for each in fight.monsters) or any(
        faces[card].opens_seal for card in in_play
    )


def _on_kill(fighter: Character, fight: FightView) -> tuple[fx.Effect, ...]:
    """What the monsters' deaths set off."""
    effects: list[fx.Effect] = []
    for monster in fight.monsters:
        for card in [monster.face, *fighter.in_force]:
            for hook in fighter.faces[card].hooks:
                if hook.on == "kill" and fighter.holds(hook.trigger.condition, hook.helps):
                    effects += hook.trigger.effects
    return tuple(effects)


def kill_fallout(who: Character, fight: FightView) -> float:
    """What the viewer loses, in Seals, if the munchkins win."""
    if who.board.doom is None:
        return 0.0
    fighter = who if who.seat == fight.fighter else Character(who.board, fight.fighter)
    return fallout(fighter, _on_kill(fighter, fight))


def share_value(count: int, of: int, first: bool) -> float:
    """A helper's share of the Treasure. First pick counts for more, unless there is nothing to pick from."""
    if count >= of:
        return TREASURE * of
    return TREASURE * count + (0.15 if first else -0.1) * min(count, of - count)


def helper_levels(who: Character, fight: FightView) -> int:
    """The levels that helping to kill these monsters brings, as it does an Elf."""
    levels = 0
    for card in who.in_force:
        for hook in who.faces[card].hooks:
            if hook.on == "help_kill" and who.holds(hook.trigger.condition):
                for effect in hook.trigger.effects:
                    if isinstance(effect, fx.GainLevels) and isinstance(effect.amount, int):
                        levels += effect.amount
    return levels * len(fight.monsters)


def treasure_stake(who: Character, fight: FightView, treasures: int) -> float:
    """This munchkin's part of so many Treasures, and of the rest of the deal."""
    deal = fight.deal
    if deal is None:
        return TREASURE * treasures if who.seat == fight.fighter else 0.0
    fee = share_value(deal.treasures, treasures, deal.first) + total_worth(
        who, list(deal.giving + deal.playing)
    )
    if deal.gold:
        fee += coin_value(who, deal.gold)
    return TREASURE * treasures - fee if who.seat == fight.fighter else fee


def stake(who: Character, fight: FightView) -> float:
    if fight.odds is not None and who.seat in fight.would_win:
        return BOSS if len(fight.would_win) == 1 else 0.7 * BOSS
    if fight.would_win:
        return VICTORY if who.seat in fight.would_win else -VICTORY
    levels = fight.levels if who.seat == fight.fighter else helper_levels(who, fight)
    seals = kill_fallout(who, fight) if who.seat == who.view.seat else 0.0
    rise = float(levels) if fight.odds is None else kill_levels(who, levels)
    return rise + treasure_stake(who, fight, fight.treasures) - seals


def kill_levels(who: Character, levels: int) -> float:
    """In Quest, none counts beyond the last, and the last is worth two: nothing else brings it."""
    room = who.view.winning_level - who.level
    return float(levels if levels < room else room + 1 if room > 0 else 0)


def removal(who: Character, effects: tuple[fx.Effect, ...]) -> fx.Remove | None:
    """The way in which these effects would remove monsters, as things stand."""
    for effect in effects:
        if isinstance(effect, fx.Remove):
            return effect
        if isinstance(effect, fx.If):
            inner = removal(who, taken_branch(who, effect))
            if inner is not None:
                return inner
    return None


def is_ended_by(fight: FightView, remove: fx.Remove) -> bool:
    return remove.which == "all" or len(fight.monsters) == 1


def removal_stake(who: Character, fight: FightView, remove: fx.Remove) -> float:
    """What is won when the last monsters go in this way."""
    if remove.kill:
        return stake(who, fight)
    left = fight.treasures
    if isinstance(remove.treasure, int):
        left += remove.treasure - sum([monster.treasures for monster in fight.monsters])
    return treasure_stake(who, fight, left)


def parting_gift(who: Character, monster: int) -> int:
    """The Treasures dropped by a monster that leaves as soon as it meets someone."""
    face = who.faces[monster]
    for hook in face.hooks:
        remove = removal(who, hook.trigger.effects)
        if remove is not None:
            return remove.treasure if isinstance(remove.treasure, int) else face.card.treasures
    return 0
