import gc
import weakref

import pytest
from tables.rig import CAP, HEX, POTION, RAT, FakeClock, Tab, card, fx, quiet_hall, run

from doorkick.packs.icons import icon_body
from doorkick.tables import hall, keys, seating
from doorkick.tables.faces import card_info
from doorkick.tables.messages import NewTable, Seated


def opened(tables, request=None):
    seated = run(tables.open(request or NewTable()))
    return seated, tables.runners[seated.table].table


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \n Quill\t", "Ada Quill"),
        ("", "Rookie"),
        ("\u202e\x00 \u200b\u200d", "Rookie"),
        ("x" * 500, "x" * 20),
        ("<b>Zoë</b>", "<b>Zoë</b>"),
    ],
)
def test_names_are_tidied(typed, name):
    assert seating.tidy_name(typed) == name


def test_every_avatar_is_a_real_icon():
    avatars = [seating.DEFAULT_AVATAR, *(icon for _, icon in seating.CAST)]
    assert [avatar for avatar in avatars if icon_body(avatar) is None] == []


def test_no_two_seats_share_a_name_or_an_avatar():
    tables, sexes = quiet_hall(FakeClock()), set()
    for tables.box.seed in range(20):
        players = opened(tables, NewTable("bonk", "female", "troll", 5))[1].players
        assert len({player.name.lower() for player in players}) == 6
        assert len({player.avatar for player in players}) == 6
        sexes.add(players[1].sex)
    assert sexes == {"male", "female"}


def test_a_token_opens_only_its_own_table_and_seeds_are_long():
    tables = quiet_hall(FakeClock(), seed=None)
    (first, table), (second, other) = opened(tables), opened(tables)
    assert [table.holder_of(token) for token in (first.token, second.token, "")] == [
        table.players[0],
        None,
        None,
    ]
    assert table.game.seed != other.game.seed
    assert len(table.game.seed) > 16


def test_a_seed_repeats_the_deal_and_the_cast_but_not_the_token():
    tables = quiet_hall(FakeClock(), seed=0)
    (seated, first), (again, second) = opened(tables), opened(tables)
    assert first.game.dumps() == second.game.dumps()
    assert first.players[1:] == second.players[1:]
    assert seated.token != again.token


def test_a_code_that_is_taken_is_drawn_again(monkeypatch):
    codes = iter(["CCCCCC", "CCCCCC", "DDDDDD"])
    monkeypatch.setattr(keys, "new_code", lambda: next(codes))
    tables = quiet_hall(FakeClock())
    assert [opened(tables)[1].code for _ in range(2)] == ["CCCCCC", "DDDDDD"]


def test_idle_tables_leave_memory_to_make_room_and_come_back_on_demand():
    clock = FakeClock()
    tables = hall.Hall(["classic"], most=2, loop=clock)
    (busy, _), (idle, table) = opened(tables), opened(tables)
    Tab(tables, busy).connect()
    with pytest.raises(hall.HallFullError):
        opened(tables)
    clock.advance(hall.KEPT_IDLE + 2)
    assert list(tables.runners) == [busy.table]
    opened(tables)
    assert Tab(tables, idle).connect().last.view.seats[0] == table.game.view(0).seats[0]


def test_a_table_that_is_let_go_is_freed_without_the_collector():
    clock = FakeClock()
    tables = hall.Hall(["classic"], loop=clock)
    tab = Tab(tables, opened(tables)[0]).connect()
    tab.drop()
    runner = weakref.ref(vars(tab).pop("runner"))
    gc.disable()
    try:
        clock.advance(hall.KEPT_IDLE + 2)
        assert runner() is None
    finally:
        gc.enable()


def test_a_full_hall_keeps_some_room_for_games_that_come_back():
    clock = FakeClock()
    tables = hall.Hall(["classic"], most=2, loop=clock)
    away = [opened(tables)[0] for _ in range(2)]
    clock.advance(hall.KEPT_IDLE + 2)
    for _ in range(2):
        Tab(tables, opened(tables)[0]).connect()
    with pytest.raises(hall.HallFullError):
        opened(tables)
    Tab(tables, away[0]).connect()
    with pytest.raises(hall.HallFullError):
        Tab(tables, away[1]).connect()


def test_tokens_become_a_list_of_games_with_the_latest_first():
    tables = quiet_hall(FakeClock())
    (old, _), (stranger, _) = opened(tables, NewTable("Ada")), opened(tables)
    tables.loop.advance(2 * hall.RECENT)
    new, _ = opened(tables, NewTable("Ada", bots=0, lobby=True))
    found = run(tables.games([old, Seated(stranger.table, "guess"), new, Seated("nowhere", old.token)]))
    assert [(each.table, each.stage, each.levels, each.seat) for each in found.games] == [
        (new.table, "lobby", (), 0),
        (old.table, "playing", (1, 1, 1, 1), 0),
    ]
    assert (found.games[1].players[0], found.games[1].idle_seconds) == ("Ada", 2 * hall.RECENT)
    assert found.gone == (stranger.table, "nowhere")


def test_badges():
    puny, twin = card("Puny", "enhancer", fx.Enhance(-5, -1)), card("Twin", "one_shot", fx.Double())
    badges = [card_info(each).badge for each in (POTION, puny, twin, CAP, RAT, HEX)]
    assert badges == ["+2", "−5", "×2", "+1", "", ""]
