"""`subaward terms extract` and `terms confirm`: proposed terms, shown beside their quotes and the register."""

import shlex
import sys
import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from subaward_review.agreements import confirming
from subaward_review.agreements.proposal import Proposal, find
from subaward_review.agreements.record import missing_from, stated_in
from subaward_review.cli.options import EXIT_FAILED, EXIT_QUARANTINED, emit, say, tell, warn
from subaward_review.cli.screens import command_in, table
from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.errors import SubawardError, Unreadable, UsageError
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.llm import open_client
from subaward_review.llm.switches import require_paid
from subaward_review.office import proposals
from subaward_review.store import Store
from subaward_review.store.home import Home, open_home

_WIDTH = 110
_FIELD = 30


def extract(documents: tuple[str, ...], allow_paid: bool, home: str | None, as_json: bool) -> None:
    found = [each for given in documents for each in _documents(given)]
    if not found:
        raise SubawardError(f"{', '.join(documents)} holds no document")
    if allow_paid:
        require_paid(allow_paid)
    opened, refused = open_home(home), 0
    client = open_client(opened) if allow_paid else None
    for name, read in found:
        name = name.encode(errors="replace").decode()
        try:
            proposal = proposals.propose(opened, name, read(), client)
        except Unreadable as error:
            refused += 1
            warn(f"Error: {name}: {error}")
            if as_json and len(found) > 1:
                emit({"source": name, "status": "refused", "reason": str(error)})
            continue
        if as_json:
            emit(_json(proposal))
            for warning in (*proposal.contradictions, *proposal.warnings):
                warn(f"Warning: {proposal.source}: {warning}")
        else:
            _show(proposal, {})
        if proposal.waits:
            warn(
                f"These terms decide nothing until: {command_in(opened, 'terms', 'confirm', proposal.id)} --by NAME"
            )
        else:
            warn(f"This document was already {_status(proposal)}.")
    if refused:
        sys.exit(EXIT_FAILED if refused == len(found) else EXIT_QUARANTINED)


def _documents(given: str) -> list[tuple[str, Callable[[], bytes]]]:
    """The name of each, and what reads it."""
    from subaward_review.agreements import fetch

    if given == "-":
        return [("standard input", partial(sys.stdin.buffer.read, MAX_FILE_BYTES + 1))]
    if fetch.is_url(given):
        return [(fetch.public_name(given), partial(fetch.fetch, given))]
    if not Path(given).exists():
        raise UsageError(f"{given}: there is no such file or folder, and it is no http or https address")
    paths = map(str, proposals.documents_in(Path(given))) if Path(given).is_dir() else [given]
    return [(path, partial(proposals.read_file, path)) for path in paths]


def confirm(
    name: str | None, by: str | None, settings: tuple[str, ...], reject: bool, home: str | None, as_json: bool
) -> None:
    corrections, opened, person = confirming.parse_corrections(settings), open_home(home), (by or "").strip()
    if (by is not None or reject) and not (name and person):
        raise UsageError("name the proposal, and the person with --by NAME")
    if name is None:
        _list(proposals.waiting(opened), as_json)
        return
    chosen = find(opened, name)
    if len(chosen) > 1 and (corrections or reject or sum(each.kind != "amendment" for each in chosen) > 1):
        listed = ", ".join(f"{proposal.id} ({proposal.source})" for proposal in chosen)
        raise UsageError(f"{name} has several proposals, so name one by its id: {listed}")
    previewed: dict[str, Terms] = {}
    for proposal in chosen:
        if reject:
            proposals.reject(opened, proposal, person)
            tell(as_json, {"proposal": proposal.id, "rejected_by": by}, f"Set {proposal.id} aside.")
        else:
            _confirm(opened, proposal, person, corrections, previewed, as_json)
    if not person:
        again = command_in(opened, "terms", "confirm", name, *(f"--set={each}" for each in settings))
        warn(f"Nothing is registered yet. To confirm: {again} --by NAME")


def _confirm(
    home: Home,
    proposal: Proposal,
    by: str,
    corrections: dict[str, str],
    previewed: dict[str, Terms],
    as_json: bool,
) -> None:
    """A preview registers nothing, so `previewed` carries each subaward's terms on to its next proposal."""
    told, earlier = _json(proposal), previewed.get(subaward_key(proposal.subaward or ""))
    if not as_json:
        _show(proposal, corrections)
    try:
        with Store(home) as store:
            before, terms = proposals.preview(store, proposal, corrections, earlier)
    except (UsageError, Unreadable) as error:
        if by:
            raise
        warn(f"It cannot be confirmed as it stands: {error}")
    else:
        changes = confirming.differences(before, terms)
        told["differences"] = [
            {"field": path, "register": old, "proposed": new} for path, old, new in changes
        ]
        if not as_json:
            _show_differences(changes, before is not None, earlier is not None)
        if not by:
            previewed[subaward_key(terms.subaward)] = terms
    if by:
        result = proposals.confirm(home, proposal, by, corrections)
        told |= {"status": "confirmed", "confirmed_by": by, "registered": result}
        tell(as_json, told, f"Confirmed by {by}.\n{result.in_words()}")
    elif as_json:
        emit(told)


