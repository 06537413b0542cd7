"""Bargaining for help, from the fighter's side."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.fees import FIRM, NEVER, answer, asking_price, consider_deal, deals, fee, refused
from doorkick.bots.normal.meddling import has_been_spoiled
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import chance, is_favorable, margin
from doorkick.bots.normal.plans import Plan, best_plan
from doorkick.bots.normal.stakes import helper_levels, stake
from doorkick.bots.normal.tactics import Tactics, effort
from doorkick.bots.normal.trials import most_added, with_helper
from doorkick.bots.reasons.deeds import terms_of
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView

_ASKS_EACH: Final = 2
_ASKS_IN_ALL: Final = 4
"""Beyond these, it asks only once more, and on terms that a rival has named."""
_RAISE: Final = 0.2
_WORTH_HAGGLING: Final = 0.25
_BOTHER: Final = 0.15
"""What it is worth not to have to ask."""
_TO_THE_BRINK: Final = 1.5
"""What it costs to leave a helper one kill from the win."""
_FEEDING: Final = 0.4
"""What a level given to a helper costs, for each Level that it leaves them ahead of the fighter."""


def _gain_from(tactics: Tactics, joint: FightView, helper: Character, deal: Move) -> float:
    mind = tactics.mind
    odds = 1.0 if joint.odds is None else chance(joint)
    if joint.would_win:
        return stake(mind.me, joint) if joint.odds is None else tactics.at_odds(stake(mind.me, joint), odds)
    levels = helper_levels(helper, joint)
    grudge = mind.envy(helper.seat) * (0.5 * fee(helper, joint, deal) + levels)
    grudge += _FEEDING * levels * max(0, helper.level + levels - mind.me.level - joint.levels)
    if levels and levels >= helper.room_to_rise():
        grudge += _TO_THE_BRINK
    return tactics.at_odds(stake(mind.me, joint) - fee(mind.me, joint, deal) - grudge, odds)


def _bid(tactics: Tactics, listed: Move, joint: FightView, is_firm: bool = False) -> Best:
    """The cheapest terms that this rival may take, above any that they have refused."""
    mind = tactics.mind
    helper = mind.character(listed.seat)
    best = Best(-NEVER)
    price = asking_price(helper, joint)
    if price >= NEVER:
        return best
    opening = mind.temperament.opening
    least = (max(FIRM, opening) if is_firm else opening) * price
    for offer in refused(mind, "help", mind.seat, listed.seat):
        least = max(least, fee(helper, joint, terms_of(offer)) + _RAISE)
    for deal in deals(listed, mind.me, helper, joint):
        if fee(helper, joint, deal) >= least:
            consider_deal(mind, best, deal, _gain_from(tactics, joint, helper, deal))
    return best


def _asks(mind: Mind) -> int:
    return len([offer for offer in mind.view.refused if offer.by == mind.seat and offer.kind == "help"])


def _may_ask(mind: Mind, rival: int) -> bool:
    return _asks(mind) < _ASKS_IN_ALL and len(refused(mind, "help", mind.seat, rival)) < _ASKS_EACH


def seek_help(tactics: Tactics) -> Move | None:
    """An ask, or a play that prepares for one, if it beats the fighter's best without help."""
    mind, fight = tactics.mind, tactics.fight
    asks = _asks(mind)
    if asks > _ASKS_IN_ALL:
        return None
    reach = sum([play.swing for play in tactics.plays])
    # A card played wipes the slate of refusals, and whoever would have sufficed without it has been asked.
    spent = 0 if has_been_spoiled(fight) else effort(mind, fight)
    best = Best(tactics.best.value + _BOTHER)
    for move in mind.moves:
        if move.kind != "ask" or margin(fight) + most_added(mind, fight, move.seat) + 1 + reach <= 0:
            continue
        named = refused(mind, "help", move.seat, mind.seat)
        may_ask = _may_ask(mind, move.seat)
        joint = with_helper(mind, fight, move.seat).fight if may_ask or named else None
        if joint is None or (spent and _wanting(joint) + spent <= 0):
            continue
        if is_favorable(joint):
            if may_ask:
                _ask(tactics, move, joint, bool(named), best)
            if named:
                _give_in(tactics, move, joint, named[-1], best)
        elif not asks and tactics.best.move is None:
            _prepare(tactics, move, joint, best)
    return best.move


