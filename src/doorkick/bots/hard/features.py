"""A position as the value model sees it: a row of numbers for each seat, from a view with open hands."""

from typing import Final

from doorkick.bots.hard.profiles import Profile, Profiles, profiles
from doorkick.engine.board import ENTRANCE, ROW
from doorkick.engine.faces import Face
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE
from doorkick.engine.views import FightView, SeatView, TableView
from doorkick.rules.selling import GOLD_PER_LEVEL

STAGES: Final = ("always", "race", "own_race", "brink", "doom")
"""Each feature has a weight for each of these, which counts as far as the game has come to that stage."""

_HOLDINGS: Final = (
    *("level", "reach", "one_to_go", "two_to_go", "three_to_go", "level_cards"),
    *("gear", "beats", "beats_boosted", "lasting", "running", "rises_by_helping", "doubles_sale"),
    *("stabs", "abilities", "roles", "lingering", "dead"),
    *("spare_gold", "worn_gold", "idle_bonus", "gear_in_hand", "roles_in_hand", "lasting_in_hand"),
    *("boost", "swing", "stoppers", "clearers", "curses", "guards", "escapes", "other_cards"),
    *("prey", "more_prey", "rich_prey", "monsters", "hand", "excess"),
)
_STANDING: Final = ("wait", "to_kick", "thrust", "unopposed", "in_front", "last")
_FIGHT: Final = ("levels_at_hand", "treasures_at_hand", "losing", "for_the_win", "win_in_sight")
_SEALS: Final = ("best_bonus", "bonus_lead", "seal_cards")
_BOARD: Final = ("wounds", "last_health", "speed", "moves", "purse", "remoteness", "beset")
FEATURES: Final = _HOLDINGS + _STANDING + _FIGHT + _SEALS + _BOARD


class Holdings:
    """What one seat has, summed."""

    def __init__(self, view: TableView, number: int, cards: Profiles) -> None:
        seat = view.seats[number]
        self.seat: Final = seat
        self.level_cards = 0.0
        self.lasting = 0.0
        self.lasting_in_hand = 0.0
        self.curses = 0.0
        self.other = 0.0
        self.boost = self.swing = self.stoppers = self.clearers = self.guards = self.escapes = 0
        self.senders = self.seal_cards = self.abilities = self.roles = self.roles_in_hand = 0
        self.spare_gold = self.worn_gold = self.idle_bonus = self.gear_in_hand = 0
        self.rises = self.doubles = self.stabs = self.rich_prey = False
        self.monsters: Final[list[int]] = []
        for each in seat.play:
            card = cards.of[each.card]
            if card.face.spent:
                if card.face.is_item:
                    self._spend(card)
            elif card.face.is_gear and not (each.equipped and each.usable):
                self.spare_gold += each.gold
                self.idle_bonus += max(0, card.face.bonus)
            else:
                self.worn_gold += each.gold
                self._wear(card)
        for held in seat.hand:
            self._hold(cards.of[held])
        self.monsters.sort()
        self.swing += sum(self.monsters[::-1][: self.senders])
        self.purse: Final = 0 if view.board is None else view.board.pawns[number].gold
        self.room: Final = max(0, view.winning_level - (2 if "epic" in view.rules else 1) - seat.level)
        """The levels that need no kill."""
        # What can be had at will counts as had, so that no course gains by merely doing it sooner.
        self.at_will: Final = min(self.room, int(self.level_cards))
        self.level: Final = seat.level + self.at_will
        self.strength: Final = seat.strength + self.at_will + _upgrades(seat, cards)
        self.for_sale: Final = min(GOLD_PER_LEVEL * (self.room - self.at_will), self.spare_gold + self.purse)
        self.reach: Final = self.level + self.for_sale // GOLD_PER_LEVEL

    def _wear(self, card: Profile) -> None:
        self.lasting += card.lasting
        self.abilities += min(4, card.boost)
        self.roles += int(card.face.is_role)
        self.rises = self.rises or card.rises_by_helping
        self.doubles = self.doubles or card.doubles_sale
        self.stabs = self.stabs or card.stabs

    def _hold(self, card: Profile) -> None:
        face = card.face
        if face.is_monster:
            self.monsters.append(face.level)
            self.rich_prey = self.rich_prey or (face.level < self.seat.strength and face.card.treasures > 2)
        elif face.spent:
            self._spend(card)
        elif face.is_gear:
            self.spare_gold += face.gold
            self.gear_in_hand += max(0, face.bonus)
        elif face.is_role:
            self.roles_in_hand += 1
        else:
            self.lasting_in_hand += 1.0

    def _spend(self, card: Profile) -> None:
        self.spare_gold += card.face.gold
        self.level_cards += card.levels
        self.boost += card.boost
        self.swing += card.swing
        self.curses += card.curse
        self.other += card.other
        self.stoppers += int(card.stops)
        self.clearers += int(card.clears)
        self.guards += int(card.guards)
        self.escapes += int(card.escapes)
        self.senders += int(card.sends)
        self.seal_cards += int(card.moves_seals)

    def spite(self) -> float:
        """The strength that it could put against a rival's winning fight."""
        return self.swing + 1.5 * self.curses + (2.0 if self.stabs else 0.0)


