"""Effects that act on a room, a link or a monster which "you" pick."""

from typing import Final

from msgspec.structs import replace

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.dungeon import is_kind
from doorkick.engine.board import ENTRANCE, SIDES, LaidLink
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.quest import exploring, monsters, movement, prowling, walking
from doorkick.quest.board import board, dungeon, idle_roamers, place_of, roamer_of, when_at_rest
from doorkick.quest.dungeon import is_fixed, sides_of
from doorkick.quest.frames import PickPlace, PickRoamer, Walk
from doorkick.rules import fight
from doorkick.rules.asked import Asked
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State

_BECOMING: Final = {
    "open": "to turn into an open passage",
    "door": "to turn into a door",
    "locked": "to turn into a locked door",
    "hidden": "to turn into a hidden door",
    "wall": "to turn into a wall",
    "flipped": "to flip",
    "ordinary": "to replace with a random link",
    "portal": "to replace with a random Portal",
}


def is_held(state: State, seat: Seat) -> bool:
    """Whether magic cannot move the seat."""
    return seat.dead or (state.in_combat(seat) and not state.the_fight().fleeing)


def _destinations(state: State, seat: Seat, to: str) -> list[int]:
    here, plan = place_of(state, seat), dungeon(state)
    rooms = [ENTRANCE] if to == "entrance" else plan.adjacent(here) if to == "adjacent" else list(plan.rooms)
    return [] if is_held(state, seat) else [place for place in rooms if place != here]


def _beyond(state: State, seat: Seat) -> list[int]:
    if state.fight is not None or not movement.moves_left(state, seat):
        return []
    plan, more = dungeon(state), exploring.rooms_left(state) > 0
    around = [place_of(state, seat) + 2 * side for side in SIDES]
    return [place for place in around if place in plan.rooms or (more and plan.is_vacant(place))]


def _links(state: State, kind: str) -> list[LaidLink]:
    return [link for link in board(state).map.links if is_kind(link.face, kind) and not is_fixed(link.place)]


def _relinkable(state: State, seat: Seat, effect: bx.Relink) -> list[int]:
    if effect.becomes == "portal" and not exploring.spare_faces(state, "portal"):
        return []
    return [
        link.place
        for link in _links(state, effect.which)
        if link.face != effect.becomes and (effect.anywhere or place_of(state, seat) in sides_of(link.place))
    ]


def _pastures(state: State, card: int) -> list[int]:
    roamer = roamer_of(state, card)
    assert roamer is not None
    plan = dungeon(state)
    jumps = "uses_portals" in state.faces[card].foe_traits.perks
    rooms = plan.adjacent(roamer.place) if jumps else plan.next_door(roamer.place)
    return [place for place in rooms if place != ENTRANCE]


def places_for(state: State, seat: Seat, effect: fx.Effect, first: int = NONE) -> list[int]:
    if isinstance(effect, bx.Teleport):
        return _destinations(state, seat, effect.to)
    if isinstance(effect, bx.PassThrough):
        return _beyond(state, seat)
    if isinstance(effect, bx.Relink):
        return _relinkable(state, seat, effect)
    if isinstance(effect, bx.SwapLinks):
        links = [link.place for link in _links(state, effect.which)]
        return [place for place in links if place != first] if len(links) > 1 else []
    return _pastures(state, first)


def monsters_for(state: State, effect: fx.Effect) -> list[int]:
    idle = idle_roamers(state)
    if not isinstance(effect, bx.Summon):
        return [roamer.card for roamer in idle if _pastures(state, roamer.card)]
    if not fight.is_undecided(state):
        return []
    place, plan = state.the_fight().place, dungeon(state)
    rooms = plan.jumps(place) if effect.source == "portal" else plan.next_door(place)
    return [roamer.card for roamer in idle if roamer.place in rooms]