def _ask(tactics: Tactics, listed: Move, joint: FightView, is_firm: bool, best: Best) -> None:
    mind = tactics.mind
    bid = _bid(tactics, listed, joint, is_firm)
    if bid.move is not None and best.consider(bid.move, bid.value + 0.001 * margin(joint)):
        if joint.would_win:
            topic = "ask_to_share_the_win"
        elif refused(mind, "help", mind.seat, listed.seat):
            topic = "ask_again"
        else:
            topic = "ask" if tactics.best.move is None else "ask_to_spare_cards"
        mind.because(bid.move, topic)


def _give_in(tactics: Tactics, listed: Move, joint: FightView, named: Offer, best: Best) -> None:
    """Go back to a rival's own terms, once haggling has failed."""
    mind = tactics.mind
    helper = mind.character(listed.seat)
    deal = replace(terms_of(named), seat=listed.seat)
    mine = refused(mind, "help", mind.seat, listed.seat)
    if len(mine) > _ASKS_EACH or any(
        fee(helper, joint, terms_of(offer)) >= fee(helper, joint, deal) for offer in mine
    ):
        return
    value = _gain_from(tactics, joint, helper, deal)
    if value > best.value and not mind.refuses(deal):
        best.consider(mind.because(deal, "give_in"), value)


def _prepare(tactics: Tactics, listed: Move, joint: FightView, best: Best) -> None:
    """Nobody joins a fight that they would not turn, so the fighter's cards have to go in first."""
    needed = _wanting(joint)
    plan = _boosts(tactics, needed)
    if plan.plays and plan.swing >= needed:
        bid = _bid(tactics, listed, _boosted(joint, needed))
        value = 0.7 * bid.value - 0.3 * tactics.risk - plan.cost
        if bid.move is not None and best.consider(plan.opening(), value):
            tactics.mind.because(plan.opening(), "prepare_to_ask", seat=listed.seat)


def _boosts(tactics: Tactics, needed: int) -> Plan:
    faces = tactics.mind.faces
    plays = [play for play in tactics.plays if play.move.ability and appraise(faces[play.move.card]).boost]
    return best_plan(plays, needed)


def _wanting(joint: FightView) -> int:
    """The strength that the two lack: to win, or in Quest to be the clear favorites."""
    return 1 - margin(joint) + (0 if joint.odds is None else 1)


def _boosted(joint: FightView, swing: int) -> FightView:
    return replace(joint, winning=True, munchkin_strength=joint.munchkin_strength + swing)


def answer_helper(tactics: Tactics, offer: Offer) -> Move:
    """The fighter's answer to a volunteer or a counter-offer: yes, no, or a lower price."""
    mind = tactics.mind
    trial = with_helper(mind, tactics.fight, offer.by)
    joint = trial.fight
    value = 0.0 if trial.gone and not (offer.giving or offer.playing or offer.gold) else -NEVER
    no = "help_is_too_dear" if trial.gone else "help_is_too_weak"
    if joint is not None:
        needed = _wanting(joint)
        plan = _boosts(tactics, needed)
        if plan.swing >= needed:
            helper = mind.character(offer.by)
            value = _gain_from(tactics, _boosted(joint, plan.swing), helper, terms_of(offer)) - plan.cost
            no = "help_is_too_dear" if tactics.best.move is None else "help_is_dearer_than_cards"
        if joint.would_win and mind.seat not in joint.would_win:
            no = "helper_would_win"
        counter = _haggle(tactics, offer.by, joint, value)
        if counter is not None:
            return mind.because(counter, "haggle")
    return answer(mind, offer, value > tactics.best.value, "take_help", no)


def _haggle(tactics: Tactics, helper: int, joint: FightView, offered: float) -> Move | None:
    """Fair terms, if they are well under those whose value is `offered`."""
    mind = tactics.mind
    for move in mind.moves if is_favorable(joint) and _may_ask(mind, helper) else ():
        if move.kind == "ask" and move.seat == helper:
            bid = _bid(tactics, move, joint, True)
            if bid.value > max(offered + _WORTH_HAGGLING, tactics.best.value + _BOTHER):
                return bid.move
    return None
