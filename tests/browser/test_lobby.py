"""Getting to a table of friends, and away from it."""

import re

import pytest
from browser.axe import serious
from browser.rig import position, scripted, seat
from playwright.sync_api import expect

from doorkick.tables import lengths
from doorkick.tables.changes.presence import HOST_GRACE

PLAIN_HTTP = """
for (const name of ["clipboard", "share", "canShare", "wakeLock"]) delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
Object.defineProperty(window, "isSecureContext", { value: false });
"""

TAP_FASTER_THAN_THE_SERVER = """async (titles) => {
  for (const title of titles) {
    [...document.querySelectorAll(".pick > span")].find((span) => span.textContent === title).click();
    await Promise.resolve();
  }
}"""


def seated(visitor):
    return visitor.page.get_by_role("list", name="Players").locator(".person")


def game_tile(visitor, title):
    return visitor.page.get_by_role("group", name="Game", exact=True).get_by_role("button", name=title)


def say(visitor, text):
    visitor.page.get_by_label("Say something").fill(text)
    visitor.page.keyboard.press("Enter")


def test_what_was_read_in_the_lobby_is_not_unread_in_the_game(night):
    ann = night.host("Ann")
    bob = night.guest("Bob", "phone")
    say(ann, "Ready?")
    expect(bob.page.get_by_role("log", name="Chat")).to_contain_text("Ready?")
    ann.press("Add a bot", "Start the game")
    expect(bob.button("Ready!")).to_be_visible()
    expect(bob.page.locator(".unread")).to_have_count(0)
    expect(bob.page.get_by_role("log", name="Latest")).not_to_contain_text("sat down")
    expect(ann.page.locator(".log > p")).to_contain_text(["Bob sat down.", "Ready?", "The cards are dealt."])


def test_friends_join_by_link_and_by_code_over_plain_http(night):
    ann = night.host("Ann", script=PLAIN_HTTP)
    assert ann.page.evaluate("[navigator.clipboard, navigator.share, crypto.randomUUID]") == [None] * 3
    expect(ann.button("Start the game")).to_be_disabled()
    link = f"{night.address}j/{night.table.code}"
    expect(ann.page.get_by_role("link", name="Text it")).to_have_attribute("href", re.compile(link[-6:]))
    ann.press("Copy")
    expect(ann.button("Copied!")).to_be_visible()
    ann.page.get_by_label("Say something").press("ControlOrMeta+v")
    expect(ann.page.get_by_label("Say something")).to_have_value(link)

    bob = night.guest("Bob", "phone", script=PLAIN_HTTP)
    cyd = night.visit(script=PLAIN_HTTP)
    cyd.page.get_by_label("A table’s code").fill("abc")
    cyd.press("Join")
    expect(cyd.page.get_by_role("alert")).to_contain_text("A code has 6")
    cyd.page.get_by_label("A table’s code").fill(ann.page.locator(".table-code strong").inner_text().lower())
    cyd.press("Join")
    expect(cyd.page.get_by_text("Ann and Bob are at the table.")).to_be_visible()
    cyd.page.get_by_label("Your name").fill("Cyd")
    cyd.press("Witch", "Female", "Sit down")
    expect(seated(ann)).to_have_count(3)

    ann.press("Add a bot", "Brisk", "Quick game")
    expect(seated(bob)).to_contain_text(["AnnHost", "Bob (you)", "Cyd", "Bot"])
    expect(bob.page.locator(".picked > span")).to_have_text(["Brisk", "Card game", "Classic", "Quick game"])
    expect(bob.page.get_by_role("status")).to_have_text("Waiting for Ann to start the game.")
    bob.page.goto(link)
    expect(seated(bob)).to_contain_text(["Ann", "Bob (you)", "Cyd", "Bot"])

    ann.press("Start the game")
    for number, visitor in enumerate((ann, bob, cyd)):
        expect(visitor.button("Ready!")).to_be_visible()
        dealt = night.hall.names(night.view(number).seats[number].hand)
        expect(visitor.hand.locator(".card-name")).to_have_text(dealt)
    bob.press("Ready!")
    expect(bob.page.locator("[data-action=pass]")).to_have_count(0)
    table, hers = night.table, night.table.players[2]
    assert (table.pace, table.rules, hers.avatar, hers.sex) == ("brisk", ("quick",), "witch-face", "female")
    assert 1 not in night.view().waiting


