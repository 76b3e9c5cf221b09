"""The letter about one invoice. The same review and template always give the same words, so an edited
copy can be audited with nothing but the home."""

import re
from datetime import date
from typing import TYPE_CHECKING, Any

from subaward_review.domain.errors import UsageError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.review import Review
from subaward_review.receipts.figures import Figure, printable, unmarked
from subaward_review.receipts.gate import AuditOutcome, Gate
from subaward_review.receipts.sentences import SentenceReader
from subaward_review.rules.rulebook import built_in, load_rulebooks
from subaward_review.store.home import Home
from subaward_review.writing import drafts, markup
from subaward_review.writing.drafts import Cite, Claim, Draft
from subaward_review.writing.files import decode
from subaward_review.writing.letter_facts import SUMMARY, LetterFacts, LetterSentence, Point

if TYPE_CHECKING:
    from subaward_review.store import Store

#: In the home. Where it is absent, the built-in template is used.
OFFICE_TEMPLATE = "templates/letter.md"
_FORMATS = {"": "md", "md": "md", "markdown": "md", "txt": "md", "html": "html", "htm": "html", "pdf": "pdf"}
MEDIA_TYPES = {
    "md": "text/markdown; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "pdf": "application/pdf",
}


def format_of(suffix: str) -> str:
    found = _FORMATS.get(suffix.lstrip(".").lower())
    if found is None:
        raise UsageError(f"a letter is written as .md, .html or .pdf, and not as {suffix}")
    return found


def stored_letter(store: "Store", review_id: str, dated: date | None = None) -> "Letter":
    closing = store.record(review_id).closing
    reason = closing.why if closing and closing.action == "returned" else None
    return Letter(store.review(review_id), store.home, dated, store.invoice(review_id), reason)


def write_letter(store: "Store", review_id: str, suffix: str) -> bytes:
    """On the office's template, in code's own words."""
    return stored_letter(store, review_id).write(format_of(suffix))


