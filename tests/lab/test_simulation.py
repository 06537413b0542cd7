import tomllib

import pytest
from msgspec.structs import replace

from doorkick.lab import playing, simulation
from doorkick.lab.playing import Deal, Outcome, play
from doorkick.lab.simulation import GameCrashed, deal_for, simulate
from doorkick.packs import load_pack, load_tables

CLASSIC = [load_pack("classic")]
MIX = ["normal", "random", "random", "random"]


def pack(text):
    return [load_tables(tomllib.loads(text), "Small", "small")]


def test_seats_rotate_and_runs_share_no_seed():
    deals = [deal_for(number, MIX, 7) for number in range(5)]
    assert [deal.bots.index("normal") for deal in deals] == [0, 1, 2, 3, 0]
    assert deals[0].seed == 7
    assert len({deal_for(number, MIX, seed).seed for number in range(5) for seed in (7, 8)}) == 10


def test_figures_do_not_depend_on_the_workers():
    alone, shared = (
        replace(simulate(5, ["normal"] * 3, CLASSIC, 3, workers), seconds=0) for workers in (1, 2)
    )
    assert alone == shared
    assert alone.finished == 5
    assert 0 < alone.choices < alone.decisions


def test_a_game_of_a_run_can_be_played_alone():
    outcomes = []
    simulate(2, MIX, CLASSIC, 5, on_game=outcomes.append)
    deal = outcomes[1].deal
    simulate(1, deal.bots, CLASSIC, deal.seed, on_game=outcomes.append)
    assert outcomes[2] == outcomes[1]


def test_normal_beats_random():
    assert simulate(8, MIX, CLASSIC).wins["normal"] >= 7


def test_shared_wins_are_split_and_stalls_are_not_endings(monkeypatch):
    script = iter([(True, 10, (0, 1, 2)), (True, 20, (1,)), (False, 2000, ())])

    def scripted(deal, packs):
        finished, turns, winners = next(script)
        return Outcome(deal, finished, turns, 7, 2, winners, "level" * finished, frozenset())

    monkeypatch.setattr(simulation, "play", scripted)
    figures = simulate(3, MIX, CLASSIC)
    assert figures.wins == pytest.approx({"normal": 4 / 3, "random": 2 / 3})
    assert (figures.finished, figures.turns_median, figures.endings) == (2, 20, {"level": 2})
    assert (figures.decisions, figures.choices) == (21, 6)


class Seller:
    """Sells whenever it can, and plays nothing. Without a sale it could not beat a Rat."""

    def choose(self, view, rng):
        return next((move for move in view.moves if move.kind == "sell"), view.moves[0])


def test_a_card_that_is_only_drawn_and_sold_is_never_used(monkeypatch):
    monkeypatch.setattr(playing, "make_bot", lambda name: Seller())
    cards = pack("""
        monster = [{name="Rat", level=1, treasures=1, bad_stuff="Nothing happens.", copies=20}]
        item = [{name="Gem", gold=1000, copies=20}]
        treasure = [{name="Bundle", rules="When drawn, draw 1 Door.", copies=10}]
    """)
    figures = simulate(1, ["normal"] * 3, cards)
    assert (figures.finished, figures.never_used) == (1, ["Gem"])


@pytest.mark.parametrize("limit", ["MOST_TURNS", "MOST_MOVES_IN_A_TURN"])
def test_a_game_that_goes_on_too_long_is_a_stall(monkeypatch, limit):
    monkeypatch.setattr(playing, limit, 5)
    outcome = play(Deal(1, ("normal",) * 3), CLASSIC)
    assert not outcome.finished
    assert outcome.turns == (5 if limit == "MOST_TURNS" else 0)


def test_a_crash_names_its_game(monkeypatch):
    monkeypatch.setattr(simulation, "play", lambda deal, packs: 1 // 0)
    with pytest.raises(GameCrashed, match="seed 9 and seats normal,random,random,random") as crash:
        simulate(3, MIX, CLASSIC, 9)
    assert "ZeroDivisionError" in crash.value.trace


RATS = 'monster = [{name="Rat", level=1, treasures=1, bad_stuff="Nothing happens.", copies=20}]\n'
GEMS = 'item = [{name="Gem", gold=1000, copies=20}]\n'


def test_a_used_card_does_not_hide_its_namesake_in_another_pack(monkeypatch):
    monkeypatch.setattr(playing, "make_bot", lambda name: Seller())
    other = load_tables({"item": [{"name": "Rat", "gold": 1000, "copies": 20}]}, "Other", "other")
    assert simulate(1, ["normal"] * 3, [*pack(RATS), other]).never_used == ["Rat (Other)"]


def test_a_seal_is_used_when_it_opens(monkeypatch):
    monkeypatch.setattr(playing, "make_bot", lambda name: Seller())
    cards = pack(RATS + GEMS + 'seal = [{name="Wax", rules="When opened, draw 1 Door.", copies=7}]')
    assert simulate(1, ["normal"] * 3, cards).never_used == ["Gem", "Wax"]
    assert simulate(2, ["normal"] * 3, cards, rules=["restless-seals"]).never_used == ["Gem"]


def dungeon(monster):
    text = f"""
        entrance = [{{name="Porch"}}]
        monster = [{{name="Beast", treasures=1, copies=9, {monster}}}]
        room = [{{name="Heads", tile=1}}, {{name="Tails", tile=1}}]
        item = [{{name="Pebble", gold=100, copies=30}}]
        dxm = [{{name="Dud", rules="Cancel a Curse.", copies=30}}]
    """
    return [load_tables(tomllib.loads(text), "Small", "small", game="quest")]


def test_a_room_is_used_when_it_is_explored_and_the_monsters_can_win():
    killer = dungeon('level=20, rules="Cannot be escaped.", bad_stuff="Each player dies."')
    figures = simulate(1, ["normal"] * 2, killer)
    assert (figures.endings, figures.wins, figures.jumps) == ({"monsters": 1}, {"normal": 0}, 0)
    assert set(figures.never_used) - {"Pebble", "Dud"} in ({"Heads"}, {"Tails"})


def test_jumps_are_counted_in_quest_alone():
    quest = [load_pack("quest"), load_pack("portals")]
    assert simulate(2, ["normal"] * 4, quest).jumps > 0
    assert simulate(1, ["normal"] * 3, CLASSIC, rules=["quick"]).jumps is None


def test_dropping_an_item_is_no_choice(monkeypatch):
    made = []

    class Litterer:
        def choose(self, view, rng):
            made.append(next((move for move in view.moves if move.kind in ("play", "drop")), view.moves[0]))
            return made[-1]

    monkeypatch.setattr(playing, "make_bot", lambda name: Litterer())
    monkeypatch.setattr(playing, "MOST_TURNS", 2)
    outcome = play(Deal(0, ("normal",) * 2), dungeon('level=1, bad_stuff="Nothing happens."'))
    drops = [move for move in made if move.kind == "drop"]
    assert drops
    assert outcome.choices == len(made) - len(drops)


def test_house_rules_reach_the_games_of_every_worker():
    outcomes = []
    simulate(2, ["normal"] * 3, CLASSIC, 3, 2, outcomes.append, rules=["listen", "quick", "listen"])
    assert [outcome.deal.rules for outcome in outcomes] == [("quick", "listen")] * 2
    assert outcomes[0].turns < play(replace(outcomes[0].deal, rules=()), CLASSIC).turns
    with pytest.raises(ValueError, match="no house rule 'slow'"):
        simulate(1, MIX, CLASSIC, rules=["slow"])
