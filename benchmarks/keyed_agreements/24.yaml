# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-cost-reimbursement-24
  key: {subaward: WU-26-0418-A, subrecipient: Tarnwick State University, start: 2026-09-01, end: 2027-08-31, obligated: 191360,
    rate: 52, base: MTDC, prior_approval: [equipment, foreign_travel], budget: {Personnel: 80000, Fringe: 24000,
      Travel: 5000, Supplies: 9000, Tuition: 12000, Indirect: 61360}}
  text: |
    COST REIMBURSEMENT RESEARCH SUBAWARD

    Federal Awarding Agency: National Institutes of Health
    Pass-Through Entity (PTE): Wexmoor University     | Subrecipient: Tarnwick State University
    PTE PI: Odalys Fenwright                          | Sub PI: Bram Ketterly
    PTE Federal Award No: 1R01GM900412-01             | Subaward No: WU-26-0418-A
    Project Title: Chaperone Cycling in Cold-Stressed Yeast
    Subaward Budget Period:                           | Amount Funded This Action (USD):
      Start: 09/01/2026   End: 08/31/2027             |   $191,360.00
    Estimated Project Period:                         | Incrementally Estimated Total (USD):
      Start: 09/01/2026   End: 06/30/2030             |   $760,000.00

    1. PTE hereby awards a cost reimbursable subaward to Subrecipient. The authorized period of
    performance is the Budget Period above; later periods are added only by amendment.
    2. Subrecipient shall invoice not more often than monthly and not less often than quarterly.

    Attachment 2 - Federal Award Terms
    Federal Award Issue Date: 08/14/2026      Total Federal Award to PTE: $2,140,775
    Requests to buy equipment or to travel outside the United States must be sent to PTE's
    Administrative Contact and approved before the cost is incurred.
    Carryforward is automatic. No human or animal subjects are involved.

    Attachment 5 - Budget
    Indirect Cost Rate (IDC) Applied: 52%     Rate Type: Modified Total Direct Costs
      Salaries and wages              80,000
      Fringe benefits (30%)           24,000
      Domestic travel                  5,000
      Supplies                         9,000
      Graduate tuition                12,000
      Total direct costs             130,000
      Indirect costs                  61,360
      Total costs                    191,360
- name: hospital-face-sheet-24
  key: {subaward: SAH-RA-7720, subrecipient: 'Pellbrook Children''s Hospital, Inc.', start: 2026-04-01, end: 2028-03-31,
    obligated: 130000, rate: 60, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment], budget: {Personnel: 110000,
      Fringe: 27500, Supplies: 7500, Patient care: 36000, Indirect: 87000}}
  text: |
    SAINT ALDERIC HOSPITAL - RESEARCH ADMINISTRATION
    CONSORTIUM AGREEMENT FACE SHEET

    [1] Agreement number
        SAH-RA-7720
    [2] Collaborating institution
        Pellbrook Children's Hospital, Inc.
    [3] Prime grant
        5U01HL900233-03, $4,882,100, project period 02/01/2024 - 01/31/2029
    [4] Term of this agreement
        April 1, 2026 - March 31, 2028
    [5] Anticipated two-year total
        $268,000
    [6] Funds authorized to date
        $130,000

    ATTACHMENT A: SPECIAL CONDITIONS
    A-1 No participant may be enrolled without prior approval of the reviewing IRB.
    A-2 Saint Alderic will not pay for alcoholic beverages or for entertainment.
    A-3 Items with a unit cost of $5,000 or more and a life of over one year are equipment.
    A-4 Professional liability cover of $2,000,000 per claim shall be kept in force.

    ATTACHMENT B: BUDGET
                               Year 1      Year 2       Total
    Personnel                  54,000      56,000     110,000
    Employee benefits          13,500      14,000      27,500
    Supplies                    2,500       5,000       7,500
    Patient care costs         18,000      18,000      36,000
    Subtotal, direct           88,000      93,000     181,000
    F&A at 60% of MTDC         42,000      45,000      87,000
    TOTAL                     130,000     138,000     268,000
