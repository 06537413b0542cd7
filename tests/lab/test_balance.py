import json
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.lab.balance import Report, balance, findings, page, study
from doorkick.lab.balance.games import Setting, hand_size, opening, wanted_cards
from doorkick.lab.jobs import Interrupted
from doorkick.packs import load_pack, load_text
from doorkick.rules.setup import new_game

HOSTILE = '</title><script>alert("x")</script> {{ 7*7 }} & Змей'


def toml(title, *cards):
    tables = [
        f"[[{table}]]\nname = {json.dumps(name)}\n"
        + "".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items())
        for table, name, keys in cards
    ]
    return f"format = 1\nname = {json.dumps(title)}\n" + "".join(tables)


def pack_of(title, *cards):
    return load_text(toml(title, *cards), "test.toml")


def monster(level, copies):
    keys = {"level": level, "treasures": 1, "levels": 3, "bad_stuff": "Lose 1 level.", "copies": copies}
    return "monster", f"Beast {level}", keys


HAT = {"bonus": 2, "slot": "headgear", "gold": 200}
BOOTS = {"bonus": 2, "slot": "footgear", "gold": 100}
SMALL = (
    *(monster(level, copies) for level, copies in [(2, 2), (6, 4), (8, 6), (10, 6)]),
    ("item", "Hat", HAT),
    ("item", "Cap", {"bonus": 1, "slot": "headgear", "gold": 100, "copies": 5}),
    ("item", "Boots", BOOTS | {"copies": 5}),
    ("item", "Vest", {"bonus": 2, "slot": "armor", "gold": 100, "copies": 5}),
)
EASY = (monster(1, 20), *SMALL[4:])


@pytest.fixture(scope="module")
def report():
    planted = pack_of(
        HOSTILE,
        ("item", "Sword of Plenty", {"bonus": 10}),
        ("item", "Same Hat", HAT),
        ("item", "Same Boots", BOOTS),
        ("door", "Seal Polish", {"rules": "Close a Seal."}),
        ("one_shot", HOSTILE, {"rules": "Sing <i>loudly</i>.", "manual": True}),
    )
    return balance(planted, [pack_of("Small", *SMALL)], games=240, players=3, seed=1)


def cards_of(report):
    return {card.name: card for card in report.effects.cards}


def test_a_planted_item_is_flagged_and_a_copy_of_an_ordinary_card_is_not(report):
    cards = cards_of(report)
    assert cards["Sword of Plenty"].verdict == "overpowered"
    copy = cards["Same Hat"]
    assert copy.verdict in ("ordinary", "too few games")
    assert (copy.effect.low < 0 < copy.effect.high, copy.twins, copy.never_played) == (True, ["Hat"], False)
    # A copy of a common card is dealt often enough to be cleared outright.
    assert cards["Same Boots"].verdict == "ordinary"
    said = {finding.title: finding.text for finding in findings.findings(report)}
    assert "Sword of Plenty" in said["Overpowered"]
    assert "Same" not in "".join(said.values())
    assert 0 < report.effects.smallest_detectable < cards["Sword of Plenty"].effect.value


def test_the_never_played_and_the_manual_are_named(report):
    cards = cards_of(report)
    assert [name for name, card in cards.items() if card.never_played] == ["Seal Polish"]
    assert (cards[HOSTILE].verdict, cards[HOSTILE].effect, report.effects.compared) == ("unmeasured", None, 4)
    said = {finding.title: finding.text for finding in findings.findings(report)}
    assert "Seal Polish" in said["Never played"]
    assert HOSTILE in said["Unmeasured"]


def test_the_lengths_say_which_games_they_are_of_and_when_those_are_too_few(report):
    assert findings.length(report).startswith("A typical game takes")
    assert Parsed(page(report)).text.count("only the games that were dealt as usual: 60 of 240.") == 2
    few = replace(report, games=8, plain_games=8, turns={21: 5, 40: 3})
    assert findings.length(few).endswith("too few games to tell the usual length: 8 games of 21 to 40 turns.")


