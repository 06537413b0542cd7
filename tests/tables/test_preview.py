from tables.rig import CAP, GAMBLE, HEX, OGRE, POTION, RAT, SWORD

from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables.messages import Preview


def outlook(table, move):
    before = table.runner.table.game.dumps()
    table.say(Preview(9, move))
    assert table.runner.table.game.dumps() == before
    assert table.tab.heard[-1].ref == 9
    return table.tab.heard[-1]


def test_a_sale(rig):
    table = rig(0, {0: SeatSetup(level=3, play=(CAP, SWORD))}).start()
    seen = outlook(table, Move("sell", cards=(table.number("Cap"), table.number("Sword"))))
    assert (seen.refusal, seen.levels[0], seen.strengths[0]) == ("", 4, 4)
    too_little = Move("sell", cards=(table.number("Cap"),))
    assert outlook(table, too_little).refusal == table.runner.table.game.refusal(0, too_little)


def test_a_trade_is_taken_as_accepted(rig):
    table = rig(0, {0: SeatSetup(play=(CAP,)), 1: SeatSetup(play=(SWORD,))}).start()
    trade = Move("trade", seat=1, cards=(table.number("Cap"),), taking=(table.number("Sword"),))
    assert outlook(table, trade).strengths[:2] == (4, 2)


def test_help_a_potion_and_a_curse_in_a_fight(rig):
    table = rig(0, {0: SeatSetup(level=9, hand=(POTION, HEX)), 1: SeatSetup(level=5)}, doors=[OGRE]).start()
    table.do("kick")
    helped = outlook(table, table.move("ask", seat=1))
    assert (helped.munchkin_strength, helped.winning, helped.would_win) == (14, True, (0,))
    assert outlook(table, table.move("play", "Potion", side="monsters")).monster_strength == 14
    assert outlook(table, table.move("play", "Hex", seat=0)).munchkin_strength == 8


def test_the_door_and_the_dice_stay_secret(rig):
    def outlooks(door, die):
        table = rig(0, {0: SeatSetup(level=8, hand=(GAMBLE,))}, doors=door, dice=[die]).start()
        return [outlook(table, Move("kick")), outlook(table, table.move("play", "Gamble", seat=0))]

    seen = outlooks([RAT, OGRE], 1)
    assert seen == outlooks([OGRE, RAT], 6)
    assert [(each.levels[0], each.monster_strength) for each in seen] == [(8, None), (8, None)]
