"""What an import has to say, and where in the spreadsheet it applies."""

from msgspec import Struct

from doorkick.packs.faults import Fault


class Remark(Struct, frozen=True):
    message: str
    file: str = ""
    sheet: str = ""
    row: int = 0
    """From 1, as the spreadsheet numbers it; 0 if it has none."""
    column: str = ""
    """Its letter."""
    card: str = ""
    entry: int = -1
    """The card's index in the draft's entries, if it is there."""
    key: str = ""
    text: str = ""
    """The text at fault, of which the characters from `start` up to `end` are meant."""
    start: int = 0
    end: int = 0
    nearest: tuple[str, ...] = ()
    subject: str = ""
    """A question is settled by mapping this to one of `choices`."""
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        sheet, column = self.sheet and f'sheet "{self.sheet}"', self.column and f"column {self.column}"
        place = ", ".join(filter(None, [self.file, sheet, f"row {self.row}" if self.row else "", column]))
        subject = ", ".join(filter(None, [self.card and f'"{self.card}"', self.key]))
        fault = Fault("", 0, "", text=self.text, start=self.start, end=self.end, nearest=self.nearest)
        return fault.under(": ".join(filter(None, [place, subject, self.message])))


def letter(column: int) -> str:
    """The name of a column that is counted from 0."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:60]}…"'
