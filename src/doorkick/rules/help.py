"""Help in a fight: asked for, offered, forced, and ended."""

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move, Offer, Terms
from doorkick.rules import carrying, lasting, levels, offers, rewards
from doorkick.rules.character import has_perk
from doorkick.rules.conditions import holds
from doorkick.rules.frames import Combat
from doorkick.rules.records import Fight
from doorkick.rules.selection import all_among, table_items
from doorkick.rules.state import Seat, State


def is_forbidden(state: State, fight: Fight) -> bool:
    return _is_sealed_off(state, fight) or any(
        "no_help" in state.faces[monster.face].foe_traits.perks for monster in fight.monsters
    )


def _is_sealed_off(state: State, fight: Fight) -> bool:
    fighter = state.seats[fight.fighter]
    return (bool(state.seals) or fighter.room != NONE) and has_perk(state, fighter, "no_help")


def why_no_help(state: State) -> str | None:
    fight = state.fight
    if fight is None or not isinstance(state.stack[-1], Combat):
        return "Help is for a fight that is still undecided."
    if fight.helper != NONE:
        return "There can be only one helper."
    if is_forbidden(state, fight):
        around = "under this Seal" if state.seals else "in this room"
        where = around if _is_sealed_off(state, fight) else "against this monster"
        return f"No one can help {where}."
    return "Help is only for a fighter who could lose." if fight.winning else None


def why_not_helper(state: State, seat: Seat) -> str | None:
    if state.in_combat(seat):
        return "The fighter cannot be their own helper."
    return "The dead cannot help." if seat.dead else state.game.why_not_helper(state, seat)


def level_power(state: State, card: int) -> Power | None:
    """The ability by which this card can be promised to a helper: a level, at no cost."""
    face = state.faces[card]
    if not face.spent:
        return None
    for power in face.powers:
        plain = power.cost is None and power.condition is None and power.when in ("any", "after_combat")
        if plain and power.gives_level and power.aim in ("player", "rival") and not power.needs_fight:
            return power
    return None


def _can_promise(state: State, card: int, helper: Seat) -> bool:
    power = level_power(state, card)
    return power is not None and all(
        holds(state, helper, effect.players.where) for effect in power.effects if isinstance(effect, fx.Each)
    )


def _terms(state: State, fight: Fight, by: Seat, helper: Seat, stake: int) -> Terms:
    """A rival can ask only for those cards in the fighter's hand that an offer has laid face up."""
    fighter = state.seats[fight.fighter]
    cards = fighter.hand if by is fighter else offers.shown_cards(state)
    playing: tuple[int, ...] = ()
    if any(_can_promise(state, card, helper) for card in cards):
        able = [card for card in cards if _can_promise(state, card, helper)]
        playing = tuple((able if by is fighter else sorted(set(able)))[: levels.room_to_rise(state, helper)])
    return Terms(table_items(state, fighter), (), playing, stake, fighter.gold)


def list_moves(state: State, seat: Seat, moves: list[Move]) -> None:
    if why_no_help(state) or offers.why_not_another(seat):
        return
    fight = state.the_fight()
    stake = rewards.treasures_for(state, fight)
    if seat.number == fight.fighter:
        for other in state.around(seat.number):
            if why_not_helper(state, other) is None:
                moves.append(Move("ask", seat=other.number, terms=_terms(state, fight, seat, other, stake)))
    elif why_not_helper(state, seat) is None:
        moves.append(Move("offer", seat=fight.fighter, terms=_terms(state, fight, seat, seat, stake)))


