# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: fdp-face-labels-above-16
  key: {subaward: 00011924, subrecipient: Board of Trustees of Larkspur State University, start: 2026-06-01, end: 2027-05-31,
    obligated: 149925, rate: 57.5, base: MTDC, prior_approval: [foreign_travel], budget: {Personnel: 60000, Fringe: 17400,
      Supplies: 8100, Travel: 2000, Publications: 2500, Equipment: 8175, Indirect: 51750}}
  text: |
    Research Subaward Agreement
    Cost Reimbursement

    Pass-Through Entity (PTE)
    Ellingmoor University

    Subrecipient
    Board of Trustees of Larkspur State University

    PTE Federal Award No.               Subaward No.               Awarding Agency
    1R21AI900651-01A1                   00011924                   NIH

    Subaward Start Date                 Subaward End Date          Amount Funded This Action
    06/01/2026                          05/31/2027                 $149,925.00

    Estimated Project Period: 06/01/2026 - 05/31/2028
    Incrementally Estimated Total: $296,000.00

    1. PTE shall reimburse allowable costs within 30 days of a proper invoice.
    2. Changes to this Subaward require the written agreement of each party's Authorized Official.

    Attachment 2
    Vertebrate animals: Yes. IACUC approval must be supplied before animals are ordered.
    Additional terms: Travel to a foreign country needs PTE's prior approval. Prior approval is
    waived for equipment listed in Attachment 5 and for any other equipment.

    Attachment 5
    Personnel                                   $60,000
    Fringe (29.0%)                              $17,400
    Equipment                                    $8,175
    Supplies                                     $8,100
    Travel                                       $2,000
    Publication fees                             $2,500
    Subtotal Direct                             $98,175
    Less exclusions                            ($8,175)
    Modified total direct costs                 $90,000
    F&A @ 57.5% MTDC                            $51,750
    Total                                      $149,925
- name: definitions-contract-16
  key: {subaward: OSP-2027-0216, subrecipient: 'Quillon Biosystems, Inc.', start: 2027-02-01, end: 2029-01-31, obligated: 175500,
    rate: 35, base: TDC, threshold: 2500, unallowable: [entertainment, alcohol, lobbying], prior_approval: [equipment]}
  text: |
    SUBRECIPIENT AGREEMENT
    between
    HARROWGATE LAKES UNIVERSITY
    and
    Quillon Biosystems, Inc.

    University Reference: OSP-2027-0216

    1. DEFINITIONS
    1.1 "Company" means Quillon Biosystems, Inc., a Delaware corporation and the subrecipient
    hereunder.
    1.2 "Prime Award" means ARPA-E Cooperative Agreement DE-AR0099120, dated December 8, 2026,
    for $3,400,000.
    1.3 "Start Date" means February 1, 2027.
    1.4 "Completion Date" means January 31, 2029.
    1.5 "Equipment" means any durable item whose acquisition cost is two thousand five hundred
    dollars ($2,500) or more.

    2. PERFORMANCE
    2.1 Company shall perform the work from the Start Date through the Completion Date.

    3. COSTS
    3.1 Although the parties expect the work to cost $540,000, only $175,500 has been
    obligated at this time.
    3.2 Company's indirect costs shall be recovered at a fixed rate of thirty-five percent,
    applied to total direct costs. University's own rate of 58% MTDC does not apply to
    Company.
    3.3 Company shall not invoice for profit, lobbying, entertainment, or alcoholic beverages.
    3.4 Company must obtain University's written authorization before ordering Equipment.

    4. LIABILITY
    4.1 Company shall maintain product liability insurance with limits of at least $2,000,000.
    4.2 Confidentiality obligations survive until January 31, 2034.

    HARROWGATE LAKES UNIVERSITY                 QUILLON BIOSYSTEMS, INC.
    By: Nerys Abernoth                          By: Caspian Udeh-Lorne
