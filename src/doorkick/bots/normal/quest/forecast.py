"""What a fight that has not begun is worth to one munchkin."""

from typing import Final

from doorkick.bots.normal.appraisal import TREASURE, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import injury
from doorkick.bots.normal.odds import chance_with
from doorkick.bots.normal.quest.bestiary import CAUGHT, Draw, menace, unseen
from doorkick.bots.normal.stakes import BOSS, kill_levels
from doorkick.bots.normal.worth import describes, monster_strength
from doorkick.engine.board import ENTRANCE, Standee
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE
from doorkick.engine.views import BoardView, View
from doorkick.rules.strength import standing_strength

_A_POINT: Final = 0.1
"""What it costs to add +1 to a fight from one's own cards."""
_SPITE: Final = 0.4
"""What each unseen card of a rival's is expected to add to the Boss."""


def board_of(view: View) -> BoardView:
    assert view.board is not None
    return view.board


def _strength(who: Character) -> int:
    """Winning ties is as good as +1."""
    return standing_strength(who.board.state, who.body) + (1 if who.has_perk("wins_ties") else 0)


def _dice(who: Character, foes: list[Face]) -> int:
    rules = [rule for each in who.traits + [face.foe_traits for face in foes] for rule in each.dice]
    return max(0, 1 + sum([rule.amount for rule in rules if not rule.monsters and who.holds(rule.when)]))


def _reserve(who: Character) -> int:
    """The strength that their cards could add to a fight. An ability may not apply, and counts by half."""
    shots = [card for card in who.hand + who.items if who.faces[card].spent]
    abilities = sum([min(6, appraise(who.faces[card]).boost) for card in who.standing + who.worn])
    return sum([appraise(who.faces[card]).boost for card in shots]) + abilities // 2


class Forecast:
    def __init__(self, who: Character) -> None:
        self.who: Final = who
        self.board: Final = board_of(who.view)
        self.rooms: Final = {room.place: room.card for room in self.board.rooms}
        self.reserve: Final = _reserve(who)
        self.foes: Final[dict[int, list[Standee]]] = {}
        """The monsters that would fight them, by room."""
        for each in self.board.standees:
            if who.seat not in each.ignores:
                self.foes.setdefault(each.place, []).append(each)
        self._fights: Final[dict[int, float]] = {}
        self._injuries: Final[dict[int, float]] = {}
        self._stranger: float | None = None

    def _injury(self, hits: int) -> float:
        hits = min(hits, self.who.health)
        if hits not in self._injuries:
            self._injuries[hits] = injury(self.who, hits)
        return self._injuries[hits]

    def fight(self, place: int) -> float:
        """Against the monsters that stand there; 0 if none does."""
        if place not in self.foes:
            return 0.0
        if place not in self._fights:
            self._fights[place] = self.against(self.foes[place], place)
        return self._fights[place]

    def against(self, foes: list[Standee], place: int) -> float:
        who = self.who.standing_in(self.rooms[place])
        faces = [who.faces[each.card] for each in foes]
        lead, ours = _strength(who), _dice(who, faces)
        theirs = 0
        for number, face in enumerate(faces):
            lead -= monster_strength(who, face) + foes[number].strength - face.level
            lead += sum([rule.amount for rule in face.foe_traits.bonuses if who.holds(rule.when)])
            for void in face.foe_traits.counts:
                lead -= who.level if void.rule == "no_level" else _strength(who) - who.level
            lent = [rule for each in who.traits for rule in each.dice if rule.monsters]
            theirs += max(0, menace(face).dice + sum([r.amount for r in lent if describes(r.when, face)]))
        prize = kill_levels(who, sum([face.card.levels for face in faces]))
        prize += TREASURE * sum([face.card.treasures for face in faces])
        loss = self._defeat(faces)
        best = -loss
        for added in (0, self.reserve // 2, self.reserve):
            wins = chance_with(lead + added, ours, theirs)
            best = max(best, wins * prize - (1 - wins) * loss - _A_POINT * added)
        return best

    def _defeat(self, foes: list[Face]) -> float:
        struck = self._injury(len(foes))
        loss = struck
        for face in foes:
            loss += CAUGHT * (menace(face).harm + self._injury(len(foes) + menace(face).hits) - struck)
        return loss

    def _losses(self, draw: Draw) -> float:
        return draw.harm + sum([share * self._injury(hits) for hits, share in draw.hits.items()], 0.0)

    def stranger(self) -> float:
        """Against a monster off the deck, in a room that favors nobody."""
        if self._stranger is None:
            who = self.who.standing_in(NONE)
            # Cards are thrown only where they turn a fight, so a part of them comes cheap.
            added = min(6, self.reserve // 2)
            draw = unseen(who.view.cards, _strength(who) + added, _dice(who, []), 0)
            prize = draw.wins * kill_levels(who, 1) + TREASURE * draw.treasures
            self._stranger = prize - self._losses(draw) - 0.3 * _A_POINT * added
        return self._stranger

    def boss(self) -> float:
        who = self.who.standing_in(self.rooms[ENTRANCE])
        rivals = [seat for number, seat in enumerate(who.view.seats) if number != who.seat]
        spite = round(_SPITE * sum([seat.doors for seat in rivals]))
        strength = _strength(who) + self.reserve - spite
        draw = unseen(who.view.cards, strength, _dice(who, []), self.board.boss_level)
        return draw.wins * BOSS - self._losses(draw)
