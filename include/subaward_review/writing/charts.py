"""A bar chart as SVG. It has no axis, so the only numbers in it are figures."""

from decimal import Decimal
from typing import NamedTuple

WIDTH, LABELS, VALUES = 860, 290, 130
LONGEST_BESIDE = 38
TYPE = 'font-family="sans-serif" font-size="13" fill="#1b2430"'


class Bar(NamedTuple):
    #: Already escaped, as is `shown`.
    label: str
    length: int
    shown: str
    #: None is withheld: it gets words and no bar, and has no part in the scale.
    value: Decimal | None


def bar_chart(title: str, bars: list[Bar]) -> str:
    beside = all(bar.length <= LONGEST_BESIDE for bar in bars)
    left, step = (LABELS, 28) if beside else (0, 46)
    largest = max((abs(bar.value) for bar in bars if bar.value), default=Decimal(1))
    rows = []
    for place, bar in enumerate(bars):
        top = 36 + place * step + (0 if beside else 18)
        width = round(abs(bar.value or Decimal(0)) / largest * (WIDTH - left - VALUES), 1)
        where = f'x="{left - 10}" y="{top + 14}" text-anchor="end"' if beside else f'x="0" y="{top - 5}"'
        fill = "#a8471c" if bar.value and bar.value < 0 else "#2f6299"
        shape = f'<rect x="{left}" y="{top}" width="{width}" height="18" fill="{fill}"/>' if bar.value else ""
        look = ' font-style="italic"' if bar.value is None else ""
        rows.append(
            f"<g><text {where}>{bar.label}</text>{shape}"
            f'<text x="{left + width + 6}" y="{top + 14}"{look}>{bar.shown}</text></g>'
        )
    height = 40 + len(bars) * step
    return "\n".join(
        [
            f'<svg role="img" viewBox="0 0 {WIDTH} {height}" {TYPE}>',
            f"<title>{title}</title>",
            f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>',
            f'<g><text x="0" y="18" font-size="14" font-weight="bold">{title}</text></g>',
            *rows,
            "</svg>",
        ]
    )


def standalone(svg: str) -> str:
    return svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1) + "\n"
