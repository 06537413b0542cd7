"""A fight, from the first monster to its end."""

from typing import Final

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import help, lasting, offers, rewards, strength, triggers, zones
from doorkick.rules.character import has_perk
from doorkick.rules.conditions import pursuer
from doorkick.rules.frames import Combat, EndFlight, Flee
from doorkick.rules.records import Boosted, Cause, Enhancement, Fight, Monster, Spoils
from doorkick.rules.state import Seat, State

BOSS_STAYS: Final = "Nothing takes the Boss out of the fight."
_OWN_STRENGTH: Final = ("level", "die")


def begin(state: State, seat: Seat, cards: list[int]) -> None:
    """The monsters lie in the middle."""
    card = cards[0]
    state.after_combat = False
    state.fight_uses = {}
    state.fight = Fight(seat.number, (Monster(card, card),), (card,))
    offers.lapse_with_seat(state, seat)
    state.tell(Event("fight", seat.number, card=card))
    for other in cards[1:]:
        lay_in(state, other)
        add(state, Monster(other, other))
    state.push(Combat(id=state.new_id()))
    for each in reversed(cards):
        triggers.fire(state, "fight_begins", Cause(each, seat.number, monster=each, harm=True))


def is_undecided(state: State) -> bool:
    """Whether monsters and bonuses can still be added or taken away."""
    return state.fight is not None and not state.fight.fleeing and not state.fight.dice


def assessed(state: State, fight: Fight) -> Fight:
    """The fight with its standing worked out afresh."""
    parts = strength.munchkin_parts(state, fight)
    ours, theirs = strength.total(parts), strength.total(strength.monster_parts(state, fight))
    totalled = replace(
        fight,
        stirred=False,
        munchkin_strength=ours,
        monster_strength=theirs,
        winning=strength.beats(state, ours, theirs),
        unaided=not any(part.counts and part.amount > 0 and part.kind not in _OWN_STRENGTH for part in parts),
    )
    return state.game.assessed(state, totalled)


def take_stock(state: State) -> bool:
    """Bring the fight up to date before the table is asked. Returns whether it is ready for that."""
    fight = state.the_fight()
    if not fight.monsters or state.seats[fight.fighter].dead:
        _end_early(state, fight)
        return False
    if fight.helper != NONE and (state.seats[fight.helper].dead or help.is_forbidden(state, fight)):
        help.dismiss(state)
        return False
    for monster in fight.monsters:
        for seat in state.munchkins() if state.faces[monster.face].hooks else []:
            if triggers.fire(state, "meets", Cause(monster.face, seat.number, monster=monster.card)):
                return False
    state.fight = now = assessed(state, fight)
    moved = (
        now.munchkin_strength != fight.munchkin_strength
        or now.monster_strength != fight.monster_strength
        or now.winning != fight.winning
        or now.chance != fight.chance
    )
    if moved:
        offers.lapse_help(state)
    if moved or fight.stirred:
        state.cancel_passes()
    return True


def _end_early(state: State, fight: Fight) -> None:
    """The last monster has gone, or the fighter has died; a helper then fights on in their place."""
    if fight.monsters and fight.helper != NONE and not state.seats[fight.helper].dead:
        hand_over(state, state.seats[fight.helper])
        return
    state.stack.pop()
    if fight.monsters:
        lasting.end_with(state, state.seats[fight.fighter], "next_combat")
        finish(state, False)
    else:
        _win(state, fight)


def decide(state: State) -> None:
    """Everyone has passed."""
    fight = state.the_fight()
    if fight.winning:
        _win(state, fight)
        return
    _announce(state, fight, False, tuple([monster.face for monster in fight.monsters]))
    offers.lapse_help(state)
    state.amend_fight(fleeing=True, deal=None)
    for seat in state.munchkins():
        lasting.end_with(state, seat, "next_combat")
    state.push(EndFlight())
    queue_flight(state, fight.fighter, may_object=fight.helper != NONE)


def queue_flight(state: State, first: int, may_object: bool) -> None:
    monsters = tuple([monster.card for monster in state.the_fight().monsters])
    for seat in state.munchkins():
        if seat.number != first:
            state.push(Flee(seat.number, monsters))
    state.push(Flee(first, monsters, may_object))


def _announce(state: State, fight: Fight, won: bool, monsters: tuple[int, ...]) -> None:
    state.tell(
        Event(
            "win_fight" if won else "lose_fight",
            fight.fighter,
            fight.helper,
            cards=monsters,
            amount=fight.munchkin_strength,
            total=fight.monster_strength,
        )
    )


def _win(state: State, fight: Fight) -> None:
    _announce(
        state,
        fight,
        True,
        tuple([each.face for each in rewards.spoils_of_a_win(state, fight) if each.killed]),
    )
    munchkins = state.munchkins()
    finish(state, True)
    for seat in munchkins:
        lasting.end_with(state, seat, "next_combat")


def finish(state: State, won: bool) -> None:
    fight = state.the_fight()
    offers.lapse_help(state)
    returning = won and has_perk(state, state.seats[fight.fighter], "monsters_return")
    killed = [each.face for each in rewards.spoils_of_a_win(state, fight) if each.killed] if returning else []
    rewards.pay(state, fight, won)
    state.game.clear_fight(state, fight, won)
    zones.spend(state, fight.cards)
    zones.reshuffle(state, [card for card in fight.cards if card in killed])
    state.fight = None
    state.fight_uses = {}
    state.after_combat = True


# What cards do to a fight


def lay_in(state: State, card: int) -> None:
    """A card in the middle stays there until the fight ends."""
    state.amend_fight(cards=(*state.the_fight().cards, card))


def send_in(state: State, seat: Seat, card: int) -> None:
    """A monster from the middle joins."""
    lay_in(state, card)
    add(state, Monster(card, card, seat.number))


def add(state: State, monster: Monster) -> None:
    state.amend_fight(monsters=(*state.the_fight().monsters, monster))
    state.tell(Event("join", monster.sent_by, card=monster.card, on=monster.face))


def enhance(state: State, card: int, monster: Monster, effect: fx.Enhance) -> None:
    added = Enhancement(card, monster.face, effect.strength, effect.treasures, effect.grants)
    state.amend_fight(enhancements=(*state.the_fight().enhancements, added))


def boost(state: State, added: Boosted) -> None:
    state.amend_fight(boosts=(*state.the_fight().boosts, added))


def remove(state: State, monster: Monster, killed: bool, treasures: int) -> None:
    fight = state.the_fight()
    if pursuer(state) == monster.card:
        del state.stack[state.window_index()]
    state.amend_fight(
        monsters=tuple([other for other in fight.monsters if other.card != monster.card]),
        spoils=(*fight.spoils, Spoils(fight.fighter, fight.helper, monster.face, killed, treasures)),
    )
    state.tell(Event("remove", card=monster.card, on=monster.face, word="killed" if killed else "gone"))


def hand_over(state: State, seat: Seat) -> None:
    """The fight passes to another player, with no helper and no deal. The turn stays where it is."""
    fight = state.the_fight()
    if fight.helper != seat.number:
        help.dismiss(state)
    offers.lapse_help(state)
    offers.lapse_with_seat(state, seat)
    state.amend_fight(fighter=seat.number, helper=NONE, forced=False, deal=None)
    state.tell(Event("hand_over", fight.fighter, seat.number))
    lasting.end_with(state, state.seats[fight.fighter], "next_combat")
