# A report spec. Every key may be left out. docs/reports.md explains each.
version: 1
title: {en: Subrecipient monitoring report, es: Informe de supervisión de subreceptores}
organization: ""
languages: [en, es]

# Roles that must each sign, and be held by different people: --signed-by "Role=Name".
signers: []

# Your own CSV files as tables, such as {visits: site-visits.csv}. Paths are relative to this file.
data: {}

figures:
  - id: large_invoices
    label: {en: Large invoices, es: Facturas grandes}
    unit: count
    definition:
      en: Invoices received in the period that bill $25,000 or more.
      es: Facturas recibidas en el período por $25,000 o más.
    rows: SELECT * FROM invoices WHERE received BETWEEN $start AND $end AND billed_cents >= 2500000
    value: count(*)
    compare: true
    may_be_empty: true

# Further documents on the same figures. One called "report" replaces the standard report.
templates:
  - {name: summary, file: TEMPLATE, language: en}

# What a funder requires. Each needs `figure`, or a reason in `withheld` or `unanswerable`.
requires:
  - {item: Total amount billed by subrecipients, figure: billed}
  - {item: Technical progress of each subrecipient, unanswerable: Invoices do not show technical progress.}
