"""What effects would cost one character in particular. A benefit is negative."""

from typing import Final

from doorkick.bots.normal.appraisal import DOOR, STRENGTH, TREASURE, VICTORY
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.worth import cheapest_first, coin_value, gold_value, might, total_worth, worth
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.standing import Bonus, Counts
from doorkick.cards.terms import HIRELING
from doorkick.engine.faces import Face
from doorkick.engine.harm import harm
from doorkick.engine.moves import NONE
from doorkick.rules.conditions import players

_UNSEEN_SEAL: Final = 0.2
"""What a Seal does to its opener. Whom the count suits is for `fallout`."""
_UNSEEN_CARD: Final = 0.3
_NEW_HAND: Final = 1.5
"""What the deal after a death makes up for."""
_TYPICAL_ROLL: Final = 3
_HEALTH: Final = (0.0, 1.5, 0.75, 0.35, 0.25)
"""What it is worth to have one more than so much Health."""


def damage(
    who: Character, effects: tuple[fx.Effect, ...], many: int = _TYPICAL_ROLL, prize: float = 0.8
) -> float:
    """`many` stands for "that many", and `prize` is the worth of an Item stolen."""
    total = 0.0
    for effect in effects:
        total += _damage(who, effect, many, prize)
    return total


def _count(amount: fx.Amount, many: int) -> int:
    return amount if isinstance(amount, int) else 99 if amount == "all" else many


def _damage(who: Character, effect: fx.Effect, many: int, prize: float) -> float:
    if isinstance(effect, fx.LoseLevels):
        return _demotion(who, _count(effect.amount, many), 0 if effect.to_zero else 1)
    if isinstance(effect, fx.GainLevels):
        room = who.view.winning_level - who.level if effect.winning else who.room_to_rise()
        if effect.winning and _count(effect.amount, many) >= room:
            return -VICTORY
        return -float(min(_count(effect.amount, many), room))
    if isinstance(effect, fx.DropToLevel):
        lowest = min([seat.level for seat in who.view.seats])
        return float(max(0, who.level - (effect.level if isinstance(effect.level, int) else lowest)))
    if isinstance(effect, fx.Die):
        return death(who)
    if isinstance(effect, fx.OpenSeals):
        return _UNSEEN_SEAL * effect.amount if is_possible(who, effect) else 0.0
    if isinstance(effect, fx.Lose):
        return _loss(who, effect, many)
    if isinstance(effect, fx.Draw):
        return -_count(effect.amount, many) * (TREASURE if effect.deck == "treasure" else DOOR)
    if isinstance(effect, fx.StealItem):
        return -prize
    if isinstance(effect, fx.Take):
        return -TREASURE if effect.keep else -0.1
    if isinstance(effect, fx.SwapRoles):
        return 0.7 * total_worth(who, who.roles(effect.role))
    if isinstance(effect, fx.ChangeSex):
        other = who.changed([], [])
        other.sex = "female" if who.sex == "male" else "male"
        return might(who) - might(other)
    if isinstance(effect, fx.Linger) and isinstance(effect.rule, Counts):
        known = who.view.seats[who.seat]
        return max(0, known.strength - known.level) * (
            0.15 if effect.lasts == "next_combat" else who.board.edge
        )
    if isinstance(effect, fx.Linger) and isinstance(effect.rule, Bonus) and effect.lasts == "always":
        return harm((effect,)) * who.board.edge / STRENGTH
    return _form(who, effect, many, prize) if who.view.board is None else _in_quest(who, effect, many, prize)


def _in_quest(who: Character, effect: fx.Effect, many: int, prize: float) -> float:
    if isinstance(effect, bx.Hit):
        return injury(who, _count(effect.amount, many))
    if isinstance(effect, bx.Heal):
        return -recovery(who, _count(effect.amount, many))
    if isinstance(effect, bx.LoseGold):
        return coin_value(who, min(who.purse, effect.amount) if isinstance(effect.amount, int) else who.purse)
    if isinstance(effect, bx.GainGold):
        return -coin_value(who, effect.amount) if isinstance(effect.amount, int) else 0.0
    return _form(who, effect, many, prize)


def _health_between(low: int, high: int) -> float:
    return sum([_HEALTH[min(health, len(_HEALTH) - 1)] for health in range(low, high)], 0.0)


def injury(who: Character, hits: int) -> float:
    return death(who) if hits >= who.health else _health_between(who.health - hits, who.health)


def recovery(who: Character, hits: int) -> float:
    board = who.view.board
    assert board is not None
    return _health_between(who.health, min(who.health + hits, board.pawns[who.seat].full_health))


def _demotion(who: Character, levels: int, floor: int) -> float:
    lost = max(0, min(levels, who.level - floor))
    return lost * max(0.2, 1.0 + triggered(who, "level_lost")) if lost else 0.0


def death(who: Character) -> float:
    levels = who.levels_for_death()
    if levels:
        return _demotion(who, levels, 1)
    if who.view.board is not None:
        if all(seat.dead for number, seat in enumerate(who.view.seats) if number != who.seat):
            return 0.5 * VICTORY  # The monsters would win.
        # A level goes too, and some of what is dropped may be picked up again.
        gear = sum([who.board.edge * who.bonus(card) for card in who.worn], 0.0)
        gold = coin_value(who, who.purse) + sum([gold_value(who, card) for card in who.items], 0.0)
        return 2.0 + 0.8 * (gear + gold)
    body = who.items + who.hand + who.roles(HIRELING)
    return max(1.0, total_worth(who, body) + _UNSEEN_CARD * who.unseen - _NEW_HAND)


