"""Coming and going: stand-ins, absent hosts, outages, and moving to another device."""

import hmac
from collections.abc import Collection, Iterator
from typing import Final

from msgspec.structs import replace

from doorkick.engine.moves import NONE
from doorkick.tables import keys
from doorkick.tables.changes import lobby
from doorkick.tables.changes.clocks import replan, wind
from doorkick.tables.changes.talk import notice
from doorkick.tables.table import Member, Table, TableError

GRACE: Final = 45.0
HOST_GRACE: Final = 180.0
"""Long enough to go to another app and send the link round."""
REGROUP: Final = 10.0
"""Pages reconnect one by one, and a countdown could be over before the last."""
HANDOVER_SECONDS: Final = 300
NO_HANDOVER: Final = "That code is wrong, used or too old. Ask for a new one on the device that has the seat."


def reconcile(table: Table, here: Collection[int], dropped: Collection[int], now: float) -> Table:
    """Take note of which members are connected, and which have ceased to be."""
    for member in table.members:
        if member.id in here:
            table = table if member.present else _arrive(table, member, now)
        elif member.id in dropped and member.present:
            table = _depart(table, member, now)
    return wind(table, now)


def _arrive(table: Table, member: Member, now: float) -> Table:
    table = table.with_member(member, present=True, stand_in=False)
    if table.stage != "playing" or member.role != "player":
        return table
    if member.stand_in:
        table = notice(table, member, "is back").with_seat(table.seat_of(member), dozing=False)
    return replan(table, now, afresh=True) if member.stand_in or table.alone else table


def _depart(table: Table, member: Member, now: float) -> Table:
    table = table.with_member(member, present=False, gone_at=table.awake.at(now))
    seat = table.seat_of(member)
    return table if seat == NONE or table.stage == "lobby" else table.with_seat(seat, holding=False)


def stop_at(table: Table, then: float) -> Table:
    """The server was out of action from `then`, so no time has passed at the table since."""
    table = replace(table, awake=table.awake.run(False, then))
    return table.with_match(play=table.match.play.run(False, then))


def after_outage(table: Table, then: float) -> Table:
    """A table as it was loaded, whose connections went with the server that last had it."""
    table = reconcile(table, (), [member.id for member in table.members], then)
    return (
        table.with_match(regroup_until=table.awake.reading + REGROUP) if table.stage == "playing" else table
    )


def absences(table: Table) -> Iterator[tuple[float, Member, bool]]:
    """When, on the `awake` watch, each absent person loses something; and whether that is the hosting."""
    for member in table.members:
        if member.bot or member.present:
            continue
        if member.role == "player" and table.stage == "playing" and not member.stand_in:
            yield member.gone_at + GRACE, member, False
        if member.id == table.host:
            yield member.gone_at + HOST_GRACE, member, True


def cover(table: Table, now: float) -> Table:
    """Replace whoever has been away too long."""
    if table.awake.since is None:
        return table
    for at, member, hosting in list(absences(table)):
        if at > table.awake.at(now):
            continue
        if hosting:
            table = lobby.pass_on_hosting(table, member)
        else:
            table = table.with_member(member, stand_in=True)
            table = replan(notice(table, member, "is away, so a bot is standing in"), now)
    return table


def offer_handover(table: Table, member: Member, secret: str, now: float) -> Table:
    return table.with_member(
        member, handover_hash=keys.hash_secret(secret), handover_until=now + HANDOVER_SECONDS
    )


def hand_over(table: Table, secret: str, token: str, now: float) -> Table:
    digest = keys.hash_secret(secret)
    for member in table.members:
        if hmac.compare_digest(member.handover_hash, digest) and now < member.handover_until:
            return table.with_member(member, token_hash=keys.hash_secret(token), handover_hash="")
    raise TableError(NO_HANDOVER)
