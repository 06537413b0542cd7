"""Chat, taunts, bots' remarks, and the table's own notices."""

from typing import Final

from msgspec.structs import replace

from doorkick.tables.messages import Line, LineKind, Say
from doorkick.tables.seating import one_line
from doorkick.tables.table import LINES_KEPT, Member, Table, TableError

LONGEST_LINE: Final = 300
BURST: Final = 5
BURST_SECONDS: Final = 10.0

TAUNTS: Final = (
    "Nice door. Shame about the contents.",
    "I'd help, but I'm enjoying this.",
    "Everything has a price.",
    "Nothing personal.",
    "I will remember that.",
    "Somebody stop them!",
    "Any day now.",
    "Well played.",
)


def say(table: Table, member: Member, message: Say, now: float) -> Table:
    if member.role == "screen":
        raise TableError("A big screen cannot chat.")
    recent = tuple(at for at in member.spoke_at if abs(now - at) < BURST_SECONDS)
    if len(recent) >= BURST:
        raise TableError("That is a lot of talk. Wait a few seconds.")
    table = table.with_member(member, spoke_at=(*recent, now))
    if message.taunt:
        if not 1 <= message.taunt <= len(TAUNTS):
            raise TableError(f"There is no taunt {message.taunt}: they run from 1 to {len(TAUNTS)}.")
        return _add(table, "taunt", member, TAUNTS[message.taunt - 1])
    if len(message.text) > LONGEST_LINE:
        raise TableError(f"A line may be {LONGEST_LINE} characters at most; this is {len(message.text)}.")
    text = one_line(message.text, LONGEST_LINE)
    if not text:
        raise TableError("There is nothing to say.")
    return _add(table, "chat", member, text)


def remark(table: Table, seat: int, text: str) -> Table:
    """Bots say one thing a turn between them, and nothing twice. None speaks under a person's name."""
    member, turn = table.players[seat], table.game.turn_number
    text = one_line(text, LONGEST_LINE)
    if not text or not member.bot or member.inherited or table.match.remarked_in == turn:
        return table
    if any(line.text == text for line in table.lines):
        return table
    return _add(table.with_match(remarked_in=turn), "remark", member, text)


def notice(table: Table, member: Member, predicate: str) -> Table:
    """A sentence that starts with the member's name."""
    return _add(table, "notice", member, f"{member.name} {predicate}.")


def _add(table: Table, kind: LineKind, member: Member, text: str) -> Table:
    line = Line(table.last_id + 1, kind, member.id, member.name, table.seat_of(member), text)
    return replace(table, last_id=line.id, lines=(*table.lines, line)[-LINES_KEPT:])
