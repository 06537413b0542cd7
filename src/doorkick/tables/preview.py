"""What a move would lead to, tried on games imagined from the seat's view. The real game is never touched."""

import random
from typing import Final

from doorkick.engine.game import Game
from doorkick.engine.moves import IllegalMove, Move
from doorkick.engine.views import View
from doorkick.rules.imagine import imagine
from doorkick.tables.messages import Outlook

_WORLDS: Final = 3


def preview(view: View, move: Move, ref: int) -> Outlook:
    """The figures after the move; or as they stand, where the result hangs on a die or a hidden card."""
    try:
        outlooks = {
            _outlook(_tried(imagine(view, random.Random(world)), view, move), view, ref)
            for world in range(_WORLDS)
        }
    except IllegalMove as refusal:
        return Outlook(ref, refusal=str(refusal))
    return outlooks.pop() if len(outlooks) == 1 else _outlook(view, view, ref)


def _tried(game: Game, view: View, move: Move) -> View:
    """The seat's view after the move, with an offer accepted and a Curse left unanswered."""
    seat = view.seat
    for event in game.apply(seat, move):
        if event.kind == "explore" or (event.kind == "roll" and event.word in ("power", "combat")):
            # These take effect at once, and a few worlds could all agree by luck.
            return view
        if event.kind == "offer" and event.offer:
            game.apply(event.offer.to, Move("accept", offer=event.offer.id))
        elif event.kind == "curse" and move.kind == "play":
            _let_curse_land(game, seat)
    return game.view(seat)


def _let_curse_land(game: Game, seat: int) -> None:
    while (question := game.view(seat).question) and question.kind == "curse":
        game.apply(game.waiting[0], game.default_move(game.waiting[0]))


def _outlook(view: View, before: View, ref: int) -> Outlook:
    fight = view.fight
    return Outlook(
        ref,
        levels=tuple(seat.level for seat in view.seats),
        strengths=tuple(seat.strength for seat in view.seats),
        munchkin_strength=fight.munchkin_strength if fight else None,
        monster_strength=fight.monster_strength if fight else None,
        winning=fight.winning if fight else False,
        would_win=fight.would_win if fight else (),
        run_bonuses=tuple(seat.run_bonus for seat in view.seats),
        lost=tuple(card for card in _in_play(before) if card not in _in_play(view)),
        chance=fight.odds.chance
        if fight and fight.odds and not (fight.odds.rolled or fight.fleeing)
        else None,
    )


def _in_play(view: View) -> list[int]:
    return [held.card for held in view.seats[view.seat].play]
