"""The `normal` bot."""

from random import Random

from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import View


class NormalBot:
    """Plays like a sensible person."""

    def choose(self, view: View, rng: Random) -> Move:
        faces = view.cards.faces
        me = view.seats[view.seat]
        fight = view.fight
        losing = fight is not None and not fight.winning and view.seat in (fight.fighter, fight.helper)
        kinds = [faces[each.card].kind for each in me.play]
        for move in view.moves:
            if move.kind in ("decline", "sell"):
                return move
            if move.kind == "trouble" and faces[move.card].level < me.strength:
                return move
            if move.kind == "play":
                face = faces[move.card]
                if move.ability == 0:
                    if move.on == NONE and (face.is_gear or (face.is_role and face.kind not in kinds)):
                        return move
                elif face.powers[move.ability - 1].gives_level and move.seat == view.seat:
                    return move
                elif losing and move.side == "munchkins":
                    return move
        return view.moves[0]
