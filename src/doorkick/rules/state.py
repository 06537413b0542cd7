"""The whole of a game, as plain data. The other modules are the rules that change it."""

from typing import TYPE_CHECKING, Any, Final

from msgspec.structs import replace

from doorkick.engine.dice import Dice
from doorkick.engine.events import Event
from doorkick.engine.faces import Step
from doorkick.engine.house_rules import winning_level
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE, Move, Offer
from doorkick.engine.views import Phase, Sex
from doorkick.rules.frames import BeforeRun, Charity, Combat, Do, Frame, Stop, Turn, Window
from doorkick.rules.records import Cause, Fight, Lasting, News
from doorkick.rules.ruleset import RULESETS, Ruleset

if TYPE_CHECKING:
    from doorkick.rules.portraits import Portrait
    from doorkick.rules.viewing import Scene

MOST_SEATS: Final = 6
_NEVER: Final = 1 << 60


def is_open(frame: Frame) -> bool:
    """Whether it is a window at which nothing is waiting to take effect."""
    kind = type(frame)
    return kind is Turn or kind is Combat or kind is BeforeRun or kind is Charity


def _no_piles(game: Ruleset) -> list[list[int]]:
    return [[] for _ in range(game.decks)]


def _copies(piles: list[list[int]]) -> list[list[int]]:
    return [pile.copy() for pile in piles]


def _no_trades() -> list[Move | None]:
    return [None] * MOST_SEATS


class Seat:
    def __init__(self, number: int, sex: Sex, like: "Seat | None" = None) -> None:
        """Given `like`, it starts with copies of that seat's cards."""
        self.number: Final = number
        self.level = 1
        self.sex: Sex = sex
        self.sex_changed = False
        self.dead = False
        self.undealt = False
        """Has died, and draws a new hand at the start of their turn."""
        self.hand: list[int] = like.hand.copy() if like else []
        self.play: list[int] = like.play.copy() if like else []
        self.active: list[int] = like.active.copy() if like else []
        """The cards in play whose rules apply: all but Curses, and carried Items with their enhancers."""
        self.freed: dict[int, int] = like.freed.copy() if like else {}
        """Each Item or Hireling beyond the limits, and the card that puts it there."""
        self.fresh: list[int] = like.fresh.copy() if like else []
        """Cards in the hand that came in this turn, and so may go into play out of turn."""
        self.lasting: tuple[Lasting, ...] = ()
        self.offers_made = 0
        self.gear_changes = 0
        self.gold = 0
        self.room = NONE
        """The card of the room that the seat is in, whose rules hold for it."""
        # What was last worked out. It is checked before each use, so no rule has to keep it up to date.
        self.last_items: tuple[int, ...] = ()
        self.last_portrait: Portrait | None = None
        self.free_moves: list[Move] | None = None
        """These are not checked, and stand until `State.forget`."""
        self.last_trades: Final[list[Move | None]] = like.last_trades if like else _no_trades()
        """By partner. Copies share the list."""

    def copy(self) -> "Seat":
        twin = Seat(self.number, self.sex, self)
        twin.level = self.level
        twin.sex_changed = self.sex_changed
        twin.dead = self.dead
        twin.undealt = self.undealt
        twin.lasting = self.lasting
        twin.offers_made = self.offers_made
        twin.gear_changes = self.gear_changes
        twin.gold = self.gold
        twin.room = self.room
        twin.last_items = self.last_items
        twin.last_portrait = self.last_portrait
        return twin


