"""One connection to a table: what it has been told, and so what it is owed."""

from itertools import takewhile
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import replace

from doorkick.tables import faces, telling
from doorkick.tables.box import Box
from doorkick.tables.messages import Chat, Closed, Room, ToPage
from doorkick.tables.table import Member, Table
from doorkick.tables.telling import Bulletin
from doorkick.tables.venue import Site

_GONE: Final = Closed("You are no longer at this table.", forget=True)
_MOVED: Final = Closed("Your place has moved to another device.", forget=True)


class Listener(Protocol):
    def send(self, message: ToPage) -> None:
        """Pass a message on without waiting. Nothing follows a `Closed`."""

    def hand_on(self) -> None:
        """End the connection, so that its page looks for another server at once."""


class Connection(Struct, frozen=True):
    member: int
    token_hash: str
    site: Site
    box: Box
    cards_key: str = ""
    seen: int | None = None
    game: int = 0
    standing: object = None
    setting: object = None
    room: Room | None = None
    avatars: frozenset[str] = frozenset()
    line: int | None = None

    def owner(self, table: Table) -> Member | None:
        """None once the token that opened the connection has been retired."""
        member = table.member(self.member)
        return member if member and member.token_hash == self.token_hash else None

    def news(self, bulletin: Bulletin, ref: int | None = None) -> tuple["Connection", list[ToPage]]:
        """The connection once it is told, and what to send. A `ref` gets an `Update`, news or not."""
        table = bulletin.table
        member = self.owner(table)
        if member is None:
            successor = table.member(self.member)
            return self, [_MOVED if successor and not successor.bot else _GONE]
        messages: list[ToPage] = []
        told, standing = self, bulletin.standing(member)
        if told.setting != bulletin.setting:
            told = replace(told._tell_room(table, member, messages), setting=bulletin.setting)
        if table.log and told.game != table.games:
            messages.append(bulletin.welcome(member, told.cards_key, told.seen))
            cards_key = table.match.catalog_hash
            told = replace(told, game=table.games, seen=table.number, standing=standing, cards_key=cards_key)
        is_behind_in_chat = told.line != (table.lines[-1].id if table.lines else 0)
        if is_behind_in_chat:
            # A remark follows its move, since it may name the card that was played.
            told = told._tell_chat(table, messages, before_remarks=True)
        if table.log and (ref is not None or told.standing != standing):
            messages.append(bulletin.update(member, told.seen or 0, ref or 0))
            told = replace(told, seen=table.number, standing=standing)
        return told._tell_chat(table, messages) if is_behind_in_chat else told, messages

    def _tell_room(self, table: Table, member: Member, messages: list[ToPage]) -> "Connection":
        room = telling.room(table, member, self.box)
        if room == self.room:
            return self
        avatars = frozenset(each.avatar for each in room.members)
        messages.append(replace(room, icons=faces.icons(avatars - self.avatars)))
        return replace(self, room=room, avatars=avatars | self.avatars)

    def _tell_chat(self, table: Table, messages: list[ToPage], before_remarks: bool = False) -> "Connection":
        history = self.line is None
        lines = tuple(line for line in table.lines if line.id > (self.line or 0))
        if before_remarks and not history:
            lines = tuple(takewhile(lambda line: line.kind != "remark", lines))
        if not lines and not history:
            return self
        messages.append(Chat(lines, history))
        return replace(self, line=lines[-1].id if lines else 0)
