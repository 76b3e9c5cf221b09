"""Puts one invoice together, once its bill is found."""

from collections.abc import Iterator

from msgspec.structs import replace

from subaward_review.documents import Row
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Certification, Invoice, Line
from subaward_review.domain.quote import Quote
from subaward_review.invoices import gaps
from subaward_review.invoices.attached import attached_backup
from subaward_review.invoices.billing import Bill, read_table
from subaward_review.invoices.context import Context
from subaward_review.invoices.currency import read_conversion, require_dollars
from subaward_review.invoices.exports import Exported
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.lines import build_lines
from subaward_review.invoices.markings import read_markings, read_paid_stamp
from subaward_review.invoices.numbers import read_number, read_revised
from subaward_review.invoices.period import read_dates
from subaward_review.invoices.remit import bank_notice, masked, read_remit
from subaward_review.invoices.sender import read_sender
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.signing import read_signing
from subaward_review.invoices.stated import ASKS, stated
from subaward_review.invoices.subaward import PrintedNumbers
from subaward_review.invoices.totals import Totals, settle_total
from subaward_review.invoices.wording import says

NOT_ITEMISED = "Not itemised"
_NO_TABLE = "no table of costs was found, so the invoice may be cut off"
_PARTS = ("Personnel", "Fringe", "Travel", "Supplies", "Equipment", "Indirect")


class InvoiceDraft:
    def __init__(
        self,
        context: Context,
        page: Fields,
        account: PrintedNumbers,
        bill: Bill | None,
        sheets: list[Sheet],
        export: Exported | None = None,
    ) -> None:
        self.context, self.page, self.account, self.export = context, page, account, export
        self.bill = None if bill and bill.is_one_sum and stated(page, "total", ASKS) else bill
        self.others = [sheet for sheet in sheets if not self.bill or sheet not in self.bill.sheets]
        self.records = [entry.record for entry in self.bill.tally.entries] if self.bill else []
        detail = [record for sheet in self.others if sheet.lists_costs for record in sheet.table.records]
        #: All that stands around the tables.
        self.fields = page if export else page.without([*self.records, *detail])

    def invoice(self) -> Invoice:
        context, fields, bill, document = self.context, self.fields, self.bill, self.context.document
        number, sender = read_number(fields, self.account, context), read_sender(fields, context)
        period, invoice_date = read_dates(fields, self.records, number, context)
        lines, totals = self._itemised(bill) if bill else self._one_sum()
        rows = self._rows()
        signing, markings = read_signing(document, rows), read_markings(document, rows)
        certification = (self.export and self.export.certification(document)) or signing.certification
        final = markings.final or (self.export and self.export.final(document))
        marks = {"final": final, "signed": signing.signature}
        context.places |= {name: quote for name, quote in marks.items() if quote}
        backup = attached_backup(self.others, lines, context)
        for doubt in filter(None, [signing.doubt, markings.doubt, read_paid_stamp(document, rows)]):
            context.ask(doubt)
        if bill:
            gaps.cut_off(bill, totals.total, bool(self.export or certification), context)
            gaps.other_column(bill, context)
            gaps.second_table(bill, self.others, context)
        subaward, po_number = self.account
        return Invoice(
            number,
            # Invoices that name no subaward must not be taken for one another's history.
            subaward or ("" if po_number else f"unknown ({sender[:60] or number})"),
            lines,
            period=period,
            total_cents=totals.total,
            po_number=po_number,
            subrecipient=sender,
            submitted=invoice_date,
            final=bool(final),
            revises=read_revised(fields),
            cumulative_total_cents=self._cumulative(totals.total or 0),
            wrong_subtotals=totals.wrong,
            cost_share_cents=self._cost_share("cost_share", "current"),
            cost_share_to_date_cents=self._cost_share("cost_share_to_date", "cumulative"),
            notes=tuple(self._notes(certification)),
            certification=certification,
            backup=backup,
            layout=document.kind,
            kind=markings.kind,
            itemised=bill is not None and (len(lines) > 1 or not _is_vague(lines[0], context)),
            remit=read_remit(fields, context),
            conversion=read_conversion(bill, fields, context) if bill else None,
            remit_notice=bank_notice(fields),
            void=markings.void,
            hidden=document.hidden,
            places=context.places,
            doubts=tuple(context.doubts),
        )

    def _rows(self) -> list[Row]:
        """The invoice's own rows, with the typed lines to sign on, which are no strips."""
        header = self.export.header if self.export else None
        rows: list[Row] = []
        for strip in self.page.strips:
            rows += [] if strip is header else [strip.row, *strip.lines_under]
        return rows

    def _itemised(self, bill: Bill) -> tuple[tuple[Line, ...], Totals]:
        require_dollars(bill, self.fields)
        self.context.dates.settle_by([entry.date for entry in bill.tally.lines if entry.date])
        lines = tuple(build_lines(bill.tally.entries, self.context))
        if not lines:
            raise Unreadable(_NO_TABLE)
        return lines, settle_total(bill.tally, self.fields, self.context)

    def _one_sum(self) -> tuple[tuple[Line, ...], Totals]:
        asked = stated(self.page, "total", ASKS)
        if not asked:
            raise Unreadable(_NO_TABLE)
        spot, cents = asked[0].spot, asked[0].cents
        place = self.context.places["total"] = self.page.quote(spot)
        row = self.page.strips[spot.at].row.quote
        return (Line(1, NOT_ITEMISED, cents, row, amount_at=place),), Totals(cents, ())

    def _cumulative(self, total: int) -> int | None:
        if self.bill and "cumulative" in self.bill.roles:
            rows = self.bill.tally.rows
            sums = [each for each in rows[rows.index(self.bill.tally.lines[-1]) :] if each.role == "sum"]
            totals = [each.amount("cumulative") for each in sums if each.cents == total]
            return next((cents for cents in totals if cents is not None), None)
        amounts = stated(self.fields, "cumulative_total", 6)
        # "Cumulative labor" is a part's.
        categories = self.context.conventions.categories
        wholes = (each for each in amounts if not {*categories(each.label)} & {*_PARTS})
        return next((each.cents for each in wholes if each.cents >= total), None)

    def _cost_share(self, role: str, column: str) -> int | None:
        """From a column of the bill, from a table of its own, or from a line of text."""
        if self.bill and role in self.bill.roles:
            found = self.bill.tally
            total = found.total.amount(role) if found.total else None
            return sum(entry.amount(role) or 0 for entry in found.lines) if total is None else total
        for sheet in self.others:
            share = read_table(sheet, set(), self.context) if sheet.is_cost_share else None
            if share and column in share.roles:
                return sum(entry.amount(column) or 0 for entry in share.tally.lines)
        return next((each.cents for each in stated(self.fields, role, 6)), None)

    def _notes(self, certification: Certification | None) -> Iterator[Quote]:
        """What the sender says in sentences, apart from the certification."""
        statement = certification.statement.text if certification else ""
        for token in self.fields.tokens:
            if token.text.count(" ") >= 2 and token.text[:40] not in statement:
                yield masked(replace(self.fields.strip(token).row.quote, text=token.text))


def _is_vague(line: Line, context: Context) -> bool:
    """Such as "Research services for January", which says nothing of what was bought."""
    label = line.label or line.category
    is_vague = says("rows", "vague", label) >= 4 and not context.conventions.is_plainly_named(label)
    return is_vague and line.category in ("Other", "Subcontract", label)
