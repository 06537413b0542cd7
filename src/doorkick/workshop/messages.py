"""The bodies of the workshop's routes. `docs/protocol.md` lists the routes."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from doorkick.cards.card import Kind
from doorkick.cards.dungeon import GameName
from doorkick.tables.messages import CardInfo, Choice, Join, Pace

Scalar = str | bool | int | float
Value = Scalar | list[Scalar]
CardId = Annotated[int, Meta(ge=0, lt=2**53)]

FileFormat = Literal["toml", "xlsx", "ods", "csv", "tsv"]


# Packs


class DraftCard(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a pack's file, sound or not. A pack's cards are in the order of their ids."""

    id: CardId
    table: str
    values: dict[str, Value]


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack as it is being written. It is stored as this JSON, so a new field needs a default."""

    name: str
    about: str = ""
    game: GameName = "cards"
    cards: tuple[DraftCard, ...] = ()


class PackSummary(Struct, frozen=True):
    """Stored too."""

    id: str
    name: str
    about: str
    game: GameName
    cards: int
    seals: bool
    icons: tuple[str, ...]
    """Those of its first few cards."""
    changed_at: float


class PackList(Struct, frozen=True):
    """The latest first."""

    packs: tuple[PackSummary, ...]


class NewPack(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Give one or the other. `copy` is `example`, or a shipped pack's name."""

    document: Document | None = None
    copy: str = ""


class SavedPack(Struct, frozen=True):
    id: str
    revision: int
    document: Document


class PackChanges(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Refused unless the pack is still at `revision`."""

    revision: int
    name: str | None = None
    about: str | None = None
    put: tuple[DraftCard, ...] = ()
    remove: tuple[CardId, ...] = ()


class Revision(Struct, frozen=True):
    revision: int


# What the editor knows from the start


class CardForm(Struct, frozen=True):
    """A table that a pack may hold. `kind` is None for the two that are not cards."""

    table: str
    kind: Kind | None
    type: str
    keys: tuple[str, ...]
    needed: tuple[str, ...]
    games: tuple[GameName, ...]


class Toolkit(Struct, frozen=True):
    forms: tuple[CardForm, ...]
    shipped: tuple[Choice, ...]
    most_packs: int
    most_upload_bytes: int


class Icons(Struct, frozen=True):
    icons: dict[str, str]
    """SVG bodies by name, the best match first."""
    more: int = 0


class CardNames(Struct, frozen=True, forbid_unknown_fields=True):
    names: Annotated[tuple[str, ...], Meta(max_length=6000)]


class Pictures(Struct, frozen=True):
    icons: tuple[str, ...]
    """For each name, the icon that suits it, or nothing."""


# Checking


class Flaw(Struct, frozen=True):
    """In a text, it is the code points of `text` from `start` up to `end`."""

    key: str
    message: str
    manual: bool
    """The text is marked to be carried out by hand, so this does not keep the card out of play."""
    text: str = ""
    start: int = 0
    end: int = 0
    nearest: tuple[str, ...] = ()
    meant: str = ""
    """The word that those may be a slip for."""


class CardQuery(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A card as it is on the screen. With a `key`, also what could follow the `cursor` in that text."""

    card: DraftCard
    key: str = ""
    cursor: int = 0


class Suggestion(Struct, frozen=True):
    """Put `text` in place of the code points from `start` up to `end`."""

    start: int
    end: int
    text: str
    whole: bool
    """It finishes the sentence."""


class CardReport(Struct, frozen=True):
    face: CardInfo | None
    flaws: tuple[Flaw, ...]
    manual: Value | None
    """What its `manual` key should hold, for the text as it is."""
    suggestions: tuple[Suggestion, ...]


class CardFlaws(Struct, frozen=True):
    card: int
    flaws: tuple[Flaw, ...]


class PackReport(Struct, frozen=True):
    revision: int
    flaws: tuple[Flaw, ...]
    """Of the pack as a whole."""
    cards: tuple[CardFlaws, ...]
    playable: int
    """How many of its tables are sound."""
    plays_alone: bool


# Importing


class Upload(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """Only ever a label. Its ending is a hint at the format."""
    data: bytes


class ImportRequest(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    files: tuple[Upload, ...]
    answers: dict[str, str] = {}
    """One of a question's `choices`, by its `subject`."""
    game: GameName | None = None


class ImportNote(Struct, frozen=True):
    message: str
    place: str
    card: str
    """Its name, if the note is about one."""
    subject: str = ""
    choices: tuple[str, ...] = ()


class ImportResult(Struct, frozen=True):
    """Nothing has been saved yet."""

    document: Document
    questions: tuple[ImportNote, ...]
    notes: tuple[ImportNote, ...]
    faults: tuple[ImportNote, ...]


# Using a pack


class Trial(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    card: CardId
    in_hand: bool = False
    """Otherwise it is the first of its kind to turn up."""
    player: Join = Join()
    pace: Pace = "relaxed"


class Export(Struct, frozen=True, forbid_unknown_fields=True, tag="export", tag_field="kind"):
    format: FileFormat


class Print(Struct, frozen=True, forbid_unknown_fields=True, tag="print", tag_field="kind"):
    format: Literal["a4", "letter", "tts"]
    backs: bool = True


class Balance(Struct, frozen=True, forbid_unknown_fields=True, tag="balance", tag_field="kind"):
    games: Annotated[int, Meta(ge=10, le=20_000)]
    mixed: bool = True
    """With `classic`, or `quest`."""


JobOrder = Export | Print | Balance


class NewJob(Struct, frozen=True, forbid_unknown_fields=True):
    make: JobOrder


class JobState(Struct, frozen=True):
    id: str
    stage: Literal["working", "done", "failed"]
    done: int
    total: int
    """0 until the job has told of any progress."""
    file: str
    """The name of what it made."""
    notes: tuple[str, ...]
    """Warnings, or why it failed."""
    queued: bool = False
    """It waits behind other people's jobs."""


class Gallery(Struct, frozen=True):
    """The faces of a pack that an author has brought to a table."""

    pack: Choice
    cards: tuple[CardInfo, ...]


class Galleries(Struct, frozen=True):
    packs: tuple[Gallery, ...]


BODIES: Final = (
    Toolkit,
    Icons,
    CardNames,
    Pictures,
    PackList,
    NewPack,
    SavedPack,
    PackChanges,
    Revision,
    CardQuery,
    CardReport,
    PackReport,
    ImportRequest,
    ImportResult,
    Trial,
    NewJob,
    JobState,
    Galleries,
)
