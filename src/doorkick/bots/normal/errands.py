"""Cards and abilities for a quiet moment: levels, draws, theft and the like."""

from typing import Final

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.damage import affected, damage
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.worth import coin_value, gold_value, total_worth, worth
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move

_WORTH_THE_TROUBLE: Final = 0.05
_ILL_WILL: Final = 0.25
"""What a theft must bring beyond its cost."""
_RICH_DISCARDS: Final = 10
"""So many Treasures are likely to hold a good one."""


def level_up(mind: Mind) -> Move | None:
    """Play a level card on this seat, those that may not get another chance first."""
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move) if move.kind == "play" else None
        if power is None or power.needs_fight:
            continue
        if _can_wait(power) and is_lying_low(mind):
            mind.holds_back("lie_low", move.card)
            continue
        if power.gives_level and move.seat in (NONE, mind.seat):
            paid = mind.paid(move)
            cost = total_worth(mind.me, [card for card in mind.spends(paid) if card != move.card])
            cost += mind.fallout(paid) + _drawbacks(mind, power, paid)
            if best.consider(paid, 1.0 + (0.1 if _is_choosy(power) else 0.0) - cost):
                mind.because(paid, "spring_the_level" if _is_a_kill_short(mind) else "level_up")
        elif steals_levels(power):
            paid = mind.paid(move)
            if best.consider(paid, 0.5 + 0.01 * mind.view.seats[move.seat].level - mind.fallout(paid)):
                mind.because(paid, "steal_a_level")
    return best.move


def steals_levels(power: Power) -> bool:
    return power.aim == "rival" and any(isinstance(effect, fx.StealLevels) for effect in power.effects)


def is_fleeting(power: Power) -> bool:
    """Whether it can be used only at some moments."""
    return power.when not in ("any", "out_of_combat")


def _can_wait(power: Power) -> bool:
    return power.gives_level and power.cost is None and not _is_choosy(power)


def _is_a_kill_short(mind: Mind) -> bool:
    """Whether one level more would make the fight that it is winning a fight for the game."""
    view, fight = mind.view, mind.view.fight
    if fight is None or fight.fighter != mind.seat or not fight.winning or fight.odds is not None:
        return False
    return view.seats[mind.seat].level + fight.levels + 1 == view.winning_level


def is_lying_low(mind: Mind) -> bool:
    """A bluff: it stays two levels short with a level card in hand, until a kill and the card would win."""
    view = mind.view
    if not mind.temperament.hides_levels or view.board is not None:
        return False
    seat = view.seats[mind.seat]
    if seat.level + 2 != view.winning_level or _is_a_kill_short(mind):
        return False
    if view.question is not None and view.question.kind == "charity" and view.turn == mind.seat:
        return False
    return any(_can_wait(power) for card in seat.hand for power in mind.faces[card].powers)


def _drawbacks(mind: Mind, power: Power, move: Move) -> float:
    side_effects = appraise(mind.face(move)).side_effects[power.number - 1]
    total = sum([max(0.0, damage(mind.me, (effect,))) for effect in side_effects], 0.0)
    # In Quest a price in Health can wait until it is small, so none of it is shrugged off.
    return 0.5 * total if mind.view.board is None else total


def _is_choosy(power: Power) -> bool:
    picks = any(isinstance(effect, fx.Each) and effect.players.where is not None for effect in power.effects)
    return picks or power.when != "any" or power.condition is not None


def use_ability(mind: Mind, playing_down: bool = False) -> Move | None:
    """Any other ability that is worth its cost. `playing_down`, the card would otherwise be given away."""
    best = Best(_WORTH_THE_TROUBLE)
    for move in mind.moves:
        power = mind.power(move)
        if power is None or power.aim == "victim" or power.gives_level or power.replaces_draw:
            continue
        if not playing_down or (move.kind == "play" and move.card in mind.me.hand):
            _weigh(mind, move, power, best, 0.8 * mind.worth(move.card) if playing_down else 0.0)
    return mind.because(best.move, "use_or_lose") if playing_down else best.move


