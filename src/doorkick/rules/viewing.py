"""Building a seat's view, field by field, from what that seat may know."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.events import EVERYONE, SPECTATOR
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import (
    BoardView,
    FightView,
    MonsterView,
    PileView,
    Question,
    QuestionKind,
    SealsView,
    SeatView,
    TableView,
    View,
)
from doorkick.rules import (
    charity,
    escape,
    flow,
    frames,
    listing,
    portraits,
    questions,
    rewards,
    rolls,
    seals,
    strength,
)
from doorkick.rules.conditions import granted_tags
from doorkick.rules.figures import Figures
from doorkick.rules.portraits import Portrait
from doorkick.rules.records import Fight, Monster
from doorkick.rules.saves import open_half
from doorkick.rules.snapshots import Recall
from doorkick.rules.state import Seat, State


class Scene:
    """What all views of a position share, and a pass cannot change."""

    def __init__(self, state: State) -> None:
        shown = [portraits.of(state, seat) for seat in state.seats]
        self.shown: Final = shown
        self.open_seats: Final = tuple([each.open for each in shown])
        self.doors: Final = pile(state, DOOR)
        self.treasures: Final = pile(state, TREASURE)
        self.middle: Final = tuple(state.middle + state.pot)
        self.fight: Final = fight_view(state, state.fight) if state.fight is not None else None
        self.seals: Final = _seals(state, shown) if state.library.has_seals else None
        is_public = all(state.seen[card] == EVERYONE for cards in state.discards for card in cards)
        self.discards: Final = tuple([tuple(cards) for cards in state.discards]) if is_public else None
        """None if some seat has not seen them all."""
        self.board: BoardView | None = None
        """As all see it but the seat whose turn it is, once one of them has looked."""


def view(state: State, viewer: int) -> View:
    scene = state.scene = state.scene or Scene(state)
    seats = tuple([_seat(state, seat, scene.shown[seat.number], viewer) for seat in state.seats])
    moves: list[Move] = listing.moves(state, state.seats[viewer]) if viewer < len(state.seats) else []
    return View(
        viewer,
        state.turn,
        state.turn_number,
        state.phase,
        state.winning_level,
        state.rules,
        seats,
        scene.doors,
        scene.treasures,
        scene.middle,
        scene.fight,
        _question(state) if state.stack else None,
        state.offers,
        state.refused,
        flow.waiting(state),
        state.winners,
        tuple(moves),
        scene.seals,
        _board(state, scene, viewer),
        cards=state.library,
        recall=_recall(state, scene, viewer),
    )


def _board(state: State, scene: Scene, viewer: int) -> BoardView | None:
    if viewer == state.turn:
        return state.game.board_view(state, viewer)
    if scene.board is None:
        scene.board = state.game.board_view(state, viewer)
    return scene.board


def _seals(state: State, shown: list[Portrait]) -> SealsView:
    bonuses = tuple([each.figures.last_bonus for each in shown])
    return SealsView(state.seals, len(state.seal_deck), seals.LAST, bonuses, seals.leaders(state, bonuses))


def open_view(state: State) -> TableView:
    table = view(state, SPECTATOR).table()
    seats = [replace(table.seats[seat.number], hand=tuple(seat.hand)) for seat in state.seats]
    return replace(table, seats=tuple(seats))


def _knows(state: State, viewer: int, card: int) -> bool:
    return bool(state.seen[card] >> viewer & 1)


def _masked(state: State, viewer: int, cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card if _knows(state, viewer, card) else NONE for card in cards]) if cards else ()


def _recall(state: State, scene: Scene, viewer: int) -> Recall:
    discards = scene.discards or tuple([_masked(state, viewer, tuple(pile)) for pile in state.discards])
    fresh = [card for seat in state.seats for card in seat.fresh if _knows(state, viewer, card)]
    fresh.sort()
    known = open_half(state, scene.open_seats)
    return Recall(known, discards, tuple(fresh), _masked(state, viewer, state.seal_deck))


def _seat(state: State, seat: Seat, shown: Portrait, viewer: int) -> SeatView:
    if seat.number == viewer:
        shown.own_view = own = _with_hand(state, seat, shown.figures, seat.hand, shown.own_view)
        return own
    hand = [card for card in seat.hand if _knows(state, viewer, card)]
    # A rival's cards are sorted, since their order in the hand is not something that anyone saw.
    if len(hand) > 1:
        hand.sort()
    shown.rivals_view = rival = _with_hand(state, seat, shown.figures, hand, shown.rivals_view)
    return rival


def _with_hand(state: State, seat: Seat, known: Figures, hand: list[int], last: SeatView | None) -> SeatView:
    doors = sum(1 for card in seat.hand if state.faces[card].deck == DOOR)
    has_the_backs = last is not None and last.doors == doors and last.treasures == len(seat.hand) - doors
    if last is not None and has_the_backs and portraits.are_the_same(last.hand, hand):
        return last
    return SeatView(
        seat.level,
        seat.sex,
        seat.dead,
        known.strength,
        known.run_bonus,
        doors,
        len(seat.hand) - doors,
        known.hand_limit,
        tuple(hand),
        known.play,
        known.lingering,
        state.is_epic(seat),
        known.hands,
    )


def pile(state: State, deck: int) -> PileView:
    discards = state.discards[deck]
    return PileView(len(state.decks[deck]), len(discards), discards[-1] if discards else NONE)


def fight_view(state: State, fight: Fight) -> FightView:
    ours, theirs = strength.munchkin_parts(state, fight), strength.monster_parts(state, fight)
    our_total, their_total = strength.total(ours), strength.total(theirs)
    live = not fight.fleeing
    odds = state.game.odds(state, fight, our_total - their_total)
    ahead = strength.beats(state, our_total, their_total)
    return FightView(
        fight.fighter,
        fight.helper,
        fight.forced,
        fight.deal,
        tuple([_monster(state, fight, monster) for monster in fight.monsters]),
        tuple(ours),
        tuple(theirs),
        our_total,
        their_total,
        strength.wins_ties(state),
        live and (ahead if odds is None else odds.chance == 1),
        rewards.levels_for(state, fight, state.seats[fight.fighter]),
        rewards.treasures_for(state, fight),
        tuple(
            [seat.number for seat in state.munchkins() if live and state.game.would_win(state, fight, seat)]
        ),
        fight.cards,
        fight.fleeing,
        odds,
    )


def _monster(state: State, fight: Fight, monster: Monster) -> MonsterView:
    enhancers = [each.card for each in fight.enhancements if each.face == monster.face]
    return MonsterView(
        monster.card,
        monster.face,
        strength.total(strength.one_monsters_parts(state, fight, monster)),
        strength.treasure_of(state, fight, monster),
        state.faces[monster.face].card.levels,
        tuple(dict.fromkeys(enhancers)) if enhancers else (),
        monster.sent_by,
        tuple(dict.fromkeys(granted_tags(state, monster))) if enhancers else (),
    )


def _question(state: State) -> Question:
    top = state.stack[-1]
    if isinstance(top, frames.Window):
        return _window(state, top)
    assert isinstance(top, frames.Asking)
    asked = questions.asked(state, top)
    kind: QuestionKind = "cards" if asked.pick is not None else "seat" if asked.seats else "option"
    return Question(
        top.id,
        0,
        "place" if asked.places else kind,
        top.seat,
        asked.card,
        asked.other,
        purpose=asked.purpose,
        prompt=asked.prompt,
        options=asked.options,
    )


def _window(state: State, top: frames.Window) -> Question:
    kind: QuestionKind = flow.WINDOW_NAMES[type(top)]
    if isinstance(top, frames.Turn):
        return Question(top.id, top.revision, kind, state.turn)
    passed = tuple([seat.number for seat in state.seats if top.passed >> seat.number & 1])
    if isinstance(top, frames.Charity):
        count = charity.excess(state)
        prompt = f"You hold {count} {'card' if count == 1 else 'cards'} too many."
        return Question(top.id, top.revision, kind, state.turn, prompt=prompt, total=count)
    if isinstance(top, frames.CurseArrives):
        return Question(top.id, top.revision, kind, top.seat, top.card, top.by, passed)
    if isinstance(top, frames.Roll):
        needs = rolls.ESCAPE if top.reason == "run" else 0
        total = rolls.total(state, top)
        return Question(
            top.id,
            top.revision,
            kind,
            top.seat,
            top.card,
            NONE,
            passed,
            face=top.pips,
            total=total,
            needs=needs,
        )
    if isinstance(top, (frames.BeforeRun, frames.GotAway)):
        seat = state.seats[top.seat]
        return Question(
            top.id,
            top.revision,
            kind,
            top.seat,
            top.monster,
            passed=passed,
            total=rolls.run_bonus(state, seat, top.monster),
            needs=rolls.ESCAPE,
            pursuit=escape.pursuit(state, seat, top.monster),
        )
    if isinstance(top, frames.BeforeDraw):
        prompt = f"You are about to draw {top.count} face up."
        return Question(top.id, top.revision, kind, top.seat, prompt=prompt, total=top.count)
    subject = state.the_fight().fighter if isinstance(top, (frames.Combat, frames.Clash)) else NONE
    return Question(top.id, top.revision, kind, subject, passed=passed)
