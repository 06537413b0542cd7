"""Where the marks of a chart go, in percent of its width or height, so that it fits any screen."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from doorkick.lab.balance.report import Estimate, Step

_MOST_BARS: Final = 24
_MOST_PAIRS: Final = 7
_PADDING: Final = 0.005


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, values: Iterable[float], steps: int = 4, least_step: float = 0.01) -> "Axis":
        """From one round number to another."""
        ends = list(values)
        step = _round_up(max(least_step, (max(ends) - min(ends)) / steps))
        low = math.floor(min(ends) / step) * step
        return cls(low, max(low + step, math.ceil(max(ends) / step) * step), step)

    @classmethod
    def of_estimates(cls, estimates: Iterable[Estimate | None], *marks: float) -> "Axis":
        """No wider than the intervals and the marks need, since a phone has little room."""
        ends = [*marks, *(end for each in estimates if each for end in (each.low, each.high))]
        low, high = min(ends) - _PADDING, max(ends) + _PADDING
        return cls(low, high, _round_up(max(0.01, (high - low) / 4.5)))

    def place(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step - 1e-6), math.floor(self.high / self.step + 1e-6)
        return [round(n * self.step, 6) for n in range(first, last + 1)]


def _round_up(value: float) -> float:
    power: float = 10 ** math.floor(math.log10(value))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= value * 0.999)


class Bar(NamedTuple):
    label: str
    shares: list[float]
    """One for each series."""


class Bars(NamedTuple):
    bars: list[Bar]
    axis: Axis


def histogram(counts: Mapping[int, int], longest: int) -> Bars:
    """The few beyond `longest` share the last bar."""
    width = int(_round_up(max(1, (longest - min(counts) + 1) / _MOST_BARS)))
    binned: Counter[int] = Counter()
    for value, count in counts.items():
        binned[min(value, longest) // width] += count
    bars = [Bar(str(n * width), [binned[n] / binned.total()]) for n in range(min(binned), max(binned) + 1)]
    return _with_axis(bars)


def spread(series: Sequence[Sequence[Step]]) -> Bars:
    """How each pack's cards are spread over the Levels, or the bonuses."""
    values = [step.at for steps in series for step in steps]
    low, high = min(1, *values), max(values)
    width = math.ceil((high - low + 1) / _MOST_PAIRS)
    bars = []
    for start in range(low, high + 1, width):
        label = str(start) if width == 1 else f"{start}{'–' if start >= 0 else '…'}{start + width - 1}"
        inside = [sum(step.cards for step in steps if start <= step.at < start + width) for steps in series]
        totals = [max(1, sum(step.cards for step in steps)) for steps in series]
        bars.append(
            Bar(label.replace("-", "−"), [n / total for n, total in zip(inside, totals, strict=True)])
        )
    return _with_axis(bars)


def _with_axis(bars: list[Bar]) -> Bars:
    return Bars(bars, Axis.covering([0, *(share for bar in bars for share in bar.shares)]))


def plane(series: Sequence[Sequence[Step]]) -> tuple[Axis, Axis]:
    steps = [step for steps in series for step in steps]
    across = Axis.covering([0, *(step.at for step in steps)], 6, 1)
    return across, Axis.covering([0, *(step.worth for step in steps)], 5, 1)
