"""The application. Every route needs a login, and none can pay or grant anything."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse, Response
from starlette.exceptions import HTTPException

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.web import board, invoice, queue, subaward
from subaward_review.web.templating import templates
from subaward_review.web.visit import DAG_ID, Visitor, logged_in, url

_STATIC = {path.name: path for path in (Path(__file__).parent / "static").iterdir()}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self';"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Invoices hold names and pay.
    "Cache-Control": "no-store",
}
_TITLES = {400: "That cannot be done", 401: "Please log in", 403: "Not allowed", 404: "Not found"}
_SAID = {
    "Forbidden": f"These pages need the right to read the {DAG_ID} DAG.",
    "Not Found": "There is no such page.",
}

static = APIRouter()


@static.get("/static/{name}")
def asset(name: str) -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    return FileResponse(_STATIC[name], headers={"Cache-Control": "private, max-age=600"})


def create_app(login: Callable[..., Visitor], secret: str, home: str | None = None) -> FastAPI:
    """`login` is a dependency that names the visitor, or refuses. `secret` signs the forms."""
    app = FastAPI(dependencies=[Depends(logged_in)], openapi_url=None)
    app.dependency_overrides[logged_in] = login
    app.state.secret, app.state.home = secret, home
    for router in (board.router, queue.router, invoice.router, subaward.router, static):
        app.include_router(router)
    app.middleware("http")(_guarded)
    for kind in (HTTPException, RequestValidationError, SubawardError):
        app.add_exception_handler(kind, _refusal)
    return app


async def _guarded(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    response = await call_next(request)
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, said = error.status_code, _SAID.get(error.detail, error.detail)
    elif isinstance(error, RequestValidationError):
        status, said = 400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
    else:
        status, said = 400 if isinstance(error, UsageError) else 500, str(error)
    page = templates.get_template("refusal.html").render(
        url=partial(url, request), status=status, title=_TITLES.get(status, "Something is wrong"), said=said
    )
    return HTMLResponse(page, status)
