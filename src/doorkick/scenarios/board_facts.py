"""What `expect` can say of Quest's board, and whether it is so."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, get_args

from doorkick.cards.dungeon import PORTALS, LinkFace
from doorkick.engine.moves import NONE
from doorkick.quest.dungeon import Dungeon
from doorkick.quest.records import Map
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.maps import COMPASS
from doorkick.scenarios.table import Table, seat_names
from doorkick.scenarios.words import SEATS, Words


@dataclass(frozen=True)
class OnBoard:
    """`at` is the seat or the place that the fact is of. `card` is the monster, or what a room holds."""

    said: str
    of: str
    subject: str
    at: int = NONE
    card: str = ""
    relation: str = "="
    value: str = ""


def _number(words: Words) -> str:
    return str(words.number())


def _or_none(read: Callable[[Words], str]) -> Callable[[Words], str]:
    return lambda words: "none" if words.skip("none") else read(words)


def _several(read: Callable[[Words], str]) -> Callable[[Words], str]:
    def read_all(words: Words) -> str:
        found = {read(words)}
        while words.peek() not in ("", ","):
            found.add(read(words))
        return " ".join(sorted(found, key=lambda name: (SEATS.index(name) if name in SEATS else 0, name)))

    return _or_none(read_all)


def _seat(words: Words) -> str:
    return SEATS[words.seat()]


def _room(words: Words) -> str:
    return words.chart.name(words.room())


def _link(words: Words) -> str:
    return words.chart.name(words.chart.link(words.take("a link")))


def _card(words: Words) -> str:
    return f"[{words.card()}]"


def _face(words: Words) -> str:
    face = words.one_of("face", (*get_args(LinkFace), "none"))
    if face in PORTALS:
        words.skip("portal")
    return face


def _chance(words: Words) -> str:
    word = words.take("a chance")
    if not re.fullmatch(r"[01]|[0-9]{1,3}%|[0-9]{1,15}/[1-9][0-9]{0,14}", word):
        raise BadWords(f'Expected a chance such as 15/36, 42%, 0 or 1, not "{word}".')
    return word


_SUBJECTS: Final[dict[str, dict[str, Callable[[Words], str]]]] = {
    "table": {
        "reach": _several(_room),
        "rooms_left": _number,
        "monster_deck": _number,
        "standing": _number,
        "munchkin_dice": _number,
        "monster_dice": _number,
        "odds": _chance,
        "boss": _or_none(_card),
    },
    "seat": {
        "room": _room,
        "health": _number,
        "moves": _number,
        "gold": _number,
        "backpack": _number,
        "near": _several(_seat),
    },
    "monster": {"room": _or_none(_room), "owner": _or_none(_seat), "strength": _number},
    "room": {
        "room": _or_none(_card),
        "monsters": _number,
        "pile": _number,
        "gold": _number,
        "searched": lambda words: words.one_of("value", ("no", "ransacked", "looted")),
        "adjacent": _several(_room),
        "cost": _or_none(_number),
    },
    "link": {"face": _face, "back": _face, "matches": _several(_link)},
}


def subjects_of(what: str) -> list[str]:
    return list(_SUBJECTS[what])


def read_board_fact(words: Words) -> OnBoard | None:
    """None, with no word taken, if the fact is one that the card game has too."""
    at, card = NONE, ""
    if words.at_card():
        of, card = "monster", words.card()
        subject = words.take('".room", ".owner" or ".strength"').removeprefix(".")
        said = f"[{card}].{subject}"
    else:
        said = words.peek()
        owner, dot, subject = said.partition(".")
        if not dot and said in _SUBJECTS["table"]:
            of, subject = "table", said
        elif owner in SEATS and subject in _SUBJECTS["seat"]:
            of, at = "seat", words.seat_named(owner)
        elif dot and len(owner) == 1:
            of, at = "room", words.chart.room(owner)
            side, _, rest = subject.partition(".")
            if side in COMPASS:
                of, at, subject = "link", at + COMPASS[side], rest or "face"
        else:
            return None
        words.take("a fact")
    if subject not in _SUBJECTS[of]:
        raise unknown("fact", subject, [*_SUBJECTS[of], *(COMPASS if of == "room" else ())])
    relation = words.one_of("relation", ("=", "has", "lacks") if subject in ("monsters", "pile") else ("=",))
    if relation != "=":
        return OnBoard(said, of, subject, at, words.card(), relation)
    return OnBoard(said, of, subject, at, card, value=_SUBJECTS[of][subject](words))


def board_objection(table: Table, fact: OnBoard) -> str | None:
    """How the game differs from the fact, or None if it holds."""
    if fact.relation != "=":
        cards = _held(table, fact.at, fact.subject)
        if any(table.name(card) == fact.card for card in cards) == (fact.relation == "has"):
            return None
        verb = "have" if fact.relation == "has" else "lack"
        return f"{fact.said} should {verb} [{fact.card}], but holds {table.listing(cards)}."
    found = _VALUES[fact.of](table, fact).get(fact.subject)
    if found is None:
        missing = "there is no fight" if fact.of == "table" else "it is not on the board"
        return f"{fact.said} should be {fact.value}, but {missing}."
    if isinstance(found, float):
        return None if _is_chance(found, fact.value) else f"{fact.said} is {found:.2%}, not {fact.value}."
    return None if str(found) == fact.value else f"{fact.said} is {found}, not {fact.value}."


def _is_chance(found: float, said: str) -> bool:
    if said.endswith("%"):
        return round(100 * found) == int(said[:-1])
    return abs(found - Fraction(said)) < 1e-12


def _held(table: Table, place: int, subject: str) -> list[int]:
    if subject == "monsters":
        return [each.card for each in table.board.standees if each.place == place]
    return [card for pile in table.board.piles if pile.place == place for card in pile.cards]


def _costs(table: Table) -> dict[int, int]:
    """What the player whose turn it is would pay to walk to each place on offer."""
    board = table.game.view(table.view.turn).board
    assert board is not None
    return {route.place: route.cost for route in sorted(board.routes, key=lambda route: -route.cost)}


_Values = dict[str, int | float | str]


def _of_the_table(table: Table, _fact: OnBoard) -> _Values:
    board, fight = table.board, table.view.fight
    values: _Values = {
        "reach": table.chart.listing(set(_costs(table)) & set(table.chart.places.values())),
        "rooms_left": board.rooms_left,
        "monster_deck": board.monster_deck.deck,
        "standing": len(board.standees),
        "boss": next((table.listing([each.card]) for each in board.standees if each.boss), "none"),
    }
    if fight and fight.odds:
        odds = fight.odds
        values |= {
            "munchkin_dice": odds.munchkin_dice,
            "monster_dice": odds.monster_dice,
            "odds": odds.chance,
        }
    return values


def _of_a_seat(table: Table, fact: OnBoard) -> _Values:
    pawn = table.board.pawns[fact.at]
    values: _Values = {"room": table.chart.name(pawn.place), "near": seat_names(pawn.near)}
    return values | {"health": pawn.health, "moves": pawn.moves, "gold": pawn.gold, "backpack": pawn.packed}


def _of_a_monster(table: Table, fact: OnBoard) -> _Values:
    for each in table.board.standees:
        if table.name(each.card) == fact.card:
            room = table.chart.name(each.place)
            return {"room": room, "owner": seat_names([each.owner]), "strength": each.strength}
    return {"room": "none"}


def _of_a_room(table: Table, fact: OnBoard) -> _Values:
    board, place = table.board, fact.at
    values: _Values = {
        "room": "none",
        "monsters": len(_held(table, place, "monsters")),
        "pile": len(_held(table, place, "pile")),
        "gold": sum(pile.gold for pile in board.piles if pile.place == place),
        "cost": _costs(table).get(place, "none"),
    }
    for room in board.rooms:
        if room.place == place:
            adjacent = table.chart.listing(Dungeon(Map(board.rooms, board.links)).adjacent(place))
            values |= {
                "room": table.listing([room.card]),
                "searched": room.searched or "no",
                "adjacent": adjacent,
            }
    return values


def _of_a_link(table: Table, fact: OnBoard) -> _Values:
    matches = [place for portal in table.board.portals if portal.place == fact.at for place in portal.matches]
    for link in table.board.links:
        if link.place == fact.at:
            return {"face": link.face, "back": link.back, "matches": table.chart.listing(matches)}
    return {"face": "none"}


_VALUES: Final = {
    "table": _of_the_table,
    "seat": _of_a_seat,
    "monster": _of_a_monster,
    "room": _of_a_room,
    "link": _of_a_link,
}
