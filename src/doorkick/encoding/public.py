"""What everyone knows, written as seat 0 would see it. No function here may read a hidden card."""

from doorkick.encoding.layout import Layout, put, put_gold
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import NONE, Offer
from doorkick.rules import charity, escape, flow, frames, portraits, questions, rewards, rolls
from doorkick.rules.records import Fight
from doorkick.rules.state import Seat, State


def write_table(row: bytearray, layout: Layout, state: State) -> None:
    table = layout.table
    put(row, table.turn_number, state.turn_number)
    put(row, table.winning_level, state.winning_level)
    row[table.phase[state.phase]] = 1
    for deck, pile in enumerate(state.discards):
        put(row, table.decks + deck, len(state.decks[deck]))
        put(row, table.discards + deck, len(pile))
    for card in state.middle:
        row[table.middle + card] = 1
    for card in state.pot:
        row[table.middle + card] = 1
    for place, card in enumerate(state.seals):
        put(row, table.seals, place + 1)
        put(row, table.seal + card, len(state.seals) - place)
    for seat in state.seats:
        _write_seat(row, layout, state, seat)
    row[layout.start_of(state.turn) + layout.seat.turn] = 1
    for winner in state.winners:
        row[layout.start_of(winner) + layout.seat.won] = 1
    if state.fight is not None:
        _write_fight(row, layout, state, state.fight)
    if state.stack:
        _write_question(row, layout, state)


def _write_seat(row: bytearray, layout: Layout, state: State, seat: Seat) -> None:
    fields, start, known = layout.seat, layout.start_of(seat.number), portraits.of(state, seat).figures
    doors = 0
    for card in seat.hand:
        doors += int(state.faces[card].deck == DOOR)
    put(row, start + fields.level, seat.level)
    put(row, start + fields.strength, known.strength)
    put(row, start + fields.run_bonus, known.run_bonus)
    put(row, start + fields.seal_bonus, known.last_bonus)
    put(row, start + fields.hand_limit, known.hand_limit)
    put(row, start + fields.hands, known.hands)
    put(row, start + fields.doors, doors)
    put(row, start + fields.treasures, len(seat.hand) - doors)
    row[start + fields.female] = int(seat.sex == "female")
    row[start + fields.dead] = int(seat.dead)
    for each in known.play:
        card = each.card
        row[start + fields.play + card] = 1 + int(card in seat.active) + 2 * int(each.freed_by != NONE)
        if each.bonus:
            put(row, start + fields.bonus + card, each.bonus)
    for lasting in seat.lasting:
        row[start + fields.lasting + lasting.card] = 1


def _write_fight(row: bytearray, layout: Layout, state: State, fight: Fight) -> None:
    table = layout.table
    row[table.fight] = 1
    put(row, table.munchkins, fight.munchkin_strength)
    put(row, table.monsters, fight.monster_strength)
    put(row, table.lead, fight.munchkin_strength - fight.monster_strength)
    row[table.winning] = int(fight.winning and not fight.fleeing)
    row[table.fleeing] = int(fight.fleeing)
    row[table.forced] = int(fight.forced)
    put(row, table.levels, rewards.levels_for(state, fight, state.seats[fight.fighter]))
    put(row, table.treasures, rewards.treasures_for(state, fight))
    for monster in fight.monsters:
        put(row, table.monster + monster.face, row[table.monster + monster.face] + 1)
    for seat in state.munchkins():
        start = layout.start_of(seat.number)
        row[start + (layout.seat.fighter if seat.number == fight.fighter else layout.seat.helper)] = 1
        if not fight.fleeing and state.game.would_win(state, fight, seat):
            row[start + layout.seat.would_win] = 1
    if fight.deal is not None:
        write_terms(row, table.deal, fight.deal)
        for card in fight.deal.giving + fight.deal.playing:
            row[table.promised + card] = 1


def write_terms(row: bytearray, start: int, offer: Offer) -> None:
    put(row, start, offer.treasures)
    row[start + 1] = int(offer.first)
    put_gold(row, start + 2, offer.gold)


def _write_question(row: bytearray, layout: Layout, state: State) -> None:
    table, top = layout.table, state.stack[-1]
    if isinstance(top, frames.Asking):
        _write_asking(row, layout, state, top)
        return
    row[table.question[flow.WINDOW_NAMES[type(top)]]] = 1
    if isinstance(top, (frames.Turn, frames.Combat)):
        return
    if isinstance(top, frames.Charity):
        put(row, table.total, charity.excess(state))
    elif isinstance(top, frames.CurseArrives):
        _write_subjects(row, layout, top.seat, top.card, top.by)
    elif isinstance(top, frames.Roll):
        _write_subjects(row, layout, top.seat, top.card, NONE)
        put(row, table.pips, top.pips)
        put(row, table.total, rolls.total(state, top))
        row[table.needs] = rolls.ESCAPE if top.reason == "run" else 0
    elif isinstance(top, (frames.BeforeRun, frames.GotAway)):
        seat = state.seats[top.seat]
        _write_subjects(row, layout, top.seat, top.monster, NONE)
        put(row, table.total, rolls.run_bonus(state, seat, top.monster))
        row[table.needs] = rolls.ESCAPE
        pursuit = escape.pursuit(state, seat, top.monster)
        if pursuit:
            row[table.pursuit[pursuit]] = 1
    elif isinstance(top, frames.BeforeDraw):
        _write_subjects(row, layout, top.seat, NONE, NONE)
        put(row, table.total, top.count)


def _write_asking(row: bytearray, layout: Layout, state: State, top: frames.Asking) -> None:
    table, asked = layout.table, questions.asked(state, top)
    kind = "place" if asked.places else "cards" if asked.pick else "seat" if asked.seats else "option"
    row[table.question[kind]] = 1
    row[table.purpose[asked.purpose]] = 1
    _write_subjects(row, layout, top.seat, asked.card, asked.other)
    if isinstance(top, frames.PickOption):
        put(row, table.step, top.step)


def _write_subjects(row: bytearray, layout: Layout, seat: int, card: int, other: int) -> None:
    row[layout.start_of(seat) + layout.seat.subject] = 1
    if card != NONE:
        row[layout.table.subject + card] = 1
    if other != NONE:
        row[layout.start_of(other) + layout.seat.other] = 1
