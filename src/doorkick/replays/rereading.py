"""What a replay's cards do, read again from their printed faces, since a file holds nothing else of them."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from doorkick.cards.card import Card, Program
from doorkick.cards.dungeon import GameName
from doorkick.engine.library import Library
from doorkick.language import Vocabulary, read_bad_stuff, read_rules, with_epic
from doorkick.packs.checking import Words, vocabulary_of
from doorkick.packs.loading import outside_words
from doorkick.replays.recording import Plain


def library_of(faces: Sequence[Plain]) -> Library:
    """A sentence that this release cannot read does nothing. Raises `msgspec.ValidationError`."""
    cards = [_printed(face) for face in faces]
    game: GameName = "quest" if any(card.kind == "room" for card in cards) else "cards"
    stacks = tuple(tag for face in faces for tag in face.get("stacks", ()))
    own = [Words(card.role, card.name, card.tags) for card in cards]
    shipped = [words for group in outside_words(game, ()) for words in group]
    vocabulary = vocabulary_of([*own, Words("", "", stacks), *shipped], game)
    read = {card: replace(card, program=_program(card, vocabulary)) for card in set(cards)}
    return Library([read[card] for card in cards])


def _printed(face: Plain) -> Card:
    fields = {key: value for key, value in face.items() if key in Card.__struct_fields__}
    back = face["deck"] if face.get("deck") in ("door", "treasure", "monster") else ""
    return msgspec.convert(fields | {"pack": "", "back": back}, Card)


def _program(card: Card, vocabulary: Vocabulary) -> Program:
    program = Program()
    if card.rules and "rules" not in card.manual:
        program = read_rules(card.rules, card.kind, vocabulary).program
    if card.epic and "epic" not in card.manual:
        program = with_epic(program, read_rules(card.epic, card.kind, vocabulary).program)
    if card.bad_stuff and "bad_stuff" not in card.manual:
        program = replace(program, bad_stuff=read_bad_stuff(card.bad_stuff, vocabulary).program.bad_stuff)
    return program
