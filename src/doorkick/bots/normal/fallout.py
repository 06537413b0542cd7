"""What effects cost the viewer by the Seals that they open or close, whoever they fall on."""

from doorkick.bots.normal.character import Character
from doorkick.bots.normal.damage import affected, damage, is_possible, taken_branch, triggered
from doorkick.bots.normal.doom import Doom
from doorkick.cards import effects as fx
from doorkick.engine.moves import NONE


def burden(who: Character, effects: tuple[fx.Effect, ...], many: int = 3) -> float:
    """The damage; for the viewer, with the fallout."""
    return damage(who, effects, many) + (fallout(who, effects) if who.seat == who.view.seat else 0.0)


def fallout(victim: Character, effects: tuple[fx.Effect, ...]) -> float:
    doom = victim.board.doom
    return 0.0 if doom is None else _block(doom, victim, effects, 1)


def seals_cost(who: Character, opened: int, dying: int = NONE) -> float:
    """To the viewer, with what its own cards make of a Seal opening or closing."""
    doom = who.board.doom
    if doom is None or not opened:
        return 0.0
    seat = who.view.seat
    me = who if who.seat == seat else Character(who.board, seat)
    return doom.cost(seat, opened, dying) + abs(opened) * triggered(
        me, "seal_opens" if opened > 0 else "seal_closes"
    )


def _block(doom: Doom, victim: Character, effects: tuple[fx.Effect, ...], times: int) -> float:
    """Seals that the block opens outright are counted together, since the last of them may end the game."""
    opened = 0
    total = 0.0
    for effect in effects:
        if isinstance(effect, fx.OpenSeals):
            opened += effect.amount * times
        elif isinstance(effect, fx.CloseSeals):
            opened -= min(doom.open, effect.amount * times)
        elif isinstance(effect, fx.Die):
            if not victim.levels_for_death():
                return total + seals_cost(victim, opened + 1, victim.seat)
        else:
            total += _form(doom, victim, effect, times)
    return total + seals_cost(victim, opened)


def _form(doom: Doom, victim: Character, effect: fx.Effect, times: int) -> float:
    if isinstance(effect, fx.If):
        return _block(doom, victim, taken_branch(victim, effect), times)
    if isinstance(effect, fx.Fallback):
        taken = (effect.attempt,) if is_possible(victim, effect.attempt) else effect.otherwise
        return _block(doom, victim, taken, times)
    if isinstance(effect, fx.Choose):
        return _choice(doom, victim, [option.effects for option in effect.options], times)
    if isinstance(effect, fx.May):
        price: tuple[fx.Effect, ...] = () if effect.price is None else (effect.price,)
        return _choice(doom, victim, [(), price + effect.effects], times)
    if isinstance(effect, fx.RollDie):
        costs = [
            (each.high - each.low + 1) * _block(doom, victim, each.effects, times) for each in effect.branches
        ]
        return sum(costs, 0.0) / 6
    if isinstance(effect, fx.NextTurn):
        return _block(doom, victim, effect.effects, times)
    if isinstance(effect, fx.Each):
        seats = affected(victim, effect)
        return _block(doom, Character(victim.board, seats[0]), effect.effects, len(seats)) if seats else 0.0
    return 0.0


def _choice(doom: Doom, victim: Character, options: list[tuple[fx.Effect, ...]], times: int) -> float:
    """A rival is expected to choose the worst for the viewer. The viewer may take more damage to avoid it."""
    costs = [_block(doom, victim, option, times) for option in options]
    if victim.seat != victim.view.seat or not any(costs):
        return max(costs)
    damages = [damage(victim, option) for option in options]
    return min([cost + damages[place] for place, cost in enumerate(costs)]) - min(damages)
