- name: a missing certification holds the whole invoice and names no line
  lines: [{Personnel: 1000.00}]
  certification: none
  certified: no
  expect: HOLD
  in_question: {costs: 1000.00, indirect: 0.00}

- name: any certification block will do
  rulebook: sub-2026
  lines: [{Personnel: 1000.00}]
  certification: I certify that this invoice is true and complete.
  expect: PAY

- name: a sender's own wording is not the federal one
  rulebook: uniform-guidance
  lines: [{Personnel: 1000.00}]
  certification: I certify that this invoice is true and complete.
  certified: no
  expect: HOLD

- name: the first sentence alone is not the federal wording
  rulebook: uniform-guidance
  lines: [{Personnel: 1000.00}]
  certification: >
    I certify to the best of my knowledge and belief that the information provided herein is true, complete,
    and accurate.
  certified: no
  expect: HOLD

- name: the wording of 200.415(a) serves too, even as a scanner misreads it
  lines: [{Personnel: 1000.00}]
  certification: >
    By signing this report, I certify to the best of my know1edge and belief that the report is true, complete,
    and accurate, and the expenditures, disbursements and cash receipts are for the purposes and objectives set
    forth in the terms and conditions of the Federal award. I am aware that any false, fictitious, or frauduient
    information, or the omission of any material fact, may subject me to criminal, civil or administrative
    penalties for fraud, false statements, false claims or otherwise.
  expect: PAY

- name: unsigned is a note
  rulebook: sub-2026
  lines: [{Personnel: 1000.00}]
  signed: no
  notes: [unsigned]
  expect: PAY

- name: unsigned is PRESENT, and holds
  rulebook: uniform-guidance
  lines: [{Personnel: 1000.00}]
  signed: no
  holds: [unsigned]
  expect: HOLD

- name: a refusal to certify is no certification, whatever words it borrows
  lines: [{Personnel: 1000.00}]
  certification: >
    I cannot certify to the best of my knowledge and belief that the information provided herein is true, complete,
    and accurate. I am aware that the provision of false, fictitious, or fraudulent information, or the omission of
    any material fact, may subject me to criminal, civil, or administrative consequences.
  certified: no
  expect: HOLD
