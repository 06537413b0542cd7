"""A question, in the few general shapes that a page can draw and a bot can answer."""

from typing import Final

from doorkick.engine.moves import NONE, Pick
from doorkick.engine.views import Purpose


class Asked:
    """Exactly one of `pick`, `seats`, `places` and `options` is given."""

    def __init__(
        self,
        purpose: Purpose,
        prompt: str,
        *,
        card: int = NONE,
        other: int = NONE,
        pick: Pick | None = None,
        seats: tuple[int, ...] = (),
        places: tuple[int, ...] = (),
        options: tuple[str, ...] = (),
        barred: int = 0,
        default: int = 1,
    ) -> None:
        self.purpose: Final = purpose
        self.prompt: Final = prompt
        self.card: Final = card
        self.other: Final = other
        self.pick: Final = pick
        self.seats: Final = seats
        self.places: Final = places
        self.options: Final = options
        self.barred: Final = barred
        """An option that cannot be taken, for a reason that only the asked seat may know."""
        self.default: Final = default
        """The option for someone who does not answer."""
