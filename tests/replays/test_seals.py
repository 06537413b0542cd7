"""Games with Seals verify, and the Seal deck cannot be rigged."""

import gzip
import json

import pytest
from replays.recorded import packed, play, told, uses
from replays.test_verifying import reshuffled

from doorkick.replays.recording import decode, encode
from doorkick.replays.verifying import verify


@pytest.fixture(scope="module")
def honest():
    """The first game in which a Seal closes and the seventh opens."""
    games = (play(seed, packs=["apocalypse"], rules=["restless-seals"]) for seed in range(30))
    texts = (gzip.decompress(encode(game)) for game in games)
    return next(text for text in texts if b'"seal_closes"' in text and b'"seventh_seal"' in text)


def faults(document):
    return verify(decode(packed(document))).faults


def test_a_game_that_ends_by_the_seventh_seal_passes(honest):
    document = json.loads(honest)
    assert faults(document) == ()
    assert len(document["steps"][-1]["table"]["seals"]["open"]) == 7


def two_seals_swapped(document):
    (at, first), (_, second) = told(document, "seal_opens")[:2]
    first["card"], second["card"] = second["card"], first["card"]
    return at, "but the top Seal was"


def a_covered_seal_closed(document):
    at, closing = told(document, "seal_closes")[0]
    closing["card"] = next(
        card for card in uses(document, "shuffle")[2][1]["before"] if card != closing["card"]
    )
    return at, "is not the Seal on top"


def a_seal_left_out_of_the_deck(document):
    _, shuffle = uses(document, "shuffle")[2]
    reshuffled(document, shuffle, shuffle["before"][1:])
    return 0, "the game's Seals"


def a_seal_swapped_on_the_table(document):
    at, opening = told(document, "seal_opens")[0]
    other = next(card for card in uses(document, "shuffle")[2][1]["before"] if card != opening["card"])
    document["steps"][at]["table"]["seals"]["open"][0] = other
    return at, "other Seals than those"


@pytest.mark.parametrize(
    "cheat",
    [two_seals_swapped, a_covered_seal_closed, a_seal_left_out_of_the_deck, a_seal_swapped_on_the_table],
)
def test_a_rigged_seal_is_caught_at_its_step(honest, cheat):
    document = json.loads(honest)
    at, reason = cheat(document)
    first = faults(document)[0]
    assert first.step == at
    assert reason in first.reason
