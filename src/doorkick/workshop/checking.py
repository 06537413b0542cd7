"""What is wrong with a card or a pack, in words that suit a form and not a file."""

import re
import unicodedata
from typing import Final, NamedTuple

from msgspec.structs import replace

from doorkick.cards.card import Pack
from doorkick.packs import Fault, drafts
from doorkick.packs.tables import STACKING
from doorkick.tables.faces import card_info
from doorkick.workshop import documents, trials
from doorkick.workshop.messages import (
    CardFlaws,
    CardQuery,
    CardReport,
    Document,
    DraftCard,
    Flaw,
    PackChanges,
    PackReport,
    SavedPack,
    Suggestion,
    Value,
)

_NAMED_IN_TEXTS: Final = ("race", "class", "character", STACKING)
_MEANT: Final = re.compile(r' ?Did you mean "([^"]+)"\?')
_REWORDED: Final = (
    (r"This key is missing, and every \[\[\w+\]\] needs it\.", "This needs filling in."),
    (
        r"This key belongs to .*|Unknown key\..*",
        "This kind of card has no such field. Remove it, or change the kind.",
    ),
    (r", with no quotes| in quotes", ""),
    (r"not the text ", "not "),
    (r'\. To make this a pack for that game, put game = "quest" at the top of the file', ""),
    (r"\[\[(\w+)\]\]", r"“\1”"),
)


class Checked(NamedTuple):
    report: PackReport
    pack: Pack
    """Its sound cards."""
    left_out: int


def _flaw(fault: Fault, manual: bool) -> Flaw:
    message, meant = fault.message, _MEANT.search(fault.message)
    for pattern, words in _REWORDED:
        message = re.sub(pattern, words, message)
    fix = meant[1] if meant and fault.text else ""
    return Flaw(fault.key, message, manual, fault.text, fault.start, fault.end, fault.nearest, fix)


def _flaws(review: drafts.Review | drafts.CardCheck) -> list[tuple[int, Flaw]]:
    """Each with the number of its entry."""
    found = [(fault, False) for fault in review.faults] + [(fault, True) for fault in review.unread]
    return [(fault.line, _flaw(fault, manual)) for fault, manual in found]


def _bearing_on(card: DraftCard, cards: tuple[DraftCard, ...]) -> tuple[DraftCard, ...]:
    """It, its namesakes, its tile and whatever adds a word. Checking thousands more would lag the typing."""
    name, tile = _plain(card.values.get("name")), card.values.get("tile")
    first_with_tags = {str(other.values.get("tags")): other.id for other in reversed(cards)}
    wordy = set(first_with_tags.values())
    return tuple(
        other
        for other in cards
        if other is card
        or other.id in wordy
        or other.table in _NAMED_IN_TEXTS
        or (name and _plain(other.values.get("name")) == name)
        or (tile and other.values.get("tile") == tile)
    )


def _plain(name: Value | None) -> list[str]:
    return unicodedata.normalize("NFC", name).casefold().split() if isinstance(name, str) else []


def check_card(document: Document, query: CardQuery) -> CardReport:
    """As the card would be, were it saved."""
    document = documents.changed(document, PackChanges(0, put=(query.card,)))
    document = replace(document, cards=_bearing_on(query.card, document.cards))
    index = next(at for at, card in enumerate(document.cards) if card is query.card)
    draft = documents.as_draft(document)
    check = drafts.check_card(draft, index)
    endings = drafts.complete(draft, index, query.key, query.cursor) if query.key else []
    manual: Value | None = [*check.manual] if isinstance(check.manual, list) else check.manual
    return CardReport(
        face=card_info(check.card) if check.card else None,
        flaws=tuple(flaw for _, flaw in _flaws(check)),
        manual=manual,
        suggestions=tuple(_suggestion(each, str(query.card.values.get(query.key, ""))) for each in endings),
    )


def _suggestion(ending: drafts.Completion, text: str) -> Suggestion:
    """A capital that the author has typed stays one."""
    typed = text[ending.start : ending.end][:1]
    words = typed + ending.text[1:] if typed.isupper() and ending.text[:1] == typed.lower() else ending.text
    return Suggestion(ending.start, ending.end, words, ending.whole)


def check_pack(saved: SavedPack) -> Checked:
    """It reads every card, so it belongs in a worker."""
    cards = saved.document.cards
    draft = documents.as_draft(saved.document)
    review = drafts.review(draft)
    by_entry: dict[int, list[Flaw]] = {}
    for number, flaw in _flaws(review):
        by_entry.setdefault(number, []).append(flaw)
    whole = tuple(by_entry.pop(0, ()))
    flawed = tuple(CardFlaws(cards[number - 1].id, tuple(flaws)) for number, flaws in by_entry.items())
    pack = review.pack or Pack(saved.document.name, (), game=saved.document.game)
    playable = len(pack.cards) + len(pack.links) + len(pack.stacking)
    report = PackReport(saved.revision, whole, flawed, playable, trials.plays_alone(pack))
    return Checked(report, pack, len(cards) - playable)
