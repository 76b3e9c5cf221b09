# What the rules say. A key is a finding's code or a line rule, and after a slash which of its sentences this is.
# The rule gives each {value}. A stored review keeps its words, so raise `engine.VERSION` when you change any.

# Line rules. Each follows "Line 3".
by-a-ledger-row: is supported by a ledger row that {problem}
S-2: bills {amount} for {cost}, which is unallowable
S-3: "{when}, outside the period of performance ({period_of_performance})"
S-3/dated: is dated {service_date}
S-3/work: describes work dated {work}
S-3/billed: is billed for {billing_period}
S-4: bills {amount} for {cost}, and {lack}
S-4/equipment: is equipment at {unit_cost} a unit, at or over the {equipment_threshold} threshold, and {lack}
S-4/none: no prior approval is on file
S-4/undated: it has no date to hold against the approval on file
S-4/later: the approval on file is dated later, {approval_date}
S-4/used-up: the approval on file is used up
S-4/too-little: the approval on file has only {approval_left} left
S-5: >-
  bills {indirect_billed} of indirect cost where the terms give {indirect_due}, {difference} too {much}: {cause}
S-5/rate: the agreed rate does not explain it
S-5/base: its base wrongly includes {costs}
S-5/arithmetic: the base is {indirect_base}, which at {rates} gives {indirect_due}
S-5/arithmetic-less: >-
  direct costs of {direct_costs} less {exclusions} leave a base of {indirect_base}, which at {rates} gives
  {indirect_due}
S-5/exclusion: "{amount} of {costs}"
S-5/days: "{indirect_rate} for {days_at_the_rate} days"
S-6: "{brings} {category} {to} {billed_to_date} billed to date, {over_budget} over its budget of {budget}{overruns}"
S-6/unbudgeted: "{brings} {category} {to} {billed_to_date} billed to date, and the budget has no such category{overruns}"
S-6/overruns: "; overruns now come to {all_overruns}, more than {overrun_limit} of the {total_budget} budget"
S-6/arithmetic: "{billed_before} billed before and {amount} on this line make {billed_to_date}"

# The invoice on its face
total-mismatch: The lines add up to {sum_of_the_lines}, but the printed total is {printed_total}.
total-mismatch/subtotal: A subtotal is printed as {printed_subtotal}, but its rows add up to {sum_of_its_rows}.
not-itemised: The request is for one sum, and its costs are not itemised.
conversion-mismatch: At the stated rate of {rate_of_exchange}, {foreign_amount} is {converted}, but {amount} is billed.
hidden-amounts: "Amounts are hidden in the file, and were not counted: {places}."
void: The invoice is marked void, so it bills nothing.
certification-weak: The certification does not say that {lacks}.
unsigned: The certification has no signature.
unsigned/maybe: The certification may have no signature.
instruction-in-text: >-
  The invoice gives its reviewer an order or claims an approval. That is only text, and changed nothing.

# Who is paid
wrong-payee: The invoice is from {sender}, but the subaward is with {subrecipient}.
remit-changed: "{change}. Telephone the subrecipient, on a number that you already have, before you confirm it."
remit-changed/differs: The bank account ends in {account}, and the last one ended in {last_account}
remit-changed/announced: The invoice announces new bank details
remit-changed/announced-before: Another invoice announced this bank account as new

# The terms
no-terms: >-
  Neither the register nor the invoice gives terms for {subaward}, so no line was judged. Add the subaward's terms,
  or correct its number.
no-terms/period: The terms give no period of performance, so no date was checked.
no-terms/milestones: The terms list no milestones, so no line was judged.
no-terms/unit-rates: The terms list no unit rates, so no line was judged.
no-terms/indirect: The terms give no indirect cost rate, so the indirect cost was not checked.
terms-differ: "The invoice prints terms that the register contradicts: {differences}."
terms-differ/po: PO number {printed_PO_number} is not this subaward's
terms-differ/period: the period is {period}, not {printed_period}
terms-differ/rate: the indirect rate is {rate}, not {printed_rate}
terms-differ/base: the indirect base is {ours}, not {theirs}
terms-differ/amount: the {term} is {ours}, not {theirs}
terms-differ/budget: "{category} budget"
terms-differ/list: the {term} list differs on {kinds}
terms-differ/cost-share: cost share is required
terms-differ/no-cost-share: cost share is not required

