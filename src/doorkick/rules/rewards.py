"""What a fight pays: levels, Treasure, and the helper's share."""

from doorkick.cards import effects as fx
from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import TREASURE
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import levels, triggers, zones
from doorkick.rules.asked import Asked
from doorkick.rules.character import in_force, traits
from doorkick.rules.frames import Do, DrawCards, HonorDeal, PickShare, Share, Together
from doorkick.rules.records import Cause, Fight, Owed, Spoils
from doorkick.rules.state import Seat, State
from doorkick.rules.strength import LEAST, treasure_of


def _is_the_fighters(fight: Fight, spoils: Spoils) -> bool:
    return spoils.fighter == fight.fighter or not spoils.killed


def spoils_of_a_win(state: State, fight: Fight) -> list[Spoils]:
    """What the present fighter gets if every monster left is killed."""
    return [each for each in fight.spoils if _is_the_fighters(fight, each)] + [
        Spoils(fight.fighter, fight.helper, monster.face, True, treasure_of(state, fight, monster))
        for monster in fight.monsters
    ]


def treasures_for(state: State, fight: Fight) -> int:
    """What a win pays."""
    count = change = 0
    for spoils in fight.spoils:
        count += spoils.treasures if _is_the_fighters(fight, spoils) else 0
    for monster in fight.monsters:
        count += treasure_of(state, fight, monster)
    for each in traits(state, state.seats[fight.fighter]):
        change += each.payout
    return max(LEAST, count + change) if count else 0


def withhold(state: State, frame: Do) -> bool:
    """Two rules outrank a card that rewards removing a monster: no level without a kill, nothing early."""
    cause = frame.cause
    step = state.step(cause.card, frame.step)
    if step.lacks_kill:
        state.tell(Event("overruled", cause.you, card=cause.card, word="no_kill"))
        return True
    fight = state.fight
    if not step.is_reward or fight is None or fight.fleeing:
        return False
    state.amend_fight(owed=(*fight.owed, Owed(frame.step, cause)))
    state.tell(Event("overruled", cause.you, card=cause.card, word="later"))
    return True


def _levels_in(state: State, spoils: list[Spoils]) -> int:
    count = 0
    for each in spoils:
        count += state.faces[each.face].card.levels if each.killed else 0
    return count


def _kill_sources(state: State, fight: Fight, seat: Seat, kill: Spoils) -> tuple[str, list[int]]:
    """The trigger that a kill sets off for this munchkin, and the cards that may bear it."""
    took_part = kill.killed and seat.number in (kill.fighter, kill.helper)
    cards = [card for card in in_force(state, seat) if state.faces[card].hooks] if took_part else []
    if took_part and state.faces[kill.face].hooks:
        cards.insert(0, kill.face)
    return ("kill" if seat.number == fight.fighter else "help_kill"), cards


def levels_for(state: State, fight: Fight, seat: Seat) -> int:
    """The levels that a win would bring this munchkin, counting the triggers that give them outright."""
    spoils = spoils_of_a_win(state, fight)
    count = _levels_in(state, spoils) if seat.number == fight.fighter else 0
    for kill in spoils:
        on, cards = _kill_sources(state, fight, seat, kill)
        for card in cards:
            for hook in triggers.due(state, seat, card, on, kill.face):
                for effect in hook.trigger.effects:
                    if isinstance(effect, fx.GainLevels) and isinstance(effect.amount, int):
                        count += effect.amount
    return count


def would_reach_the_win(state: State, fight: Fight, seat: Seat) -> bool:
    fighter = state.seats[fight.fighter]
    if seat is not fighter and "shared-victory" in state.rules and would_reach_the_win(state, fight, fighter):
        return True
    return seat.level + levels_for(state, fight, seat) >= state.winning_level


def pay(state: State, fight: Fight, won: bool) -> None:
    """Give the levels now and queue the rest. An earlier fighter's kills are paid first, win or lose."""
    spoils = spoils_of_a_win(state, fight) if won else []
    earlier = [each for each in fight.spoils if each.fighter != fight.fighter and each.killed]
    if won:
        for owed in fight.owed[::-1]:
            state.push(Do(owed.step, owed.cause))
        _queue_treasure(state, fight, treasures_for(state, fight))
    for each in reversed(earlier):
        state.push(DrawCards(each.fighter, TREASURE, each.treasures))
    state.push(
        Together(fight.fighter, fight.helper) if won and "shared-victory" in state.rules else Together()
    )
    for seat in reversed(state.munchkins()):
        for kill in spoils:
            on, cards = _kill_sources(state, fight, seat, kill)
            for card in cards:
                triggers.fire(state, on, Cause(card, seat.number, monster=kill.face, kill=True))
    for each in earlier:
        levels.gain(state, state.seats[each.fighter], _levels_in(state, [each]), "kill", True)
    levels.gain(state, state.seats[fight.fighter], _levels_in(state, spoils), "kill", True)


def _queue_treasure(state: State, fight: Fight, count: int) -> None:
    if fight.helper == NONE:
        state.push(DrawCards(fight.fighter, TREASURE, count))
        return
    deal = fight.deal
    state.push(
        Share(fight.fighter, fight.helper, deal.treasures if deal else 0, deal.first if deal else False)
    )
    state.push(DrawCards(fight.fighter, TREASURE, count, "pot", may_replace=True))
    if deal is not None:
        state.push(HonorDeal(fight.fighter, fight.helper, deal))


def share(state: State, frame: Share) -> None:
    """The first picker takes a whole share, and the other gets the rest."""
    theirs = min(frame.count, len(state.pot))
    if frame.first:
        picker, other, count = frame.helper, frame.fighter, theirs
    else:
        picker, other, count = frame.fighter, frame.helper, len(state.pot) - theirs
    if 0 < count < len(state.pot):
        state.push(PickShare(picker, other, count, id=state.new_id()))
    else:
        _take(state, picker, state.pot[:count])
        _take(state, other, state.pot[:])


def ask_share(state: State, frame: PickShare) -> Asked:
    prompt = f"Take your share of the Treasure: {frame.count} of {len(state.pot)}."
    return Asked("share", prompt, other=frame.other, pick=Pick(tuple(state.pot), frame.count, frame.count))


def answer_share(state: State, frame: PickShare, move: Move) -> None:
    _take(state, frame.seat, list(move.cards))
    _take(state, frame.other, state.pot[:])


def _take(state: State, number: int, cards: list[int]) -> None:
    seat = state.seats[number]
    for card in cards:
        state.pot.remove(card)
        if seat.dead:
            zones.to_discards(state, card)
        else:
            zones.to_hand(state, seat, card, EVERYONE)
    if cards and not seat.dead:
        state.tell(Event("share", number, cards=tuple(cards)))
