"""Who may ask a table for what, and the change that each request makes."""

from typing import Final, assert_never

from doorkick.engine.moves import NONE
from doorkick.tables import messages as said
from doorkick.tables import stewards
from doorkick.tables.box import Box
from doorkick.tables.changes import clocks, lobby, motions, play, talk
from doorkick.tables.table import Member, Plan, Table, TableError

LONGEST_ID: Final = 40
_DEEDS_KEPT: Final = 8

_Hosting = (
    said.AddBot | said.SetBot | said.AllowHints | said.Remove | said.Configure | said.Start | said.Reopen
)
Change = said.GameRequest | said.RoomRequest | said.Hold | said.Pause | said.AutoPass | said.Settings


def handle(table: Table, member: Member, request: Change, box: Box, now: float) -> Table:
    if isinstance(request, said.GameRequest):
        return _do(table, member, request, now)
    if isinstance(request, _Hosting):
        if member.id != table.host:
            raise TableError("Only the host can do that.")
        return _host(table, member, request, box, now)
    match request:
        case said.Say():
            return talk.say(table, member, request, now)
        case said.Sit():
            return lobby.sit(table, member, request.seated)
        case said.Leave():
            return lobby.leave(table, member, now)
        case said.Settings():
            return clocks.adjust(table, member, request, now)
        case said.AutoPass():
            seat_of(table, member)
            table = table.with_member(member, auto_pass=request.on)
            return table if table.alone else clocks.replan(table, now)
        case said.Hold():
            # A page may let go of a hold just after the game ends.
            return clocks.hold(table, seat_of(table, member), request.held, now) if table.log else table
        case said.Pause():
            return clocks.pause(table, _seat_in_play(table, member), request.paused, now)
    assert_never(request)


def seat_of(table: Table, member: Member) -> int:
    if member.role != "player":
        raise TableError("You are watching, so you cannot do that.")
    return table.seat_of(member)


def _seat_in_play(table: Table, member: Member) -> int:
    seat = seat_of(table, member)
    if table.game.over:
        raise TableError("The game is over.")
    return seat


def _host(table: Table, host: Member, request: _Hosting, box: Box, now: float) -> Table:
    match request:
        case said.AddBot():
            return lobby.add_bot(table, request.bot, box)
        case said.SetBot():
            return lobby.set_bot(table, request)
        case said.AllowHints():
            return lobby.allow_hints(table, host, request.allowed)
        case said.Remove():
            return lobby.remove(table, request.member, now)
        case said.Configure():
            return lobby.configure(table, request, box)
        case said.Start():
            return lobby.start(table, box, now)
        case said.Reopen():
            return lobby.reopen(table)


def _do(table: Table, member: Member, deed: said.GameRequest, now: float) -> Table:
    if len(deed.id) > LONGEST_ID:
        raise TableError(f"An id may be {LONGEST_ID} characters at most; this one is {len(deed.id)}.")
    if deed.id and table.log and _is_done(table, member, deed.id):
        return table
    seat = _seat_in_play(table, member)
    if table.match.paused_by != NONE and not isinstance(deed, said.Propose | said.Vote):
        raise TableError("The game is paused.")
    table = _carry_out(table, seat, deed, now)
    last = table.log[-1]
    # A rematch empties the log, and the page may not yet have heard that its move ended the game.
    if deed.id and ((last.deed, last.seat) != (deed.id, seat) or table.stage == "over"):
        return table.with_member(member, deeds=(*member.deeds, deed.id)[-_DEEDS_KEPT:])
    return table


def _carry_out(table: Table, seat: int, deed: said.GameRequest, now: float) -> Table:
    if isinstance(deed, said.Vote):
        return motions.vote(table, seat, deed.proposal, deed.agree, now)
    play.check_fresh(table, seat, deed)
    if table.match.seats[seat].holding or table.match.seats[seat].dozing:
        table = clocks.wind(table.with_seat(seat, holding=False, dozing=False), now)
    if table.alone:
        table = table.with_match(plan=Plan())  # Their move restarts any clock.
    match deed:
        case said.Act():
            return play.move(table, stewards.mover(table, seat, deed.move), deed.move, now, deed.id)
        case said.ActAside():
            return play.aside(table, seat, deed.aside, now, deed.id)
        case said.Undo():
            return play.undo(table, seat, now, deed.id)
        case said.Propose():
            return motions.propose(table, seat, deed.correction, now, deed.id)


def _is_done(table: Table, member: Member, deed: str) -> bool:
    return deed in member.deeds or table.log.has_deed(table.seat_of(member), deed)
