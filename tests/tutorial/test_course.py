import msgspec
import pytest
from msgspec.structs import replace

from doorkick.engine.moves import Move
from doorkick.rules.mentions import mentioned
from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario
from doorkick.tables import messages as wire
from doorkick.tutorial.course import LEARNER, LESSONS, LessonError, course, load_lesson
from doorkick.tutorial.guide import Guide
from doorkick.tutorial.messages import Seek

LONGEST_LINE = 120
"""What the coach's strip holds on a phone."""


def guide_at(step):
    guide = Guide(course())
    guide.hear(Seek(step))
    return guide


def step_that_asks(kind):
    return next(at for at, step in enumerate(course()) if step.text and step.move and step.move.kind == kind)


def play_through():
    """All that a learner who does as they are told is sent."""
    guide = Guide(course())
    heard = guide.hear(Seek(0))
    while (coach := heard[-1]).step < coach.steps - 1:
        if coach.move:
            heard += guide.hear(wire.Act(1, coach.move))
        else:
            heard += guide.hear(Seek(coach.step + 1)) if coach.text else guide.play_on()
        assert heard[-1].step == coach.step + 1
    return heard


@pytest.mark.parametrize("scenario", load_scenarios(LESSONS), ids=lambda each: each.title)
def test_a_lesson_is_a_scenario_that_holds(scenario):
    run_scenario(scenario)


def test_the_learner_makes_each_kind_of_move_and_wins():
    asked = {step.move.kind for step in course() if step.text and step.move}
    assert asked >= {"play", "kick", "pass", "loot", "trouble", "ask", "accept", "sell", "end", "give"}
    assert play_through()[-2].view.winners == (LEARNER,)


def test_the_coach_is_brief():
    lines = [step.text for step in course() if step.text]
    assert [line for line in lines if len(line) > LONGEST_LINE] == []
    assert sum(len(line.split()) for line in lines) < 750


def test_only_classic_cards_are_ever_shown():
    for step in course():
        shown = mentioned(step.game.view(LEARNER)).union(*map(mentioned, step.events))
        assert {step.game.cards[card].pack for card in shown} <= {"Classic"}


def test_coming_back_to_a_step_shows_what_playing_up_to_it_did():
    log = ()
    for message in play_through()[::2]:
        update = getattr(message, "update", message)
        log = update.events if isinstance(message, wire.Welcome) else log + update.events
        resumed, _ = Guide(course()).hear(Seek(update.number))
        assert resumed.update == replace(update, events=log, ref=0)


def test_nothing_that_the_learner_is_asked_is_timed():
    for at, step in enumerate(course()):
        guide = Guide(course())
        welcome, _ = guide.hear(Seek(at))
        assert (guide.pause is None) == bool(step.text)
        assert welcome.update.clock is None or welcome.update.stopped


def test_every_other_move_is_turned_away_and_changes_nothing():
    tried = 0
    for at, step in enumerate(course()):
        guide, before = guide_at(at), step.game.dumps()
        for move in step.game.moves(LEARNER):
            if step.text and step.move and move == step.move:
                continue
            (reply,) = guide.hear(wire.Act(7, move))
            assert (type(reply), reply.ref, guide.at) == (wire.Refused, 7, at)
            tried += 1
        assert step.game.dumps() == before
    assert tried > 100


def test_an_illegal_move_gets_the_games_own_reason():
    at = step_that_asks("kick")
    (reply,) = guide_at(at).hear(wire.Act(1, Move("loot")))
    assert reply.reason == course()[at].game.refusal(LEARNER, Move("loot"))


def test_cards_may_be_picked_in_any_order():
    at = step_that_asks("sell")
    guide = guide_at(at)
    guide.hear(wire.Act(1, Move("sell", cards=course()[at].move.cards[::-1])))
    assert guide.at == at + 1


def test_a_move_can_be_previewed():
    at = step_that_asks("ask")
    (outlook,) = guide_at(at).hear(wire.Preview(3, course()[at].move))
    assert (outlook.ref, outlook.munchkin_strength, outlook.winning) == (3, 11, True)


@pytest.mark.parametrize("step", [-1, 10**6])
def test_a_step_that_does_not_exist_is_the_first(step):
    assert guide_at(step).at == 0


def test_every_card_and_face_has_its_icon():
    welcome, coach = Guide(course()).hear(Seek(0))
    wanted = {coach.avatar, *(each.avatar for each in welcome.players), *(c.icon for c in welcome.cards)}
    assert set(welcome.icons) == wanted - {""}
    assert len(msgspec.json.encode(welcome)) < 100_000


@pytest.mark.parametrize(
    ("script", "error", "says"),
    [
        ("Red: kick\n#> Done.", LessonError, r"lesson.toml:4: Red's move needs"),
        ("#> Kick.\nRed: kick", LessonError, r"lesson.toml:5: A lesson ends with"),
        ("#> Kick. @door\nRed: kick", LessonError, r'lesson.toml:4: .* "@door". Use one of: @rivals'),
        ("#>\nRed: kick", LessonError, r"lesson.toml:4: The coach has nothing to say"),
        ("#> Loot.\nRed: loot\n#> Done.", ScenarioFailed, r"lesson.toml:5"),
    ],
)
def test_a_lesson_that_cannot_be_taught_says_where(tmp_path, script, error, says):
    path = tmp_path / "lesson.toml"
    path.write_text(f'[[scenario]]\ntitle = "T"\nscript = """\n{script}\n"""\n')
    with pytest.raises(error, match=says):
        load_lesson(path, 1)
