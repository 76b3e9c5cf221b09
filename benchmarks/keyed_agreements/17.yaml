# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-university-17
  key: {subaward: QU-26-0418, subrecipient: Marrowgate State University, start: 2026-09-01, end: 2027-08-31, obligated: 193900,
    rate: 54, base: MTDC, prior_approval: [equipment, foreign_travel], budget: {Personnel: 82000, Fringe: 24600,
      Travel: 3400, Supplies: 5000, Tuition: 16800, Indirect: 62100}}
  text: |
    COST REIMBURSEMENT RESEARCH SUBAWARD

    Federal Awarding Agency: National Institutes of Health
    Pass-Through Entity (PTE): Quillhaven University     Subrecipient: Marrowgate State University
    PTE PI: Odalys Fenwright                             Sub PI: Tobiah Nkemdirim
    PTE Federal Award No: 1R01GM900417-01                Subaward No: QU-26-0418
    Federal Award Issue Date: 08/11/2026                 Total Federal Award to PTE: $688,410
    Project Title: Chaperone Traffic in Ageing Yeast

    Subaward Period of Performance:                      Amount Funded This Action: $193,900
      Start: 09/01/2026   End: 08/31/2027
    Estimated Project Period (if incrementally funded):  Incrementally Estimated Total: $801,000
      Start: 09/01/2026   End: 08/31/2030

    Terms and Conditions
    1. PTE awards a cost reimbursable subaward, as described above, to Subrecipient, which acts as an independent entity.
    2. Subrecipient shall invoice not more often than monthly. The invoice marked FINAL is due 60 days after the end date.

    Attachment 2 - Special Terms
    Equipment purchases and foreign travel each require the written approval of PTE's Authorized Official in advance.
    Recombinant DNA work is subject to review by the Subrecipient's Institutional Biosafety Committee.

    Attachment 5 - Budget
    Indirect Cost Rate (IDC) Applied: 54%     Rate Type: Modified Total Direct Costs
    Salaries                     82,000
    Fringe benefits (30%)        24,600
    Domestic travel               3,400
    Laboratory supplies           5,000
    Tuition remission            16,800
    Total direct costs          131,800
    Indirect costs               62,100
    Total costs                 193,900
- name: face-page-hospital-boxes-17
  key: {subaward: SBH-RA-7702, subrecipient: 'Pellucid Bay Medical Center, Inc.', start: 2026-04-01, end: 2028-03-31, obligated: 126000,
    rate: 40, base: MTDC, unallowable: [alcohol, entertainment], budget: {Personnel: 112000, Fringe: 28000, Supplies: 10000,
      Patient care: 45000, Indirect: 60000}}
  text: |
    ST. BRANNOCK CHILDREN'S HOSPITAL - RESEARCH SUBAWARD FACE SHEET
    +--------------------------------------+--------------------------------------+
    | 1. Subaward number                   | 2. Prime award number                |
    |    SBH-RA-7702                       |    5U01HD900233-03                   |
    +--------------------------------------+--------------------------------------+
    | 3. Subrecipient legal name           | 4. Prime project period              |
    |    Pellucid Bay Medical Center, Inc. |    04/01/2024 - 03/31/2029           |
    +--------------------------------------+--------------------------------------+
    | 5. Subaward period of performance    | 6. Funds obligated to date           |
    |    04/01/2026 - 03/31/2028           |    $126,000.00                       |
    +--------------------------------------+--------------------------------------+
    | 7. Site investigator                 | 8. Anticipated total                 |
    |    Ingrith Vasquale, MD              |    $255,000.00                       |
    +--------------------------------------+--------------------------------------+

    ATTACHMENT A: CONDITIONS
    A1. No child may be enrolled until the Hospital holds a copy of the site's IRB approval.
    A2. Facilities and administrative costs are paid at 40% of modified total direct costs.
    Patient care charges carry no F&A.
    A3. The Hospital will not pay for alcoholic beverages or entertainment.
    A4. The site shall carry professional liability cover of $1,000,000 per claim and
    $3,000,000 in the aggregate.

    ATTACHMENT B: BUDGET
                               Year 1      Year 2       Total
    Salaries and wages         55,000      57,000     112,000
    Employee benefits          13,750      14,250      28,000
    Clinical supplies           6,250       3,750      10,000
    Patient care costs         21,000      24,000      45,000
      Direct subtotal          96,000      99,000     195,000
    F&A                        30,000      30,000      60,000
      TOTAL                   126,000     129,000     255,000
