"""The keyboard, screen readers, sound and motion."""

import re

import pytest
from browser.axe import serious
from browser.rig import SCREENS, position, scripted, seat
from playwright.sync_api import expect

GEAR = ["Warrior", "Wearable Barbecue", "Lucky Underpants"]

# Notes the pitch of each note that is played, and lets the test hide the tab.
# Each note seems to take long, as on a busy device.
EAR = """
    window.heard = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
        heard.push(value);
        return set.call(this, value, at);
    };
    const now = performance.now.bind(performance);
    performance.now = () => now() + 200 * heard.length;
    Object.defineProperty(document, "hidden", { get: () => !!window.tabHidden });
"""
CHIME = 1175


def settled(visitor):
    visitor.page.wait_for_selector("[data-moving=false][data-needed=true]")


def keys(visitor, *names):
    for name in names:
        visitor.page.keyboard.press(name)


def tab_to(visitor, name):
    """Gives the number of presses that it took."""
    target = visitor.button(name)
    expect(target).to_be_enabled()
    for presses in range(40):
        if target.evaluate("button => button === document.activeElement"):
            expect(target).not_to_have_css("outline-style", "none")
            return presses
        keys(visitor, "Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def test_a_games_first_turns_by_keyboard_alone(visit):
    visitor, hall = visit(seed=8)
    visitor.prefer_bot_speed("Instant")
    tab_to(visitor, "Deal me in")
    keys(visitor, "Enter")
    expect(visitor.button("Ready!")).to_be_focused()
    pressed = []
    while hall.view().turn_number < 9:
        assert len(pressed) < 80, pressed
        settled(visitor)
        # Wherever the game stops, the focus is on what it stopped for.
        focused = visitor.page.locator(
            "dialog:focus, [data-main]:focus, .plea:focus, .stage:focus:not(:has([data-main]))"
        )
        expect(focused).to_have_count(1)
        number = hall.runner.table.number
        pressed.append(focused.evaluate("it => it.dataset.action ?? it.classList[0]"))
        if pressed[-1] == "sheet":
            confirm = visitor.sheet.locator(".answers button:focus, .below .yes:focus")
            while not confirm.count():
                keys(visitor, "Tab")
                if visitor.page.locator(".picker .pick:focus").count():
                    keys(visitor, "Space")
            keys(visitor, "Enter")
        elif pressed[-1] == "plea":
            tab_to(visitor, "No thanks")
            keys(visitor, "Enter")
        else:
            keys(visitor, "p" if pressed[-1] in ("help", "stage") else "Enter")
        expect(visitor.page.locator(".table")).not_to_have_attribute("data-move", str(number))
    assert pressed.count("kick") >= 2
    assert pressed.count("end") >= 2


def test_shortcuts_are_listed_work_and_can_be_turned_off(night):
    start = position(seat(1, ["Mate", "Elf"]), doors=["Oak with a Grudge"])
    ann, bob = night.seat(start, here=(0, 1))
    keys(ann, "Tab")
    expect(ann.page.get_by_role("link", name="Skip to your move")).to_be_in_viewport()
    keys(ann, "h")
    expect(ann.hand.last).to_be_focused()
    keys(ann, "ArrowLeft")
    expect(ann.hand.first).to_be_focused()
    keys(ann, "c")
    expect(ann.page.get_by_label("Say something")).to_be_focused()
    keys(ann, "g", "g", "Enter", "Escape")
    expect(ann.page.locator(".said")).to_have_text(["You: gg"])
    expect(ann.button("Kick the door")).to_be_focused()

    keys(ann, "g")
    expect(ann.button("Ask for help")).to_be_focused()
    keys(ann, "p")
    expect(bob.page.locator(".ring")).to_be_visible()
    keys(bob, "w")
    expect(ann.stage).to_contain_text("Held by Bob.")

    keys(ann, "?")
    ann.sheet.get_by_text("Keyboard shortcuts").click()
    expect(ann.sheet.locator(".keys")).to_contain_text(re.compile("G.*main action.*P.*Pass.*W.*Wait!"))
    ann.sheet.get_by_role("group", name="Letter keys").get_by_role("button", name="Off").click()
    keys(ann, "Escape", "?")
    assert ann.sheet.count() == 0


def test_a_screen_reader_hears_what_matters_even_under_a_sheet(night):
    ann, bob = night.seat(position(seat(1, ["Elf"]), doors=["Oak with a Grudge"]), here=(0, 1))
    bob.page.evaluate("""() => {
        window.told = "";
        new MutationObserver(() => told += document.querySelector("dialog .announcer")?.textContent ?? "")
            .observe(document.body, { childList: true, subtree: true });
    }""")
    bob.open_settings()
    voice = bob.sheet.locator("[aria-live=polite]")
    ann.open_card("Elf")
    ann.press("Become an Elf")
    expect(ann.sheet).to_have_count(0)
    ann.press("Kick the door")
    expect(voice).to_contain_text("Ann kicks the door: Oak with a Grudge.")
    ann.press("Ask for help", "Bob", "Ask Bob")
    expect(voice).to_contain_text("Ann’s offer needs your answer.")
    keys(bob, "s")
    expect(voice).to_contain_text("Ann fights Oak with a Grudge, 1 to 14.")
    assert "Elf" not in bob.page.evaluate("told")
    expect(bob.page.locator("[role=log]:not([aria-live=off])")).to_have_count(0)


def test_a_chime_and_the_title_call_a_player_back_unless_muted(night):
    ann, bob, cyd = night.seat(position(seat(1, [], ["Pure Spite"])), script=EAR)
    bob.press("Chat, log", "Back to the game")
    cyd.press("Mute")
    bob.page.evaluate("tabHidden = true")
    expect(bob.page).to_have_title("Doorkick")
    ann.press("Trade", "Everyone")
    ann.pick("Pure Spite")
    ann.press("Offer it to everyone")
    for visitor in (bob, cyd):
        expect(visitor.page).to_have_title("Your move · Doorkick")
    assert bob.page.evaluate("heard").count(CHIME) == 1
    assert cyd.page.evaluate("heard") == []
    bob.press("No thanks")
    expect(bob.page).to_have_title("Doorkick")


def test_reduced_motion_stops_every_animation(sit):
    visitor, _ = sit(position(seat(9), doors=["Just a Goose"]))
    visitor.press("Kick the door")
    expect(visitor.stage.locator(".for-the-win")).to_be_visible()
    assert visitor.page.evaluate("document.getAnimations().length") == 0
    visitor.page.emulate_media(reduced_motion="no-preference")
    assert visitor.page.evaluate("document.getAnimations().length") > 0


def audit(visitor, showing):
    """At both sizes, ending at the laptop's."""
    page = visitor.page
    for name, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".thumb-bar")).to_have_count(int(name == "phone"))
        expect(page.locator(showing).first).to_be_visible()
        assert serious(page) == []
        assert visitor.overflow() == [0, 0]
        for button in page.locator(".enlarge").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44


