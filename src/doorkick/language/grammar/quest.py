"""The sentences of Quest. Only a pack for that game is read with them, so they take no word from another."""

from msgspec.structs import replace

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Cost
from doorkick.cards.selectors import Condition, Not, Players, Purse, Situation
from doorkick.language.faults import Refusal
from doorkick.language.grammar.abilities import Deed
from doorkick.language.notation import Rule, guard, rule

QUEST = "quest_"
"""What the names of these rules start with."""

rule("in_quest", guard(lambda words: words.vocabulary.game == "quest"))
rule("on_room", guard(lambda words: words.kind == "room"))


def _extension(name: str) -> Rule:
    """More forms for a rule."""
    rule(name).form(f"{{:in_quest}} {{it:{QUEST}{name}}}", lambda it: it)
    return rule(QUEST + name)


action = _extension("action")
clause = _extension("clause")
standing = _extension("standing")
personal = _extension("personal")
enduring = _extension("enduring")
event = _extension("event")
test = _extension("test")

_extension("deck").means("(dxm|deus ex munchkin) [cards?]", "door")

rule("hits").means("(hits?|health)", None)
rule("dice").means("[combat] (die|dice)", None)

# Health, gold and Moves

action.form("(take~ {amount} [more|extra] hits?|lose~ {amount} health)", bx.Hit, "Take 1 hit.")
action.form("heal~ {amount} {:hits}", bx.Heal, "Heal 2 hits.")
action.form("heal~ (all [of] [your] hits|every hit)", lambda: bx.Heal("all"), "Heal all your hits.")
action.form("(gain~|find~) {amount:gold}", bx.GainGold, "Gain 300 gold.")
action.form("(lose~|pay~) {amount:gold}", bx.LoseGold, "Lose 200 gold. If you cannot, take 1 hit.")
action.form("lose~ all [of] your gold", lambda: bx.LoseGold("all"), "Lose all your gold.")
action.form("steal~ {amount:gold}", bx.StealGold, "Steal 300 gold.")
action.form("gain~ {amount} [more|extra] moves? [this turn]", bx.GainMoves, "Gain 2 Moves.")
action.form("lose~ {amount} moves? [this turn]", bx.LoseMoves, "On your next turn, lose 2 Moves.")
action.form(
    "lose~ (all [of]|the rest of) your moves", lambda: bx.LoseMoves("all"), "Lose the rest of your Moves."
)


def _dropped(lost_cards: fx.Lose) -> fx.Lose:
    if any(cards.kind not in ("item", "one_shot") or cards.zone != "table" for cards in lost_cards.cards):
        raise Refusal("Only Items in play can be dropped.")
    return replace(lost_cards, drop=True)


action.form("drop~ {lost_cards}", _dropped, "Drop 1 Item.")

# Getting about

destination = rule("destination")
destination.means("the entrance", "entrance")
destination.means("any [explored] room", "any")
destination.means("an adjacent room", "adjacent")
destination.means("a random room", "random")

action.form("(go~|teleport~) [back] to {to:destination}", bx.Teleport, "Go to the Entrance.")
action.form(
    "walk~ through (a|any|one) wall or door [for 1 move]",
    bx.PassThrough,
    "Walk through a wall or door for 1 Move.",
)
action.form("swap~ places with (a rival|another player)", bx.SwapPlaces, "Swap places with a rival.")
action.form(
    "escape~ through a portal [of your room]",
    lambda: fx.Escape(every=True, portal=True),
    "Before you roll to Run Away, escape through a Portal of your room.",
)

# The map

plain_link = rule("plain_link")
plain_link.means("[open] passages?", "open")
plain_link.means("[ordinary] doors?", "door")
plain_link.means("locked doors?", "locked")
plain_link.means("hidden doors?", "hidden")
plain_link.means("walls?", "wall")

link = rule("link")
link.form("{plain_link}", lambda plain_link: plain_link)
link.means("links?", "link")
link.means("portals?", "portal")