- name: face-page-state-agency-17
  key: {subaward: DWR-27-G114, subrecipient: Board of Trustees of Ostrander Valley College, start: 2026-10-01, end: 2028-09-30,
    obligated: 138000, rate: 15, base: TDC, threshold: 5000, unallowable: [lobbying], prior_approval: [equipment],
    budget: {Personnel: 70000, Fringe: 21000, Travel: 6500, Supplies: 8500, Consultant: 14000, Indirect: 18000}}
  text: |
    STATE OF NORTH ALDERA
    DEPARTMENT OF WATER RESOURCES
    STANDARD SUBGRANT COVER SHEET (Form WR-210, rev. 03/2025)

    AGREEMENT NUMBER: DWR-27-G114
    FEDERAL AWARD ID: C9-00988126      FEDERAL AWARD DATE: June 18, 2026

    1. This Agreement is between the State Agency and the Subgrantee named below.
       STATE AGENCY'S NAME: Department of Water Resources
       SUBGRANTEE'S NAME: Board of Trustees of Ostrander Valley College
    2. The term of this Agreement is: October 1, 2026 through September 30, 2028
    3. The maximum amount of this Agreement, all of which is encumbered, is: $138,000.00
    4. Required non-federal match: $46,000.00

    EXHIBIT A - SCOPE
    The Subgrantee will study nitrate movement beneath twelve irrigated fields and
    report quarterly.

    EXHIBIT B - BUDGET DETAIL
    Personal services ........................ $70,000.00
    Fringe benefits .......................... $21,000.00
    In-state travel .......................... $ 6,500.00
    Field supplies ........................... $ 8,500.00
    Consultant (hydrogeologist) .............. $14,000.00
    Total direct charges ..................... $120,000.00
    Indirect (15% of total direct costs) ..... $18,000.00
    TOTAL .................................... $138,000.00

    EXHIBIT C - GENERAL PROVISIONS
    (a) Equipment means an article with a useful life over one year and a unit cost of
    $5,000 or more. None shall be bought without the Grant Manager's prior written
    consent.
    (b) No part of these funds shall be used for lobbying.
- name: articles-two-rates-17
  key: {subaward: 2026-1187-A, subrecipient: Thessaly Ridge Institute of Technology, start: 2026-07-01, end: 2029-06-30,
    obligated: 215000, rates: {2026-07-01: 55, 2027-07-01: 56.5}, base: MTDC, cap: 50000, threshold: 10000,
    unallowable: [entertainment, alcohol, lobbying], prior_approval: [foreign_travel, participant_support_rebudget]}
  text: |
    RESEARCH SUBAWARD AGREEMENT NO. 2026-1187-A

    This Agreement is made by the University of Corvane ("University") and Thessaly Ridge Institute
    of Technology ("Collaborator"), a non-profit educational corporation.

    WHEREAS University holds National Science Foundation Award No. 2690441, in the amount of
    $2,340,000, for the period June 1, 2026 to May 31, 2030; the parties agree:

    ARTICLE 1. WORK
    Collaborator shall fabricate and test thin-film detectors under the direction of Dr. Anselm
    Okoroy.

    ARTICLE 2. TERM
    Performance shall begin on the first day of July, 2026 and shall conclude on the thirtieth day
    of June, 2029.

    ARTICLE 3. COST AND ALLOTMENT
    The total estimated cost is $660,000. The sum presently allotted and available for payment is
    Two Hundred Fifteen Thousand Dollars ($215,000). University is not bound to pay beyond the
    allotment.

    ARTICLE 4. INDIRECT COSTS
    Collaborator's negotiated rates apply to modified total direct costs: 55% from July 1, 2026
    through June 30, 2027, and 56.5% from July 1, 2027 onward. The base includes only the first
    $50,000 of each lower-tier subaward and omits equipment, being items costing $10,000 or more
    apiece.

    ARTICLE 5. COSTS NOT ALLOWED
    Entertainment, alcoholic beverages and lobbying shall not be charged to this Agreement.

    ARTICLE 6. APPROVALS
    Collaborator shall obtain University's written approval before:
       (a) undertaking travel outside the United States;
       (b) moving funds out of participant support costs; or
       (c) replacing its principal investigator.

    ARTICLE 7. TERMINATION
    Either party may terminate on thirty (30) days' written notice.
