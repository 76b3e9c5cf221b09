# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: award-notice-to-sub
  key: {subaward: "A26-0442-S01", subrecipient: Greywater Technical College, start: 2026-08-01, end: 2028-07-31, obligated: 56400,
    rate: 41, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, participant_support_rebudget],
    budget: {Personnel: 30000, Fringe: 7500, Travel: 2500, Participant support: 20000, Indirect: 16400}}
  text: |
    Larkin University - Office of Research Administration
    NOTICE OF AWARD

    Recipient: Greywater Technical College
    Award Number: A26-0442-S01
    Originating sponsor: National Science Foundation, award DUE-2600731 ($1,950,000; 06/01/2026 - 05/31/2031)
    Award Period: 08/01/2026 - 07/31/2028
    Total Award (anticipated): $76,400
    Amount Released: $56,400

    Approved Budget
    Salaries and Wages_______________$30,000
    Fringe Benefits__________________$7,500
    Travel___________________________$2,500
    Participant Support Costs________$20,000
    Total Direct Costs_______________$60,000
    Indirect Costs (41% of MTDC)_____$16,400
    TOTAL____________________________$76,400

    Conditions
    - Larkin's prior approval is needed to buy equipment (unit cost $5,000 and up).
    - Funds provided for participant support may not be diverted to other categories without written approval.
    - Expenses for alcohol, entertainment and lobbying are ineligible.
- name: witnesseth
  key: {subaward: "5710-004", subrecipient: Trustees of Amberley College, start: 2025-07-01, end: 2028-06-30, obligated: 141000,
    rate: 59.5, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel, equipment]}
  text: |
    CONSORTIUM AGREEMENT
    Agreement No. 5710-004

    THIS CONSORTIUM AGREEMENT, made this 9th day of June, 2025, by and between PORTER MEDICAL CENTER, INC., hereinafter called
    "Grantee", and the Trustees of Amberley College, hereinafter called "Consortium Institution".

    WITNESSETH: That Grantee is the holder of Grant 1P01DK139004-01, awarded for a term of five years commencing April 1, 2025 and
    for a sum of $7,300,000; and the parties agree:

    FIRST: The Consortium Institution shall furnish its services for a term commencing July 1, 2025 and terminating June 30, 2028.
    SECOND: Although it is contemplated that $423,000 will be paid over the full term, Grantee shall not be liable for more than
    $141,000 until this Agreement is amended.
    THIRD: The rate for facilities and administration is fixed at 59.5%, and that for fringe benefits at 33%. The former is
    applied to modified total direct costs; the latter to salaries. Amounts beyond $25,000 on a single subcontract are left out of the base.
    FOURTH: Neither foreign travel nor the purchase of equipment having a unit value of $5,000 or more shall be undertaken except upon
    the written authority of Grantee.
    FIFTH: No charge shall be made for alcoholic beverages or for entertainment.
    SIXTH: The Consortium Institution shall maintain professional coverage of $2,000,000 per claim and $5,000,000 in the aggregate.
- name: values-under-labels
  key: {subaward: "SUBK00019842", subrecipient: "University of Calloway, Northfield", start: 2026-03-01, end: 2027-02-28, obligated: 118000,
    rate: 53, base: MTDC, threshold: 5000, cap: 25000}
  text: |
    Subaward Face Sheet

    Institution issuing this subaward              Institution receiving this subaward
    Brandt University                              University of Calloway, Northfield

    Federal award identification number            Subaward identification number
    R35GM158800                                    SUBK00019842

    Dates of the federal award                     Dates of this subaward
    Jan 1, 2026 - Dec 31, 2030                     Mar 1, 2026 - Feb 28, 2027

    Total federal award                            Funds obligated by this subaward
    $1,975,000                                     $118,000

    Fringe benefit rate                            Indirect cost rate and base
    29.7%                                          53% of MTDC

    Equipment means items costing at least         Part of each subcontract in the base
    $5,000                                         $25,000

    Human subjects                                 Vertebrate animals
    Yes, IRB approval needed                       No
- name: po-with-release
  key: {subaward: "P0931177", subrecipient: Tidewell Research Group LLC, start: 2026-02-16, end: 2027-02-15, obligated: 40000,
    rate: 20, base: TDC, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel]}
  text: |
    PURCHASE ORDER P0931177
    Hadley State University, Procurement Services

    VENDOR                              DELIVER TO                      ORDER DATE
    Tidewell Research Group LLC         Dept. of Geology                02/09/2026

    REQUISITION      BUYER         FOB            START          EXPIRES
    R0448120         J. Ruiz       Destination    02/16/2026     02/15/2027

    Research subaward for sediment analysis under USGS award G26AC00115. Blanket order value (estimate only): $120,000.00.
    Release 1, funded now: $40,000.00. Vendor proceeds beyond the funded amount at its own risk.
    Administrative overhead is limited to 20% of direct costs, with no exclusions from the total direct cost base.
    A 2% discount applies if paid within 10 days.
    Do not bill alcohol or entertainment. Travel outside the U.S. must be cleared with the buyer first.
