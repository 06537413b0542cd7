"""Move: how much a munchkin has, what each crossing costs, and where that can take them."""

from typing import Final

from doorkick.cards.dungeon import is_kind
from doorkick.cards.standing import LinkCost
from doorkick.engine.board import ENTRANCE, Crossing, Route
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.quest import exploring, monsters
from doorkick.quest.board import amend, board, dungeon, is_under_way, place_of
from doorkick.quest.dungeon import Dungeon
from doorkick.rules.carrying import extra_big_items
from doorkick.rules.character import capacity, has_perk, own_traits
from doorkick.rules.state import Seat, State

MOVES: Final = 3
DEAREST: Final = 3
"""What a locked or hidden door costs. A room's toll takes no crossing beyond it, so that none is a trap."""
IMPASSABLE: Final = 999


def unburdened_moves(state: State, seat: Seat) -> int:
    return max(1, capacity(state, seat, "move", MOVES))


def full_moves(state: State, seat: Seat) -> int:
    return max(1, unburdened_moves(state, seat) - extra_big_items(state, seat))


def moves_left(state: State, seat: Seat) -> int:
    if not is_under_way(state, seat):
        return 0
    return max(0, (0 if board(state).halted else full_moves(state, seat)) - board(state).spent)


def why_no_move(state: State, seat: Seat) -> str | None:
    return None if moves_left(state, seat) else "You have no Move left."


def spend(state: State, count: int) -> None:
    amend(state, spent=board(state).spent + count, moved=True)


def halt(state: State) -> None:
    amend(state, spent=0, halted=True, moved=True)


def add(state: State, seat: Seat, change: int) -> None:
    if change:
        amend(state, spent=board(state).spent - change)
        state.tell(Event("moves", seat.number, amount=change, total=moves_left(state, seat)))


def all_wild(state: State, seat: Seat) -> bool:
    return has_perk(state, seat, "wild_portals")


def _stated_cost(rules: list[LinkCost], face: str) -> int:
    return min([rule.moves for rule in rules if is_kind(face, rule.which)] or [NONE])


class Walker:
    """One seat's way about the dungeon as it stands."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.dungeon: Final[Dungeon] = dungeon(state)
        self.may_explore: Final = exploring.rooms_left(state) > 0
        self._wild: Final = all_wild(state, seat)
        self._costs: Final = [rule for each in own_traits(state, seat) for rule in each.link_costs]

    def crossings(self, place: int) -> list[Crossing]:
        """The cheapest into each place that is one step from this room. A jump has to be the cheaper."""
        rules = self.state.faces[self.dungeon.rooms[place].card].traits
        toll = sum([rule.amount for rule in rules.capacities if rule.what == "exit"])
        found: dict[int, Crossing] = {}
        for way in self.dungeon.ways(place, self._wild):
            if way.to not in self.dungeon.rooms and not (self.may_explore and self.dungeon.is_vacant(way.to)):
                continue
            cost = self._cost(way.face, rules.link_costs)
            cost = max(cost, min(DEAREST, cost + toll))
            if cost < (found[way.to].cost if way.to in found else IMPASSABLE):
                found[way.to] = Crossing(way.to, cost, way.link, way.exit)
        return list(found.values())

    def _cost(self, face: str, of_the_room: list[LinkCost]) -> int:
        """A card beats a room, and a room beats the rules."""
        for rules in (self._costs, of_the_room):
            stated = _stated_cost(rules, face) if rules else NONE
            if stated != NONE:
                return stated
        return IMPASSABLE if face == "wall" else DEAREST if face in ("locked", "hidden") else 1

    def route(self, steps: tuple[Crossing, ...]) -> Route:
        place, cost = steps[-1].to, sum([step.cost for step in steps])
        if place not in self.dungeon.rooms:
            return Route(place, cost, steps, "explore")
        if monsters.awaits_boss(self.state, self.seat, place):
            return Route(place, cost, steps, "boss")
        return Route(place, cost, steps, "fight" if monsters.hostile(self.state, self.seat, place) else "")

    def _is_safe(self, route: Route) -> bool:
        """Whether a walk may lead through the room without being asked to."""
        if route.ends:
            return False
        hooks = self.state.faces[self.dungeon.rooms[route.place].card].hooks
        return all(hook.helps for hook in hooks if hook.on == "enter")

    def cheapest(self, budget: int) -> list[Route]:
        """The cheapest safe way to each place in reach, nearest first; of equals, that with fewest steps."""
        start = place_of(self.state, self.seat)
        best: dict[int, Route] = {}
        waiting = [Route(start, 0, (), "")]
        while waiting:
            known = min(waiting, key=_effort)
            waiting.remove(known)
            if known.place in best:
                continue
            best[known.place] = known
            if known.cost < budget and (known.place == start or self._is_safe(known)):
                waiting += [
                    self.route((*known.steps, step))
                    for step in self.crossings(known.place)
                    if step.to not in best and known.cost + step.cost <= budget
                ]
        return list(best.values())[1:]

    def is_cut_off(self) -> bool:
        """Whether no number of turns could lead to the Entrance, or to anything new that is of use."""
        most = unburdened_moves(self.state, self.seat)
        explores = self.seat.level < self.state.winning_level
        found = [place_of(self.state, self.seat)]
        for place in found:
            if place == ENTRANCE or (explores and place not in self.dungeon.rooms):
                return False
            if place in self.dungeon.rooms:
                found += [
                    step.to for step in self.crossings(place) if step.cost <= most and step.to not in found
                ]
        return True


def _effort(route: Route) -> int:
    return route.cost * 1000 + len(route.steps)


def routes(state: State, seat: Seat) -> list[Route]:
    """The walks on offer: the cheapest to each place, and each single step that is not among those."""
    budget = moves_left(state, seat)
    if not budget:
        return []
    walker = Walker(state, seat)
    found = walker.cheapest(budget)
    direct = [route.place for route in found if len(route.steps) == 1]
    return found + [
        walker.route((step,))
        for step in walker.crossings(place_of(state, seat))
        if step.cost <= budget and step.to not in direct
    ]
