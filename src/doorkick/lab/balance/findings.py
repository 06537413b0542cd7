"""What a report found, in plain words, for the page and the terminal alike."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

from doorkick.lab.balance.intervals import FEWEST_DEALS
from doorkick.lab.balance.report import CardFigures, Report, Share
from doorkick.language.words import counted

_MOST_NAMED: Final = 12
_FEWEST_LENGTHS: Final = 30


class Finding(NamedTuple):
    title: str
    text: str
    alarming: bool = False


def percent(chance: float) -> str:
    return f"{chance:.1%}"


def points(effect: float) -> str:
    return f"{round(100 * effect, 1) + 0:+.1f}".replace("-", "−")


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def setting(report: Report) -> str:
    mixed = f"mixed with {listed(report.base)}" if report.base else "played alone"
    rules = f", under the house rule{'s' * (len(report.rules) > 1)} {listed(report.rules)}" * bool(
        report.rules
    )
    return f"{counted(report.games, 'game')} between {report.players} normal bots, {mixed}{rules}."


def findings(report: Report) -> list[Finding]:
    found = [_overpowered(report), _useless(report), _never_played(report), _certainty(report)]
    if unmeasured := _with(report, "unmeasured"):
        manual = [card.name for card in unmeasured if card.manual]
        others = [card.name for card in unmeasured if not card.manual]
        text = f"{listed(manual)}: the players carry out the text by hand, which bots cannot. " * bool(manual)
        text += f"{listed(others)}: no other card to compare with, or no game was won." * bool(others)
        found.append(Finding("Unmeasured", text.strip()))
    if report.stalled:
        found.append(Finding("Stalled", f"{counted(report.stalled, 'game')} never ended.", True))
    return found


def _with(report: Report, verdict: str) -> list[CardFigures]:
    cards = [card for card in report.effects.cards if card.verdict == verdict]
    return sorted(cards, key=lambda card: -abs(card.effect.value) if card.effect else 0)


def _with_effects(cards: list[CardFigures]) -> str:
    """Twins are named once, and the chart has them all."""
    alike: dict[tuple[str, float], list[str]] = {}
    for card in cards:
        if card.effect:
            alike.setdefault((card.text if card.twins else card.name, card.effect.value), []).append(
                card.name
            )
    named = []
    for (_, effect), (name, *twins) in alike.items():
        others = f", and {len(twins)} more like it" * bool(twins)
        named.append(f"{name} ({points(effect)}{others})")
    return listed(named)


def _overpowered(report: Report) -> Finding:
    margin, cards = report.effects.margin, _with(report, "overpowered")
    if cards and (best := cards[0].effect):
        lift = f"from {report.even_share:.0%} to about {report.even_share + best.value:.0%}"
        text = f"{_with_effects(cards)}. Being dealt {cards[0].name} lifts the chance of winning {lift}."
    else:
        text = _none(report, [card for card in report.effects.cards if _could_be_over(card, margin)])
    if strong := _with(report, "strong"):
        text += f" Better than average, but not by much: {_with_effects(strong)}."
    return Finding("Overpowered", text, bool(cards))


def _could_be_over(card: CardFigures, margin: float) -> bool:
    return card.effect.high > margin if card.effect else card.verdict == "too few games"


def _could_be_useless(card: CardFigures, report: Report) -> bool:
    if not card.lives_in_a_hand:
        return False
    return card.effect.low < -report.effects.dud if card.effect else card.verdict == "too few games"


def _useless(report: Report) -> Finding:
    cards = _with(report, "useless")
    text = f"{_with_effects(cards)}. A player would be clearly better off with a random card from the deck."
    if not cards:
        text = _none(report, [card for card in report.effects.cards if _could_be_useless(card, report)])
    if weak := _with(report, "weak"):
        text += f" Worse than average in an opening hand: {_with_effects(weak)}."
    return Finding("Useless", text, bool(cards))


def _none(report: Report, in_doubt: list[CardFigures]) -> str:
    if not report.effects.compared:
        return "There are too few games to tell." if in_doubt else "No card could be measured."
    if in_doubt:
        return f"None found, but there are too few games to rule it out for {counted(len(in_doubt), 'card')}."
    return "None found."


def _never_played(report: Report) -> Finding:
    cards = [card for card in report.effects.cards if not card.played and not card.manual]
    never = [card.name for card in cards if card.never_played]
    unsure = [card.name for card in cards if not card.never_played]
    sentences = [
        f"{listed(never)}. The bots never found a use, or the moment never came." * bool(never),
        f"Not played yet, in too few games to tell: {listed(unsure)}." * bool(unsure),
    ]
    return Finding("Never played", " ".join(filter(None, sentences)) or "None.", bool(never))


def _certainty(report: Report) -> Finding:
    effects, title = report.effects, "Smallest effect that it can detect"
    if effects.smallest_detectable is None or effects.games_needed is None:
        return Finding(title, f"None yet. A card must be in {FEWEST_DEALS} opening hands to be measured.")
    text = (
        f"{100 * effects.smallest_detectable:.1f} points of winning chance for a typical card, allowing for "
        f"the {counted(effects.compared, 'card')} compared, and less for one with copies."
    )
    if effects.smallest_detectable > effects.margin:
        text += f" About {effects.games_needed:,} games would bring that down to {100 * effects.margin:.1f}."
    return Finding(title, text)


def length(report: Report) -> str:
    if not report.turns:
        return "No game ended."
    if (ended := sum(report.turns.values())) < _FEWEST_LENGTHS:
        span = " to ".join(map(str, sorted({min(report.turns), max(report.turns)})))
        text = f"There are too few games to tell the usual length: {counted(ended, 'game')} of {span} turns."
    else:
        short, middle, long = (turns_at(report, part) for part in (0.1, 0.5, 0.9))
        text = (
            f"A typical game takes {counted(middle, 'turn')}, about {middle / report.players:.0f} a player. "
            f"Eight games in ten take {short} to {long}."
        )
    return f"{text} {sample(report)}".strip()


def sample(report: Report) -> str:
    """Which games the lengths and endings are of, unless they are of all."""
    if report.plain_games == report.games:
        return ""
    return f"This counts only the games that were dealt as usual: {report.plain_games:,} of {report.games:,}."


def turns_at(report: Report, part: float) -> int:
    """The length that this part of the finished games do not exceed."""
    total = sum(report.turns.values())
    reached = zip(report.turns, accumulate(report.turns.values()), strict=True)
    return next(turns for turns, games in reached if games >= part * total)


def edges(report: Report, shares: Sequence[Share]) -> str:
    """Which of these win more, or less, than an even share."""
    rates = {each.name: each.rate for each in shares if each.rate and each.count >= FEWEST_DEALS}
    even = report.even_share
    above = [name for name, rate in rates.items() if rate.low > even]
    below = [name for name, rate in rates.items() if rate.high < even]
    if above or below:
        sides = {"More": above, "Less": below}
        return " ".join(
            f"{side} than an even share: {listed(names)}." for side, names in sides.items() if names
        )
    widest = max((max(rate.high - even, even - rate.low) for rate in rates.values()), default=1)
    if widest > report.effects.margin:
        return "There are too few games to tell them apart."
    return f"None stands out: each is within {100 * widest:.1f} points of an even share."
