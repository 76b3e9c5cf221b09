"""The six-panel text invoice: header, terms, billed to date, lines, case notes and certification."""

import re
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TypeVar

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Certification, Invoice
from subaward_review.domain.quote import Quote
from subaward_review.domain.terms import Dated, Period, Terms
from subaward_review.invoices import sixpanel_terms as wording
from subaward_review.invoices.sixpanel_rows import SUM, LinesPanel, Row
from subaward_review.text.amounts import decimal_mark_of, parse_cents
from subaward_review.text.dates import DATE, DateOrder, date_orders, parse_date
from subaward_review.text.words import remembered

T = TypeVar("T")

MAX_ROWS = 20_000
MAX_ROW_LENGTH = 4_000

HEADER, TERMS, BILLED, LINES = "INVOICE HEADER", "SUBAWARD TERMS", "BILLED TO DATE", "INVOICE LINES"
NOTES, CERTIFICATION = "CASE NOTES", "CERTIFICATION"
_PANEL = re.compile(
    r"(invoice\s+header|subaward\s+terms|billed\s+to\s+date|invoice\s+lines|case\s+notes|certification)\b(.*)",
    re.I,
)
_MARK = re.compile(r"^[^\S\n]*invoice[^\S\n]+header\b", re.IGNORECASE | re.MULTILINE)
_SECOND_MARK = re.compile(
    r"^\s*(?:subaward\s+terms|billed\s+to\s+date|invoice\s+lines)\b", re.I | re.MULTILINE
)
_HEADER_LABEL = re.compile(
    r"(invoice(?:\s+(?:period|date|type))?|subaward(?:\s+(?:title|amount))?|subrecipient|submitted|po\s+number"
    r"|final|type|status|revises|replaces|supersedes)\b(?:\s(?:number|no\.?|id|#)(?=[\s:]))?[\s:]*(.*)",
    re.IGNORECASE,
)
_TERMS_LABEL = re.compile(
    r"(period\s+of\s+performance|indirect\s+cost\s+rate|indirect\s+cost\s+base|cost\s+share\s+required"
    r"|unallowable\s+categories|prior\s+approval\s+required|approved\s+budget)\b[\s:]*(.*)",
    re.IGNORECASE,
)
_CLEAN_BALANCE = re.compile(r"([A-Za-z]+) +\$([0-9]{1,3}(?:,[0-9]{3}){0,2})\.([0-9][0-9])")
_BALANCE = re.compile(rf"([^\W\d].*?)[\s:.]*\s({SUM})", re.IGNORECASE)
_ISO_PERIOD = re.compile(r"([0-9]{4}-[0-9][0-9]-[0-9][0-9]) to ([0-9]{4}-[0-9][0-9]-[0-9][0-9])")
_FINAL = re.compile(r"(?:\s+[-–,]?\s*|\s*\()final(?: invoice)?\)?$", re.IGNORECASE)
_MARKED_FINAL = re.compile(r"(?<!not )(?<!non-)\bfinal\b", re.IGNORECASE)
_SAYS_FINAL = re.compile(
    r"^final(?: invoice)?(?:$|[.:,]| -| for)|\bthis is (?:the|our) final (?:invoice|bill)", re.IGNORECASE
)
_SIGNED = re.compile(r"(?:signed|signature|/s/|certified by)(?: by)?(?![a-z])[\s:]*(.*)", re.IGNORECASE)
_BLANK_SIGNATURE = re.compile(
    r",|[\W\d_]*(?:$|(?:date|title|unsigned|not signed|pending|none|n/a)\b)|\W*_{3}", re.I
)
_SENTENCE_END = re.compile(r"[.!][\"”)]*$", re.MULTILINE)
_SIGNATURE_END = re.compile(rf"(?:{DATE.pattern})(?<=[0-9][0-9])$|__$", re.IGNORECASE)
_UNCERTIFIED = re.compile(
    r"\W*(?:none|n/?a|tbd|pending|missing|not|no|to (?:follow|be)|unsigned|omitted|(?:left |intentionally )*blank)\b"
    r"|.{0,30}certification (?:\w+ ){0,3}(?:missing|not|omitted|pending|follow)|.{0,20}(?:not|unable to) certif",
    re.IGNORECASE,
)


def is_six_panel(text: str) -> bool:
    if text.startswith("SUBAWARD INVOICE - SUBRECIPIENT BILLING\n\nINVOICE HEADER\n"):
        return True
    return bool("header" in text.lower() and _MARK.search(text) and _SECOND_MARK.search(text))


def parse(text: str, conventions: Conventions) -> Invoice:
    """Raises Unreadable, with the row and the cause, for anything that cannot be read with certainty."""
    return _SixPanel(text, conventions).invoice()


