"""Carrying out one effect. One with nothing to act on does nothing, and counts as "cannot"."""

from doorkick.cards import effects as fx
from doorkick.engine.faces import DECK_NAMES, TREASURE
from doorkick.engine.moves import NONE
from doorkick.rules import (
    curses,
    death,
    escape,
    fight,
    forms,
    gear,
    help,
    kicking,
    lasting,
    levels,
    losses,
    manual,
    rewards,
    roles,
    rolls,
    seals,
    triggers,
    zones,
)
from doorkick.rules.conditions import lowest_level, monster_in_fight, pursuer
from doorkick.rules.frames import (
    Arrive,
    BeforeDraw,
    Do,
    DrawCards,
    PickEscape,
    PickLoss,
    PickPips,
    PickTake,
    Resume,
    Roll,
)
from doorkick.rules.records import Boosted, Cause, Facing, Monster
from doorkick.rules.state import Seat, State
from doorkick.rules.strength import treasure_of


def do(state: State, frame: Do) -> None:
    cause = frame.cause
    step = state.step(cause.card, frame.step)
    effect = step.effect
    you = state.seats[cause.you]
    state.outcome = 1
    if _is_spared(effect, cause) or rewards.withhold(state, frame):
        return
    if step.blocks:
        forms.enter(state, step, frame.step, cause)
        return
    beneath = state.stack[-1] if state.stack else None
    if not (
        state.game.do(state, frame)
        or _to_character(state, you, effect, frame)
        or _to_cards(state, you, effect, frame)
        or _to_seals_and_curses(state, you, effect, cause)
        or _to_dice(state, you, effect, cause)
        or _to_fight(state, you, effect, frame)
    ):
        state.outcome = 0
    # A success is final, whatever outcome is left by what it sets off. A loss has yet to be picked.
    if (
        isinstance(beneath, Resume)
        and state.outcome
        and not isinstance(state.stack[-1], (PickLoss, PickTake))
    ):
        state.stack = [each for each in state.stack if each is not beneath]


def _is_spared(effect: fx.Effect, cause: Cause) -> bool:
    """Whether the effect would fall on a seat that its Curse leaves alone. Seals and forms go ahead."""
    if not cause.spared or isinstance(effect, (fx.OpenSeals, fx.CloseSeals, fx.Reshuffle)):
        return False
    if fx.branches(effect) and not isinstance(effect, fx.NextTurn):
        return False
    victim = cause.origin if isinstance(effect, fx.Take) else cause.you
    return bool(cause.spared >> victim & 1)


def _to_seals_and_curses(state: State, you: Seat, effect: fx.Effect, cause: Cause) -> bool:
    if isinstance(effect, fx.OpenSeals) and state.seal_deck:
        opener = state.seats[cause.caster] if cause.caster != NONE and cause.origin == NONE else you
        for _ in range(0 if cause.echo else effect.amount):
            seals.queue(state, opener, cause.kill)
    elif isinstance(effect, fx.CloseSeals):
        for _ in range(effect.amount):
            state.outcome = int(seals.close(state, you, "card"))
    elif isinstance(effect, fx.BeSpared):
        curses.spare(state, you)
    elif isinstance(effect, fx.SufferDiscarded):
        card = curses.discarded(state, effect.sealless)
        if card == NONE or you.dead or not triggers.may_chain(state):
            return False
        zones.fetch(state, you, [card])
        curses.send(state, card, you)
    else:
        return False
    return True


def count_of(amount: fx.Amount, cause: Cause, everything: int) -> int:
    if isinstance(amount, int):
        return amount
    return everything if amount == "all" else cause.amount


