"""Files that a person drops on a page. They are reviewed at once, and the page is told how far that is."""

import json
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from queue import Empty, SimpleQueue
from typing import Annotated

from fastapi import APIRouter, Depends, File, UploadFile
from fastapi.responses import RedirectResponse, Response, StreamingResponse

from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.office import pipeline, uploads
from subaward_review.runs.parallel import Tick
from subaward_review.store.home import open_home
from subaward_review.web import words
from subaward_review.web.visit import Day, Editing, Text, Visiting

router = APIRouter()

_threads = ThreadPoolExecutor(4)
# A proxy may close a connection that stays silent.
_SECONDS_BETWEEN_WORDS = 10


def _read(files: Annotated[list[UploadFile], File(default_factory=list)]) -> list[tuple[str, bytes]]:
    if not 0 < len(files) <= uploads.MAX_FILES:
        raise UsageError(f"choose from 1 to {uploads.MAX_FILES} files")
    if large := next((each for each in files if (each.size or 0) > MAX_FILE_BYTES), None):
        limit = f"the limit of {MAX_FILE_BYTES >> 20} MB"
        raise UsageError(f"{large.filename} is over {limit}, so nothing was taken")
    return [(each.filename or "file", each.file.read()) for each in files]


#: The name and the bytes of each file that `parts.drop` sent.
Files = Annotated[list[tuple[str, bytes]], Depends(_read)]


@cache
def _warming(root: str) -> Future[None]:
    return ThreadPoolExecutor(1).submit(pipeline.warm, open_home(root))


@router.get("/upload")
def form(visit: Visiting) -> Response:
    """The libraries load while the person chooses files."""
    if visit.visitor.may_edit:
        _warming(visit.home.root)
    return visit.page("upload.html")


@router.post("/upload")
def upload(
    visit: Editing, files: Files, received: Day = None, replaces: Text = "", backup_for: Text = ""
) -> Response:
    """The script asks for progress, as lines of JSON whose last says where to go. The review outlives its page."""
    told: SimpleQueue[dict[str, object]] = SimpleQueue()

    def progress(step: str, _: int) -> Tick:
        told.put({"step": step})
        return lambda count: told.put({"read": count} if step == "ingest" else {})

    def review() -> str:
        wait([_warming(visit.home.root)])
        done = uploads.upload(visit.home, files, visit.visitor.name, received, replaces, backup_for, progress)
        said = "uploaded" if done.is_new else "again"
        if len(done.results) == 1:
            (only,) = done.results
            return visit.url(f"/invoices/{only.id}", done=said if only.status == "reviewed" else "")
        return visit.url("/queue", show="all", run=done.run_id, done=said)

    if "text/event-stream" not in visit.request.headers.get("accept", ""):
        return RedirectResponse(review(), 303)
    reviewing = _threads.submit(review)
    reviewing.add_done_callback(lambda _: told.put({}))

    def lines() -> Iterator[str]:
        while not reviewing.done():
            try:
                yield json.dumps(told.get(timeout=_SECONDS_BETWEEN_WORDS)) + "\n"
            except Empty:
                yield "{}\n"
        try:
            yield json.dumps({"go": reviewing.result()}) + "\n"
        except SubawardError as error:
            yield json.dumps({"problem": words.plain(error)}) + "\n"

    # This type is not compressed or held back on its way.
    return StreamingResponse(lines(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
