# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-numbered-blocks-18
  key: {subaward: S-002918, subrecipient: Harrowmede College, start: 2027-03-01, end: 2028-02-29, obligated: 171250, rate: 52.5,
    base: MTDC, threshold: 5000, unallowable: [entertainment, alcohol], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 60000, Fringe: 19200, Travel: 4300, Foreign travel: 6500, Equipment: 16000, Participant support: 18000,
      Indirect: 47250}}
  text: |
    UNIVERSITY OF EAST CALLOWAY  |  OUTGOING SUBAWARD  |  Page 1

    [1] Prime Sponsor: National Science Foundation
    [2] Prime Award No.: DRL-2699120
    [3] Prime Award Period: 01/01/2027 to 12/31/2030
    [4] Prime Award Amount: $1,874,000
    [5] Subaward Identifier: S-002918
    [6] Subawardee: Harrowmede College
    [7] Subaward Start Date: 03/01/2027
    [8] Subaward End Date: 02/29/2028
    [9] Total Federal Funds Obligated to Subawardee: $171,250
    [10] Total Federal Funds Committed, All Years: $520,000
    [11] Indirect Rate and Base: 52.5% MTDC
    [12] R&D: Yes

    Appendix I. Budget
    A. Senior and other personnel              60,000
    B. Fringe benefits                         19,200
       Total salaries and benefits             79,200
    C. Equipment (items of $5,000 or more)     16,000
    D. Travel - domestic                        4,300
    E. Travel - international                   6,500
    F. Participant support costs               18,000
    G. Total direct costs                     124,000
    H. Indirect costs                          47,250
    I. Amount of this subaward                171,250

    Appendix II. Conditions
    Rebudgeting out of line F is subject to the University's prior approval. Prior approval is
    waived for equipment and international travel.
    Workshop meals are allowable; entertainment and alcoholic beverages are not.
- name: face-page-checkboxes-18
  key: {subaward: MRH-2026-S14, subrecipient: Dovetail Rehabilitation Hospital, start: 2026-07-01, end: 2027-06-30, obligated: 113000,
    rate: 38, base: salaries-and-fringe, prior_approval: [equipment], budget: {Personnel: 60000, Fringe: 15000, Consultant: 6000,
      Supplies: 3500, Indirect: 28500}}
  text: |
    MERRIDEW REGIONAL HOSPITAL RESEARCH ADMINISTRATION
    Subaward Data Sheet

    Collaborating institution:  Dovetail Rehabilitation Hospital
    Our subaward #:             MRH-2026-S14
    Sponsor award #:            HT9425-26-1-9031
    Performance dates:          01-Jul-2026 to 30-Jun-2027
    Amount authorized:          USD 113,000
    Cost share:                 None

    Indirect cost rate: 38%
    Applied to:  [ ] MTDC   [ ] Total direct costs   [X] Salaries and fringe benefits

    Prior written approval of Merridew is required for the items checked:
      [X] Purchase of equipment
      [ ] Foreign travel
      [X] Change of key personnel
      [ ] Rebudgeting of participant support

    Compliance:  [X] Human subjects (IRB)   [ ] Vertebrate animals (IACUC)

    Attachment 1 - Budget
    Salaries	$60,000
    Fringe (25%)	$15,000
    Consultant fees	$6,000
    Supplies	$3,500
    Indirect	$28,500
    Total	$113,000

    Attachment 2 - Insurance
    General liability of not less than $2,000,000 per occurrence.
- name: face-page-stacked-labels-18
  key: {subaward: TR-0926-11, subrecipient: 'Gallowglass University Research Foundation, Inc.', start: 2026-10-01, end: 2028-12-31,
    obligated: 300000, rates: {2026-10-01: 46, 2027-07-01: 47, 2028-07-01: 48.5}, base: MTDC, cap: 25000,
    unallowable: [lobbying, entertainment]}
  text: |
    STATE OF WEST MARLOW DEPARTMENT OF TRANSPORTATION
    RESEARCH SUBAWARD - SIGNATURE PAGE

    Subaward Number
    TR-0926-11

    Name of Subrecipient
    Gallowglass University Research Foundation, Inc.

    Federal Project Number
    SPR-0099(412)

    Start Date
    October 1, 2026

    Completion Date
    December 31, 2028

    Total Project Estimate
    $487,600.00

    Funds Currently Obligated
    $300,000.00

    ATTACHMENT A - METHOD OF PAYMENT
    The Department reimburses actual cost. Indirect cost is figured on modified
    total direct cost using this schedule:

         From          To            Rate
         10/01/2026    06/30/2027    46.0%
         07/01/2027    06/30/2028    47.0%
         07/01/2028    12/31/2028    48.5%

    Indirect cost may be charged on no more than $25,000 of any one subcontract. The
    Department retains 10% of the last invoice until it accepts the report.

    ATTACHMENT B - INELIGIBLE COSTS
    The following are not eligible for reimbursement:
      - lobbying
      - entertainment
