"""How large a pack, and the files that it is made from, may be."""

from typing import Final

MAX_CARDS: Final = 5000
"""In a pack, counting copies."""

MAX_BYTES: Final = 2_000_000
"""Of a pack's TOML."""

MAX_NESTING: Final = 20
"""Of the lists and tables in a pack's TOML, and of the elements in a workbook's XML."""

# These are for all the files of one import together.
MAX_FILES: Final = 50
MAX_UNPACKED: Final = 10_000_000
"""In bytes. A repeated, merged or shared cell counts each time that it appears."""

MAX_ROWS: Final = 10_000
MAX_CELLS: Final = 200_000
"""Empty rows and cells count towards neither."""

MAX_COLUMNS: Final = 100
"""That hold anything, in one sheet."""
