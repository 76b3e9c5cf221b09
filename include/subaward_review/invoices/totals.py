"""What an invoice finally asks for: its table's total, held against the amounts that stand around it."""

from itertools import combinations, product, takewhile
from typing import NamedTuple

from subaward_review.conventions.account_names import likely_category
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.money import dollars
from subaward_review.domain.quote import Quote
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import Entry
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.roles import is_close
from subaward_review.invoices.stated import ASKS, Stated, stated
from subaward_review.invoices.sums import Tally
from subaward_review.invoices.wording import is_all_said, says
from subaward_review.text.words import key_of, words_of

#: The evidence of a label that merely says "Total".
_TOTALS = 3
_BARE = frozenset(
    words_of("total amount net costs charges expenses current claimed for this the period of in usd us")
)


class Totals(NamedTuple):
    total: int | None
    #: Each sum that its rows do not make: its row, its amount and theirs.
    wrong: tuple[tuple[Quote, int, int], ...]


def settle_total(found: Tally, fields: Fields, context: Context) -> Totals:
    """The table's total, unless another amount is asked for and nothing on the page explains the difference."""
    document, billed = context.document, found.amounts
    wrong = [(row.quote(), row.cents, summed) for row, summed in found.wrong_subtotals()]
    total, place = (found.total.cents, found.total.place(document)) if found.total else (None, None)
    asked = _asked(found, fields)
    # A credit memo may show what it gives back as a positive amount.
    right = [each for each in asked if is_close(each.cents, billed) or is_close(-abs(each.cents), billed)]
    if right and not (total is not None and is_close(total, billed)):
        wrong += [(place, total, found.cents)] if place and total is not None else []
        total = right[0].cents if is_close(right[0].cents, billed) else -right[0].cents
        place = fields.quote(right[0].spot)
    strays = [each for each in asked if each not in right and not _is_explained(each, found, fields)]
    # One with words of its own ("Maximum amount payable") may be something else. It is, where the right
    # amount is asked for too, or where the table has it in another column.
    others = {figure.cents for figure in found.total.record.main.figures} if found.total else set()
    strays = [each for each in strays if not (right or each.cents in others) or _is_plain(each)]
    if strays and (total is None or is_close(total, billed)):
        total, place = strays[0].cents, fields.quote(strays[0].spot)
    if place:
        context.places["total"] = place
    _question(found, total, bool(wrong), context)
    return Totals(total, tuple(wrong))


def _asked(found: Tally, fields: Fields) -> list[Stated]:
    """A bare "Total" counts on a face page, or where the table has none. Further on it may be an annex's."""
    if asked := stated(fields, "total", ASKS):
        return asked
    bare = [each for each in stated(fields, "total", _TOTALS) if {*words_of(each.label)} <= _BARE]
    if not (bare and found.total):
        return bare
    first = found.lines[0].row
    above = len([*takewhile(lambda strip: strip.row is not first, fields.strips)])
    return [each for each in bare if each.spot.at < above]


def _is_explained(due: Stated, found: Tally, fields: Fields) -> bool:
    """By an earlier balance, a payment or an advance, which are about the account and not about the costs."""
    others = {abs(each.cents) for each in stated(fields, "adjustment", 4) if each.spot != due.spot}
    others |= {abs(entry.cents) for entry in found.tail if says("fields", "adjustment", entry.label) > 0}
    return any(
        found.cents + sum(sign * cents for sign, cents in zip(signs, chosen, strict=True)) == due.cents
        for count in (1, 2, 3)
        for chosen in combinations(sorted(others - {0})[:10], count)
        for signs in product((1, -1), repeat=count)
    )


def _is_plain(due: Stated) -> bool:
    whole = next((text for text, _ in due.spot.labels if text.endswith(due.label)), due.label)
    return is_all_said("fields", whole)


def _is_no_cost(entry: Entry, lines: list[Entry]) -> bool:
    """Its words are those of a base, of cost share, or, apart from the costs, of an earlier balance."""
    if entry.role != "line":
        return False
    name = entry.label.rstrip("0123456789.% ")
    if "costshar" in key_of(name) or "inkind" in key_of(name):
        return True
    is_apart = len(lines) > 1 and entry in (lines[0], lines[-1])
    is_aside = says("rows", "memo", name) > 0 or (is_apart and says("rows", "account", name) > 0)
    is_named = entry.meaning.of(name).categories or likely_category(name, ()) not in (None, INDIRECT)
    return is_aside and not is_named


def _question(found: Tally, total: int | None, has_wrong_sum: bool, context: Context) -> None:
    """A total that misses is the sender's fault only where every row was read with certainty."""
    document = context.document
    if total is None:
        for entry in found.rows:
            if entry.role == "sum" and entry.illegible:
                question = f"The total shows {entry.illegible.text[:40]!r}. What is it?"
                context.confirm("total", question, entry.place(document))
                break
        return
    gap = 0 if is_close(total, found.amounts) else abs(total - found.cents)
    if (gap or has_wrong_sum) and found.lines[0].row.scanned:
        question = "The figures read from the scan do not add up. Is each as the page shows it?"
        context.confirm("total", question, context.places["total"], dollars(total))
    elif gap and (row := _suspect(found, total)):
        question = (
            f"The lines add up to {dollars(found.cents)}, and the total is {dollars(total)}."
            f" Is the row {row.label!r} read rightly?"
        )
        printed = Candidate(dollars(total), context.places["total"])
        context.ask(Doubt("total", question, (printed, Candidate("", row.quote()))))
    elif not gap and (row := next((each for each in found.changed if _is_no_cost(each, found.lines)), None)):
        question = f"The total includes {row.label!r}, which does not look like a cost. Is it billed?"
        context.confirm("lines", question, row.quote(), "billed", f"billed {row.label}")


def _suspect(found: Tally, total: int) -> Entry | None:
    """The row that may be why the lines miss their total: one of just that amount, or one with none."""
    gap = total - found.cents
    unpriced = [entry for entry in found.entries[:1] if entry.role == "section" and entry.row.grid]
    rows = [row for row in found.rows if row.role not in ("line", "sum") and abs(row.cents) == abs(gap)]
    rows += [entry for entry in (*found.lines, *unpriced) if "current" not in entry.figures and gap > 0]
    # An illegible amount has its own question.
    return rows[0] if rows and not any(entry.illegible for entry in found.lines) else None