def _upgrades(seat: SeatView, cards: Profiles) -> int:
    """What the gear on the table would add, put in place of worse."""
    gains: dict[str, int] = {}
    for spare in seat.play:
        face = cards.of[spare.card].face
        if face.is_gear and spare.usable and not spare.equipped and spare.bonus > 0:
            worn = [
                each.bonus
                for each in seat.play
                if each.equipped and each.freed_by == NONE and _is_same_place(cards.of[each.card].face, face)
            ]
            is_one_of_two = face.hands == 1 and len(worn) > 1
            place = "hands" if face.hands else face.slot
            gains[place] = max(gains.get(place, 0), spare.bonus - (min(worn) if is_one_of_two else sum(worn)))
    return sum(gains.values())


def _is_same_place(first: Face, second: Face) -> bool:
    return bool(first.hands and second.hands) or (bool(first.slot) and first.slot == second.slot)


class Rows:
    """By seat: the values of `FEATURES`, and those of `STAGES`."""

    def __init__(self, view: TableView, library: Library) -> None:
        cards = profiles(library)
        seats = [Holdings(view, number, cards) for number in range(len(view.seats))]
        pace = max(1.0, view.winning_level / 10)
        # In Quest the Boss is a step beyond the last Level.
        goal = view.winning_level + (0 if view.board is None else 1)
        nearness = [max(0.0, 1 - (goal - 1 - each.reach) / (8 * pace)) for each in seats]
        race = max(nearness)
        seals = view.seals
        doom = 0.0 if seals is None else len(seals.open) / (seals.last - 1)
        self.features: Final[list[list[float]]] = []
        self.stages: Final[list[list[float]]] = []
        for number, own in enumerate(seats):
            near = min(1.0, nearness[number])
            brink = 1.0 if goal - own.reach <= 1 else 0.0
            self.stages.append([1.0, race * race, near * near, brink, doom * doom * doom])
            row = _holdings(own, cards, goal, pace) + _standing(view, seats, number)
            self.features.append(
                row + _fight(view, seats, number) + _seals(view, own, number) + _board(view, own, number)
            )


def _flag(fact: bool) -> float:
    return 1.0 if fact else 0.0


def _soft(amount: float, scale: float) -> float:
    """About `amount / scale` while that is small, and less for each unit after."""
    return amount / (scale + 0.25 * abs(amount))


def _step(lead: float, width: float) -> float:
    """From 0 to 1 as the lead turns positive."""
    return 0.5 + 0.5 * lead / (width + abs(lead))


def _holdings(own: Holdings, cards: Profiles, goal: int, pace: float) -> list[float]:
    seat = own.seat
    prey = len([level for level in own.monsters if level < own.strength])
    held = len(seat.hand)
    unbought = GOLD_PER_LEVEL * (own.room - own.at_will) - own.for_sale
    return [
        (own.level - goal) / pace / 2,
        (own.reach - goal) / pace / 2,
        _flag(goal - own.reach <= 1),
        _flag(goal - own.reach <= 2),
        _flag(goal - own.reach <= 3),
        min(float(own.room), own.level_cards) / pace,
        _soft(own.strength - own.level, 4),
        2 * cards.beaten(own.strength),
        2 * cards.beaten(own.strength + own.boost + own.abilities),
        own.lasting,
        seat.run_bonus / 3,
        _flag(own.rises),
        _flag(own.doubles),
        _flag(own.stabs),
        own.abilities / 4,
        own.roles / 2,
        len(seat.lingering) / 2,
        _flag(seat.dead),
        own.for_sale / GOLD_PER_LEVEL / pace,
        _soft(min(unbought, own.worn_gold), 1500) / pace,
        _soft(own.idle_bonus, 8),
        _soft(own.gear_in_hand, 5),
        _soft(own.roles_in_hand, 2),
        _soft(own.lasting_in_hand, 2),
        _soft(own.boost, 6),
        _soft(own.swing, 10),
        _soft(own.stoppers, 1.5),
        _soft(own.clearers, 1.5),
        _soft(own.curses, 3),
        _soft(own.guards, 1.5),
        _soft(own.escapes, 2),
        own.other,
        _flag(prey > 0),
        _flag(prey > 1) / 2,
        _flag(own.rich_prey) / 2,
        _soft(len(own.monsters), 3),
        min(held, seat.hand_limit) / 5,
        _soft(max(0, held - seat.hand_limit), 4),
    ]