- name: erp-purchase-order-16
  key: {subaward: 4500918822, subrecipient: UNIVERSITY OF NORTH AVERLY, start: 2026-09-16, end: 2027-09-15, obligated: 118000,
    rate: 47, base: MTDC, unallowable: [alcohol]}
  text: |
    STONECROFT UNIVERSITY                                         Page 1 of 1
    SUBAWARD PURCHASE ORDER

    ORDER NO.   4500918822          REV   0          ORDER DATE   10/02/26
    FUND        5-29914             SPONSOR AWARD    G26AC99041 (USGS)

    VENDOR      UNIVERSITY OF NORTH AVERLY
                SPONSORED ACCOUNTING
                700 BELLTOWER DR
                AVERLY ND

    SHIP TO     DEPT OF GEOSCIENCES, ATTN DR. I. MARROWBY

    LN  QTY  UOM  DESCRIPTION                                       EXTENDED
    1   1    LOT  SUBAWARD, FIRST PORTION, GL 53810                25,000.00
    2   1    LOT  SUBAWARD, REMAINDER, GL 53820                    93,000.00
                                        TOTAL AMOUNT OBLIGATED    118,000.00

    PROJECT: AQUIFER RECHARGE MONITORING
    POP: 09/16/26 THRU 09/15/27
    VENDOR F&A RATE: 47% MTDC
    VENDOR FRINGE RATE: 38.2%

    TERMS
    THIS ORDER IS THE SUBAWARD. REFERENCE THE ORDER NUMBER ON ALL INVOICES.
    COST REIMBURSABLE. INVOICE QUARTERLY, SHOWING CURRENT AND CUMULATIVE COSTS.
    CHARGES FOR ALCOHOL WILL NOT BE REIMBURSED.
    RECEIPTS ARE REQUIRED FOR ANY SINGLE EXPENSE OVER $75.
    PRIOR APPROVAL IS NOT REQUIRED FOR FOREIGN TRAVEL TO THE CANADIAN FIELD SITES.

    BUYER: M. OKSANEN-PRYCE
- name: memo-of-award-two-years-16
  key: {subaward: EDU-3306-A, subrecipient: Copperline Community College District, start: 2026-08-15, end: 2028-08-14, obligated: 198600,
    rate: 30, base: MTDC, unallowable: [entertainment, alcohol], prior_approval: [equipment, participant_support_rebudget],
    budget: {Personnel: 71000, Fringe: 21300, Travel: 4700, Consultant: 5000, Participant support: 66000, Indirect: 30600}}
  text: |
    MEMORANDUM OF SUBAWARD

    TO: Copperline Community College District ("Partner")
    FROM: Office of Grants and Contracts, Vesper Hills University
    DATE: July 29, 2026
    SUBJECT: Subaward EDU-3306-A, Bridges to Engineering (NSF 2690553)

    How long does the subaward last?
    It covers the two years beginning August 15, 2026 and ending August 14, 2028.

    How much is available?
    Both years are funded now, for a total of $198,600.

                                         Total       2026-27      2027-28
    Faculty and staff salaries          71,000        35,000       36,000
    Fringe benefits                     21,300        10,500       10,800
    Staff travel                         4,700         2,500        2,200
    Consultant services                  5,000         2,000        3,000
    Participant support                 66,000        30,000       36,000
    Indirect costs                      30,600        15,000       15,600
    All costs                          198,600        95,000      103,600

    What about indirect costs?
    Partner's negotiated rate is 30% of modified total direct costs. None may be charged
    on participant support.

    What must we ask about first?
    Write to us and wait for our approval before you (1) buy equipment or (2) use
    participant support money for any other purpose.

    What can never be charged?
    Entertainment and alcoholic drinks, including at the end-of-year reception.

    Approved: Isaura Penhallow, Director
