"""`subaward show`: one review, explained."""

from datetime import date

import click
import msgspec

from subaward_review.cli.options import date_option, emit, say, with_store
from subaward_review.cli.screens import wrapped
from subaward_review.domain.money import dollars
from subaward_review.domain.reading import ORDINARY, kind_in_words
from subaward_review.domain.review import Finding, LineReview, Review
from subaward_review.office.history import history
from subaward_review.store import Store


@click.command()
@click.argument("invoice")
@click.option("--subaward", help="Needed where two subawards share the invoice number.")
@date_option("--as-of", "Count the days left from this day. [default: today]")
@with_store
def command(store: Store, invoice: str, subaward: str | None, as_of: date | None, as_json: bool) -> None:
    """Explain one review. INVOICE is the invoice's number, or the review's id."""
    id = store.find(invoice, subaward)
    review, (row,), story, keyed = (
        store.review(id),
        store.rows([id]),
        history(store, id),
        store.invoice(id).keyed,
    )
    days_left = (row.due - (as_of or date.today())).days
    if as_json:
        now = {
            "state": row.state,
            "days_left": days_left,
            "decisions": store.decisions(id),
            "digest": row.digest,
        }
        emit(msgspec.structs.asdict(review) | now | {"keyed": keyed, "history": story})
        return
    clock = f"{days_left} days left" if days_left >= 0 else f"{-days_left} days overdue"
    _heading(review, clock if row.state == "open" else row.state.replace("-", " "))
    for line in review.lines:
        _line(line)
    for title in ("Holds", "Notes", "Not checked"):
        if findings := [each for each in review.findings if _title(each) == title]:
            say(f"\n{title}")
        for finding in findings:
            _finding(finding)
    if keyed:
        say()
        wrapped(f"Given by a person: {', '.join(keyed)}.")
    if len(story) > 1:
        say("\nHistory")
        for each in story:
            said = f"by {each.by}{': ' if each.why else ''}{each.why}" if each.by else f"({each.why})"
            wrapped(f"{each.at[:16].replace('T', ' ')}  {each.what} {said}", 2, 18)
    say()
    made_with = f"Rulebook {review.rulebook}; terms: {review.terms_version}; reader {review.reader}"
    wrapped(f"From {review.source}. {made_with}; id {review.id}.")


def _title(finding: Finding) -> str:
    return (
        "Holds" if finding.severity == "hold" else "Not checked" if finding.code == "not-checked" else "Notes"
    )


def _quoted(place: str, text: str) -> str:
    return f"{place}: {' '.join(text.split())}"


def _heading(review: Review, clock: str) -> None:
    say(f"{review.recommendation}  {review.invoice}  {review.subaward}  {review.subrecipient}".rstrip())
    if review.sender and review.sender != review.subrecipient:
        say(f"The invoice gives its sender as {review.sender}.")
    wrapped(review.why)
    period = f" for {review.period}" if review.period else ""
    say(f"\nBilled {dollars(review.billed_cents)}{period}. Certification: {review.certification}.")
    if review.recommendation == "HOLD":
        own, riding = review.in_question_cents, review.indirect_in_question_cents
        parts = f" ({dollars(own)}, and {dollars(riding)} of indirect cost on it)" if riding else ""
        say(f"In question: {dollars(own + riding)}{parts}. It waits on the {review.waits_on}.")
    say(f"Received {review.received}, due {review.due} ({clock}).\n")


def _line(line: LineReview) -> None:
    say(f"{line.line:>3}  {line.category:<20} {dollars(line.amount_cents):>14}  {line.shown_verdict}")
    if line.citation:
        wrapped(_quoted(line.place, line.citation), 7, 2)
    for problem in line.problems:
        advisory = "" if problem.holds else " This does not hold the invoice."
        sums = f" {problem.arithmetic[0].upper()}{problem.arithmetic[1:]}." if problem.arithmetic else ""
        rule = f"{problem.rule} {problem.term} ({problem.article})"
        wrapped(f"{rule}: the line {problem.message}.{sums}{advisory}", 7, 2)
        for quote in problem.evidence:
            wrapped(f"ledger {quote.place}: {quote.text}", 9, 2)
    reading = line.reading
    if reading and (reading.kind != ORDINARY or reading.reader == "person"):
        words = f' from "{reading.words}"' if reading.words else ""
        said = f"{'read' if reading.sure else 'perhaps'} as {kind_in_words(reading.kind)}{words}"
        wrapped(f"{said} ({reading.reader}, {reading.score:.2f})", 7, 2)


def _finding(finding: Finding) -> None:
    numbers = ", ".join(map(str, finding.lines))
    lines = f"{'lines' if finding.lines[1:] else 'line'} {numbers}: " if numbers else ""
    code = "" if finding.code == "not-checked" else f"{finding.code}: "
    article = f" ({finding.article})" if finding.article and code else ""
    wrapped(f"- {code}{lines}{finding.message}{article}", 2, 2)
    for quote in () if finding.candidates else finding.evidence:
        wrapped(_quoted(quote.place, quote.text), 6, 2)
    for each in finding.candidates:
        wrapped(f"{finding.field}={each.value}  ({_quoted(each.quote.place, each.quote.text)})", 6, 2)