def about(packs, rules, seats):
    return f"About {lengths.shipped().turns(packs, rules, seats)} turns"


def test_everyone_sees_the_hosts_mix_and_how_long_it_takes(night):
    ann = night.host("Ann")
    bob, tv = night.guest("Bob", "phone"), night.visit(f"t/{night.table.id}?screen")
    mix, rules = ["classic", "apocalypse"], ["epic", "restless-seals"]
    expect(ann.button("Restless Seals")).to_be_disabled()
    expect(ann.button("Apocalypse")).to_contain_text(f"If on, {about(mix, [], 3).lower()}")
    ann.page.evaluate(TAP_FASTER_THAN_THE_SERVER, ["Apocalypse", "Restless Seals", "Epic"])
    ann.press("Add a bot", "Add a bot")
    expect(bob.page.locator(".picked > span")).to_have_text(
        ["Relaxed", "Card game", "Classic", "Apocalypse", "Epic", "Restless Seals"]
    )
    expect(bob.page.locator(".length")).to_contain_text(about(mix, rules, 4))
    expect(tv.page.locator(".chosen .chip")).to_have_text(
        ["Classic", "Apocalypse", "Epic", "Restless Seals", "Relaxed", about(mix, rules, 4)]
    )
    expect(ann.button("Apocalypse")).to_contain_text(f"If off, {about(['classic'], ['epic'], 4).lower()}")


def test_a_player_alone_deals_apocalypse_from_the_home_page(visit):
    visitor, hall = visit("phone")
    visitor.press("Classic")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Pick at least one pack")
    visitor.press("Apocalypse", "Classic", "More…", "Listen at the door")
    assert serious(visitor.page) == []
    visitor.page.reload()
    expect(visitor.page.get_by_text("House rules: Listen at the door")).to_be_visible()
    visitor.button("5", exact=True).click()
    expect(game_tile(visitor, "Card game")).to_contain_text(about(["apocalypse"], ["listen"], 6))
    visitor.deal()
    assert (hall.runner.table.packs, hall.view().rules) == (("apocalypse",), ("listen",))


def test_a_host_turns_a_full_table_to_quest_and_is_told_how_to_make_room(night):
    ann = night.host("Ann")
    bob = night.guest("Bob", "phone")
    ann.press("No sexes", "Epic", *["Add a bot"] * 3)
    game_tile(ann, "Quest").click()
    expect(bob.page.locator(".picked > span")).to_have_text(["Relaxed", "Quest", "Quest", "No sexes"])
    expect(ann.page.locator(".launch")).to_contain_text(
        "Quest seats 4 at most, and 5 are seated. Remove 1 bot."
    )
    expect(ann.button("Start the game")).to_be_disabled()
    expect(seated(bob)).to_have_count(5)
    expect(seated(bob).first).to_have_class(re.compile(r"\bred\b"))
    ann.page.get_by_role("button", name="Remove").last.click()
    expect(ann.button("Start the game")).to_be_enabled()
    assert serious(ann.page) == []


def test_a_player_alone_deals_quest_from_the_home_page(visit):
    visitor, hall = visit("phone")
    visitor.button("5", exact=True).click()
    game_tile(visitor, "Quest").click()
    expect(visitor.page.get_by_role("group", name="Bots to beat").get_by_role("button")).to_have_text(
        list("123")
    )
    packs = visitor.page.get_by_role("group", name="Packs").locator(".pick")
    packs.last.click()
    packs.first.click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("no Entrance")
    expect(packs.first).to_have_attribute("aria-pressed", "true")
    assert "400" in visitor.errors.pop()  # The browser logs the refusal.
    visitor.deal()
    assert (set(hall.runner.table.packs), len(hall.view().seats)) == ({"quest", "portals"}, 4)