- name: articles-nonprofit-salary-base-17
  key: {subaward: HF-SUB-031, subrecipient: Wrenfield Prairie Conservancy, start: 2027-02-15, end: 2028-02-14, obligated: 98400,
    rate: 35, base: salaries, unallowable: [alcohol], budget: {Personnel: 52000, Fringe: 11440, Travel: 4760, Materials: 7200,
      Rent: 4800, Indirect: 18200}}
  text: |
    THE HALLOWMERE FUND FOR FIELD SCIENCE
    Subgrant Agreement HF-SUB-031

    1. Parties. The Hallowmere Fund for Field Science (the "Fund") makes this
    subgrant to Wrenfield Prairie Conservancy (the "Grantee") from cooperative
    agreement F26AC90012.

    2. Duration. Although signed on January 22, 2027, this subgrant covers work done
    between February 15, 2027 and February 14, 2028, inclusive.

    3. Amount. The Fund hereby commits ninety-eight thousand four hundred dollars
    ($98,400), payable as costs are incurred.

    4. Overhead. The Grantee may recover overhead equal to 35 percent of direct
    salaries and wages, excluding fringe benefits. Benefits are billed at 22
    percent.

    5. Budget.
         Staff salaries . . . . . . . . . . .  $52,000
         Benefits . . . . . . . . . . . . . .   11,440
         Travel and mileage . . . . . . . . .    4,760
         Materials  . . . . . . . . . . . . .    7,200
         Field station rent . . . . . . . . .    4,800
         Overhead . . . . . . . . . . . . . .   18,200
         Total  . . . . . . . . . . . . . . .  $98,400

    6. Flexibility. No approval is needed for domestic travel or for shifts among
    the lines above. Meals for field crews are reimbursable, but alcohol is not.

    7. Animals. Bird banding must be covered by a current IACUC protocol.

    8. Insurance. The Grantee shall keep automobile liability insurance of at least
    $500,000.
- name: articles-consortium-lower-tier-17
  key: {subaward: CA-55091, subrecipient: The Regents of the University of Tarnwick, start: 2026-05-01, end: 2027-04-30,
    obligated: 344000, rate: 60, base: MTDC, cap: 25000, threshold: 5000, prior_approval: [equipment], budget: {
      Personnel: 96000, Fringe: 28800, Equipment: 22000, Supplies: 12700, Publications: 2500, Subcontract: 83000,
      Indirect: 99000}}
  text: |
    CONSORTIUM AGREEMENT
    between
    VELLACOURT CANCER INSTITUTE ("Institute")
    and
    The Regents of the University of Tarnwick ("Consortium Institution")

    Institute reference: CA-55091          Prime grant: 2P01CA900871-06

    I. PURPOSE. Consortium Institution will operate the proteomics core of the program project.

    II. PERIOD. This Agreement takes effect 1 May 2026 and expires 30 April 2027. The prime grant is
    expected to continue to 30 April 2031.

    III. CONSIDERATION. Institute obligates $344,000 for the period. Later years, projected at
    $1,410,000 in all, depend on sponsor funding.

    IV. BUDGET.
        Personnel                              $ 96,000
        Fringe                                   28,800
            Subtotal, compensation              124,800
        Equipment (nano-flow pump)               22,000
        Supplies                                 12,700
        Publication charges                       2,500
        Subcontract (Ellery Biologics LLC)       83,000
            Total direct                        245,000
            MTDC base                           165,000
        F&A at 60.0%                             99,000
            Total                              $344,000

    V. F&A. F&A is computed on MTDC. That portion of each subcontract in excess of $25,000 is excluded
    from the base.

    VI. PROPERTY. Consortium Institution capitalizes equipment at $5,000 per unit, and that level
    governs here. Any equipment purchase must first be authorized in writing by Institute.
