"""Strength: a list of labelled parts, worked out from the cards in play."""

from typing import Final

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.cards.standing import Counts
from doorkick.engine.moves import NONE
from doorkick.engine.traits import Traits
from doorkick.engine.views import Part, PartKind
from doorkick.rules import phrases
from doorkick.rules.character import has_perk, in_force, own_traits, traits, traits_of
from doorkick.rules.conditions import any_munchkin, describes, holds, level_of
from doorkick.rules.records import Boosted, Fight, Monster
from doorkick.rules.selection import attachments, tags_of
from doorkick.rules.state import Seat, State

LEAST: Final = 1
"""The floor under a monster's strength and under its Treasure."""
_LENDERS: Final[dict[str, PartKind]] = {"seal": "seal", "room": "room"}


def total(parts: list[Part]) -> int:
    amount = 0
    for part in parts:
        if part.counts:
            amount += part.amount
    return amount


def _bonus(state: State, seat: Seat, rules: Traits) -> int:
    amount = 0
    for bonus in rules.bonuses:
        if holds(state, seat, bonus.when, bonus.amount > 0):
            amount += bonus.amount * len(state.seals) if bonus.per_seal else bonus.amount
    return amount


def card_bonus(state: State, seat: Seat, card: int) -> int:
    """What the card gives this seat when it is in force."""
    return state.faces[card].bonus + _bonus(state, seat, traits_of(state, seat, card))


def enhanced_bonus(state: State, seat: Seat, card: int) -> int:
    return sum([card_bonus(state, seat, each) for each in (card, *attachments(state, card))])


def _kind_of(state: State, card: int) -> PartKind:
    face = state.faces[state.attached.get(card, card)]
    if face.kind in ("seal", "room"):
        return "seal" if face.kind == "seal" else "room"
    return "ability" if face.is_role or face.is_power else "gear"


def own_parts(state: State, seat: Seat) -> list[Part]:
    parts = [Part("level", "Level", seat.level, seat.number)]
    for card in in_force(state, seat):
        amount = card_bonus(state, seat, card)
        if amount:
            parts.append(Part(_kind_of(state, card), state.faces[card].name, amount, seat.number, card))
    for lasting in seat.lasting:
        amount = _bonus(state, seat, state.step(lasting.card, lasting.step).traits)
        if amount:
            parts.append(Part("curse", state.faces[lasting.card].name, amount, seat.number, lasting.card))
    return parts


def _voiding(state: State, seats: list[Seat], fight: Fight | None) -> list[Counts]:
    rules = [rule for seat in seats for each in traits(state, seat) for rule in each.counts]
    if fight is not None:
        rules += [rule for monster in fight.monsters for rule in state.faces[monster.face].foe_traits.counts]
    return rules


def _voids(state: State, rule: Counts, part: Part) -> bool:
    if part.kind == "level":
        return rule.rule == "no_level"
    if part.amount < 0 or rule.rule == "no_level":
        return False
    if rule.rule == "only_level":
        return True
    face = state.faces[state.attached.get(part.card, part.card)]
    return face.is_gear and not (rule.except_slot and face.slot == rule.except_slot)


def _voided(state: State, parts: list[Part], rules: list[Counts]) -> list[Part]:
    if not rules:
        return parts
    return [
        replace(part, counts=False) if any(_voids(state, rule, part) for rule in rules) else part
        for part in parts
    ]


def standing_strength(state: State, seat: Seat) -> int:
    """What the seat would bring to a fight, before any monster or one-shot has its say."""
    return total(_voided(state, own_parts(state, seat), _voiding(state, [seat], None)))


def standing_bonus(state: State, seat: Seat) -> int:
    """The same, from the seat's own cards alone: no Level, and nothing that a Seal says."""
    parts = [part for part in own_parts(state, seat) if part.kind not in ("level", "seal")]
    return total(_voided(state, parts, [rule for each in own_traits(state, seat) for rule in each.counts]))


def _with_affinities(state: State, fight: Fight, parts: list[Part]) -> list[Part]:
    """Immunity voids a tag's bonuses for the whole fight. Otherwise a weakness counts them twice."""
    rules = [rule for monster in fight.monsters for rule in state.faces[monster.face].foe_traits.affinities]
    if not rules:
        return parts
    found: list[Part] = []
    for part in parts:
        helps = part.counts and part.amount > 0 and part.kind in ("gear", "one_shot", "ability")
        tags = tags_of(state, state.attached.get(part.card, part.card)) if helps else []
        met = [rule for rule in rules if rule.tag in tags]
        if any(rule.times == 0 for rule in met):
            found.append(replace(part, counts=False))
            continue
        found.append(part)
        if met:
            found.append(Part("versus", f"{met[0].tag} counts double", part.amount, part.seat, part.card))
    return found


def adds_dice(state: State, boost: Boosted) -> bool:
    effect = state.step(boost.card, boost.step).effect
    return isinstance(effect, fx.Boost) and effect.dice


def _flat_boosts(state: State, fight: Fight) -> list[Boosted]:
    return [boost for boost in fight.boosts if not adds_dice(state, boost)]


def _dice_parts(fight: Fight, for_monsters: bool) -> list[Part]:
    return [
        Part("die", "Die", die.pips + die.bonus, die.seat, die.monster)
        for die in fight.dice
        if (die.monster != NONE) == for_monsters
    ]


