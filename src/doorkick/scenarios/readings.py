"""Every move that a script's words could mean, the likeliest first.

Readings are built whether or not they are legal, so that a refusal always comes from the game.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, product
from typing import cast

from msgspec import structs

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.engine.moves import NONE, Move, MoveKind
from doorkick.scenarios.answers import has_one_selection
from doorkick.scenarios.faults import BadWords
from doorkick.scenarios.script import BARE, REPLIES, Phrase
from doorkick.scenarios.table import Table


def readings(table: Table, seat: int, phrase: Phrase) -> list[Move]:
    """At least one move. Raises `BadWords` if the words leave out something that matters."""
    reader = _Reader(table, seat, phrase)
    return list(dict.fromkeys(reader.as_listed(move) for move in reader.moves()))


def _shape(move: Move) -> tuple[object, ...]:
    """A move apart from what the mover may change in it."""
    target = (move.seat, move.on, move.side, move.partner)
    return (move.kind, move.card, move.ability, target, move.option, move.offer, move.place, move.path)


def _fixed_side(ability: Ability) -> str:
    for effect in fx.walk(ability.effects):
        if isinstance(effect, fx.Double):
            return "munchkins"
        if isinstance(effect, fx.Boost) and effect.to != "either":
            return "monsters" if effect.to == "monsters" else "munchkins"
    return ""


def _removes_pursuer(ability: Ability) -> bool:
    return any(isinstance(each, fx.Remove) and each.which == "this" for each in fx.walk(ability.effects))


class _Reader:
    def __init__(self, table: Table, seat: int, phrase: Phrase) -> None:
        self.table = table
        self.seat = seat
        self.phrase = phrase
        self.kind = cast(MoveKind, phrase.verb)
        self.listed = table.game.moves(seat)
        self.faces = table.faces()
        places = table.game.places()
        near = [f"hand {seat}", f"play {seat}", "middle"]
        self.places = {name: places[name] for name in (*near, *places)}
        board = table.view.board
        if board:
            # The rooms are in none of the game's places. The mover's own is the likeliest.
            rooms = [card for card, each in enumerate(table.game.cards.all) if each.kind == "room"]
            own = [room.card for room in board.rooms if room.place == board.pawns[seat].place]
            self.places["rooms"] = list(dict.fromkeys(own + rooms))

    def as_listed(self, move: Move) -> Move:
        """The move as a page would send it: the listed one, with this selection."""
        for listed in self.listed:
            if _shape(listed) == _shape(move):
                return structs.replace(
                    move,
                    question=listed.question,
                    revision=listed.revision,
                    pick=listed.pick,
                    terms=listed.terms,
                )
        return move

    def moves(self) -> Iterator[Move]:
        kind, phrase = self.kind, self.phrase
        if kind in BARE:
            yield Move(kind)
        elif kind in REPLIES:
            yield from (Move(kind, offer=offer) for offer in self._offers())
        elif kind in ("play", "use"):
            yield from self._plays()
        elif kind == "discard":
            yield from self._discards()
        elif kind == "give" and phrase.on:
            for item, holder in product(self._copies(phrase.names[0]), self._copies(phrase.on)):
                yield Move("entrust", card=item, on=holder)
        elif kind == "walk":
            paths = [move.path for move in self.listed if move.kind == kind and move.place == phrase.place]
            path = next(iter(paths), ()) if phrase.path is None else phrase.path
            yield Move(kind, place=phrase.place, path=path)
        elif phrase.place != NONE and (not phrase.option or self._is_asked("place")):
            yield Move(kind, place=phrase.place)
        elif kind in ("trouble", "equip", "unequip", "drop"):
            yield from (Move(kind, card=card) for card in self._copies(phrase.names[0]))
        else:
            lists = (self._selections(names) for names in (phrase.names, phrase.taking, phrase.playing))
            for cards, taking, playing in product(*lists):
                yield Move(
                    kind,
                    seat=phrase.seat,
                    cards=cards,
                    taking=taking,
                    playing=playing,
                    treasures=phrase.treasures,
                    first=phrase.first,
                    option=phrase.option,
                    gold=phrase.gold,
                )

    def _is_asked(self, kind: str) -> bool:
        question = self.table.question
        return question is not None and question.kind == kind

    def _copies(self, name: str, needed: int = 1) -> list[int]:
        """The cards of this name, nearest first. In a hand or a pile, one copy is as good as another."""
        found: list[int] = []
        for place, cards in self.places.items():
            named = [card for card in cards if self.table.name(card) == name]
            found += named if place.startswith(("play", "middle")) else named[:needed]
        return found

    def _targets(self, name: str, needed: int = 1) -> list[int]:
        """The same, after the monsters of this name in the fight: originals, then their copies."""
        fighting = [card for card, face in self.faces.items() if self.table.name(face) == name]
        fighting.sort(key=lambda card: self.faces[card] != card)
        return list(dict.fromkeys(fighting + self._copies(name, needed)))

    def _selections(self, names: tuple[str, ...]) -> list[tuple[int, ...]]:
        find = self._targets if self.kind == "choose" else self._copies
        ways = []
        for name, count in Counter(names).items():
            copies = find(name, count)
            if len(copies) < count:
                raise BadWords(f"[{name}] is named {count} times, but the position has {len(copies)}.")
            ways.append(list(combinations(copies, count)))
        return [tuple(chain(*way)) for way in product(*ways)]

    def _offers(self) -> list[int]:
        other, kind = self.phrase.seat, self.kind
        ends = {
            offer.id: (offer.by, offer.to) if kind == "withdraw" else (offer.to, offer.by)
            for offer in self.table.view.offers
        }
        own = [id for id, (mine, theirs) in ends.items() if mine == self.seat and other in (NONE, theirs)]
        if len({ends[id] for id in own}) > 1:
            raise BadWords(f'Several offers are open. Name the other seat, as in "{kind} Blue".')
        return own or [0]

    def _discards(self) -> list[Move]:
        names = self.phrase.names
        gifts = [Move("give", cards=cards) for cards in self._selections(names)]
        drops = [Move("discard", card=card) for card in self._copies(names[0])] if len(names) == 1 else []
        return gifts + drops if self._is_asked("charity") else drops + gifts

    def _abilities(self, card: int) -> tuple[Ability, ...]:
        return self.table.game.cards[self.faces.get(card, card)].program.abilities

    def _sources(self) -> list[tuple[int, int]]:
        """Each card and ability that the name could mean. Putting a card on the table comes last."""
        name = self.phrase.names[0]
        if self.kind == "play":
            cards = self._copies(name)
            spent = [(card, n + 1) for card in cards for n in range(len(self._abilities(card)))]
            laid = [(card, 0) for card in cards]
            return spent + laid if self.table.game.cards.faces[cards[0]].spent else laid
        nth = self.phrase.nth
        found: list[tuple[int, int]] = []
        for card in dict.fromkeys(chain(*self.places.values())):
            named = [
                (card, number)
                for number, ability in enumerate(self._abilities(card), 1)
                if name in (ability.name, self.table.name(card), self.table.name(self.faces.get(card, card)))
            ]
            found += named[nth - 1 : nth] if nth else named
        if not found:
            raise BadWords(f"No card has {nth} abilities that go by [{name}].")
        return found

    def _plays(self) -> list[Move]:
        phrase = self.phrase
        ons = self._targets(phrase.on) if phrase.on else [NONE]
        partners = self._copies(phrase.partner) if phrase.partner else [NONE]
        sources = self._sources()
        found: list[Move] = []
        vague = False
        for card, ability in sources:
            said = [
                self._without_implied(Move(self.kind, card, ability, phrase.seat, on, phrase.side, partner))
                for on, partner in product(ons, partners)
            ]
            fitting = [each for move in said for each in self.listed if self._completes(each, move)]
            if len({self._aim(move) for move in fitting}) > 1:
                vague = True
            else:
                found += [paid for move in fitting or said for paid in self._payments(move)]
        may_be_laid = self.table.game.cards[sources[0][0]].kind == "one_shot" and self._names_nothing()
        if vague and not may_be_laid and all(self.table.game.refusal(self.seat, move) for move in found):
            raise BadWords(f'[{phrase.names[0]}] has several possible targets. Name one with "on" or "with".')
        return found

    def _without_implied(self, move: Move) -> Move:
        """Scripts may name a side that the card fixes, or the monster being run from. Moves do not."""
        if not move.ability:
            return move
        ability = self._abilities(move.card)[move.ability - 1]
        if move.side and move.side == _fixed_side(ability):
            return structs.replace(move, side="")
        question = self.table.question
        if question and move.on == question.card and _removes_pursuer(ability):
            return structs.replace(move, on=NONE)
        return move

    def _names_nothing(self) -> bool:
        return self.phrase == Phrase("play", self.phrase.names)

    @staticmethod
    def _completes(listed: Move, said: Move) -> bool:
        """Whether the listed move is the one said, perhaps with a target or a partner that was left out."""
        target = (said.seat, said.on, said.side)
        return (
            (listed.kind, listed.card, listed.ability) == (said.kind, said.card, said.ability)
            and target in ((NONE, NONE, ""), (listed.seat, listed.on, listed.side))
            and said.partner in (NONE, listed.partner)
        )

    def _aim(self, move: Move) -> tuple[object, ...]:
        cards = (self.faces.get(move.on, move.on), move.partner)
        return (move.seat, move.side, *(self.table.name(card) if card != NONE else "" for card in cards))

    def _payments(self, move: Move) -> list[Move]:
        if self.phrase.paying is not None:
            return [move.picking(cards) for cards in self._selections(self.phrase.paying)]
        if not move.pick or not move.pick.least:
            return [move.picking(())]
        if not has_one_selection(self.table, self.seat, move):
            raise BadWords(f'[{self.phrase.names[0]}] has a cost. Name the cards with "paying".')
        return [move]
