"""Monsters that join their own kind from the hand, by the rule of their type."""

from typing import Final

from doorkick.cards.stacking import Stacking
from doorkick.rules.conditions import has_tag
from doorkick.rules.frames import Combat
from doorkick.rules.state import Seat, State

NOT_STACKING: Final = "Keep it to Look for Trouble."


def _count_key(rule: Stacking) -> str:
    return f"stacked:{rule.tag}"


def _is_present(state: State, rule: Stacking) -> bool:
    return isinstance(state.stack[-1], Combat) and any(
        has_tag(state, monster, rule.tag) if rule.granted else rule.tag in state.faces[monster.face].tags
        for monster in state.the_fight().monsters
    )


def _is_next(state: State, seat: Seat) -> bool:
    """Whether everyone has passed who comes before the seat, from the fighter's left."""
    window = state.stack[-1]
    assert isinstance(window, Combat)
    order = state.around((state.the_fight().fighter + 1) % len(state.seats))
    return all(other.dead or window.passed >> other.number & 1 for other in order[: order.index(seat)])


def _why_not_by(state: State, seat: Seat, rule: Stacking) -> str | None:
    if not _is_present(state, rule):
        return f"Keep it to Look for Trouble, or to join another {rule.tag}."
    if rule.who != "anyone" and state.in_combat(seat) != (rule.who == "munchkins"):
        where = "in" if rule.who == "munchkins" else "outside"
        return f"Only a player {where} the fight can add another {rule.tag}."
    if rule.most and state.fight_uses.get(_count_key(rule), 0) >= rule.most:
        return f"No other {rule.tag} can join this fight."
    if rule.in_turn and not _is_next(state, seat):
        return f"The chance to add another {rule.tag} goes round the table, and has not reached you."
    return None


def _rules(state: State, tags: list[str], granted: bool) -> list[Stacking]:
    known = state.library.stacking
    return [known[tag] for tag in tags if tag in known and (known[tag].granted or not granted)]


def why_not(state: State, seat: Seat, tags: list[str], granted: bool = False) -> str | None:
    """Why a monster with these tags, printed or else `granted` as it comes, cannot join."""
    if not tags:
        return NOT_STACKING
    reasons = [_why_not_by(state, seat, rule) for rule in _rules(state, tags, granted)]
    if not reasons:
        return NOT_STACKING
    return None if None in reasons else reasons[0]


def count(state: State, seat: Seat, tags: list[str], granted: bool = False) -> None:
    """Note that such a monster is joining. A type with no limit lets it in before one that has."""
    able = [rule for rule in _rules(state, tags, granted) if _why_not_by(state, seat, rule) is None]
    if able and all(rule.most for rule in able):
        key = _count_key(able[0])
        state.fight_uses[key] = state.fight_uses.get(key, 0) + 1
