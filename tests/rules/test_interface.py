"""Passes, offers, chances and knowledge: what the Game interface promises beyond the rules themselves."""

import random

import pytest
from msgspec.structs import replace
from rules.positions import do, listed, named, number, pass_out, position, seat

import doorkick
from doorkick import SPECTATOR, IllegalMove, Move, seen_by
from doorkick.packs import load_tables
from doorkick.rules.abilities import USES_PER_TURN
from doorkick.rules.drawing import FIRINGS_PER_MOVE
from doorkick.rules.gear import CHANGES_PER_TURN
from doorkick.rules.mentions import mentioned
from doorkick.rules.offers import OFFERS_PER_TURN
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange


def losing_fight(**others):
    game = position(
        seat(2, hand=["Promotion"], play=["Cap"]),
        seat(5, hand=["Potion"], carried=["Sword"]),
        seat(1, hand=["Potion"]),
        doors=["Troll"],
        **others,
    )
    do(game, 0, "kick")
    return game


def test_a_pass_given_before_a_play_is_refused_after_it():
    game = losing_fight()
    stale = listed(game, 1, "pass")
    do(game, 2, "play", side="monsters")
    with pytest.raises(IllegalMove, match="played since"):
        game.apply(1, stale)


def test_one_seats_pass_does_not_spoil_anothers_pass_or_play():
    game = losing_fight()
    second, potion = listed(game, 1, "pass"), listed(game, 2, "play", side="munchkins")
    do(game, 0, "pass")
    game.apply(1, second)
    game.apply(2, potion)
    assert game.waiting == (0, 1, 2)


def test_a_pass_from_an_earlier_window_is_refused():
    game = losing_fight()
    old = listed(game, 0, "pass")
    for each in range(3):
        do(game, each, "pass")
    with pytest.raises(IllegalMove, match="moment has passed"):
        game.apply(0, old)


def test_what_a_bystander_does_alone_leaves_the_passes_standing():
    game = losing_fight()
    do(game, 0, "pass")
    do(game, 1, "equip")
    assert game.waiting == (1, 2)


def test_an_offer_is_answered_first_and_outlasts_a_pass_that_crossed_it():
    game = losing_fight()
    do(game, 0, "ask", seat=2)
    assert game.waiting == (2, 0, 1)
    assert game.default_move(2).kind == "decline"
    do(game, 2, "pass")
    assert game.waiting == (2, 0, 1)
    do(game, 2, "decline")
    assert [offer.to for offer in game.view(0).refused] == [2]


def test_an_offer_of_help_lapses_when_a_total_changes():
    game = losing_fight()
    do(game, 0, "ask", seat=1)
    accept = listed(game, 1, "accept")
    do(game, 2, "play", side="monsters")
    with pytest.raises(IllegalMove, match="not on the table"):
        game.apply(1, accept)


def test_a_trade_lapses_when_a_card_in_it_moves():
    game = position(seat(play=["Crown"]), seat(), seat())
    do(game, 1, "trade", seat=0)
    events = do(game, 0, "sell")
    assert "lapse" in [event.kind for event in events]
    assert game.view(1).offers == ()


def test_a_promised_card_is_shown_and_may_be_named_in_a_counter_offer():
    game = losing_fight()
    promotion = number(game, "Promotion")
    assert listed(game, 1, "offer").terms.playing == ()
    game.apply(0, replace(listed(game, 0, "ask", seat=1), playing=(promotion,)))
    assert game.view(2).seats[0].hand == (promotion,)
    game.apply(1, replace(listed(game, 1, "offer"), playing=(promotion,), treasures=2))
    do(game, 0, "accept")
    assert game.reasons(0)[promotion] == "You have promised it to your helper."


