"""Choosing each field's value from the scorer's answers, and holding the choices against one another."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from subaward_review.agreements.budget_choice import choose_budget
from subaward_review.agreements.budget_rows import ROUNDING
from subaward_review.agreements.findings import END, START, Findings, Found, cite
from subaward_review.agreements.mentions import Mention, rate_of
from subaward_review.agreements.parts import Part
from subaward_review.agreements.passages import Passage
from subaward_review.agreements.rate_steps import days_of, stepped_rates
from subaward_review.agreements.scorer import HELD_TO_ONE, ONE_OF, ScoredTerm, TermScorer
from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.money import apply_rate, dollars
from subaward_review.terms.writing import money_text, rate_text
from subaward_review.text.amounts import parse_cents, parse_rate
from subaward_review.text.names import same_organisation
from subaward_review.text.numerals import scan

#: A value is proposed from this chance up.
SURE = 0.6
#: A kind of cost with a chance between this and SURE puts its whole list in doubt.
UNLIKELY = 0.35
WORTH_OFFERING = 0.1
#: A place with this score would be believed on its own, so two of them that differ are a doubt.
OUTRIGHT = 1.5


def spelt(unit: str, value: Any) -> Any:
    spell: Any = {"money": money_text, "rate": rate_text, "date": date.isoformat, "days": int}.get(unit, str)
    return spell(value)


def _found(answer: ScoredTerm) -> Found:
    return Found(spelt(answer.mention.unit, answer.value), answer.mention.quote)


def choose(path: str, answers: list[ScoredTerm], findings: Findings, scorer: TermScorer) -> ScoredTerm | None:
    """Propose the best answer, or offer the best few, or say nothing where all are unlikely."""
    if not answers or answers[0].chance < WORTH_OFFERING:
        return None
    best, found = answers[0], _found(answers[0])
    held = answers[:4] if path in HELD_TO_ONE else []
    alone = {answer: scorer.score(f"outright.{path}", answer.mention.features) for answer in held}
    outright = [answer for answer in held if alone[answer] > OUTRIGHT]
    elsewhere = (answer for answer in outright if answer.mention.passage is not best.mention.passage)
    rival = next(elsewhere, None) if best in outright else None
    if (in_words := best.mention.token.in_words) is not None:
        reason = f"{path}: the words and the figures differ in {cite(found.quote)}"
        findings.doubt(path, (found, _found(best._replace(value=in_words))), reason)
    elif rival and (rival.chance > WORTH_OFFERING / 2 or alone[rival] > 2 * OUTRIGHT):
        value, quote = _found(rival)
        reason = f"{path} is {found.value} in {cite(found.quote)} but {value} in {cite(quote)}"
        findings.doubt(path, map(_found, outright), reason)
    elif best.chance < SURE:
        findings.doubt(path, (_found(answer) for answer in answers if answer.chance > 0.01))
    else:
        findings.found[path] = found
        if rival:
            also = cite(rival.mention.quote)
            findings.warnings.append(f"{path} is taken as {found.value}, but see also {also}")
        return best
    return None


def choose_names(part: Part, scorer: TermScorer, findings: Findings) -> None:
    """Longer and shorter forms of one name pool their chances, and the likeliest form is taken."""
    for path in ("subrecipient", "award.sponsor"):
        pooled: dict[str, ScoredTerm] = {}
        for answer in scorer.answers(path, part.names + part.boxes)[:12]:
            first = next((pooled[name] for name in pooled if same_organisation(name, answer.value)), None)
            answer = first._replace(chance=first.chance + answer.chance) if first else answer
            pooled[answer.value] = answer
        choose(path, sorted(pooled.values(), key=lambda answer: -answer.chance), findings, scorer)


def choose_values(part: Part, scorer: TermScorer, findings: Findings, conventions: Conventions) -> None:
    amends = part.amendment is not None
    unasked = ("subrecipient", "award.sponsor", *(() if amends else ("effective", "obligated_change")))
    mentions = part.mentions + part.boxes
    answered = {path: scorer.answers(path, mentions) for path in ONE_OF if path not in unasked}
    if amends:
        _keep_likeliest_roles(answered)
    _agree_on_period(answered[START], answered[END])
    rates = [a.value for a in answered["indirect.rate"][:1] if a.chance > UNLIKELY and a.value]
    # A base goes with its rate, and with no rate to apply to them, "direct costs" and "salaries" are none.
    bases = [m for m in part.mentions if m.unit == "base" and (rates or amends or m.value == "MTDC")]
    own = scorer.answers("indirect.base", [base for base in bases if [rate_of(base)] == rates])
    answered["indirect.base"] = (
        own if own and own[0].chance >= SURE else scorer.answers("indirect.base", bases)
    )
    for path, answers in answered.items():
        # An amendment says nothing of most fields, so there a faint answer is no doubt.
        if not answers or (amends and answers[0].chance < (SURE if path == START else UNLIKELY)):
            continue
        if path == "indirect.rate" and (steps := stepped_rates(answers, findings.get(START))):
            findings.found |= {f"indirect.rates.{day}": _found(answer) for day, answer in steps.items()}
        elif best := choose(path, answers, findings, scorer):
            passage, token, quote = best.mention.passage, best.mention.token, best.mention.quote
            findings.found[f"printed.{path}"] = Found(passage.text[token.start : token.end], quote)
            if path == "obligated_change" and best.value > 0 and _takes_away(passage):
                findings.found[path] = _found(best._replace(value=-best.value))
            if path == "indirect.rate" and (since := days_of(best.mention)[0]):
                findings.found["rate_from"] = Found(since.isoformat(), quote)
    for answer in scorer.answers("po_numbers", part.mentions):
        if answer.chance >= SURE and answer.value not in (findings.get("subaward") or ""):
            findings.add("po_numbers", *_found(answer))
    if START in findings.found and END not in findings.found and not amends:
        _work_out_end(answered[START][0].mention, findings)
    if part.budgets:
        choose_budget(part, findings)
    for answer in scorer.answers("budget_row", part.mentions) if amends and not part.budgets else ():
        before = answer.mention.passage.tokens[: answer.mention.first]
        names = [t.word for t in before if t.group != "paper" and conventions.names_category(t.word)]
        if names and answer.chance >= SURE:
            findings.found["budget"] = _found(answer)
            findings.found[f"budget.{conventions.categories(names[-1])[0]}"] = _found(answer)


def _keep_likeliest_roles(answered: dict[str, list[ScoredTerm]]) -> None:
    """An amendment's own date is no new start, and its step is no new total."""
    surest: dict[Mention, float] = {}
    for answer in (answer for answers in answered.values() for answer in answers):
        surest[answer.mention] = max(surest.get(answer.mention, 0), answer.chance)
    for answers in answered.values():
        answers[:] = [answer for answer in answers if answer.chance > surest[answer.mention] - 0.2]


