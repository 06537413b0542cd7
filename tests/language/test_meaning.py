"""What sentences mean: the tree that each is read into."""

import pytest
from language.reading import effects, program

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Ability, Cost, Trigger
from doorkick.cards.selectors import (
    AllOf,
    AnyOf,
    Cards,
    Facing,
    Has,
    Is,
    LevelIs,
    Not,
    Players,
    Ranks,
    Situation,
    Using,
)

ELF, DWARF = Is("Elf"), Is("Dwarf")
ONE, TWO, DIE, DOOR = fx.LoseLevels(1), fx.LoseLevels(2), fx.Die(), fx.Draw("door", 1)
ITEM, HAND, ANY = Cards("item"), Cards("card", "hand"), Cards("card", "anywhere")
HAT, MAIL = (Cards("item", slot=slot, equipped=True) for slot in ("headgear", "armor"))
OTHERS = Players("others")


def lose(cards, amount=1):
    return fx.Lose((cards,), amount)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lose your Headgear.", [lose(HAT)]),
        ("Lose your Items.", [lose(ITEM, "all")]),
        ("Lose your Hireling.", [lose(Cards("card", tag="Hireling"))]),
        ("Lose your Hirelings.", [lose(Cards("card", tag="Hireling"), "all")]),
        ("Discard your Items from your hand.", [lose(Cards("item", "hand"), "all")]),
        ("Lose your Armor or your Headgear.", [fx.Lose((MAIL, HAT))]),
        ("Lose your Armor and Headgear.", [lose(MAIL), lose(HAT)]),
        ("Lose your Races and Class.", [lose(Cards("race"), "all"), lose(Cards("class"))]),
        ("Lose your Wizard Class.", [lose(Cards("class", name="Wizard"))]),
        ("Lose 1 Small Fire Item.", [lose(Cards("item", size="small", tag="Fire"))]),
        ("Discard a card.", [lose(ANY)]),
        ("Discard one of your Items.", [lose(ITEM)]),
        ("Discard 2 cards from your hand.", [lose(HAND, 2)]),
        ("Lose 2 levels and your hand, then draw a Door.", [TWO, lose(HAND, "all"), DOOR]),
        ("Lose Items worth 1,000 gold.", [fx.Lose((ITEM,), gold=1000)]),
        ("Go up a level.", [fx.GainLevels(1)]),
        ("Gain 1 level and draw 1 Door. This can be the winning level.", [fx.GainLevels(1, True), DOOR]),
        (
            "Lose your Armor. If you cannot, lose your Headgear. If you cannot, you die. Draw 1 Door.",
            [fx.Fallback(lose(MAIL), (fx.Fallback(lose(HAT), (DIE,)),)), DOOR],
        ),
        ("Draw 1 Door and lose 1 level. If you cannot, you die.", [DOOR, fx.Fallback(ONE, (DIE,))]),
        (
            "If you are an Elf, lose 1 level. If you are a Dwarf, lose 2 levels.",
            [fx.If(ELF, (ONE,)), fx.If(DWARF, (TWO,))],
        ),
        (
            "If you are an Elf, lose 1 level. Draw 1 Door. Otherwise, if you are a Dwarf, you die. "
            "Otherwise, lose 2 levels. Draw 1 Door.",
            [fx.If(ELF, (ONE, DOOR), (fx.If(DWARF, (DIE,), (TWO, DOOR)),))],
        ),
        ("Unless you are an Elf, you die.", [fx.If(ELF, (), (DIE,))]),
        (
            "If you have no Armor and you are not an Elf or a Dwarf, you die.",
            [fx.If(AllOf((Not(Has(MAIL)), Not(AnyOf((ELF, DWARF))))), (DIE,))],
        ),
        (
            "Roll a die. On 1-2, lose your Armor. If you cannot, you die. Draw 1 Door. On 5+, lose 1 level.",
            [fx.RollDie((fx.OnRoll(1, 2, (fx.Fallback(lose(MAIL), (DIE,)), DOOR)), fx.OnRoll(5, 6, (ONE,))))],
        ),
        (
            "Roll a die. On 1 or 6, you die. Otherwise, lose 1 level.",
            [fx.RollDie((fx.OnRoll(1, 1, (DIE,)), fx.OnRoll(6, 6, (DIE,)), fx.OnRoll(2, 5, (ONE,))))],
        ),
        (
            "Roll a die. On 1-3, roll a die. On 1, you die. On 2-6, lose 1 level. On 4-6, draw 1 Door.",
            [
                fx.RollDie(
                    (
                        fx.OnRoll(1, 3, (fx.RollDie((fx.OnRoll(1, 1, (DIE,)), fx.OnRoll(2, 6, (ONE,)))),)),
                        fx.OnRoll(4, 6, (DOOR,)),
                    )
                )
            ],
        ),
        (
            "Choose one: You die; lose 1 level, then draw 1 Door; or lose TWO levels.",
            [
                fx.Choose(
                    (
                        fx.Option("You die", (DIE,)),
                        fx.Option("lose 1 level, then draw 1 Door", (ONE, DOOR)),
                        fx.Option("lose TWO levels", (TWO,)),
                    )
                )
            ],
        ),
        (
            "Each other player loses their Armor. If they cannot, they die. Draw 1 Door.",
            [fx.Each(OTHERS, (fx.Fallback(lose(MAIL), (DIE,)),)), DOOR],
        ),
        ("Each other player loses 1 level and draws 1 Door.", [fx.Each(OTHERS, (ONE, DOOR))]),
        ("Each other player loses 1 level and you draw 1 Door.", [fx.Each(OTHERS, (ONE,)), DOOR]),
        ("Each other player discards a card from their hand.", [fx.Each(OTHERS, (lose(HAND),))]),
        (
            "Each other player discards a card from your hand.",
            [fx.Each(OTHERS, (fx.Take((HAND,), keep=False),))],
        ),
        (
            "Each Elf with the lowest Level dies.",
            [fx.Each(Players("all", AllOf((ELF, Ranks("lowest")))), (DIE,))],
        ),
        (
            "Each other player gets -1 to their die rolls.",
            [fx.Each(OTHERS, (fx.Linger(st.RollBonus(-1, "all"), "-1 to their die rolls."),))],
        ),
        ("-5 in your next combat.", [fx.Linger(st.Bonus(-5), "-5 in your next combat.", "next_combat")]),
        (
            "On your next turn, you die. Draw 1 Door.",
            [fx.NextTurn("On your next turn, you die.", (DIE,)), DOOR],
        ),
    ],
)
def test_effects(text, expected):
    assert effects(text) == tuple(expected)


