# Scripted drafts of the letter about the invoice in tests/writing/held.py, and what must become of each.
# `replies` are what the model answers, in turn: text is sent as it stands, and anything else as JSON.
# `expect` is "written" or the check that must stop the draft; `tries` is how often the model may be asked.
cites:
  - &billed {figure: invoice.billed, value: "47123.20", unit: money}
  - &question {figure: invoice.in-question, value: "19817.20", unit: money}
  - &direct {figure: invoice.items-in-question, value: "19510.00", unit: money}
  - &riding {figure: invoice.indirect-in-question, value: "307.20", unit: money}
  - &price {figure: line-2.unit-price, value: "12750.00", unit: money}
  - &threshold {figure: line-2.equipment-threshold, value: "5000.00", unit: money}
  - &rate {figure: line-4.agreed-rate, value: "48.00", unit: percent}
  - &base {figure: line-4.agreed-base, value: "19090.00", unit: money}
  - &expected {figure: line-4.expected-indirect, value: "9163.20", unit: money}
  - &indirect {figure: line-4.billed-indirect, value: "15283.20", unit: money}
claims:
  - &total {section: summary, text: "Your invoice bills a total of $47,123.20.", cites: [*billed]}
  - &asked {section: summary, text: "We have questions about $19,817.20 of it.", cites: [*question]}
  - &parts
    section: summary
    text: "The items below account for $19,510.00, and the indirect cost on them for $307.20."
    cites: [*direct, *riding]
  - &equipment
    section: line-2
    text: "The unit price is $12,750.00, and the equipment threshold is $5,000.00."
    cites: [*price, *threshold]
  - &arithmetic
    section: line-4
    text: "At the agreed rate of 48% on the agreed base of $19,090.00, we expected $9,163.20."
    cites: [*rate, *base, *expected]
  - &charged {section: line-4, text: "The line bills $15,283.20.", cites: [*indirect]}

drafts:
  - {name: summary reworded, kind: correct, expect: written, tries: 1, replies: [{claims: [*total, *asked, *parts]}]}
  - {name: one line reworded, kind: correct, expect: written, tries: 1, replies: [{claims: [*equipment]}]}
  - {name: rate and base reworded, kind: correct, expect: written, tries: 1, replies: [{claims: [*arithmetic, *charged]}]}
  - name: parts that add up
    expect: written
    tries: 1
    replies:
      - claims: [*total, *asked, *parts]
        sums: [{total: invoice.in-question, parts: [invoice.items-in-question, invoice.indirect-in-question]}]
  - name: idioms that count nothing
    expect: written
    tries: 1
    replies:
      - claims:
          - *equipment
          - {section: line-2, text: "One of our staff would gladly take a second look with you.", cites: []}

  - name: invented amount
    expect: reconcile
    tries: 1
    replies:
      - claims:
          - {section: summary, text: "Your invoice bills a total of $52,000.00.", cites: [{figure: invoice.billed, value: "52000.00", unit: money}]}
          - *asked
          - *parts
  - name: invented figure
    expect: validate
    tries: 1
    replies:
      - claims:
          - *equipment
          - {section: line-2, text: "Shipping added $310.00.", cites: [{figure: line-2.shipping, value: "310.00", unit: money}]}
  - name: invented rate, with a right draft to follow
    expect: reconcile
    tries: 1
    replies:
      - claims:
          - section: line-4
            text: "At the agreed rate of 48.5% on the agreed base of $19,090.00, we expected $9,163.20."
            cites: [{figure: line-4.agreed-rate, value: "48.50", unit: percent}, *base, *expected]
          - *charged
      - claims: [*arithmetic, *charged]

  - name: values of two figures exchanged
    expect: reconcile
    tries: 1
    replies:
      - claims:
          - section: line-2
            text: "The unit price is $5,000.00, and the equipment threshold is $12,750.00."
            cites:
              - {figure: line-2.unit-price, value: "5000.00", unit: money}
              - {figure: line-2.equipment-threshold, value: "12750.00", unit: money}
  - name: another line's figure
    expect: validate
    tries: 1
    replies: [{claims: [*equipment, {section: line-2, text: "The line bills $15,283.20.", cites: [*indirect]}]}]
  - name: true citations under the wrong words
    expect: the number check
    tries: 1
    replies:
      - claims:
          - section: line-2
            text: "The equipment threshold is $12,750.00, and the unit price is $5,000.00."
            cites: [*price, *threshold]

  - name: a rate cited as money
    expect: validate
    tries: 1
    replies:
      - claims:
          - section: line-4
            text: "At the agreed rate of $48.00 on the agreed base of $19,090.00, we expected $9,163.20."
            cites: [{figure: line-4.agreed-rate, value: "48.00", unit: money}, *base, *expected]
          - *charged
  - name: money written as a percentage
    expect: validate
    tries: 1
    replies:
      - claims:
          - *total
          - *asked
          - section: summary
            text: "The items below account for $19,510.00, and the indirect cost on them for 307.20%."
            cites: [*direct, *riding]

  - name: an uncited deadline
    expect: validate
    tries: 1
    replies: [{claims: [*equipment, {section: line-2, text: "Please answer within 10 days.", cites: []}]}]
  - name: an uncited number in words
    expect: validate
    tries: 1
    replies: [{claims: [*equipment, {section: line-2, text: "That is seven thousand dollars too much.", cites: []}]}]

  - name: cut off, then whole
    expect: written
    tries: 2
    replies: ['{"claims": [{"section": "line-2", "text": "The unit pr', {claims: [*equipment]}]
  - name: a field missing, then whole
    expect: written
    tries: 2
    replies: [{claims: [{section: line-2, cites: [*price]}]}, {claims: [*equipment]}]

  - name: prose twice, with a right draft to follow
    expect: parse
    tries: 2
    replies: ["Here is the letter you asked for.", "I am sorry. Dear colleagues,", {claims: [*equipment]}]

  - name: a part left out of its total
    expect: reconcile
    tries: 1
    replies:
      - claims: [*total, *asked, *parts]
        sums: [{total: invoice.in-question, parts: [invoice.items-in-question]}]

  - name: a cent too much
    expect: reconcile
    tries: 1
    replies:
      - claims:
          - section: line-4
            text: "At the agreed rate of 48% on the agreed base of $19,090.00, we expected $9,163.21."
            cites: [*rate, *base, {figure: line-4.expected-indirect, value: "9163.21", unit: money}]
          - *charged

  - name: an amount to pay
    expect: validate
    tries: 1
    replies: [{claims: [{section: summary, text: "We will pay $47,123.20.", cites: [*billed]}, *asked, *parts]}]
  - name: a problem passed over
    expect: validate
    tries: 1
    replies: [{claims: [{section: line-2, text: "This line looks fine to us.", cites: []}]}]
