"""A record of one use of chance, which anyone who has the seed can check."""

from typing import Literal

from msgspec import Struct


class Chance(Struct, frozen=True, gc=False, omit_defaults=True):
    """The nth use of a stream: a `die`'s face, a `pick` below `among`, or a `shuffle`, top card last.

    A die has six faces unless `among` says otherwise.
    """

    stream: Literal["die", "pick", "shuffle"]
    n: int
    result: int = 0
    among: int = 0
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()