def pick_place(state: State, step: int, cause: Cause, first: int = NONE) -> bool:
    """Returns whether there was any to pick."""
    effect = state.step(cause.card, step).effect
    places = places_for(state, state.seats[cause.you], effect, first)
    if len(places) == 1:
        _act_on(state, step, cause, first, places[0])
    elif places and effect == bx.Teleport("random"):
        _act_on(state, step, cause, first, places[state.dice.pick(len(places))])
    elif places:
        state.push(PickPlace(cause.you, step, cause, first, id=state.new_id()))
    return bool(places)


def _act_on(state: State, step: int, cause: Cause, first: int, place: int) -> None:
    effect, you = state.step(cause.card, step).effect, state.seats[cause.you]
    if isinstance(effect, bx.Teleport):
        walking.teleport(state, you, place)
    elif isinstance(effect, bx.PassThrough):
        when_at_rest(state, Walk(cause.you, place_of(state, you), (place,), phasing=True))
    elif isinstance(effect, bx.Relink):
        exploring.change_link(state, _relinked(state, dungeon(state).links[place], effect), cause.card)
    elif isinstance(effect, bx.Herd):
        roamer = roamer_of(state, first)
        assert roamer is not None
        prowling.move(state, roamer, [roamer.place, place])
    elif first == NONE:
        pick_place(state, step, cause, place)
    else:
        links = dungeon(state).links
        exploring.change_link(state, replace(links[first], place=place), cause.card)
        exploring.change_link(state, replace(links[place], place=first), cause.card)


def _relinked(state: State, link: LaidLink, effect: bx.Relink) -> LaidLink:
    if effect.becomes == "flipped":
        return replace(link, face=link.back, back=link.face)
    if effect.becomes in ("ordinary", "portal"):
        return exploring.draw_link(state, link.place, "portal" if effect.becomes == "portal" else "ordinary")
    return replace(link, face=effect.becomes)


def ask_place(state: State, frame: PickPlace) -> Asked:
    card = frame.cause.card
    effect = state.step(card, frame.step).effect
    places = tuple(places_for(state, state.seats[frame.seat], effect, frame.first))
    if isinstance(effect, bx.Herd):
        return Asked(
            "herd", f"Choose where {state.faces[frame.first].name} goes.", card=frame.first, places=places
        )
    if isinstance(effect, bx.Relink):
        return Asked("link", f"Choose the link {_BECOMING[effect.becomes]}.", card=card, places=places)
    if isinstance(effect, bx.SwapLinks):
        prompt = f"Choose the {'first' if frame.first == NONE else 'second'} of the two links to swap."
        return Asked("link", prompt, card=card, places=places)
    return Asked("go", "Choose where you go.", card=card, places=places)


def answer_place(state: State, frame: PickPlace, move: Move) -> None:
    _act_on(state, frame.step, frame.cause, frame.first, move.place)


def pick_monster(state: State, step: int, cause: Cause) -> bool:
    """Returns whether there was any to pick."""
    cards = monsters_for(state, state.step(cause.card, step).effect)
    if len(cards) == 1:
        _lead(state, step, cause, cards[0])
    elif cards:
        state.push(PickRoamer(cause.you, step, cause, id=state.new_id()))
    return bool(cards)


def _lead(state: State, step: int, cause: Cause, card: int) -> None:
    roamer = roamer_of(state, card)
    assert roamer is not None
    if isinstance(state.step(cause.card, step).effect, bx.Summon):
        monsters.enlist(
            state, prowling.move(state, roamer, [roamer.place, state.the_fight().place]), cause.you
        )
    else:
        pick_place(state, step, cause, card)


def ask_monster(state: State, frame: PickRoamer) -> Asked:
    effect = state.step(frame.cause.card, frame.step).effect
    prompt = f"Choose the monster {'that joins the fight' if isinstance(effect, bx.Summon) else 'to move'}."
    return Asked(
        "monster", prompt, card=frame.cause.card, pick=Pick(tuple(monsters_for(state, effect)), 1, 1)
    )


def answer_monster(state: State, frame: PickRoamer, move: Move) -> None:
    _lead(state, frame.step, frame.cause, move.cards[0])
