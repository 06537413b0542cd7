"""Printing a pack: a PDF to cut out, or card sheets for Tabletop Simulator."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct

from doorkick.cards.card import Pack
from doorkick.lab.printing import paper as _paper
from doorkick.lab.printing.fonts import Fonts
from doorkick.lab.printing.pieces import pieces_of
from doorkick.lab.printing.proofs import Proofs

__all__ = ["Printed", "print_pack"]

MOST_PIECES: Final = 5000


class Printed(Struct, frozen=True):
    data: bytes
    media_type: str
    suffix: str
    cards: int
    """With their copies, and with Quest's room tiles and links."""
    warnings: tuple[str, ...]
    """Sentences about what did not print well."""


def print_pack(
    pack: Pack,
    format: Literal["pdf", "tts"] = "pdf",
    paper: Literal["a4", "letter"] = "a4",
    backs: bool = True,
    fonts: Sequence[Path] = (),
    on_progress: Callable[[int, int], None] | None = None,
) -> Printed:
    """`fonts` are TrueType files for characters that ours lack. Raises `ValueError`."""
    if format not in ("pdf", "tts"):
        raise ValueError(f'The format is "pdf" or "tts", not "{format}".')
    if paper not in _paper.SIZES:
        raise ValueError(f'The paper is "a4" or "letter", not "{paper}".')
    pieces = pieces_of(pack)
    if not 0 < len(pieces) <= MOST_PIECES:
        raise ValueError(
            f"One file takes 1 to {MOST_PIECES:,} cards, and with its copies this pack has {len(pieces):,}."
        )
    proofs = Proofs(Fonts(fonts), len(pieces), on_progress)
    if format == "pdf":
        data = _paper.document(pack.name, pieces, paper, backs, proofs)
        return Printed(data, "application/pdf", ".pdf", len(pieces), proofs.warnings())

    from doorkick.lab.printing import tabletop  # which loads a PDF renderer

    data = tabletop.archive(pack.name, pieces, proofs)
    return Printed(data, "application/zip", ".zip", len(pieces), proofs.warnings())
