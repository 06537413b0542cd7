"""Help: what it should cost, asking for it, and giving it."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import TREASURE, VICTORY, appraise, pace
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import chance, is_favorable, margin
from doorkick.bots.normal.perils import risk, spillover
from doorkick.bots.normal.plans import best_plan
from doorkick.bots.normal.stakes import helper_levels, kill_fallout, share_value, stake
from doorkick.bots.normal.tactics import Tactics
from doorkick.bots.normal.trials import with_helper
from doorkick.bots.normal.worth import coin_value, total_worth, worth
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView, View

_ASKS_EACH: Final = 2
_ASKS_IN_ALL: Final = 4
_OPENING_BID: Final = 0.8
"""Of the price that the helper is expected to name."""
_RAISE: Final = 0.2
_BOTHER: Final = 0.15
"""What it is worth not to have to ask."""
_TO_THE_BRINK: Final = 1.5
"""What it costs to leave a helper one kill from the win."""
_FEEDING: Final = 0.4
"""What a level given to a helper costs, for each Level that it leaves them ahead of the fighter."""
_PURSES: Final = (200, 400, 700)
"""The sums of gold that it thinks of adding to a share."""
_NEVER: Final = 2 * VICTORY


def asking_price(helper: Character, joint: FightView) -> float:
    """The least that a helper should take, by the risk and by what the fighter gains."""
    if joint.would_win:
        return _NEVER if helper.seat not in joint.would_win else -VICTORY if joint.winning else 0.0
    view = helper.view
    lead = margin(joint)
    odds_against = 0.08 if lead > 3 else 0.15 if lead > 0 else 1.5 if lead > -2 else 9.0
    if joint.odds is not None:
        odds_against = 0.05 + 1.2 * (1 - chance(joint))
    reached = view.seats[joint.fighter].level + joint.levels
    if reached + _level_cards(view, joint.fighter) >= view.winning_level:
        return _NEVER
    near = max(0.0, 4 - (view.winning_level - reached) / pace(view))
    grudge = 0.08 * max(0.0, (reached - helper.level) / pace(view) - 2) + 0.12 * near * near
    doom = helper.board.doom
    if doom is not None:
        grudge += doom.threat(joint.fighter) * TREASURE * joint.treasures
        if helper.seat == view.seat:
            fighter = Character(helper.board, joint.fighter)
            grudge += kill_fallout(helper, joint) - spillover(fighter, joint.monsters)
    gain = 0.15 * joint.levels + 0.2 * TREASURE * joint.treasures
    danger = odds_against * (0.1 + risk(helper, joint.monsters))
    return 0.1 + gain + grudge + danger - 0.8 * helper_levels(helper, joint)


def _level_cards(view: View, seat: int) -> int:
    """Those seen in the seat's hand, which could make any fight the winning one."""
    faces = view.cards.faces
    return len(
        [card for card in view.seats[seat].hand if any(power.gives_level for power in faces[card].powers)]
    )


def _fee(who: Character, joint: FightView, deal: Move) -> float:
    """What the terms are worth to one of the two."""
    cards = total_worth(who, list(deal.cards + deal.playing))
    if deal.gold:
        cards += coin_value(who, deal.gold)
    return share_value(deal.treasures, joint.treasures, deal.first) + cards


def _as_move(offer: Offer) -> Move:
    return Move(
        "ask",
        cards=offer.giving,
        playing=offer.playing,
        treasures=offer.treasures,
        first=offer.first,
        gold=offer.gold,
    )


def _deals(listed: Move, fighter: Character, helper: Character, joint: FightView) -> list[Move]:
    """Every share of the Treasure: alone, with gold, or with a card that is worth more to the helper."""
    terms = listed.terms
    assert terms is not None
    shares: list[Move] = []
    for count in range(min(terms.treasures, joint.treasures) + 1):
        shares.append(replace(listed, treasures=count))
        if 0 < count < joint.treasures:
            shares.append(replace(listed, treasures=count, first=True))
    deals = shares + [replace(share, gold=gold) for gold in _PURSES if gold <= terms.gold for share in shares]
    for card in terms.giving + terms.playing:
        if not fighter.faces[card].big and worth(helper, card) > worth(fighter, card) + 0.2:
            for share in shares:
                deals.append(
                    share.picking([card]) if card in terms.giving else replace(share, playing=(card,))
                )
    return deals


