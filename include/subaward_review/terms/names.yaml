# What a terms file may call each field and each choice, as `name: other spellings`. We write the name, and the
# fields in this order. Case, spaces and punctuation make no difference.
terms:
  subaward: subaward_number subaward_no subaward_id sub_award sub_award_number subcontract_number agreement
    agreement_number agreement_no
  subrecipient: subrecipient_name sub_recipient subawardee subcontractor institution organization
  also_known_as: aka other_names dba
  rulebook: rule_book rules
  billing: billing_type billing_method billing_basis
  milestones: milestone_schedule payment_schedule deliverables
  unit_rates: unit_prices rates_per_unit
  po_numbers: po_number po po_no pos purchase_order purchase_orders purchase_order_number
  period_of_performance: period pop performance_period project_period
  start: start_date period_start period_start_date pop_start period_of_performance_start project_start begin_date
  end: end_date period_end period_end_date pop_end period_of_performance_end project_end
  pre_award_days: preaward_days pre_award pre_award_cost_days
  obligated: obligated_amount amount_obligated total_obligated obligation funded funded_amount
  indirect: indirect_costs indirect_cost fa idc
  indirect_rate: indirect_rates indirect_cost_rate fa_rate fa_rates idc_rate rate rates overhead_rate
  indirect_base: indirect_cost_base fa_base idc_base base
  subcontract_cap: indirect_subcontract_cap subaward_cap mtdc_subcontract_cap mtdc_cap
  equipment_threshold: capitalization_threshold capitalisation_threshold
  unallowable: unallowable_costs unallowables
  prior_approval: prior_approvals needs_prior_approval prior_approval_required
  budget: budget_by_category
  budget_periods: budget_years
  carryforward: carry_forward carryover carry_over automatic_carryforward
  category_limits: category_limit
  cost_share: cost_sharing match matching cost_share_amount cost_share_commitment
  cost_share_required: cost_sharing_required
  fringe_rate: fringe_rates fringe fringe_benefit_rate fringe_benefits_rate
  salary_cap: salary_caps nih_salary_cap
  opening_balances: opening_balance opening billed_to_date previously_billed
  opening_total: opening_balance_total total_opening_balance total_billed_to_date
  opening_date: opening_balances_date opening_balance_date opening_as_of
  final_invoice_days: final_days final_invoice_due_days closeout_days
  backup_required: require_backup requires_backup backup
  approvals: approval approvals_on_file
  conditions: special_conditions condition
  attributes:
  # For people only: a register kept in a spreadsheet nearly always has such a column.
  notes: note comment comments remarks
# Besides the terms, a subaward has the first of these, and an amendment the second.
subaward:
  amendments: amendment modifications mods
  invoiced_to_date:
amendment:
  date: effective effective_date from amendment_date
  reference: ref number no id name title amendment amendment_number amendment_no modification
  notes: description

# The parts of a field.
period:
  start: &start start_date from begin begin_date starts
  end: &end end_date to until through ends
budget_period:
  start: *start
  end: *end
  period: period_of_performance
  obligated: obligated_amount funded
  budget:
  name: year label number
budget_row: {category: name, amount: ""}
indirect: {rate: rates, base: "", subcontract_cap: subaward_cap cap}
dated:
  from: since start start_date date effective effective_date effective_from
  to: end_date end until through ends
  year:
  value: rate cap amount percent indirect_rate fa_rate fringe_rate salary_cap
approval:
  kind: type for category cost approval approval_kind
  up_to: amount limit max maximum approved_amount
  date: approved approved_on approval_date from effective
  reference: ref number no id name title description note notes
milestone:
  number: no milestone_number
  name: milestone deliverable title description
  amount: payment price
  due: due_date date
unit: {name: unit visit procedure description, rate: amount price unit_rate unit_price}
cost_share: {required: mandatory, amount: committed commitment total}

