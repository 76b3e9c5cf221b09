# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-with-attachments
  key: {subaward: "SUB00003317", subrecipient: Brackenridge University, start: 2026-04-01, end: 2027-03-31, obligated: 118625,
    rate: 57.5, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel, equipment],
    budget: {Personnel: 50000, Fringe: 15000, Supplies: 10000, Tuition: 500, Indirect: 43125}}
  text: |
    COST REIMBURSEMENT SUBAWARD AGREEMENT

    Awarding Agency:            Department of Energy
    Prime Recipient:            Lakemont University
    Prime Award Number:         DE-SC0025530
    Prime Award Amount:         $1,975,000.00
    Prime Award Dates:          February 1, 2026 - January 31, 2030

    Subrecipient Legal Name:    Brackenridge University
    Subrecipient UEI:           QW8ZL3MN5RT1
    Subaward Identifier:        SUB00003317
    Performance Start:          April 1, 2026
    Performance End:            March 31, 2027
    Total Estimated Cost:       $480,000.00
    Amount Obligated:           $118,625.00

    Attachment 1 - Financial terms
    Indirect costs. Subrecipient's rate is 57.5% and its base is MTDC. The base takes in the first $50,000 of each
    subcontract.
    Fringe benefits. Subrecipient's composite rate is 30%.
    Equipment. The capitalization threshold is $10,000 per unit.
    Unallowable costs. In addition to those in 2 CFR 200 Subpart E, alcoholic beverages and entertainment.
    Prior approvals. Subrecipient shall request approval in writing for foreign travel and for equipment not named in
    the budget.

    Attachment 2 - Budget
    Senior/key personnel            $20,000.00
    Other personnel                 $30,000.00
    Fringe benefits                 $15,000.00
    Materials and supplies          $10,000.00
    Tuition                            $500.00
    Total direct                    $75,500.00
    F&A at 57.5%                    $43,125.00
    Total direct and F&A           $118,625.00
- name: articles-roman
  key: {subaward: "SR-2025-0456", subrecipient: Northfield Cancer Center, start: 2025-08-01, end: 2028-07-31, obligated: 267300,
    rate: 62, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying],
    prior_approval: [equipment, participant_support_rebudget]}
  text: |
    SUBAWARD AGREEMENT
    between
    HALCYON UNIVERSITY
    and
    NORTHFIELD CANCER CENTER

    Subaward Number SR-2025-0456
    Under Prime Grant 1P01CA280014-01A1

    ARTICLE I - SCOPE
    Northfield Cancer Center (hereinafter referred to as the Subrecipient) shall perform the work in Exhibit A.

    ARTICLE II - PERIOD OF PERFORMANCE
    Performance under this Subaward shall begin on August 1, 2025, and shall not extend beyond July 31, 2028, unless
    the period is extended by written amendment.

    ARTICLE III - ESTIMATED COST AND FUNDING
    A. The estimated cost for the whole period is $801,900.
    B. The amount of $267,300 is obligated for the first year. Halcyon has no duty to pay more unless this amount is
    increased in writing.

    ARTICLE IV - ALLOWABLE COSTS
    A. Indirect costs will be reimbursed at the Subrecipient's predetermined rate, currently 62%, of modified total
    direct costs. Lower-tier subawards are included only to the extent of $25,000 each.
    B. Regardless of any approval, the following will not be paid: alcoholic beverages, entertainment, and lobbying.
    C. Halcyon's written approval must be obtained before the Subrecipient (1) acquires an item of equipment, that is,
    one costing $5,000 or more, or (2) reallocates participant support costs. Halcyon's approval is not needed for
    foreign travel.

    ARTICLE V - ASSURANCES
    The Subrecipient shall obtain IRB and IBC approval before starting Aim 2.
