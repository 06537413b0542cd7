"""Turns a pack's tables into cards, collecting every fault on the way."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.cards.card import Card, Kind, Program
from doorkick.cards.selectors import Role
from doorkick.language import Reading, Vocabulary, read_bad_stuff, read_rules
from doorkick.language.faults import one_of
from doorkick.language.vocabulary import RESERVED
from doorkick.language.words import spelled
from doorkick.packs import fields
from doorkick.packs.faults import Fault, did_you_mean
from doorkick.packs.icons import icon_body, icon_names
from doorkick.packs.source import Lines

MAX_CARDS = 5000
"""In a pack, counting copies."""


class Words(NamedTuple):
    """What one card adds to the language."""

    kind: str
    name: str
    tags: tuple[str, ...]


class _Draft(NamedTuple):
    kind: Kind
    number: int
    values: dict[str, Any]


def vocabulary_of(cards: Iterable[Words]) -> Vocabulary:
    roles: dict[str, Role] = {}
    tags: list[str] = []
    for kind, name, card_tags in cards:
        if kind in ("race", "class"):
            roles.setdefault(name, "race" if kind == "race" else "class")
        tags += card_tags
    return Vocabulary(roles, tags)


class Checker:
    def __init__(self, file: str, text: str, check_icons: bool) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self._text = text
        self._lines: Lines | None = None
        self._check_icons = check_icons

    def line(self, table: str, number: int, key: str) -> int:
        self._lines = self._lines or Lines(self._text)
        return self._lines.of(table, number, key)

    def file_fault(self, key: str, message: str) -> None:
        self.faults.append(Fault(self.file, self.line("", 0, key), message, key=key))

    def _fault(self, draft: _Draft, key: str, message: str, **detail: Any) -> None:
        card = draft.values.get("name") or f"{draft.kind} {draft.number + 1}"
        line = self.line(draft.kind, draft.number, key)
        self.faults.append(Fault(self.file, line, message, card, key, **detail))

    def cards(self, tables: Mapping[str, Any], pack: str, known: list[Words]) -> tuple[Card, ...]:
        drafts = [draft for key, value in tables.items() for draft in self._drafts(key, value)]
        if (count := sum(draft.values.get("copies", 1) for draft in drafts)) > MAX_CARDS:
            self.file_fault("", f"A pack may have at most {MAX_CARDS:,} cards, and this one has {count:,}.")
            return ()
        own = [Words(kind, values.get("name", ""), values.get("tags", ())) for kind, _, values in drafts]
        vocabulary = vocabulary_of(known + own)
        self._check_names(drafts, vocabulary)
        return tuple(self._card(draft, pack, vocabulary) for draft in drafts)

    def _drafts(self, key: str, value: object) -> list[_Draft]:
        if key in ("format", "name"):
            return []
        kind = next((kind for kind in fields.KINDS if kind == key), None)
        if kind is None:
            advice = did_you_mean(key, [*fields.KINDS, "format", "name"])
            kinds = one_of([f"[[{kind}]]" for kind in fields.KINDS])
            self.file_fault(key, "Unknown key." + (advice or f" A card starts with {kinds}."))
            return []
        if not isinstance(value, list) or not all(isinstance(table, dict | None) for table in value):
            self.file_fault(key, f"Start each card with [[{kind}]], in double brackets.")
            return []
        # None stands for a table whose TOML is faulty, which has been reported.
        return [self._draft(kind, number, table) for number, table in enumerate(value) if table is not None]

    def _draft(self, kind: Kind, number: int, table: dict[str, Any]) -> _Draft:
        draft = _Draft(kind, number, {})
        allowed = fields.keys_of(kind)
        unused = [key for key in allowed if key not in table]
        advice = ""
        for key in sorted(table, key=lambda key: key != "name"):
            if key in allowed:
                try:
                    draft.values[key] = fields.READERS[key](table[key])
                except fields.BadValue as error:
                    self._fault(draft, key, str(error))
            elif key in fields.READERS:
                owners = one_of([f"[[{other}]]" for other in fields.KINDS if key in fields.keys_of(other)])
                self._fault(draft, key, f"This key belongs to {owners}, not to [[{kind}]].")
            else:
                guess = did_you_mean(key, unused)
                advice += guess
                self._fault(draft, key, "Unknown key." + (guess or f" The keys are {', '.join(allowed)}."))
        for key in fields.needed_keys(kind):
            if key not in table and f'"{key}"' not in advice:
                self._fault(draft, key, f"This key is missing, and every [[{kind}]] needs it.")
            elif key in ("rules", "bad_stuff") and key in draft.values and not spelled(draft.values[key]):
                harmless = ' For no harm at all, write "Nothing happens."' if key == "bad_stuff" else ""
                self._fault(draft, key, "May not be empty." + harmless)
        return draft

    def _check_names(self, drafts: list[_Draft], vocabulary: Vocabulary) -> None:
        seen: dict[str, _Draft] = {}
        for draft in drafts:
            for tag in draft.values.get("tags", ()):
                if message := _unfit_word(tag):
                    self._fault(draft, "tags", message)
            name = draft.values.get("name")
            if not name:
                continue
            first = seen.setdefault(name.casefold(), draft)
            if first is not draft:
                line = self.line(first.kind, first.number, "name")
                where = f"The card on line {line}" if line else "Another card"
                self._fault(draft, "name", f'{where} has this name. For more of one card, use "copies".')
            elif draft.kind in ("race", "class") and (message := _unfit_role(name, draft.kind, vocabulary)):
                self._fault(draft, "name", message)

    def _card(self, draft: _Draft, pack: str, vocabulary: Vocabulary) -> Card:
        values = {"name": "", **draft.values}
        values["tags"] = tuple(dict.fromkeys(map(vocabulary.tags.standard, values.get("tags", ()))))
        if self._check_icons and (icon := values.get("icon")) and icon_body(icon) is None:
            advice = did_you_mean(icon, icon_names())
            self._fault(draft, "icon", f'The game-icons set has no icon called "{icon[:60]}".{advice}')
        program = Program()
        if rules := values.get("rules"):
            program = self._read(draft, "rules", read_rules(rules, draft.kind, vocabulary))
        if bad_stuff := values.get("bad_stuff"):
            harm = self._read(draft, "bad_stuff", read_bad_stuff(bad_stuff, vocabulary))
            program = replace(program, bad_stuff=harm.bad_stuff)
        return Card(pack=pack, kind=draft.kind, program=program, **values)

    def _read(self, draft: _Draft, key: str, reading: Reading) -> Program:
        for start, end, message, nearest in reading.faults:
            self._fault(draft, key, message, text=draft.values[key], start=start, end=end, nearest=nearest)
        return reading.program


def _unfit_word(name: str) -> str:
    words = spelled(name)
    if words in RESERVED:
        return f'"{name}" already means something in the card language. Choose another word.'
    if not words or not words[0][0].isalpha() or {".", ",", ";", ":"}.intersection(words):
        return f'"{name}" must be able to stand in a sentence: start with a letter, and leave out . , ; : !'
    return ""


def _unfit_role(name: str, kind: str, vocabulary: Vocabulary) -> str:
    standard = vocabulary.role_names.standard(name)
    if standard != name:
        return f'Races and Classes match across packs by name, so spell this one "{standard}".'
    if vocabulary.roles[name] != kind:
        return f'"{name}" is already a {vocabulary.roles[name].title()}.'
    return _unfit_word(name)
