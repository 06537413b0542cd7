import random
from collections import Counter

import pytest
from bots.table import Table, seat
from quest.sampler import sampler
from rules.oddities import examples_pack, mixed_pack

from doorkick.bots import make_bot
from doorkick.bots.normal.board import Board
from doorkick.bots.normal.character import Character
from doorkick.engine.house_rules import of_game
from doorkick.rules.character import hand_limit
from doorkick.rules.imagine import imagine
from doorkick.rules.setup import new_game
from doorkick.rules.strength import standing_strength

FREE_MOVES = ("equip", "unequip", "entrust", "ask", "offer", "trade")
QUEST = ["quest", "portals"]
ALL_PACKS = ["classic", "apocalypse", "expedition"]


def decisions(game, names, seed, turns=400):
    """Play, giving each seat and its move before the move is made. An illegal one raises."""
    rng = random.Random(seed)
    while not game.over and game.turn_number <= turns:
        who = game.to_ask
        move = make_bot(names[who]).choose(game.view(who), rng)
        yield who, move
        game.apply(who, move)


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"no bot called 'clever'.*easy, normal"):
        make_bot("clever")


@pytest.mark.parametrize(
    ("seed", "packs", "rules"),
    [
        (0, ["classic"], []),
        (1, ["classic"], []),
        (2, ["classic"], []),
        (3, ["apocalypse"], ["quick"]),
        (4, ["apocalypse"], []),
        (5, ["classic", "expedition"], ["listen", "no-sexes"]),
        (6, ["apocalypse", "expedition"], ["shared-victory", "sell-any-time"]),
        (7, ["classic", "apocalypse"], ["restless-seals"]),
        (8, ALL_PACKS, ["epic"]),
        (9, ALL_PACKS, of_game("cards")),
    ],
)
def test_any_mix_finishes_and_normal_never_dithers(seed, packs, rules):
    names = ["normal"] * (2 + seed % 4) + [("normal", "random")[seed // 2 % 2]]
    game = new_game(len(names), packs, seed, rules=rules)
    free = Counter(
        (game.turn_number, who, move.kind)
        for who, move in decisions(game, names, seed)
        if names[who] == "normal" and move.kind in FREE_MOVES
    )
    assert game.over
    assert all(count <= (4 if kind == "trade" else 8) for (_, _, kind), count in free.items())


@pytest.mark.parametrize(
    ("seed", "names", "packs", "rules"),
    [
        (3, "normal normal", ["quest"], ["breather"]),
        (1, "normal normal normal normal", QUEST, []),
        (2, "normal random random", QUEST, of_game("quest")),
    ],
)
def test_normal_beats_the_boss_and_never_dithers(seed, names, packs, rules):
    names = names.split()
    game = new_game(len(names), packs, seed, rules=rules)
    free = Counter(
        (game.turn_number, who, move.kind)
        for who, move in decisions(game, names, seed)
        if names[who] == "normal" and move.kind in (*FREE_MOVES, "drop", "gather")
    )
    assert game.ending == "boss"
    assert {names[who] for who in game.winners} == {"normal"}
    assert max(free.values()) <= 8


def test_bots_play_every_sentence_of_quest_legally():
    game = new_game(4, [sampler()], 3)
    kinds = {move.kind for _, move in decisions(game, ["normal", "random"] * 2, 3, 16)}
    assert {"walk", "play", "choose", "trade"} <= kinds
    assert not game.faults()


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_cards_that_they_have_never_seen(seed):
    game = new_game(4, ["classic", mixed_pack(seed, 30) if seed else examples_pack()], seed)
    names = ["normal", "normal", "normal", "random"]
    played = {
        game.cards[move.card].pack for _, move in decisions(game, names, seed, 40) if move.kind == "play"
    }
    assert "Oddities" in played


@pytest.mark.parametrize(("seed", "rules"), [(0, []), (3, ["epic", "quick"])])
def test_normals_model_of_a_character_agrees_with_the_engine(seed, rules):
    game = new_game(4, ["apocalypse", "expedition"], seed, rules=rules)
    kinds = set()
    for who, move in decisions(game, ["normal", "random"] * 2, seed, 40):
        if move.kind == "pass":
            continue
        view = game.view(who)
        board, real = Board(view), view.seats[who]
        # `changed` builds the character anew from the bot's own lists.
        model = Character(board, who).changed([], [])
        assert standing_strength(board.state, model.body) == real.strength
        assert model.run_bonus() == real.run_bonus
        assert hand_limit(board.state, model.body) == real.hand_limit
        for each in real.play:
            assert model.can_use(each.card) == each.usable
            assert not each.gold or model.gold(each.card) == each.gold
            kinds.add(game.cards[each.card].kind)
    assert {"attachment", "character", "hireling"} <= kinds


@pytest.mark.parametrize(
    ("seed", "packs"), [(0, ["classic"]), (1, ["apocalypse"]), (2, ALL_PACKS[1:]), (3, QUEST)]
)
def test_reshuffling_what_normal_cannot_see_leaves_its_choice_unchanged(seed, packs):
    game = new_game(4, packs, seed)
    rng = random.Random(seed)
    for who, move in decisions(game, ["normal"] * 4, seed, 24 if packs == QUEST else 400):
        # Another rng also reshuffles the games that the bot imagines for itself.
        reshuffled = imagine(game.view(who), rng)
        assert make_bot("normal").choose(reshuffled.view(who), rng) == move


def test_random_picks_each_listed_move_alike_and_varies_the_selection():
    game = Table(seat(hand="Vase,Vase,Wand", play="Rock,Cap"), seat(play="Anvil,Sword")).game
    view, rng = game.view(0), random.Random(1)
    moves = [make_bot("random").choose(view, rng) for _ in range(200 * len(view.moves))]
    counts = Counter((move.kind, move.card, move.seat) for move in moves)
    assert len(counts) == len(view.moves)
    assert all(150 < count < 250 for count in counts.values())
    for kind in ("sell", "trade"):
        assert len({(move.cards, move.taking) for move in moves if move.kind == kind}) > 8
    assert not any(game.refusal(0, move) for move in moves)