def test_axe_on_each_stage_and_sheet_of_a_turn(sit):
    hand = ["Six-Foot Matchstick", "Just a Goose", "Unsubscribe Link", "Well-Timed Table Bump", "Mate"]
    start = position(seat(2, hand, GEAR), doors=["Your Poetry Is Found"], dice=(1,))
    visitor, _ = sit(start)
    visitor.press("Sell for a Level")
    audit(visitor, ".till")
    visitor.press("Close", "Kick the door")
    audit(visitor, ".cursed")
    visitor.press("Take the Curse", "Look for trouble")
    audit(visitor, ".picker")
    visitor.pick("Just a Goose")
    visitor.press("Fight it!", "Berserk")
    audit(visitor, ".picker")
    visitor.press("Close", "Players:")
    audit(visitor, ".ledgers")


def test_axe_on_laying_out_running_and_a_question(sit, visit):
    visitor, _ = visit()
    visitor.deal()
    audit(visitor, ".quick-plays")
    visitor, _ = sit(position(seat(4, ["Well-Timed Table Bump"]), doors=["Overdue Spellbook"], dice=(1,)))
    visitor.press("Kick the door", "Run away")
    audit(visitor, ".fleeing")
    visitor.press("Take the Bad Stuff")
    audit(visitor, ".answers")


@scripted()  # Or a bot might take the offer that Bob is to haggle over.
@pytest.mark.lengthy
def test_axe_among_people(night):
    rivals = [seat(6, [], GEAR)] * 5
    start = position(seat(2, ["Jar of Opinions", "Elf"], GEAR), *rivals, doors=["Reverse Robin Hood"])
    ann, bob = night.seat(start, here=(0, 1))
    bob.press("Chat, log", "Taunts", "Any day now.")
    audit(ann, ".my-clock")
    ann.press("Trade")
    audit(ann, ".picker")
    ann.press("Close", "Bob")
    audit(ann, ".dossier")
    ann.press("Show my hand")
    audit(ann, ".everyone")
    ann.press("Close", "Settings")
    for summary in ann.sheet.locator("summary").all():
        summary.click()
    audit(ann, ".keys")
    ann.press("Correct the game", "Wearable Barbecue", "A hand")
    audit(ann, ".picker")
    ann.press("Ask the table")
    audit(bob, ".ballot")
    bob.press("Refuse")

    ann.press("Kick the door", "Ask for help", "Everyone", "Ask everyone")
    bob.press("Haggle", "One Treasure more", "Make the offer", "Back to the fight")
    audit(ann, ".offer")
    ann.press("Back to the fight")
    audit(ann, ".docked .offer")
    ann.press("Run away")
    ann.open_card("Jar of Opinions")
    audit(ann, ".meanwhile .ring")
    bob.page.set_viewport_size({"width": 390, "height": 844})
    bob.press("Chat, log", "Taunts")
    audit(bob, ".taunts")
