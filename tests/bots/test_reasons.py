"""Hints are true and specific, and remarks give nothing away."""

import random
import re
import string
from functools import cache
from pathlib import Path

import pytest
from bots.table import Table, seat
from bots.test_fights import fight
from bots.test_quest_fights import fight as fight_in_quest
from msgspec.structs import replace
from quest.sampler import sampler
from rules.oddities import examples_pack

import doorkick.bots
from doorkick.bots import TEMPERAMENTS, make_bot
from doorkick.bots.reasons.advice import looked_ahead
from doorkick.bots.reasons.facts import PRIVATE, PUBLIC
from doorkick.bots.reasons.wording import phrasebook
from doorkick.engine.moves import Move
from doorkick.rules.imagine import imagine
from doorkick.rules.setup import new_game

NAMES = ["Ann", "Bob", "Cy", "Di"]
HINTS, REMARKS = phrasebook("hints"), phrasebook("remarks")
GAMES = {
    "classic": lambda: ["classic"],
    "seals": lambda: ["apocalypse", "expedition"],
    "oddities": lambda: ["classic", examples_pack()],
    "quest": lambda: ["quest", "portals"],
    "sampler": lambda: [sampler()],
}


class Talkative(random.Random):
    def random(self):
        return 0.0

    def getrandbits(self, count):
        return super().getrandbits(count)


def blanks(line):
    return {name for _, name, _, _ in string.Formatter().parse(line) if name}


@cache
def moments(kind):
    """Each decision of a short game, with the bot that made it."""
    game, rng = new_game(4, GAMES[kind](), 5), random.Random(5)
    bots = [make_bot("normal"), make_bot("normal", "sly"), make_bot("easy", "greedy"), make_bot("normal")]
    found = []
    while not game.over and len(found) < (200 if kind in ("quest", "sampler") else 500):
        view = game.view(game.to_ask)
        advice = bots[view.seat].explain(view, rng)
        found.append((bots[view.seat], view, advice))
        # A person who asks for hints may have got into any position.
        is_erring = view.seat == 3 and kind != "classic" and rng.random() < 0.3
        game.apply(view.seat, make_bot("random").choose(view, rng) if is_erring else advice.move)
    return found


@pytest.mark.parametrize("kind", GAMES)
def test_every_decision_has_a_reason_and_is_the_move_that_choose_makes(kind):
    for bot, view, advice in moments(kind):
        assert advice.move == bot.choose(view, random.Random(2))
        assert advice.reason.topic != "unexplained", advice.move
        for each in (advice, make_bot("random").explain(view, random.Random(view.question.id))):
            assert re.fullmatch(r"[A-Z][^{}]+\. [^{}]+[.”]", each.hint(NAMES))
            assert "{" not in (each.remark(NAMES, Talkative(0)) or "")


def with_another_hand(view, move, rng):
    """The view, had the seat held other cards with the same backs, besides those that the move names."""
    unseen = imagine(view, rng).places()
    pool = [card for place, cards in unseen.items() if "deck" in place for card in cards]
    faces, me = view.cards.faces, view.seats[view.seat]
    shown = {move.card, move.partner, *move.playing, *(() if move.kind == "give" else move.cards)}
    shown |= {card for offer in view.offers for card in offer.playing}
    hand = []
    for card in me.hand:
        others = [c for c in pool if faces[c].deck == faces[card].deck and not faces[c].fires_when_drawn]
        others = [other for other in others if other not in hand]
        hand.append(card if card in shown or not others else rng.choice(others))
    seats = list(view.seats)
    seats[view.seat] = replace(me, hand=tuple(hand))
    return imagine(replace(view, seats=tuple(seats)), rng).view(view.seat)


@pytest.mark.parametrize("kind", ["classic", "seals", "quest"])
def test_the_same_move_from_another_hand_brings_the_same_remark(kind):
    rng, spoken = random.Random(0), 0
    for bot, view, advice in moments(kind):
        if view.question.kind == "turn" and advice.move.kind == "pass":
            continue
        other = bot.explain(with_another_hand(view, advice.move, rng), rng)
        if other.move == advice.move:
            remark = advice.remark(NAMES, Talkative(1))
            assert other.remark(NAMES, Talkative(1)) == remark
            spoken += remark is not None
    assert spoken >= 10


