# What a letter calls each problem, and what it asks the subrecipient to send.
terms:
  unallowable-schedule:
    verdict: Unallowable
    term: unallowable costs
    request: Please remove this cost, and any indirect cost charged on it, from a revised invoice.
  period-of-performance:
    verdict: Outside the period
    term: period of performance
    request: Please send records that show the work was done within the period of performance, or remove this cost from a revised invoice.
  prior-approval-schedule:
    verdict: Needs prior approval
    term: prior approval
    request: Please send a copy of the written approval for this cost, or remove it from a revised invoice.
  indirect-cost-rate:
    verdict: Indirect rate differs
    term: indirect cost rate
    request: Please recalculate this line at the agreed rate on a revised invoice, or send the rate agreement that you applied.
  indirect-cost-base:
    verdict: Indirect base differs
    term: indirect cost base
    request: Please recalculate this line on the agreed base, without the excluded costs, on a revised invoice.
  budget-by-category:
    verdict: Over the category's budget
    term: budget by category
    request: Please send the approved rebudget or a request for it, or bring this category within its budget on a revised invoice.
# `says` replaces a message that was written for the prime's own staff. No `request` means that the next step is ours.
findings:
  certification:
    title: The certification is missing
    says: We could not find the certification on the invoice, in the wording that the term below requires.
    request: Please send the invoice again with the certification, signed by an authorized official.
  unsigned:
    title: The certification is not signed
    request: Please send the invoice again with the signature of an authorized official.
  total-mismatch:
    title: The total does not match the lines
    request: Please correct the total or the lines on a revised invoice.
  cumulative-mismatch:
    title: A cumulative amount does not agree
    request: Please correct the cumulative amounts, or send your record of what has been billed so far.
  terms-differ:
    title: The printed terms differ from the subaward
    request: Please bill on the subaward's terms, or send the amendment that changed them.
  duplicate-invoice:
    title: The invoice appears to be a duplicate
    request: Please confirm that it can be withdrawn, or tell us how it differs from the other invoice.
  overlapping-period:
    title: The billing period overlaps another
    request: Please correct the billing period, or confirm that no cost appears on both invoices.
  after-final:
    title: The invoice follows a final invoice
    request: Please tell us why these costs were not on the final invoice, and revise that invoice if they belong there.
  over-obligation:
    title: Billing is over the amount obligated
    request: Please bring the invoice within the amount obligated, or send the amendment that added funds.
  backup-mismatch:
    title: The ledger detail does not support the invoice
    request: Please send ledger detail that ties to each category, or a revised invoice that matches your ledger.
  backup-missing:
    title: The ledger detail is missing
    request: Please send the ledger detail that supports this invoice.
  superseded:
    title: The invoice has been replaced
  no-terms:
    title: We could not check the terms
    says: We do not have the full terms of this subaward on file under the number that the invoice gives.
    request: Please confirm the subaward or purchase order number.
  unread:
    title: Our review is not complete
    says: We have not yet been able to check the description of every cost. This is on our side.
other:
  title: A further point
  request: Please send an explanation, or a revised invoice.
# Notes that concern only the prime's own staff.
internal: [not-checked, already-seen, instruction-in-text, reading-uncertain, revision]
