"""Pacing for Seals, Disasters, Stacking and Steeds."""

import pytest
from pytest import approx
from tables.rig import OGRE, RAT

from doorkick.engine.asides import TurnSeal
from doorkick.packs import load_tables
from doorkick.rules.position import SeatSetup
from doorkick.tables.messages import AutoPass, Clock, Propose, Vote

TABLES = {
    "seal": [
        {"name": "Mild", "rules": "While on top, -1 to Run Away."},
        {"name": "Echo", "rules": "When opened, suffer the top Disaster in the discards."},
    ],
    "monster": [{"name": "Fin", "level": 1, "treasures": 1, "bad_stuff": "Lose 1 level.", "tags": ["Shark"]}],
    "disaster": [
        {"name": "Flood", "rules": "Each player loses 1 level."},
        {"name": "Drip", "rules": "Lose 1 level."},
        {"name": "Rift", "rules": "Open a Seal."},
    ],
    "item": [
        {
            "name": "Bunker",
            "rules": "When a Disaster is about to hit you, you may discard this card to be spared.",
        }
    ],
    "steed": [{"name": "Snail", "bonus": 1, "rules": "-1 to Run Away."}],
    "treasure": [{"name": "Opener", "rules": "Open a Seal."}],
}
MILD, ECHO, FIN, FLOOD, DRIP, RIFT, BUNKER, SNAIL, OPENER = (
    next(card for card in load_tables(TABLES, "doom", __file__).cards if card.name == each["name"])
    for table in TABLES.values()
    for each in table
)


def holding(*cards, play=()):
    return SeatSetup(level=3, hand=cards, play=play)


def first_wait(table, kind):
    table.run_until(lambda update: update.view.question.kind == kind and (update.clock or update.needed))
    return table.last


@pytest.mark.parametrize(("disaster", "stops"), [(FLOOD, True), (DRIP, False)])
def test_a_rivals_disaster_stops_a_person_who_could_be_spared_it(rig, disaster, stops):
    table = rig(1, {1: holding(play=(BUNKER,))}, doors=[disaster]).start()
    assert first_wait(table, "curse").needed == stops


@pytest.mark.parametrize(
    ("card", "foe", "kind"), [(FIN, FIN, "countdown"), (FIN, RAT, "beat"), (OPENER, RAT, "countdown")]
)
def test_stacking_or_a_seal_could_sway_a_fight(rig, card, foe, kind):
    table = rig(1, {1: holding(card)}, doors=[foe], seals=(MILD,)).start()
    assert first_wait(table, "fight").clock.kind == kind


def test_the_game_stops_before_a_run_on_a_slow_steed(rig):
    table = rig(0, {0: holding(play=(SNAIL,))}, doors=[OGRE], dice=[6]).start()
    table.do("kick")
    table.do("pass")
    assert first_wait(table, "before_run").needed
    assert table.is_stopped()


def test_bots_leave_time_to_read_a_seal(rig):
    table = rig(1, {}, doors=[RIFT], seals=(MILD,)).start()
    table.run_until(lambda update: update.view.turn == 1)
    assert 4.5 < table.tab.times("loot")[0] - table.tab.times("seal_opens")[0] <= 6.5


def test_a_shared_clock_that_a_seal_hides_is_longer_by_as_much(rig):
    table = rig((0, 1), {0: holding(OPENER)}, seals=(ECHO,), door_discards=(DRIP,)).start()
    table.do("play", "Opener")
    assert (table.question, table.last.clock) == ("curse", Clock("beat", 8500, 8500))
    began = table.clock.now
    table.clock.advance(20)
    assert table.tab.times("level")[0] - began == approx(8.5)


@pytest.mark.parametrize("play", [(), (BUNKER,)])
@pytest.mark.parametrize(("disaster", "passes"), [(DRIP, True), (FLOOD, False), (RIFT, False)])
def test_auto_pass_leaves_a_disaster_that_reaches_everyone_whatever_is_held(rig, disaster, passes, play):
    table = rig((0, 1), {1: holding(play=play)}, doors=[disaster], seals=(MILD,)).start()
    table[1].ask(AutoPass(1, True))
    table.do("kick")
    table.clock.advance(3)
    assert (1 in table.last.view.question.passed) == passes


def test_the_table_can_agree_to_turn_a_seal(rig):
    table = rig((0, 1), {}, seals=(MILD,)).start()
    assert "open" in table.tab.refusal(Propose(1, TurnSeal("close")))
    for way, count in ("open", 1), ("close", 0):
        table.tab.ask(Propose(1, TurnSeal(way)))
        assert len(table.last.view.seals.open) != count
        table[1].ask(Vote(1, table.last.proposal.id, True))
        assert len(table.last.view.seals.open) == count
