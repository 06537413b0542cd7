"""Plays Quest from what the page shows, by taps alone."""

import functools
from pathlib import Path

from browser.clicker import Clicker
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.scenarios import load_scenarios, run_scenario

_LIT = """() => [...document.querySelectorAll(".dungeon .open [data-place], .dungeon .open[data-place]")]
    .map((spot) => spot.getAttribute("aria-label"))"""

_IN_SIGHT = """(spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    return spot.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def dungeon(visitor):
    return visitor.page.get_by_role("group", name="The dungeon")


def spot(visitor, name):
    """The room or link whose description begins so."""
    return dungeon(visitor).locator(f'[data-place][aria-label^="{name}"]').first


def touch(visitor, target):
    """With a finger on a phone, and else with the mouse."""
    (target.tap if visitor.compact else target.click)()


def go_to(visitor, name):
    target = spot(visitor, name)
    expect(target).to_be_visible()
    if not target.evaluate(_IN_SIGHT):
        visitor.press("Show the whole dungeon")
    touch(visitor, target)


class Explorer(Clicker):
    """Explores and fights until the page sends it home, and then makes for the Entrance."""

    def step(self, seen):
        idle = not seen["top"] and not seen["offer"] and not self.worth_playing(seen)
        if idle and "engage" in seen["actions"]:
            self.done.append("engage")
            self.page.locator("[data-action=engage]").click()
        elif idle and (room := self.best_room()):
            self.done.append(room)
            go_to(self.visitor, room.split(". ")[0] + ".")
        else:
            if "end" in seen["actions"]:
                self.this_turn.clear()
            super().step(seen)

    def best_room(self):
        lit = self.page.evaluate(_LIT)
        self.rng.shuffle(lit)
        homing = lit and "face the Boss" in self.visitor.stage.inner_text()
        wishes = ["The Boss waits"] if homing else ["Explore and fight", "A fight waits"]
        return next((room for wish in [*wishes, ""] for room in lit if wish in room), None)

    def worth_playing(self, seen):
        return [card for card in seen["lit"] if card not in self.tried] if "end" in seen["actions"] else []

    def ask_for_help(self):
        pass


@functools.cache
def scenarios():
    return {each.title: each for each in load_scenarios(Path(__file__).with_name("quest.toml"))}


def at(title, dice=None):
    run_scenario(scenarios()[title])
    return replace(scenarios()[title].position, dice=dice)
