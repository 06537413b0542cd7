"""`normal` and the Seventh Seal. A Medal is +6, so whoever wears one leads on bonus."""

import pytest
from bots.table import Table, seat

RIVALS = (1, 2)
LEADER = seat(3, play="Medal")


def ahead(level=3, hand="", play=""):
    return seat(level, hand, f"Medal,Medal,{play}")


@pytest.mark.parametrize("hand", ["Crowbar", "Omen"])
@pytest.mark.parametrize("place", [0, 1])
def test_opens_the_seventh_when_it_leads_even_out_of_turn(hand, place):
    seats = [LEADER, LEADER]
    seats[place] = ahead(hand=hand)
    game = Table(*seats, seals=6).until("loot").game
    assert (game.ending, game.winners) == ("seventh_seal", (place,))


def test_takes_the_lead_with_the_disaster_that_ends_the_game():
    table = Table(seat(hand="Squall", play="Dagger"), seat(play="Crown"), seals=6).until("kick")
    assert table.game.winners == (0,)


@pytest.mark.parametrize(("me", "opened"), [(ahead(hand="Crowbar"), 1), (seat(3, hand="Crowbar"), 0)])
def test_brings_the_end_nearer_only_when_it_leads(me, opened):
    assert len(Table(me, LEADER, seals=4).until("kick").told("seal_opens")) == opened


@pytest.mark.parametrize("hand", ["Crowbar", "Omen", "Usher", "Herald"])
def test_never_opens_the_seventh_for_a_rival(hand):
    table = Table(seat(9 if hand == "Omen" else 8, hand=hand, play="Crown"), seat(9, play="Medal"), seals=6)
    assert not table.until("turn").told("seal_opens")


@pytest.mark.parametrize("monster", ["Usher", "Herald"])
def test_looks_for_the_trouble_that_opens_the_seventh(monster):
    assert Table(ahead(hand=monster), LEADER, seals=6).until("turn").game.winners == (0,)


@pytest.mark.parametrize(("me", "opened"), [(ahead(5), 1), (seat(5), 0)])
def test_chooses_between_levels_and_the_seventh_by_who_leads(me, opened):
    table = Table(me, LEADER, door="Dilemma", seals=6).until("loot")
    assert len(table.told("seal_opens")) == opened


@pytest.mark.parametrize(
    ("me", "seals", "closed"),
    [
        (seat(3, hand="Wax"), 6, 1),
        (seat(3, hand="Dragon,Judge", play="Mender"), 6, 1),
        (seat(3, hand="Dragon,Judge", play="Mender"), 1, 0),
        (ahead(hand="Wax"), 6, 0),
    ],
)
def test_closes_a_seal_when_behind_and_the_end_is_near(me, seals, closed):
    assert len(Table(me, LEADER, seals=seals).until("kick").told("seal_closes")) == closed


@pytest.mark.parametrize(("seals", "cancelled"), [(6, 1), (0, 0)])
def test_cancels_a_rivals_disaster_that_would_end_the_game(seals, cancelled):
    table = Table(LEADER, seat(hand="Ward"), door="Omen", seals=seals).until("loot")
    assert len(table.told("curse_cancelled")) == cancelled


def test_stops_a_kill_that_would_open_the_seventh():
    table = Table(LEADER, seat(hand="Huge"), door="Herald", seals=6).until("lose_fight")
    assert table.played(1) == ["Huge"]


@pytest.mark.parametrize(("seals", "boosts"), [(6, 1), (0, 0)])
def test_boosts_a_rival_whose_defeat_would_open_the_seventh(seals, boosts):
    fighter = seat(seals + 1)
    table = Table(fighter, seat(hand="Dragon", play="Cheerer"), LEADER, door="Prophet", seals=seals)
    table.do(0, "kick").until("turn", refusing=(0, 2))
    assert len(table.told("use", 1)) == boosts


@pytest.mark.parametrize(("play", "spent"), [("", ["Banish"]), ("Cat", [])])
def test_pays_to_avoid_a_death_that_would_open_the_seventh(play, spent):
    table = Table(seat(hand="Banish", play=play), LEADER, door="Reaper", seals=6).until("turn")
    assert (table.played(0), table.game.over) == (spent, False)


@pytest.mark.parametrize(("seals", "played"), [(0, ["Blast"]), (6, [])])
def test_counts_the_seal_in_the_price_of_a_one_shot(seals, played):
    table = Table(seat(seals + 2, hand="Blast"), LEADER, door="Ogre", seals=seals, dice=(6,))
    assert table.do(0, "kick").until("pass", RIVALS).played(0) == played


@pytest.mark.parametrize(("seals", "sales"), [(0, 1), (5, 0)])
def test_stops_selling_gear_as_the_count_rises(seals, sales):
    table = Table(seat(3, play="Bust"), seat(3, play="Crown"), seals=seals).until("kick")
    assert len(table.told("sell")) == sales


@pytest.mark.parametrize(("seals", "victims"), [(0, []), (5, [1])])
def test_curses_the_bonus_leader_as_the_count_rises(seals, victims):
    table = Table(seat(3, hand="Gust"), seat(1, play="Crown"), seat(3), seals=seals).until("turn")
    assert [event.seat for event in table.told("curse")] == victims


@pytest.mark.parametrize(("seals", "top", "fights"), [(1, "Blank", 1), (3, "Blank", 0), (1, "Murk", 0)])
def test_allows_for_the_seals_before_looking_for_trouble(seals, top, fights):
    table = Table(seat(4, hand="Zombie"), seals=seals, top=top).until("turn")
    assert len(table.told("trouble")) == fights


@pytest.mark.parametrize(("curse", "spared"), [("Hex", 1), ("Gust", 0)])
def test_pays_to_be_spared_what_would_hurt(curse, spared):
    table = Table(seat(5, hand="Dragon", play="Digger"), door=curse).until("loot")
    assert len(table.told("spared")) == spared


def test_sets_the_die_that_would_open_the_seventh():
    table = Table(seat(hand="Fudge"), LEADER, seals=6, rules=("restless-seals",), dice=(1,)).until("kick")
    assert (table.played(0), table.game.over) == (["Fudge"], False)


@pytest.mark.parametrize(("rest", "winners"), [("Crown,Dagger", ()), ("Medal,Dagger", (0,))])
def test_pays_for_the_seventh_with_gear_only_if_it_still_leads(rest, winners):
    table = Table(seat(3, play=f"Corkscrew,{rest}"), LEADER, seals=6).until("kick")
    assert table.game.winners == winners


def test_does_not_count_its_own_lost_gear_against_a_rivals_fight():
    bystander = seat(3, hand="Shuffle", play="Wizard,Wand")
    table = Table(seat(9), bystander, door="Wolf", seals=1).do(0, "kick").until("game_over")
    assert table.game.winners == (0,) and not table.told("curse")


def test_does_not_cancel_a_disaster_that_it_cast():
    table = Table(seat(hand="Gale,Ward", play="Crown"), seat(play="Cap"))
    table.do(0, "play", card=table.number("Gale"), ability=1, seat=1).until("kick")
    assert (table.played(0), table.discarded(0)) == ([], ["Crown"])
