# What finance systems (Workday, Banner, PeopleSoft, Kuali and the like) call each column of an export of payments.
# Where an export has several of a field's headings, the first here is taken. The headings of the subaward, the PO
# number and the subrecipient begin with those in listings.yaml.
short_forms: {no: number, num: number, nbr: number, amt: amount, dt: date, usd: "", inv: invoice, vend: vendor,
  pymnt: payment, pmt: payment, chk: check, ref: reference}

columns:
  # Workday and Banner number an invoice themselves too, so the supplier's own number comes first.
  invoice: [Supplier's Invoice Number, Supplier Invoice Number, Supplier's Invoice, Supplier Reference Number,
    Vendor Invoice Number, Vendor Invoice, Vendor Invoice Code,
    FABINVH_VEND_INV_CODE, Subrecipient Invoice Number, Subrecipient Invoice, External Invoice Number, Invoice Number,
    Invoice ID, Invoice, Invoice Reference, Bill Number, Supplier Invoice]
  po_numbers: [Purchase Orders, External PO Number, FABINVH_POHD_CODE]
  invoice_date: [Invoice Date, Vendor Invoice Date, Supplier Invoice Date, FABINVH_INVOICE_DATE, Bill Date]
  start: [Period Start, Period Start Date, Billing Period Start, Billing Start Date, Service Start Date, Service Start,
    Service Period Start, Invoice Start Date, Period From, Service From, Service Date From, Period Begin, From]
  end: [Period End, Period End Date, Billing Period End, Billing End Date, Service End Date, Service End,
    Service Period End, Invoice End Date, Period To, Service To, Service Date To, Period Through, To]
  period: [Billing Period, Service Period, Invoice Period, Period Covered, Period]
  billed: [Invoice Amount, Vendor Invoice Amount, Supplier Invoice Amount, Invoice Total, Total Invoice Amount,
    Gross Invoice Amount, Invoice Gross Amount, Gross Amount, Voucher Amount, Amount Billed, Billed Amount,
    Original Invoice Amount, Amount Invoiced, Invoiced Amount, Approved Amount, Amount Approved, Amount, Total Amount,
    Net Amount, Transaction Amount, Total]
  paid: [Amount Paid, Paid Amount, PAID_AMT_GROSS, Gross Paid Amount, Amount Applied, Applied Amount,
    Net Payment Amount, Payment Amount, PYMNT_GROSS_AMT, Gross Payment Amount, Disbursement Amount,
    Disbursed Amount, Amount Disbursed, Amount Released, Total Paid, Check Amount, Cheque Amount]
  unpaid: [Balance Due, Amount Due, Unpaid Balance, Open Amount]
  paid_on: [Payment Date, Paid Date, Date Paid, Paid On, Check Date, Cheque Date, Disbursement Date,
    Settlement Date, PDP Paid Date, Last Payment Date, Invoice Paid Date, Check/ACH Date, ACH Date, Pay Date, Date]
  reference: [Check Number, Cheque Number, Payment Reference, Payment Reference Number, Payment Reference ID,
    PYMNT_ID_REF, Disbursement Number, Check/ACH Number, Check/EFT Number, Check/Reference Number, ACH Number,
    EFT Number, Transaction Reference, Payment Number, Payment ID, Check, Reference Number,
    Reference]
  paid_by: [Paid By, Processed By, Issued By, Released By, Settled By, Disbursed By]
  approved_on: [Approval Date, Approved Date, Approved On, Date Approved, Final Approval Date]
  approved_by: [Approved By, Approver, Approver Name, Final Approver, Last Approver]
  currency: [Currency, Currency Code, Payment Currency, CURRENCY_PYMNT, TXN_CURRENCY_CD]
  credit: [Credit Memo, Credit Memo Indicator, Credit Memo Ind, CM, Is Credit, Document Type, Invoice Type, Type]

# Every one of these columns that an export has is read.
statuses:
  payment: [Payment Status, Payment Status Code, Pay Status, Paid Status, PYMNT_SELCT_STATUS,
    Payment Selection Status, Check Status, Disbursement Status, Open/Paid, Open/Paid Ind, Open/Paid Indicator,
    Open or Paid, FABINVH_OPEN_PAID_IND]
  invoice: [Status, Invoice Status, Document Status, Voucher Status, Payment Request Status]
  approval: [Approval Status, APPR_STATUS, Approval, Approved, Approval Indicator, Approval Ind]
  cancellation: [Cancel, Cancel Indicator, Cancel Ind, Cancelled, Canceled, Cancel Action, Cancel Date,
    Cancellation Date, Void, Voided, Void Indicator, Void Date]

# What a status says: the first of these meanings with a word or a phrase that is in it.
meanings:
  pending: [not approved, unapproved, pending approval, awaiting, draft, in progress, in process, initiated, submitted,
    enroute, saved, entered, incomplete, recycle, hold, held, suspense, in review, received]
  void: [void, voided, cancel, canceled, cancelled, cdis, cpay, stop, stopped, reversed, reversal, denied, rejected,
    disapproved, deleted, failed, returned, stale]
  part: [partially paid, partial, partly paid, part paid, short paid]
  unpaid: [unpaid, not paid, open, not selected, pending, selected, requested, postable]
  paid: [paid, complete, completed, cleared, reconciled, issued, disbursed, settled, extracted, extr, pach, cashed,
    negotiable, outstanding, applied]
  approved: [approved, scheduled, final, processed, posted]
  credit: [credit, refund]

# The letters that Banner and PeopleSoft print in place of those words, by the kind of column.
codes:
  payment: {p: paid, e: paid, y: paid, v: void, s: void, x: void, c: void, o: unpaid, n: unpaid, r: unpaid, i: unpaid}
  invoice: {p: paid, o: unpaid, v: void, x: void}
  approval: {a: approved, y: approved, "yes": approved, p: pending, pending: pending, n: pending, "no": pending, d: void}
