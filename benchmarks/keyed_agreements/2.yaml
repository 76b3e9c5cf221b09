# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: ruled-boxes
  key: {subaward: WSU-25-118, subrecipient: Ashby Polytechnic Institute, start: 2025-08-15, end: 2026-08-14, obligated: 142300,
    rate: 49.5, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel]}
  text: |
    +--------------------------------------+--------------------------------------+
    | COST REIMBURSEMENT RESEARCH SUBAWARD |                                      |
    +--------------------------------------+--------------------------------------+
    | 1. Pass-through entity               | 2. Subrecipient                      |
    | Wexford State University             | Ashby Polytechnic Institute          |
    +--------------------------------------+--------------------------------------+
    | 3. Prime award no.                   | 4. Subaward no.                      |
    | 2418833                              | WSU-25-118                           |
    +--------------------------------------+--------------------------------------+
    | 5. Prime award period                | 6. Subaward period                   |
    | 08/01/2024 - 07/31/2028              | 08/15/2025 - 08/14/2026              |
    +--------------------------------------+--------------------------------------+
    | 7. Estimated total, all years        | 8. Amount obligated by this action   |
    | $431,000.00                          | $142,300.00                          |
    +--------------------------------------+--------------------------------------+
    | 9. Fringe benefit rate               | 10. F&A rate and base                |
    | 33.2%                                | 49.5% MTDC                           |
    +--------------------------------------+--------------------------------------+

    SPECIAL TERMS
    A. For this subaward, equipment is any item costing $5,000 or more per unit. No prior approval is
       needed to buy equipment; foreign travel, however, must be cleared with Wexford in writing beforehand.
    B. Only the first $25,000 of any second-tier subcontract may bear F&A.
    C. Neither alcohol nor entertainment may be charged.
- name: memorandum
  key: {subaward: MOA-7/2026, subrecipient: Fenwick Botanical Garden, start: 2026-03-01, end: 2027-02-28, obligated: 64000,
    rate: 10, base: TDC, threshold: 2500, unallowable: [alcohol, lobbying, entertainment], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    MEMORANDUM OF AGREEMENT

    TO:       Fenwick Botanical Garden
    FROM:     Office of Research, Kestrel University
    DATE:     February 10, 2026
    SUBJECT:  Subaward MOA-7/2026

    Kestrel holds Award 2026-38821-40015 from the National Institute of Food and Agriculture. That award is for
    $1,200,000 and ends on August 31, 2029. Kestrel now passes $64,000 of it to the Garden, and this is all that
    has been obligated. The Garden may incur costs from 1 March 2026 until 28 February 2027.

    The Garden's negotiated rate of 34% does not apply, because the sponsor caps overhead at 10% of total direct
    costs. Anything that lasts more than a year and costs $2,500 or more apiece counts as equipment.

    Two things need our written go-ahead first: buying equipment, and moving money out of participant support.
    Travel abroad is fine without it. Three things can never be billed: liquor, lobbying, and entertainment.
- name: long-form-contract
  key: {subaward: SA-2025-00944, subrecipient: Oriel Children's Hospital, start: 2025-09-30, end: 2028-09-29, obligated: 512750,
    rate: 61.25, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol, entertainment, lobbying, fundraising],
    prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 220000, Fringe: 66000, Supplies: 14000, Patient care: 29000, Indirect: 183750}}
  text: |
    SUBRECIPIENT AGREEMENT
    No. SA-2025-00944

    THIS AGREEMENT is entered into as of September 12, 2025 between THE REGENTS OF MARLOW UNIVERSITY ("UNIVERSITY")
    and Oriel Children's Hospital ("SUBRECIPIENT").

    RECITALS
    A. The Centers for Disease Control and Prevention awarded UNIVERSITY cooperative agreement NU58DP007711, with a
    period of performance of September 30, 2024 through September 29, 2029 and a total of $6,300,000.
    B. UNIVERSITY wishes SUBRECIPIENT to perform part of that work.

    Section 1.  Period of Performance.  The work shall be performed during the period beginning September 30,
    2025, and ending September 29, 2028.

    Section 2.  Limitation of Funds.  It is estimated that the total cost to UNIVERSITY will be $1,540,000.  The
    sum presently available for payment and allotted to this Agreement is $512,750.  UNIVERSITY is not obligated
    to reimburse costs above that sum.

    Section 3.  Indirect Costs.  Under its rate agreement dated May 2, 2024, SUBRECIPIENT shall be reimbursed at
    the rate of 61.25%, applied to Modified Total Direct Costs.  UNIVERSITY's own rate of 58% has no bearing on this
    Agreement.  Subcontracts are included in the base up to $50,000 each.

    Section 4.  Property.  "Equipment" has the meaning in 2 CFR 200.1, with a threshold of $10,000.

    Section 5.  Restrictions.
    5.1  The costs of the following are unallowable: (a) alcoholic beverages; (b) entertainment, including
    (i) tickets and (ii) social events; (c) lobbying; and (d) fund raising.
    5.2  Prior written approval is required for (a) the acquisition of Equipment and (b) travel outside the United
    States.  Prior approval is not required for rebudgeting of participant support costs.
    5.3  SUBRECIPIENT shall obtain IRB approval prior to enrolling any subject.

    Section 6.  Insurance.  Each Occurrence: $1,000,000.  Property and equipment coverage: $250,000.

    EXHIBIT B - BUDGET
    A. Personnel
         Investigator (20% effort)             $70,000
         Study coordinator                     $90,000
         Data manager                          $60,000
       Total Personnel                        $220,000
    B. Fringe Benefits @ 30%                   $66,000
    C. Supplies                                $14,000
    D. Patient Care Costs                      $29,000
    Total Direct Costs                        $329,000
    MTDC Base                                 $300,000
    F&A (61.25% x $300,000)                   $183,750
    TOTAL                                     $512,750
