"""The workshop: from a spreadsheet to a played card, the editor, and saving."""

import contextlib
import re

import pytest
from background import client_of
from browser.axe import serious
from browser.rig import Visitor, scripted, serving
from playwright.sync_api import expect
from workshop.bench import SOUP, TROLL, Author, card

MESSY = """\
My lovely cards;;;;;;;
;;;;;;;
Title;KIND;Lvl;Treasures;Shiny;Effect;Bad Stuff;Qty
Crème Brûlée Elemental;Monster;6.0;2;;+3 against Halflings.;Lose your Footger.;1

Tea Cosy;ITEM;;;1,000 GP;;none;2
Shaken Lemonade;treasure;;;;Shoot up a level.;;1
Birthday Cake;treasure;;;;Whoever has the next birthday<br/>goes up a level.;;1
""".encode("cp1252")

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def site():
    """One for all, since its workers are slow to start."""
    with serving(seed=1) as (_, address), client_of(address) as client:
        yield client


@pytest.fixture
def author(site):
    return Author(site)


@pytest.fixture
def enter(browser, author, caplog):
    """Opens a page as the author."""
    visitors = []
    with contextlib.ExitStack() as stack:

        def start(path, screen="laptop", token=author.token):
            script = f"""localStorage['doorkick.author'] ??= '{{"token": "{token}"}}';
                localStorage['doorkick.preferences'] ??= '{{"botSpeed": "instant"}}';"""
            visitors.append(Visitor(browser, str(author.site.base_url.join(path)), screen, script=script))
            stack.callback(visitors[-1].close)
            return visitors[-1]

        yield start
    # The browser reports a refused or lost request as an error, though the page has dealt with it.
    assert [error for each in visitors for error in each.errors if "Failed to load" not in error] == []
    assert [record.getMessage() for record in caplog.get_records("call")] == []


def field(page, label):
    return page.get_by_label(label, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name).first


def stored(page, author, pack):
    """The values of each card, once the page says that they are saved."""
    expect(page.locator(".saving")).to_have_text("Saved")
    return [each["values"] for each in author.ask("GET", f"packs/{pack}")["document"]["cards"]]


def test_from_a_messy_spreadsheet_to_playing_a_mended_card_and_a_manual_one(enter):
    visitor = enter("/")
    page = visitor.page
    link(page, "Workshop").click()
    expect(page.get_by_text("Have a spreadsheet?")).to_be_visible()
    assert serious(page) == []
    page.evaluate(DROP, ["our_cards.csv", list(MESSY)])
    visitor.sheet.get_by_label('What is the column "Shiny"').select_option(label="Gold")
    visitor.press("Bring in 4 cards")
    expect(page.get_by_role("region", name="The import")).to_contain_text("My lovely cards")
    expect(page.locator(".tallies")).to_contain_text("3 played by hand")
    assert serious(page) == []

    elemental, lemonade = (page.locator(".ailment", has_text=name) for name in ("Elemental", "Lemonade"))
    elemental.get_by_role("button", name="Change it to").click()
    expect(elemental).to_contain_text("Mended: it runs by itself")
    expect(elemental.locator("blockquote")).to_have_text("Lose your Footgear.")
    lemonade.get_by_role("button", name="Go up a level.", exact=True).click()
    expect(lemonade).to_contain_text("Mended")

    with scripted():
        link(page, "Open Crème").click()
        visitor.press("Try it behind the door", "Kick the door")
        expect(visitor.stage).to_contain_text("Crème Brûlée Elemental")
        expect(visitor.stage).to_contain_text("Lose your Footgear.")

        link(page, "Back to the workshop").click()
        link(page, "Shaken Lemonade").click()
        visitor.press("Try it in my hand")
        visitor.open_card("Shaken Lemonade")
        visitor.press("Play")
        expect(page.locator(".apron")).to_contain_text("Lv 2")

        link(page, "Back to the workshop").click()
        link(page, "Tea Cosy").click()
        expect(field(page, "Gold")).to_have_value("1000")
        link(page, "Birthday Cake").click()
        expect(page.locator(".showcase")).to_contain_text("Playable, by hand")
        visitor.press("Try it in my hand")
        visitor.open_card("Birthday Cake")
        visitor.press("Play")
        expect(visitor.sheet).to_contain_text(re.compile(r"next birthday\s+goes up a level"))
        visitor.press("Make a correction", "Change a Level", "One more", "Make it so", "Done")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator(".apron")).to_contain_text("Lv 2")
    assert page.evaluate("Object.keys(JSON.parse(localStorage['doorkick.seats']).tokens).length") == 1


