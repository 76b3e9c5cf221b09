# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-numbered-blocks-21
  key: {subaward: GR-410772-02, subrecipient: Alderwick Agricultural and Mechanical University, start: 2026-09-15, end: 2028-09-14,
    obligated: 95000, rate: 46, base: MTDC, threshold: 5000, prior_approval: [equipment, foreign_travel], budget: {
      Personnel: 89000, Fringe: 22250, Equipment: 16000, Materials: 12750, Tuition: 24600, Indirect: 57040}}
  text: |
    SUBAWARD / SUBCONTRACT AWARD FORM
    1. ISSUED BY                                 2. ISSUED TO (SUBRECIPIENT)
    Stennick Institute of Technology             Alderwick Agricultural and Mechanical University
    3. SUBAWARD NO.                              4. PRIME AWARD NO.
    GR-410772-02                                 N00014-26-1-9907
    5. PERFORMANCE BEGINS                        6. PERFORMANCE ENDS
    15 September 2026                            14 September 2028
    7. TOTAL ESTIMATED COST                      8. FUNDS ALLOTTED
    $221,640                                     $95,000

    ATTACHMENT A - SPECIAL PROVISIONS
    A.1 Stennick is not liable for costs beyond Block 8. Give notice when 75% of that sum is
    spent.
    A.2 The following need the Subcontract Administrator's approval in advance:
        (a) equipment not listed in Attachment B (unit cost of $5,000 and up);
        (b) any overseas trip;
        (c) a change of principal investigator.

    ATTACHMENT B - COST PLAN
    Element                               Period 1    Period 2       Total
    Direct labor                            44,000      45,000      89,000
    Fringe @ 25%                            11,000      11,250      22,250
    Equipment                               16,000           0      16,000
    Materials                                7,000       5,750      12,750
    Tuition remission                       12,000      12,600      24,600
    Total direct                            90,000      74,600     164,600
    Indirect @ 46% MTDC                     28,520      28,520      57,040
    Total cost                             118,520     103,120     221,640
- name: face-checkboxes-21
  key: {subaward: CHC-SUB-0092, subrecipient: Juniper Hollow Tribal Health Board, start: 2026-09-30, end: 2027-09-29, obligated: 120870,
    rate: 18.5, base: TDC, unallowable: [entertainment, alcohol, lobbying], budget: {Personnel: 64000, Fringe: 19200,
      Travel: 4800, Consultant: 12000, Other: 2000, Indirect: 18870}}
  text: |
    CINDERBROOK HEALTH COLLABORATIVE
    Subaward Summary Sheet

    Partner organization:     Juniper Hollow Tribal Health Board
    Agreement number:         CHC-SUB-0092
    Effective date:           September 30, 2026
    Expiration date:          September 29, 2027
    Funds committed now:      $120,870.00
    Our federal award:        U48DP999215; $3,750,000; ends September 29, 2029
    Payment basis:            [x] Cost reimbursement   [ ] Fixed amount
    Indirect cost rate:       [ ] De minimis 15%   [x] Negotiated 18.5%
    Applied to:               [ ] MTDC   [x] Total direct costs   [ ] Salaries

    Attachment 1. Costs we cannot pay
      - Alcoholic drinks
      - Amusement, social activities and other entertainment
      - Lobbying at any level of government

    Attachment 2. Budget
    Personnel ................................................. $64,000
    Fringe benefits ........................................... $19,200
    Local travel ............................................... $4,800
    Consultants ............................................... $12,000
    Other expenses ............................................. $2,000
    Indirect .................................................. $18,870
    Total .................................................... $120,870

    Attachment 3. Research review
    The tribal IRB must approve each survey before it is fielded.
