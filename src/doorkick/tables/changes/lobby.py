"""Who is at a table, who hosts it, and what they will play."""

import random
from typing import Final

from msgspec.structs import replace

from doorkick.bots import make_bot
from doorkick.engine.moves import NONE
from doorkick.tables import keys, seating
from doorkick.tables.box import Box, Variant, seats_of
from doorkick.tables.changes import play
from doorkick.tables.changes.clocks import replan
from doorkick.tables.changes.talk import notice
from doorkick.tables.entries import Log
from doorkick.tables.messages import Configure, Join, NewTable, SetBot
from doorkick.tables.table import STAND_IN, Match, Member, Record, Table, TableError

MOST_WATCHERS: Final = 20


def blank(variant: Variant) -> Table:
    return Table(keys.new_table_id(), keys.new_code(), **variant._asdict())


def set_table(request: NewTable, token: str, box: Box, now: float) -> Table:
    """A new table, asleep until its host, who has seat 0, arrives."""
    table = replace(blank(box.choose(request.packs, request.rules)), pace=request.pace)
    table = box.lend_to(table)
    seats = seats_of(table.plays)
    fewest, most = 0 if request.lobby else seats[0] - 1, seats[-1] - 1
    if not fewest <= request.bots <= most:
        title = "A Quest table" if table.plays == "quest" else "A table"
        raise TableError(f"{title} takes {fewest} to {most} bots, not {request.bots}.")
    table = join(table, Join(request.name, request.sex, request.avatar), token, now)
    _check_bot(kind := request.bot or box.usual_bot)
    for _ in range(request.bots):
        table = add_bot(table, kind, box)
    return table if request.lobby else start(table, box, now)


def free_seats(table: Record) -> int:
    return max(0, seats_of(table.plays)[-1] - len(table.players)) if table.stage == "lobby" else 0


def join(table: Table, request: Join, token: str, now: float) -> Table:
    if request.role == "player" and not free_seats(table):
        request = replace(request, role="spectator")
    if request.role != "player":
        table = _room_to_watch(table)
    member = replace(seating.person(table, request, keys.hash_secret(token)), gone_at=table.awake.at(now))
    table = replace(table, members=(*table.members, member), last_id=member.id)
    if table.host == NONE and member.role != "screen":
        return replace(table, host=member.id)
    return notice(table, member, "sat down" if member.role == "player" else "is watching")


def _room_to_watch(table: Table) -> Table:
    watchers = [member for member in table.members if member.role != "player"]
    if len(watchers) < MOST_WATCHERS:
        return table
    absent = [member for member in watchers if not member.present and member.id != table.host]
    if not absent:
        raise TableError(f"This table has {MOST_WATCHERS} spectators already.")
    return _without(table, min(absent, key=lambda member: member.gone_at))


def sit(table: Table, member: Member, seated: bool) -> Table:
    _check_lobby(table, "change seats")
    if member.role == "screen":
        raise TableError("A big screen cannot take a seat.")
    if seated == (member.role == "player"):
        return table
    if seated:
        _check_free_seat(table)
    table = _without(table if seated else _room_to_watch(table), member)
    return replace(table, members=(*table.members, replace(member, role="player" if seated else "spectator")))


def add_bot(table: Table, kind: str, box: Box) -> Table:
    _check_lobby(table, "add a bot")
    _check_free_seat(table)
    _check_bot(kind)
    member = _new_bot(table, kind, box)
    return replace(table, members=(*table.members, member), last_id=member.id)


def set_bot(table: Table, wanted: SetBot) -> Table:
    _check_lobby(table, "change a bot")
    member = table.member(wanted.member)
    if member is None or not member.bot:
        raise TableError("There is no such bot at this table.")
    kind, temperament = wanted.bot or member.bot, wanted.temperament or member.temperament
    _check_bot(kind, temperament)
    return table.with_member(member, bot=kind, temperament=temperament)


def _check_bot(kind: str, temperament: str = "even") -> None:
    try:
        make_bot(kind, temperament)
    except ValueError as error:
        raise TableError(str(error)) from None


