"""What monsters would do to a character: as they are met, killed or run from."""

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import injury
from doorkick.bots.normal.fallout import burden, fallout
from doorkick.bots.normal.worth import worth
from doorkick.engine.faces import Face
from doorkick.engine.views import MonsterView
from doorkick.rules.rolls import ESCAPE


def hook_damage(who: Character, monster: Face, on: str) -> float:
    total = 0.0
    for hook in monster.hooks if monster.is_monster else []:
        if hook.on == on and who.holds(hook.trigger.condition, hook.helps):
            total += burden(who, hook.trigger.effects)
    return total


def capture(who: Character, monster: Face) -> float:
    """How much worse it is to be caught than to escape."""
    return burden(who, monster.card.program.bad_stuff) - hook_damage(who, monster, "escape")


def chance_to_fail(modifier: int) -> float:
    return min(6, max(0, ESCAPE - 1 - modifier)) / 6


def _pursuits(who: Character, monster: Face) -> list[str]:
    return [
        each.rule for each in monster.foe_traits.pursuits if who.holds(each.who, each.rule != "inescapable")
    ]


def chance_of_capture(who: Character, monster: Face) -> float:
    rules = _pursuits(who, monster)
    if rules:
        return 1.0 if "inescapable" in rules and "spares" not in rules else 0.0
    modifier = sum([rule.amount for rule in monster.foe_traits.roll_bonuses if who.holds(rule.when)])
    return chance_to_fail(who.run_bonus() + modifier)


def flight(who: Character, monster: Face) -> float:
    """The expected cost of running from it."""
    rules = _pursuits(who, monster)
    if "spares" in rules:
        return 0.0
    caught = capture(who, monster)
    if not rules and has_a_way_out(who):
        caught = min(caught, 0.6 + 0.2 * caught)
    cost = chance_of_capture(who, monster) * caught
    for card in who.standing:
        if appraise(who.faces[card]).is_expendable:
            cost = min(cost, worth(who, card))
    return hook_damage(who, monster, "escape") + cost


def has_a_way_out(who: Character) -> bool:
    """Whether they hold a card that saves them after a failed roll."""
    return any(
        who.faces[card].spent and appraise(who.faces[card]).saves_a_runner for card in who.hand + who.items
    )


def risk(who: Character, monsters: tuple[MonsterView, ...]) -> float:
    """The expected cost of losing a fight against these."""
    if who.view.board is None:
        return _flights(who, monsters)
    # In Quest, each of them lands a hit first.
    hits = len(monsters)
    return injury(who, hits) + (_flights(who.wounded(hits), monsters) if hits < who.health else 0.0)


def _flights(who: Character, monsters: tuple[MonsterView, ...]) -> float:
    return sum([flight(who, who.faces[monster.face]) for monster in monsters], 0.0)


def spillover(runner: Character, monsters: tuple[MonsterView, ...]) -> float:
    """What the viewer can expect to lose, in Seals, if a rival has to run from these."""
    total = 0.0
    for monster in monsters if runner.board.doom is not None else ():
        face = runner.faces[monster.face]
        chance = chance_of_capture(runner, face)
        total += chance * fallout(runner, face.card.program.bad_stuff)
        for hook in face.hooks:
            if hook.on == "escape" and runner.holds(hook.trigger.condition, hook.helps):
                total += (1 - chance) * fallout(runner, hook.trigger.effects)
    return total
