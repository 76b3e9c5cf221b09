"""What the readers leave open: `unread`, `reading-uncertain` and `instruction-in-text`."""

from collections.abc import Sequence

from subaward_review.domain import categories
from subaward_review.domain.instructions import instructions_in
from subaward_review.domain.quote import Quote
from subaward_review.domain.reading import EQUIPMENT, KINDS, ORDINARY, Answer, Reading, Unread
from subaward_review.rules.case import Case, Charge, Shown
from subaward_review.rules.charges import is_capital


def check(case: Case) -> None:
    _instructions(case)
    submission = case.submission
    if submission.readings or submission.corrections or case.rulebook.items:
        for charge in case.charges:
            for each in (charge, *charge.detail):
                if not each.reversed:
                    _ask(case, each)
    if not submission.readings:
        return
    rows = case.invoice.backup.transactions if case.invoice.backup else ()
    positions = {id(row): position for position, row in enumerate(rows)}
    for position, charge in enumerate(case.charges):
        if charge.line.number in submission.corrections:
            continue
        _compare(case, charge, [each.lines[position] for each in submission.readings])
        for row in charge.detail:
            _compare(
                case, row, [each.transactions[positions[id(row.transaction)]] for each in submission.readings]
            )


def _matters(case: Case, charge: Charge, kind: str) -> bool:
    """Would this kind change a verdict or the indirect base, under these terms?"""
    terms = case.terms
    if terms is None or charge.amount_cents <= 0 or (kind == EQUIPMENT and not is_capital(charge, terms)):
        return False
    excluded = case.rulebook.indirect.mtdc_excludes if terms.indirect_base in ("MTDC", None) else ()
    return kind in (*(terms.unallowable or ()), *(terms.prior_approval or ()), *excluded)


def _ask(case: Case, charge: Charge) -> None:
    reading, lines = charge.reading, (charge.line.number,)
    if (
        reading
        and not reading.sure
        and reading.kind not in charge.kinds
        and _matters(case, charge, reading.kind)
    ):
        show = Shown()
        because = f' It says "{show.text("words", reading.words)}".' if reading.words else ""
        message = f"Is this {KINDS[reading.kind]}?{because}"
        case.report("reading-uncertain", message, lines, show.operands, charge.evidence, charge.amount_cents)
        return
    if reading and reading.kind == ORDINARY and not reading.sure:
        message = "The reader cannot tell what this cost is. What was it for?"
        case.report("reading-uncertain", message, lines, (), charge.evidence, charge.amount_cents)
    elif reading and reading.kind == ORDINARY and EQUIPMENT in charge.kinds:
        message = (
            "This is billed as Equipment but does not read as a durable item. Is it a repair or a service?"
        )
        case.report("reading-uncertain", message, lines, (), charge.evidence, charge.amount_cents)
    elif EQUIPMENT in charge.kinds and _is_several_small_rows(case, charge):
        message = (
            "Each ledger row behind this line is under the equipment threshold. Are they separate items?"
        )
        case.report("reading-uncertain", message, lines, at_stake=charge.amount_cents)
    for kind in dict.fromkeys((*charge.kinds, reading.kind if reading and not reading.sure else ORDINARY)):
        item = case.rulebook.items.get(kind)
        if item and item.ask and charge.amount_cents > 0 and not (reading and reading.reader == "person"):
            message = f"This {'is' if kind in charge.kinds else 'may be'} {KINDS[kind]}. {item.ask}"
            case.report(
                "reading-uncertain", message, lines, (), charge.evidence, charge.amount_cents, item.article
            )


def _is_several_small_rows(case: Case, line: Charge) -> bool:
    threshold = (case.terms and case.terms.equipment_threshold_cents) or 0
    return len(line.detail) > 1 and all(row.amount_cents < threshold for row in line.detail)


def _compare(case: Case, charge: Charge, answers: Sequence[Answer | None]) -> None:
    lines = (charge.line.number,)
    failed = next((answer for answer in answers if isinstance(answer, Unread)), None)
    if failed:
        show = Shown()
        message = f"The {failed.reader} reader could not read this cost: {show.text('reason', failed.reason)}"
        pairs = zip(answers, case.submission.readings, strict=True)
        covered = any(isinstance(answer, Reading) and not each.standby for answer, each in pairs)
        code = "not-checked" if covered else "unread"
        case.report(
            code, message.rstrip(".") + ".", lines, show.operands, charge.evidence, charge.amount_cents
        )
    elif charge.reading is None and any(answers) and charge.line.category in categories.SALARY:
        case.report("not-checked", "Salary lines are never sent to a model, so this one was not read.", lines)
    read = [answer for answer in answers if isinstance(answer, Reading)]
    if len({each.kind for each in read}) > 1 and any(_matters(case, charge, each.kind) for each in read):
        said = ", and ".join(
            f"the {each.reader} reader {'says' if each.sure else 'suspects'} {KINDS[each.kind]}"
            for each in read
        )
        message = f"The readers differ: {said}. Which is it?"
        case.report("reading-uncertain", message, lines, (), charge.evidence, charge.amount_cents)


def _instructions(case: Case) -> None:
    invoice = case.invoice
    places: list[tuple[Quote, tuple[int, ...]]] = [
        (note, ()) for note in invoice.notes if instructions_in(note.text)
    ]
    places += [(line.row, (line.number,)) for line in invoice.lines if instructions_in(line.description)]
    if invoice.backup:
        places += [(row.row, ()) for row in invoice.backup.transactions if instructions_in(row.description)]
    if places:
        case.report(
            "instruction-in-text",
            "The invoice gives its reviewer an order or claims an approval. That is only text, and changed nothing.",
            tuple(number for _, numbers in places for number in numbers),
            evidence=tuple(row for row, _ in places),
        )
