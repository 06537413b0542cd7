"""What must be true of a game between any two moves."""

from doorkick.cards.terms import role_title
from doorkick.engine.faces import DECK_NAMES, ROOM
from doorkick.rules import carrying, fight, figures, flow, gear, limits, moments, phrases, portraits
from doorkick.rules.frames import Combat, PickBig, PickReceiver, PickRole, Turn
from doorkick.rules.state import Seat, State


def places(state: State) -> dict[str, list[int]]:
    found = {"middle": state.middle + state.pot}
    if state.library.has_seals:
        found |= {"seals": list(state.seals[::-1]), "seal_deck": list(state.seal_deck[::-1])}
    if state.board is not None:
        found["board"] = state.game.lying(state.board)
    for deck, name in enumerate(DECK_NAMES[: state.game.decks]):
        found[f"{name}s"] = state.decks[deck][::-1]
        found[f"{name}_discards"] = state.discards[deck][::-1]
    for seat in state.seats:
        found[f"hand {seat.number}"] = seat.hand[:]
        found[f"play {seat.number}"] = seat.play[:]
    return found


def misplaced(state: State) -> list[str]:
    # A room is in the box or on the map, and is no card of a deck.
    counts = [int(face.deck == ROOM) for face in state.faces]
    for place, cards in places(state).items():
        for card in cards:
            if not 0 <= card < len(counts):
                return [f"There is no card number {card}, yet it is in {place}."]
            counts[card] += 1
    return [
        f"{state.faces[card].name} is in {count} places." for card, count in enumerate(counts) if count != 1
    ]


def faults(state: State) -> list[str]:
    found = misplaced(state)
    if not state.stack:
        return found
    found += state.game.faults(state)
    top = state.stack[-1]
    if isinstance(top, Turn) and (state.middle or state.pot or state.fight is not None):
        found.append("Cards or a fight are left over in the middle.")
    if isinstance(top, Combat) and state.fight != fight.assessed(state, state.the_fight()):
        found.append("The fight's recorded standing is out of date.")
    mending = [frame.seat for frame in state.stack if isinstance(frame, (PickBig, PickReceiver, PickRole))]
    for seat in state.seats:
        found += [f"Seat {seat.number} {fault}." for fault in _seat_faults(state, seat)]
        found += [f"Seat {seat.number} {fault}." for fault in _shortcut_faults(state, seat)]
        if not state.untidy >> seat.number & 1 and seat.number not in mending:
            found += [f"Seat {seat.number} {fault}." for fault in limit_faults(state, seat)]
    return found


def _shortcut_faults(state: State, seat: Seat) -> list[str]:
    """What is remembered or skipped for speed must be what the rules would find."""
    shown = portraits.of(state, seat)
    found = [] if shown.figures.all() == figures.Figures(state, seat).all() else ["has stale figures"]
    window = flow.WINDOW_NAMES.get(type(state.stack[-1]))
    for card in seat.hand + seat.play if window else []:
        for power in state.faces[card].powers:
            if window not in power.windows and moments.why_not_now(state, seat, power) is None:
                found.append(f"could use {state.faces[card].name}, and is not offered it")
    return found


def _seat_faults(state: State, seat: Seat) -> list[str]:
    found: list[str] = []
    floor = 0 if state.library.reaches_zero else 1
    if not floor <= seat.level <= state.winning_level:
        found.append(f"is Level {seat.level}")
    if any(card not in seat.play for card in seat.active) or any(
        card not in seat.hand for card in seat.fresh
    ):
        found.append("has a record of a card that it does not hold")
    if any(item not in seat.active or holder not in seat.active for item, holder in seat.freed.items()):
        found.append("has an Item beyond the limits with nothing to put it there")
    for card in seat.play:
        face = state.faces[card]
        if face.retinue and card not in seat.active:
            found.append(f"has {face.name} in play and not in force")
        if face.attaches is not None and (card in seat.active) != (state.attached[card] in seat.active):
            found.append(f"has {face.name} out of step with the card that it is on")
    if seat.dead and (seat.hand or any(state.faces[card].is_item for card in seat.play)):
        found.append("is dead and has belongings")
    return found


def limit_faults(state: State, seat: Seat) -> list[str]:
    found = [
        f"has {phrases.a(role_title(state.faces[card].role) or 'Power')} too many"
        for card in limits.too_many(state, seat)[:1]
    ]
    for card in carrying.overload(state, seat)[0][:1]:
        found.append(f"has {phrases.a(carrying.group_of(state, card))} too many")
    for card in seat.play:
        if card in state.attached and state.attached[card] not in seat.play:
            found.append(f"has {state.faces[card].name} on nothing")
    for item in [card for card in seat.active if state.faces[card].is_item]:
        others = [card for card in seat.active if card != item]
        reason = carrying.why_not_usable(state, seat, item) or gear.why_no_slot(state, seat, item, others)
        if reason:
            found.append(f"cannot have {state.faces[item].name} equipped ({reason})")
    return found