- name: state-cover-sheet-24
  key: {subaward: DWR-26-G-0093, subrecipient: Board of Trustees of Ombrey College, start: 2026-07-01, end: 2027-12-31,
    obligated: 92000, rate: 15, base: TDC, unallowable: [lobbying], prior_approval: [equipment], budget: {Personnel: 48000,
      Fringe: 12000, Travel: 6500, Materials: 8500, Other: 5000, Indirect: 12000}}
  text: |
    STATE DEPARTMENT OF WATERSHED RESOURCES
    Subgrant Agreement Cover Sheet (Form DWR-14)

    1. SUBGRANT NO.          2. FEDERAL GRANT NO.        3. ASSISTANCE LISTING
       DWR-26-G-0093            C9-00990126                 66.460

    4. SUBGRANTEE LEGAL NAME: Board of Trustees of Ombrey College
    5. BEGIN DATE: 7/1/2026              6. EXPIRATION DATE: 12/31/2027
    7. FEDERAL FUNDS OBLIGATED BY THIS AGREEMENT: $92,000.00
    8. SUBGRANTEE MATCH (not paid by the State): $30,000.00

    EXHIBIT 1. GENERAL PROVISIONS
    (a) The Subgrantee will measure nitrate loading at eleven stations on the Ombrey River.
    (b) No part of these funds shall be used to lobby the Legislature or the Congress.
    (c) The Subgrantee shall not acquire equipment unless the Grant Manager has first agreed
    in writing.
    (d) Administrative overhead is limited to fifteen percent (15%) of total direct costs.

    EXHIBIT 2. STATE SHARE OF COSTS
    Salaries ............................ $48,000.00
    Fringe .............................. $12,000.00
    In-state travel ...................... $6,500.00
    Materials ............................ $8,500.00
    Other ................................ $5,000.00
    Overhead ............................ $12,000.00
    Total ............................... $92,000.00
- name: articles-rate-schedule-24
  key: {subaward: S-004471, subrecipient: Halvern Institute of Technology, start: 2026-01-01, end: 2028-12-31, obligated: 215000,
    rates: {2026-01-01: 54, 2026-07-01: 55.5, 2027-07-01: 57}, base: MTDC, cap: 50000, threshold: 10000,
    unallowable: [entertainment, alcohol, lobbying], prior_approval: [foreign_travel]}
  text: |
    RESEARCH SUBCONTRACT NO. S-004471

    This Subcontract is made on February 9, 2026 between The Regents of Corvane University
    ("University") and Halvern Institute of Technology, a nonprofit educational corporation
    ("Subcontractor").

    WHEREAS University holds Award DE-SC0990114 for $3,600,000, running from October 1, 2025
    to September 30, 2029, the parties agree:

    ARTICLE 1. TERM
    Work shall begin on the first day of January, 2026 and be completed no later than the
    thirty-first day of December, 2028.

    ARTICLE 2. ESTIMATED COST AND ALLOTMENT
    The total estimated cost is $655,000. Of that sum, Two Hundred Fifteen Thousand Dollars
    ($215,000) is presently allotted and available for payment.

    ARTICLE 3. FACILITIES AND ADMINISTRATIVE COSTS
    These predetermined rates apply to modified total direct costs:
        January 1, 2026 through June 30, 2026       54.0%
        July 1, 2026 through June 30, 2027          55.5%
        July 1, 2027 until completion               57.0%
    The base takes in no more than the first $50,000 of each lower-tier subaward. It leaves
    out equipment, being property that costs $10,000 or more per unit.

    ARTICLE 4. ALLOWABILITY
    Entertainment, alcoholic beverages and lobbying are unallowable. International trips
    require University's advance written consent. No approval is needed for equipment.

    ARTICLE 5. INSURANCE
    Subcontractor shall carry general liability insurance of $1,000,000 per occurrence.
- name: nonprofit-articles-24
  key: {subaward: BF/2027/11, subrecipient: Quillon Valley Community College District, start: 2027-02-15, end: 2028-02-14,
    obligated: 88500, rate: 30, base: salaries, prior_approval: [participant_support_rebudget], budget: {Personnel: 35000,
      Fringe: 9800, Consultant: 6000, Participant support: 24000, Supplies: 3200, Indirect: 10500}}
  text: |
    THE BRAMBLECOTE FOUNDATION FOR SCIENCE LEARNING
    Subgrant Agreement
    Our reference: BF/2027/11

    1. Parties. The Foundation makes this subgrant to Quillon Valley Community College
    District (the "College") out of NSF award 2990417.

    2. Duration. The subgrant takes effect on 15 February 2027 and expires on 14
    February 2028. The final report is due on 14 April 2028.

    3. Amount. The Foundation commits eighty-eight thousand five hundred dollars to the
    College, payable against quarterly invoices.

    4. Budget.
         Faculty salaries                   $35,000
         Benefits at 28%                     $9,800
         Consultant (evaluator)              $6,000
         Participant support                $24,000
         Supplies                            $3,200
         Indirect costs                     $10,500
         Total                              $88,500

    5. Indirect costs. The College recovers 30 percent of direct salaries and wages,
    excluding fringe benefits.

    6. Changes. The College may move money between lines as it sees fit, except that
    funds for participant support may not be put to another use without the Foundation's
    written permission.

    Signed: Imre Saltonby, Executive Director
