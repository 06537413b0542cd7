"""A table on a fake clock, with a few plain cards, and bots that do only what a test tells them to."""

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.cards.card import Card, Program
from doorkick.engine.moves import Move
from doorkick.quest import setup as quest
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange
from doorkick.tables.hall import Hall
from doorkick.tables.messages import Act, Chat, Done, Hello, Join, Refused, Room, Update, Welcome
from doorkick.tables.pacing import bots
from doorkick.tables.venue import Site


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


def run(coroutine):
    """The result of a coroutine that never has to wait, as is so of all that use a `FakeClock`."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class FakeClock:
    def __init__(self, now=1000.0):
        self.now = now
        self.alarms = []

    def time(self):
        return self.now

    def later(self, delay, job):
        alarm = Alarm(self.now + delay, job)
        self.alarms.append(alarm)
        return alarm

    async def offload(self, work):
        return work()

    write = read = offload

    def ring_next(self, by=float("inf")):
        """Jump to the next alarm and ring it, if there is one by then."""
        self.alarms = sorted((a for a in self.alarms if a.callback), key=lambda a: a.at)
        if not self.alarms or self.alarms[0].at > by:
            return False
        alarm = self.alarms.pop(0)
        self.now = max(self.now, alarm.at)
        run(alarm.callback())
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


def quiet_hall(clock, seed=1, **options):
    """A hall with no heartbeat, so that the clock's alarms are its tables' alone."""
    hall = Hall(["classic"], seed, loop=clock, **options)
    hall._tending = True
    return hall


class Tab:
    """A page: it records what it is sent, and when."""

    def __init__(self, hall, seated):
        self.hall = hall
        self.clock = hall.loop
        self.seated = seated
        self.handed_on = False
        self.heard = []
        self.stream = []
        self.updates = []

    def connect(self, **hello):
        self.runner = run(self.hall.find(self.seated.table))
        run(self.runner.join(self, Hello(self.seated.token, **hello), Site()))
        return self

    def drop(self):
        run(self.runner.leave(self))

    def say(self, message):
        """The reply, if there is one."""
        heard = len(self.heard)
        run(self.runner.receive(self, message))
        replies = [
            each for each in self.heard[heard:] if message.ref and getattr(each, "ref", 0) == message.ref
        ]
        assert len(replies) <= 1
        return replies[0] if replies else None

    def ask(self, message):
        reply = self.say(message)
        assert isinstance(reply, Update | Done), reply
        return reply

    def refusal(self, message):
        reply = self.say(message)
        assert isinstance(reply, Refused), reply
        return reply.reason

    def move(self, kind, name=None, **fields):
        found = find(self.last.view.moves, self.runner.table.game.cards, kind, name, **fields)
        assert found, f"no such move among {self.last.view.moves}"
        return found

    def do(self, kind, name=None, **fields):
        self.ask(Act(1, kind if isinstance(kind, Move) else self.move(kind, name, **fields)))

    def latest(self, kind):
        return next(message for message in reversed(self.heard) if isinstance(message, kind))

    @property
    def room(self):
        return self.latest(Room)

    @property
    def lines(self):
        return [line.text for message in self.heard if isinstance(message, Chat) for line in message.lines]

    def hand_on(self):
        self.handed_on = True

    def send(self, message):
        self.heard.append(message)
        self.stream.append((self.clock.time(), message))
        update = message.update if isinstance(message, Welcome) else message
        if isinstance(update, Update):
            self.updates.append((self.clock.time(), update))

    @property
    def last(self):
        return self.updates[-1][1]

    def times(self, kind, seat=None):
        """When each such event was told."""
        told = ((at, event) for at, update in self.updates for event in update.events)
        return [at for at, event in told if event.kind == kind and seat in (None, event.seat)]


class Scripted:
    """A bot's advice, for a move that a test has chosen."""

    def __init__(self, move, words=None):
        self.move = move
        self.words = words

    def remark(self, names, rng):
        return self.words

    def hint(self, names):
        return f"Just {self.move.kind}."


class Rig:
    """Seat 0 is about to kick. `people` is a person's seat, or several, and `setups` gives each seat's cards.

    Its own `do`, `say` and `last` are those of the first person's tab. With a `board`, the game is Quest.
    """

    def __init__(
        self,
        monkeypatch,
        people,
        setups,
        doors=(),
        dice=(),
        pace="relaxed",
        speed="normal",
        seats=3,
        hall=None,
        board=None,
        bot="normal",
        **more,
    ):
        people = (people,) if isinstance(people, int) else people
        dealt = tuple(setups.get(seat, SeatSetup(level=3)) for seat in range(seats))
        position = Position(dealt, (*doors, *[BLANK] * 20), (JUNK,) * 20, dice=tuple(dice), **more)
        game = quest.arrange(position, board) if board else arrange(position)
        sitters = [Join(f"Seat {seat}") if seat in people else bot for seat in range(seats)]
        self.wishes = []
        self.remarks = {}
        monkeypatch.setattr(bots, "make_bot", lambda name, temperament="even": self)
        self.hall = hall or quiet_hall(FakeClock())
        self.clock = self.hall.loop
        places = run(self.hall.stage(game, sitters, pace, speed))
        self.tabs = {seat: Tab(self.hall, places[seat]) for seat in people}
        self.tab = self.tabs[people[0]]
        self.runner = run(self.hall.find(self.tab.seated.table))
        self.say, self.do, self.move = self.tab.say, self.tab.do, self.tab.move

    def __getitem__(self, seat):
        return self.tabs[seat]

    def start(self):
        for tab in self.tabs.values():
            tab.connect()
        self.clock.advance(0)
        return self

    def guest(self, role="spectator"):
        return Tab(self.hall, run(self.hall.join(self.runner.table.code, Join("Guest", role=role)))).connect()

    def second_tab(self):
        return Tab(self.hall, self.tab.seated).connect()

    def wish(self, bot, kind, name=None, during=None, **fields):
        """Have a bot make this move whenever it can."""
        self.wishes.append((bot, during, kind, name, fields))

    def explain(self, view, rng):
        return Scripted(self.choose(view, rng), self.remarks.get(view.seat))

    def choose(self, view, rng):
        for seat, during, kind, name, fields in self.wishes:
            if seat == view.seat and during in (None, view.question.kind):
                if callable(kind):
                    found = kind(view)
                else:
                    found = find(view.moves, view.cards, kind, name, **fields)
                if found:
                    return found
        plain = ("decline", "pass", "kick", "loot", "engage", "end")
        return next((move for kind in plain for move in view.moves if move.kind == kind), view.moves[0])

    @property
    def last(self):
        return self.tab.last

    @property
    def question(self):
        return self.last.view.question.kind

    def number(self, name):
        return next(n for n, each in enumerate(self.runner.table.game.cards.all) if each.name == name)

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
