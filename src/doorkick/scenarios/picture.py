"""A position in a few lines of text, secrets included, to go with a failure."""

from collections.abc import Iterable

from doorkick.engine.moves import NONE
from doorkick.engine.views import FightView, Part
from doorkick.scenarios.table import Table, seat_names
from doorkick.scenarios.words import SEATS


def picture(table: Table) -> list[str]:
    view, places = table.view, table.game.places()
    lines = [f"{SEATS[view.turn]}'s turn, phase {view.phase}. {_state(table)}"]
    for seat, own in enumerate(view.seats):
        carried = [e.card for e in own.play if table.game.cards[e.card].is_item and not e.equipped]
        held = {
            "play": [entry.card for entry in own.play if entry.card not in carried],
            "carried": carried,
            "hand": places[f"hand {seat}"],
        }
        facts = [f"Level {own.level}, {own.sex}" + (", dead" if own.dead else "")]
        facts += [f"{place} {table.listing(cards)}" for place, cards in held.items() if cards]
        lines.append(f"{SEATS[seat]}: {'; '.join(facts)}")
    if view.fight:
        lines += _fight(view.fight)
    lines += [f"Offer: {offer.kind}, from {SEATS[offer.by]} to {SEATS[offer.to]}" for offer in view.offers]
    for place in ("middle", "door_discards", "treasure_discards", "seals"):
        if places.get(place):
            lines.append(f"{place.replace('_', ' ').capitalize()}: {table.listing(places[place])}")
    left = f"{view.doors.deck} Doors, {view.treasures.deck} Treasures, {table.game.dice_left} dice"
    return [*lines, f"Left: {left}"]


def _state(table: Table) -> str:
    question = table.question
    if table.game.over:
        return f"The game is over; winners: {seat_names(table.game.winners)}."
    waiting = f"Waiting for {seat_names(table.game.waiting)}"
    if question is None:
        return f"{waiting}."
    details = [question.kind, question.purpose, question.prompt]
    details += [SEATS[question.seat] if question.seat != NONE else ""]
    details += [table.listing([question.card]) if question.card != NONE else ""]
    details += [f"{number}: {option}" for number, option in enumerate(question.options, 1)]
    details += [f"die {question.face}, total {question.total}" if question.face else ""]
    return f"{waiting} ({'; '.join(filter(None, details))})."


def _fight(fight: FightView) -> list[str]:
    helper = f" with {SEATS[fight.helper]}" if fight.helper != NONE else ""
    return [
        f"Fight: {SEATS[fight.fighter]}{helper}" + (", fleeing" if fight.fleeing else ""),
        f"  munchkins {fight.munchkin_strength}: {_sum(fight.munchkin_parts)}",
        f"  monsters {fight.monster_strength}: {_sum(fight.monster_parts)}",
    ]


def _sum(parts: Iterable[Part]) -> str:
    return ", ".join(f"{part.label} {part.amount:+}" + ("" if part.counts else " (void)") for part in parts)
