# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: fdp-boxes
  key: {subaward: "60-11842-UT", subrecipient: Tamarack Valley University, start: 2025-09-01, end: 2026-08-31, obligated: 148200,
    rate: 52, base: MTDC, prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 65000, Fringe: 19500, Supplies: 9000, Travel: 4000, Indirect: 50700}}
  text: |
    FDP Cost Reimbursement Subaward
    Federal Awarding Agency: National Institutes of Health (NIH)
    Pass-Through Entity (PTE):                         Subrecipient:
    Halloran University                                Tamarack Valley University
    PTE PI: Irene Voss                                 Sub PI: Marcus Oyelaran
    PTE Federal Award No: 5R01HL162208-03              Subaward No: 60-11842-UT
    Project Title: Vascular repair after injury
    Subaward Budget Period:
    Start: 09/01/2025      End: 08/31/2026             Amount Funded This Action (USD): $ 148,200.00
    Estimated Period of Performance:
    Start: 09/01/2025      End: 08/31/2026             Incrementally Estimated Total (USD): $ 455,000.00

    Terms and Conditions
    1. PTE hereby awards a cost reimbursable subaward, as described above, to Subrecipient.
    2. A final statement of cumulative costs must be submitted not later than 60 days after the end date.
    3. Either party may terminate this Subaward with 30 days written notice.

    Attachment 2
    Federal Award Terms and Conditions
    Federal Award Issue Date: 07/18/2025               FAIN: R01HL162208
    Total Amount of Federal Award: $2,910,400          Assistance Listing No: 93.837
    Prior approvals. Requests for the following must be sent to the PTE's Administrative Contact before the cost is incurred:
    (a) purchase of equipment not named in the budget;
    (b) travel outside the United States.
    Human subjects work may not begin until IRB approval is on file.

    Attachment 5
    Indirect Information                               Cost Sharing
    Indirect Cost Rate (IDC) Applied: 52 %             Cost Sharing: No
    Rate Type: Modified Total Direct Costs
    Budget Details
    Salaries ................................ $65,000
    Fringe benefits (30%) ................... $19,500
    Supplies ................................ $9,000
    Domestic travel ......................... $4,000
    Direct Costs ............................ $97,500
    Indirect Costs .......................... $50,700
    Total Costs ............................. $148,200
- name: roman-articles
  key: {subaward: "RF-2026/0417", subrecipient: Corliss Marine Laboratory, start: 2026-03-15, end: 2028-09-14, obligated: 212500,
    rate: 47.5, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment, lobbying, fines], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    COST-REIMBURSEMENT RESEARCH SUBAGREEMENT
    Our reference RF-2026/0417

    THIS SUBAGREEMENT is entered into on February 27, 2026 by and between The Research Foundation of Wexcombe State, a
    nonprofit corporation (hereinafter "FOUNDATION"), and Corliss Marine Laboratory, having its offices at 9 Quay Road,
    Port Ansel, Maine (hereinafter "COLLABORATOR").

    WHEREAS, FOUNDATION holds Grant No. OCE-2541180 from the National Science Foundation in the amount of $1,480,000 for
    the period January 1, 2026 through December 31, 2029;

    ARTICLE I - TERM
    Work hereunder shall commence on the fifteenth day of March, 2026 and shall be completed no later than the
    fourteenth day of September, 2028.
    ARTICLE II - CONSIDERATION
    The total estimated cost of the work is Five Hundred Ten Thousand Dollars ($510,000). Of this sum, Two Hundred Twelve
    Thousand Five Hundred Dollars ($212,500) is presently allotted and available for payment, and is expected to cover
    work through March 14, 2027.
    ARTICLE III - OVERHEAD
    COLLABORATOR shall recover overhead at 47.5 percent, and employee benefits at 28.4 percent of salaries. Overhead is
    computed on modified total direct costs, which take in only the first $25,000 of each lower-tier agreement.
    ARTICLE IV - PROPERTY
    "Equipment" means tangible property with a useful life of more than one year and an acquisition cost of $5,000 or more
    per unit. COLLABORATOR shall not acquire Equipment unless FOUNDATION has first consented in writing.
    ARTICLE V - COSTS
    In no event will FOUNDATION pay for alcoholic beverages, entertainment, lobbying, or fines and penalties. Foreign
    travel described in the proposal needs no further approval. Moving money out of participant support costs
    requires FOUNDATION's advance written consent.
    ARTICLE VI - INSURANCE
    COLLABORATOR shall carry property coverage on equipment of not less than $250,000 per occurrence.