@pytest.mark.parametrize(
    ("on", "text", "rule"),
    [
        ("monster", "+3 against Dwarves or Elves.", st.Versus(3, AnyOf((DWARF, ELF)))),
        ("monster", "+2 if you are alone.", st.Versus(2, Situation("alone"))),
        ("item", "+2 if you are alone.", st.Bonus(2, Situation("alone"))),
        ("item", "+3 against Undead.", st.Bonus(3, Facing("Undead"))),
        ("item", "Usable by Elves and Dwarves only.", st.UsableBy(AnyOf((ELF, DWARF)))),
        ("item", "Not usable by female Dwarves.", st.UsableBy(Not(AllOf((Is("female"), DWARF))))),
        ("monster", "Elves fight at -4.", st.Bonus(-4, ELF)),
        (
            "monster",
            "Does not chase anyone of Level 4 or below, except Elves.",
            st.Pursuit("spares", AllOf((LevelIs(most=4), Not(ELF)))),
        ),
    ],
)
def test_standing_rules(on, text, rule):
    assert program(on, text).standing == (rule,)


def test_a_trigger_runs_on_until_the_next_rule():
    read = program("monster", "If you kill it with Fire, lose 1 level. Draw 1 Door. -1 to Run Away.")
    text = "If you kill it with Fire, lose 1 level. Draw 1 Door."
    assert read.triggers == (Trigger(text, "kill", (ONE, DOOR), Using("Fire")),)
    assert read.standing == (st.RollBonus(-1, "run"),)


