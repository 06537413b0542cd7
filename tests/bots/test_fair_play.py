"""No shipped bot can peek, and `hard` goes by what cards do."""

import json
import random

import pytest

import doorkick
from doorkick.bots import make_bot
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.lab.playing import is_forced
from doorkick.rules.offers import shown_cards
from doorkick.rules.setup import new_game

QUEST = ["quest", "portals"]


def choices(game, turns):
    """Play as `normal`, stopping wherever the seat to ask has a choice."""
    bot, rng = make_bot("normal"), random.Random(0)
    while not game.over and game.turn_number <= turns:
        who = game.to_ask
        if not is_forced(game.moves(who)):
            yield who
        game.apply(who, bot.choose(game.view(who), rng))


def reshuffled(game, viewer, rng):
    """The real game, with other dice to come and every card that the viewer cannot place moved about."""
    twin = game.copy()
    state = twin._state
    state.dice.seed = f"{rng.getrandbits(64):x}"
    shown = set(shown_cards(state))
    piles = [seat.hand for seat in state.seats if seat.number != viewer] + state.discards
    for deck in (DOOR, TREASURE):
        places = [(state.decks[deck], at) for at in range(len(state.decks[deck]))]
        for pile in piles:
            places += [
                (pile, at)
                for at, card in enumerate(pile)
                if state.faces[card].deck == deck and not state.seen[card] >> viewer & 1 and card not in shown
            ]
        # A card that fires when drawn is known to be in no hand.
        places = [(pile, at) for pile, at in places if not state.faces[pile[at]].fires_when_drawn]
        cards = [pile[at] for pile, at in places]
        witnesses = [state.seen[card] for card in cards]
        rng.shuffle(cards)
        for (pile, at), card, seen in zip(places, cards, witnesses, strict=True):
            pile[at], state.seen[card] = card, seen & ~(1 << viewer)
    for deck in state.decks:
        rng.shuffle(deck)
    return twin


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("packs", "turns"), [(["classic"], 20), (["apocalypse"], 8), (QUEST, 6)])
def test_reshuffling_what_a_seat_cannot_see_leaves_its_choice_unchanged(name, packs, turns):
    game, bot, rng = new_game(4, packs, 11), make_bot(name), random.Random(1)
    asked = moved = 0
    for who in choices(game, turns):
        if who == 1:
            twin = reshuffled(game, who, rng)
            asked += 1
            moved += twin.open_view().seats != game.open_view().seats
            real = bot.choose(game.view(who), random.Random(asked))
            assert bot.choose(twin.view(who), random.Random(asked)) == real
    assert moved > asked / 2 > 10


def renamed(game):
    """Every card and pack under another name, wherever a card's tree speaks of it too."""
    names = sorted({card.name for card in game.cards.all} | {card.pack for card in game.cards.all})
    aliases = {name: f"Thing {len(names) - place:04}" for place, name in enumerate(names)}

    def rename(tree, key=""):
        if isinstance(tree, dict):
            return {key: rename(value, key) for key, value in tree.items()}
        if isinstance(tree, list):
            return [rename(each, key) for each in tree]
        return aliases.get(tree, tree) if key not in ("type", "tags", "tag") else tree

    save = json.loads(game.dumps())
    return doorkick.loads(json.dumps(save | {"catalog": rename(save["catalog"])}))


@pytest.mark.parametrize(("packs", "turns"), [(["classic"], 16), (["quest"], 6)])
def test_renaming_every_card_leaves_hards_play_unchanged(packs, turns):
    game = new_game(3, packs, 5)
    twin = renamed(game)
    assert not {card.name for card in game.cards.all} & {card.name for card in twin.cards.all}
    bots = [make_bot(name) for name in ("hard", "normal", "hard")]
    number = overruled = 0
    while not game.over and game.turn_number <= turns:
        who, number = game.to_ask, number + 1
        move = bots[who].choose(game.view(who), random.Random(number))
        assert bots[who].choose(twin.view(who), random.Random(number)) == move
        overruled += who != 1 and move != bots[1].choose(game.view(who), random.Random(number))
        game.apply(who, move)
        twin.apply(who, move)
    assert overruled
