- name: a ledger ties by category sums, under any names, and never covers Indirect
  lines: [{Personnel: 1000.00}, {Materials & Supplies: 300.00}, {Travel: 0.00}, {Indirect: 650.00}]
  ledger: [{Salaries: 600.00}, {S&W: 400.00}, {Materials: 100.00}, {Supplies: 200.00}, {F&A: 1.00}]
  expect: PAY

- name: one cent's difference holds
  lines: [{Supplies: 300.00}, {Travel: 50.00}]
  ledger: [{Supplies: 100.00}, {Supplies: 199.99}, {Travel: 50.00}]
  holds: [backup-mismatch]
  quotes: [1, 2]
  expect: HOLD

- name: a category with no support
  rulebook: sub-2026
  lines: [{Supplies: 300.00}, {Travel: 50.00}]
  ledger: [{Supplies: 300.00}]
  holds: [backup-mismatch]
  says: [$50.00 has no support]
  expect: HOLD

- name: a row under another category is in question once
  lines: [{Supplies: 300.00}, {Travel: 50.00}]
  ledger: [{Supplies: 100.00}, {Travel: 200.00}, {Travel: 50.00}]
  holds: [backup-mismatch]
  quotes: [2]
  in_question: {costs: 200.00, indirect: 0.00}
  expect: HOLD

- name: a row that the ledger itself calls entertainment does not support Other
  lines: [{Other: 300.00}]
  ledger: [{Other: 100.00}, {Entertainment: 200.00}]
  holds: [backup-mismatch]
  expect: HOLD

- name: rows with no known category tie by their sums, and the review says so
  lines: [{Supplies: 300.00}, {Travel: 50.00}]
  ledger: [{no category: 100.00}, {no category: 50.00}, {Widgets: 200.00}]
  says: [by their sums alone]
  expect: PAY

- name: and are held where they do not fit
  lines: [{Supplies: 300.00}, {Travel: 50.00}]
  ledger: [{Widgets: 120.00}, {Gadgets: 230.00}]
  holds: [backup-mismatch]
  expect: HOLD

- name: a ledger with no categories at all ties by its total, and its rows are still read
  invoices:
    - lines: [{Supplies: 300.00}, {Travel: 50.00}]
      ledger: [{no category: 120.00}, {no category: 230.00}]
      says: [only its total was tied]
      expect: PAY
    - lines: [{Supplies: 300.00}, {Travel: 60.00, verdict: UNALLOWABLE}]
      ledger: [{no category: 60.00, reads: alcohol}, {no category: 300.00}]
      expect: HOLD
    - {lines: [{Supplies: 300.00}], ledger: [{no category: 299.00}], holds: [backup-mismatch], expect: HOLD}

- name: a repeated row that breaks the sum
  lines: [{Travel: 450.00}]
  ledger: [{Travel: 400.00, for: Airfare}, {Travel: 50.00, for: Taxi}, {Travel: 400.00, for: Airfare}]
  holds: [backup-mismatch]
  quotes: [1, 3]
  expect: HOLD

- name: two equal fares on one day, or two small orders, are two costs
  lines: [{Travel: 800.00}, {Supplies: 499.98}]
  ledger:
    - {Travel: 400.00, for: Airfare to Denver}
    - {Travel: 400.00, for: Airfare to Denver}
    - {Supplies: 249.99, for: Gloves}
    - {Supplies: 249.99, for: Gloves}
  says: [taken to be separate costs]
  expect: PAY

- name: the same ticket twice is not
  lines: [{Travel: 800.00}]
  ledger: [{Travel: 400.00, for: Airfare, reference: T-881}, {Travel: 400.00, for: Airfare, reference: T-881}]
  holds: [backup-mismatch]
  in_question: {costs: 400.00, indirect: 0.00}
  expect: HOLD

- name: nor is a large order that is listed and billed twice
  lines: [{Supplies: 500.00}]
  ledger: [{Supplies: 250.00, for: Antibodies}, {Supplies: 250.00, for: Antibodies}]
  holds: [backup-mismatch]
  quotes: [1, 2]
  expect: HOLD

- name: a charge, its reversal and the charge again are one cost
  lines: [{Supplies: 900.00}]
  ledger:
    - {Supplies: 900.00, for: Antibodies}
    - {Supplies: -900.00, for: Reversal of antibodies}
    - {Supplies: 900.00, for: Antibodies}
  expect: PAY

- name: a charge and its reversal under an account that the invoice does not bill leave nothing to tie
  lines: [{Supplies: 900.00}]
  ledger:
    - {Supplies: 900.00, for: Antibodies}
    - {Suspense 9999: 40.00, for: Posted in error}
    - {Suspense 9999: -40.00, for: Reversal of posted in error}
  expect: PAY

- name: a transaction gives its verdict to the line that it supports
  lines: [{Other: 700.00}, {Other: 300.00, verdict: UNALLOWABLE}, {Travel: 90.00, verdict: OUTSIDE-PERIOD}, {Indirect: 545.00}]
  ledger:
    - {Other: 120.00, reads: alcohol}
    - {Other: 700.00}
    - {Other: 180.00}
    - {Travel: 90.00, on: 2025-12-31}
  quotes: [1, 4]
  in_question: {costs: 210.00, indirect: 105.00}
  expect: HOLD

