"""How one bot differs from another of the same skill: in its prices, its spite and its talk."""

from typing import Any, Final


class Temperament:
    def __init__(
        self,
        name: str,
        blurb: str,
        *,
        price: float = 1.0,
        bluffs: float = 0.3,
        markup: float = 0.3,
        opening: float = 0.8,
        helpful: float = 0.4,
        spite: float = 1.0,
        trading: float = 1.0,
        profit: float = 0.02,
        hides_levels: bool = False,
        talk: float = 1.0,
    ) -> None:
        self.name: Final = name
        self.blurb: Final = blurb
        self.price: Final = price
        """The least that it takes for its help, as a multiple of a fair price."""
        self.bluffs: Final = bluffs
        self.markup: Final = markup
        """In that part of the fights, it first demands so many levels' worth more than it would take."""
        self.opening: Final = opening
        """Its first bid for help, as a part of a fair price."""
        self.helpful: Final = helpful
        """How often it offers help unasked."""
        self.spite: Final = spite
        """How much it enjoys a rival's setback, short of a fight for the game."""
        self.trading: Final = trading
        """On how many of its turns it looks for a trade."""
        self.profit: Final = profit
        """What it must gain by a trade, in levels."""
        self.hides_levels: Final = hides_levels
        """It sits on the level card that would take it to the brink, so as to look harmless."""
        self.talk: Final = talk

    def __repr__(self) -> str:
        return f"<Temperament {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A compiled class cannot be pickled field by field."""
        return named, (self.name,)


EVEN: Final = Temperament("even", "Asks a fair price and holds no grudge.")

TEMPERAMENTS: Final = {
    each.name: each
    for each in (
        EVEN,
        Temperament(
            "generous",
            "Helps for little, often unasked, and seldom spoils a fight.",
            price=0.55,
            bluffs=0.0,
            opening=1.0,
            helpful=0.9,
            spite=0.5,
            profit=-0.1,
        ),
        Temperament(
            "greedy",
            "Bids low, charges high and wants the better of every trade.",
            price=1.4,
            bluffs=0.5,
            opening=0.5,
            helpful=0.7,
            profit=0.3,
        ),
        Temperament(
            "spiteful",
            "Would rather see you lose than lend a hand.",
            price=1.25,
            bluffs=0.1,
            helpful=0.1,
            spite=2.0,
            trading=0.3,
            profit=0.15,
            talk=0.9,
        ),
        Temperament(
            "sly",
            "Bluffs about its price, its cards and how near it is to winning.",
            bluffs=1.0,
            markup=0.55,
            opening=0.6,
            hides_levels=True,
            talk=1.2,
        ),
    )
}


def named(name: str) -> Temperament:
    if name not in TEMPERAMENTS:
        known = ", ".join(TEMPERAMENTS)
        raise ValueError(f"There is no temperament called {name!r}. The temperaments are: {known}.")
    return TEMPERAMENTS[name]
