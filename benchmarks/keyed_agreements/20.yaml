# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-cost-reimbursement-20
  key: {subaward: QU-26-0418-S1, subrecipient: Brindlemoor State University, start: 2026-08-01, end: 2027-07-31, obligated: 185960,
    rate: 53, base: MTDC, prior_approval: [foreign_travel], budget: {Personnel: 74000, Fringe: 22200, Travel: 3800,
      Supplies: 12000, Tuition: 14600, Indirect: 59360}}
  text: |
    COST REIMBURSEMENT RESEARCH SUBAWARD
    Federal Awarding Agency: National Institutes of Health
    Pass-Through Entity (PTE): Quillhaven University      Subrecipient: Brindlemoor State University
    PTE PI: Odalys Fenwarren                              Subrecipient PI: Tobiah Okrent
    PTE Federal Award No: 1R01GM990417-01                 Subaward No: QU-26-0418-S1
    Project Title: Chaperone Cycling in Cold-Stressed Yeast
    Subaward Budget Period:     Start: 08/01/2026     End: 07/31/2027
    Amount Funded This Action (USD): $ 185,960.00        Incrementally Estimated Total (USD): $ 760,000.00

    1. PTE awards a cost reimbursable subaward, as described above, to Subrecipient. Subrecipient is
    an independent entity and not an agent of PTE.
    2. Invoices are due no more often than monthly and no less often than quarterly. The invoice
    marked FINAL is due 60 days after the end of the period.

    Attachment 2 - Federal Award Terms
    Federal award issue date: 07/14/2026     Total federal award to PTE: $2,418,660
    Trips outside the United States must be cleared in writing by PTE's Administrative Contact
    before tickets are bought. Carryforward is automatic.

    Attachment 5 - Budget
    Indirect Cost Rate (IDC) Applied: 53%      Rate Type: Modified Total Direct Costs
    Salaries                                                     $74,000
    Fringe benefits (30%)                                        $22,200
    Domestic travel                                               $3,800
    Laboratory supplies                                          $12,000
    Graduate tuition                                             $14,600
    Direct Costs                                                $126,600
    Indirect Costs                                               $59,360
    Total Costs                                                 $185,960
- name: face-state-grid-20
  key: {subaward: DNR-SG-27-044, subrecipient: 'Ottervane Watershed Alliance, Inc.', start: 2026-10-01, end: 2028-09-30,
    obligated: 242900, rate: 15, base: MTDC, cap: 50000, threshold: 10000, unallowable: [alcohol, lobbying], budget: {
      Personnel: 96000, Fringe: 24000, Travel: 6000, Equipment: 18500, Subcontract: 72000, Indirect: 26400}}
  text: |
    STATE OF NORTH CALDERA - DEPARTMENT OF NATURAL RESOURCES
    SUBGRANT AGREEMENT FACE SHEET
    +-----------------------------------------------+--------------------------------+
    | 1. Subgrantee legal name                      | 2. Subgrant number             |
    | Ottervane Watershed Alliance, Inc.            | DNR-SG-27-044                  |
    +-----------------------------------------------+--------------------------------+
    | 3. Subgrant term                              | 4. Funds obligated             |
    | October 1, 2026 - September 30, 2028          | $242,900.00                    |
    +-----------------------------------------------+--------------------------------+
    | 5. Federal grant period                       | 6. FAIN                        |
    | October 1, 2025 - September 30, 2030          | C9-99871426                    |
    +-----------------------------------------------+--------------------------------+
    EXHIBIT A. FISCAL PROVISIONS
    A-1. Having no negotiated rate, the Subgrantee elects the de minimis rate of fifteen
    percent of modified total direct costs. Only the first $50,000 of each lower-tier subaward
    is counted in that base.
    A-2. An article with a useful life over one year and a unit price of $10,000 or more is
    equipment.
    A-3. The Department will not reimburse alcoholic beverages or any effort to influence
    legislation.
    A-4. The Subgrantee shall carry general liability insurance of $1,000,000 per occurrence.

    EXHIBIT B. BUDGET
    Personnel .............................................. $96,000.00
    Fringe ................................................. $24,000.00
    In-state travel ......................................... $6,000.00
    Equipment (one flow profiler) .......................... $18,500.00
    Subaward to Pellwick College ........................... $72,000.00
    Indirect charges ....................................... $26,400.00
    TOTAL ................................................. $242,900.00
