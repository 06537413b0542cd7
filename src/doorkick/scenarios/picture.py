"""A position in a few lines of text, secrets included, to go with a failure."""

from collections.abc import Iterable

from doorkick.engine.moves import NONE
from doorkick.engine.views import BoardView, FightView, Part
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
        if view.board:
            pawn = view.board.pawns[seat]
            facts += [f"in {table.chart.name(pawn.place)}"]
            facts += [f"Health {pawn.health}, Moves {pawn.moves}, {pawn.gold} gold"]
        facts += [f"{place} {table.listing(cards)}" for place, cards in held.items() if cards]
        lines.append(f"{SEATS[seat]}: {'; '.join(facts)}")
    if view.board:
        lines += _board(table, view.board)
    if view.fight:
        lines += _fight(view.fight)
    lines += [f"Offer: {offer.kind}, from {SEATS[offer.by]} to {SEATS[offer.to]}" for offer in view.offers]
    for place in ("middle", "door_discards", "treasure_discards", "monster_discards", "seals"):
        if places.get(place):
            lines.append(f"{place.replace('_', ' ').capitalize()}: {table.listing(places[place])}")
    left = f"{view.doors.deck} Doors, {view.treasures.deck} Treasures, {table.game.dice_left} dice"
    if view.board:
        left = f"{view.board.rooms_left} rooms, {view.board.monster_deck.deck} Monsters, {left}"
    return [*lines, f"Left: {left}"]


def _board(table: Table, board: BoardView) -> list[str]:
    links = {link.place: link.face for link in board.links}
    lines = [f"    {row}" for row in table.chart.drawn([room.place for room in board.rooms], links)]
    for room in sorted(board.rooms, key=lambda room: table.chart.name(room.place)):
        facts = [table.listing([room.card]), room.searched]
        for each in board.standees:
            if each.place == room.place:
                owner = "" if each.owner == NONE else f"{SEATS[each.owner]}'s "
                facts.append(f"{owner}{table.listing([each.card])} {each.strength}")
        for pile in board.piles:
            if pile.place == room.place:
                facts.append(f"pile {table.listing(pile.cards)} and {pile.gold} gold")
        lines.append(f"{table.chart.name(room.place)}: {'; '.join(filter(None, facts))}")
    return lines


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
    places = [move.place for move in table.game.moves(question.seat)] if question.kind == "place" else []
    details += [table.chart.listing(set(places) - {NONE}) if places else ""]
    details += [f"die {question.face}, total {question.total}" if question.face else ""]
    return f"{waiting} ({'; '.join(filter(None, details))})."


def _fight(fight: FightView) -> list[str]:
    odds = fight.odds
    helper = f" with {SEATS[fight.helper]}" if fight.helper != NONE else ""
    return [
        f"Fight: {SEATS[fight.fighter]}{helper}" + (", fleeing" if fight.fleeing else ""),
        f"  munchkins {fight.munchkin_strength}: {_sum(fight.munchkin_parts)}",
        f"  monsters {fight.monster_strength}: {_sum(fight.monster_parts)}",
        *(
            [f"  dice {odds.munchkin_dice} against {odds.monster_dice}, odds {odds.chance:.2%}"]
            if odds
            else []
        ),
    ]


def _sum(parts: Iterable[Part]) -> str:
    return ", ".join(f"{part.label} {part.amount:+}" + ("" if part.counts else " (void)") for part in parts)
