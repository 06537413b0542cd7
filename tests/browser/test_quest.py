"""Quest's board, played by tapping."""

import json
import re

import pytest
from browser.axe import serious
from browser.explorer import Explorer, at, dungeon, go_to, spot, touch
from browser.rig import begun, listed
from playwright.sync_api import expect

from doorkick.tables.messages import Join


def agreeable(view):
    return listed(view, "accept")


def camera(visitor):
    """Where the Entrance is on the screen, and how wide."""
    box = spot(visitor, "Blank Entrance").bounding_box()
    return round(box["x"]), round(box["y"]), round(box["width"])


def walks(hall):
    return [event for event in hall.events() if event.kind == "walk"]


def is_jump(walk):
    return len(walk.path) == 3


@pytest.mark.lengthy
def test_a_whole_game_by_tapping(sit, screen):
    visitor, hall = sit(at("whole"), screen, agreeable)
    page = visitor.page

    go_to(visitor, "Unexplored, south of Cellar")
    explorer = Explorer(visitor, seed=1)
    while (seen := explorer.look())["top"]:
        explorer.step(seen)
    assert is_jump(walks(hall)[0])
    # 1 and a die against 4 and a die: 3 ways in 36.
    expect(visitor.stage).to_contain_text("8% to win")
    assert serious(page) == []

    visitor.press("Ask for help", "More gold")
    # 3 and two dice: 160 ways in 216.
    expect(visitor.sheet).to_contain_text("74% to win")
    visitor.press("Ask ")
    expect(visitor.stage).to_contain_text("1 Treasure and 100 gold")
    assert (walks(hall)[1].word, is_jump(walks(hall)[1])) == ("help", True)

    overflows = set()
    explorer.play(most_steps=100, watch=lambda seen: overflows.add(tuple(seen["overflow"])))
    assert overflows == {(0, 0)}
    assert (hall.events()[-1].word, hall.events()[-1].seats) == ("boss", (0,))
    expect(visitor.sheet).to_contain_text(re.compile("You win!.*The Boss is beaten.*Cartographer"))

    visitor.press("See the table", *(["Log, decks and settings"] if visitor.compact else []))
    story = page.get_by_role("log", name="Log", exact=True).inner_text()
    for line in ["You jump through a Portal into Found Room.", "rushes through a Portal", "The Boss falls"]:
        assert line in story
    assert not re.search("undefined|NaN|null|object Object", story)

    page.goto(f"{page.url}/replays/1")
    expect(spot(visitor, "Attic")).to_be_visible()
    expect(spot(visitor, "Found Room")).to_have_count(0)
    page.keyboard.press("End")
    expect(spot(visitor, "Found Room")).to_have_count(1)


def test_the_mouse_pans_and_zooms_and_a_drag_walks_nowhere(sit):
    visitor, hall = sit(at("sights"))
    mouse = visitor.page.mouse
    spot(visitor, "Dairy").hover()
    expect(visitor.page.locator(".board-tip")).to_contain_text(
        "2 Moves: through the open passage to Blank Entrance, then the open passage."
    )
    x, y, width = camera(visitor)
    mouse.move(x + 40, y + 40)
    mouse.down()
    mouse.move(x + 140, y + 90, steps=2)
    mouse.up()
    assert camera(visitor) == (x + 100, y + 50, width)
    mouse.wheel(0, -200)
    visitor.page.wait_for_function(
        "width => document.querySelector('.spot').getBoundingClientRect().width > width * 1.4", arg=width
    )
    assert walks(hall) == []

    # Following a walk keeps the zoom that the player chose.
    chosen = camera(visitor)
    spot(visitor, "Blank Entrance").click()
    expect(visitor.page.get_by_role("log")).to_contain_text("You walk into Blank Entrance")
    assert camera(visitor)[2] == chosen[2]
    visitor.press("Show the whole dungeon")
    assert camera(visitor)[2] < chosen[2]
    visitor.press("Follow the action")
    expect(visitor.button("Follow the action")).to_have_count(0)


def test_fingers_pan_and_pinch_and_touch_a_portal(sit):
    visitor, hall = sit(at("sights"), "phone")
    screen = visitor.context.new_cdp_session(visitor.page)

    def stroke(*poses):
        for kind, fingers in zip(["touchStart", "touchMove", "touchEnd"], [*poses, []], strict=True):
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        visitor.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    expect(spot(visitor, "Attic")).to_be_visible()
    x, y, width = camera(visitor)
    stroke([(200, 300)], [(240, 330)])
    assert camera(visitor) == (x + 40, y + 30, width)
    stroke([(95, 300), (295, 300)], [(120, 300), (270, 300)])
    assert camera(visitor)[2] == pytest.approx(width * 0.75, abs=1)
    assert walks(hall) == []

    visitor.press("Follow the action")
    portal = spot(visitor, "Red Portal between Attic and Boathouse")
    expect(portal).to_have_text("RG")
    portal.tap()
    expect(visitor.page.locator(".board-tip")).to_contain_text(
        "Leads to Cellar and Blank Room. Its other face is green."
    )
    expect(dungeon(visitor).locator(".beyond .plate")).to_have_text(["Cellar", "Blank Room"])

    visitor.button("Look at Boathouse").tap()
    expect(visitor.sheet).to_contain_text(re.compile("Goose, strength 4.*Lose 200 gold.*A fight waits"))
    assert serious(visitor.page) == []
    visitor.press("Back to the board")
    assert serious(visitor.page) == []
    assert walks(hall) == []


