"""The card language: from the English on a card to the tree that the engine runs."""

from doorkick.language.faults import TextFault
from doorkick.language.reader import Reading, read_bad_stuff, read_rules, with_epic
from doorkick.language.vocabulary import Vocabulary

__all__ = ["Reading", "TextFault", "Vocabulary", "read_bad_stuff", "read_rules", "with_epic"]
