"""Coming and going: stand-ins, absent hosts, outages, and moving to another device."""

import hmac
from collections.abc import Collection, Iterator, Mapping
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


def reconcile(table: Table, server: str, here: Collection[int], now: float) -> Table:
    """Take note of which members are connected to this server, and which have ceased to be."""
    for member in table.members:
        if member.id in here and server not in member.servers:
            table = table.with_member(member, servers=(*member.servers, server))
            table = table if member.present else _arrive(table, member, now)
        elif member.id not in here and server in member.servers:
            table = _unplug(table, member, (server,), now)
    return wind(table, now)


def _unplug(table: Table, member: Member, servers: Collection[str], now: float) -> Table:
    left = tuple(each for each in member.servers if each not in servers)
    table = table.with_member(member, servers=left)
    return _depart(table, member, now) if member.present and not left else table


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


def lose_servers(table: Table, gone: Mapping[str, float], now: float) -> Table:
    """Their connections went with them, so the clocks wait a little for those players to find another.

    `gone` has the last moment at which each ran. If no other had a player, time stopped there.
    """
    carried_on = any(each not in gone for player in table.players for each in player.servers)
    then = now if carried_on else min(now, max([table.changed_at, *gone.values()]))
    before = table
    for member in table.members:
        table = _unplug(table, member, gone, then)
    stranded = any(
        was.present and not it.present for was, it in zip(before.players, table.players, strict=True)
    )
    if table.stage == "playing" and (stranded or not carried_on):
        table = table.with_match(regroup_until=table.awake.at(then) + REGROUP)
    return wind(table, then)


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
