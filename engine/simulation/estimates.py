"""Figures from a sample, each with its 95% confidence interval."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, sqrt
from statistics import fmean, median, stdev

from msgspec import Struct

Z_95 = 1.96


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    samples: int  # with none, the value means nothing

    def percent(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})" if self.samples else "-"

    def number(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


def share_of(outcomes: Iterable[float]) -> Estimate:
    """How often something happened, with Wilson's interval, which holds near 0 and 1 as well."""
    sample = list(outcomes)
    count = len(sample)
    if not count:
        return Estimate(0.0, 0.0, 1.0, 0)
    share, pull = fmean(sample), Z_95**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0.0, centre - reach), min(1.0, centre + reach), count)


def ratio_of(games: Iterable[tuple[int, int]]) -> Estimate:
    """A share of things that are counted game by game, from each game's part and whole.

    What happens in one game goes together, so the interval treats a game as one sample.
    """
    counted = [(part, whole) for part, whole in games if whole]
    if len(counted) < 2:
        return share_of(part / whole for part, whole in counted)
    mean_whole = fmean(whole for _, whole in counted)
    ratio = fmean(part for part, _ in counted) / mean_whole
    spread = stdev(part - ratio * whole for part, whole in counted) / mean_whole
    reach = Z_95 * spread / sqrt(len(counted))
    return Estimate(ratio, max(0.0, ratio - reach), min(1.0, ratio + reach), len(counted))


def mean_of(sample: Sequence[float]) -> Estimate:
    mean = fmean(sample)
    reach = Z_95 * stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else 0.0
    return Estimate(mean, mean - reach, mean + reach, len(sample))


def median_of(sample: Sequence[float]) -> Estimate:
    """The interval comes from ranks, so it assumes nothing about the distribution."""
    ordered, count = sorted(sample), len(sample)
    middle, reach = (count - 1) / 2, Z_95 * sqrt(count) / 2
    low, high = max(0, floor(middle - reach)), min(count - 1, ceil(middle + reach))
    return Estimate(median(ordered), ordered[low], ordered[high], count)
