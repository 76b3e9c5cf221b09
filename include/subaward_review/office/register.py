"""Registering terms. The open invoices of each subaward that changes are read and judged again."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.office.reconciling import Difference, reconciled
from subaward_review.rules.in_force import latest
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.runs import rework
from subaward_review.store import Store
from subaward_review.store.dockets import invoices_under
from subaward_review.store.home import Home
from subaward_review.store.rows import Change, TermsRow
from subaward_review.terms.file import File, terms_in
from subaward_review.terms.merging import TermChange, changes
from subaward_review.text.words import plural

#: Stands for a file's name, in the ledger and in errors, where a person typed the terms in.
FORM = "the form"


class Registered(Struct):
    """What entered the register, or in a dry run what would."""

    #: The new version of each subaward whose terms changed, and the subawards whose terms did not.
    versions: dict[str, int] = {}
    unchanged: list[str] = []
    #: The open invoices whose outcome changed with them. A dry run has none.
    changes: list[Change] = []
    #: What was added, changed or dropped, for each subaward in `versions`.
    fields: dict[str, list[TermChange]] = {}
    #: Where an export's billed-to-date is not what our records have.
    differences: list[Difference] = []

    def in_words(self, dry_run: bool = False) -> str:
        lines = []
        for subaward, version in self.versions.items():
            lines.append(f"{'Would register' if dry_run else 'Registered'} {subaward} (version {version}).")
            lines += [f"  {each}" for each in self.fields[subaward] if version > 1 or dry_run]
        if self.unchanged:
            lines.append(
                f"The register already holds these terms for {plural(len(self.unchanged), 'subaward')}."
            )
        lines += [f"  {each}" for each in self.changes]
        lines += [f"{each.subaward}: {each}" for each in self.differences]
        if dry_run and self.dropping:
            lines.append("With --merge, what the file does not give is kept.")
        return "\n".join(lines)

    def by_subaward(self, dry_run: bool) -> Iterator[dict[str, object]]:
        differences, reviews = {each.subaward: each for each in self.differences}, defaultdict(list)
        for change in self.changes:
            reviews[subaward_key(change.subaward)].append(change)
        for subaward in (*self.versions, *self.unchanged):
            told: dict[str, object] = {"subaward": subaward, "status": "unchanged"}
            if version := self.versions.get(subaward):
                told |= {"status": "would-register" if dry_run else "registered", "version": version}
                told |= {"fields": self.fields[subaward], "changes": reviews[subaward_key(subaward)]}
            yield told | ({"difference": differences[subaward]} if subaward in differences else {})

    @property
    def dropping(self) -> set[str]:
        """The subawards that lose a term."""
        return {name for name, fields in self.fields.items() if any(each.after is None for each in fields)}

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode((self.versions, self.fields))).hexdigest()[:20]


class Version(NamedTuple):
    number: int
    by: str
    origin: str
    at: str
    terms: Terms


class Outdated(SubawardError):
    """The register is no longer what the person saw."""


def import_terms(
    home: Home,
    files: Sequence[File],
    by: str = "",
    merge: bool = False,
    dry_run: bool = False,
    seen: str = "",
) -> Registered:
    """All of these files' terms or none. `seen` is the digest of the dry run that a person agreed to."""
    with rework.locked(home) as store:
        onto = {account: each.terms for account, each in store.register().entries.items()} if merge else {}
        listed = terms_in(files, load_conventions(home), onto)
        terms, differences = reconciled(store, listed)
        result = _compared(store, terms, {each.terms.subaward: f"{each.where}: " for each in listed})
        result.differences = differences
        if seen and result.versions and result.digest != seen:
            raise Outdated("The register has changed since this preview was made, so nothing was saved.")
        if not dry_run:
            _write(store, terms, result, by, _origin(files))
        return result


def revise_terms(home: Home, mapping: Mapping[str, object], version: int, by: str) -> Registered:
    """One subaward's whole terms file, which a person made from that version of it, or with 0 from nothing."""
    files = [(FORM, msgspec.json.encode(mapping))]
    tried = import_terms(home, files, dry_run=True)
    for number, following in tried.versions.items():
        if following != version + 1:
            state = "was changed since this form was opened" if version else "is already in the register"
            raise Outdated(f"{number} {state}. Open its page to see its terms.")
    return import_terms(home, files, by, seen=tried.digest)


