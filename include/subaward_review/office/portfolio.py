"""Every subaward, with what an office watches for. It reads the balances that were stored with the reviews."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import asdict, replace

from subaward_review.domain.portfolio import FLAGS, Position
from subaward_review.domain.terms import Period, Terms
from subaward_review.office.causes import cause_in_words, main_cause
from subaward_review.rules.in_force import in_force, latest
from subaward_review.rules.opening import opening_cents
from subaward_review.rules.rulebook import Rulebook, load_rulebooks
from subaward_review.store import Store, spreadsheets
from subaward_review.store.dockets import load_dockets
from subaward_review.store.rows import BalanceRow
from subaward_review.store.search import having

#: Invoices are due at least quarterly, and the last one takes a month to come.
SILENT_AFTER = timedelta(120)
#: Time enough to ask for an extension.
ENDING_WITHIN = timedelta(90)
#: How far the share of the funds billed may run ahead of the share of the time gone, in points.
AHEAD_BY = 15
_NO_INVOICES = Position(subaward="", subrecipient="")


def portfolio(store: Store, today: date, registered_only: bool = False) -> list[Position]:
    """Those with the gravest flags first. One that has invoices or payments and no terms is listed too."""
    entries, rulebooks = store.register().entries, load_rulebooks(store.home)
    # Only a subaward with terms can be flagged, and an office may have far more without.
    found = dict(_by_their_invoices(store, entries if registered_only else None))
    balances = _balances(store, found, rulebooks)
    for account, entry in entries.items():
        rulebook = rulebooks[latest(entry.terms).rulebook]
        terms = in_force(entry.terms, rulebook, today)
        position = _by_its_terms(found.get(account, _NO_INVOICES), terms, balances[account], today)
        found[account] = replace(position, flags=_flags(position, terms, rulebook, today))
    positions = [*found.values(), *(() if registered_only else _only_paid(store, found))]
    positions.sort(key=attrgetter("subaward"))
    return sorted(positions, key=lambda each: FLAGS.index(each.flags[0]) if each.flags else len(FLAGS))


def _only_paid(store: Store, listed: Collection[str]) -> Iterator[Position]:
    register = store.register()
    keys = store.db.execute("SELECT DISTINCT subaward_key FROM payments")
    accounts = {register.account(key, "") for (key,) in keys}.difference(listed)
    for payments in store.payments(accounts).values():
        if own := [each for each in payments.values() if each.status != "void"]:
            yield Position(
                subaward=own[0].subaward,
                subrecipient=own[0].supplier,
                registered=False,
                last_invoice=max((each.invoice_date for each in own if each.invoice_date), default=None),
                billed_cents=sum(each.amount_cents for each in own),
                paid_cents=sum(each.paid_cents for each in own),
            )


def _balances(
    store: Store, on_file: Mapping[str, Position], rulebooks: Mapping[str, Rulebook]
) -> dict[str, BalanceRow]:
    entries = store.register().entries
    balances, stale = store.balances(entries), set()
    for account, (terms, version) in entries.items():
        stored, count = balances.get(account), on_file.get(account, _NO_INVOICES).invoices
        if not stored or (stored.terms_version, stored.invoices) != (version, count):
            opening = opening_cents(latest(terms))
            balances[account] = BalanceRow(account, version, 0, opening, None, False, None, None)
            if stored or count:
                stale.add(account)
    # Those of a home from before balances were stored, and a subaward whose only invoice was moved away.
    if stale:
        from subaward_review.runs.balances import reviews_and_balance
        from subaward_review.runs.submissions import submissions

        for docket, cases in submissions(store.home, list(load_dockets(store, stale).values())):
            _, balances[docket.account] = reviews_and_balance(docket, cases, rulebooks)
    return balances


@lru_cache(maxsize=4096)
def _holds(outcomes: str) -> tuple[int, str | None]:
    """How many are held, and the commonest cause."""
    causes = Counter(filter(None, map(main_cause, outcomes.splitlines())))
    return causes.total(), min(causes, key=lambda cause: (-causes[cause], cause), default=None)


def _by_their_invoices(store: Store, accounts: Collection[str] | None) -> Iterator[tuple[str, Position]]:
    query = (
        "SELECT account, subaward, subrecipient, count(*), sum(billed_cents * counts_as_billed), max(received),"
        " group_concat(CASE recommendation WHEN 'HOLD' THEN outcome END, char(10))"
        f" FROM reviews WHERE current {'' if accounts is None else 'AND account IN (?)'} GROUP BY account"
    )
    rows = store.db.execute(query) if accounts is None else store.among(query, accounts)
    for account, subaward, subrecipient, count, billed, received, outcomes in rows:
        held, cause = _holds(outcomes or "")
        position = Position(
            subaward=subaward,
            subrecipient=subrecipient,
            registered=False,
            last_invoice=date.fromisoformat(received),
            billed_cents=billed,
            invoices=count,
            held=held,
            hold_percent=percent_of(held, count),
            commonest_cause=cause,
        )
        yield account, position


def _by_its_terms(position: Position, terms: Terms, balance: BalanceRow, today: date) -> Position:
    period, grace = terms.period, timedelta(terms.final_invoice_days or 0)
    return replace(
        position,
        subaward=terms.subaward,
        subrecipient=terms.subrecipient or position.subrecipient,
        registered=True,
        start=period.start if period else None,
        end=period.end if period else None,
        final_due=period.end + grace if period and not balance.final else None,
        final_received=balance.final,
        last_invoice=max(filter(None, (position.last_invoice, balance.last_unseen)), default=None),
        obligated_cents=terms.obligated_cents,
        billed_cents=balance.billed_cents,
        paid_cents=balance.paid_cents,
        billed_percent=percent_of(balance.billed_cents, terms.obligated_cents),
        elapsed_percent=elapsed_percent(terms, today),
        cost_share_committed_cents=terms.cost_share_cents,
        cost_share_reported_cents=balance.cost_share_cents,
        attributes=terms.attributes,
    )


def percent_of(part: int, whole: int | None) -> int | None:
    return round(100 * part / whole) if whole else None


def elapsed_percent(terms: Terms, day: date) -> int | None:
    """Funds that are obligated a budget period at a time have only to last through those that have begun."""
    if terms.period is None:
        return None
    begun = [each for each in terms.budget_periods if each.period.start <= day and each.obligated_cents]
    in_steps = begun and terms.obligated_cents == sum(each.obligated_cents or 0 for each in begun)
    span = Period(terms.period.start, max(each.period.end for each in begun)) if in_steps else terms.period
    return percent_of(min(max((day - span.start).days + 1, 0), span.days), span.days)


def _flags(position: Position, terms: Terms, rulebook: Rulebook, today: date) -> tuple[str, ...]:
    period = None if position.final_received else terms.period
    heard = max(filter(None, (position.start, terms.opening_date, position.last_invoice)), default=today)
    raised = {
        "final-overdue": position.final_due is not None and today > position.final_due,
        "overspending": _is_overspending(position, terms),
        "cost-share-behind": _cost_share_is_behind(position, terms, rulebook),
        "silent": period is not None and today <= period.end and today - heard > SILENT_AFTER,
        "ending-soon": period is not None and today <= period.end <= today + ENDING_WITHIN,
    }
    return tuple(flag for flag in FLAGS if raised[flag])


def _is_overspending(position: Position, terms: Terms) -> bool:
    if position.obligated_cents is not None and position.billed_cents > position.obligated_cents:
        return True
    # Milestones are paid as they are met, and after a FINAL nothing more is to be paid for.
    if terms.billing == "fixed-amount" or position.final_received or position.elapsed_percent is None:
        return False
    return (position.billed_percent or 0) > position.elapsed_percent + AHEAD_BY


def _cost_share_is_behind(position: Position, terms: Terms, rulebook: Rulebook) -> bool:
    """As an invoice's `cost-share` is judged. Only an invoice reports cost share, so with none it is not known."""
    committed, reported = terms.cost_share_cents, position.cost_share_reported_cents or 0
    if not position.invoices or not (committed or terms.cost_share_required):
        return False
    if not committed:
        return not reported
    if position.final_received:
        return reported < committed
    funded = sum(terms.budget.values()) if terms.budget else terms.obligated_cents
    spent = min(percent_of(position.billed_cents, funded) or 0, 100)
    return 100 * reported / committed + float(rulebook.history.cost_share_slack_points) < spent


def chosen(positions: Sequence[Position], flag: str | None = None, search: str = "") -> list[Position]:
    """Those with a flag, and with every one of some words in their number, name or attributes."""
    flagged = [each for each in positions if not flag or flag in each.flags]
    return having(search, flagged, lambda each: [each.subaward, each.subrecipient, *each.attributes.values()])


def as_sheet(positions: Sequence[Position], suffix: str) -> bytes:
    rows = []
    for each in positions:
        spelt = {
            "flags": ", ".join(each.flags),
            "commonest_cause": cause_in_words(each.commonest_cause or ""),
        }
        rows.append((asdict(each) | spelt, each.attributes))
    return spreadsheets.with_attributes("Portfolio", Position.__struct_fields__[:-1], rows, suffix)
