import contextlib
import functools
import gzip
import re

import pytest
from browser.axe import serious
from browser.rig import Visitor, running
from playwright.sync_api import expect
from replays.live import play_at_a_table
from replays.recorded import FORMAT_1, FORMAT_2, packed, told, unpacked

from doorkick.replays import prospects
from doorkick.replays.recording import LARGEST
from doorkick.server.listening import make_server
from doorkick.server.replays import replay_server
from doorkick.tables.hall import Hall
from doorkick.tables.storage.store import Store

assessed = functools.cache(prospects.of_file)


@pytest.fixture
def watch(browser, in_process, monkeypatch):
    """Opens a file, by default the fixture, as `doorkick replay` serves it."""
    visitors = []
    monkeypatch.setattr(prospects, "of_file", assessed)
    with contextlib.ExitStack() as stack:

        def start(screen="laptop", file=None):
            address = stack.enter_context(running(lambda _: replay_server(file or FORMAT_1.read_bytes())))
            visitor = Visitor(browser, address, screen)
            stack.callback(visitor.close)
            visitors.append(visitor)
            visitor.page.locator(".replay, .doorstep button").wait_for()
            return visitor, visitor.page

        yield start
    assert [error for visitor in visitors for error in visitor.errors] == []


def at(page):
    return int(page.locator("main").get_attribute("data-step"))


def open_tab(page, name):
    """A laptop has no tabs, and shows all but the summary at once."""
    if page.get_by_role("navigation").count():
        page.get_by_role("navigation").get_by_role("button", name=name).click()
    elif name == "Summary":
        page.get_by_role("button", name="Dice and fairness").click()


def step_until(page, selector):
    """It waits for each step's elements, but not for a frame, which would cost far more."""
    return page.evaluate(
        """async (selector) => {
            const steps = +document.querySelector(".scrubber").max;
            const at = () => +document.querySelector("main").dataset.step;
            while (at() < steps && !document.querySelector(selector)) {
                const before = at();
                document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
                for (let tries = 0; at() === before; tries++) {
                    if (tries > 1000) throw new Error(`Stuck at step ${before}.`);
                    await (tries < 5 ? null : new Promise((done) => setTimeout(done)));
                }
            }
            return !!document.querySelector(selector);
        }""",
        selector,
    )


