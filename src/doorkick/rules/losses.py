"""Cards that are lost, taken by other players, or fetched from the discards."""

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.faces import MONSTER
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import gear, lasting, phrases, zones
from doorkick.rules.asked import Asked
from doorkick.rules.frames import Arrive, PickFetch, PickLoss, PickTake, Resume
from doorkick.rules.offers import is_promised
from doorkick.rules.records import Cause
from doorkick.rules.selection import count_is_public, fits, in_hand, on_table, owned, price, worth
from doorkick.rules.state import Seat, State
from doorkick.rules.strength import enhanced_bonus


def _slots_worn(state: State, seat: Seat, cards: list[int]) -> list[str]:
    return [state.faces[card].slot for card in cards if card in seat.active]


# Losing your own


def _at_risk(state: State, effect: fx.Lose, cause: Cause) -> list[int]:
    seat = state.seats[cause.you]
    cards = owned(state, seat, effect.cards)
    if effect.drop:  # The fighter could pick it up again, and so keep what is the helper's.
        cards = [card for card in cards if not is_promised(state, card)]
    if not effect.best:
        return cards
    bonuses = {card: enhanced_bonus(state, seat, card) for card in cards if card in seat.active}
    best = max([1, *bonuses.values()])
    return [card for card, bonus in bonuses.items() if bonus == best]


def _gold_due(effect: fx.Lose, cause: Cause) -> int:
    return effect.gold if isinstance(effect.gold, int) else cause.gold


def _count_due(effect: fx.Lose, cause: Cause, cards: list[int]) -> int:
    if effect.amount == "all":
        return max(1, len(cards))
    return effect.amount if isinstance(effect.amount, int) else cause.amount


def can_lose(state: State, effect: fx.Lose, cause: Cause) -> bool:
    """Whether the loss can be met in full."""
    cards = _at_risk(state, effect, cause)
    if effect.gold:
        return worth(state, cards) >= _gold_due(effect, cause)
    return len(cards) >= _count_due(effect, cause, cards)


def _loss_pick(state: State, effect: fx.Lose, cause: Cause) -> Pick:
    cards = _at_risk(state, effect, cause)
    if not can_lose(state, effect, cause):
        return Pick(tuple(cards), len(cards), len(cards))
    if not effect.gold:
        count = _count_due(effect, cause, cards)
        return Pick(tuple(cards), count, count)
    gold = _gold_due(effect, cause)
    priced = [card for card in cards if price(state, card)] if gold else []
    total = worth(state, priced)
    if all(total - price(state, card) < gold for card in priced):
        return Pick(tuple(priced), len(priced), len(priced))
    return Pick(tuple(priced), 1, len(priced), gold, no_spare=True)


def lose(state: State, effect: fx.Lose, step: int, cause: Cause) -> None:
    """The victim is asked unless everyone can see that there is no choice."""
    pick = _loss_pick(state, effect, cause)
    forced = pick.most == 0 or pick.least == len(pick.cards)
    public = count_is_public(state.seats[cause.you], effect.cards) and not (
        effect.gold and any(wanted.zone != "table" for wanted in effect.cards)
    )
    if (effect.amount == "all" and not effect.gold) or (forced and public):
        _give_up(state, effect, cause, sorted(pick.cards[: pick.most]))
    else:
        state.push(PickLoss(cause.you, step, cause, id=state.new_id()))


def _give_up(state: State, effect: fx.Lose, cause: Cause, cards: list[int]) -> None:
    seat = state.seats[cause.you]
    state.outcome = int(can_lose(state, effect, cause))
    state.lost_gold = worth(state, cards)
    slots = _slots_worn(state, seat, cards)
    if effect.drop:
        state.game.drop(state, seat, cards)
    else:
        zones.discard(state, seat, cards, "harm" if cause.harm else "cost")
    if cause.harm:
        lasting.end_with_slots(state, seat, slots)
    if not cards and not state.outcome:
        note_unharmed(state, cause)


def note_unharmed(state: State, cause: Cause) -> None:
    """Say that harm found nothing to take, unless a fallback is about to."""
    if cause.harm and not isinstance(state.stack[-1], Resume):
        state.tell(Event("unharmed", cause.you, card=cause.card))


def _losing(state: State, frame: PickLoss) -> fx.Lose:
    effect = state.step(frame.cause.card, frame.step).effect
    assert isinstance(effect, fx.Lose)
    return effect


def ask_loss(state: State, frame: PickLoss) -> Asked:
    effect, cause = _losing(state, frame), frame.cause
    if effect.gold:
        what = f"Items worth {_gold_due(effect, cause):,} gold"
    else:
        count = _count_due(effect, cause, [])
        what = f"{count} " + " or ".join([phrases.noun(wanted, count) for wanted in effect.cards])
    prompt = f"Choose {what} to {'drop' if effect.drop else 'lose'}."
    return Asked("lose", prompt, card=cause.card, pick=_loss_pick(state, effect, cause))


def answer_loss(state: State, frame: PickLoss, move: Move) -> None:
    _give_up(state, _losing(state, frame), frame.cause, list(move.cards))


# Taking another's


