"""The offers of help worth trying, and the answers to any offer."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.hard.barter import is_about_to_win
from doorkick.bots.hard.rollout import Course, instinct
from doorkick.bots.normal.fees import level_cards
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.worth import worth
from doorkick.engine.moves import NONE, Move, Offer
from doorkick.engine.views import FightView

_MOST_OFFERS: Final = 4
"""In a turn. Beyond that it leaves the talking to `normal`, whose own limits end it."""


def _may_propose(mind: Mind, to: int) -> bool:
    """Once refused, it does not press terms of its own."""
    is_refused = any(each.by == mind.seat and each.to == to for each in mind.view.refused)
    return not is_refused and mind.board.state.seats[mind.seat].offers_made < _MOST_OFFERS


def _is_for_the_game(mind: Mind, fight: FightView) -> bool:
    """Then no fee is worth weighing. Against the Boss, a helper shares the win."""
    view = mind.view
    reached = view.seats[fight.fighter].level + fight.levels + level_cards(view, fight.fighter)
    return bool(fight.would_win or reached >= view.winning_level) and fight.odds is None


def answers(mind: Mind, offer: Offer) -> list[Course]:
    found = [
        Course(Move("accept", offer=offer.id)),
        Course(Move("decline", offer=offer.id)),
    ]
    fight = mind.view.fight
    if offer.kind == "trade" or fight is None:
        return found[1:] if is_about_to_win(mind, offer.by) else found
    if mind.seat == fight.fighter:
        return found + _cheaper(mind, offer)
    if _is_for_the_game(mind, fight):
        return []
    return found + [Course(move) for move in _demands(mind, fight, offer.treasures)]


def _cheaper(mind: Mind, offer: Offer) -> list[Course]:
    for move in mind.moves:
        if (
            move.kind == "ask"
            and move.seat == offer.by
            and offer.treasures > 1
            and _may_propose(mind, offer.by)
        ):
            return [Course(replace(move, treasures=offer.treasures - 1, first=True))]
    return []


def offers(mind: Mind, fight: FightView, usual: Move) -> list[Course]:
    """Help, to a fighter who has not asked this seat."""
    if _is_for_the_game(mind, fight):
        return []
    short = fight.monster_strength - fight.munchkin_strength
    if mind.view.seats[mind.seat].strength < short or any(each.to == mind.seat for each in mind.view.refused):
        return []
    found = [Course(move) for move in _demands(mind, fight, 0)]
    return found + ([Course(mind.moves[0], ("offer",))] if usual.kind == "offer" else [])


def _demands(mind: Mind, fight: FightView, least: int) -> list[Move]:
    """The larger shares of the Treasure, and all of it with one of the fighter's spare Items or some gold."""
    listed = mind.listed("offer")
    if listed is None or listed.terms is None or not _may_propose(mind, fight.fighter):
        return []
    if mind.temperament.price < 1:
        return []
    terms = listed.terms
    most = terms.treasures
    shares = [replace(listed, treasures=most)]
    for count in (most - 1, most - 2):
        if count >= max(1, least):
            shares.append(replace(listed, treasures=count, first=True))
    fighter = mind.character(fight.fighter)
    gains = [(mind.worth(card) - 0.5 * worth(fighter, card), card) for card in terms.giving]
    spare = max([(0.0, NONE)] + [each for each in gains if each[1] not in fighter.worn])[1]
    if spare != NONE:
        shares.append(shares[0].picking([spare]))
    if terms.gold >= 200:
        shares.append(replace(shares[0], gold=min(500, terms.gold)))
    return shares


def asks(mind: Mind, fight: FightView) -> list[Course]:
    """What `normal` would ask of each rival, were that the only one."""
    listed = [move for move in mind.moves if move.kind == "ask" and _may_propose(mind, move.seat)]
    found: list[Course] = []
    for ask in listed:
        move = instinct(replace(mind.view, moves=(mind.moves[0], ask)), mind.rng)
        if move.kind == "ask":
            found.append(Course(move))
    return found
