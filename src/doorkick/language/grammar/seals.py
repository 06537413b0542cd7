"""Seals: opening and closing them, counting them, and the two halves of their own text."""

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.selectors import SealsOpen
from doorkick.language.notation import guard, rule

action = rule("action")
clause = rule("clause")
event = rule("event")
standing = rule("standing")
test = rule("test")

action.form("open~ {amount:count} seals?", fx.OpenSeals, "Open a Seal.")
action.form("close~ {amount:count} seals?", fx.CloseSeals, "Close a Seal.")
clause.form("{amount:count} seals? opens?", fx.OpenSeals)
clause.form("{amount:count} seals? closes?", fx.CloseSeals)

event.means("when [this [seal] is] opened", {"on": "opened"}, "When opened, lose 1 level.")
event.means("{:whenever} a seal opens", {"on": "seal_opens"}, "When a Seal opens, draw 1 Door.")
event.means("{:whenever} a seal closes", {"on": "seal_closes"}, "When a Seal closes, draw 1 Treasure.")

# All of a Seal's rules but "When opened" hold only while it is on top, whether or not it says so.
rule("on_seal", guard(lambda words: words.kind == "seal"))
rule("on_top").means(
    "{:on_seal} while [(this [seal]|it) is] on top [,|:]", None, "While on top, -1 to Run Away."
)

test.form("(a|any) seal is open", lambda: SealsOpen(least=1))
test.form("no (seal is|seals are) open", lambda: SealsOpen(most=0))
test.form("{least:number} or more seals are open", SealsOpen, "If 4 or more Seals are open, you die.")
test.form("{most:number} or (fewer|less) seals are open", SealsOpen)

rule("per_seal").means("(for (each|every)|per) open seal", True)
standing.form("{:on_monster} {amount:signed} {per_seal}", st.Versus)
standing.form("{:off_monster} {amount:signed} [in combat] {per_seal}", st.Bonus, "+1 for each open Seal.")
clause.form(
    "{amount:signed} (to|for) {to:side} {per_seal}", fx.Boost, "+1 to either side for each open Seal."
)
