# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: lettered-blocks
  key: {subaward: SUB-6402-09, subrecipient: Quarry Hill Research Foundation, start: 2025-06-01, end: 2027-05-31, obligated: 162000,
    rate: 44.5, base: MTDC, threshold: 5000, cap: 25000, unallowable: [entertainment, alcohol, lobbying], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 84000, Fringe: 21000, Travel: 5000, Supplies: 10000, Rent: 6000, Indirect: 53400}}
  text: |
    AWARD OF SUBGRANT

    BLOCK A  THE FEDERAL AWARD
      Agency: National Science Foundation
      Award ID: 2508812          Dates: 03/01/2025 - 02/28/2030          Amount: $4,400,000

    BLOCK B  THIS SUBAWARD
      ID: SUB-6402-09            Dates: 06/01/2025 - 05/31/2027
      Subrecipient: Quarry Hill Research Foundation
      Estimated cost: $179,400   Obligated: $162,000

    BLOCK C  RATES AND THRESHOLDS
      Fringe benefits            25 %
      Facilities and admin.      44.5 %  of MTDC
      Equipment                  $5,000 per unit
      Subcontracts               first $25,000 in MTDC
      General liability          $1,000,000

    BLOCK D  BUDGET
      Salaries & wages           $ 84,000
      Fringe                     $ 21,000
      Travel                     $  5,000
      Supplies                   $ 10,000
      Rent                       $  6,000
      Indirect                   $ 53,400
                                 --------
                                 $179,400

    BLOCK E  RESTRICTIONS
      Unallowable                Entertainment, alcohol, lobbying
      Approval required          Equipment, foreign travel
      Approval not required      Rebudgeting of participant support
- name: whereas-and-now-therefore
  key: {subaward: "20-5519-S", subrecipient: Board of Trustees of Lanark State University, start: 2026-07-01, end: 2029-06-30, obligated: 275000,
    rate: 56, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel, participant_support_rebudget]}
  text: |
    SUBAWARD 20-5519-S

    This Subaward is entered into between Ferrand University, hereinafter "Prime Institution," and the Board of
    Trustees of Lanark State University, hereinafter "Subrecipient."

    WHEREAS, the National Institutes of Health has issued to Prime Institution Award 1U19AI181020-01, obligating
    $5,600,000 for the period May 1, 2026 through April 30, 2031;

    NOW, THEREFORE, the parties agree:

    1. PERIOD OF PERFORMANCE: July 1, 2026 through June 30, 2029.
    2. ESTIMATED COST: The total cost of performing the work is estimated at $825,000. Prime Institution shall not be
    liable for any amount above the $275,000 obligated herein.
    3. INDIRECT COSTS: Reimbursement shall be at 56% of Modified Total Direct Costs, as defined in 2 CFR 200.1, except
    that the subaward limit is $25,000 and the equipment threshold is $5,000.
    4. APPROVALS: Subrecipient has authority to rebudget, except that the following require prior written approval:
    equipment purchases, foreign travel, and transfers from participant support.
    5. PROHIBITED COSTS: Payment will not be made for alcoholic beverages, entertainment or lobbying.
- name: informal-letter
  key: {subaward: "2026-PILOT-3", subrecipient: Hartwell College, start: 2026-09-01, end: 2027-05-31, obligated: 32400,
    rate: 20, base: salaries, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel]}
  text: |
    Dear Dr. Szabo,

    Congratulations. Your pilot project has been chosen, and this letter is the subaward from Pemberton University to
    Hartwell College. Our number for it is 2026-PILOT-3.

    You have thirty-two thousand four hundred dollars to spend, and you can spend it between the first of September,
    2026 and the thirty-first of May, 2027. (Our center grant is much larger, $7,500,000, and runs to 2031.)

    Overhead is twenty percent, and we pay it on salaries alone. We call anything of $5,000 or more equipment; you may
    buy it without asking. We do need to approve foreign travel in advance. And, sadly, no alcohol or entertainment.

    Best wishes,
    Colm Reyes
