"""The table as text, as a spectator sees it."""

from collections.abc import Iterable

from doorkick.engine.events import SPECTATOR
from doorkick.engine.game import Game
from doorkick.engine.views import View


def as_text(game: Game) -> str:
    view = game.view(SPECTATOR)
    lines = [f"Turn {view.turn_number}, of player_{view.turn}"]
    for number in range(game.players):
        lines += _seat(view, number)
    if view.seals is not None:
        lines.append(f"Seals open: {_names(view, view.seals.open)}")
    for standee in view.board.standees if view.board else ():
        lines.append(
            f"{_names(view, [standee.card])} ({standee.strength}) is in {_room(view, standee.place)}"
        )
    if fight := view.fight:
        munchkins = " and ".join(f"player_{seat}" for seat in (fight.fighter, fight.helper) if seat >= 0)
        monsters = _names(view, [monster.face for monster in fight.monsters])
        lines.append(
            f"Fight: {munchkins} ({fight.munchkin_strength}) against {monsters} ({fight.monster_strength})"
        )
    lines += [
        f"player_{offer.by} has an offer of {offer.kind} for player_{offer.to}" for offer in view.offers
    ]
    if view.question is None:
        winners = " and ".join(f"player_{seat}" for seat in game.winners)
        lines.append(f"Won by {winners or 'the monsters'}")
    else:
        lines.append(f"Asking player_{game.to_ask}: {view.question.prompt or view.question.kind}")
    # A pack's text may not steer the terminal.
    return "\n".join("".join(char if char.isprintable() else "?" for char in line) for line in lines)


def _seat(view: View, number: int) -> list[str]:
    seat = view.seats[number]
    facts = [f"Level {seat.level}", f"strength {seat.strength}", f"{seat.doors + seat.treasures} in hand"]
    if view.board is not None:
        pawn = view.board.pawns[number]
        facts += [f"Health {pawn.health}", f"{pawn.gold:,} gold", f"in {_room(view, pawn.place)}"]
    lines = [f"player_{number}: {', '.join([*facts, 'dead'] if seat.dead else facts)}"]
    return [*lines, f"  {_names(view, [each.card for each in seat.play])}"] if seat.play else lines


def _room(view: View, place: int) -> str:
    assert view.board is not None
    number, room = next(each for each in enumerate(view.board.rooms) if each[1].place == place)
    return f"room {number} ({view.cards[room.card].name})"


def _names(view: View, cards: Iterable[int]) -> str:
    return ", ".join(view.cards[card].name for card in cards) or "none"
