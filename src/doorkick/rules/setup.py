"""Starting a game: dealt from packs, or set up by hand."""

import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from doorkick.cards import effects as fx
from doorkick.cards.card import Card, Pack
from doorkick.cards.dungeon import ENTRANCE_TYPE, GAME_TITLES, GameName, Link
from doorkick.engine import house_rules
from doorkick.engine.dice import Dice
from doorkick.engine.events import EVERYONE
from doorkick.engine.faces import DECK_NAMES, DOOR, SEAL, TREASURE, Face
from doorkick.engine.game import HostedGame
from doorkick.engine.library import Library
from doorkick.engine.views import Sex
from doorkick.packs import load_packs
from doorkick.rules import attaching, carrying, drawing, flow, gear, invariants, lasting, seals, zones
from doorkick.rules.frames import Arrive, BeginTurn, Frame, Layout
from doorkick.rules.game import RunningGame
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.ruleset import RULESETS
from doorkick.rules.state import Seat, State


@lru_cache(maxsize=16)
def _library(packs: tuple[Pack, ...]) -> Library:
    cards = [card for pack in packs for card in pack.cards for _ in range(card.copies)]
    links = [Link(link.faces) for pack in packs for link in pack.links for _ in range(link.copies)]
    return Library(cards, [rule for pack in packs for rule in pack.stacking], links)


def game_of(packs: Sequence[Pack]) -> GameName:
    """The game that these packs are for. Raises `ValueError` if they make none."""
    game = packs[0].game if packs else "cards"
    for pack in packs:
        if pack.game != game:
            raise ValueError(
                f'The pack "{packs[0].name}" is for {GAME_TITLES[game]} and "{pack.name}" is for '
                f"{GAME_TITLES[pack.game]}. They cannot be mixed: Quest has a board, and decks of its own."
            )
    cards = [card for pack in packs for card in pack.cards]
    base = "quest" if game == "quest" else "classic"
    if game == "quest" and not any(card.type == ENTRANCE_TYPE and card.kind == "room" for card in cards):
        raise ValueError(
            "These packs have no Entrance, so there is no dungeon. Add one that has, such as `quest`."
        )
    if game == "quest" and all(card.type == ENTRANCE_TYPE for card in cards if card.kind == "room"):
        raise ValueError("These packs have no room but the Entrance. Add one that has, such as `quest`.")
    if not any(card.kind == "monster" for card in cards):
        raise ValueError(
            f"These packs have no monster, so nobody could win. Add one that has, such as `{base}`."
        )
    return game


def check_players(game: GameName, players: int) -> None:
    rules = RULESETS[game]
    if not rules.fewest <= players <= rules.most:
        title = "Quest" if game == "quest" else "A game"
        raise ValueError(f"{title} seats {rules.fewest} to {rules.most} players, not {players}.")


def new_game(
    players: int = 4,
    packs: str | Path | Pack | Iterable[str | Path | Pack] = ("classic",),
    seed: int | None = None,
    sexes: Sequence[Sex] | None = None,
    rules: Iterable[str] = (),
) -> HostedGame:
    """`doorkick.new_game`, typed for the package's own use."""
    loaded = load_packs([packs] if isinstance(packs, (str, Path, Pack)) else packs)
    game = game_of(loaded)
    check_players(game, players)
    chosen: list[Sex] = (
        ["female" if seat % 2 else "male" for seat in range(players)] if sexes is None else list(sexes)
    )
    if len(chosen) != players or any(sex not in ("male", "female") for sex in chosen):
        raise ValueError(
            f"`sexes` must give 'male' or 'female' for each of the {players} seats, not {chosen}."
        )
    library = _library(loaded)
    dice = Dice(f"{secrets.randbits(128) if seed is None else seed:x}")
    seats = [Seat(number, sex) for number, sex in enumerate(chosen)]
    state = State(library, seats, dice, [0] * len(library), house_rules.checked(rules, game))
    for deck in range(state.game.decks):
        state.decks[deck] = library.by_deck[deck].copy()
        dice.shuffle(state.decks[deck])
    if library.has_seals:
        seal_deck = library.by_deck[SEAL].copy()
        dice.shuffle(seal_deck)
        state.seal_deck = tuple(seal_deck)
    state.turn = dice.pick(players)
    state.game.set_up(state)
    deal_opening_hands(state)
    return RunningGame(state)


def _only_draws(face: Face) -> bool:
    return not face.is_curse and all(isinstance(step.effect, fx.Draw) for step in face.steps)


def deal_opening_hands(state: State) -> None:
    """A card that fires when drawn waits until the characters are laid out, unless it only draws."""
    waiting: list[Frame] = []
    for seat in state.around(state.turn):
        drawing.deal(state, seat, state.game.opening_hand(state))
        while state.stack:
            top = state.stack[-1]
            if isinstance(top, Arrive) and not _only_draws(state.faces[top.card]):
                waiting.append(state.stack.pop())
            else:
                flow.run_top(state)
    state.stack = [BeginTurn(state.turn), *waiting[::-1], Layout(id=state.new_id())]


