"""Reads one text as a pack would."""

from doorkick.language import Vocabulary, read_bad_stuff, read_rules
from doorkick.packs.tables import TABLES

RACES = dict.fromkeys(["Elf", "Dwarf", "Halfling", "High Elf", "Wolf-Man", "Fairy", "Gnöme"], "race")
CLASSES = dict.fromkeys(["Warrior", "Wizard", "Thief", "Cleric", "Keeper of Keys"], "class")
VOCABULARY = Vocabulary(RACES | CLASSES, ["Undead", "Fire", "Hireling"])


def reading(on, text):
    if on == "bad_stuff":
        return read_bad_stuff(text, VOCABULARY)
    return read_rules(text, TABLES[on].kind, VOCABULARY, wary=True)


def program(on, text):
    found = reading(on, text)
    assert found.faults == []
    return found.program


def effects(text):
    return program("bad_stuff", text).bad_stuff
