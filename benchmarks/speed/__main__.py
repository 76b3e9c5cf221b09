"""Time each command, page and DAG on invented offices, each beside its floor in the same run."""

import compileall
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import click

from benchmarks.speed.office import FIRST_YEAR, MAILBAG, Office, received
from benchmarks.speed.timing import Timed, heading, importing, report, subaward, timed
from subaward_review import project
from subaward_review.evals.corpus import KEY_NAME, write_corpus
from subaward_review.local_airflow.launcher import LAZIER, LocalAirflow
from subaward_review.store import Store
from subaward_review.store.home import open_home

DATA = Path(__file__).parents[2] / "data"
PERSON = ("--by", "A. Sample", "--why", "Checked")


class Bench:
    """One office's files, and the homes that are made from them."""

    def __init__(self, folder: Path, office: Office, reader: str) -> None:
        self.folder, self.office, self.reader = folder, office, reader
        self.files = folder / "files"
        if not self.files.exists():
            office.write(self.files)
        self.drops = sorted((self.files / "invoices").iterdir())
        self.one = sorted(each for each in self.drops[-1].iterdir() if ".backup." not in each.name)[0]

    def empty(self, name: str) -> Path:
        """A home with the register alone."""
        home = self.folder / name
        shutil.rmtree(home, ignore_errors=True)
        subaward(home, "terms", "add", self.files / "terms")
        return home

    def review(self, home: Path, *paths: Path) -> Timed:
        return subaward(home, "review", *paths, "--reader", self.reader, "--json")

    @contextmanager
    def copy_of(self, home: Path) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            yield shutil.copytree(home, Path(folder, "home"))

    def review_on_a_copy(self, home: Path, *paths: Path) -> Timed:
        with self.copy_of(home) as copy:
            return self.review(copy, *paths)

    def full(self) -> Path:
        """A home with every month."""
        if not (self.folder / "full").exists():
            self.review(self.empty("full"), *self.drops)
        return self.folder / "full"


def quickest(work: Callable[[], Timed]) -> Timed:
    """Of three. What takes seconds varies by more than the margins of the targets."""
    tries = [work() for _ in range(3)]
    return min(tries)._replace(clock=min(each.clock for each in tries))


def run_dag(airflow: LocalAirflow, dag: str) -> Timed:
    return timed(sys.executable, "-Pc", LAZIER, "dags", "test", dag, environment=airflow.environment)


def start(bench: Bench) -> None:
    home = bench.empty("start")
    floor = quickest(lambda: importing("great_expectations"))
    one = quickest(lambda: bench.review_on_a_copy(home, bench.one))
    report("`review` of one invoice", one, "importing Great Expectations", floor, 1.1)
    for name, target in (("`night`, the first in a home", None), ("`night` with five invoices", 2)):
        drop = bench.folder / "five"
        shutil.rmtree(drop, ignore_errors=True)
        drop.mkdir()
        for file in sorted(bench.drops[1 if target else 0].iterdir())[: 10 if bench.office.rows else 5]:
            shutil.copy(file, drop)
        report(name, subaward(home, "night", drop, "--reader", bench.reader), "`review` of one", one, target)
    only_empty = {"AIRFLOW__CORE__DAGS_FOLDER": str(Path(__file__).with_name("empty_dag.py"))}
    empty = run_dag(LocalAirflow(open_home(home), **only_empty), "empty")
    report("a DAG of one task that does nothing", empty, "`review` of one", one)


