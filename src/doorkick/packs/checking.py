"""Turns a pack's tables into cards, collecting every fault on the way."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.cards.card import Card, Pack, Program
from doorkick.cards.dungeon import GAME_TITLES, GameName, Link
from doorkick.cards.stacking import Stacking
from doorkick.cards.terms import CHARACTER_TYPES, TERMS, role_title
from doorkick.language import Reading, Vocabulary, read_bad_stuff, read_rules, with_epic
from doorkick.language.faults import one_of
from doorkick.language.manual import manual_bad_stuff, manual_rules
from doorkick.language.reader import MAX_LENGTH, is_sound
from doorkick.language.vocabulary import RESERVED
from doorkick.language.words import spelled
from doorkick.packs import fields
from doorkick.packs.faults import Fault, did_you_mean
from doorkick.packs.icons import icon_body, icon_names
from doorkick.packs.limits import MAX_CARDS
from doorkick.packs.source import Lines
from doorkick.packs.tables import LINK, STACKING, TABLES, card_fields

HEADER = ("format", "name", "about", "game")
_OTHER_TABLES = {STACKING: fields.STACKING_READERS, LINK: fields.LINK_READERS}
_FOR_QUEST = 'is for Quest. To make this a pack for that game, put game = "quest" at the top of the file.'


class Words(NamedTuple):
    """What one card adds to the language. `role` is its type, if it is a character enhancer."""

    role: str
    name: str
    tags: tuple[str, ...]


class Found(NamedTuple):
    table: str
    number: int
    values: dict[str, Any]


def words_in(table: str, values: Mapping[str, Any]) -> Words:
    if table == STACKING:
        return Words("", "", (values.get("tag", ""),))
    role = values.get("type", "") if table == "character" else table if table in ("race", "class") else ""
    is_classic = role.casefold() in ("race", "class")
    return Words(
        role.casefold() if is_classic else role, values.get("name", ""), tuple(values.get("tags", ()))
    )


def vocabulary_of(cards: Iterable[Words], game: GameName = "cards") -> Vocabulary:
    roles: dict[str, str] = {}
    types = {spelled(name): name for name in CHARACTER_TYPES}
    tags: list[str] = []
    for role, name, card_tags in cards:
        if role:
            roles.setdefault(name, types.setdefault(spelled(role), role))
        tags += card_tags
    return Vocabulary(roles, tags, game)


class Checker:
    def __init__(self, file: str, text: str, check_icons: bool) -> None:
        self.file = file
        self.game: GameName = "cards"
        self.faults: list[Fault] = []
        self.vocabulary: Vocabulary | None = None
        """The words that the pack's texts were read with, once they have been."""
        self.wary = False
        """Whether to refuse a text that can be read, but hardly as it was meant."""
        self._text = text
        self._lines: Lines | None = None
        self._check_icons = check_icons

    def line(self, table: str, number: int, key: str) -> int:
        self._lines = self._lines or Lines(self._text)
        return self._lines.of(table, number, key)

    def card_at(self, line: int) -> str:
        return f"The card on line {line}" if line else "Another card"

    def file_fault(self, key: str, message: str) -> None:
        self.faults.append(Fault(self.file, self.line("", 0, key), message, key=key))

    def _fault(self, draft: Found, key: str, message: str, **detail: Any) -> None:
        card = draft.values.get("name") or draft.values.get("tag") or f"{draft.table} {draft.number + 1}"
        line = self.line(draft.table, draft.number, key)
        self.faults.append(Fault(self.file, line, message, card, key, **detail))

    def pack(self, tables: Mapping[str, Any], name: str, known: list[Words], spare: list[Words]) -> Pack:
        """The pack must agree with the `known` words. Its own take the place of `spare` ones."""
        found = [draft for key, value in tables.items() for draft in self._drafts(key, value)]
        drafts = [draft for draft in found if draft.table in TABLES]
        pieces = [draft for draft in found if draft.table != STACKING]
        if (count := sum(draft.values.get("copies", 1) for draft in pieces)) > MAX_CARDS:
            self.file_fault("", f"A pack may have at most {MAX_CARDS:,} cards, and this one has {count:,}.")
            return Pack(name, ())
        own = [words_in(draft.table, draft.values) for draft in found]
        tags = {spelled(tag) for words in known + own for tag in words.tags}
        spare = [words._replace(role="") if spelled(words.name) in tags else words for words in spare]
        vocabulary = vocabulary_of(known + own + spare, self.game)
        self.vocabulary = vocabulary
        self._check_tiles(drafts)
        self._check_names(drafts, vocabulary)
        cards = tuple(self._card(draft, name, vocabulary) for draft in drafts if self._wants(draft))
        stacking = self._stacking([one for one in found if one.table == STACKING], vocabulary)
        links = tuple(Link(**one.values) for one in found if one.table == LINK and "faces" in one.values)
        return Pack(name, cards, stacking, game=self.game, links=links)

    def _wants(self, draft: Found) -> bool:
        return True

    def _check_tiles(self, drafts: list[Found]) -> None:
        faces: Counter[int] = Counter()
        for draft in drafts:
            tile = draft.values.get("tile", 0)
            faces[tile] += 1
            if tile and faces[tile] > 2:
                self._fault(draft, "tile", f"A tile has two faces, and two rooms are on tile {tile} already.")
            if draft.values.get("copies", 1) > 1 and (tile or draft.table == "entrance"):
                self._fault(
                    draft, "copies", "The Entrance, and a room on a two-sided tile, can have no copies."
                )

    def _drafts(self, key: str, value: object) -> list[Found]:
        if key in HEADER:
            return []
        only_for = "quest" if key == LINK else TABLES[key].game if key in TABLES else ""
        if only_for not in ("", self.game):
            about = _FOR_QUEST if only_for == "quest" else f"is not for {GAME_TITLES[self.game]}."
            self.file_fault(key, f"[[{key}]] {about}")
            return []
        if key not in TABLES and key not in _OTHER_TABLES:
            advice = did_you_mean(key, [*TABLES, *_OTHER_TABLES, *HEADER])
            kinds = one_of([f"[[{name}]]" for name, table in TABLES.items() if table.game in ("", self.game)])
            self.file_fault(key, "Unknown key." + (advice or f" A card starts with {kinds}."))
            return []
        if not isinstance(value, list) or not all(isinstance(table, dict | None) for table in value):
            what = {STACKING: "type", LINK: "link"}.get(key, "card")
            self.file_fault(key, f"Start each {what} with [[{key}]], in double brackets.")
            return []
        # None stands for a table whose TOML is faulty, which has been reported.
        return [self._draft(key, number, table) for number, table in enumerate(value) if table is not None]

    def _draft(self, kind: str, number: int, table: dict[str, Any]) -> Found:
        draft = Found(kind, number, {})
        readers = _OTHER_TABLES.get(kind, fields.READERS)
        allowed = TABLES[kind].keys if kind in TABLES else tuple(readers)
        unused = [key for key in allowed if key not in table]
        advice = ""
        for key in sorted(table, key=lambda key: key not in ("name", "tag")):
            if key in allowed:
                try:
                    draft.values[key] = readers[key](table[key])
                except fields.BadValue as error:
                    self._fault(draft, key, str(error))
            elif key in readers:
                owners = one_of([f"[[{name}]]" for name, other in TABLES.items() if key in other.keys])
                self._fault(draft, key, f"This key belongs to {owners}, not to [[{kind}]].")
            else:
                guess = did_you_mean(key, unused)
                advice += guess
                self._fault(draft, key, "Unknown key." + (guess or f" The keys are {', '.join(allowed)}."))
        for key in ("name", *TABLES[kind].needed) if kind in TABLES else allowed[:1]:
            if key not in table and f'"{key}"' not in advice:
                self._fault(draft, key, f"This key is missing, and every [[{kind}]] needs it.")
            elif key in ("rules", "bad_stuff") and key in draft.values and not spelled(draft.values[key]):
                harmless = ' For no harm at all, write "Nothing happens."' if key == "bad_stuff" else ""
                self._fault(draft, key, "May not be empty." + harmless)
        return draft

    def _stacking(self, drafts: list[Found], vocabulary: Vocabulary) -> tuple[Stacking, ...]:
        rules: dict[str, Stacking] = {}
        for draft in drafts:
            if "tag" not in draft.values:
                continue
            tag = vocabulary.tags.standard(draft.values["tag"])
            if message := "This type is declared twice." if tag in rules else _unfit_word(tag):
                self._fault(draft, "tag", message)
            rules[tag] = Stacking(**{**draft.values, "tag": tag})
        return tuple(rules.values())

    def _check_names(self, drafts: list[Found], vocabulary: Vocabulary) -> None:
        seen: dict[str, Found] = {}
        for draft in drafts:
            for tag in draft.values.get("tags", ()):
                if message := _unfit_word(tag):
                    self._fault(draft, "tags", message)
            role = words_in(draft.table, draft.values).role
            if message := _unfit_type(role, vocabulary):
                self._fault(draft, "type", message)
            name = draft.values.get("name")
            if not name:
                continue
            first = seen.setdefault(name.casefold(), draft)
            if first is not draft:
                where = self.card_at(self.line(first.table, first.number, "name"))
                self._fault(draft, "name", f'{where} has this name. For more of one card, use "copies".')
            elif role and (message := _unfit_role(name, vocabulary.types.standard(role), vocabulary)):
                self._fault(draft, "name", message)

    def _card(self, draft: Found, pack: str, vocabulary: Vocabulary) -> Card:
        values = card_fields(TABLES[draft.table], draft.values, self.game)
        values["tags"] = tuple(dict.fromkeys(map(vocabulary.tags.standard, values.get("tags", ()))))
        values["type"] = vocabulary.types.standard(values["type"])
        if self._check_icons and (icon := values.get("icon")) and icon_body(icon) is None:
            advice = did_you_mean(icon, icon_names())
            self._fault(draft, "icon", f'The game-icons set has no icon called "{icon[:60]}".{advice}')
        marked = values.get("manual", ())
        texts = [key for key in fields.TEXTS if draft.values.get(key)]
        values["manual"] = tuple(key for key in texts if marked is True or key in (marked or ()))
        program = Program()
        if values.get("rules"):
            program = self._read(draft, "rules", values, vocabulary)
        if values.get("epic"):
            program = with_epic(program, self._read(draft, "epic", values, vocabulary))
        if values.get("bad_stuff"):
            program = replace(program, bad_stuff=self._read(draft, "bad_stuff", values, vocabulary).bad_stuff)
        return Card(pack=pack, program=program, **values)

    def _read(self, draft: Found, key: str, values: dict[str, Any], vocabulary: Vocabulary) -> Program:
        if key in values["manual"]:
            return self._by_hand(draft, key, values, vocabulary)
        return self._parsed(draft, key, values, vocabulary, self.wary)

    def _by_hand(self, draft: Found, key: str, values: dict[str, Any], vocabulary: Vocabulary) -> Program:
        if len(values[key]) > MAX_LENGTH:
            self._fault(draft, key, f"A card's text may have at most {MAX_LENGTH:,} characters.")
        return (
            manual_bad_stuff(values[key]) if key == "bad_stuff" else manual_rules(values[key], values["kind"])
        )

    def _parsed(
        self, draft: Found, key: str, values: dict[str, Any], vocabulary: Vocabulary, wary: bool
    ) -> Program:
        reading = _reading(key, values, vocabulary, wary)
        if reading.faults and self.game != "quest":
            as_quest = copy(vocabulary)
            as_quest.game = "quest"
            if is_sound(values[key], values["kind"], as_quest, key == "bad_stuff"):
                fault = reading.faults[0]
                hinted = fault._replace(message=f"{fault.message} This sentence {_FOR_QUEST}")
                reading = reading._replace(faults=[hinted])
        for start, end, message, nearest in reading.faults:
            self._fault(draft, key, message, text=draft.values[key], start=start, end=end, nearest=nearest)
        return reading.program