def test_free_moves_are_capped_for_the_turn():
    game = position(seat(play=["Cap"]), seat(), seat())
    for _ in range(CHANGES_PER_TURN // 2):
        do(game, 0, "unequip")
        do(game, 0, "equip")
    for _ in range(OFFERS_PER_TURN):
        do(game, 0, "trade", seat=1)
    assert {move.kind for move in game.moves(0)} == {"kick", "withdraw"}


def test_rivals_get_a_chance_before_the_kick_and_before_the_end_but_are_not_waited_for():
    game = position(doors=["Elf", "Elf"])
    asked = []
    while game.turn_number == 1:
        assert game.waiting == (0,)
        move = game.default_move(game.to_ask)
        asked.append((game.to_ask, move.kind))
        game.apply(game.to_ask, move)
    chances = [(1, "pass"), (2, "pass")]
    assert asked == [*chances, (0, "kick"), (0, "loot"), *chances, (0, "end")]


def test_onlookers_lose_track_of_a_hand_that_gives_charity():
    game = position(seat(5, hand=["Rat", "Wolf", "Troll", "Ooze"]), seat(1), seat(3), doors=["Elf", "Dwarf"])
    do(game, 0, "kick")
    do(game, 0, "loot")
    do(game, 0, "end")
    elf, rat = number(game, "Elf"), number(game, "Rat")
    assert game.view(2).seats[0].hand == (elf,)
    events = game.apply(0, listed(game, 0, "give").picking([rat]))
    assert game.view(2).seats[0].hand == game.view(SPECTATOR).seats[0].hand == ()
    assert game.view(1).seats[0].hand == (elf,)
    assert game.view(0).seats[1].hand == (rat,)
    assert [rat in mentioned(seen_by(events, viewer)[0]) for viewer in range(3)] == [True, True, False]


def test_a_window_opens_whatever_the_hands_hold():
    waits = []
    for card in ("Ward", "Cap"):
        game = position(seat(3), seat(hand=[card]), doors=["Hex"])
        do(game, 0, "kick")
        waits.append(game.waiting)
    assert waits == [(0, 1, 2)] * 2


def test_a_spectator_has_no_moves_and_no_hand():
    game = doorkick.new_game(seed=1)
    view = game.view(SPECTATOR)
    assert view.moves == ()
    assert all(each.hand == () for each in view.seats)
    with pytest.raises(IllegalMove, match="no seat 15"):
        game.apply(SPECTATOR, Move("pass"))


def test_an_imagined_game_deals_the_hidden_cards_afresh():
    game = doorkick.new_game(seed=1)
    pass_out(game)
    dreams = [doorkick.imagine(game.view(0), random.Random(seed)).places() for seed in range(2)]
    assert dreams[0]["hand 0"] == dreams[1]["hand 0"] == game.places()["hand 0"]
    assert len({tuple(places["hand 1"]) for places in [*dreams, game.places()]}) == 3


def test_strength_is_shown_as_parts_with_the_void_ones_marked():
    game = position(seat(3, play=["Sword", "Cramp"]), doors=["Auditor"])
    do(game, 0, "kick")
    fight = game.view(1).fight
    parts = [(part.label, part.amount, part.counts) for part in fight.munchkin_parts]
    assert parts == [("Level", 3, True), ("Sword", 3, False), ("Cramp", -5, True)]
    assert (fight.munchkin_strength, fight.monster_strength, fight.levels, fight.treasures) == (-2, 8, 1, 2)


def test_other_seats_passes_cannot_end_a_fight_under_someone_who_is_bargaining():
    game = losing_fight()
    do(game, 0, "pass")
    do(game, 1, "pass")
    do(game, 1, "offer")
    do(game, 2, "pass")
    do(game, 0, "accept")
    assert game.view(0).fight.helper == 1


def test_onlookers_cannot_tell_which_of_two_copies_was_played():
    for copy in (0, 1):
        game = position(seat(hand=["Warrior"]), doors=["Warrior"])
        do(game, 0, "kick")
        do(game, 0, "play", card=copy)
        assert game.view(1).seats[0].hand == ()


def test_the_default_answer_pays_no_price():
    game = position(seat(play=["Thief", "Sword", "Mail"]), doors=["The Raccoon Family"])
    do(game, 0, "kick")
    assert game.view(0).question.prompt == "Do you want to discard 2 Treasures to draw 2 Treasures?"
    game.apply(0, game.default_move(0))
    assert len(game.view(0).seats[0].play) == 3


def test_a_move_that_holds_a_list_is_refused():
    game = position(seat(play=["Cap"]))
    assert "tuples" in game.refusal(0, Move("trade", seat=1, cards=[0]))


def card(kind, rules):
    return load_tables({kind: [{"name": "Odd", "rules": rules}]}, "odd", "odd").cards[0]


def test_an_ability_that_pays_for_itself_is_capped():
    loop = card("class", "You may discard a card to draw 1 Door.")
    game = arrange(
        Position((SeatSetup(play=(loop,), hand=named("Rat")), SeatSetup(), SeatSetup()), named("Rat"))
    )
    for _ in range(USES_PER_TURN):
        do(game, 0, "use")
    assert "use" not in [move.kind for move in game.moves(0)]


def test_cards_that_draw_each_other_stop():
    game = position(seat(5), doors=["Rat"], treasures=["Chest"] * 14)
    do(game, 0, "kick")
    events = [event for each in range(3) for event in do(game, each, "pass")]
    assert [event.kind for event in events].count("trigger") == FIRINGS_PER_MOVE
    assert not game.faults()


@pytest.mark.parametrize(("hand", "told"), [([], ["unharmed"]), (["Rat"], ["transfer"])])
def test_a_curse_that_finds_nothing_to_take_says_so_once(hand, told):
    game = position(seat(hand=hand), doors=["Ooh, Can I Try a Bite?"])
    do(game, 0, "kick")
    events = [event for each in range(3) for event in seen_by(do(game, each, "pass"), 0)]
    assert [event.kind for event in events if event.kind != "pass"] == told