def test_a_card_is_written_with_the_editors_help(enter, author, screen):
    pack = author.create()
    visitor = enter(f"/workshop/{pack}", screen)
    page = visitor.page
    visitor.press("New card", "Curse")
    field(page, "Name").fill("Wet <b>Umbrella")
    face, rules = page.get_by_role("group", name="The card"), field(page, "Rules")
    expect(face).to_contain_text("Wet <b>Umbrella")

    rules.press_sequentially("Lose your Foo")
    ending = page.get_by_role("option", name="Footgear.", exact=True)
    if visitor.compact:
        ending.tap()
    else:
        expect(page.get_by_role("listbox").get_by_role("option").first).to_have_text("Footgear.")
        rules.press("ArrowDown")
        expect(ending).to_have_attribute("aria-selected", "true")
        rules.press("Enter")
    expect(rules).to_have_value("Lose your Footgear.")
    expect(rules).to_be_focused()
    page.keyboard.insert_text(" Lose 2 levles.")
    expect(page.locator(".sentence-box mark")).to_have_text("levles")
    expect(page.get_by_role("checkbox", name="Played by hand")).to_be_checked()
    assert (serious(page), visitor.overflow()[0]) == ([], 0)
    visitor.press("Change it to")
    expect(page.locator(".showcase")).to_contain_text("Ready to play")
    expect(face).to_contain_text("Lose your Footgear. Lose 2 levels.")

    field(page, "Picture").click()
    visitor.sheet.get_by_role("button", name="umbrella", exact=True).click()
    field(page, "Copies").fill("many")
    expect(page.locator(".showcase")).to_contain_text("left out of games")
    written = {"rules": "Lose your Footgear. Lose 2 levels.", "icon": "umbrella", "copies": "many"}
    assert stored(page, author, pack)[-1] == {"name": "Wet <b>Umbrella", **written}

    visitor.press("Duplicate")
    expect(field(page, "Name")).to_have_value("Wet <b>Umbrella 2")
    visitor.press("Delete")
    assert len(stored(page, author, pack)) == 3
    visitor.press("Undo")
    expect(field(page, "Name")).to_have_value("Wet <b>Umbrella 2")
    assert stored(page, author, pack)[-1] == {"name": "Wet <b>Umbrella 2", **written}


def test_a_sentence_that_is_no_rule_becomes_flavour_or_is_dropped(enter, author):
    pack = author.create()
    visitor = enter(f"/workshop/{pack}", "phone")
    page = visitor.page
    sheet = b"""Name,Type,Level,Treasures,Rules,Bad Stuff,Flavor
        Intern,monster,??,1,Smells of toner.,He steals your lunch. Lose a level.,Unpaid.
        Monday,curse,,,It drags on and on.,,"""
    page.locator("input[type=file]").first.set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
    notes = page.get_by_role("region", name="The import")
    expect(notes).to_contain_text("Must be a whole number")
    monday = page.locator(".ailment", has_text="Monday")
    expect(monday.get_by_role("group", name="Ways to mend it")).to_be_visible()
    expect(monday.get_by_role("button", name="Drop the sentence")).to_have_count(0)
    page.locator(".symptom", has_text="lunch").get_by_role("button", name="Make it flavour").click()

    link(page, "Open Intern").click()
    field(page, "Level").fill("1")
    field(page, "Rules").tap()
    expect(visitor.button("Drop the sentence")).to_be_visible()
    expect(page.locator(".suggestions")).to_have_count(0)
    visitor.press("Drop the sentence")
    expect(page.locator(".showcase")).to_contain_text("Ready to play")
    expect(page.locator(".showcase")).not_to_contain_text("Manual")
    mended = {"level": 1, "bad_stuff": "Lose a level.", "flavor": "Unpaid. He steals your lunch."}
    assert stored(page, author, pack)[2] == {"name": "Intern", "treasures": 1, **mended}
    page.go_back()
    expect(notes).to_have_text(re.compile(r"Brought in 2 cards\.×$"))


