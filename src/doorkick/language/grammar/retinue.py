"""Steeds, Ships and Hirelings, and the enhancers that are played on a card of yours."""

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Cost
from doorkick.cards.selectors import Is
from doorkick.cards.terms import HIRELING, SHIP, STEED
from doorkick.language.grammar.abilities import Deed
from doorkick.language.notation import guard, rule

standing = rule("standing")

retinue = rule("retinue")
retinue.means("steeds?", STEED)
retinue.means("(ships?|vehicles?)", SHIP)
retinue.means("hirelings?", HIRELING)

standing.form("you (may|can) have {count:number} {role:retinue}", st.RoleLimit, "You may have two Steeds.")


def _identity(**names: Is) -> st.Identity:
    return st.Identity(tuple(each.name for each in names.values()))


standing.form(
    "[it|he|she] (is|counts as) [a|an] {name} [{second:name} [{third:name}]]", _identity, "Counts as an Elf."
)

rule("deed").means(
    "sacrifice (it|him|her|them|this [card|hireling]) to escape",
    Deed((fx.Escape(every=True, sacrifice=True),), Cost("this")),
    "You may sacrifice it to escape.",
)

rule("on_attachment", guard(lambda words: words.kind == "attachment"))
standing.form(
    "{:on_attachment} play [this] on (one of your|your|a|an|(anyone's|any player's) <anyones>) "
    "{hosts:any_cards}",
    st.Attaches,
    "Play on your Steed.",
)