- name: award-letter-de-minimis-17
  key: {subaward: LU-SA-2291, subrecipient: Cinder Hollow Literacy Project, start: 2026-08-15, end: 2027-08-14, obligated: 66000,
    rate: 15, base: MTDC, prior_approval: [participant_support_rebudget], budget: {Personnel: 30000, Fringe: 6000,
      Supplies: 4000, Participant support: 20000, Indirect: 6000}}
  text: |
    Larkspire University
    Office of Sponsored Programs

    August 3, 2026

    Ms. Perpetua Oyelund, Executive Director
    Cinder Hollow Literacy Project
    18 Tanager Row

    Re: Subaward LU-SA-2291 under Department of Education grant R305A269001

    Dear Ms. Oyelund:

    I am pleased to tell you that Larkspire University has awarded Cinder Hollow
    Literacy Project $66,000 for its part in the tutoring study. You may incur costs
    from August 15, 2026 until August 14, 2027. Our own grant of $1,399,000 runs to
    June 30, 2029, and we hope to renew with you next summer.

    The approved budget provides $30,000 for salaries, $6,000 for fringe benefits,
    $4,000 for supplies, $20,000 for participant support and $6,000 for indirect
    costs. Because you have no negotiated rate, we have used the 15% de minimis rate
    on modified total direct costs.

    Please get our written permission before you use participant support money for any
    other purpose. Classroom observation cannot start until our IRB has cleared it.

    Kindly countersign and return this letter within ten days.

    Sincerely,

    Hollis Brandevoort
    Senior Subaward Officer
- name: award-letter-sparse-17
  key: {subaward: PILOT-26-09, subrecipient: Ambervale College of Nursing, start: 2026-11-01, end: 2027-10-31, obligated: 40000,
    unallowable: [entertainment]}
  text: |
    GREYMOOR HEALTH SYSTEM
    Center for Translational Research

    October 14, 2026

    Dr. Casimir Oduya-Lind
    Ambervale College of Nursing

    Subject: Pilot award, "Night-Shift Handoffs and Medication Error"

    Dear Dr. Oduya-Lind,

    The review committee has selected your application. Of the $50,000 you requested, we are funding forty thousand dollars.
    This letter is a subaward to Ambervale College of Nursing under our federal award UL1TR900562 ($4,120,000; March 1, 2023 to February 28, 2030).

    Your twelve-month project period opens on November 1, 2026 and closes on October 31, 2027.
    Please quote subaward number PILOT-26-09 on every invoice.

    A few reminders:
    - Send us a revised budget within thirty days.
    - Pilot funds cannot be spent on entertainment.
    - You do not need our approval for foreign travel to present results.
    - IRB approval must be in place before any nurse is interviewed.

    With congratulations,
    Marisol Tennyck, Administrative Director
