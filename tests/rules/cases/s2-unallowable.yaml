- name: the column establishes the kind, whatever a reader says
  lines:
    - {Alcohol: 90.00, verdict: UNALLOWABLE}
    - {Entertainment: 400.00, reads: ordinary, verdict: UNALLOWABLE}
    - {Lobbying: 900.00, verdict: UNALLOWABLE}
  expect: HOLD

- name: wine is unallowable under any column, and indirect cost rides on it
  lines:
    - {Travel: 186.00, reads: alcohol, verdict: UNALLOWABLE}
    - {Supplies: 814.00, reads: ordinary}
    - {Indirect: 500.00}
  expect: HOLD
  in_question: {costs: 186.00, indirect: 93.00}

- name: no approval cures it
  terms: {approvals: [{kind: alcohol, date: 2026-01-01, up_to: 1000}]}
  lines: [{Other: 90.00, reads: alcohol, verdict: UNALLOWABLE}]
  expect: HOLD

- name: it comes first, and the line's other problems are kept
  terms: {budget: {Travel: 100}, obligated: 9000}
  lines:
    - {Travel: 900.00, on: 2027-02-01, reads: {kind: foreign_travel, also: [alcohol]}, verdict: UNALLOWABLE}
  says: [is unallowable, outside the period, no prior approval, over its budget]
  expect: HOLD

- name: a credit that gives the wine back is not held
  lines: [{Other: 500.00}, {Other: -90.00, reads: alcohol}]
  expect: PAY

- name: an empty Entertainment row on a form bills nothing
  lines: [{Personnel: 500.00}, {Entertainment: 0.00}]
  expect: PAY

- name: only what the terms list is unallowable
  rulebook: sub-2026
  terms: {unallowable: [lobbying]}
  lines: [{Other: 90.00, reads: alcohol}, {Other: 75.00, reads: fines}]
  expect: PAY

- name: the selected items of cost are unallowable although the terms list none
  rulebook: uniform-guidance
  terms: {unallowable: unstated}
  lines:
    - {Other: 10.00, reads: alcohol, verdict: UNALLOWABLE}
    - {Other: 11.00, reads: entertainment, verdict: UNALLOWABLE}
    - {Other: 12.00, reads: lobbying, verdict: UNALLOWABLE}
    - {Other: 13.00, reads: fines, verdict: UNALLOWABLE}
    - {Other: 14.00, reads: fundraising, verdict: UNALLOWABLE}
    - {Other: 15.00, reads: social_club, verdict: UNALLOWABLE}
    - {Other: 16.00, reads: personal_goods, verdict: UNALLOWABLE}
    - {Other: 17.00, reads: promotional, verdict: UNALLOWABLE}
    - {Other: 18.00, reads: bad_debt, verdict: UNALLOWABLE}
    - {Fines and penalties: 19.00, verdict: UNALLOWABLE}
  says: ["200.423", "200.438", "200.450", "200.441", "200.442", "200.454", "200.445", "200.421", "200.426"]
  expect: HOLD

- name: entertainment that the award budgets is allowable, and alcohol never is
  rulebook: uniform-guidance
  terms: {unallowable: unstated, budget: {Entertainment: 2000, Alcohol: 500}}
  lines: [{Entertainment: 800.00}, {Alcohol: 90.00, verdict: UNALLOWABLE}]
  expect: HOLD

- name: a meal with no purpose, and a premium fare, are questions
  rulebook: uniform-guidance
  lines: [{Other: 240.00, reads: meal}, {Travel: 2900.00, reads: premium_airfare}]
  notes: [reading-uncertain]
  says: [A social meal is entertainment, What was the basic fare]
  expect: PAY
