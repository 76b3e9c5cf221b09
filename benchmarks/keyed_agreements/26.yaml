# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-stacked-labels-26
  key: {subaward: SP0051177-01, subrecipient: 'Ketterwell University Research Foundation, Inc.', start: 2026-12-01, end: 2029-11-30,
    obligated: 108800, rate: 56, base: MTDC, prior_approval: [equipment, foreign_travel, participant_support_rebudget],
    budget: {Personnel: 144000, Fringe: 36000, Travel: 9000, Tuition: 33000, Indirect: 105840}}
  text: |
    AMBERLEIGH UNIVERSITY
    Federal Subaward - Signature Page

    Prime Awardee                    Subawardee
    Amberleigh University            Ketterwell University Research Foundation, Inc.

    Prime Award Number               Subaward Number
    CCF-2990608                      SP0051177-01

    Subaward Start Date              Subaward End Date
    December 1, 2026                 November 30, 2029

    Total Anticipated                Obligated to Date
    $327,840                         $108,800

    Exhibit A. Conditions
    The following are not delegated to the Subawardee and must be referred to Amberleigh for
    approval in advance: (i) acquisition of equipment, (ii) foreign travel, and (iii) rebudgeting
    of any participant support funds.

    Exhibit B. Three-Year Budget
                         Yr 1       Yr 2       Yr 3      All years
    Salaries           48,000     48,000     48,000       144,000
    Fringe             12,000     12,000     12,000        36,000
    Travel              3,000      3,000      3,000         9,000
    Tuition            10,520     11,000     11,480        33,000
    F&A                35,280     35,280     35,280       105,840
    Total             108,800    109,280    109,760       327,840
    F&A is computed on modified total direct costs at 56%. The composite fringe rate is 25%.
- name: agency-grant-face-26
  key: {subaward: 26-VR-1187, subrecipient: Institute for Justice Metrics of Harrowdene, start: 2026-10-01, end: 2027-09-30,
    obligated: 136840, rate: 10, base: MTDC, threshold: 1000, unallowable: [lobbying, alcohol, entertainment], budget: {
      Personnel: 82000, Fringe: 21320, Travel: 4080, Supplies: 2000, Consultant: 15000, Indirect: 12440}}
  text: |
    GOVERNOR'S COMMISSION ON PUBLIC SAFETY RESEARCH
    SUBAWARD FACE SHEET

    1. Subrecipient: Institute for Justice Metrics of Harrowdene
    2. Implementing unit: Victim Services Evaluation Group
    3. Project title: Outcomes of Rural Advocacy Programs
    4. Subaward number: 26-VR-1187     5. Federal award: 15POVC-25-GG-99041
    6. Grant period: 10/01/2026 to 09/30/2027
    7. Federal amount awarded: $136,840     8. Match: waived

    ATTACHMENT A - BUDGET SUMMARY
    A. Personnel                 $ 82,000
    B. Fringe Benefits           $ 21,320
    C. Travel                    $  4,080
    D. Supplies                  $  2,000
    E. Consultants               $ 15,000
       Total Direct Costs        $124,400
    F. Indirect (10% of MTDC)    $ 12,440
       TOTAL PROJECT             $136,840

    ATTACHMENT B - SPECIAL CONDITIONS
    1. Consultant pay may not exceed $650 a day.
    2. For this program, equipment is any nonexpendable item costing $1,000 or more.
    3. The Commission will disallow any charge for lobbying, alcoholic beverages, or
    entertainment.
    4. A privacy certificate and IRB approval must be filed before data are collected.