def _opposition(seats: list[Holdings], ours: tuple[int, ...]) -> tuple[float, int]:
    """What the other seats could throw: strength, and cards that end a fight outright."""
    spite, stoppers = 0.0, 0
    for number, rival in enumerate(seats):
        if number not in ours:
            spite += rival.spite()
            stoppers += rival.stoppers
    return spite, stoppers


def _standing(view: TableView, seats: list[Holdings], number: int) -> list[float]:
    own, count = seats[number], len(seats)
    to_kick = view.turn == number and view.phase in ("kick", "layout", "explore", "move") and not view.fight
    wait = 0 if to_kick else (number - view.turn - 1) % count + 1
    spite, stoppers = _opposition(seats, (number,))
    foe = min([8, *own.monsters[:1]]) if view.board is None else view.board.boss_level
    thrust = _step(own.strength + own.boost + own.abilities - foe - spite, 8)
    levels = [each.seat.level for other, each in enumerate(seats) if other != number]
    return [
        wait / count,
        _flag(to_kick and view.phase != "explore") / 2,
        2 * thrust,
        2 * thrust / (1 + 2 * stoppers),
        _flag(own.seat.level >= max(levels)) / 2,
        _flag(own.seat.level <= min(levels)) / 2,
    ]


def _chance(fight: FightView) -> float:
    return 0.0 if fight.fleeing else _flag(fight.winning) if fight.odds is None else fight.odds.chance


def _fight(view: TableView, seats: list[Holdings], number: int) -> list[float]:
    fight = view.fight
    if fight is None or number not in (fight.fighter, fight.helper):
        return [0.0] * len(_FIGHT)
    chance = _chance(fight)
    share = 0 if fight.deal is None else min(fight.treasures, fight.deal.treasures)
    levels = fight.levels if number == fight.fighter else int(seats[number].rises)
    treasures = fight.treasures - share if number == fight.fighter else share
    in_sight = 0.0
    if number in fight.would_win:
        spite, stoppers = _opposition(seats, fight.would_win)
        lead = fight.munchkin_strength - fight.monster_strength + seats[number].boost
        in_sight = 4 * _step(lead - spite, 4) / (1 + 2 * stoppers)
    for_the_win = 2 * chance * _flag(number in fight.would_win)
    return [chance * levels, chance * treasures / 2, 1 - chance, for_the_win, in_sight]


def _seals(view: TableView, own: Holdings, number: int) -> list[float]:
    seals = view.seals
    if seals is None:
        return [0.0] * len(_SEALS)
    lead = seals.bonuses[number] - max([bonus for seat, bonus in enumerate(seals.bonuses) if seat != number])
    return [2 * _step(lead, 2), _soft(seals.bonuses[number], 3), _soft(own.seal_cards, 2)]


def _board(view: TableView, own: Holdings, number: int) -> list[float]:
    board = view.board
    if board is None:
        return [0.0] * len(_BOARD)
    pawn = board.pawns[number]
    place = ENTRANCE if pawn.place == NONE else pawn.place
    rooms_away = (abs(place // ROW - ENTRANCE // ROW) + abs(place % ROW - ENTRANCE % ROW)) / 2
    foes = [each.strength for each in board.standees if each.place == place and number not in each.ignores]
    return [
        (pawn.full_health - pawn.health) / 2,
        _flag(pawn.health <= 1),
        pawn.full_moves - 3.0,
        pawn.moves / 3 if view.turn == number and view.phase == "move" else 0.0,
        _soft(own.purse, 1000) if own.room else 0.0,
        _soft(rooms_away, 3),
        _step(sum(foes) - own.strength, 3) if foes and view.fight is None else 0.0,
    ]
