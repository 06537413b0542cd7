"""Where the shared rules meet Quest's."""

from collections.abc import Callable
from typing import Any, Final

from doorkick.engine.asides import Adjust
from doorkick.engine.board import ENTRANCE
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import BoardView, Odds
from doorkick.quest import (
    abilities,
    belongings,
    board,
    buying,
    clash,
    combat,
    corrections,
    effects,
    frames,
    health,
    invariants,
    monsters,
    places,
    prowling,
    searching,
    setup,
    turns,
    viewing,
    walking,
)
from doorkick.quest.records import Board
from doorkick.rules import endings
from doorkick.rules.asked import Asked
from doorkick.rules.frames import Asking, Clash, Do, Frame
from doorkick.rules.plain_moves import DROP
from doorkick.rules.records import Fight
from doorkick.rules.ruleset import Ruleset
from doorkick.rules.selection import table_items
from doorkick.rules.snapshots import save_type
from doorkick.rules.state import Seat, State

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 4

_TURN_MOVES: Final = ("end", "walk", "engage", "search", "rest", "gather")


def _settle(state: State, _frame: Clash) -> None:
    clash.settle(state)


_RUN: Final[dict[type, Callable[[State, Any], None]]] = {
    frames.Walk: walking.walk_on,
    frames.Encounter: combat.encounter,
    frames.NewMonster: monsters.draw,
    frames.Search: searching.find,
    frames.Retreat: walking.retreat,
    frames.Unload: belongings.unload,
    frames.MonsterTurn: prowling.take_turn,
    Clash: _settle,
}

_QUESTIONS: Final[dict[type, tuple[Callable[[State, Any], Asked], Callable[[State, Any, Move], None]]]] = {
    frames.PickDrop: (belongings.ask_drop, belongings.answer_drop),
    frames.PickOwner: (monsters.ask_owner, monsters.answer_owner),
    frames.PickRetreat: (walking.ask_retreat, walking.answer_retreat),
    frames.PickExit: (walking.ask_exit, walking.answer_exit),
    frames.PickPlace: (places.ask_place, places.answer_place),
    frames.PickRoamer: (places.ask_monster, places.answer_monster),
    frames.PickDie: (clash.ask_die, clash.answer_die),
    frames.PickFace: (clash.ask_face, clash.answer_face),
}


class QuestRules(Ruleset):
    def __init__(self) -> None:
        super().__init__("quest", FEWEST_PLAYERS, MOST_PLAYERS, 3, save_type(frames.QuestFrame, Board))
        self.wins_by_level = False
        self.limits_big_items = False
        self.sells_items = False

    def set_up(self, state: State) -> None:
        setup.set_up(state)

    def opening_hand(self, state: State) -> int:
        return setup.FULL_HAND if "full-hands" in state.rules else setup.HAND

    def is_over(self, state: State) -> bool:
        if state.winners:
            endings.declare(state, state.winners, "boss")
        elif all(seat.dead for seat in state.seats):
            endings.declare(state, (), "monsters")
        return not state.stack

    # The turn

    def begin_turn(self, state: State, owner: Seat) -> None:
        turns.begin(state, owner)

    def turn_moves(self, state: State, owner: Seat) -> list[Move]:
        return turns.listed(state, owner)

    def list_free_moves(self, state: State, seat: Seat, moves: list[Move]) -> None:
        moves += buying.purchase(state, seat)
        for card in table_items(state, seat):
            if not belongings.why_not_drop(state, seat, card):
                moves.append(DROP.of(card))

    def why_not(self, state: State, seat: Seat, move: Move) -> str | None:
        if move.kind in _TURN_MOVES:
            return turns.why_not(state, seat, move)
        if move.kind == "buy":
            return buying.why_not_buy(state, seat, move)
        if move.kind == "drop":
            return belongings.why_not_drop(state, seat, move.card)
        return f"A {move.kind!r} move is for the card game, and this is Quest."

    def carry_out(self, state: State, seat: Seat, move: Move) -> None:
        if move.kind == "buy":
            buying.buy(state, seat, move)
        elif move.kind == "drop":
            seat.gear_changes += 1
            belongings.drop(state, seat, [move.card], 0)
        else:
            turns.carry_out(state, seat, move)

    # Frames

    def run(self, state: State, frame: Frame) -> None:
        _RUN[type(frame)](state, frame)

    def ask(self, state: State, frame: Asking) -> Asked:
        return _QUESTIONS[type(frame)][0](state, frame)

    def answer(self, state: State, frame: Asking, move: Move) -> None:
        _QUESTIONS[type(frame)][1](state, frame, move)

    def cause_of(self, frame: Asking) -> Frame | None:
        return corrections.cause_of(frame)

    # Who reaches whom

    def distance(self, state: State, seat: Seat, other: Seat) -> int:
        return board.distance(state, seat, other)

    def why_not_helper(self, state: State, seat: Seat) -> str | None:
        return combat.why_not_helper(state, seat)

    def helper_joins(self, state: State, seat: Seat) -> None:
        combat.helper_joins(state, seat)

    # Cards

    def why_not_ability(self, state: State, seat: Seat, card: int, power: Power) -> str | None:
        return abilities.why_not(state, seat, card, power)

    def ability_used(self, state: State, seat: Seat, card: int) -> None:
        abilities.used(state, seat, card)

    def do(self, state: State, frame: Do) -> bool:
        return effects.do(state, frame)

    def is_the_case(self, state: State, seat: Seat, fact: str) -> bool:
        if state.board is None:  # A position's characters are set up before its board.
            return False
        return health.wounds(state, seat) > 0 if fact == "hurt" else board.place_of(state, seat) == ENTRANCE

    def drop(self, state: State, seat: Seat, cards: list[int]) -> None:
        belongings.drop(state, seat, cards, 0)

    def bury(self, state: State, seat: Seat) -> None:
        health.bury(state, seat)

    # A fight

    def assessed(self, state: State, fight: Fight) -> Fight:
        return clash.assessed(state, fight)

    def decide(self, state: State) -> None:
        clash.throw(state)

    def would_win(self, state: State, fight: Fight, seat: Seat) -> bool:
        return fight.boss != NONE

    def clear_fight(self, state: State, fight: Fight, won: bool) -> None:
        combat.clear(state, fight, won)

    # The board

    def lying(self, state_board: object) -> list[int]:
        assert isinstance(state_board, Board)
        return board.lying(state_board)

    def board_view(self, state: State, viewer: int) -> BoardView | None:
        return viewing.board_view(state, viewer)

    def odds(self, state: State, fight: Fight, lead: int) -> Odds | None:
        return clash.odds(state, fight, lead)

    def faults(self, state: State) -> list[str]:
        return invariants.faults(state)

    def why_not_adjust(self, state: State, correction: Adjust) -> str | None:
        return corrections.why_not(state, correction)

    def adjust(self, state: State, correction: Adjust) -> None:
        corrections.adjust(state, correction)
