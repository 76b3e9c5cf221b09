"""The monitoring report for a period, signed by whoever asks for it, as a ZIP of its sealed bundle."""

import tempfile
from datetime import date
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, Response

from subaward_review import settings
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.terms import Period
from subaward_review.office.portfolio import portfolio
from subaward_review.store import ledger
from subaward_review.web.visit import Editing, Visit, Visiting, zipped
from subaward_review.writing.periods import quarter_of

router = APIRouter(prefix="/report")

_MOST_LISTED = 12


@router.get("")
def form(visit: Visiting) -> Response:
    ((latest,),) = visit.store.db.execute("SELECT max(received) FROM reviews WHERE current")
    return _form(visit, quarter_of(date.fromisoformat(latest)) if latest else None)


def _form(visit: Visit, period: Period | None, problem: object = "") -> Response:
    earlier = ledger.entries(visit.home, "report")[::-1][:_MOST_LISTED]
    return visit.page("report.html", period=period, earlier=earlier, problem=problem)


@router.post("")
def sign(visit: Editing, start: Annotated[date, Form()], end: Annotated[date, Form()]) -> Response:
    from subaward_review.writing.bundle import export

    period, key = Period(start, end), settings.text("REPORT_KEY")
    if not date(1900, 1, 1) <= start <= end <= date(2999, 12, 31):
        return _form(visit, period, f"{start} to {end} is not a period")
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "report")
        try:
            done = export(visit.store, out, [visit.visitor.name], period=period, key=key, portfolio=portfolio)
        except SubawardError as error:
            return _form(visit, period, error)
        files = {name: (out / name).read_bytes() for name in done.files}
    return zipped(files, f"report-{start}-to-{end}.zip")