- name: sections-definitions-18
  key: {subaward: OSR-88214, subrecipient: Trustees of Penhallow College, start: 2026-01-16, end: 2028-01-15, obligated: 142200,
    rate: 58, base: MTDC, cap: 50000, threshold: 10000, prior_approval: [equipment, foreign_travel], budget: {Personnel: 122000,
      Fringe: 36600, Supplies: 16400, Travel: 5000, Indirect: 104400}}
  text: |
    SUBCONTRACT OSR-88214
    UNDER OFFICE OF NAVAL RESEARCH GRANT N00014-26-1-9055

    The parties are Ashgrove Institute of Science, hereinafter "Prime", and Trustees of Penhallow
    College, hereinafter "Subcontractor".

    Section 1. Definitions
    1.1 "Equipment" is tangible personal property lasting more than a year whose per-unit acquisition
    cost equals or exceeds ten thousand dollars ($10,000).
    1.2 "MTDC" is all direct cost other than Equipment and tuition, counting up to the first fifty
    thousand dollars ($50,000) of each subaward.

    Section 2. Schedule
    2.1 Work shall commence January 16, 2026 and be completed no later than January 15, 2028.

    Section 3. Limitation of Funds
    3.1 The parties estimate that performance will cost $284,400.
    3.2 Of that estimate, $142,200 has been obligated, which is expected to carry the work through
    January 15, 2027.
    3.3 Subcontractor shall give notice upon spending 75% of the obligated funds.

    Section 4. Rates
    4.1 Fringe benefits are charged at 30% of salary and F&A at fifty-eight percent (58%) of MTDC.

    Section 5. Consent
    5.1 Subcontractor shall neither purchase Equipment nor travel abroad without Prime's advance
    written consent.

    Schedule 1
                           Period 1     Period 2     Cumulative
    Direct labor            $60,000      $62,000       $122,000
    Fringe benefits         $18,000      $18,600        $36,600
    Supplies                 $9,500       $6,900        $16,400
    Travel                   $2,500       $2,500         $5,000
    F&A costs               $52,200      $52,200       $104,400
    Total                  $142,200     $142,200       $284,400
- name: plain-language-contract-18
  key: {subaward: BW-2027-06, subrecipient: Juniper Flats Tribal College, start: 2027-01-01, end: 2027-12-31, obligated: 82500,
    rate: 10, base: TDC, unallowable: [alcohol, lobbying, entertainment], prior_approval: [foreign_travel]}
  text: |
    Brightwater Rural Policy Center
    Research Partner Agreement (No. BW-2027-06)

    1. Who this agreement is between
    "We" are Brightwater Rural Policy Center. "You" are Juniper Flats Tribal College,
    our subrecipient under federal award 90PE9931.

    2. What you will do
    You will survey 400 households on access to child care and give us the data.

    3. When
    The agreement runs from January 1 through December 31, 2027.

    4. How much
    We have obligated $82,500 for your work: $75,000 in direct costs, plus indirect
    costs at 10% of all direct costs. Our whole federal award is $940,000.

    5. What we cannot pay for
    We cannot reimburse alcohol, lobbying, or entertainment.

    6. When to ask first
    Ask us, and wait for a written yes, before any international travel. You need not
    ask before buying equipment.

    7. Protecting participants
    Your tribal review board and our IRB must both approve the survey.

    8. Records
    Keep your records for three years after the last payment.
