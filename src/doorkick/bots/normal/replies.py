"""Answering what is about to happen: a flight, a die, a Curse, a face-up draw."""

from doorkick.bots.normal.appraisal import TREASURE, VICTORY
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.cursing import backlash, own_share
from doorkick.bots.normal.damage import curse_damage, on_roll
from doorkick.bots.normal.fallout import burden, fallout, seals_cost
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import margin
from doorkick.bots.normal.perils import capture, chance_to_fail, has_a_way_out, spillover
from doorkick.bots.normal.quest.forecast import Forecast
from doorkick.bots.normal.quest.pickings import find_value
from doorkick.bots.normal.stakes import stake
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face, Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView, Question
from doorkick.rules.frames import CurseArrives, Roll


def monster_face(mind: Mind, card: int) -> Face:
    fight = mind.view.fight
    for monster in fight.monsters if fight is not None else ():
        if monster.card == card:
            return mind.faces[monster.face]
    return mind.faces[card]


def before_run(mind: Mind, question: Question) -> Move | None:
    """Pay to skip a dangerous roll, or drop a slow Steed, unless a card can wait for it to fail."""
    fight = mind.view.fight
    if fight is None or question.pursuit in ("escapable", "spares"):
        return None
    if question.seat != mind.seat:
        return _save_the_runner(mind, fight, question.seat)
    chance = 1.0 if question.pursuit else chance_to_fail(question.total)
    caught = capture(mind.me, monster_face(mind, question.card))
    others = [
        capture(mind.me, mind.faces[each.face]) for each in fight.monsters if each.card != question.card
    ]
    if not others and not question.pursuit and has_a_way_out(mind.me):
        mind.holds_back("roll_first")
        return None
    partner = fight.helper if mind.seat == fight.fighter else fight.fighter
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move)
        if move.kind == "discard" and mind.faces[move.card].is_mount and not question.pursuit:
            faster = chance_to_fail(mind.me.changed([], [move.card]).run_bonus(question.card))
            best.consider(move, (chance - faster) * (caught + sum(others, 0.0)) - mind.worth(move.card))
            mind.because(move, "drop_a_slow_ride", round(6 * chance), round(6 * faster))
        if power is None or move.seat not in (NONE, mind.seat):
            continue
        for effect in power.effects:
            if isinstance(effect, fx.Escape):
                paid = mind.paid(move)
                saved = chance * caught + (0.5 * chance * sum(others, 0.0) if effect.every else 0.0)
                # A partner comes along, unless they are about to win.
                kindness = 0.01 * (0.6 - mind.envy(partner)) if move.side else 0.0
                best.consider(paid, saved + kindness - mind.outlay(paid))
                mind.because(paid, "skip_the_roll", round(6 * chance))
    return best.move


def _save_the_runner(mind: Mind, fight: FightView, runner: int) -> Move | None:
    """Pay for another's escape, when their capture would open a Seal that this seat cannot afford."""
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move)
        if power is not None and (power.sacrifices or (power.aim == "runners" and move.seat != mind.seat)):
            paid = mind.paid(move)
            best.consider(paid, spillover(mind.character(runner), fight.monsters) - mind.outlay(paid))
    return mind.because(best.move, "save_the_runner")


def roll_cost(mind: Mind, who: Character, roll: Question, total: int) -> float:
    """What the die at hand would cost its roller at this total."""
    if roll.needs:
        return 0.0 if total >= roll.needs else capture(who, monster_face(mind, roll.card))
    window = mind.board.state.window()
    if isinstance(window, Roll) and window.reason == "search":
        return -find_value(Forecast(who), total)
    if roll.card != NONE:
        for step in mind.faces[roll.card].steps:
            if isinstance(step.effect, fx.RollDie):
                return burden(who, on_roll(step.effect, total), max(0, total))
    if isinstance(window, Roll) and window.reason == "seal":
        return seals_cost(who, 1) if total <= 1 else 0.0
    return -0.01 * total


