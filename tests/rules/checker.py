"""Plays a game at random, by any seat at any moment, and checks the engine's promises after every move."""

import random

from msgspec.structs import replace

import doorkick
from doorkick import NONE, SPECTATOR, IllegalMove, Move, seen_by
from doorkick.engine.moves import MoveKind
from doorkick.rules.mentions import mentioned

KINDS = MoveKind.__args__
FREE = ("equip", "unequip", "entrust", "discard", "drop", "trade", "ask", "offer", "withdraw")


def vary(game, seat, move, rng):
    """The move with a random selection from what it describes, where that is legal."""
    varied = reselect(move, rng)
    return move if game.refusal(seat, varied) else varied


def some(cards, rng, least=0, most=3):
    return tuple(rng.sample(cards, rng.randint(min(least, len(cards)), min(max(least, most), len(cards)))))


def reselect(move, rng):
    if move.pick:
        return move.picking(some(move.pick.cards, rng, move.pick.least, min(move.pick.most, 5)))
    if move.terms:
        terms = move.terms
        return replace(
            move,
            cards=some(terms.giving, rng, most=2),
            taking=some(terms.taking, rng, most=2),
            playing=some(terms.playing, rng),
            treasures=rng.randint(0, terms.treasures),
            first=move.kind != "trade" and rng.random() < 0.5,
            gold=rng.randint(-terms.their_gold, terms.gold) if terms.gold or terms.their_gold else 0,
        )
    return move


def random_move(game, rng):
    """Mostly by the seat to be asked, but others barge in. Free moves are rarer, so that gear stays on."""
    seat = game.to_ask
    if rng.random() < 0.15:
        seat = rng.choice([seat for seat in range(game.players) if game.moves(seat)])
    moves = game.moves(seat)
    move = rng.choices(moves, [0.08 if move.kind in FREE else 1 for move in moves])[0]
    return seat, vary(game, seat, move, rng)


def within(cards, allowed):
    return len(set(cards)) == len(cards) and set(cards) <= set(allowed)


def describes(listed, move, game):
    """Whether a listed move covers this one, judged from the documented meaning of `pick` and `terms`."""
    bare = replace(move, pick=listed.pick, terms=listed.terms)
    if move.question == 0:
        bare = replace(bare, question=listed.question)
        if move.kind == "pass":
            bare = replace(bare, revision=listed.revision)
    if listed.pick:
        pick = listed.pick
        if bare.picking(listed.cards) != listed or not within(move.cards, pick.cards):
            return False
        enhanced = {each.card: each.gold for seat in game.view(0).seats for each in seat.play if each.gold}
        prices = [enhanced.get(card, game.cards[card].gold) for card in move.cards]
        gold = sum(prices) + (max(prices, default=0) if pick.doubles else 0)
        spare = pick.no_spare and any(gold - price >= pick.gold for price in prices)
        return pick.least <= len(move.cards) <= pick.most and gold >= pick.gold and not spare
    if listed.terms:
        terms = listed.terms
        first = move.first and move.kind == "trade"
        return (
            replace(bare, cards=listed.cards, taking=listed.taking, playing=(), treasures=0, first=first)
            == replace(listed, gold=move.gold)
            and -terms.their_gold <= move.gold <= terms.gold
            and within(move.cards, terms.giving)
            and within(move.taking, terms.taking)
            and within(move.playing, terms.playing)
            and 0 <= move.treasures <= terms.treasures
            and (move.kind != "trade" or bool(move.cards or move.taking or move.gold))
        )
    return bare == listed


def near_miss(game, pool, nearby, rng):
    """Somebody's listed move, or a bare one, with a field or two changed."""
    move = reselect(rng.choice(pool), rng) if rng.random() < 0.8 else Move(rng.choice(KINDS))

    def card():
        return rng.choice(nearby) if rng.random() < 0.85 else rng.randrange(-2, len(game.cards) + 2)

    changes = {
        "kind": lambda: rng.choice(KINDS),
        "card": card,
        "on": card,
        "partner": card,
        "ability": lambda: rng.randrange(-1, 4),
        "seat": lambda: rng.randrange(-2, game.players + 1),
        "side": lambda: rng.choice(["", "munchkins", "monsters"]),
        "cards": lambda: tuple(card() for _ in range(rng.randrange(4))),
        "taking": lambda: (card(),),
        "playing": lambda: (card(),),
        "treasures": lambda: rng.randrange(-1, 9),
        "option": lambda: rng.randrange(8),
        "offer": lambda: move.offer + rng.choice([-1, 1]),
        "question": lambda: max(0, move.question + rng.choice([-1, 1])),
        "revision": lambda: move.revision + 1,
        "place": lambda: rng.choice(pool).place + rng.choice([0, 0, 1, 2, -2000]),
        "path": lambda: rng.choice([(), rng.choice(pool).path, (rng.choice(pool).place,)]),
        "gold": lambda: rng.choice([-5000, -100, 1, 300, 5000]),
    }
    names = rng.sample(list(changes), rng.choice([0, 1, 1, 2])) + rng.choice([[], [], ["card"]])
    return replace(move, **{name: changes[name]() for name in names})


def may_hit_the_big_limit(game, move):
    """The one rule that `pick` and `terms` leave to `refusal`: Big Items, Steeds, Ships and Hirelings."""
    big = any(
        game.cards[card].big or game.cards[card].kind == "hireling" for card in move.cards + move.taking
    )
    return (move.kind in ("trade", "ask", "offer") and big) or (
        move.kind == "sell" and game.view(0).question.purpose == "keep"
    )


