"""Spoiling a rival's fight, or saving it."""

from typing import Final

from doorkick.bots.normal.appraisal import VICTORY, pace
from doorkick.bots.normal.damage import curse_damage
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import is_favorable, margin
from doorkick.bots.normal.perils import risk, spillover
from doorkick.bots.normal.plans import Play, best_plan
from doorkick.bots.normal.stakes import is_ended_by, kill_fallout, removal, stake
from doorkick.bots.normal.trials import favored, guessed_swing, is_chancy, needs_no_trial, trying
from doorkick.bots.normal.worth import strength_lost
from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView

_SWING_PER_CARD: Final = 2
"""What an unseen card in an ally's hand is hoped to add."""
_A_REASON: Final = 0.4
"""What the Seals must be worth to draw a seat into a fight that is not its own."""


class Arsenal:
    """All that this seat could do to a fight that the munchkins are winning."""

    def __init__(self, mind: Mind, fight: FightView) -> None:
        self.mind: Final = mind
        self.fight: Final = fight
        self.plays: Final[list[Play]] = []
        self.stopper: Final = Best(-VICTORY)
        """The cheapest single card that denies the kill or the win, whatever the strengths."""
        self.takeover: Final = Best(0.0)
        for move in mind.moves:
            if move.kind in ("play", "use"):
                self._weigh(move)

    def _weigh(self, listed: Move) -> None:
        mind, fight = self.mind, self.fight
        power = mind.power(listed)
        if not (_is_hostile(mind, listed) if power is None else _could_hurt(fight, listed, power)):
            return
        move = mind.paid(listed)
        price = mind.outlay(move)
        if price > 0.5 * VICTORY:
            return
        if power is not None and power.aim == "victim":
            weight = 1.0 if move.seat == mind.seat else -0.3
            price += weight * curse_damage(mind.character(move.seat), mind.faces[move.card])
        remove = None if power is None else removal(mind.me, power.ability.effects)
        if remove is not None and is_ended_by(fight, remove):
            if not remove.kill:
                self.stopper.consider(move, -price)
        elif power is not None and (is_chancy(power.effects) or needs_no_trial(mind, fight, move, power)):
            lost = _gear_lost(mind, move, power) if move.seat in (fight.fighter, fight.helper) else 0
            self._add(move, lost - guessed_swing(mind, fight, move), price)
        else:
            self._try(move, price)

    def _try(self, move: Move, price: float) -> None:
        mind, fight = self.mind, self.fight
        trial = trying(mind, move)
        after = trial.fight
        if trial.gone:
            self.stopper.consider(move, -price)
        elif after is None:
            self._add(move, -guessed_swing(mind, fight, move), price)
        elif after.fighter == mind.seat:
            gain = stake(mind.me, after) if is_favorable(after) else -risk(mind.me, after.monsters)
            self.takeover.consider(move, gain - price)
            self.stopper.consider(move, gain - price)
        elif after.fighter != fight.fighter or (fight.would_win and not after.would_win):
            if not after.would_win:
                self.stopper.consider(move, -price)
        elif fight.would_win or not after.would_win:
            self._add(move, margin(fight) - margin(after), price)

    def _add(self, move: Move, swing: int, price: float) -> None:
        if swing > 0:
            self.plays.append(Play(move, swing, price, self.mind.spends(move)))


def _is_hostile(mind: Mind, move: Move) -> bool:
    """A monster that joins its own kind, or an enhancer on a rival's Item."""
    face = mind.faces[move.card]
    return face.is_monster or (face.attaches is not None and mind.owner(move.on) != mind.seat)


def _could_hurt(fight: FightView, move: Move, power: Power) -> bool:
    if favored(fight, move, power) == "munchkins" or power.gives_level or power.aim == "item":
        return False
    if any(isinstance(effect, (fx.HandOverFight, fx.OpenSeals)) for effect in power.effects):
        return True
    return move.seat in (fight.fighter, fight.helper) if move.seat != NONE else power.needs_fight


def _gear_lost(mind: Mind, move: Move, power: Power) -> int:
    """For a Curse that cannot be tried: the gear that would go with a Race or Class."""
    swing = 0
    for effect in power.effects:
        if isinstance(effect, fx.SwapRoles) and move.seat != NONE:
            victim = mind.character(move.seat)
            swing += strength_lost(victim, victim.changed([], victim.roles(effect.role)))
    return swing