- name: order-with-boxes-under-labels
  key: {subaward: "SC-240771", subrecipient: Aldergate Engineering Corporation, start: 2026-02-15, end: 2027-02-14, obligated: 110000,
    rate: 35, base: TDC, unallowable: [entertainment, lobbying], prior_approval: [equipment], threshold: 5000}
  text: |
    ORDER FOR SUPPLIES OR SERVICES

    ORDER NO.        SUBCONTRACT NO.     DATE OF ORDER      PRIME CONTRACT NO.
    B-661204         SC-240771           02/02/2026         HR0011-25-C-0044

    CONTRACTOR                                 ISSUED BY
    Aldergate Engineering Corporation          Vickers Institute of Technology
    18 Foundry Way                             Subcontracts Office

    PERFORMANCE BEGINS      PERFORMANCE ENDS       CEILING PRICE      FUNDS ALLOTTED
    02/15/2026              02/14/2027             $330,000.00        $110,000.00

    SCHEDULE
    0001  Overhead is provisionally billed at 35% of total direct costs.
    0002  Consent is required before the purchase of equipment, defined as items of $5,000 and over.
    0003  Entertainment and lobbying are expressly unallowable.
- name: amendment-with-old-and-new-columns
  key: {subaward: "SUB-3030-01", subrecipient: Caldwell Institute, end: 2028-02-29, obligated: 460000, rate: 51.5}
  text: |
    Amendment 4 to Subaward SUB-3030-01 with Caldwell Institute

    The terms below are changed as of March 1, 2027.

    Term                     Was                    Is now
    End date                 February 28, 2027      February 29, 2028
    Obligated amount         $345,000               $460,000
    F&A rate                 50%                    51.5%
- name: sponsor-notice-nsf
  key: {start: 2026-08-01, end: 2029-07-31, obligated: 189000, rate: 50, base: MTDC, prior_approval: [participant_support_rebudget],
    budget: {Personnel: 90000, Fringe: 20000, Travel: 6000, Participant support: 15000, Indirect: 58000}}
  text: |
    NATIONAL SCIENCE FOUNDATION
    Award Notice

    Award Number (FAIN): 2612204
    Recipient (Legal Business Name): Marchmont University
    Award Period of Performance Start Date: 08/01/2026
    Award Period of Performance End Date: 07/31/2029
    Amount Obligated by this Amendment: $189,000
    Total Intended Award Amount: $570,000
    Total Amount Obligated to Date: $189,000

    Funds provided for participant support may not be diverted by the recipient to other categories of expense
    without the prior written approval of the program officer.

    BUDGET
    A. Senior Personnel                          $30,000
    B. Other Personnel                           $60,000
    Total Salaries and Wages (A+B)               $90,000
    C. Fringe Benefits                           $20,000
    Total Salaries, Wages, Fringe (A+B+C)       $110,000
    E. Travel                                     $6,000
    F. Participant Support Costs                 $15,000
    H. Total Direct Costs (A through G)         $131,000
    I. Indirect Costs (50% of MTDC)              $58,000
    J. Total Direct and Indirect Costs (H+I)    $189,000
- name: narrow-column-hyphenated
  key: {subaward: "SUB-7102-06", subrecipient: Kingsmere Institute of Technology, start: 2025-10-01, end: 2027-09-30, obligated: 240000,
    rate: 47.5, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    Subaward SUB-7102-06

    1. Ormsby University awards this sub-
    award to Kingsmere Institute of
    Technology (the Subrecipient).
    2. The period of perform-
    ance runs from October 1,
    2025 to September 30, 2027.
    3. The estimated total is
    $480,000. The amount obli-
    gated is $240,000.
    4. Indirect costs are 47.5
    percent of modified total
    direct costs, counting the first
    $25,000 of each subcontract.
    5. Equipment (any item of
    $5,000 or more) and foreign
    travel need prior approval.
    6. Alcohol, entertainment and
    lobbying are not
    allowable.
- name: years-in-sentences
  key: {subaward: "RW-88-104", subrecipient: Delmont State University, start: 2026-01-01, end: 2028-12-31, obligated: 95000,
    rates: {2026-01-01: 48, 2027-07-01: 49.5}, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol], prior_approval: [equipment]}
  text: |
    Subaward No. RW-88-104
    Subrecipient: Delmont State University

    Period. The period of performance has three budget years and runs from January 1, 2026 through December 31, 2028.
    Year 1 is January 1, 2026 through December 31, 2026.

    Funding. The anticipated amounts are $95,000 for Year 1, $98,000 for Year 2 and $101,000 for Year 3. Only the
    Year 1 amount of $95,000 is obligated.

    Indirect costs. The rate is 48% from January 1, 2026 and 49.5% from July 1, 2027, each on modified total direct
    costs. Following the 2024 revisions, the equipment threshold is $10,000 (formerly $5,000) and the first $50,000
    (formerly $25,000) of each subaward is in the base.

    Restrictions. Equipment needs approval. Foreign travel does not. Alcohol is never allowed.
