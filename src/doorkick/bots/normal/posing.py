"""The commonest trials, made by changing the known fight and asking the rules for its sums.

That needs no imagined game. It is right only where nothing would answer the change, so each function gives
None where something might, and the move must then be played out.
"""

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.mind import Mind
from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move, Offer
from doorkick.engine.views import FightView
from doorkick.rules import strength, viewing
from doorkick.rules.frames import Combat
from doorkick.rules.records import Boosted, Enhancement, Fight
from doorkick.rules.state import State


def after_playing(mind: Mind, move: Move) -> FightView | None:
    """For a move that only adds to one side, or enhances a monster."""
    shown, power = mind.view.fight, mind.power(move)
    if shown is None or power is None or len(power.block) != 1 or power.aim == "victim":
        return None
    effect = power.ability.effects[0]
    if not isinstance(effect, (fx.Boost, fx.Double, fx.Enhance)) or move.partner != NONE:
        return None
    if not _is_steady(mind, shown, shown.helper) or not _is_paid_quietly(mind, move, power):
        return None
    state = mind.board.state
    fight = state.the_fight()
    if isinstance(effect, fx.Enhance):
        for monster in fight.monsters:
            if monster.card == move.on and not effect.grants:
                added = Enhancement(move.card, monster.face, effect.strength, effect.treasures)
                return _shown(state, replace(fight, enhancements=(*fight.enhancements, added)))
        return None
    if isinstance(effect, fx.Double):
        boost = Boosted(move.card, power.block[0], "", seat=mind.seat)
    else:
        amount = effect.amount * (len(move.cards) if effect.each else 1)
        side = move.side if effect.to == "either" else effect.to
        boost = Boosted(
            move.card, power.block[0], "", amount, mind.seat if side == "you" else NONE, side == "monsters"
        )
    return _with_boost(state, shown, boost)


def after_joining(mind: Mind, helper: int, proposal: Move) -> FightView | None:
    shown = mind.view.fight
    is_listed = any(move.kind == proposal.kind and move.seat == proposal.seat for move in mind.moves)
    if shown is None or not is_listed or not _is_steady(mind, shown, helper):
        return None
    state = mind.board.state
    deal = Offer(0, "help", mind.seat, proposal.seat)
    return _shown(state, replace(state.the_fight(), helper=helper, deal=deal))


def _is_steady(mind: Mind, fight: FightView, helper: int) -> bool:
    """Whether the fight is open, has no dice to come, and no card in it is touchy."""
    if fight.odds is not None:
        return False
    state = mind.board.state
    if not isinstance(state.stack[-1], Combat) or (state.seals and _is_touchy(mind, state.seals[-1])):
        return False
    for monster in fight.monsters:
        if not mind.faces[monster.face].is_monster or _is_touchy(mind, monster.face):
            return False
    for seat in state.seats:
        if seat.number == fight.fighter or seat.number == helper:
            if any(_is_touchy(mind, card) for card in seat.play):
                return False
            if any(_is_touchy(mind, each.card) for each in seat.lasting):
                return False
    return True


def _is_touchy(mind: Mind, card: int) -> bool:
    return appraise(mind.faces[card]).is_touchy


def _is_paid_quietly(mind: Mind, move: Move, power: Power) -> bool:
    """Whether the cards that go have no part in anyone's strength."""
    if (power.cost is not None and power.cost.what != "pick") or mind.face(move).is_monster:
        return False
    me = mind.board.state.seats[mind.seat]
    if move.kind == "play" and move.card not in me.hand and not mind.me.is_loose(move.card):
        return False
    for card in move.cards:
        is_carried = card in me.play and card not in me.active
        if card not in me.hand and not (is_carried and mind.me.is_loose(card)):
            return False
    return True


def _shown(state: State, fight: Fight) -> FightView:
    real, state.fight = state.fight, fight
    shown = viewing.fight_view(state, fight)
    state.fight = real
    return shown


def _with_boost(state: State, shown: FightView, boost: Boosted) -> FightView:
    """Only one side's total changes. Its parts are left as they were."""
    real = state.the_fight()
    state.fight = fight = replace(real, boosts=(*real.boosts, boost))
    ours, theirs = shown.munchkin_strength, shown.monster_strength
    if boost.for_monsters:
        theirs = strength.total(strength.monster_parts(state, fight))
    else:
        ours = strength.total(strength.munchkin_parts(state, fight))
    state.fight = real
    winning = ours > theirs or (ours == theirs and shown.wins_ties)
    return replace(shown, munchkin_strength=ours, monster_strength=theirs, winning=winning)