- name: dotted-leaders-form
  key: {subaward: "A26-0071-S002", subrecipient: Tollgate Community College, start: 2026-01-01, end: 2026-12-31, obligated: 59400,
    rate: 8, base: TDC, threshold: 5000, cap: 25000, unallowable: [entertainment], prior_approval: [participant_support_rebudget, equipment],
    budget: {Personnel: 30000, Participant support: 20000, Other: 5000, Indirect: 4400}}
  text: |
    SUBAWARD DATA SHEET

    Our reference ............................ A26-0071-S002
    Sponsor's reference ...................... P031S250114
    Performing organization .................. Tollgate Community College
    Work begins .............................. Jan. 1, 2026
    Work ends ................................ Dec. 31, 2026
    Sponsor's grant ends ..................... Sep. 30, 2029
    Committed to date ........................ $59,400
    Expected over three years ................ $180,000
    Employee benefits ........................ 27%
    Overhead ................................. 8%
    Overhead is charged on ................... total direct costs
    Items are equipment from ................. $5,000
    Overhead on subcontracts stops at ........ $25,000
    Never chargeable ......................... entertainment
    Ask first ................................ equipment; transfers out of participant support
    No need to ask ........................... foreign travel

    Salaries and wages ....................... 30,000
    Participant support costs ................ 20,000
    Other direct costs ....................... 5,000
    Indirect costs ........................... 4,400
    Total .................................... 59,400
- name: modification-table
  key: {subaward: "GG-014402", subrecipient: Bramble Institute, end: 2027-06-30, obligated: 275000}
  text: |
    SUBAWARD MODIFICATION

    Subaward No.: GG-014402          Modification No.: 3
    Subrecipient: Bramble Institute
    Prime Award No.: N00014-23-1-2611
    Effective Date: 07/01/2026

    Item                     Previous          This Action       Revised
    Amount obligated         $190,000.00       $85,000.00        $275,000.00
    Estimated total          $400,000.00       $0.00             $400,000.00
    End date                 06/30/2026        12 months         06/30/2027

    Except as stated here, the Subaward is unchanged.
- name: no-cost-extension-letter
  key: {subaward: "2024-SUB-19", subrecipient: Lindqvist Observatory, end: 2026-11-30}
  text: |
    Halden University

    May 4, 2026

    Lindqvist Observatory
    Grants Office

    Subject: First Amendment to Subaward 2024-SUB-19 (no-cost extension)

    Dear Ms. Aro,

    The subaward was due to end on May 31, 2026. It will now end on November 30, 2026. No funds are added. The
    final invoice is due by January 29, 2027.

    Yours truly,
    R. Mbeki
