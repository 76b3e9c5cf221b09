"""The application. Every page needs a login, and none can pay or grant anything."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from subaward_review.domain.errors import SubawardError, Unreadable, UsageError
from subaward_review.web import pages
from subaward_review.web.templating import LIMITS, templates
from subaward_review.web.visit import Visitor, url
from subaward_review.web.words import WORDS

PAGES = [
    importlib.import_module(f"{pages.__name__}.{each.name}") for each in pkgutil.iter_modules(pages.__path__)
]

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self';"
    " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_UNEXPECTED = "The page could not be made. Tell whoever runs this service: its log has the cause."


def create_app(login: Callable[..., Visitor], secret: str, home: str | None = None) -> FastAPI:
    """`login` is a dependency that names the visitor, or refuses. `secret` signs the forms."""

    async def logged_in(request: Request, visitor: Annotated[Visitor, Depends(login)]) -> None:
        request.state.visitor = visitor

    app = FastAPI(dependencies=[Depends(logged_in)], openapi_url=None)
    app.state.secret, app.state.home = secret, home
    for page in PAGES:
        app.include_router(page.router)
    # Styles and scripts need no login, so that a refusal is styled too.
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.middleware("http")(_guarded)
    for kind in (HTTPException, RequestValidationError, SubawardError, OSError, Exception):
        app.add_exception_handler(kind, _refusal)
    return app


async def _guarded(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    if int(request.headers.get("content-length", 0)) > LIMITS["bytes"]:
        said = f"One upload takes {LIMITS['bytes'] >> 20} MB in all. Send the files in parts."
        return _refusal(request, HTTPException(413, said))
    response = await call_next(request)
    # Only the static files have a tag. All else may hold names and pay, which no cache should keep.
    response.headers.update(
        _HEADERS | {"Cache-Control": "no-cache" if "etag" in response.headers else "no-store"}
    )
    return response


def _login_address(request: Request) -> str:
    """Airflow's login, which then returns to the page that was asked for."""
    airflow = request.scope.get("root_path", "").rpartition("/")[0]
    asked = quote(request.url.path) + (f"?{request.url.query}" if request.url.query else "")
    back = asked if request.method == "GET" else url(request, "/queue")
    return f"{airflow}/api/v2/auth/login?{urlencode({'next': back})}"


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, said = error.status_code, WORDS["causes"].get(error.detail, error.detail)
    elif isinstance(error, RequestValidationError):
        status, said = 400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
    elif isinstance(error, SubawardError):
        refused = isinstance(error, UsageError | Unreadable) or request.method == "POST"
        status, said = 400 if refused else 503, str(error)
    elif isinstance(error, OSError):
        status, said = 503, f"{error.strerror or error}: {error.filename or 'the home'}"
    else:
        status, said = 500, _UNEXPECTED
    # Airflow answers 403 for a cookie that it cannot read, as after a restart with a new key.
    login = _login_address(request) if status == 401 or said == "Invalid JWT token" else ""
    if login and request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return RedirectResponse(login, 303)
    page = templates.get_template("message.html").render(
        url=partial(url, request),
        title=WORDS["refusals"].get(str(401 if login else status), WORDS["refusals"]["400"]),
        said="You are not logged in, so nothing was shown or recorded." if login else said,
        login=login,
    )
    return HTMLResponse(page, status, _HEADERS)