def _reading(key: str, values: dict[str, Any], vocabulary: Vocabulary, wary: bool) -> Reading:
    if key == "bad_stuff":
        return read_bad_stuff(values[key], vocabulary)
    return read_rules(values[key], values["kind"], vocabulary, wary=wary)


def _unfit_word(name: str) -> str:
    words = spelled(name)
    if words in RESERVED:
        return f'"{name}" already means something in the card language. Choose another word.'
    if not words or not words[0][0].isalpha() or {".", ",", ";", ":"}.intersection(words):
        return f'"{name}" must be able to stand in a sentence: start with a letter, and leave out . , ; : !'
    return ""


def _unfit_type(role: str, vocabulary: Vocabulary) -> str:
    if role in ("", "race", "class"):
        return ""
    term = vocabulary.tags.standard(role)
    if term in TERMS and term not in CHARACTER_TYPES:
        return f"A {term} is a kind of card of its own: start it with [[{term.lower().replace(' ', '_')}]]."
    return _unfit_word(role)


def _unfit_role(name: str, role: str, vocabulary: Vocabulary) -> str:
    standard = vocabulary.role_names.standard(name)
    if standard != name:
        return f'Races, Classes and the like match across packs by name, so spell this one "{standard}".'
    if vocabulary.roles[name] != role:
        title = role_title(vocabulary.roles[name])
        return f'"{name}" is already {"an" if title[0] in "AEIOU" else "a"} {title}.'
    return _unfit_word(name)
