"""Cards, abilities and Deals that move a munchkin, a monster or a link."""

from typing import Final

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.damage import damage
from doorkick.bots.normal.errands import could_go_on_for_ever
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.quest.goals import Planner
from doorkick.bots.normal.quest.herding import best_drive
from doorkick.bots.normal.quest.masonry import Mason, homing_rival
from doorkick.bots.normal.quest.trails import A_MOVE, Tracker
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.board import ENTRANCE, ROW
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move
from doorkick.quest.board import board
from doorkick.quest.movement import Walker
from doorkick.quest.places import monsters_for, places_for
from doorkick.rules.records import Lasting

_WORTH_IT: Final = 0.1


def journey(mind: Mind, move: Move) -> fx.Effect | None:
    return appraise(mind.face(move)).journeys[move.ability - 1] if move.ability else None


def cast(planner: Planner, is_stuck: bool, playing_down: bool = False) -> Move | None:
    """`is_stuck`: the turn would end otherwise. `playing_down`: the card would be given away."""
    mind = planner.mind
    best = Best(0.0 if playing_down else _WORTH_IT)
    for move in mind.moves:
        effect, power = journey(mind, move), mind.power(move)
        if effect is None or power is None or (playing_down and move.card not in mind.me.hand):
            continue
        is_deal = mind.face(move).kind == "room"
        if not is_deal and could_go_on_for_ever(mind, move, power):
            continue
        if not playing_down and not _is_the_moment(planner, effect, is_stuck):
            continue
        others = tuple([each for each in power.ability.effects if each is not effect])
        gain = mind.reliability(power) * (_gain(planner, move, power, effect) - damage(mind.me, others))
        if playing_down:
            gain += mind.worth(move.card) + 0.01
        if gain > best.value:
            paid = mind.paid(move)
            if best.consider(paid, gain - mind.price(paid) - (A_MOVE if is_deal else 0.0)):
                mind.because(paid, "use_or_lose" if playing_down else _purpose(effect))
    return best.move


def _purpose(effect: fx.Effect) -> str:
    if isinstance(effect, (bx.Relink, bx.SwapLinks)):
        return "relink"
    if isinstance(effect, (bx.Herd, bx.Prowl)):
        return "herd" if isinstance(effect, bx.Herd) else "shoo"
    if isinstance(effect, (bx.Spawn, bx.GainMoves)):
        return "spawn" if isinstance(effect, bx.Spawn) else "more_moves"
    return "get_out" if isinstance(effect, bx.Teleport) and effect.to == "random" else "short_cut"


def _is_the_moment(planner: Planner, effect: fx.Effect, is_stuck: bool) -> bool:
    """More Moves can wait until they are lacking. Links are dear to weigh: once a turn at most."""
    if isinstance(effect, (bx.GainMoves, bx.Spawn)):
        return is_stuck
    if isinstance(effect, (bx.Relink, bx.SwapLinks)):
        if is_stuck or board(planner.mind.board.state).moved:
            return False
        return planner.goal is None or planner.goal.trail.time > 1 or homing_rival(planner.mind) != NONE
    return not is_stuck and planner.mind.view.phase == "move"


def _gain(planner: Planner, move: Move, power: Power, effect: fx.Effect) -> float:
    mind, tracker = planner.mind, planner.tracker
    state, body = mind.board.state, mind.me.body
    if isinstance(effect, (bx.Relink, bx.SwapLinks)):
        return Mason(planner).best(effect, places_for(state, body, effect)).gain
    if isinstance(effect, bx.Herd):
        return best_drive(planner, monsters_for(state, effect)).gain
    if isinstance(effect, bx.Prowl):
        return _shooing(planner)
    if mind.view.phase != "move":
        return -1.0
    if isinstance(effect, bx.Spawn):
        return planner.forecast.stranger()
    if isinstance(effect, bx.GainMoves):
        goal = planner.best([tracker.start(effect.amount if isinstance(effect.amount, int) else 1)])
        return goal.value - goal.trail.toll if goal is not None and goal.time <= tracker.moves else 0.0
    if isinstance(effect, bx.SwapPlaces):
        return _swapping(planner, move.seat)
    if isinstance(effect, fx.Linger):
        return _lightfooted(planner, move, power, effect)
    cost = 1 if isinstance(effect, bx.PassThrough) else 0
    landings = [tracker.landing(place, cost) for place in places_for(state, body, effect)]
    if isinstance(effect, bx.Teleport) and effect.to == "random":
        # Only a way out of trouble.
        fights = [min(0.0, planner.forecast.fight(each.place)) - each.toll for each in landings]
        return sum(fights, 0.0) / max(1, len(fights)) - planner.forecast.fight(tracker.here) - A_MOVE
    return planner.gain(planner.best(landings))


def _shooing(planner: Planner) -> float:
    """A monster does not leave the munchkin of its own color, and any other may find its way barred."""
    here = planner.tracker.here
    foes = planner.forecast.foes.get(here, [])
    if any(each.owner == planner.mind.seat for each in foes):
        return 0.0
    return -0.5 * planner.forecast.fight(here)


def remoteness(place: int) -> int:
    """In rooms from the Entrance, as the crow flies."""
    return (abs(place // ROW - ENTRANCE // ROW) + abs(place % ROW - ENTRANCE % ROW)) // 2


def _swapping(planner: Planner, seat: int) -> float:
    mind, tracker = planner.mind, planner.tracker
    there = planner.forecast.board.pawns[seat].place
    if there == tracker.here:
        return 0.0
    gain = planner.gain(planner.best([tracker.landing(there)]))
    if mind.view.seats[seat].level >= mind.view.winning_level:
        gain += 2 * A_MOVE * (remoteness(tracker.here) - remoteness(there))
    return gain


def _lightfooted(planner: Planner, move: Move, power: Power, effect: fx.Linger) -> float:
    """With a rule that opens more ways, and is gone when the turn ends."""
    mind = planner.mind
    step = next(step for step in power.block if mind.face(move).steps[step].effect is effect)
    body = mind.me.body.copy()
    body.lasting = (*body.lasting, Lasting(move.card, step))
    tracker = Tracker(planner.forecast, Walker(mind.board.state, body))
    goal = planner.best([tracker.start()], tracker)
    return planner.gain(goal) if goal is not None and goal.trail.time <= tracker.moves else 0.0
