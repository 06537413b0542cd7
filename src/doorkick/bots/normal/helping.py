"""Bargaining for help, from the helper's side."""

from doorkick.bots.normal.fees import (
    FIRM,
    NEVER,
    answer,
    asking_price,
    consider_deal,
    deals,
    fee,
    refused,
)
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import is_favorable, margin
from doorkick.bots.normal.perils import spillover
from doorkick.bots.normal.stakes import helper_levels
from doorkick.bots.normal.tactics import effort
from doorkick.bots.normal.trials import most_added, with_helper
from doorkick.bots.reasons.deeds import terms_of
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView


def _own_price(mind: Mind, joint: FightView) -> float:
    price = asking_price(mind.me, joint)
    return price * mind.temperament.price if 0 < price < NEVER else price


def _markup(mind: Mind, joint: FightView) -> float:
    """What it pretends to need beyond its price. It does not trifle with a share in the win."""
    temperament = mind.temperament
    is_bluffing = not joint.would_win and mind.whim(f"bluff {joint.played[:1]}", temperament.bluffs)
    return temperament.markup if is_bluffing else 0.0


def _demand(mind: Mind, fight: FightView, joint: FightView, price: float) -> Move | None:
    """The terms that meet this price at least cost to the fighter."""
    listed = mind.listed("offer")
    if listed is None or price >= NEVER:
        return None
    fighter = mind.character(fight.fighter)
    best = Best(-NEVER)
    for deal in deals(listed, fighter, mind.me, joint):
        worth = fee(mind.me, joint, deal)
        if worth >= price:
            consider_deal(mind, best, deal, -fee(fighter, joint, deal) - 0.5 * worth)
    return best.move


def answer_fighter(mind: Mind, fight: FightView, offer: Offer) -> Move:
    """Accept a fair price; name one, once, if it is not; refuse what no price would cover."""
    trial = with_helper(mind, fight, mind.seat)
    joint = trial.fight
    if joint is None:
        if fight.would_win and mind.seat not in fight.would_win:
            return answer(mind, offer, False, "", "not_for_the_game")
        is_paid = bool(offer.treasures or offer.giving or offer.playing or offer.gold)
        no = "fee_is_too_low" if trial.gone else "cannot_tell"
        return answer(mind, offer, trial.gone and is_paid, "help_for_the_fee", no)
    price = _own_price(mind, joint)
    if price >= NEVER:
        return answer(mind, offer, False, "", _why_never(mind, joint))
    offered = fee(mind.me, joint, terms_of(offer))
    if refused(mind, "help", mind.seat, fight.fighter):
        price *= FIRM
    elif is_favorable(joint):
        markup = _markup(mind, joint)
        bluff = _demand(mind, fight, joint, price + markup) if markup and offered < price + markup else None
        if bluff is not None:
            return mind.because(bluff, "bluff_a_price" if offered >= price else "name_a_price")
        counter = _demand(mind, fight, joint, price) if offered < price else None
        if counter is not None:
            return mind.because(counter, "name_a_price")
    no = "fee_is_too_low" if is_favorable(joint) else "fight_is_hopeless"
    return answer(mind, offer, offered >= price, _why_help(mind, joint), no)


def _why_never(mind: Mind, joint: FightView) -> str:
    view = mind.view
    if joint.would_win:
        return "not_for_the_game"
    is_last_level = view.seats[joint.fighter].level + joint.levels >= view.winning_level
    return "not_to_the_top" if is_last_level else "fighter_holds_a_level"


def _why_help(mind: Mind, joint: FightView) -> str:
    if joint.would_win:
        return "help_to_share_the_win"
    if helper_levels(mind.me, joint):
        return "help_for_a_level"
    return "help_for_the_fee" if asking_price(mind.me, joint) > 0 else "help_for_seals"


def volunteer(mind: Mind, fight: FightView) -> Move | None:
    """Now and then, offer help to a fighter who has not asked this seat, nor begun to manage alone."""
    view = mind.view
    if margin(fight) + most_added(mind, fight, mind.seat) <= 0 or mind.listed("offer") is None:
        return None
    if effort(mind, fight) or any(
        offer.kind == "help" and mind.seat in (offer.by, offer.to) for offer in view.refused + view.offers
    ):
        return None
    is_keen = helper_levels(mind.me, fight) or spillover(mind.character(fight.fighter), fight.monsters) > 0.5
    if not is_keen and not mind.whim(f"volunteer {fight.played[:1]}", mind.temperament.helpful):
        return None
    joint = with_helper(mind, fight, mind.seat).fight
    if joint is None or not is_favorable(joint):
        return None
    price, markup = _own_price(mind, joint), _markup(mind, joint)
    bluff = _demand(mind, fight, joint, price + markup) if markup else None
    topic = "volunteer_to_share_the_win" if joint.would_win else "volunteer"
    return mind.because(bluff or _demand(mind, fight, joint, price), topic)
