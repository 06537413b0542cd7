"""A seat's observation: what everyone knows, turned to face that seat, and then what it alone knows."""

from typing import Final

from doorkick.encoding import dungeon, public
from doorkick.encoding.actions import CARDS, MOVE, NUMBER, SEAT, TARGET
from doorkick.encoding.composing import Composer
from doorkick.encoding.layout import Layout, put, put_gold
from doorkick.engine.events import SPECTATOR
from doorkick.engine.moves import NONE
from doorkick.rules.frames import Window
from doorkick.rules.selection import worth
from doorkick.rules.state import State


class Observer:
    """It keeps what it has written, so it must be told of every move."""

    def __init__(self, layout: Layout, state: State) -> None:
        self._layout: Final = layout
        self._state: Final = state
        self._map: object = None
        self._blank = bytearray(layout.size)
        """With the map, in Quest."""
        self._public: bytearray | None = None
        self._tables: list[bytearray | None] = [None] * layout.players
        """By seat, all but the talk."""

    def forget(self) -> None:
        """Something has changed other than the talk, which is the offers and who has passed."""
        self._public = None
        self._tables = [None] * self._layout.players

    def observe(self, seat: int, composer: Composer | None) -> bytearray:
        table = self._tables[seat]
        if table is None:
            table = self._tables[seat] = self._table_for(seat)
        row = table.copy()
        self._write_talk(row, seat)
        if composer is not None:
            self._write_making(row, seat, composer)
        return row

    def _table_for(self, observer: int) -> bytearray:
        layout, state, shared = self._layout, self._state, self._shared()
        split = layout.start_of(observer)
        row = shared[: layout.table_size] + shared[split:] + shared[layout.table_size : split]
        seen, bit = state.seen, 1 << observer
        for seat in state.seats:
            start = layout.start_of(seat.number, observer) + layout.seat.hand
            for card in seat.hand:
                if seat.number == observer or seen[card] & bit:
                    row[start + card] = 1
        start = layout.table.discarded
        for pile in state.discards:
            for card in pile:
                if seen[card] & bit:
                    row[start + card] = 1
            if pile:
                row[start + pile[-1]] = 2
        return row

    def _shared(self) -> bytearray:
        if self._public is not None:
            return self._public
        layout, state = self._layout, self._state
        board = state.game.board_view(state, SPECTATOR)
        if board is not None and self._map != (board.rooms, board.links):
            self._map = (board.rooms, board.links)
            self._blank = bytearray(layout.size)
            dungeon.write_map(self._blank, layout, board)
        row = self._public = self._blank.copy()
        public.write_table(row, layout, state)
        if board is not None:
            dungeon.write_pieces(row, layout, board)
            if state.fight is not None:
                dungeon.write_dice(row, layout, state.fight)
        return row

    def _write_talk(self, row: bytearray, observer: int) -> None:
        layout, state, fields = self._layout, self._state, self._layout.seat
        top = state.stack[-1] if state.stack else None
        passed = top.passed if isinstance(top, Window) else 0
        for seat in state.seats:
            start = layout.start_of(seat.number, observer)
            if passed >> seat.number & 1:
                row[start + fields.passed] = 1
            if seat.offers_made:
                row[start + fields.offers_made] = seat.offers_made
        for offer in state.refused:
            if offer.by == observer:
                place = layout.start_of(offer.to, observer) + fields.refusals
                put(row, place, row[place] + 1)
        for offer in state.offers:
            is_mine = observer in (offer.by, offer.to)
            # An offer lies with the other party to it, and those between rivals lie with the observer.
            start = layout.start_of(offer.by + offer.to - observer if is_mine else observer, observer)
            for card in offer.giving + offer.taking + offer.playing:
                row[start + fields.in_offer + card] = 1
            public.write_terms(row, start + fields.terms, offer)
            if is_mine:
                row[start + (fields.offered if offer.by == observer else fields.offers)[offer.kind]] = 1
            else:
                row[layout.start_of(offer.by, observer) + fields.bargaining] = 1
                row[layout.start_of(offer.to, observer) + fields.bargaining] = 1

    def _write_making(self, row: bytearray, observer: int, composer: Composer) -> None:
        """As much of the move as the actions so far have settled."""
        layout, table, stage = self._layout, self._layout.table, composer.stage
        row[table.stage + stage] = 1
        if stage == MOVE:
            return
        move = composer.candidates[0]
        row[table.making[move.kind]] = 1
        if move.card != NONE:
            row[table.source + move.card] = 1
        if move.place != NONE:
            dungeon.write_place(row, table.goal, move.place)
        if stage == NUMBER:
            put(row, table.skipped, composer.skipped)
            return
        put(row, table.ability, move.ability)
        if stage > SEAT and move.seat != NONE:
            row[layout.start_of(move.seat, observer) + layout.seat.target] = 1
        if stage > SEAT and move.side:
            row[table.sides[move.side]] = 1
        if stage > TARGET and move.on != NONE:
            row[table.source + move.on] = 2
        if stage < CARDS:
            return
        if move.partner != NONE:
            row[table.source + move.partner] = 3
        for card in composer.cards:
            row[table.chosen + card] = 1
        put(row, table.chosen_count, len(composer.cards))
        pick = move.pick
        if pick is None:
            put(row, table.chosen_terms, composer.treasures)
            row[table.chosen_terms + 1] = int(composer.first)
            put_gold(row, table.chosen_terms + 2, composer.gold)
        else:
            put(row, table.least, pick.least)
            put(row, table.most, pick.most)
            put_gold(row, table.price, pick.gold)
            put_gold(row, table.chosen_worth, worth(self._state, composer.cards, pick.doubles))
