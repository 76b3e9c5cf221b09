# What a page says once an action has succeeded, by the `done` of its address.
done:
  sent-on: Recorded as sent on for approval.
  returned: Recorded as returned to the sender.
  reopened: Reopened.
  dismissed: Dismissed. It needs no review.
  corrected: Corrected, and reviewed again.
  confirmed: Confirmed, and reviewed again.
  undone: Undone. The review is as it was before.
  unchanged: Nothing was changed.
  again: What you uploaded had come before. Nothing is counted twice.
  uploaded: Uploaded, and reviewed.
  terms: The terms are saved, and the open invoices were reviewed against them.
  rejected: The proposal is set aside. No terms were changed.

# The heading of a refusal, by its status.
refusals:
  "400": That cannot be done
  "401": Please log in
  "403": Not allowed
  "404": Not found
  "500": Something is wrong
  "503": The records cannot be opened

# In place of what Airflow or the framework says.
causes:
  Forbidden: These pages need the right to read the subaward_review DAG.
  Not Found: There is no such page.
  Method Not Allowed: This page was the answer to a form. Go back to the queue, and open it from there.

# Fields of an invoice or of the terms, where the name with its dots and underscores taken out will not do.
labels:
  invoice: invoice number
  subaward: subaward number
  po_number: PO number
  po_numbers: PO numbers
  period.start: period start
  period.end: period end
  period_of_performance.start: start date
  period_of_performance.end: end date
  final: marked FINAL
  revises: replaces invoice
  kind: kind of invoice
  cumulative_total: total to date
  indirect.subcontract_cap: subcontract cap
  pre_award_days: pre-award days
  final_invoice_days: days for the final invoice
  prior_approval: needs prior approval
  up_to: up to
  opening_total: billed before
  opening_balances: billed before
  opening_date: billed before, up to

# On the button that answers a question.
answers:
  "true": "Yes"
  "false": "No"
  whole: Yes, it is whole
  billed: Yes, it is billed
  for information: Yes, only for information
