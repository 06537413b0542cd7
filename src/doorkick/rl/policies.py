"""A learned policy, as a bot."""

from collections.abc import Callable
from random import Random
from typing import SupportsIndex

from doorkick.encoding.composing import Composer
from doorkick.encoding.episode import mask_of, masked
from doorkick.encoding.observing import Observer
from doorkick.engine.moves import IllegalMove, Move
from doorkick.engine.views import View
from doorkick.rl.spaces import Observation, as_action, as_observation, shapes
from doorkick.rules.game import RunningGame
from doorkick.rules.imagine import imagine


def move_for(view: View, policy: Callable[[Observation], SupportsIndex]) -> Move:
    """The move that `policy(observation)` makes, asked for one action at a time as in the environment."""
    if not view.moves:
        raise IllegalMove("This seat has no move to make.")
    # An observation holds nothing that the seat cannot see, so any game that fits the view gives the same.
    game = imagine(view, Random(0))
    assert isinstance(game, RunningGame)
    state = game._state
    actions, layout = shapes(view.cards, len(view.seats))
    observer = Observer(layout, state)
    composer = Composer(actions, state, state.seats[view.seat], list(view.moves))
    while composer.move is None:
        row, mask = observer.observe(view.seat, composer), mask_of(actions, composer.legal)
        action = as_action(policy(as_observation(row, mask)))
        if action not in composer.legal:
            raise masked(actions, action, composer.legal)
        composer.take(action)
    return composer.move
