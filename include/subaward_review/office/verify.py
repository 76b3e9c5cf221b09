"""Re-derives a home: its ledger, its commits, each invoice from its source, and each review from its records."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from subaward_review import __version__
from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import SubawardError
from subaward_review.invoices import keying
from subaward_review.office import rederiving
from subaward_review.rules import engine
from subaward_review.runs import inputs, knowledge, parallel
from subaward_review.runs.run import open_ids
from subaward_review.store import Store, commits, indexing, ledger, pending
from subaward_review.store.home import Home


class Verification(Struct):
    #: Empty where nothing has drifted.
    problems: list[str] = []
    #: What could be held against its digest only.
    notes: list[str] = []
    ledger_entries: int = 0
    files: int = 0
    invoices: int = 0
    reviews: int = 0


def verify_home(home: Home, progress: parallel.Progress = parallel.no_progress) -> Verification:
    found = Verification()
    if pending.ids(home):
        with suppress(SubawardError):  # whatever stops this is reported below
            Store(home).close()  # which writes the entries that a crash left behind
    progress("digests", 0)
    try:
        with ExitStack() as stack:
            with home.lock(commits.LOCK):
                found.problems += ledger.problems(home)
                if not found.problems:
                    _check_files(home, found)
                if found.problems:
                    return found
                # An index of its own, so that nothing rests on the one that the commands use.
                folder = stack.enter_context(tempfile.TemporaryDirectory(dir=home.scratch()))
                store = stack.enter_context(Store(home, Path(folder, "index")))
                found.problems += _index_problem(store)
            # The office can work on while the long part runs.
            found.problems += _changed_originals(store)
            _derive_again(store, found, progress)
    except SubawardError as error:
        found.problems.append(str(error))
    return found


def _digest_problem(home: Home, path: str, sha256: str) -> Iterator[str]:
    data = home.read(path)
    if data is None or hashlib.sha256(data).hexdigest() != sha256:
        yield f"{path} is missing" if data is None else f"{path} was edited"


def _check_files(home: Home, found: Verification) -> None:
    """The ledger vouches for each commit, and each commit for its files."""
    unfinished = {*open_ids(home), *pending.ids(home)}
    entries, log = ledger.entries(home), list(commits.since(home))
    found.ledger_entries = len(entries)
    if not entries and not log and not unfinished:
        found.problems.append(f"{home.root} has no ledger: nothing was ever stored here, or it was removed")
    vouched = {
        entry["commit"]["number"]: entry["commit"]["sha256"]
        for entry in entries
        if isinstance(entry.get("commit"), dict)
    }
    written = Counter(entry["commit"]["number"] for entry in entries if entry["kind"] == "decision")
    # An import has one entry, however many invoices it closed.
    written.update(
        {each["commit"]["number"]: each["events"] for each in entries if each["kind"] == "payments"}
    )
    found.problems += [f"{commits.path(number)} is missing" for number in vouched if number > len(log)]
    previous, expected = "", dict[str, str]()
    for commit in log:
        if commit.previous != previous or vouched.get(commit.number, commit.digest) != commit.digest:
            found.problems.append(
                f"{commits.path(commit.number)} was edited, or does not follow the commit before it"
            )
        elif commit.number not in vouched and commit.run_id in unfinished:
            found.notes.append(f"{commit.run_id} has not written its ledger entry yet")
        elif commit.number not in vouched:
            found.problems.append(f"the ledger has no entry for {commit.run_id}: it is cut short or missing")
        elif sum(file.rows for file in commit.files if file.table == "decisions") > written[commit.number]:
            found.problems.append(f"the ledger lacks an entry for one of the decisions of {commit.run_id}")
        previous = commit.digest
        expected |= {file.path: file.sha256 for file in commit.files}
    for entry in entries:
        if entry["kind"] == "run":
            expected |= entry["outputs"]
            counts = entry["counts"]
            if counts["received"] != counts["reviewed"] + counts["quarantined"] + counts.get("set_aside", 0):
                found.problems.append(
                    f"in ledger entry {entry['entry']}, received is not the sum of what became of them"
                )
    for path, sha256 in expected.items():
        found.problems += _digest_problem(home, path, sha256)
    found.files = len(expected)


def _index_problem(store: Store) -> Iterator[str]:
    with Store(store.home) as live:
        if any(_fingerprint(live, table) != _fingerprint(store, table) for table in indexing.TABLES):
            yield f"the index in {store.home.scratch()} was edited; delete it, and it is rebuilt"


def _fingerprint(store: Store, table: str) -> bytes:
    digest, last = hashlib.sha256(), 0
    while rows := store.db.execute(
        f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 5000", (last,)
    ):
        digest.update(msgspec.json.encode(rows))
        last = rows[-1][0]
    return digest.digest()


def _changed_originals(store: Store) -> Iterator[str]:
    """A source may be moved or deleted, since the home has a copy. One still in place must be unchanged."""
    rows = store.db.execute("SELECT path, source, sha256, id, max(place) FROM run_arrivals GROUP BY path")
    for path, source, sha256, id, _ in rows:
        # A member of an archive has no file of its own.
        if id is None or path.rpartition("/")[2] != source.rpartition("/")[2]:
            continue
        data = inputs.read_bytes(store.home, path)
        if data is not None and hashlib.sha256(data).hexdigest() != sha256:
            yield f"the source {path} has changed since it was reviewed; restore it, or review it again"


def _derive_again(store: Store, found: Verification, progress: parallel.Progress) -> None:
    """Another release, or other mappings, may rightly give another result. So what they made is left."""
    recipe = knowledge.recipe(load_conventions(store.home))
    every_invoice, every_review = rederiving.stored_invoices(store), rederiving.current_reviews(store)
    invoices = [each for each in every_invoice if each.recipe == recipe or each.layout == keying.KEYED]
    reviews = [each for each in every_review if each.engine == engine.VERSION]
    found.invoices, found.reviews = len(invoices), len(reviews)
    if older := len(every_invoice) - len(invoices):
        found.notes.append(
            f"{older:,} invoices were read by a release other than {__version__}, or with other mappings;"
            " their digests hold, and they were not read again"
        )
    if older := len(every_review) - len(reviews):
        found.notes.append(
            f"{older:,} reviews are an earlier engine's; their digests hold, and they were not judged again"
        )
    found.problems += rederiving.read_again(store, invoices, progress("reading", len(invoices)))
    found.problems += rederiving.judge_again(store, reviews, progress("judging", len(reviews)))
