"""A table on a fake clock, with a few plain cards, and bots that do only what a test tells them to."""

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.cards.card import Card, Program
from doorkick.engine.moves import Move
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange
from doorkick.tables import pacing
from doorkick.tables.messages import Act, Player, Update, Welcome
from doorkick.tables.runner import Runner
from doorkick.tables.table import Seat, Table


def card(name, kind, *effects, when="any", **face):
    abilities = (Ability(name, effects, when=when),) if effects else ()
    return Card("test", name, kind, program=Program(abilities=abilities), **face)


def monster(name, level):
    return Card(
        "test", name, "monster", level=level, treasures=1, program=Program(bad_stuff=(fx.LoseLevels(1),))
    )


RAT = monster("Rat", 1)
OGRE = monster("Ogre", 12)
BLANK = card("Blank", "door")
JUNK = card("Junk", "treasure")
CAP = card("Cap", "item", bonus=1, gold=400, slot="headgear")
SWORD = card("Sword", "item", bonus=3, gold=700, slot="1 hand")
POTION = card("Potion", "one_shot", fx.Boost(2, "either"))
HEX = card("Hex", "curse", fx.LoseLevels(1))
GAMBLE = card("Gamble", "curse", fx.RollDie((fx.OnRoll(1, 6, (fx.LoseLevels("that_many"),)),)))
WARD = card("Ward", "one_shot", fx.CancelCurse())
FUDGE = card("Fudge", "one_shot", fx.SetDie(), when="after_roll")
SMOKE = card("Smoke", "one_shot", fx.Escape(), when="before_run")
MEDAL = card("Medal", "treasure", fx.GainLevels(1))


class FakeClock:
    def __init__(self):
        self.now = 1000.0
        self.alarms = []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        alarm = Alarm(self.now + delay, callback)
        self.alarms.append(alarm)
        return alarm

    def ring_next(self, by=float("inf")):
        """Jump to the next alarm and ring it, if there is one by then."""
        self.alarms = sorted((a for a in self.alarms if a.callback), key=lambda a: a.at)
        if not self.alarms or self.alarms[0].at > by:
            return False
        alarm = self.alarms.pop(0)
        self.now = max(self.now, alarm.at)
        alarm.callback()
        return True

    def advance(self, seconds):
        end = self.now + seconds
        while self.ring_next(by=end):
            pass
        self.now = end


class Alarm:
    def __init__(self, at, callback):
        self.at = at
        self.callback = callback

    def cancel(self):
        self.callback = None


class Tab:
    """Records what a page is sent, and when."""

    def __init__(self, clock):
        self.clock = clock
        self.heard = []
        self.updates = []

    def send(self, message):
        self.heard.append(message)
        update = message.update if isinstance(message, Welcome) else message
        if isinstance(update, Update):
            self.updates.append((self.clock.now, update))

    @property
    def last(self):
        return self.updates[-1][1]

    def times(self, kind, seat=None):
        """When each such event was told."""
        told = ((at, event) for at, update in self.updates for event in update.events)
        return [at for at, event in told if event.kind == kind and seat in (None, event.seat)]


class Rig:
    """Seat 0 is about to kick. `person` is the human's seat, and `setups` gives each seat's cards."""

    def __init__(self, monkeypatch, person, setups, doors=(), dice=(), pace="relaxed", speed="normal"):
        seats = tuple(setups.get(seat, SeatSetup(level=3)) for seat in range(3))
        game = arrange(Position(seats, (*doors, *[BLANK] * 20), (JUNK,) * 20, dice=tuple(dice)))
        sitters = tuple(
            Seat(Player(f"Seat {n}", "", n != person), "male", "" if n == person else "scripted")
            for n in range(3)
        )
        self.person = person
        self.wishes = []
        self.clock = FakeClock()
        self.runner = Runner(Table("t", 1, ("test",), sitters, game, pace, speed), self.clock)
        self.tab = Tab(self.clock)
        monkeypatch.setattr(pacing, "make_bot", lambda name: self)

    def start(self):
        self.started = self.clock.now
        self.runner.join(self.tab, self.person)
        self.clock.advance(0)
        return self

    def wish(self, bot, kind, name=None, during=None, **fields):
        """Have a bot make this move whenever it can."""
        self.wishes.append((bot, during, kind, name, fields))

    def choose(self, view, rng):
        for seat, during, kind, name, fields in self.wishes:
            if seat == view.seat and during in (None, view.question.kind):
                if callable(kind):
                    found = kind(view)
                else:
                    found = find(view.moves, view.cards, kind, name, **fields)
                if found:
                    return found
        plain = ("decline", "pass", "kick", "loot", "end")
        return next((move for kind in plain for move in view.moves if move.kind == kind), view.moves[0])

    @property
    def last(self):
        return self.tab.last

    @property
    def question(self):
        return self.last.view.question.kind

    def number(self, name):
        return next(n for n, each in enumerate(self.runner.table.game.cards.all) if each.name == name)

    def move(self, kind, name=None, **fields):
        found = find(self.last.view.moves, self.runner.table.game.cards, kind, name, **fields)
        assert found, f"no such move among {self.last.view.moves}"
        return found

    def say(self, message):
        self.runner.receive(self.tab, message)

    def do(self, kind, name=None, **fields):
        self.say(Act(1, kind if isinstance(kind, Move) else self.move(kind, name, **fields)))
        assert any(getattr(message, "ref", 0) == 1 for message in self.tab.heard[-1:])
        assert isinstance(self.tab.heard[-1], Update), self.tab.heard[-1]

    def run_until(self, condition):
        while not condition(self.last):
            assert self.clock.ring_next(), f"the table stopped at {self.last.view.question}"

    def is_stopped(self):
        """Whether an hour brings no news, and the person is shown as needed with no clock."""
        heard = len(self.tab.heard)
        self.clock.advance(3600)
        return len(self.tab.heard) == heard and self.last.needed and self.last.clock is None


def find(moves, cards, kind, name=None, **fields):
    for move in moves:
        named = name is None or (move.card >= 0 and cards[move.card].name == name)
        if move.kind == kind and named and all(getattr(move, key) == value for key, value in fields.items()):
            return move
    return None