def test_markup_in_names_and_chat_stays_text(night):
    name, line = "<img src=x><u>", "<script>alert(1)</script><img src=x onerror=alert(1)>"
    ann = night.host(name)
    bob = night.visit(f"j/{night.table.code}")
    expect(bob.page.get_by_role("heading", level=2)).to_have_text(f"{name} invites you!")
    bob.press("Sit down")
    tv = night.visit(f"t/{night.table.id}?screen")
    expect(tv.page.get_by_role("status")).to_be_visible()
    say(ann, line)

    def check():
        for page in (bob.page, tv.page):
            expect(page.locator(".said").last).to_have_text(f"{name}: {line}")
            assert page.locator("#app :is(img, u, script)").count() == 0

    check()
    ann.press("Add a bot", "Start the game")
    expect(bob.stage).to_be_visible()
    expect(tv.stage).to_be_visible()
    check()
    bob.page.goto(night.address)
    expect(bob.page.get_by_role("region", name="Your games")).to_contain_text(f"With {name} and")
    bob.press("Carry on")
    expect(bob.button("Ready!")).to_be_visible()


def test_watching_removing_leaving_and_a_change_of_host(night):
    ann = night.host("Ann")
    bob, cyd = night.guest("Bob", how="Just watch"), night.guest("Cyd", "phone")
    expect(ann.page.get_by_role("list", name="Watching")).to_contain_text("Bob")
    bob.press("Sit down")
    expect(seated(ann)).to_contain_text(["Ann", "Cyd", "Bob"])
    ann.press("Add a bot")
    expect(seated(ann)).to_have_count(4)
    ann.press(f"Remove {night.table.players[-1].name}", "Remove Cyd", "Send them away")
    expect(cyd.page.get_by_role("status")).to_have_text("You are no longer at this table.")
    expect(seated(bob)).to_contain_text(["AnnHost", "Bob"])
    expect(seated(bob)).to_have_count(2)

    ann.press("Leave", "Step away")
    expect(seated(bob).first).to_contain_text("Away")
    night.advance(HOST_GRACE + 1)
    expect(seated(bob).last).to_contain_text("Host")
    expect(bob.button("Add a bot")).to_be_visible()

    ann.press("Resume your game")
    expect(ann.page.get_by_text("The host picks")).to_be_visible()
    bob.press("Leave", "Leave for good")
    expect(bob.button("Deal me in")).to_be_visible()
    expect(seated(ann)).to_have_text(["Ann (you)Host"])


def test_a_lobby_that_nobody_can_reach_says_how_to_let_them_in(visit):
    visitor, _ = visit()
    visitor.press("Play with friends")
    expect(visitor.page.get_by_text("doorkick serve --lan")).to_be_visible()
    expect(visitor.page.locator(".qr")).to_have_count(0)
    assert serious(visitor.page) == []


def test_the_big_screen_opens_beside_its_owners_seat(night):
    ann = night.host("Ann")
    with ann.context.expect_page() as opened:
        ann.page.get_by_role("link", name="Big screen").click()
    expect(opened.value.get_by_role("img", name="A QR code of the invitation")).to_be_visible()
    opened.value.reload()
    ann.page.reload()
    expect(opened.value.get_by_role("heading", name="Scan to join")).to_be_visible()
    expect(seated(ann)).to_contain_text(["Ann (you)"])
    assert [member.role for member in night.table.members] == ["player", "screen"]


