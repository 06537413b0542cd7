"""Reach and adjacency on random maps, against a plain search that shares no code with the game."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st
from quest.boards import CARDS, named, seat

from doorkick.engine.board import ENTRANCE, ROW
from doorkick.engine.moves import NONE
from doorkick.quest.dungeon import Dungeon
from doorkick.quest.position import BoardSetup, LinkSetup, MonsterSetup, PawnSetup, RoomSetup
from doorkick.quest.records import Map
from doorkick.quest.setup import arrange
from doorkick.rules.position import Position

PRICES = {"open": 1, "door": 1, "locked": 3, "hidden": 3}
PORTALS = ("red", "blue", "green", "wild")
FACES = (*PRICES, "open", "door", "locked", "hidden", "wall", "wall", "wall", *PORTALS)
ROOMS = (*["Blank Room"] * 5, "Spikes", "Fountain", "Web", "Mire", "Locksmith")
STEPS = (-2 * ROW, 2, 2 * ROW, -2)


def between(room, other):
    return (room + other) // 2


@st.composite
def games(draw):
    rng = draw(st.randoms(use_true_random=True))
    places = [ENTRANCE]
    for _ in range(draw(st.integers(3, 12))):
        places.append(rng.choice(sorted({each + step for each in places for step in STEPS} - set(places))))
    sides = {between(place, place + step) for place in places for step in STEPS}
    sides -= {between(ENTRANCE, ENTRANCE + step) for step in STEPS}
    rooms = [RoomSetup(place, CARDS[rng.choice(ROOMS)]) for place in places[1:]]
    plan = BoardSetup(
        rooms=(RoomSetup(ENTRANCE, CARDS["Blank Entrance"]), *rooms),
        pawns=tuple(PawnSetup(rng.choice(places)) for _ in range(4)),
        links=tuple(LinkSetup(side, rng.choice(FACES), rng.choice(FACES)) for side in sorted(sides)),
        standees=tuple(
            MonsterSetup(CARDS[rng.choice(["Wolf", "Snob"])], place)
            for place in places[1:]
            if rng.random() < 0.2
        ),
        monsters=named("Wolf"),
        next_rooms=named("Blank Room") * (rng.random() < 0.8),
    )
    cards = [name for name in ("Elf", "Skates", "Thief") if rng.random() < 0.35]
    red = seat(rng.choice([3, 4, 10]), ["Day Pass"], cards)
    game = arrange(Position((red, seat(), seat(), seat())), plan)
    passes = [move for move in game.moves(0) if move.kind == "play"]
    all_wild = rng.random() < 0.15
    if all_wild:
        game.apply(0, passes[0])
    return game, all_wild


class Rules:
    """The rules of getting about, for seat 0, from the pieces that lie on the board."""

    def __init__(self, game, all_wild):
        view = game.view(0)
        self.rooms = {room.place: game.cards[room.card].name for room in view.board.rooms}
        self.faces = {link.place: link.face for link in view.board.links}
        self.start = view.board.pawns[0].place
        self.level = view.seats[0].level
        self.cards = {game.cards[each.card].name for each in view.seats[0].play}
        self.moves = 3 + ("Elf" in self.cards) + ("Skates" in self.cards)
        self.monsters = [(game.cards[each.card].name, each.place) for each in view.board.standees]
        self.rooms_left = view.board.rooms_left
        self.all_wild = all_wild

    def doorways(self, room, all_wild=False):
        """Where each way out of the room leads, by which link, and out of which Portal."""
        for step in STEPS:
            link = between(room, room + step)
            face = self.faces[link]
            if face != "wall":
                yield room + step, link, NONE
            for near in self.rooms if face in PORTALS else ():
                for far in (near + step for step in STEPS):
                    exit, other = between(near, far), self.faces[between(near, far)]
                    if (
                        exit != link
                        and other in PORTALS
                        and (all_wild or face == other or "wild" in (face, other))
                    ):
                        yield from ((end, link, exit) for end in (near, far) if end != room)

    def adjacent(self, room):
        return {to for to, _, _ in self.doorways(room) if to in self.rooms}

    def price(self, room, face):
        if face == "locked" and "Thief" in self.cards:
            price = 1
        elif self.rooms[room] == (
            "Locksmith" if face == "locked" else "Mire" if face in ("open", *PORTALS) else ""
        ):
            price = 2
        else:
            price = PRICES.get(face, 1)
        return min(3, price + (self.rooms[room] == "Web"))

    def crossings(self, room):
        return {
            (to, self.price(room, self.faces[link]), link, exit)
            for to, link, exit in self.doorways(room, self.all_wild)
            if to in self.rooms or self.rooms_left
        }

    def meets(self, place):
        if place not in self.rooms:
            return "explore"
        if place == ENTRANCE and self.level == 10:
            return "boss"
        foes = [name for name, at in self.monsters if at == place and (name != "Snob" or self.level > 3)]
        return "fight" if foes else ""

    def is_safe(self, place):
        return not self.meets(place) and self.rooms[place] != "Spikes"

    def cheapest(self):
        """Spends the Moves in every possible way, one Move at a time."""
        spent = {0: {self.start}}
        for total in range(self.moves):
            for room in spent.get(total, ()):
                for to, price, _, _ in self.crossings(room) if not total or self.is_safe(room) else ():
                    spent.setdefault(total + price, set()).add(to)
        totals = sorted((total for total in spent if total <= self.moves), reverse=True)
        return {place: total for total in totals for place in spent[total] if place != self.start}


def check_adjacency(board, rules):
    dungeon = Dungeon(Map(board.rooms, board.links))
    for room in rules.rooms:
        assert sorted(dungeon.adjacent(room)) == sorted(rules.adjacent(room))
        assert all(room in rules.adjacent(other) for other in rules.adjacent(room))
    for number, pawn in enumerate(board.pawns):
        around = rules.adjacent(pawn.place) | {pawn.place}
        assert set(pawn.near) == {n for n, other in enumerate(board.pawns) if other.place in around} - {
            number
        }
    beyond = {to for room in rules.rooms for to, _, _ in rules.doorways(room)} - set(rules.rooms)
    assert set(board.frontier) == (beyond if rules.rooms_left else set())


def check_route(route, move, rules):
    room = rules.start
    for step in route.steps:
        assert room == rules.start or rules.is_safe(room)
        assert (step.to, step.cost, step.link, step.exit) in rules.crossings(room)
        room = step.to
    assert route.cost == sum(step.cost for step in route.steps) <= rules.moves
    assert (route.place, route.ends) == (room, rules.meets(room))
    assert (*move.path, move.place) == tuple(step.to for step in route.steps)


def check_reach(game, rules):
    routes = game.view(0).board.routes
    walks = [move for move in game.moves(0) if move.kind == "walk"]
    if rules.meets(rules.start):
        assert not routes and not walks
        return
    cheapest = rules.cheapest()
    for route, move in zip(routes, walks, strict=True):
        check_route(route, move, rules)
        assert route.cost == cheapest[route.place] or len(route.steps) == 1
    assert {(route.place, route.cost) for route in routes} >= set(cheapest.items())
    steps = sorted(rules.crossings(rules.start), key=lambda each: -each[1])
    single = {to: price for to, price, _, _ in steps if price <= rules.moves}
    assert sorted((each.place, each.cost) for each in routes if len(each.steps) == 1) == sorted(
        single.items()
    )
    for route, move in list(zip(routes, walks, strict=True))[-2:]:
        trial = game.copy()
        trial.apply(0, move)
        pawn = trial.view(0).board.pawns[0]
        assert (pawn.place, pawn.moves) == (route.place, rules.moves - route.cost)


def test_reach_and_adjacency_agree_with_a_plain_search():
    met = Counter()

    @settings(derandomize=True, max_examples=300, deadline=None, database=None)
    @given(games())
    def check(drawn):
        game, all_wild = drawn
        rules, board = Rules(game, all_wild), game.view(0).board
        check_adjacency(board, rules)
        check_reach(game, rules)
        met.update({(route.ends, route.steps[-1].exit != NONE) for route in board.routes})
        met["a long way"] += any(len(route.steps) > 2 for route in board.routes)
        met["two ways"] += len({route.place for route in board.routes}) < len(board.routes)

    check()
    # The maps must hold what the search is there to check.
    kinds = [(ends, jump) for ends in ("", "fight", "explore") for jump in (False, True)]
    assert min(met[each] for each in [*kinds, ("boss", False), "a long way", "two ways"]) >= 3, met