- name: amendment-letter
  key: {subaward: "5710-004", subrecipient: Amberley College, end: 2029-06-30, obligated: 282000}
  text: |
    Porter Medical Center
    May 20, 2026

    Office of Sponsored Research
    Amberley College

    Subject: Amendment 1 to Consortium Agreement 5710-004

    Dear Colleagues:

    We have received the Year 2 notice from NIH ($1,460,000). We are therefore adding $141,000 to the $141,000 already
    obligated, for a cumulative $282,000. The Year 2 budget period is July 1, 2026 to June 30, 2027. We are also pushing the
    agreement's end date back one year, from June 30, 2028 to June 30, 2029.
- name: markdown-agreement
  key: {subaward: "OS-2026-31", subrecipient: Open Watershed Collective, start: 2026-05-01, end: 2027-10-31, obligated: 92000,
    rate: 15, base: MTDC, cap: 50000, threshold: 10000, unallowable: [alcohol, lobbying, fines, bad_debt], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 50000, Fringe: 12000, Consultant: 10000, Travel: 5000, Supplies: 3000, Indirect: 12000}}
  text: |
    # Subaward OS-2026-31

    **Funder:** Ansel University   **Partner:** Open Watershed Collective

    ## Timeline
    * Kickoff: 2026-05-01
    * Interim report: 2026-12-15
    * Work ends: 2027-10-31
    * Final invoice: 2027-12-15

    ## Money
    We obligate the whole **$92,000** up front.

    | Category | Basis | 2026 | 2027 | Total |
    |---|---|---|---|---|
    | Staff salaries | 0.5 FTE | $22,000 | $28,000 | $50,000 |
    | Benefits | 24% | $5,280 | $6,720 | $12,000 |
    | Consultants | 100 hours | $10,000 | $0 | $10,000 |
    | Travel | 4 trips | $2,000 | $3,000 | $5,000 |
    | Supplies | | $1,000 | $2,000 | $3,000 |
    | Indirect | 15% MTDC | $6,042 | $5,958 | $12,000 |
    | **Total** | | **$46,322** | **$45,678** | **$92,000** |

    MTDC leaves out equipment ($10,000+ per unit) and anything past $50,000 on a subaward.

    ## Ask us first
    * Equipment
    * International travel

    ## What we can't pay for
    * Alcohol
    * Lobbying
    * Fines
    * Bad debts
- name: agency-style-terms
  key: {subaward: "SR-26-1009", subrecipient: Two Rivers Public Schools, start: 2026-07-01, end: 2027-06-30, obligated: 203115,
    rate: 8, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying, capital_expenditure], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    SUBGRANT AWARD NOTIFICATION
    I. Subgrantee: Two Rivers Public Schools (UEI KJ4MN77PL2Q9)
    II. Subgrant Number: SR-26-1009
    III. Federal Award: S411C250077, dated December 18, 2025, U.S. Department of Education
    IV. Performance Period of Federal Award: 01/01/2026 - 12/31/2030
    V. Performance Period of Subgrant: 07/01/2026 - 06/30/2027
    VI. Amount of Federal Funds Obligated by this Action: $203,115
    VII. Total Amount of Federal Funds Obligated to the Subgrantee, including this action: $203,115
    VIII. Total Amount of the Federal Award Committed to the Subgrantee: $812,460
    IX. Indirect Cost Rate for the Federal Award: 54%
    X. Subgrantee's Restricted Indirect Cost Rate: 8% (MTDC)

    Assurances. The Subgrantee assures that it will:
    a) not use funds for construction, lobbying, entertainment or alcohol;
    b) obtain approval before purchasing equipment, defined as an item costing $5,000 or more;
    c) keep an inventory of computing devices costing $500 or more;
    d) request approval before transferring funds budgeted for participant support; and
    e) request approval for budget changes above 10% or $25,000, whichever is less.
