# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: fdp-face-page
  key: {subaward: SUB-7731-02, subrecipient: Eastfell University, start: 2025-04-01, end: 2026-03-31, obligated: 205000,
    rate: 52.5, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying],
    prior_approval: [equipment, foreign_travel, participant_support_rebudget],
    budget: {Personnel: 90000, Fringe: 27000, Travel: 3000, Tuition: 22000, Indirect: 63000}}
  text: |
    FDP Cost Reimbursement Subaward

    Federal Awarding Agency: National Institutes of Health (NIH)
    Pass-Through Entity (PTE):                        Subrecipient:
    Westmoor State University                         Eastfell University
    PTE PI: Dr. Ana Brandt                            Sub PI: Dr. Omar Velde
    PTE Federal Award No: 5R01AI123456-03             Subaward No: SUB-7731-02
    Project Title: Mucosal immunity in aging
    Subaward Period of Performance (Budget Period):   Amount Funded This Action (USD): $ 205,000.00
    Start: 04/01/2025     End: 03/31/2026
    Estimated Project Period (if incrementally funded):    Incrementally Estimated Total (USD): $ 820,000.00
    Start: 04/01/2025     End: 03/31/2029

    Terms and Conditions
    1. PTE hereby awards a cost reimbursable subaward, as described above, to Subrecipient.
    2. Subrecipient shall submit invoices not more often than monthly. A final statement of cumulative costs,
       marked "FINAL", must be submitted not later than 60 days after the final Budget Period end date.
    3. Subrecipient shall carry general liability insurance of $1,000,000 per occurrence.

    Attachment 2: Federal Award Terms
    Federal Award Issue Date: 03/14/2025      Total Federal Award: $2,400,000
    Prime Award Period: 04/01/2023 - 03/31/2029
    Equipment means tangible property with a useful life of more than one year and a per-unit cost of $5,000 or more.
    The following require the prior written approval of PTE:
      (a) purchase of equipment;
      (b) foreign travel;
      (c) transfer of funds out of participant support; and
      (d) a change of Principal Investigator.
    Alcoholic beverages, entertainment and lobbying are unallowable.
    Work with human subjects may not begin without IRB approval.

    Attachment 5: Budget
    Indirect Cost Rate (IDC) Applied: 52.5%     Rate Type: [ ] TDC  [X] MTDC  [ ] Other
    MTDC includes only the first $25,000 of each lower-tier subaward.
    Salaries ........................ $90,000.00
    Fringe benefits (30%) ........... $27,000.00
    Travel .......................... $3,000.00
    Tuition remission ............... $22,000.00
    Total Direct Costs .............. $142,000.00
    Indirect Costs .................. $63,000.00
    Total Costs ..................... $205,000.00
- name: numbered-articles-in-words
  key: {subaward: 25-0417-AC, subrecipient: Alder Creek Research Institute, start: 2025-07-01, end: 2027-06-30,
    obligated: 410000, rate: 48, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol, entertainment, fines],
    prior_approval: [equipment]}
  text: |
    RESEARCH SUBAWARD AGREEMENT

    This Subaward Agreement No. 25-0417-AC is made by and between Harlow Institute of Technology, a
    Massachusetts corporation (hereinafter "Harlow"), and Alder Creek Research Institute, a nonprofit
    corporation having offices at 12 Mill Road, Alder, Oregon (hereinafter "Subrecipient").

    WHEREAS, Harlow has received Grant No. CBET-2245871 from the National Science Foundation in the amount
    of $1,850,000 for the period September 1, 2024 through August 31, 2028 (the "Prime Award");

    ARTICLE 1. TERM
    This Agreement shall commence on the first day of July, 2025 and shall expire on the thirtieth day of
    June, 2027, unless sooner terminated.

    ARTICLE 2. CONSIDERATION
    2.1 The total estimated cost of the work is Seven Hundred Thousand Dollars ($700,000), of which Four
    Hundred Ten Thousand Dollars ($410,000) is presently obligated.
    2.2 Fringe benefits shall be charged at thirty-one percent (31%) of salaries. Facilities and
    administrative costs shall be reimbursed at forty-eight percent (48%) of modified total direct costs,
    which exclude equipment, tuition, participant support costs and the portion of each subcontract in
    excess of $50,000.

    ARTICLE 3. EQUIPMENT AND TRAVEL
    An item with a unit cost of ten thousand dollars or more is treated as equipment. Subrecipient shall not
    purchase equipment without Harlow's prior written consent. Foreign travel does not require prior approval.

    ARTICLE 4. UNALLOWABLE COSTS
    No funds may be used for alcoholic beverages, entertainment, or fines and penalties.

    ARTICLE 5. INSURANCE AND AUDIT
    Subrecipient shall maintain coverage of not less than $2,000,000. If Subrecipient expends $1,000,000 or
    more in federal awards in a year it shall obtain a single audit.
