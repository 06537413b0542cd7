"""Standing rules, and the effects that leave one with you."""

from doorkick.cards import standing as st
from doorkick.cards.effects import Linger
from doorkick.cards.selectors import Not, Slot
from doorkick.language.faults import Refusal
from doorkick.language.grammar.conditions import any_of
from doorkick.language.notation import guard, rule

standing = rule("standing")
clause = rule("clause")

rule("on_monster", guard(lambda words: words.kind == "monster"))
rule("off_monster", guard(lambda words: words.kind != "monster"))
rule("befalls", guard(lambda words: words.scope.setting == "befalls"))

# When a bonus applies.
proviso = rule("proviso")
proviso.form("for {who}", lambda who: who)
proviso.form("(against|from) {foe}", lambda foe: foe)
proviso.form("(if|while|when) {condition}", lambda condition: condition)
proviso.form("unless {condition}", Not)

# Rules about a player, which a card can give or an effect can leave behind. Those that are `enduring`
# are plainly not about one fight, so they need no word on how long they last.
enduring = rule("enduring")
enduring.form(
    "{amount:signed} to (run away|running away) [{when:proviso}]",
    lambda **fields: st.RollBonus(rolls="run", **fields),
    "+1 to Run Away.",
)
enduring.form(
    "{amount:signed} (to|on) ([all] [your] [die] rolls|every [die] roll) [{when:proviso}]",
    lambda **fields: st.RollBonus(rolls="all", **fields),
    "-1 to your die rolls.",
)
enduring.form("your hand limit is {cards:number}", st.HandLimit, "Your hand limit is 6.")

capacity = rule("capacity")
capacity.means("hands?", "hands")
capacity.means("big items?", "big")
capacity.form("{slot}", lambda slot: slot)

enduring.form(
    "you (have|(may|can) (carry|wear|use)) {amount:change} {what:capacity}",
    st.Capacity,
    "You have 1 extra Hand.",
)
enduring.form(
    "your hand limit is {count} (higher|lower <lower>)",
    lambda count, lower=False: st.Capacity("cards", -count if lower else count),
    "Your hand limit is 1 lower.",
)
enduring.form(
    "(you cannot sell [items]|items cannot be sold)", lambda: st.Perk("no_selling"), "You cannot sell Items."
)
enduring.form(
    "(you cannot trade [items]|items cannot be traded)", lambda: st.Perk("no_trading"), "You cannot trade."
)

personal = rule("personal")
personal.form("{enduring}", lambda enduring: enduring)
personal.form("you fight at {amount:signed} [{when:proviso}]", st.Bonus, "You fight at -2.")
personal.form("only your level counts", lambda: st.Counts("only_level"), "Only your Level counts.")
personal.form("your level does not count", lambda: st.Counts("no_level"), "Your Level does not count.")
personal.form(
    "your items (give no bonus|do not count) [[,] except [for] [your] {slot}]",
    lambda slot="": st.Counts("no_items", slot),
    "Your Items give no bonus, except Armor.",
)
personal.form("you win ties [in combat]", lambda: st.Perk("wins_ties"), "You win ties.")
personal.form(
    "(each|every) {:combat} [you win] (gives|pays) {amount:change} treasures?",
    st.Payout,
    "Each combat you win gives 1 more Treasure.",
)
personal.form(
    "(monsters|every monster|{which:foes}) [[that] you fight] gets? {amount:signed}",
    st.MonsterBonus,
    "Undead and Sharks get +3.",
)
rule("foes").form("{first:one_foe} [([,] (and|or)|,) {rest:foes}]", any_of)

# A bare number on a monster is the monster's own, and on any other card it is yours.

standing.form("{:on_monster} {amount:signed} against {who}", st.Versus, "+4 against Elves.")
standing.form("{:on_monster} {amount:signed} (if|while) {who:condition}", st.Versus, "+2 if you are alone.")
standing.form("{:off_monster} {amount:signed} [in combat] {when:proviso}", st.Bonus, "+2 for Elves.")
standing.form("{personal}", lambda personal: personal)
standing.form("{amount:signed} against {who}", st.Versus)  # Read only to say that it is misplaced.
standing.form("{:off_monster} {amount:signed} [in combat]", st.Bonus, "+1 in combat.")

# Monsters


def _whose_bonus() -> None:
    raise Refusal(
        'On a monster, write "+2 against Elves" to add to the monster, or "Elves fight at +2" to add to '
        "them. Either takes a Race, a Class or a sex."
    )


