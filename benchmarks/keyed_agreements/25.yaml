# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: boxed-face-page-25
  key: {subaward: 27-SUB-0312, subrecipient: Mirefield Agricultural and Technical University, start: 2027-03-01, end: 2029-02-28,
    obligated: 226820, rate: 46.5, base: MTDC, threshold: 10000, prior_approval: [foreign_travel], budget: {Personnel: 102000,
      Fringe: 25500, Travel: 6000, Foreign travel: 8000, Supplies: 6500, Equipment: 10000, Indirect: 68820}}
  text: |
    +--------------------------------------------------------------------------+
    | UNIVERSITY OF CALDERWYN                        OUTGOING SUBAWARD         |
    +--------------------------------------------------------------------------+
    | Subawardee: Mirefield Agricultural and Technical University              |
    +------------------------------------+-------------------------------------+
    | Subaward #: 27-SUB-0312            | Prime #: IOS-2990876                |
    | Performance begins: Mar 1, 2027    | Prime begins: Jan 1, 2027           |
    | Performance ends: Feb 28, 2029     | Prime ends: Dec 31, 2030            |
    | Obligated: $226,820                | Prime amount: $1,904,300            |
    +------------------------------------+-------------------------------------+

    Appendix I. Terms
    The Subawardee will phenotype sorghum lines under drought.
    Each foreign trip, even if budgeted, must be approved in advance by Calderwyn.
    Equipment in the budget below may be bought without further approval.
    The Subawardee's capitalization threshold is $10,000.

    Appendix II. Budget
                              Period 1    Period 2    Cumulative
    Salaries                   $50,000     $52,000      $102,000
    Fringe (25%)               $12,500     $13,000       $25,500
    Travel - domestic           $3,000      $3,000        $6,000
    Travel - foreign                $0      $8,000        $8,000
    Supplies                    $4,500      $2,000        $6,500
    Equipment                  $10,000          $0       $10,000
    Direct costs               $80,000     $78,000      $158,000
    MTDC base                  $70,000     $78,000      $148,000
    Indirect @ 46.5%           $32,550     $36,270       $68,820
    Total                     $112,550    $114,270      $226,820