def _consider(mind: Mind, best: Best, deal: Move, value: float) -> None:
    """Not every card that the terms list can go to every helper, who may have no room for it."""
    if value > best.value and not (deal.cards and mind.sandbox().refusal(mind.seat, deal)):
        best.consider(deal, value)


def _refused(mind: Mind, by: int) -> list[Offer]:
    return [offer for offer in mind.view.refused if offer.kind == "help" and offer.by == by]


# The fighter's side


def _gain_from(tactics: Tactics, joint: FightView, helper: Character, deal: Move) -> float:
    mind = tactics.mind
    odds = 1.0 if joint.odds is None else chance(joint)
    if joint.would_win:
        return stake(mind.me, joint) if joint.odds is None else tactics.at_odds(stake(mind.me, joint), odds)
    levels = helper_levels(helper, joint)
    grudge = mind.envy(helper.seat) * (0.5 * _fee(helper, joint, deal) + levels)
    grudge += _FEEDING * levels * max(0, helper.level + levels - mind.me.level - joint.levels)
    if levels and levels >= helper.room_to_rise():
        grudge += _TO_THE_BRINK
    return tactics.at_odds(stake(mind.me, joint) - _fee(mind.me, joint, deal) - grudge, odds)


def _bid(tactics: Tactics, listed: Move, joint: FightView) -> Best:
    """The cheapest terms that this rival may take, above any that they have refused."""
    mind = tactics.mind
    helper = mind.character(listed.seat)
    least = _OPENING_BID * asking_price(helper, joint)
    for offer in _refused(mind, mind.seat):
        if offer.to == listed.seat:
            least = max(least, _fee(helper, joint, _as_move(offer)) + _RAISE)
    best = Best(-_NEVER)
    for deal in _deals(listed, mind.me, helper, joint):
        if _fee(helper, joint, deal) >= least:
            _consider(mind, best, deal, _gain_from(tactics, joint, helper, deal))
    return best


def _most_added(mind: Mind, fight: FightView, helper: int) -> int:
    """A monster's weakness may count the helper's gear twice."""
    has_weakness = any(mind.faces[monster.face].foe_traits.affinities for monster in fight.monsters)
    return mind.view.seats[helper].strength * (2 if has_weakness else 1) + (0 if fight.odds is None else 4)


def seek_help(tactics: Tactics) -> Move | None:
    """An ask, or a play that prepares for one, if it beats the fighter's best without help."""
    mind, fight = tactics.mind, tactics.fight
    refused = _refused(mind, mind.seat)
    if len(refused) >= _ASKS_IN_ALL:
        return None
    reach = sum([play.swing for play in tactics.plays])
    best = Best(tactics.best.value + _BOTHER)
    for move in mind.moves:
        if move.kind != "ask" or margin(fight) + _most_added(mind, fight, move.seat) + 1 + reach <= 0:
            continue
        asked = len([offer for offer in refused if offer.to == move.seat])
        joint = with_helper(mind, fight, move.seat).fight if asked < _ASKS_EACH else None
        if joint is None:
            continue
        if is_favorable(joint):
            bid = _bid(tactics, move, joint)
            if bid.move is not None:
                best.consider(bid.move, bid.value + 0.001 * margin(joint))
        elif not refused and tactics.best.move is None:
            _prepare(tactics, move, joint, best)
    return best.move


