"""`rules`: each invoice by itself, from its columns alone."""

import msgspec

from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.runs import judging, parallel, work
from subaward_review.runs.run import Run
from subaward_review.runs.work import ColumnsRuling, Ingested, Ruled
from subaward_review.store import Store, tables
from subaward_review.store.dockets import empty_docket
from subaward_review.store.rows import RulingRow


def run(run: Run, shard: int = 0, tick: parallel.Tick = parallel.no_tick) -> dict[str, int]:
    with run.step("rules", shard):
        return {"held": work.for_each_part(run, work.parts_of(run, shard), _rule, tick)}


def _rule(run: Run, part: int) -> int:
    with Store(run.home) as store:
        register = store.register()
    rulebooks, ingested = load_rulebooks(run.home), run.need(f"work/ingested/{part}", Ingested)
    arrivals = {each.id: each for each in ingested.arrivals}
    rows: list[RulingRow] = []
    rulings, held = {}, 0
    for _, id, invoice in work.invoices_of(run, part):
        arrival, placed = arrivals[id], ingested.placed[id]
        docket = empty_docket(register.account(placed.subaward_key, placed.po_key), register)
        submission = Submission(invoice=invoice, id=id, source=arrival.source, received=arrival.received)
        review = engine.review_alone(submission, docket.terms, rulebooks, docket.terms_version)
        rulings[id] = ColumnsRuling(len(rows), docket.account, docket.terms_version, judging.outcome(review))
        rows.append(RulingRow(msgspec.json.encode(review)))
        held += review.recommendation == "HOLD"
    file = tables.write(run.home, "rulings", f"{run.folder}/work/rules/*.parquet", rows)
    run.save(f"work/ruled/{part}", Ruled(file, [book.label for book in rulebooks.values()], rulings))
    return held
