"""Verify a bundle against its seal, the ledger and the data as it stood; and audit an edited report."""

from pathlib import Path

from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.receipts.figures import Figure
from subaward_review.receipts.gate import AuditOutcome
from subaward_review.store import Store, commits, ledger
from subaward_review.store.home import Home
from subaward_review.writing import markup, seal
from subaward_review.writing.bundle import Bindings, shown_ids, stored_recipe
from subaward_review.writing.derivation import derive
from subaward_review.writing.seal import Manifest, Seal


class Verified(Struct):
    bundle: str
    problems: list[str] = []
    notes: list[str] = []
    files: int = 0
    #: How many figures were derived again and found equal.
    figures: int = 0


class FigureDifference(Struct, frozen=True):
    figure: str
    start: str
    end: str
    #: By bundle.
    values: dict[str, str]


def verify_bundle(folder: Path, home: Home | None, key: str | None) -> Verified:
    """With no home, only the files are held against the seal."""
    found = Verified(str(folder))
    try:
        sealed = seal.read(folder, seal.SEAL, Seal)
        found.files = len(sealed.files)
        found.problems += seal.file_problems(folder, sealed)
        found.problems += filter(None, [seal.key_problem(sealed, key)])
        if found.problems and not any(seal.RECEIPTS in problem for problem in found.problems):
            return found
        if home is not None:
            _rederive(folder, home, found)
        elif key and not sealed.hmac_sha256:
            found.problems.append("a key is set, and the seal has no signature")
        else:
            unsigned = "" if key else ", and a seal with no key can be made again by anyone"
            found.notes.append(f"no figure was derived again and the ledger was not read{unsigned}")
    except SubawardError as error:
        found.problems.append(str(error))
    return found


def _rederive(folder: Path, home: Home, found: Verified) -> None:
    if damage := list(ledger.problems(home)):
        found.problems += damage
        return
    sealed = seal.digest((folder / seal.SEAL).read_bytes())
    entry = next((each for each in ledger.entries(home, "report") if each["seal_sha256"] == sealed), None)
    if entry is None:
        raise SubawardError(
            f"the ledger of {home.root} has no entry for this seal: {seal.SEAL} was edited, or the bundle is"
            " another home's (name that with --home, or use --files-only)"
        )
    # The queries that are run are the home's own copy, and never the bundle's.
    recipe, manifest = stored_recipe(home, entry), seal.read(folder, seal.RECEIPTS, Manifest)
    commit = commits.read(home, recipe.commit)
    if commit is None or commit.digest != manifest.commit_sha256:
        raise SubawardError(f"{commits.path(recipe.commit)} is not the commit that the report was made from")
    with Store(home) as store:
        cells = derive(store, recipe)
    stated = {figure.id: figure for figure in manifest.figures}
    missing = shown_ids(cells, recipe) - stated.keys()
    found.problems += [f"the figure {id} is missing" for id in sorted(missing)]
    for id, figure in stated.items():
        if drift := _drift(figure, cells[id].figure if id in cells else None):
            found.problems.append(f"the figure {id} {drift}")
        else:
            found.figures += 1


def _drift(stated: Figure, derived: Figure | None) -> str | None:
    if derived is None:
        return "does not come from the data"
    if stated.value != derived.value:
        return f"is stated as {stated.value}, and the data gives {derived.value}"
    said, found = stated.receipt, derived.receipt
    if (said.rows, said.rows_sha256) != (found.rows, found.rows_sha256):
        return "rests on other rows than its receipt says"
    return None


def differences(folders: list[Path]) -> tuple[int, list[FigureDifference]]:
    """How many figures the bundles share, and those on which they differ. A figure is the same where its id
    and its period are, so one quarter's report meets the next one's "previous period"."""
    values: dict[tuple[str, str, str], dict[str, str]] = {}
    for folder in folders:
        manifest = seal.read(folder, seal.RECEIPTS, Manifest)
        for figure in manifest.figures:
            period = manifest.previous if figure.id.endswith(".previous") else manifest.period
            name = figure.id.removesuffix(".previous"), str(period.start), str(period.end)
            values.setdefault(name, {})[str(folder)] = figure.shown
    shared = {name: stated for name, stated in values.items() if len(stated) > 1}
    return len(shared), [
        FigureDifference(*name, of) for name, of in shared.items() if len(set(of.values())) > 1
    ]


def audit_report(folder: Path, name: str, is_html: bool, text: str) -> AuditOutcome:
    """Against the bundle's document of that name, or else the one that the text is closest to."""
    sealed = seal.read(folder, seal.SEAL, Seal)
    if problems := seal.file_problems(folder, sealed, only=(seal.RECEIPTS, seal.BINDINGS)):
        raise SubawardError(f"{folder} cannot be audited against: {'; '.join(problems)}")
    figures = {figure.id: figure for figure in seal.read(folder, seal.RECEIPTS, Manifest).figures}
    documents = seal.read(folder, seal.BINDINGS, Bindings).documents
    markup.require_similar_size(max((binding.text for binding in documents), key=len), text)
    outcomes = []
    for binding in sorted(documents, key=lambda binding: binding.file != name):
        if binding.is_html == is_html:
            outcomes.append(binding.gate(figures).check(markup.read_copy(binding.text, text, is_html)))
            if not outcomes[-1].misses:
                break
    return min(outcomes, key=lambda outcome: len(outcome.misses))
