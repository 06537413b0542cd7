"""Cards and abilities for a quiet moment: levels, Curses, theft and the like."""

from typing import Final

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.damage import curse_damage, damage
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.worth import gold_value, total_worth
from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move

_WORTH_THE_TROUBLE: Final = 0.3
_RICH_DISCARDS: Final = 10
"""So many Treasures are likely to hold a good one."""


def level_up(mind: Mind) -> Move | None:
    """Play a level card on this seat, those that may not get another chance first."""
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move) if move.kind == "play" else None
        if power is None or power.needs_fight:
            continue
        if power.gives_level and move.seat in (NONE, mind.seat):
            paid = mind.paid(move)
            cost = total_worth(mind.me, [card for card in mind.spends(paid) if card != move.card])
            best.consider(paid, 1.0 + (0.1 if _is_choosy(power) else 0.0) - cost)
        elif power.aim == "rival" and any(isinstance(effect, fx.StealLevels) for effect in power.effects):
            paid = mind.paid(move)
            best.consider(paid, 0.5 + 0.01 * mind.view.seats[move.seat].level)
    return best.move


def _is_choosy(power: Power) -> bool:
    picks = any(isinstance(effect, fx.Each) and effect.players.where is not None for effect in power.effects)
    return picks or power.when != "any" or power.condition is not None


def curse(mind: Mind, playing_down: bool) -> Move | None:
    """Curse the leader where it hurts. A Curse that would otherwise be given away goes on any rival."""
    view = mind.view
    leader = mind.leader()
    level = view.seats[leader].level
    if leader == mind.seat or not (playing_down or level >= max(4, view.seats[mind.seat].level)):
        return None
    casts: list[tuple[float, int]] = []
    for place, move in enumerate(mind.moves):
        aimed = move.seat == leader or (playing_down and move.seat != mind.seat)
        if aimed and move.kind == "play" and mind.faces[move.card].is_curse:
            hurt = curse_damage(mind.character(move.seat), mind.faces[move.card]) - _backlash(mind, move)
            if hurt > (0.1 if playing_down else 0.6):
                casts.append((hurt * mind.envy(move.seat), place))
    casts.sort(reverse=True)
    if casts and level >= view.winning_level - 3:
        # The worst is kept for the fight that would win the game.
        kept = mind.moves[casts[0][1]].card
        casts = [cast for cast in casts if mind.moves[cast[1]].card != kept]
    return mind.moves[casts[0][1]] if casts else None


def _backlash(mind: Mind, move: Move) -> float:
    """What a Curse that spreads beyond its victim would cost the caster."""
    total = 0.0
    for step in mind.faces[move.card].steps:
        effect = step.effect
        if isinstance(effect, fx.Each) and effect.players.group in ("all", "others", "others_rightward"):
            total += damage(mind.me, effect.effects) if mind.me.holds(effect.players.where) else 0.0
    return total


def use_ability(mind: Mind) -> Move | None:
    """Any other ability that is plainly worth its cost."""
    best = Best(_WORTH_THE_TROUBLE)
    for move in mind.moves:
        power = mind.power(move)
        if power is None or power.aim == "victim" or power.gives_level or power.when == "face_up_draw":
            continue
        if _could_go_on_for_ever(mind, move, power):
            continue
        benefit = _benefit(mind, move, power)
        if benefit > best.value:
            paid = mind.paid(move)
            best.consider(paid, benefit - mind.price(paid))
    return best.move


def _could_go_on_for_ever(mind: Mind, move: Move, power: Power) -> bool:
    """An ability that is free or wins back its cost, or a draw that would bring spent cards round again."""
    refills = False
    for effect in power.effects:
        if isinstance(effect, fx.Draw):
            pile = mind.view.doors if effect.deck == "door" else mind.view.treasures
            if not pile.deck:
                return True
        refills = refills or isinstance(effect, (fx.Draw, fx.Fetch))
    if move.kind != "use" or power.once_per:
        return False
    return power.cost is None or (refills and power.cost.what != "this")


def _benefit(mind: Mind, move: Move, power: Power) -> float:
    me = mind.me
    if power.aim == "curse":
        mine = any(each.card == move.on for each in mind.view.seats[mind.seat].play)
        return _WORTH_THE_TROUBLE + _lasting_damage(mind, move.on) if mine else 0.0
    if power.aim == "item":
        return -damage(me, power.ability.effects, prize=mind.worth(move.on))
    if any(isinstance(effect, fx.Fetch) for effect in power.effects):
        return _WORTH_THE_TROUBLE + _best_discard(mind) - gold_value(me, move.card)
    if move.seat not in (NONE, mind.seat):
        return _to_rival(mind, move.seat, power)
    return -damage(me, power.ability.effects, max(1, len(move.cards)))


def _best_discard(mind: Mind) -> float:
    pile = mind.view.treasures
    hoped = 0.9 if pile.discards >= _RICH_DISCARDS else 0.0
    if pile.top == NONE or appraise(mind.faces[pile.top]).fetches:
        return hoped
    return max(hoped, mind.worth(pile.top))


def _lasting_damage(mind: Mind, card: int) -> float:
    lasting = [
        step.effect for step in mind.faces[card].steps if isinstance(step.effect, (fx.Linger, fx.NextTurn))
    ]
    return damage(mind.me, tuple(lasting))


def _to_rival(mind: Mind, seat: int, power: Power) -> float:
    total = 0.0
    for effect in power.ability.effects:
        if isinstance(effect, fx.Each) and effect.players.group.startswith("chosen"):
            total += (0.3 + mind.envy(seat)) * damage(mind.character(seat), effect.effects)
        else:
            total -= damage(mind.me, (effect,))
    return total
