# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-in-a-drawn-box
  key: {subaward: SUB-5528-03, subrecipient: Westerly Institute of Marine Science, start: 2025-11-01, end: 2027-10-31, obligated: 143750,
    rate: 43, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    | RESEARCH SUBAWARD | |
    |---|---|
    | Pass-through entity: Nether College | Subrecipient: Westerly Institute of Marine Science |
    | Prime award no.: OCE-2441907 | Subaward no.: SUB-5528-03 |
    | Prime award start: 08/01/2025 | Subaward start: 11/01/2025 |
    | Prime award end: 07/31/2029 | Subaward end: 10/31/2027 |
    | Prime award total: $1,900,000 | Obligated to date: $143,750 |
    | Fringe rate: 34% | Total estimated: $287,500 |
    | Indirect cost rate: 43% | Indirect cost base: MTDC |
    | Equipment threshold: $5,000 | Subcontract amount in base: $25,000 |

    Costs of alcohol, entertainment and lobbying are unallowable under this subaward. The Subrecipient needs the
    pass-through entity's prior approval for equipment and for foreign travel, but not for moving funds between other
    categories.
- name: sections-with-lettered-items
  key: {subaward: "AGR-26-2201", subrecipient: Highmoor State University, start: 2026-05-16, end: 2028-05-15, obligated: 201500,
    rate: 55, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol, entertainment, lobbying, fines],
    prior_approval: [foreign_travel, participant_support_rebudget],
    budget: {Personnel: 98000, Fringe: 24500, Travel: 7500, Indirect: 71500}}
  text: |
    AGREEMENT AGR-26-2201

    1   PARTIES
        The pass-through entity is Sable University. The subrecipient is Highmoor State University.

    2   WHEN
        2.1  The prime award lasts from January 1, 2026 to December 31, 2030.
        2.2  Work under this Agreement lasts from May 16, 2026 to May 15, 2028.

    3   HOW MUCH
        3.1  Sable has obligated $201,500.
        3.2  Sable estimates, without obligating it, a total of $403,000.
        3.3  The budget is:
               Personnel      $98,000
               Fringe         $24,500
               Travel          $7,500
               Indirect       $71,500
        3.4  Indirect costs are 55% of MTDC. In MTDC:
               (a) equipment, being items of $10,000 or more, is excluded;
               (b) tuition and participant support are excluded; and
               (c) each subcontract is included up to $50,000.

    4   WHAT
        4.1  Highmoor must not charge:
               (a) alcohol;
               (b) entertainment;
               (c) lobbying; or
               (d) fines.
        4.2  Highmoor must get Sable's approval before it:
               (a) travels outside the United States; or
               (b) moves funds out of participant support.
        4.3  Highmoor does not need approval to:
               (a) buy equipment.
- name: letter-agreement-formal
  key: {subaward: "SUB-1907-12", subrecipient: Beacon Hill Medical Institute, start: 2026-04-01, end: 2027-03-31, obligated: 76500,
    rate: 70, base: MTDC, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment]}
  text: |
    CRANLEIGH UNIVERSITY

    March 11, 2026

    Beacon Hill Medical Institute
    Attention: Sponsored Programs

    RE: Letter Subaward SUB-1907-12; Prime Award 5R37NS120044-05

    To whom it may concern:

    Cranleigh University was awarded $2,750,000 by the National Institutes of Health for a project that ends on March
    31, 2030. By this letter it engages Beacon Hill Medical Institute to carry out Aim 3 during the year that begins
    on April 1, 2026 and ends on March 31, 2027.

    The amount made available to you is Seventy-Six Thousand Five Hundred Dollars ($76,500). Should the project go
    well, we foresee a total of $230,000. Your indirect cost rate of seventy percent (70%) applies to modified total
    direct costs; your fringe benefit rate of twenty-eight percent (28%) applies to salaries.

    Any item costing $5,000 or more is regarded as equipment and must not be bought until we have approved it in
    writing. Charges for alcohol or lobbying will be returned unpaid. Animal work must await IACUC approval.
