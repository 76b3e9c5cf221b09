"""Proposed terms, kept in the home until a person confirms them. Nothing that reviews an invoice reads them."""

import hashlib
from typing import Any, Literal

import msgspec

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.quote import Quote
from subaward_review.domain.terms import subaward_key
from subaward_review.store.home import Home

FOLDER = "proposals"


class ProposedChange(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one part of a document states: the agreement itself, or an amendment."""

    #: By dotted path, spelt as in a terms file.
    fields: dict[str, Any]
    #: Such as "Amendment 2". Blank for the agreement itself.
    reference: str = ""
    date: str | None = None
    #: Kinds that an amendment takes off a list, such as "prior_approval.equipment".
    lifted: tuple[str, ...] = ()
    #: An amendment's step in the amount obligated, where it gives no new total.
    obligated_change: str | None = None
    #: Whether an amendment's budget replaces some rows, replaces them all, or adds to them.
    budget: Literal["rows", "whole", "added"] = "rows"


class TermCandidate(msgspec.Struct, frozen=True):
    """One value that a field in doubt may have."""

    #: As `--set FIELD=VALUE` takes it, so that choosing it is a correction like any other.
    value: str
    quote: Quote


class Proposal(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    #: From the document's bytes.
    id: str
    source: str
    kind: Literal["agreement", "amendment", "notice"]
    terms: dict[str, Any]
    award: dict[str, Any]
    quotes: dict[str, Quote]
    changes: tuple[ProposedChange, ...]
    warnings: tuple[str, ...] = ()
    #: Where the document disagrees with itself. The fields concerned are empty.
    contradictions: tuple[str, ...] = ()
    #: For each field that a doubt left empty, up to three values, the likeliest first.
    candidates: dict[str, tuple[TermCandidate, ...]] = {}
    #: The fields whose quote the paid model found. None where it was not asked.
    by_model: tuple[str, ...] | None = None
    confirmed_by: str | None = None
    rejected_by: str | None = None

    @property
    def waits(self) -> bool:
        return not (self.confirmed_by or self.rejected_by)

    @property
    def subaward(self) -> str | None:
        return self.terms["subaward"]


def proposal_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def save(home: Home, proposal: Proposal) -> None:
    home.write(f"{FOLDER}/{proposal.id}.json", msgspec.json.format(msgspec.json.encode(proposal)))


def load(home: Home, identifier: str) -> Proposal | None:
    data = home.read(f"{FOLDER}/{identifier}.json")
    try:
        return None if data is None else msgspec.json.decode(data, type=Proposal)
    except msgspec.DecodeError as error:
        raise SubawardError(
            f"{home.root}/{FOLDER}/{identifier}.json is damaged ({error}); delete it and extract the document again"
        ) from None


def load_all(home: Home) -> list[Proposal]:
    """Each subaward's agreement comes before its amendments, and they in their order."""
    names = [entry.path.rpartition("/")[2] for entry in home.entries(FOLDER)]
    found = [load(home, name.removesuffix(".json")) for name in names if name.endswith(".json")]
    return sorted(filter(None, found), key=_order)


def _order(proposal: Proposal) -> tuple[str, bool, int, str, str]:
    last = proposal.changes[-1]
    number = int(last.reference.partition(" ")[2] or 0)
    subaward = subaward_key(proposal.subaward or "")
    return subaward, proposal.kind == "amendment", number, last.date or "", proposal.source


def find(home: Home, name: str) -> list[Proposal]:
    """By a proposal's id, else all that wait under a subaward's number or a document's name."""
    proposals = load_all(home)
    by_id = [proposal for proposal in proposals if proposal.id == name]
    named = [
        proposal
        for proposal in proposals
        if subaward_key(proposal.subaward or "-") == (subaward_key(name) or None)
        or name in (proposal.source, proposal.source.rpartition("/")[2])
    ]
    waiting = [proposal for proposal in named if proposal.waits]
    if not by_id and not waiting:
        state = f"is settled (proposal {named[-1].id})" if named else "matches no proposal"
        raise UsageError(f"{name} {state}; `subaward terms confirm` lists those that wait")
    return by_id or waiting