def why_not_propose(state: State, seat: Seat, move: Move) -> str | None:
    reason = why_no_help(state) or offers.why_not_another(seat)
    if reason:
        return reason
    fight = state.the_fight()
    if move.kind == "ask" and (seat.number != fight.fighter or move.seat == NONE):
        return "Only the fighter can ask for help, and of one player."
    if move.kind == "offer" and move.seat != fight.fighter:
        return "Help is offered to the fighter."
    helper = state.seats[move.seat] if move.kind == "ask" else seat
    terms = _terms(state, fight, seat, helper, rewards.treasures_for(state, fight))
    if not all_among(move.cards, terms.giving):
        return "Only Items that the fighter has on the table can be promised."
    if not all_among(move.playing, terms.playing):
        return "Only a level card that could be played on the helper can be promised."
    if not 0 <= move.treasures <= terms.treasures:
        return f"The fight is worth {terms.treasures} in Treasure."
    if not 0 <= move.gold <= terms.gold:
        return f"The fighter has {terms.gold:,} gold to promise."
    return why_not_helper(state, helper) or _why_not_carried(state, helper, move.cards)


def _why_not_carried(state: State, helper: Seat, items: tuple[int, ...]) -> str | None:
    obstacle = carrying.obstacle(state, helper, items)
    return f"The helper would have {obstacle}." if obstacle else None


def propose(state: State, seat: Seat, move: Move) -> None:
    for card in move.playing:
        state.seen[card] = EVERYONE
    first = move.first and move.treasures > 0
    offer = Offer(
        state.new_id(),
        "help",
        seat.number,
        move.seat,
        move.cards,
        (),
        move.playing,
        move.treasures,
        first,
        move.gold,
    )
    offers.propose(state, offer)
    # Whoever is bargaining is not done with the fight, so other seats' passes cannot end it under them.
    window = state.stack[-1]
    assert isinstance(window, Combat)
    state.stack[-1] = replace(window, passed=window.passed & ~(1 << seat.number))
    if state.library.stacks_in_turn:
        state.forget()


def _helper_in(state: State, offer: Offer) -> Seat:
    return state.seats[offer.to if offer.by == state.the_fight().fighter else offer.by]


def why_not_accept(state: State, offer: Offer) -> str | None:
    reason = why_no_help(state)
    if reason:
        return reason
    helper = _helper_in(state, offer)
    return why_not_helper(state, helper) or _why_not_carried(state, helper, offer.giving)


def join(state: State, helper: Seat, deal: Offer | None, bound: bool = False) -> None:
    """With no deal, the help is forced."""
    offers.lapse_help(state)
    offers.lapse_with_seat(state, helper)
    state.amend_fight(helper=helper.number, forced=deal is None, deal=deal, bound=bound)
    state.tell(Event("help", helper.number, state.the_fight().fighter, word="" if deal else "forced"))
    state.game.helper_joins(state, helper)


def accept(state: State, offer: Offer) -> None:
    join(state, _helper_in(state, offer), offer)


def why_not_force(state: State, seat: Seat, helper: Seat, effect: fx.ForceHelp) -> str | None:
    reason = why_no_help(state) or why_not_helper(state, helper)
    if reason:
        return reason
    fight = state.the_fight()
    if seat.number != fight.fighter:
        return "Only the fighter can force help."
    if effect.higher_level and helper.level <= seat.level:
        return "They must be of a higher Level than you."
    if effect.winning:
        return None
    trial = state.copy()
    trial.amend_fight(helper=helper.number)
    for_the_win = trial.game.would_win(trial, trial.the_fight(), trial.seats[seat.number])
    return "Nobody can be forced to help in a fight that would win the game." if for_the_win else None


def why_not_leave(state: State, seat: Seat) -> str | None:
    fight = state.fight
    if fight is None or fight.helper != seat.number or not isinstance(state.stack[-1], Combat):
        return "You are not helping in an undecided fight."
    if not fight.forced:
        return "You agreed to help, and a deal binds."
    if fight.bound:
        return "The card that forced you holds even for the winning level."
    if not state.game.would_win(state, fight, state.seats[fight.fighter]):
        return "A forced helper can leave only when the fight would win the game."
    return None


def dismiss(state: State) -> None:
    helper = state.the_fight().helper
    if helper != NONE:
        state.amend_fight(helper=NONE, forced=False, deal=None)
        state.tell(Event("leave", helper))
        lasting.end_with(state, state.seats[helper], "next_combat")