- name: face-data-sheet-21
  key: {subaward: A27-0066-S003, subrecipient: 'Nethercott Cancer Center, Inc.', start: 2026-12-01, end: 2027-11-30, obligated: 299660,
    rate: 72, base: MTDC, cap: 25000, budget: {Personnel: 88000, Fringe: 28160, Supplies: 21340, Publications: 3000,
      Subcontract: 40000, Indirect: 119160}}
  text: |
    THE UNIVERSITY OF SAN OLIVARES
    OUTGOING SUBAWARD - FACE PAGE

    Prime Award Information
      Sponsor: National Cancer Institute | Number: P01CA995530
      Start: 07/01/2026 | End: 06/30/2031 | Amount: $8,204,115
    Subaward Information
      Number: A27-0066-S003
      Legal name of subrecipient: Nethercott Cancer Center, Inc.
      Start: 12/01/2026 | End: 11/30/2027 | Amount obligated: $299,660

    Exhibit C. Budget and notes
    A. Salaries                                                  $88,000
    B. Fringe (32.0%)                                            $28,160
    C. Supplies                                                  $21,340
    D. Publication costs                                          $3,000
    E. Subcontract (Ebbing Labs)                                 $40,000
    F. Total direct, A through E                                $180,500
    G. F&A                                                      $119,160
    H. Total                                                    $299,660

    Line G is 72% of a modified total direct cost base of $165,500. F&A is earned on no more than
    $25,000 of any one subcontract, however long it runs.
    Salary may not be charged above an annual rate of $225,700.

    Exhibit D. Animals
    Mice may not be ordered until the University has a copy of the IACUC approval letter.
- name: articles-state-interagency-21
  key: {subaward: IA-27-3308, subrecipient: Lower Tamsin State College, start: 2026-11-01, end: 2028-06-30, obligated: 219000,
    rate: 25, base: salaries-and-fringe, threshold: 2500, unallowable: [alcohol, lobbying], prior_approval: [equipment],
    budget: {Personnel: 120000, Fringe: 36000, Travel: 8400, Materials: 15600, Indirect: 39000}}
  text: |
    INTERAGENCY RESEARCH AGREEMENT
    Contract IA-27-3308

    The Wendover Territory Department of Transportation (the "Department") and Lower
    Tamsin State College (the "Performing Agency") agree to this subaward of funds
    from federal project SPR-0099(26).

    SECTION 1.01 Contract period. This contract takes effect November 1, 2026 and
    terminates June 30, 2028, whatever the dates of signature.

    SECTION 2.01 Amount. The Department has encumbered $219,000.00, the most it will
    pay.

    SECTION 2.02 Budget.
    Salaries and wages .................................... $120,000.00
    Fringe benefits ........................................ $36,000.00
    Travel .................................................. $8,400.00
    Pavement test materials ................................ $15,600.00
    Indirect costs ......................................... $39,000.00
    Total ................................................. $219,000.00

    SECTION 2.03 The indirect cost allowance is twenty-five percent (25%) of the sum
    of salaries, wages and fringe benefits.

    SECTION 3.01 Property. Items costing $2,500 or more apiece are treated as
    equipment, and shall not be purchased until the Department has approved them in
    writing. Purchases of any kind above $15,000 need three quotations.

    SECTION 4.01 Prohibited uses. Contract funds shall not pay a lobbyist or buy
    alcoholic beverages.
- name: articles-definitions-21
  key: {subaward: BRI/2026/014, subrecipient: The Rector and Fellows of Osmund College, start: 2026-05-16, end: 2029-05-15,
    obligated: 124000, rates: {2026-05-16: 55, 2027-07-01: 56, 2028-07-01: 57.5}, base: MTDC, cap: 50000,
    prior_approval: [foreign_travel]}
  text: |
    COLLABORATIVE RESEARCH SUBAWARD
    No. BRI/2026/014

    1. DEFINITIONS
    1.1 "Institute" means Bellwether Reach Institute.
    1.2 "Subrecipient" means The Rector and Fellows of Osmund College.
    1.3 "Prime Award" means NASA grant 80NSSC26K9912, effective March 1, 2026.
    1.4 "Term" means May 16, 2026 to May 15, 2029, inclusive.

    2. COMPENSATION
    2.1 The Institute expects to provide $395,000 over the Term.
    2.2 Until this Subaward is amended, the Institute's obligation is limited to the first increment
    of $124,000, which should carry the work to about May 2027.

    3. INDIRECT COSTS
    3.1 These rates apply to modified total direct costs:
          From          Through        Rate
          05/16/2026    06/30/2027     55.0%
          07/01/2027    06/30/2028     56.0%
          07/01/2028    05/15/2029     57.5%
    3.2 The base takes in up to $50,000 of each further subaward.

    4. TRAVEL AND PROPERTY
    4.1 Requests to travel abroad must reach the Institute 45 days ahead, and no such travel may
    begin until it is approved.
    4.2 Prior approval for equipment is waived.

    5. LIABILITY
    5.1 Each party answers for its own negligence and shall insure for at least $3,000,000.
