"""What a quiet room has to offer: a search, a pile, a Deal."""

from typing import Final

from doorkick.bots.normal import errands
from doorkick.bots.normal.appraisal import TREASURE, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import damage
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.quest.forecast import Forecast, board_of
from doorkick.bots.normal.worth import coin_value, gold_value, might, might_after
from doorkick.engine.board import ENTRANCE, Pile, Room
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move
from doorkick.quest.abilities import has_dealt
from doorkick.quest.searching import FINDS, RANSACKED, was_searched
from doorkick.rules import costs

_BEST_FIND: Final = max(FINDS)


def find_value(forecast: Forecast, total: int) -> float:
    """Of a search that comes to this total."""
    found = FINDS.get(min(total, _BEST_FIND))
    if found is None:
        return forecast.stranger()
    return TREASURE * found[0] + coin_value(forecast.who, found[1])


def set_off(who: Character, room: int, on: str) -> float:
    """What the room's own rule does to them on this occasion."""
    total = 0.0
    for hook in who.faces[room].hooks:
        if hook.on == on and who.holds(hook.trigger.condition, hook.helps):
            total += damage(who, hook.trigger.effects)
    return total


class Searches:
    def __init__(self, forecast: Forecast) -> None:
        who = forecast.who.standing_in(NONE)
        self._forecast: Final = forecast
        self._barred: Final = who.has_perk("no_search")
        self._bonus: Final = sum(
            [
                rule.amount
                for each in who.traits
                for rule in each.roll_bonuses
                if rule.rolls != "run" and who.holds(rule.when)
            ]
        )
        self._by_bonus: Final[dict[int, float]] = {}

    def value(self, room: Room) -> float:
        """0 where they may not search in this turn."""
        who = self._forecast.who
        rules = who.faces[room.card].traits
        if self._barred or room.place == ENTRANCE or room.searched == "looted" or "no_search" in rules.perks:
            return 0.0
        if was_searched(who.board.state, room.place):
            return 0.0
        bonus = self._bonus - (RANSACKED if room.searched else 0)
        bonus += sum(
            [rule.amount for rule in rules.roll_bonuses if rule.rolls != "run" and who.holds(rule.when)]
        )
        if bonus not in self._by_bonus:
            finds = [find_value(self._forecast, pips + bonus) for pips in range(1, 7)]
            self._by_bonus[bonus] = sum(finds, 0.0) / 6
        return self._by_bonus[bonus] - set_off(who, room.card, "search")


def pile_value(me: Character, pile: Pile) -> float:
    """Spare gear counts only so far as it is dearer than what the backpack would have to give up for it."""
    faces = me.faces
    gear = [card for card in pile.cards if faces[card].is_gear]
    value = coin_value(me, pile.gold)
    for card in pile.cards:
        if card not in gear:
            value += appraise(faces[card]).spent + gold_value(me, card)
    if gear:
        room = board_of(me.view).pawns[me.seat].backpack
        packed = [card for card in me.items if faces[card].is_gear and card not in me.worn]
        value += _dearest(me, packed + [card for card in gear if not faces[card].big], room)
        value += might_after(me, gear, []) - might(me) - _dearest(me, packed, room)
    return value


def _dearest(me: Character, cards: list[int], count: int) -> float:
    return sum(sorted([gold_value(me, card) for card in cards], reverse=True)[:count], 0.0)


def best_deal(mind: Mind, room: int) -> Best:
    """Of the room with this card, wherever it is. The Move that it takes is left out."""
    best = Best(0.0)
    face = mind.faces[room]
    if has_dealt(mind.board.state, room):
        return best
    listed = [move for move in mind.moves if move.kind == "use" and move.card == room]
    for move in listed or [each for power in face.powers for each in _foreseen(mind, room, power)]:
        power = face.powers[move.ability - 1]
        if power.sells:
            _weigh_sale(mind, move, best)
        elif appraise(face).journeys[move.ability - 1] is None and not power.needs_fight:
            gain = errands.benefit(mind, move, power)
            if gain > best.value:
                paid = mind.paid(move)
                best.consider(paid, gain - mind.price(paid))
    return best


def _foreseen(mind: Mind, room: int, power: Power) -> list[Move]:
    """The moves that the Deal would offer on arrival, for one that has no rival in it."""
    me, state = mind.me, mind.board.state
    pick = costs.pick_for(state, me.body, room, power)
    if costs.why_not_affordable(state, me.body, room, power, pick) or not me.holds(power.condition):
        return []
    if power.aim == "curse":
        curses = [card for card in me.body.play if mind.faces[card].is_curse]
        return [Move("use", room, power.number, on=card, pick=pick) for card in curses]
    return [] if power.aim else [Move("use", room, power.number, pick=pick)]


def _weigh_sale(mind: Mind, move: Move, best: Best) -> None:
    """Gold takes no room in the backpack, and a level paid in it wastes no change."""
    pick, me = move.pick, mind.me
    assert pick is not None
    spare = [card for card in pick.cards if card not in me.worn]
    pawn = board_of(mind.view).pawns[me.seat]
    # With the backpack full, the next Item found would push one of these out.
    kept = 0.5 if pawn.packed >= pawn.backpack else 1.0
    gains = [(coin_value(me, me.gold(card)) - kept * mind.worth(card), card) for card in spare]
    gains.sort(reverse=True)
    sold = [(gain, card) for gain, card in gains[: pick.most] if gain > 0]
    if len(sold) >= max(1, pick.least):
        best.consider(move.picking([card for _, card in sold]), sum([gain for gain, _ in sold], 0.0))
