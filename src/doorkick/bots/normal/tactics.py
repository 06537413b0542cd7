"""What a munchkin can do about a fight with their own cards."""

from typing import Final

from doorkick.bots.normal.appraisal import DOOR, appraise
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import chance, is_favorable, margin, shortfall
from doorkick.bots.normal.perils import risk
from doorkick.bots.normal.plans import Plan, Play, every_plan
from doorkick.bots.normal.stakes import is_ended_by, removal, removal_stake, stake
from doorkick.bots.normal.trials import favored, guessed_swing, is_chancy, needs_no_trial, trying
from doorkick.bots.normal.worth import role_gain
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face, Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView

SURE: Final = 0.9
"""How often a fight that is being won stays won."""
_MOST_PAID: Final = 6
_SAFE_MARGIN: Final = 4


class Tactics:
    """The options of a munchkin who is losing, or in Quest could lose."""

    def __init__(self, mind: Mind, fight: FightView) -> None:
        self.mind: Final = mind
        self.fight: Final = fight
        self.stake: Final = stake(mind.me, fight)
        self.risk: Final = risk(mind.me, fight.monsters)
        self.plays: Final[list[Play]] = []
        self.best: Final = Best(
            -self.risk if fight.odds is None else self.at_odds(self.stake, fight.odds.chance)
        )
        """The first move of the best course without help; none if that is to run, or to trust the dice."""
        self._topic = ""
        self._plan: Plan | None = None
        for move in mind.moves:
            power = mind.power(move)
            if power is not None:
                self._weigh_power(move, power)
            elif move.kind in ("play", "discard"):
                self._weigh_change(move)
        for plan in every_plan(self.plays, shortfall(fight)):
            odds = chance(fight, plan.swing)
            if odds > 0 and self.best.consider(plan.opening(), self.at_odds(self.stake, odds) - plan.cost):
                self._plan = plan

    def alone(self) -> Move | None:
        """The best move without help, with its reason noted."""
        if self._plan is None:
            return self.mind.because(self.best.move, self._topic)
        sequel = self._plan.sequel()
        topic = "turn_the_fight" if self.fight.odds is None else "better_the_odds"
        return self.mind.because(self.best.move, f"{topic}_with_more" if sequel else topic, cards=sequel)

    def _consider(self, move: Move, value: float, topic: str) -> None:
        if self.best.consider(move, value):
            self._topic = topic

    def winning(self, prize: float) -> float:
        return self.at_odds(prize, 1.0)

    def at_odds(self, prize: float, odds: float) -> float:
        return SURE * odds * prize - (1 - SURE * odds) * self.risk

    def _weigh_power(self, move: Move, power: Power) -> None:
        mind, fight = self.mind, self.fight
        if not _could_help(mind, fight, move, power):
            return
        paid = mind.paid(move)
        remove = removal(mind.me, power.ability.effects)
        if remove is not None and is_ended_by(fight, remove):
            prize = removal_stake(mind.me, fight, remove)
            topic = "slay" if remove.kill else "remove_for_treasure" if prize > 0 else "remove"
            self._consider(paid, prize - mind.outlay(paid), topic)
        elif power.seizes:
            # The rules list it only where it wins.
            gain = mind.worth(move.on) + 0.3 * mind.envy(mind.owner(move.on))
            self._consider(paid, self.winning(self.stake) + gain - mind.outlay(paid), "seize")
        elif any(isinstance(effect, fx.HandOverFight) for effect in power.effects):
            self._weigh_handing_over(paid)
        elif move.pick is None:
            self._weigh(move, mind.outlay(move))
        else:
            for count in range(move.pick.least, min(move.pick.most, move.pick.least + _MOST_PAID) + 1):
                paid = mind.paid(move, count)
                self._weigh(paid, mind.outlay(paid))

    def _weigh_change(self, move: Move) -> None:
        """Taking up or dropping a Race, a Class or the like."""
        mind = self.mind
        face = mind.faces[move.card]
        if move.kind == "discard":
            monsters = [mind.faces[monster.face].foe_traits for monster in self.fight.monsters]
            is_picky = any(traits.versus or traits.bonuses for traits in monsters)
            if face.identities and is_picky and _could_tell(mind, self.fight, face):
                self._weigh(move, mind.price(move))
        elif face.stays and mind.owner(move.on) == mind.seat and _could_count(mind, self.fight, face):
            self._weigh(move, max(0.0, -role_gain(mind.me, move.card)) if face.is_role else 0.0)

    def _weigh(self, move: Move, price: float) -> None:
        mind = self.mind
        power = mind.power(move)
        odds = self.fight.odds
        if odds is not None and price >= (1 - odds.chance) * (self.stake + self.risk):
            return
        is_guessed = power is not None and (
            is_chancy(power.effects) or needs_no_trial(mind, self.fight, move, power)
        )
        trial = None if is_guessed else trying(mind, move)
        after = None if trial is None else trial.fight
        if trial is not None and trial.gone:
            self._consider(move, -price, "remove")
        elif after is None:
            swing = guessed_swing(mind, self.fight, move)
            if swing > 0:
                self.plays.append(Play(move, swing, price, mind.spends(move)))
        elif margin(after) > margin(self.fight):
            cost = price + self.stake - stake(mind.me, after)
            cards = mind.spends(move)
            self.plays.append(Play(move, margin(after) - margin(self.fight), cost, cards))

    def _weigh_handing_over(self, move: Move) -> None:
        mind = self.mind
        power = mind.power(move)
        after = None if power is None or is_chancy(power.effects) else trying(mind, move).fight
        if after is None or after.would_win or move.seat == mind.seat:
            return
        heir = mind.character(move.seat)
        their_gain = stake(heir, after) if is_favorable(after) else -risk(heir, after.monsters)
        self._consider(move, DOOR - mind.envy(move.seat) * their_gain - mind.outlay(move), "hand_over")


