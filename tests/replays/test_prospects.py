"""Chances of winning, from nothing but a replay file."""

import msgspec
import pytest
from replays.recorded import FORMAT_1, FORMAT_2, packed, told, unpacked

from doorkick.bots.hard.model import chances
from doorkick.replays import prospects
from doorkick.replays.prospects import Standing, TurningPoint, turning_points
from doorkick.replays.recording import ReplayError
from doorkick.replays.rereading import library_of
from doorkick.rules.setup import new_game
from doorkick.tables.faces import card_info


@pytest.mark.parametrize(
    "packs", [["classic", "apocalypse", "expedition"], ["expedition"], ["quest", "portals"]]
)
def test_cards_read_again_from_their_faces_do_what_they_did(packs):
    game = new_game(4, packs, seed=1)
    again = library_of(msgspec.json.decode(msgspec.json.encode(list(map(card_info, game.cards.all)))))
    assert [(it.program, it.deck) for it in again.all] == [(it.program, it.deck) for it in game.cards.all]
    assert chances(game.open_view(), again) == chances(game.open_view(), game.cards)


@pytest.mark.parametrize("file", [FORMAT_1, FORMAT_2])
def test_a_file_of_an_earlier_release_has_a_chance_for_every_table(file):
    found, steps = prospects.of_file(file.read_bytes()), unpacked(file)["steps"]
    assert [it.step for it in found.standings] == [at for at, step in enumerate(steps) if "table" in step]
    assert all(abs(sum(it.chances) - 1000) <= 2 for it in found.standings)
    assert max(found.standings[0].chances) < 600
    (winner,) = steps[-1]["table"]["winners"]
    assert found.standings[-1].chances[winner] == 1000
    assert len(found.turning_points) >= 3


def test_moves_taken_back_damaged_steps_and_unreadable_cards_are_passed_over():
    document = unpacked()
    del document["steps"][told(document, "kick")[1][0] :]
    deal = document["steps"][0]["table"]
    document["steps"][1:1] = [{"events": [{"kind": "level"}], "table": deal}, {"table": deal}, {"undo": True}]
    damaged = told(document, "kick")[0][0]
    document["steps"][damaged]["table"]["seats"][0]["hand"] = [9999]
    document["cards"][0]["rules"] = "Juggle three geese."
    tables = [at for at, step in enumerate(document["steps"]) if "table" in step]
    kept = [it.step for it in prospects.of_file(packed(document)).standings]
    assert kept == [at for at in tables if at not in (1, 2, damaged)]
    for ruin in [{"cards": [{"name": 7}]}, {"steps": [{"table": {"board": 1}}]}, {"steps": [{"table": {}}]}]:
        with pytest.raises(ReplayError, match="damaged"):
            prospects.of_file(packed(document | ruin))


def story(*turns):
    """Seat 0's chances, turn by turn, against two rivals who share the rest."""
    steps = [(turn, chance) for turn, within in enumerate(turns, 1) for chance in within]
    return [Standing(at, turn, (it, *[(1000 - it) // 2] * 2)) for at, (turn, it) in enumerate(steps)]


def test_a_turning_point_is_a_change_that_lasts():
    # A win is in sight and is spoilt; then comes a ripple; then a fright that leaves a real gain.
    standings = story([300, 900, 300], [300, 320], [320, 100, 280, 600])
    assert turning_points(standings) == (TurningPoint(2, 1, 0, 900, 300), TurningPoint(8, 3, 0, 280, 600))


def test_only_the_greatest_are_marked_in_the_order_in_which_they_came():
    standings = story([100, 900], [900, 840], [840, 100], [100, 300], [300, 600], [600, 530], [530, 990])
    assert [point.turn for point in turning_points(standings)] == [1, 3, 4, 5, 7]