def _new_bot(table: Table, kind: str, box: Box) -> Member:
    return seating.bot(
        table, kind, random.Random(None if box.seed is None else f"{box.seed} {table.last_id}")
    )


def remove(table: Table, member_id: int, now: float) -> Table:
    member = table.member(member_id)
    if member is None:
        raise TableError("They are not at this table.")
    if member.bot:
        _check_lobby(table, "remove a bot")
        return _without(table, member)
    return leave(table, member, now, "was removed")


def leave(table: Table, member: Member, now: float, how: str = "left") -> Table:
    seat = table.seat_of(member)
    if seat == NONE or table.stage == "lobby":
        table = _without(notice(table, member, how), member)
    else:
        heir = Member(member.id, member.name, member.avatar, member.sex, bot=STAND_IN, inherited=True)
        table = notice(table, member, f"{how}, and a bot has the seat")
        table = replace(table, members=tuple(heir if each.id == heir.id else each for each in table.members))
        if table.match.motion and table.match.motion.seat == seat:
            table = table.with_match(motion=None)
        table = replan(table, now, afresh=True)
    return pass_on_hosting(table, member) if table.host == member.id else table


def pass_on_hosting(table: Table, host: Member) -> Table:
    """To a player before a spectator, and to someone present before someone who is not."""
    people = [each for each in table.members if not each.bot and each.role != "screen" and each.id != host.id]
    heir = min(people, key=lambda each: (each.role != "player", not each.present), default=None)
    if heir is None:
        return replace(table, host=NONE)
    return notice(replace(table, host=heir.id), heir, "is now the host")


def configure(table: Table, wanted: Configure, box: Box) -> Table:
    """Everyone keeps their seat, even if the game has too few. It then cannot start."""
    _check_lobby(table, "change packs or house rules")
    chosen = box.choose(wanted.packs, wanted.rules)
    return box.lend_to(replace(table, **chosen._asdict()))


def allow_hints(table: Table, host: Member, allowed: bool) -> Table:
    if allowed != table.hints and table.stage == "playing":
        table = notice(table, host, f"turned hints {'on' if allowed else 'off'}")
    return replace(table, hints=allowed)


def start(table: Table, box: Box, now: float) -> Table:
    if table.stage == "playing":
        raise TableError("The game has started already.")
    _check_company(table)
    if not table.people:
        raise TableError("At least one person must take a seat.")
    for member in table.members:
        if member.inherited:
            bot = _new_bot(table, member.bot, box)
            members = tuple(bot if each is member else each for each in table.members)
            table = replace(table, members=members, last_id=bot.id)
    return play.begin(box.lend_to(table), box.deal(table), now)


def reopen(table: Table) -> Table:
    if table.stage == "playing":
        raise TableError("The game is not over yet.")
    members = tuple(member for member in table.members if not member.inherited)
    return replace(
        table, stage="lobby", members=members, match=Match(), position=None, earlier=None, log=Log()
    )


def _without(table: Table, member: Member) -> Table:
    return replace(table, members=tuple(each for each in table.members if each.id != member.id))


def _check_lobby(table: Table, doing: str) -> None:
    if table.stage != "lobby":
        raise TableError(f"You can {doing} only in the lobby, between games.")


def _check_company(table: Table) -> None:
    seats, seated = seats_of(table.plays), len(table.players)
    title = "Quest" if table.plays == "quest" else "A game"
    if seated < seats[0]:
        raise TableError(f"{title} needs at least {seats[0]} players. Invite a friend, or add a bot.")
    if seated > seats[-1]:
        way = "Remove a bot" if len(table.people) < seated else "Ask someone to just watch"
        raise TableError(f"{title} seats {seats[-1]} at most, and {seated} are seated. {way}.")


def _check_free_seat(table: Table) -> None:
    if not free_seats(table):
        raise TableError(f"All {seats_of(table.plays)[-1]} seats are taken.")
