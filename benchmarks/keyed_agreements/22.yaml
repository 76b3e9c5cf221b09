# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-two-periods-22
  key: {subaward: 113650-OAK, subrecipient: Oakhollow University, start: 2026-09-01, end: 2030-08-31, obligated: 153900,
    rate: 54, base: MTDC, unallowable: [lobbying], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    Research Subaward Agreement (Cost Reimbursement)
    ================================================================================
    Pass-through Entity                    | Subrecipient
    Name: Verrick University               | Name: Oakhollow University
    UEI: VV12EXMPL009                      | UEI: KK77EXMPL314
    PI: Dr. Solveig Anand-Price            | PI: Dr. Matthias Okonkwo-Reyes
    --------------------------------------------------------------------------------
    Federal Award No.: 2699502             | Subaward No.: 113650-OAK
    Federal Award Amount: $5,600,000       | Amount Funded: $153,900
    Federal Award Date: 8/11/2026          | Est. Total (all years): $640,200
    --------------------------------------------------------------------------------
    Period of Performance: 9/1/2026 to 8/31/2030
    Current Budget Period: 9/1/2026 to 8/31/2027
    ================================================================================

    Attachment 1: Certifications
    Subrecipient certifies that it is not debarred or suspended. Lobbying costs shall not be charged
    to this Subaward.

    Attachment 2: Additional terms
    Send these requests to the Pass-through Entity before acting; each needs its approval:
      * buying equipment
      * reallocating participant support costs
      * a change in scope
    Subrecipient may approve its own foreign travel, provided it uses U.S. flag carriers.

    Attachment 3: Rates
    Fringe: faculty 31.5%, students 9%
    Facilities and administrative: 54% (modified total direct cost base)
- name: face-state-standard-form-22
  key: {subaward: 27-C0419, subrecipient: Bramblecote University Auxiliary Services Corporation, start: 2027-01-01, end: 2028-12-31,
    obligated: 348750, rate: 25, base: MTDC, cap: 25000, threshold: 5000, budget: {Personnel: 164000, Fringe: 57400,
      Travel: 8600, Subcontract: 50000, Other: 4000, Indirect: 64750}}
  text: |
    STATE OF MONTEVALE                                   AGREEMENT NUMBER
    STANDARD SUBAWARD AGREEMENT (Form 21-R)              27-C0419

    1. This Agreement is entered into between the State Agency and the Subrecipient below.
       STATE AGENCY'S NAME
       Air Quality Board
       SUBRECIPIENT'S NAME
       Bramblecote University Auxiliary Services Corporation
    2. The term of this Agreement is:  January 1, 2027 through December 31, 2028
    3. The amount encumbered by this document is:  $348,750.00
    4. The exhibits below are made part of the Agreement.

    EXHIBIT B - BUDGET
    BUDGET CATEGORY                           2027        2028       TOTAL
    PERSONNEL                              $80,000     $84,000    $164,000
    FRINGE BENEFITS                        $28,000     $29,400     $57,400
    TRAVEL                                  $4,000      $4,600      $8,600
    SUBCONTRACTOR                          $30,000     $20,000     $50,000
    OTHER DIRECT COSTS                      $2,000      $2,000      $4,000
    TOTAL DIRECT COSTS                    $144,000    $140,000    $284,000
    Indirect cost base                    $139,000    $120,000    $259,000
    INDIRECT COSTS                         $34,750     $30,000     $64,750
    TOTAL COSTS                           $178,750    $170,000    $348,750

    EXHIBIT C - PAYMENT
    The indirect rate is 25% of Modified Total Direct Costs. That base leaves out equipment
    (items of $5,000 or more each) and amounts beyond the initial $25,000 of each
    subcontract. The State withholds 10% of each invoice until it accepts the final report.
- name: face-site-agreement-22
  key: {subaward: TRIAL-ORCA-S12, subrecipient: Mercy of the Dunes Health System, start: 2026-03-01, end: 2027-02-28, obligated: 154800,
    rate: 29, base: TDC, unallowable: [entertainment, alcohol], budget: {Personnel: 68000, Fringe: 17000, Supplies: 4000,
      Patient care: 31000, Indirect: 34800}}
  text: |
    LINDENHALL CLINICAL RESEARCH INSTITUTE
    PARTICIPATING SITE SUBAWARD

    Box 1  Site (legal entity):    Mercy of the Dunes Health System
    Box 2  Doing business as:      Dunes Heart Clinic
    Box 3  Subaward reference:     TRIAL-ORCA-S12
    Box 4  Protocol:               ORCA-2, IRB 2025-1187
    Box 5  First day of funding:   March 1, 2026
    Box 6  Last day of funding:    February 28, 2027
    Box 7  Funding authorized:     $154,800

    Annex A - Site budget
    Site investigator salary                                     $22,000
    Nurse coordinator salary                                     $46,000
    Total salaries                                               $68,000
    Fringe benefits                                              $17,000
    Research patient care                                        $31,000
    Supplies                                                      $4,000
    Total direct costs                                          $120,000
    Institutional overhead (29% TDC)                             $34,800
    Total site budget                                           $154,800

    Annex B - Conditions
    Screening may not start before central IRB approval, which must be renewed by October 14,
    2026. The Site shall hold malpractice cover of $5,000,000. Light refreshments for study
    visits are allowed, but the Institute does not pay for alcohol or entertainment.
- name: articles-nonprofit-22
  key: {subaward: WFC-2026-S07, subrecipient: 'Friends of the Ansel Marshes, Inc.', start: 2026-04-15, end: 2027-10-15,
    obligated: 84000, rate: 15, base: MTDC, cap: 50000, threshold: 10000, unallowable: [entertainment, alcohol,
      lobbying], prior_approval: [equipment, foreign_travel, participant_support_rebudget]}
  text: |
    SUBAWARD AGREEMENT WFC-2026-S07

    Wildfen Conservancy ("we" or "us") and Friends of the Ansel Marshes, Inc. ("you")
    agree as follows.

    1. What is this for?
    You will study rail nesting as part of our Fish and Wildlife Service award
    F26AP99143, which totals $720,000.

    2. When can you do the work?
    You may start on April 15, 2026 and must finish by October 15, 2027.

    3. How much will we pay?
    We have set aside $84,000 for you so far. We hope to raise that to $126,000 next
    spring but do not promise to. You will contribute $21,000 in match.

    4. What about indirect costs?
    You may add the 15% de minimis rate to your modified total direct costs. Count no
    more than $50,000 of any subaward you make when you work out that base.

    5. When must you ask us first?
    Get our written approval before you buy equipment (anything lasting over a year
    that costs $10,000 or more), travel outside the country, or spend participant
    support funds on something else.

    6. What will we never pay for?
    Alcohol, entertainment and lobbying.

    7. How do you get paid?
    Invoice us quarterly. We pay within 30 days.
- name: articles-formal-salaries-22
  key: {subaward: C-55102, subrecipient: Ironvale Research Corporation, start: 2026-10-01, end: 2027-09-30, obligated: 265000,
    rate: 65, base: salaries, prior_approval: [foreign_travel], budget: {Personnel: 110000, Fringe: 38500, Travel: 3750,
      Equipment: 27000, Materials: 14250, Indirect: 71500}}
  text: |
    AGREEMENT C-55102
    between
    THE CURATORS OF GALLOWMERE UNIVERSITY (hereinafter "UNIVERSITY")
    and
    IRONVALE RESEARCH CORPORATION (hereinafter "SUBRECIPIENT")

    Article 1 - Scope. Ironvale Research Corporation shall furnish the fatigue testing called for by
    Prime Agreement FA9550-26-1-9933, dated 3 August 2026.

    Article 2 - Time. Performance shall not begin before 1 October 2026 nor continue after 30 September
    2027.

    Article 3 - Consideration. UNIVERSITY hereby obligates the sum of $265,000.00, apportioned thus:
         (a) Salaries ..................................... $110,000.00
         (b) Fringe benefits ............................... $38,500.00
         (c) Materials ..................................... $14,250.00
         (d) Permanent equipment ........................... $27,000.00
         (e) Travel ......................................... $3,750.00
         (f) Indirect costs ................................ $71,500.00
             Total ........................................ $265,000.00

    Article 4 - Rates. Fringe benefits shall be billed at thirty-five percent and indirect costs at
    sixty-five percent, each upon direct salaries and wages alone.

    Article 5 - Travel. No travel beyond the United States and its territories shall be undertaken
    absent the prior written authorization of UNIVERSITY.

    Article 6 - Title. Title to equipment vests in SUBRECIPIENT, which may acquire it without further
    approval.

    Article 7 - Records. Records shall be retained three years after final payment.
- name: letter-incremental-22
  key: {subaward: RSP-31-2208, subrecipient: College of the Umber Hills, start: 2026-08-16, end: 2029-08-15, obligated: 61200,
    rate: 42, base: salaries-and-fringe, unallowable: [alcohol]}
  text: |
    Teaselwood University
    Division of Research

    August 3, 2026

    Dr. Perpetua Lindqvist-Amadi
    College of the Umber Hills

    Dear Dr. Lindqvist-Amadi:

    Teaselwood has received a five-year, $2.4 million award (No. 2699733), which
    began June 1, 2026. This letter is our subaward to College of the Umber Hills,
    and we have numbered it RSP-31-2208.

    Your part of the project starts on August 16, 2026 and continues until August
    15, 2029. Over that time we anticipate paying $189,000. At present, however,
    only the first installment of $61,200 is obligated, and anything you spend above
    it is at your own risk.

    In keeping with your rate agreement, we will reimburse indirect costs at 42
    percent of salaries and fringe benefits. Your fringe rate of 27 percent is
    accepted as proposed.

    You do not need to ask us before rebudgeting. Please remember that wine or other
    alcohol served at the annual symposium cannot be billed to us.

    Very truly yours,

    Hollis Brandywine
    Director of Subawards

    cc: Grant Accounting
- name: letter-state-council-22
  key: {subaward: SG-R/26-14, subrecipient: Tidewrack Oyster Growers Cooperative, start: 2026-02-01, end: 2028-01-31, obligated: 50600,
    prior_approval: [equipment], threshold: 5000, budget: {Personnel: 24000, Travel: 1750, Equipment: 12800, Supplies: 7450,
      Indirect: 4600}}
  text: |
    CAPE MERRIL COASTAL RESEARCH COUNCIL
    An agency of the State of Halcyon

    January 20, 2026

    Tidewrack Oyster Growers Cooperative
    Attention: Eudora Finchley-Baptiste

    AWARD LETTER - Subaward SG-R/26-14

    Dear Ms. Finchley-Baptiste:

    At its meeting of January 8 the Council voted to fund your spat survival trial. Tidewrack
    Oyster Growers Cooperative is awarded $50,600 for the period Feb. 1, 2026 - Jan. 31, 2028.
    The full sum is obligated now.

    Category                  Council funds
    Wages                     $24,000
    Equipment                 $12,800
    Supplies                  $7,450
    Travel                    $1,750
    Indirect costs            $4,600
    Total                     $50,600

    You have pledged a further $25,300 in vessel time as match. Check with us and wait for
    written approval before ordering equipment, which for this award is any single item priced
    at $5,000 or above.

    Sincerely,
    Rafferty Colquhoun-Sato, Executive Secretary
- name: purchase-order-erp-22
  key: {subaward: 7000231846, subrecipient: NORTHGLEN BIOMEDICAL INSTITUTE, start: 2026-07-01, end: 2027-06-30, obligated: 162000,
    rate: 80, base: MTDC, unallowable: [entertainment, lobbying], budget: {Personnel: 52000, Fringe: 15600, Supplies: 18400,
      Other: 4000, Indirect: 72000}}
  text: |
    ASHGROVE UNIVERSITY HOSPITALS            *** PURCHASE ORDER ***

    PO/SUBAWARD NO   7000231846              REVISION     0
    ORDER DATE       06/24/2026              CURRENCY     USD
    SUPPLIER         NORTHGLEN BIOMEDICAL INSTITUTE
    SUPPLIER ID      V0099182
    POP START        07/01/2026              POP END      06/30/2027
    SPONSOR REF      R01DK993318             SPONSOR END  04/30/2030

    LN  ITEM                                                     EXT AMT
    01  SALARIES                                               52,000.00
    02  FRINGE BENEFITS                                        15,600.00
    03  LAB SUPPLIES                                           18,400.00
    04  OTHER DIRECT COSTS                                      4,000.00
        SUBTOTAL                                               90,000.00
    05  IDC                                                    72,000.00
        TOTAL FUNDED                                          162,000.00

    COMMENTS
    COST REIMBURSABLE SUBAWARD. IDC RATE 80% ON MTDC. FRINGE 30%.
    ENTERTAINMENT AND LOBBYING EXPENSES ARE NOT REIMBURSABLE.
    IBC AND IACUC APPROVAL REQUIRED BEFORE VECTOR WORK BEGINS.
    INVOICES OVER $10,000 MUST INCLUDE LEDGER DETAIL.

    AUTHORIZED BY: G. HALVERSEN-OBI
- name: purchase-order-short-22
  key: {subaward: EP-660418, subrecipient: Quarrystone Museum of Natural History, end: 2027-05-31, obligated: 19750, prior_approval: [
      foreign_travel]}
  text: |
    Fallowmere College
    Business Office
    PURCHASE ORDER FOR SUBAWARD

    Order no. EP-660418
    Printed 9 October 2026

    Payee
    Quarrystone Museum of Natural History
    17 Ammonite Street

    Deliver reports to
    Prof. Isidore Quennell, Geology

    Qty   Description                                    Amount
    1     Preparation and scanning of fossil fishes      $19,750.00

    Amount committed, not to be exceeded: $19,750.00

    Instructions
    1. This order is a subaward of NSF grant 2699118 (awarded 1 September 2026,
    $348,000).
    2. Work may start when the Museum countersigns and must be finished no later than 31
    May 2027.
    3. Visits to collections abroad have to be approved by the College beforehand.
    4. Insure specimens in transit for $50,000.
    5. Send invoices to the Business Office, quoting the order number.
- name: notice-with-match-22
  key: {subaward: WRC-104B-2703, subrecipient: Dovetail Prairie University, start: 2026-09-01, end: 2027-08-31, obligated: 82000,
    rate: 45, base: MTDC, unallowable: [entertainment], budget: {Personnel: 36000, Fringe: 7200, Travel: 2800,
      Supplies: 4000, Tuition: 9500, Indirect: 22500}}
  text: |
    Notice of Subaward
    Water Research Center, University of Greater Sedge

    Subaward no.: WRC-104B-2703
    Institution: Dovetail Prairie University
    Investigator: Anneliese Kowalczyk-Tembo
    Title: Nitrate Pulses Beneath Tile Drains
    Dates of subaward: Sept. 1, 2026 to Aug. 31, 2027
    Prime agreement: G26AP99077, Jan. 1, 2026 to Dec. 31, 2030
    Federal funds obligated: $82,000
    Non-federal cost share: $30,000 (not part of the budget below)

    Budget of federal funds
    1. Salaries and wages ..................................... $36,000
    2. Fringe benefits ......................................... $7,200
    3. Travel .................................................. $2,800
    4. Supplies ................................................ $4,000
    5. Tuition ................................................. $9,500
    6. Total direct costs ..................................... $59,500
    7. Indirect costs ($50,000 MTDC x 45%) .................... $22,500
    8. Total .................................................. $82,000

    Remarks
    Transfers of up to 10% of the total may be made without notice. Entertainment costs will be
    disallowed. Report cost share on each invoice.
    Issued August 19, 2026 by Crispin Vale-Adeyemi
- name: notice-stepped-22
  key: {subaward: PHI-0826-C, subrecipient: Saint Brannock University, start: 2026-01-01, end: 2027-12-31, obligated: 230000,
    rates: {2026-01-01: 56, 2026-10-01: 57}, base: MTDC, cap: 25000, threshold: 5000, prior_approval: [equipment,
      foreign_travel]}
  text: |
    PERIWINKLE HEALTH INSTITUTE
    NOTICE OF SUBAWARD AND TERMS OF ACCEPTANCE

    SUBAWARD NUMBER
    PHI-0826-C

    SUBRECIPIENT
    Saint Brannock University

    PERIOD OF PERFORMANCE
    From 1/1/2026 until 12/31/2027

    FUNDING
    Ceiling: $455,000. Currently obligated: $230,000. Source: AHRQ R18HS999604.

    INDIRECT COSTS
    56% of MTDC from January 1, 2026, rising to 57% on October 1, 2026. The Subrecipient's
    rate agreement keeps the $25,000 subaward allowance in the base and the $5,000
    equipment threshold; the higher federal figures of $50,000 and $10,000 do not apply.

    PRIOR APPROVAL
    Required for: equipment; foreign travel.
    Not required for: domestic travel; carryover; consultants.

    HUMAN SUBJECTS
    No funds may be spent on human subjects research until IRB approval is on file.

    ISSUED
    December 15, 2025, Marguerite Oyelle, Grants Officer
- name: amendment-form-cumulative-22
  key: {subaward: FSU-22871-1, subrecipient: Winterbourne Institute of Mines, start: 2025-06-01, end: 2027-05-31, obligated: 255000,
    rate: 50, base: MTDC, budget: {Personnel: 118000, Fringe: 29500, Travel: 7500, Materials: 15000, Indirect: 85000}}
  text: |
    FERNLEIGH STATE UNIVERSITY
    Amendment of Subaward

    Subaward No. FSU-22871-1                 Amendment No. 1
    Subrecipient: Winterbourne Institute of Mines
    Prime Award No. DE-EE0099861             Amendment date: 05/12/2026

    Original period of performance: 06/01/2025 - 05/31/2026
    Revised period of performance: 06/01/2025 - 05/31/2027
    Amount funded this action: $127,500
    Total amount obligated to date: $255,000

    Year 2 is released. Attachment 5 is replaced by the following.

    Category                                 Prior This action   New total
    Salaries                                58,000      60,000     118,000
    Fringe benefits                         14,500      15,000      29,500
    Travel                                   3,500       4,000       7,500
    Materials                                9,000       6,000      15,000
    Direct costs                            85,000      85,000     170,000
    F&A (50% MTDC)                          42,500      42,500      85,000
    Total                                  127,500     127,500     255,000

    Except as stated here, the Subaward is unchanged.
    By: Lysander Okafor-Whitby, Assistant Director
- name: original-then-two-amendments-22
  key: {subaward: HCH-1450, subrecipient: Ptarmigan Lake University, start: 2024-12-01, end: 2027-05-31, obligated: 171000,
    rate: 51.5, base: MTDC, threshold: 10000, unallowable: [alcohol, lobbying]}
  text: |
    HEATHERGILL CHILDREN'S HOSPITAL
    SUBAWARD HCH-1450

    1. The Hospital retains Ptarmigan Lake University as subrecipient under grant
    R01NS992047.
    2. The term is December 1, 2024 to November 30, 2025.
    3. The amount obligated is $82,000.
    4. Indirect costs are allowed at 51.5% of MTDC.
    5. The equipment threshold is $5,000 per unit.
    6. Funds shall not be used for lobbying or for alcoholic beverages.

    Signed November 18, 2024.

    AMENDMENT NO. 1 (November 10, 2025)

    Paragraph 2 is amended to read: "The term is December 1, 2024 to November 30, 2026."
    Paragraph 3 is amended to read: "The amount obligated is $171,000."

    AMENDMENT NO. 2 (October 27, 2026)

    The term is extended, at no additional cost, to May 31, 2027.
    To match the subrecipient's revised capitalization policy, the equipment threshold in
    paragraph 5 is raised from $5,000 to $10,000.
    All provisions not amended continue in effect.

    For the Hospital: Cordelia Ashgrove-Nkemelu
    For the subrecipient: Tycho Brennerman
- name: change-order-22
  key: {subaward: PO-884107, subrecipient: Lumen Cross Optics Institute, start: 2026-01-15, end: 2027-07-14, obligated: 132480,
    prior_approval: [foreign_travel]}
  text: |
    UNIVERSITY OF HARROWDEEP
    CHANGE ORDER TO SUBAWARD PURCHASE ORDER

    Subaward / PO: PO-884107
    Change order: 002
    Date: 12/04/2026
    Subrecipient: Lumen Cross Optics Institute
    Federal award: 2599664

    THIS IS NOT A NEW ORDER. DO NOT DUPLICATE.

    Original order amount .................................. $70,000.00
    Net of earlier change orders ........................... $18,000.00
    Amount before this change .............................. $88,000.00
    Increase by this change ................................ $44,480.00
    New funded total ...................................... $132,480.00

    Start date (no change): 01/15/2026
    Old end date: 01/14/2027
    New end date: 07/14/2027

    Description of change
    Adds the coating of a second mirror. Clause 9 is replaced with: "Foreign travel is
    allowable only when the University has approved it in advance." The required property
    insurance rises from $250,000 to $400,000.

    Buyer: Winifred Castellane
