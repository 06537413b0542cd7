"""A real server in a thread, positions set up by hand, and a player who only clicks."""

import contextlib
import functools
import json
from unittest import mock
from urllib.parse import urljoin
from urllib.request import urlopen

from background import in_thread
from playwright.sync_api import expect
from tables.rig import Scripted

from doorkick.packs import load_pack
from doorkick.quest import setup as quest
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange
from doorkick.server.listening import address_of, listen, make_server
from doorkick.tables.hall import Hall
from doorkick.tables.messages import Join

SCREENS = {"phone": (390, 844), "laptop": (1440, 900)}
DULL_DOORS = ["Cheat"] * 12
DULL_TREASURES = ["Free Piano", "Ambush Rake", "Lucky Underpants", "Plunger of Kings", "Pure Spite"] * 2


@functools.cache
def _classic():
    return {card.name: card for card in load_pack("classic").cards}


def _cards(names):
    return tuple(_classic()[name] for name in names)


def seat(level=1, hand=(), play=(), carried=()):
    return SeatSetup(level, "male", _cards(hand), _cards(play), _cards(carried))


def position(*seats, doors=(), treasures=(), dice=None):
    """Seat 0 is about to kick. There are at least three seats."""
    return Position(
        seats + (seat(),) * (3 - len(seats)),
        doors=_cards([*doors, *DULL_DOORS]),
        treasures=_cards([*treasures, *DULL_TREASURES]),
        dice=dice,
    )


def begun(position):
    board = getattr(position, "board", None)
    return quest.arrange(position, board) if board else arrange(position)


class StagedHall(Hall):
    """Deals as usual, or else seats the person at `person` in the position `staged`."""

    staged = None
    person = 0
    runner = None

    async def open(self, request):
        if self.staged:
            seats = ["normal"] * len(self.staged.seats)
            seats[self.person] = Join(request.name, request.sex, request.avatar)
            seated = (await self.stage(begun(self.staged), seats, request.pace))[self.person]
        else:
            seated = await super().open(request)
        self.runner = await self.find(seated.table)
        return seated

    def events(self):
        return [event for entry in self.runner.table.log for event in entry.events]

    def view(self):
        return self.runner.table.game.view(self.person)

    def names(self, cards):
        return [self.runner.table.game.cards[card].name for card in cards]


_spare_listeners = []


@contextlib.contextmanager
def running(make):
    """Runs the server `make(listener)`, and gives its address.

    It has the port of an earlier one if it can, since what a window has cached belongs to an address.
    """
    kept = _spare_listeners.pop() if _spare_listeners else listen("127.0.0.1", 0)
    listener = kept.dup()
    with in_thread(make(listener), listener):
        yield address_of(kept)
    _spare_listeners.append(kept)


@contextlib.contextmanager
def serving(seed, loop=None, public=False):
    """A `public` server behaves as if friends could reach it, though it listens on loopback all the same."""
    hall = StagedHall(["classic"], seed, loop=loop)

    def make(listener):
        return make_server(listener, "127.0.0.1", hall, address_of(listener) if public else "")

    with running(make) as address:
        yield hall, address


def open_table(address):
    """As "Deal me in" does. Gives the table's address, and a script that hands a page its seat."""
    with urlopen(f"{address}api/tables", b'{"avatar": "viking-head"}', timeout=30) as answer:
        place = json.load(answer)
    table = place["table"]
    return f"{address}t/{table}", remembered("seats", open=table, tokens={table: place["token"]})


def remembered(record, **fields):
    """A script that gives a page this from an earlier visit."""
    return f"localStorage['doorkick.{record}'] ??= {json.dumps(json.dumps(fields))};"


def listed(view, kind, **fields):
    """The first listed move of this kind that has these fields."""
    moves = (move for move in view.moves if move.kind == kind)
    return next((m for m in moves if all(getattr(m, key) == fields[key] for key in fields)), None)


def scripted(script=lambda view: None):
    """Bots that make the move that `script(view)` gives, or else only keep the game going."""

    def explain(view, rng):
        chosen = script(view) or listed(view, "decline") or view.moves[0]
        return chosen if isinstance(chosen, Scripted) else Scripted(chosen)

    return mock.patch("doorkick.tables.pacing.bots.make_bot", lambda *bot: mock.Mock(explain=explain))


class Visitor:
    """One browser window. `errors` gathers whatever its console complains of."""

    def __init__(self, browser, address, screen, motion=False, script=""):
        width, height = SCREENS.get(screen) or screen
        self.compact = width <= height or height <= 520
        self._browser = browser
        self._window = window = browser.lend(urljoin(address, "/"), touch=self.compact)
        self.context, self.page, self.errors = window.context, window.page, window.errors
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        if script:
            window.add_script(script)
        self.page.goto(address)

    def close(self):
        """Before its server stops, or it will complain of that."""
        self._browser.take_back(self._window)

    def button(self, name, exact=False):
        """On the topmost layer, and not a card, whose text could hold any words."""
        top = self.page.locator("main:not(:has(dialog[open])), dialog[open]").last
        plain = self.page.locator(":not([data-card])")
        return top.get_by_role("button", name=name, exact=exact).and_(plain).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    @property
    def sheet(self):
        return self.page.locator("dialog[open]").last

    @property
    def stage(self):
        return self.page.get_by_role("region", name="The table")

    @property
    def hand(self):
        return self.page.get_by_role("region", name="Your hand").get_by_role("button")

    def open_card(self, name):
        self.hand.filter(has_text=name).first.click()

    def pick(self, *names):
        for name in names:
            self.sheet.locator(".pick", has_text=name).first.click()

    def deal(self):
        self.press("Deal me in")
        expect(self.stage).to_be_visible()

    def open_settings(self):
        self.press(*(["Log, decks and settings"] if self.compact else []), "Settings")

    def set_bot_speed(self, speed):
        self.open_settings()
        self.press(speed)
        expect(self.button(speed)).to_have_attribute("aria-pressed", "true")
        self.press("Back to the game")

    def prefer_bot_speed(self, speed):
        """As if it had been chosen at an earlier table."""
        saved = json.dumps({"botSpeed": speed.lower()})
        self.page.evaluate("saved => localStorage.setItem('doorkick.preferences', saved)", saved)
        self.page.reload()

    def overflow(self):
        """By how many pixels the page could scroll, across and down."""
        return self.page.evaluate("""() => {
            const root = document.documentElement;
            return [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
        }""")