def effort(mind: Mind, fight: FightView) -> int:
    """How far the cards and abilities played so far have swung it the munchkins' way."""
    swing = 0
    for part in fight.munchkin_parts:
        # A standing bonus goes by the name of its card.
        is_used = part.kind == "ability" and part.card != NONE and part.label != mind.faces[part.card].name
        if is_used or part.kind in ("one_shot", "double"):
            swing += max(0, part.amount)
    for part in fight.monster_parts:
        if part.amount < 0 and part.kind not in ("versus", "seal", "room"):
            swing -= part.amount
    return swing


def _could_count(mind: Mind, fight: FightView, face: Face) -> bool:
    """In Quest, a Race or Class is tried only if it, the room or a monster has a rule on strength."""
    if fight.odds is None or not face.is_role:
        return _could_tell(mind, fight, face)
    rules = [face.traits, mind.faces[mind.me.room].traits] + [
        mind.faces[each.face].traits for each in fight.monsters
    ]
    return "wins_ties" in face.traits.perks or any(each.bonuses or each.versus or each.dice for each in rules)


def _could_tell(mind: Mind, fight: FightView, role: Face) -> bool:
    """False if no rule in the fight would notice this Race or Class coming or going."""
    if fight.odds is not None or not role.is_role or mind.view.seals is not None or mind.me.attached:
        return True
    me = mind.me
    changing = [role, *[mind.faces[card] for card in me.roles(role.role)]]
    for face in changing:
        traits = face.epic_traits
        if face.bonus or traits.bonuses or traits.monster_bonuses or traits.counts or traits.capacities:
            return True
        if "wins_ties" in traits.perks or "any_big_items" in traits.perks or traits.role_limits:
            return True
    cards = [each.face for each in fight.monsters] + [each.card for each in me.body.lasting] + me.body.play
    for card in cards:
        appraisal = appraise(mind.faces[card])
        if appraisal.is_touchy or "Human" in appraisal.names:
            return True
        if appraisal.names and any(face.name in appraisal.names for face in changing):
            return True
    return False


def _could_help(mind: Mind, fight: FightView, move: Move, power: Power) -> bool:
    """Rules out, without a trial, what plainly does not."""
    if power.aim == "victim" or favored(fight, move, power) == "monsters":
        return False
    for effect in power.effects:
        if isinstance(effect, fx.AddMonster):
            return effect.how == "swap"
        if isinstance(effect, fx.Enhance):
            may_tell = bool(effect.grants) and (fight.odds is None or effect.strength < _SAFE_MARGIN)
            return move.partner == NONE and (effect.strength < 0 or may_tell)
        if isinstance(effect, (fx.ForceHelp, fx.HandOverFight)):
            return True
    return move.seat in (NONE, fight.fighter, fight.helper)


def raise_the_stakes(mind: Mind, fight: FightView) -> Move | None:
    """A fighter with strength to spare makes the monsters worth more, or adds to their number."""
    spare = margin(fight) - _SAFE_MARGIN if fight.odds is None else -shortfall(fight)
    if spare <= 0 or fight.would_win or fight.helper != NONE:
        return None
    # Weapons are worth more kept as a rival nears the win.
    hoarding = 1.0 + 4.0 * max(0.0, mind.envy(mind.leader()) - 0.3)
    best = Best(0.1)
    for move in mind.moves:
        power = mind.power(move)
        if power is None:
            joining = move.card if move.kind == "play" and mind.faces[move.card].is_monster else NONE
            if joining == NONE:
                continue
        elif is_chancy(power.effects) or not any(_pays(effect, move, spare) for effect in power.effects):
            continue
        else:
            joining = move.partner
        if joining != NONE and mind.faces[joining].level > spare:
            continue
        paid = mind.paid(move)
        after = trying(mind, paid).fight
        if after is not None and after.winning and margin(after) >= _SAFE_MARGIN:
            best.consider(paid, stake(mind.me, after) - stake(mind.me, fight) - hoarding * mind.outlay(paid))
    return mind.because(best.move, "raise_the_stakes")


def _pays(effect: fx.Effect, move: Move, spare: int) -> bool:
    if isinstance(effect, fx.Enhance):
        return (effect.treasures > 0 or move.partner != NONE) and effect.strength <= spare
    return isinstance(effect, fx.AddMonster) and effect.how != "swap"