- name: data-sheet-checkboxes-25
  key: {subaward: VMC61904, subrecipient: The Orlanthe Eye Institute, start: 2026-02-01, end: 2027-01-31, obligated: 154300,
    rate: 62, base: MTDC, unallowable: [lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    VESPERLY MEDICAL CENTER
    Subaward Data Sheet

    PART A - IDENTIFICATION
    Prime Recipient:            Vesperly Medical Center
    Subrecipient Organization:  The Orlanthe Eye Institute
    Subaward Identifier:        VMC61904
    Sponsor Award:              W81XWH-25-1-9931

    PART B - TIME AND MONEY
    Start Date:                 02/01/26
    End Date:                   01/31/27
    Current Authorization:      $154,300
    Projected, all years:       $480,900
    Fringe Benefit Rate:        33.4%
    F&A Rate:                   62%
    F&A Base:                   [X] MTDC   [ ] TDC   [ ] Salaries and wages

    PART C - PRIOR APPROVAL IS REQUIRED FOR THE ITEMS CHECKED
    [X] Equipment purchases
    [X] Foreign travel
    [ ] Rebudgeting of participant support
    [X] Change in scope

    ATTACHMENT 1 - FLOW-DOWN TERMS
    Animal work must await both IACUC approval and the sponsor's second-level review. Lobbying
    costs may not be charged to this Subaward. Records shall be kept for three years after the
    final invoice.
- name: face-page-two-rates-25
  key: {subaward: A26-0077-S002, subrecipient: Trustees of Penhallam College, start: 2026-07-01, end: 2028-06-30, obligated: 213800,
    rates: {2026-07-01: 51, 2027-07-01: 53}, base: MTDC, cap: 25000, budget: {Personnel: 104000, Fringe: 26000,
      Publications: 4000, Supplies: 6000, Tuition: 1000, Indirect: 72800}}
  text: |
    IVERNESS STATE UNIVERSITY - SUBRECIPIENT AGREEMENT

    Box 1  Agreement No.      A26-0077-S002
    Box 2  Subrecipient       Trustees of Penhallam College
    Box 3  Prime Sponsor      NASA, grant 80NSSC26K9907
    Box 4  Project Dates      From July 1, 2026   To June 30, 2028
    Box 5  Funds Obligated    $213,800 (both years)
    Box 6  Cost Sharing       None

    Schedule A - Indirect Costs
    Subrecipient's rate agreement dated March 3, 2025 provides:
      TYPE     FROM          TO            RATE     LOCATION
      Pred.    07/01/2026    06/30/2027    51.00%   On campus
      Pred.    07/01/2027    06/30/2028    53.00%   On campus
    Base: modified total direct costs, consisting of salaries, fringe benefits, supplies,
    services, travel and up to the first $25,000 of each subaward.

    Schedule B - Budget
                             FY27        FY28       Total
      Salaries             52,000      52,000     104,000
      Fringe               13,000      13,000      26,000
      Publication costs     1,000       3,000       4,000
      Supplies              4,000       2,000       6,000
      Tuition remission     1,000           -       1,000
      Indirect costs       35,700      37,100      72,800
      Total               106,700     107,100     213,800
- name: roman-articles-25
  key: {subaward: 2026-CR-58, subrecipient: 'Hollin & Weir Biosciences, Inc.', start: 2026-11-15, end: 2028-11-14, obligated: 175000,
    rate: 35, base: TDC, threshold: 2500, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    COOPERATIVE RESEARCH SUBAGREEMENT
    Contract No. 2026-CR-58

    BETWEEN Thornquist University, hereinafter UNIVERSITY,
    AND Hollin & Weir Biosciences, Inc., hereinafter COLLABORATOR.

    I. BACKGROUND
    UNIVERSITY received cooperative agreement U19AI990207 on August 3, 2026 in the
    amount of $7,450,000.

    II. PERIOD
    This Subagreement commences November 15, 2026 and, unless sooner terminated on
    thirty days' notice, continues in effect until November 14, 2028.

    III. LIMITATION OF FUNDS
    While the parties expect the work to cost $390,000 in all, UNIVERSITY's present
    obligation shall not exceed ONE HUNDRED SEVENTY-FIVE THOUSAND AND 00/100
    DOLLARS.

    IV. BURDEN
    COLLABORATOR may bill fringe benefits at 22% of labor and indirect costs at
    thirty-five percent of all direct costs. No fee is payable.

    V. PROPERTY
    "Equipment" is tangible property having an acquisition cost of at least $2,500.
    COLLABORATOR shall buy none without the prior written consent of UNIVERSITY.

    VI. EXCLUDED CHARGES
    In no event shall UNIVERSITY be charged for liquor or entertainment.

    VII. LIABILITY
    Neither party's liability shall exceed $250,000.
- name: decimal-sections-25
  key: {subaward: CWB-R-1409, subrecipient: Northern Averill University, start: 2026-04-15, end: 2027-10-14, obligated: 126000,
    rate: 26, base: MTDC, cap: 25000, unallowable: [lobbying, entertainment], budget: {Personnel: 45000, Fringe: 13500,
      Travel: 6500, Rent: 7600, Subcontract: 30000, Indirect: 23400}}
  text: |
    STATE CONSERVATION AND WILDLIFE BOARD
    INTERAGENCY RESEARCH AGREEMENT CWB-R-1409

    1.0 PARTIES
    1.1 The Board, as pass-through entity for federal grant F26AF99018, contracts with Northern Averill University (the "Performing Party").
    2.0 TERM
    2.1 Allowable costs may be incurred on or after April 15, 2026.
    2.2 This Agreement terminates October 14, 2027. Audit rights survive until October 14, 2030.
    3.0 CONSIDERATION
    3.1 The Board has encumbered $126,000.00 for this Agreement, which is the maximum it will pay.
    3.2 Because the work is done at a field station, the off-campus rate of 26% MTDC applies rather than the on-campus rate of 49%.
    3.3 Indirect costs may be taken on only the first $25,000 of any subcontract.
    4.0 BUDGET
        a. Personnel                      $45,000.00
        b. Fringe Benefits                $13,500.00
        c. Travel                          $6,500.00
        d. Rent (field station)            $7,600.00
        e. Subcontract (aerial survey)    $30,000.00
        f. Total Direct (a-e)            $102,600.00
        g. Indirect                       $23,400.00
        h. Total (f+g)                   $126,000.00
    5.0 RESTRICTIONS
    5.1 Neither lobbying nor entertainment is an eligible expense.
    5.2 Capture of animals is subject to prior approval by the Performing Party's IACUC.
    5.3 Transfers of under 10% between lines need no approval.
- name: foundation-letter-25
  key: {subaward: LT-26-09, subrecipient: Carrowmede School of Nursing, start: 2026-09-01, end: 2028-08-31, obligated: 55000,
    rate: 10, base: TDC, unallowable: [lobbying, alcohol]}
  text: |
    THE LINNET TRUST FOR RURAL HEALTH

    August 6, 2026

    Dean Philippa Ngata-Rourke
    Carrowmede School of Nursing

    Dear Dean Ngata-Rourke:

    Congratulations. Our review committee has chosen Carrowmede School of Nursing to
    receive a research subaward (no. LT-26-09) under the Trust's federal cooperative
    agreement U1CRH99022.

    Dates. Your project starts September 1, 2026 and ends August 31, 2028.

    Funding. You asked for $132,000, and the committee recommended $110,000 over the
    two years. This letter releases the first $55,000. The rest depends on progress
    and on our own continuation award, expected in July 2027.

    Overhead. We allow 10% on top of total direct costs.

    Use of funds. The award cannot be used for lobbying or to buy alcoholic drinks.
    You do not need to ask us before buying equipment or changing travel plans.

    Human subjects. Send us your IRB's determination before the first interview.

    With best wishes,

    Tobiah Wexcombe
    Vice President, Programs
- name: memo-letter-budget-25
  key: {subaward: GR-77014-2, subrecipient: Eskerdale Tribal College, start: 2027-05-15, end: 2027-12-31, obligated: 62250,
    rate: 37.5, base: salaries-and-fringe, prior_approval: [participant_support_rebudget], budget: {Personnel: 18000,
      Fringe: 4000, Participant support: 29000, Travel: 3000, Indirect: 8250}}
  text: |
    Brackenridge Falls University
    Sponsored Programs

    April 27, 2027

    President Alun Redfeather-Moss
    Eskerdale Tribal College

    RE: Award of subgrant GR-77014-2

    Dear President Redfeather-Moss:

    Brackenridge Falls University ("BFU") hereby grants to Eskerdale Tribal College ("ETC")
    the sum of $62,250.00 for undergraduate hydrology research during the period May 15 -
    December 31, 2027, to be spent as follows:

         Mentor salaries . . . . . . . . . . . . $18,000
         Fringe benefits . . . . . . . . . . . .  $4,000
         Participant support . . . . . . . . . . $29,000
         Staff travel  . . . . . . . . . . . . .  $3,000
         Indirect costs  . . . . . . . . . . . .  $8,250

    ETC's indirect cost rate is 37.5%, applied to salaries and wages including fringe
    benefits. Any reallocation of participant support to other categories has to be cleared
    with BFU in writing first.

    BFU's own award (EAR-2990340) closes on April 30, 2028, so we must have your last
    invoice by February 15, 2028.

    Cordially,
    Nessa Villibrand
- name: purchase-order-caps-25
  key: {subaward: 4500918832, subrecipient: DRUMLIN POINT UNIVERSITY, start: 2026-06-01, end: 2027-05-31, obligated: 98750,
    rate: 58, base: MTDC, unallowable: [alcohol, entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    HAVERSTOKE RESEARCH INSTITUTE                       PAGE 1 OF 1
    PURCHASE ORDER

    PO NUMBER: 4500918832
    PO DATE:   05/19/2026
    PO TYPE:   SUBAWARD - COST REIMBURSABLE

    SUBRECIPIENT: DRUMLIN POINT UNIVERSITY
    REMIT TO:     BURSAR, LOCKBOX 7714

    ITEM  DESCRIPTION                          UNIT PRICE     NET VALUE
    0010  SUBAWARD, FIRST 25K                        1.00     25,000.00
    0020  SUBAWARD, OVER 25K                         1.00     73,750.00
                                        TOTAL FUNDED USD      98,750.00

    HEADER TEXT:
    THE PO NUMBER SERVES AS THE SUBAWARD NUMBER.
    POP: 06/01/2026 - 05/31/2027
    PRIME: R01NS990518, 04/01/2025 - 03/31/2030
    F&A IS PAYABLE AT 58% OF MTDC. FRINGE AT ACTUAL, EST. 29.5%.
    NO EQUIPMENT PURCHASES OR FOREIGN TRAVEL WITHOUT PRIOR WRITTEN
    APPROVAL OF THE INSTITUTE.
    ALCOHOL AND ENTERTAINMENT WILL NOT BE REIMBURSED.
    INVOICES OVER $25,000 MUST INCLUDE A LEDGER DETAIL REPORT.

    AUTHORIZED BY: G. ABERNOTT, PROCUREMENT
- name: service-order-25
  key: {subaward: SO-27-2206, subrecipient: Cindervale Geological Survey Association, start: 2027-04-05, end: 2027-11-19,
    obligated: 51400, budget: {Personnel: 27000, Fringe: 8100, Travel: 7300, Consultant: 6000, Other: 3000}}
  text: |
    Stannard Mines College - Purchasing Office
    ORDER FOR SUBRECIPIENT SERVICES

    Order no. SO-27-2206                       Date: March 22, 2027
    To: Cindervale Geological Survey Association
    Attention: Rufus Eldergast
    Charge to: Fund 53-1180, federal award G27AC99004

    Please furnish the following, as a subrecipient under the award above:
    Core logging and sample curation for the Cindervale basin study.

    Work to start: April 5, 2027
    Work to be complete by: November 19, 2027

       Wages                           27,000.00
       Payroll taxes and benefits       8,100.00
       Field travel                     7,300.00
       Consultant fees                  6,000.00
       Other direct costs               3,000.00
       Amount of this order           $51,400.00

    Instructions
    Invoice actual costs monthly. A 5% retainage is held until the logs are accepted.
    Before entering College property, furnish a certificate showing workers' compensation and
    $2,000,000 aggregate general liability.
    The College is exempt from sales tax.
- name: notice-continuation-25
  key: {subaward: CTN-08-Y3, subrecipient: Ravensholt Regional Medical Center, start: 2024-08-01, end: 2027-07-31, obligated: 512600,
    rate: 41, base: MTDC, threshold: 5000, prior_approval: [equipment]}
  text: |
    PEDIATRIC AIRWAY TRIALS NETWORK
    Coordinating Center at Ulverby University

    NOTICE OF SUBAWARD

    Site (subrecipient): Ravensholt Regional Medical Center
    Site investigator: Kasimir Oyelle, MD
    Subaward reference: CTN-08-Y3
    Parent grant: UG1HD990140 (05/01/2024 - 04/30/2029)
    Issue date: 07/17/2026

    Period of performance: 08/01/2024 through 07/31/2027

    FUNDING HISTORY
      Year 1                                 $160,000
      Year 2                                 $171,400
      Year 3 (this notice)                   $181,200
      Cumulative amount awarded              $512,600
      Recommended future support, Year 4     $184,000

    TERMS
    1. Facilities and administrative costs are reimbursed at the site's negotiated rate,
    currently 41.0 percent of modified total direct costs.
    2. The site must get the Coordinating Center's approval before ordering equipment, that
    is, any item of $5,000 or more.
    3. Prior approval is waived for foreign travel to the network's annual meeting or
    elsewhere.
    4. Enrollment stops if IRB approval lapses.
- name: notice-question-form-25
  key: {subaward: EPS-2026-S14, subrecipient: Gorsemoor College, start: 2026-08-16, end: 2027-08-15, obligated: 70500,
    rate: 55, base: salaries, unallowable: [entertainment, alcohol, lobbying], prior_approval: [foreign_travel, participant_support_rebudget],
    budget: {Personnel: 30000, Fringe: 6000, Supplies: 7500, Participant support: 9000, Publications: 1500, Indirect: 16500}}
  text: |
    Statewide Research Capacity Office
    Notice of Seed Subaward EPS-2026-S14

    Recipient institution
      Gorsemoor College
    Source of funds
      NSF OIA-2990019, a $20,000,000 award to the University of Tollan
    Award period
      August 16, 2026 to August 15, 2027
    Award amount
      $70,500

    Approved costs
      Salaries                     30,000
      Fringe benefits               6,000
      Laboratory supplies           7,500
      Participant support           9,000
      Publication charges           1,500
      Indirect                     16,500

    Indirect costs
      55% of salaries and wages only.
    What needs our approval first
      International travel; moving money out of the participant support line.
    What does not need approval
      Equipment; domestic travel; a change of student workers.
    What we cannot pay for
      Entertainment, alcohol, lobbying.
- name: no-cost-extension-letter-25
  key: {subaward: HU-3318-B, subrecipient: Ferncastle Botanical Garden, start: 2024-10-01, end: 2027-03-31, obligated: 148900}
  text: |
    Hethering University
    Office of Research Contracts

    September 8, 2026

    Ms. Oriel Banterby
    Ferncastle Botanical Garden

    Amendment 1 (No-Cost Extension) to Subaward HU-3318-B
    Prime award DEB-2990782

    Dear Ms. Banterby:

    In answer to your request of August 21, 2026, the University agrees to give
    Ferncastle Botanical Garden, the subrecipient, six more months to finish the
    seed bank study.

    The subaward was to have ended on September 30, 2026. Its period of performance
    now reads October 1, 2024 through March 31, 2027.

    No funds are added. The total obligated stays at $148,900, of which our records
    show $31,455.20 unspent.

    Your final invoice is now due May 30, 2027. Everything else in the subaward
    stands.

    Sincerely,
    Lucan Ferreby, Contracts Officer

    Accepted: ____________________   Date: __________
- name: original-and-restated-budget-25
  key: {subaward: MGH-S-2044, subrecipient: University of Saltmarch, start: 2026-01-01, end: 2027-12-31, obligated: 258000,
    rate: 50, base: MTDC, threshold: 5000, unallowable: [alcohol], prior_approval: [equipment], budget: {Personnel: 120000,
      Fringe: 30000, Supplies: 10000, Equipment: 18000, Indirect: 80000}}
  text: |
    MERRIGOLD GENERAL HOSPITAL
    Research Subaward MGH-S-2044

    Section 1. The Hospital issues this subaward to University of Saltmarch ("Subrecipient").
    Section 2. The term is 1/1/2026 to 12/31/2026.
    Section 3. The amount obligated is $120,000.
    Section 4. Indirect costs are 50% of MTDC. Equipment ($5,000 or more per item) is outside
    the base.
    Section 5. Alcoholic beverages are unallowable.
    Section 6. Budget:
        Personnel          60,000
        Fringe             15,000
        Supplies            5,000
        Indirect           40,000
        Total             120,000

    FIRST AMENDMENT, effective December 1, 2026

    (1) The term in Section 2 is extended through 12/31/2027.
    (2) A further $138,000 is obligated, bringing the amount in Section 3 to $258,000.
    (3) Section 6 is superseded by this cumulative budget:
        Personnel         120,000
        Fringe             30,000
        Supplies           10,000
        Equipment          18,000
        Indirect           80,000
        Total             258,000
    (4) A new Section 7 is added: "Subrecipient shall obtain the Hospital's written approval
    before each purchase of equipment."
- name: amendment-rate-correction-25
  key: {subaward: DOA-SC-25-31, subrecipient: Wintle Prairie University, obligated: 204750, rate: 44, base: MTDC, cap: 50000,
    threshold: 10000}
  text: |
    STATE DEPARTMENT OF AGRICULTURE
    SECOND AMENDMENT TO RESEARCH SUBAWARD DOA-SC-25-31

    This Second Amendment is between the Department and Wintle Prairie University
    ("Subrecipient").

    RECITALS

    A. The parties signed the Subaward on November 4, 2025 and first amended it on March
    2, 2026.
    B. The Subaward misquoted the Subrecipient's negotiated rate agreement, and the
    parties wish to correct it for the whole term.

    AGREEMENT

    1. Paragraph 6(a). The indirect cost rate of 42% is struck, and 44% of modified total
    direct costs is substituted.

    2. Paragraph 6(b). The amount of each lower-tier subaward included in the base is
    raised from $25,000 to $50,000.

    3. Paragraph 9. The equipment threshold, previously $5,000, is $10,000.

    4. This Amendment changes neither the term nor the total obligated, which is
    $204,750.00.

    Department: Marisol Thackerby, Deputy Commissioner
    Date: June 10, 2026

    Subrecipient: Egon Pellwater, Director of Sponsored Programs
    Date: June 15, 2026