- name: award-letter-24
  key: {subaward: MC-2291, subrecipient: Dunmarrow College, start: 2026-06-01, end: 2027-05-31, obligated: 43200, rate: 8,
    base: TDC, unallowable: [alcohol]}
  text: |
    Marrowgate Cancer Center
    Office of Grants and Contracts

    May 12, 2026

    Dr. Leocadia Voss-Tindall
    Dunmarrow College
    40 Steeple Row

    Re: Subaward MC-2291 under grant R25CA900871

    Dear Dr. Voss-Tindall:

    I am pleased to tell you that the Center has awarded Dunmarrow College $43,200
    for the summer oncology methods course. The money comes from our five-year,
    $1,350,000 education grant, which began on September 1, 2024.

    You may charge costs incurred between June 1, 2026 and May 31, 2027. Although
    your negotiated rate is 47%, this program pays indirect costs at 8% of total
    direct costs, and that is included in the sum above.

    Meals at the course are fine, but please keep wine, beer and other alcohol off
    your invoices, as we cannot reimburse them. Laboratory sessions with mice may
    not begin before IACUC approval is on file.

    Please countersign by May 29, 2026.

    Sincerely,
    Anselm Rudgate, Grants Officer
- name: letter-agreement-inline-budget-24
  key: {subrecipient: Fennimark Marine Laboratory, start: 2026-10-01, end: 2027-09-30, obligated: 67000, rate: 40, base: salaries-and-fringe,
    prior_approval: [equipment, foreign_travel], budget: {Personnel: 32000, Fringe: 8000, Travel: 4000, Supplies: 7000,
      Indirect: 16000}}
  text: |
    UNIVERSITY OF EAST SKERRY
    Sea Research Program

    September 18, 2026

    Ms. Thea Okonmoor, Business Manager
    Fennimark Marine Laboratory

    Subject: Letter subaward, eelgrass recovery survey (prime award NA26OAR9990142)

    Dear Ms. Okonmoor,

    This letter is the agreement between the University and Fennimark Marine Laboratory
    (the "Laboratory"). A subaward number will be assigned when you return it.

    The work is to run for twelve months, from Oct. 1, 2026 to Sept. 30, 2027. We will
    reimburse up to $67,000, all of which is available now. The approved budget provides
    $32,000 for salaries, $8,000 for fringe benefits, $4,000 for travel, $7,000 for
    supplies and $16,000 for indirect costs. Fringe is figured at 25% of salaries;
    indirect costs at 40% of salaries and fringe benefits together.

    Please obtain our written approval before you purchase any equipment or book foreign
    travel, including travel to Canada.

    Vessels used in the survey must be insured for at least $500,000.

    Yours truly,
    Corwin Ashgrove
    Associate Director
- name: purchase-order-24
  key: {subaward: 8800-41276, subrecipient: Ostrander Vale Research Corporation, start: 2026-03-16, end: 2026-12-15, obligated: 72500,
    rate: 45, base: MTDC, threshold: 5000, budget: {Personnel: 34000, Fringe: 10200, Materials: 5800, Indirect: 22500}}
  text: |
    GALLOWMERE POLYTECHNIC UNIVERSITY
    PURCHASE ORDER - RESEARCH SUBAWARD

    Order/Subaward No.: PO 8800-41276
    Order date: 03/04/2026             Requisition: R-559102
    Payment terms: Net 30              Buyer: N. Pruett-Hale

    VENDOR                                    BILL TO
    Ostrander Vale Research Corporation       Gallowmere Polytechnic University
    18 Foundry Lane                           Accounts Payable, Box 300

    Service dates: 03/16/2026 thru 12/15/2026
    Funding source: N00014-25-1-9904 (expires 05/31/2028)

    LINE  DESCRIPTION                     QTY   UOM      EXTENDED
    001   Direct labor                     1    LOT     34,000.00
    002   Fringe benefits                  1    LOT     10,200.00
    003   Materials                        1    LOT      5,800.00
    004   Indirect, 45% MTDC               1    LOT     22,500.00
                                   ORDER TOTAL (NTE)    72,500.00

    NOTES TO VENDOR
    This order is fully funded. Show the order number on every invoice.
    Capital equipment means an article costing $5,000 or more. None is budgeted.
    Domestic travel does not need the Buyer's approval.
    Auto liability: $1,000,000 combined single limit.