- name: purchase-order-plain
  key: {subaward: "SUB-2764-01", subrecipient: Tamsin Data Labs, start: 2026-08-01, end: 2027-07-31, obligated: 57500,
    rate: 15, base: MTDC, threshold: 10000, cap: 50000, unallowable: [entertainment], prior_approval: [foreign_travel],
    budget: {Personnel: 36000, Fringe: 9000, Other: 5000, Indirect: 7500}}
  text: |
    Purchase Order 3100077215
    Buyer      Glenridge University
    Seller     Tamsin Data Labs
    Subaward   SUB-2764-01
    Grant      2026-67021-45500
    Deliver    08/01/2026 - 07/31/2027

    Qty   Description              Amount
    1     Personnel             36,000.00
    1     Fringe                 9,000.00
    1     Other                  5,000.00
    1     Indirect               7,500.00
          PO total              57,500.00

    This PO obligates the PO total of $57,500.00. Indirect at 15% MTDC; subawards capped at $50,000 in the base;
    equipment at $10,000 and up. Entertainment not allowed. Foreign travel by prior approval only.
- name: amendment-prose
  key: {subaward: "SUB-8115-04", subrecipient: Orrin Valley College, end: 2028-08-31, obligated: 318000, threshold: 10000, cap: 50000}
  text: |
    AMENDMENT NUMBER TWO

    This amends Subaward SUB-8115-04, issued by Talbot University to Orrin Valley College on September 1, 2025.

    The Subaward currently expires on August 31, 2027. It is extended by twelve months, to August 31, 2028. Talbot
    obligates an additional $106,000, which raises the obligated amount from $212,000 to $318,000. To follow the
    revised federal rules, the equipment threshold goes up from $5,000 to $10,000, and the amount of each subcontract
    included in MTDC goes up from $25,000 to $50,000.
- name: notice-with-data-elements
  key: {subaward: "FY26-SUB-031", subrecipient: Redwater Tribal College, start: 2025-10-01, end: 2026-09-30, obligated: 88000,
    rate: 15, base: MTDC, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment], threshold: 10000}
  text: |
    SUBAWARD DATA REQUIRED BY 2 CFR 200.332

    (i)     Subrecipient's name                                       Redwater Tribal College
    (ii)    Unique entity identifier                                  K7LMN2PQ9RS4
    (iii)   Federal Award Identification Number                       20253842541234
    (iv)    Federal award date                                        September 5, 2025
    (v)     Subaward period of performance start and end date         10/01/2025 to 09/30/2026
    (vi)    Amount of Federal funds obligated in the subaward         $88,000
    (vii)   Total amount of the Federal award committed to the subrecipient     $264,000
    (viii)  Subaward number                                           FY26-SUB-031
    (ix)    Indirect cost rate for the subaward                       15% de minimis, MTDC

    Purchases of equipment (per-unit cost of $10,000 or more) must be authorized beforehand. The subrecipient shall
    make no expenditure for alcoholic beverages, entertainment or lobbying.
- name: definitions-first
  key: {subaward: "ZK-40017", subrecipient: Lyndhurst Polytechnic, start: 2026-03-01, end: 2029-02-28, obligated: 180000,
    rate: 52, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBAWARD AGREEMENT NO. ZK-40017

    1. In this Agreement:
    "Collaborator" means Lyndhurst Polytechnic.
    "Start Date" means March 1, 2026.
    "End Date" means February 28, 2029.
    "Estimated Total" means $540,000.
    "Funded Amount" means $180,000.
    "Fringe Rate" means 29%.
    "Indirect Rate" means 52%.
    "Indirect Base" means modified total direct costs.
    "Equipment Threshold" means $5,000.
    "Subcontract Cap" means $25,000.
    "Unallowable Costs" means alcohol and entertainment.
    "Prior Approval Items" means equipment and foreign travel.

    2. The Collaborator may incur costs from the Start Date to the End Date, up to the Funded Amount.
