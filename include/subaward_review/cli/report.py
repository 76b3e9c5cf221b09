"""subaward report: the monitoring report and its sealed bundle."""

import json
from pathlib import Path

import click

from subaward_review import settings
from subaward_review.cli.options import FILE, common, emit, say, tell
from subaward_review.cli.progress import working
from subaward_review.cli.screens import command_in
from subaward_review.domain.errors import UsageError
from subaward_review.store import Store
from subaward_review.store.home import open_home
from subaward_review.writing import markup, periods


@click.command("report")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="A new folder for the bundle.")
@click.option(
    "--signed-by", multiple=True, metavar="NAME", help='Who signs; "Role=Name" for each required role.'
)
@click.option(
    "--period", help="2026-Q1, 2026-03, 2026 or START..END. [default: the latest invoice's quarter]"
)
@click.option("--spec", type=FILE, help="Your own figures, templates, signers and required items.")
@click.option("--public", is_flag=True, help="Write the public edition, with small cells withheld.")
@click.option("--suggest", is_flag=True, help="Only suggest a figure for each of the spec's required items.")
@click.option("--start-spec", type=FILE, help="Only write a starter spec here, with a template beside it.")
@common
def command(
    out: Path | None,
    signed_by: tuple[str, ...],
    period: str | None,
    spec: Path | None,
    public: bool,
    suggest: bool,
    start_spec: Path | None,
    home: str | None,
    as_json: bool,
) -> None:
    """Write the monitoring report for a period, with a receipt for every figure, as a sealed bundle.

    Nothing is written without sign-off, which signs the report and never a payment. Where
    SUBAWARD_REPORT_KEY is set, the seal is signed with it.
    """
    if start_spec:
        return _start_spec(start_spec, as_json)
    if suggest:
        return _suggest(spec, as_json)
    if out is None:
        raise UsageError("name a folder for the bundle with --out")
    from subaward_review.office.portfolio import portfolio
    from subaward_review.writing.bundle import export

    wanted = periods.parse_period(period) if period else None
    with Store(open_home(home)) as store, working("writing"):
        done = export(store, out, signed_by, spec, wanted, public, settings.text("REPORT_KEY"), portfolio)
    if as_json:
        return emit(done)
    first = min((name for name in done.files if name.startswith("report") and name.endswith("html")), key=len)
    say(f"Wrote the {'public' if public else 'full'} edition for {done.period}: {out / first}")
    say(f"{done.figures:,} figures in {len(done.files)} files, sealed in ledger entry {done.ledger_entry}.")
    return say(f"Check it with: {command_in(store.home, 'verify', str(out))}")


def _start_spec(path: Path, as_json: bool) -> None:
    template = path.with_name(f"{path.stem}-summary.md")
    if taken := next((each for each in (path, template) if each.exists()), None):
        raise UsageError(f"{taken} is already there; name another file")
    path.parent.mkdir(parents=True, exist_ok=True)
    template.write_text(markup.built_in("starter.md"), encoding="utf-8")
    spec = markup.built_in("starter.yaml").replace("TEMPLATE", json.dumps(template.name))
    path.write_text(spec, encoding="utf-8")
    said = f"Wrote {path} and {template}. Use them with `subaward report --spec {path}`."
    tell(as_json, {"spec": str(path), "template": str(template)}, said)


def _suggest(path: Path | None, as_json: bool) -> None:
    from subaward_review.writing.signoff import suggestions
    from subaward_review.writing.spec import in_language, load_spec, standard

    spec = load_spec(path) if path else None
    if spec is None or not spec.requires:
        raise UsageError("--suggest needs a --spec that lists required items under `requires`")
    for each in spec.requires:
        item, ids = in_language(each.item, "en"), suggestions(each.item, [*standard().figures, *spec.figures])
        said = f"{item}: {', '.join(ids) or 'no figure seems to answer it'}"
        tell(as_json, {"item": item, "suggested": ids}, said)