- name: face-hospital-multiyear-20
  key: {subaward: SAH-3391-B, subrecipient: The Trustees of Marrowgate College, start: 2026-04-01, end: 2029-03-31, obligated: 151310,
    rate: 58.5, base: MTDC, prior_approval: [equipment], budget: {Personnel: 186000, Fringe: 55800, Supplies: 19000,
      Patient care: 46000, Indirect: 152568}}
  text: |
    SAINT ALDWYN HOSPITAL RESEARCH INSTITUTE
    Consortium Agreement - Cover Page

    [A] Agreement ID ............. SAH-3391-B
    [B] Consortium Institution ... The Trustees of Marrowgate College
    [C] Prime Recipient .......... Saint Aldwyn Hospital
    [D] Prime Grant .............. U01HL998120, 15 Sep 2025 to 31 Aug 2030
    [E] Performance Dates ........ 1 Apr 2026 to 31 Mar 2029
    [F] Anticipated Total ........ $459,368
    [G] Authorized to Date ....... $151,310

    Schedule 1: Conditions
    The Consortium Institution may not spend beyond Box G. Later years will be released by amendment,
    subject to progress and to the Hospital's receipt of funds.
    No participant may be enrolled until the reviewing IRB has given its approval. The Hospital's
    written consent must be obtained before any equipment is ordered. Travel, at home or abroad, does
    not need the Hospital's consent.

    Schedule 2: Budget
    Category                                Year 1      Year 2      Year 3       Total
    Salaries and wages                      60,000      62,000      64,000     186,000
    Employee benefits                       18,000      18,600      19,200      55,800
    Clinic supplies                          8,000       7,000       4,000      19,000
    Patient care costs                      15,000      22,000       9,000      46,000
    Total direct                           101,000     109,600      96,200     306,800
    MTDC base                               86,000      87,600      87,200     260,800
    F&A at 58.5% of MTDC                    50,310      51,246      51,012     152,568
    Total                                  151,310     160,846     147,212     459,368