def _is_double(state: State, boost: Boosted) -> bool:
    return isinstance(state.step(boost.card, boost.step).effect, fx.Double)


def _boost_part(state: State, boost: Boosted) -> Part:
    effect = state.step(boost.card, boost.step).effect
    amount = boost.amount
    if isinstance(effect, fx.Boost) and effect.per is not None:
        amount *= len([seat for seat in state.munchkins() if holds(state, seat, effect.per, amount > 0)])
    if isinstance(effect, fx.Boost) and effect.per_seal:
        amount *= len(state.seals)
    kind: PartKind = "one_shot" if state.faces[boost.card].spent else "ability"
    return Part(kind, boost.label, amount, boost.seat, boost.card)


def _seat_parts(state: State, fight: Fight, seat: Seat) -> list[Part]:
    parts = own_parts(state, seat)
    for monster in fight.monsters:
        face = state.faces[monster.face]
        amount = _bonus(state, seat, face.foe_traits)
        if amount:
            parts.append(Part("versus", face.name, amount, seat.number, monster.face))
    for boost in _flat_boosts(state, fight):
        if boost.seat == seat.number and not _is_double(state, boost):
            parts.append(_boost_part(state, boost))
    return _with_affinities(state, fight, _voided(state, parts, _voiding(state, [seat], fight)))


def _ruling(amount: int) -> list[Part]:
    return [Part("ability", "Table's ruling", amount)] if amount else []


def munchkin_parts(state: State, fight: Fight) -> list[Part]:
    return _parts_by_the_rules(state, fight) + _ruling(fight.ruled[0]) + _dice_parts(fight, False)


def _parts_by_the_rules(state: State, fight: Fight) -> list[Part]:
    parts = [part for seat in state.munchkins() for part in _seat_parts(state, fight, seat)]
    if not fight.boosts:
        return parts
    rules = _voiding(state, [], fight)
    thrown = [
        _boost_part(state, boost)
        for boost in _flat_boosts(state, fight)
        if boost.seat == NONE and not boost.for_monsters
    ]
    parts += _with_affinities(state, fight, _voided(state, thrown, rules))
    single = total(parts)
    doubles = [
        Part("double", boost.label, single, boost.seat, boost.card, counts=fight.helper == NONE)
        for boost in fight.boosts
        if boost.seat == fight.fighter and _is_double(state, boost)
    ]
    return parts + _voided(state, doubles, rules)


def one_monsters_parts(state: State, fight: Fight, monster: Monster) -> list[Part]:
    face = state.faces[monster.face]
    parts = [Part("monster", face.name, level_of(state, monster), card=monster.card)]
    for each in fight.enhancements:
        if each.face == monster.face and each.strength:
            parts.append(Part("enhancer", state.faces[each.card].name, each.strength, card=each.card))
    for versus in face.foe_traits.versus:
        amount = versus.amount * len(state.seals) if versus.per_seal else versus.amount
        if amount and any_munchkin(state, versus.who, amount < 0):
            label = "Per Seal" if versus.who is None else f"vs {phrases.short(versus.who)}"
            parts.append(Part("versus", label, amount, card=monster.card))
    parts += _lent(state, monster)
    short = LEAST - total(parts)
    if short > 0:
        parts.append(Part("enhancer", f"Never below {LEAST}", short, card=monster.card))
    count = len(state.seals)
    if count:
        parts.append(Part("seal", f"{count} Seal{'' if count == 1 else 's'}", count, card=monster.card))
    return parts


def _lent(state: State, monster: Monster) -> list[Part]:
    """What the munchkins' own cards, and the Seal on top, add to a monster. Each card counts once."""
    sources: dict[int, Traits] = {}
    for seat in state.munchkins():
        for card in in_force(state, seat):
            if state.faces[card].epic_traits.monster_bonuses:
                sources[card] = traits_of(state, seat, card)
        for lasting in seat.lasting:
            rules = state.step(lasting.card, lasting.step).traits
            if rules.monster_bonuses:
                sources[lasting.card] = rules
    return [
        Part(_LENDERS.get(state.faces[card].kind, "versus"), state.faces[card].name, rule.amount, card=card)
        for card, rules in sources.items()
        for rule in rules.monster_bonuses
        if describes(state, monster, rule.which)
    ]


def monster_parts(state: State, fight: Fight) -> list[Part]:
    parts = [part for monster in fight.monsters for part in one_monsters_parts(state, fight, monster)]
    parts += [_boost_part(state, boost) for boost in _flat_boosts(state, fight) if boost.for_monsters]
    return parts + _ruling(fight.ruled[1]) + _dice_parts(fight, True)


def treasure_of(state: State, fight: Fight, monster: Monster) -> int:
    face = state.faces[monster.face]
    printed = face.card.treasures
    count = printed
    for each in fight.enhancements:
        if each.face == monster.face:
            count += each.treasures
    for rule in face.foe_traits.more_treasure:
        if any_munchkin(state, rule.who, rule.amount > 0):
            count += rule.amount
    return max(count, min(LEAST, printed))


def wins_ties(state: State) -> bool:
    return any(has_perk(state, seat, "wins_ties") for seat in state.munchkins())


def beats(state: State, munchkins: int, monsters: int) -> bool:
    return munchkins > monsters or (munchkins == monsters and wins_ties(state))


def munchkins_win(state: State) -> bool:
    fight = state.the_fight()
    return beats(state, total(munchkin_parts(state, fight)), total(monster_parts(state, fight)))
