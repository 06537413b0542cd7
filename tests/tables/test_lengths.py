"""The lengths that a lobby shows, and the choices that they follow."""

import itertools
import math
import runpy
from pathlib import Path

import pytest
from tables.party import gather
from tables.rig import FakeClock

from doorkick.engine.house_rules import of_game
from doorkick.packs import load_pack, shipped_packs
from doorkick.tables import lengths
from doorkick.tables.box import has_seals, seats_of
from doorkick.tables.hall import Hall
from doorkick.tables.messages import AddBot, Configure

STALE = "Run benchmarks/lengths.py."


def subsets(names):
    return [some for size in range(len(names) + 1) for some in itertools.combinations(names, size)]


@pytest.fixture(scope="module")
def benchmark():
    return runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "lengths.py"))


@pytest.mark.parametrize("game", lengths.FILES)
def test_every_choice_of_shipped_packs_rules_and_seats_has_a_figure_and_a_quick_game_is_no_longer(game):
    model = lengths.shipped(game)
    packs = [name for name in shipped_packs() if load_pack(name).game == game]
    mixes = [mix for mix in subsets(packs)[1:] if mix != ("portals",)]
    for mix, rules, seats in itertools.product(mixes, subsets(of_game(game)), seats_of(game)):
        assert model.turns(mix, rules, seats), STALE
        if game == "cards" and "quick" not in rules:
            assert model.turns(mix, (*rules, "quick"), seats) <= model.turns(mix, rules, seats)
    assert model.packs_with_seals == tuple(name for name in packs if has_seals(load_pack(name))), STALE


def test_a_figure_is_the_product_of_its_factors_and_a_missing_one_is_not_guessed():
    factors = {"a": 30, "a + b, epic": 50, "4 seats": 1.1, "4 seats, Seals": 1.2, "listen": 0.5}
    model = lengths.Model("", ("a", "b"), ("b",), factors)
    assert model.turns(["a"], [], 4) == model.turns(["a"], ["restless-seals"], 4) == 33
    assert model.turns(["b", "a"], ["listen", "epic"], 4) == 30
    assert model.turns(["a"], ["no-sexes"], 4) == model.turns(["a"], [], 5) == model.turns([], [], 4) == 0
    assert model.turns(["a + b"], ["epic"], 4) == 0


@pytest.mark.parametrize("game", lengths.FILES)
def test_the_fit_finds_known_factors_and_never_sees_the_choices_that_check_it(benchmark, game):
    model = lengths.shipped(game)
    fitted, held_out = benchmark["plan"](game, 8)
    assert held_out
    assert not set(held_out) & set(fitted)

    def truth(setup):
        return (
            7
            * setup.seats
            * len(setup.packs)
            * (2 if "epic" in setup.rules else 1)
            * (0.8 if "listen" in setup.rules else 1)
        )

    factors = benchmark["fit"]([(model.terms(*setup), truth(setup)) for setup in fitted])
    found = [math.prod(factors[term] for term in model.terms(*setup)) for setup in held_out]
    assert found == pytest.approx([truth(setup) for setup in held_out], rel=0.01)


def test_each_toggle_foretells_the_length_that_everyone_then_sees(hall):
    host, guest = gather(hall, "Ada", "Bo")
    before = guest.room.lengths
    assert (before.seats, before.turns) == (3, lengths.shipped().turns(["classic"], [], 3))
    assert before.with_rule_toggled["quick"] < before.turns < before.with_rule_toggled["epic"]
    assert "classic" not in before.with_pack_toggled
    host.ask(Configure(1, ("classic", "apocalypse"), ()))
    mixed = guest.room.lengths
    assert (mixed.turns, mixed.with_pack_toggled["apocalypse"]) == (
        before.with_pack_toggled["apocalypse"],
        before.turns,
    )
    host.ask(Configure(1, ("classic", "apocalypse"), ("epic",)))
    assert guest.room.lengths.turns == mixed.with_rule_toggled["epic"]
    host.ask(Configure(1, ("classic",), ()))
    for _ in range(4):
        host.ask(AddBot(1, "normal"))
    assert guest.room.lengths.seats == 6
    assert guest.room.lengths.turns > before.turns


def test_the_other_game_is_foretold_with_the_rules_that_it_shares_and_the_seats_that_it_has(hall):
    (host,) = gather(hall, "Ada", bots=4)
    host.ask(Configure(1, ("classic",), ("quick", "no-sexes")))
    before = host.room.lengths
    host.ask(Configure(1, ("quest",), ("no-sexes",)))
    after = host.room.lengths
    assert before.with_game == {"cards": before.turns, "quest": after.turns}
    assert (after.seats, after.turns) == (4, lengths.shipped("quest").turns(["quest"], ["no-sexes"], 4))
    assert (set(after.with_pack_toggled), set(after.with_rule_toggled)) == (
        {"portals"},
        set(of_game("quest")),
    )


def test_a_rule_for_seals_goes_out_with_the_last_pack_that_has_them(hall):
    (host,) = gather(hall, "Ada")
    host.ask(Configure(1, ("apocalypse", "classic"), ("restless-seals", "epic")))
    assert host.room.rules == ("epic", "restless-seals")
    host.ask(Configure(1, ("classic",), host.room.rules))
    assert host.room.rules == ("epic",)


@pytest.mark.parametrize("name", ["Extra", "apocalypse"])
def test_a_hosts_own_pack_is_not_simulated_whatever_its_name(tmp_path, name):
    path = tmp_path / "extra.toml"
    path.write_text(f'format = 1\nname = "{name}"\n[[item]]\nname = "Spare Sock"\nbonus = 1\ngold = 100\n')
    hall = Hall(["classic", str(path)], loop=FakeClock())
    (host,) = gather(hall, "Ada")
    shown, own = host.room.lengths, host.room.packs[1]
    assert (shown.turns, shown.with_rule_toggled) == (0, {})
    assert shown.with_pack_toggled == {own: lengths.shipped().turns(["classic"], [], 3)}
    assert hall.box.packs["apocalypse"] == load_pack("apocalypse")