- name: articles-words-20
  key: {subaward: 2026-RF-7702, subrecipient: Halloway Ridge Institute of Technology, start: 2026-09-01, end: 2028-08-31,
    obligated: 142500, rate: 47.5, base: MTDC, cap: 25000, threshold: 5000, unallowable: [entertainment, alcohol,
      lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    RESEARCH SUBCONTRACT NO. 2026-RF-7702

    THIS SUBCONTRACT is made this 19th day of August, 2026, between the Dunmarrow
    University Research Foundation ("Foundation") and Halloway Ridge Institute of
    Technology, a non-profit educational corporation ("Subcontractor").
    WHEREAS the Foundation holds Award No. DE-SC0099314 from the Department of Energy in
    the sum of $1,875,000, running from July 1, 2026 to June 30, 2029, the parties
    agree:

    ARTICLE I. TERM
    Work shall commence on the first day of September, 2026 and be concluded by the
    thirty-first day of August, 2028.

    ARTICLE II. LIMITATION OF FUNDS
    The estimated cost of the work is Two Hundred Ninety Thousand Dollars ($290,000). Of
    this, One Hundred Forty-Two Thousand Five Hundred Dollars ($142,500) is presently
    allotted and available for payment.

    ARTICLE III. OVERHEAD
    Overhead is reimbursed at forty-seven and one-half percent (47.5%) of modified total
    direct costs, which omit capital items, tuition and that part of each lower-tier
    subcontract in excess of $25,000.

    ARTICLE IV. APPROVALS
    Subcontractor shall secure the Foundation's advance written permission to (a)
    acquire equipment, meaning property costing $5,000 or more per unit, or (b) travel
    to a foreign country.

    ARTICLE V. EXCLUDED COSTS
    No charge shall be made for entertainment, alcoholic beverages or lobbying.

    ARTICLE VI. INSURANCE
    Subcontractor shall maintain liability cover of $2,000,000 in the aggregate.
- name: articles-stepped-rate-20
  key: {subaward: TVU-SC-10958, subrecipient: University of Western Ashcombe, start: 2026-07-01, end: 2028-06-30, obligated: 247920,
    rates: {2026-07-01: 51, 2027-07-01: 52.5}, base: MTDC, prior_approval: [participant_support_rebudget], budget: {
      Personnel: 102000, Fringe: 28560, Travel: 6440, Participant support: 40000, Indirect: 70920}}
  text: |
    SUBAWARD AGREEMENT
    Tarnvale University reference TVU-SC-10958

    1. Parties. Tarnvale University ("Tarnvale") engages the University of Western Ashcombe
    ("Collaborator") under National Science Foundation award 2699041.
    2. Duration. This Agreement covers costs incurred from July 1, 2026 through June 30, 2028.
    3. Funding. Both years are fully funded on signature. Tarnvale obligates $247,920.
    4. Facilities and administration. Collaborator's predetermined rates, applied to MTDC, are
    51.0% from July 1, 2026 to June 30, 2027 and 52.5% from July 1, 2027 onward. Its pooled
    fringe rate is 28%.
    5. Rebudgeting. Collaborator may move funds among categories freely, except that money
    budgeted for participant support may not be put to another use unless Tarnvale first agrees
    in writing.
    6. Reports. A technical report is due each April 15.
    7. Termination. Either party may terminate on thirty days' written notice.

    Appendix B - Approved Budget
    Cost element                              FY27        FY28   All years
    Salaries                               $50,000     $52,000    $102,000
    Fringe benefits                        $14,000     $14,560     $28,560
      Subtotal, compensation               $64,000     $66,560    $130,560
    Travel                                  $3,000      $3,440      $6,440
    Participant support                    $20,000     $20,000     $40,000
    Total direct costs                     $87,000     $90,000    $177,000
    Facilities & administration            $34,170     $36,750     $70,920
    Total project costs                   $121,170    $126,750    $247,920
- name: letter-foundation-20
  key: {subaward: LCF-26-117, subrecipient: Pemberlow Community Health Network, start: 2026-03-15, end: 2027-03-14, obligated: 66000,
    rate: 10, base: TDC, unallowable: [lobbying], budget: {Personnel: 42000, Fringe: 10500, Supplies: 1500, Consultant: 6000,
      Indirect: 6000}}
  text: |
    The Larkspindle Center for Families
    88 Tallow Row, Port Ennis

    February 27, 2026

    Dr. Imara Voskuijl, Executive Director
    Pemberlow Community Health Network

    Re: Subaward LCF-26-117, Home Visiting Follow-Up Study

    Dear Dr. Voskuijl:

    I am pleased to tell you that we have awarded Pemberlow Community Health Network
    $66,000 for the year that begins March 15, 2026 and closes March 14, 2027. The
    money comes from our $940,000 federal cooperative agreement, number 90PH9931.

    Staff salaries ............................................ $42,000
    Benefits at 25% ........................................... $10,500
    Statistical consultant ..................................... $6,000
    Office supplies ............................................ $1,500
    Administrative overhead .................................... $6,000
    Total ..................................................... $66,000

    Overhead is held to 10 percent of total direct costs. None of this money may go
    toward lobbying. Please send us your IRB's determination before you interview
    anyone, and return a signed copy of this letter by March 10.

    Sincerely,
    Corwin Adeleke-Strand, Vice President
- name: letter-sparse-20
  key: {subaward: OSP-88213, subrecipient: Fennick Bay Marine Laboratory, start: 2027-01-04, end: 2027-09-30, obligated: 38000}
  text: |
    CORRAWAY UNIVERSITY
    Office of Sponsored Programs

    11 December 2026

    Ms. Henrike Salcombe
    Grants Manager
    Fennick Bay Marine Laboratory

    Our file: Subaward OSP-88213
    Sponsor's award: NA26OAR9990182

    Dear Ms. Salcombe,

    By this letter Corraway University issues a subaward to Fennick Bay Marine
    Laboratory for the larval sampling described in your proposal of 2 June 2026. You
    asked for $44,500; following the sponsor's reduction, we are committing
    thirty-eight thousand dollars.

    You may charge work done between 4 January 2027 and 30 September 2027. Our own
    award expires on 31 December 2027, so we must have your last invoice by 15
    November 2027.

    No approval is needed for equipment purchases or for foreign travel. Work with
    live fish must be covered by a current IACUC protocol.

    Yours truly,
    Anselm Prideaux-Oyama
    Senior Subaward Officer
- name: purchase-order-lines-20
  key: {subaward: P0774120, subrecipient: Greywater Analytics LLC, start: 2026-05-01, end: 2027-04-30, obligated: 106000,
    rate: 35, base: salaries-and-fringe, unallowable: [entertainment, alcohol], budget: {Personnel: 56000, Fringe: 14000,
      Travel: 2300, Materials: 9200, Indirect: 24500}}
  text: |
    UNIVERSITY OF EAST MIRRIN                              PURCHASE ORDER
    Procurement Services                                   PO Number: P0774120
                                                           PO Date: 04/22/2026
                                                           Requisition: R5510982
    Supplier:                                              Bill to:
    Greywater Analytics LLC                                Accounts Payable
    410 Cinder Lane, Holm Falls                            Box 900, East Mirrin

    Order type: Research subaward (the PO number is the subaward number)
    Service dates: 05/01/2026 - 04/30/2027
    Funding source: USDA 2026-67021-99105
    Payment terms: Net 30

    Line  Description                                             Amount
    1     Salaries                                             56,000.00
    2     Fringe benefits, 25%                                 14,000.00
    3     Materials                                             9,200.00
    4     Travel                                                2,300.00
    5     Indirect costs                                       24,500.00
    PO TOTAL (funds encumbered)                              $106,000.00

    Notes to supplier
    Line 5 is billed at 35% of salaries plus fringe benefits. Charges for liquor or entertainment
    will be struck from invoices. Automobile insurance of $500,000 is required for field visits.
    Buyer: Nuala Threadgold
- name: purchase-order-blanket-20
  key: {subaward: 4500918273, subrecipient: Vellacourt Medical College, start: 2026-02-01, end: 2028-01-31, obligated: 87500,
    rate: 26, base: MTDC, threshold: 3000, prior_approval: [equipment]}
  text: |
    BRACKENFORD CHILDREN'S HOSPITAL
    BLANKET PURCHASE ORDER - SPONSORED RESEARCH

    Order / Subaward #: 4500918273
    Vendor #: 0031877
    Vendor name: Vellacourt Medical College
    Issued: 20-JAN-2026
    Valid from: 01-FEB-2026
    Valid to: 31-JAN-2028
    Cost center: 7140-Pulmonary

    Item   Description                          Qty   Unit    Net value
    0010   Asthma registry site, first release  1     LOT     87,500.00

    Total released on this order: USD 87,500.00
    Projected value with all releases: USD 176,000.00

    ORDER TEXT
    1) Vendor is a subrecipient under grant R01HD997702 and is paid its actual costs, up to
    the total released.
    2) The work is off site. Bill the off-campus F&A rate of 26% MTDC; the on-campus rate of
    61% does not apply to this order.
    3) Vendor capitalizes equipment at $3,000 per item. Do not buy equipment without the
    buyer's written authorization.
    4) Professional liability: $1,000,000 each claim, $3,000,000 annual aggregate.
    5) Show the order number on each invoice.
