import pytest
from server.client import new_table, sit, socket_to
from websockets.exceptions import ConnectionClosed, InvalidStatus

from doorkick.engine.moves import Move
from doorkick.tables.messages import Act, Closed, Hello, Hold, Refused, Update


def test_a_welcome_holds_the_players_the_cards_and_a_dealt_hand(site):
    with sit(site, new_table(site, name=" <i>Zoë</i> ", sex="female", bots=4, pace="brisk")) as page:
        players, cards, update = page.welcome.players, page.welcome.cards, page.welcome.update
        assert [player.bot for player in players] == [False, True, True, True, True]
        assert (players[0].name, update.view.seats[0].sex, update.pace) == ("<i>Zoë</i>", "female", "brisk")
        assert (len(cards), len(update.view.seats[0].hand), update.needed) == (168, 8, True)
        assert set(page.welcome.icons) == {card.icon for card in cards} | {each.avatar for each in players}


def test_bots_lay_out_while_the_game_waits_for_the_person(site):
    with sit(site, new_table(site)) as page:
        while (update := page.hear()).view.waiting != (0,):
            assert update.needed
        assert (update.view.phase, update.needed, update.clock) == ("layout", True, None)


def test_a_wrong_table_token_or_greeting_is_closed_with_a_reason(site):
    seated = new_table(site)
    for table, first, cause in [
        ("nowhere", Hello(seated.token), "no such table"),
        (seated.table, Hello("guess"), "no seat"),
        (seated.table, Hello(""), "no seat"),
        (seated.table, Act(1, Move("pass")), "must be a hello"),
    ]:
        with socket_to(site, table) as page:
            page.say(first)
            closed = page.hear()
            assert isinstance(closed, Closed)
            assert cause in closed.reason
            with pytest.raises(ConnectionClosed):
                page.hear()


def test_a_socket_from_another_origin_is_refused(site):
    with pytest.raises(InvalidStatus) as refusal, socket_to(site, "any", origin="http://elsewhere.example"):
        pass
    assert refusal.value.response.status_code == 403


def test_bad_messages_are_refused_and_the_game_goes_on(site):
    with sit(site, new_table(site)) as page:
        for text, ref, cause in [
            ("not json", 0, "malformed"),
            (b"\xff\x00", 0, "cannot be read"),
            ('{"type": "dance"}', 0, "$.type"),
            ('{"type": "act", "ref": 4, "move": {"kind": "cheat"}}', 4, "$.move.kind"),
            ('{"type": "hold", "x": ' + "[" * 15000, 0, "cannot be read"),
            ('{"type": "hello", "token": ""}', 0, "already has a seat"),
            (" " * 20000, 0, "16384 bytes"),
        ]:
            page.socket.send(text)
            while isinstance(refused := page.hear(), Update):
                pass
            assert refused.ref == ref
            assert cause in refused.reason
        for number in (-7, 9999, 2**70):
            for move in (
                Move("play", card=number),
                Move("sell", cards=(number,)),
                Move("trade", seat=number),
            ):
                page.say(Act(5, move))
                assert isinstance(page.hear_reply(5), Refused)
        page.say(Act(6, Move("pass")))
        assert isinstance(page.hear_reply(6), Update)


def test_a_huge_message_cuts_the_line_and_a_new_one_resumes_the_game(site):
    seated = new_table(site)
    with sit(site, seated) as page:
        page.say(Act(1, Move("pass")))
        page.hear_reply(1)
        page.say(Hold(True))
        page.socket.send(" " * 300_000)
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                page.hear()
        assert closed.value.rcvd.code == 1009
    with sit(site, seated) as page:
        assert any(event.kind == "ready" and event.seat == 0 for event in page.welcome.update.events)
        assert not page.welcome.update.held


def test_two_tabs_share_a_seat(site):
    seated = new_table(site)
    with sit(site, seated) as first, sit(site, seated) as second:
        second.say(Act(1, Move("pass")))
        moved = second.hear_reply(1)
        while (update := first.hear()).number != moved.number:
            pass
        assert (update.view, update.ref) == (moved.view, 0)