def test_a_turn_by_keyboard(sit):
    visitor, hall = sit(at("sights"))
    keys = visitor.page.keyboard
    keys.press("m")
    expect(spot(visitor, "Attic")).to_be_focused()
    x, _, width = camera(visitor)
    keys.press("Shift+ArrowLeft")
    assert camera(visitor)[0] > x
    keys.press("-")
    assert camera(visitor)[2] < width

    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(spot(visitor, "Dairy")).to_be_focused()
    keys.press("i")
    expect(visitor.sheet).to_contain_text("Pay 200 gold to heal 2 hits")
    keys.press("Escape")
    expect(spot(visitor, "Dairy")).to_be_focused()
    keys.press("Enter")
    expect(spot(visitor, "Dairy")).to_have_attribute("aria-label", re.compile("Here: you"))
    expect(visitor.page.locator(".announcer")).to_contain_text("You walk into Dairy.")
    assert serious(visitor.page) == []

    visitor.press("Deal", "Make the Deal")
    expect(visitor.page.get_by_role("img", name="Health 4 of 4")).to_have_count(2)
    assert hall.view().board.pawns[0].gold == 700


def test_errands_deals_questions_and_corrections(sit):
    visitor, hall = sit(at("sights"), "phone", agreeable)
    mine = visitor.page.locator(".apron")

    visitor.open_card("Locksmith")
    visitor.press("Play it")
    expect(visitor.stage).to_contain_text("Choose the link to turn into a locked door.")
    visitor.page.reload()
    go_to(visitor, "Door south of Dairy")
    expect(visitor.button("Search")).to_be_visible()
    assert [event.word for event in hall.events() if event.kind == "link"] == ["locked"]

    visitor.press("Trade", "More gold", "Offer the trade")
    expect(mine.get_by_role("img", name="1,000 gold")).to_be_visible()

    go_to(visitor, "Cellar")
    visitor.press("Pick up")
    expect(mine.get_by_role("img", name="Backpack: 1 of 2")).to_be_visible()
    visitor.button("Rest").click(force=True)
    expect(visitor.page.get_by_role("alert")).to_contain_text("you have spent some")

    visitor.press("Buy a Level")
    visitor.pick("Old Hat")
    expect(visitor.sheet).to_contain_text("This takes 700 of your 1,200 gold.")
    visitor.button("Buy", exact=True).click()
    expect(mine.get_by_role("img", name="500 gold")).to_be_visible()

    touch(visitor, mine.locator(".token-button", has_text="Old Hat"))
    visitor.press("Drop it in this room")
    expect(spot(visitor, "Cellar")).to_have_attribute("aria-label", re.compile("Dropped: Old Hat"))

    visitor.open_settings()
    visitor.press("Correct", "Health, gold, Moves", "Make it so")
    expect(mine.get_by_role("img", name="Health 3 of 4")).to_be_visible()

    visitor.press("Log, decks and settings", "Rules")
    expect(visitor.sheet).to_contain_text("then beat the Boss")


def test_pieces_move_unless_motion_is_reduced(sit):
    visitor, _ = sit(at("sights"))
    page = visitor.page
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.sizes = [];
        Element.prototype.animate = function (frames, timing) {
            if (this.matches(".pawn.red")) sizes.push(frames.map((frame) => frame.scale).join(" "));
            return animate.call(this, frames, timing);
        };
    }""")
    go_to(visitor, "Cellar")
    expect(spot(visitor, "Cellar")).to_have_attribute("aria-label", re.compile("Here: you"))
    assert page.evaluate("sizes") == []
    page.emulate_media(reduced_motion="no-preference")
    go_to(visitor, "Attic")
    expect(spot(visitor, "Attic")).to_have_attribute("aria-label", re.compile("Here: you"))
    # It shrinks into one Portal and grows out of the other.
    assert page.evaluate("sizes") == ["1 0 0 1"]


def test_the_monsters_win(sit):
    visitor, _ = sit(at("doomed", dice=(1,) * 12))
    visitor.page.locator("[data-action=engage]").click()
    expect(visitor.stage).to_contain_text("A loss kills you!")
    Explorer(visitor, seed=1).play(most_steps=20)
    expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text("The monsters win!")


def test_two_people_read_the_rules_trade_gold_and_buy_help(night):
    ann = night.visit(screen="phone")
    ann.page.get_by_role("group", name="Game", exact=True).get_by_role("button", name="Quest").click()
    expect(ann.page.get_by_role("region", name="How to play")).to_contain_text("then beat the Boss")
    ann.press("Play with friends")
    expect(ann.page.get_by_role("heading", name="At the table")).to_be_visible()
    ann.press("Rules")
    expect(ann.sheet).to_contain_text("then beat the Boss")

    places = night.run(night.hall.stage(begun(at("whole")), [Join("Ann"), Join("Bob")], "relaxed"))
    bob = night.visit()
    for seat, visitor in enumerate([ann, bob]):
        table, token = places[seat].table, places[seat].token
        saved = json.dumps({"tokens": {table: token}})
        visitor.page.evaluate("saved => localStorage.setItem('doorkick.seats', saved)", saved)
        visitor.page.goto(f"{night.address}t/{table}")

    ann.press("Trade", "More gold")
    expect(ann.sheet.get_by_role("status")).to_have_text("You pay 100 gold.")
    ann.press("Offer the gift")
    bob.press("It’s a deal")
    expect(ann.page.locator(".apron").get_by_role("img", name="200 gold")).to_be_visible()

    go_to(ann, "Unexplored, south of Cellar")
    ann.press("Ask for help", "More gold", "Ask Bob")
    offer = bob.page.locator(".offer")
    expect(offer).to_be_visible()
    bob.page.reload()
    expect(offer).to_contain_text("Together, 74% to win. A loss costs you 1 Health.")
    expect(offer.locator(".chip")).to_have_text(["1 Treasure", "100 gold"])
    bob.press("It’s a deal")
    expect(ann.stage).to_contain_text("Bob gets 1 Treasure and 100 gold")