rule("no_people", rule("who").parser.should_fail("<a tag>"))
standing.form("{:on_monster} {:signed} (for {:who}|against {:no_people} {:foe}) {:stop}", _whose_bonus)
standing.form("{when:who} fights? at {amount:signed}", st.Bonus, "Elves fight at -4.")
standing.form(
    "((each|every) (player [{when:trait}]|{when:persons})|everyone [{when:trait}]) fights at {amount:signed}",
    st.Bonus,
)
standing.form("(if|while) {when:condition} , you fight at {amount:signed}", st.Bonus)
standing.form(
    "[it is] worth {amount:change} treasures? (to|for) {who}",
    st.MoreTreasure,
    "Worth 1 more Treasure to Elves.",
)
standing.form(
    "[it] cannot be escaped [by {who}]",
    lambda who=None: st.Pursuit("inescapable", who),
    "Cannot be escaped.",
)
standing.form(
    "[it] can always be escaped [by {who}]",
    lambda who=None: st.Pursuit("escapable", who),
    "Can always be escaped.",
)
standing.form(
    "[it] (does|will) not (chase|pursue) ({who}|anyone)",
    lambda who=None: st.Pursuit("spares", who),
    "Does not chase anyone of Level 3 or below.",
)
standing.form("no one (can|may) help [you]", lambda: st.Perk("no_help"), "No one can help you.")
standing.form("[it is] immune to {tag}", lambda tag: st.Affinity(tag, 0), "Immune to Fire.")
standing.form(
    "([it is] (weak|vulnerable) (to|against) {tag}|{tag} counts double against it"
    "|[it] takes double damage from {tag})",
    lambda tag: st.Affinity(tag, 2),
    "Fire counts double against it.",
)

# Items

rule("users").form("{first:who} [([,] and|,) {rest:users}]", any_of)
standing.form(
    "(usable by {who:users} only|(usable only|only usable) by {who:users}|{who:users} only)",
    st.UsableBy,
    "Usable by Wizards only.",
)
standing.form("not usable by {users}", lambda users: st.UsableBy(Not(users)), "Not usable by Warriors.")

# Characters

standing.form(
    "you (may|can) carry any number of big items",
    lambda: st.Perk("any_big_items"),
    "You may carry any number of Big Items.",
)
standing.form(
    "once (per|a|each) turn [,] (one item sells|you may sell (one|an) item) for double",
    lambda: st.Perk("doubles_sale"),
    "Once per turn, one Item sells for double.",
)
standing.form(
    "{:curse} [that] you kick (open|up) (do not affect you|have no effect)",
    lambda: st.Perk("ignores_kicked_curses"),
    "Curses that you kick open do not affect you.",
)
standing.form(
    "[a] {:curse} [that] you kick (open|up) also hits? the next player",
    lambda: st.Perk("curses_spread"),
    "A Disaster that you kick open also hits the next player.",
)
standing.form(
    "(killed monsters|monsters [that] you kill) are shuffled [back] into the [door] deck",
    lambda: st.Perk("monsters_return"),
    "Killed monsters are shuffled back into the deck.",
)
standing.form(
    "(nothing can be stolen from you|your items cannot be stolen)",
    lambda: st.Perk("no_theft"),
    "Nothing can be stolen from you.",
)
standing.form(
    "(if|when|whenever) you would die [,] [you] lose {levels:count} levels? instead",
    st.Survives,
    "If you would die, lose 1 level instead.",
)
standing.form("you (may|can) have {count:number} {role}", st.RoleLimit, "You may have two Races.")
standing.form(
    "(with|while you have|if you have) only one {role} [,] you have none of its drawbacks",
    st.NoDrawbacks,
    "You may have two Races. With only one Race, you have none of its drawbacks.",
)
standing.form(
    "play [this] on one of your items (. it|, which) ignores (every limit|all limits)",
    lambda: st.Perk("frees_item"),
    "Play on one of your Items. It ignores every limit.",
)
standing.form(
    "(holds|carries) (one|an|1) item for you [, free of slot and big limits]",
    lambda: st.Perk("holds_item"),
    "Holds one Item for you, free of slot and Big limits.",
)

# Lasting effects

lasting = rule("lasting")
lasting.form("{personal}", lambda personal: personal)
lasting.form("{amount:signed} [in combat] [{when:proviso}]", st.Bonus)


def _next_combat(lasting: st.Standing, text: str) -> Linger:
    return Linger(lasting, text, "next_combat")


def _always(lasting: st.Standing, text: str, slot: Slot = "") -> Linger:
    return Linger(lasting, text, until_lost=slot)


rule("next_combat").means("(in|on|for|during) your next (combat|fight)", None)
lingering = rule("lingering")
lingering.form("{lasting} {:next_combat}", _next_combat, "-5 in your next combat.", quoted=True)
lingering.form("{:befalls} {lasting:enduring}", _always, quoted=True)
lingering.form(
    "{lasting} [,] until you lose your {slot}",
    _always,
    "-1 to your die rolls until you lose your Headgear.",
    quoted=True,
)
lingering.form("{lasting} from now on", _always, quoted=True)

clause.form("{lingering}", lambda lingering: lingering)
rule("action").form("(get~|have~) {lingering}", lambda lingering: lingering)
clause.form(
    "{:next_combat} [,] [you get] {lasting}",
    _next_combat,
    "In your next combat, only your Level counts.",
    quoted=True,
)
clause.form("from now on [,] [you get] {lasting}", _always, "From now on, you fight at -1.", quoted=True)