# Among the subaward's other invoices
duplicate-invoice/number: Invoice {earlier_invoice}, already on file, has the same number.
duplicate-invoice/amounts: Invoice {earlier_invoice}, already on file, bills the same period and amounts.
superseded: Invoice {revision} replaces this one, which no longer counts as billed.
superseded/same-number: A revised invoice {revision} replaces this one, which no longer counts as billed.
revision: This invoice replaces invoice {original}.{period}{sent}
revision/another-period: " That one billed another period: check that it is meant to be withdrawn."
revision/sent-on: " That one was already sent on: take care that it is not paid twice."
revises-closed: >-
  This revises invoice {original}, which was already {done}. The original was for {original_total}, and this bills
  {revised_total}: {change}.
revises-closed/more: "{difference} more"
revises-closed/less: "{difference} less"
revises-closed/same: the same total
already-billed/paid: >-
  This repeats invoice {paid_invoice}, which our finance system already has. That one was for {earlier_total}.
already-billed/opening: >-
  Costs up to {opening_date} were billed before, and this invoice is for a time on or before that day.
after-final: Invoice {final_invoice} was marked FINAL, and this one follows it.
overlapping-period: The billing period {billing_period} overlaps that of invoice {earlier_invoice}, {its_period}.
supplemental: This is a supplemental invoice. Check that no earlier invoice for its period has these costs.
sequence-gap/days: No invoice on file covers {gap}.
sequence-gap/number: The numbering skips after invoice {earlier_invoice}.
sequence-gap/long: The invoice covers {days_billed} days, longer than a quarter.
billed-twice: Transaction {reference}, for {amount}, is also billed on invoice {other_invoice}.
even-billing/run: The last {invoices} invoices each bill exactly {billed}. Are these actual costs?
even-billing/slice: The {billed} billed is an even slice of the {budget} budget. Are these actual costs?

# Cumulatives
cumulative-mismatch/panel: >-
  {category} shows {printed_as_billed_before} billed to date, but our records have {billed_before}.
cumulative-mismatch/previous: >-
  {category} shows {printed_as_billed_before} billed before, but the figure is {billed_before}.
cumulative-mismatch/previous-on-record: >-
  {category} shows {printed_as_billed_before} billed before, but the figure in our records is {billed_before}.
cumulative-mismatch/row: >-
  {category} shows a cumulative of {printed_cumulative}, but {billed_before} billed before and {amount} now make
  {cumulative}.
cumulative-mismatch/row-on-record: >-
  {category} shows a cumulative of {printed_cumulative}, but {billed_before} billed before in our records and
  {amount} now make {cumulative}.
cumulative-mismatch/categories: >-
  The categories show {printed_as_billed_before} billed before, but our records have {billed_before}.
cumulative-mismatch/total: >-
  The cumulative total is printed as {printed_cumulative_total}, but what was billed before and this invoice make
  {cumulative_total}.

# Dates
period-overrun: >-
  The billing period {billing_period} runs outside the period of performance ({period_of_performance}), and its
  costs have no dates.
advance-billing: >-
  The invoice bills costs up to {last_day_billed}, but it came on {received}, before they could have been incurred.
late-final: The FINAL invoice came on {received}, and was due by {final_invoice_due}.

# Funds
over-obligation: >-
  This invoice brings the total billed to {total_billed}, which is {over_the_obligation} over the {obligated}
  obligated.{credits}
over-obligation/credits: " That leaves out {credits_held} of credits, which are themselves held."
over-budget-period: "{overrun}"
over-budget-period/own: >-
  This invoice brings the budget period {budget_period} to {billed_in_the_period}, which is {over_its_funds} over
  the {funds} of funds.
over-budget-period/to-date: >-
  This invoice brings the budget periods through {budget_period} to {billed_in_the_period}, which is
  {over_its_funds} over the {funds} of funds.
over-budget-period/in-none: Costs are billed for days that lie in none of the subaward's budget periods.
cost-share/none: Cost share is required, and the invoice reports none.
cost-share/short: >-
  This is the FINAL, and cost share to date is {cost_share_to_date}, which is {shortfall} short of the {commitment}
  committed.
cost-share/behind: >-
  Cost share to date is {cost_share_to_date}, or {share_met} of the {commitment} committed, while {budget_billed} of
  the budget is billed.

