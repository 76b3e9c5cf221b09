# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: boxed-face-page-inline
  key: {subaward: SUB-2093-07, subrecipient: Thornbury State University, start: 2025-03-01, end: 2027-02-28, obligated: 188000,
    rate: 51, base: MTDC, threshold: 5000, cap: 25000, unallowable: [entertainment, alcohol, lobbying],
    prior_approval: [equipment, foreign_travel, participant_support_rebudget],
    budget: {Personnel: 150000, Fringe: 45000, Travel: 12000, Equipment: 30000, Subcontract: 60000, Indirect: 118320}}
  text: |
    ================================================================================
                          SUBAWARD AGREEMENT - FACE PAGE
    ================================================================================
    [1] Pass-through entity: Calloway University   | [2] Subrecipient: Thornbury State University
    [3] Federal award (FAIN): R01HD109932          | [4] Subaward: SUB-2093-07
    [5] Federal project: 2024-09-01 to 2029-08-31  | [6] Subaward performance: 2025-03-01 to 2027-02-28
    [7] Federal funding: $3,115,400.00             | [8] Obligated so far: $188,000.00
    [9] Fringe (composite): 30.0%                  | [10] Expected total: $415,320.00
    --------------------------------------------------------------------------------
    Indirect (F&A): 51.0% on a modified total direct cost base. Each subcontract counts toward the base only as to
    its first $25,000.00.
    Equipment: $5,000.00 or more per unit.

    ATTACHMENT 3 - COSTS
    3.1 Not allowable in any case: entertainment; alcoholic beverages; lobbying.
    3.2 Allowable with written approval obtained beforehand: equipment; foreign travel; rebudgeting out of
        participant support.
    3.3 Allowable without approval: domestic travel; publication charges; tuition.

    ATTACHMENT 4 - BUDGET
                                   Year 1         Year 2          Total
    Personnel . . . . . . . .   73,000.00      77,000.00     150,000.00
    Fringe  . . . . . . . . .   21,900.00      23,100.00      45,000.00
    Travel  . . . . . . . . .    6,000.00       6,000.00      12,000.00
    Equipment . . . . . . . .   30,000.00           0.00      30,000.00
    Subcontract . . . . . . .   25,000.00      35,000.00      60,000.00
      Subtotal direct . . . .  155,900.00     141,100.00     297,000.00
    Indirect  . . . . . . . .   64,209.00      54,111.00     118,320.00
      TOTAL . . . . . . . . .  220,109.00     195,211.00     415,320.00
- name: clauses-with-short-names
  key: {subaward: "MU-SC-2026-014", subrecipient: Ravensworth Institute for Genomics, start: 2026-01-05, end: 2028-01-04, obligated: 305000,
    rate: 68, base: MTDC, threshold: 3000, cap: 25000, unallowable: [alcohol, lobbying], prior_approval: [foreign_travel]}
  text: |
    CONSORTIUM AGREEMENT

    Agreement MU-SC-2026-014 is between Maddox University ("Maddox") and Ravensworth Institute for Genomics
    ("Ravensworth"). Maddox is the awardee of Grant 1U54HG013300-01, which provides Maddox with $8,200,000 from
    December 1, 2025 to November 30, 2030.

    § 1  Duration
    Ravensworth will carry out the Statement of Work between January 5, 2026 and January 4, 2028.

    § 2  Compensation
    Maddox will pay Ravensworth its allowable costs up to $305,000, being the funds allotted so far. The parties'
    best estimate of the full cost is $610,000.

    § 3  Overhead
    Maddox recovers 55% on its own costs. Ravensworth recovers 68% on modified total direct costs. Where Ravensworth
    subcontracts, the amount over $25,000 carries no overhead.

    § 4  Equipment
    Ravensworth capitalizes items at $3,000, and that figure governs here. It may acquire them as it sees fit.

    § 5  Foreign Travel
    Maddox's prior written approval is required.

    § 6  Excluded Expenses
    Ravensworth bears the cost of any alcoholic beverages and of any lobbying.