def _to_character(state: State, you: Seat, effect: fx.Effect, frame: Do) -> bool:
    cause = frame.cause
    if isinstance(effect, fx.GainLevels):
        why = "kill" if cause.kill else "card"
        count = count_of(effect.amount, cause, state.winning_level)
        state.outcome = int(levels.gain(state, you, count, why, effect.winning or cause.kill))
    elif isinstance(effect, fx.LoseLevels):
        count = count_of(effect.amount, cause, state.winning_level)
        _lose_levels(state, you, count, cause, 0 if effect.to_zero else 1)
    elif isinstance(effect, fx.DropToLevel):
        floor = effect.level if isinstance(effect.level, int) else max(1, lowest_level(state))
        _lose_levels(state, you, max(0, you.level - floor), cause)
    elif isinstance(effect, fx.StealLevels):
        victim = state.seats[cause.seat]
        count = min(effect.amount, max(0, victim.level - 1), levels.room_to_rise(state, you))
        levels.lose(state, victim, count)
        levels.gain(state, you, count, "card", False)
    elif isinstance(effect, fx.Die):
        death.kill(state, you)
    elif isinstance(effect, fx.ChangeSex) and "no-sexes" not in state.rules:
        manual.change_sex(state, you)
    elif isinstance(effect, fx.Linger):
        lasting.settle_on(
            state, you, cause.card, frame.step, cause.caster if effect.lasts == "next_jump" else NONE
        )
    elif isinstance(effect, fx.SwapRoles):
        if not roles.swap_with_discards(state, you, effect.role):
            state.outcome = 0
            losses.note_unharmed(state, cause)
    elif isinstance(effect, fx.ByHand):
        manual.begin(state, frame)
    else:
        return False
    return True


def _lose_levels(state: State, you: Seat, count: int, cause: Cause, floor: int = 1) -> None:
    before = you.level
    state.outcome = int(levels.lose(state, you, count, floor) and count > 0)
    if you.level == before:
        losses.note_unharmed(state, cause)


def _to_cards(state: State, you: Seat, effect: fx.Effect, frame: Do) -> bool:
    cause = frame.cause
    if isinstance(effect, fx.Lose):
        losses.lose(state, effect, frame.step, cause)
    elif isinstance(effect, fx.Take):
        losses.take(state, effect, frame.step, cause)
    elif isinstance(effect, fx.Fetch):
        losses.search(state, effect, frame.step, cause)
    elif isinstance(effect, fx.Draw):
        deck = DECK_NAMES.index(effect.deck)
        facing: Facing = "down" if cause.facing == "pot" and deck != TREASURE else cause.facing
        facing = "up" if effect.face_up and facing == "down" else facing
        count = count_of(effect.amount, cause, state.winning_level)
        state.push(DrawCards(you.number, deck, count, facing, facing == "pot"))
    elif isinstance(effect, fx.StealFromHand):
        losses.pickpocket(state, effect, cause)
    elif isinstance(effect, fx.Reshuffle):
        cards = sorted(losses.fetchable(state, effect))
        state.outcome = int(bool(cards))
        zones.reshuffle(state, cards)
    elif isinstance(effect, fx.DrawFromDiscards):
        _stand_in_for_draw(state, you, cause.cards)
    elif isinstance(effect, fx.CancelCurse):
        curses.cancel(state, cause.on)
    elif isinstance(effect, (fx.StealItem, fx.SeizeToWin)):
        gear.steal(state, you, cause.on, isinstance(effect, fx.SeizeToWin))
    elif isinstance(effect, fx.MayLoot) and cause.fighter != NONE:
        kicking.allow_loot(state, state.seats[cause.fighter])
    else:
        return False
    return True


def _stand_in_for_draw(state: State, you: Seat, cards: tuple[int, ...]) -> None:
    window = state.window()
    if isinstance(window, BeforeDraw):
        state.stack[state.window_index()] = DrawCards(you.number, TREASURE, window.count - len(cards), "pot")
        for card in reversed(cards):
            state.push(Arrive(you.number, card, "pot"))
    elif cards:
        kicking.reveal(state, you, cards[0])


def _to_dice(state: State, you: Seat, effect: fx.Effect, cause: Cause) -> bool:
    if isinstance(effect, fx.AdjustRoll):
        rolls.adjust(state, effect.amount * (cause.amount if effect.each else 1))
    elif isinstance(effect, fx.RollAgain):
        rolls.throw_again(state)
    elif isinstance(effect, fx.SetDie) and isinstance(state.window(), Roll):
        state.push(PickPips(you.number, cause.card, id=state.new_id()))
    elif isinstance(effect, fx.Escape):
        _escape(state, you, effect, cause)
    else:
        return False
    return True


