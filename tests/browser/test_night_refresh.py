"""A refresh returns a person to the same question, with the same deadline, and they can answer it."""

from typing import NamedTuple, get_args

import pytest
from browser.explorer import go_to
from browser.rig import position, scripted, seat
from browser.test_quest import at
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.engine.views import QuestionKind

HOARD = ["Mate", "Just a Goose", "Fire Drill", "Elf"]
BIG = ["Free Piano", "Cast-Iron Bathtub"]


class Case(NamedTuple):
    """Ann has the seat `mine`. Each step is a button to press, or a card to pick or open."""

    mine: object
    door: str
    lead_up: list
    answer: list
    dice: tuple | None = None


KICK, RUN = ["Kick the door"], ["Kick the door", "Run away"]
CASES = {
    "turn": Case(seat(), "Cheat", KICK, ["Loot the room"]),
    "fight": Case(seat(3), "Just a Goose", KICK, ["Claim the kill"]),
    "curse": Case(seat(3), "Your Poetry Is Found", KICK, ["Take the Curse"]),
    "before_run": Case(seat(), "Just a Goose", RUN, ["Roll the die"]),
    "roll": Case(seat(), "Just a Goose", RUN, ["Take the Bad Stuff"], dice=(1,)),
    "got_away": Case(seat(1, ["Two-Person Horse Suit"]), "Just a Goose", RUN, ["Get away"]),
    "draw": Case(seat(1, ["Mate"], ["Cleric"]), "Just a Goose", [], ["Draw as usual"]),
    "charity": Case(seat(1, HOARD), "Cheat", [*KICK, "Loot the room", "End turn"], ["pick Mate", "Discard"]),
    "cards": Case(
        seat(1, [], ["Pure Spite", "Lucky Underpants"]),
        "Lend It to Greg",
        KICK,
        ["pick Pure Spite", "Give this up"],
    ),
    "seat": Case(seat(1, [], ["Dwarf"], BIG), "Ancestry Test Results", KICK, ["Cyd, Level 1"]),
    "option": Case(seat(4, ["Mate"]), "Overdue Spellbook", RUN, ["Lose 2 levels"], dice=(1,)),
}
ELSEWHERE = {"layout", "dice", "place"}


@pytest.fixture(autouse=True)
def quiet_bot():
    with scripted():
        yield


def take(visitor, steps):
    for step in steps:
        if step.startswith("pick "):
            visitor.pick(step.removeprefix("pick "))
        elif step.startswith("go to "):
            go_to(visitor, step.removeprefix("go to "))
        elif step.startswith("do "):
            visitor.page.locator(f"[data-action={step.removeprefix('do ')}]").click()
        elif step.startswith("open "):
            visitor.open_card(step.removeprefix("open "))
        else:
            visitor.press(step)
    expect(visitor.page.locator(".table")).to_have_attribute("data-moving", "false")


def refresh(night, visitor, answer):
    def standing():
        match = night.table.match
        return night.table.number, match.plan.timer, match.plan.offer_timers, match.motion

    def shown():
        headline = visitor.stage.locator(".headline").first.text_content()
        parts = visitor.page.locator("[data-action], .roller h2, .docked h3, .hand .card-name")
        return headline, parts.all_text_contents()

    night.advance(0.5)
    night.catch_up(visitor)
    stood, saw = standing(), shown()
    visitor.page.reload()
    night.catch_up(visitor)
    assert (standing(), shown()) == (stood, saw)
    take(visitor, answer)
    assert standing() != stood


def test_every_kind_of_question_is_covered():
    assert {*CASES, *ELSEWHERE} == set(get_args(QuestionKind))


@pytest.mark.parametrize("kind", CASES)
def test_a_refresh_during_a_question(night, kind):
    case = CASES[kind]
    others = [seat(6), seat(1), seat(1)] if kind in ("draw", "seat") else [seat()] * 3
    start = position(case.mine, *others, doors=[case.door], dice=case.dice)
    start = replace(start, treasure_discards=start.treasures[:1])
    ann, *helpers = night.seat(start, here=[0, 1] if kind == "draw" else [0])
    for bob in helpers:
        take(ann, [*KICK, "Ask for help", "pick Bob", "Ask Bob"])
        take(bob, ["It’s a deal"])
        take(ann, ["Claim the kill"])
    take(ann, case.lead_up)

    def asked(*kinds):
        return night.view().question.kind in kinds

    if not asked(kind):
        night.advance(20, until=lambda: asked(kind, "cards") or (kind == "got_away" and asked("before_run")))
    if kind == "got_away":
        take(ann, ["open Horse Suit", "Play it"])
    if kind == "seat":
        take(ann, ["pick Free Piano", "Keep"])
    assert asked(kind)
    refresh(night, ann, case.answer)


def test_a_refresh_during_the_dice_and_the_retreat_of_quest(night):
    ann, _ = night.seat(at("cornered", dice=(1, 6, 6)), here=[0, 1])
    take(ann, ["do engage", "do pass"])
    for kind, answer in [("dice", "do pass"), ("place", "go to Boathouse")]:
        night.advance(60, until=lambda kind=kind: night.view().question.kind == kind)
        assert night.view().question.kind == kind
        refresh(night, ann, [answer])


def test_a_refresh_during_the_layout(night):
    ann = night.host("Ann")
    bob = night.guest("Bob", "phone")
    ann.press("Add a bot", "Start the game")
    expect(bob.button("Ready!")).to_be_visible()
    night.advance(20)
    assert night.view().question.kind == "layout"
    refresh(night, bob, ["Ready!"])
    assert night.view().waiting == (0,)


def test_a_refresh_during_an_offer(night):
    ann, bob = night.seat(
        position(seat(5), seat(6), seat(), seat(), doors=["Reverse Robin Hood"]), here=[0, 1]
    )
    take(ann, [*KICK, "Ask for help", "pick Bob", "Ask Bob"])
    ann.page.reload()
    expect(ann.button("Withdraw")).to_be_visible()
    refresh(night, bob, ["It’s a deal"])
    assert night.view().fight.helper == 1


def test_a_refresh_during_a_proposal(night):
    ann, bob, cyd = night.seat(position(*[seat()] * 4))
    ann.open_settings()
    take(ann, ["Correct the game", "Change a Level", "One more", "Ask the table"])
    take(cyd, ["Agree"])
    expect(bob.stage).to_contain_text("Waiting for you to agree.")
    refresh(night, bob, ["Agree"])
    assert night.view().seats[0].level == 2
