"""`rules`: each invoice by itself, from its columns alone."""

from msgspec import Struct

from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.steps import ingest, judging, parallel, plan
from subaward_review.steps.run import Run
from subaward_review.store import Store, tables
from subaward_review.store.dockets import empty_docket
from subaward_review.store.tables import TableFile


class Ruled(Struct):
    file: TableFile
    #: What the reviews rest on, so that `recheck` can tell whether they still hold.
    rulebooks: list[str]
    #: By the invoice's row in its part: the review's row, its account, terms version and outcome.
    reviews: dict[int, tuple[int, str, int, str]]


def run(run: Run, shard: int = 0, tick: parallel.Tick = parallel.no_tick) -> dict[str, int]:
    with run.step("rules", shard):
        parts, held = plan.parts_of(run, shard), 0
        for files, count in zip(
            parts.values(), parallel.each(_rule, [(run, part) for part in parts]), strict=True
        ):
            held += count
            tick(files)
        return {"held": held}


def _rule(run: Run, part: int) -> int:
    with Store(run.home) as store:
        register = store.register()
    rulebooks = load_rulebooks(run.home)
    arrivals = {
        each.row: each for each in run.need(f"work/ingested/{part}", ingest.Ingested).arrivals if each.id
    }
    rows, reviews, held = [], {}, 0
    for row, id, invoice in ingest.invoices_of(run, part):
        arrival = arrivals[row]
        docket = empty_docket(register.account(arrival.subaward_key, arrival.po_key), register)
        submission = Submission(invoice, id, arrival.source, arrival.received)
        (review,), _ = engine.review_subaward([submission], docket.terms, rulebooks, docket.terms_version)
        rows.append(judging.review_row(review, docket.account, ()))
        reviews[row] = (len(rows) - 1, docket.account, docket.terms_version, rows[-1][judging.OUTCOME])
        held += review.recommendation == "HOLD"
    file = tables.write(run.home, "reviews", f"{run.folder}/work/rules/*.parquet", rows)
    run.save(f"work/ruled/{part}", Ruled(file, [book.label for book in rulebooks.values()], reviews))
    return held
