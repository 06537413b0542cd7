"""Trying a move on an imagined game, to let the rules do a fight's sums.

Only the fight is read from the result, and a trial that comes to a die, a draw or a new Seal is abandoned.
"""

from typing import Final

from doorkick.bots.normal import posing
from doorkick.bots.normal.appraisal import appraise, points
from doorkick.bots.normal.damage import on_roll, taken_branch
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.stakes import foreseen, opens_a_seal
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, IllegalMove, Move
from doorkick.engine.views import FightView, View
from doorkick.quest.places import monsters_for
from doorkick.rules import viewing
from doorkick.rules.frames import Combat, Window
from doorkick.rules.game import RunningGame

_MOST_QUESTIONS: Final = 12
_A_MONSTER: Final = 8
"""The Level of one that has yet to be drawn."""
_ITS_DIE: Final = 3
_REVEALING: Final = ("roll", "draw", "draw_face_up", "seal_opens")


class Trial:
    """`fight` is one that goes on. Without one, the monsters are `gone`, or there is no telling."""

    def __init__(self, fight: FightView | None, gone: bool = False, game: RunningGame | None = None) -> None:
        self.fight: Final = fight
        self.gone: Final = gone
        self.game: Final = game
        """Where the fight stands, if the move was played out. One that starts a fight always is."""


def is_chancy(effects: list[fx.Effect]) -> bool:
    """Whether what these do to a fight may turn on a die or a hidden card."""
    for effect in effects:
        if isinstance(effect, (fx.RollDie, fx.SwapRoles, fx.Draw, fx.Fetch, fx.Die)):
            return True
        if isinstance(effect, (fx.StealFromHand, fx.SufferDiscarded, fx.Take, bx.Summon, bx.Spawn)):
            return True
        if isinstance(effect, fx.Lose) and any(wanted.zone != "table" for wanted in effect.cards):
            return True
    return False


def is_revealing(events: list[Event]) -> bool:
    return any(event.kind in _REVEALING for event in events)


def favored(fight: FightView, move: Move, power: Power) -> str:
    """The side that the move names; or in Quest the other, if it takes strength or dice away."""
    if not move.side or fight.odds is None:
        return move.side
    if any(isinstance(effect, fx.Boost) and effect.amount < 0 for effect in power.effects):
        return "munchkins" if move.side == "monsters" else "monsters"
    return move.side


def needs_no_trial(mind: Mind, fight: FightView, move: Move, power: Power) -> bool:
    """In Quest, whose turns hold many fights: it rests on a d10, or it only adds what it says."""
    if fight.odds is None:
        return False
    if power.ability.d10:
        return True
    me = mind.me
    if any(card in me.worn or card in me.standing for card in move.cards):
        return False
    rules = [mind.faces[each.face].foe_traits for each in fight.monsters] + me.traits
    if any(each.counts or each.affinities for each in rules):
        return False
    return all(_only_adds(effect) for effect in power.effects)


def _only_adds(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Enhance):
        return effect.strength > 0 and not effect.grants
    return isinstance(effect, fx.Boost) and effect.per is None and effect.amount > 0


def guessed_swing(mind: Mind, fight: FightView, move: Move) -> int:
    """What a move that cannot be tried adds to the munchkins' margin, by its plain effects alone."""
    power = mind.power(move)
    if power is None:
        return -mind.faces[move.card].level if mind.faces[move.card].is_monster else 0
    swing = _plain_swing(mind, fight, move, power.ability.effects)
    if power.ability.d10:
        swing = round(swing * mind.reliability(power))
    swing -= 0 if move.partner == NONE else mind.faces[move.partner].level
    # Where some bonuses are void, this one may be too.
    doubtful = any(mind.faces[each.face].foe_traits.counts for each in fight.monsters) or any(
        rule.times == 0 and rule.tag in mind.face(move).tags
        for each in fight.monsters
        for rule in mind.faces[each.face].foe_traits.affinities
    )
    return min(0, swing) if doubtful else swing


def _plain_swing(mind: Mind, fight: FightView, move: Move, effects: tuple[fx.Effect, ...]) -> int:
    seals = mind.view.seals
    opened, closed = (0, 0) if seals is None else (len(seals.open), seals.deck)
    swing = 0
    for effect in effects:
        if isinstance(effect, fx.Boost) and effect.per is None:
            side = move.side if effect.to == "either" else effect.to
            times = len(move.cards) if effect.each else opened if effect.per_seal else 1
            swing += points(effect) * times * (-1 if side == "monsters" else 1)
        elif isinstance(effect, fx.Enhance):
            swing -= effect.strength
        elif isinstance(effect, fx.OpenSeals):
            swing -= min(effect.amount, closed) * len(fight.monsters)
        elif isinstance(effect, fx.CloseSeals):
            swing += min(effect.amount, opened) * len(fight.monsters)
        elif isinstance(effect, (bx.Summon, bx.Spawn)):
            swing -= _newcomer(mind, fight, move, effect)
        elif isinstance(effect, fx.If):
            swing += _plain_swing(mind, fight, move, taken_branch(mind.me, effect))
        elif isinstance(effect, fx.RollDie):
            # What the die gives more often than not.
            swings = sorted([_plain_swing(mind, fight, move, on_roll(effect, pips)) for pips in range(1, 7)])
            swing += swings[2] if swings[2] == swings[3] else 0
    return swing


def _newcomer(mind: Mind, fight: FightView, move: Move, effect: fx.Effect) -> int:
    """What the strongest monster that the effect could bring would add."""
    board = mind.view.board
    if board is None or (isinstance(effect, bx.Spawn) and move.seat not in (fight.fighter, fight.helper)):
        return 0
    if not isinstance(effect, bx.Summon) or effect.source == "deck":
        return _A_MONSTER + _ITS_DIE
    cards = monsters_for(mind.board.state, effect)
    return max([0] + [each.strength + _ITS_DIE for each in board.standees if each.card in cards])