- name: letter-award
  key: {subaward: "LTR-0925-B", subrecipient: Brightwater Community Health Alliance, start: 2026-02-01, end: 2027-01-31, obligated: 66000,
    rate: 10, base: TDC, unallowable: [alcohol, lobbying], prior_approval: [equipment],
    budget: {Personnel: 42000, Fringe: 10500, Travel: 2500, Supplies: 5000, Indirect: 6000}}
  text: |
    OSGOOD COLLEGE
    Office of Grants

    14 January 2026

    Ms. Thea Lindqvist, Executive Director
    Brightwater Community Health Alliance
    220 Alder Street
    Dunmore, OR 97000

    Re: Letter subaward LTR-0925-B under CDC cooperative agreement NU58DP007712

    Dear Ms. Lindqvist,

    I am pleased to tell you that Osgood College will fund your organization's part in the Healthy Blocks project. Our own
    award of $900,000 runs until 29 September 2029. Yours covers the twelve months from 1 February 2026 to 31 January 2027,
    and we are committing $66,000 now. If all goes well we hope to provide $198,000 over three years.

    The money is for salaries ($42,000), fringe benefits ($10,500), travel ($2,500), supplies ($5,000) and indirect costs
    ($6,000). You may add 10% to your total direct costs for overhead.

    Please check with us and get our written OK before you buy any equipment. We cannot reimburse alcohol or lobbying. You do
    not need to ask us about travel, even abroad.

    Sincerely,
    Paul Anand
- name: purchase-order
  key: {subaward: "SC-88213", subrecipient: "Kestrel Analytics, Inc.", start: 2026-04-01, end: 2026-12-31, obligated: 91000,
    rate: 30, base: TDC, threshold: 2500, unallowable: [entertainment, alcohol, premium_airfare], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 52000, Materials: 12000, Travel: 6000, Indirect: 21000}}
  text: |
    PELLHAM INSTITUTE OF TECHNOLOGY                    PURCHASE ORDER
    PO Number: 4500219983                              PO Date: 03/20/2026
    Subcontract No.: SC-88213                          Payment Terms: Net 30

    Supplier:                                          Ship To:
    Kestrel Analytics, Inc.                            Pellham Institute of Technology
    41 Foundry Lane                                    Receiving Dock B

    Service dates: 01-APR-2026 thru 31-DEC-2026
    Funding source: DOE DE-SC0024417 (08/15/2024 - 08/14/2027)

    Line   Description                     Qty   UOM   Unit Price    Extended
    1      Direct labor                    1     LOT   52,000.00     52,000.00
    2      Materials                       1     LOT   12,000.00     12,000.00
    3      Travel                          1     LOT   6,000.00      6,000.00
    4      Indirect @ 30% of TDC           1     LOT   21,000.00     21,000.00
                                                       PO TOTAL      $91,000.00

    NOTES TO SUPPLIER
    THIS ORDER IS A COST-REIMBURSABLE SUBAWARD. DO NOT EXCEED THE PO TOTAL.
    ITEMS COSTING $2,500 OR MORE EACH ARE CAPITAL EQUIPMENT.
    NO EQUIPMENT PURCHASES OR INTERNATIONAL TRAVEL WITHOUT BUYER'S WRITTEN AUTHORIZATION.
    ENTERTAINMENT, ALCOHOL AND FIRST-CLASS AIRFARE WILL NOT BE PAID.
    SUPPLIER SHALL MAINTAIN $1,000,000 GENERAL LIABILITY COVER.
- name: notice-of-subaward
  key: {subaward: "NS-27-00316", subrecipient: University of Western Arden, start: 2026-07-01, end: 2029-06-30, obligated: 177000,
    rate: 55, base: MTDC, cap: 50000, threshold: 10000, unallowable: [tuition, entertainment], prior_approval: [foreign_travel],
    budget: {Personnel: 240000, Fringe: 72000, Equipment: 22000, Supplies: 18000, Indirect: 181500}}
  text: |
    NOTICE OF SUBAWARD

    1. Date issued            2. Subaward ID            3. Federal award ID
    2026-06-12                NS-27-00316               80NSSC26K0412

    4. Issued to                                5. Issued by
    University of Western Arden                 Space Grant Office, Maddox University

    6. Project period                           7. Current budget period
    2026-07-01 to 2029-06-30                    2026-07-01 to 2027-06-30

    8. Federal funds obligated to date          9. Total anticipated funding
    $177,000                                    $533,500

    10. Approved budget
    Category                    Yr 1        Yr 2        Yr 3
    Senior personnel          30,000      32,000      34,000
    Graduate students         40,000      50,000      54,000
    Fringe benefits           21,000      24,600      26,400
      Subtotal personnel      91,000     106,600     114,400
    Equipment                 22,000           -           -
    Supplies                   9,000       5,000       4,000
      Total direct           122,000     111,600     118,400
    F&A (55% MTDC)            55,000      61,380      65,120
      Total                  177,000     172,980     183,520

    11. Remarks
    Capitalization level: $10,000. Subawards count toward MTDC up to $50,000 each.
    Tuition and entertainment are not allowable on this award. Each foreign trip must be approved in advance.
    IACUC approval is required prior to any work with vertebrate animals.
