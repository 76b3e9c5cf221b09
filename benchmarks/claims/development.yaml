# The part to tune on. Model-written.
seed: 100
tables:
  ledger: [ledger.csv, Transaction, Date, Category, Vendor, Description, Amount]
  payroll: [payroll.csv, name, month, hours, salary, fringe]
  roster: [participants.csv, participant_id, site, status, stipend]
  people: [Staff, Name, Role, effort_pct, Hire date]
  budget: [Budget, Category, Budgeted]
  inventory: [Equipment, Item, Cost, Purchased, Assigned to]
  shares: [Cost share, Partner, Type, Amount]
files:
  award.json:
    award: {amount: =award, start: =start, pi: =pi, grants_officer: =officer}
    amendments:
      - {number: 1, date: "2025-01-10", end_date: =old_end}
      - {number: 2, date: "2025-11-03", end_date: =end}
  results.json:
    tests: {count: =tests, coverage: =coverage}
    runs:
      - {engine: baseline, recall: =baseline_recall, precision: =baseline_precision, median_latency_ms: =baseline_latency, memory_mb: =baseline_memory}
      - {engine: hybrid, recall: =hybrid_recall, precision: =hybrid_precision, median_latency_ms: =hybrid_latency, memory_mb: =hybrid_memory}
      - {engine: compact, recall: =compact_recall, precision: =compact_precision, median_latency_ms: =compact_latency, memory_mb: =compact_memory}
  memo.pdf: |
    MEMORANDUM

    The F&A rate was raised from {old_rate}% to {rate}%. The closeout package was originally due on {old_due:%d %B %Y}; the deadline has moved to {due:%d %B %Y}.

    {auditor} audited the accounts on {visit:%d %B %Y}. A credit of ${refund:,} came back from the airline.
  notes.txt: |
    Project notes

    The summer workshop in {city} had {attendees} attendees. The lab analyzed {samples} water
    samples. We submitted the annual progress report. The team installed a weather station.
    The patent application has not been filed. A newsletter is planned for next year.

    2025-12-30: launch date set to {old_release}.
    2025-12-31: launch date changed to {release}.
genres:
  - title: Financial report
    sections:
      Summary:
        - The award is for {award:$0} and started on {start:us}.
        - We spent {spent:$} in total across {n:n} transactions.
        - The principal investigator is {pi}.
        - The indirect cost rate is {rate:%}.
        - The project's end date is {end:uk}.
        - "!We also raised {cost:$0} from alumni."
      Spending:
        - "{cat} cost {cat_sum:$}, or {cat_share:%} of total spending."
        - "{cat} and {cat2:lower} together came to {both_sum:$0}."
        - The difference between {cat:lower} and {cat2:lower} spending was {gap:$}.
        - There were {cat_n:n} {cat:lower} transactions, averaging {cat_mean:$}.
        - In {month:month} we spent {cat_month:$} on {cat:lower}.
        - Q{quarter} {cat:lower} spending was {cat_quarter:$about}.
        - We paid {vendor} {vendor_sum:$} on {vendor_n:n} invoices.
        - The largest vendor was {top_vendor}.
        - The largest transaction was {largest:$0}.
        - We have used {used:%0} of the {cat:lower} budget, leaving {left:$}.
        - "!We spent {spent:$} on catering."
      By category:
        - "| Category | Budget | Spent | Remaining |"
        - "| {cat} | {budget:$0} | {cat_sum:$} | {left:$} |"
      Staff:
        - "{person} earned {pay:$over} in salary."
        - "{person} worked {month_hours:n} hours in {month:month}."
        - Fringe benefits totaled {fringe:$}.
        - The project employs {role_n:n} {role:lower}s.
        - "{person} was hired on {hired:us} at {effort:%0} effort."
        - "!{person} presented the findings to the legislature."
  - title: Final report
    sections:
      Cost share:
        - Total cost share was {match:$}, of which {in_kind:$} was in-kind.
        - "{partner} contributed {partner_sum:$k}."
      Equipment:
        - We bought a {item:lower} for {item_cost:$}.
        - The {item:lower} is assigned to {keeper}.
        - Equipment purchases totaled {equipment:$nearly}.
      Activities:
        - "{site} had {site_n:n} participants, who received {site_stipends:$0} in stipends."
        - Of {enrolled:n} participants, {finished:%} completed.
        - "{attendees:n} people attended the summer workshop."
        - We analyzed {samples:n} water samples.
        - The accounts were audited by {auditor}.
        - The closeout package is due on {due:us}.
        - The airline credited us {refund:$}.
        - We installed a weather station.
        - The annual progress report was submitted.
        - "!We filed the patent application."
        - "!We published a newsletter."
        - "!We trained {any:n} teachers."
  - title: Finder
    sections:
      Results:
        - The {engine} engine reaches {recall:%rate} recall and {precision:%rate} precision.
        - Median latency is {latency:n} ms with the {engine} engine, which needs {memory:n} MB of memory.
        - There are {tests:n} tests, with {coverage:%} coverage.
        - The launch date is {release}.
        - "!It indexes {cost:n} pages a second."
        - "!We fuzzed the parser."
      Table:
        - "| Engine | Recall | Memory (MB) |"
        - "| {engine} | {recall:%rate} | {memory:n} |"