- name: letter-teacher-institute-21
  key: {subaward: ED-7719-A, subrecipient: Mossgiel Valley Community College District, start: 2027-02-01, end: 2028-01-31,
    obligated: 93900, rate: 8, base: MTDC, unallowable: [entertainment], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 30000, Fringe: 9000, Supplies: 3500, Participant support: 48000, Indirect: 3400}}
  text: |
    HARTWELL-ON-SOME UNIVERSITY
    Research Administration

    January 14, 2027

    Chancellor Bettina Oyelaran-Roe
    Mossgiel Valley Community College District

    Subject: Letter subaward ED-7719-A under award S411C269904

    Dear Chancellor Oyelaran-Roe:

    The University hereby makes $93,900 available to Mossgiel Valley Community College
    District (the District) to run the summer teacher study. The subaward runs for
    twelve months, from February 1, 2027 to January 31, 2028.

    The approved budget is $30,000 for salaries, $9,000 for fringe benefits, $3,500 for
    supplies, $48,000 for participant support and $3,400 for indirect costs.

    Although the District's negotiated rate is 38%, this program restricts indirect
    costs to 8% of modified total direct costs, and that is the rate we will pay.

    Please write to me for approval before you shift any participant support money to
    another line. Outings, shows and similar entertainment cannot be reimbursed.

    Cordially,
    Wendeline Karsh
    Associate Director

    Accepted for the District: ____________________
- name: letter-hospital-pilot-21
  key: {subaward: PILOT-26-09, subrecipient: Eldermere School of Pharmacy, start: 2026-06-01, end: 2027-05-31, obligated: 50000,
    prior_approval: [equipment, foreign_travel], budget: {Personnel: 28000, Fringe: 7000, Supplies: 13000, Publications: 2000}}
  text: |
    Gannet Point Medical Center
    Clinical and Translational Science Office

    May 6, 2026

    Professor Lucan Abernethy-Diallo
    Eldermere School of Pharmacy

    Dear Professor Abernethy-Diallo:

    Congratulations. Your pilot was one of six chosen to share this year's $300,000 pool.
    Eldermere School of Pharmacy will receive a subaward of Fifty Thousand and 00/100
    Dollars, all of it available at once. Please quote subaward number PILOT-26-09, rather
    than our grant number UL1TR999046, when you bill.

    Project start: June 1, 2026
    Project end: May 31, 2027

    Research assistant salary                                    $28,000
    Fringe benefits                                               $7,000
    Reagents and supplies                                        $13,000
    Publication fees                                              $2,000
    Total                                                        $50,000

    Neither equipment nor international travel may be charged without our prior written
    approval. Blood samples may be drawn only after IRB approval.

    With best wishes,
    Marisol Tennyson-Abara, Program Director
- name: purchase-order-rider-21
  key: {subaward: SUB0004417, subrecipient: Redfallow Geophysical Observatory, start: 2026-08-15, end: 2027-08-14, obligated: 73260,
    rate: 39.5, base: MTDC, threshold: 10000, unallowable: [alcohol]}
  text: |
    PURCHASE ORDER                                   Page 1 of 2
    Coldharbor Mining and Technical University

    PO No.: B27-001982               Date: 08/03/26
    Subaward No.: SUB0004417         Buyer: T. Ravenscar
    Ship via: N/A                    Terms: Net 30

    SUBRECIPIENT / REMIT TO
    Redfallow Geophysical Observatory
    2 Seismograph Hill, Redfallow

    Ln   Description                             Unit price     Extended
    1    Subaward costs, first $25,000           25,000.00      25,000.00
    2    Subaward costs, balance                 48,260.00      48,260.00
                                   Total amount obligated      $73,260.00

    The two lines are for University account coding only.

    PURCHASE ORDER                                   Page 2 of 2
    Research rider
    R1. Perform the array survey between 08/15/26 and 08/14/27.
    R2. The prime award is USGS G26AC99021 for $612,400.
    R3. Benefits are billed at 34.2% and indirect costs at 39.5%, the latter on modified total
    direct costs.
    R4. The capitalization level for equipment is ten thousand dollars per unit.
    R5. Field camp food is reimbursable; alcohol is not.
