"""The bot's own turn, and its chances to act during another's."""

from typing import Final

from doorkick.bots.normal import cursing, dressing, errands, selling, trading
from doorkick.bots.normal.appraisal import DOOR, TREASURE, VICTORY, appraise
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import margin
from doorkick.bots.normal.outfit import value_in_force
from doorkick.bots.normal.perils import flight, hook_damage, risk
from doorkick.bots.normal.stakes import parting_gift, stake
from doorkick.bots.normal.tactics import SURE, Tactics
from doorkick.bots.normal.trials import played_out
from doorkick.bots.normal.worth import cheapest_first, monster_strength
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import Question

_A_KICK: Final = 0.7
"""What an unseen door is worth."""


def own_turn(mind: Mind) -> Move | None:
    if mind.view.seats[mind.seat].dead:
        return None
    phase = mind.view.phase
    move = _housekeeping(mind, phase == "kick")
    if move is not None:
        return move
    if phase == "kick":
        return errands.use_ability(mind) or trading.give_away(mind) or _choose_door(mind)
    return _look_for_trouble(mind) if phase == "explore" else cursing.curse(mind, False)


def _housekeeping(mind: Mind, may_trade: bool = False) -> Move | None:
    """A trade comes before a sale, which would leave nothing to pay with."""
    move = dressing.shape(mind, True) or (trading.propose(mind) if may_trade else None)
    return move or _sell(mind) or dressing.wear(mind, True) or dressing.enhance(mind)


def _sell(mind: Mind) -> Move | None:
    sale = mind.listed("sell")
    return None if sale is None or errands.is_lying_low(mind) else selling.sell(mind, sale)


def between_turns(mind: Mind) -> Move | None:
    """Put new cards to use at once, and sell if a house rule allows it."""
    for move in mind.moves:
        if move.kind == "equip" or (move.kind == "play" and not move.ability and mind.faces[move.card].stays):
            return dressing.dress(mind, False) or _sell(mind)
    return _sell(mind)


def _choose_door(mind: Mind) -> Move | None:
    """Take the top discard in place of the kick, if it is an easy kill or a card worth having."""
    top = mind.view.doors.top
    best = Best(_A_KICK)
    for move in mind.moves:
        power = mind.power(move)
        if (
            power is not None
            and power.when == "face_up_draw"
            and top != NONE
            and not mind.faces[top].is_curse
        ):
            paid = mind.paid(move)
            gain = prospect(mind, paid, top) if mind.faces[top].is_monster else mind.worth(top) + DOOR
            best.consider(paid, gain - mind.price(paid))
    return mind.because(best.move, "known_door", cards=(top,))


def _look_for_trouble(mind: Mind) -> Move | None:
    best = Best(2 * DOOR)
    for move in mind.moves:
        if move.kind == "trouble":
            best.consider(move, prospect(mind, move, move.card))
    return mind.because(best.move, "trouble")


def prospect(mind: Mind, move: Move, monster: int) -> float:
    """The value of starting this fight, counting on no help."""
    me = mind.me
    face = mind.faces[monster]
    toll = hook_damage(me, face, "fight_begins") + (
        hook_damage(me, face, "meets") if face.opens_seal else 0.0
    )
    if abs(toll) > 0.5 * VICTORY:
        return -toll
    if not _is_within_reach(mind, monster):
        return 0.0
    trial = played_out(mind, move, mind.sandbox())
    if trial.gone:
        return TREASURE * parting_gift(me, monster)
    fight = trial.fight
    if trial.game is None or fight is None:
        return _guessed_prospect(mind, monster) - toll
    if not fight.winning:
        return Tactics(mind.supposing(trial.game), fight).best.value - toll - DOOR
    # For the game, every rival will throw all that they have: the widest margin is best.
    chance = min(SURE, 0.3 + 0.04 * margin(fight) if fight.would_win else 0.75 + 0.04 * margin(fight))
    return chance * stake(me, fight) - (1 - chance) * risk(me, fight.monsters) - toll


def _guessed_prospect(mind: Mind, monster: int) -> float:
    """For a fight that begins with a die, a draw or a Seal, and so cannot be tried."""
    me, face = mind.me, mind.faces[monster]
    lead = mind.view.seats[mind.seat].strength - monster_strength(me, face) - (2 if face.opens_seal else 0)
    chance = 0.0 if lead <= 0 or face.foe_traits.counts else min(SURE, 0.6 + 0.05 * lead)
    prize = face.card.levels + TREASURE * face.card.treasures - hook_damage(me, face, "kill")
    return chance * prize - (1 - chance) * flight(me, face)


def _is_within_reach(mind: Mind, monster: int) -> bool:
    me = mind.me
    face = mind.faces[monster]
    if face.foe_traits.affinities:
        return True
    needed = min(face.level + len(mind.board.state.seals), monster_strength(me, face))
    reach = mind.view.seats[mind.seat].strength
    for card in [monster, *me.hand, *me.items, *me.standing]:
        face = mind.faces[card]
        if card == monster or card not in me.hand or face.spent:
            appraisal = appraise(face)
            if appraisal.clears_the_way:
                return True
            reach += appraisal.boost
    return reach >= needed


def charity(mind: Mind, question: Question) -> Move | None:
    """Play down what can be played, then give the worst of the rest to the weakest."""
    move = _housekeeping(mind) or _lay_down(mind) or dressing.cheat(mind, 0.1) or cursing.curse(mind, True)
    move = move or errands.use_ability(mind, True)
    if move is not None:
        return move
    best = Best(-1000.0)
    for listed in mind.moves:
        if listed.kind == "give" and listed.pick is not None:
            cards = cheapest_first(mind.me, list(listed.pick.cards))[: min(question.total, listed.pick.most)]
            strength = 0 if listed.seat == NONE else mind.view.seats[listed.seat].strength
            best.consider(listed.picking(cards), -float(strength))
    return mind.because(best.move, "charity", question.total)


def _lay_down(mind: Mind) -> Move | None:
    """An Item is as good on the table as in the hand. The one that it matters least to show goes first."""
    best = Best(-1000.0)
    for move in mind.moves:
        if move.kind == "play" and not move.ability and mind.faces[move.card].is_item:
            face = mind.faces[move.card]
            is_a_burden = face.retinue and value_in_force(mind.me, move.card) < 0
            if (not face.big or face.gold) and not is_a_burden:
                best.consider(move, -mind.worth(move.card) - (10.0 if face.big else 0.0))
    return mind.because(best.move, "lay_down")
