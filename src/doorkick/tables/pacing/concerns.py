"""Whether a window concerns a seat, judged from that seat's view alone."""

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.cards.aims import needs_fight
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView, Question, View

_ANY_TIME = ("any", "your_combat", "others_combat", "out_of_combat", "after_combat")
_REPLIES = (fx.Escape, fx.RollAgain, fx.AdjustRoll, fx.SetDie, fx.DrawFromDiscards)
_TURNS_SEALS = (fx.OpenSeals, fx.CloseSeals)


def can_answer(view: View, question: Question) -> bool:
    """Whether the seat has a move made for this Curse, die, escape or draw, and not for just any time."""
    return any(_answers(view, question, move) for move in view.moves)


def can_sway(view: View, fight: FightView) -> bool:
    """Whether the seat has a move that could change a rival's fight."""
    return any(_sways(view, fight, move) for move in view.moves)


def is_for_the_game(fight: FightView) -> bool:
    """Whether a fight may win the game unless it is stopped, as any Boss fight may until its roll."""
    return bool(fight.would_win) and (fight.winning or (fight.odds is not None and not fight.odds.rolled))


def dice_suit(view: View, fight: FightView) -> bool:
    """Whether a Quest fight's dice have won it for the seat, or lost it for a rival."""
    return fight.winning == (view.seat in (fight.fighter, fight.helper))


def died_in_turn(view: View) -> bool:
    """Whether a Quest turn's owner has died in it, which leaves nothing to do but end it."""
    return view.board is not None and view.seats[view.turn].dead


def reaches_all(view: View, question: Question) -> bool:
    """Whether a Curse is arriving that goes beyond its victim. Its face says so, and no hand does."""
    if question.kind != "curse":
        return False
    face = view.cards.faces[question.card]
    return face.hits_others or (face.opens_seal and view.seals is not None)


def _answers(view: View, question: Question, move: Move) -> bool:
    ability = _ability(view, move)
    if ability is None:
        # A Steed or Ship can be dropped only when it would slow the roll to come.
        return move.kind == "object" or (move.kind == "discard" and view.cards.faces[move.card].is_mount)
    effects = fx.walk(ability.effects)
    if any(isinstance(effect, fx.CancelCurse) for effect in effects):
        # Lifting a lasting Curse can be done at any time.
        return question.kind == "curse" and move.on == question.card
    return ability.when not in _ANY_TIME or any(isinstance(effect, _REPLIES) for effect in effects)


def _sways(view: View, fight: FightView, move: Move) -> bool:
    if move.kind not in ("play", "use"):
        return move.kind == "offer"
    munchkins = [seat for seat in (fight.fighter, fight.helper) if seat != NONE]
    if move.seat in munchkins or any(move.on == held.card for s in munchkins for held in view.seats[s].play):
        return True
    ability = _ability(view, move)
    if ability is None:
        return view.cards[move.card].kind == "monster"
    effects = fx.walk(ability.effects)
    if move.kind == "play" and move.seat == NONE and view.cards[move.card].manual:
        return True
    if view.seals and any(isinstance(effect, _TURNS_SEALS) for effect in effects):
        return True
    if view.board and fight.odds and any(isinstance(effect, bx.Spawn) for effect in effects):
        return view.board.pawns[view.seat].place == fight.odds.place
    reaches_others = move.seat == NONE and any(isinstance(effect, fx.Each) for effect in effects)
    return reaches_others or any(map(needs_fight, effects))


def _ability(view: View, move: Move) -> Ability | None:
    if move.kind not in ("play", "use") or not move.ability:
        return None
    faces = {monster.card: monster.face for monster in view.fight.monsters} if view.fight else {}
    return view.cards[faces.get(move.card, move.card)].program.abilities[move.ability - 1]