- name: roman-articles-hospital-18
  key: {subaward: CRS-19-2026, subrecipient: Aldermoor University School of Medicine, start: 2026-12-01, end: 2027-11-30,
    obligated: 182164.50, rate: 26, base: MTDC, unallowable: [entertainment], budget: {Personnel: 78500, Fringe: 22765,
      Supplies: 4310, Consultant: 9000, Patient care: 25800, Rent: 12000, Indirect: 29789.50}}
  text: |
    CLINICAL RESEARCH SUBAWARD AGREEMENT
    Agreement # CRS-19-2026

    THIS AGREEMENT, executed November 12, 2026, is by and between Mount Averil Hospital ("Hospital") and
    Aldermoor University School of Medicine, an institution having offices at 40 Pinion Street ("Site").

    ARTICLE I - TERM
    The Site's period of performance shall extend from December 1, 2026 up to and including November 30,
    2027.

    ARTICLE II - PAYMENT
    Hospital shall reimburse Site in an amount not to exceed $182,164.50, which is hereby obligated.
    Because the work is done in leased space, Site's off-campus rate of 26% MTDC applies rather than its
    on-campus rate of 61%.

    ARTICLE III - BUDGET
    Investigator and coordinator salaries.........$78,500.00
    Fringe benefits at 29%........................$22,765.00
    Supplies.......................................$4,310.00
    Consulting services............................$9,000.00
    Outpatient care costs.........................$25,800.00
    Clinic space rental...........................$12,000.00
    Subtotal.....................................$152,375.00
    Facilities & administrative...................$29,789.50
    Grand total..................................$182,164.50

    ARTICLE IV - RESTRICTIONS
    Entertainment expenses are not reimbursable. Any protocol change needs prior IRB approval.

    ARTICLE V - INSURANCE
    Site shall maintain malpractice coverage of $3,000,000, with a deductible of no more than $25,000.
- name: letter-agreement-year-one-18
  key: {subaward: G-7718-3, subrecipient: Foxglove Mountain Observatory, start: 2026-10-01, end: 2029-09-30, obligated: 64000,
    rate: 33.5, base: salaries, threshold: 5000, prior_approval: [equipment]}
  text: |
    OFFICE OF THE VICE PROVOST FOR RESEARCH
    Tamarack Ford University

    21 September 2026

    Dr. Ysolde Marchetto
    Foxglove Mountain Observatory

    Dear Dr. Marchetto:

    LETTER SUBAWARD G-7718-3

    Tamarack Ford University has received grant AST-2698804, totaling $912,300,
    and by this letter issues a subaward to Foxglove Mountain Observatory (the
    "Observatory") for three years beginning 1 October 2026 and ending 30
    September 2029.

    We expect to provide $198,000 over the life of the project. For now, only the
    first increment, $64,000, is available to spend.

    Your indirect costs will be paid at 33.5%, applied to salaries and wages only.
    Your fringe rate of 31.2% is accepted as proposed.

    We treat anything priced at $5,000 or more per unit as equipment. Such
    purchases need my written approval in advance. Observing trips to Chile were
    part of the proposal, and no approval is needed for foreign travel.

    Your signature below shows acceptance.

    Yours truly,

    Crispin Adeyemo-Hart
    Associate Director

    Accepted: ______________________
- name: state-award-letter-18
  key: {subaward: SCB-27-208, subrecipient: Millbrace State College, start: 2027-04-01, end: 2028-09-29, obligated: 74520,
    rate: 8, base: TDC, unallowable: [lobbying, alcohol], budget: {Personnel: 44000, Fringe: 13200, Travel: 2800,
      Supplies: 7500, Publications: 1500, Indirect: 5520}}
  text: |
    State of Verrin
    Department of Agriculture and Markets

    March 10, 2027

    President Honora Blackstowe
    Millbrace State College

    RE: Specialty Crop Research Subaward; Contract No. SCB-27-208

    Dear President Blackstowe:

    On behalf of the Commissioner, I am happy to award Millbrace State College the sum of
    Seventy-Four Thousand Five Hundred Twenty and 00/100 Dollars ($74,520.00) for trials of
    blight-resistant hops. The money comes from federal award 26SCBPVR9001, dated September
    30, 2026, for $1,286,455.

    The grant period is 4/1/2027 - 9/29/2028. We approved these costs:

      * Personnel: $44,000
      * Fringe benefits: $13,200
      * Travel: $2,800
      * Supplies: $7,500
      * Publication costs: $1,500
      * Indirect costs: $5,520

    Program rules hold indirect costs to eight percent of total direct costs. Grant funds
    may not go toward lobbying activities or the purchase of alcoholic beverages, including
    for tastings.

    Very truly yours,
    Lucan Petrosyne, Grants Administrator
