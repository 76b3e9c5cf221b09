"""One request: who is asking, the home that they see, and how a page is written for them."""

import hashlib
import hmac
import io
import zipfile
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import quote, urlencode

from fastapi import Depends, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData

from subaward_review import project
from subaward_review.store import Store
from subaward_review.store.home import Home, open_home
from subaward_review.web.templating import templates
from subaward_review.web.words import WORDS

T = TypeVar("T")

DAG_ID = "subaward_review"
PAGE_SIZE = 50
#: Of a list that is downloaded.
Suffix = Literal["csv", "xlsx"]
#: Fields of a form.
Text = Annotated[str, Form()]
Flag = Annotated[bool, Form()]
Day = Annotated[date | None, Form()]


@dataclass(frozen=True)
class Visitor:
    name: str
    may_edit: bool


class Paging:
    """One page of a list. A page number past either end is the nearest page."""

    def __init__(self, listed: Sequence[Any], page: int) -> None:
        self.total, self.pages = len(listed), max(-(-len(listed) // PAGE_SIZE), 1)
        self.page = min(max(page, 1), self.pages)
        self.start = (self.page - 1) * PAGE_SIZE
        self.rows = listed[self.start : self.start + PAGE_SIZE]


@dataclass
class Visit:
    request: Request
    visitor: Visitor
    now: datetime
    page_number: int
    _closing: ExitStack

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def home(self) -> Home:
        return open_home(self.request.app.state.home)

    @cached_property
    def store(self) -> Store:
        """The home as it stood when this was first asked for. It is closed with the request."""
        return self._closing.enter_context(Store(self.home))

    def url(self, path: str, **query: object) -> str:
        return url(self.request, path, **query)

    def token(self, day: date | None = None) -> str:
        """Proves that a form came from these pages, for this user, today."""
        said = f"subaward form {day or self.today} {self.visitor.name}".encode()
        return hmac.new(self.request.app.state.secret.encode(), said, hashlib.sha256).hexdigest()

    def paged(self, listed: Sequence[Any]) -> Paging:
        return Paging(listed, self.page_number)

    def page(self, template: str, status: int = 0, **values: Any) -> HTMLResponse:
        """A `problem` is shown at the top of any page, and so is a `done`, which a redirect may name."""
        done = WORDS["done"].get(self.request.query_params.get("done", ""))
        page = templates.get_template(template).render(
            {"visit": self, "url": self.url, "done": done} | values
        )
        return HTMLResponse(page, status or (400 if values.get("problem") else 200))

    def redirect(self, path: str, **query: object) -> RedirectResponse:
        return RedirectResponse(self.url(path, **query), 303)


def url(request: Request, path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value})
    return request.scope.get("root_path", "") + quote(path) + (f"?{given}" if given else "")


async def _visit(request: Request, page: int = 1) -> AsyncIterator[Visit]:
    """The application has checked the login by now."""
    with ExitStack() as closing:
        yield Visit(request, request.state.visitor, datetime.now(project.zone()), page, closing)


Visiting = Annotated[Visit, Depends(_visit)]


def _editor(visit: Visiting, token: Text = "") -> Visit:
    if not visit.visitor.may_edit:
        said = f"You may look, but not record. That needs the right to edit the {DAG_ID} DAG."
        raise HTTPException(403, said)
    elsewhere = visit.request.headers.get("sec-fetch-site", "same-origin") != "same-origin"
    issued = [visit.token(visit.today - timedelta(age)) for age in (0, 1)]
    if elsewhere or not any(hmac.compare_digest(token.encode(), each.encode()) for each in issued):
        said = "This form is too old, or came from another site. Reload the page and try again."
        raise HTTPException(403, said)
    return visit


#: What every route that writes must take.
Editing = Annotated[Visit, Depends(_editor)]


async def _posted(request: Request) -> FormData:
    return await request.form()


#: For a form whose fields are not known beforehand.
Posted = Annotated[FormData, Depends(_posted)]


def or_404(found: T | None, said: str) -> T:
    if not found:
        raise HTTPException(404, said)
    return found


def download(content: bytes, name: str, media_type: str = "application/octet-stream") -> Response:
    """A sender chose the name, so it is encoded and never placed in the header as it is."""
    disposition = f"attachment; filename*=UTF-8''{quote(name.replace('/', '-'), safe='', errors='replace')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


def zipped(files: dict[str, bytes], name: str) -> Response:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return download(packed.getvalue(), name, "application/zip")
