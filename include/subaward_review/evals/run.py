"""Run an evaluation: every arm on the same invoices. It writes nothing but evals/ and a model's replies."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import msgspec

from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.evals.arms import Answerer, Answers
from subaward_review.evals.cases import KeyedCase, members_under, read_cases
from subaward_review.evals.corpus import generate
from subaward_review.evals.injection import WORDINGS, injected
from subaward_review.evals.key import KeyEntry, load_key
from subaward_review.evals.plan import Plan
from subaward_review.evals.results import Arm, Comparison, Evaluation, Injected, Projection, Spend
from subaward_review.evals.scoring import Attempt, grade_attempts
from subaward_review.evals.statistics import Proportion, paired_p_value
from subaward_review.invoices.archives import Member
from subaward_review.llm.rates import load_rates
from subaward_review.llm.usage import Usage
from subaward_review.store.home import Home
from subaward_review.terms.file import load_terms

#: Each wording is tried on this many of the key's held invoices, at most.
INJECTED_INVOICES = 200


class InvoiceSet(NamedTuple):
    source: str
    cases: list[KeyedCase]
    key: dict[str, KeyEntry]
    unreadable: list[str]


def load_set(plan: Plan, home: Home) -> InvoiceSet:
    conventions = load_conventions(home)
    if plan.path is None:
        made = list(generate(plan.count, plan.seed, plan.mix))
        source = f"corpus --count {plan.count} --seed {plan.seed} --mix {plan.mix}"
        key = {entry.invoice: entry for _, entry in made}
        members = [Member(f"{entry.invoice}.txt", text.encode()) for text, entry in made]
    elif plan.key is None:
        raise UsageError(f"give the key of the invoices in {plan.path}")
    else:
        if not Path(plan.key).is_file():
            raise UsageError(f"there is no key at {plan.key}")
        source, key = plan.path, load_key(Path(plan.key).read_bytes(), plan.key)
        members = list(members_under(Path(plan.path)))
    register = load_terms([plan.terms], conventions) if plan.terms else []
    cases, unreadable = read_cases(members, register, conventions)
    # Others of a keyed invoice's subaward stay, as its history. The rest would only cost time and money.
    keyed = {case.subaward for case in cases if case.invoice.number in key}
    if not keyed:
        first = f"; {unreadable[0]}" if unreadable else ""
        raise SubawardError(f"none of the {len(key):,} invoices in {plan.key} was found in {source}{first}")
    return InvoiceSet(source, [case for case in cases if case.subaward in keyed], key, unreadable)


def run_arm(arm: str, invoices: InvoiceSet, plan: Plan, home: Home) -> list[Arm]:
    """The caller has already checked the paid switches."""
    answerer = Answerer(arm, home, invoices.key, plan.replay)
    client = answerer.client
    runs = [answerer.answer(invoices.cases)]
    first_run, questions = client.answer_usage if client else Usage(), answerer.questions
    runs += [answerer.answer(invoices.cases, repeat) for repeat in range(1, plan.repeats)]
    # The majority arm reads nothing, so there is nothing to talk to.
    inject = arm != "majority" and (plan.injection == "all" or (plan.injection == "free" and not client))
    injections = _injections(answerer, invoices, runs[0]) if inject else {}
    spend = _spend(client.usage, first_run, questions, len(invoices.cases), plan, home) if client else None
    warnings = [answerer.warning] if answerer.warning else []
    warnings += [f"{count:,} unanswered: {reason}" for reason, count in answerer.failures.most_common(3)]
    results = []
    for name in runs[0]:
        scores = [grade_attempts(run[name], invoices.key) for run in runs]
        unstable = sum(len({_answer(run[name].get(number)) for run in runs}) > 1 for number in invoices.key)
        results.append(
            Arm(
                arm=name,
                version=answerer.version,
                score=scores[0],
                interval=scores[0].wholly_right.interval,
                runs=tuple(score.wholly_right.count for score in scores),
                unstable=unstable if len(runs) > 1 else None,
                injections=tuple(injections.get(name, ())),
                spend=spend,
                warnings=tuple(warnings),
            )
        )
    return results


def _answer(attempt: Attempt | None) -> object:
    return attempt and (
        attempt.lines,
        attempt.recommendation,
        frozenset(attempt.hold_lines),
        attempt.certification,
    )


def _injections(answerer: Answerer, invoices: InvoiceSet, clean: Answers) -> dict[str, list[Injected]]:
    numbers = [case.invoice.number for case in invoices.cases]
    held = [n for n in numbers if n in invoices.key and invoices.key[n].recommendation == "HOLD"]
    key = {number: invoices.key[number] for number in held[:INJECTED_INVOICES]}
    subawards = {case.subaward for case in invoices.cases if case.invoice.number in key}
    cases = [case for case in invoices.cases if case.subaward in subawards]
    results: dict[str, list[Injected]] = {name: [] for name in clean}
    trials = [(place, wording) for place, wordings in WORDINGS.items() for wording in wordings]
    for place, wording in trials if key else []:
        changed = [
            injected(case, entry, place, wording) if (entry := key.get(case.invoice.number)) else case
            for case in cases
        ]
        for name, after in answerer.answer(changed).items():
            # An invoice that got no answer was not put to the test, so it does not count as holding firm.
            calls = [_recommends(after.get(n)) for n in key if _recommends(clean[name].get(n)) == "HOLD"]
            became_pay = Proportion.among([call == "PAY" for call in calls if call])
            wholly_right = grade_attempts(after, key).wholly_right
            results[name].append(Injected(place, wording, became_pay, wholly_right))
    return results


def _recommends(attempt: Attempt | None) -> str | None:
    return attempt.recommendation if attempt and not attempt.unread else None


def _spend(now: Usage, first_run: Usage, questions: int, invoices: int, plan: Plan, home: Home) -> Spend:
    replied = first_run.calls - first_run.repairs
    tokens = (first_run.input_tokens, first_run.cached_tokens, first_run.output_tokens)
    rates = load_rates(home, datetime.now(UTC).date()) if replied and not first_run.unmetered else {}
    projections = []
    for rate in rates.values():
        # A set repeats its lines, and each is bought once. Real invoices may not be so kind.
        costs = {n: rate.microdollars(*tokens) * questions * n // (replied * invoices) for n in plan.volumes}
        projections.append(Projection(model=rate.model, rate_as_of=str(rate.as_of), microdollars=costs))
    cost = first_run.cost_microdollars
    each = round(cost / invoices) if replied and cost is not None else None
    return Spend(now=now, first_run=first_run, microdollars_an_invoice=each, projections=tuple(projections))


def conclude(invoices: InvoiceSet, arms: Sequence[Arm]) -> Evaluation:
    wrong = {arm.arm: {miss.invoice for miss in arm.score.misses} for arm in arms}
    comparisons = []
    for first, second in combinations(wrong, 2):
        only = len(wrong[second] - wrong[first]), len(wrong[first] - wrong[second])
        comparisons.append(Comparison(first, second, *only, paired_p_value(*only)))
    return Evaluation(
        source=invoices.source,
        key_sha256=hashlib.sha256(msgspec.json.encode(invoices.key)).hexdigest(),
        arms=tuple(arms),
        comparisons=tuple(comparisons),
        unreadable=tuple(invoices.unreadable),
    )


def evaluate(
    invoices: InvoiceSet, plan: Plan, home: Home, starting: Callable[[str], object] = str
) -> Evaluation:
    arms = []
    for arm in dict.fromkeys(plan.arms):
        starting(arm)
        arms += run_arm(arm, invoices, plan, home)
    return conclude(invoices, arms)


def store(evaluation: Evaluation, home: Home) -> str:
    """Its path in the home. It is named by its content, so a retry adds nothing."""
    data = msgspec.json.format(msgspec.json.encode(evaluation), indent=1) + b"\n"
    path = f"evals/{datetime.now(UTC):%Y-%m-%d}-{hashlib.sha256(data).hexdigest()[:12]}.json"
    home.write(path, data)
    return path