def test_the_figures_add_up(report):
    assert (report.games, report.plain_games, sum(report.turns.values())) == (240, 60, 60)
    assert sum(seat.rate.value for seat in report.seats) == pytest.approx(1, abs=0.001)
    assert [(step.at, step.cards) for step in report.curves.items] == [(2, 2), (10, 1)]
    assert [(step.at, step.cards, step.worth) for step in report.base_curves.items] == [
        (1, 5, 100),
        (2, 11, 109.09),
    ]
    assert msgspec.json.decode(msgspec.json.encode(report), type=Report) == report


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.addresses = Counter(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_page_is_self_contained_and_a_packs_text_stays_text(report):
    html = page(report)
    parsed = Parsed(html)
    assert (parsed.tags["script"], parsed.tags["details"]) == (0, 4)
    assert parsed.text.count(HOSTILE) >= 4
    assert all(address.startswith(("#", "data:")) for address in parsed.addresses)
    assert html.count("url(") == html.count("url(data:")


@pytest.mark.parametrize(
    ("name", "base", "players", "roles"),
    [("apocalypse", [], 3, ["Class"]), ("portals", ["Quest"], 2, ["Class", "Race"])],
)
def test_with_too_few_games_it_says_so_and_names_nothing(name, base, players, roles):
    few = balance(load_pack(name), games=2, players=players)
    assert (few.base, len(few.notes), [role.name for role in few.roles]) == (base, len(base), roles)
    assert {card.verdict for card in few.effects.cards} <= {"too few games", "not dealt"}
    assert not any(finding.alarming for finding in findings.findings(few))
    assert few.effects.smallest_detectable is None
    text = Parsed(page(few)).text
    for words in "too few games to tell", "Game length", "Endings", "Wins by Class", "The monster curve":
        assert words in text


@pytest.mark.parametrize(
    ("name", "rules", "hand"), [("classic", [], 4), ("quest", [], 3), ("quest", ["full-hands"], 4)]
)
def test_the_opening_deal_is_the_hands_but_for_cards_that_draw_more(name, rules, hand):
    pack, drew_more = load_pack(name), 0
    assert hand_size(pack, 4, rules) == hand
    for seed in range(40):
        game = new_game(4, [pack], seed, rules=rules)
        order, deals = opening(game, hand)
        view = game.open_view()
        assert order[0] == view.turn
        for seat, deal in zip(order, deals, strict=True):
            held = set(view.seats[seat].hand)
            fired = {card for card in deal if game.cards.faces[card].fires_when_drawn}
            assert len(set(deal)) == 2 * hand
            assert held > set(deal) - fired if fired and held - set(deal) else held == set(deal) - fired
            drew_more += len(held) > len(deal)
    assert drew_more or name == "quest"


def test_picked_shuffles_deal_the_packs_cards_more_often_and_to_every_seat_alike():
    base, pack = load_pack("classic"), pack_of("One", ("item", "Spoon", {"bonus": 1}))
    setting = Setting((base, pack), 4, (), 0, 4, wanted_cards([base], pack))
    holders = {True: Counter(), False: Counter()}
    for number in range(240):
        deal, plain = setting.deal(number)
        game = new_game(4, setting.packs, deal.seed)
        deals = opening(game, 4)[1]
        holders[plain].update(place for place in range(4) if len(game.cards) - 1 in deals[place])
    assert holders[True].total() < 25
    assert holders[False].total() > 170
    assert all(30 <= holders[False][place] <= 60 for place in range(4))
    assert wanted_cards([], pack) == ()


def test_an_interrupted_run_keeps_its_games():
    def interrupt(done, total):
        if (done, total) == (3, 50):
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        balance(pack_of("Easy", *EASY), games=50, players=3, on_progress=interrupt)
    assert stop.value.figures.games == 3
    assert "after 3 of 50 games" in stop.value.figures.notes[0]


def test_a_pack_that_nobody_can_win_stops_the_run_early(monkeypatch):
    monkeypatch.setattr("doorkick.lab.playing.MOST_TURNS", 3)
    hopeless = pack_of("Hopeless", monster(99, 12), ("item", "Sock", {"copies": 12}))
    with pytest.raises(ValueError, match=f"in {study._MOST_STALLS} of the first {study._MOST_STALLS} games"):
        balance(hopeless, games=1000, players=3)


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("small.toml").write_text(toml("Small", *EASY))
    Path("tiny.toml").write_text(toml("Tiny", monster(3, 1)))

    def run(*words):
        return CliRunner().invoke(
            app, ["pack", "balance", "--games", "4", "--players", "3", "--workers", "1", *words]
        )

    done = run("tiny.toml", "--base", "small.toml")
    assert (done.exit_code, "4 games between 3 normal bots, mixed with Small" in done.stdout) == (0, True)
    assert "Tiny: balance report" in Path("tiny-balance.html").read_text(encoding="utf-8")
    alone, shared = (json.loads(run("small.toml", "--json", "--workers", n).stdout) for n in "12")
    timeless = {"seconds": 0, "cpu_seconds": 0}
    assert alone | timeless == shared | timeless
    assert not Path("small-balance.html").exists()
    for words, message in [
        (["small.toml", "--players", "7"], "3 to 6 players"),
        (["small.toml", "--base", "quest"], "cannot be mixed"),
        (["tiny.toml", "--base", "tiny.toml"], "is in the game twice"),
        (["small.toml", "-o", "small.toml"], "must end in .html"),
        (["small.toml", "-o", "nowhere/report.html"], "no folder nowhere"),
    ]:
        refused = run(*words)
        assert (refused.exit_code, message in refused.stderr) == (2, True), refused.stderr