- name: letter
  key: {subaward: LS-2026-031, subrecipient: Corvane College, start: 2026-01-15, end: 2026-12-31, obligated: 88400,
    rate: 30, base: TDC, unallowable: [alcohol, lobbying], prior_approval: [foreign_travel],
    budget: {Personnel: 48000, Fringe: 12000, Supplies: 8000, Indirect: 20400}}
  text: |
    Northgate University
    Office of Sponsored Programs

    January 6, 2026

    Dr. Lena Okoro
    Corvane College
    400 Quarry Lane
    Corvane, OH 44101

    Re: Subaward LS-2026-031 under USDA award 2025-67013-41120

    Dear Dr. Okoro:

    We are pleased to confirm our support for your part in the soil carbon project. Our own award runs from
    September 1, 2025 to August 31, 2028 and totals $640,000. Your work may begin on January 15, 2026 and
    must be finished by December 31, 2026. We are obligating $88,400 now, and anticipate a total of $190,000
    if the sponsor funds a second year.

    The budget allows $48,000 for salaries, $12,000 for fringe benefits, $8,000 for supplies and $20,400 for
    indirect costs. Indirect costs are limited to 30% of total direct costs, although your negotiated rate
    is 56%.

    Please ask us before any travel outside the United States. You do not need our approval to buy
    equipment. We cannot pay for alcohol or lobbying.

    Sincerely,
    Paul Ingram
- name: purchase-order
  key: {subaward: SC-88120, subrecipient: "Brightwater Analytics, Inc.", start: 2025-10-01, end: 2026-09-30,
    obligated: 126500, rate: 15, base: MTDC, threshold: 5000, unallowable: [entertainment, alcohol],
    prior_approval: [equipment, foreign_travel], budget: {Personnel: 80000, Fringe: 20000, Travel: 4000, Consultant: 6000, Indirect: 16500}}
  text: |
    PURCHASE ORDER

    PO Number         Order Date        Subcontract No.     Prime Contract
    4500198822        09/18/2025        SC-88120            DE-SC0024410

    Vendor:                                 Bill To:
    Brightwater Analytics, Inc.             Tamarack University
    77 Dock Street                          Accounts Payable

    Service dates: 10/01/2025 to 09/30/2026

    Line   Description                      Amount
    1      Direct labor                     80,000.00
    2      Fringe                           20,000.00
    3      Travel                            4,000.00
    4      Consultant services               6,000.00
    5      Overhead                         16,500.00
           ORDER TOTAL                     126,500.00

    NOTES
    Funds encumbered: $126,500.00
    Overhead: de minimis 15% on MTDC. Fringe: 25%.
    Capitalization threshold: $5,000 per unit
    Not reimbursable: entertainment; alcohol
    Buyer approval required before: equipment purchases; international travel
    Auto liability: $500,000
- name: amendment-from-to
  key: {subaward: SUB-7731-02, subrecipient: Eastfell University, end: 2027-03-31, obligated: 410000, rate: 54, base: MTDC}
  text: |
    AMENDMENT NO. 2 TO SUBAWARD SUB-7731-02

    Pass-Through Entity: Westmoor State University
    Subrecipient: Eastfell University
    Effective date of this amendment: April 1, 2026

    The Subaward dated April 1, 2025 is amended as follows:
    1. The end date of the period of performance is extended from March 31, 2026 to March 31, 2027.
    2. The amount obligated is increased by $205,000, from $205,000 to $410,000.
    3. The indirect cost rate is changed from 52.5% to 54% of MTDC.
    All other terms remain in force.
- name: agreement-with-amendment-bound-in
  key: {subaward: RS-5521, subrecipient: University of Lorne, start: 2024-09-01, end: 2026-08-31, obligated: 150000,
    rate: 45, base: MTDC, threshold: 5000, unallowable: [alcohol], prior_approval: [equipment]}
  text: |
    SUBAWARD AGREEMENT
    Subaward number: RS-5521
    Subrecipient: University of Lorne
    Period of performance: September 1, 2024 – August 31, 2025
    Amount obligated: $90,000
    F&A rate: 45% MTDC
    Equipment threshold: $5,000
    Equipment and foreign travel require prior approval. Alcohol is not an allowable cost.

    AMENDMENT 1
    Effective August 15, 2025, the period of performance is extended through August 31, 2026. An additional
    $60,000 is obligated, bringing the total obligated to $150,000. Foreign travel no longer requires prior
    approval.