- name: letter-of-award
  key: {subaward: "WC-0926", subrecipient: Silverlake Technical Institute, start: 2026-10-01, end: 2028-09-30, obligated: 140000,
    rate: 38, base: MTDC, threshold: 5000, cap: 25000, unallowable: [entertainment, alcohol, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    Westcott College | Office of Grants and Contracts

    September 9, 2026

    Professor Idris Kahn
    Department of Physics
    Silverlake Technical Institute

    Dear Professor Kahn,

    Westcott College has received a four-year award of $2,200,000 from NASA (80NSSC26K1140), and I am happy to tell you
    that we are awarding part of it to your institution. Please refer to this as subaward WC-0926.

    Your portion of the project starts on the first of October 2026 and finishes on the thirtieth of September 2028.
    Over that time we intend to provide $280,000. With this letter we obligate the first $140,000.

    You may recover indirect costs at your negotiated rate of thirty-eight percent of modified total direct costs.
    That base does not include equipment (which here means an item costing $5,000 or more) or more than $25,000 of any
    subcontract.

    A few reminders. Entertainment, alcohol and lobbying cannot be charged to federal funds. If you wish to buy
    equipment or to travel internationally, please get our written approval first.

    Sincerely,
    Marta Quill
- name: purchase-order-terms-below
  key: {subaward: "SUB-3378-11", subrecipient: Ironwood Materials Institute, start: 2026-01-01, end: 2026-12-31, obligated: 90000,
    rate: 50, base: TDC, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment],
    budget: {Personnel: 40000, Fringe: 10000, Materials: 7000, Travel: 3000, Indirect: 30000}}
  text: |
    REDFERN UNIVERSITY - PURCHASE ORDER

    P.O. No.: PO-2026-00871                         Date: December 12, 2025
    Supplier: Ironwood Materials Institute          Supplier No.: 0044712
    Reference: Subaward SUB-3378-11                 Fund: 2-44810 (AFOSR FA9550-25-1-0301)
    Services from 01/01/2026 to 12/31/2026

    | Line | Description | Amount |
    |---|---|---|
    | 1 | Personnel | $40,000.00 |
    | 2 | Fringe | $10,000.00 |
    | 3 | Materials | $7,000.00 |
    | 4 | Travel | $3,000.00 |
    | 5 | Indirect, 50% of total direct costs | $30,000.00 |

    Order total (obligated): $90,000.00

    Conditions of this order
    1. Items of $5,000 or more are capital equipment and need the buyer's prior approval.
    2. The supplier may not invoice for alcohol or lobbying.
    3. The supplier must hold $1,000,000 of general liability cover.
    4. Pay terms: net 30.
- name: short-amendment
  key: {subaward: "SUB-1182-05", subrecipient: Garrow State College, end: 2027-12-31, obligated: 215000, rate: 46}
  text: |
    MODIFICATION 02

    To Subaward No. SUB-1182-05 between Elmstead University and Garrow State College

    The parties agree that, effective January 1, 2027:

    (a) the expiration date, previously December 31, 2026, is December 31, 2027;
    (b) the sum of $65,000 is added to the $150,000 already obligated, making $215,000 obligated in all; and
    (c) the F&A rate is 46% (it was 44%).

    The prime award, 2211450, continues to June 30, 2028.
- name: stacked-labels
  key: {subaward: "T32-SUB-08", subrecipient: Maplecroft Veterinary College, start: 2025-07-01, end: 2026-06-30, obligated: 54000,
    rate: 8, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [foreign_travel]}
  text: |
    Subaward Record

    Subaward number
        T32-SUB-08
    Issued to
        Maplecroft Veterinary College
    Federal award number
        5T32OD011000-12
    Federal award amount
        $1,480,000
    First day of performance
        07/01/2025
    Last day of performance
        06/30/2026
    Amount funded
        $54,000
    Indirect cost rate
        8 percent
    Indirect cost base
        Modified total direct costs
    Portion of each subcontract subject to indirect costs
        $25,000
    Equipment threshold
        $5,000
    Costs that may not be charged
        Alcohol, entertainment, lobbying
    Costs that need prior approval
        Foreign travel
- name: bulleted-summary
  key: {subaward: "GL-25-902", subrecipient: Lakeshore Conservancy, start: 2025-04-15, end: 2027-10-14, obligated: 72600,
    rate: 10, base: MTDC, threshold: 5000, unallowable: [alcohol, fundraising, lobbying], prior_approval: [equipment],
    budget: {Personnel: 42000, Fringe: 10500, Travel: 2500, Consultant: 8000, Supplies: 3000, Indirect: 6600}}
  text: |
    # Subaward GL-25-902

    **Subrecipient:** Lakeshore Conservancy
    **Funder:** U.S. Environmental Protection Agency, grant GL-00E03911
    **Project dates:** April 15, 2025 – October 14, 2027
    **Award amount:** $72,600

    ## Budget
    - Personnel – $42,000
    - Fringe benefits – $10,500
    - Travel – $2,500
    - Consultants – $8,000
    - Supplies – $3,000
    - Indirect costs – $6,600
    - **Total – $72,600**

    ## Rules
    - Indirect costs are recovered at the 10% de minimis rate on MTDC.
    - Equipment (unit cost of $5,000 and above) requires our approval before you order it.
    - You cannot use these funds for:
      - alcohol
      - fundraising
      - lobbying
- name: agreement-with-rider
  key: {subaward: "HX-7745", subrecipient: Coldharbour University, start: 2024-05-01, end: 2027-04-30, obligated: 390000,
    rate: 53, base: MTDC, threshold: 5000, unallowable: [alcohol], prior_approval: [equipment, foreign_travel]}
  text: |
    Research Agreement (Subaward HX-7745)

    Subrecipient: Coldharbour University
    1. Term: May 1, 2024 to April 30, 2026.
    2. Obligated amount: $260,000. Estimated total: $520,000.
    3. Indirect costs: 53% of MTDC.
    4. Equipment threshold: $5,000.
    5. Prior approval is required for equipment and foreign travel.
    6. Alcohol is unallowable.

    Signed April 22, 2024.

    Amendment #1 (March 30, 2026)
    Item 1 is revised to read: "Term: May 1, 2024 to April 30, 2027."
    Item 2 is revised to read: "Obligated amount: $390,000. Estimated total: $520,000."
- name: dense-legal
  key: {subaward: "C-26-00310", subrecipient: "Helix Biosciences, LLC", start: 2026-03-02, end: 2027-03-01, obligated: 149999,
    rate: 40, base: TDC, threshold: 5000, unallowable: [entertainment, lobbying, fines, bad_debt], prior_approval: [equipment, foreign_travel]}
  text: |
    This Subcontract (Contract No. C-26-00310) ("Agreement"), effective as of March 2, 2026 (the "Effective Date"), is
    entered into by Penrose University, a nonprofit corporation ("Penrose"), and Helix Biosciences, LLC, a Delaware
    limited liability company ("Subcontractor").

    1.1 Term. This Agreement shall remain in effect from the Effective Date until March 1, 2027.
    1.2 Ceiling. In no event shall Penrose's payments hereunder exceed One Hundred Forty-Nine Thousand Nine Hundred
    Ninety-Nine Dollars ($149,999), all of which is hereby obligated.
    1.3 Burden. Subcontractor shall be entitled to indirect costs equal to forty percent (40%) of its total direct
    costs, and to no fee.
    1.4 Consents. Subcontractor shall not, without first obtaining Penrose's written consent, (i) incur any cost for
    travel outside the United States, or (ii) acquire any Equipment. "Equipment" means any item with an acquisition
    cost equal to or exceeding $5,000.
    1.5 Exclusions. Subcontractor shall not be reimbursed for entertainment, lobbying, fines, or bad debts.
    1.6 Limitation. Neither party's liability shall exceed $500,000.
- name: multi-year-leaders
  key: {subaward: "SUB-8840-02", subrecipient: Ferncliff University, start: 2025-09-01, end: 2028-08-31, obligated: 100000,
    rate: 50, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 126000, Fringe: 36000, Travel: 6000, Participant support: 30000, Tuition: 27000, Indirect: 84000}}
  text: |
    SUBAWARD SUB-8840-02
    Subrecipient ........................ Ferncliff University
    Subaward period ..................... 1 Sep 2025 - 31 Aug 2028
    Obligated (Year 1) .................. $100,000
    Total if fully funded ............... $309,000
    F&A ................................. 50% MTDC (first $25,000 of each subcontract; equipment from $5,000 excluded)

    SCHEDULE B                      Yr 1 ($)   Yr 2 ($)   Yr 3 ($)   All years
    Personnel ...................     41,000     42,000     43,000     126,000
    Fringe ......................     11,000     12,000     13,000      36,000
       Personnel subtotal .......     52,000     54,000     56,000     162,000
    Travel ......................      2,000      2,000      2,000       6,000
    Participant support .........     10,000     10,000     10,000      30,000
    Tuition .....................      9,000      9,000      9,000      27,000
       Direct costs .............     73,000     75,000     77,000     225,000
    F&A .........................     27,000     28,000     29,000      84,000
       Grand total ..............    100,000    103,000    106,000     309,000

    Alcohol may not be purchased with these funds. Participant support cannot be moved to other lines without approval.