- name: brief-letter
  key: {subaward: "LA-118", subrecipient: Moorfield Museum of Natural History, start: 2026-07-01, end: 2027-06-30, obligated: 27500,
    rate: 10, base: TDC, unallowable: [alcohol, entertainment], budget: {Personnel: 18000, Travel: 3000, Supplies: 4000, Indirect: 2500}}
  text: |
    June 3, 2026

    Ms. Ruth Adeyemi
    Director of Finance
    Moorfield Museum of Natural History
    90 Park Street

    Dear Ms. Adeyemi:

    This letter is our agreement (No. LA-118) for the Museum's part in the Backyard Beetles project. Eldon College will
    reimburse the Museum no more than $27,500 for the twelve months beginning July 1, 2026 and ending June 30, 2027,
    as follows:

        Staff time: $18,000
        Travel: $3,000
        Supplies: $4,000
        Indirect costs (10% of total direct costs): $2,500

    Federal rules do not let us pay for alcohol or entertainment. Please countersign below by June 20, 2026.
- name: order-boxes
  key: {subaward: "SUB-9001-01", subrecipient: Corran Applied Physics Laboratory, start: 2025-05-15, end: 2026-05-14, obligated: 74500,
    rate: 49, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment]}
  text: |
    *** PURCHASE ORDER / SUBAWARD ***

    PO #: 88-104417                  SUBAWARD #: SUB-9001-01
    GRANT #: N00014-25-1-2210        GRANT END: 31-DEC-2028
    VENDOR: Corran Applied Physics Laboratory
    PERF. FROM: 15-MAY-2025          PERF. TO: 14-MAY-2026
    EST. TOTAL VALUE: 223,500.00 USD
    FUNDED VALUE: 74,500.00 USD

    FRINGE 32 PCT / IDC 49 PCT MTDC / SUBK CAP 25,000.00
    EQUIP. THRESHOLD 5,000.00
    NO CHARGES FOR: ALCOHOL, ENTERTAINMENT, LOBBYING
    PRE-APPROVAL REQD: EQUIPMENT
    PRE-APPROVAL NOT REQD: FOREIGN TRAVEL
- name: amendment-letter-with-budget-change
  key: {subaward: "SUB-5120-02", subrecipient: Penhallow University, end: 2028-06-30, obligated: 350000, prior_approval: [foreign_travel],
    budget: {Travel: 14000}}
  text: |
    Amendment 3
    Subaward SUB-5120-02
    Subrecipient: Penhallow University
    Date: May 20, 2027

    1. The period of performance, which was to have ended on June 30, 2027, now ends on June 30, 2028.
    2. This amendment obligates a further $110,000. With the $240,000 obligated before, the obligated total becomes
       $350,000. The estimated total stays at $600,000.
    3. The Travel budget is increased from $9,000 to $14,000.
    4. From now on foreign travel needs our prior approval.
- name: notice-of-subaward-sections
  key: {subaward: "5-33021-G1", subrecipient: Ellery School of Public Health, start: 2025-09-01, end: 2026-08-31, obligated: 139500,
    rate: 55, base: MTDC, threshold: 5000, unallowable: [lobbying, alcohol], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 60000, Fringe: 18000, Consultant: 5000, Equipment: 0, Other: 7000, Indirect: 49500}}
  text: |
    NOTICE OF AWARD TO SUBRECIPIENT

    I. AWARD IDENTIFICATION
    Award No. 5-33021-G1 is issued by Danforth University under NIH grant 5R01AG077712-02.
    Awardee: Ellery School of Public Health

    II. AWARD DATA
    Approved budget period .............. 09/01/2025 through 08/31/2026
    NIH project period .................. 09/01/2024 through 08/31/2029
    Amount of this award ................ $139,500
    Recommended future support .......... $143,000 (Year 2), $147,000 (Year 3)

    III. APPROVED BUDGET
    a. Salaries and wages ............... $60,000
    b. Fringe benefits .................. $18,000
    c. Total personnel costs ............ $78,000
    d. Consultant costs ................. $5,000
    e. Equipment ........................ $0
    f. Other ............................ $7,000
    g. TOTAL DIRECT COSTS ............... $90,000
    h. INDIRECT COSTS (rate 55% of MTDC)  $49,500
    i. TOTAL APPROVED BUDGET ............ $139,500

    IV. TERMS
    The awardee must request approval at least 30 days before buying equipment (unit cost of $5,000 or more) or
    traveling outside of the United States. Award funds may not support lobbying or the purchase of alcohol.
