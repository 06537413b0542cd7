"""Conditions, and the players that a sentence picks out."""

from doorkick.cards import selectors as sel
from doorkick.engine.board import BOSS_LEVEL
from doorkick.engine.moves import NONE
from doorkick.rules.character import counts_as, is_spared_drawbacks
from doorkick.rules.frames import BeforeRun, GotAway, Roll
from doorkick.rules.records import Monster
from doorkick.rules.ruleset import ADJACENT, SAME_ROOM
from doorkick.rules.selection import on_table, tags_of
from doorkick.rules.state import Seat, State


def holds(state: State, seat: Seat, condition: sel.Condition | None, helps: bool = True) -> bool:
    """Whether it is true of the seat. `helps` says whether its being true is good for them."""
    if condition is None:
        return True
    if isinstance(condition, sel.Is):
        return counts_as(state, seat, condition.name, helps)
    if isinstance(condition, sel.Not):
        # Having company, like being alone, is only ever true in a fight.
        inner = condition.condition
        idle = isinstance(inner, sel.Situation) and inner.fact == "alone" and not state.in_combat(seat)
        return not idle and not holds(state, seat, inner, not helps)
    if isinstance(condition, sel.AnyOf):
        return any(holds(state, seat, each, helps) for each in condition.conditions)
    if isinstance(condition, sel.AllOf):
        return all(holds(state, seat, each, helps) for each in condition.conditions)
    if isinstance(condition, sel.LevelIs):
        return condition.least <= max(1, seat.level) <= condition.most
    if isinstance(condition, sel.SealsOpen):
        return condition.least <= len(state.seals) <= condition.most
    if isinstance(condition, sel.Purse):
        return seat.gold >= condition.least
    if isinstance(condition, sel.Ranks):
        if condition.end == "lowest":
            return seat.level <= lowest_level(state)
        return all(other.dead or other.level <= seat.level for other in state.seats)
    if isinstance(condition, sel.ChangedSex):
        return seat.sex_changed
    if isinstance(condition, sel.Has):
        held = on_table(state, seat, condition.cards)
        return any(helps or not is_spared_drawbacks(state, seat, state.faces[card].role) for card in held)
    if isinstance(condition, sel.Facing):
        return _faces(state, condition)
    if isinstance(condition, sel.Using):
        return _uses(state, seat, condition.tag)
    return _is_the_case(state, seat, condition.fact)


def holds_of(
    state: State, seat: Seat, condition: sel.Condition | None, helps: bool, monster: Monster
) -> bool:
    """As `holds`, where the monster that the condition speaks of is this one, and no other in the fight."""
    if isinstance(condition, sel.Facing):
        return describes(state, monster, condition)
    if isinstance(condition, sel.AnyOf):
        return any(holds_of(state, seat, each, helps, monster) for each in condition.conditions)
    if isinstance(condition, sel.AllOf):
        return all(holds_of(state, seat, each, helps, monster) for each in condition.conditions)
    return holds(state, seat, condition, helps)


def permits(state: State, seat: Seat, condition: sel.Condition) -> bool:
    """Whether the seat meets a card's terms of use."""
    return holds(state, seat, condition) or ("no-sexes" in state.rules and _is_about_sex(condition))


def _is_about_sex(condition: sel.Condition) -> bool:
    if isinstance(condition, sel.AnyOf):
        return any(_is_about_sex(each) for each in condition.conditions)
    return isinstance(condition, sel.Is) and condition.name in ("male", "female")


def any_munchkin(state: State, condition: sel.Condition | None, helps: bool) -> bool:
    return any(holds(state, seat, condition, helps) for seat in state.munchkins())


def lowest_level(state: State) -> int:
    levels = [seat.level for seat in state.seats if not seat.dead]
    return min(levels) if levels else 1


def monster_in_fight(state: State, card: int) -> Monster | None:
    if state.fight is not None:
        for monster in state.fight.monsters:
            if monster.card == card:
                return monster
    return None


def pursuer(state: State) -> int:
    """The monster that someone is running from just now, or NONE."""
    window = state.window()
    if isinstance(window, (BeforeRun, GotAway)):
        return window.monster
    return window.card if isinstance(window, Roll) and window.reason == "run" else NONE


def granted_tags(state: State, monster: Monster) -> list[str]:
    added = state.fight.enhancements if state.fight is not None else ()
    return [tag for each in added if each.face == monster.face for tag in each.grants]


def has_tag(state: State, monster: Monster, tag: str) -> bool:
    return tag in state.faces[monster.face].tags or tag in granted_tags(state, monster)


def level_of(state: State, monster: Monster) -> int:
    is_boss = state.fight is not None and state.fight.boss == monster.card
    return BOSS_LEVEL if is_boss else state.faces[monster.face].level


def describes(state: State, monster: Monster, wanted: sel.Condition | None) -> bool:
    """Whether the monster is one of those that a phrase such as "Undead and Sharks" means."""
    if isinstance(wanted, sel.AnyOf):
        return any(describes(state, monster, each) for each in wanted.conditions)
    if not isinstance(wanted, sel.Facing):
        return True
    return wanted.least <= level_of(state, monster) <= wanted.most and (
        not wanted.tag or has_tag(state, monster, wanted.tag)
    )


def _faces(state: State, wanted: sel.Facing) -> bool:
    if state.fight is None:
        return False
    chasing = pursuer(state)
    return any(
        chasing in (NONE, monster.card) and describes(state, monster, wanted)
        for monster in state.fight.monsters
    )


def _uses(state: State, seat: Seat, tag: str) -> bool:
    side = state.munchkins() if state.in_combat(seat) else [seat]
    cards = [card for each in side for card in each.active]
    if state.fight is not None and state.in_combat(seat):
        cards += [boost.card for boost in state.fight.boosts if not boost.for_monsters]
    return any(tag in tags_of(state, card) for card in cards)


def _is_the_case(state: State, seat: Seat, fact: str) -> bool:
    if fact == "your_turn":
        return state.is_turn_of(seat)
    if fact == "epic":
        return state.is_epic(seat)
    if fact == "odd_level":
        return seat.level % 2 == 1
    if fact in ("hurt", "entrance"):
        return state.game.is_the_case(state, seat, fact)
    fight = state.fight
    if fight is None:
        return False
    if fact == "only_monster":
        return len(fight.monsters) == 1
    if not state.in_combat(seat):
        return False
    if fact == "alone":
        return fight.helper == NONE
    return fight.unaided if fact == "no_bonuses" else not fight.winning


def players(state: State, you: Seat, wanted: sel.Players, chosen: int, helps: bool) -> list[Seat]:
    group = _group(state, you, wanted.group, chosen)
    return [seat for seat in group if not seat.dead and holds(state, seat, wanted.where, helps)]


def _group(state: State, you: Seat, group: str, chosen: int) -> list[Seat]:
    everyone = state.around(you.number)
    if group == "all":
        return everyone
    if group == "others":
        return everyone[1:]
    if group == "others_rightward":
        return everyone[:0:-1]
    if group == "neighbors":
        return [everyone[1], everyone[-1]] if len(everyone) > 2 else everyone[1:]
    if group in ("here", "nearby"):
        reach = SAME_ROOM if group == "here" else ADJACENT
        return [other for other in everyone[1:] if state.game.distance(state, you, other) <= reach]
    if group == "left":
        return [everyone[1]]
    if group == "right":
        return [everyone[-1]]
    if group == "fighter":
        return state.munchkins()[:1]
    if group == "munchkins":
        return state.munchkins()
    return [] if chosen == NONE else [state.seats[chosen]]