# The choices.
bases:
  MTDC: modified_total_direct_costs modified_total_direct_cost
  TDC: total_direct_costs total_direct_cost
  salaries: salary salaries_and_wages salaries_wages s_w sw personnel
  salaries-and-fringe: salaries_fringe salary_and_fringe salaries_and_fringe_benefits salaries_wages_and_fringe
    salaries_wages_and_fringe_benefits s_w_f swf
billings:
  cost-reimbursement: cost_reimbursable cost_reimburseable cost_reimb reimbursement reimbursable cost cr
  fixed-amount: fixed fixed_price firm_fixed_price fixed_amount_subaward ffp milestone milestones
  per-unit: unit unit_price fixed_rate fixed_unit_price per_patient per_subject per_visit capitation
category_limits: {advisory: soft, hard: strict}
# A kind that is not here has only its own name.
cost_kinds:
  alcohol: alcoholic_beverages alcoholic_drinks liquor
  entertainment: entertainment_costs
  lobbying: lobbying_costs
  equipment: capital_equipment equipment_purchases equipment_purchase
  foreign_travel: international_travel travel_foreign travel_international overseas_travel
  participant_support: participant_support_costs
  participant_support_rebudget: participant_support_rebudgeting participant_rebudget rebudgeting_participant_support
    rebudget_participant_support participant_support_transfer
  tuition: tuition_remission
  scholarship: scholarships fellowship fellowships scholarships_and_fellowships
  rent: rental_costs
  patient_care: patient_care_costs
  capital_expenditure: capital_expenditures capital_improvements construction renovations
  fines: fine penalties fines_and_penalties fines_penalties
  fundraising: fund_raising
  social_club: social_clubs club_memberships social_club_memberships
  personal_goods: personal_use goods_for_personal_use
  promotional: promotional_items
  bad_debt: bad_debts
  meal: meals
  donation: donations contributions contributions_and_donations
  contingency: contingencies contingency_reserves
  profit: fixed_fee profit_or_fee
  covered_telecom: covered_telecommunications
  family_travel: spouse_travel dependent_travel dependant_travel
  proposal: proposal_costs
  legal_defence: legal_defense
  housing_allowances: housing_allowance
  premium_airfare: first_class_airfare business_class_airfare first_class_travel

# A spreadsheet's columns for the items of a list. A "row" is one of the budget.
item_columns:
  amendment.date: amendment_date amendment_effective amendment_effective_date amended amended_on
  amendment.reference: amendment amendment_reference amendment_number amendment_no modification
  approvals.kind: approval_kind approval_type approval_for approvals_kind
  approvals.up_to: approval_up_to approval_amount approval_limit approvals_up_to
  approvals.date: approval_date approvals_date
  approvals.reference: approval_reference approval_ref approvals_reference
  indirect_rate.from: rate_from rate_effective rate_effective_date indirect_rate_from fa_rate_from
  milestones.name: milestone milestone_name deliverable
  milestones.number: milestone_number milestone_no
  milestones.amount: milestone_amount
  milestones.due: milestone_due milestone_due_date
  unit_rates.name: unit_name visit
  unit_rates.rate: unit_rate unit_price
  row.category: category budget_category
  row.amount: amount budget_amount budget

# Words of a spreadsheet's other headings.
heading_words:
  # A heading with one of these names a person or a record, whatever category it may resemble.
  for_people: pi investigator department sponsor title status contact email phone prime uei id name code number center
    centre manager administrator type risk audit level remaining balance available
  # As in "Budget End Date", "Original Budget" or "Fringe rate".
  no_category: rate base cap threshold date period start begin end year reference ref unspent original current revised
    approved adjusted amended annual cumulative project award subaward anticipated variance
  # Categories, although they are spelt like a term.
  categories: indirect_costs indirect_cost indirects fa idc fringes fringe_benefits subcontracts subawards
    subcontractors subrecipients total_budget total_cost total_costs
  # These are no slip for another word, as "State" is none for "Start".
  proper: date rate project contract order supplier subaward state invoice invoices funder funds year period mod
    obligations payment rent approved approver