- name: plain-paragraphs-no-headings
  key: {subaward: "CR-77-2025", subrecipient: Oakhanger Research Trust, start: 2025-11-15, end: 2027-11-14, obligated: 119000,
    rate: 35, base: salaries-and-fringe, threshold: 10000, unallowable: [entertainment, lobbying, alcohol],
    prior_approval: [participant_support_rebudget, foreign_travel]}
  text: |
    By this agreement, numbered CR-77-2025, Whitlock University engages Oakhanger Research Trust as its subrecipient
    on award 2519004. Whitlock's award is worth $1,250,000 and will last until July 31, 2030; Oakhanger's engagement
    starts on November 15, 2025 and lasts until November 14, 2027.

    Whitlock foresees paying $238,000 altogether, but is bound today for only $119,000. On top of salaries and fringe
    benefits Oakhanger may charge indirect costs of 35%. Fringe benefits themselves are 26% of salaries.

    Property is equipment when one unit costs $10,000 or more. Oakhanger is free to buy equipment. It is not free to
    travel abroad, or to shift participant support funds to another purpose, until Whitlock has approved. Whitlock
    pays nothing toward entertainment, lobbying or alcohol.
- name: two-column-prose-boxes
  key: {subaward: "OSP-25-3318", subrecipient: Wyvern Institute of Mining and Technology, start: 2025-06-16, end: 2027-06-15, obligated: 210400,
    rate: 54, base: MTDC, threshold: 5000, cap: 50000, unallowable: [alcohol], prior_approval: [equipment]}
  text: |
    SUBAWARD

    PRIME AWARD                                  THIS SUBAWARD
    Number: DE-FE0032410                         Number: OSP-25-3318
    Recipient: Tolland University                Recipient: Wyvern Institute of Mining and Technology
    Period: 01/01/2025 - 12/31/2028              Period: 06/16/2025 - 06/15/2027
    Amount obligated: $2,900,000                 Amount obligated: $210,400
    F&A rate: 59% MTDC                           F&A rate: 54% MTDC

    Equipment ($5,000 or more) is subject to prior approval. Alcoholic beverages are unallowable. Up to $50,000 of
    each lower-tier subaward is part of MTDC.
- name: comparison-table
  key: {subaward: "BX-4402", subrecipient: Averill College, start: 2026-02-01, end: 2028-01-31, obligated: 99000,
    rate: 45, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    Subaward Agreement with Averill College

    |  | Prime award | Subaward |
    |---|---|---|
    | Number | 2530077 | BX-4402 |
    | Start date | October 1, 2025 | February 1, 2026 |
    | End date | September 30, 2029 | January 31, 2028 |
    | Obligated | $1,020,000 | $99,000 |
    | Indirect rate | 56% MTDC | 45% MTDC |

    | Cost | Treatment |
    |---|---|
    | Alcohol | Unallowable |
    | Entertainment | Unallowable |
    | Equipment of $5,000 or more | Needs prior approval |
    | Foreign travel | Needs prior approval |
    | Tuition | Allowable |
- name: agreement-then-amendment-in-words
  key: {subaward: "SUB-6010-04", subrecipient: Tidewater Marine Institute, start: 2025-01-01, end: 2027-06-30, obligated: 275000,
    rate: 50, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment]}
  text: |
    SUBAWARD NO. SUB-6010-04

    1.0 PARTIES
    Harcourt University (hereafter PTE) and Tidewater Marine Institute (hereafter Subrecipient).
    2.0 PERIOD
    From the 1st day of January, 2025 to the 31st day of December, 2026.
    3.0 FUNDS
    PTE has obligated two hundred thousand dollars ($200,000.00).
    4.0 INDIRECT COSTS
    Forty-eight percent (48%) of MTDC. The subcontract ceiling for MTDC purposes is $25,000.
    5.0 EQUIPMENT
    The threshold is five thousand dollars ($5,000.00). Purchases require prior approval.
    6.0 UNALLOWABLE COSTS
    6.1 Alcoholic beverages
    6.2 Entertainment
    6.3 Lobbying

    - - - - - - - - - -

    AMENDMENT ONE
    Notwithstanding Section 2.0, the period of performance shall end on June 30, 2027. Section 3.0 is amended so that
    the obligated amount is two hundred seventy-five thousand dollars ($275,000.00). The rate in Section 4.0 is
    amended to fifty percent (50%).