- name: outside-the-states
  key: {subaward: "INT/26/007", subrecipient: Instituto Serrano de Salud, start: 2026-02-01, end: 2028-01-31, obligated: 86400,
    rate: 8, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    FOREIGN SUBAWARD AGREEMENT

    Ref. No.: INT/26/007
    Sub-recipient: Instituto Serrano de Salud
    Duration: 01/02/2026 to 31/01/2028
    Funds committed by this agreement: US$ 86,400
    Indicative total: US$ 172,800

    Indirect costs are fixed at eight (8) per cent of modified total direct costs.
    "Equipment" is any asset of US$ 5,000 or above, and its purchase is subject to the prior authorisation of the
    University. Expenditure on alcohol or entertainment is not eligible.
- name: question-form
  key: {subaward: "QF-5567", subrecipient: Stonebridge Institute, start: 2026-05-01, end: 2027-04-30, obligated: 68000,
    rate: 36, base: salaries-and-fringe, threshold: 5000, prior_approval: [equipment], unallowable: [alcohol, entertainment, lobbying]}
  text: |
    SUBAWARD SET-UP SHEET

    Subaward #: QF-5567                      Subrecipient: Stonebridge Institute
    Begin date: 5/1/2026                     End date: 4/30/2027
    This action: $68,000                     Cumulative: $68,000
    F&A rate: 36%                            Applied to: salaries and fringe
    Equipment level: $5,000                  Cost sharing: No

    Prior approval required?
      Equipment: Yes
      Foreign travel: No
      Participant support rebudgeting: No
    Human subjects: Yes (IRB approval on file)
    Disallowed: alcohol / entertainment / lobbying