- name: fdp-amendment
  key: {subaward: "60-11842-UT", subrecipient: Tamarack Valley University, start: 2025-09-01, end: 2027-08-31, obligated: 300700}
  text: |
    FDP Subaward Amendment
    Amendment No: 1                                    Subaward No: 60-11842-UT
    Pass-Through Entity (PTE)                          Subrecipient
    Entity Name: Halloran University                   Entity Name: Tamarack Valley University
    PTE Federal Award No: 5R01HL162208-04              Awarding Agency: NIH

    Cumulative Budget Period(s)
    Start Date: 09/01/2025                             End Date: 08/31/2027
    Amount Funded This Action                          Total Amount of Funds Obligated to Date
    $152,500.00                                        $300,700.00

    Amendment(s) to Original Terms and Conditions
    This Amendment revises the above-referenced Subaward Agreement as follows:
    Additional budget period 09/01/2026 - 08/31/2027 is hereby added to this Subaward.
    Additional funds in the amount of $152,500.00 are hereby awarded.
    Carryover is automatic. All other terms and conditions remain in full force and effect.
- name: strike-and-insert
  key: {subaward: "RF-2026/0417", subrecipient: Corliss Marine Laboratory, end: 2029-03-14, obligated: 390000, rate: 49}
  text: |
    MODIFICATION 02 TO SUBAGREEMENT RF-2026/0417

    The Research Foundation of Wexcombe State and Corliss Marine Laboratory ("Collaborator"), parties to a subagreement dated
    February 27, 2026, agree as follows, effective April 1, 2027:

    A. In Article I, "September 14, 2028" is deleted and "March 14, 2029" is inserted as the completion date.
    B. In Article II, the sum allotted, previously $212,500, is raised by $177,500 and now stands at $390,000. The total
    estimated cost of $510,000 is unchanged.
    C. In Article III, the overhead rate shall be 49% in place of 47.5%.
    D. Nothing else is changed.
- name: term-sheet
  key: {subaward: "CSA 5521", subrecipient: St. Brendan's Children's Hospital, start: 2026-05-01, end: 2028-04-30, obligated: 240000,
    rates: {2026-05-01: 61, 2027-07-01: 62.5}, base: MTDC, threshold: 3000, unallowable: [alcohol, fundraising], prior_approval: [patient_care, equipment]}
  text: |
    Consortium Site Agreement: Key Terms

    | Item | Detail |
    | Agreement number | CSA 5521 |
    | Lead institution | Norland University |
    | Participating site | St. Brendan's Children's Hospital |
    | Parent grant | U01HD109934, $6,200,000, 1 Aug 2025 - 31 Jul 2030 |
    | Site start | 1 May 2026 |
    | Site end | 30 Apr 2028 |
    | Funds released | USD 240,000 |
    | Ceiling if fully funded | USD 480,000 |
    | Benefits rate | 26% |
    | F&A | 61% MTDC from 1 May 2026; 62.5% MTDC from 1 July 2027 |
    | Equipment | Unit cost of USD 3,000 and above |
    | Never reimbursed | Alcohol; fund raising |
    | Ask first | Patient care costs; equipment |
    | No approval needed | Foreign travel |
    | Compliance | IRB reliance agreement; IBC registration |

    The site shall invoice the lead institution monthly under this subaward.