- name: negative-phrasing
  key: {subaward: "GS-4471-02", subrecipient: Hollis Agricultural Experiment Station, start: 2026-04-01, end: 2028-03-31, obligated: 75000,
    rate: 30, base: TDC, threshold: 7500, unallowable: [tuition, alcohol], prior_approval: [foreign_travel]}
  text: |
    Cooperative Research Subaward GS-4471-02
    Awarded by Denholm University to Hollis Agricultural Experiment Station

    A. The subaward does not share the prime award's dates (October 1, 2025 - September 30, 2029). It starts April 1, 2026 and
    stops March 31, 2028.
    B. The $150,000 shown in the proposal is not a commitment. Only $75,000 has been obligated.
    C. The Station's negotiated rate of 49% of MTDC is not used. By statute, indirect costs are 30% of total direct costs.
    D. The federal equipment threshold is $10,000, but the Station's lower threshold of $7,500 governs this subaward.
    E. Unlike foreign travel, which needs prior approval, equipment needs none.
    F. Tuition is not an allowable cost under this program, nor is alcohol. Publication charges and working meals are allowable.
    G. Work with recombinant DNA needs prior IBC approval.
- name: run-in-paragraph
  key: {subaward: "MRI-88-2026", subrecipient: Aldous & Finch Laboratories, start: 2026-01-15, end: 2026-12-15, obligated: 61200,
    rate: 36, base: salaries, unallowable: [entertainment], prior_approval: [equipment],
    budget: {Personnel: 37500, Fringe: 7200, Supplies: 3000, Indirect: 13500}}
  text: |
    SHORT-FORM SUBAWARD MRI-88-2026

    Merrow Research Institute ("MRI") retains Aldous & Finch Laboratories ("AFL") from January 15 to December 15, 2026. MRI will
    reimburse AFL's costs up to $61,200, which sum is hereby obligated and is made up of $37,500 in salaries, $7,200 in fringe
    benefits, $3,000 in supplies and $13,500 in indirect costs, the last being 36% of salaries. AFL may not purchase equipment
    without MRI's consent, and may not charge entertainment at all. MRI's prime contract, 75N93026C00012, is valued at $3,400,000
    and lapses on September 29, 2028. AFL must hold $1,000,000 in insurance.
- name: rate-table
  key: {subaward: "FY26-SUB-0203", subrecipient: Penhallow University, start: 2026-01-01, end: 2028-12-31, obligated: 330000,
    rates: {2026-01-01: 54, 2026-07-01: 55.5}, base: MTDC, cap: 25000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    Research Subaward Agreement

    Subaward:          FY26-SUB-0203
    Sub:               Penhallow University
    Prime:             Ostrander Institute
    Performance:       1 Jan 2026 - 31 Dec 2028
    Funded to date:    $330,000 of an estimated $990,000

    Schedule of rates
    Type              From           To             Rate      Base
    F&A               01/01/2026     06/30/2026     54.0%     MTDC
    F&A               07/01/2026     12/31/2028     55.5%     MTDC
    Fringe            01/01/2026     12/31/2028     31.0%     Salaries

    The base includes up to $25,000 of each subaward. Equipment not itemized in the budget is subject to prior approval.
    Under no circumstances are alcohol or entertainment to be invoiced.
- name: deobligation
  key: {subaward: "FY26-SUB-0203", subrecipient: Penhallow University, end: 2027-06-30, obligated: 290000}
  text: |
    Unilateral Modification

    Subaward No.: FY26-SUB-0203            Modification No.: 004
    Subrecipient: Penhallow University     Effective: March 1, 2027

    Reason: reduction in the sponsor's funding.

                          Current          Revised
    End of performance    12/31/2028       06/30/2027
    Total obligated       $330,000         $290,000

    Funds of $40,000 are de-obligated.
- name: sponsor-flowdown
  key: {subaward: "ENG-SC-26-14", subrecipient: Baxter Polytechnic Institute, start: 2026-09-01, end: 2029-08-31, obligated: 100000,
    rate: 51, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [foreign_travel, equipment]}
  text: |
    SUBAWARD ENG-SC-26-14
    Subrecipient: Baxter Polytechnic Institute

    1. The Subaward is effective September 1, 2026 and continues for three years, to August 31, 2029.
    2. The initial obligation is $100,000 toward a projected $300,000.
    3. F&A: 51% MTDC. Equipment: $5,000 per item and above.
    4. Actions needing approval
    Change of principal investigator; foreign travel; acquisition of equipment; a no-cost extension.
    5. Costs that are never allowed
    Alcoholic beverages; entertainment; lobbying.
    6. Failure to file reports may result in penalties, and payment will not be made until they are filed.
    7. The Subrecipient shall not use the University's name in promotional material without written permission.
    8. Air travel shall be on U.S. flag carriers. Students paid under a fellowship shall not be counted as staff.

    Appendix 1. Copy of the prime award
    NOTICE OF AWARD
    Award Number: DE-EE0011872
    Recipient: Langford University
    Period of Performance: 07/01/2026 through 06/30/2030
    Funds Obligated This Action: $1,200,000
    Total Estimated Amount: $4,800,000
    Indirect cost rate: 57% MTDC
