"""Honest games pass, and each way of cheating is caught at its step."""

import pytest
from replays.recorded import packed, play, told, unpacked, uses

from doorkick.engine.dice import Dice
from doorkick.engine.house_rules import of_game
from doorkick.replays.recording import decode, seed_hash
from doorkick.replays.verifying import verify


@pytest.mark.parametrize("seed", range(8))
def test_an_honest_game_passes(seed):
    rules = of_game("cards") if seed >= 6 else []
    verdict = verify(play(seed, players=3 + seed % 4, asides=0.1 * (seed % 2), rules=rules))
    assert verdict.faults == ()
    assert verdict.cards_drawn > 8 * 3


def test_a_long_wild_game_passes():
    verdict = verify(play(3, players=3, bot="random"))
    assert verdict.faults == ()
    assert verdict.shuffles > 2 and verdict.dice > 20


def reshuffled(document, shuffle, before):
    """Makes the shuffle true to the seed again, as a host who knows the seed could."""
    after = list(before)
    Dice(document["seed"], shuffles=shuffle["n"]).shuffle(after)
    shuffle |= {"before": before, "after": after}


def another_seed(document):
    document["seed"] = "1234"
    return None, f"The seed's hash is {seed_hash('1234')}, not the published"


def another_seed_and_hash(document):
    document |= {"seed": "1234", "seed_hash": seed_hash("1234")}
    return 0, "Shuffle 0 is not in the order that the seed gives"


def a_loaded_die(document):
    (at, die), (_, roll) = uses(document, "die")[3], told(document, "roll")[3]
    fair = die["result"]
    die["result"] = roll["amount"] = fair % 6 + 1
    return at, f"Die 3 is recorded as {fair % 6 + 1}, but the seed gives {fair}"


def a_roll_shown_wrongly(document):
    at, roll = told(document, "roll")[2]
    roll["amount"] = roll["amount"] % 6 + 1
    return at, "The log shows the rolls"


def a_roll_with_no_die(document):
    at, die = uses(document, "die")[-1]
    document["steps"][at]["chances"].remove(die)
    return at, "but the recorded dice are"


def a_die_with_no_roll(document):
    at, roll = told(document, "roll")[0]
    document["steps"][at]["events"].remove(roll)
    return at, "The log shows the rolls"


def _renumber_last_die(document, by):
    (at, die), (_, roll) = uses(document, "die")[-1], told(document, "roll")[-1]
    die["n"] += by
    die["result"] = roll["amount"] = Dice(document["seed"], rolls=die["n"]).roll()
    return at, f"Die {die['n'] - by} is due, but number {die['n']} is recorded"


def a_die_skipped(document):
    return _renumber_last_die(document, 1)


def a_die_used_twice(document):
    return _renumber_last_die(document, -1)


def a_rigged_pick(document):
    at, pick = uses(document, "pick")[1]
    pick["result"] = pick.get("result", 0) + 1
    return at, "Pick 1 is recorded as"


def a_pick_among_nothing(document):
    at, pick = uses(document, "pick")[1]
    pick["among"] = 0
    return at, "Pick 1 is among 0"


def another_first_player(document):
    table = document["steps"][0]["table"]
    table["turn"] = (table["turn"] + 1) % len(table["seats"])
    return 0, "starts, but the pick was"


def a_rigged_shuffle(document):
    at, shuffle = uses(document, "shuffle")[2]
    shuffle["after"].reverse()
    return at, "Shuffle 2 is not in the order"


def a_deck_stacked_before_the_deal(document):
    _, shuffle = uses(document, "shuffle")[0]
    reshuffled(document, shuffle, shuffle["before"][::-1])
    return 0, "in number order"


def a_card_left_out_of_the_box(document):
    _, shuffle = uses(document, "shuffle")[1]
    reshuffled(document, shuffle, shuffle["before"][:-1])
    return 0, "all of the game's cards"


def discards_stacked_before_a_shuffle(document):
    at, shuffle = uses(document, "shuffle")[2]
    reshuffled(document, shuffle, shuffle["before"][::-1])
    return at, "discards as they lay"


def a_card_doubled_in_a_shuffle(document):
    at, shuffle = uses(document, "shuffle")[2]
    reshuffled(document, shuffle, [shuffle["before"][1], *shuffle["before"][1:]])
    return at, "cannot have been among its discards"