- name: purchase-order-nonprofit-21
  key: {subaward: PO-26-5531, subrecipient: 'Wickerdale Survey Group, Inc.', start: 2026-04-06, end: 2026-12-18, obligated: 56000,
    rate: 12, base: TDC, prior_approval: [foreign_travel], budget: {Personnel: 33000, Fringe: 8250, Travel: 5250,
      Rent: 3500, Indirect: 6000}}
  text: |
    OPEN FURROW INSTITUTE
    Subaward Purchase Order PO-26-5531

    To: Wickerdale Survey Group, Inc.
    Attn: Cosima Nwachukwu-Bell
    Order date: March 30, 2026
    Begin work: April 6, 2026
    Complete work by: December 18, 2026
    Charge to: Award 58-3000-6-9914

    Description: Farm labor interviews, at cost

    Interviewer wages ...................................... $33,000.00
    Payroll taxes and benefits .............................. $8,250.00
    Travel (mileage and lodging) ............................ $5,250.00
    Rent of field office .................................... $3,500.00
    Subtotal ............................................... $50,000.00
    Overhead, 12% of all direct costs ....................... $6,000.00
    Sales tax .................................................. exempt
    Order total, fully funded .............................. $56,000.00

    Conditions
    Travel within the United States needs no approval. Travel to Mexico or any other
    country is subject to the Institute's advance written consent.
    Send a certificate showing $1,000,000 of general liability cover.
    Approved: Ignatius Pell, Controller
- name: notice-sections-21
  key: {subaward: 26-NOS-188, subrecipient: Université Sainte-Orlane Foundation USA, start: 2026-07-01, end: 2028-06-30,
    obligated: 81900, rate: 30, base: MTDC, unallowable: [lobbying], prior_approval: [equipment], budget: {Personnel: 81200,
      Fringe: 20300, Travel: 4000, Foreign travel: 13500, Consultant: 5000, Indirect: 37200}}
  text: |
    TOLLIVER ARCHIVE AND RESEARCH LIBRARY
    NOTICE OF SUBAWARD                                  Date of notice: 2026-06-12

    SECTION I - AWARD DATA
    Subaward ID: 26-NOS-188
    Recipient of subaward: Université Sainte-Orlane Foundation USA
    Period of performance: 2026-07-01 / 2028-06-30
    Federal award: RZ-999412-26 (2026-01-01 / 2028-12-31)
    Obligated by this notice: $81,900
    Total, if year 2 is funded: $161,200

    SECTION II - BUDGET
    Item                                    Year 1      Year 2  Cumulative
    Salaries                                40,000      41,200      81,200
    Fringe                                  10,000      10,300      20,300
    Travel, domestic                         2,000       2,000       4,000
    Travel, foreign                          6,000       7,500      13,500
    Consultant fees                          5,000           0       5,000
    Direct costs                            63,000      61,000     124,000
    Indirect costs                          18,900      18,300      37,200
    TOTAL                                   81,900      79,300     161,200

    SECTION III - TERMS
    Indirect costs: 30 percent, MTDC basis.
    Foreign travel may proceed without further approval. Equipment may be bought only with the
    Library's prior approval. Federal funds may not be used to lobby Congress.
    Drawing funds signifies acceptance of this notice.
- name: notice-system-generated-21
  key: {subaward: SA-0071935, subrecipient: Pinecask University, start: 2027-03-01, end: 2028-02-29, obligated: 66300.5,
    rate: 49.5}
  text: |
    From: Subawards Office, Ravelstoke University
    To: Sponsored Programs, Pinecask University
    Sent: February 18, 2027
    Subject: Notice of Subaward SA-0071935

    A new subaward has been issued to your institution.

    Subrecipient organization: Pinecask University
    Subrecipient investigator: Dr. Yevgenia Marlowe-Osei
    Ravelstoke investigator: Dr. Barnaby Achebe-Lund
    Project: Sleep and Recall in Older Adults
    Originating award: R21AG994471
    Originating award total: $431,750.00
    Originating award end date: 01/31/2029

    Subaward start date: 03/01/2027
    Subaward end date: 02/29/2028
    Anticipated amount: $134,900.00
    Obligated amount: $66,300.50
    Cost share: $0.00
    Fringe rate: 29.1%
    F&A rate: 49.5%

    Human subjects: Yes. Ravelstoke's IRB is the IRB of record, and its prior approval is required for any change to the consent form.

    Please countersign in the portal within 14 days.