class State:
    def __init__(
        self,
        library: Library,
        seats: list[Seat],
        dice: Dice,
        seen: list[int],
        rules: tuple[str, ...] = (),
        like: "State | None" = None,
    ) -> None:
        """Given `like`, it starts with copies of that game's lists and counts."""
        self.rules: Final = rules
        self.epic: Final = "epic" in rules
        self.winning_level: int = like.winning_level if like else winning_level(rules)
        self.game: Final[Ruleset] = like.game if like else RULESETS[library.game]
        self.board: object = None
        """What the game keeps besides, as public data that is replaced and never changed."""
        self.library: Final = library
        self.faces: Final = library.faces
        self.seats: Final = seats
        self.dice: Final = dice
        self.seen: Final = seen
        """For each card in a hand or a discard pile, one bit for each seat that knows it is there."""
        self.decks: list[list[int]] = _copies(like.decks) if like else _no_piles(self.game)
        """Top card last, as in the discards."""
        self.discards: list[list[int]] = _copies(like.discards) if like else _no_piles(self.game)
        self.middle: list[int] = like.middle.copy() if like else []
        self.pot: list[int] = like.pot.copy() if like else []
        """Treasure drawn face up, still to be shared."""
        self.seal_deck: tuple[int, ...] = ()
        self.seals: tuple[int, ...] = ()
        """Those that are open, the top one last."""
        self.mourned = NONE
        """The seat whose death has yet to open a Seal."""
        self.attached: dict[int, int] = like.attached.copy() if like else {}
        """Each Item, Class or Race enhancer in play, and the card that it is on."""
        self.news: tuple[News, ...] = ()
        self.stack: list[Frame] = like.stack.copy() if like else []
        self.fight: Fight | None = None
        self.offers: tuple[Offer, ...] = ()
        self.refused: tuple[Offer, ...] = ()
        self.turn = 0
        self.turn_number = 0
        self.phase: Phase = "layout"
        self.may_loot = False
        self.after_combat = False
        self.turn_uses: dict[str, int] = like.turn_uses.copy() if like else {}
        self.fight_uses: dict[str, int] = like.fight_uses.copy() if like else {}
        self.last_id = 0
        self.outcome = 0
        """The last die's total, or whether the last effect was carried out in full."""
        self.lost_gold = 0
        self.untidy = 0
        """One bit for each seat whose limits must be checked again."""
        self.winners: tuple[int, ...] = ()
        self.ending = ""
        # These two belong to the move at hand, and are neither copied nor saved.
        self.events: list[Event] = []
        self.firings = 0
        # Nor are these, which are worked out when first needed.
        self.scene: Scene | None = None
        self.last_top: Frame | None = None
        self.last_awaited = 0
        """One bit for each seat that has yet to pass at that frame."""
        self.settled_id = _NEVER
        """The last id given out before anything but a pass or talk happened."""
        self._orders: list[list[Seat]] | None = None

    def copy(self) -> "State":
        seats = [seat.copy() for seat in self.seats]
        twin = State(self.library, seats, self.dice.copy(), self.seen.copy(), self.rules, self)
        twin.board = self.board
        twin.seal_deck = self.seal_deck
        twin.seals = self.seals
        twin.mourned = self.mourned
        twin.news = self.news
        twin.fight = self.fight
        twin.offers = self.offers
        twin.refused = self.refused
        twin.turn = self.turn
        twin.turn_number = self.turn_number
        twin.phase = self.phase
        twin.may_loot = self.may_loot
        twin.after_combat = self.after_combat
        twin.last_id = self.last_id
        twin.outcome = self.outcome
        twin.lost_gold = self.lost_gold
        twin.untidy = self.untidy
        twin.winners = self.winners
        twin.ending = self.ending
        return twin

    def successor(self) -> "State":
        """A copy that remembers what was worked out, so it may be changed only by a move."""
        twin = self.copy()
        twin.scene = self.scene
        twin.settled_id = self.settled_id
        for seat in self.seats:
            twin.seats[seat.number].free_moves = seat.free_moves
        return twin

    def forget(self) -> None:
        """Drop what was worked out about the position. Passes and talk of trades seldom need to."""
        self.scene = self.last_top = None
        self.settled_id = self.last_id
        for seat in self.seats:
            seat.free_moves = None

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def step(self, card: int, number: int) -> Step:
        return self.faces[card].steps[number]

    def around(self, first: int) -> list[Seat]:
        """All seats in turn order, from this one. The list is shared, and must not be changed."""
        if self._orders is None:
            self._orders = [self.seats[each:] + self.seats[:each] for each in range(len(self.seats))]
        return self._orders[first]

    def is_epic(self, seat: Seat) -> bool:
        return self.epic and 2 * seat.level >= self.winning_level

    def is_won(self) -> bool:
        """Whether somebody is at the winning Level, and the game ends once the effects under way have."""
        return self.game.wins_by_level and any(seat.level >= self.winning_level for seat in self.seats)

    # The stack

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def push(self, frame: Frame) -> None:
        self.stack.append(frame)

    def run(self, block: list[int], cause: Cause) -> None:
        """Carry out these steps next, in order."""
        for number in reversed(block):
            self.stack.append(Do(number, cause))

    def stop(self) -> Stop:
        """The window or question that the game is stopped at."""
        top = self.stack[-1]
        assert isinstance(top, Stop)
        return top

    def window_index(self) -> int:
        """Where the window lies that the running effects were played into; -1 if there is none."""
        index = len(self.stack) - 1
        while index >= 0 and not isinstance(self.stack[index], Window):
            index -= 1
        return index

    def window(self) -> Frame | None:
        index = self.window_index()
        return self.stack[index] if index >= 0 else None

    def revision(self) -> int:
        top = self.stack[-1]
        return top.revision if isinstance(top, Window) else 0

    def cancel_passes(self) -> None:
        index = self.window_index()
        window = self.stack[index]
        assert isinstance(window, Window)
        self.stack[index] = replace(window, passed=0, revision=window.revision + 1)

    def is_open(self) -> bool:
        """Whether nothing is waiting to take effect, so that any-time plays may be made."""
        return is_open(self.stack[-1])

    def is_turn_of(self, seat: Seat) -> bool:
        return seat.number == self.turn and self.phase != "layout"

    # The fight

    def the_fight(self) -> Fight:
        assert self.fight is not None
        return self.fight

    def amend_fight(self, **changes: Any) -> None:
        """Change the fight in a way that cancels the passes."""
        self.fight = replace(self.the_fight(), stirred=True, **changes)

    def munchkins(self) -> list[Seat]:
        fight = self.fight
        if fight is None:
            return []
        fighter = self.seats[fight.fighter]
        return [fighter] if fight.helper == NONE else [fighter, self.seats[fight.helper]]

    def in_combat(self, seat: Seat) -> bool:
        fight = self.fight
        return fight is not None and (seat.number == fight.fighter or seat.number == fight.helper)