def _takeable(state: State, effect: fx.Take, cause: Cause) -> tuple[list[int], list[int]]:
    """What can be picked from the victim's table, and what could be drawn blind from their hand."""
    if cause.origin in (NONE, cause.you) or state.seats[cause.you].dead:
        return [], []
    victim = state.seats[cause.origin]
    table = {card: 0 for wanted in effect.cards for card in on_table(state, victim, wanted)}
    hand = {card for wanted in effect.cards for card in in_hand(state, victim, wanted)}
    return list(table), sorted(hand)


def _may_draw_blind(state: State, effect: fx.Take, cause: Cause, hand: list[int]) -> bool:
    """Where the backs do not show whether a card fits, the taker may try, and may find none."""
    return bool(hand) or (
        cause.origin != NONE and not count_is_public(state.seats[cause.origin], effect.cards)
    )


def has_anything_to_take(state: State, effect: fx.Take, cause: Cause) -> bool:
    table, hand = _takeable(state, effect, cause)
    return bool(table) or _may_draw_blind(state, effect, cause, hand)


def take(state: State, effect: fx.Take, step: int, cause: Cause) -> None:
    """One card; an effect that takes more is run once for each."""
    table, hand = _takeable(state, effect, cause)
    if len(table) > 1 or (table and _may_draw_blind(state, effect, cause, hand)):
        state.push(PickTake(cause.you, step, cause, id=state.new_id()))
    else:
        _take_one(state, effect, cause, table[0] if table else NONE)


def _take_one(state: State, effect: fx.Take, cause: Cause, card: int) -> None:
    """With NONE, a card drawn blind from the hand."""
    hand = _takeable(state, effect, cause)[1]
    state.outcome = int(card != NONE or bool(hand))
    if not state.outcome:
        # Several players may take in turn, and the victim is unharmed only if none of them found anything.
        told = any(event.kind in ("transfer", "discard", "unharmed") for event in state.events)
        if not told and cause.origin != NONE:
            note_unharmed(state, replace(cause, you=cause.origin))
        return
    taker, victim = state.seats[cause.you], state.seats[cause.origin]
    cards = [hand[state.dice.pick(len(hand))] if card == NONE else card]
    slots = _slots_worn(state, victim, cards)
    if not effect.keep:
        zones.discard(state, victim, cards, "harm")
    elif card == NONE:
        zones.pass_unseen(state, victim, taker, cards, "taken")
    else:
        gear.hand_over(state, victim, taker, cards, "taken")
    if cause.harm:
        lasting.end_with_slots(state, victim, slots)


def pickpocket(state: State, effect: fx.StealFromHand, cause: Cause) -> None:
    if not in_hand(state, state.seats[cause.seat], effect.cards):
        state.tell(Event("unharmed", cause.seat, card=cause.card))
    for _ in range(effect.amount):
        _take_one(state, fx.Take((effect.cards,)), replace(cause, origin=cause.seat), NONE)


def _taking(state: State, frame: PickTake) -> fx.Take:
    effect = state.step(frame.cause.card, frame.step).effect
    assert isinstance(effect, fx.Take)
    return effect


def ask_take(state: State, frame: PickTake) -> Asked:
    effect, cause = _taking(state, frame), frame.cause
    table, hand = _takeable(state, effect, cause)
    blind = _may_draw_blind(state, effect, cause, hand)
    prompt = (
        "Choose one of their cards to take" if effect.keep else "Choose one of their cards for them to lose"
    )
    prompt += ", or choose none to draw blind from their hand." if blind else "."
    return Asked(
        "take", prompt, card=cause.card, other=cause.origin, pick=Pick(tuple(table), int(not blind), 1)
    )


def answer_take(state: State, frame: PickTake, move: Move) -> None:
    _take_one(state, _taking(state, frame), frame.cause, move.cards[0] if move.cards else NONE)


# Searching the discards


def fetchable(state: State, effect: fx.Fetch | fx.Reshuffle) -> list[int]:
    piles = state.discards[:MONSTER] if isinstance(effect, fx.Fetch) else state.discards
    return [card for pile in piles for card in reversed(pile) if fits(state.faces[card], effect.cards)]


def search(state: State, effect: fx.Fetch, step: int, cause: Cause) -> None:
    if state.seats[cause.you].dead or not fetchable(state, effect):
        state.outcome = 0
        return
    for pile in state.discards[:MONSTER]:
        for card in pile:
            state.seen[card] |= 1 << cause.you
    state.push(PickFetch(cause.you, step, cause, id=state.new_id()))


def ask_fetch(state: State, frame: PickFetch) -> Asked:
    effect = state.step(frame.cause.card, frame.step).effect
    assert isinstance(effect, fx.Fetch)
    pick = Pick(tuple(fetchable(state, effect)), 1, 1)
    return Asked("fetch", "Take one card from the discards.", card=frame.cause.card, pick=pick)


def answer_fetch(state: State, frame: PickFetch, move: Move) -> None:
    zones.fetch(state, state.seats[frame.seat], list(move.cards))
    state.push(Arrive(frame.seat, move.cards[0], "down"))
