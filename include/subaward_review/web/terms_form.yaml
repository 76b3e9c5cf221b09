# The form for a subaward's terms, from top to bottom. terms_form.py says what each key means.
amendment:
  - {path: reference, label: Amendment, hint: Such as Amendment 2}
  - {path: date, label: In force from, kind: date}

approval: &approval
  - {path: kind, label: For, kind: choice, options: {"": ""}, choices: kinds}
  - {path: date, label: Dated, kind: date}
  - {path: up_to, label: Up to, kind: amount, hint: Blank for no limit}
  - {path: reference, label: Reference, hint: Such as the letter that gave it}

sections:
  - title: The subaward
    inputs:
      - {path: subaward, label: Subaward number}
      - {path: subrecipient, label: Subrecipient}
      - {path: period_of_performance.start, label: Start date, kind: date}
      - {path: period_of_performance.end, label: End date, kind: date}
      - {path: obligated, label: Obligated, kind: amount, hint: Funded so far}
      - path: billing
        label: Billing
        kind: choice
        options: {"": Cost reimbursement, fixed-amount: Fixed amount, per-unit: Per unit}
      - {path: po_numbers, label: PO numbers, kind: lines, hint: One on each line}
      - {path: also_known_as, label: Also bills as, kind: lines, hint: One name on each line}

  - title: Budget and indirect cost
    billing: cost-reimbursement
    inputs:
      - path: indirect.rate
        label: Indirect rate, %
        kind: dated
        columns: &rates [{path: from, label: From, kind: date}, {path: rate, label: "Rate, %", kind: amount}]
      - {path: indirect.base, label: Indirect base, kind: choice, options: {"": Not stated}, choices: bases}
      - {path: indirect.subcontract_cap, label: Subcontract cap, kind: amount, hint: "Usually 25,000 or 50,000"}
      - {path: equipment_threshold, label: Equipment threshold, kind: amount, hint: "Usually 5,000 or 10,000"}
      - path: budget
        label: Budget
        kind: pairs
        hint: Once any is filled in, a blank category has a budget of zero
        columns: &by-category [{path: name, label: Category}, {path: value, label: Amount, kind: amount}]

  - title: Milestones
    billing: fixed-amount
    inputs:
      - path: milestones
        label: Milestones
        kind: rows
        hint: In their order, with those that were billed before
        columns:
          - {path: name, label: Milestone}
          - {path: amount, label: Amount, kind: amount}
          - {path: due, label: Due, kind: date}

  - title: Unit rates
    billing: per-unit
    inputs:
      - path: unit_rates
        label: Unit rates
        kind: pairs
        columns: [{path: name, label: Visit or unit}, {path: value, label: Rate, kind: amount}]

  - title: Billed before the first invoice here
    folded: true
    inputs:
      - {path: opening_total, label: Billed before, kind: amount, hint: "Or by category, below"}
      - {path: opening_date, label: Billed up to, kind: date, hint: An invoice for earlier days is held}
      - {path: opening_balances, label: "Billed before, by category", kind: pairs, columns: *by-category}

  - title: Restrictions and approvals
    folded: true
    inputs:
      - path: unallowable
        label: Unallowable
        kind: kinds
        choices: kinds
        hint: Beside what the rulebook never allows
      - path: prior_approval
        label: Needs prior approval
        kind: kinds
        choices: kinds
        hint: With nothing ticked, the rulebook's list applies
      - {path: approvals, label: Approvals on file, kind: rows, columns: *approval}
      - path: conditions
        label: Special conditions
        kind: lines
        hint: One on each line. Each review lists them for a person to check

  - title: Budget periods
    folded: true
    inputs:
      - path: carryforward
        label: Unspent funds carry forward
        kind: choice
        options: &yes-or-no {"": Not stated, "yes": "Yes", "no": "No"}
      - path: budget_periods
        label: Budget periods
        kind: rows
        columns:
          - {path: start, label: Start, kind: date}
          - {path: end, label: End, kind: date}
          - {path: obligated, label: Funds, kind: amount}

  - title: Other terms
    folded: true
    inputs:
      - {path: cost_share.required, label: Cost share required, kind: choice, options: *yes-or-no}
      - {path: cost_share.amount, label: Cost share, kind: amount}
      - {path: fringe_rate, label: "Fringe rate, %", kind: dated, columns: *rates}
      - path: salary_cap
        label: Salary cap
        kind: dated
        hint: A yearly amount, or NIH
        columns: [{path: from, label: From, kind: date}, {path: cap, label: Yearly cap, kind: amount}]
      - {path: pre_award_days, label: Pre-award days, kind: amount}
      - {path: final_invoice_days, label: Days for the final invoice, kind: amount}
      - path: category_limits
        label: Category limits
        kind: choice
        options: {"": As the rulebook says, advisory: Advisory, hard: Hard}
      - {path: backup_required, label: Ledger detail required, kind: choice, options: {"": "No", "yes": "Yes"}}
      - {path: rulebook, label: Rulebook, kind: choice}

  - title: The office's own facts
    folded: true
    inputs:
      - path: attributes
        label: Attributes
        kind: pairs
        hint: Such as PI, department or supplier ID. They are shown, searched and exported
        columns: [{path: name, label: Name}, {path: value, label: Value}]
