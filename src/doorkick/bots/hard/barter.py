"""Finding a trade that suits both sides."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.hard.rollout import Course, instinct, world
from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.worth import coin_value, exchange_gain, gold_value
from doorkick.engine.moves import Move, Terms

_THEIR_LEAST: Final = 0.1
"""What the other side must gain, by its own lights, for the offer to be worth its while."""
_OUR_LEAST: Final = 0.15
_SOUNDINGS: Final = 4
_MOST_PAIRED: Final = 16
"""Every lot is set against every other, so pairs from a hoard would take seconds."""
_ROUNDS_APART: Final = 3
_GOLD_PREMIUM: Final = 0.6
_ONE_SHOT_PREMIUM: Final = 1.5
_PURSES: Final = (100, 200, 300, 500)


class Lot:
    """One side's part of a trade, and what it is worth to this seat and to the other."""

    def __init__(self, cards: tuple[int, ...], gold: int, ours: float, theirs: float) -> None:
        self.cards: Final = cards
        self.gold: Final = gold
        self.ours: Final = ours
        self.theirs: Final = theirs


def proposals(mind: Mind) -> list[Course]:
    """To the rival whose round it is, as `normal` takes them, so that nobody is pestered."""
    view, seats = mind.view, len(mind.view.seats)
    step = 1 + (view.turn_number - 1) // seats % max(_ROUNDS_APART, seats - 1)
    rival = (mind.seat + step) % seats
    if step >= seats or mind.board.state.seats[mind.seat].offers_made or is_about_to_win(mind, rival):
        return []
    for listed in mind.moves:
        if listed.kind == "trade" and listed.seat == rival and listed.terms is not None:
            move = _best_trade(mind, listed, listed.terms)
            return [] if move is None else [Course(move, ("trade",))]
    return []


def is_about_to_win(mind: Mind, rival: int) -> bool:
    return mind.character(rival).is_at_the_brink() or rival == mind.bonus_leader()


def _value(who: Character, card: int) -> float:
    return -exchange_gain(who, [], [card]) if who.owns(card) else exchange_gain(who, [card], [])


def _premium(me: Character, card: int) -> float:
    """Beside gear, the value model thinks more of gold and one-shots than `normal` does."""
    return _GOLD_PREMIUM * gold_value(me, card) + _ONE_SHOT_PREMIUM * appraise(me.faces[card]).spent


def _lots(me: Character, other: Character, cards: tuple[int, ...], gold: int) -> list[Lot]:
    singles = [Lot((card,), 0, _value(me, card) + _premium(me, card), _value(other, card)) for card in cards]
    lots = singles[:]
    for place, first in enumerate(singles[:_MOST_PAIRED]):
        for second in singles[:place]:
            lots.append(
                Lot(first.cards + second.cards, 0, first.ours + second.ours, first.theirs + second.theirs)
            )
    return lots + [
        Lot((), sum_, coin_value(me, sum_), coin_value(other, sum_)) for sum_ in _PURSES if sum_ <= gold
    ]


def _best_trade(mind: Mind, listed: Move, terms: Terms) -> Move | None:
    me, other = mind.me, mind.character(listed.seat)
    giving = _lots(me, other, terms.giving, terms.gold)
    taking = _lots(me, other, terms.taking, terms.their_gold)
    envy = mind.envy(listed.seat)
    ranked: list[tuple[float, int, int]] = []
    for first, give in enumerate(giving):
        for second, take in enumerate(taking):
            ours, theirs = take.ours - give.ours, give.theirs - take.theirs
            if theirs > _THEIR_LEAST and ours - envy * theirs > _OUR_LEAST and (give.cards or take.cards):
                ranked.append((envy * theirs - ours, first, second))
    ranked.sort()
    soundings = 0
    least = _THEIR_LEAST
    for _, first, second in ranked:
        give, take = giving[first], taking[second]
        theirs = give.theirs - take.theirs
        if theirs < least:
            continue
        move = replace(listed, cards=give.cards, taking=take.cards, gold=give.gold - take.gold)
        if _would_be_taken(mind, move):
            return move
        soundings += 1
        if soundings == _SOUNDINGS:
            break
        least = theirs + 0.05
    return None


def _would_be_taken(mind: Mind, trade: Move) -> bool:
    """By a sensible player in the rival's place."""
    game = world(mind.view, mind.rng)
    if game.refusal(mind.seat, trade):
        return False
    game.apply(mind.seat, trade)
    view = game.view(trade.seat)
    answers = tuple([move for move in view.moves if move.kind in ("pass", "accept", "decline")])
    return instinct(replace(view, moves=answers), mind.rng).kind == "accept"
