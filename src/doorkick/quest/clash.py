"""The dice of a fight: how many, the odds that they give, the roll, and the cards that change it."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import CombatDie, Odds
from doorkick.quest import combat
from doorkick.quest.frames import PickDie, PickFace
from doorkick.rules import fight, offers, rolls, strength
from doorkick.rules.asked import Asked
from doorkick.rules.character import traits
from doorkick.rules.conditions import describes, holds
from doorkick.rules.frames import Clash, Combat, Do
from doorkick.rules.records import Cause, Fight, Monster
from doorkick.rules.state import Seat, State

MOST_DICE: Final = 10
"""For one munchkin or monster."""
_ALL_BUT_SURE: Final = 1 - 1e-9
"""A chance of exactly 1 means that no roll can lose."""


def _munchkin_dice(state: State, now: Fight, seat: Seat) -> int:
    sources = traits(state, seat) + [state.faces[monster.face].foe_traits for monster in now.monsters]
    rules = [rule for each in sources for rule in each.dice if not rule.monsters]
    count = 1 + sum([rule.amount for rule in rules if holds(state, seat, rule.when, rule.amount > 0)])
    return count + _boosted(state, now, seat.number, False)


def _monster_dice(state: State, monster: Monster) -> int:
    # A card that both munchkins have in force, as they do their room, counts once.
    sources = {id(each): each for seat in state.munchkins() for each in traits(state, seat)}
    rules = state.faces[monster.face].foe_traits.dice + [
        rule for each in sources.values() for rule in each.dice
    ]
    return 1 + sum([rule.amount for rule in rules if rule.monsters and describes(state, monster, rule.when)])


def _boosted(state: State, now: Fight, seat: int, for_monsters: bool) -> int:
    boosts = [each for each in now.boosts if each.seat == seat and each.for_monsters == for_monsters]
    return sum([each.amount for each in boosts if strength.adds_dice(state, each)])


def _with_extra(counts: list[int], extra: int) -> list[int]:
    """What a card does to a whole side falls on its first member, and then on the next."""
    found: list[int] = []
    for count in counts:
        wanted = max(0, count) + extra
        found.append(min(MOST_DICE, max(0, wanted)))
        extra = wanted - found[-1]
    return found


def counts(state: State, now: Fight) -> tuple[list[int], list[int]]:
    """The dice of each munchkin, and of each monster."""
    ours = [_munchkin_dice(state, now, seat) for seat in state.munchkins()]
    theirs = [_monster_dice(state, monster) for monster in now.monsters]
    return (
        _with_extra(ours, _boosted(state, now, NONE, False)),
        _with_extra(theirs, _boosted(state, now, NONE, True)),
    )


@lru_cache(maxsize=64)
def _ways_to_roll(dice: int) -> list[int]:
    """For each sum, counted from the lowest."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, total - 5) : total + 1]) for total in range(len(ways) + 5)]
    return ways


def chance_to_lead(lead: int, ours: int, theirs: int) -> float:
    """That a side which is `lead` ahead before the dice is strictly ahead after them."""
    # Taking a die away is as adding one and then 7 less, so both sides' dice make one sum.
    needed = 1 - (lead + ours - 6 * theirs)
    if needed <= 0:
        return 1.0
    ways = _ways_to_roll(ours + theirs)
    return min(_ALL_BUT_SURE, sum(ways[needed:]) / sum(ways))


def _chance(state: State, now: Fight, ours: list[int], theirs: list[int], lead: int) -> float:
    lead += int(strength.wins_ties(state))
    if now.dice or now.fleeing:
        return float(lead > 0 and not now.fleeing)
    for place, seat in enumerate(state.munchkins()):
        lead += ours[place] * rolls.modifier(state, seat, "all")
    return chance_to_lead(lead, sum(ours), sum(theirs))


def assessed(state: State, now: Fight) -> Fight:
    ours, theirs = counts(state, now)
    chance = _chance(state, now, ours, theirs, now.munchkin_strength - now.monster_strength)
    return replace(now, chance=chance, winning=chance == 1.0)


def odds(state: State, now: Fight, lead: int) -> Odds:
    ours, theirs = counts(state, now)
    return Odds(
        sum(ours), sum(theirs), _chance(state, now, ours, theirs, lead), now.dice, now.place, now.boss
    )


# The roll


