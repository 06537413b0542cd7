import signal
import time

import psycopg
from background import PATIENCE, until
from ops.fleet import Process, figures, serving, stored, with_deadlines
from ops.players import Player, assert_kept, begin, deal, play_on, play_until
from server.client import new_table, sit
from workshop.bench import Author

from doorkick.tables import workers
from doorkick.tables.messages import Start, Welcome


def test_sigterm_hands_players_to_the_other_server_and_loses_nothing(postgres_place, tmp_path):
    with (
        Process(tmp_path / "one", "--db", postgres_place, "--stop-delay", "600") as one,
        Process(tmp_path / "two", "--db", postgres_place) as two,
    ):
        seats = deal(one.site, 3)
        with (
            Player(seats[0], [one.site, two.site]) as host,
            Player(seats[1], [one.site, two.site]) as guest,
            Player(seats[2], [two.site]) as bystander,
        ):
            players = [host, guest, bystander]
            begin(host)
            play_on(players, 3)

            one.process.terminate()
            until(lambda: one.site.get("/healthz").status_code == 503, "the balancer to be warned")
            assert one.site.get("/healthz").text == "The server is stopping.\n"
            assert (figures(one.site)["doorkick_healthy"], figures(two.site)["doorkick_healthy"]) == (0, 1)
            play_on(players, 2)
            assert host.closes == guest.closes == []

            one.process.terminate()  # It ends the delay, with moves under way.
            play_until(players, lambda: host.closes and guest.closes)
            play_on(players, 3)
            assert [player.closes for player in players] == [[1012], [1012], []]
            assert figures(two.site)["doorkick_connections"] == 3
            assert one.process.wait(PATIENCE) == 0
            assert two.stop() == 0

    table = stored(postgres_place, seats[0].table)
    assert_kept(players, table)
    assert not table.servers, "each server stores that its players have left it"
    assert not any(member.stand_in for member in table.members)
    assert one.events() == two.events() == ["started", "stopping", "handed_on", "stopped"]
    assert [server.wait_for("handed_on")["connections"] for server in (one, two)] == [2, 3]


def test_a_lone_server_s_clocks_wait_for_its_return(tmp_path):
    db = str(tmp_path / "games.db")
    with Process(tmp_path / "log", "--db", db) as server:
        seats = deal(server.site, 2)
        with sit(server.site, seats[0]) as host, sit(server.site, seats[1]) as guest:
            dealt = time.monotonic()
            host.say(Start(1))
            before = guest.hear_a(Welcome).update
            assert server.stop() == 0
            ran = time.monotonic() - dealt
            until(lambda: host.socket.close_code and guest.socket.close_code, "the sockets to close")
            assert host.socket.close_code == guest.socket.close_code == 1012
    assert server.events() == ["started", "stopping", "handed_on", "stopped"]
    assert not stored(db, seats[0].table).servers
    assert [path.name for path in tmp_path.glob("games.db*")] == ["games.db"], "the one file holds everything"

    time.sleep(0.5)
    with serving(db) as (_, site), sit(site, seats[1]) as guest:
        after = guest.welcome.update
    assert (before.stopped, after.stopped) == (False, True)
    assert after.view.seats[after.view.seat].hand == before.view.seats[after.view.seat].hand != ()
    assert 0 <= before.clock.left_ms - after.clock.left_ms <= 1000 * ran


def test_a_database_that_hangs_holds_up_neither_the_players_nor_the_exit(postgres_place, tmp_path):
    hurried = with_deadlines(HANDING_ON_SECONDS=0.1, CLOSING_SECONDS=0.1, STOP_SECONDS=5)
    with (
        Process(tmp_path / "log", "--db", postgres_place, python=hurried) as server,
        sit(server.site, new_table(server.site)) as page,
        psycopg.connect(postgres_place) as blocker,
    ):
        blocker.execute("LOCK TABLE tables")
        assert server.stop() == 1
        assert until(lambda: page.socket.close_code, "the socket to close") == 1012
    events = [event for event in server.events() if event != "fault"]
    assert events == ["started", "stopping", "hand_on_failed", "stop_overdue"]


def test_two_servers_on_one_sqlite_file_lose_no_move(tmp_path):
    db = str(tmp_path / "games.db")
    with serving(db) as (_, one), serving(db) as (_, two):
        seats = deal(one, 2)
        with Player(seats[0], [one]) as host:
            begin(host)
            until(lambda: host.listen() or host.update, "the deal")
            with Player(seats[1], [two]) as guest:
                until(lambda: guest.listen() or guest.update, "the guest's cards")
                # Each moves on a position that is out of date.
                for player in (host, guest):
                    play_on([player], 1)
        assert figures(one)["doorkick_conflicts_total"] and figures(two)["doorkick_conflicts_total"]
    assert_kept([host, guest], stored(db, seats[0].table))


def test_a_server_in_another_program_leaves_no_worker_behind(monkeypatch):
    started, start = [], workers._Worker
    monkeypatch.setattr(workers, "_Worker", lambda *how: started.append(start(*how)) or started[-1])
    with serving() as (_, site):
        author = Author(site)
        author.ask("GET", f"packs/{author.create()}/report")
        assert site.post("/api/prospects", content=b"No replay").status_code == 400
    assert [worker.process.poll() for worker in started] == [-signal.SIGKILL] * 2