- name: summary-table-26
  key: {subaward: OBI.2027.006, subrecipient: St. Osyth University Hospital, start: 2027-01-15, end: 2028-01-14, obligated: 84212.50,
    rate: 32.5, base: MTDC, prior_approval: [foreign_travel], budget: {Personnel: 40000, Fringe: 11200, Supplies: 3800,
      Patient care: 11337.50, Indirect: 17875}}
  text: |
    Oakhurst-Bellamy Institute
    SUBAWARD SUMMARY AND AGREEMENT

    | Item                       | Detail                                 |
    |----------------------------|----------------------------------------|
    | Agreement ID               | OBI.2027.006                           |
    | Funder                     | Oakhurst-Bellamy Institute             |
    | Performing institution     | St. Osyth University Hospital          |
    | Originating award          | R61DK990377 ($912,000)                 |
    | Performance period         | 15 Jan 2027 – 14 Jan 2028              |
    | Committed and available    | US$84,212.50                           |
    | Indirect cost recovery     | 32.5% (modified total direct cost)     |

    Annex 1 – Budget

    | Cost category              | Amount      |
    |----------------------------|-------------|
    | Salaries                   | 40,000.00   |
    | Fringe benefits @ 28%      | 11,200.00   |
    | Consumable supplies        | 3,800.00    |
    | Outpatient care costs      | 11,337.50   |
    | Indirect costs             | 17,875.00   |
    | Total                      | 84,212.50   |

    Annex 2 – Conditions
    • Travel outside the U.S. is subject to the Institute’s prior authorization.
    • Protocol changes need IRB approval before they are put into effect.
    • The performing institution carries clinical trial insurance of US$5,000,000.
- name: definitions-contract-26
  key: {subaward: RSA-9082, subrecipient: The Curators of Bellwether Plains University, start: 2026-05-01, end: 2029-04-30,
    obligated: 302500, rate: 53.5, base: MTDC, cap: 25000, threshold: 5000, unallowable: [entertainment, lobbying],
    prior_approval: [equipment, foreign_travel]}
  text: |
    RESEARCH SUBAWARD AGREEMENT (RSA-9082)

    Article 1 - Definitions
    "Prime" means Lowenmark Institute of Science.
    "Subrecipient" means The Curators of Bellwether Plains University.
    "Prime Award" means grant FA9550-26-1-9902, effective March 1, 2026.
    "Commencement Date" means May 1, 2026.
    "Completion Date" means April 30, 2029.
    "Equipment" means an article that will last more than a year and costs five thousand
    dollars ($5,000) or more.

    Article 2 - Performance
    Subrecipient shall perform the work from the Commencement Date to the Completion Date.

    Article 3 - Funding
    The ceiling of this Agreement is $918,000. Prime has so far obligated $302,500, which
    is expected to cover work through April 30, 2027. Subrecipient shall give notice when
    75% of it has been spent.

    Article 4 - Indirect Costs
    Subrecipient's F&A rate is fixed for the life of the Agreement at fifty-three and
    one-half percent (53.5%) of MTDC. Amounts above $25,000 on any one lower-tier
    agreement bear no F&A.

    Article 5 - Approvals
    Unless Prime has approved in writing beforehand, Subrecipient shall not:
      (a) purchase Equipment;
      (b) undertake foreign travel; or
      (c) replace its principal investigator.

    Article 6 - Unallowable Costs
    Prime shall have no duty to reimburse entertainment or lobbying expenses.
- name: plain-contract-stepped-rate-26
  key: {subaward: CRN-114, subrecipient: Marlpit Hill University, start: 2026-09-01, end: 2028-08-31, obligated: 240000,
    rates: {2026-09-01: 47, 2027-09-01: 48.5}, base: MTDC, unallowable: [alcohol], prior_approval: [participant_support_rebudget]}
  text: |
    Coastal Resilience Network
    Subaward contract CRN-114

    1. Who this is between
    Coastal Resilience Network, a nonprofit corporation ("we"), and Marlpit Hill University
    ("you"). You are a subrecipient of our federal award NA26NOS9990055.

    2. When it runs
    From September 1, 2026 until August 31, 2028.

    3. How much we will pay
    We have obligated $240,000 for your work. Our whole federal award is $2,750,000, shared
    among nine partners.

    4. Indirect costs
    You may charge 47% of modified total direct costs beginning September 1, 2026, rising to
    48.5% on September 1, 2027. Your fringe rates (31% faculty, 9% students) are separate.

    5. Workshops
    Ask us, and wait for a written yes, before shifting participant support money to anything
    else. Do not charge alcohol to this contract.

    6. Things you can decide yourself
    No approval is needed for equipment or for foreign travel.

    7. Ending early
    Either of us may end this contract with 60 days' notice.

    Signed August 19, 2026, by Wilhelmina Straker and Jory Penhale.
