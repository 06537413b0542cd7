"""Whether the engine runs compiled, as in a wheel, or from its source."""

from types import FunctionType
from typing import Final

from doorkick.engine.dice import words

COMPILED: Final = not isinstance(words, FunctionType)
