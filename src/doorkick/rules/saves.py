"""Taking a game apart into plain data, and putting it together again."""

from functools import lru_cache
from hashlib import sha256
from typing import Any, Final

from msgspec import DecodeError, Raw, json

from doorkick.engine import house_rules
from doorkick.engine.dice import Dice
from doorkick.engine.library import Library
from doorkick.rules.frames import Frame, Stop
from doorkick.rules.invariants import misplaced
from doorkick.rules.portraits import open_seat
from doorkick.rules.ruleset import RULESETS
from doorkick.rules.snapshots import Catalog, Cover, Header, Open, OpenSeat, Save, Secrets
from doorkick.rules.state import Seat, State

FORMAT: Final = 3
"""Format 1 lacks only fields that have defaults, and format 2 only manual cards."""


def _format_for(library: Library) -> int:
    """A game with no manual cards still opens in a Doorkick that reads only up to format 2."""
    return FORMAT if library.has_manual else 2


def open_half(state: State, seats: tuple[OpenSeat, ...]) -> Open[Any, Any]:
    return Open(
        seats,
        tuple(state.middle),
        tuple(state.pot),
        tuple(state.stack),
        state.fight,
        state.offers,
        state.refused,
        state.turn,
        state.turn_number,
        state.phase,
        state.may_loot,
        state.after_combat,
        state.turn_uses.copy(),
        state.fight_uses.copy(),
        state.last_id,
        state.outcome,
        state.lost_gold,
        state.untidy,
        state.winners,
        state.ending,
        state.rules,
        state.winning_level,
        state.seals,
        state.mourned,
        tuple(state.attached.items()) if state.attached else (),
        state.news,
        state.board,
    )


def _secret_half(state: State) -> Secrets:
    dice = state.dice
    return Secrets(
        tuple([tuple(deck) for deck in state.decks]),
        tuple([tuple(pile) for pile in state.discards]),
        tuple([tuple(seat.hand) for seat in state.seats]),
        tuple([card for seat in state.seats for card in seat.fresh]),
        tuple(state.seen),
        dice.seed,
        dice.rolls,
        dice.picks,
        dice.shuffles,
        dice.loaded,
        state.seal_deck,
    )


def assemble(library: Library, known: Open[Any, Any], secrets: Secrets) -> State:
    dice = Dice(secrets.seed, secrets.rolls, secrets.picks, secrets.shuffles)
    dice.loaded = secrets.loaded_dice
    seats = [seat_from(number, seat, secrets) for number, seat in enumerate(known.seats)]
    state = State(library, seats, dice, list(secrets.seen), known.rules)
    state.winning_level = known.winning_level
    state.decks = [list(deck) for deck in secrets.decks]
    state.discards = [list(pile) for pile in secrets.discards]
    state.middle = list(known.middle)
    state.pot = list(known.pot)
    state.stack = list[Frame](known.stack)
    state.fight = known.fight
    state.offers = known.offers
    state.refused = known.refused
    state.turn = known.turn
    state.turn_number = known.turn_number
    state.phase = known.phase
    state.may_loot = known.may_loot
    state.after_combat = known.after_combat
    state.turn_uses = known.turn_uses.copy()
    state.fight_uses = known.fight_uses.copy()
    state.last_id = known.last_id
    state.outcome = known.outcome
    state.lost_gold = known.lost_gold
    state.untidy = known.untidy
    state.winners = known.winners
    state.ending = known.ending
    state.seals = known.seals
    state.seal_deck = secrets.seal_deck
    state.mourned = known.mourned
    if known.attached:
        state.attached = dict(known.attached)
    state.news = known.news
    state.board = known.board
    return state


def seat_from(number: int, known: OpenSeat, secrets: Secrets) -> Seat:
    seat = Seat(number, known.sex)
    seat.level = known.level
    seat.sex_changed = known.sex_changed
    seat.dead = known.dead
    seat.undealt = known.undealt
    seat.hand = list(secrets.hands[number])
    seat.play = list(known.play)
    seat.active = list(known.active)
    for item, holder in known.freed:
        seat.freed[item] = holder
    seat.fresh = [card for card in secrets.fresh if card in seat.hand]
    seat.lasting = known.lasting
    seat.offers_made = known.offers_made
    seat.gear_changes = known.gear_changes
    seat.gold = known.gold
    seat.room = known.room
    return seat


def catalog(library: Library) -> bytes:
    if not library.encoded:
        places = {card: place for place, card in enumerate(dict.fromkeys(library.all))}
        numbers = tuple([places[card] for card in library.all])
        library.encoded = json.encode(
            Catalog(_format_for(library), tuple(places), numbers, library.declared, library.links)
        )
    return library.encoded


@lru_cache(maxsize=16)
def _decoded(data: bytes) -> Library:
    _check_format(data)
    stored = json.decode(data, type=Catalog)
    library = Library([stored.cards[place] for place in stored.numbers], stored.stacking, stored.links)
    library.encoded = data
    return library


def _check_format(data: bytes | str) -> None:
    version = json.decode(data, type=Header).format
    if not 1 <= version <= FORMAT:
        raise ValueError(f"This game was saved in format {version}, and this Doorkick reads 1 to {FORMAT}.")


@lru_cache(maxsize=16)
def _name_of(cards: bytes) -> bytes:
    return json.encode(sha256(cards).hexdigest())


def _dump(state: State, cards: bytes) -> bytes:
    known = open_half(state, tuple([open_seat(seat) for seat in state.seats]))
    return json.encode(Save(_format_for(state.library), Raw(cards), known, _secret_half(state)))


def dump(state: State) -> bytes:
    return _dump(state, catalog(state.library))


def dump_apart(state: State) -> bytes:
    return _dump(state, _name_of(catalog(state.library)))


def load(data: bytes | str, cards: bytes | None = None) -> State:
    """`cards` is the catalog of a game that was saved apart from it."""
    try:
        _check_format(data)
        named = bytes(json.decode(data, type=Cover).catalog)
        if cards is not None and named != _name_of(cards):
            raise ValueError("This game was saved with other cards than these.")
        library = _decoded(cards or named)
        save = json.decode(data, type=RULESETS[library.game].save_type)
        house_rules.checked(save.open.rules)
        state = assemble(library, save.open, save.secrets)
        faults = misplaced(state) or state.game.faults(state)
    except (DecodeError, LookupError) as error:
        raise ValueError(f"This is not a saved Doorkick game: {error}") from error
    seats = [state.turn, max(0, state.mourned)] + [getattr(frame, "seat", 0) for frame in state.stack]
    if not all(0 <= card < len(state.faces) for pair in state.attached.items() for card in pair):
        faults.append("An enhancer is on a card that the game does not have.")
    if len(state.seen) != len(state.faces) or not all(0 <= seat < len(state.seats) for seat in seats):
        faults.append("Its seats or its cards do not add up.")
    if state.phase != "over" and not (state.stack and isinstance(state.stack[-1], Stop)):
        faults.append("It is not stopped at a question.")
    if faults:
        raise ValueError(f"This saved game is damaged. {faults[0]}")
    return state