def triggered(who: Character, on: str) -> float:
    """Roughly what the character's own cards do to it on this occasion."""
    total = 0.0
    for card in who.in_force:
        for hook in who.faces[card].hooks:
            if hook.on == on and who.holds(hook.trigger.condition, hook.helps):
                total += 0.6 * harm(hook.trigger.effects)
    return total


def is_possible(who: Character, attempt: fx.Effect) -> bool:
    """Whether an "If you cannot" after it would be passed over."""
    seals = who.view.seals
    if isinstance(attempt, (fx.OpenSeals, fx.CloseSeals)):
        return seals is not None and bool(seals.deck if isinstance(attempt, fx.OpenSeals) else seals.open)
    if isinstance(attempt, bx.LoseGold) and isinstance(attempt.amount, int):
        return who.purse >= attempt.amount
    return _damage(who, attempt, _TYPICAL_ROLL, 0.8) != 0


def affected(you: Character, effect: fx.Each, chosen: int = NONE) -> list[int]:
    """The seats that the sentence reaches."""
    seats = players(you.board.state, you.body, effect.players, chosen, harm(effect.effects) <= 0)
    return [seat.number for seat in seats]


def _form(who: Character, effect: fx.Effect, many: int, prize: float) -> float:
    if isinstance(effect, fx.If):
        return damage(who, taken_branch(who, effect), many, prize)
    if isinstance(effect, fx.Fallback):
        first = _damage(who, effect.attempt, many, prize)
        if isinstance(effect.attempt, bx.LoseGold) and not is_possible(who, effect.attempt):
            return first + damage(who, effect.otherwise, many, prize)
        return (
            first if first or is_possible(who, effect.attempt) else damage(who, effect.otherwise, many, prize)
        )
    if isinstance(effect, fx.Choose):
        return min([damage(who, option.effects, many, prize) for option in effect.options])
    if isinstance(effect, fx.May):
        return min(0.0, accepting(who, effect))
    if isinstance(effect, fx.RollDie):
        return sum([damage(who, on_roll(effect, pips), pips, prize) for pips in range(1, 7)], 0.0) / 6
    if isinstance(effect, fx.NextTurn):
        return damage(who, effect.effects, many, prize)
    if isinstance(effect, fx.Each):
        return _each(who, effect, many, prize)
    return harm((effect,))


def taken_branch(who: Character, effect: fx.If) -> tuple[fx.Effect, ...]:
    helps = harm(effect.then) <= harm(effect.otherwise)
    return effect.then if who.holds(effect.condition, helps) else effect.otherwise


def accepting(who: Character, effect: fx.May) -> float:
    return damage(who, effect.effects) + (_loss(who, effect.price, 1) if effect.price is not None else 0.0)


def on_roll(effect: fx.RollDie, total: int) -> tuple[fx.Effect, ...]:
    for branch in effect.branches:
        if branch.low <= min(6, max(1, total)) <= branch.high:
            return branch.effects
    return ()


def _each(who: Character, effect: fx.Each, many: int, prize: float) -> float:
    group = effect.players.group
    for inner in fx.walk(effect.effects):
        if isinstance(inner, fx.Take):
            everyone = group in ("all", "others", "others_rightward") and effect.players.where is None
            takers = len(who.view.seats) - 1 if everyone else 2 if group == "neighbors" else 1
            return _robbed(who, inner, takers * inner.amount)
    includes_you = group in ("all", "fighter", "munchkins", "chosen") and who.holds(effect.players.where)
    return damage(who, effect.effects, many, prize) if includes_you else 0.0


def _robbed(who: Character, effect: fx.Take, count: int) -> float:
    """Takers pick the best from the table, and draw blind from the hand."""
    on_table = [card for wanted in effect.cards for card in who.fitting(wanted) if card not in who.hand]
    values = [worth(who, card) for card in set(on_table)]
    if any(wanted.zone != "table" for wanted in effect.cards):
        values += [_UNSEEN_CARD] * (len(who.hand) + who.unseen)
    return sum(sorted(values, reverse=True)[:count], 0.0)


def _loss(who: Character, effect: fx.Lose, many: int) -> float:
    cards = cheapest_first(who, sorted({card for wanted in effect.cards for card in who.fitting(wanted)}))
    if effect.best:
        bonuses = [(who.bonus(card), card) for card in cards if card in who.worn and who.bonus(card) > 0]
        return worth(who, max(bonuses)[1]) if bonuses else 0.0
    if effect.gold:
        due = effect.gold if isinstance(effect.gold, int) else 400
        total = 0.0
        for card in cards:
            if due > 0 and who.gold(card):
                due -= who.gold(card)
                total += worth(who, card)
        return total
    values = [worth(who, card) for card in cards]
    if any(wanted.zone != "table" for wanted in effect.cards):
        values += [_UNSEEN_CARD] * who.unseen
    return sum(sorted(values)[: _count(effect.amount, many)], 0.0)


def curse_damage(who: Character, curse: Face) -> float:
    return damage(who, curse.powers[0].ability.effects) if curse.powers else 0.0
