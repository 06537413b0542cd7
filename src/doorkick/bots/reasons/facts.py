"""What each blank in a hint or a remark stands for."""

from collections.abc import Callable
from typing import Final

from doorkick.bots.normal.perils import chance_to_fail
from doorkick.bots.reasons.deeds import answered, terms_of
from doorkick.bots.reasons.naming import Namer, listing, percent
from doorkick.bots.reasons.reason import Reason
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView, Question
from doorkick.language.words import counted


class Facts:
    """For `str.format_map`. A fact is worked out only if the sentence has a blank for it."""

    def __init__(self, name: Namer, move: Move, reason: Reason, blanks: "Blanks") -> None:
        self.name: Final = name
        self.view: Final = name.view
        self.move: Final = move
        self.reason: Final = reason
        self._blanks: Final = blanks

    def __getitem__(self, blank: str) -> object:
        return self._blanks[blank](self)

    def fight(self) -> FightView:
        assert self.view.fight is not None
        return self.view.fight

    def question(self) -> Question:
        assert self.view.question is not None
        return self.view.question

    def rival(self) -> int:
        """Whom the move is aimed at, or whom it answers."""
        view, move = self.view, self.move
        offer = answered(view, move)
        if offer is not None:
            return offer.by
        if move.seat not in (NONE, view.seat):
            return move.seat
        for number, seat in enumerate(view.seats):
            if number != view.seat and any(each.card == move.on for each in seat.play):
                return number
        return self.question().seat

    def deal(self) -> Move:
        offer = answered(self.view, self.move)
        return self.move if offer is None else terms_of(offer)

    def is_free(self) -> bool:
        deal = self.deal()
        return not (deal.treasures or deal.cards or deal.playing or deal.gold)

    def swap(self, is_getting: bool) -> str:
        """One side of a trade, as this seat sees it."""
        deal = self.deal()
        if is_getting == (self.move.kind == "trade"):
            return self.name.goods(deal.taking, -deal.gold)
        return self.name.goods(deal.cards, deal.gold)

    def face(self, card: int) -> int:
        fight = self.view.fight
        for monster in fight.monsters if fight is not None else ():
            if monster.card == card:
                return monster.face
        return card

    def text(self) -> str:
        """Of the ability played, or else of its card."""
        face = self.view.cards.faces[self.face(self.move.card)]
        ability = self.move.ability
        return f"“{face.powers[ability - 1].ability.text if ability else face.card.rules}”"

    def bad_stuff(self, card: int) -> str:
        return f"“{self.view.cards[self.face(card)].bad_stuff or 'Nothing happens.'}”"

    def prize(self) -> str:
        fight = self.fight()
        if self.view.seat in fight.would_win:
            return "the game"
        if self.view.seat == fight.helper:
            return "your share"
        return _loot(fight.levels, fight.treasures)

    def bounty(self) -> str:
        card = self.view.cards[self.move.card]
        return _loot(card.levels, card.treasures)

    def chance(self) -> str:
        odds = self.fight().odds
        assert odds is not None
        return percent(odds.chance)

    def moves_left(self) -> str:
        board = self.view.board
        assert board is not None
        return counted(board.pawns[self.view.seat].moves, "Move")

    def health(self) -> str:
        board = self.view.board
        assert board is not None
        pawn = board.pawns[self.view.seat]
        return f"{pawn.health} of {pawn.full_health}"


def _loot(levels: int, treasures: int) -> str:
    return listing([counted(levels, "level")] + ([counted(treasures, "Treasure")] if treasures else []))


Blanks = dict[str, Callable[[Facts], object]]

PUBLIC: Final[Blanks] = {
    "card": lambda f: f.name.means(f.move),
    "on": lambda f: f.name.card(f.move.on),
    "rival": lambda f: f.name.seat(f.rival()),
    "rival_level": lambda f: f.view.seats[f.rival()].level,
    "level": lambda f: f.view.seats[f.view.seat].level,
    "strength": lambda f: f.view.seats[f.view.seat].strength,
    "fighter": lambda f: f.name.seat(f.fight().fighter),
    "fighter_level": lambda f: f.view.seats[f.fight().fighter].level,
    "monster": lambda f: f.name.cards([each.card for each in f.fight().monsters]),
    "ours": lambda f: f.fight().munchkin_strength,
    "theirs": lambda f: f.fight().monster_strength,
    "chance": lambda f: f.chance(),
    "fee": lambda f: f.name.fee(f.deal()),
    "getting": lambda f: f.swap(True),
    "giving": lambda f: f.swap(False),
    "cause": lambda f: f.name.card(f.question().card),
    "place": lambda f: f.name.place(f.move.place),
    "health": lambda f: f.health(),
}
"""What the whole table can see once the move is made. A remark may use no other."""

PRIVATE: Final[Blanks] = PUBLIC | {
    "amount": lambda f: f.reason.amount,
    "total": lambda f: f.reason.total,
    "seat": lambda f: f.name.seat(f.reason.seat),
    "others": lambda f: f.name.cards(f.reason.cards),
    "goal": lambda f: "that room" if f.reason.total == f.move.place else f.name.place(f.reason.total),
    "way": lambda f: counted(f.reason.amount, "Move"),
    "text": lambda f: f.text(),
    "bad_stuff": lambda f: f.bad_stuff(f.question().card),
    "picked_bad_stuff": lambda f: f.bad_stuff(f.move.cards[0]),
    "cause_text": lambda f: f"“{f.view.cards[f.question().card].rules}”",
    "prize": lambda f: f.prize(),
    "bounty": lambda f: f.bounty(),
    "roll": lambda f: f.question().total,
    "needs": lambda f: f.question().needs,
    "escapes": lambda f: round(6 - 6 * chance_to_fail(f.question().total)),
    "hand_limit": lambda f: f.view.seats[f.view.seat].hand_limit,
    "moves_left": lambda f: f.moves_left(),
}