- name: pilot-award-letter-26
  key: {subaward: CTSI-P-2615, subrecipient: Aldersey College of Pharmacy, start: 2026-04-01, end: 2027-03-31, obligated: 50000,
    rate: 25, base: TDC, prior_approval: [equipment], budget: {Personnel: 22000, Fringe: 5500, Supplies: 10500,
      Publications: 2000, Indirect: 10000}}
  text: |
    Clinical and Translational Science Institute
    University of Greyhaven

    March 9, 2026

    Dear Professor Ilunga-Marsh:

    On behalf of the University of Greyhaven, I am happy to confirm a pilot subaward
    to your institution, Aldersey College of Pharmacy, in the amount of fifty
    thousand dollars ($50,000). It is supported by grant UL1TR990064. Please quote
    CTSI-P-2615, the subaward's number, when you write to us.

    Support begins on April 1, 2026 and concludes on March 31, 2027. The reviewers
    approved this budget:

      Technician salary: $22,000
      Fringe benefits: $5,500
      Research supplies: $10,500
      Publication fees: $2,000
      Direct cost subtotal: $40,000
      Indirect costs (25% of TDC): $10,000

    Pilot funds may go toward equipment only with my prior written approval. Studies
    in vertebrate animals need IACUC approval and the sponsor's concurrence before
    they start.

    We look forward to your talk at our symposium on May 7, 2027.

    Warm regards,
    Henrike Dalloway, MD