- name: amendment-rate-change-16
  key: {subaward: MRU-24-5510, subrecipient: Oakhaven Institute of Technology, start: 2024-10-01, end: 2027-09-30, obligated: 465000,
    rates: {2024-10-01: 51, 2026-10-01: 53.5}, base: MTDC, threshold: 10000, cap: 50000}
  text: |
    THIRD AMENDMENT TO SUBAWARD MRU-24-5510

    This Third Amendment is between Merrow River University ("MRU") and Oakhaven Institute
    of Technology ("Subawardee").

    RECITALS

    A. The parties entered into the Subaward under AFOSR grant FA9550-24-1-9907, with a
    start date of October 1, 2024 and initial funding of $150,000.

    B. The First and Second Amendments brought funding to $305,000 and the end date to
    September 30, 2026.

    C. Subawardee has received a new rate agreement, dated August 6, 2026.

    AGREEMENT

    1. Article 2 is replaced with: "The period of performance is October 1, 2024 to
    September 30, 2027."

    2. MRU provides a further $160,000, making the cumulative amount obligated $465,000.

    3. Article 5 is replaced with: "F&A is reimbursed at 51% of MTDC from October 1, 2024
    through September 30, 2026, and at 53.5% of MTDC beginning October 1, 2026."

    4. The equipment threshold is raised from $5,000 to $10,000.

    5. The amount of each lower-tier subaward on which F&A may be charged is changed from
    $25,000 to $50,000.

    6. Except as amended here, the Subaward continues in effect.

    Merrow River University                    Oakhaven Institute of Technology
    Thaddeus Quenneville                       Amara Lindqvist-Roe
    September 22, 2026                         September 25, 2026
- name: foreign-subrecipient-16
  key: {subaward: GH/2026/077, subrecipient: Instituto Valdemora de Salud Pública, start: 2026-05-01, end: 2027-04-30, obligated: 93000,
    rate: 8, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment],
    budget: {Personnel: 48000, Fringe: 9600, Foreign travel: 7400, Supplies: 8000, Other: 2000, Equipment: 12000,
      Indirect: 6000}}
  text: |
    INTERNATIONAL SUBAWARD
    Ashby Sound University, Center for Global Health

    Subaward reference: GH/2026/077
    Collaborating Institution: Instituto Valdemora de Salud Pública
    Funding source: Fogarty International Center, D43TW900318

    1. Dates. Activities may be carried out from 1 May 2026 to 30 April 2027, inclusive.

    2. Amount. The University makes available USD 93,000. An advance of USD 15,000 will
    be wired upon signature and counts toward that amount. The Collaborating Institution
    bears any exchange loss.

    3. Budget (US dollars).

       Salaries                              48,000.00
       Social charges / fringe (20%)          9,600.00
       International travel                   7,400.00
       Consumable supplies                    8,000.00
       Equipment                             12,000.00
       Other direct costs                     2,000.00
       Direct costs                          87,000.00
       Facilities & administration            6,000.00
       Grand total                           93,000.00

    4. F&A. As a foreign organization, the Collaborating Institution receives eight (8)
    percent of modified total direct costs.

    5. Equipment. An article costing USD 5,000 or more is equipment and may be bought
    only after the University agrees in writing. The international travel in the budget
    requires no further approval.

    6. Ineligible costs. Alcoholic beverages, entertainment, lobbying and recoverable
    value-added tax.

    7. Ethics. Local ethics committee approval is required before fieldwork.
- name: task-order-16
  key: {subaward: TO-07-2291, subrecipient: Redwater Transportation Research Corporation, start: 2027-03-08, end: 2027-11-19,
    obligated: 60000, rate: 110, base: salaries, prior_approval: [foreign_travel, equipment], budget: {Personnel: 36000,
      Fringe: 11520, Travel: 1880, Materials: 5000, Indirect: 39600}}
  text: |
    SUBAWARD TASK ORDER
    Sablewood State University Transportation Center

    Subaward (Task Order) No.: TO-07-2291
    Performing Organization: Redwater Transportation Research Corporation
    Federal grant: 69A3552699104

    This Task Order incorporates the parties' master terms, which run from July 1, 2023 to June
    30, 2028 and carry a program ceiling of $2,500,000.

    Title: Freeze-Thaw Testing of Recycled Pavement
    Task leader: Evander Moultrie-Sato

    Task start date:        March 8, 2027
    Draft report due:       October 1, 2027
    Task completion date:   November 19, 2027

    Total task value:       $94,000
    Funds authorized now:   $60,000
    Unfunded balance:       $34,000

    Cost schedule
      Direct salaries_______________________ $36,000
      Payroll benefits (32%)________________ $11,520
      Travel________________________________  $1,880
      Test materials________________________  $5,000
      Overhead (110% of direct salaries)____ $39,600
      Total_________________________________ $94,000

    Conditions
    Neither foreign travel nor equipment is authorized unless the Center Director has given
    written approval in advance. Mileage is paid at the state rate. Workers' compensation and
    employer's liability cover of $1,000,000 is required for roadside work.

    Center Director: Halina Brightwater