- name: notice-federal-data-20
  key: {subaward: NS-2026-0357, subrecipient: Board of Regents of Kestrel Plains University, start: 2026-06-01, end: 2029-05-31,
    obligated: 118400, rate: 48, base: MTDC, unallowable: [alcohol], prior_approval: [foreign_travel, participant_support_rebudget]}
  text: |
    NOTICE OF SUBAWARD
    Issued by the Ambrel Institute for Soil Science

    Part I. Information required by 2 CFR 200.332
    (i) Subrecipient name: Board of Regents of Kestrel Plains University
    (ii) Unique entity identifier: ZZ4KP9EXMP21
    (iii) Federal award identification number: 2699877
    (iv) Federal award date: April 9, 2026
    (v) Subaward period of performance: June 1, 2026 to May 31, 2029
    (vi) Subaward budget period: June 1, 2026 to May 31, 2027
    (vii) Federal funds obligated by this action: $118,400
    (viii) Total federal funds obligated to the subrecipient: $118,400
    (ix) Total federal award committed to the subrecipient: $362,900
    (x) Indirect cost rate for the Institute's federal award: 62%
    (xi) Subrecipient's indirect cost rate: 48% of MTDC
    (xii) Subaward number: NS-2026-0357
    (xiii) Research and development: Yes

    Part II. Actions needing the Institute's prior approval
      [X] International travel
      [ ] Purchase of equipment
      [X] Transfer of funds out of participant support
      [ ] Carryover between budget periods

    Part III. Field days
    Working lunches may be charged. Beer, wine and spirits may not.
- name: notice-salary-base-20
  key: {subaward: HD-EPI-2609, subrecipient: Sorrel County Research Council, start: 2026-07-01, end: 2027-06-30, obligated: 143900,
    rate: 32, base: salaries, budget: {Personnel: 79000, Fringe: 26070, Travel: 2150, Rent: 9600, Other: 1800,
      Indirect: 25280}}
  text: |
    Commonwealth of Averne, Department of Health
    Notice of Subaward HD-EPI-2609

    Awarded to: Sorrel County Research Council
    Program: Tick-Borne Disease Surveillance
    Federal source: CDC NU50CK999310 ($4,105,220)
    Subaward period: State fiscal year 2027 (7/1/2026 through 6/30/2027)
    Amount of this award: $143,900
    Required match: None

    APPROVED BUDGET
    Salary, epidemiologist ..................................... 48,000
    Salary, field technician ................................... 31,000
       Salary subtotal ......................................... 79,000
    Fringe (33% of salaries) ................................... 26,070
    Office rent ................................................. 9,600
    Travel ...................................................... 2,150
    Other ....................................................... 1,800
       Direct subtotal ........................................ 118,620
    Indirect ................................................... 25,280
       Award total ............................................ 143,900

    Indirect costs are figured at 32% of direct salaries and wages, excluding fringe
    benefits. Requests for reimbursement are due on the 20th of the following month.
    Authorized by: Philippa Oduya-Marsh, Bureau Chief