- name: purchase-order-caps-18
  key: {subaward: 7000346619, subrecipient: BELLWETHER PLAINS UNIVERSITY, start: 2026-08-16, end: 2027-08-15, obligated: 96000,
    rate: 49, base: MTDC, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment,
      foreign_travel]}
  text: |
    CARRAWAY INSTITUTE OF TECHNOLOGY
    *** PURCHASE ORDER ***

    P.O. NO: 7000346619          REV: 0          DATE: 08/04/2026          PAGE 1 OF 1

    SUBRECIPIENT: BELLWETHER PLAINS UNIVERSITY
    REMIT TO: PO BOX 4410, SPONSORED RECEIVABLES
    DELIVER TO: PROF. N. ISKANDRY, BLDG 12

    ITEM  DESCRIPTION                                  UNIT PRICE     EXTENDED
    001   RESEARCH SUBAWARD, FIRST $25,000              25,000.00    25,000.00
    002   RESEARCH SUBAWARD, BALANCE                    71,000.00    71,000.00

                                          TOTAL FUNDED THIS ORDER    96,000.00

    PRIME CONTRACT FA9550-26-1-9902, CEILING $3,200,000
    PERIOD OF PERFORMANCE 16 AUG 2026 THRU 15 AUG 2027
    THE P.O. NUMBER SERVES AS THE SUBAWARD NUMBER AND MUST APPEAR ON INVOICES.

    CLAUSES
    10  OVERHEAD IS BILLABLE AT 49% OF MTDC. SELLER'S BASE INCLUDES THE FIRST $25,000
        OF EACH OF ITS OWN SUBCONTRACTS.
    20  BUYER'S PRIOR WRITTEN APPROVAL IS REQUIRED FOR EQUIPMENT AND FOR TRAVEL
        OUTSIDE THE U.S.
    30  UNALLOWABLE: ALCOHOL, ENTERTAINMENT, LOBBYING.

    BUYER: G. WOLCOTT-AMES
- name: purchase-order-hospital-18
  key: {subaward: RP-260551, subrecipient: Nettlecombe Biostatistics Institute, start: 2026-05-15, end: 2027-02-28, obligated: 45600,
    budget: {Personnel: 30000, Fringe: 7200, Other: 800, Indirect: 7600}}
  text: |
    Lanternhill Eye and Ear Infirmary
    Research Purchase Order

    Order number      RP-260551
    Order date        May 6, 2026
    Issued to         Nettlecombe Biostatistics Institute
    Requested by      Dr. Fenella Obuasi
    Charge to         R21EY900746 (grant ends April 30, 2028)

    This order is a subaward of federal funds for the analysis of retinal imaging data.

    Work begins       May 15, 2026
    Work ends         February 28, 2027

    Cost breakdown
      Salaries                  $30,000.00
      Payroll benefits           $7,200.00
      Other direct costs           $800.00
      Indirect costs             $7,600.00
      Sales tax                     exempt
      Total obligated           $45,600.00

    Conditions
    Invoice quarterly for actual costs. A data use agreement and an IRB determination must be
    on file before images are sent. The Institute shall hold cyber liability insurance of
    $1,000,000. Invoices over $10,000 should come with a ledger printout.

    Approved electronically by Osric Vandermeel, Supply Chain
- name: notice-continuation-18
  key: {subaward: ECN-25-017, subrecipient: University of Southern Ardmoor, start: 2025-06-01, end: 2027-05-31, obligated: 263400,
    rate: 53, base: MTDC, cap: 50000, threshold: 7500, unallowable: [alcohol], prior_approval: [foreign_travel, participant_support_rebudget]}
  text: |
    ESTUARY COLLABORATIVE NETWORK
    Notice of Subaward and Information Required by 2 CFR 200.332

    (i)     Subrecipient name: University of Southern Ardmoor
    (ii)    Unique entity identifier: ZZ41KQ7TEST9
    (iii)   Federal Award Identification Number: NA25NOS9990218
    (iv)    Federal award date: April 22, 2025
    (v)     Subaward period of performance: June 1, 2025 to May 31, 2027
    (vi)    Current budget period: June 1, 2026 to May 31, 2027
    (vii)   Federal funds obligated by this action: $134,900
    (viii)  Total federal funds obligated to the subrecipient, including this action:
    $263,400
    (ix)    Total amount committed to the subrecipient: $405,000
    (x)     Pass-through entity: Estuary Collaborative Network
    (xi)    Pass-through entity's own indirect rate: 21%
    (xii)   Subrecipient's indirect cost rate: 53% of modified total direct costs
    (xiii)  Subaward number: ECN-25-017

    Remarks

    Under the subrecipient's rate agreement, the capitalization level for equipment is
    $7,500, and the first $50,000 of each subaward it issues bears indirect cost.

    Requests for foreign travel, and requests to reallocate participant support funds,
    must be submitted to and approved by the Network thirty days ahead.

    Alcoholic beverages are never an allowable charge.

    Issued May 18, 2026 by Winifred Kasprowe, Director of Awards