def test_a_table_opened_in_one_tab_is_not_forgotten_by_another(night):
    first = night.visit()
    second = first.context.new_page()
    second.goto(night.address)
    first.press("Play with friends")
    expect(second.get_by_role("button", name="Resume your game")).to_be_visible()
    second.get_by_role("button", name="Play with friends").click()
    expect(second.get_by_role("heading", name="At the table")).to_be_visible()
    second.goto(night.address)
    expect(second.get_by_role("region", name="Your games").get_by_role("listitem")).to_have_count(2)


def test_the_ways_in_are_accessible(night, screen):
    ann = night.host("Ann", screen)
    bob = night.visit(f"j/{night.table.code}", screen)

    def check(visitor, sign):
        expect(visitor.page.get_by_text(sign).first).to_be_visible()
        assert serious(visitor.page) == []
        assert visitor.overflow()[0] == 0

    check(bob, "invites you")
    bob.press("Just watch")
    check(bob, "The host picks")
    check(ann, "Watching")
    ann.press("Move my seat")
    check(ann, "It works once")
    bob.press("Leave")
    check(bob, "Leave the table?")
    bob.press("Step away")
    check(bob, "Your games")
    bob.page.goto(f"{night.address}m#ABC")
    check(bob, "Play on this device?")


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)], ids=str)
def test_the_big_screen_shows_the_whole_table_and_no_hand(night, size):
    night.host("Ann")
    tv = night.visit(f"j/{night.table.code}", size)
    tv.press("Be the big screen")
    expect(tv.page.get_by_role("img", name="A QR code of the invitation")).to_be_in_viewport(ratio=1)
    expect(tv.page.get_by_role("status")).to_be_in_viewport(ratio=1)
    assert serious(tv.page) == []

    gear = seat(3, ["Mate"], ["Elf", "Wearable Barbecue", "Thursday's Baguette"], ["Pocket Gravel"] * 7)
    with scripted():
        (ann,) = night.seat(position(*[gear] * 6, doors=["Just a Goose"]), here=[0])
        tv.page.goto(f"{night.address}t/{night.table.id}?screen")
        ann.press("Kick the door", "Claim the kill")
        say(ann, "Too easy")
        expect(tv.page.get_by_role("log", name="Chat")).to_contain_text("Ann: Too easy")
    expect(tv.page.get_by_role("log", name="Log")).to_contain_text("Ann kicks the door: Just a Goose.")
    expect(tv.stage.get_by_role("timer")).to_be_in_viewport(ratio=1)
    expect(tv.page.locator(".shelves .token")).to_have_count(6 * 9)
    assert tv.stage.locator(".total").first.bounding_box()["height"] > size[1] / 7
    assert tv.overflow() == [0, 0]
    assert "Mate" not in tv.page.locator("main").inner_text()
    assert serious(tv.page) == []


def test_a_latecomer_watches_with_no_hand_and_no_moves(night, screen):
    start = position(seat(3, ["Mate"]), seat(1, ["Mate"]), doors=["Just a Goose"])
    (ann,) = night.seat(start, here=[0])
    late = night.visit(f"t/{night.table.id}", screen)
    late.press("Watch")
    ann.press("Kick the door", "Claim the kill")
    expect(late.stage.locator(".total")).to_have_text(["3", "2"])
    expect(late.page.get_by_role("timer")).to_be_visible()
    expect(late.page.locator(".seat")).to_have_count(3)
    expect(late.page.locator(".hand, [data-action]")).to_have_count(0)
    assert late.overflow() == [0, 0]
    assert serious(late.page) == []


def test_a_guest_is_offered_only_free_faces_and_gets_the_one_shown(night):
    night.host("Ann")
    bob = night.visit(f"j/{night.table.code}", "phone")
    expect(bob.button("Viking")).to_be_disabled()
    expect(bob.button("Elf")).to_have_attribute("aria-pressed", "true")
    bob.press("Sit down")
    expect(seated(bob)).to_have_count(2)
    assert [member.avatar for member in night.table.members] == ["viking-head", "woman-elf-face"]