def stop_the_win(mind: Mind, fight: FightView) -> Move | None:
    """The least that stops it; else everything, if the rest of the table could make up the difference."""
    arsenal = Arsenal(mind, fight)
    needed = margin(fight)
    plan = best_plan(arsenal.plays, needed)
    if plan.plays and plan.swing >= needed and -plan.cost > arsenal.stopper.value:
        sequel = plan.sequel()
        return mind.because(
            plan.opening(), "stop_the_win_with_more" if sequel else "stop_the_win", cards=sequel
        )
    if arsenal.stopper.move is not None:
        return mind.because(arsenal.stopper.move, "deny_the_win")
    if plan.plays and plan.swing + hoped_for(mind, fight) >= needed:
        return mind.because(plan.opening(), "chip_at_the_win", needed - plan.swing)
    return None


def hoped_for(mind: Mind, fight: FightView) -> int:
    """What the others who would lose the game may have to throw."""
    hoped = 0
    for number, seat in enumerate(mind.view.seats):
        if number != mind.seat and number not in fight.would_win and not seat.dead:
            shots = len([each for each in seat.play if mind.faces[each.card].spent])
            hoped += _SWING_PER_CARD * (seat.doors + seat.treasures + shots)
    return hoped


def hinder(mind: Mind, fight: FightView) -> Move | None:
    """In an ordinary fight: one modest card, against a front runner, if it turns the fight by itself."""
    view = mind.view
    level = view.seats[fight.fighter].level
    seals = _seals_at_stake(mind, fight)
    wished = seals < -_A_REASON
    front = view.seats[mind.leader()].level - pace(view)
    leads = level >= max(0.3 * view.winning_level, float(view.seats[mind.seat].level), front)
    spite = mind.temperament.spite
    if spite > 1:
        leads = leads or level >= view.seats[mind.seat].level
    if not (wished or leads or fight.fighter == mind.bonus_leader()):
        mind.holds_back("no_front_runner")
        return None
    envy = mind.envy(fight.fighter)
    mood = spite * (0.2 + envy)
    if not wished and (has_been_spoiled(fight) or not mind.whim(f"hinder {fight.played[:1]}", mood)):
        return None
    arsenal = Arsenal(mind, fight)
    if arsenal.takeover.value > 2.0:
        return mind.because(arsenal.takeover.move, "take_over")
    fighter = mind.character(fight.fighter)
    setback = spite * envy * (stake(fighter, fight) + 0.5 * risk(fighter, fight.monsters)) - seals
    reserve = _reserve(mind, arsenal.plays)
    best = Best(0.0)
    for play in arsenal.plays:
        if play.swing >= margin(fight) and play.move.card != reserve:
            best.consider(play.move, 0.6 * setback - play.cost)
        elif play.swing >= margin(fight):
            mind.holds_back("save_for_the_win", reserve)
    return mind.because(best.move, "hinder_for_seals" if wished else "hinder")


def _seals_at_stake(mind: Mind, fight: FightView) -> float:
    """How much worse it is for this seat, in Seals, that the fight be lost than won."""
    if mind.view.seals is None:
        return 0.0
    return spillover(mind.character(fight.fighter), fight.monsters) - kill_fallout(mind.me, fight)


def rescue(mind: Mind, fight: FightView) -> Move | None:
    """Turn a rival's losing fight from outside, when its outcome matters to this seat."""
    if fight.would_win and mind.seat not in fight.would_win:
        return None
    gain = VICTORY if fight.would_win else _seals_at_stake(mind, fight)
    if gain < _A_REASON:
        return None
    fighter = mind.character(fight.fighter)
    if not fight.would_win:
        gain -= 0.5 * mind.envy(fight.fighter) * (stake(fighter, fight) + risk(fighter, fight.monsters))
    plays: list[Play] = []
    for listed in mind.moves:
        if listed.ability:
            move = mind.paid(listed)
            swing = guessed_swing(mind, fight, move)
            if swing > 0:
                plays.append(Play(move, swing, mind.outlay(move), mind.spends(move)))
    needed = 1 - margin(fight)
    plan = best_plan(plays, needed)
    if not plan.plays or plan.swing < needed or plan.cost >= gain:
        return None
    return mind.because(plan.opening(), "rescue_for_the_win" if fight.would_win else "rescue_for_seals")


def has_been_spoiled(fight: FightView) -> bool:
    added = len(fight.monsters) > 1 or any(
        part.kind not in ("monster", "versus", "seal", "room") for part in fight.monster_parts
    )
    return added or any(
        part.amount < 0 and part.kind not in ("versus", "seal", "room", "gear")
        for part in fight.munchkin_parts
    )


def _reserve(mind: Mind, plays: list[Play]) -> int:
    """The worst card, if it is a heavy one, is kept for a fight that would win the game."""
    heavy = [(play.swing, play.move.card) for play in plays if play.swing > 5 and play.move.kind == "play"]
    return max(heavy)[1] if heavy else NONE
