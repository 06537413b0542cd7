"""The few courses worth trying at each moment. The first is always what `normal` would do."""

from typing import Final

from doorkick.bots.hard import barter, haggling
from doorkick.bots.hard.rollout import Course, instinct, without
from doorkick.bots.normal.errands import could_go_on_for_ever
from doorkick.bots.normal.meddling import Arsenal
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.odds import margin
from doorkick.bots.normal.selling import bundles_of
from doorkick.bots.normal.tactics import Tactics
from doorkick.bots.normal.worth import cheapest_first
from doorkick.engine.faces import OPEN_WINDOWS
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView, Question

_SPENDING: Final = ("play", "use")
_FEW: Final = 3


def courses(mind: Mind, question: Question, usual: Move) -> list[Course]:
    found = [Course(usual, gambles=_is_quiet_door(mind, usual))]
    for course in _others(mind, question, usual):
        is_new = all(course.move != each.move for each in found)
        if is_new and not mind.sandbox().refusal(mind.seat, course.move):
            found.append(course)
    return found


def _others(mind: Mind, question: Question, usual: Move) -> list[Course]:
    view = mind.view
    if question.kind in ("layout", "charity", "place") or _is_dressing(mind, usual):
        return []
    if question.kind in ("seat", "option"):
        return [Course(move) for move in mind.moves[:6]] if question.purpose != "owner" else []
    if question.kind == "cards":
        return _picks(mind, question, usual)
    if question.kind not in OPEN_WINDOWS or question.kind == "before_run":
        return _replies(mind, question, usual)
    for offer in view.offers:
        if offer.to == mind.seat:
            return [] if usual.kind in _SPENDING else haggling.answers(mind, offer)
    if view.offers:
        return []
    if view.fight is not None:
        return _in_fight(mind, view.fight, usual)
    return _own_turn(mind, usual) if view.turn == mind.seat else []


def _is_quiet_door(mind: Mind, usual: Move) -> bool:
    return mind.view.phase == "explore" and usual.kind in ("loot", "trouble")


def _is_dressing(mind: Mind, move: Move) -> bool:
    if move.kind in ("equip", "unequip", "entrust", "discard", "drop"):
        return True
    return move.kind == "play" and not move.ability and not mind.faces[move.card].is_monster


def _refraining(mind: Mind, kinds: tuple[str, ...], cards: tuple[int, ...] = ()) -> Course:
    return Course(instinct(without(mind.view, kinds, cards), mind.rng), kinds, cards)


def _plays(mind: Mind) -> list[Move]:
    """Every ability that could be used, paid for with the cards least missed."""
    found: list[Move] = []
    for move in mind.moves:
        power = mind.power(move)
        if power is not None and not could_go_on_for_ever(mind, move, power):
            found.append(mind.paid(move))
    return found


def _picks(mind: Mind, question: Question, usual: Move) -> list[Course]:
    pick = usual.pick
    if pick is None or pick.gold or len(usual.cards) != 1 or pick.least > 1 or usual.kind != "choose":
        return []
    if question.purpose not in ("share", "body", "take", "lose"):
        return []
    ranked = cheapest_first(mind.me, list(pick.cards))
    likely = ranked if question.purpose == "lose" else ranked[::-1]
    return [Course(usual.picking([card])) for card in likely[:_FEW]]


def _replies(mind: Mind, question: Question, usual: Move) -> list[Course]:
    if usual.kind != "pass":
        return [_refraining(mind, _SPENDING)]
    if question.seat != mind.seat or question.kind == "dice":
        return []
    plays = [move for move in _plays(mind) if mind.face(move).powers[move.ability - 1].when != "any"]
    cures = [move for move in _plays(mind) if question.kind == "curse" and move.on == question.card]
    return [Course(move) for move in (cures + plays)[:_FEW]]


