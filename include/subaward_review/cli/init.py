"""`subaward init`: a working Airflow project, from the installed package."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from subaward_review import project
from subaward_review.cli.options import FOLDER, common, tell
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.local_airflow.launcher import POOLS

#: Copied from what was shipped. The wheel's list in pyproject.toml must hold each.
COPIED = (
    "dags",
    "plugins",
    "expectations",
    "data/invoices",
    "data/invoices.key.jsonl",
    "data/terms",
    "data/mailbag",
)

#: The user's own from the start, and so never replaced. By its name in `starters/`.
_STARTERS = {"README.md": "README.md", ".gitignore": "gitignore"}


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--force", is_flag=True, help="Replace files that differ. Each is kept as NAME.old.")
@common
def command(folder: Path, force: bool, home: str | None, as_json: bool) -> None:
    """Lay out a working Airflow project: DAGs, plugin, suites and a sample drop."""
    if not (project.shipped() / "dags").is_dir():
        raise SubawardError("this installation came without its DAGs; install subaward-review again")
    wanted = dict(_shipped_files()) | {"pools.json": json.dumps(POOLS, indent=2).encode() + b"\n"}
    for name, starter in _STARTERS.items():
        if not (folder / name).exists():
            wanted[name] = (Path(__file__).with_name("starters") / starter).read_bytes()
    new = [name for name in wanted if not (folder / name).exists()]
    differing = [name for name in wanted if name not in new and (folder / name).read_bytes() != wanted[name]]
    if differing and not force:
        listed = "".join(f"\n  {folder / name}" for name in differing)
        raise UsageError(f"nothing was written, since these differ; --force replaces them:{listed}")
    for name in differing:
        kept = folder / f"{name}.old"
        while kept.exists():
            kept = kept.with_name(f"{kept.name}.old")
        (folder / name).rename(kept)
    for name in (*new, *differing):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(wanted[name])
    said = f"{folder}: {len(new):,} files written, {len(differing):,} replaced."
    said += f"\nNext:  cd {shlex.quote(str(folder))} && subaward night --samples"
    tell(as_json, {"project": str(folder.absolute()), "written": new, "replaced": differing}, said)


def _shipped_files() -> Iterator[tuple[str, bytes]]:
    shipped = project.shipped()
    for top in COPIED:
        for path in (shipped / top, *sorted((shipped / top).rglob("*"))):
            name = path.relative_to(shipped)
            if path.is_file() and "__pycache__" not in name.parts:
                yield name.as_posix(), path.read_bytes()
