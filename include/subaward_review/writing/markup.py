"""Templates are Markdown. A sender's text stays text in them, and HTML and PDF are made from the result."""

import html
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import yaml
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markdown_it.token import Token

from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.receipts.figures import printable, unmarked
from subaward_review.receipts.page import WrittenPage, markdown, read_html, read_markdown

MAX_ADDED = 200_000
#: For our own templates. A user's runs in the sandbox, and can include no file.
TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_SANDBOX = ImmutableSandboxedEnvironment(
    undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
)

_ACTIVE = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)|^[-+=](?= |$)|(?<=^[0-9])[.)](?= )")


def plain(text: str) -> str:
    return " ".join(printable(text).split())


def escape(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", text)


def code_span(text: str) -> str:
    """Shown letter for letter, whatever it holds."""
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if len(ticks) > 1 else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def built_in(name: str) -> str:
    return (Path(__file__).with_name("templates") / name).read_text(encoding="utf-8")


@cache
def built_in_yaml(name: str) -> dict[str, Any]:
    return yaml.load(built_in(name), yaml.CSafeLoader)


def render(name: str, /, **values: Any) -> str:
    return TEMPLATES.get_template(name).render(values).rstrip("\n")


_compiled = lru_cache(maxsize=16)(_SANDBOX.from_string)


def fill(name: str, template: str, values: dict[str, Any]) -> str:
    """A template that a user may have written."""
    try:
        text = _compiled(template).render(values)
    except jinja2.TemplateSyntaxError as error:
        raise SubawardError(f"the template {name}, line {error.lineno}: {error.message}") from None
    except (jinja2.TemplateError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        raise SubawardError(f"the template {name} cannot be filled in: {error}") from None
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def title_of(tokens: list[Token]) -> str:
    title = next((tokens[n + 1] for n, token in enumerate(tokens) if token.tag == "h1"), None)
    return "".join(child.content for child in title.children or ()) if title else ""


def html_page(source: str, kind: str, language: str = "en") -> str:
    """One file that needs no other. `kind` is the class of its body: letter or report."""
    tokens = markdown().parse(source)
    body = markdown().renderer.render(tokens, markdown().options, {})
    body = re.sub(r"<th(?=[ >])", '<th scope="col"', body).replace('style="text-align:right"', 'class="n"')
    body = re.sub(r"<tr>\n<td>(.*)</td>", r'<tr>\n<th scope="row">\1</th>', body)
    title = html.escape(title_of(tokens), quote=False)
    return render("page.html", language=language, title=title, kind=kind, body=body) + "\n"


def require_similar_size(ours: str, copy: str) -> None:
    if len(copy) > 2 * len(ours) + MAX_ADDED:
        raise Unreadable(f"the file is over twice the document's length plus {MAX_ADDED:,} characters")


def read(text: str, is_html: bool, marked: bool = False) -> WrittenPage:
    return (read_html if is_html else read_markdown)(text, marked)


def read_copy(ours: str, copy: str, is_html: bool) -> WrittenPage:
    """An editor that only re-wraps Markdown has changed no number, even where it has broken a table."""
    ours = unmarked(ours)
    rewrapped = not is_html and [w for w in ours.split() if w != ">"] == [w for w in copy.split() if w != ">"]
    return read(ours if rewrapped else copy, is_html)