def history(bench: Bench) -> None:
    *earlier, last = bench.drops
    tenth = earlier[: -(-len(earlier) // 10)]
    few, home = bench.review(bench.empty("tenth"), *tenth), bench.empty("full")
    stored, name = bench.review(home, *earlier), f"`review` of {len(earlier)} months"
    report(name, stored, f"{len(tenth)} of them", few, round(1.1 * len(earlier) / len(tenth), 1))
    report("`verify`", subaward(home, "verify"), name, stored, 0.33)
    empty = bench.empty("alone")
    alone = quickest(lambda: bench.review_on_a_copy(empty, last))
    month = quickest(lambda: bench.review_on_a_copy(home, last))
    report("`review` of one month more", month, "the same on an empty home", alone, 1.2)
    bench.review(home, last)


def commands(bench: Bench) -> None:
    home, out = bench.folder / "work", bench.folder / "work" / "out"
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(bench.full(), home)
    with Store(open_home(home)) as store:
        row, *month = [each for each in store.queue("all") if each.received == received(len(bench.drops) - 1)]
    letter, signed = out.with_suffix(".md"), ("--signed-by", "A. Sample")
    floor = importing("click, sqlite3, pyarrow.parquet")
    for name, words in {
        "payments add": (bench.files / "payments.csv",),
        "queue": (),
        "queue --all --out": (out.with_suffix(".xlsx"),),
        "show": (row.id,),
        "balance": (row.subaward,),
        "memo": (row.id, "--out", letter),
        "audit": (letter, "--invoice", row.id),
        "packet": (row.id, "--out", out / "packets"),
        "decide": (row.id, "returned", *PERSON),
        "decide, a month's invoices": (*[each.id for each in month], "sent-on", *PERSON),
        "handover": ("--out", out.with_suffix(".csv")),
        "portfolio": (),
        "terms add": (bench.files / "terms",),
        "terms list": (),
        "rulebook list": (),
        "runs": (),
        "alarms": (),
        "report": ("--out", out / "report", *signed, "--period", FIRST_YEAR),
        "verify, a report": (out / "report",),
    }.items():
        command, comma, remark = name.partition(",")
        report(f"`{command}`{comma}{remark}", subaward(home, *command.split(), *words), "bare start", floor)


def pages(bench: Bench) -> None:
    from fastapi.testclient import TestClient

    from subaward_review.web.app import create_app
    from subaward_review.web.visit import Visitor

    home = open_home(bench.full())
    with Store(home) as store:
        row = store.queue("all", limit=1)[0]
    app = create_app(lambda: Visitor("benchmark", True), "secret", home.root)
    client, invoice = TestClient(app), f"/invoices/{row.id}"

    def ask(path: str) -> Timed:
        cpu, clock = time.process_time(), time.perf_counter()
        client.get(path).raise_for_status()
        return Timed(time.process_time() - cpu, time.perf_counter() - clock)

    floor = min(ask("/upload") for _ in range(3))
    paths = ["/", "/runs", "/metrics/hold_rate", "/queue", "/queue?show=all&search=alder", "/quarantine"]
    paths += [invoice, f"{invoice}/values", "/subawards", f"/subaward?number={row.subaward}"]
    for path in [*paths, "/payments", "/handover", "/portfolio", "/proposals", "/evaluations"]:
        name = re.sub("[0-9a-f]{20}", "ID", path)
        report(f"`{name}`", min(ask(path) for _ in range(2)), "the upload form", floor)


def dags(bench: Bench) -> None:
    """Read a backfill by the clock: its CPU time lacks that of Airflow's workers, which nothing waits for."""
    home = bench.empty("dags")
    floor = bench.review(bench.empty("alone"), *bench.drops)
    by_month, single = ("--by", "month", "--reader", bench.reader), bench.folder / "single"
    single.mkdir(exist_ok=True)
    shutil.copy(bench.one, single)
    starting = subaward(bench.empty("alone"), "backfill", single, *by_month)
    starting = starting.less(bench.review(bench.empty("alone"), single))
    report("Airflow's start, for a backfill", starting, "one `review` of every month", floor)
    taken = subaward(home, "backfill", bench.files / "invoices", *by_month).less(starting)
    report("`backfill --by month`, less that start", taken, "one `review` of every month", floor, 2)
    airflow, floor = LocalAirflow(open_home(home)), importing("airflow.sdk")
    shutil.copytree(DATA / "agreements", home / "agreements")
    for dag in ("subaward_terms", "subaward_eval"):
        report(f"the DAG `{dag}`", run_dag(airflow, dag), "importing Airflow", floor)


def formats(folder: Path, count: int) -> None:
    """Without ledger detail or a reader, so that only the format and the history differ."""
    further = []
    for name in ("six-panel", "csv"):
        bench = Bench(folder / name, Office(count // 36 if name == "csv" else 1, 36, ("csv",), 0), "columns")
        if name == "six-panel":
            bench.drops = [bench.folder / "corpus"]
            write_corpus(bench.drops[0], count // 36 * 36, seed=1)
            (bench.drops[0] / KEY_NAME).unlink()
            bench.one = next(bench.drops[0].iterdir())
        home = bench.empty("full")
        one = quickest(partial(bench.review_on_a_copy, home, bench.one))
        every = bench.review(home, *bench.drops)
        further.append(every.less(one, count // 36 * 36 - 1))
        report(f"`verify`, {name}", subaward(home, "verify"), "their `review`", every, 0.33)
    report("each further CSV invoice, with history", further[1], "each further six-panel one", further[0], 3)


def tenfold(folder: Path) -> None:
    """Ten times the rows of ledger detail, and the decisions. `history` has ten times the invoices."""
    taken = []
    for rows in (500, 5_000):
        bench = Bench(folder / f"{rows}-rows", Office(2, 5, ("csv",), rows), "local")
        taken.append(bench.review(bench.empty("full"), *bench.drops))
    report("`review` of ten invoices with 5,000 ledger rows each", taken[1], "with 500", taken[0], 11)
    bench, taken = Bench(folder / "decisions", Office(100, 30, ("csv",), 0), "columns"), []
    with Store(open_home(bench.full())) as store:
        ids = [each.id for each in sorted(store.queue("all"), key=lambda each: each.subaward)]
    for count in (300, 3_000):
        with bench.copy_of(bench.full()) as home:
            taken.append(subaward(home, "decide", *ids[:count], "sent-on", *PERSON))
    report("`decide` on 3,000 invoices", taken[1], "on 300", taken[0], 11)


PARTS: dict[str, Callable[[Bench], None]] = {
    each.__name__: each for each in (start, history, commands, pages, dags)
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, "formats", "tenfold"]))
@click.option(
    "--subawards", multiple=True, default=(30, 3_000), show_default=True, help="One for each office."
)
@click.option("--months", default=36, show_default=True)
@click.option("--rows", default=15, show_default=True, help="Rows of ledger detail with each invoice.")
@click.option("--mix", default=" ".join(MAILBAG), help="Senders' formats in turn: pdf xlsx docx csv png.")
@click.option("--reader", default="local", show_default=True)
@click.option("--invoices", default=7_500, show_default=True, help="For the part `formats`.")
@click.option(
    "--keep", type=click.Path(path_type=Path), help="Keep the files here, for the same sizes again."
)
def main(
    parts: tuple[str, ...],
    subawards: tuple[int, ...],
    months: int,
    rows: int,
    mix: str,
    reader: str,
    invoices: int,
    keep: Path | None,
) -> None:
    # As an installation has it. Otherwise each process may compile the package anew.
    compileall.compile_dir(project.shipped() / "include", quiet=1)
    with ExitStack() as stack:
        folder = keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chosen = [part for name, part in PARTS.items() if name in parts or not parts]
        for count in subawards if chosen else ():
            heading(f"{count:,} subawards, {months} months")
            office = Office(count, months, tuple(mix.split()), rows)
            bench = Bench(folder / f"{count}x{months}", office, reader)
            for part in chosen:
                part(bench)
        if "formats" in parts or not parts:
            heading(f"{invoices // 36 * 36:,} invoices of each format")
            formats(folder / f"formats-{invoices}", invoices)
        if "tenfold" in parts or not parts:
            heading("Ten times the work")
            tenfold(folder / "tenfold")


if __name__ == "__main__":
    main()
