"""Export a report: derive, gate, withhold, gate again, seal, and only then write."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from subaward_review import __version__
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.portfolio import Position
from subaward_review.domain.terms import Period
from subaward_review.receipts.figures import unmarked
from subaward_review.receipts.gate import Refused
from subaward_review.store import Store, commits, ledger
from subaward_review.store.access import make_private_folder, write_private
from subaward_review.store.home import Home
from subaward_review.writing import markup, periods, seal, signoff, trace
from subaward_review.writing.derivation import BreakdownCell, Recipe, derive
from subaward_review.writing.edition import Binding, Edition, Report, file_name
from subaward_review.writing.files import decode, drafted, read_file
from subaward_review.writing.own_data import read_table
from subaward_review.writing.seal import Manifest
from subaward_review.writing.signoff import Signature
from subaward_review.writing.spec import Spec, load_spec, standard
from subaward_review.writing.withholding import held_back, publishable


class Bindings(Struct, frozen=True):
    version: int
    documents: list[Binding]


class ExportedBundle(Struct, frozen=True):
    out: str
    period: Period
    public: bool
    files: list[str]
    figures: int
    #: Numbers that the gate bound, over all the documents.
    bound: int
    seal_sha256: str
    ledger_entry: int


def export(
    store: Store,
    out: Path,
    signed_by: Sequence[str],
    spec_path: Path | None = None,
    period: Period | None = None,
    public: bool = False,
    key: str | None = None,
    portfolio: Callable[[Store, date], Sequence[Position]] | None = None,
) -> ExportedBundle:
    """`portfolio` gives every subaward's position on a day, for the section on them."""
    spec, folder = (load_spec(spec_path), spec_path.parent) if spec_path else (Spec(), Path())
    signatures = signoff.signatures(signed_by, spec)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(
            f"{out} is already there; a bundle is never written over anything, so name a new folder"
        )
    recipe = _recipe(store, spec, folder, period, public)
    if portfolio:
        recipe = replace(recipe, portfolio=tuple(portfolio(store, recipe.as_of)))
    cells = derive(store, recipe)
    signoff.require_answers(spec.requires, recipe.selections, set(cells))
    report = Report(cells, recipe, spec, signatures)
    files, bindings, bound = _documents(report, folder)
    if public and (published := _published(store, recipe)):
        recipe = replace(recipe, held_back=held_back(cells, recipe, published))
    shown = shown_ids(cells, recipe)
    if public:
        files, bindings, bound = _documents(report, folder, shown)
    commit = commits.read(store.home, recipe.commit)
    manifest = Manifest(
        software=f"subaward-review {__version__}",
        at=recipe.at,
        public=public,
        period=recipe.period,
        previous=recipe.previous,
        as_of=recipe.as_of,
        signed_by=signatures,
        commit=recipe.commit,
        commit_sha256=commit.digest if commit else "",
        tables=recipe.standard.tables,
        data={table.file: table.sha256 for table in recipe.own_data.values()},
        figures=[cell.figure for id, cell in cells.items() if id in shown],
        withheld=[selection.id for selection in recipe.selections if selection.id not in shown],
    )
    versions = store.db.execute("SELECT DISTINCT rulebook, reader FROM reviews WHERE current")
    for language in dict.fromkeys(binding.language for binding in bindings):
        files |= trace.pages(manifest, recipe, versions, language, keyed=key is not None)
    files[seal.RECEIPTS] = seal.as_json(manifest)
    files[seal.BINDINGS] = msgspec.json.encode(Bindings(seal.VERSION, bindings)) + b"\n"
    files[seal.SEAL] = seal.make_seal(files, key)
    entry = _write(store.home, out, files, recipe, signatures)
    count = len(manifest.figures)
    return ExportedBundle(
        str(out), recipe.period, public, sorted(files), count, bound, entry["seal_sha256"], entry["entry"]
    )


def shown_ids(cells: dict[str, BreakdownCell], recipe: Recipe) -> set[str]:
    return publishable(cells, recipe) if recipe.public else set(cells)