def _panels(text: str) -> dict[str, list[Row]]:
    rows = text.split("\n")
    if len(text) > MAX_ROW_LENGTH and (len(rows) > MAX_ROWS or max(map(len, rows)) > MAX_ROW_LENGTH):
        raise Unreadable(
            f"a text invoice may have {MAX_ROWS:,} rows of {MAX_ROW_LENGTH:,} characters at most"
        )
    panels: dict[str, list[Row]] = {}
    current: list[Row] = []
    # Where panels are indented under their headings, an indented row is never a heading.
    indented = "\nINVOICE HEADER\n " in text
    for number, raw in enumerate(rows, 1):
        row = raw.strip()
        if not row:
            continue
        heading = None if indented and raw[0] == " " else _heading(row, indented)
        if heading is None:
            current.append((number, row))
        elif heading in panels:
            raise Unreadable(f"row {number}: the {heading} panel is repeated; put one invoice in each file")
        else:
            current = panels[heading] = []
    return panels


@remembered
def _heading(row: str, outdented: bool) -> str | None:
    found = _PANEL.match(row)
    if found is None:
        return None
    name, rest = " ".join(found[1].upper().split()), found[2].strip()
    # A case note may begin "Certification will follow", which is a sentence and no heading.
    plain = (
        not rest or rest[0] in "(:-–—" or re.match(r"(?:by|of|and|from|for|statement)\b[^.]*$", rest, re.I)
    )
    return name if plain or (outdented and found[1].isupper()) else None


@remembered
def _iso_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if len(text) == 10 and text[:2] == "20" and text[5] != "W" else None
    except ValueError:
        return None


def _label(pattern: re.Pattern[str], text: str) -> tuple[str, str] | None:
    found = pattern.match(text)
    return (" ".join(found[1].lower().split()), found[2]) if found else None


# Most rows of these panels stand word for word in many invoices, so each is read once.
_header_label = remembered(partial(_label, _HEADER_LABEL))
_terms_label = remembered(partial(_label, _TERMS_LABEL))


@remembered
def _clean_balance(text: str) -> tuple[str, int] | None:
    clean = _CLEAN_BALANCE.fullmatch(text)
    return (clean[1], int(clean[2].replace(",", "") + clean[3])) if clean else None