def _in_fight(mind: Mind, fight: FightView, usual: Move) -> list[Course]:
    if mind.seat in (fight.fighter, fight.helper):
        return _as_munchkin(mind, fight, usual)
    found: list[Course] = []
    if usual.kind in _SPENDING:
        found.append(_refraining(mind, _SPENDING))
    if margin(fight) > 0 and any(move.kind in _SPENDING for move in mind.moves):
        found += _meddling(mind, fight)
    return found + haggling.offers(mind, fight, usual)


def _meddling(mind: Mind, fight: FightView) -> list[Course]:
    arsenal = Arsenal(mind, fight)
    plays = [play for play in arsenal.plays if fight.would_win or play.swing >= margin(fight)]
    ranked = sorted([(play.cost, place) for place, play in enumerate(plays)])
    moves = [plays[place].move for _, place in ranked[: _FEW if fight.would_win else 2]]
    for best in (arsenal.stopper, arsenal.takeover) if fight.would_win else (arsenal.takeover,):
        if best.move is not None:
            moves.append(best.move)
    return [Course(move) for move in moves]


def _as_munchkin(mind: Mind, fight: FightView, usual: Move) -> list[Course]:
    if fight.winning:
        if usual.kind in _SPENDING:
            return [_refraining(mind, (), (usual.card,))]
        return []
    found = [_refraining(mind, (*_SPENDING, "ask", "accept"))]
    tactics = Tactics(mind, fight)
    if tactics.best.move is not None:
        found.append(Course(tactics.best.move, ("ask",)))
    if usual.kind in _SPENDING:
        found.append(_refraining(mind, (), (usual.card,)))
    return found + haggling.asks(mind, fight)


def _own_turn(mind: Mind, usual: Move) -> list[Course]:
    if _is_quiet_door(mind, usual):
        return _trouble(mind)
    if usual.kind in _SPENDING:
        face = mind.face(usual)
        is_errand = face.is_curse or (
            mind.view.board is None and not any(each.gives_level for each in face.powers)
        )
        return [_refraining(mind, (), (usual.card,))] if is_errand else []
    found = barter.proposals(mind)
    if usual.kind in ("sell", "buy", "trade"):
        found.append(_refraining(mind, (usual.kind,)))
    if usual.kind in ("sell", "buy") or (usual.kind == "kick" and mind.me.room_to_rise() <= _FEW):
        found += _sales(mind)
    if usual.kind == "end":
        found += _curses(mind)
    return found


def _trouble(mind: Mind) -> list[Course]:
    reach = mind.view.seats[mind.seat].strength + 10
    ranked = sorted(
        [
            (mind.faces[move.card].level, place)
            for place, move in enumerate(mind.moves)
            if move.kind == "trouble" and mind.faces[move.card].level <= reach
        ]
    )
    moves = [move for move in mind.moves if move.kind == "loot"]
    return [Course(move, gambles=True) for move in moves + [mind.moves[place] for _, place in ranked[:_FEW]]]


def _sales(mind: Mind) -> list[Course]:
    """The cheapest sale of each number of levels."""
    sale = mind.listed("sell") or mind.listed("buy")
    pick = None if sale is None else sale.pick
    if sale is None or pick is None or not pick.gold:
        return []
    most = min(_FEW, mind.me.room_to_rise()) if sale.kind == "sell" else 1
    bundles = bundles_of(mind.me, pick, most * pick.gold, NONE)
    found: list[Course] = []
    for levels in range(1, most + 1):
        ranked = sorted([(each.cost, gold) for gold, each in bundles.items() if gold // pick.gold == levels])
        if ranked:
            found.append(Course(sale.picking(bundles[ranked[0][1]].cards), (sale.kind,)))
    return found


def _curses(mind: Mind) -> list[Course]:
    leader = mind.leader()
    moves = [move for move in _plays(mind) if mind.face(move).is_curse and move.seat == leader]
    return [Course(move) for move in moves[:2] if leader != mind.seat]
