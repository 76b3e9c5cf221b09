"""The INVOICE LINES panel: numbered rows, then the total."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Line
from subaward_review.domain.quote import Quote
from subaward_review.text.dates import DATE

#: A row of the file: its number from 1, and its text without the indent.
Row = tuple[int, str]

MAX_LINES = 5_000

_CLEAN_SUM = r"\$((?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})\.[0-9][0-9])"
# Nearly every row is this clean, and is read in one step.
_CLEAN_ROW = re.compile(
    rf"([0-9]{{1,5}}) +([A-Za-z]+(?: [A-Za-z]+)*) +(20[0-9][0-9]-[0-9][0-9]-[0-9][0-9])"
    rf" +{_CLEAN_SUM} +{_CLEAN_SUM}  +(.*)"
)
_CURRENCY = r"(?:US ?\$|\$|USD)"
#: Where an amount ends, in any dress. Stray letters stay inside it, so that the error can quote it whole.
SUM = (
    rf"[-−–+(]? ?{_CURRENCY}? {{0,12}}[-−–(]? ?"
    r"(?:[0-9]{1,3}(?:[ \u00a0\u202f][0-9]{3})+[.,][0-9][0-9]|[^\s$(]*[0-9][^\s)]*)"
    r"(?:[ \u00a0](?:USD|CR|\$)(?=\s\s|\t|$|\)))?\)?"
)
_SUMS = re.compile(
    rf"\s*(?P<current>{SUM})\s+(?P<cumulative>{SUM})(?:\s+(?P<description>.*))?", re.IGNORECASE
)
_START = re.compile(r"#?(?P<number>[0-9]{1,5})[.):]?\s+(?P<rest>[^\W\d].*)")
_CATEGORY = re.compile(r"(?:[^\s\d$(]\S*)(?: (?![-−$(]+[0-9$])[^\s\d$]\S*)*")
_UNDATED = re.compile(r"\s*(?:-+|—|–|n/?a|none|various)(?=\s)", re.IGNORECASE)
_TOTAL = re.compile(
    r"total\s+this\s+invoice\b[^0-9$]*?(?=[-−–(]* ?(?:\$|USD|US\$|[0-9])|$)(.*)", re.IGNORECASE
)
_HEADING = re.compile(
    r"\W*(?:no\.?|line)?\s*category\s+service\s+date\s+current(?:\s+period)?\s+cumulative", re.I
)
_CENTS = re.compile(r"[0-9][.,][0-9][0-9]\b.*[0-9][.,][0-9][0-9]\b")


class LinesPanel(NamedTuple):
    """Reads the panel with the document's own way of writing sums, dates and categories."""

    cents: Callable[[str], int]
    day: Callable[[str], date]
    categories: Callable[[str], tuple[str, ...]]

    def read(self, rows: list[Row]) -> tuple[tuple[Line, ...], int]:
        if len(rows) > MAX_LINES:
            raise Unreadable(f"the invoice has more than {MAX_LINES:,} lines")
        lines: list[Line] = []
        total = None
        for number, text in rows:
            try:
                if total is not None:
                    if _TOTAL.match(text) or _START.match(text):
                        raise Unreadable("a line or a second total stands after the total")
                elif clean := _CLEAN_ROW.fullmatch(text):
                    lines.append(self._clean_line(clean, Quote(text, number)))
                elif printed := _TOTAL.match(text):
                    total = self.cents(printed[1].strip())
                elif _HEADING.match(text):
                    continue
                elif lines and not _CENTS.search(text) and not (_START.match(text) and DATE.search(text)):
                    lines[-1] = _continued(lines[-1], text)
                else:
                    lines.append(self._line(Quote(text, number)))
            except Unreadable as error:
                raise Unreadable(f"row {number}: {error}") from None
        if total is None:
            after = f"row {rows[-1][0]}: " if rows else ""
            raise Unreadable(f"{after}the lines end with no TOTAL THIS INVOICE row; the file may be cut off")
        return tuple(lines), total

    def _clean_line(self, found: re.Match[str], row: Quote) -> Line:
        number, label, day, current, cumulative, description = found.groups()
        amount = int(current.replace(",", "").replace(".", ""))
        to_date = int(cumulative.replace(",", "").replace(".", ""))
        line = Line(int(number), label, amount, row, description, self.day(day), to_date)
        return line if self.categories(label) == (label,) else self._named(line)

    def _line(self, row: Quote) -> Line:
        start = _START.fullmatch(row.text)
        if start is None:
            raise Unreadable(f"{row.text[:60]!r} does not start with a line number and a category")
        rest = start["rest"]
        dated = DATE.search(rest)
        day = None
        if dated and not re.search(r"[0-9$]", rest[: dated.start()]):
            label, day, rest = rest[: dated.start()].strip(), self.day(dated[0]), rest[dated.end() :]
        elif category := _CATEGORY.match(rest):
            label, rest = category[0], rest[category.end() :]
            if blank := _UNDATED.match(rest):
                rest = rest[blank.end() :]
            elif re.match(r"\s*\w+[-/]\w+", rest):
                raise Unreadable(f"the service date {rest.split()[0]!r} is not a date")
        else:
            label = ""
        sums = _SUMS.fullmatch(rest)
        if not label or sums is None:
            raise Unreadable(
                f"line {start['number']} needs a category, a date, a current amount and a cumulative amount"
            )
        amount, to_date = self.cents(sums["current"]), self.cents(sums["cumulative"])
        return self._named(
            Line(int(start["number"]), label, amount, row, sums["description"] or "", day, to_date)
        )

    def _named(self, line: Line) -> Line:
        """With the category that its label means."""
        category, *others = self.categories(line.category)
        label = "" if line.category == category else line.category
        return replace(line, category=category, label=label, alternatives=tuple(others))


def _continued(line: Line, text: str) -> Line:
    if not text.strip("-=_ "):
        return line
    row = Quote(f"{line.row.text}\n{text}", line.row.row)
    return replace(line, description=f"{line.description} {text}".strip(), row=row)