- name: wine that the ledger took back out is not billed
  lines: [{Other: 700.00}]
  ledger:
    - {Other: 700.00, for: Sequencing}
    - {Other: 120.00, for: Wine for the reception, reads: alcohol}
    - {Other: -120.00, for: "Reversal: wine for the reception", reads: alcohol}
  expect: PAY

- name: another credit of the same size does not take it out
  lines: [{Other: 700.00, verdict: UNALLOWABLE}]
  ledger:
    - {Other: 700.00, for: Sequencing}
    - {Other: 120.00, for: Wine for the reception, reads: alcohol}
    - {Other: -120.00, for: Refund of postage}
  expect: HOLD

- name: equipment hidden in the ledger leaves the base too
  lines:
    - {Supplies: 9000.00, verdict: NEEDS-PRIOR-APPROVAL}
    - {Indirect: 4500.00, verdict: INDIRECT-RATE-WRONG, term: indirect-cost-base}
  ledger: [{Supplies: 1000.00}, {Supplies: 8000.00, reads: equipment}]
  expect: HOLD

- name: a line and its rows use an approval once
  terms: {approvals: [{kind: equipment, up_to: 8000, date: 2026-01-01}]}
  lines: [{Equipment: 8000.00}]
  ledger: [{Equipment: 8000.00, reads: equipment}]
  expect: PAY

- name: a quantity in the ledger shows that an Equipment line is not one item
  lines: [{Equipment: 10100.00}]
  ledger: [{Equipment: 10000.00, reads: {kind: equipment, quantity: 4}}, {Equipment: 100.00, for: Freight}]
  expect: PAY

- name: two part payments do not, and a person is asked
  lines: [{Equipment: 8000.00, verdict: NEEDS-PRIOR-APPROVAL}]
  ledger: [{Equipment: 3500.00, reads: equipment}, {Equipment: 4500.00, reads: equipment}]
  says: [Are they separate items]
  expect: HOLD

- name: a ledger that cannot be read supports nothing
  lines: [{Supplies: 300.00}]
  ledger: unreadable
  holds: [backup-mismatch]
  expect: HOLD

- name: a subaward can require backup, though not for a credit
  terms: {backup_required: yes}
  invoices:
    - {lines: [{Supplies: 300.00}], holds: [backup-missing], expect: HOLD}
    - {lines: [{Supplies: -30.00}], expect: PAY}

- name: detail for some categories ties those, and the rest are not checked
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Personnel: 300.00}, {Travel: 50.00}], ledger: [{Personnel: 300.00}], says: [some categories only], expect: PAY}
    - {lines: [{Personnel: 300.00}, {Travel: 60.00}], ledger: [{Personnel: 299.00}], holds: [backup-mismatch], expect: HOLD}
    - {lines: [{Personnel: 300.00}, {Fringe: 90.00}, {Travel: 70.00}], ledger: [{no category: 300.00}, {no category: 90.00}], expect: PAY}

- name: unless the subaward requires backup
  terms: {backup_required: yes}
  lines: [{Personnel: 300.00}, {Travel: 50.00}]
  ledger: [{Personnel: 300.00}]
  holds: [backup-mismatch]
  expect: HOLD

- name: a ledger may list every month so far
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Other: 100.00, cumulative: 100.00}], ledger: [{Other: 100.00, reference: T1}], expect: PAY}
    - lines: [{Other: 50.00, cumulative: 150.00}]
      ledger: [{Other: 100.00, reference: T1}, {Other: 50.00, on: 2026-02-03, reference: T2}]
      expect: PAY

- name: the same reference, date and amount behind two invoices is billed twice
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], expect: PAY}
    - lines: [{Other: 130.00}]
      ledger: [{Other: 30.00, reference: T1}, {Other: 100.00, reference: T1}]
      holds: [billed-twice]
      quotes: [2]
      says: [on invoice INV-1]
      in_question: {costs: 100.00, indirect: 0.00}
      expect: HOLD
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T2}], expect: PAY}
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1, on: 2026-04-15}], expect: PAY}

- name: the open one is held, where the other was sent on
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], holds: [billed-twice], expect: HOLD}
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], state: sent-on, holds: [billed-twice], expect: HOLD}

- name: not where the first was returned, or the charge was credited in between
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], state: returned, counts: no, expect: PAY}
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], expect: PAY}
    - {lines: [{Other: -100.00}], ledger: [{Other: -100.00, reference: T1, on: 2026-03-02}], expect: PAY}
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, reference: T1}], expect: PAY}

- name: with no reference, the same date, words and amount are a question
  rulebook: uniform-guidance
  invoices:
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, for: Sequencing}], expect: PAY}
    - {lines: [{Other: 100.00}], ledger: [{Other: 100.00, for: Sequencing}], holds: [to-confirm], asks: [repeats], expect: HOLD}

- name: a correction of one row leaves the others as they were read
  invoices:
    - lines: [{Other: 600.00, verdict: UNALLOWABLE}]
      ledger: [{Other: 100.00, reads: alcohol, corrected: ordinary}, {Other: 500.00, reads: alcohol}]
      quotes: [2]
      expect: HOLD
    - {lines: [{Other: 700.00, corrected: ordinary, verdict: UNALLOWABLE}], ledger: [{Other: 200.00}, {Other: 500.00, reads: alcohol}], expect: HOLD}
    - {lines: [{Other: 800.00}], ledger: [{Other: 300.00}, {Other: 500.00, reads: alcohol, corrected: ordinary}], expect: PAY}