def add_approval(home: Home, subaward: str, approval: Mapping[str, str], by: str) -> Registered:
    with Store(home) as store:
        terms = store.terms(subaward)
    if terms is None:
        raise SubawardError(f"{subaward} is not in the register")
    mapping = {"subaward": terms.subaward, "approvals": [approval]}
    return import_terms(home, [(FORM, msgspec.json.encode(mapping))], by, merge=True)


def versions(store: Store, subaward: str) -> list[Version]:
    """Oldest first, by the subaward's number or one of its PO numbers."""
    rows = store.db.execute(
        "SELECT version, by, origin, at, record FROM terms JOIN commits ON number = commit_number"
        " WHERE account = ? ORDER BY version",
        (store.register().account(subaward_key(subaward), ""),),
    )
    return [
        Version(number, by, origin, at, msgspec.json.decode(terms, type=Terms))
        for number, by, origin, at, terms in rows
    ]


def _origin(files: Sequence[File]) -> str:
    more = f" and {len(files) - 5} more" if len(files) > 5 else ""
    return ", ".join(name for name, _ in files[:5]) + more


def register_terms(home: Home, terms: Sequence[Terms], by: str = "", origin: str = "") -> Registered:
    """All of them or none, each in place of what the register has."""
    with rework.locked(home) as store:
        result = _compared(store, terms, {})
        _write(store, terms, result, by, origin)
        return result


def _compared(store: Store, terms: Sequence[Terms], places: Mapping[str, str]) -> Registered:
    old, result = store.register(), Registered()
    _check(store, terms, places)
    for each in terms:
        stored = old.entries.get(subaward_key(each.subaward))
        if stored and stored.terms == each:
            result.unchanged.append(each.subaward)
        else:
            result.versions[each.subaward] = stored.version + 1 if stored else 1
            result.fields[each.subaward] = changes(stored.terms if stored else None, each)
    return result


def _write(store: Store, terms: Sequence[Terms], result: Registered, by: str, origin: str) -> None:
    rows = [
        TermsRow(subaward_key(each.subaward), version, by, origin, msgspec.json.encode(each))
        for each in terms
        if (version := result.versions.get(each.subaward))
    ]
    if not rows:
        return
    with rework.Rework(store, "terms") as work:
        old, accounts = store.register(), {row.account for row in rows}
        work.add("terms", rows)
        new = store.register()
        rework.read_unsettled(work, accounts)
        # A PO number that is added or dropped can move an invoice from one subaward to another.
        printed = invoices_under(store, old.names(accounts) | new.names(accounts))
        work.accounts |= {
            each.account(subaward, order) for _, subaward, order in printed for each in (old, new)
        }
        work.accounts |= accounts  # whose payments may count otherwise now
        result.changes = work.judge()
        entry = {"by": by, "origin": origin, "versions": result.versions}
        work.commit([entry | {"reviews_changed": len(result.changes)}])


def _check(store: Store, terms: Sequence[Terms], places: Mapping[str, str]) -> None:
    """Refuses a rulebook that the home lacks, and a PO number that two subawards would share."""
    register, rulebooks = store.register(), load_rulebooks(store.home)
    given = {subaward_key(each.subaward) for each in terms}
    owners = {
        order: register.entries[account].terms
        for order, account in register.orders.items()
        if account not in given
    }
    for each in terms:
        where = places.get(each.subaward, "")
        for version in (each, *(amendment.terms for amendment in each.amendments)):
            if version.rulebook not in rulebooks:
                said = f"there is no rulebook {version.rulebook!r}; the home has {', '.join(rulebooks)}"
                raise SubawardError(f"{where}{each.subaward}: {said}")
        for number in latest(each).po_numbers:
            if (other := owners.setdefault(subaward_key(number), each)) is not each:
                both = f"{other.subaward} and {each.subaward}"
                raise SubawardError(f"{where}PO number {number} is given for both {both}")
