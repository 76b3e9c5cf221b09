"""A document in, a proposal out. Nothing here stores anything or judges an expense."""

import math
import re
from collections.abc import Callable
from itertools import product

from subaward_review.agreements import record
from subaward_review.agreements.amending import change_of, find_other_changes, merged
from subaward_review.agreements.features import document_features
from subaward_review.agreements.fields import check, choose_names, choose_values
from subaward_review.agreements.findings import END, START, Findings
from subaward_review.agreements.lines import AgreementSource
from subaward_review.agreements.parts import Part, split_parts
from subaward_review.agreements.passages import Passage, read_passages
from subaward_review.agreements.proposal import Proposal, proposal_id
from subaward_review.agreements.provisions import find_provisions
from subaward_review.agreements.scorer import TermScorer, fitted
from subaward_review.conventions.aliases import Conventions, builtin
from subaward_review.documents import format_of, read_document
from subaward_review.documents.rows import Document
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable
from subaward_review.text.dates import parse_date

MAX_CHARACTERS = 1_500_000
MAX_FIGURES = 30_000

#: Fills what code left empty, and returns the paths that it filled.
Helper = Callable[[AgreementSource, Findings], list[str]]

_FIGURE = re.compile("[0-9][0-9,.]*")
_INVOICE_TITLE = re.compile(r"(?:[a-z-]+ ){0,2}invoice(?: [-–—] .*| (?:no\.? |#)?\S*[0-9]\S*)?")
_REFUSALS = {
    "invoice": "this is an invoice, not an agreement; terms are never taken from the biller",
    "other": "this is not an agreement, an amendment or a notice of award",
}
_NAMES = {"subaward", "subrecipient"}
#: What those are in a sponsor's notice to its own recipient.
_IN_A_NOTICE = {"subaward": "award.award_number", "subrecipient": "award.recipient"}
#: What a document can be, besides a subaward's agreement or amendment.
OTHER_KINDS = ("notice", *_REFUSALS)
#: A refusal loses every term and a needless proposal costs one click, so a refusal takes odds of twenty to one.
_PLAINLY = math.log(20)


def extract(
    name: str,
    data: bytes,
    conventions: Conventions | None = None,
    helper: Helper | None = None,
    scorer: TermScorer | None = None,
) -> Proposal:
    """Raises Unreadable for what cannot be read or is no agreement. A doubt only leaves its field empty."""
    scorer = scorer or fitted()
    document, source = read_source(name, data)
    passages = read_passages(source)
    kind, score = _kind_of(passages, scorer)
    if kind in _REFUSALS and score > _PLAINLY:
        raise Unreadable(_REFUSALS[kind])
    parts, notice = split_parts(passages), kind == "notice"
    read: list[Findings] = []
    for part in parts:
        read.append(_read_part(part, merged(read), notice, scorer, conventions or builtin()))
    findings = merged(read)
    by_model = tuple(helper(source, findings)) if helper else None
    read[0].found |= {path: findings.found[path] for path in by_model or ()}
    amendment = parts[0].amendment is not None
    check(findings, amended=amendment or len(parts) > 1)
    for own, path in product(read, findings.contradicted.keys() & {START, END}):
        own.forget(path)
    values, quotes = record.fields_of(findings)
    _refuse_if_empty(findings, values, plainly_one=kind == "agreement" and score > _PLAINLY)
    quotes |= {f"award.{path}": found.quote for path, found in findings.under("award").items()}
    candidates = {
        "date" if path == "effective" else path: offered
        for path, offered in findings.candidates.items()
        if path in (*record.FIELDS, "effective")
    }
    doubts = [
        f"{path} is left empty: it may be {' or '.join(c.value for c in cs)}"
        for path, cs in candidates.items()
    ]
    return Proposal(
        id=proposal_id(data),
        source=name,
        kind="amendment" if amendment else "notice" if notice else "agreement",
        terms=record.terms_of(values),
        award=record.award_of(findings),
        quotes=quotes,
        changes=tuple(map(change_of, parts, read)),
        warnings=(*findings.warnings, *doubts, *_cautions(document, source, findings, kind)),
        contradictions=tuple(dict.fromkeys(findings.contradicted.values())),
        candidates=candidates,
        by_model=by_model,
    )


