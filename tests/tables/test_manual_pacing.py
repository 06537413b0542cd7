"""Who carries out a manual card at a table, and how long the table waits."""

from rules.manuals import SONG, manual_pack

from doorkick.engine.asides import SetLevel
from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables.messages import Act, Propose, Vote
from doorkick.tables.pacing import allowances

CURSE = next(card for card in manual_pack().cards if card.kind == "curse")


def cursing(rig, people, victim, **options):
    table = rig(people, {0: SeatSetup(hand=(CURSE,))}, **options).start()
    table.do("play", seat=victim)
    table.run_until(lambda update: update.view.question.purpose == "manual")
    return table


def test_a_person_alone_carries_it_out_for_a_bot(rig):
    table = cursing(rig, 0, victim=2)
    assert (table.last.view.question.prompt, table.last.view.question.seat) == (SONG, 2)
    assert table.is_stopped()
    table.tab.ask(Propose(1, SetLevel(2, 1)))
    assert table.is_stopped()
    table.do("choose", option=1)
    assert (table.question, table.last.view.seats[2].level) == ("turn", 1)


def test_any_person_may_say_done_for_a_bot_and_no_spectator(rig):
    table = cursing(rig, (0, 1), victim=2)
    guest = table.guest()
    assert (table[0].last.needed, table[1].last.needed, guest.last.view.moves) == (True, True, ())
    assert "watching" in guest.refusal(Act(1, table[1].move("choose")))
    table[1].do("choose", option=1)
    assert table.question == "turn"


def test_nobody_says_done_for_another_person(rig):
    table = cursing(rig, (0, 1), victim=1)
    assert (table[0].last.view.moves, table[0].last.view.question.prompt) == ((), SONG)
    assert table[0].refusal(Act(1, Move("choose", option=1))) == "That choice is somebody else's."


def test_among_people_the_wait_ends_and_a_correction_lengthens_it(rig):
    table = cursing(rig, (0, 1), victim=2)
    table.clock.advance(allowances.MANUAL.relaxed - 5)
    table[0].ask(Propose(1, SetLevel(2, 1)))
    table[1].ask(Vote(1, table[1].last.proposal.id, True))
    table.clock.advance(allowances.MANUAL.relaxed - 5)
    assert table.last.view.question.purpose == "manual"
    table.clock.advance(6)
    assert table.question == "turn"
