"""`recheck`: the readings and each subaward's history, on top of what `rules` found. This step commits the run."""

from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.runs import judging, knowledge, rework
from subaward_review.runs.cost_readings import free_reader
from subaward_review.runs.run import Run
from subaward_review.runs.work import Ingested, PartReadings, Ruled, RunPlan
from subaward_review.store import Store, commits, tables
from subaward_review.store.dockets import Docket, Filed, brought_forward, empty_docket, load_dockets, receipt
from subaward_review.store.indexing import file_id
from subaward_review.store.rows import WithdrawalRow
from subaward_review.store.tables import TableFile


def run(run: Run) -> dict[str, int]:
    with run.step("recheck"), rework.locked(run.home) as store:
        parts = [_validated(run, part) for part in range(len(run.need("work/plan", RunPlan).part_files))]
        # A retry after the commit has no reviews left to make.
        commit = store.commit_of(run.id) or _Recheck(run, store, parts).commit()
        run.save("commit", commit)
        known = min((part.known for part in parts), default=commit)
        if knowledge.last_change(store) > known:
            _catch_up(store, known)
        return {"commit": commit}


def _validated(run: Run, number: int) -> Ingested:
    part = run.need(f"work/ingested/{number}", Ingested)
    rejected = run.need(f"work/rejected/{number}", dict[str, str])
    for each in part.arrivals if rejected else ():
        if reason := rejected.get(each.id or ""):
            each.id, each.reason = None, reason
    return part


def _catch_up(store: Store, known: int) -> None:
    """Terms or answers came while the run was reading, and so could not reach its files."""
    store.refresh()
    since = "WHERE commit_number > ?"
    answered = store.records(
        [id for (id,) in store.db.execute(f"SELECT id FROM decisions {since}", (known,))]
    )
    accounts = {account for (account,) in store.db.execute(f"SELECT account FROM terms {since}", (known,))}
    accounts |= {each.account for record in answered.values() for each in record.answered if each.answers}
    with rework.Rework(store, "reread") as work:
        for row in store.rows(answered):
            work.correct(row.id)
            if work.intake.invoices[row.id] == store.invoice(row.id):
                work.intake.drop(row.id)
        rework.read_unsettled(work, accounts, since=known)
        if work.intake.invoices:
            work.commit([{"invoices": len(work.intake.invoices), "reviews_changed": len(work.judge())}])


class _Recheck:
    def __init__(self, run: Run, store: Store, parts: list[Ingested]) -> None:
        self.run, self.store, self.home, self.parts = run, store, run.home, parts
        self.options, self.register, self.rulebooks = run.options, store.register(), load_rulebooks(run.home)
        self.files: list[TableFile] = [file for part in parts for file in part.files.values()]
        self.accounts = {
            id: self.register.account(each.subaward_key, each.po_key)
            for part in parts
            for id, each in part.placed.items()
        }

    def commit(self) -> int:
        # A file that is read anew can turn out to be another subaward's.
        moved = self.store.among("SELECT id, account FROM reviews WHERE id IN (?) AND current", self.accounts)
        dockets = self._dockets({account for _, account in moved})
        for id, account in moved:
            new = self.accounts[id]
            if new != account and account in dockets and id in dockets[account].invoices:
                self._docket(dockets, new).invoices[id] = dockets[account].invoices.pop(id)
        self._withdraw(dockets)
        for number, part in enumerate(self.parts):
            self._file(number, part, dockets)
        judged = judging.judge(self.store, list(dockets.values()), self.rulebooks)
        self.files += judged.files
        reviewed = {id for id, _ in moved}
        refused = {id for (id,) in self.store.db.execute("SELECT id FROM unreviewed")}
        in_this_run: set[tuple[str, str | None]] = set()
        for part in self.parts:
            for each in part.arrivals:
                id = each.id or file_id(each.sha256, each.source)
                each.review_file, each.review_row = judged.reviews[id] if each.id else (None, None)
                each.copy = (id, each.reason) in in_this_run
                each.already_seen = each.copy or id in (reviewed if each.id else refused)
                in_this_run.add((id, each.reason))
            self.files.append(tables.add(self.home, "arrivals", part.arrivals))
        return commits.write(self.home, self.store.head, self.run.id, self.files).number

    def _dockets(self, reviewed: set[str]) -> dict[str, Docket]:
        """A subaward that has only new invoices goes on from its balance. Any other needs its history."""
        known = self.store.among("SELECT id FROM invoices WHERE id IN (?)", self.accounts)
        cut_short = self.store.rows([id for part in self.parts for id in part.cut_short])
        accounts = {*self.accounts.values(), *reviewed}
        plain = accounts - reviewed - {self.accounts[id] for (id,) in known}
        dockets = {} if cut_short else brought_forward(self.store, plain)
        return dockets | load_dockets(self.store, accounts - dockets.keys())

    def _withdraw(self, dockets: dict[str, Docket]) -> None:
        """The whole file replaces what was read from half of it, unless a person has acted on that."""
        rows = self.store.rows([id for part in self.parts for id in part.cut_short])
        if ids := {row.id for row in rows if row.state == "open"}:
            self.files.append(tables.add(self.home, "withdrawals", [WithdrawalRow(id) for id in sorted(ids)]))
            for docket in dockets.values():
                docket.invoices = {id: each for id, each in docket.invoices.items() if id not in ids}

    def _file(self, number: int, part: Ingested, dockets: dict[str, Docket]) -> None:
        """Put each invoice in its docket, with its readings and with the review that `rules` gave it."""
        ruled = self.run.need(f"work/ruled/{number}", Ruled)
        steps = ["read"] * bool(free_reader(self.options.reader)) + ["model"] * self.options.paid
        readings = [self.run.need(f"work/{step}/{number}", PartReadings).path for step in steps]
        same_rules = ruled.rulebooks == [book.label for book in self.rulebooks.values()]
        for arrival in part.arrivals:
            if arrival.id is None:
                continue
            account, ruling = self.accounts[arrival.id], ruled.rulings[arrival.id]
            docket, row = self._docket(dockets, account), part.placed[arrival.id].row
            this = receipt(arrival.received, arrival.source, self.store.head + 1)
            invoice = (part.files["invoices"].path, row)
            is_new = arrival.id not in docket.invoices
            filed = docket.invoices.setdefault(arrival.id, Filed(arrival.id, invoice, this))
            filed.invoice, filed.receipt = invoice, min(filed.receipt, this)
            filed.readings, filed.by_columns = tuple((path, row) for path in readings), ruling.outcome
            same_terms = (ruling.account, ruling.terms_version) == (account, docket.terms_version)
            filed.ruled = (ruled.file.path, ruling.row) if is_new and same_rules and same_terms else None

    def _docket(self, dockets: dict[str, Docket], account: str) -> Docket:
        return dockets.get(account) or dockets.setdefault(account, empty_docket(account, self.register))
