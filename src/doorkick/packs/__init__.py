"""Loading and checking packs of cards."""

from doorkick.packs.faults import Fault, PackError
from doorkick.packs.loading import check_pack, load_pack, load_packs, load_tables, load_text, shipped_packs

__all__ = [
    "Fault",
    "PackError",
    "check_pack",
    "load_pack",
    "load_packs",
    "load_tables",
    "load_text",
    "shipped_packs",
]