rule("one_link").form(
    "((a|an|one) {which:link} of your room|any [one] {which:link} <anywhere>)", lambda **fields: fields
)
action.form(
    "turn~ {one_link} into (a|an) {becomes:plain_link}",
    lambda one_link, becomes: bx.Relink(becomes=becomes, **one_link),
    "Turn a wall of your room into a door.",
)
action.form(
    "replace~ {one_link} with a random (portal <portal>|[ordinary] link)",
    lambda one_link, portal=False: bx.Relink(becomes="portal" if portal else "ordinary", **one_link),
    "Replace a link of your room with a random Portal.",
)
action.form("flip~ {one_link}", lambda one_link: bx.Relink(becomes="flipped", **one_link), "Flip any Portal.")
action.form("swap~ [any] (two|2) {which:link}", bx.SwapLinks, "Swap two Portals.")

# Monsters

rule("into_combat").means("(to|into) (a|any|the) {:combat}", None)
action.form(
    "add~ the top monster [of the deck] {:into_combat}",
    lambda: bx.Summon("deck"),
    "Add the top monster of the deck to any combat.",
)
action.form(
    "bring~ a monster (from an adjacent room|through a [matching] portal <portal>) {:into_combat}",
    lambda portal=False: bx.Summon("portal" if portal else "adjacent"),
    "Bring a monster through a Portal into any combat.",
)
clause.form("a [new] monster appears [in your room]", bx.Spawn, "A monster appears in your room.")
action.form("move~ (a|any) monster to an adjacent room", bx.Herd, "Move a monster to an adjacent room.")
clause.form("the monsters move [again]", bx.Prowl, "The monsters move.")


def _walk_past() -> None:
    raise Refusal('In Quest a monster stays. Say "It ignores Elves", or "remove it" to discard it.')


action.form("walk~ past it", _walk_past)
standing.form("[it] ignores {who}", st.Ignores, "It ignores anyone of Level 3 or below.")
standing.form("[it] never moves", lambda: st.Perk("stays_put"), "It never moves.")
standing.form("[it] moves twice", lambda: st.Perk("moves_twice"), "It moves twice.")
standing.form("[it] moves through walls", lambda: st.Perk("passes_walls"), "It moves through walls.")
standing.form("[it] uses portals", lambda: st.Perk("uses_portals"), "It uses Portals.")

# Combat dice

rule("more_dice").form("{change} {:dice}", lambda change: change)

personal.form(
    "you roll {amount:more_dice} [in combat] [{when:proviso}]",
    st.CombatDice,
    "You roll 1 extra die against Undead.",
)
standing.form("{when:who} rolls? {amount:more_dice} [in combat]", st.CombatDice, "Elves roll 1 fewer die.")
standing.form(
    "{:on_monster} it rolls ({amount:more_dice}|{total:number} {:dice})",
    lambda amount=0, total=0: st.CombatDice(amount or total - 1, monsters=True),
    "It rolls 2 dice.",
)
standing.form(
    "{:off_monster} (monsters|every monster|{when:foes}) [[that] you fight] rolls? {amount:more_dice}",
    lambda **fields: st.CombatDice(monsters=True, **fields),
    "Undead roll 1 extra die.",
)
action.form(
    "roll~ {more_dice} [(in|for) this {:combat}]",
    lambda more_dice: fx.Boost(more_dice, "you", dice=True),
    "In your combat, roll 1 extra die.",
)
clause.form(
    "{to:side} rolls? {amount:more_dice}",
    lambda **fields: fx.Boost(dice=True, **fields),
    "Either side rolls 1 extra die.",
)
_extension("moment").means(
    "after the {:dice} are rolled", "after_dice", "After the combat dice are rolled, reroll one of them."
)
action.form("reroll~ (one of them|(a|any) {:dice})", fx.RollAgain)
action.form("choose~ the result of (one of them|(a|any) {:dice})", fx.SetDie)

# Standing rules of characters and rooms

measure = rule("measure")
measure.means("health", "health")
measure.means("moves?", "move")

