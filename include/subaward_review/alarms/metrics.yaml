# What is watched, in the board's order. `Metric` in metrics.py explains each field.

received:
  title: Invoices received
  group: Intake
  method: volume
  unit: count
  side: both
  moves_with: [seconds, quarantine_rate]
  advice: "Look at what came: an export may have been cut short, or an old folder copied in."
empty_nights:
  title: Empty nights in a row
  group: Intake
  method: gap
  unit: count
  moves_with: [received]
  advice: Check the mailbox, and whatever copies invoices into the inbox.
quarantine_rate:
  title: Quarantine rate
  group: Intake
  of: inputs
  risk: 0.00003
  moves_with: [received, quotes_not_located, hold_rate]
  advice: Read the quarantined files' reasons. One reason on many files means that a layout changed.
near_due:
  title: Near due and still open
  group: Reviewers
  of: invoices falling due
  moves_with: [hold_rate, received]
  advice: "Work the queue from the top: it is ordered by due date."
  method: snapshot
  risk: 0.000001
hold_rate:
  title: Hold rate
  group: Outcomes
  side: both
  alike_in: [paid switch, rulebook, reader, model, prompt]
  moves_with: [within_budget, disagreement, lines_unread, canary_false_hold]
  advice: See which verdict or finding grew, and whether one sender or new terms are behind it.
  risk: 0.0002
unallowable: &verdict
  title: Unallowable
  group: Outcomes
  of: lines
  side: both
  alike_in: [paid switch, rulebook, reader, model, prompt]
  moves_with: [hold_rate, disagreement, canary_changed]
  advice: Filter the queue by verdict, and see whether one sender is behind it.
outside_period: {<<: *verdict, title: Outside period}
needs_prior_approval: {<<: *verdict, title: Needs prior approval}
indirect_rate_wrong: {<<: *verdict, title: Indirect rate wrong}
over_budget_category: {<<: *verdict, title: Over budget category}
within_budget: {<<: *verdict, title: Within budget}
lines_unread:
  title: Lines unread
  group: Reading
  of: lines
  alike_in: [paid switch, reader, model, prompt]
  moves_with: [hold_rate, model_latency]
  advice: "Read the run's warnings: the reader failed, or reached its budget. Those invoices are held."
lines_uncertain:
  title: Lines uncertain
  group: Reading
  of: lines read
  alike_in: [paid switch, reader, model, prompt]
  moves_with: [overturned, disagreement, canary_accuracy]
  advice: Look for a new sender, language or style of description.
disagreement:
  title: Reader and columns differ
  group: Reading
  side: both
  alike_in: [paid switch, rulebook, reader, model, prompt]
  moves_with: [hold_rate, overturned, canary_accuracy]
  advice: Open the invoices whose outcome a reading changed, and see whether the readings are right.
overturned:
  title: Readings overturned
  group: Reviewers
  of: invoices decided
  moves_with: [lines_uncertain, disagreement]
  advice: "Read the corrections in the ledger: they show what the reader gets wrong."
quotes_not_located:
  title: Quotes not located
  group: Reading
  of: quotes
  alike_in: [paid switch, model, prompt]
  moves_with: [lines_unread, quarantine_rate]
  advice: A model cited words that are not in the description, or a row was not found in its file.
canary_changed:
  title: Canary answers changed
  group: Canary
  of: answers
  method: none-allowed
  unit: count
  alike_in: [canary set]
  moves_with: [canary_accuracy, hold_rate, disagreement]
  advice: The same invoices got other answers than last time. This is raised once for each change.
canary_accuracy:
  title: Canary wholly right
  group: Canary
  method: exact
  side: low
  alike_in: [canary set]
  moves_with: [canary_false_pay, canary_false_hold, disagreement]
  advice: Compare the reader and the rulebooks with the run before. If the change is meant, relearn the band.
canary_false_pay:
  title: Canary false PAY
  group: Canary
  of: due a hold
  method: exact
  alike_in: [canary set]
  moves_with: [canary_accuracy, hold_rate, disagreement]
  advice: Compare the reader and the rulebooks with the run before. If the change is meant, relearn the band.
canary_false_hold:
  title: Canary false HOLD
  group: Canary
  of: clean invoices
  method: exact
  alike_in: [canary set]
  moves_with: [canary_accuracy, hold_rate, overturned]
  advice: Compare the reader and the rulebooks with the run before. If the change is meant, relearn the band.
seconds:
  title: Run time
  group: Time and money
  method: ceiling
  unit: seconds
  alike_in: [paid switch, runner, reader, model]
  slack: 20
  moves_with: [received, model_latency]
  advice: The run's page gives each step's time. Scans are the slowest input.
model_latency:
  title: Model latency
  group: Time and money
  method: ceiling
  unit: seconds
  alike_in: [paid switch, model, prompt]
  slack: 1
  moves_with: [seconds, lines_unread]
  advice: The provider is slow or is throttling.
tokens:
  title: Tokens
  group: Time and money
  method: ceiling
  unit: count
  alike_in: [paid switch, model, prompt]
  moves_with: [spend, received]
  advice: Look for long descriptions, ledger detail, or many repaired replies.
spend:
  title: Spend
  group: Time and money
  method: ceiling
  unit: dollars
  alike_in: [paid switch, model, prompt]
  moves_with: [tokens, received]
  advice: If tokens did not grow with it, the rate card changed.
accuracy:
  title: Wholly right
  group: Against a key
  method: exact
  side: low
  alike_in: [paid switch, rulebook, reader, model, prompt, data set]
  moves_with: [false_pay, false_hold, canary_accuracy]
  advice: "Run the evaluation: its page lists each miss."
false_pay:
  title: False PAY
  group: Against a key
  of: due a hold
  method: exact
  alike_in: [paid switch, rulebook, reader, model, prompt, data set]
  moves_with: [accuracy, hold_rate]
  advice: "Run the evaluation: its page lists each miss."
false_hold:
  title: False HOLD
  group: Against a key
  of: clean invoices
  method: exact
  alike_in: [paid switch, rulebook, reader, model, prompt, data set]
  moves_with: [accuracy, hold_rate]
  advice: "Run the evaluation: its page lists each miss."