def arrange(position: Position) -> RunningGame:
    """Raises `ValueError` if no game could reach the position."""
    return start(lay_out(position, [], ())[0])


def start(state: State) -> RunningGame:
    state.push(BeginTurn(0))
    flow.advance(state)
    return RunningGame(state)


def lay_out(
    position: Position, more: list[tuple[Card, ...]], links: tuple[Link, ...]
) -> tuple[State, list[list[int]]]:
    """The position, in a game that has `more` groups of cards besides; and the numbers of those."""
    piles = [position.doors, position.treasures, position.door_discards, position.treasure_discards]
    groups = piles + [cards for seat in position.seats for cards in (seat.hand, seat.play, seat.carried)]
    groups += [*more, position.seals, position.open_seals]
    library = Library([card for cards in groups for card in cards], position.stacking, links)
    check_players(library.game, len(position.seats))
    numbers = iter(range(len(library)))
    numbered = [[next(numbers) for _ in cards] for cards in groups]
    dice = Dice(f"{position.seed:x}")
    dice.loaded = position.dice
    seats = [Seat(number, seat.sex) for number, seat in enumerate(position.seats)]
    state = State(library, seats, dice, [0] * len(library), house_rules.checked(position.rules, library.game))
    for deck in (DOOR, TREASURE):
        check_backs(piles[deck] + piles[2 + deck], DECK_NAMES[deck])
        state.decks[deck] = numbered[deck][::-1]
        state.discards[deck] = numbered[2 + deck][::-1]
        for card in numbered[2 + deck][:1]:
            state.seen[card] = EVERYONE
    check_backs(position.seals + position.open_seals, "seal")
    if len(position.open_seals) >= seals.LAST:
        raise ValueError(f"With {seals.LAST} Seals open, the game would be over.")
    state.seal_deck, state.seals = tuple(numbered[-2][::-1]), tuple(numbered[-1][::-1])
    for seat in seats:
        hand, play, carried = numbered[4 + 3 * seat.number : 7 + 3 * seat.number]
        _furnish(state, seat, position.seats[seat.number], hand, play, carried)
    return state, numbered[-2 - len(more) : -2]


def check_backs(cards: tuple[Card, ...], deck: str) -> None:
    for card in cards:
        if card.deck != deck:
            raise ValueError(
                f"{card.name} is a {card.deck.title()}, and cannot lie among the {deck.title()}s."
            )


def _furnish(
    state: State, seat: Seat, setup: SeatSetup, hand: list[int], play: list[int], carried: list[int]
) -> None:
    who = f"Seat {seat.number}"
    highest = state.winning_level - int(state.game.wins_by_level)
    if not 1 <= setup.level <= highest:
        raise ValueError(f"{who} is Level {setup.level}; a Level in play is 1 to {highest}.")
    seat.level = setup.level
    seat.hand = hand
    for card in hand:
        face = state.faces[card]
        if face.deck not in (DOOR, TREASURE):
            raise ValueError(f"{who} cannot hold {face.name}, which is a {face.card.deck.title()}.")
        state.seen[card] = 1 << seat.number
    for card in play + carried:
        face = state.faces[card]
        if face.attaches is not None:
            continue
        if face.retinue:
            gear.put_in_force(state, seat, card)
        elif face.is_item:
            seat.play.append(card)
        elif card in carried:
            raise ValueError(f"{who} cannot carry {face.name}, which is not an Item.")
        elif face.stays:
            gear.put_in_force(state, seat, card)
        elif lasting.steps_of_curse(state, card):
            lasting.place_curse(state, seat, card)
        else:
            raise ValueError(f"{who} cannot have {face.name} in play: it does not stay on the table.")
    for card in play:
        if state.faces[card].frees_item:
            _free_next(state, seat, card, play)
    for card in play:
        # An Item that its owner cannot use is carried, as it would be in play.
        if (
            state.faces[card].is_gear
            and card not in seat.active
            and not carrying.why_not_usable(state, seat, card)
        ):
            seat.active.append(card)
    for cards in (play, carried):
        for card in cards:
            if state.faces[card].attaches is not None:
                _attach_to_last(state, seat, card, cards)
    zones.touch(state, seat)
    for fault in invariants.limit_faults(state, seat):
        raise ValueError(f"{who} {fault}.")


def _attach_to_last(state: State, seat: Seat, card: int, cards: list[int]) -> None:
    hosts = [host for host in cards[: cards.index(card)] if host in attaching.fitting(state, seat, card)]
    if not hosts:
        raise ValueError(
            f"Seat {seat.number} has {state.faces[card].name} in play with nothing before it to go on."
        )
    attaching.attach(state, card, hosts[-1])


def _free_next(state: State, seat: Seat, freer: int, play: list[int]) -> None:
    """A card that lifts every limit goes on the Item listed after it."""
    for card in play[play.index(freer) :]:
        if (state.faces[card].is_gear or state.faces[card].kind == "hireling") and card not in seat.freed:
            gear.free(state, seat, seat, card, freer)
            return
    raise ValueError(
        f"Seat {seat.number} has {state.faces[freer].name} in play with no Item listed after it."
    )