def _prepare(tactics: Tactics, listed: Move, joint: FightView, best: Best) -> None:
    """Nobody joins a fight that they would not turn, so the fighter's cards have to go in first."""
    needed = _wanting(joint)
    plan = best_plan([play for play in tactics.plays if _adds_strength(tactics.mind, play.move)], needed)
    if plan.plays and plan.swing >= needed:
        bid = _bid(tactics, listed, _boosted(joint, needed))
        if bid.move is not None:
            best.consider(plan.opening(), 0.7 * bid.value - 0.3 * tactics.risk - plan.cost)


def _wanting(joint: FightView) -> int:
    """The strength that the two lack: to win, or in Quest to be the clear favorites."""
    return 1 - margin(joint) + (0 if joint.odds is None else 1)


def _boosted(joint: FightView, swing: int) -> FightView:
    return replace(joint, winning=True, munchkin_strength=joint.munchkin_strength + swing)


def _adds_strength(mind: Mind, move: Move) -> bool:
    return move.ability > 0 and appraise(mind.faces[move.card]).boost > 0


def answer_helper(tactics: Tactics, offer: Offer) -> Move:
    """The fighter's answer to a volunteer or a counter-offer."""
    mind = tactics.mind
    trial = with_helper(mind, tactics.fight, offer.by)
    joint = trial.fight
    value = 0.0 if trial.gone and not (offer.giving or offer.playing or offer.gold) else -_NEVER
    if joint is not None:
        needed = _wanting(joint)
        plan = best_plan([play for play in tactics.plays if _adds_strength(mind, play.move)], needed)
        if plan.swing >= needed:
            value = (
                _gain_from(tactics, _boosted(joint, plan.swing), mind.character(offer.by), _as_move(offer))
                - plan.cost
            )
    return _answer(mind, offer, value > tactics.best.value)


def _answer(mind: Mind, offer: Offer, agreed: bool) -> Move:
    accept = Move("accept", offer=offer.id)
    return accept if agreed and accept in mind.moves else Move("decline", offer=offer.id)


# The helper's side


def _demand(mind: Mind, fight: FightView, joint: FightView, price: float) -> Move | None:
    """The terms that meet this price at least cost to the fighter."""
    listed = mind.listed("offer")
    if listed is None:
        return None
    fighter = mind.character(fight.fighter)
    best = Best(-_NEVER)
    for deal in _deals(listed, fighter, mind.me, joint):
        fee = _fee(mind.me, joint, deal)
        if fee >= price:
            _consider(mind, best, deal, -_fee(fighter, joint, deal) - 0.5 * fee)
    return best.move


def answer_fighter(mind: Mind, fight: FightView, offer: Offer) -> Move:
    """Accept a fair price; name one, once, if it is not; refuse what no price would cover."""
    trial = with_helper(mind, fight, mind.seat)
    joint = trial.fight
    if joint is None:
        return _answer(
            mind, offer, trial.gone and bool(offer.treasures or offer.giving or offer.playing or offer.gold)
        )
    price = asking_price(mind.me, joint)
    countered = bool(_refused(mind, mind.seat))
    if _fee(mind.me, joint, _as_move(offer)) >= (0.85 * price if countered else price):
        return _answer(mind, offer, True)
    counter = None if countered or not is_favorable(joint) else _demand(mind, fight, joint, price)
    return counter or _answer(mind, offer, False)


def volunteer(mind: Mind, fight: FightView) -> Move | None:
    """Now and then, offer help to a fighter who has not asked this seat."""
    view = mind.view
    if margin(fight) + _most_added(mind, fight, mind.seat) <= 0 or mind.listed("offer") is None:
        return None
    if any(
        offer.kind == "help" and mind.seat in (offer.by, offer.to) for offer in view.refused + view.offers
    ):
        return None
    is_keen = helper_levels(mind.me, fight) or spillover(mind.character(fight.fighter), fight.monsters) > 0.5
    if not is_keen and not mind.whim(f"volunteer {fight.played[:1]}", 0.4):
        return None
    joint = with_helper(mind, fight, mind.seat).fight
    if joint is None or not is_favorable(joint):
        return None
    return _demand(mind, fight, joint, asking_price(mind.me, joint))
