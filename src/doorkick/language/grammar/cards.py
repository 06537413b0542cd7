"""Which cards: "equipped Big Items", "Headgear", "a Treasure from your hand"."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from doorkick.cards.selectors import Cards, of_role
from doorkick.language.faults import Refusal
from doorkick.language.notation import Parser, Result, rule, step
from doorkick.language.stream import Stream
from doorkick.language.vocabulary import Names, Vocabulary

A_TAG = "<a tag>"
A_ROLE = "<a Race or Class>"
A_TYPE = "<a type of character enhancer>"


def named(names: Callable[[Vocabulary], Names], expected: str) -> Parser:
    """Reads one of the names that the packs supply, and gives its standard spelling."""

    def parse(words: Stream, index: int) -> Result:
        found = names(words.vocabulary).at(words, index)
        return Result.success(found[1], found[0]) if found else Result.failure(index, expected)

    return step(parse)


def _role_card(words: Stream, index: int) -> Result:
    found = words.vocabulary.role_names.at(words, index)
    if not found:
        return Result.failure(index, A_ROLE)
    name, after = found
    role = words.vocabulary.roles[name]
    return Result.success(after + (words.word(after) in (role.casefold(), "card")), of_role(role, name))


rule("tag", named(lambda vocabulary: vocabulary.tags, A_TAG))

slot = rule("slot")
for worn in ("headgear", "armor", "footgear"):
    slot.means(worn, worn)

race_or_class = rule("race_or_class")
race_or_class.means("races?", "race")
race_or_class.means("(class|classes)", "class")

role = rule("role")
role.form("{race_or_class}", lambda race_or_class: race_or_class)
role.reads(named(lambda vocabulary: vocabulary.types, A_TYPE))

rule("curse").means("(curses?|traps?|disasters?)", None)

deck = rule("deck")
deck.means("doors? [cards?]", "door")
deck.means("treasures? [cards?]", "treasure")

noun = rule("noun")
noun.means("cards?", Cards("card", "anywhere"))
noun.form("{deck}", lambda deck: Cards(deck, "anywhere"))
noun.means("items?", Cards("item"))
noun.means("one shots? [items?]", Cards("one_shot"))
noun.means("monsters? [cards?]", Cards("monster", "anywhere"))
noun.means("curses? [cards?]", Cards("curse", "anywhere"))
noun.form("{kind:race_or_class} [cards?]", Cards)
noun.form("{slot}", lambda slot: Cards("item", slot=slot, equipped=True))
noun.means("hand items?", Cards("item", slot="hand", equipped=True))
noun.reads(step(_role_card))

tagged = rule("tagged")
tagged.form("{noun}", lambda noun: noun)
tagged.form("{tag} {noun}", lambda tag, noun: replace(noun, tag=tag))
tagged.form("{tag}", lambda tag: Cards("card", tag=tag))
# Last, so that a pack with a tag called Trap or Disaster means its tag.
tagged.means("(traps?|disasters?) [cards?]", Cards("curse", "anywhere"))

size = rule("size")
size.means("big", "big")
size.means("small", "small")

zone = rule("zone")
zone.means("(from|in) (your hand|hand)", "hand")
zone.means("(in play|(on|from) the table)", "table")


def _described(tagged: Cards, **fields: Any) -> Cards:
    if fields.keys() - {"zone"} and tagged.kind not in ("item", "one_shot"):
        raise Refusal("Only Items are Big, Small, equipped or worth gold.")
    return placed(replace(tagged, **fields))


def placed(cards: Cards) -> Cards:
    """Refuses cards that could never be where they are said to be."""
    if cards.zone == "hand" and cards.equipped:
        raise Refusal("A card in a hand is never equipped, and a slot means the equipped Item.")
    if cards.zone == "table" and cards.kind == "monster":
        raise Refusal("No player has a monster in play.")
    return cards


worth = rule("worth")
worth.form("worth at least {gold}", lambda gold: gold)
worth.form("worth {gold} or more", lambda gold: gold)
worth.form("worth {price} or more gold", lambda price: price)

rule("cards").form("[(equipped|worn) <equipped>] [{size}] {tagged} [{least_gold:worth}] [{zone}]", _described)
rule("any_cards").form("{cards} [or [your] {rest:any_cards}]", lambda cards, rest=(): (cards, *rest))
rule("all_cards").form("{cards} [(,|[,] and) {rest:all_cards}]", lambda cards, rest=(): (cards, *rest))
