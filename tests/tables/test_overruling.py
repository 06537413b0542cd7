"""Showing a hand, undo, and corrections."""

import pytest
from tables.rig import CAP, MEDAL, POTION, RAT, SWORD

from doorkick.engine.asides import AddBonus, SetLevel, Show
from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables.changes import motions, play, presence
from doorkick.tables.messages import Act, ActAside, Propose, Undo, Vote

DRESSED = {0: SeatSetup(level=3, hand=(MEDAL,), play=(CAP, SWORD)), 1: SeatSetup(hand=(POTION,), play=(CAP,))}


def level(table):
    return table.last.view.seats[0].level


def test_a_hand_is_shown_to_one_seat_alone(rig):
    table = rig((0, 1, 2), DRESSED).start()
    table[0].ask(ActAside(1, Show(1)))
    assert [len(table[seat].last.view.seats[0].hand) for seat in (1, 2)] == [1, 0]


# Undo


@pytest.mark.parametrize("people", [0, (0, 1)])
def test_an_undo_restores_the_game_and_the_log_and_the_replay_says_so(rig, people):
    table = rig(people, DRESSED).start()
    before = table.last.view
    assert not table.last.can_undo
    table.do("sell")
    sale = table.last.events
    assert (table.last.can_undo, level(table)) == (True, 4)
    undone = table.tab.ask(Undo(1))
    assert (undone.view, undone.events, undone.undone, undone.can_undo) == (before, (), len(sale), False)
    assert table.tab.lines[-1] == "Seat 0 took back a move."
    assert "sell" not in [event.kind for event in table.second_tab().last.events]
    step = table.hall.store.recording(table.runner.table.id, 1).steps[-1]
    assert (step.undo, step.table["seats"][0]["level"]) == (True, 3)


@pytest.mark.parametrize("kind", ["kick", "play"])
def test_a_move_that_showed_a_card_stands(rig, kind):
    table = rig((0, 1), DRESSED).start()
    table.do(kind)
    assert not table.last.can_undo
    assert "revealed nothing" in table.tab.refusal(Undo(1))


def test_only_the_last_mover_can_undo(rig):
    table = rig((0, 1), DRESSED).start()
    table[0].do("unequip")
    table[1].refusal(Undo(1))
    table[1].do("unequip")
    assert (table[0].last.can_undo, table[1].last.can_undo) == (False, True)
    table[0].refusal(Undo(1))


def test_undos_run_out_among_people(rig):
    table = rig((0, 1), DRESSED).start()
    for _ in range(play.MOST_UNDOS):
        table.do("unequip")
        table.tab.ask(Undo(1))
    table.do("unequip")
    assert "enough" in table.tab.refusal(Undo(1))


def test_an_offer_cannot_be_swapped_under_an_acceptance(rig):
    table = rig((0, 1), DRESSED).start()
    cap, sword = (held.card for held in table.last.view.seats[0].play)
    table.do(Move("trade", seat=1, cards=(sword,)))
    acceptance = Act(1, table[1].move("accept"), seen=table[1].last.number)
    table[0].say(Undo(1))
    table.do(Move("trade", seat=1, cards=(cap,)))
    assert "taken back" in table[1].refusal(acceptance)


# Corrections


def test_a_person_alone_needs_nobodys_agreement(rig):
    table = rig(0, DRESSED).start()
    proposal = Propose(1, SetLevel(0, 7), id="once")
    assert "correction" in [event.kind for event in table.tab.ask(proposal).events]
    assert table.tab.ask(proposal).events == ()
    assert level(table) == 7


def test_a_correction_waits_for_every_other_person_and_holds_the_clock(rig):
    table = rig((0, 1, 2), DRESSED, seats=4).start()
    proposal = table[0].ask(Propose(1, SetLevel(0, 7))).proposal
    assert (proposal.waiting, table[1].last.needed, table[1].last.stopped) == ((1, 2), True, True)
    assert "being decided" in table[1].refusal(Propose(1, SetLevel(1, 7)))
    table[1].ask(Vote(1, proposal.id, True))
    assert (level(table), table.last.proposal.waiting) == (3, (2,))
    table[2].ask(Vote(1, proposal.id, True))
    assert (level(table), table.last.proposal, table.last.stopped) == (7, None, False)
    assert "settled already" in table[1].refusal(Vote(1, proposal.id, False))


@pytest.mark.parametrize(("seat", "line"), [(0, "Seat 0 withdrew"), (1, "Seat 1 refused")])
def test_one_no_ends_a_proposal(rig, seat, line):
    table = rig((0, 1, 2), DRESSED).start()
    proposal = table[0].ask(Propose(1, SetLevel(0, 7))).proposal
    table[seat].ask(Vote(1, proposal.id, False))
    assert (level(table), table[2].last.proposal, table[2].lines[-1]) == (3, None, f"{line} a correction.")


def test_silence_is_no_agreement(rig):
    table = rig((0, 1), DRESSED).start()
    table[0].ask(Propose(1, SetLevel(0, 7)))
    table.clock.advance(motions.SECONDS + 1)
    assert (level(table), table.last.proposal) == (3, None)


def test_a_dropped_link_keeps_its_say_until_a_bot_stands_in(rig):
    table = rig((0, 1), DRESSED).start()
    table[1].drop()
    table[0].ask(Propose(1, SetLevel(0, 7)))
    table.clock.advance(presence.GRACE - 1)
    assert level(table) == 3
    table.clock.advance(2)
    assert level(table) == 7


def test_a_correction_is_checked_when_proposed_and_again_when_agreed(rig):
    table = rig((0, 1, 2), DRESSED, doors=[RAT]).start()
    bonus = Propose(1, AddBonus("monsters", 5))
    assert "fight" in table[1].refusal(bonus)
    table.do("kick")
    proposal = table[1].ask(bonus).proposal
    table[2].ask(Vote(1, proposal.id, True))
    for seat in range(3):
        table[seat].do("pass")
    table[0].ask(Vote(1, proposal.id, True))
    assert "no longer fits" in table[1].lines[-1]
    assert not table.tab.times("correction")


def test_refused_proposals_run_out(rig):
    table = rig((0, 1), DRESSED).start()
    for _ in range(motions.MOST_PROPOSALS):
        table[1].ask(Vote(1, table[0].ask(Propose(1, SetLevel(0, 7))).proposal.id, False))
    assert "enough corrections" in table[0].refusal(Propose(1, SetLevel(0, 7)))