def test_the_mends_for_a_phones_lowest_field_come_into_view(enter, author):
    pack = author.create(card(1, "monster", TROLL, bad_stuff="Lose your Footger."))
    visitor = enter(f"/workshop/{pack}/1", "phone")
    lowest = field(visitor.page, "Bad Stuff")
    expect(visitor.button("Change it to")).to_be_attached()
    lowest.evaluate(
        "it => { it.style.scrollMargin = 0; it.scrollIntoView(false); it.style.scrollMargin = ''; }"
    )
    expect(visitor.button("Change it to")).not_to_be_in_viewport()
    lowest.evaluate("it => { it.focus({ preventScroll: true }); it.dispatchEvent(new Event('input')); }")
    expect(visitor.button("Change it to")).to_be_in_viewport(ratio=1)


def test_cards_with_no_picture_are_given_one_by_their_names(enter, author):
    items = [{"name": "Red Stapler"}, {"name": "Яга"}, {"name": "Old Stapler", "icon": "troll"}]
    pack = author.create(*(card(number, "item", values) for number, values in enumerate(items)))
    visitor = enter(f"/workshop/{pack}")
    page = visitor.page
    visitor.press("Find pictures")
    expect(page.locator(".bare")).to_have_text("1 card with no picture. Open a card to choose one.")
    assert [values.get("icon") for values in stored(page, author, pack)] == ["stapler", None, "troll"]
    visitor.press("Undo")
    assert stored(page, author, pack) == items
    loaded = (
        "[...document.fonts].some(face => face.status === 'loaded' && /U\\+400/i.test(face.unicodeRange))"
    )
    page.wait_for_function(f"() => {loaded}")


def test_a_mend_shows_and_takes_back_only_its_own_change(enter, author):
    troll = {"name": "Troll", "level": 6, "treasures": 2, "bad_stuff": "Lose your Footger.", "manual": True}
    pack = author.create(card(0, "monster", troll))
    visitor = enter(f"/workshop/{pack}")
    row = visitor.page.locator(".ailment")
    visitor.press("Change it to", "Find pictures")
    expect(visitor.button("Find pictures")).to_have_count(0)
    expect(row.locator("blockquote")).to_have_text(["Lose your Footgear."])
    row.get_by_role("button", name="Undo").click()
    assert stored(visitor.page, author, pack) == [troll | {"icon": "troll"}]


def test_two_tabs_merge_what_they_can_and_keep_both_versions_of_the_rest(enter, author):
    pack = author.create()
    page = enter(f"/workshop/{pack}/1").page
    expect(field(page, "Level")).to_have_value("6")
    author.change(pack, put=[card(1, "monster", TROLL, treasures=5)], remove=[2])
    field(page, "Level").fill("7")
    assert stored(page, author, pack) == [TROLL | {"level": 7, "treasures": 5}]
    expect(page.locator(".banner")).to_have_count(0)

    author.change(pack, put=[card(1, "monster", TROLL, level=20)])
    field(page, "Level").fill("8")
    expect(page.locator(".banner")).to_contain_text("also changed elsewhere")
    found = [(each["name"], each["level"]) for each in stored(page, author, pack)]
    assert found == [("Toll Troll", 8), ("Toll Troll (other version)", 20)]


