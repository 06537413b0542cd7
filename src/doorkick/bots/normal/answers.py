"""Questions put to the bot alone: cards, a seat or an option."""

from typing import Final

from doorkick.bots.normal import selling
from doorkick.bots.normal.appraisal import DOOR, appraise
from doorkick.bots.normal.damage import accepting
from doorkick.bots.normal.fallout import burden, fallout
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.perils import capture, risk, spillover
from doorkick.bots.normal.powers import best_powers
from doorkick.bots.normal.replies import monster_face, roll_cost
from doorkick.bots.normal.turns import prospect
from doorkick.bots.normal.worth import cheapest_first, worth
from doorkick.cards import effects as fx
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.engine.views import Question
from doorkick.rules.carrying import overload

_BLIND_DRAW: Final = 0.35
_GOODWILL: Final = 0.6
"""What it is worth not to leave the other munchkin behind."""
_TOPICS: Final = {
    "order": "worst_curse_first",
    "lose": "least_missed",
    "drop": "least_missed",
    "flee": "worst_monster_first",
    "take": "plunder",
    "keep": "keep_the_best",
    "die": "best_face",
    "steed": "steed",
    "may": "may",
    "manual": "by_hand",
}
"""The reason for an answer, by the purpose of its question."""


def pick_cards(mind: Mind, question: Question) -> Move:
    move = _cards(mind, question)
    return move if move.kind == "sell" else mind.because(move, _TOPICS.get(question.purpose, "most_useful"))


def _cards(mind: Mind, question: Question) -> Move:
    move = mind.moves[0]
    pick = move.pick
    assert pick is not None
    me = mind.me
    purpose = question.purpose
    if purpose == "order":
        # What matters most comes first: it may end the game, or leave the other nothing to take.
        return move.picking([max([(abs(_curse_burden(mind, card)), card) for card in pick.cards])[1]])
    if purpose == "lose" and _is_outranked(mind, pick):
        kept = best_powers(me, [])
        return move.picking(cheapest_first(me, [card for card in pick.cards if card not in kept])[:1])
    if purpose in ("lose", "drop"):
        return move.picking(selling.least_missed(me, pick) if pick.gold else _one_by_one(mind, pick, False))
    if purpose == "flee":
        # The worst first: the dead need not run from the rest.
        return move.picking([max([(capture(me, monster_face(mind, card)), card) for card in pick.cards])[1]])
    if purpose == "take":
        return move.picking(_plunder(mind, question, pick))
    if purpose == "keep":
        return _sell_surplus(mind) or move.picking(cheapest_first(me, list(pick.cards))[-pick.most :])
    if purpose == "fetch":
        # Two cards that fetch could fetch each other for ever.
        others = tuple([card for card in pick.cards if not appraise(mind.faces[card]).fetches])
        pick = Pick(others, pick.least, pick.most) if len(others) >= pick.most else pick
    return move.picking(_one_by_one(mind, pick, True))


def _curse_burden(mind: Mind, curse: int) -> float:
    powers = mind.faces[curse].powers
    return burden(mind.me, powers[0].ability.effects) if powers else 0.0


def _is_outranked(mind: Mind, pick: Pick) -> bool:
    """Whether the question is which Power to give up, now that their ranks are too many."""
    ranks = [mind.faces[card].rank for card in pick.cards]
    return (
        pick.most == 1
        and all(ranks)
        and sum(ranks) > mind.me.level
        and set(pick.cards) <= set(mind.me.standing)
    )


def _one_by_one(mind: Mind, pick: Pick, gaining: bool) -> list[int]:
    """The best to gain or the least to lose, each judged with the earlier ones settled."""
    who = mind.me
    chosen: list[int] = []
    for _ in range(pick.most if gaining else pick.least):
        ranked = cheapest_first(who, [card for card in pick.cards if card not in chosen])
        card = ranked[-1] if gaining else ranked[0]
        chosen.append(card)
        if not gaining:
            who = who.changed([], [card])
        elif who.faces[card].is_item:
            who = who.changed([card], [])
    return chosen


def _plunder(mind: Mind, question: Question, pick: Pick) -> list[int]:
    steps = mind.faces[question.card].steps
    keeps = any(isinstance(step.effect, fx.Take) and step.effect.keep for step in steps)
    victim = mind.character(question.other)
    values = [
        ((mind.worth(card) if keeps else 0.0) + mind.envy(victim.seat) * worth(victim, card), card)
        for card in pick.cards
    ]
    if not values or (pick.least == 0 and max(values)[0] < _BLIND_DRAW):
        return []
    return [max(values)[1]]


def _sell_surplus(mind: Mind) -> Move | None:
    listed = mind.listed("sell")
    if listed is None:
        return None
    worst = cheapest_first(mind.me, overload(mind.board.state, mind.me.body)[0])[0]
    sale = selling.sell(mind, listed, worst)
    return sale if sale is not None and worst in sale.cards else None


def pick_seat(mind: Mind, question: Question) -> Move | None:
    """A gift goes to the weakest, and the other munchkin runs first."""
    best = Best(-1000.0)
    for move in mind.moves:
        best.consider(move, -999.0 if move.seat == mind.seat else -float(mind.view.seats[move.seat].strength))
    return mind.because(best.move, "weakest_seat" if question.purpose == "give" else "another_seat")


def pick_option(mind: Mind, question: Question) -> Move | None:
    best = Best(-1000.0)
    for move in mind.moves:
        best.consider(move, -_option_cost(mind, question, move))
    return mind.because(best.move, _TOPICS.get(question.purpose, "lesser_evil"))


def _steed_gain(mind: Mind, steed: int, move: Move) -> float:
    """Taking it leaves the room to loot. Beside a monster, it is not worth making the fight harder."""
    if move.option == 1:
        return mind.worth(steed) + DOOR
    return (
        0.0 if any(mind.faces[card].is_monster for card in mind.view.middle) else prospect(mind, move, steed)
    )


def _option_cost(mind: Mind, question: Question, move: Move) -> float:
    if question.purpose == "die":
        # Only the window behind the question says what the roll is for.
        game = mind.sandbox()
        game.apply(mind.seat, move)
        roll = game.view(mind.seat).question
        known = 0.0 if roll is None or roll.kind != "roll" else roll_cost(mind, mind.me, roll, roll.total)
        return known - 0.001 * move.option
    if question.purpose == "steed":
        return -_steed_gain(mind, question.card, move)
    fight = mind.view.fight
    if fight is not None and fight.fleeing and question.purpose == "may" and question.other != NONE:
        other = mind.character(question.other)
        spite = mind.envy(other.seat) * risk(other, fight.monsters) - spillover(other, fight.monsters)
        return spite - _GOODWILL if move.option == 1 else 0.0
    for step in mind.faces[question.card].steps if question.card != NONE else []:
        effect = step.effect
        if (
            isinstance(effect, fx.Choose)
            and tuple([each.text for each in effect.options]) == question.options
        ):
            return burden(mind.me, effect.options[move.option - 1].effects)
        if isinstance(effect, fx.May) and effect.text.lower() == question.prompt.lower():
            return accepting(mind.me, effect) + fallout(mind.me, effect.effects) if move.option == 1 else 0.0
    # What is left is the offer of an escape, and its first option is to take it.
    return float(move.option)
