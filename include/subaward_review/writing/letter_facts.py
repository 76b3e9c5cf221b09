"""The figures of a letter, each with its receipt, and the points that it makes. All come from one review."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any

from subaward_review.domain import categories
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.quote import Quote
from subaward_review.domain.review import OUR_OWN, Finding, LineReview, Operand, Problem, Review
from subaward_review.receipts.figures import Facts, Figure, Unit, money_value, printable, receipt_for
from subaward_review.receipts.sentences import NumberMention
from subaward_review.rules.rulebook import Rulebook
from subaward_review.text.numerals import scan
from subaward_review.writing.markup import built_in_yaml, plain

SUMMARY, NOTES = "summary", "notes"
#: Ledger rows quoted for one point. The rest are on the invoice's page.
MAX_EVIDENCE = 25

_READ = "read from the invoice"
_UNITS: dict[str, Unit] = {
    "cents": "money",
    "percent": "percent",
    "date": "date",
    "count": "count",
    "text": "text",
}


@dataclass
class LetterSentence:
    """Words written by code, and the figures that their numbers may be."""

    text: str
    figures: list[Figure]


@dataclass
class Point:
    """One section of the letter: a held line, or the findings of one code."""

    id: str
    subject: str
    title: str = ""
    verdict: str = ""
    row: Figure | None = None
    place: Figure | None = None
    statements: list[LetterSentence] = field(default_factory=list)
    evidence: list[Figure] = field(default_factory=list)
    terms: list[LetterSentence] = field(default_factory=list)
    arithmetic: list[LetterSentence] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)

    def say(self, text: str, *figures: Figure) -> None:
        self.statements.append(LetterSentence(text, list(figures)))


def wording() -> dict[str, Any]:
    return built_in_yaml("requests.yaml")


class LetterFacts(Facts):
    def __init__(
        self,
        review: Review,
        invoice: Invoice | None,
        rulebook: Rulebook | None,
        dated: date | None,
        reason: str | None = None,
    ) -> None:
        """`reason` is a person's for returning the invoice. The letter gives it where no fault explains the return."""
        super().__init__("the invoice")
        self.review = review
        self.lines = {line.line: line for line in review.lines}
        self.rows = {line.number: line.row for line in invoice.lines} if invoice else {}
        self.points: dict[str, Point] = {SUMMARY: Point(SUMMARY, self.subject)}
        self.invoice, self.notes = Point("invoice", self.subject), Point(NOTES, self.subject)
        self._header(dated)
        findings = [each for each in review.findings if each.code not in OUR_OWN]
        holds = [each for each in review.findings if each.severity == "hold"]
        final = {code for code, words in wording()["findings"].items() if words.get("alone")} - OUR_OWN
        alone = [each for each in holds if each.code in final]
        # The amount in question would include what our own questions are about.
        ours = any(each.code in OUR_OWN - {"to-confirm"} for each in holds)
        self._summary(with_amount_in_question=not ours and not alone)
        for category in categories.STANDARD:
            self.name(category)
        for line in review.lines:
            self.name(f"line {line.line}", f"line {line.line}")
            self.name(printable(line.category), f"line {line.line}")
        for line in () if alone else review.lines:
            self._line(line)
        if review.certification != "PRESENT":
            article = rulebook.article("certification") if rulebook else ""
            findings.insert(0, Finding("certification", "hold", (), "", article))
        for finding in alone or findings:
            self._finding(finding)
        if reason is not None and len(self.points) == 1:
            self._returned(plain(reason))

    def _returned(self, reason: str) -> None:
        words = wording()["findings"]["returned"]
        point = self.points["returned"] = Point("returned", "the return", words["title"])
        if reason:
            point.say(reason, self.record(point, "reason", "reason", "text", reason, "given by the reviewer"))
            point.requests.append(words["request"])
        else:
            point.say("We will write to you separately with the reason.")

    def record(
        self, of: Point, name: str, label: str, unit: Unit, value: str, how: str, *rows: object
    ) -> Figure:
        """One figure. An id that is taken by another value gets a number after it."""
        id = unique = f"{of.id}.{name}".removesuffix(".")
        while unique in self.figures and self.figures[unique].value != value:
            unique = f"{id}-{len(self.figures)}"
        if unique in self.figures:
            return self.figures[unique]
        inputs = {
            "review": self.review.id,
            "rulebook": self.review.rulebook,
            "terms": self.review.terms_version,
        }
        receipt = receipt_for(how, inputs, list(rows or [value]))
        return self.add(
            Figure(unique, of.subject, label, unit, value, f"The {label} of {of.subject}.", receipt)
        )

    def of_line(self, number: int, what: str) -> Figure:
        line = self.lines[number]
        kinds: dict[str, tuple[str, Unit, str]] = {
            "number": ("line", "line", str(number)),
            "amount": ("amount billed", "money", money_value(line.amount_cents)),
            "category": ("category", "text", printable(line.category)),
            "row": ("row as printed", "text", printable(line.citation or "")),
            "place": ("place in the file", "text", printable(line.place)),
        }
        row = (number, line.category, line.amount_cents, line.citation)
        return self.record(Point(f"line-{number}", f"line {number}"), what, *kinds[what], _READ, row)

    def as_worded(self, point: Point, text: str, mention: NumberMention) -> Figure:
        """A number that a rule's message holds and its operands do not."""
        how = "as the rule worded it in the stored review"
        if mention.unit == "count" and re.search(r"(?i)\bline $", text[: mention.start]):
            number = int(mention.text) if mention.text.isdecimal() else None
            if number in self.lines:
                return self.of_line(number, "number")
        if mention.unit == "section" and not mention.flaw:
            cited = mention.text if " " in mention.text else f"section {mention.text}"
            return self.record(point, "worded", "term cited", "section", cited, how, text)
        if mention.unit in ("money", "percent", "count", "date") and not mention.flaw:
            unit: Unit = "text" if isinstance(mention.value, str) else _UNITS.get(mention.unit, "money")
            value = mention.text if unit == "text" else str(mention.value)
            return self.record(point, "worded", "number in the rule's words", unit, value, how, text)
        # With the next word, so that "one item" makes no figure of every other "one".
        words = re.match(r"[- ]\w+", text[mention.end :]) if mention.text.isalpha() else None
        phrase = mention.text + (words[0] if words else "")
        return self.record(point, "worded", "words of the rule", "text", phrase, how, text)

    def _header(self, dated: date | None) -> None:
        review, period = self.review, self.review.period
        texts = {"invoice": review.invoice, "subaward": review.subaward, "subrecipient": review.subrecipient}
        for name, text in texts.items():
            if printable(text):
                self.record(self.invoice, name, name, "text", printable(text), _READ)
        for name, label, day, how in (
            ("period-start", "period start", period and period.start, _READ),
            ("period-end", "period end", period and period.end, _READ),
            ("received", "date received", review.received, "the day of its drop"),
            ("dated", "date of the letter", dated, "given by the writer"),
        ):
            if day:
                self.record(self.invoice, name, label, "date", str(day), how)

    def _summary(self, with_amount_in_question: bool) -> None:
        review, say = self.review, self.points[SUMMARY].say
        rows = [(line.line, line.amount_cents) for line in review.lines]
        if sum(amount for _, amount in rows) != review.billed_cents:
            raise SubawardError(
                f"the stored review of {review.invoice} does not add up; run `subaward verify`"
            )

        def amount(name: str, label: str, cents: int, how: str, rows: Sequence[object]) -> Figure:
            return self.record(self.invoice, name, label, "money", money_value(cents), how, *rows)

        billed = amount("billed", "total billed", review.billed_cents, "sum of the lines", rows)
        say(f"The lines of the invoice bill a total of {billed.shown}.", billed)
        if not review.in_question_cents or not with_amount_in_question:
            return
        holds = [line for line in review.lines if line.line in review.hold_lines]
        causes = [*holds, *(finding for finding in review.findings if finding.severity == "hold")]
        direct, indirect = review.in_question_cents, review.indirect_in_question_cents
        how = "the holds and the indirect cost on them"
        total = amount("in-question", "amount in question", direct + indirect, how, causes)
        say(f"The amount in question is {total.shown}.", total)
        if indirect:
            items = amount("items-in-question", "items below", direct, "what the holds are about", causes)
            riding = amount(
                "indirect-in-question", "indirect cost", indirect, "the rate on the held costs", causes
            )
            self.add_sum(total.id, [items.id, riding.id])
            text = f"It is made up of {items.shown} for the items below"
            say(f"{text}, and {riding.shown} of indirect cost on them.", items, riding)

    def _line(self, line: LineReview) -> None:
        if not line.problems:
            return
        point = Point(f"line-{line.line}", f"line {line.line}")
        own = [self.of_line(line.line, what) for what in ("amount", "number", "category")]
        if line.line not in self.review.hold_lines:
            for problem in line.problems:
                figures = self._operands(point, problem, problem.rule, problem.message)
                self.notes.say(f"Line {line.line} {problem.message}.", *figures, *own)
            return
        self.points[point.id] = point
        point.row = self.of_line(line.line, "row") if line.citation else None
        point.place = self.of_line(line.line, "place") if line.place else None
        for problem in line.problems:
            words = wording()["terms"].get(problem.term, {"verdict": problem.verdict, "term": problem.term})
            point.verdict = point.verdict or words["verdict"]
            self.name(words["verdict"], point.subject)
            self.name(words["term"], point.subject)
            text = f"Line {line.line} {problem.message}."
            if shown := problem.words.replace('"', "'"):
                text += f' We took this from the words "{shown}".'
            figures = self._operands(point, problem, problem.rule, text) + own
            if all(text != statement.text for statement in point.statements):
                point.say(text, *figures)
            if problem.arithmetic:
                point.arithmetic.append(LetterSentence(f"{problem.arithmetic}.", figures))
            request = words.get("request", wording()["other"]["request"]) if problem.holds else None
            self._support(point, words["term"], problem.article, problem.evidence, request)

    def _finding(self, finding: Finding) -> None:
        is_note = finding.severity == "note"
        if is_note and finding.code in wording()["internal"]:
            return
        words = wording()["findings"].get(finding.code, wording()["other"])
        text = words.get("says", finding.message)
        if 0 < len(finding.lines) <= MAX_EVIDENCE and not re.search(r"(?i)\blines? [0-9]", text):
            text += f" This concerns {' and '.join(f'line {number}' for number in finding.lines)}."
        point = Point(
            finding.code, self.subject if is_note else f"the finding {finding.code}", words["title"]
        )
        figures = self._operands(point, finding, finding.code, text)
        figures += [self.of_line(number, "number") for number in finding.lines if number in self.lines]
        if is_note:
            self.notes.say(text, *figures)
            return
        point = self.points.setdefault(point.id, point)
        self.name(point.title, point.subject)
        point.say(text, *figures)
        rows = (*(self.rows[number] for number in finding.lines if number in self.rows), *finding.evidence)
        self._support(point, "", finding.article, rows, words.get("request"))

    def _support(
        self, point: Point, term: str, article: str, rows: Sequence[Quote], request: str | None
    ) -> None:
        cited = self._article(point, article)
        text = ", ".join(filter(None, [term, *(figure.value for figure in cited)]))
        if text and all(text != statement.text for statement in point.terms):
            point.terms.append(LetterSentence(text, cited))
        for row in rows[: MAX_EVIDENCE - len(point.evidence)]:
            text, how = printable(row.text), f"quoted from {row.place or 'the source'}"
            quoted = self.record(point, "evidence", "row as printed", "text", text, how, row)
            if text and quoted not in point.evidence:
                point.evidence.append(quoted)
        if request and request not in point.requests:
            point.requests.append(request)

    def _article(self, point: Point, article: str) -> list[Figure]:
        if not article:
            return []
        text = printable(f"Article {article}" if re.fullmatch(r"[0-9.]+", article) else article)
        unit: Unit = "section" if [numeral.unit for numeral in scan(text)] == ["section"] else "text"
        return [self.record(point, "article", "term cited", unit, text, "named by the rulebook")]

    def _operands(self, point: Point, fault: Problem | Finding, rule: str, message: str) -> list[Figure]:
        figures, how = self._article(point, fault.article), f"an operand of the rule {rule}"
        for operand in fault.operands:
            label = re.sub(r" \([0-9]+\)$", "", printable(operand.name))
            name, unit = re.sub(r"\W+", "-", label.casefold()).strip("-"), _UNITS[operand.unit]
            figures.append(self.record(point, name, label, unit, _value(operand), how, *fault.operands))
        for quoted in filter(scan, re.findall(r'"[^"]+"|“[^”]+”', printable(message))):
            figures.append(
                self.record(point, "words", "words as printed", "text", quoted, "quoted from the invoice")
            )
        return figures


def _value(operand: Operand) -> str:
    if operand.unit == "cents":
        return money_value(int(operand.value))
    if operand.unit == "percent":
        return f"{Decimal(str(operand.value).rstrip('%')).normalize():f}"
    return printable(str(operand.value))