- name: decimal-sections
  key: {subaward: "S-004471", subrecipient: Board of Regents of Lake Ardent University, start: 2025-10-01, end: 2027-09-30, obligated: 159500,
    rate: 38, base: salaries-and-fringe, unallowable: [alcohol, entertainment, social_club], prior_approval: [foreign_travel, capital_expenditure],
    budget: {Personnel: 80000, Fringe: 20000, Consultant: 9000, Travel: 7500, Publications: 5000, Indirect: 38000}}
  text: |
    Subrecipient Agreement # S-004471

    1.0 PARTIES
    1.1 Prime: Ferris Agricultural College.
    1.2 Subrecipient: Board of Regents of Lake Ardent University.
    2.0 PRIME AWARD
    2.1 Number: 2025-67013-44120.
    2.2 Period: September 1, 2025 to August 31, 2029.
    2.3 Amount: $749,000.
    3.0 THIS AGREEMENT
    3.1 Period: October 1, 2025 to September 30, 2027.
    3.2 Amount: $159,500, fully funded on signature.
    3.3 Indirect costs are 38% of salaries, wages and fringe benefits. Fringe is 25% of salaries.
    4.0 RESTRICTIONS
    4.1 The following are unallowable:
    4.1.1 alcoholic beverages;
    4.1.2 entertainment; and
    4.1.3 country club dues.
    4.2 The following need Prime's written approval:
    4.2.1 foreign travel;
    4.2.2 alterations and renovations to buildings.
    4.3 The following do not:
    4.3.1 equipment shown in the budget.
    4.4 Purchases above $10,000 must be competitively bid.

    EXHIBIT B
    A. Salaries and wages . . . . . . . . . . 80,000
    B. Fringe benefits . . . . . . . . . . .  20,000
       Total A + B . . . . . . . . . . . . . 100,000
    C. Consultant services . . . . . . . . . . 9,000
    D. Travel . . . . . . . . . . . . . . . .  7,500
    E. Publication costs . . . . . . . . . . . 5,000
    F. Total direct costs . . . . . . . . .  121,500
    G. Indirect costs . . . . . . . . . . . . 38,000
    H. Amount of this agreement . . . . . .  159,500
- name: questions-and-answers
  key: {subaward: "GR-1187-S3", subrecipient: Pinyon Tribal College, start: 2026-08-16, end: 2027-08-15, obligated: 54000,
    rate: 15, base: MTDC, threshold: 5000, unallowable: [alcohol, promotional], prior_approval: [participant_support_rebudget]}
  text: |
    Your subaward at a glance

    Marlow University has issued subaward GR-1187-S3 to Pinyon Tribal College.

    When can we spend?
    From Aug. 16, 2026 up to and including Aug. 15, 2027. The NSF grant behind it ends on July 31, 2030.

    How much do we have?
    Marlow has obligated fifty-four thousand dollars. A further $54,000 is planned for next year but is not yet obligated.

    What about indirect costs?
    As you have no negotiated rate, the de minimis rate of fifteen percent (15%) of MTDC applies. Marlow's own rate of 57% does not apply to you.

    What counts as equipment?
    Anything that lasts over a year and costs at least $5,000. You can buy budgeted equipment without asking.

    What is off limits?
    Alcohol and promotional items may never be charged. Participant support funds cannot be used for other purposes unless we approve it first.
- name: memo-nce
  key: {subaward: "SUB00002291", subrecipient: Ashgrove Polytechnic, end: 2027-06-30}
  text: |
    MEMORANDUM

    TO: Sponsored Programs, Ashgrove Polytechnic (Subrecipient)
    FROM: Subaward Office, Quill University
    DATE: November 30, 2026
    SUBJECT: No-cost extension, SUB00002291 (Amendment 3)

    The sponsor has extended our prime award, W911NF-23-1-0188, to September 30, 2027. Your subaward, which was due to expire
    on December 31, 2026, will now expire on June 30, 2027. No funds are added. Your final invoice is due by August 14, 2027.
- name: state-contract
  key: {subaward: "26-SR-0093", subrecipient: Harlan County Water Conservancy, start: 2026-01-05, end: 2027-06-30, obligated: 118750.50,
    unallowable: [lobbying, entertainment, bad_debt, foreign_travel], prior_approval: [equipment], threshold: 1000}
  text: |
    STANDARD SUBRECIPIENT AGREEMENT
    AGREEMENT NUMBER                         FEDERAL GRANT NUMBER
    26-SR-0093                               C9-00F77426

    1. This Agreement is entered into between the University and the Subrecipient named below:
    UNIVERSITY'S NAME
    Delmar State University
    SUBRECIPIENT'S NAME
    Harlan County Water Conservancy
    2. The term of this Agreement is:        January 5, 2026 through June 30, 2027
    3. The maximum amount of this Agreement is:        $118,750.50
    One hundred eighteen thousand seven hundred fifty dollars and fifty cents
    4. The Subrecipient will contribute a match of $39,583, being 25% of project cost.

    Exhibit C. Grant funds shall not be used for lobbying, entertainment, bad debts or travel to foreign countries. Meals
    during approved travel are allowable. Any item of equipment, meaning an article priced at $1,000 or more, is subject to
    the University's prior authorization. A Subrecipient that spends $1,000,000 or more of federal funds in a year must have
    a single audit. Late payments bear interest at 1.5% a month.