- name: authorization-letter-26
  key: {subaward: EO-26-203, subrecipient: Tollgate Energy Research Cooperative, start: 2026-11-01, end: 2027-01-31, obligated: 35000,
    unallowable: [entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    STATE ENERGY OFFICE

    October 23, 2026

    BY EMAIL

    Mr. Casimir Whitlock-Obi, President
    Tollgate Energy Research Cooperative

    Re: Letter Subaward No. EO-26-203

    Dear Mr. Whitlock-Obi:

    The Office authorizes Tollgate Energy Research Cooperative ("Subrecipient") to begin
    the heat pump monitoring study described in its proposal of July 30, 2026.

    This letter subaward is effective November 1, 2026 and will lapse on January 31,
    2027. The Office's liability under it is limited to the $35,000 hereby obligated. We
    anticipate a definitive agreement of about $410,000, but this letter is no promise
    of one.

    An indirect cost rate has yet to be agreed. The proposal's fringe rate of 27% is
    accepted.

    Subrecipient may neither buy equipment nor travel internationally without first
    securing the Office's written approval. Entertainment is not a reimbursable cost.

    Very truly yours,

    Sunniva Brackett
    Contracting Officer
- name: po-with-rider-26
  key: {subaward: P0274419, subrecipient: Nettlecombe Institute of Mining and Technology, start: 2027-02-01, end: 2028-01-31,
    obligated: 133200, rate: 49, base: MTDC, threshold: 5000, unallowable: [lobbying], budget: {Personnel: 55000,
      Fringe: 16500, Materials: 8500, Equipment: 14000, Indirect: 39200}}
  text: |
    UNIVERSITY OF WEST ARDLEY                      Purchase Order # P0274419
    Procurement Services                           Date 01/20/2027   Revision 0

    Supplier:
    Nettlecombe Institute of Mining and Technology
    2 Assay Road

    Qty   Description                                              Amount
    1     Research subaward, "Lithium recovery from brines"   $133,200.00
          Performance period 2/1/2027-1/31/2028
          Prime award DE-EE0099310
                                               Tax                  $0.00
                                               PO total       $133,200.00

    SUBAWARD RIDER
    R1. The PO total is obligated in full and is made up as follows:
          Salaries & wages ................ 55,000
          Fringe benefits ................. 16,500
          Materials ........................ 8,500
          Capital equipment ............... 14,000
          F&A costs ....................... 39,200
    R2. F&A accrues at 49% on an MTDC base of $80,000.
    R3. Title to equipment (acquisition cost of $5,000 or greater) vests in Supplier. The
    University's approval is not required for its purchase.
    R4. Supplier shall use none of these funds for lobbying.
    R5. Purchases over $15,000 call for competitive quotations.
- name: hospital-po-26
  key: {subaward: RPO-660152, subrecipient: Hazelmoor Veterinary College, start: 2026-07-15, end: 2027-07-14, obligated: 46800,
    rate: 42, base: salaries-and-fringe, prior_approval: [equipment]}
  text: |
    BRIARCOMBE REHABILITATION HOSPITAL
    Research Purchase Order

    PO no.: RPO-660152
    Requested by: Gait Laboratory
    Printed: July 2, 2026

    Issued to (subrecipient): Hazelmoor Veterinary College
    Vendor no.: V-20871
    Ship via: not applicable

    Valid from: July 15, 2026
    Valid to: July 14, 2027

    Description: Sheep model of tendon repair, per the scope dated May 11, 2026
    Grant charged: R21AR990290 (award total $421,000)
    Not-to-exceed amount, fully encumbered: $46,800.00

    Terms of this order
    - Overhead is billable at 42% of the sum of salaries and benefits. No overhead is paid
    on other costs.
    - Equipment: prior approval required.
    - Foreign travel: no prior approval required.
    - Animal use: current IACUC approval required.
    - Insurance: $1,000,000 each occurrence, $3,000,000 aggregate.

    Buyer: Tamsin Overlake
- name: notice-numbered-blocks-26
  key: {subaward: SG-27-R/12, subrecipient: Port Ellery Maritime Academy, start: 2027-02-01, end: 2029-01-31, obligated: 120000,
    rate: 40, base: MTDC, cap: 50000, unallowable: [alcohol, entertainment], budget: {Personnel: 70000, Fringe: 17500,
      Travel: 7500, Supplies: 5000, Subcontract: 65000, Tuition: 16000, Indirect: 60000}}
  text: |
    NOTICE OF SUBAWARD - INLAND SEAS RESEARCH PROGRAM
    Administered by Varrow State University

    01 SUBAWARD NUMBER        SG-27-R/12
    02 AWARDEE                Port Ellery Maritime Academy
    03 FAIN                   NA27OAR9990008
    04 FEDERAL AWARD DATE     12/11/2026
    05 PROJECT PERIOD         02/01/2027 - 01/31/2029
    06 TOTAL APPROVED BUDGET  $241,000
    07 FUNDS NOW AVAILABLE    $120,000
    08 BALANCE TO BE FUNDED   $121,000

    09 BUDGET                     TOTAL      YEAR 1      YEAR 2
       Salaries                  70,000      35,000      35,000
       Fringe benefits           17,500       8,750       8,750
       Travel                     7,500       3,750       3,750
       Expendable supplies        5,000       2,500       2,500
       Subcontract               65,000      30,000      35,000
       Tuition                   16,000       8,000       8,000
       Indirect costs            60,000      32,000      28,000
       Total                    241,000     120,000     121,000

    10 REMARKS
       Indirect is allowed at 40% MTDC, counting each subcontract up to $50,000
       over the life of the project.
       Charges for alcohol or entertainment will be struck from invoices as unallowable.
       Block 08 is subject to appropriations.
- name: system-notice-26
  key: {subaward: SUB00003906, subrecipient: Université Laurelle-Saint-Maur, start: 2026-03-01, end: 2027-02-28, obligated: 81000,
    rate: 8, base: MTDC, threshold: 5000, prior_approval: [equipment]}
  text: |
    From: Subawards Office, Kingsmere University
    To: Research Services, Université Laurelle-Saint-Maur
    Sent: Tuesday, February 17, 2026
    Subject: Notice of Subaward SUB00003906

    Kingsmere University has issued the subaward below. This notice is your award document.

    Subrecipient: Université Laurelle-Saint-Maur
    Title: Tick-borne virus surveillance in border forests
    Sponsor reference: R01AI990733
    Sponsor project dates: 2025-12-01 / 2030-11-30

    Subaward start: 2026-03-01
    Subaward end: 2027-02-28
    Obligated amount: USD 81,000.00
    Anticipated amount: USD 405,000.00

    Special terms

    As a foreign organization, you receive F&A costs at a fixed eight percent of modified
    total direct costs. The base excludes equipment, meaning items of USD 5,000 or more
    each.

    Write to us for approval before committing to an equipment purchase.

    Invoices must be in English and in U.S. dollars. Laboratory notebooks and data must be
    made available to Kingsmere at least once a year.

    Issued by Rosalind Achterly
- name: change-order-26
  key: {subaward: P0251806, subrecipient: Cobble Reach University, start: 2025-09-01, end: 2027-08-31, obligated: 187250,
    rate: 51.5, base: MTDC, prior_approval: [foreign_travel]}
  text: |
    UNIVERSITY OF WEST ARDLEY
    SUBAWARD CHANGE ORDER

    Subaward / PO number: P0251806
    Change order number: 4
    Change order date: 08/12/2026
    Subrecipient: Cobble Reach University
    Prime award: 2990264, now ending 12/31/2028

                              BEFORE THIS CHANGE      AFTER THIS CHANGE
    Start date                09/01/2025              09/01/2025
    End date                  08/31/2026              08/31/2027
    Total obligated           $92,000.00              $187,250.00
    Estimated total           $285,000.00             $285,000.00

    Net change in funding: +$95,250.00

    Reason for change
    The second year is funded following acceptance of the annual report.

    Other terms
    The indirect cost rate is unchanged at 51.5% MTDC.
    From the date of this change order, foreign travel must be approved by the University ahead of time.

    This change order is unilateral and needs no countersignature.
    Issued by: Fabian Oakeshaw, Subaward Administrator
- name: original-with-two-amendments-26
  key: {subaward: FF-0725, subrecipient: Greywater Polytechnic Institute, start: 2025-03-01, end: 2027-08-31, obligated: 166000,
    rate: 20, base: TDC, unallowable: [lobbying, alcohol], prior_approval: [equipment]}
  text: |
    FALLOWFIELD FUND FOR CLEAN AIR
    Subgrant FF-0725

    Subgrantee: Greywater Polytechnic Institute
    Federal source: assistance agreement RD-99904101, $1,250,000

    1. Grant period. March 1, 2025 to February 28, 2026.
    2. Grant amount. $78,000.
    3. Indirect costs. Twenty percent (20%) of total direct costs.
    4. Prohibited uses. Lobbying; purchase of alcoholic beverages.
    5. Equipment. The Fund's advance approval is required for all purchases of equipment.

    Signed February 14, 2025

    Amendment One (January 30, 2026)

    The grant period will now close on February 28, 2027. The Fund adds $88,000, so that
    the grant amount is $166,000.

    Amendment Two (January 12, 2027)

    Because the monitors were delivered late, the closing date set by Amendment One is
    postponed to August 31, 2027, at no additional cost to the Fund.

    The Subgrantee's fringe benefit rate has changed from 24% to 26%; this does not alter
    section 3.

    For the Fund: Ignatius Merriweld
    For the Subgrantee: Dorrit Kavanshaw
- name: amendment-supplement-26
  key: {subaward: CH-24-5102, subrecipient: Lindenmere Health Sciences University, start: 2024-06-01, end: 2027-05-31, obligated: 349500,
    rate: 45, base: MTDC, prior_approval: [participant_support_rebudget], budget: {Personnel: 160000, Fringe: 48000,
      Travel: 8000, Supplies: 14000, Participant support: 16000, Indirect: 103500}}
  text: |
    CRESSINGHAM CHILDREN'S HOSPITAL
    Amendment Number Three to Subaward Agreement CH-24-5102

    Cressingham Children's Hospital ("Hospital") and Lindenmere Health Sciences University
    ("Institution") amend their Subaward Agreement as of September 1, 2026, to pass through
    part of a $140,000 supplement to prime award P50HD990019.

    FIRST. Article 2 is amended to read: "The period of performance runs from June 1, 2024 to
    May 31, 2027."

    SECOND. Supplemental funds of Forty-Five Thousand Dollars ($45,000) are added to the
    $304,500 already provided. The aggregate amount obligated is accordingly Three Hundred
    Forty-Nine Thousand Five Hundred Dollars ($349,500).

    THIRD. Exhibit B is replaced by the following:

                                 Prior     Supplement     New total
      Salaries                 144,000         16,000       160,000
      Fringe benefits           43,200          4,800        48,000
      Travel                     8,000              0         8,000
      Supplies                  14,800           -800        14,000
      Participant support            0         16,000        16,000
      Indirect (45% MTDC)       94,500          9,000       103,500
      Total                    304,500         45,000       349,500

    FOURTH. Participant support funds are restricted and may be rebudgeted only with the
    Hospital's prior written approval.

    FIFTH. In all other respects the Agreement is ratified and confirmed.