def read_source(name: str, data: bytes) -> tuple[Document, AgreementSource]:
    if format_of(data) == "text" and (text := decode(data[:4096])).lstrip().startswith("<") and "</" in text:
        data = b"<html>" + decode(data).encode()
    # Prose with many commas or tabs must not be taken for a table.
    document = read_document(name if name.lower().endswith((".csv", ".tsv")) else "agreement.md", data)
    if sum(len(row.text) for row in document.rows) > MAX_CHARACTERS:
        raise Unreadable(f"the document is over the limit of {MAX_CHARACTERS:,} characters")
    if sum(len(_FIGURE.findall(row.text)) for row in document.rows) > MAX_FIGURES:
        raise Unreadable(f"the document is over the limit of {MAX_FIGURES:,} figures")
    return document, AgreementSource(document, decode(data) if document.kind == "text" else "")


def _kind_of(passages: list[Passage], scorer: TermScorer) -> tuple[str, float]:
    """One of OTHER_KINDS or "agreement", and its score. An invoice may repeat every term, so its title is enough."""
    if not passages:
        return "other", math.inf
    titles = [passage.text.lower() for passage in passages[:3] if len(passage.line.pieces) == 1]
    if any(_INVOICE_TITLE.fullmatch(title) for title in titles):
        return "invoice", math.inf
    features = document_features(passages)
    score, kind = max((scorer.score(f"kind.{kind}", features), kind) for kind in OTHER_KINDS)
    return (kind, score) if score > 0 else ("agreement", -score)


def _read_part(
    part: Part, earlier: Findings, notice: bool, scorer: TermScorer, conventions: Conventions
) -> Findings:
    findings = Findings()
    part.find_names()
    choose_names(part, scorer, findings)
    part.find_values(earlier.get("subrecipient") or findings.get("subrecipient") or "", notice, conventions)
    choose_values(part, scorer, findings, conventions)
    find_provisions(part, scorer, findings)
    if part.amendment is not None:
        find_other_changes(part, findings, earlier)
    for path, own in _IN_A_NOTICE.items() if notice else ():
        findings.candidates.pop(path, None)
        if path in findings.found:
            findings.found[own] = findings.found.pop(path)
    return findings


def _refuse_if_empty(findings: Findings, values: dict[str, object], plainly_one: bool) -> None:
    paths = values.keys() | findings.candidates.keys() | findings.found.keys() & {"obligated_change"}
    named = paths & _NAMES or findings.get("award.award_number")
    terms = {path.partition(".")[0] for path in paths} - _NAMES - {"po_numbers", "conditions"}
    least = 2 if not named else 0 if plainly_one or values.keys() >= _NAMES else 1
    if len(terms) < least:
        raise Unreadable("this is not an agreement, or none that can be read: it states no subaward's terms")


def _cautions(document: Document, source: AgreementSource, findings: Findings, kind: str) -> list[str]:
    cautions = []
    printed = [findings.get(f"printed.{path}") for path in (START, END) if path in findings.found]
    if source.order_assumed and any(map(_reads_both_ways, filter(None, printed))):
        cautions.append("dates are read with the month first; nothing in the document settles that")
    if document.kind == "scan":
        cautions.append("this is a scan, so hold each figure against the page itself")
    if kind in _REFUSALS:
        cautions.append("this may be an invoice, a report or some other paper, and no agreement")
    if kind == "notice":
        cautions.append("this is a sponsor's notice to its own recipient, and names no subaward")
    return cautions


def _reads_both_ways(printed: str) -> bool:
    try:
        return not parse_date(printed)
    except Unreadable:
        return printed[:2].rstrip("/.-").isdigit() and not any(map(str.isalpha, printed))
