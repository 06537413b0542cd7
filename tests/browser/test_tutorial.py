import pytest
from browser.axe import serious
from playwright.sync_api import expect

from doorkick.tutorial import guide
from doorkick.tutorial.course import course

LAST = len(course()) - 1
MOST_PRESSES = 5
"""For one move."""


@pytest.fixture
def learn(visit, monkeypatch):
    monkeypatch.setattr(guide, "PASS_SECONDS", 0.01)
    monkeypatch.setattr(guide, "PLAY_SECONDS", 0.01)

    def start(screen="laptop"):
        visitor, _ = visit(screen)
        visitor.press("Learn to play")
        arrive(visitor.page, 0)
        return visitor

    return start


def arrive(page, step):
    expect(page.locator(".coach")).to_have_attribute("data-step", str(step))


def tap(target):
    target.click()


def follow(page, first, last, press=tap, look=lambda step: None):
    """Presses only what the coach points at, from the step `first` until `last` is reached."""
    for step in (at for at in range(first, last) if course()[at].text):
        arrive(page, step)
        for _ in range(MOST_PRESSES):
            target = page.wait_for_selector("[data-coached]")
            look(step)
            press(target)
            page.wait_for_function("it => !it.isConnected || !it.hasAttribute('data-coached')", arg=target)
            page.wait_for_selector('main[data-moving="false"]')
            if page.locator(".coach").get_attribute("data-step") != str(step):
                break
    arrive(page, last)


@pytest.mark.lengthy
def test_following_the_pointer_wins_and_leads_to_a_real_game(learn, screen):
    visitor = learn(screen)
    page = visitor.page

    def look(step):
        line = page.locator("#coach-line")
        expect(line).to_have_text(course()[step].text)
        said, strip = line.bounding_box(), page.locator(".coach").bounding_box()
        assert said["y"] + said["height"] <= strip["height"], step
        assert visitor.overflow() == [0, 0], step

    def enter(target):
        """The key alone gets through, and a click would have landed too."""
        assert target.evaluate("it => it === document.activeElement")
        assert target.get_attribute("aria-describedby") == "coach-line"
        target.click(trial=True)
        page.keyboard.press("Enter")

    follow(page, 0, LAST, tap if screen == "phone" else enter, look)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert serious(page) == []
    page.get_by_role("button", name="Play a real game").click()
    page.wait_for_url("**/t/*")
    expect(visitor.stage).to_contain_text("Gear up!")
    expect(page.locator(".coach")).to_have_count(0)


def test_another_move_is_turned_away(learn, screen):
    visitor = learn(screen)
    follow(visitor.page, 0, 1)
    visitor.press("Kick the door!")
    expect(visitor.page.locator(".notice")).to_contain_text("follow the pointing hand")
    visitor.open_card("Rabbit")
    expect(visitor.page.locator("[data-coached]")).to_have_text("Close")
    assert serious(visitor.page) == []
    follow(visitor.page, 1, 2)
    assert serious(visitor.page) == []


def test_skipping_refreshing_leaving_and_restarting(learn):
    visitor = learn()
    page = visitor.page
    second = next(at for at, step in enumerate(course()) if step.lesson == 2)
    page.get_by_role("button", name="Skip this lesson").click()
    follow(page, second, second + 1)
    page.reload()
    arrive(page, second + 1)
    expect(visitor.stage).to_contain_text("Cyclops on League Night")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", str(second + 1))
    page.get_by_role("button", name="Leave the guided game").click()
    visitor.press("Carry on learning")
    arrive(page, second + 1)
    page.get_by_role("button", name="Restart").click()
    follow(page, 0, 2)