def choose_file(page, button, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": "game.doorkick", "mimeType": "application/gzip", "buffer": data})


def test_every_step_of_a_format_1_file_is_drawn(watch, screen):
    visitor, page = watch(screen)
    assert not step_until(page, ".spoilt")
    expect(visitor.stage.get_by_role("heading")).to_contain_text("win")
    assert visitor.overflow() == [0, 0]


def test_every_hand_is_open(watch, screen):
    _, page = watch(screen)
    document = unpacked()
    open_tab(page, "Hands")
    for key, step in [("Home", 0), ("End", -1)]:
        page.keyboard.press(key)
        for player, seat in zip(document["players"], document["steps"][step]["table"]["seats"], strict=True):
            hand = page.get_by_role("group", name=f"{player['name']}: hand").locator(".card-name")
            expect(hand).to_have_text([document["cards"][card]["name"] for card in seat["hand"]])


def test_a_fight_and_the_log_are_as_they_stood(watch):
    visitor, page = watch()
    document = unpacked()
    step, event = told(document, "fight")[0]
    fight = document["steps"][step]["table"]["fight"]
    assert step_until(page, ".fight")
    expect(visitor.stage.get_by_role("img", name=f"Players: {fight['munchkin_strength']}")).to_be_visible()
    expect(visitor.stage.get_by_role("img", name=f"Monsters: {fight['monster_strength']}")).to_be_visible()
    expect(page.get_by_role("log").locator("p").last).to_contain_text(
        document["cards"][event["card"]]["name"]
    )


def test_buttons_keys_and_slider_move_through_the_game(watch, screen):
    visitor, page = watch(screen)
    place = page.locator(".place")
    visitor.press("Back a step", "On a step", "On a step", "Back a step")
    expect(place).to_contain_text("The deal, step 1 of")
    visitor.press("On a turn", "On a turn")
    expect(place).to_contain_text("Turn 2,")
    second = at(page)
    for key in ["Shift+ArrowRight", "PageUp", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(place).to_contain_text(f"Turn 1, step {second - 1} of")
    page.get_by_role("slider").fill("40")
    page.keyboard.press("ArrowRight")
    expect(place).to_contain_text("step 41 of")


def test_it_plays_by_itself_and_stops_at_the_end(watch):
    visitor, page = watch()
    last = int(page.get_by_role("slider").get_attribute("max"))
    page.get_by_role("slider").fill(str(last - 3))
    page.keyboard.press("Space")
    expect(visitor.button("Pause", exact=True)).to_be_visible()
    expect(page.locator(".place")).to_contain_text(f"step {last} of {last}")
    expect(visitor.button("Play", exact=True)).to_be_visible()


def test_a_click_on_the_chart_goes_there(watch, screen):
    _, page = watch(screen)
    document = unpacked()
    if screen == "phone":
        open_tab(page, "Summary")
    else:
        page.get_by_role("button", name="Levels", exact=True).click()
    chart = page.get_by_role("img", name="Levels through the game")
    finals = zip(document["players"], document["steps"][-1]["table"]["seats"], strict=True)
    expect(chart.locator(".label")).to_have_text([f"{seat['level']} {who['name']}" for who, seat in finals])
    box, line = chart.bounding_box(), chart.locator(".rule").first.bounding_box()
    chart.click(position={"x": line["x"] - box["x"] + line["width"] / 2, "y": 40})
    expect(page.locator(".place")).to_contain_text("Turn")
    assert at(page) == pytest.approx(int(page.get_by_role("slider").get_attribute("max")) / 2, abs=3)


@pytest.mark.parametrize(("screen", "file"), [("laptop", FORMAT_1), ("phone", FORMAT_2)])
def test_the_chances_are_charted_and_a_turning_point_leads_to_its_moment(watch, screen, file):
    visitor, page = watch(screen, file.read_bytes())
    points, names = assessed(file.read_bytes()).turning_points, unpacked(file)["players"]
    chart = page.get_by_role("img", name="chance of winning")
    listed = page.get_by_role("list", name="Turning points").get_by_role("button")
    open_tab(page, "Chances")
    expect(listed).to_have_text([re.compile(rf"Turn {it.turn}: \w.+[.!] ") for it in points])
    assert serious(page) == [] and visitor.overflow() == [0, 0]

    def is_at(point):
        said = rf"{names[point.seat]['name']} {(point.after + 5) // 10}%"
        expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile(said))
        expect(listed.nth(points.index(point))).to_have_attribute("aria-current", "step")

    chart.locator("circle").first.click()
    is_at(points[0])
    listed.last.click()
    expect(visitor.stage).to_be_visible()
    open_tab(page, "Chances")
    is_at(points[-1])


def test_without_its_chances_a_replay_plays_says_why_and_can_ask_again(watch):
    visitor, page = watch()
    page.route("**/api/prospects", lambda route: route.abort())
    page.reload()
    expect(page.locator(".no-chart")).to_contain_text("The server does not answer")
    visitor.press("On a step")
    assert at(page) == 1
    page.unroute("**/api/prospects")
    visitor.press("Try again")
    expect(page.get_by_role("img", name="chance of winning")).to_be_visible()
    visitor.errors[:] = [error for error in visitor.errors if "Failed to load resource" not in error]


def test_the_summary_gives_the_dice_and_the_seed(watch, screen):
    _, page = watch(screen)
    document = unpacked()
    open_tab(page, "Summary")
    for seat, player in enumerate(document["players"]):
        rolls = [roll["amount"] for _, roll in told(document, "roll") if roll["seat"] == seat]
        cells = page.get_by_role("row", name=player["name"]).get_by_role("cell").all_inner_texts()
        assert list(map(int, cells[:7])) == [*map(rolls.count, range(1, 7)), len(rolls)]
        assert not rolls or float(cells[7]) == pytest.approx(sum(rolls) / len(rolls), abs=0.006)
    expect(page.get_by_role("definition")).to_have_text([document["seed_hash"], document["seed"]])


def test_export_gives_the_file(watch):
    visitor, page = watch()
    with page.expect_download() as download:
        visitor.press("Export")
    assert download.value.suggested_filename.endswith(".doorkick")
    assert download.value.path().read_bytes() == FORMAT_1.read_bytes()


def test_a_game_server_shows_a_finished_tables_replay_and_opens_files(browser, tmp_path):
    store = Store(f"sqlite:///{tmp_path}/games.db")
    table = play_at_a_table(store).seated.table
    with running(lambda listener: make_server(listener, "127.0.0.1", Hall(["classic"], store=store))) as home:
        visitor = Visitor(browser, f"{home}t/{table}/replays/1", "laptop")
        page = visitor.page
        expect(page.get_by_role("group", name="Ada: hand").get_by_role("button")).to_have_count(8)
        page.keyboard.press("End")
        expect(page.get_by_role("log")).to_contain_text("the game!")
        expect(page.get_by_role("img", name="chance of winning")).to_contain_text("100%")
        page.goto(f"{home}t/{table}/replays/2")
        expect(page.get_by_role("status")).to_have_text("There is no such game.")
        page.goto(f"{home}replay")
        choose_file(page, "Open a replay file", FORMAT_1.read_bytes())
        expect(page.get_by_role("link", name="Home")).to_be_visible()
        expect(page.locator(".place")).to_contain_text("The deal")
        visitor.close()
    store.close()


def test_a_move_that_was_taken_back_is_not_shown(watch):
    document = unpacked()
    deal = document["steps"][0]["table"]
    regret = {"events": [{"kind": "level", "seat": 0, "amount": 76, "total": 77}], "table": deal}
    document["steps"][1:1] = [regret, {}, {"undo": True, "table": deal}]
    visitor, page = watch(file=packed(document))
    visitor.press("On a turn")
    expect(page.get_by_role("log")).to_contain_text("turn")
    expect(page.get_by_role("log")).not_to_contain_text("77")


def test_bad_files_are_refused_and_a_good_one_then_opens(watch):
    _, page = watch(file=b"milk, eggs")
    good = FORMAT_1.read_bytes()
    expect(page.get_by_role("status")).to_contain_text("not a Doorkick replay")
    for data, cause in [
        (good[:9000], "cut short"),
        (packed(unpacked() | {"version": 99}), "in format 99"),
        (packed(unpacked() | {"steps": [{}]}), "damaged"),
        (gzip.compress(bytes(LARGEST + 1), 1), "too large"),
    ]:
        choose_file(page, "Open a replay file", data)
        expect(page.get_by_role("status")).to_contain_text(cause)
    choose_file(page, "Open a replay file", good)
    expect(page.locator(".place")).to_contain_text("The deal")
    choose_file(page, "Open a file", b"milk, eggs")
    expect(page.get_by_role("alert")).to_contain_text("not a Doorkick replay")


def test_markup_in_a_file_stays_text(watch):
    document = unpacked()
    markup = '<img class="planted" src="data:," onerror="window.ran = 1">'
    document["players"][0]["name"] = markup
    for card in document["cards"]:
        card |= {"name": markup, "rules": markup}
    planted = f'{markup}<path class="planted" onclick="window.ran = 1" d="M0 0h99v99z"/>'
    document["icons"] = dict.fromkeys(document["icons"], planted)
    _, page = watch(file=packed(document))
    page.keyboard.press("End")
    expect(page.get_by_role("heading", name=markup).first).to_be_visible()
    assert page.locator('path[d="M0 0h99v99z"]').count() > 0
    assert page.locator(".planted").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_later_releases_event_is_skipped_and_a_damaged_step_spoils_only_itself(watch):
    document = unpacked()
    document["steps"][1].setdefault("events", []).append({"kind": "teleport"})
    document["steps"][told(document, "kick")[0][0]]["table"]["seats"][0]["hand"] = [9999]
    visitor, page = watch(file=packed(document))
    assert step_until(page, ".spoilt")
    expect(page.get_by_role("log")).to_contain_text("kicks the door")
    visitor.press("On a step")
    expect(page.locator(".spoilt")).to_have_count(0)


def test_axe_finds_nothing_serious(watch, screen):
    _, page = watch(screen)
    assert serious(page) == []
    assert step_until(page, ".fight")
    for tab in ["Table", "Hands", "Log", "Chances", "Summary"] if screen == "phone" else ["Table", "Summary"]:
        open_tab(page, tab)
        assert serious(page) == []
    _, page = watch(screen, b"milk, eggs")
    assert serious(page) == []