- name: yearly-tables
  key: {subaward: "TX-4410", subrecipient: Mesa Verde State University, start: 2025-06-01, end: 2027-05-31, obligated: 84000,
    rate: 50, base: MTDC, unallowable: [alcohol], prior_approval: [foreign_travel],
    budget: {Personnel: 82000, Fringe: 20500, Travel: 5000, Foreign travel: 4500, Tuition: 18000, Indirect: 56000}}
  text: |
    Research Subaward TX-4410
    Issued by Galloway University to Mesa Verde State University

    The subaward runs for two years, from June 1, 2025 to May 31, 2027. Year 1 is funded now in the amount of
    $84,000. Year 2 ($102,000) depends on the availability of funds. F&A is recovered at 50 per cent of MTDC.
    Domestic travel is pre-approved. Each foreign trip is subject to Galloway's advance authorization. Galloway will
    not reimburse the cost of beer, wine or spirits.

    Budget Year 1 (June 1, 2025 - May 31, 2026)
    Salaries                 $40,000
    Benefits                 $10,000
    Tuition                   $9,000
    Indirect                 $25,000
    Total, Year 1            $84,000

    Budget Year 2 (June 1, 2026 - May 31, 2027)
    Salaries                 $42,000
    Benefits                 $10,500
    Domestic travel           $5,000
    Foreign travel            $4,500
    Tuition                   $9,000
    Indirect                 $31,000
    Total, Year 2           $102,000
- name: all-capitals-order
  key: {subaward: "P0771245", subrecipient: NORLAND SENSORS LLC, start: 2025-11-01, end: 2026-10-31, obligated: 97750,
    rate: 15, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment]}
  text: |
    CASTLETON UNIVERSITY                                 PURCHASE ORDER
    PROCUREMENT SERVICES                                 NO. P0771245

    SUPPLIER: NORLAND SENSORS LLC                        DATE: 10/20/25
    THIS ORDER IS A SUBAWARD UNDER FEDERAL AWARD FA9550-25-1-0112.
    PERIOD OF PERFORMANCE 11/01/25 THRU 10/31/26
    NOT TO EXCEED AMOUNT: $97,750.00

    1. INDIRECT COSTS WILL BE PAID AT THE DE MINIMIS RATE OF 15 PERCENT OF
       MODIFIED TOTAL DIRECT COSTS.
    2. EQUIPMENT (UNIT COST $5,000 OR MORE) MAY NOT BE PURCHASED WITHOUT
       THE BUYER'S WRITTEN CONSENT.
    3. ALCOHOL, ENTERTAINMENT AND LOBBYING COSTS WILL NOT BE
       REIMBURSED.
    4. SUPPLIER SHALL CARRY INSURANCE OF AT LEAST $1,000,000.
