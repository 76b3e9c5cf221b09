"""`score`: the run's results as Parquet and as a CSV queue, graded where the drop has a key."""

import hashlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import msgspec
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.review import Review
from subaward_review.evals import scoring
from subaward_review.evals.key import KeyEntry, load_key
from subaward_review.evals.scoring import Attempt, Score
from subaward_review.runs import inputs, outcomes, parallel
from subaward_review.runs.outcomes import Unreviewed
from subaward_review.runs.run import Run
from subaward_review.runs.summary import Counts, RunSummary
from subaward_review.runs.work import RunPlan
from subaward_review.store import Store, tables
from subaward_review.store.rows import ResultRow
from subaward_review.store.spreadsheets import queue_csv
from subaward_review.store.tables import TableFile


class _Scored(Struct):
    counts: Counts
    first_time: Counts
    rulebooks: set[str]
    results: str
    ids: list[str]
    attempts: bytes


def run(run: Run) -> dict[str, int]:
    with run.step("score"):
        plan, summary = run.need("work/plan", RunPlan), RunSummary(Counts(), [], {})
        jobs = [(run, path, bool(plan.keys)) for path in outcomes.arrival_files(run)]
        pending = parallel.each(_score, jobs)
        key = _key(run, plan, summary)
        # The index takes in the run's commit while the workers score it.
        Store(run.home).close()
        parts = list(pending)
        summary.first_time = Counts()
        for part in parts:
            summary.counts.add(part.counts)
            summary.first_time.add(part.first_time)
        summary.rulebooks = sorted({label for part in parts for label in part.rulebooks})
        if key is not None:
            summary.score = _grade(parts, key, plan.whole_drops)
        # Arrow works outside the interpreter's lock, so the two files are written side by side.
        with ThreadPoolExecutor(1) as writer, Store(run.home) as store:
            writing = writer.submit(_write_results, run, parts, key)
            for path in store.files("changes", store.commit_of(run.id) or 0):
                summary.counts.changes = dict(
                    Counter(tables.read(run.home, path, ["cause"])["cause"].to_pylist())
                )
            refused = store.quarantined(run.id)
            queue = queue_csv(
                store.rows([id for part in parts for id in part.ids]), run.options.night, refused
            )
        written = writing.result()
        run.home.write(f"{run.folder}/queue.csv", queue)
        summary.outputs = {
            written.path: written.sha256,
            f"{run.folder}/queue.csv": hashlib.sha256(queue).hexdigest(),
        }
        run.save("summary", summary)
        return {
            name: getattr(summary.counts, name) for name in ("received", "reviewed", "quarantined", "hold")
        }


def _key(run: Run, plan: RunPlan, summary: RunSummary) -> dict[str, KeyEntry] | None:
    """A key that cannot be read costs the run its score, and not its reviews."""
    key: dict[str, KeyEntry] = {}
    digest = hashlib.sha256()
    try:
        for path in plan.keys:
            data = inputs.read_bytes(run.home, path) or b""
            key |= load_key(data, path)
            digest.update(data)
    except SubawardError as error:
        summary.key_problem = str(error)
        return None
    summary.key_sha256 = digest.hexdigest() if key else None
    return key or None


def _grade(parts: list[_Scored], key: dict[str, KeyEntry], whole_drops: bool) -> Score:
    attempts: dict[str, Attempt] = {}
    for part in reversed(parts):
        attempts |= msgspec.msgpack.decode(part.attempts, type=dict[str, Attempt])
    return scoring.grade_attempts(
        attempts, key if whole_drops else {name: key[name] for name in attempts if name in key}
    )


def _write_results(run: Run, parts: list[_Scored], key: dict[str, KeyEntry] | None) -> TableFile:
    import pyarrow as pa

    read = [tables.read(run.home, part.results) for part in parts]
    results = pa.concat_tables(read or [tables.build("results", [])])
    if key:
        right = {(number, line.line): line for number, entry in key.items() for line in entry.lines}
        lines = [
            right.get(each)
            for each in zip(results["invoice"].to_pylist(), results["line"].to_pylist(), strict=True)
        ]
        for name in ("verdict", "term"):
            column = pa.array([line and getattr(line, name) for line in lines], pa.string())
            results = results.drop_columns(f"key_{name}").append_column(f"key_{name}", column)
    return tables.write(run.home, "results", f"{run.folder}/results.parquet", results)


def _score(run: Run, path: str, keyed: bool) -> _Scored:
    first_time, again, rulebooks, ids, rows, attempts = Counts(), Counts(), set(), [], [], {}
    for outcome in outcomes.outcomes_in(run.home, path):
        review, arrival = outcome.result(), outcome.arrival
        counts = again if arrival.already_seen else first_time
        counts.received += 1
        if isinstance(review, Unreviewed):
            counts.quarantined += review.status == "quarantined"
            counts.set_aside += review.status == "set-aside"
            continue
        counts.reviewed += 1
        counts.already_seen += arrival.already_seen
        if not arrival.copy:
            _count(counts, review)
        rulebooks.add(review.rulebook)
        ids.append(review.id)
        rows += _rows(review)
        if keyed and review.invoice not in attempts:
            attempts[review.invoice] = scoring.attempt_of(review)
    again.add(first_time)
    file = tables.write(run.home, "results", f"{run.folder}/work/results/*.parquet", rows)
    return _Scored(again, first_time, rulebooks, file.path, ids, msgspec.msgpack.encode(attempts))


def _count(counts: Counts, review: Review) -> None:
    for line in review.lines:
        counts.verdicts[line.shown_verdict] = counts.verdicts.get(line.shown_verdict, 0) + 1
    for code in sorted({finding.code for finding in review.findings}):
        counts.findings[code] = counts.findings.get(code, 0) + 1
    counts.hold += review.recommendation == "HOLD"
    counts.pay += review.recommendation == "PAY"
    counts.lines += len(review.lines)
    counts.billed_cents += review.billed_cents
    counts.in_question_cents += review.in_question_cents + review.indirect_in_question_cents
    if review.reader != "columns":
        counts.lines_read += sum([line.reading is not None for line in review.lines])
        counts.lines_uncertain += len(
            {n for each in review.findings if each.code == "reading-uncertain" for n in each.lines}
        )
        counts.lines_unread += len(
            {n for each in review.findings if each.code == "unread" for n in each.lines}
        )


def _rows(review: Review) -> list[ResultRow]:
    return [
        ResultRow(
            source=review.source,
            invoice=review.invoice,
            subaward=review.subaward,
            recommendation=review.recommendation,
            certification=review.certification,
            line=line.line,
            category=line.category,
            amount_cents=line.amount_cents,
            verdict=line.shown_verdict,
            term=line.term,
            held=line.line in review.hold_lines,
            kind=line.reading.kind if line.reading else None,
            score=line.reading.score if line.reading else None,
            citation=line.citation,
        )
        for line in review.lines
    ]
