"""Proposing terms from agreements and confirming them: what the `terms` command and its DAG both run."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from subaward_review.agreements import proposal as proposals
from subaward_review.agreements.confirming import confirmed_terms
from subaward_review.agreements.proposal import Proposal
from subaward_review.conventions.aliases import load_conventions
from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.domain.terms import Terms
from subaward_review.store import Store, ledger
from subaward_review.store.home import Home, open_home

if TYPE_CHECKING:
    from subaward_review.llm.client import Client
    from subaward_review.office.register import Registered

#: In the home, where the DAG looks unless it is given another folder.
FOLDER = "agreements"
_BATCH = 25
_MOST_BATCHES = 200


def propose(home: Home, name: str, data: bytes, client: "Client | None" = None) -> Proposal:
    """Read a document and keep its proposal, unless a person has already decided."""
    from subaward_review.agreements.extract import extract

    helper = None
    if client:
        from subaward_review.agreements.model import fill_gaps

        helper = partial(fill_gaps, client)
    proposal = extract(name, data, load_conventions(home), helper)
    with home.lock("proposals"):
        earlier = proposals.load(home, proposal.id)
        if earlier and not earlier.waits:
            return replace(proposal, confirmed_by=earlier.confirmed_by, rejected_by=earlier.rejected_by)
        proposals.save(home, proposal)
    return proposal


def preview(
    store: Store, proposal: Proposal, corrections: dict[str, str], earlier: Terms | None = None
) -> tuple[Terms | None, Terms]:
    """The subaward's terms, in the register unless `earlier` stands for that, and what they would become."""
    number = corrections.get("subaward") or proposal.subaward
    before = earlier or (store.terms(number) if number else None)
    return before, confirmed_terms(proposal, before, corrections, load_conventions(store.home))


def confirm(home: Home, proposal: Proposal, by: str, corrections: dict[str, str]) -> "Registered":
    from subaward_review.office.register import register_terms

    corrected = "".join(f"; {path} set to {value or 'not stated'}" for path, value in corrections.items())
    with home.lock("proposals"), Store(home) as store:
        _, terms = preview(store, proposal, corrections)
        result = register_terms(home, [terms], by, f"{proposal.source} (proposal {proposal.id}{corrected})")
        proposals.save(home, replace(proposal, confirmed_by=by, rejected_by=None))
    return result


def reject(home: Home, proposal: Proposal, by: str) -> None:
    with home.lock("proposals"):
        stored = proposals.load(home, proposal.id) or proposal
        if stored.confirmed_by:
            raise SubawardError(
                f"{proposal.source} is already in the register; correct it with `subaward terms add`"
            )
        if stored.rejected_by:
            return
        entry = {"action": "set-aside", "by": by, "origin": proposal.source, "subaward": proposal.subaward}
        ledger.append(home, "proposal", entry | {"proposal": proposal.id}, f"set-aside {proposal.id}")
        proposals.save(home, replace(proposal, rejected_by=by))


def documents_in(folder: Path) -> list[Path]:
    """Every file below a folder, less the litter."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [path for path in files if not _is_litter(path.relative_to(folder))]


def _is_litter(path: Path) -> bool:
    """What editors and archivers leave behind."""
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror or "it cannot be read") from None


def count_batches(folder: str | None) -> int:
    return min(_MOST_BATCHES, -(-len(_names(open_home(), folder)) // _BATCH))


def propose_batch(folder: str | None, batch: int, batches: int, paid: bool) -> dict[str, Any]:
    """One task's share of a folder. Each document gets an outcome, and one with a proposal is not read again."""
    from subaward_review.llm import open_client

    home = open_home()
    client = open_client(home) if paid else None
    outcome: dict[str, Any] = {"proposed": 0, "known": 0, "refused": []}
    for name in _names(home, folder)[batch::batches]:
        try:
            data = read_file(name) if folder else home.read(name, MAX_FILE_BYTES + 1) or b""
            earlier = proposals.load(home, proposals.proposal_id(data))
            if earlier and not (paid and earlier.waits and earlier.by_model is None):
                outcome["known"] += 1
                continue
            propose(home, name, data, client)
            outcome["proposed"] += 1
        except Unreadable as error:
            outcome["refused"].append(f"{name}: {error}")
    return outcome


def waiting(home: Home | None = None) -> list[Proposal]:
    return [proposal for proposal in proposals.load_all(home or open_home()) if proposal.waits]


def _names(home: Home, folder: str | None) -> list[str]:
    if folder is None:
        return [each.path for each in home.entries(FOLDER) if not _is_litter(Path(each.path))]
    if not Path(folder).is_dir():
        raise SubawardError(f"{folder} is not a folder that this worker can read")
    return [str(path) for path in documents_in(Path(folder))]
