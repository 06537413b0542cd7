"""The card game: the shared rules, with doors to kick, Items to sell, bodies to loot and a winning Level."""

from typing import Final

from doorkick.engine.moves import Move
from doorkick.rules import death, endings, fight, kicking, rewards, selling, turn
from doorkick.rules.frames import AnyFrame
from doorkick.rules.records import Fight
from doorkick.rules.ruleset import Ruleset
from doorkick.rules.snapshots import save_type
from doorkick.rules.state import MOST_SEATS, Seat, State

FEWEST_PLAYERS: Final = 3
MOST_PLAYERS: Final = MOST_SEATS


class CardRules(Ruleset):
    def __init__(self) -> None:
        super().__init__("cards", FEWEST_PLAYERS, MOST_PLAYERS, 2, save_type(AnyFrame, None))

    def opening_hand(self, state: State) -> int:
        return kicking.DEAL

    def is_over(self, state: State) -> bool:
        return endings.is_reached(state)

    def begin_turn(self, state: State, owner: Seat) -> None:
        kicking.begin(state, owner)

    def turn_moves(self, state: State, owner: Seat) -> list[Move]:
        return kicking.listed(state, owner)

    def list_free_moves(self, state: State, seat: Seat, moves: list[Move]) -> None:
        sale = selling.listed(state, seat)
        if sale is not None:
            moves.append(sale)

    def why_not(self, state: State, seat: Seat, move: Move) -> str | None:
        if move.kind in ("kick", "loot", "end"):
            return kicking.why_not_advance(state, seat, move.kind)
        if move.kind == "trouble":
            return kicking.why_not_trouble(state, seat, move)
        return f"A {move.kind!r} move is for Quest, and this is the card game."

    def carry_out(self, state: State, seat: Seat, move: Move) -> None:
        if move.kind == "kick":
            kicking.kick(state, seat)
        elif move.kind == "loot":
            kicking.loot(state, seat)
        elif move.kind == "trouble":
            kicking.trouble(state, seat, move)
        else:
            turn.end(state, seat, [])

    def bury(self, state: State, seat: Seat) -> None:
        death.lay_out_body(state, seat)

    def decide(self, state: State) -> None:
        fight.decide(state)

    def would_win(self, state: State, fight: Fight, seat: Seat) -> bool:
        return rewards.would_reach_the_win(state, fight, seat)