- name: values-under-labels-multi-year
  key: {subaward: "0098123-A", subrecipient: Pellam Marine Laboratory, start: 2025-05-01, end: 2028-04-30, obligated: 120000,
    rate: 40, base: salaries-and-fringe, threshold: 5000, prior_approval: [equipment, participant_support_rebudget],
    budget: {Personnel: 183000, Fringe: 54900, Equipment: 18000, Participant support: 12000, Indirect: 95160}}
  text: |
    NOTICE OF SUBAWARD

    SUBAWARD NUMBER            FEDERAL AWARD NUMBER         ASSISTANCE LISTING
    0098123-A                  NA25OAR4170099               11.417

    SUBRECIPIENT                           PASS-THROUGH ENTITY
    Pellam Marine Laboratory               Dunmore University

    START DATE       END DATE         OBLIGATED TO DATE       ANTICIPATED TOTAL
    1 May 2025       30 April 2028    $120,000                $363,060

    BUDGET
    Category                  Year 1      Year 2      Year 3       Total
    Senior personnel          20,000      21,000      22,000      63,000
    Graduate students         40,000      40,000      40,000     120,000
    Fringe benefits           18,000      18,300      18,600      54,900
    Subtotal, personnel       78,000      79,300      80,600     237,900
    Equipment                 18,000           -           -      18,000
    Participant support        4,000       4,000       4,000      12,000
    Total direct costs       100,000      83,300      84,600     267,900
    Indirect costs            31,200      31,720      32,240      95,160
    Total                    131,200     115,020     116,840     363,060

    Indirect costs are 40% of salaries, wages and fringe benefits.
    Prior Approvals
    - Acquiring equipment (items of $5,000 or more each)
    - Rebudgeting participant support costs
    Compliance
    - IACUC approval is required before any animal work.
- name: nih-notice
  key: {start: 2025-07-01, end: 2030-06-30, obligated: 471000, rate: 57, base: MTDC, prior_approval: [foreign_travel],
    budget: {Personnel: 200000, Fringe: 60000, Supplies: 35000, Travel: 5000, Indirect: 171000}}
  text: |
    Department of Health and Human Services
    National Institutes of Health
    Notice of Award

    Recipient Name: Tamarack University
    Award Number: 1R01GM150321-01
    Federal Award Identification Number (FAIN): R01GM150321
    Budget Period Start Date 07/01/2025 - End Date 06/30/2026
    Project Period Start Date 07/01/2025 - End Date 06/30/2030
    Total Amount of Federal Funds Obligated by this Action    $471,000

    Award Calculation (U.S. Dollars)
    Salaries and Wages                 $200,000
    Fringe Benefits                     $60,000
    Materials & Supplies                $35,000
    Travel                               $5,000
    Federal Direct Costs               $300,000
    Federal F&A Costs                  $171,000
    Approved Budget                    $471,000

    F&A Cost Rate: 57% of MTDC
    This award is subject to 2 CFR Part 200. None of the funds shall be used to pay the salary of an individual
    at a rate in excess of $225,700. Foreign travel requires NIH prior approval.
- name: key-value-table-dated-rates
  key: {subaward: GR-1044-S3, subrecipient: St. Brennan's Hospital, start: 2025-01-01, end: 2027-12-31, obligated: 300000,
    rates: {2025-01-01: 55, 2026-07-01: 56.5}, base: MTDC, cap: 25000, threshold: 3000,
    unallowable: [lobbying, fundraising, alcohol], prior_approval: [foreign_travel]}
  text: |
    # Subaward summary

    | Item | Detail |
    |---|---|
    | Agreement no. | GR-1044-S3 |
    | Collaborating institution | St. Brennan's Hospital |
    | Prime award | U01HL160222, $4,100,000, 2024-01-01 to 2028-12-31 |
    | Term | 2025-01-01 to 2027-12-31 |
    | Funds released so far | USD 300,000 |
    | Projected total | USD 900,000 |
    | Indirect costs | 55% of MTDC through June 30, 2026, and 56.5% thereafter |
    | Subcontract cap in MTDC | $25,000 |
    | Equipment definition | $3,000 and above |
    | Fringe rate | 28% |
    | Unallowable | Lobbying, fundraising, alcohol |

    | Action | Prior approval required |
    |---|---|
    | Foreign travel | Yes |
    | Equipment | No |
- name: definitions
  key: {subaward: "K-2291", subrecipient: "University of Calder, Westport", start: 2026-02-01, end: 2028-01-31, obligated: 75250.50,
    rate: 26, base: salaries, threshold: 7500, unallowable: [entertainment, alcohol, lobbying, promotional],
    prior_approval: [equipment, foreign_travel]}
  text: |
    Subcontract K-2291

    1. Definitions. "Prime Award" means Cooperative Agreement 80NSSC25M0042, which runs from October 1, 2025
    through September 30, 2029. "Subcontractor" means the University of Calder, Westport. "Performance Period"
    means February 1, 2026 through January 31, 2028. "Obligated Amount" means $75,250.50. "Equipment" means an
    article costing at least $7,500.
    2. Payment. Institute will reimburse allowable costs up to the Obligated Amount. The overhead rate is 26
    percent. It applies to direct salaries and wages only.
    3. Costs that may not be charged. The Subcontractor shall not bill the Institute for any of the following:
       a. Entertainment
       b. Alcoholic beverages
       c. Lobbying
       d. Promotional items
    4. Approvals. Domestic travel needs no approval, but trips abroad and Equipment purchases must be approved in
    advance. Purchases over $15,000 require three quotes.