def winners_after(mind: Mind, move: Move) -> tuple[int, ...]:
    """Who wins the game by this move, if nobody answers it; nobody, if it goes on or there is no telling."""
    power = mind.power(move)
    game = mind.sandbox()
    if power is None or is_chancy(power.effects) or game.refusal(mind.seat, move):
        return ()
    events = game.apply(mind.seat, move)
    for _ in range(_MOST_QUESTIONS):
        hidden = len([event for event in events if event.kind in _REVEALING])
        if game.over:
            # The last Seal does nothing, so it is no matter which it is.
            return game.winners if hidden == 1 and game.ending == "seventh_seal" else ()
        view = game.view(mind.seat)
        if hidden or view.question is None or view.question.kind not in ("curse", "cards"):
            break
        events = []
        for seat in view.waiting:
            events += game.apply(seat, _least_weakening(view, seat, game.default_move(seat)))
    return ()


def trying(mind: Mind, move: Move) -> Trial:
    posed = posing.after_playing(mind, move)
    if posed is not None:
        return Trial(posed)
    return played_out(mind, move, mind.board.rehearsal() if is_in_the_open(mind, move) else mind.sandbox())


def is_in_the_open(mind: Mind, move: Move) -> bool:
    """Whether a play in a fight can come to no deck and no rival's hand, so that none need be imagined."""
    view, power = mind.view, mind.power(move)
    if view.fight is None or view.seals is not None or view.board is not None or view.offers:
        return False
    if power is not None and (power.ability.d10 or not all(_is_open(each) for each in power.effects)):
        return False
    if _is_prompt(mind, move.card) or (move.partner != NONE and _is_prompt(mind, move.partner)):
        return False
    for seat in mind.board.state.seats:
        if any(_is_prompt(mind, card) for card in seat.play):
            return False
    return not any(_is_prompt(mind, monster.face) for monster in view.fight.monsters)


def _is_prompt(mind: Mind, card: int) -> bool:
    return appraise(mind.faces[card]).is_prompt


def _is_open(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Lose):
        return all(wanted.zone == "table" for wanted in effect.cards)
    if isinstance(effect, (fx.Boost, fx.Enhance, fx.AddMonster, fx.ForceHelp, fx.HandOverFight, fx.MayLoot)):
        return True
    return isinstance(effect, (fx.Each, fx.Linger, fx.LoseLevels, fx.GainLevels, fx.ChangeSex))


def played_out(mind: Mind, move: Move, game: RunningGame) -> Trial:
    try:
        events = game.apply(mind.seat, move)
    except IllegalMove:
        return Trial(None)
    return _settled(game, mind.seat, events)


def most_added(mind: Mind, fight: FightView, helper: int) -> int:
    """A bound that spares a trial. A monster's weakness may count the helper's gear twice."""
    has_weakness = any(mind.faces[monster.face].foe_traits.affinities for monster in fight.monsters)
    return mind.view.seats[helper].strength * (2 if has_weakness else 1) + (0 if fight.odds is None else 4)


def with_helper(mind: Mind, fight: FightView, helper: int) -> Trial:
    """The fight once this helper has joined it. The viewer is one of the two."""
    other = helper if mind.seat == fight.fighter else fight.fighter
    proposal = Move("ask" if mind.seat == fight.fighter else "offer", seat=other)
    posed = posing.after_joining(mind, helper, proposal)
    return agreed(mind, proposal) if posed is None else Trial(posed)


def agreed(mind: Mind, proposal: Move) -> Trial:
    game = mind.sandbox()
    if not game.refusal(mind.seat, proposal):
        for event in game.apply(mind.seat, proposal):
            if event.kind == "offer" and event.offer is not None:
                accept = Move("accept", offer=event.offer.id)
                return _settled(game, mind.seat, game.apply(proposal.seat, accept))
    return Trial(None)


def _settled(game: RunningGame, viewer: int, events: list[Event]) -> Trial:
    """It reads the imagined game's own state, since a whole view would cost more than the move."""
    state = game._state
    for _ in range(_MOST_QUESTIONS):
        for event in events:
            if event.kind == "win_fight" or event.kind in _REVEALING:
                return Trial(None, event.kind == "win_fight")
        if not state.stack or state.fight is None:
            break
        top = state.stack[-1]
        if isinstance(top, Combat):
            fight = viewing.fight_view(state, state.fight)
            may_end_it = state.library.has_seals and opens_a_seal(
                state.faces, fight, state.seats[fight.fighter].play
            )
            return Trial(foreseen(game.view(viewer)) if may_end_it else fight, game=game)
        view = None if isinstance(top, Window) else game.view(viewer)
        events = []
        for seat in game.waiting:
            answer = game.default_move(seat)
            events += game.apply(seat, answer if view is None else _least_weakening(view, seat, answer))
    return Trial(None)


def _least_weakening(view: View, seat: int, answer: Move) -> Move:
    """Whoever must lose cards in a fight gives up those that add least to it, and nobody takes up a "may"."""
    if view.question is not None and view.question.purpose == "may":
        return Move("choose", option=2)
    pick = answer.pick
    if pick is None or pick.gold or view.question is None or view.question.purpose != "lose":
        return answer
    bonuses = {each.card: each.bonus if each.equipped else 0 for each in view.seats[seat].play}
    ranked = sorted([(bonuses.get(card, -1), card) for card in pick.cards])
    return answer.picking([card for _, card in ranked[: pick.least]])