- name: purchase-order-lines-17
  key: {subaward: 4500918273, subrecipient: Norhaven Polytechnic University, start: 2027-01-04, end: 2027-12-31, obligated: 118400,
    rate: 48, base: MTDC, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel], budget: {Personnel: 56000,
      Fringe: 15680, Materials: 6000, Travel: 2320, Indirect: 38400}}
  text: |
    DUNMARROW STATE UNIVERSITY                              PURCHASE ORDER
    Procurement Services                                    Order date: 12/16/2026

    Subaward / order no.: 4500918273                        Requisition: 10044781

    VENDOR (SUBRECIPIENT):                       BILL TO:
    Norhaven Polytechnic University              Dunmarrow State University
    Grants Accounting, Box 900                   Accounts Payable, 2 Mill Court

    Payment terms: Net 30       Buyer: L. Achterberg       Prime: DE-SC0099184

    Research services, battery separator ageing. Service dates 01/04/2027 to 12/31/2027.

    Line  Description                 Qty  UOM      Amount
    1     Salaries                    1    LOT   56,000.00
    2     Fringe benefits @ 28%       1    LOT   15,680.00
    3     Materials                   1    LOT    6,000.00
    4     Domestic travel             1    LOT    2,320.00
    5     F&A @ 48% MTDC              1    LOT   38,400.00
                       ORDER TOTAL, NOT TO EXCEED  $118,400.00

    NOTES TO VENDOR
    This order is a fully funded cost-reimbursement subaward.
    International trips must be approved by the Buyer before tickets are bought.
    Charges for alcohol or entertainment will be struck from the invoice.
    Orders above $250,000 are subject to Supplement F.
- name: purchase-order-encumbrance-17
  key: {subaward: B0077412, subrecipient: Ossery Marine Laboratory, start: 2026-06-01, end: 2028-05-31, obligated: 57500,
    rate: 42, base: salaries-and-fringe, threshold: 2500}
  text: |
    FENWICK SOUND RESEARCH FOUNDATION
    BLANKET PURCHASE ORDER - SUBAWARD

    PO Number:        B0077412
    Date Issued:      05/19/26
    Supplier:         Ossery Marine Laboratory
    Supplier ID:      V-003318
    Ship To:          Not applicable
    Fund:             NA26OAR9990101 (NOAA)
    Fund Expires:     08/31/28

    Description
    Cost-reimbursable research subaward: monthly plankton tows and sample counts.

    Begin Date:       06/01/26
    End Date:         05/31/28
    Estimated Value:  $117,000.00
    Encumbered Now:   $57,500.00

    Special Instructions
    1. Supplier may bill only up to the amount encumbered. The balance will be released by change order.
    2. Indirect costs are reimbursed at 42% of salaries plus fringe benefits.
    3. Items costing $2,500 or more each are equipment and must be tagged and reported annually.
    4. Vessel liability insurance of $2,000,000 is required.

    Authorized by: Thaddeus Merrowby, Purchasing Agent
- name: notice-three-years-17
  key: {subaward: NS-3340-02, subrecipient: Ivorydale Agricultural and Mechanical University, start: 2026-09-15, end: 2029-09-14,
    obligated: 78000, rate: 30, base: TDC, unallowable: [lobbying], prior_approval: [equipment, foreign_travel], budget: {
      Personnel: 123000, Fringe: 30750, Travel: 9000, Supplies: 14250, Other: 6000, Indirect: 54900}}
  text: |
    NOTICE OF SUBAWARD
    Issued by Brackenfold University on September 8, 2026

    SECTION I - IDENTIFICATION
    Issued to: Ivorydale Agricultural and Mechanical University
    Subaward ID: NS-3340-02
    Federal award: 2026-67099-90417, USDA NIFA, $1,150,000
    Period of performance: Sept. 15, 2026 - Sept. 14, 2029

    SECTION II - FUNDING
    Previously obligated ................ $0
    Obligated by this notice ............ $78,000
    Future years, not yet obligated ..... $159,900

    SECTION III - APPROVED BUDGET
    Category             Yr 1      Yr 2      Yr 3     All years
    Salaries           40,000    41,000    42,000      123,000
    Fringe             10,000    10,250    10,500       30,750
    Travel              3,000     3,000     3,000        9,000
    Supplies            5,000     4,750     4,500       14,250
    Other direct        2,000     2,000     2,000        6,000
    Total direct       60,000    61,000    62,000      183,000
    Indirect           18,000    18,300    18,600       54,900
    Total              78,000    79,300    80,600      237,900

    SECTION IV - TERMS
    Indirect costs are limited to 30% of total direct costs, notwithstanding the subrecipient's
    negotiated rate of 47%.
    Actions requiring prior approval: change in scope; purchase of equipment; foreign travel.
    Use of award funds for lobbying is prohibited.