def test_bots_speak_now_and_then():
    rng = random.Random(0)
    remarks = [advice.remark(NAMES, rng) for _, _, advice in moments("classic")]
    turns = moments("classic")[-1][1].turn_number
    assert 0.1 * turns < len([remark for remark in remarks if remark]) < turns


def test_every_reason_in_the_code_has_words():
    folder = Path(doorkick.bots.__file__).parent
    code = "".join(path.read_text() for path in folder.rglob("*.py"))
    noted = set(re.findall(r'(?:because\([^"\n]*, |holds_back\(|Reason\()"(\w+)"', code))
    assert len(noted) > 50
    assert noted <= set(HINTS)


def test_hints_and_remarks_use_only_the_blanks_that_they_may():
    assert all(blanks(entry["hint"]) <= set(PRIVATE) for entry in HINTS.values())
    assert {entry["aloud"] for entry in HINTS.values() if "aloud" in entry} <= set(REMARKS)
    for occasion, entry in REMARKS.items():
        voices = {voice: lines for voice, lines in entry.items() if voice != "often"}
        assert set(voices) <= {*TEMPERAMENTS, "any"}
        assert "any" in voices or set(voices) == set(TEMPERAMENTS), occasion
        assert all(blanks(line) <= set(PUBLIC) for lines in voices.values() for line in lines)


@pytest.mark.parametrize(
    ("table", "who", "hint"),
    [
        (
            lambda: fight("Ogre", seat(6, hand="Flare,Gulp")),
            0,
            "Play Flare for your side. +3 takes you to 9 against 8. "
            "It is your cheapest way to win 1 level and 3 Treasures.",
        ),
        (
            lambda: fight("Ogre", seat(2, hand="Sip,Gulp")),
            0,
            "+5 takes you to 7 against 8. Follow it with Sip:",
        ),
        (
            lambda: fight("Ogre", seat(9), seat(hand="Sip")),
            1,
            "+2 takes the monster to 10, against 9 for Ann. Ann wins the game with this kill",
        ),
        (lambda: fight("Ogre", seat(3), seat(3, play="Crown")), 0, "Together you would have 9 against 8."),
        (
            lambda: fight("Dragon", seat(9), seat(3, play="Medal,Medal")).do(0, "ask", seat=1, treasures=5),
            1,
            "would win Ann the game, and no fee is worth that.",
        ),
        (lambda: fight("Ogre", seat(8, play="Crown"), seat(hand="Huge")), 1, "Pass. Save Huge for the fight"),
        (lambda: Table(seat(2, hand="Crown")), 0, "Play Crown. That takes you from strength 2 to 5."),
        (lambda: Table(seat(2, play="Vase,Wand")), 0, "That takes you to Level 3."),
        (
            lambda: fight("Dragon", seat(5, hand="Smoke"), dice=(2,)).until("roll"),
            0,
            "You have 2 and need 5, and being caught is worse than the cost: “Lose 3 levels.”",
        ),
        (
            lambda: fight_in_quest("Ogre", 'level = 6, hand = ["Gulp"]'),
            0,
            "+5 takes you to 11 against 10, and your chance from 3% to 58%.",
        ),
    ],
)
def test_a_hint_gives_the_figures(table, who, hint):
    table = table()
    assert hint in table.advice(who).hint(NAMES[: table.game.players])


def test_each_temperament_has_its_own_voice_and_more_than_one_line():
    table = fight("Ogre", seat(3), seat(3, play="Crown"))
    voices = [
        {table.played_by(name).advice(0).remark(NAMES[:3], Talkative(seed)) for seed in range(12)}
        for name in TEMPERAMENTS
    ]
    assert all(len(lines) > 1 for lines in voices)
    assert len(set().union(*voices)) == sum(map(len, voices))


def test_a_name_stays_text():
    advice = fight("Ogre", seat(3), seat(3, play="Crown")).advice(0)
    assert advice.hint(["Ann", "{fee} {0", "Cy"]).startswith("Ask {fee} {0 to help")
    assert advice.hint().startswith("Ask seat 1 to help")
    with pytest.raises(ValueError, match="3 seats, and 2 names"):
        advice.hint(["Ann", "Bob"])


def test_a_move_found_by_search_gives_its_chances():
    advice = looked_ahead(Table().game.view(0), Move("kick"), TEMPERAMENTS["even"], 0.41, 0.33)
    assert re.match(r"Kick the door\..* 41%, against 33%", advice.hint())


def test_an_unknown_temperament_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"no temperament called 'rude'.*even, generous"):
        make_bot("normal", "rude")
