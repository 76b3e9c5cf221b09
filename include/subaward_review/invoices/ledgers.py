"""Ledger detail: the transactions in some tables."""

from collections.abc import Collection, Iterator

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Transaction
from subaward_review.invoices.categories import name_categories
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import Entry, Role
from subaward_review.invoices.roles import run_making
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.tables import Column, TableRecord
from subaward_review.invoices.wording import by_words, says
from subaward_review.text.words import remembered, words_of


def read_ledger(sheets: list[Sheet], context: Context, billed: Collection[int] = ()) -> list[Transaction]:
    """Raises Unreadable where any row is in doubt, since such a ledger supports nothing.

    A column that makes one of the `billed` sums is the column of amounts, whatever its heading.
    """
    tables = [_by_column(sheet) if sheet.on_its_side else _by_row(sheet, {*billed} - {0}) for sheet in sheets]
    context.dates.settle_by([entry.date for entries in tables for entry in entries if entry.date])
    transactions = [row for entries in tables for row in _transactions(entries, context)]
    if not transactions:
        raise Unreadable("no table of transactions was found: it needs a heading such as Amount, or Debit")
    return transactions


def _spent(sheet: Sheet) -> list[TableRecord]:
    marked = [column for column, role in sheet.worded.items() if role in ("item", "code", "reference")]
    return [row for row in sheet.table.records if not any(_is_unspent(row.text(each)) for each in marked)]


@remembered
def _is_unspent(mark: str) -> bool:
    """Budgets and encumbrances are marked by a word or a code that stands by itself."""
    is_a_reference = mark.isupper() and mark.isalnum() and not mark.isalpha()
    return (
        not is_a_reference
        and len(mark) < 20
        and len(words_of(mark)) <= 2
        and says("rows", "unspent", mark) > 0
    )


def _by_column(sheet: Sheet) -> list[Entry]:
    """A payroll report has a column for salary and one for benefits."""
    columns = [column for column in sheet.figures.columns if column.meaning.is_plainly_named]
    entries = []
    for record in _spent(sheet):
        for column in columns:
            entry = sheet.labels.entry(record, {"current": column})
            if entry.cents and entry.label and not entry.meaning.is_sum:
                entry.words, entry.meaning, entry.is_category = _all_words(entry), column.meaning, True
                entries.append(entry)
    return entries


def _all_words(entry: Entry) -> str:
    return ", ".join(filter(None, [entry.label, entry.words]))


def _by_row(sheet: Sheet, billed: set[int]) -> list[Entry]:
    column = _amounts(sheet, billed)
    entries = sheet.entries(column, _spent(sheet))[0] if column else []
    # An account's name may be the sender's own, which the invoice then uses too.
    are_accounts = any(says("columns", "category", each.heading) > 0 for each in sheet.labels.naming[:1])
    above: list[Entry] = []
    for entry in entries:
        entry.is_category |= are_accounts
        entry.role = _role(entry, above, bool(sheet.labels.dates))
        if entry.role == "line":
            above.append(entry)
        if entry.role == "line" and "current" not in entry.figures:
            shown = entry.illegible and f"{entry.illegible.text[:40]!r} is not an amount"
            raise _refusal(entry, shown or "the amount is blank")
    for last in entries[-1:]:
        if last.role == "sum" and last.row.scanned and not run_making(last.cents, above[::-1]):
            raise _refusal(last, "the scanned transactions do not add up to their total")
    title = words_of(sheet.table.title.rpartition(": ")[2])
    name = " ".join([word for word in title if not says("titles", "ledger", word)])
    is_named = entries and sheet.conventions.is_plainly_named(name)
    return [sheet.section(name), *entries] if is_named else entries


def _refusal(entry: Entry, cause: object) -> Unreadable:
    return Unreadable(f"{entry.row.quote.place}: {cause}")


def _amounts(sheet: Sheet, billed: set[int]) -> Column | None:
    figures, scores = sheet.figures, sheet.figures.billed(set())
    tying = [column for column in scores if _makes(figures.values[column], billed)]
    likely = tying or [column for column, score in scores.items() if score > -7 or figures.currency[column]]
    if likely and figures.is_foreign(likely[0]):
        currency = figures.currency[likely[0]]
        raise Unreadable(f"its amounts are in {currency}, and the invoice's are in US dollars")
    return likely[0] if likely else None


def _makes(values: list[int | None], sums: set[int]) -> bool:
    """By all its rows, with or without a total under them."""
    whole = sum(filter(None, values))
    return whole in sums or (whole / 2 in sums and whole / 2 == values[-1])


def _role(entry: Entry, above: list[Entry], has_dates: bool) -> Role:
    has_amount = "current" in entry.figures or entry.illegible is not None
    if entry.date:
        return "line" if has_amount or not entry.record.main.figures else "memo"
    if not has_amount:
        return "memo" if entry.record.main.figures and not entry.record.is_a_coded_name else "section"
    scores = by_words("rows", f"{entry.label} {entry.words}")
    is_worded = entry.label or entry.words
    if "sum" in scores or not is_worded or (has_dates and run_making(entry.cents, above[::-1])):
        return "sum"
    is_aside = scores.get("account", 0) > 0 or "memo" in scores
    return "memo" if has_dates and is_aside and not entry.is_category else "line"


def _transactions(entries: list[Entry], context: Context) -> Iterator[Transaction]:
    sectioned = any(entry.role in ("section", "sum") and entry.meaning.categories for entry in entries)
    for entry in entries:
        # A description is no category, though it may mention one: a travel adapter is a supply.
        is_described = entry.role == "line" and not entry.is_category
        if is_described and (sectioned or not entry.meaning.is_plainly_named):
            entry.words, entry.meaning = _all_words(entry), entry.meaning.of("")
    for each in name_categories(entries, repeats=sectioned or any(entry.is_category for entry in entries)):
        entry, label = each.entry, each.name.text
        category = each.categories[0] if each.categories else label
        try:
            day = context.dates.day(entry.date) if entry.date else None
        except Unreadable as error:
            raise _refusal(entry, error) from None
        yield Transaction(
            category,
            entry.cents,
            entry.quote(),
            entry.words or ("" if entry.is_category and each.name.names_category else entry.label),
            entry.texts.get("vendor", ""),
            day,
            entry.texts.get("reference", ""),
            label if label != category else "",
            each.categories[1:],
        )
