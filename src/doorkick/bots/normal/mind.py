"""What the bot has worked out in the course of one choice."""

from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar
from zlib import crc32

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import appraise, pace
from doorkick.bots.normal.board import Board
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import damage
from doorkick.bots.normal.fallout import fallout
from doorkick.bots.normal.outfit import load
from doorkick.bots.normal.worth import cheapest_first, coin_value, total_worth, worth
from doorkick.bots.playable import playable
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import EVEN, Temperament
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face, Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import View
from doorkick.rules.game import RunningGame
from doorkick.rules.imagine import imagine
from doorkick.rules.seals import bonuses, leaders

_LAST_SEALS: Final = 2
_M = TypeVar("_M", bound=Move | None)


class Mind:
    def __init__(self, view: View, rng: Random, temperament: Temperament = EVEN) -> None:
        self.view: Final = view
        self.rng: Final = rng
        self.temperament: Final = temperament
        self.seat: Final = view.seat
        self.faces: Final[list[Face]] = view.cards.faces
        self.moves: tuple[Move, ...] = playable(view)
        """Those that it has noticed."""
        self.notes: list[tuple[Move | None, Reason]] | None = None
        """Why it thought of each move, kept only if someone will ask. The last on a move is what counts."""
        self._me: Character | None = None
        self._rivals: dict[int, Character] | None = None
        self._game: RunningGame | None = None
        self._board: Board | None = None

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = Board(self.view)
        return self._board

    def character(self, seat: int) -> Character:
        if seat == self.seat:
            return self.me
        if self._rivals is None:
            self._rivals = {}
        if seat not in self._rivals:
            self._rivals[seat] = Character(self.board, seat)
        return self._rivals[seat]

    @property
    def me(self) -> Character:
        if self._me is None:
            self._me = Character(self.board, self.seat)
        return self._me

    def because(
        self,
        move: _M,
        topic: str,
        amount: int = 0,
        total: int = 0,
        seat: int = NONE,
        cards: Sequence[int] = (),
    ) -> _M:
        """The move, if there is one, with a note of its `Reason`."""
        if self.notes is not None and move is not None:
            self.notes.append((move, Reason(topic, amount, total, seat, tuple(cards))))
        return move

    def holds_back(self, topic: str, card: int = NONE) -> None:
        """Note why it may do nothing, where that is more than having nothing to do."""
        if self.notes is not None:
            self.notes.append((None, Reason(topic, cards=() if card == NONE else (card,))))

    def supposing(self, game: RunningGame) -> "Mind":
        """This seat's mind in an imagined game, which then serves for its trials too."""
        mind = Mind(game.view(self.seat), self.rng)
        mind._game = game
        return mind

    def _imagined(self) -> RunningGame:
        if self._game is None:
            game = imagine(self.view, self.rng)
            assert isinstance(game, RunningGame)
            self._game = game
        return self._game

    def sandbox(self) -> RunningGame:
        """A game to try moves on. Its hidden cards and dice are made up, so nothing may rest on them."""
        return self._imagined().copy()

    def refuses(self, move: Move) -> bool:
        """Whether the rules would refuse this seat's move."""
        return self._imagined().refusal(self.seat, move) is not None

    def whim(self, topic: str, chance: float) -> bool:
        """A mood that lasts the turn. A fresh throw at every asking would always come up in the end."""
        view = self.view
        return crc32(f"{topic} {view.turn} {view.turn_number} {self.seat}".encode()) % 101 < 101 * chance

    def listed(self, kind: str) -> Move | None:
        for move in self.moves:
            if move.kind == kind:
                return move
        return None

    def face(self, move: Move) -> Face:
        """Of the card that the move plays or uses."""
        fight = self.view.fight
        if fight is not None and move.kind == "use":
            for monster in fight.monsters:
                if monster.card == move.card:
                    return self.faces[monster.face]
        return self.faces[move.card]

    def power(self, move: Move) -> Power | None:
        """The ability that the move plays or uses, if any."""
        return self.face(move).powers[move.ability - 1] if move.ability else None

    def paid(self, move: Move, count: int = 0) -> Move:
        """The move, paid for with the cards least missed: as few as it takes, or `count`."""
        pick = move.pick
        if pick is None:
            return move
        mine = [card for card in pick.cards if self.me.owns(card) and card != move.partner]
        order = [card for card in pick.cards if not self.me.owns(card)] + cheapest_first(self.me, mine)
        wanted = max(count, pick.least)
        return move.picking(order[:wanted]) if wanted <= len(order) else move

    def spends(self, move: Move) -> list[int]:
        """The cards of its own that the seat would be without."""
        me = self.me
        if not move.cards and move.partner == NONE and move.kind == "play" and not self._has_a_cost(move):
            return [move.card] if me.owns(move.card) else []
        cards = [move.partner, *move.cards]
        power = self.power(move)
        what = power.cost.what if power is not None and power.cost is not None else ""
        if move.kind != "use" or what == "this":
            cards.append(move.card)
        if what == "this" and self.faces[move.card].holds_item:
            cards.append(load(me, move.card))
        if what == "hand":
            cards += me.hand
        return [card for card in dict.fromkeys(cards) if me.owns(card)]

    def _has_a_cost(self, move: Move) -> bool:
        power = self.power(move)
        return power is not None and power.cost is not None

    def price(self, move: Move) -> float:
        power = self.power(move)
        gold = coin_value(self.me, power.gold) if power is not None and power.gold else 0.0
        return total_worth(self.me, self.spends(move)) + gold

    def reliability(self, power: Power) -> float:
        """The chance that it works, which is less than 1 only for a d10 Power."""
        return min(1.0, self.view.seats[self.seat].level / 10) if power.ability.d10 else 1.0

    def outlay(self, move: Move) -> float:
        """The price, and whatever the move does besides acting on its fight, die or target."""
        price = self.price(move)
        if move.ability:
            side_effects = appraise(self.face(move)).side_effects[move.ability - 1]
            price += damage(self.me, side_effects, max(1, len(move.cards))) + self.fallout(move)
        return price

    def fallout(self, move: Move) -> float:
        """What the Seals that the move opens or closes would cost this seat."""
        power = self.power(move)
        if power is None or self.view.seals is None or not appraise(self.face(move)).moves_seals:
            return 0.0
        return self._having_paid(move)._fallout(move, power)

    def _having_paid(self, move: Move) -> "Mind":
        """With the race for the best bonus as the move's cost would leave it, once a Seal could end it."""
        seals = self.view.seals
        if seals is None or seals.last - len(seals.open) > _LAST_SEALS:
            return self
        me = self.me
        spent = [card for card in self.spends(move if move.cards else self.paid(move)) if card not in me.hand]
        if not spent:
            return self
        state = self.board.state.copy()
        state.seats[self.seat] = me.changed([], spent).body
        scores = bonuses(state)
        after = replace(seals, bonuses=scores, leaders=leaders(state, scores))
        return Mind(replace(self.view, seals=after), self.rng)

    def _fallout(self, move: Move, power: Power) -> float:
        effects = power.ability.effects
        if power.aim == "victim":
            return fallout(self.character(move.seat), effects)
        total = fallout(self.me, effects)
        for effect in effects if move.seat != NONE else ():
            if isinstance(effect, fx.Each) and effect.players.group.startswith("chosen"):
                total += fallout(self.character(move.seat), effect.effects)
        return total

    def owner(self, card: int) -> int:
        """The seat that has the card on the table, or else this one."""
        for number, seat in enumerate(self.view.seats):
            if any(each.card == card for each in seat.play):
                return number
        return self.seat

    def worth(self, card: int) -> float:
        return worth(self.me, card)

    def envy(self, seat: int, by: int = NONE) -> float:
        """How much of a rival's gain is this seat's loss, or `by`'s: all of it only near the win."""
        view = self.view
        level = view.seats[seat].level
        ahead = (level - view.seats[self.seat if by == NONE else by].level) / pace(view)
        near = max(0.0, 5 - (view.winning_level - level) / pace(view))
        doom = None if view.seals is None else self.board.doom
        least = 0.05 if doom is None else max(0.05, doom.threat(seat))
        return min(1.0, max(least, 0.15 + 0.05 * ahead + 0.04 * near * near))

    def bonus_leader(self) -> int:
        """The rival to beat for the Seventh Seal, once that is near; otherwise NONE."""
        seals = self.view.seals
        doom = None if seals is None else self.board.doom
        if seals is None or doom is None or not doom.looms:
            return NONE
        rivals = [(bonus, seat) for seat, bonus in enumerate(seals.bonuses) if seat != self.seat]
        bonus, seat = max(rivals)
        return seat if bonus + 2 >= seals.bonuses[self.seat] else NONE

    def leader(self) -> int:
        """The living rival who is nearest to winning; this seat itself if there is none."""
        leader, level, strength = self.seat, -1, 0
        for number, seat in enumerate(self.view.seats):
            is_ahead = seat.level > level or (seat.level == level and seat.strength >= strength)
            if is_ahead and number != self.seat and not seat.dead:
                leader, level, strength = number, seat.level, seat.strength
        return leader


class Best:
    """The best move put to it so far, if any has beaten the starting value."""

    def __init__(self, value: float) -> None:
        self.value = value
        self.move: Move | None = None

    def consider(self, move: Move, value: float) -> bool:
        """Whether it is the best so far."""
        if value > self.value:
            self.value = value
            self.move = move
            return True
        return False