- name: blanket-order-incremental-24
  key: {subaward: B26-70315, subrecipient: 'Larkhollow Analytics, LLC', start: 2026-08-01, end: 2028-07-31, obligated: 60000,
    unallowable: [entertainment, lobbying], prior_approval: [foreign_travel]}
  text: |
    NORTH TESSALY HEALTH SYSTEM
    Supply Chain Services

    BLANKET PURCHASE ORDER B26-70315
    Commodity: Federal subrecipient agreement
    Issued: 22-JUL-2026

    Supplier: Larkhollow Analytics, LLC
    Supplier ID: 0044190
    Deliver to: Dr. Maro Quennell, Outcomes Research

    Effective: 01-AUG-2026
    Expires: 31-JUL-2028

    Item 1  Claims linkage and analysis, year 1 (released)          $60,000.00
    Item 2  Claims linkage and analysis, year 2 (not released)      $64,000.00
            Potential order value                                  $124,000.00
            Amount funded to date                                   $60,000.00

    CONDITIONS
    1. This order is a subaward under grant R18HS990126. Supplier works beyond the
    funded amount at its own risk.
    2. Supplier shall not bill for entertainment or lobbying.
    3. Travel abroad is reimbursed only if authorized in writing beforehand.
    4. Supplier shall hold cyber liability insurance of $3,000,000.
    5. No patient data will be released until the IRB has approved the protocol.
- name: notice-with-lower-tier-24
  key: {subaward: NSA-26-118, subrecipient: University of Wrenfield, start: 2026-05-01, end: 2029-04-30, obligated: 441500,
    rate: 50, base: MTDC, cap: 25000, threshold: 5000, prior_approval: [equipment, participant_support_rebudget],
    budget: {Personnel: 150000, Fringe: 45000, Equipment: 28000, Travel: 9000, Participant support: 15000, Subcontract: 80000,
      Indirect: 114500}}
  text: |
    NOTICE OF SUBAWARD
    Consortium for Upland Soil Research

    Notice date ................ April 20, 2026
    Subaward ID ................ NSA-26-118
    Issued to .................. University of Wrenfield
    Federal award .............. 2026-67019-99021 ($5,200,000)
    Federal award period ....... 03/01/2026 to 02/28/2031
    Subaward period ............ 05/01/2026 to 04/30/2029
    Total obligated ............ $441,500

    SECTION I. APPROVED BUDGET, ALL YEARS
    Salaries and Wages ......................... $150,000
    Fringe Benefits ............................. $45,000
       Total Personnel Costs ................... $195,000
    Equipment ................................... $28,000
    Travel ....................................... $9,000
    Participant Support Costs ................... $15,000
    Subawards/Consortium ........................ $80,000
       Total Direct ............................ $327,000
    Facilities and Administrative .............. $114,500

    SECTION II. F&A CALCULATION
    Rate 50%; MTDC base $229,000. The base excludes equipment (unit cost of $5,000 and up),
    participant support, and the portion of each subaward in excess of $25,000.

    SECTION III. ACTIONS NEEDING THE CONSORTIUM'S PRIOR APPROVAL
      - a change of principal investigator
      - purchase of equipment
      - transfer of funds out of participant support