# Rates and schedules
indirect-underbilled: >-
  Indirect cost of {indirect_billed} is billed where the terms give {indirect_due}: {arithmetic}.
indirect-not-credited: &not-credited >-
  The direct costs are a net credit, but no indirect cost is given back: {arithmetic}.
fringe-rate: >-
  Fringe of {fringe} is {fringe_billed} of the {salaries} of salaries, and the agreed rate is {fringe_rate}.
fringe-rate/no-salaries: Fringe of {fringe} is billed with no salaries.
salary-cap: At the effort stated, {amount} is a yearly salary of {yearly_salary}, over the {salary_cap} cap.
milestone-mismatch/none: A line for {amount} matches no milestone of the subaward, by name or by number.
milestone-mismatch/amount: The milestone "{milestone}" is fixed at {milestone_amount}, and {amount} is billed.
unit-price: The rate for "{unit}" is {rate}, which gives {amount_due} for this line, and {amount} is billed.
unit-price/none: A line for {amount} matches none of the subaward's unit rates.
billed-before/milestone: The milestone "{milestone}" was billed before, on invoice {other_invoice}.
billed-before/opening: >-
  The milestone "{milestone}" was billed before: it is among those that make up the opening balance.
billed-before/unit: '"{unit}" for {subject} was billed before, on invoice {other_invoice}.'

# Ledger detail
backup-missing: The subaward requires ledger detail with each invoice, and none came.
backup-mismatch: "{category} is billed at {billed}, but its ledger detail adds up to {ledger_detail}: {cause}."
backup-mismatch/uncategorised: What has no category
backup-mismatch/repeats: "{difference} of it repeats another transaction"
backup-mismatch/billed-under: "{difference} seems to be billed under {other_category}"
backup-mismatch/listed-under: "{difference} seems to be listed under {other_category}"
backup-mismatch/unsupported: "{difference} has no support"
backup-mismatch/unbilled: "{difference} of it is not on the invoice"
backup-mismatch/unusable: "The ledger detail cannot be used, so it supports nothing: {reason}."
backup-mismatch/identical: >-
  A transaction of {amount} is listed and billed more than once, with nothing to tell the rows apart.

# What a cost is
unread: &unread "The {reader} reader could not read this cost: {reason}"
reading-uncertain/suspected: Is this {cost}?
reading-uncertain/quoted: Is this {cost}? It says "{words}".
reading-uncertain/unknown: The reader cannot tell what this cost is. What was it for?
reading-uncertain/repair: >-
  This is billed as Equipment but does not read as a durable item. Is it a repair or a service?
reading-uncertain/small-rows: >-
  Each ledger row behind this line is under the equipment threshold. Are they separate items?
reading-uncertain/described: Its description has words for {cost}. Is that what it is?
reading-uncertain/is: This is {cost}. {ask}
reading-uncertain/may-be: This may be {cost}. {ask}
reading-uncertain/readers: "The readers differ: {answers}. Which is it?"
reading-uncertain/left-out: >-
  The indirect cost is short by exactly the rate on this cost, so the subrecipient seems to have left it out of the
  base. Is it equipment, participant support or another excluded cost?

# Questions for a person
to-confirm/doubt: "{question}"
to-confirm/earlier: "Answer the open question on invoice {invoice_in_doubt} first. As it is read now: {finding}"
to-confirm/void: A copy with this number came marked void. Does this one still stand?
to-confirm/kind: It is titled a credit, but its amounts ask for money. Is it a bill? If not, correct their signs.
to-confirm/period: No billing period could be read, and the lines have no dates. Which days does it bill?
to-confirm/category: >-
  "{label}" was taken to be {category}, which the budget does not have. Correct its category, or confirm that it has
  no budget.
to-confirm/repeats: >-
  A cost of {amount} has the same date and words as one on invoice {other_invoice}, and no reference tells them
  apart. Are they two costs?
to-confirm/unstated: >-
  The terms state no {term}, and it decides this invoice. It was judged with {used}; with {other} the answer
  differs. Confirm {used}, or add the agreement's {term} to the terms.
to-confirm/terms.also_known_as: >-
  The invoice is from {sender}, but the subaward is with {subrecipient}. Are they one organization? If so, add that
  name to the terms.