def nearby_cards(game):
    places = game.places()
    return [
        card
        for place, cards in places.items()
        if place.split()[0] in ("hand", "play", "middle", "board")
        for card in cards
    ]


def check_moves(game, rng, misses):
    listed = [game.moves(seat) for seat in range(game.players)]
    for seat, moves in enumerate(listed):
        for move in moves:
            trial = game.copy()
            trial.apply(seat, move)
            assert not trial.faults(), (seat, move)
        reasons = game.reasons(seat)
        own = game.places()[f"hand {seat}"] + game.places()[f"play {seat}"]
        assert set(reasons) == set(own) - {move.card for move in moves}
        assert all(reasons.values()), reasons
    for seat in {*game.waiting, game.to_ask}:
        assert game.refusal(seat, game.default_move(seat)) is None
    before = game.dumps()
    pool, nearby = [move for moves in listed for move in moves], nearby_cards(game) or [0]
    for _ in range(misses):
        seat, move = rng.randrange(game.players), near_miss(game, pool, nearby, rng)
        if any(describes(each, move, game) for each in listed[seat]):
            assert game.refusal(seat, move) is None or may_hit_the_big_limit(game, move), (seat, move)
            continue
        try:
            game.apply(seat, move)
        except IllegalMove as refusal:
            assert len(str(refusal)) > 10
        else:
            raise AssertionError(f"Seat {seat} was allowed {move}, which is not listed.")
    assert game.dumps() == before


class Daydream:
    """A game imagined from one seat's view, kept in step with the real one for as long as it must agree."""

    def __init__(self, game, viewer, rng):
        self.viewer = viewer
        view = game.view(viewer)
        self.game = doorkick.imagine(view, rng)
        assert not self.game.faults()
        assert self.game.view(viewer) == view
        self.placed = {*view.middle, *(card for pile in view.recall.discards for card in pile)}
        self.placed |= {*view.recall.open.seals, *view.recall.seal_deck}
        if view.board:
            self.placed |= {*game.places()["board"], *(room.card for room in view.board.rooms)}
        for seat in view.seats:
            self.placed |= {*seat.hand, *(each.card for each in seat.play)}

    def check_refusals(self, game, rng):
        if self.viewer == SPECTATOR or game.over:
            return
        pool = [move for seat in range(game.players) for move in game.moves(seat)]
        for _ in range(4):
            move = near_miss(game, pool, nearby_cards(game) or [0], rng)
            assert self.game.refusal(self.viewer, move) == game.refusal(self.viewer, move), move
        assert self.game.reasons(self.viewer) == game.reasons(self.viewer)

    def is_chance(self, event):
        blind = event.kind == "transfer" and event.word == "taken"
        on_the_board = event.kind in ("link", "prowl", "monster") or event.word == "magic"
        by_lot = blind or on_the_board or event.kind in ("roll", "shuffle")
        return by_lot or not mentioned(event) <= self.placed

    def follow(self, game, seat, move, events):
        """Returns whether the two must still agree."""
        named = {move.card, move.on, move.partner, *move.cards, *move.playing} - {NONE}
        if not named <= self.placed:
            return False
        real, dreamt = seen_by(events, self.viewer), seen_by(self.game.apply(seat, move), self.viewer)
        for place in range(max(len(real), len(dreamt))):
            pair = real[place : place + 1] + dreamt[place : place + 1]
            # A draw is cut short by a card that shows itself.
            cut_short = [
                event for event in real[place + 1 :] + dreamt[place + 1 :] if event.kind == "draw_face_up"
            ]
            if any(self.is_chance(event) or (event.kind == "draw" and cut_short) for event in pair):
                return False
            assert len(pair) == 2 and pair[0] == pair[1], pair
        assert self.game.waiting == game.waiting
        assert self.game.view(self.viewer) == game.view(self.viewer)
        self.placed &= Daydream(game, self.viewer, random.Random(0)).placed
        return True


def check_game(game, seed, most_moves=100_000, misses=6):
    """Returns the kinds of event that happened."""
    rng = random.Random(seed)
    viewers = [*range(game.players), SPECTATOR]
    told = {viewer: mentioned(game.view(viewer)) for viewer in viewers}
    for viewer in viewers if game.turn_number == 0 else []:
        hidden = [cards for place, cards in game.places().items() if place != f"hand {viewer}"]
        hidden = {card for cards in hidden for card in cards} - mentioned(game.view(SPECTATOR))
        assert not told[viewer] & hidden
    dream, kinds = None, set()
    for _ in range(most_moves):
        if game.over:
            break
        check_moves(game, rng, misses)
        dream = dream or Daydream(game, rng.choice(viewers), rng)
        dream.check_refusals(game, rng)
        twins = [game.copy(), doorkick.loads(game.dumps())]
        seat, move = random_move(game, rng)
        events = game.apply(seat, move)
        assert not game.faults()
        for twin in twins:
            assert twin.apply(seat, move) == events
            assert twin.dumps() == game.dumps()
        if not dream.follow(game, seat, move, events):
            dream = None
        for viewer in viewers:
            for event in seen_by(events, viewer):
                told[viewer] |= mentioned(event)
        viewer = rng.choice(viewers)
        view = game.view(viewer)
        assert mentioned(view) <= told[viewer]
        # The loaded twin has built no view and listed no move, so it remembers nothing that could be stale.
        assert twins[1].view(viewer) == view
        kinds |= {event.kind for event in events}
    return kinds