def take_the_chance(mind: Mind) -> Move | None:
    """An ability whose moment is passing, and that needs no fight, die or target."""
    best = Best(_WORTH_THE_TROUBLE)
    for move in mind.moves:
        power = mind.power(move)
        if power is None or power.gives_level or power.when == "face_up_draw":
            continue
        is_passing = is_fleeting(power) or (power.condition is not None and mind.view.fight is not None)
        if is_passing and appraise(mind.face(move)).side_effects[power.number - 1] == power.ability.effects:
            _weigh(mind, move, power, best, 0.0)
    return best.move


def _weigh(mind: Mind, move: Move, power: Power, best: Best, discount: float) -> None:
    if not could_go_on_for_ever(mind, move, power) and not _takes_a_map(mind, move):
        gain = benefit(mind, move, power)
        if gain > best.value:
            paid = mind.paid(move)
            if best.consider(paid, gain + discount - mind.price(paid)):
                mind.because(paid, _purpose(mind, move, power))


def _purpose(mind: Mind, move: Move, power: Power) -> str:
    """The topic of each branch of `_benefit`."""
    if power.aim in ("curse", "item"):
        return "lift_a_curse" if power.aim == "curse" else "steal"
    if any(isinstance(effect, fx.Fetch) for effect in power.effects):
        return "fetch"
    return "errand" if move.seat in (NONE, mind.seat) else "errand_on_a_rival"


def _takes_a_map(mind: Mind, move: Move) -> bool:
    """A Deal costs a Move, so it is weighed with the other ways to spend one."""
    face = mind.face(move)
    return face.kind == "room" or appraise(face).journeys[move.ability - 1] is not None


def could_go_on_for_ever(mind: Mind, move: Move, power: Power) -> bool:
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
    return not power.gold if power.cost is None else refills and power.cost.what != "this"


def benefit(mind: Mind, move: Move, power: Power) -> float:
    return mind.reliability(power) * _benefit(mind, move, power) - mind.fallout(move)


def _benefit(mind: Mind, move: Move, power: Power) -> float:
    me = mind.me
    if power.aim == "curse":
        mine = any(each.card == move.on for each in mind.view.seats[mind.seat].play)
        return _WORTH_THE_TROUBLE + _lasting_damage(mind, move.on) if mine else 0.0
    if power.aim == "item":
        owner = mind.character(mind.owner(move.on))
        prize = mind.worth(move.on) + 0.5 * mind.envy(owner.seat) * worth(owner, move.on)
        return -damage(me, power.ability.effects, prize=prize) - _ILL_WILL
    if any(isinstance(effect, fx.Fetch) for effect in power.effects):
        return _WORTH_THE_TROUBLE + _best_discard(mind) - gold_value(me, move.card)
    if move.seat not in (NONE, mind.seat):
        return _to_rival(mind, move.seat, power)
    effects = power.ability.effects
    return _to_others(mind, effects) - damage(me, effects, max(1, len(move.cards)))


def _to_others(mind: Mind, effects: tuple[fx.Effect, ...]) -> float:
    total = 0.0
    for effect in effects:
        if isinstance(effect, fx.Each):
            for seat in affected(mind.me, effect):
                if seat != mind.seat:
                    total += mind.envy(seat) * damage(mind.character(seat), effect.effects)
    return total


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


def _from_hand(mind: Mind, seat: int, effect: fx.StealFromHand) -> float:
    """Treasures are the better part of a hand, and its backs are there to see."""
    rival = mind.view.seats[seat]
    count = rival.doors + rival.treasures
    each = (0.25 * rival.doors + 0.5 * rival.treasures) / max(1, count)
    return min(count, effect.amount) * each * (1 + mind.envy(seat))


def _to_rival(mind: Mind, seat: int, power: Power) -> float:
    total = 0.0
    for effect in power.ability.effects:
        if isinstance(effect, fx.Each) and effect.players.group.startswith("chosen"):
            total += (0.3 + mind.envy(seat)) * damage(mind.character(seat), effect.effects)
        elif isinstance(effect, fx.StealFromHand):
            total += _from_hand(mind, seat, effect)
        elif isinstance(effect, bx.StealGold):
            victim = mind.character(seat)
            gold = min(victim.purse, effect.amount)
            total += coin_value(mind.me, gold) + mind.envy(seat) * coin_value(victim, gold)
        else:
            total -= damage(mind.me, (effect,))
    return total
