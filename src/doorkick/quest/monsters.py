"""Monsters on the board: how they come, whose colour they take, and whom they fight."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.board import ENTRANCE
from doorkick.engine.events import Event
from doorkick.engine.faces import MONSTER
from doorkick.engine.moves import NONE, Move
from doorkick.quest.board import amend, board, cards_of, idle_roamers, set_roamer
from doorkick.quest.frames import Encounter, NewMonster, PickOwner, Walk
from doorkick.quest.records import Roamer
from doorkick.rules import drawing, fight, zones
from doorkick.rules.asked import Asked
from doorkick.rules.conditions import holds
from doorkick.rules.records import Monster
from doorkick.rules.state import Seat, State

BASES: Final = 3
"""Of each seat's colour."""


def standing_in(state: State, place: int) -> list[Roamer]:
    return [roamer for roamer in idle_roamers(state) if roamer.place == place]


def ignores(state: State, roamer: Roamer, seat: Seat) -> bool:
    return any(holds(state, seat, who) for who in state.faces[roamer.card].foe_traits.ignores)


def hostile(state: State, seat: Seat, place: int) -> list[Roamer]:
    return [roamer for roamer in standing_in(state, place) if not ignores(state, roamer, seat)]


def awaits_boss(state: State, seat: Seat, place: int) -> bool:
    return place == ENTRANCE and seat.level >= state.winning_level


# A new monster


def _top_monster(state: State) -> int:
    """With no card left, the oldest monster outside the fight gives up its own."""
    idle = idle_roamers(state)
    if idle and not state.decks[MONSTER] and not state.discards[MONSTER]:
        amend(state, roamers=tuple([roamer for roamer in board(state).roamers if roamer is not idle[0]]))
        for card in cards_of(idle[0]):
            zones.to_discards(state, card)
        state.tell(Event("remove", card=idle[0].card, on=idle[0].card, word="gone", place=idle[0].place))
    return drawing.top_card(state, MONSTER)


def _with_free_base(state: State) -> tuple[int, ...]:
    owners = [roamer.owner for roamer in board(state).roamers]
    return tuple([seat.number for seat in state.around(state.turn) if owners.count(seat.number) < BASES])


def draw(state: State, new: NewMonster) -> None:
    card = _top_monster(state)
    if card == NONE:
        if new.calling == "boss":
            state.phase = "end"
        return
    state.middle.append(card)
    state.tell(Event("draw_face_up", state.turn, cards=(card,), word="monster"))
    pips = state.dice.roll()
    state.tell(Event("roll", state.turn, card=card, amount=pips, total=pips, word="color"))
    free = _with_free_base(state)
    if pips - 1 in free:
        _stand(state, new, card, pips - 1)
    elif len(free) > 1:
        state.push(PickOwner(state.turn, card, new, id=state.new_id()))
    else:
        _stand(state, new, card, free[0] if free else NONE)


def ask_owner(state: State, frame: PickOwner) -> Asked:
    prompt = f"Choose whose colour {state.faces[frame.card].name} takes."
    return Asked("owner", prompt, card=frame.card, seats=_with_free_base(state))


def answer_owner(state: State, frame: PickOwner, move: Move) -> None:
    _stand(state, frame.new, frame.card, move.seat)


def _stand(state: State, new: NewMonster, card: int, owner: int) -> None:
    state.middle.remove(card)
    roamer = Roamer(card, new.place, owner)
    set_roamer(state, roamer)
    word = "boss" if new.calling == "boss" else ""
    state.tell(Event("monster", new.by, owner, card, word=word, place=new.place))
    if new.calling == "boss":
        attack(state, state.seats[state.turn], [roamer])
        state.amend_fight(boss=card)
    elif new.calling == "join":
        enlist(state, roamer, new.by)


# Into a fight


def _take_cards(state: State, roamer: Roamer) -> None:
    set_roamer(state, replace(roamer, fighting=True))
    state.middle += cards_of(roamer)


def _bring_enhancers(state: State, roamer: Roamer) -> None:
    for card in cards_of(roamer)[1:]:
        fight.lay_in(state, card)
    state.amend_fight(enhancements=(*state.the_fight().enhancements, *roamer.enhancements))


def attack(state: State, seat: Seat, roamers: list[Roamer]) -> None:
    """A fight begins, and ends whatever walk led to it."""
    state.stack = [frame for frame in state.stack if not isinstance(frame, (Walk, Encounter))]
    for roamer in roamers:
        _take_cards(state, roamer)
    fight.begin(state, seat, [roamer.card for roamer in roamers])
    state.amend_fight(place=roamers[0].place)
    for roamer in roamers:
        _bring_enhancers(state, roamer)


def enlist(state: State, roamer: Roamer, by: int) -> None:
    """A monster in the fight's room joins it."""
    _take_cards(state, roamer)
    fight.lay_in(state, roamer.card)
    fight.add(state, Monster(roamer.card, roamer.card, by))
    _bring_enhancers(state, roamer)
