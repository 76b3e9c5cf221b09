"""What the readers leave open: `unread`, `reading-uncertain` and `instruction-in-text`."""

from msgspec.structs import replace

from subaward_review.domain.instructions import instructions_in
from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Reading, Unread, Withheld, kind_in_words
from subaward_review.domain.review import Finding
from subaward_review.rules.case import NO_TERMS, Case, Charge, Found
from subaward_review.rules.charges import is_capital
from subaward_review.rules.messages import Said, cost_of


def check_instructions(case: Case) -> Found:
    invoice = case.invoice
    lines = [line for line in invoice.lines if line.description and instructions_in(line.description)]
    quotes = [note for note in invoice.notes if instructions_in(note.text)] + [line.row for line in lines]
    if invoice.backup:
        quotes += [row.row for row in invoice.backup.transactions if instructions_in(row.description)]
    if quotes:
        yield case.finding("instruction-in-text", lines, tuple(quotes))


def check(case: Case) -> Found:
    submission, rulebook = case.submission, case.rulebook
    if not case.bills_costs or not (submission.readings or submission.corrections or rulebook.items):
        return
    for charge in case.costs:
        is_plain = not charge.kinds and (charge.reading is None or charge.reading.sure)
        if not is_plain:
            yield from _ask(case, charge)
        if rulebook.kinds_in((charge.transaction or charge.line).description) and charge.amount_cents > 0:
            yield from _described(case, charge)
        if not is_plain and charge.amount_cents > 0:
            yield from _turns_on_documents(case, charge)
    for line in case.charges:
        for charge in (line, *line.detail):
            if charge.answers and charge.answers != (charge.reading,):
                yield from _compare(case, charge)


def _matters(case: Case, charge: Charge, kind: str) -> bool:
    """Would this kind change a verdict or the indirect base, under these terms?"""
    terms = case.terms
    if terms is NO_TERMS or charge.amount_cents <= 0 or (kind == EQUIPMENT and not is_capital(charge, terms)):
        return False
    excluded = case.rulebook.indirect.mtdc_excludes if terms.indirect_base in ("MTDC", None) else ()
    return kind in (*(terms.unallowable or ()), *(terms.prior_approval or ()), *excluded)


def _suspected(charge: Charge) -> str:
    return charge.reading.kind if charge.reading and not charge.reading.sure else ORDINARY


def _ask(case: Case, charge: Charge) -> Found:
    reading, kind, threshold = charge.reading, _suspected(charge), case.terms.equipment_threshold_cents or 0
    if reading and not reading.sure and kind not in charge.kinds and _matters(case, charge, kind):
        key = "reading-uncertain/quoted" if reading.words else "reading-uncertain/suspected"
        yield case.about(charge, key, cost=cost_of(kind), words=reading.words or None)
    elif reading and reading.kind == ORDINARY and not reading.sure:
        yield case.about(charge, "reading-uncertain/unknown")
    elif EQUIPMENT not in charge.kinds:
        return
    elif reading and reading.kind == ORDINARY:
        yield case.about(charge, "reading-uncertain/repair")
    elif len(charge.detail) > 1 and all(row.amount_cents < threshold for row in charge.detail):
        yield case.about(charge, "reading-uncertain/small-rows")


def _described(case: Case, charge: Charge) -> Found:
    """The selected items that a description names, although no reader saw them."""
    known = {*charge.kinds, *(each.kind for each in case.terms.approvals)}
    for kind in case.rulebook.kinds_in((charge.transaction or charge.line).description):
        item = case.rulebook.items[kind]
        if charge.is_corrected or kind in known or not (_matters(case, charge, kind) or item.ask):
            continue
        asked = case.about(charge, "reading-uncertain/described", cost=cost_of(kind))
        if charge.reading and (item.named_holds or item.ask_holds) and not _is_budgeted(case, kind):
            yield _holding(asked, kind, item.article)
        elif kind != _suspected(charge):
            yield asked


def _turns_on_documents(case: Case, charge: Charge) -> Found:
    suspected = _suspected(charge)
    for kind in dict.fromkeys((*charge.kinds, ORDINARY if _matters(case, charge, suspected) else suspected)):
        item, is_sure = case.rulebook.items.get(kind), kind in charge.kinds
        if not item or not item.ask or (item.approvable and kind in (case.terms.prior_approval or ())):
            continue
        key = "reading-uncertain/is" if is_sure else "reading-uncertain/may-be"
        asked = case.about(charge, key, cost=cost_of(kind), ask=Said(item.ask))
        if item.ask_holds and is_sure and not _is_budgeted(case, kind):
            yield _holding(asked, kind, item.article)
        elif not charge.is_corrected:
            yield replace(asked, article=item.article)


def _holding(asked: Finding, kind: str, article: str) -> Finding:
    return replace(asked, severity="hold", article=article, field=f"lines.{asked.lines[0]}.{kind}")


def _is_budgeted(case: Case, kind: str) -> bool:
    budget = case.terms.budget or {}
    return any(cents and kind in case.rulebook.kinds_in(name) for name, cents in budget.items())


def _compare(case: Case, charge: Charge) -> Found:
    answers = charge.answers
    if failed := next((answer for answer in answers if isinstance(answer, Unread)), None):
        pairs = zip(answers, case.submission.readings, strict=True)
        covered = any(isinstance(answer, Reading) and not each.standby for answer, each in pairs)
        key = "not-checked/unread" if covered else "unread"
        found = case.about(charge, key, reader=Said(failed.reader), reason=failed.reason)
        yield replace(found, message=found.message.rstrip(".") + ".")
    elif charge.reading is None and any(isinstance(answer, Withheld) for answer in answers):
        yield case.finding("not-checked/withheld", [charge])
    read = [answer for answer in answers if isinstance(answer, Reading)]
    if len({each.kind for each in read}) > 1 and any(_matters(case, charge, each.kind) for each in read):
        said = ", and ".join(
            f"the {each.reader} reader {'says' if each.sure else 'suspects'} {kind_in_words(each.kind)}"
            for each in read
        )
        yield case.about(charge, "reading-uncertain/readers", answers=Said(said))
