"""What a seat is told of a table."""

from doorkick.cards import effects as fx
from doorkick.cards.card import Card
from doorkick.cards.standing import Bonus
from doorkick.engine.events import seen_by
from doorkick.packs.icons import icon_body
from doorkick.tables.messages import AbilityInfo, CardInfo, Clock, Update, Welcome
from doorkick.tables.table import Table


def update(table: Table, seat: int, now: float, since: int = 0) -> Update:
    """The seat's view, and what it may know of the table's events after the first `since`."""
    return Update(
        number=len(table.moves),
        view=table.game.view(seat).table(),
        events=tuple(seen_by(table.events[since:], seat)),
        reasons=table.game.reasons(seat),
        clock=_clock(table, now),
        needed=seat in table.plan.needed,
        held=bool(table.holding),
        pace=table.pace,
        bot_speed=table.bot_speed,
    )


def welcome(table: Table, seat: int, now: float) -> Welcome:
    players = tuple(each.player for each in table.seats)
    cards = table.game.cards.all
    names = sorted({card.icon for card in cards} | {player.avatar for player in players})
    icons = {name: body for name in names if (body := icon_body(name))}
    return Welcome(players, tuple(map(card_info, cards)), icons, update(table, seat, now))


def card_info(card: Card) -> CardInfo:
    return CardInfo(
        name=card.name,
        kind=card.kind,
        rules=card.rules,
        flavor=card.flavor,
        icon=card.icon,
        tags=card.tags,
        level=card.level,
        treasures=card.treasures,
        levels=card.levels,
        bad_stuff=card.bad_stuff,
        gold=card.gold,
        bonus=card.bonus,
        big=card.big,
        slot=card.slot,
        badge=_badge(card),
        abilities=tuple(AbilityInfo(ability.name, ability.text) for ability in card.program.abilities),
    )


def _badge(card: Card) -> str:
    """What the card adds to a fight, if one plain figure says it."""
    if card.kind in ("monster", "curse", "race", "class"):
        return ""
    figures = [card.bonus]
    figures += [rule.amount for rule in card.program.standing if isinstance(rule, Bonus) and not rule.when]
    abilities = () if card.kind == "item" else card.program.abilities
    for effect in (effect for ability in abilities for effect in ability.effects):
        if isinstance(effect, fx.Double):
            return "×2"
        if isinstance(effect, fx.Enhance):
            figures.append(effect.strength)
        elif isinstance(effect, fx.Boost):
            figures.append(effect.amount)
    return next((f"{figure:+d}".replace("-", "−") for figure in figures if figure), "")


def _clock(table: Table, now: float) -> Clock | None:
    timer = table.plan.timer
    if timer is None:
        return None
    left = timer.ends - (now if table.paused_at is None else table.paused_at)
    return Clock(timer.kind, round(timer.seconds * 1000), round(max(0.0, left) * 1000))
