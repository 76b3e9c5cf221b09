- name: a doubt is a question, and changes no verdict
  lines: [{Other: 300.00, reads: {kind: entertainment, sure: no}}]
  notes: [reading-uncertain]
  expect: PAY

- name: a model whose quote was located outranks the local reader, with a question
  lines:
    - {Other: 300.00, reads: ordinary, model_reads: alcohol, verdict: UNALLOWABLE}
    - {Other: 200.00, reads: alcohol, model_reads: ordinary}
  notes: [reading-uncertain]
  expect: HOLD

- name: a model with no located quote does not
  lines: [{Other: 200.00, reads: alcohol, model_reads: {kind: ordinary, words: ""}, verdict: UNALLOWABLE}]
  notes: [reading-uncertain]
  expect: HOLD

- name: one reader's doubt is not lost behind the other's certainty
  lines: [{Other: 200.00, reads: ordinary, model_reads: {kind: alcohol, sure: no}}]
  notes: [reading-uncertain]
  expect: PAY

- name: a person's correction outranks both readers and the column
  lines:
    - {Other: 200.00, reads: alcohol, model_reads: alcohol, corrected: ordinary}
    - {Equipment: 7000.00, corrected: ordinary}
  no_notes: [reading-uncertain]
  expect: PAY

- name: a correction can hold a line too
  lines: [{Other: 200.00, reads: ordinary, corrected: alcohol, verdict: UNALLOWABLE}]
  expect: HOLD

- name: a line that no reader answered for holds
  lines: [{Other: 200.00, for: Sundries, model_reads: nothing}]
  holds: [unread]
  expect: HOLD

- name: another reader's answer, or a person's, is enough
  lines: [{Other: 200.00, reads: ordinary, model_reads: nothing}, {Other: 90.00, model_reads: nothing, corrected: ordinary}]
  says: [could not read this cost]
  expect: PAY

- name: what was not read is said
  lines: [{Other: 200.00}, {Travel: 90.00, for: Taxi}]
  notes: [not-checked]
  says: [With no description, No description was read]
  expect: PAY

- name: case notes establish nothing
  note: We understand that alcohol and foreign travel are restricted.
  lines: [{Other: 200.00}]
  no_notes: [instruction-in-text]
  expect: PAY
