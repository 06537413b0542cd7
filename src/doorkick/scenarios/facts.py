"""What `expect` can say, and whether it is so."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, get_args

from doorkick.engine.moves import NONE
from doorkick.engine.views import QuestionKind
from doorkick.scenarios.board_facts import OnBoard, board_objection, read_board_fact, subjects_of
from doorkick.scenarios.faults import unknown
from doorkick.scenarios.table import Table, seat_names
from doorkick.scenarios.words import SEATS, Words


@dataclass(frozen=True)
class Equals:
    seat: int
    subject: str
    value: str


@dataclass(frozen=True)
class Holds:
    seat: int
    place: str
    card: str
    wanted: bool


@dataclass(frozen=True)
class Knows:
    seat: int
    card: str
    wanted: bool


Fact = Equals | Holds | Knows | OnBoard


def _number(words: Words) -> str:
    return str(words.number())


def _seat(words: Words) -> str:
    return "none" if words.skip("none") else SEATS[words.seat()]


def _seats(words: Words) -> str:
    if words.skip("none"):
        return "none"
    seats = {words.seat()}
    while words.peek() not in ("", ","):
        seats.add(words.seat())
    return seat_names(seats)


def _one_of(*choices: str) -> Callable[[Words], str]:
    return lambda words: words.one_of("value", choices)


_OF_THE_TABLE: Final[dict[str, Callable[[Words], str]]] = {
    "turn": _seat,
    "winners": _seats,
    "waiting": _seats,
    "question": _one_of(*get_args(QuestionKind), "none"),
    "fight": _one_of("yes", "no"),
    "fighter": _seat,
    "helper": _seat,
    "munchkins": _number,
    "monsters": _number,
    "treasures": _number,
    "discards": _number,
    "doors": _number,
    "seals": _number,
    "leaders": _seats,
    "ending": _one_of("level", "seventh_seal", "boss", "monsters", "none"),
}
_OF_A_SEAT: Final[dict[str, Callable[[Words], str]]] = {
    "level": _number,
    "strength": _number,
    "bonus": _number,
    "run": _number,
    "limit": _number,
    "dead": _one_of("yes", "no"),
    "sex": _one_of("male", "female"),
    "hand": _number,
    "play": _number,
    "equipped": _number,
}
_PLACES: Final = ("hand", "play", "equipped", "discards", "doors", "seals")


def read_fact(words: Words) -> Fact:
    on_board = read_board_fact(words) if words.in_quest else None
    if on_board:
        return on_board
    if words.peek(1) in ("knows", "never") or words.peek() in SEATS:
        seat = words.seat()
        wanted = words.one_of("fact", ("knows", "never")) == "knows"
        if not wanted:
            words.need("saw")
        return Knows(seat, words.card(), wanted)
    owner, dot, subject = words.take("a fact").rpartition(".")
    seat = words.seat_named(owner) if dot else NONE
    subjects = _OF_A_SEAT if dot else _OF_THE_TABLE
    if subject not in subjects:
        more = subjects_of("seat" if dot else "table") if words.in_quest else []
        raise unknown("fact", subject, [*subjects, *more])
    relation = words.one_of("relation", ("=", "has", "lacks") if subject in _PLACES else ("=",))
    if relation == "=":
        return Equals(seat, subject, subjects[subject](words))
    return Holds(seat, subject, words.card(), relation == "has")


def objection(table: Table, fact: Fact) -> str | None:
    """How the game differs from the fact, or None if it holds."""
    if isinstance(fact, OnBoard):
        return board_objection(table, fact)
    if isinstance(fact, Knows):
        if any(table.name(card) == fact.card for card in table.seen[fact.seat]) == fact.wanted:
            return None
        return f"{SEATS[fact.seat]} has {'not ' if fact.wanted else ''}been shown [{fact.card}]."
    owner = "" if fact.seat == NONE else f"{SEATS[fact.seat]}."
    if isinstance(fact, Holds):
        cards = _cards(table, fact.seat, fact.place)
        if any(table.name(card) == fact.card for card in cards) == fact.wanted:
            return None
        verb = "have" if fact.wanted else "lack"
        return f"{owner}{fact.place} should {verb} [{fact.card}], but holds {table.listing(cards)}."
    found = _value(table, fact.seat, fact.subject)
    if found is None:
        missing = "are no Seals" if fact.subject in ("bonus", "leaders") else "is no fight"
        return f"{owner}{fact.subject} should be {fact.value}, but there {missing}."
    return None if str(found) == fact.value else f"{owner}{fact.subject} is {found}, not {fact.value}."


def _cards(table: Table, seat: int, place: str) -> list[int]:
    if place == "equipped":
        return [entry.card for entry in table.view.seats[seat].play if entry.equipped]
    places = table.game.places()
    if place == "discards":
        return places["door_discards"] + places["treasure_discards"] + places.get("monster_discards", [])
    return places.get(place, []) if seat == NONE else places[f"{place} {seat}"]


def _value(table: Table, seat: int, subject: str) -> int | str | None:
    if subject in _PLACES:
        return len(_cards(table, seat, subject))
    view = table.view
    values: dict[str, int | str]
    if seat != NONE:
        own = view.seats[seat]
        values = {"level": own.level, "strength": own.strength, "sex": own.sex, "dead": _yes(own.dead)}
        values |= {"run": own.run_bonus, "limit": own.hand_limit}
        if view.seals:
            values["bonus"] = view.seals.bonuses[seat]
        return values.get(subject)
    fight = view.fight
    values = {
        "turn": seat_names([view.turn]),
        "winners": seat_names(table.game.winners),
        "waiting": seat_names(table.game.waiting),
        "question": view.question.kind if view.question else "none",
        "fight": _yes(fight is not None),
        "fighter": seat_names([fight.fighter] if fight else []),
        "helper": seat_names([fight.helper] if fight else []),
        "ending": table.game.ending or "none",
    }
    if view.seals:
        values["leaders"] = seat_names(view.seals.leaders)
    if fight:
        values["munchkins"] = fight.munchkin_strength
        values["monsters"] = fight.monster_strength
        values["treasures"] = fight.treasures
    return values.get(subject)


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"
