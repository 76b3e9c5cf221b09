# The sealed part. Model-written. A change here, or in how it is filled, breaks the hash in seal.txt.
seed: 7000
tables:
  ledger: [gl_detail.csv, doc_no, posting_date, expense_type, payee, memo, amount_usd]
  payroll: [labor_distribution.csv, employee_name, pay_period, hrs_charged, gross_wages, benefits]
  roster: [enrollment.csv, subject_id, location, outcome, incentive_paid]
  people: [Personnel, Staff member, Position, Effort (%), Start date]
  budget: [Approved budget, Cost category, Amount]
  inventory: [Property, Asset, Acquisition cost, Date acquired, Custodian]
  shares: [Matching funds, Source, Form, Value]
files:
  notice.json:
    notice_of_award:
      total_obligated: =award
      project_period: {start_date: =start}
      contacts: {principal_investigator: =pi, program_officer: =officer}
    fa_rate_history:
      - {effective: "2024-07-01", indirect_rate_pct: =old_rate}
      - {effective: "2025-07-01", indirect_rate_pct: =rate}
  eval.json:
    suite: {tests_passed: =tests, line_coverage_pct: =coverage}
    models:
      baseline: {quality: {recall: =baseline_recall, precision: =baseline_precision}, latency_ms: =baseline_latency, peak_rss_mb: =baseline_memory}
      hybrid: {quality: {recall: =hybrid_recall, precision: =hybrid_precision}, latency_ms: =hybrid_latency, peak_rss_mb: =hybrid_memory}
      compact: {quality: {recall: =compact_recall, precision: =compact_precision}, latency_ms: =compact_latency, peak_rss_mb: =compact_memory}
  letter_2024.txt: |
    Date: 2024-11-04
    Re: Subaward terms

    The period of performance ends on {old_end:%B %d, %Y}. The final financial report is due {old_due:%B %d, %Y}.
  modification.pdf: |
    Modification No. 2
    Date: 2025-12-08

    This modification extends the period of performance, which now ends on {end:%B %d, %Y}. The final financial report is due {due:%B %d, %Y}. All other terms stand.
  activity_log.md: |
    # Activity log

    - Monitoring visit took place {visit}; conducted by {auditor}.
    - Community forum held in {city}: {attendees} residents attended.
    - Field crews gathered {samples} soil cores.
    - A refund of ${refund:,} was returned to the sponsor for a duplicate charge.
    - Data management plan revised and filed with the library.
    - All staff completed biosafety training.
    - The external evaluation was postponed.
    - We intend to deposit the dataset in a public archive.
  CHANGES.md: |
    # Changes

    - The stable release, first scheduled for {old_release}, shipped on {release}.
    - Added export to Parquet.
    - Removed the legacy XML importer.
    - Windows support is planned.
genres:
  - title: Annual financial narrative
    sections:
      Overview:
        - The sponsor has obligated {award:$0} to the project.
        - Non-payroll outlays for 2025 reached {spent:$}, recorded in {n:n} ledger entries.
        - "{pi} leads the work as principal investigator."
        - Indirect costs are currently recovered at {rate:%}.
        - "!Program income of {cost:$0} was earned from workshop fees."
      Where the money went:
        - The team put {cat_sum:$} toward {cat:lower} and {cat2_sum:$} toward {cat2:lower}.
        - "{cat} made up {cat_share:%} of all expenditures."
        - During the {quarter:nth} quarter, {cat:lower} charges came to {cat_quarter:$0}.
        - Payments to {vendor} added up to {vendor_sum:$about}.
        - A typical {cat:lower} charge was {cat_mean:$} on average.
        - Our biggest single expense was {largest:$}.
        - "{top_vendor} received more than any other supplier."
        - Of the {budget:$0} set aside for {cat:lower}, {left:$} is still unspent.
        - Costs posted in {month:month} were {month_sum:$over}.
        - "!We negotiated a volume discount with {vendor}."
      Budget and actuals:
        - "| Line | Approved | Expended | Used |"
        - "| {cat} | {budget:$0} | {cat_sum:$} | {used:%} |"
      People:
        - "{person} drew {pay:$} in wages over the year, for {hours:n} hours of work."
        - In {month:month} 2025, Dr. {person:last} was paid {month_pay:$}.
        - Employee benefits cost {fringe:$k} altogether.
        - "{person} devotes {effort:%0} effort to the award."
        - "!{person} received a mentoring prize."
  - title: Cost-share and closeout report
    sections:
      Contributions:
        - Partners provided {match:$} in matching funds.
        - "{partner} gave {partner_sum:$}, including {cash:$} in cash."
        - In-kind support was valued at {in_kind:$nearly}.
        - "!Volunteers donated {any:n} days of labor."
      Closing dates:
        - The period of performance began on {start:uk}.
        - Work under the subaward ends on {end:us}.
        - We must deliver the final financial report by {due:us}.
        - "{auditor} carried out the monitoring visit on {visit:us}."
        - Our program officer is {officer}.
      Property:
        - The {item:lower} was acquired on {bought:uk} for {item_cost:$}.
        - "{keeper} is the custodian of the {item:lower}."
        - Taken together, the assets cost {equipment:$0}.
        - "!The {item:lower} was transferred to a partner school."
      Results:
        - The study enrolled {enrolled:n} subjects, {site_n:n} of them in {site}.
        - Overall, {finished:%0} of subjects completed the study.
        - Incentives paid at {site} totalled {site_stipends:$0}.
        - The community forum drew {attendees:n} residents.
        - Crews collected {samples:n} soil cores.
        - We refunded {refund:$} to the sponsor.
        - Staff completed biosafety training.
        - We revised the data management plan.
        - We bought from {vendors:n} different payees, and made {vendor_n:n} payments to {vendor}.
        - "!We completed the external evaluation."
        - "!We deposited the dataset in a public archive."
        - "!The community forum drew {samples:n} online viewers."
  - title: Sieve
    sections:
      How good it is:
        - The {engine} model recalls {recall:%rate} of matches, at a precision of {precision:%rate}.
        - A query to the {engine} model has a latency of {latency:n} ms.
        - Peak memory for `{engine}` is {memory:n} MB.
        - "!The {engine} model scores {any:%} on multilingual queries."
      Scores:
        - "| Model | Precision | Recall | Latency (ms) |"
        - "| {engine} | {precision:%rate} | {recall:%rate} | {latency:n} |"
      Status:
        - All {tests:n} tests pass, and they cover {coverage:%} of lines.
        - The stable release shipped on {release:us}.
        - We added Parquet export.
        - "!We added Windows support."
        - "!It has been downloaded {cost:n} times."
