"""What effects would cost one character in particular. A benefit is negative."""

from typing import Final

from doorkick.bots.normal.appraisal import DOOR, STRENGTH, TREASURE, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.worth import cheapest_first, might, total_worth, worth
from doorkick.cards import effects as fx
from doorkick.cards.standing import Counts
from doorkick.engine.faces import Face
from doorkick.engine.harm import harm
from doorkick.engine.views import MonsterView
from doorkick.rules.rolls import ESCAPE

_UNSEEN_CARD: Final = 0.3
_NEW_HAND: Final = 1.5
"""What the deal after a death makes up for."""
_TYPICAL_ROLL: Final = 3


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
        return float(min(_count(effect.amount, many), who.level - 1))
    if isinstance(effect, fx.GainLevels):
        room = who.view.winning_level - who.level - (0 if effect.winning else 1)
        return -float(min(_count(effect.amount, many), room))
    if isinstance(effect, fx.DropToLevel):
        lowest = min([seat.level for seat in who.view.seats])
        return float(max(0, who.level - (effect.level if isinstance(effect.level, int) else lowest)))
    if isinstance(effect, fx.Die):
        return max(1.0, total_worth(who, who.items + who.hand) + _UNSEEN_CARD * who.unseen - _NEW_HAND)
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
        return max(0, known.strength - known.level) * (0.15 if effect.lasts == "next_combat" else STRENGTH)
    return _form(who, effect, many, prize)


def _form(who: Character, effect: fx.Effect, many: int, prize: float) -> float:
    if isinstance(effect, fx.If):
        return damage(who, taken_branch(who, effect), many, prize)
    if isinstance(effect, fx.Fallback):
        first = _damage(who, effect.attempt, many, prize)
        return first if first else damage(who, effect.otherwise, many, prize)
    if isinstance(effect, fx.Choose):
        return min([damage(who, option.effects, many, prize) for option in effect.options])
    if isinstance(effect, fx.May):
        return min(0.0, accepting(who, effect))
    if isinstance(effect, fx.RollDie):
        return sum([on_roll(who, effect, pips, prize) for pips in range(1, 7)], 0.0) / 6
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


def on_roll(who: Character, effect: fx.RollDie, total: int, prize: float = 0.8) -> float:
    for branch in effect.branches:
        if branch.low <= min(6, max(1, total)) <= branch.high:
            return damage(who, branch.effects, max(0, total), prize)
    return 0.0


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
            if due > 0 and who.faces[card].gold:
                due -= who.faces[card].gold
                total += worth(who, card)
        return total
    values = [worth(who, card) for card in cards]
    if any(wanted.zone != "table" for wanted in effect.cards):
        values += [_UNSEEN_CARD] * who.unseen
    return sum(sorted(values)[: _count(effect.amount, many)], 0.0)


def curse_damage(who: Character, curse: Face) -> float:
    return damage(who, curse.powers[0].ability.effects) if curse.powers else 0.0


# Monsters


def hook_damage(who: Character, monster: Face, on: str) -> float:
    total = 0.0
    for hook in monster.hooks:
        if hook.on == on and who.holds(hook.trigger.condition, hook.helps):
            total += damage(who, hook.trigger.effects)
    return total


def capture(who: Character, monster: Face) -> float:
    """How much worse it is to be caught than to escape."""
    return damage(who, monster.card.program.bad_stuff) - hook_damage(who, monster, "escape")


def chance_to_fail(modifier: int) -> float:
    return min(6, max(0, ESCAPE - 1 - modifier)) / 6


def flight(who: Character, monster: Face) -> float:
    """The expected cost of running from it."""
    rules = [each.rule for each in monster.traits.pursuits if who.holds(each.who, each.rule != "inescapable")]
    if "spares" in rules:
        return 0.0
    if rules:
        chance = 1.0 if "inescapable" in rules else 0.0
    else:
        modifier = who.view.seats[who.seat].run_bonus
        modifier += sum([rule.amount for rule in monster.traits.roll_bonuses if who.holds(rule.when)])
        chance = chance_to_fail(modifier)
    caught = capture(who, monster)
    if not rules and has_a_way_out(who):
        caught = min(caught, 0.6 + 0.2 * caught)
    return hook_damage(who, monster, "escape") + chance * caught


def has_a_way_out(who: Character) -> bool:
    """Whether they hold a card that saves them after a failed roll."""
    return any(
        who.faces[card].spent and appraise(who.faces[card]).saves_a_runner for card in who.hand + who.items
    )


def risk(who: Character, monsters: tuple[MonsterView, ...]) -> float:
    """The expected cost of losing a fight against these."""
    return sum([flight(who, who.faces[monster.face]) for monster in monsters], 0.0)
