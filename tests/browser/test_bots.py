"""Picking bots, hearing them, and asking for hints."""

import re

from browser.axe import serious
from browser.explorer import at
from browser.rig import listed, position, seat
from playwright.sync_api import expect
from tables.rig import Scripted

MONSTER = "One Ambitious Ant"


def note(visitor):
    return visitor.page.get_by_role("region", name="Hint")


def test_a_game_against_hard_bots_and_a_hint_from_a_real_search(visit, screen):
    visitor, hall = visit(screen)
    page = visitor.page
    visitor.press("Hard")
    page.reload()
    expect(visitor.button("Hard")).to_have_attribute("aria-pressed", "true")
    visitor.deal()
    bots = hall.runner.table.players[1:]
    assert [bot.bot for bot in bots] == ["hard"] * 3
    expect(page.locator(".seat .presence")).to_have_text(
        [f"Hard bot · {bot.temperament.title()}" for bot in bots]
    )
    visitor.press(bots[0].name)
    expect(visitor.sheet).to_contain_text(re.compile(rf"Hard bot, {bots[0].temperament}\. \w+"))
    visitor.press("Close")

    page.wait_for_function("() => document.querySelectorAll('.seat.waiting').length === 0")
    visitor.press("Hint")
    expect(page.locator("[data-hinted]").first).to_be_visible()
    assert hall.workers.pids and visitor.overflow() == [0, 0]
    assert serious(page) == []
    visitor.press("Do it")
    expect(note(visitor)).to_have_count(0)
    assert hall.runner.table.match.seats[0].moves == 1


def test_a_hint_points_at_a_button_and_then_at_the_card_that_wins_the_fight(sit, in_process):
    def advise(view):
        return view.seat == 0 and listed(view, "play", side="munchkins")

    visitor, hall = sit(position(seat(1, hand=["Pocket Gravel"]), doors=[MONSTER]), "phone", advise)
    hinted = visitor.page.locator("[data-hinted]")
    visitor.press("Hint")
    expect(hinted).to_have_text("Kick the door!")
    hinted.click()
    expect(note(visitor)).to_have_count(0)

    visitor.page.keyboard.press("t")
    expect(note(visitor)).to_contain_text("Just play.")
    expect(visitor.button("Do it")).to_be_focused()
    hinted.filter(has_text="Pocket Gravel").click()
    expect(hinted).to_contain_text("Play it for you")
    visitor.press("Close", "Do it")
    expect(visitor.hand).to_have_count(0)
    assert [event.word for event in hall.events() if event.kind == "play"] == ["munchkins"]


def test_a_hint_answers_a_question_on_its_sheet(sit, in_process):
    hand = ["Cheat"] * 5 + ["Free Piano"]
    visitor, hall = sit(position(seat(3, hand=hand)), "phone", lambda view: listed(view, "give"))
    visitor.press("Kick the door", "Loot the room", "End turn")
    expect(visitor.sheet).to_contain_text("Charity")
    visitor.press("Hint")
    expect(visitor.sheet.locator(".pick[data-hinted]").first).to_be_visible()
    given = hall.view().moves[0].cards
    visitor.press("Do it")
    expect(visitor.hand).to_have_count(8 - len(given))


def test_a_hint_in_quest_points_at_a_room(sit, screen, in_process):
    visitor, hall = sit(at("whole"), screen, lambda view: view.seat == 0 and listed(view, "walk"))
    place = listed(hall.view(), "walk").place
    visitor.press("Hint")
    expect(visitor.page.locator("[data-hinted]")).to_have_attribute("data-place", str(place))
    visitor.press("Do it")
    expect(note(visitor)).to_have_count(0)
    assert next(event.place for event in hall.events() if event.kind == "walk") == place


def test_the_host_picks_each_bot_and_says_whether_there_are_hints(night):
    ann = night.host(screen="phone")
    bob = night.guest("Bob")
    ann.press("Add a bot", "Easy bot")
    expect(ann.page.get_by_role("combobox")).to_have_count(4)
    name = night.table.players[2].name
    ann.page.get_by_label(f"{name}’s level").select_option("Random")
    ann.page.get_by_label(f"{name}’s temperament").select_option("Greedy")
    expect(bob.page.locator(".person")).to_contain_text(["Bot · Random · GreedyBids low", "Bot · Easy"])
    assert serious(ann.page) == [] and ann.overflow()[0] == 0
    ann.press("Not allowed")
    expect(bob.page.get_by_role("group", name="Hints: off")).to_be_visible()

    ann.press("Start the game")
    expect(bob.stage).to_be_visible()
    expect(bob.button("Hint")).to_have_count(0)
    ann.open_settings()
    ann.button("Allowed", exact=True).click()
    expect(bob.button("Hint")).to_be_visible()
    expect(bob.page.get_by_role("log", name="Log")).to_contain_text("Ann turned hints on.")


def test_a_bot_s_remark_is_a_bubble_and_a_line_that_outlasts_a_reload_and_can_be_hidden(sit):
    words = "<b>Doors</b> are my speciality."

    def boast(view):
        return listed(view, "kick") and Scripted(listed(view, "kick"), words)

    visitor, _ = sit(position(seat(), seat()), script=boast)
    page = visitor.page
    visitor.press("Kick the door", "Loot the room", "End turn")
    expect(page.locator(".bubble [data-text]").first).to_have_attribute("data-text", words)
    page.reload()
    expect(page.locator(".said.remark")).to_contain_text(words)
    visitor.open_settings()
    visitor.press("Hidden")
    expect(page.locator(".said")).to_have_count(0)


def test_the_log_goes_on_following_when_a_hint_shrinks_it_but_not_once_it_is_scrolled_back(sit):
    visitor, _ = sit(position(seat()))
    visitor.press("Kick the door", "Loot the room", "End turn")
    expect(visitor.button("Kick the door")).to_be_visible()
    gaps = visitor.page.get_by_role("log", name="Log").evaluate("""async (log) => {
        const frame = () => new Promise(requestAnimationFrame);
        async function gapAt(height) {
            log.style.maxHeight = `${height}px`;
            log.dispatchEvent(new Event("scroll"));  // One from the last line's arrival comes this late.
            await frame().then(frame).then(frame);
            return Math.round(log.scrollHeight - log.scrollTop - log.clientHeight);
        }
        const following = await gapAt(60);
        log.scrollTop = 0;
        await frame().then(frame);
        return [following, await gapAt(50)];
    }""")
    assert gaps[0] <= 1 and gaps[1] > 40