- name: notice-with-amendment-first-page-16
  key: {subaward: 2025-SR-0388, subrecipient: Glenharrow University, start: 2025-07-01, end: 2027-06-30, obligated: 171000,
    rate: 50, base: MTDC, unallowable: [alcohol], prior_approval: [equipment, foreign_travel], budget: {Personnel: 80000,
      Fringe: 20000, Travel: 5000, Supplies: 9000, Indirect: 57000}}
  text: |
    NOTICE OF SUBAWARD
    Issuing institution: Tidewell University
    Subaward number: 2025-SR-0388
    Recipient of subaward: Glenharrow University
    Performance period: 2025-07-01 to 2026-06-30
    Funds obligated: $84,000

    Budget
      Salaries            40,000
      Fringe              10,000
      Travel               2,000
      Supplies             4,000
      Indirect            28,000
      Total               84,000

    Indirect costs are 50% of MTDC. Alcohol is an unallowable cost. Equipment purchases need
    Tidewell's prior approval.

    ==================== Amendment 01, issued 2026-06-10 ====================

    The performance period is extended through 2027-06-30.
    Amount of this action: $87,000
    New total obligated: $171,000

    The budget is superseded by the following.

                        Previous    This action    Revised total
      Salaries            40,000         40,000           80,000
      Fringe              10,000         10,000           20,000
      Travel               2,000          3,000            5,000
      Supplies             4,000          5,000            9,000
      Indirect            28,000         29,000           57,000
      Total               84,000         87,000          171,000

    The following is added: "Foreign travel also requires Tidewell's prior approval."

    Signed: Marisol Eddystone, Subaward Manager
- name: sponsor-capped-rate-16
  key: {subaward: CRF-912-SUB1, subrecipient: Winterbourne University Health Sciences Center, start: 2026-12-01, end: 2028-11-30,
    obligated: 55000, rate: 10, base: TDC, unallowable: [entertainment, capital_expenditure]}
  text: |
    AGREEMENT FOR COLLABORATIVE RESEARCH
    No. CRF-912-SUB1

    Penrith Downs University ("Lead Institution") holds award 26IRG-990412 from the
    Corliss Retina Fund ("Sponsor"). It engages Winterbourne University Health
    Sciences Center ("Participating Institution") on these terms.

    I. TERM

    The term begins on December 1, 2026 and, unless ended sooner, continues until
    November 30, 2028.

    II. FUNDS

    Lead Institution expects to provide $110,000 in two equal annual installments.
    The first installment, $55,000, is hereby obligated. The second will be added by
    amendment if Sponsor renews.

    III. INDIRECT COSTS

    Participating Institution's federally negotiated rate is 59.5% of modified total
    direct costs. Sponsor's policy does not allow that rate, and indirect costs
    under this Agreement are limited to 10% of total direct costs.

    IV. USE OF FUNDS

    Funds shall not be applied to construction, entertainment or patent fees.
    Participating Institution may attend scientific meetings abroad without seeking
    approval.

    V. ANIMALS

    Work with mice shall not start without the prior approval of Participating
    Institution's IACUC.

    VI. ROYALTIES

    Sponsor is entitled to 5% of net licensing income above $250,000.

    Lead Institution: Auberon Kittredge
    Participating Institution: Suniva Marchetti-Cole