enduring.form("{amount:signed} {what:measure}", st.Capacity, "+1 Move.")
enduring.form(
    "your backpack holds {change} items?",
    lambda change: st.Capacity("backpack", change),
    "Your backpack holds 2 more Items.",
)
enduring.form(
    "{amount:signed} to (search|searches|your searches) [here] [{when:proviso}]",
    lambda **fields: st.RollBonus(rolls="search", **fields),
    "+1 to search.",
)
enduring.form("{which:link} costs? [you] {moves:number} moves?", st.LinkCost, "Locked doors cost you 1 Move.")
enduring.form(
    "(you cannot|no one can) search [here]", lambda: st.Perk("no_search"), "No one can search here."
)
personal.form("every portal is wild for you", lambda: st.Perk("wild_portals"))
standing.form(
    "big items do not slow you [down]", lambda: st.Perk("any_big_items"), "Big Items do not slow you."
)
standing.form(
    "it (costs|takes) {count} (more|extra) moves? to leave",
    lambda count: st.Capacity("exit", count),
    "It costs 1 extra Move to leave.",
)
standing.form(
    "{:on_room} no one (can|may) help into or out of (here|this room)",
    lambda: st.Perk("no_outside_help"),
    "No one can help into or out of this room.",
)

lingering = _extension("lingering")
lingering.form(
    "([for] this turn [,] {lasting}|{lasting} [for] this turn)",
    lambda lasting, text: fx.Linger(lasting, text, "turn"),
    "For this turn, every Portal is wild for you.",
    quoted=True,
)
lingering.form(
    "the next time you jump through a portal [,] whoever cursed you (chooses|picks) the exit",
    lambda text: fx.Linger(st.Perk("misdirected"), text, "next_jump"),
    "The next time you jump through a Portal, whoever cursed you chooses the exit.",
    quoted=True,
)

# Triggers, conditions and players

event.means(
    "{:whenever} you enter [this room]", {"on": "enter"}, "Once per turn, when you enter, gain 100 gold."
)
event.means("{:whenever} you explore [a room]", {"on": "explore"}, "When you explore a room, gain 100 gold.")
event.means("{:whenever} you search [here]", {"on": "search"}, "When you search, heal 1 hit.")
event.means("{:whenever} you rest [here]", {"on": "rest"}, "When you rest, draw 1 DxM card.")
event.means(
    "{:whenever} you jump through a portal",
    {"on": "jump"},
    "Once per turn, when you jump through a Portal, gain 1 Move.",
)
event.means("{:whenever} you take a hit", {"on": "hit"}, "When you take a hit, draw 1 DxM card.")


def _parity(even: bool = False) -> Condition:
    return Not(Situation("odd_level")) if even else Situation("odd_level")


test.form("your level is (odd|even <even>)", _parity, "+2 if your Level is odd. -2 if your Level is even.")
_extension("holding").form("(at least {least:gold}|{least:gold} or more)", Purse)

state = _extension("state")
state.form("hurt", lambda: Situation("hurt"), "+2 while you are hurt.")
state.form("in the entrance", lambda: Situation("entrance"))

group = _extension("group")
group.means(
    "((each|every) other (player|munchkin)|everyone else) (here|in (your|this) room)",
    Players("here"),
    "Each other player in your room takes 1 hit.",
)
group.means("(each|every) other (player|munchkin) nearby", Players("nearby"))

# Prices, Deals and d10 Powers

deed = _extension("deed")
deed.form("pay {gold} to {effects:block}", Deed, "Deal: Pay 200 gold to heal 2 hits.")


def _sale(paid: Cost) -> Deed:
    if paid.what != "pick" or paid.cards is None or paid.cards.kind not in ("item", "one_shot"):
        raise Refusal("Only Items of your own can be sold.")
    return Deed((bx.GainGold("worth"),), paid)


deed.form(
    "sell {paid} for (its|THEIR) (worth|price) [in gold]", _sale, "Deal: Sell up to 3 Items for their worth."
)

_extension("timing").means(
    "as a d 10 power", {"d10": True}, "Mend: As a d10 Power, you may have any player heal 1 hit."
)
action.form("have~ {players} {effects:their_chain}", fx.Each)