- name: questions-and-answers
  key: {subaward: "HC-26-04", subrecipient: Rivermouth Health Alliance, start: 2026-04-01, end: 2027-09-30, obligated: 120000,
    rate: 22, base: salaries-and-fringe, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    Your subaward in plain language

    Who is this agreement between?
    Ennis University (the pass-through entity) and Rivermouth Health Alliance (the subrecipient). Its number is
    HC-26-04. Please do not confuse it with our grant from HRSA, number H79SM088120.

    When can you spend?
    From April 1, 2026 through September 30, 2027.

    How much?
    We expect to give you $260,000 in all. So far we have obligated $120,000.

    What about overhead?
    You may add 22% on top of salaries and fringe benefits. Your fringe rate is 24%.

    What needs our approval first?
    Equipment, meaning any single item of $5,000 or more, and international travel.

    What can you never charge?
    Alcohol and lobbying.
- name: rate-table
  key: {subaward: "S-000318", subrecipient: Dunlin Institute of Oceanography, start: 2025-07-01, end: 2028-06-30, obligated: 330000,
    rates: {2025-07-01: 53, 2026-07-01: 54.5, 2027-07-01: 55}, base: MTDC, threshold: 5000, cap: 25000,
    unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    SUBAWARD AGREEMENT S-000318

    Part I - Parties
    Prime Recipient
    Orchard Hill University
    Subrecipient
    Dunlin Institute of Oceanography

    Part II - Award data
    Period of Performance
    July 1, 2025 to June 30, 2028
    Total Obligated
    $330,000
    Total Anticipated
    $990,000

    Part III - Facilities and administrative rates
    From            To              Rate      Base
    07/01/2025      06/30/2026      53.0%     MTDC
    07/01/2026      06/30/2027      54.5%     MTDC
    07/01/2027      06/30/2028      55.0%     MTDC

    MTDC consists of all direct salaries and wages, fringe benefits, supplies, services, travel and up to the first
    $25,000 of each subaward. It excludes equipment with a unit cost of $5,000 or more, rental costs, tuition
    remission, scholarships and participant support costs.

    Part IV - Cost rules
    [X] Equipment purchases require prior approval
    [ ] Foreign travel requires prior approval
    Unallowable Costs
    Alcoholic beverages
    Entertainment
- name: cost-share-columns
  key: {subaward: "DE-SUB-5502", subrecipient: Quillon Energy Corporation, start: 2026-02-01, end: 2028-01-31, obligated: 260000,
    rate: 30, base: TDC, prior_approval: [foreign_travel, equipment], unallowable: [lobbying],
    budget: {Personnel: 120000, Fringe: 30000, Equipment: 40000, Subcontract: 10000, Indirect: 60000}}
  text: |
    Subaward Agreement

    Subaward ID: DE-SUB-5502
    This subaward is made to Quillon Energy Corporation by Arden University under DOE award DE-EE0011290
    (project period 10/1/2025 - 9/30/2029; federal share $3,000,000).
    The subaward is effective 2/1/2026 and expires 1/31/2028. Arden obligates $260,000 in federal funds, and
    Quillon shall provide $65,000 (20%) as cost share.

    Budget category         Federal share     Cost share      Total
    Personnel                   120,000         40,000       160,000
    Fringe benefits              30,000         10,000        40,000
    Equipment                    40,000              0        40,000
    Subcontracts                 10,000              0        10,000
    Indirect charges             60,000         15,000        75,000
    Totals                      260,000         65,000       325,000

    Indirect rate: 30% (base: total direct costs)
    Quillon must obtain Arden's approval before it (1) travels to a foreign country or (2) buys equipment. Federal
    funds shall not be used to lobby.
- name: two-amendments-bound-in
  key: {subaward: "CN-3307", subrecipient: Yarrow College, start: 2024-10-01, end: 2027-03-31, obligated: 245000,
    rate: 42, base: MTDC, threshold: 10000, unallowable: [alcohol, entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    Subaward CN-3307 between Stanhope University and Yarrow College

    1. The period of performance is October 1, 2024 through September 30, 2025.
    2. Stanhope obligates the sum of one hundred thousand dollars.
    3. Indirect costs are payable at forty-two percent of modified total direct costs.
    4. The equipment threshold is five thousand dollars.
    5. Equipment requires Stanhope's prior approval.
    6. Alcohol and entertainment are not allowable.

    Amendment No. 1, effective September 15, 2025
    Paragraph 1 is amended by deleting "September 30, 2025" and inserting "September 30, 2026". Paragraph 2 is
    amended to add $95,000, for a new total of $195,000.

    Amendment No. 2, effective August 1, 2026
    The end date is changed to March 31, 2027. Funding is increased by $50,000 to $245,000. The equipment threshold
    is raised from $5,000 to $10,000. Foreign travel is added to the items that require prior approval.
- name: nsf-style-letter
  key: {subaward: "R1188-B", subrecipient: Pinecrest University, start: 2025-09-01, end: 2028-08-31, obligated: 198420,
    rate: 47, base: MTDC, threshold: 5000, cap: 25000, prior_approval: [participant_support_rebudget]}
  text: |
    Dear Dr. Halloran:

    On behalf of Greyfield Institute of Technology, I am pleased to issue subaward number R1188-B to Pinecrest
    University. It is funded from NSF Award No. 2431907 (CFDA 47.070), under which Greyfield has been awarded
    $899,994 for September 1, 2025 to August 31, 2029.

    This letter authorizes Pinecrest to spend up to $198,420 between September 1, 2025 and August 31, 2028. We will
    pay your indirect costs at 47 percent, on a modified total direct cost base that leaves out equipment (items over
    $5,000 each) and anything past the first $25,000 of a subcontract. Fringe benefits should be billed at 29 percent.

    Funds provided for participant support may not be diverted to other categories of expense without our prior
    written approval. Equipment and foreign travel do not need it. Your IBC must approve the protocol before work
    with recombinant DNA starts.
- name: schedule-with-silence
  key: {subaward: "FX-209", subrecipient: Institute for Rural Policy and Practice, start: 2026-05-01, end: 2027-04-30}
  text: |
    LETTER SUBAWARD

    Agreement Number: FX-209
    Name of Subrecipient: Institute for Rural Policy and Practice
    Commencement Date: 1st May 2026
    Completion Date: 30th April 2027

    The total estimated cost is $75,000; funds will be obligated by a later amendment. The indirect cost rate will
    be negotiated. Fringe benefits are 35% of salaries. The Subrecipient shall insure equipment in its care for no
    less than $10,000. The simplified acquisition threshold is $250,000. Consultants are limited to $650 per day.
    The Subrecipient certifies that it has not used federal funds for lobbying.
