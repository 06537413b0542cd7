"""Plays a game from what the page shows, by clicking alone."""

import random
import re

# One round trip reads all that the next click depends on.
_LOOK = """() => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const root = document.documentElement;
    const table = document.querySelector(".table");
    const top = all("dialog[open]").at(-1);
    if (!top && table.dataset.needed !== "true") return null;
    if (table.dataset.moving === "true") return null;
    return {
        move: Number(table.dataset.move),
        top: top ? [...top.classList][0] : "",
        title: top?.getAttribute("aria-label"),
        actions: all("[data-action]").map((button) => button.dataset.action),
        lit: all(".hand .playable").map((card) => card.dataset.card),
        offer: all(".offer").length > 0,
        sells: all(".extras button").some((button) => button.textContent.startsWith("Sell")),
        overflow: [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight],
        losing: all(".verdict .is-bad").length > 0,
    };
}"""


class Clicker:
    def __init__(self, visitor, seed):
        self.visitor = visitor
        self.page = visitor.page
        self.rng = random.Random(seed)
        self.tried = set()
        self.this_turn = set()
        self.done = []

    def play(self, most_steps=1500, watch=lambda seen: None):
        for _ in range(most_steps):
            seen = self.look()
            watch(seen)
            if seen["top"] == "ending":
                return
            self.step(seen)
        raise AssertionError(f"The game is not over. The last steps were {self.done[-10:]}.")

    def look(self):
        return self.page.wait_for_function(_LOOK).json_value()

    def step(self, seen):
        if seen["top"]:
            self.answer(seen["title"])
        elif seen["offer"]:
            self.done.append("offer")
            self.page.locator(".offer .buttons button").nth(self.rng.choice([0, -1])).click()
        elif cards := self.worth_playing(seen):
            self.play_card(cards[0])
        elif "help" in seen["actions"] and self.first_time("help"):
            self.ask_for_help()
        elif seen["sells"] and "end" in seen["actions"] and self.first_time("sell"):
            self.done.append("sell")
            self.visitor.press("Sell for a Level", "Pick for me")
            self.visitor.button("Sell", exact=True).click()
        else:
            action = next(a for a in ("question", "kick", "loot", "end", "pass") if a in seen["actions"])
            self.done.append(action)
            if action == "kick":
                self.this_turn.clear()
            self.page.locator(f"[data-action={action}]").click()

    def first_time(self, what):
        fresh = what not in self.this_turn
        self.this_turn.add(what)
        return fresh

    def worth_playing(self, seen):
        if "end" in seen["actions"] or seen["move"] < 30 or seen["losing"]:
            return [card for card in seen["lit"] if card not in self.tried]
        return []

    def play_card(self, card):
        self.done.append("card")
        self.tried.add(card)
        self.page.locator(f'.hand [data-card="{card}"]').click()
        self.visitor.sheet.locator(".move, .card-exits > :last-child").first.click()

    def ask_for_help(self):
        self.done.append("help")
        self.visitor.press("Ask for help", "Ask ")

    def answer(self, title):
        self.done.append(title)
        sheet = self.visitor.sheet
        if sheet.locator(".offer").count():
            self.visitor.press("It’s a deal")
        elif sheet.locator(".answers").count():
            sheet.locator(".answers button").first.click()
        elif sheet.locator(".picker.cards").count():
            self.pick_enough(sheet)
        elif title == "It cannot stay":
            self.visitor.press("Let it go")
        else:
            self.page.keyboard.press("Escape")

    def pick_enough(self, sheet):
        confirm = sheet.locator(".below .button.yes")
        cards = sheet.locator(".picker .pick[aria-pressed]").all()
        if owed := _gold(sheet.locator(".prompt").first):
            # A card that is not needed is refused, so the dearest go first.
            for card in sorted(cards, key=lambda card: -_gold(card.locator("> small"))):
                if owed > 0:
                    owed -= _gold(card.locator("> small"))
                    card.click()
        else:
            for card in cards:
                if confirm.is_enabled():
                    break
                card.click()
        confirm.click()


def _gold(element):
    found = re.search(r"([\d,]+) gold", element.text_content())
    return int(found[1].replace(",", "")) if found else 0
