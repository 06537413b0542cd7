"""Sentences that nobody has written, made of known parts."""

from hypothesis import given, settings
from hypothesis import strategies as some
from language.reading import effects, reading

from doorkick.cards import effects as fx
from doorkick.cards.selectors import Cards, Has, Is, LevelIs, Not, Players
from doorkick.language.advice import examples

SEEDED = settings(derandomize=True, max_examples=200, deadline=None, database=None)
ARMOR = Cards("item", slot="armor", equipped=True)

# In the second person, in the third, and as a tree.
SIMPLE = some.sampled_from(
    [
        ("lose 2 levels", "loses 2 levels", fx.LoseLevels(2)),
        ("gain a level", "gains a level", fx.GainLevels(1)),
        ("drop to Level 3", "drops to Level 3", fx.DropToLevel(3)),
        ("you die", "dies", fx.Die()),
        ("change sex", "changes sex", fx.ChangeSex()),
        ("draw two Doors", "draws two Doors", fx.Draw("door", 2)),
        ("lose your Armor", "loses their Armor", fx.Lose((ARMOR,))),
        ("discard your hand", "discards their hand", fx.Lose((Cards("card", "hand"),), "all")),
        ("lose 2 Big Items", "loses 2 Big Items", fx.Lose((Cards("item", size="big"),), 2)),
    ]
)
CONDITIONS = some.sampled_from(
    [
        ("you are a Thief", Is("Thief")),
        ("you are not male", Not(Is("male"))),
        ("you are Level 4 or above", LevelIs(least=4)),
        ("you have Armor", Has(ARMOR)),
    ]
)
PLAYERS = some.sampled_from(
    [
        ("each other player", Players("others")),
        ("each High Elf", Players("all", Is("High Elf"))),
        ("the player on your left", Players("left")),
    ]
)


def _fallback(first, inner):
    return f"{first[0]}. If you cannot, {inner[0]}", fx.Fallback(first[2], (inner[1],))


def _condition(test, first, inner):
    return f"if {test[0]}, {first[0]}. Otherwise, {inner[0]}", fx.If(test[1], (first[2],), (inner[1],))


def _roll(first, inner):
    branches = fx.OnRoll(1, 2, (first[2],)), fx.OnRoll(3, 6, (inner[1],))
    return f"roll a die. On 1-2, {first[0]}. On 3-6, {inner[0]}", fx.RollDie(branches)


def _choice(first, inner):
    options = fx.Option(first[0], (first[2],)), fx.Option(inner[0], (inner[1],))
    return f"choose one: {first[0]}; or {inner[0]}", fx.Choose(options)


def _delay(inner):
    text = f"on your next turn, {inner[0]}"
    return text, fx.NextTurn(text, (inner[1],))


def _each(players, first, second):
    return f"{players[0]} {first[1]} and {second[1]}", fx.Each(players[1], (first[2], second[2]))


def texts(depth):
    leaves = SIMPLE.map(lambda simple: (simple[0], simple[2])) | some.builds(_each, PLAYERS, SIMPLE, SIMPLE)
    if not depth:
        return leaves
    inner = texts(depth - 1)
    return some.one_of(
        some.builds(_fallback, SIMPLE, inner),
        some.builds(_condition, CONDITIONS, SIMPLE, inner),
        some.builds(_roll, SIMPLE, inner),
        some.builds(_choice, SIMPLE, inner),
        some.builds(_delay, inner),
        leaves,
    )


@SEEDED
@given(texts(5))
def test_forms_nest(written):
    text, tree = written
    assert effects(text) == (tree,)


KINDS = ["bad_stuff", "monster", "curse", "enhancer", "race", "door", "item", "one_shot", "treasure"]
WORDS = sorted({word for example in examples() for word in example.split()} | {":", "or", "Or", "²", "’"})


@SEEDED
@given(
    some.sampled_from(KINDS),
    some.lists(some.sampled_from(examples()), min_size=1, max_size=3),
    some.integers(0, 30),
    some.integers(0, 2),
    some.lists(some.sampled_from(WORDS) | some.text(max_size=3), max_size=2),
)
def test_a_mangled_text_is_read_or_refused_with_a_place(on, sentences, at, dropped, added):
    words = " ".join(sentences).split()
    words[at % len(words) : at % len(words) + dropped] = added
    text = " ".join(words)
    for fault in reading(on, text).faults:
        assert 0 <= fault.start < fault.end <= len(text) + 1
        assert fault.message
