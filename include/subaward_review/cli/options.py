"""What every subcommand shares: --home, --json, and safe output."""

import re
import sys
from collections.abc import Callable, Iterable
from datetime import date
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from subaward_review.domain.errors import Unreadable
from subaward_review.text.dates import parse_date

F = TypeVar("F", bound=Callable[..., Any])

EXIT_FAILED = 1
EXIT_QUARANTINED = 3

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def common(function: F) -> F:
    """Adds the arguments `home` (for `open_home`) and `as_json`."""
    home = click.option(
        "--home", metavar="DIR", help="Where all state is kept. [default: $SUBAWARD_HOME, ./data/home]"
    )
    as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, and nothing else.")
    return home(as_json(function))


def with_store(function: Callable[..., None]) -> Callable[..., None]:
    """As `common`, for a command that reads: its first argument is the home's store, in place of `home`."""

    @wraps(function)
    def opened(home: str | None, **given: Any) -> None:
        from subaward_review.store import Store
        from subaward_review.store.home import open_home

        with Store(open_home(home)) as store:
            function(store, **given)

    return common(opened)


def _day(context: click.Context, parameter: click.Parameter, text: str | None) -> date | None:
    try:
        return None if text is None else parse_date(text)
    except Unreadable as error:
        raise click.BadParameter(str(error)) from None


def date_option(name: str, help: str) -> Callable[[F], F]:
    return click.option(name, metavar="DATE", callback=_day, help=help)


def _sheet(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".csv", ".xlsx"):
        raise click.BadParameter("name a .csv or .xlsx file")
    return path


sheet_option = click.option(
    "--out", type=FILE, callback=_sheet, help="Write the list to a .csv or .xlsx file."
)


def pairs(given: Iterable[str]) -> dict[str, str]:
    """From an option that is repeated as NAME=VALUE."""
    return {name: value for name, _, value in (each.partition("=") for each in given)}


def emit(*values: object) -> None:
    """A line of JSON on standard output for each."""
    sys.stdout.buffer.writelines(msgspec.json.encode(each) + b"\n" for each in values)


def tell(as_json: bool, value: object, text: str) -> None:
    """One result, for a program or else for a person."""
    if as_json:
        emit(value)
    else:
        say(text)


def say(text: str = "", err: bool = False) -> None:
    """Text for a person. Control characters from a sender's file never reach the terminal."""
    click.echo(_CONTROL.sub("\ufffd", text), err=err)


def warn(text: str) -> None:
    say(text, err=True)
