import pytest
from tables.rig import CAP, HEX, POTION, RAT, FakeClock, Tab, card, fx

from doorkick.packs.icons import icon_body
from doorkick.tables import hall, seating
from doorkick.tables.messages import NewTable
from doorkick.tables.telling import card_info


@pytest.fixture(scope="module")
def box():
    return seating.Box(["classic"])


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


def test_no_two_seats_share_a_name_or_an_avatar(box):
    sexes = set()
    for seed in range(20):
        seats = seating.set_table("t", "k", NewTable("bonk", "female", "troll", 5), box, seed).seats
        assert len({seat.player.name.lower() for seat in seats}) == 6
        assert len({seat.player.avatar for seat in seats}) == 6
        sexes.add(seats[1].sex)
    assert sexes == {"male", "female"}


def test_a_token_opens_only_its_own_table_and_is_not_kept():
    tables = hall.Hall(["classic"])
    first, second = (tables.open(NewTable(), FakeClock()) for _ in range(2))
    table = tables.find(first.table).table
    assert [table.seat_of(token) for token in (first.token, second.token, "")] == [0, None, None]
    assert first.token not in repr(table.seats)
    assert table.seed != tables.find(second.table).table.seed
    assert table.seed.bit_length() > 64


def test_a_seed_repeats_the_deal_and_the_cast_but_not_the_token():
    tables = hall.Hall(["classic"], seed=0)
    seated = [tables.open(NewTable(), FakeClock()) for _ in range(2)]
    first, second = (tables.find(each.table).table for each in seated)
    assert first.game.dumps() == second.game.dumps()
    assert first.seats[1:] == second.seats[1:]
    assert seated[0].token != seated[1].token


def test_a_full_hall_evicts_the_longest_idle_but_never_a_table_in_use():
    tables, clock = hall.Hall(["classic"], most=3), FakeClock()
    ids = []
    for _ in range(3):
        ids.append(tables.open(NewTable(), clock).table)
        clock.advance(1)
    tables.find(ids[0]).join(Tab(clock), 0)
    with pytest.raises(hall.HallFullError):
        tables.open(NewTable(), clock)
    clock.advance(hall.SAFE_IDLE)
    tables.open(NewTable(), clock)
    assert [tables.find(each) is not None for each in ids] == [True, False, True]


def test_a_table_left_for_a_day_goes_even_when_there_is_room():
    tables, clock = hall.Hall(["classic"]), FakeClock()
    old = tables.open(NewTable(), clock)
    clock.advance(hall.KEPT_IDLE + 1)
    tables.open(NewTable(), clock)
    assert tables.find(old.table) is None


def test_badges():
    puny, twin = card("Puny", "enhancer", fx.Enhance(-5, -1)), card("Twin", "one_shot", fx.Double())
    badges = [card_info(each).badge for each in (POTION, puny, twin, CAP, RAT, HEX)]
    assert badges == ["+2", "−5", "×2", "+1", "", ""]
