"""Counts with intervals, and the exact test of whether two arms differ."""

import math

from msgspec import Struct

_Z95 = 1.959964


class Tally(Struct, frozen=True, gc=False):
    """So many out of so many. Out of none, nothing was measured."""

    count: int
    of: int

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.count + other.count, self.of + other.of)

    @property
    def rate(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval, which stays honest at 0 and at 100%."""
        if not self.of:
            return None
        centre = self.count + _Z95**2 / 2
        reach = _Z95 * math.sqrt(self.count * (self.of - self.count) / self.of + _Z95**2 / 4)
        low, high = ((centre + side * reach) / (self.of + _Z95**2) for side in (-1, 1))
        return round(abs(low), 4), round(high, 4)

    def __str__(self) -> str:
        if not self.of:
            return "not measured"
        # Rounded down, so that one miss in 10,000 does not read as 100%.
        return f"{self.count:,}/{self.of:,} ({self.count * 1000 // self.of / 10:.1f}%)"


def paired_p_value(only_first: int, only_second: int) -> float:
    """McNemar's exact two-sided test, from the invoices that just one of two arms got right."""
    differing, ways, tail = only_first + only_second, 1, 0
    for fewer in range(min(only_first, only_second) + 1):
        tail += ways
        ways = ways * (differing - fewer) // (fewer + 1)
    return min(1.0, 2 * tail / 2**differing)
