"""Which cards a selector means, and whether a player's selection is one that a `Pick` allows."""

from doorkick.cards.selectors import Cards
from doorkick.engine.faces import DOOR, TREASURE, Face
from doorkick.engine.moves import NONE, Pick
from doorkick.rules.state import Seat, State


def attachments(state: State, host: int) -> list[int]:
    return [card for card, on in state.attached.items() if on == host]


def price(state: State, card: int) -> int:
    """An Item's gold, with that of its enhancers."""
    gold = state.faces[card].gold
    if state.attached:
        for each in attachments(state, card):
            gold += state.faces[each].gold
    return gold


def tags_of(state: State, card: int) -> list[str]:
    """A card's own, and those printed on its enhancers."""
    tags = state.faces[card].tags
    if not state.attached:
        return tags
    return tags + [tag for each in attachments(state, card) for tag in state.faces[each].card.tags]


def matches(state: State, card: int, wanted: Cards) -> bool:
    """As `fits`, for a card on the table with whatever is on it."""
    return _is_wanted(state.faces[card], tags_of(state, card), price(state, card), wanted)


def fits(face: Face, wanted: Cards) -> bool:
    """By the card's face alone, wherever it is."""
    return _is_wanted(face, face.tags, face.gold, wanted)


def _is_wanted(face: Face, tags: list[str], gold: int, wanted: Cards) -> bool:
    kind = wanted.kind
    if kind == "item":
        if not face.is_item:
            return False
    elif kind in ("door", "treasure"):
        if face.deck != (DOOR if kind == "door" else TREASURE):
            return False
    elif kind not in ("card", face.kind):
        return False
    if wanted.slot and not (face.hands > 0 if wanted.slot == "hand" else face.slot == wanted.slot):
        return False
    if wanted.size and (not face.is_item or face.big != (wanted.size == "big")):
        return False
    if (wanted.tag and wanted.tag not in tags) or (wanted.least_gold and gold < wanted.least_gold):
        return False
    return not wanted.name or wanted.name == face.name


def _is_within_reach(face: Face, wanted: Cards) -> bool:
    """A lasting Curse is nobody's to spend or lose, and an enhancer goes with its card, unless named."""
    if face.attaches is not None:
        return wanted.tag == face.card.type
    return wanted.kind == "curse" or not face.is_curse


def on_table(state: State, seat: Seat, wanted: Cards) -> list[int]:
    if wanted.zone == "hand":
        return []
    return [
        card
        for card in (seat.active if wanted.equipped else seat.play)
        if matches(state, card, wanted) and _is_within_reach(state.faces[card], wanted)
    ]


def in_hand(state: State, seat: Seat, wanted: Cards) -> list[int]:
    if wanted.zone == "table" or wanted.equipped:
        return []
    return [card for card in seat.hand if fits(state.faces[card], wanted)]


def owned(state: State, seat: Seat, selectors: tuple[Cards, ...]) -> list[int]:
    found: list[int] = []
    for wanted in selectors:
        fitting = in_hand(state, seat, wanted) + on_table(state, seat, wanted)
        found = found + [card for card in fitting if card not in found] if found else fitting
    return found


def count_is_public(seat: Seat, selectors: tuple[Cards, ...]) -> bool:
    """Whether everyone can tell how many of the seat's cards fit. The backs of a hand are there to see."""
    return not seat.hand or all(
        wanted.zone == "table" or wanted.equipped or _goes_by_backs(wanted) for wanted in selectors
    )


def _goes_by_backs(wanted: Cards) -> bool:
    narrowed = wanted.slot or wanted.size or wanted.tag or wanted.name or wanted.least_gold
    return wanted.kind in ("card", "door", "treasure") and not narrowed


def table_items(state: State, seat: Seat) -> tuple[int, ...]:
    """For as long as they are the same, so is the tuple."""
    if not _are_table_items(state, seat, seat.last_items):
        seat.last_items = tuple([card for card in seat.play if state.faces[card].is_item])
    return seat.last_items


def _are_table_items(state: State, seat: Seat, cards: tuple[int, ...]) -> bool:
    count = 0
    for card in seat.play:
        if count < len(cards) and cards[count] == card:
            count += 1
        elif state.faces[card].is_item:
            return False
    return count == len(cards)


def holder_of(state: State, card: int) -> int:
    """The seat that has this card on the table, or NONE."""
    for seat in state.seats:
        if card in seat.play:
            return seat.number
    return NONE


def worth(state: State, cards: list[int], doubles: bool = False) -> int:
    total = dearest = 0
    for card in cards:
        gold = price(state, card)
        total += gold
        dearest = max(dearest, gold)
    return total + dearest if doubles else total


def all_among(cards: tuple[int, ...], allowed: tuple[int, ...]) -> bool:
    """Whether each card is an allowed one, and is named once."""
    return all(card in allowed for card in cards) and (len(cards) < 2 or len(set(cards)) == len(cards))


def why_not_picked(state: State, pick: Pick, cards: tuple[int, ...]) -> str | None:
    if not all_among(cards, pick.cards):
        return "Only the cards on offer can be picked, once each."
    if not pick.least <= len(cards) <= pick.most:
        wanted = f"{pick.least}" if pick.least == pick.most else f"{pick.least} to {pick.most}"
        return f"Pick {wanted} {'card' if wanted == '1' else 'cards'}, not {len(cards)}."
    if pick.gold:
        total = worth(state, list(cards), pick.doubles)
        if total < pick.gold:
            return f"That is {total:,} gold, and it takes {pick.gold:,}."
        if pick.no_spare and any(total - price(state, card) >= pick.gold for card in cards):
            return f"That is more than it takes: {pick.gold:,} gold is reached without one of them."
    return None


def default_selection(state: State, pick: Pick) -> tuple[int, ...]:
    """The first cards that will do; for gold, the dearest, which leaves none spare."""
    if not pick.gold:
        return pick.cards[: pick.least]
    chosen: list[int] = []
    while len(chosen) < len(pick.cards) and worth(state, chosen, pick.doubles) < pick.gold:
        chosen.append(_dearest(state, pick.cards, chosen))
    return tuple(chosen)


def _dearest(state: State, cards: tuple[int, ...], but: list[int]) -> int:
    """Of equals, the one with the lowest number."""
    best, most = NONE, -1
    for card in cards:
        gold = price(state, card)
        if (gold > most or (gold == most and card < best)) and card not in but:
            best, most = card, gold
    return best