to-confirm/terms.approvals: >-
  {billed_before_our_records} of {cost} was billed before the first invoice on file. If that drew on the same
  approval, this line passes its sum. Was it approved apart?
to-confirm/terms.budget_periods: >-
  {overrun} Its costs were divided between two periods by days. Does each period's share fit its funds?
to-confirm/terms.carryforward: >-
  {overrun} Earlier periods left enough unspent. Confirm that it carries forward, or add that to the terms.
to-confirm/terms.opening_date: >-
  The billing period begins on or before the opening date, {opening_date}, and no cumulative shows what was billed
  before. Are these costs outside the opening balance?
to-confirm/terms.opening_total: >-
  The milestone "{milestone}" may be within the opening balance. Is this the first time that it is billed?
to-confirm/terms.salary_cap: >-
  At the effort stated, {amount} is a yearly salary of {yearly_salary}, over the {salary_cap} cap. The terms have no
  cap for this year. Is it within this year's?

# What was not checked
not-checked/judgement: Reasonableness, allocability and technical progress need a person, and were not judged.
not-checked/waits: "This waits on the open question, and may change with its answer: {finding}"
not-checked/total: The invoice prints no total to hold its lines against.
not-checked/exchange-rate: The invoice gives no rate of exchange, so its conversion was not checked.
not-checked/foreign-amounts: The invoice gives no amounts in the other currency, so its conversion was not checked.
not-checked/first-account: This is the first bank account on file for this subaward, so it was compared with none.
not-checked/no-sender: No sender's name was read, so the payee was not checked.
not-checked/no-subrecipient: The terms name no subrecipient, so the payee was not checked.
not-checked/undescribed: With no description or ledger detail, what these costs were for was not checked.
not-checked/guessed: >-
  "{label}" is no name that we know, so its category was guessed to be {category}. If that is wrong, correct the
  line.
not-checked/no-reader: No description was read, so a cost billed under another column would be missed.
not-checked/warning: "{warning}"
not-checked/unread: *unread
not-checked/withheld: Salary lines are never sent to a model, so this one was not read.
not-checked/undated: With no service date or billing period, no date was checked.
not-checked/past-the-end: >-
  The billing period runs past the period of performance, and these lines have no date to settle it.
not-checked/no-period: With no billing period, gaps and overlaps with other invoices were not checked.
not-checked/by-itself: This invoice was judged by itself, not against the subaward's others.
not-checked/total-only: >-
  Only the total billed before is on record, so each category's share is the invoice's own figure.
not-checked/own-opening: >-
  No earlier invoice or opening balance is on file: what was billed before is the invoice's own figure.
not-checked/no-opening: >-
  No earlier invoice or opening balance is on file: what was billed before is not shown, and was counted as nothing.
not-checked/undated-opening: >-
  The opening balance has no date and the invoice no cumulatives, so whether that balance already holds this invoice
  was not checked.
not-checked/printed-terms: The terms are those that the invoice prints; the register has none to confirm them.
not-checked/budget: The terms give no budget, so no category was held against one.
not-checked/obligation: The terms give no amount obligated, so the total billed was held against none.
not-checked/period-funds: The terms give no funds for this budget period.
not-checked/indirect-base: The terms give no indirect cost base, so MTDC was assumed.
not-checked/not-credited: *not-credited
not-checked/subcontractors: >-
  The subcontractors were told apart by their names alone, and each was given a cap of its own.
not-checked/cost-share: The terms give no cost share commitment or no budget to hold its pace against.
not-checked/effort: The salary cap was not checked where a line does not give one person's effort.
not-checked/condition: 'A person must check this condition: "{condition}"'
not-checked/deliverables: Whether each deliverable was received and accepted was not checked.
not-checked/units: Whether each visit or unit was in fact completed was not checked.
not-checked/no-subject: This line names no subject, so it was not checked against earlier invoices.
not-checked/no-costs: The invoice has no costs to tie its ledger detail to.
not-checked/ledger-total: The ledger has no categories, so only its total was tied to the invoice.
not-checked/ledger-sums: Some ledger rows name no known category, so they were tied by their sums alone.
not-checked/ledger-partial: The ledger detail covers some categories only, so these lines were not tied to any.
not-checked/identical-rows: Identical ledger rows of {amount} were taken to be separate costs.