def a_shuffle_kept_quiet(document):
    at, event = told(document, "shuffle")[0]
    document["steps"][at]["events"].remove(event)
    return at, "The shuffles that the log tells of"


def no_deal(document):
    del document["steps"][0]["chances"]
    return 0, "does not record a shuffle"


def swapped_hands(document):
    document["steps"][0]["table"]["seats"].reverse()
    return 0, "The opening hands are not the top"


def _bottom_door(document):
    return uses(document, "shuffle")[0][1]["after"][0]


def a_kick_from_the_bottom(document):
    at, kick = told(document, "kick")[0]
    top, kick["card"] = kick["card"], _bottom_door(document)
    return at, f"is drawn, but the top Door was {document['cards'][top]['name']!r} (card {top})"


def a_draw_from_the_bottom(document):
    at, draw = told(document, "draw")[0]
    draw["cards"][0] = _bottom_door(document)
    return at, "is drawn, but the top"


def treasure_from_the_wrong_deck(document):
    at, draw = told(document, "draw_face_up")[0]
    draw["cards"][0] = _bottom_door(document)
    return at, "is drawn, but the top"


def _early_table(document):
    at, _ = told(document, "kick")[1]
    return at, document["steps"][at]["table"]


def a_card_slipped_into_a_hand(document):
    at, table = _early_table(document)
    table["seats"][0]["hand"].append(_bottom_door(document))
    return at, "is out, and should be in the Door deck"


def a_card_burnt(document):
    at, table = _early_table(document)
    table["doors"]["deck"] -= 1
    return at, "cards, and should have"


def a_card_copied(document):
    at, table = _early_table(document)
    table["middle"] += [card for seat in table["seats"] for card in seat["hand"]][:1]
    return at, "one card in two places"


def a_card_hidden(document):
    at, table = _early_table(document)
    max((seat["hand"] for seat in table["seats"]), key=len).pop()
    return at, "does not account for all"


def the_end_cut_off(document):
    del document["steps"][-1]
    return None, "stops before the game is over"


def a_damaged_step(document):
    at, roll = told(document, "roll")[0]
    roll["amount"] = "six"
    return at, "damaged: Expected `int`, got `str`"


CHEATS = [
    another_seed, another_seed_and_hash, a_loaded_die, a_roll_shown_wrongly, a_roll_with_no_die,
    a_die_with_no_roll, a_die_skipped, a_die_used_twice, a_rigged_pick, a_pick_among_nothing,
    another_first_player, a_rigged_shuffle, a_deck_stacked_before_the_deal, a_card_left_out_of_the_box,
    discards_stacked_before_a_shuffle, a_card_doubled_in_a_shuffle, a_shuffle_kept_quiet, no_deal,
    swapped_hands, a_kick_from_the_bottom, a_draw_from_the_bottom, treasure_from_the_wrong_deck,
    a_card_slipped_into_a_hand, a_card_burnt, a_card_copied, a_card_hidden, the_end_cut_off, a_damaged_step,
]  # fmt: skip


@pytest.mark.parametrize("cheat", CHEATS)
def test_cheating_is_caught_where_it_happens(cheat):
    document = unpacked()
    at, reason = cheat(document)
    verdict = verify(decode(packed(document)))
    assert not verdict.fair
    assert verdict.faults[0].step == at
    assert reason in verdict.faults[0].reason


def test_an_early_reshuffle_is_caught():
    document = unpacked()
    shuffled, event = told(document, "shuffle")[0]
    pile, steps = f"{event['word']}s", document["steps"]
    at = max(at for at in range(shuffled) if "table" in steps[at] and steps[at]["table"][pile]["deck"])
    tops = [each["table"][pile]["top"] for each in steps[: at + 1] if "table" in each]
    lying = uses(document, "shuffle")[2][1]["before"]
    shuffle = {"stream": "shuffle", "n": 2}
    reshuffled(document, shuffle, lying[: lying.index(tops[-1]) + 1])
    early = {"events": [event | {"amount": len(shuffle["before"])}], "chances": [shuffle]}
    steps.insert(at + 1, early | {"table": steps[at]["table"]})
    assert "before the deck has run out" in verify(decode(packed(document))).faults[0].reason
