"""Whom to curse, and what a Curse on one seat means for the others."""

from doorkick.bots.normal.appraisal import VICTORY, pace
from doorkick.bots.normal.damage import affected, curse_damage, damage
from doorkick.bots.normal.mind import Mind
from doorkick.cards import effects as fx
from doorkick.engine.moves import NONE, Move


def curse(mind: Mind, playing_down: bool) -> Move | None:
    """Curse the leader where it hurts. A Curse that would otherwise be given away goes on any rival."""
    view = mind.view
    leader = mind.leader()
    level = view.seats[leader].level
    if leader == mind.seat:
        return None
    spite = mind.temperament.spite
    is_ahead = level >= max(0.4 * view.winning_level / spite, float(view.seats[mind.seat].level))
    marked = mind.bonus_leader()
    casts: list[tuple[float, int]] = []
    for place, move in enumerate(mind.moves):
        if move.kind != "play" or not mind.faces[move.card].is_curse or move.seat == mind.seat:
            continue
        if playing_down or move.seat == marked or (is_ahead and move.seat == leader):
            envy = mind.envy(move.seat)
            hurt = curse_damage(mind.character(move.seat), mind.faces[move.card]) - backlash(
                mind, move.card, move.seat
            )
            hurt -= mind.fallout(move) / max(0.3, envy)
            if hurt > (0.1 if playing_down else 0.6 / spite) and mind.fallout(move) < 0.1 * VICTORY:
                casts.append((hurt * envy, place))
    casts.sort(reverse=True)
    if casts and marked == NONE and level >= view.winning_level - 3 * pace(view):
        # The worst is kept for the fight that would win the game.
        kept = mind.moves[casts[0][1]].card
        casts = [each for each in casts if mind.moves[each[1]].card != kept]
        mind.holds_back("save_for_the_win", kept)
    if not casts:
        return None
    cast = mind.moves[casts[0][1]]
    topic = "curse_to_play_down" if playing_down else "curse_for_seals" if cast.seat == marked else "curse"
    return mind.because(cast, topic)


def backlash(mind: Mind, curse: int, victim: int) -> float:
    """What a Curse that spreads beyond its victim would cost this seat, less its pleasure at the others'."""
    total = 0.0
    for step in mind.faces[curse].steps:
        effect = step.effect
        if isinstance(effect, fx.Each):
            for seat in affected(mind.character(victim), effect):
                if seat != victim:
                    weight = 1.0 if seat == mind.seat else -mind.envy(seat)
                    total += weight * damage(mind.character(seat), effect.effects)
    return total


def own_share(mind: Mind, curse: int, victim: int) -> float:
    """What the Curse would do to this seat, its Seals aside."""
    if victim == mind.seat:
        return curse_damage(mind.me, mind.faces[curse])
    total = 0.0
    for step in mind.faces[curse].steps:
        effect = step.effect
        if isinstance(effect, fx.Each) and mind.seat in affected(mind.character(victim), effect):
            total += damage(mind.me, effect.effects)
    return total


def curse_gain(mind: Mind, move: Move) -> float:
    """From casting it, in this seat's own terms."""
    weight = -1.0 if move.seat == mind.seat else mind.envy(move.seat)
    hurt = curse_damage(mind.character(move.seat), mind.faces[move.card])
    return weight * hurt - backlash(mind, move.card, move.seat) - mind.fallout(move)
