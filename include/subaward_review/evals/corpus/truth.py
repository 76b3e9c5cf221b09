"""The right answer under `sub-2026`, from what each cost really is. The engine has no part in it."""

from itertools import combinations

from msgspec.structs import asdict

from subaward_review.domain import review
from subaward_review.evals.corpus.draft import CorpusDraft, CorpusItem, at_rate
from subaward_review.evals.key import KeyEntry, KeyLine, Verdicts

UNALLOWABLE = ("alcohol", "entertainment", "lobbying")


def key_entry(draft: CorpusDraft, family: str) -> KeyEntry:
    right, columns = _verdicts(draft, read=True), _verdicts(draft, read=False)
    return KeyEntry(invoice=draft.number, family=family, columns=columns, **asdict(right))


def _verdicts(draft: CorpusDraft, read: bool) -> Verdicts:
    lines = [
        KeyLine(number, *_verdict(draft, item, to_date, read), item.nature if read else None)
        for number, item, to_date in draft.lines()
    ]
    held = tuple(line.line for line in lines if line.verdict != review.WITHIN_BUDGET)
    return Verdicts(
        lines=tuple(lines),
        recommendation="PAY" if draft.certified and not held else "HOLD",
        hold_lines=held,
        certification="PRESENT" if draft.certified else "MISSING-CERTIFICATION",
    )


def _verdict(draft: CorpusDraft, item: CorpusItem, to_date: int, read: bool) -> tuple[str, str]:
    if item.category.lower() in UNALLOWABLE or (read and item.nature in UNALLOWABLE):
        return review.UNALLOWABLE, "unallowable-schedule"
    if not draft.start <= item.day <= draft.end or (read and item.worked and item.worked < draft.start):
        return review.OUTSIDE_PERIOD, "period-of-performance"
    if read:
        listed = draft.is_capital(item) or (item.nature == "foreign_travel" and draft.foreign_travel_listed)
    else:
        listed = item.category == "Equipment" and item.cents >= draft.threshold_cents
    if listed:
        return review.NEEDS_PRIOR_APPROVAL, "prior-approval-schedule"
    if item.category == "Indirect":
        excluded = draft.exclusions(read)
        base = draft.direct_cents() - sum(excluded)
        if item.cents != at_rate(base, draft.rate):
            kept = (sum(some) for size in range(len(excluded)) for some in combinations(excluded, size + 1))
            explained = any(item.cents == at_rate(base + cents, draft.rate) for cents in kept)
            return review.INDIRECT_RATE_WRONG, "indirect-cost-base" if explained else "indirect-cost-rate"
    if to_date > (draft.budget[item.category] or 0):
        return review.OVER_BUDGET, "budget-by-category"
    return review.WITHIN_BUDGET, "none"
