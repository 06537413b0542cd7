"""What a member is told of a table."""

from doorkick.engine.events import SPECTATOR, Event, seen_by
from doorkick.engine.moves import NONE
from doorkick.tables import faces, lengths, stewards
from doorkick.tables.box import Box, Variant
from doorkick.tables.changes import clocks, lobby, motions, play
from doorkick.tables.messages import (
    Clock,
    GameSummary,
    Invitation,
    MemberInfo,
    Proposal,
    Room,
    Update,
    Welcome,
)
from doorkick.tables.table import Member, Record, Table, Timer


def invitation(table: Record) -> Invitation:
    host = table.member(table.host)
    names = tuple(player.name for player in table.players)
    free = lobby.free_seats(table)
    taken = tuple(member.avatar for member in table.members)
    return Invitation(table.id, table.stage, host.name if host else "", names, free, table.plays, taken)


def summary(table: Record, member: Member, now: float) -> GameSummary:
    return GameSummary(
        table=table.id,
        stage=table.stage,
        game=table.games,
        players=tuple(player.name for player in table.players),
        levels=table.match.levels,
        winners=table.match.winners,
        seat=table.seat_of(member),
        turn_number=table.match.turn_number,
        idle_seconds=max(0, round(now - table.changed_at)),
        plays=table.plays,
    )


def room(table: Table, member: Member, box: Box) -> Room:
    members = tuple(
        MemberInfo(
            id=each.id,
            name=each.name,
            avatar=each.avatar,
            role=each.role,
            seat=table.seat_of(each),
            bot=each.bot,
            present=each.present or bool(each.bot),
            stand_in=each.stand_in and table.stage == "playing",
            temperament=each.temperament if each.bot else "",
        )
        for each in sorted(table.members, key=lambda each: each.role != "player")
    )
    chosen = Variant(table.plays, table.packs, table.rules)
    return Room(
        table.stage,
        table.games,
        members,
        member.id,
        table.host,
        table.packs,
        table.rules,
        table.pace,
        table.bot_speed,
        {},
        lengths.forecast(chosen, len(table.players), tuple(box.bases.items())),
        table.plays,
        lent=tuple(loan.choice for loan in table.loans),
        trial=table.match.trial,
        hints=table.hints,
    )


class Bulletin:
    """A table at one moment, with what is the same for all its members worked out once."""

    def __init__(self, table: Table, now: float) -> None:
        match = table.match
        self.table = table
        self.setting: object = (
            table.members,
            table.stage,
            table.games,
            table.host,
            table.packs,
            table.rules,
            table.pace,
            table.bot_speed,
            table.plays,
            table.loans,
            match.trial,
            table.hints,
        )
        """All that `room` reads."""
        self._now = now
        self._proposal = _proposal(table, now)
        self._clock = _clock(table, match.plan.timer, now) if match.plan.timer else None
        self._offer_clocks = tuple([_clock(table, each, now) for each in match.plan.offer_timers])
        self._alone = table.alone
        self._standing = (
            table.number,
            match.plan.offer_timers,
            match.play.since is None,
            match.holders,
            match.paused_by,
            self._proposal and (match.motion, self._proposal.waiting),
            table.pace,
            table.bot_speed,
        )

    def standing(self, member: Member) -> object:
        """Changes just when the member is owed an `Update`, so that another's private change sends none."""
        plan, seat = self.table.match.plan, self.table.seat_of(member)
        return self._standing, self._shows_clock(seat) and plan.timer, seat in plan.needed, member.auto_pass

    def update(self, member: Member, seen: int, ref: int = 0) -> Update:
        """The member's view, and what they may know of the entries after the one numbered `seen`."""
        table, proposal = self.table, self._proposal
        game, match, seat = table.game, table.match, table.seat_of(member)
        seated = seat != NONE
        viewer = seat if seated else SPECTATOR
        events, undone = _events(table, viewer, seen)
        paused = match.paused_by != NONE
        return Update(
            number=table.number,
            view=stewards.with_answers(table, game.view(viewer).table()),
            events=tuple(events),
            reasons=game.reasons(seat) if seated else {},
            clock=self._clock if self._shows_clock(seat) else None,
            needed=(seat in match.plan.needed and not paused) or bool(proposal and seat in proposal.waiting),
            held=bool(match.holders),
            pace=table.pace,
            bot_speed=table.bot_speed,
            ref=ref,
            undone=undone,
            can_undo=seated and not paused and play.can_undo(table, seat),
            offer_clocks=self._offer_clocks,
            stopped=match.play.since is None,
            holders=match.holders,
            wait_ms=_ms(clocks.wait_left(table, seat, self._now)) if seated and not self._alone else None,
            paused_by=match.paused_by,
            auto_pass=member.auto_pass,
            proposal=proposal,
            seed_hash=match.seed_hash,
            seed=game.seed if game.over else "",
        )

    def welcome(self, member: Member, cards_key: str, seen: int | None) -> Welcome:
        table, match = self.table, self.table.match
        infos, icons = ((), {}) if cards_key == match.catalog_hash else faces.of_library(table.game.cards)
        icons = icons | faces.icons(player.avatar for player in match.players)
        resumed = seen is not None and table.log[0].number <= seen <= table.number
        told = self.update(member, seen if seen is not None and resumed else 0)
        return Welcome(match.players, infos, icons, told, match.catalog_hash, resumed)

    def _shows_clock(self, seat: int) -> bool:
        # The clocks of a person alone among bots depend on their hand.
        return seat != NONE or not self._alone


def _events(table: Table, viewer: int, seen: int) -> tuple[list[Event], int]:
    """The new events that stand, and how many of the old ones no longer do."""
    entries = table.log.after(seen)
    if len(entries) == 1 and not entries[0].undoes:
        return seen_by(entries[0].events, viewer), 0
    undone = {entry.undoes for entry in entries if entry.undoes}
    new = [event for entry in entries if entry.number not in undone for event in entry.events]
    old = [event for number in undone if number <= seen for event in table.log.numbered(number).events]
    return seen_by(new, viewer), len(seen_by(old, viewer))


def _clock(table: Table, timer: Timer, now: float) -> Clock:
    return Clock(timer.kind, _ms(timer.seconds), _ms(timer.ends - table.match.play.at(now)), timer.seats)


def _proposal(table: Table, now: float) -> Proposal | None:
    motion = table.match.motion
    if motion is None:
        return None
    left = _ms(motion.until - table.awake.at(now))
    return Proposal(
        motion.id, motion.seat, motion.correction, motion.agreed, motions.voters(table, motion), left
    )


def _ms(seconds: float) -> int:
    return round(max(0.0, seconds) * 1000)
