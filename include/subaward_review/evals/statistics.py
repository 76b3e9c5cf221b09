"""Counts with intervals, and the exact test of whether two arms differ."""

from collections.abc import Collection

from msgspec import Struct


class Proportion(Struct, frozen=True, gc=False):
    """So many out of so many. Out of none, nothing was measured."""

    count: int
    of: int

    @classmethod
    def among(cls, outcomes: Collection[bool]) -> "Proportion":
        return cls(sum(outcomes), len(outcomes))

    def __add__(self, other: "Proportion") -> "Proportion":
        return Proportion(self.count + other.count, self.of + other.of)

    @property
    def rate(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval, which stays honest at 0 and at 100%."""
        if not self.of:
            return None
        from scipy.stats import binomtest  # slow to import

        low, high = binomtest(self.count, self.of).proportion_ci(method="wilson")
        return round(float(low), 4), round(float(high), 4)

    def __str__(self) -> str:
        if not self.of:
            return "not measured"
        # Rounded down, so that one miss in 10,000 does not read as 100%.
        return f"{self.count:,}/{self.of:,} ({self.count * 1000 // self.of / 10:.1f}%)"


def paired_p_value(only_first: int, only_second: int) -> float:
    """McNemar's exact two-sided test, from the invoices that just one of two arms got right."""
    from scipy.stats import binomtest

    differing = only_first + only_second
    return float(binomtest(only_first, differing).pvalue) if differing else 1.0
