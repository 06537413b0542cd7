"""Taking a rival's Item only if it wins the fight: found out by trying it on a copy of the game."""

from doorkick.cards import effects as fx
from doorkick.engine.moves import NONE, Pick
from doorkick.rules import carrying, effects, fight, gear, help, zones
from doorkick.rules.frames import Do
from doorkick.rules.offers import is_promised
from doorkick.rules.records import Cause
from doorkick.rules.selection import attachments, table_items
from doorkick.rules.state import Seat, State
from doorkick.rules.strength import munchkins_win


def discards_for(state: State, seat: Seat, item: int) -> Pick | None:
    """Which Item of their own the seat may, or must, discard first. None if taking this one cannot win."""
    face = state.faces[item]
    if not (face.bonus or face.powers or face.card.program.standing or face.tags or attachments(state, item)):
        return None
    own = [card for card in table_items(state, seat) if not is_promised(state, card)]
    spare = tuple([card for card in own if _wins(state, seat.number, item, card)])
    if _wins(state, seat.number, item, NONE):
        return Pick(spare, 0, min(1, len(spare)))
    return Pick(spare, 1, 1) if spare else None


def _wins(state: State, number: int, item: int, discard: int) -> bool:
    trial = state.copy()
    seat = trial.seats[number]
    if discard != NONE:
        zones.discard_quietly(trial, seat, [discard])
    if not carrying.can_carry(trial, seat, (item,)):
        return False
    gear.steal(trial, seat, item, equip_in_combat=True)
    if munchkins_win(trial):
        return True
    face = trial.faces[item]
    if item not in seat.active and not face.spent:
        return False
    return any(
        _wins_by_using(trial, seat, item, step)
        for power in face.powers
        if power.cost is None and power.needs_fight
        for step in power.block
    )


def _wins_by_using(state: State, seat: Seat, item: int, step: int) -> bool:
    """Adding strength counts, and so does forcing help. Removing a monster does not."""
    effect = state.step(item, step).effect
    if isinstance(effect, (fx.Boost, fx.Double)):
        causes = [Cause(item, seat.number, side="munchkins")]
    elif isinstance(effect, fx.ForceHelp):
        able = [other for other in state.seats if not help.why_not_force(state, seat, other, effect)]
        causes = [Cause(item, seat.number, seat=other.number) for other in able]
    else:
        return False
    for cause in causes:
        trial = state.copy()
        effects.do(trial, Do(step, cause))
        if fight.assessed(trial, trial.the_fight()).winning:
            return True
    return False
