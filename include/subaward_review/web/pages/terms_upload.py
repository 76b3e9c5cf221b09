"""Terms that a person drops on a page. A spreadsheet is previewed first, and an agreement becomes a proposal."""

import hashlib
import time
from itertools import zip_longest

import msgspec
from fastapi import APIRouter, Response

from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.office import proposals, register
from subaward_review.store.home import Home
from subaward_review.terms.file import MAX_BYTES, SUFFIXES, File
from subaward_review.web.pages.uploads import Files
from subaward_review.web.visit import Editing, Flag, Text, Visit, Visiting, or_404

router = APIRouter()

#: Where files wait in the home between their preview and its button, and for how long.
_FOLDER = "proposals/uploaded"
_KEPT_NS = 2 * 86_400 * 10**9
_TOO_OLD = "This preview is too old. Upload the file again."


def _keep(home: Home, files: list[File]) -> str:
    for each in home.entries(_FOLDER):
        if each.modified_ns < time.time_ns() - _KEPT_NS:
            home.delete(each.path)
    packed = msgspec.msgpack.encode(files)
    id = hashlib.sha256(packed).hexdigest()[:20]
    home.write(f"{_FOLDER}/{id}", packed)
    return id


def _kept(home: Home, id: str) -> list[File]:
    packed = home.read(f"{_FOLDER}/{id}") if id.isalnum() and len(id) == 20 else None
    return msgspec.msgpack.decode(or_404(packed, _TOO_OLD), type=list[File])


def _form(visit: Visit, problem: object = "", proposed: int = 0) -> Response:
    status = 400 if problem else 200
    return visit.page("terms_upload.html", status, refused=problem, proposed=proposed, most_bytes=MAX_BYTES)


@router.get("/terms/upload")
def form(visit: Visiting) -> Response:
    return _form(visit)


@router.post("/terms/upload")
def upload(visit: Editing, files: Files) -> Response:
    listings = [each for each in files if each[0].lower().endswith(SUFFIXES)]
    proposed, problems = [], []
    for name, data in (each for each in files if each not in listings):
        try:
            proposed.append(proposals.propose(visit.home, name, data).id)
        except Unreadable as error:
            problems.append(f"{name}: {error}")
    if problems:
        return _form(visit, "\n".join(problems), len(proposed))
    if listings:
        return visit.redirect("/terms/preview", id=_keep(visit.home, listings))
    return visit.redirect(f"/proposals/{proposed[0]}" if len(proposed) == 1 else "/proposals")


@router.get("/terms/preview")
def preview(visit: Visiting, id: str, replace: bool = False) -> Response:
    return _preview(visit, id, replace)


def _preview(visit: Visit, id: str, replace: bool, problem: object = "") -> Response:
    files = _kept(visit.home, id)
    try:
        result = register.import_terms(visit.home, files, merge=not replace, dry_run=True)
    except SubawardError as error:
        return _form(visit, error)
    dropping = result.dropping
    # What a person could regret comes first.
    numbers = sorted(result.versions, key=lambda each: (each not in dropping, result.versions[each] == 1))
    return visit.page(
        "terms_preview.html",
        409 if problem else 200,
        id=id,
        replace=replace,
        names=[name for name, _ in files],
        result=result,
        paging=visit.paged(list(zip_longest(numbers, result.differences))),
        problem=problem,
    )


@router.post("/terms/save")
def save(visit: Editing, id: Text, seen: Text, replace: Flag = False) -> Response:
    try:
        register.import_terms(visit.home, _kept(visit.home, id), visit.visitor.name, not replace, seen=seen)
    except register.Outdated as error:
        return _preview(visit, id, replace, error)
    return visit.redirect("/subawards", done="terms")