- name: five-year-rr-budget-16
  key: {subaward: WU-27-211, subrecipient: The Aldermoor Institute for Cancer Research, start: 2027-04-01, end: 2032-03-31,
    obligated: 116000, rate: 60, base: MTDC, cap: 50000, threshold: 10000, budget: {Personnel: 220000, Fringe: 66000,
      Travel: 10000, Supplies: 45000, Publications: 4000, Tuition: 62000, Indirect: 207000}}
  text: |
    SUBAWARD FACE PAGE

    Prime Recipient: Wexcombe University            Sub Number: WU-27-211
    Prime Award No.: 1P01CA900884-01                Prime Award Total: $9,412,775
    Subrecipient Legal Name: The Aldermoor Institute for Cancer Research
    Subrecipient PI: Dr. Kasimir Elphinstone        PTE PI: Dr. Noor Abbotsleigh
    Period of Performance From: 4/1/2027            To: 3/31/2032
    Funded Budget Period From: 4/1/2027             To: 3/31/2028
    Total Anticipated: $614,000                     Total Obligated: $116,000

    The Subrecipient may not incur costs above the total obligated. Future years are subject to the
    availability of funds. Carryover requires prior approval.

    EXHIBIT B - BUDGET

                                Yr 1       Yr 2       Yr 3       Yr 4       Yr 5     Cumulative
    Senior/Key Personnel      15,000     15,500     16,000     16,500     17,000         80,000
    Other Personnel           25,000     26,500     28,000     29,500     31,000        140,000
      Total Salaries          40,000     42,000     44,000     46,000     48,000        220,000
    Fringe Benefits           12,000     12,600     13,200     13,800     14,400         66,000
    Travel                     2,000      2,000      2,000      2,000      2,000         10,000
    Supplies                  11,000     10,000      9,000      8,000      7,000         45,000
    Publication Costs              0          0      1,000      1,000      2,000          4,000
    Tuition                   12,000     12,200     12,400     12,600     12,800         62,000
      Total Direct            77,000     78,800     81,600     83,400     86,200        407,000
    Indirect Costs            39,000     39,960     41,520     42,480     44,040        207,000
      Total Costs            116,000    118,760    123,120    125,880    130,240        614,000

    Budget notes
    Fringe is 30% of salary. The indirect cost rate is 60% in all years.
    The base is MTDC: all salaries, fringe benefits, supplies, services and travel, and up to the first
    $50,000 of each subaward. It excludes tuition, patient care and equipment with a per-unit cost of at
    least $10,000.
- name: authorization-letter-sparse-16
  key: {subaward: PRE-6604, subrecipient: Hollin Creek Watershed Council, start: 2027-05-03, end: 2027-10-29, obligated: 18750}
  text: |
    Brackenridge Valley College
    Grants Office, 3 Old Mill Hall

    April 20, 2027

    Dr. Emeric Southwold
    Hollin Creek Watershed Council
    PO Box 61
    Hollin, OR

    Dear Dr. Southwold:

    SUBAWARD PRE-6604: SUMMER STREAM TEMPERATURE SURVEY

    This letter is the agreement between Brackenridge Valley College and Hollin Creek
    Watershed Council (the subrecipient) for your part in our EPA grant, number
    84999201, which totals $312,600 and runs until March 31, 2029.

    You are authorized to spend up to eighteen thousand seven hundred fifty dollars
    ($18,750.00) during the field season, Monday, May 3 through Friday, October 29,
    2027. Your proposal of February 11 asked for $22,400; we regret that we could not
    fund the third site.

    Indirect costs, if claimed, must follow your current rate agreement, a copy of
    which should come with your first invoice.

    The data loggers belong to the College and are to be returned by November 15,
    2027. Volunteers must be covered by accident insurance of at least $25,000 each.

    Please sign and return one copy.

    Cordially,
    Linnea Garroway
    Director of Grants
- name: approvals-matrix-16
  key: {subaward: SUB0003975, subrecipient: Eastmere Agricultural and Technical State University, start: 2026-10-15, end: 2028-10-14,
    obligated: 207000, rate: 44, base: salaries-and-fringe, threshold: 5000, unallowable: [entertainment, lobbying,
      alcohol, fines], prior_approval: [foreign_travel, participant_support_rebudget], budget: {Personnel: 100000, Fringe: 25000,
      Supplies: 7000, Participant support: 12000, Rent: 8000, Indirect: 55000}}
  text: |
    Kingsferry University | Research Administration | Outgoing Subaward

    PART A. SUMMARY
    Subaward                     SUB0003975
    Subrecipient organization    Eastmere Agricultural and Technical State University
    Originating sponsor          USDA, award NR263A759990G014
    Begin date                   15 Oct 2026
    Expiration date              14 Oct 2028
    Authorized funding           $207,000.00
    Required match               $51,750.00
    Indirect rate                44.00%
    Indirect base                Salaries and wages plus fringe benefits
    Capitalization level         $5,000 per item of equipment

    PART B. BUDGET
    Category                     Subaward funds         Match
    Salaries                         100,000.00     41,400.00
    Fringe benefits                   25,000.00     10,350.00
    Supplies                           7,000.00          0.00
    Participant support               12,000.00          0.00
    Off-site space rental              8,000.00          0.00
    Indirect                          55,000.00          0.00
    Total                            207,000.00     51,750.00

    PART C. PRIOR APPROVALS
    Action                                              Approval required?
    Change in scope                                     Yes
    Equipment purchase                                  No
    Foreign travel                                      Yes
    Transfer of funds out of participant support        Yes
    Other rebudgeting                                   No

    PART D. UNALLOWABLE COSTS
    Entertainment
    Lobbying
    Alcoholic beverages
    Fines and penalties