- name: amendment-restated-budget-18
  key: {subaward: RF-61120, subrecipient: Oxbarrow University, start: 2025-09-01, end: 2027-08-31, obligated: 243000,
    rate: 50, base: MTDC, budget: {Personnel: 104000, Fringe: 31200, Supplies: 9800, Travel: 5000, Equipment: 18000,
      Indirect: 75000}}
  text: |
    FIRST AMENDMENT TO SUBAWARD AGREEMENT RF-61120

    This First Amendment is entered into as of June 15, 2026 between the Research Foundation of
    Glimmerton State ("Foundation") and Oxbarrow University ("Subrecipient").

    RECITALS
    The parties made a Subaward Agreement in the amount of $180,000 under prime award 2599310.
    The sponsor has since granted Foundation a supplement of $120,000.

    AGREEMENT
    1. Article 2 is restated to read: "The period of performance is September 1, 2025 through
    August 31, 2027."

    2. Foundation adds $63,000, bringing the cumulative amount obligated to $243,000.

    3. Exhibit B is replaced by the Revised column below.

                            Current       Change      Revised
       Salaries              84,000       20,000      104,000
       Fringe benefits       25,200        6,000       31,200
       Supplies               6,800        3,000        9,800
       Travel                 4,000        1,000        5,000
       Equipment                  0       18,000       18,000
       Indirect costs        60,000       15,000       75,000
       Total                180,000       63,000      243,000

    4. The indirect cost rate continues to be 50% of MTDC.

    5. Except as amended here, the Subaward Agreement is ratified.

    Signed: Delphine Arkwell (Foundation); Matthias Orrowmore (Subrecipient)
- name: original-then-rate-change-18
  key: {subaward: HMC-4408, subrecipient: Cobaltine University, start: 2026-01-01, end: 2028-12-31, obligated: 330000,
    base: MTDC, unallowable: [entertainment], prior_approval: [equipment], rate: 59}
  text: |
    HEATHERCROSS MEDICAL CENTER
    Subaward Agreement

    Subaward No.: HMC-4408
    Subrecipient: Cobaltine University
    Prime Award No.: R01HL900655
    Period of Performance: January 1, 2026 - December 31, 2028
    Amount Obligated: $160,000
    Estimated Total: $505,000

    1. F&A costs are payable at 57% of modified total direct costs.
    2. Equipment purchases require the Center's prior approval.
    3. Foreign travel requires the Center's prior approval.
    4. Entertainment costs may not be billed.
    5. Swine studies shall follow an IACUC-approved protocol.

    =====================================

    Amendment No. 1
    Issued December 11, 2026

    (a) Second-year funding of $170,000 is released. The amount obligated is now
    $330,000.

    (b) Subrecipient has a new rate agreement. For costs incurred on or after January
    1, 2027, the F&A rate is 59%. The 57% rate still applies from January 1, 2026 to
    December 31, 2026.

    (c) Paragraph 3 is deleted. Foreign travel no longer needs prior approval.

    (d) The period of performance is unchanged.
- name: change-order-deobligation-18
  key: {subaward: P0193355, subrecipient: Stillwater Gap Research Corporation, start: 2025-11-01, end: 2027-01-31, obligated: 151500}
  text: |
    UNIVERSITY OF NORTH PELLAM
    CHANGE ORDER TO SUBAWARD

    Subaward/PO number: P0193355
    Change order: 02
    Date: November 20, 2026
    Subrecipient: Stillwater Gap Research Corporation
    Prime award: DE-EE0099471

    Reason for change: The investigator is leaving, and Task 4 returns to the University.

                             Before this change      After this change
    Start date               11/01/2025              11/01/2025
    End date                 10/31/2027              01/31/2027
    Amount obligated         $210,000.00             $151,500.00

    This change order de-obligates $58,500.00.
    Costs incurred after the new end date will not be paid.
    A final invoice and property report are due by April 1, 2027.

    The insurance requirement of $1,000,000 per occurrence survives until closeout.
    No other provision is affected.

    University: Ottoline Faraday-Nwosu, Subcontracts Manager
    Subrecipient: Jerrold Vinterhay, President
