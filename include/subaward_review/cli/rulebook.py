"""`subaward rulebook`: list the rulebooks, or copy one into the home to change it."""

import re

import click

from subaward_review.cli import screens
from subaward_review.cli.options import common, emit, tell
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.rules import rulebook
from subaward_review.store.home import open_home


@click.group()
def command() -> None:
    """List the rulebooks, or copy one to change its thresholds, severities and article names."""


@command.command("list")
@common
def list_rulebooks(home: str | None, as_json: bool) -> None:
    """List the built-in rulebooks and the home's own."""
    books = rulebook.load_rulebooks(open_home(home)).values()
    if as_json:
        for book in books:
            emit({"name": book.name, "label": book.label, "as_of": book.as_of, "title": book.title})
    else:
        screens.table(
            ("Rulebook", "As of", "Title"), [(book.label, book.as_of, book.title) for book in books]
        )


@command.command()
@click.argument("original", type=click.Choice(rulebook.BUILT_IN))
@click.argument("name")
@common
def copy(original: str, name: str, home: str | None, as_json: bool) -> None:
    """Copy a built-in rulebook to rulebooks/NAME.yaml in the home. Terms then name it with `rulebook: NAME`."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,60}", name):
        raise UsageError("a rulebook's name is lower-case letters, digits and hyphens")
    opened, path = open_home(home), f"rulebooks/{name}.yaml"
    if opened.exists(path):
        raise SubawardError(f"{opened.root}/{path} already exists")
    opened.write(path, rulebook.source(original).replace(f"name: {original}", f"name: {name}", 1).encode())
    said = (
        f"Wrote {screens.short_path(opened.root)}/{path}. Edit it, and give `rulebook: {name}` in the terms."
    )
    tell(as_json, {"name": name, "path": f"{opened.root}/{path}"}, said)
