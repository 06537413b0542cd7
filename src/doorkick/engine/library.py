"""The cards of one game, numbered. Which cards exist is public; where they are is not."""

from collections.abc import Iterable
from typing import Any, Final

from doorkick.cards.card import Card
from doorkick.cards.dungeon import ENTRANCE_TYPE, GameName, Link
from doorkick.cards.effects import LoseLevels
from doorkick.cards.stacking import STACKING, Stacking
from doorkick.engine.faces import ROOM, SEAL, Face
from doorkick.language.words import spelled


class Library:
    """`library[n]` is card number n. Copies of a card have a number each."""

    def __init__(
        self, cards: Iterable[Card], declared: Iterable[Stacking] = (), links: Iterable[Link] = ()
    ) -> None:
        self.links: Final[tuple[Link, ...]] = tuple(links)
        """Quest's, with an entry for each copy."""
        self.all: Final[tuple[Card, ...]] = tuple(cards)
        self.declared: Final[tuple[Stacking, ...]] = tuple(declared)
        self.stacking: Final[dict[str, Stacking]] = {rule.tag: rule for rule in STACKING + self.declared}
        by_name = [rule.tag for rule in self.stacking.values() if rule.by_name]
        shared: dict[Card, Face] = {}
        faces: list[Face] = []
        for card in self.all:
            face = shared.get(card)
            if face is None:
                face = shared[card] = Face(card)
                if face.is_monster:
                    face.tags.extend([tag for tag in by_name if _is_named(card, tag)])
            faces.append(face)
        self.faces: Final = faces
        tags = {tag for face in shared.values() for tag in face.tags}
        tags.update([tag for face in shared.values() for power in face.powers for tag in power.grants])
        self.stacks_in_turn: Final = any(rule.in_turn and tag in tags for tag, rule in self.stacking.items())
        """Whether a pass can give the next seat its chance to add a monster."""
        self.by_deck: Final = [
            [card for card, face in enumerate(faces) if face.deck == deck] for deck in range(ROOM + 1)
        ]
        self.has_seals: Final = bool(self.by_deck[SEAL])
        self.has_manual: Final = any(face.is_manual for face in faces)
        self.tiles: Final = _tiles(self.all)
        """The faces of each room but the Entrance."""
        self.game: Final[GameName] = "quest" if any(face.deck == ROOM for face in faces) else "cards"
        effects = [step.effect for face in shared.values() for step in face.steps]
        self.reaches_zero: Final = any(isinstance(each, LoseLevels) and each.to_zero for each in effects)
        """Whether some card can take a player below Level 1."""
        rules = [face.epic_traits for face in shared.values()]
        rules += [step.traits for face in shared.values() for step in face.steps]
        # Most games have few of these, and need not search a character for the others.
        self.perks: Final = {perk for each in rules for perk in each.perks}
        self.bars_trades: Final = "no_trading" in self.perks
        self.capacities: Final[set[str]] = {rule.what for each in rules for rule in each.capacities}
        self.figures: Final[dict[object, Any]] = {}
        """What the rules have worked out about characters made of these cards."""
        self.encoded = b""
        """Its stored form, once known. Games name it by hash, so it is never encoded a second time."""

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, number: int) -> Card:
        if number < 0:
            raise IndexError(f"There is no card number {number}.")
        return self.all[number]

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Library)
            and self.all == other.all
            and self.declared == other.declared
            and self.links == other.links
        )

    def __hash__(self) -> int:
        return len(self.all)

    def __repr__(self) -> str:
        return f"<Library of {len(self.all)} cards>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Library, (self.all, self.declared, self.links)


def _tiles(cards: tuple[Card, ...]) -> list[list[int]]:
    tiles: dict[tuple[str, int], list[int]] = {}
    for number, card in enumerate(cards):
        if card.kind == "room" and card.type != ENTRANCE_TYPE:
            tiles.setdefault((card.pack, card.tile or -1 - number), []).append(number)
    return list(tiles.values())


def _is_named(card: Card, tag: str) -> bool:
    name, word = f" {' '.join(spelled(card.name))} ", " ".join(spelled(tag))
    return tag not in card.tags and (f" {word} " in name or f" {word}s " in name)
