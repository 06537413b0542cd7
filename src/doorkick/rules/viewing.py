"""Building a seat's view, field by field, from what that seat may know."""

from msgspec.structs import replace

from doorkick.engine.events import SPECTATOR
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import (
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
    figures,
    flow,
    frames,
    listing,
    questions,
    rewards,
    rolls,
    seals,
    strength,
)
from doorkick.rules.conditions import granted_tags
from doorkick.rules.records import Fight, Monster
from doorkick.rules.saves import open_half
from doorkick.rules.snapshots import Recall
from doorkick.rules.state import Seat, State


def view(state: State, viewer: int) -> View:
    known = [figures.of(state, seat) for seat in state.seats]
    seats = tuple([_seat(state, seat, known[seat.number], viewer) for seat in state.seats])
    moves: list[Move] = listing.moves(state, state.seats[viewer]) if viewer < len(state.seats) else []
    return View(
        viewer,
        state.turn,
        state.turn_number,
        state.phase,
        state.winning_level,
        state.rules,
        seats,
        pile(state, DOOR),
        pile(state, TREASURE),
        tuple(state.middle + state.pot),
        _fight(state, state.fight) if state.fight is not None else None,
        _question(state) if state.stack else None,
        state.offers,
        state.refused,
        flow.waiting(state),
        state.winners,
        tuple(moves),
        _seals(state, tuple([each.last_bonus for each in known])) if state.library.has_seals else None,
        state.game.board_view(state, viewer),
        cards=state.library,
        recall=_recall(state, viewer),
    )


def _seals(state: State, bonuses: tuple[int, ...]) -> SealsView:
    return SealsView(state.seals, len(state.seal_deck), seals.LAST, bonuses, seals.leaders(state, bonuses))


def open_view(state: State) -> TableView:
    table = view(state, SPECTATOR).table()
    seats = [replace(table.seats[seat.number], hand=tuple(seat.hand)) for seat in state.seats]
    return replace(table, seats=tuple(seats))


def _knows(state: State, viewer: int, card: int) -> bool:
    return bool(state.seen[card] >> viewer & 1)


def _recall(state: State, viewer: int) -> Recall:
    discards = [
        tuple([card if _knows(state, viewer, card) else NONE for card in pile]) for pile in state.discards
    ]
    fresh = [card for seat in state.seats for card in seat.fresh if _knows(state, viewer, card)]
    seal_deck = tuple([card if _knows(state, viewer, card) else NONE for card in state.seal_deck])
    return Recall(open_half(state), tuple(discards), tuple(sorted(fresh)), seal_deck)


def _seat(state: State, seat: Seat, known: figures.Figures, viewer: int) -> SeatView:
    doors = len([card for card in seat.hand if state.faces[card].deck == DOOR])
    # A rival's cards are sorted, since their order in the hand is not something that anyone saw.
    hand = (
        seat.hand
        if seat.number == viewer
        else sorted([card for card in seat.hand if _knows(state, viewer, card)])
    )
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


def _fight(state: State, fight: Fight) -> FightView:
    ours, theirs = strength.munchkin_parts(state, fight), strength.monster_parts(state, fight)
    live = not fight.fleeing
    odds = state.game.odds(state, fight, strength.total(ours) - strength.total(theirs))
    ahead = strength.beats(state, strength.total(ours), strength.total(theirs))
    return FightView(
        fight.fighter,
        fight.helper,
        fight.forced,
        fight.deal,
        tuple([_monster(state, fight, monster) for monster in fight.monsters]),
        tuple(ours),
        tuple(theirs),
        strength.total(ours),
        strength.total(theirs),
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
    return MonsterView(
        monster.card,
        monster.face,
        strength.total(strength.one_monsters_parts(state, fight, monster)),
        strength.treasure_of(state, fight, monster),
        state.faces[monster.face].card.levels,
        tuple(dict.fromkeys([each.card for each in fight.enhancements if each.face == monster.face])),
        monster.sent_by,
        tuple(dict.fromkeys(granted_tags(state, monster))),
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