def _agree_on_period(starts: list[ScoredTerm], ends: list[ScoredTerm]) -> None:
    """Two dates that are printed as one period bear each other out, and one day is not both of its ends."""
    if starts and ends and starts[0].value == ends[0].value:
        (ends if ends[0].chance < starts[0].chance else starts).pop(0)
    if starts and ends and starts[0].mention.partner is ends[0].mention:
        weaker, stronger = sorted((starts[0].chance, ends[0].chance))
        chance = stronger if weaker > UNLIKELY else (weaker + stronger) / 2
        for answers in (starts, ends):
            answers[0] = answers[0]._replace(chance=max(chance, answers[0].chance))


def _work_out_end(start: Mention, findings: Findings) -> None:
    """ "Begins on September 1, 2025 and lasts twelve months"."""
    text = start.passage.text
    lengths = set()
    for number in scan(text, "mdy"):
        after = text[number.end :].lstrip(") -")
        if (
            number.unit == "count"
            and isinstance(number.value, Decimal)
            and after.startswith(("month", "year"))
        ):
            lengths.add(int(number.value) * (12 if after.startswith("year") else 1))
    if len(lengths) == 1 and not start.partner and 0 < (months := lengths.pop()) <= 120:
        year, month = divmod(start.value.year * 12 + start.value.month - 1 + months, 12)
        end = date(year, month + 1, 1) + timedelta(start.value.day - 2)
        findings.found[END] = Found(end.isoformat(), start.quote)
        findings.candidates.pop(END, None)
        findings.warnings.append(f"the end date is worked out from {cite(start.quote)}")


def _takes_away(passage: Passage) -> bool:
    senses = passage.senses | {token.sense for token in passage.opening}
    bracketed = passage.text.rpartition(": ")[2].lstrip("$ ").startswith("(")
    return bracketed or ("decrease" in senses and "increase" not in senses)


def check(findings: Findings, amended: bool) -> None:
    """Once it is `amended`, a budget need not fit the obligation or the rate."""
    start, end = findings.found.get(START), findings.found.get(END)
    if start and end and end.value < start.value:
        reason = f"the period ends on {end.value}, before it starts: {cite(end.quote)}"
        findings.doubt(START, [start], reason)
        findings.doubt(END, [end], reason)
    obligated, estimate = parse_cents(findings.get("obligated") or "0"), findings.found.get("estimate")
    if estimate and obligated > parse_cents(estimate.value):
        findings.warnings.append(f"obligated is more than {cite(estimate.quote)}")
    budget = findings.budget
    if budget is None or amended:
        return
    if obligated > budget.cents:
        findings.warnings.append(f"obligated is more than the budget's total, {dollars(budget.cents)}")
    rates = [findings.found.get("indirect.rate"), *findings.under("indirect.rates").values()]
    percents = [parse_rate(rate.value) for rate in rates if rate]
    base, cap = findings.get("indirect.base"), findings.get("indirect.subcontract_cap")
    if budget.has_indirect and percents and base:
        # Only a warning: a category's total cannot show every cost that the base leaves out.
        bases, indirect = budget.bases(base, cap and parse_cents(cap)), budget.amounts[INDIRECT]
        low, high = min(percents), max(percents)
        limits = [(apply_rate(each, low) - ROUNDING, apply_rate(each, high) + ROUNDING) for each in bases]
        if not any(least <= indirect <= most for least, most in limits):
            findings.warnings.append(
                f"the budget's indirect amount, {dollars(indirect)}, does not fit its rate: {high}% of"
                f" {dollars(bases[0])} ({base}) is {dollars(apply_rate(bases[0], high))}"
            )