class Letter:
    def __init__(
        self,
        review: Review,
        home: Home | None = None,
        dated: date | None = None,
        invoice: Invoice | None = None,
        returned_because: str | None = None,
    ) -> None:
        """The home holds the office's template and rulebooks, and the invoice the rows that findings name."""
        rulebook = None
        if review.certification != "PRESENT":  # the one term whose article a review does not carry
            books = load_rulebooks(home) if home else built_in()
            rulebook = next((book for book in books.values() if book.label == review.rulebook), None)
        self.facts = LetterFacts(review, invoice, rulebook, dated, returned_because)
        template = home.read(OFFICE_TEMPLATE) if home else None
        self.template = decode(OFFICE_TEMPLATE, template) if template else markup.built_in("letter.md")
        self.reader = self._cite_the_rules_own_words()
        self.default = Draft(
            [self._claim(point, said) for point in self.facts.points.values() for said in point.statements],
            self.facts.sums,
        )
        self.marked = self._fill(self.default)

    def write(self, format: str, draft: Draft | None = None) -> bytes:
        """The letter's bytes, once the gate has passed them as they are finally rendered."""
        drafts.validate(draft or self.default, self.facts, self.reader, self.default)
        drafts.reconcile(draft or self.default, self.facts)
        text = unmarked(self._fill(draft) if draft else self.marked)
        if format == "pdf":
            from subaward_review.receipts.pdf_page import read_pdf
            from subaward_review.writing.pdf import letter_pdf

            data = letter_pdf(text)
            page = read_pdf(data)
        else:
            text = markup.html_page(text, "letter") if format == "html" else text
            data, page = text.encode(), markup.read(text, format == "html")
        self.gate(format).require(page)
        return data

    def audit(self, text: str, format: str) -> AuditOutcome:
        markup.require_similar_size(self.marked, text)
        return self.gate(format).check(markup.read_copy(self.marked, text, format == "html"))

    def audit_pdf(self, data: bytes) -> AuditOutcome:
        from subaward_review.receipts.pdf_page import read_pdf

        return self.gate("pdf").check(read_pdf(data))

    def gate(self, format: str) -> Gate:
        text = markup.html_page(self.marked, "letter") if format == "html" else self.marked
        return Gate(self.facts, markup.read(text, format == "html", marked=True))

    def _cite_the_rules_own_words(self) -> SentenceReader:
        """Any number that a rule's message holds besides its operands is held as the rule worded it."""
        facts, reader = self.facts, SentenceReader(self.facts)
        known = len(facts.figures)
        general = [figure for figure in facts.figures.values() if figure.subject == facts.subject]
        for point in (*facts.points.values(), facts.notes):
            for said in (*point.statements, *point.arithmetic, *point.terms):
                text = markup.plain(said.text)
                said.figures += [figure for figure in general if figure.unit == "text"]
                for mention, figure in drafts.bind(text, said.figures, reader):
                    if figure is None:
                        said.figures.append(facts.as_worded(point, text, mention))
        return reader if len(facts.figures) == known else SentenceReader(facts)

    def _claim(self, point: Point, said: LetterSentence) -> Claim:
        text = markup.plain(said.text)
        cited = [figure for _, figure in drafts.bind(text, said.figures, self.reader) if figure]
        return Claim(point.id, text, [Cite(figure.id, figure.value, figure.unit) for figure in cited])

    def _fill(self, draft: Draft) -> str:
        facts, review = self.facts, self.facts.review
        claims: dict[str, list[str]] = {}
        reworded = {claim.section for claim in draft.claims}
        for claim in [*draft.claims, *(c for c in self.default.claims if c.section not in reworded)]:
            said = LetterSentence(claim.text, [facts.figures[cite.figure] for cite in claim.cites])
            claims.setdefault(claim.section, []).append(self._say(said))
        points = [self._point(each, claims[each.id]) for each in facts.points.values() if each.id != SUMMARY]
        requests = [request for point in facts.points.values() for request in point.requests]
        header = ("invoice", "subaward", "subrecipient", "period-start", "period-end", "received", "dated")
        shown = {name.replace("-", "_"): self._show(facts.figures.get(f"invoice.{name}")) for name in header}
        values = {
            **shown,
            "held": review.recommendation == "HOLD" or bool(points),
            "needs_revision": any("revised invoice" in request for request in requests),
            "needs_reply": bool(requests),
            "summary": claims[SUMMARY],
            "points": points,
            "lines": [point for point in points if point["number"]],
            "notes": [self._say(said) for said in facts.notes.statements],
            "fixed": self._fixed,
        }
        return markup.fill(OFFICE_TEMPLATE, self.template, values)

    def _point(self, point: Point, claims: list[str]) -> dict[str, Any]:
        number, category, amount = (
            self._show(self.facts.figures.get(f"{point.id}.{what}")) if point.verdict else ""
            for what in ("number", "category", "amount")
        )
        return {
            "title": point.title or f"Line {number}: {category}",
            "number": number,
            "category": category,
            "amount": amount,
            "verdict": markup.escape(point.verdict),
            "row": self._quote(point.row) if point.row else "",
            "place": self._show(point.place),
            "claims": claims,
            "evidence": [self._quote(row) for row in point.evidence],
            "terms": [self._say(said) for said in point.terms],
            "arithmetic": [self._say(said) for said in point.arithmetic],
            "requests": point.requests,
        }

    def _say(self, said: LetterSentence) -> str:
        return drafts.marked(said.text, said.figures, self.facts, self.reader)

    def _show(self, figure: Figure | None) -> str:
        return self.facts.mark(figure, markup.escape(figure.shown)) if figure else ""

    def _quote(self, figure: Figure) -> str:
        return markup.code_span(self.facts.mark(figure))

    def _fixed(self, text: object) -> str:
        """The office's own words, such as its address. They are held letter for letter."""
        words = re.sub(r"\s+", " ", printable(str(text)))
        office, how = Point("office", self.facts.subject), "written in the office's template"
        return self._show(self.facts.record(office, "", "office's words", "text", words, how))