def test_a_trigger_stops_at_an_ability():
    read = program("monster", "If you escape, lose 1 level. You may discard a card to remove it.")
    assert read.triggers[0].effects == (ONE,)
    assert read.abilities[0].cost == Cost("pick", ANY)


def test_an_ability_has_every_part():
    text = "Big Zap: once per combat, in your combat against Undead, you may discard two Items for +5"
    assert program("class", text).abilities == (
        Ability(
            text,
            (fx.Boost(5, "you"),),
            "Big Zap",
            "your_combat",
            Facing("Undead"),
            Cost("pick", ITEM, 2, 2),
            "combat",
        ),
    )


def test_a_bonus_after_a_roll_goes_to_the_die():
    (ability,) = program(
        "class", "After you roll a die, you may discard up to 2 cards for +1 each."
    ).abilities
    assert ability.effects == (fx.AdjustRoll(1, each=True),)


def test_a_played_card_is_one_ability_until_or():
    first, second = program("one_shot", "+3 to either side. Draw 1 Door. Or remove a monster.").abilities
    assert first == Ability("+3 to either side. Draw 1 Door.", (fx.Boost(3, "either"), DOOR))
    assert second == Ability("Or remove a monster.", (fx.Remove("chosen"),))


def test_only_go_up_a_level_is_played_on_anyone():
    anyone, you = (program("treasure", text).abilities[0] for text in ("Go up a level.", "Gain a level."))
    assert anyone.effects == (fx.Each(Players("chosen"), (fx.GainLevels(1),)),)
    assert you.effects == (fx.GainLevels(1),)


def test_an_enhancers_sentences_are_one_effect():
    (ability,) = program("enhancer", "-5 to a monster. It is worth 1 less Treasure.").abilities
    assert ability.effects == (fx.Enhance(-5, -1),)


@pytest.mark.parametrize(
    "text",
    [
        "Usable by Elves only. +3 to either side.",
        "+3 to either side. Usable by Elves only.",
        "If you are an Elf, +3 to either side.",
    ],
)
def test_a_restricted_one_shot_cannot_be_played_by_others(text):
    read = program("one_shot", text)
    assert read.standing == ()
    assert [(one.condition, one.effects) for one in read.abilities] == [(ELF, (fx.Boost(3, "either"),))]


@pytest.mark.parametrize(
    ("on", "typed", "standard"),
    [
        ("bad_stuff", "LOSE TWO LEVELS", "Lose 2 levels."),
        ("bad_stuff", "  lose   a\nlevel!", "Lose 1 level."),
        ("bad_stuff", "Lose\u00a01\u00a0level.", "Lose 1 level."),
        ("bad_stuff", "lose your armour; if you can’t, you die", "Lose your Armor. If you cannot, you die."),
        ("bad_stuff", "Lose 1000 gp worth of items", "Lose Items worth 1,000 gold."),
        ("bad_stuff", "Roll a die: on 1–2 you die", "Roll a die. On 1-2, you die."),
        ("bad_stuff", "If you’re a “Wizard”, you die.", "If you are a Wizard, you die."),
        ("bad_stuff", "Each neighbour discards a one shot.", "Each neighbor loses 1 one-shot."),
        ("monster", "+4 vs. elf. −2 VS dwarfs", "+4 against Elves. -2 against Dwarves."),
        ("monster", "+2 against women", "+2 against females."),
        ("monster", "Can't be escaped. Nobody can help you", "Cannot be escaped. No one can help you."),
    ],
)
def test_reads_what_people_type(on, typed, standard):
    assert program(on, typed) == program(on, standard)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("high elves", "High Elf"),
        ("Wolf-Men", "Wolf-Man"),
        ("Fairies", "Fairy"),
        ("Keepers of Keys", "Keeper of Keys"),
        ("GNO\u0308MES", "Gnöme"),
    ],
)
def test_invented_names_are_words(typed, name):
    assert program("monster", f"+1 against {typed}.").standing == (st.Versus(1, Is(name)),)