- name: deobligation-amendment-16
  key: {subaward: K-40771, subrecipient: Thornbury Polytechnic Institute, start: 2025-01-01, end: 2026-11-30, obligated: 203500}
  text: |
    MODIFICATION OF SUBAWARD

    Subaward: K-40771
    Modification: 04
    Date of issue: October 12, 2026
    Issued by: University of Sorrel Heights
    Subrecipient: Thornbury Polytechnic Institute
    Prime award: NSF 2499860, expiring December 31, 2027

    Purpose

    Professor Ysolde Farrant is leaving the Subrecipient. This modification shortens the
    subaward and withdraws funds that will not be spent.

    Changes

    Item                       Currently reads          Changed to
    Start date                 January 1, 2025          No change
    End date                   December 31, 2027        November 30, 2026
    Total obligated            $260,000.00              $203,500.00

    The sum of $56,500.00 is deobligated. The Subrecipient shall make no new commitments
    and shall cancel those it can.

    Closeout

    The final invoice and a list of any equipment bought are due by January 29, 2027.
    Records must be kept for three years after final payment.

    The rest of the subaward is unaffected.

    For the University: Perpetua Lindgrave
    For the Subrecipient: Osric Vandermolen
- name: page-broken-articles-16
  key: {subaward: FY27-ENG-019, subrecipient: 'University of Port Selwyn, Marrable Campus', start: 2026-07-01, end: 2028-12-31,
    obligated: 140250.50, rate: 26, base: MTDC, cap: 25000, unallowable: [alcohol, lobbying], prior_approval: [equipment,
      foreign_travel, participant_support_rebudget], budget: {Personnel: 120000, Fringe: 33600, Travel: 11400, Consultant: 10000,
      Subcontract: 40000, Tuition: 28000, Indirect: 52000}}
  text: |
    COST-TYPE SUBAGREEMENT FY27-ENG-019

    Highcliff Mining and Technology University (the "Prime") and the University of
    Port Selwyn, Marrable Campus (the "Sub") enter into this Subagreement under
    NIOSH grant R01OH900127.

    Article I - Period of Performance
    Regardless of the date of last signature, the Sub may incur costs on or after
    July 1, 2026, but not after December 31, 2028.

    Article II - Limitation of Cost
    The Prime's obligation shall not exceed $140,250.50 until increased by
    amendment. The projected cost for the full thirty months is $295,000.00.

    Article III - Indirect Costs
    Since the work is done at the mine, the Sub's off-campus rate of 26% MTDC
    applies in place of its on-campus rate of 55%. No indirect cost is payable on
    that part of any subcontract which exceeds twenty-five thousand dollars.

    Article IV - Prior Approval
    The Prime's written approval must precede each of the following:
         (i) any purchase of capital equipment;

                                    Page 1 of 2
    Subagreement FY27-ENG-019

         (ii) any trip outside the United States and its territories; and
         (iii) any reallocation of participant support funds, should any be added.

    Article V - Restrictions
    In no event shall funds be expended for alcoholic beverages or for lobbying
    activities.

    Schedule 1 - Budget for the Full Period
    Salaries & Wages.....................................$120,000.00
    ERE (28%)..............................................33,600.00
    Travel.................................................11,400.00
    Consultants............................................10,000.00
    Subcontract (drilling).................................40,000.00
    Graduate Tuition.......................................28,000.00
    Total Direct Charges..................................243,000.00
    IDC (base $200,000.00).................................52,000.00
    Total................................................$295,000.00

                                    Page 2 of 2