- name: amendment-deobligation-21
  key: {subaward: KMC-R-2217, subrecipient: Saltmarsh Veterans Research Corporation, start: 2025-04-01, end: 2026-11-30,
    obligated: 148000}
  text: |
    AMENDMENT NUMBER THREE
    TO RESEARCH SUBAWARD KMC-R-2217

    This Amendment is between Kittering Medical College ("College") and Saltmarsh
    Veterans Research Corporation ("Subrecipient").

    RECITALS

    The parties entered into the Subaward for the period April 1, 2025 through March 31,
    2027, and the College has so far obligated $190,000. Enrollment at Subrecipient's
    site has closed early.

    AGREEMENT

    1. Reduction. Forty-two thousand dollars ($42,000) is deobligated, leaving a total
    obligation of one hundred forty-eight thousand dollars ($148,000).

    2. Term. The Subaward shall now expire on November 30, 2026. Its start date is
    unchanged.

    3. Closeout. The final invoice is due January 29, 2027. Subrecipient shall keep its
    IRB approval active until the data are locked.

    4. Prime award. Award HT9425-25-1-9980 continues through September 29, 2028.

    College: Araminta Sjoberg, October 2, 2026
    Subrecipient: Felix Oyelowo-Hart, October 5, 2026
- name: original-then-rate-change-21
  key: {subaward: UL-8804, subrecipient: Copperlode State University, start: 2025-07-01, end: 2028-06-30, obligated: 276000,
    rates: {2025-07-01: 50, 2026-07-01: 52}, base: MTDC, threshold: 5000, unallowable: [entertainment, alcohol]}
  text: |
    UNIVERSITY OF LANTERNE - RESEARCH SUBAWARD

    Subaward: UL-8804
    Subrecipient: Copperlode State University
    Period of performance: 07/01/2025 - 06/30/2026
    Amount obligated: $90,000
    Prime: NSF 2599310, $1,200,000

    Terms
    (1) F&A is 50% of MTDC.
    (2) Equipment means an item with an acquisition cost of at least $5,000.
    (3) Costs of entertainment and of alcoholic beverages are unallowable.
    (4) Rebudgeting does not require the University's approval.

    Executed June 20, 2025

    UNIVERSITY OF LANTERNE - AMENDMENT 1

    Subaward: UL-8804
    Executed June 9, 2026

    (a) The period of performance is extended through 06/30/2028.
    (b) This action adds $186,000, bringing cumulative funding to $276,000.
    (c) Under Subrecipient's new rate agreement, dated March 3, 2026, F&A is 52% of MTDC for
    costs incurred on or after 07/01/2026. Earlier costs remain at 50%.
    (d) The remaining terms stand.

    Authorized official: Thessaly Grimwade
- name: amendment-letter-name-change-21
  key: {subaward: DA-SCB-2541, subrecipient: Highmeadow University, end: 2027-09-30, obligated: 97400, prior_approval: [
      equipment]}
  text: |
    STATE OF VERRIDIA
    Department of Agriculture, Grants Unit

    August 10, 2026

    Mr. Osric Vandermolen
    Office of Research
    Highmeadow University

    RE: Amendment A to Subaward DA-SCB-2541

    Dear Mr. Vandermolen:

    We have your notice that Highmeadow College changed its legal name on July 1,
    2026. The subrecipient under this subaward is now Highmeadow University.

    We also grant your request for six more months. The subaward, which was to end
    on March 31, 2027, will instead end on September 30, 2027. No money is added;
    the amount obligated stays at $97,400.

    Because of a change in our federal terms, one condition is added: from now on
    you must have the Department's written approval before buying equipment.

    Please sign below and return this letter by August 31, 2026.

    Sincerely,
    Jocasta Whitlow-Ng
    Grants Supervisor

    Acknowledged: ______________________