def _status(proposal: Proposal) -> str:
    return "confirmed" if proposal.confirmed_by else "rejected" if proposal.rejected_by else "proposed"


def _json(proposal: Proposal) -> dict[str, Any]:
    return {
        "terms": proposal.terms,
        "award": proposal.award,
        "quotes": {path: quote.text for path, quote in proposal.quotes.items()},
        "places": {path: quote.place for path, quote in proposal.quotes.items()},
        "source": proposal.source,
        "proposal": proposal.id,
        "kind": proposal.kind,
        "status": _status(proposal),
        "missing": missing_from(proposal),
        "warnings": proposal.warnings,
        "contradictions": proposal.contradictions,
        "candidates": {
            path: [
                {"value": each.value, "quote": each.quote.text, "place": each.quote.place} for each in offered
            ]
            for path, offered in proposal.candidates.items()
        },
        "by_model": proposal.by_model or (),
    }


def _show(proposal: Proposal, corrections: dict[str, str]) -> None:
    say(f"Proposal {proposal.id}: {proposal.kind}, {proposal.source}\n")
    shown = None
    for path, value, quote in stated_in(proposal):
        label = "condition" if path == "conditions" else path
        by_model = {path, f"{path}.{value}"} & set(proposal.by_model or ())
        _field(label, _spelt(value) + ("  [found by the model]" if by_model else ""))
        if quote != shown:
            is_verbatim = label == "condition" and quote.text == value
            _field("", f"({quote.place})" if is_verbatim else f'"{quote.text}" ({quote.place})', indent=2)
        shown = quote
    for change in proposal.changes:
        if change.reference:
            steps = [f"from {change.date or 'a date that is not stated'}"]
            steps += [f"obligated changes by {change.obligated_change}"] if change.obligated_change else []
            _field(change.reference, "; ".join([*steps, *(f"lifts {path}" for path in change.lifted)]))
    for path, offered in proposal.candidates.items():
        for each in offered if path not in corrections else ():
            _field(f"{path}?", f"--set {shlex.quote(f'{path}={each.value}')}")
            _field("", f'"{each.quote.text}" ({each.quote.place})', indent=2)
    for path, value in corrections.items():
        _field(path, f"{value or 'not stated'}  [set by you]")
    say()
    if missing := [path for path in missing_from(proposal) if not corrections.get(path)]:
        title = "Not changed" if proposal.kind == "amendment" else "Not stated, or not found"
        say(textwrap.fill(f"{title}: {', '.join(missing)}", _WIDTH, subsequent_indent="  "))
    if proposal.terms["conditions"]:
        say("The engine cannot enforce a condition, so each review lists it as not checked.")
    for warning in (*proposal.contradictions, *proposal.warnings):
        say(textwrap.fill(f"Warning: {warning}", _WIDTH, subsequent_indent="  "))


def _show_differences(changes: list[tuple[str, Any, Any]], is_registered: bool, follows: bool) -> None:
    if not is_registered:
        say("The register does not hold this subaward yet.")
        return
    if follows:
        say("Once the above is confirmed:" if changes else "This adds nothing to the above.")
    else:
        say("Against the register:" if changes else "The register already holds these terms.")
    for path, old, new in changes:
        _field(path, f"{_spelt(old)}  ->  {_spelt(new)}")


def _list(waiting: list[Proposal], as_json: bool) -> None:
    if as_json:
        emit(*map(_json, waiting))
    elif waiting:
        rows = [
            (each.id, each.subaward or "?", each.kind, len(each.warnings), each.source) for each in waiting
        ]
        table(("Proposal", "Subaward", "Kind", "Warnings", "Document"), rows)
    else:
        say("No proposal waits. `subaward terms extract DOC` makes one.")


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name} {item}" for name, item in value.items() if item is not None)
    if isinstance(value, list):
        return "; ".join(map(_spelt, value)) or "none"
    if value is None or isinstance(value, bool):
        return {None: "not stated", True: "yes", False: "no"}[value]
    return str(value)


def _field(label: str, text: str, indent: int = 0) -> None:
    opening = f"  {label} ".ljust(_FIELD + indent)
    say(textwrap.fill(text, _WIDTH, initial_indent=opening, subsequent_indent=" " * (_FIELD + indent)))