- name: amendment-add-funds-20
  key: {subaward: WU-5520-03, subrecipient: Caddis Fork University, start: 2025-09-01, end: 2027-08-31, obligated: 211750}
  text: |
    SUBAWARD AMENDMENT
    Amendment No. 2

    Pass-through entity: Wrenfield University
    Subrecipient: Caddis Fork University
    Subaward No.: WU-5520-03
    Federal award: R01AI996654
    Effective date of amendment: September 1, 2026

    The subaward, whose period of performance began on September 1, 2025, is revised as
    follows.

    1. The end date is changed from August 31, 2026 to August 31, 2027.

    2. Funding is increased:
    Previously obligated                                        $103,250
    Added by this amendment                                     $108,500
    Obligated to date                                           $211,750

    3. The estimated total over the life of the project remains $540,000 and is not a
    commitment.

    4. The unspent balance of $7,912 may be carried forward.

    All other terms remain in full force.

    For Wrenfield: Leocadia Brunt, 08/24/2026
    For Subrecipient: Ezra Quillfeather, 08/27/2026
- name: original-then-amendment-20
  key: {subaward: MSI-24-061, subrecipient: Thornapple Polytechnic Institute, start: 2025-01-01, end: 2027-06-30, obligated: 205000,
    rate: 44, base: MTDC, unallowable: [entertainment], prior_approval: [equipment]}
  text: |
    MORROWDALE SCIENCE INSTITUTE
    Subaward MSI-24-061

    Section 1. Morrowdale Science Institute ("MSI") grants this subaward to Thornapple
    Polytechnic Institute ("Subawardee").
    Section 2. The period of performance is January 1, 2025 through December 31, 2026.
    Section 3. MSI obligates $160,000.
    Section 4. Indirect costs are paid at 44% of modified total direct costs.
    Section 5. Equipment purchases require MSI's prior written approval.
    Section 6. Foreign travel requires MSI's prior written approval.
    Section 7. Entertainment is not an allowable cost.

    Signed December 12, 2024

    ------------------------------------------------------------
    FIRST AMENDMENT to Subaward MSI-24-061
    Dated November 3, 2026

    The parties, wishing to add a third field season, agree that:

    A. In Section 2, "December 31, 2026" is struck and "June 30, 2027" is inserted.
    B. The sum in Section 3 is raised by $45,000, to $205,000.
    C. Section 6 is deleted. Foreign travel no longer needs approval.
    D. Nothing else is changed.

    MSI: Gaspard Ellingwood
    Subawardee: Ruth Anne Mbeki-Lowell
- name: modification-revised-budget-20
  key: {subaward: S-19044, subrecipient: Ilverton Zoological Society, start: 2025-10-01, end: 2027-12-31, obligated: 126000,
    rate: 20, base: TDC, budget: {Personnel: 70000, Fringe: 17500, Foreign travel: 11000, Supplies: 6500, Indirect: 21000}}
  text: |
    NORTH PELLAM UNIVERSITY - SUBAWARD MODIFICATION

    Subaward number: S-19044                  Modification: 03
    Issued to: Ilverton Zoological Society
    Type: [X] No-cost extension   [X] Rebudget   [ ] Added funds

                              Before this modification     As modified
    Start date                10/01/2025                   10/01/2025
    End date                  06/30/2027                   12/31/2027
    Amount obligated          $126,000                     $126,000

    Reason: Flooding delayed the census. Savings of $4,000 in supplies are moved to foreign
    travel.

    The budget below replaces all earlier budgets.
    Salaries .................................................. $70,000
    Fringe benefits ........................................... $17,500
    Travel - international .................................... $11,000
    Field supplies ............................................. $6,500
    Total direct costs ....................................... $105,000
    Indirect (20% of total direct costs) ...................... $21,000
    Total .................................................... $126,000

    The IACUC protocol must be renewed before captures resume. The final invoice is now due
    February 29, 2028.

    Issued unilaterally on May 18, 2027
    Desmond Achterberg, Contracts Officer
