"""Which players: "each other player", "each Cleric", "the player on your left"."""

from msgspec.structs import replace

from doorkick.cards.selectors import Condition, Players
from doorkick.language.faults import Refusal
from doorkick.language.grammar.conditions import all_of
from doorkick.language.notation import rule

group = rule("group")
group.means("((each|every) player|everyone)", Players("all"))
group.means("((each|every) (other player|rival)|everyone else)", Players("others"))
group.form("(each|every) {persons}", lambda persons: Players("all", persons))
group.form("(each|every) other {persons}", lambda persons: Players("others", persons))
group.means("each (neighbor|of your neighbors)", Players("neighbors"))
group.means("(the player (on|to) your left|your left neighbor)", Players("left"))
group.means("(the player (on|to) your right|your right neighbor)", Players("right"))
group.means("the fighter", Players("fighter"))
group.means("(each|every) munchkin [in the (fight|combat)]", Players("munchkins"))
group.means("((any|any one) player|a player of your choice)", Players("chosen"))
group.means("(another player|a rival) [of your choice]", Players("chosen_rival"))
group.means("another munchkin [in the (fight|combat)]", Players("chosen_munchkin"))


def _narrowed(group: Players, trait: Condition | None = None, rightward: bool = False) -> Players:
    if rightward and group.group != "others":
        raise Refusal('Only "each other player" can go to the right.')
    return replace(
        group, group="others_rightward" if rightward else group.group, where=all_of(group.where, trait)
    )


rule("players").form("{group} [{trait}] [, going (left|right <rightward>) ,]", _narrowed)
