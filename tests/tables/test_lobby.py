import re

import pytest
import segno
from tables.party import gather, invite, play, quick_game
from tables.rig import Tab, run

from doorkick.engine.events import SPECTATOR
from doorkick.engine.moves import NONE, Move
from doorkick.replays import recording
from doorkick.tables import messages as wire
from doorkick.tables import venue
from doorkick.tables.changes import lobby, presence, talk
from doorkick.tables.hall import RECENT, NotFoundError
from doorkick.tables.table import TableError


def names(tab, role="player"):
    return [member.name for member in tab.room.members if member.role == role]


def test_a_guest_finds_the_table_by_its_code_however_typed_and_all_see_them_sit(hall):
    (host,) = gather(hall, "Ada")
    told = host.heard[0]
    assert [type(message) for message in host.heard] == [wire.Venue, wire.Room, wire.Chat]
    assert told.link == f"http://localhost/j/{told.code}"
    for typed in (f" {told.code[:3].lower()}-{told.code[3:]}", told.table):
        assert run(hall.invitation(typed)) == wire.Invitation(
            told.table, "lobby", "Ada", ("Ada",), 5, "cards", ("visored-helm",)
        )
    guest = invite(host, "ada")
    assert names(host) == names(guest) == ["Ada", "ada 2"]
    assert len({member.avatar for member in host.room.members}) == 2
    assert set(guest.room.icons) == {member.avatar for member in guest.room.members}
    assert (guest.room.host, guest.room.you) == tuple(member.id for member in guest.room.members)


