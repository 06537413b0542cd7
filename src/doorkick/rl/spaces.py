"""What every game of the same cards and seats shares, and its rows as arrays."""

from functools import lru_cache
from operator import index
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from doorkick.encoding.actions import Actions
from doorkick.encoding.layout import Layout
from doorkick.engine.library import Library
from doorkick.engine.moves import IllegalMove

Observation = dict[str, NDArray[np.int8]]

_BYTE: Final = np.dtype(np.int8)


@lru_cache(maxsize=16)
def shapes(cards: Library, players: int) -> tuple[Actions, Layout]:
    return Actions(cards, players), Layout(cards, players)


def as_observation(row: bytearray, mask: bytearray) -> Observation:
    return {"observation": np.frombuffer(row, _BYTE), "action_mask": np.frombuffer(mask, _BYTE)}


def as_action(action: SupportsIndex | None) -> int:
    try:
        return index(action)  # type: ignore[arg-type]
    except TypeError:
        raise IllegalMove(f"An action is a whole number, not {action!r}.") from None