class _SixPanel:
    def __init__(self, text: str, conventions: Conventions) -> None:
        self.text, self.panels, self.conventions = text, _panels(text), conventions

    def invoice(self) -> Invoice:
        for name in (HEADER, LINES):
            if name not in self.panels:
                last = self.text.rstrip().count("\n") + 1
                raise Unreadable(f"row {last}: the file ends with no {name} panel; it may be cut off")
        header, _ = self._fields(self.panels[HEADER], _header_label)
        field = partial(self._field, header, HEADER)
        number, subaward = field("invoice", str), field("subaward", str)
        period = field("invoice period", self._period)
        lines, total = LinesPanel(self._cents, self._day, self._categories).read(self.panels[LINES])
        notes = tuple([Quote(text, row) for row, text in self.panels.get(NOTES, ())])
        final = self._is_final(header, notes)
        replaced = header.get("revises") or header.get("replaces") or header.get("supersedes")
        return Invoice(
            number=_FINAL.sub("", number) if final else number,
            subaward=subaward,
            lines=lines,
            period=period,
            total_cents=total,
            po_number=header.get("po number", (0, ""))[1],
            subrecipient=header.get("subrecipient", (0, ""))[1],
            submitted=field("submitted", self._dated) if "submitted" in header else None,
            final=final,
            revises=replaced[1] if replaced else "",
            billed_to_date=self._balances(self.panels[BILLED]) if BILLED in self.panels else None,
            terms=self._terms(subaward) if self.panels.get(TERMS) else None,
            notes=notes,
            certification=self._certification(self.panels.get(CERTIFICATION, [])),
        )

    def _is_final(self, header: dict[str, Row], notes: tuple[Quote, ...]) -> bool:
        if "final" not in self.text.lower():
            return False
        if "final" in header:
            return not re.search(r"\b(?:no|n|false)\b|\[ *\]", header["final"][1], re.IGNORECASE)
        labels = ("invoice", "invoice period", "invoice type", "type", "status")
        marks = [self.text.partition("\n")[0], *(header[label][1] for label in labels if label in header)]
        return bool(_MARKED_FINAL.search(" ".join(marks))) or any(
            _SAYS_FINAL.search(note.text) for note in notes
        )

    def _fields(
        self, rows: list[Row], label_of: Callable[[str], tuple[str, str] | None]
    ) -> tuple[dict[str, Row], list[Row]]:
        """The labelled values of a panel, and the rows of its budget."""
        fields: dict[str, Row] = {}
        budget: list[Row] = []
        last = ""
        for number, text in rows:
            if labelled := label_of(text):
                last, value = labelled
                if last in fields:
                    raise Unreadable(f"row {number}: the {last!r} row is repeated")
                fields[last] = (number, value)
            elif last == "approved budget":
                budget.append((number, text))
            elif last and label_of is _terms_label:
                fields[last] = (fields[last][0], f"{fields[last][1]} {text}".strip())
        return fields, budget

    def _field(self, fields: dict[str, Row], panel: str, label: str, read: Callable[[str], T]) -> T:
        if label not in fields:
            rows = self.panels[panel]
            where = f"rows {rows[0][0]} to {rows[-1][0]}: " if rows else ""
            raise Unreadable(f"{where}the {panel} panel has no {label!r} row")
        number, value = fields[label]
        try:
            if not value:
                raise Unreadable("it is blank")
            return read(value)
        except Unreadable as error:
            raise Unreadable(f"row {number}: {label}: {error}") from None

    def _terms(self, subaward: str) -> Terms | None:
        fields, budget = self._fields(self.panels[TERMS], _terms_label)
        if not fields:
            return None
        if not budget:
            raise Unreadable(f"row {self.panels[TERMS][-1][0]}: the {TERMS} panel has no approved budget")
        term = partial(self._field, fields, TERMS)
        base, cap = term("indirect cost base", wording.base)
        shared = "cost share required"
        return Terms(
            subaward=subaward,
            period=term("period of performance", self._period),
            indirect_rates=(Dated(term("indirect cost rate", wording.rate)),),
            indirect_base=base,
            subcontract_cap_cents=cap,
            unallowable=term("unallowable categories", wording.kinds),
            prior_approval=term("prior approval required", wording.kinds),
            equipment_threshold_cents=term("prior approval required", wording.equipment_threshold),
            budget=self._balances(budget),
            cost_share_required=term(shared, wording.yes_or_no) if shared in fields else None,
        )

    def _balances(self, rows: list[Row]) -> dict[str, int]:
        balances: dict[str, int] = {}
        for number, text in rows:
            if clean := _clean_balance(text):
                label, cents = clean
            elif not re.search(r"[0-9$]", text) and not self.conventions.categories(text):
                continue  # a rule, a column heading, or "nothing billed yet"
            elif found := _BALANCE.fullmatch(text):
                try:
                    label, cents = found[1], self._cents(found[2])
                except Unreadable as error:
                    raise Unreadable(f"row {number}: {error}") from None
            else:
                raise Unreadable(f"row {number}: {text[:60]!r} is not a category and an amount")
            category = self._categories(label)[0]
            if category in balances:
                raise Unreadable(f"row {number}: the category {category} is repeated")
            if category[:5].lower() != "total":
                balances[category] = cents
        return balances

    def _certification(self, rows: list[Row]) -> Certification | None:
        statement, signature = rows, None
        for position, (number, text) in enumerate(rows):
            if text[0] in "Ss/Cc" and (signed := _SIGNED.match(text)):
                statement = rows[:position]
                signature = None if _BLANK_SIGNATURE.match(signed[1]) else Quote(text, number)
                break
        words = "\n".join([text for _, text in statement])
        if len(words) < 10 or not re.search(r"[A-Za-z]{3}", words) or _UNCERTIFIED.match(words):
            return None
        # A whole file ends on a finished sentence, a finished row, or the date of a signature.
        last, finished_row = rows[-1][1], self.text[-1] == "\n"
        if statement is rows:
            whole = bool(_SENTENCE_END.search(words if finished_row else last))
        else:
            whole = finished_row or bool(_SIGNATURE_END.search(last))
        if not whole:
            raise Unreadable(f"row {rows[-1][0]}: the certification stops short; the file may be cut off")
        return Certification(Quote(words, statement[0][0]), signature)

    def _categories(self, label: str) -> tuple[str, ...]:
        return self.conventions.categories(label) or (" ".join(label.split()),)

    def _cents(self, text: str) -> int:
        try:
            return parse_cents(text)
        except Unreadable:
            return parse_cents(text, decimal_mark_of(re.findall(r"[0-9][.,][0-9][0-9](?=\s)", self.text)))

    def _day(self, text: str) -> date:
        return _iso_date(text) or parse_date(text, self._date_order)

    def _dated(self, text: str) -> date:
        if day := _iso_date(text):
            return day
        found = DATE.search(text)
        return self._day(found[0] if found else text)

    def _period(self, text: str) -> Period:
        plain = _ISO_PERIOD.fullmatch(text)
        days = plain.groups() if plain else DATE.findall(text)
        if len(days) != 2:
            raise Unreadable(f"{text[:80]!r} is not a first and a last date")
        period = Period(self._day(days[0]), self._day(days[1]))
        if period.end < period.start:
            raise Unreadable(f"{text!r} ends before it starts")
        return period

    @cached_property
    def _date_order(self) -> DateOrder | None:
        # A description's dates are the sender's prose, and may be written another way than the columns.
        columns = [found[0] for _, text in self.panels[LINES] if (found := DATE.search(text))]
        fields = [text for panel in (HEADER, TERMS) for _, text in self.panels.get(panel, ())]
        orders = date_orders(columns + [found for text in fields for found in DATE.findall(text)])
        return orders[0] if len(orders) == 1 else None