def _tell(state: State, die: CombatDie, set_by: int = NONE) -> None:
    state.tell(
        Event(
            "roll" if set_by == NONE else "set_die",
            die.seat if set_by == NONE else set_by,
            card=die.monster,
            amount=die.pips,
            total=die.pips + die.bonus,
            word="combat",
        )
    )


def _thrown(state: State, seat: int, monster: int) -> CombatDie:
    bonus = rolls.modifier(state, state.seats[seat], "all") if monster == NONE else 0
    die = CombatDie(seat, state.dice.roll(), monster, bonus)
    _tell(state, die)
    return die


def throw(state: State) -> None:
    """The fighter's dice, the helper's, and then each monster's, by its owner."""
    now = state.the_fight()
    ours, theirs = counts(state, now)
    offers.lapse_help(state)
    dice: list[CombatDie] = []
    for place, seat in enumerate(state.munchkins()):
        dice += [_thrown(state, seat.number, NONE) for _ in range(ours[place])]
    for place, monster in enumerate(now.monsters):
        dice += [
            _thrown(state, combat.owner_of(state, monster.face), monster.card) for _ in range(theirs[place])
        ]
    state.amend_fight(dice=tuple(dice))
    if dice:
        state.push(Clash(id=state.new_id()))
    else:
        settle(state)


def settle(state: State) -> None:
    now = state.the_fight()
    if now.monsters and not any(seat.dead for seat in state.munchkins()):
        state.fight = fight.assessed(state, now)
        combat.conclude(state)
    else:
        # These dice were rolled for another fight than is left.
        state.amend_fight(dice=())
        state.push(Combat(id=state.new_id()))


# Cards that change a die


def _changeable(state: State, step: int, cause: Cause) -> list[int]:
    """The places among the fight's dice of those that the card could act on, leaving out equal ones."""
    face = state.faces[cause.card]
    any_die = any(
        power.when == "after_dice" and face.steps[step].effect in power.effects for power in face.powers
    )
    found: dict[str, int] = {}
    for place, die in enumerate(state.the_fight().dice):
        if any_die or die.seat == cause.you:
            found.setdefault(_label(die), place)
    return list(found.values())


def _label(die: CombatDie) -> str:
    return f"The {'munchkins' if die.monster == NONE else 'monsters'}' {die.pips}"


def change_die(state: State, frame: Do) -> None:
    dice = _changeable(state, frame.step, frame.cause)
    state.outcome = int(bool(dice))
    if len(dice) > 1:
        state.push(PickDie(frame.cause.you, frame.step, frame.cause, id=state.new_id()))
    elif dice:
        _change(state, frame.step, frame.cause, dice[0])


def _set(state: State, place: int, die: CombatDie) -> None:
    dice = state.the_fight().dice
    state.amend_fight(dice=(*dice[:place], die, *dice[place + 1 :]))


def _change(state: State, step: int, cause: Cause, place: int) -> None:
    effect, die = state.step(cause.card, step).effect, state.the_fight().dice[place]
    if isinstance(effect, fx.AdjustRoll):
        _set(
            state, place, replace(die, bonus=die.bonus + effect.amount * (cause.amount if effect.each else 1))
        )
    elif isinstance(effect, fx.RollAgain):
        _set(state, place, _thrown(state, die.seat, die.monster))
    else:
        state.push(PickFace(cause.you, cause.card, place, id=state.new_id()))


def dice_on_offer(state: State, frame: PickDie) -> list[CombatDie]:
    """One for each of the question's options."""
    return [state.the_fight().dice[place] for place in _changeable(state, frame.step, frame.cause)]


def ask_die(state: State, frame: PickDie) -> Asked:
    options = tuple([_label(die) for die in dice_on_offer(state, frame)])
    return Asked("reroll", "Choose the die.", card=frame.cause.card, options=options)


def answer_die(state: State, frame: PickDie, move: Move) -> None:
    _change(state, frame.step, frame.cause, _changeable(state, frame.step, frame.cause)[move.option - 1])


def ask_face(state: State, frame: PickFace) -> Asked:
    theirs = state.the_fight().dice[frame.die].monster != NONE
    prompt = f"Choose what the {'monsters' if theirs else 'munchkins'}' die shows."
    best = 1 if theirs == state.in_combat(state.seats[frame.seat]) else 6
    return Asked("die", prompt, card=frame.card, options=rolls.FACES, default=best)


def answer_face(state: State, frame: PickFace, move: Move) -> None:
    die = replace(state.the_fight().dice[frame.die], pips=move.option)
    _set(state, frame.die, die)
    _tell(state, die, frame.seat)