- name: notice-de-minimis-24
  key: {subaward: OPH-2027-044, subrecipient: Three Ferries Health Coalition, start: 2027-01-01, end: 2027-12-31, obligated: 115000,
    rate: 15, base: MTDC, unallowable: [alcohol, entertainment, lobbying]}
  text: |
    STATE OFFICE OF POPULATION HEALTH
    NOTICE OF SUBAWARD

    Information required by 2 CFR 200.332

    (i)    Subrecipient name: Three Ferries Health Coalition
    (ii)   Unique entity identifier: ZZ41TFHC9Q07
    (iii)  Federal Award Identification Number: NU58DP990311
    (iv)   Federal award date: September 24, 2026
    (v)    Subaward period of performance start and end date: 2027-01-01 to 2027-12-31
    (vi)   Amount of Federal funds obligated by this action: $115,000
    (vii)  Total Federal funds obligated to the subrecipient: $115,000
    (viii) Total Federal award committed to the subrecipient: $345,000
    (ix)   Project: Evaluation of blood pressure screening in ferry towns
    (x)    Research and development: Yes
    (xi)   Indirect cost rate for the Federal award (State's own): 21.3%
    (xii)  Indirect cost rate for this subaward: de minimis, 15% of MTDC

    Cite subaward number OPH-2027-044 on all correspondence.

    Funding restrictions. Funds may not be spent on:
       a. alcoholic beverages;
       b. entertainment; or
       c. lobbying.

    Drawing funds constitutes acceptance of this notice.
- name: amendment-form-24
  key: {subaward: WU-24-0907-C, subrecipient: Ashlundy Medical College, start: 2024-12-01, end: 2027-11-30, obligated: 397400}
  text: |
    SUBAWARD AMENDMENT

    Pass-Through Entity (PTE): Wexmoor University
    Subrecipient: Ashlundy Medical College
    PTE Federal Award No: 5R01AG900655-03
    Subaward No: WU-24-0907-C            Amendment No: 2
    Effective Date of Amendment: 12/01/2026

    This Amendment revises the Subaward as follows:

    [X] Additional budget period
        The period of performance, which began 12/01/2024, is extended from 11/30/2026 to
        11/30/2027.

    [X] Additional funding
        Previously obligated                       $261,000
        Amount funded this action                  $136,400
        Total amount obligated to date             $397,400

    [X] Carryover of $18,220 from Year 2 is authorized. It is part of the sum previously
    obligated.

    [ ] Change of principal investigator
    [ ] Change in indirect cost rate

    All other terms and conditions remain in full force and effect.

    For PTE: Junia Harrowell, 11/19/2026
- name: original-then-amendment-24
  key: {subaward: KRI-5530, subrecipient: Selwick University, start: 2025-07-01, end: 2027-06-30, obligated: 205000, rate: 48,
    base: MTDC, unallowable: [entertainment], prior_approval: [equipment]}
  text: |
    KESTREL RIDGE INSTITUTE
    SUBAWARD AGREEMENT KRI-5530

    Kestrel Ridge Institute ("Institute") engages Selwick University ("Subrecipient") to
    carry out field trials under prime award 2990551.

    1. The period of performance is July 1, 2025 through June 30, 2026.
    2. The Institute obligates $110,000 to this Agreement.
    3. Indirect costs are paid at 48% of modified total direct costs.
    4. Costs of entertainment are not allowable.
    5. Equipment purchases and foreign travel each require the Institute's prior written
    approval.

    Executed June 17, 2025.

    ------------------------------------------------------------
    AMENDMENT NO. 1 TO SUBAWARD AGREEMENT KRI-5530
    Dated May 26, 2026

    A. In paragraph 1, "June 30, 2026" is replaced with "June 30, 2027".

    B. The amount in paragraph 2 is increased by $95,000, for a new total of $205,000.

    C. Paragraph 5 is deleted and replaced with: "Equipment purchases require the
    Institute's prior written approval. Foreign travel no longer requires approval."

    D. The Agreement is otherwise unchanged.

    Institute: Perpetua Lindqvarn        Subrecipient: Hob Marchetty
- name: modification-deobligation-24
  key: {subaward: TR-25-612, subrecipient: Yarrowby State University Research Foundation, end: 2027-03-31, obligated: 140000,
    rate: 25, base: TDC, budget: {Personnel: 76000, Fringe: 19000, Travel: 5000, Materials: 12000, Indirect: 28000}}
  text: |
    STATE TRANSPORTATION RESEARCH BUREAU
    MODIFICATION 03 TO SUBAGREEMENT TR-25-612

    Subrecipient: Yarrowby State University Research Foundation
    Federal project: SPR-0099(41)
    Date of modification: October 5, 2026

    The winter pavement task having been cancelled, the parties agree:

    1. The obligated amount is reduced from $165,000.00 to $140,000.00, a deobligation of
    $25,000.00.

    2. The completion date is changed to March 31, 2027 (formerly December 31, 2026).

    3. The budget is restated:

       Category              Current       Change      Revised
       Salaries               88,000     (12,000)       76,000
       Fringe benefits        22,000      (3,000)       19,000
       Travel                  5,000            0        5,000
       Materials              17,000      (5,000)       12,000
       Indirect               33,000      (5,000)       28,000
       Total                 165,000     (25,000)      140,000

    4. The indirect rate remains 25% of total direct costs.

    Approved as to form: Delphine Orrery, Counsel