def own_roll(mind: Mind, roll: Question) -> Move | None:
    best = Best(0.0)
    now = roll_cost(mind, mind.me, roll, roll.total)
    for move in mind.moves:
        power = mind.power(move)
        if power is None or power.when == "after_escape":
            continue
        pick = move.pick
        for count in range(pick.least, pick.most + 1) if pick is not None else range(1):
            paid = mind.paid(move, count)
            best.consider(
                paid, now - _cost_after(mind, roll, power, len(paid.cards), now) - mind.outlay(paid)
            )
    return mind.because(best.move, "mend_a_flight" if roll.needs else "mend_a_roll")


def _cost_after(mind: Mind, roll: Question, power: Power, paid: int, now: float) -> float:
    for effect in power.effects:
        if isinstance(effect, (fx.Escape, fx.Remove)):
            return 0.0
        if isinstance(effect, fx.AdjustRoll):
            return roll_cost(mind, mind.me, roll, roll.total + effect.amount * (paid if effect.each else 1))
        if isinstance(effect, (fx.SetDie, fx.RollAgain)):
            costs = [roll_cost(mind, mind.me, roll, roll.total - roll.face + pips) for pips in range(1, 7)]
            return min(costs) if isinstance(effect, fx.SetDie) else sum(costs, 0.0) / 6
    return now


def rivals_escape(mind: Mind, question: Question) -> Move | None:
    """Trip a front runner who has just got away from something nasty."""
    best = Best(0.1)
    for move in mind.moves:
        power = mind.power(move)
        if power is not None and any(isinstance(effect, fx.RollAgain) for effect in power.effects):
            paid = mind.paid(move)
            runner, monster = mind.character(question.seat), monster_face(mind, question.card)
            bad_stuff = monster.card.program.bad_stuff
            envy = mind.temperament.spite * mind.envy(question.seat)
            gain = envy * capture(runner, monster) - fallout(runner, bad_stuff)
            best.consider(paid, chance_to_fail(question.total - question.face) * gain - mind.outlay(paid))
    return mind.because(best.move, "trip")


def arriving_curse(mind: Mind, question: Question) -> Move | None:
    """Being spared stops only this seat's part of it. Cancelling it stops all of it, Seals included."""
    is_own_doing = question.other == mind.seat
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move)
        if power is None:
            continue
        paid = mind.paid(move)
        if move.on == question.card and not is_own_doing:
            best.consider(paid, _own_cost(mind, question) + _wider_cost(mind, question) - mind.outlay(paid))
        elif any(isinstance(effect, fx.BeSpared) for effect in power.effects):
            best.consider(paid, _own_cost(mind, question) - mind.outlay(paid))
    return mind.because(best.move, "ward_off" if question.seat == mind.seat else "ward_off_anothers")


def _own_cost(mind: Mind, question: Question) -> float:
    window = mind.board.state.window()
    if isinstance(window, CurseArrives) and window.spared >> mind.seat & 1:
        return 0.0
    cost = own_share(mind, question.card, question.seat)
    fight = mind.view.fight
    if cost > 0.2 and fight is not None and fight.winning and mind.seat in (fight.fighter, fight.helper):
        if mind.seat in fight.would_win:
            return VICTORY
        if margin(fight) <= 4 * cost:
            return cost + 0.5 * stake(mind.me, fight)
    return cost


def _wider_cost(mind: Mind, question: Question) -> float:
    """Of its Seals, less what it does to the rivals."""
    victim, curse = mind.character(question.seat), mind.faces[question.card]
    window = mind.board.state.window()
    is_echo = isinstance(window, CurseArrives) and window.echo
    cost = fallout(victim, curse.powers[0].ability.effects) if curse.powers and not is_echo else 0.0
    cost += backlash(mind, question.card, question.seat)
    if question.seat == mind.seat:
        return cost
    return (
        cost
        - own_share(mind, question.card, question.seat)
        - mind.envy(question.seat) * curse_damage(victim, curse)
    )


def face_up_draw(mind: Mind) -> Move | None:
    """Take the top discard in place of an unseen Treasure, if it is the better by more than the cost."""
    top = mind.view.treasures.top
    best = Best(0.1)
    for move in mind.moves:
        if move.ability and top != NONE:
            paid = mind.paid(move)
            best.consider(paid, mind.worth(top) - TREASURE - mind.price(paid))
    return mind.because(best.move, "known_treasure", cards=(top,))
