"""Effects on levels, cards and characters.

An `action` starts with its verb and takes any subject. A `clause` brings its own subject, or has none.
Either gives one effect or a tuple of them.
"""

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.cards.selectors import Cards, Players
from doorkick.language.grammar.cards import placed
from doorkick.language.notation import Result, guard, rule, step
from doorkick.language.stream import Stream

action = rule("action")
clause = rule("clause")

rule("when_played", guard(lambda words: words.scope.setting == "played" and words.scope.voice == "you"))

# Levels and characters

action.form("(gain~|go~ up) {amount} [more|extra] levels?", fx.GainLevels, "Gain 1 level.")
clause.form(
    "go up {amount} levels? {:when_played}",
    lambda amount: fx.Each(Players("chosen"), (fx.GainLevels(amount),)),
    "Go up a level.",
)
# This follows "go up", so that a card which is played for a level can be played on anyone.
clause.form("[also] {action}", lambda action: action)
action.form("go~ down {amount} levels?", fx.LoseLevels)
action.form("(drop~|go~ back) to level {level:number}", fx.DropToLevel, "Drop to Level 1.")
action.form(
    "drop~ to the lowest level [at the table]", lambda: fx.DropToLevel("lowest"), "Drop to the lowest Level."
)
action.form("steal~ {amount:count} levels?", fx.StealLevels, "Steal a level.")
action.form("(die~|are~ dead)", fx.Die, "You die.")
action.form("change~ [your] sex", fx.ChangeSex, "Change sex.")
clause.means("(nothing [happens]|none|no effect)", (), "Nothing happens.")

# Losing things


_PLURALS = {"items", "races", "classes", "cards", "treasures", "doors", "shots", "monsters", "curses"}
_PLURALS |= {"traps", "disasters"}


def _plural(words: Stream, index: int) -> Result:
    """Whether the cards just read were named in the plural: "your Items" is all of them."""
    start = index
    while start > 0 and words[start - 1] not in ("your", "their", "and", ","):
        start -= 1
    if words[start:index] == ["hand"]:  # This "your" is that of "from your hand".
        return Result.success(index, _plural(words, start - 1).value)
    tags = words.vocabulary.tags
    plural_tag = any(
        not tags.is_singular(words[at : found[1]])
        for at in range(start, index)
        if (found := tags.at(words, at))
    )
    return Result.success(index, plural_tag or bool(_PLURALS.intersection(words[start:index])))


def _after_your(words: Stream, index: int) -> Result:
    """Whether the list so far has been "your" cards: "2 Items and Treasures" says nothing of how many."""
    verb = max(at for at in range(index) if words[at] in ("lose", "loses", "discard", "discards"))
    owned = any(
        words[at] in ("your", "their") and words[at - 1] not in ("of", "from", "in")
        for at in range(verb, index)
    )
    return Result.success(index, None) if owned else Result.failure(index, "your")


rule("plural", step(_plural))
rule("after_your", step(_after_your))

lost_cards = rule("lost_cards")
lost_cards.form("{amount} [of your] {cards:any_cards}", fx.Lose, "Lose 1 Small Item.")
lost_cards.form(
    "your {cards:any_cards} {plural}",
    lambda cards, plural: fx.Lose(cards, "all" if plural else 1),
    "Lose your Headgear.",
)
lost_cards.form(
    "all [of] [your] {cards:all_cards}", lambda cards: fx.Lose(cards, "all"), "Lose all your Big Items."
)
lost_cards.form(
    "[all of|the rest of] your [whole|entire] hand",
    lambda: fx.Lose((Cards("card", "hand"),), "all"),
    "Discard your hand.",
)
lost_cards.form(
    "(items worth [at least] {gold}|{gold} (worth of|of|in) items)",
    lambda gold: fx.Lose((Cards("item"),), gold=gold),
    "Lose Items worth 1,000 gold.",
)
lost_cards.form(
    "items worth [at least] as much [gold]",
    lambda: fx.Lose((Cards("item"),), gold="as_much"),
    "Lose 1 Item. Each other player loses Items worth as much.",
)
lost_cards.form(
    "(your best item|the item that gives you the (biggest|largest) bonus)",
    lambda: fx.Lose((Cards("item", equipped=True),), best=True),
    "Lose the Item that gives you the biggest bonus.",
)

loss = rule("loss")
loss.form("{lost_cards} [of your choice]", lambda lost_cards: lost_cards)
loss.form("{amount} [more] levels?", fx.LoseLevels, "Lose 2 levels.")

# "Lose your Armor and Footgear" leaves out the second "your".
further_losses = rule("further_losses")
further_losses.form("(,|[,] and) {losses}", lambda losses: losses)
further_losses.form(
    "(,|[,] and) {:after_your} {noun} {plural} [{rest:further_losses}]",
    lambda noun, plural, rest=(): (fx.Lose((noun,), "all" if plural else 1), *rest),
)
rule("losses").form("{loss} [{rest:further_losses}]", lambda loss, rest=(): (loss, *rest))
action.form("(lose~|discard~) {losses}", lambda losses: losses, "Discard 2 cards from your hand.")

# Getting things


def _take(count: int, cards: tuple[Cards, ...], discard: bool = False, hand: bool = False) -> fx.Take:
    if hand:
        cards = tuple(placed(replace(wanted, zone="hand")) for wanted in cards)
    return fx.Take(cards, count, keep=not discard)


action.form("draw~ {amount} {deck} [face down]", fx.Draw, "Draw 2 Treasures.")
action.form("draw~ {amount} {deck} face up <face_up>", fx.Draw, "Draw 1 Door face up.")
action.form(
    "(take~|steal~|discard~ <discard>) {count} (of YOUR {cards:any_cards}"
    "|{cards:any_cards} from (YOU|YOUR hand <hand>))",
    _take,
    "Each neighbor takes a card from your hand.",
)
action.form("steal~ (a|an|one) {cards} [from (a rival|another player)]", fx.StealItem, "Steal a Small Item.")
action.form(
    "(steal~|take~) {count} {cards} from (a rival's|another player's) hand",
    lambda count, cards: fx.StealFromHand(placed(replace(cards, zone="hand")), count),
    "Steal a card from a rival's hand.",
)
action.form(
    "take~ (a|an|one|any [one]) {cards} from the (discards|discard piles?)",
    lambda cards: fx.Fetch(replace(cards, zone="anywhere")),
    "Take any card from the discards.",
)
action.form(
    "(swap~|trade~) your {role} for the (top|topmost) one in the (discards|discard pile)",
    fx.SwapRoles,
    "Swap your Class for the top one in the discards.",
)
action.form(
    "take~ that many [cards|of them] from the top of the (discards|discard pile) [instead]",
    fx.DrawFromDiscards,
    "Before you draw face up, you may discard any number of cards from your hand to take that many "
    "from the top of the discards instead.",
)
action.form(
    "shuffle~ (the|all [the]|every) discarded {cards} [back] into the [door|treasure] deck",
    lambda cards: fx.Reshuffle(replace(cards, zone="anywhere")),
    "Shuffle the discarded monsters into the deck.",
)

# Curses, by any of their names

action.form("cancel~ (a|any|one) {:curse} [[,] or {:curse}]", fx.CancelCurse, "Cancel a Curse.")
action.form("(be spared|are~ spared|ignore~ it)", fx.BeSpared)
action.form(
    "suffer~ the (top|topmost) {:curse} in the (discards|discard pile) [that opens no seal <sealless>]",
    fx.SufferDiscarded,
    "Suffer the top Disaster in the discards that opens no Seal.",
)