def test_work_outlives_a_lost_answer_a_closed_tab_and_the_pack_itself(enter, author):
    pack = author.create()
    visitor = enter(f"/workshop/{pack}/1")
    page = visitor.page
    expect(field(page, "Level")).to_have_value("6")

    def lose_the_answer(route):
        author.send("PATCH", f"packs/{pack}", route.request.post_data_json)
        route.abort()

    page.route(f"**/packs/{pack}", lose_the_answer)
    field(page, "Level").fill("7")
    expect(page.locator(".banner")).to_contain_text("Not saved")
    field(page, "Level").fill("8")
    address = page.url
    page.close()
    page = visitor.page = visitor.context.new_page()
    page.goto(address)
    expect(field(page, "Level")).to_have_value("8")
    assert stored(page, author, pack) == [TROLL | {"level": 8}, SOUP]

    author.ask("DELETE", f"packs/{pack}")
    field(page, "Level").fill("9")
    visitor.press("Save as a new pack")
    expect(page).not_to_have_url(re.compile(pack))
    assert stored(page, author, page.url.split("/")[-1]) == [TROLL | {"level": 9}, SOUP]


def test_a_sheet_that_is_brought_in_again_updates_its_cards_and_can_be_undone(enter, author):
    pack = author.create()
    visitor = enter(f"/workshop/{pack}")
    page = visitor.page
    sheet = b"Name,Type,Gold\nhot soup,item,300\nSpoon,item,100\n"
    page.locator("input[type=file]").first.set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
    expect(page.locator(".banner")).to_contain_text("1 in place of those with the same name")
    imported = [TROLL, {"name": "hot soup", "gold": 300}, {"name": "Spoon", "gold": 100}]
    assert stored(page, author, pack) == imported
    link(page, "Spoon").click()
    field(page, "Gold").fill("200")
    visitor.press("Undo")
    assert stored(page, author, pack) == [TROLL, SOUP]
    visitor.press("Undo")
    assert stored(page, author, pack) == [*imported[:2], {"name": "Spoon", "gold": 200}]


def test_of_thousands_of_cards_few_are_drawn_and_any_is_found(enter, author):
    pack = author.create(*(card(number, "item", {"name": f"Pebble {number}"}) for number in range(2000)))
    page = enter(f"/workshop/{pack}/1500").page
    rows = page.get_by_role("list", name="Cards").get_by_role("link")
    expect(link(page, "Pebble 1500")).to_be_in_viewport()
    assert rows.count() < 40
    field(page, "Find a card").fill("1999 PÉBBLE")
    expect(rows).to_have_text(["Pebble 1999Item"])


def test_a_pack_is_printed_balanced_and_dealt_to_friends(enter, author):
    pack = author.create()
    visitor = enter(f"/workshop/{pack}", "phone")
    page = visitor.page
    visitor.press("Print", "A4")
    assert serious(page) == []
    with page.expect_download() as saving:
        visitor.press("Make the PDF")
    assert (saving.value.suggested_filename, saving.value.path().read_bytes()[:4]) == (
        "Toll Road.pdf",
        b"%PDF",
    )
    other = Author(author.site)
    ahead = other.start(other.create(), kind="balance", games=20_000)
    visitor.press("Close", "Balance", "Let the bots play")
    expect(visitor.sheet).to_contain_text("Waiting behind other people's jobs")
    other.ask("DELETE", f"jobs/{ahead}")
    expect(visitor.sheet).not_to_contain_text("Waiting behind")
    visitor.press("Edit meanwhile")
    expect(page.locator("dialog[open]")).to_have_count(0)
    visitor.press("Balance")
    expect(visitor.sheet.get_by_role("progressbar")).to_be_visible()
    visitor.press("Cancel")
    expect(visitor.button("Let the bots play")).to_be_visible()

    visitor.press("Close", "Play")
    expect(page.locator(".pick", has_text="Toll Road")).to_have_attribute("aria-pressed", "true")
    friend = enter(link(page, "See the home-made cards").get_attribute("href"), token="")
    expect(friend.page.locator(".card-name")).to_have_text(["Toll Troll", "Hot Soup"])
    assert serious(friend.page) == []