def _escape(state: State, you: Seat, effect: fx.Escape, cause: Cause) -> None:
    if effect.sacrifice:
        escape.sacrifice(state, you, cause.card)
        return
    runners = [you] if not effect.anyone else state.munchkins() if cause.side else [state.seats[cause.seat]]
    for seat in reversed(runners):
        if seat is you:
            escape.slip_away(state, seat, effect.every)
        elif escape.why_not_slip_away(state, seat, effect.every) is None:
            state.push(PickEscape(seat.number, cause.card, effect.every, id=state.new_id()))


def _to_fight(state: State, you: Seat, effect: fx.Effect, frame: Do) -> bool:
    cause = frame.cause
    if state.fight is not None and isinstance(effect, fx.Remove):
        return _remove(state, effect, cause)
    if not fight.is_undecided(state):
        return False
    named = cause.on if cause.on != NONE else cause.monster
    if isinstance(effect, fx.Enhance) and named == NONE:
        named = cause.partner
        if named in you.hand:
            _bring_in(state, you, named)
    chosen = monster_in_fight(state, named)
    if isinstance(effect, fx.Boost):
        fight.boost(state, _boost_for(state, effect, frame.step, cause))
    elif isinstance(effect, fx.Double):
        fight.boost(state, Boosted(cause.card, frame.step, state.faces[cause.card].name, seat=you.number))
    elif isinstance(effect, fx.Enhance) and chosen is not None:
        fight.enhance(state, cause.card, chosen, effect)
    elif isinstance(effect, fx.AddMonster):
        return _add_monster(state, you, effect, cause, chosen)
    elif isinstance(effect, fx.ForceHelp) and state.the_fight().helper == NONE:
        if help.why_not_helper(state, state.seats[cause.seat]):  # The same card may have changed that.
            return False
        help.join(state, state.seats[cause.seat], None, effect.winning)
    elif isinstance(effect, fx.HandOverFight):
        fight.hand_over(state, state.seats[cause.seat])
    else:
        return False
    return True


def _boost_for(state: State, effect: fx.Boost, step: int, cause: Cause) -> Boosted:
    return Boosted(
        cause.card,
        step,
        cause.label or state.faces[cause.card].name,
        effect.amount * (cause.amount if effect.each else 1),
        cause.you if effect.to == "you" else NONE,
        (cause.side if effect.to == "either" else effect.to) == "monsters",
    )


def _add_monster(
    state: State, you: Seat, effect: fx.AddMonster, cause: Cause, chosen: Monster | None
) -> bool:
    if effect.how == "copy":
        # A copy goes by the number of the card that made it, so one card makes one copy.
        if chosen is None or monster_in_fight(state, cause.card) is not None:
            return False
        fight.add(state, Monster(cause.card, chosen.face, you.number))
        return True
    if cause.partner not in you.hand:
        return False
    if effect.how == "swap" and chosen is not None:
        fight.remove(state, chosen, False, 0)
    _bring_in(state, you, cause.partner)
    return True


def _bring_in(state: State, you: Seat, card: int) -> None:
    zones.to_middle(state, you, card)
    fight.send_in(state, you, card)


def _remove(state: State, effect: fx.Remove, cause: Cause) -> bool:
    now = state.the_fight()
    if effect.which == "chosen":
        named = cause.on
    else:
        named = cause.monster if cause.monster != NONE else pursuer(state)
    monsters = [monster for monster in now.monsters if effect.which == "all" or monster.card == named]
    monsters = [monster for monster in monsters if monster.card != now.boss]
    for monster in monsters:
        if isinstance(effect.treasure, int):
            treasures = effect.treasure if monster is monsters[0] else 0
        else:
            treasures = treasure_of(state, now, monster)
        fight.remove(state, monster, effect.kill, treasures)
    return bool(monsters)