def test_a_qr_path_draws_the_dark_modules_inside_a_margin():
    link = "http://192.168.1.7:7366/j/CDFHJK"
    drawn, rows = venue.qr(link), segno.make_qr(link, error="m").matrix
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", drawn.path)]
    dark = {(x + step - 4, y - 4) for x, y, width in runs for step in range(width)}
    assert dark == {(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    assert drawn.size == len(rows) + 8


def test_the_host_sets_the_game_up_and_starts_it(hall):
    host, guest = gather(hall, "Ada", "Bo")
    assert "at least 3" in host.refusal(wire.Start(1))
    host.ask(wire.AddBot(1, "random"))
    host.ask(wire.AddBot(1, "normal"))
    host.ask(wire.Remove(1, host.room.members[3].id))
    host.ask(wire.Configure(1, ("classic",), ("quick",)))
    host.ask(wire.Settings("brisk", "fast", 1))
    assert [member.bot for member in guest.room.members] == ["", "", "random"]
    host.ask(wire.Start(1))
    view = guest.last.view
    assert (guest.room.stage, view.seat, view.rules, guest.last.pace) == ("playing", 1, ("quick",), "brisk")
    assert "started already" in host.refusal(wire.Start(1))
    assert "only in the lobby" in host.refusal(wire.AddBot(1, "normal"))
    assert "only in the lobby" in guest.refusal(wire.Sit(1, False))


@pytest.mark.parametrize(
    "message",
    [
        wire.AddBot(1, "normal"),
        wire.Remove(1, 1),
        wire.Configure(1, ("classic",), ()),
        wire.Settings("brisk", "normal", 1),
        wire.Start(1),
        wire.Reopen(1),
    ],
    ids=lambda message: type(message).__name__,
)
def test_a_guest_has_none_of_the_hosts_powers(hall, message):
    _, guest = gather(hall, "Ada", "Bo", bots=1)
    assert "Only the host" in guest.refusal(message)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (wire.AddBot(1, "genius"), "no bot called 'genius'"),
        (wire.Remove(1, 99), "not at this table"),
        (wire.Configure(1, (), ()), "at least one pack"),
        (wire.Configure(1, ("../extra.toml",), ()), "no pack called '../extra.toml'"),
        (wire.Configure(1, ("classic",), ("anarchy",)), "no house rule 'anarchy'"),
        (wire.Act(1, Move("kick")), "No game has been dealt"),
        (wire.Preview(1, Move("kick")), "No game has been dealt"),
        (wire.Pause(1, True), "No game has been dealt"),
        (wire.Act(1, Move("kick"), id="x" * 41), "40 characters"),
        (wire.Say(1, " \u200b"), "nothing to say"),
        (wire.Say(1, "x" * 301), "300 characters"),
        (wire.Say(1, taunt=-1), "no taunt -1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_the_cause(hall, message, cause):
    (host,) = gather(hall, "Ada")
    assert cause in host.refusal(message)


def test_a_seventh_player_watches_until_a_seat_is_free(hall):
    host, guest, late = gather(hall, "Ada", "Bo", "Cy", bots=4)
    assert names(host, "spectator") == ["Cy"]
    assert "seats are taken" in late.refusal(wire.Sit(1, True))
    assert "seats are taken" in host.refusal(wire.AddBot(1, "normal"))
    guest.ask(wire.Sit(1, False))
    late.ask(wire.Sit(1, True))
    assert [(member.name, member.seat) for member in host.room.members[-2:]] == [("Cy", 5), ("Bo", NONE)]


@pytest.mark.parametrize("role", ["player", "spectator", "screen"])
def test_a_late_comer_sees_what_is_public_and_cannot_act(hall, role):
    host, _ = quick_game(hall, "Ada", "Bo")
    late = invite(host, "Cy", role=role)
    view = late.last.view
    assert (view.seat, view.moves, late.last.reasons, late.last.needed) == (SPECTATOR, (), {}, False)
    assert [seat.hand for seat in view.seats] == [(), (), ()]
    passing = Move("pass")
    for message in (wire.Act(1, passing), wire.Preview(1, passing), wire.Hold(True, 1), wire.Pause(1, True)):
        assert "watching" in late.refusal(message)
    assert isinstance(late.say(wire.Say(1, "Hello")), wire.Refused if role == "screen" else wire.Done)


def test_an_absent_spectator_makes_way_but_present_ones_do_not(hall, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_WATCHERS", 2)
    (host,) = gather(hall, "Ada")
    watchers = [invite(host, name, role="spectator") for name in ("Bo", "Cy")]
    with pytest.raises(TableError, match="2 spectators"):
        invite(host, "Di", role="spectator")
    watchers[1].drop()
    invite(host, "Di", role="spectator")
    assert names(host, "spectator") == ["Bo", "Di"]


@pytest.mark.parametrize("started", [False, True])
def test_someone_who_is_removed_loses_their_place_for_good(hall, started):
    host, guest = quick_game(hall, "Ada", "Bo") if started else gather(hall, "Ada", "Bo")
    host.ask(wire.Remove(1, guest.room.you))
    assert guest.heard[-1].forget
    assert [member.bot for member in host.room.members if member.name == "Bo"] == ["normal"] * started
    assert Tab(hall, guest.seated).connect().heard == [wire.Closed("You have no seat at this table.", True)]


def test_a_host_who_leaves_is_succeeded_by_a_player_who_is_present(hall):
    host, away, watcher, heir = gather(hall, "Ada", "Bo", "Cy", "Di")
    watcher.ask(wire.Sit(1, False))
    away.drop()
    host.say(wire.Leave(1))
    assert isinstance(host.heard[-1], wire.Closed)
    assert heir.room.host == heir.room.you
    assert heir.lines[-2:] == ["Ada left.", "Di is now the host."]


def test_a_host_is_succeeded_only_after_a_long_absence_during_which_someone_waited(hall):
    host, guest = gather(hall, "Ada", "Bo")
    guest.drop()
    host.drop()
    hall.loop.advance(3600)
    guest.connect()
    hall.loop.advance(presence.HOST_GRACE - 1)
    assert guest.room.host == host.room.you
    hall.loop.advance(2)
    assert guest.room.host == guest.room.you


def test_a_place_moves_to_another_device_once_and_the_old_token_is_retired(hall):
    host, old = quick_game(hall, "Ada", "Bo")
    voided, offer = old.say(wire.MoveDevice(1)), old.say(wire.MoveDevice(2))
    assert offer.link == f"http://localhost/m#{offer.code}"
    new = Tab(hall, run(hall.claim(offer.code.lower()))).connect()
    assert new.last.view == old.last.view
    assert old.heard[-1] == wire.Closed("Your place has moved to another device.", True)
    assert isinstance(Tab(hall, old.seated).connect().heard[0], wire.Closed)
    stale = new.say(wire.MoveDevice(1))
    hall.loop.advance(stale.seconds + 1)
    for code in (voided.code, offer.code, stale.code, offer.code[:6], ""):
        with pytest.raises(NotFoundError, match="wrong, used or too old"):
            run(hall.claim(code))
    assert offer.code[7:] not in repr(host.heard)


def test_chat_reaches_all_as_typed_is_limited_and_is_there_for_late_comers(hall):
    host, guest = gather(hall, "Ada", "Bo")
    host.ask(wire.Say(1, "<b>Hi</b>\n\u202ethere"))
    for _ in range(talk.BURST - 1):
        host.ask(wire.Say(1, taunt=1))
    assert "Wait a few seconds" in host.refusal(wire.Say(1, "More"))
    assert guest.lines[-5:] == ["<b>Hi</b> there", *[talk.TAUNTS[0]] * 4]
    for count in range(talk.LINES_KEPT):
        hall.loop.advance(talk.BURST_SECONDS)
        host.ask(wire.Say(1, str(count)))
    late = invite(host, "Cy")
    assert late.latest(wire.Chat).history
    assert late.lines == [*map(str, range(1, talk.LINES_KEPT)), "Cy sat down."]


def test_a_series_of_games_keeps_the_table_and_a_replay_of_each(hall):
    host, guest, leaver = quick_game(hall, "Ada", "Bo", "Cy", bots=0)
    table, published = host.seated.table, host.last.seed_hash
    with pytest.raises(TableError, match="not over"):
        run(hall.replay(table, 1))
    assert "not over" in host.refusal(wire.Reopen(1))
    leaver.say(wire.Leave(1))
    play([host, guest])
    last = guest.last
    assert {(update.seed_hash, update.seed) for _, update in guest.updates[:-1]} == {(published, "")}
    assert recording.seed_hash(last.seed) == published
    assert run(hall.games([guest.seated])).games[0].winners == last.view.winners != ()

    hall.box.seed = 2
    host.ask(wire.Start(1))
    again = guest.latest(wire.Welcome)
    assert (guest.room.game, again.cards, again.resumed, again.update.view.phase) == (2, (), False, "layout")
    assert [player.name for player in again.players if not player.bot] == ["Ada", "Bo"]
    assert "Cy" not in names(guest)
    assert "earlier game" in guest.refusal(wire.Act(1, Move("pass"), seen=last.number))
    first = recording.decode(run(hall.replay(table, 1)))
    assert (first.seed, len(first.steps), first.players[2].name) == (last.seed, last.number, "Cy")
    with pytest.raises(NotFoundError):
        run(hall.replay(table, 3))

    play([host, guest])
    hall.loop.advance(RECENT + 1)
    assert run(hall.games([guest.seated])) == wire.Games((), ())
    host.ask(wire.Reopen(1))
    assert (guest.room.stage, len(names(guest))) == ("lobby", 3)
    assert recording.decode(run(hall.replay(table, 2))).seed == "2"
