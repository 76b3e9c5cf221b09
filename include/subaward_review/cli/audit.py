"""subaward audit: hold an edited letter or report against its receipts."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import click
import msgspec

from subaward_review.cli.memo import dated_option, open_letter, subaward_option
from subaward_review.cli.options import EXIT_FAILED, FILE, common, emit, say
from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.receipts import fixes
from subaward_review.receipts.gate import AuditOutcome
from subaward_review.writing.files import decode, read_file, write_whole


@click.command("audit")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--invoice", help="The invoice that the letter is about.")
@click.option(
    "--report", type=click.Path(exists=True, file_okay=False, path_type=Path), help="The report's bundle."
)
@subaward_option
@dated_option
@click.option("--plan", type=FILE, help="Write a fix plan here, as JSON.")
@click.option("--apply", type=FILE, help="Mend FILE by this fix plan, whole or not at all.")
@common
def command(
    file: Path,
    invoice: str | None,
    report: Path | None,
    subaward: str | None,
    dated: datetime | None,
    plan: Path | None,
    apply: Path | None,
    home: str | None,
    as_json: bool,
) -> None:
    """Check that every number in FILE is still its own figure. Exit 1 on any that is not."""
    if (invoice is None) == (report is None):
        raise UsageError("give either --invoice or --report")
    data = read_file(file)
    if data.startswith(b"%PDF"):
        if invoice is None or plan or apply:
            raise UsageError("a PDF can be audited only as a letter, and cannot be mended by a fix plan")
        try:
            outcome = open_letter(home, invoice, subaward, dated).audit_pdf(data)
        except Unreadable as error:
            raise Unreadable(f"{file}: {error}") from error
        return _tell(file, outcome, "page", as_json)
    text = decode(str(file), data)
    is_html = file.suffix.lower() in (".html", ".htm") or text.lstrip()[:14].lower() == "<!doctype html"
    audit: Callable[[str], AuditOutcome]
    if report is not None:
        from subaward_review.writing.verification import audit_report

        audit = partial(audit_report, report, file.name, is_html)
    else:
        letter = open_letter(home, invoice or "", subaward, dated)
        audit = partial(letter.audit, format="html" if is_html else "md")
    if apply:
        text = fixes.apply_plan(text, fixes.read_plan(str(apply), read_file(apply)), audit)
        write_whole(file, text.encode())
    outcome = audit(text)
    if plan:
        edits = msgspec.json.encode(fixes.make_plan(text, outcome.misses))
        write_whole(plan, msgspec.json.format(edits) + b"\n")
    return _tell(file, outcome, "line", as_json)


def _tell(file: Path, outcome: AuditOutcome, place: str, as_json: bool) -> None:
    if not outcome.bound and not outcome.misses:
        raise Unreadable(f"{file} states none of the figures, so it is not a copy of that document")
    if as_json:
        for miss in outcome.misses:
            emit({"file": str(file), "status": "miss", **msgspec.to_builtins(miss)})
        status, left_out = "failed" if outcome.misses else "passed", [each.id for each in outcome.left_out]
        counts = {"bound": outcome.bound, "misses": len(outcome.misses)}
        emit({"file": str(file), "status": status, **counts, "left_out": left_out})
    elif outcome.misses:
        for miss in outcome.misses:
            say(f"{file}, {place}{str(miss).removeprefix('line')}")
            if miss.context:
                say(f"    {miss.context}")
        say(f"FAILED. Numbers bound to their figures: {outcome.bound}. Misses: {len(outcome.misses)}.")
    else:
        for figure in outcome.left_out:
            say(f"No longer stated: {figure.subject}, {figure.label}, {figure.shown[:80]}")
        say(f"Passed. All {outcome.bound} numbers in {file} are bound to their own figures.")
    if outcome.misses:
        raise click.exceptions.Exit(EXIT_FAILED)