- name: amendment-add-funds-17
  key: {subaward: WU-24-0733, subrecipient: Saltmarsh University, start: 2024-08-01, end: 2027-07-31, obligated: 447500}
  text: |
    WINTERBOURNE HILLS UNIVERSITY
    SUBAWARD AMENDMENT

    Subaward No.: WU-24-0733                  Amendment No.: 2
    Subrecipient: Saltmarsh University
    Prime Award: 5R01AG900318-03
    Effective date of this amendment: August 1, 2026

    The subaward, whose period of performance began August 1, 2024, is revised as follows.

    1. The end date is extended from July 31, 2026 to July 31, 2027.

    2. Additional funds of $152,500 are authorized.

          Original subaward             $145,000
          Amendment 1                   $150,000
          This amendment                $152,500
          Total obligated to date       $447,500

    3. The estimated total for all five years remains $760,000.

    4. Subrecipient shall send proof of continuing IACUC approval by September 30, 2026.

    All other terms and conditions remain in full force and effect.

    For the University: Leocadia Strand, 08/12/2026
    For Subrecipient: Emeric Thole, 08/14/2026
- name: original-then-amendment-17
  key: {subaward: KRI-0562, subrecipient: Port Ellowen University, start: 2025-10-01, end: 2027-09-30, obligated: 205000,
    rate: 51, base: MTDC, threshold: 10000, unallowable: [alcohol, lobbying], prior_approval: [equipment]}
  text: |
    KESTRELWOOD RESEARCH INSTITUTE
    SUBAWARD KRI-0562

    Kestrelwood Research Institute ("KRI") engages Port Ellowen University ("Subrecipient") to
    perform wind tunnel tests under NASA grant 80NSSC25K9904.

    1. The period of performance is October 1, 2025 through September 30, 2026.
    2. KRI obligates $110,000 to this Subaward.
    3. Indirect costs will be reimbursed at 51% of MTDC.
    4. The equipment threshold is $5,000 per unit.
    5. Subrecipient must have KRI's prior written approval to acquire equipment.
    6. Costs of alcoholic beverages and of lobbying are unallowable.

    Signed September 24, 2025.

    ------------------------------------------------------------
    AMENDMENT ONE TO SUBAWARD KRI-0562
    Dated September 10, 2026

    A. In paragraph 1, "September 30, 2026" is deleted and "September 30, 2027" is inserted in
    its place.

    B. The amount obligated in paragraph 2 is increased by $95,000, from $110,000 to $205,000.

    C. Paragraph 4 is replaced with: "The equipment threshold is $10,000 per unit."

    D. Nothing else in the Subaward is changed.

    Rosalind Achebury, Contracts Manager, KRI
- name: no-cost-extension-17
  key: {subaward: DPH-25-4471, subrecipient: Tri-Rivers Community Health Alliance, end: 2027-06-29, obligated: 284300, prior_approval: [
      participant_support_rebudget]}
  text: |
    COMMONWEALTH OF ESTERLY
    Department of Public Health
    Bureau of Grants Management

    MODIFICATION NO. 3 (NO-COST EXTENSION)

    Subaward number:   DPH-25-4471
    Subrecipient:      Tri-Rivers Community Health Alliance
    Federal source:    CDC NU58DP990127, ending 09/29/2028

    Background
    By letter of November 9, 2026 the Subrecipient asked for six more months to
    finish its household asthma survey. The Department agrees.

    Changes
    Current completion date:   December 29, 2026
    Revised completion date:   June 29, 2027

    This modification adds no money. The total amount obligated stays at
    $284,300.00, of which $61,218.40 was unspent on October 31, 2026.

    The following is added to Section 9: "Funds budgeted for participant support may
    not be transferred to another category unless the Department has agreed in
    writing beforehand."

    The final invoice is now due August 28, 2027.

    Approved: Barnaby Quillfeather, Bureau Chief
    Date: December 2, 2026