def stored_recipe(home: Home, entry: ledger.Entry) -> Recipe:
    path = f"reports/{entry['recipe_sha256']}.json"
    stored = home.read(path)
    if stored is None or seal.digest(stored) != entry["recipe_sha256"]:
        raise SubawardError(f"{home.root}/{path}, which a sealed report rests on, is missing or was edited")
    return msgspec.json.decode(stored, type=Recipe)


def _published(store: Store, recipe: Recipe) -> list[BreakdownCell]:
    """The figures of the ledger's public editions that may share a row with this one."""
    published = []
    for entry in (each for each in ledger.entries(store.home, "report") if each["public"]):
        earlier = stored_recipe(store.home, entry)
        spans = [Period(each.previous.start, each.period.end) for each in (earlier, recipe)]
        if spans[0].overlaps(spans[1]) or earlier.own_figures or recipe.own_figures:
            cells = derive(store, earlier)
            shown = publishable(cells, earlier)
            if earlier.version != recipe.version:
                cells = derive(store, replace(earlier, version=recipe.version))
            published += [cell for id, cell in cells.items() if id in shown]
    return published


def _recipe(store: Store, spec: Spec, folder: Path, period: Period | None, public: bool) -> Recipe:
    if problem := next(ledger.problems(store.home), None):
        raise SubawardError(f"a report cannot rest on this ledger: {problem}; run `subaward verify`")
    entries = len(ledger.entries(store.home))
    store.refresh()
    ((latest,),) = store.db.execute("SELECT max(received) FROM reviews WHERE current")
    if latest is None:
        raise SubawardError(f"{store.home.root} has no reviews to report on; run `subaward review` first")
    now, last_day = datetime.now(UTC).replace(microsecond=0), date.fromisoformat(latest)
    period = period or periods.quarter_of(last_day)
    return Recipe(
        version=2,
        at=now,
        commit=store.head,
        ledger_entries=entries,
        period=period,
        previous=periods.previous(period),
        as_of=max(now.date(), min(last_day, period.end)),
        public=public,
        standard=standard(),
        own_figures=spec.figures,
        own_data={name: read_table(folder / file) for name, file in spec.data.items()},
    )


def _documents(
    report: Report, folder: Path, published: set[str] | None = None
) -> tuple[dict[str, bytes], list[Binding], int]:
    """Every template in both formats, each through the gate with no figure but those that are shown."""
    standard_files = {language: f"report.{language}.md" for language in report.spec.languages}
    templates = {("report", each): (file, markup.built_in(file)) for each, file in standard_files.items()}
    for own in report.spec.templates:
        text = decode(own.file, read_file(folder / own.file))
        templates[own.name, own.language] = own.file, text
    files, bindings, bound = {}, [], 0
    for (name, language), template in templates.items():
        edition = Edition(report, language, published)
        figures = {id: report.cells[id].figure for id in edition.shown}
        for suffix in ("md", "html"):
            binding = edition.write(file_name(name, language, suffix), *template)
            text = unmarked(binding.text)
            outcome = binding.gate(figures).check(markup.read(text, binding.is_html))
            if misses := [f"{template[0]}: {m.found}: {m.reason}. In: {m.context}" for m in outcome.misses]:
                raise Refused("the number check", misses)
            files[binding.file], bound = text.encode(), bound + outcome.bound
            bindings.append(binding)
        files |= {file: svg.encode() for file, svg in edition.charts.items()}
    return files, bindings, bound


def _write(
    home: Home, out: Path, files: dict[str, bytes], recipe: Recipe, signed: list[Signature]
) -> ledger.Entry:
    """The folder appears whole, and only after the ledger vouches for it."""
    stored = msgspec.json.encode(recipe)
    about = {"period": recipe.period, "public": recipe.public, "signed_by": signed}
    digests = {"recipe_sha256": seal.digest(stored), "seal_sha256": seal.digest(files[seal.SEAL])}
    with drafted(out) as draft:
        make_private_folder(draft)
        for name, data in files.items():
            make_private_folder((draft / name).parent)
            write_private(draft / name, data)
        home.write(f"reports/{seal.digest(stored)}.json", stored)
        return ledger.append(home, "report", about | digests)
