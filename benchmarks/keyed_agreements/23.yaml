# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-key-terms-23
  key: {subaward: SPA-2027-0131, subrecipient: Regents of the University of Cold Tarn, start: 2027-04-01, end: 2028-03-31,
    obligated: 196650, rate: 55.5, base: MTDC, threshold: 5000, unallowable: [entertainment, alcohol], prior_approval: [
      equipment], budget: {Personnel: 68000, Fringe: 20400, Equipment: 23900, Supplies: 9600, Publications: 2000,
      Tuition: 17250, Indirect: 55500}}
  text: |
    MERRIDEW UNIVERSITY | SPONSORED PROJECTS ADMINISTRATION
    Subaward Key Terms

    | Field                     | Entry                                    |
    |---------------------------|------------------------------------------|
    | Prime recipient           | Merridew University                      |
    | Prime award               | R35GM998802 ($1,925,000)                 |
    | Subrecipient              | Regents of the University of Cold Tarn   |
    | Subaward identifier       | SPA-2027-0131                            |
    | Subaward start            | April 1, 2027                            |
    | Subaward end              | March 31, 2028                           |
    | Obligated to date         | $196,650                                 |
    | F&A rate and base         | 55.5% MTDC                               |
    | Equipment threshold       | $5,000                                   |

    Attachment A: Budget
    | Salaries | $68,000 |
    | Fringe benefits | $20,400 |
    | Equipment | $23,900 |
    | Supplies | $9,600 |
    | Publications | $2,000 |
    | Tuition remission | $17,250 |
    | Total direct | $141,150 |
    | F&A | $55,500 |
    | Total | $196,650 |

    Attachment B: Restrictions
    Unbudgeted equipment is subject to Merridew's prior approval. Invoices must not include
    alcoholic beverages or entertainment. Meals at scientific meetings are allowable.
- name: face-agency-items-23
  key: {subaward: OJR-SUB-26-22, subrecipient: Center for Fair Courts of Tolland Vale, start: 2026-10-01, end: 2028-03-31,
    obligated: 110000, rate: 21.3, base: salaries-and-fringe, unallowable: [lobbying], prior_approval: [foreign_travel]}
  text: |
    STATE OF ESKERLAND
    OFFICE OF JUSTICE RESEARCH
    SUBAWARD COVER SHEET

    (1) Subrecipient: Center for Fair Courts of Tolland Vale
    (2) Implementing unit: Pretrial Data Lab
    (3) Subaward #: OJR-SUB-26-22        (4) Federal #: 15PNIJ-26-GG-09981
    (5) Project period from: 10/1/26     (6) To: 3/31/28
    (7) Amount requested: $180,000       (8) Amount approved: $165,000
    (9) Amount obligated: $110,000       (10) Local match: $0

    The difference between items 8 and 9 will be obligated if and when the Legislature
    grants spending authority for the next fiscal year.

    ATTACHMENT I - SPECIAL CONDITIONS

    1. Indirect costs may be claimed at the Subrecipient's approved rate of 21.3%. The
    distribution base is direct salaries and wages including fringe benefits.

    2. Consultant pay is limited to $650 a day.

    3. No part of this subaward may support lobbying, directly or indirectly.

    4. Out-of-state travel does not need approval. Out-of-country travel does, and the
    request must be made thirty days before departure.

    5. A privacy certificate and IRB approval must be filed before data are collected.

    Director: Evander Mulcahy-Tran
- name: face-three-years-23
  key: {subaward: NRI-7-4402, subrecipient: Glasswater University, start: 2026-07-01, end: 2029-06-30, obligated: 102890,
    rates: {2026-07-01: 49, 2027-07-01: 50, 2028-07-01: 51}, base: MTDC, prior_approval: [participant_support_rebudget],
    budget: {Personnel: 141000, Fringe: 42300, Travel: 8700, Participant support: 40000, Indirect: 96060}}
  text: |
    NIGHTJAR RESEARCH INSTITUTE - SUBAWARD FACE PAGE

    Subawardee:  Glasswater University            Subaward:     NRI-7-4402
    Contact:     Ottoline Barrera-Finch           Prime award:  NSF 2699260
    Begins:      Jul 1, 2026                      Ends:         Jun 30, 2029
    Planned:     $328,060                         Obligated:    $102,890

    Attachment 1 - Budget (project years run July to June)
    Line                                      Yr 1        Yr 2        Yr 3       Total
    Personnel                               45,000      47,000      49,000     141,000
    Fringe (30%)                            13,500      14,100      14,700      42,300
    Travel                                   2,500       2,900       3,300       8,700
    Participant support costs               12,000      12,000      16,000      40,000
    Subtotal direct                         73,000      76,000      83,000     232,000
    Indirect                                29,890      32,000      34,170      96,060
    Grand total                            102,890     108,000     117,170     328,060

    Attachment 2 - Indirect cost rates (base: MTDC)
      Effective July 1, 2026: 49%
      Effective July 1, 2027: 50%
      Effective July 1, 2028: 51%

    Attachment 3 - Other terms
    Participant support must be tracked in its own account, and any reduction of that line needs the
    Institute's prior written approval.
    The Subawardee must report findings of harassment within ten business days.
- name: articles-hospital-23
  key: {subaward: RA-26-3075, subrecipient: 'Bellhaven Rehabilitation Hospital, Inc.', start: 2026-06-01, end: 2028-05-31,
    obligated: 215000, rate: 40, base: MTDC, cap: 25000, unallowable: [entertainment, alcohol, lobbying]}
  text: |
    SUBRECIPIENT AGREEMENT

    Agreement No. RA-26-3075

    This Agreement, signed May 21, 2026, is by and between Corvid Hill Medical School,
    with offices at 5 Rookery Way ("School"), and Bellhaven Rehabilitation Hospital, Inc.,
    with offices at 900 Strand Road ("Hospital").

    1.0 BACKGROUND
    1.1 School received grant 90RTHF9907 in the amount of $4,375,000 for October 1, 2025
    through September 30, 2030.

    2.0 TERM
    2.1 Hospital's performance commences June 1, 2026 (the "Start Date") and, unless ended
    sooner, expires May 31, 2028.

    3.0 PAYMENT
    3.1 School obligates two hundred fifteen thousand dollars for Hospital's allowable
    costs.
    3.2 School recovers indirect costs at its own rate of 63%, which has no bearing on
    Hospital's invoices. Hospital shall bill indirect costs at forty percent of MTDC.
    3.3 Where Hospital subcontracts, indirect costs attach to the first twenty-five
    thousand dollars of each subcontract only.
    3.4 The following are not allowable: (i) lobbying; (ii) alcoholic beverages; and (iii)
    entertainment, including tickets to shows or sports events.

    4.0 COMPLIANCE
    4.1 Hospital shall obtain IRB approval prior to any contact with patients.
    4.2 Hospital shall keep cyber liability insurance of not less than $2,000,000.

    5.0 ENTIRE AGREEMENT
    5.1 Changes must be in writing and signed by both parties.
- name: articles-clauses-budget-23
  key: {subaward: AES-26-SA-19, subrecipient: Harrowfield Seed Research Trust, start: 2026-03-01, end: 2029-02-28, obligated: 274500,
    rate: 22, base: TDC, threshold: 7500, prior_approval: [equipment, foreign_travel], budget: {Personnel: 135000,
      Fringe: 40500, Travel: 7500, Foreign travel: 9000, Materials: 21000, Rent: 12000, Indirect: 49500}}
  text: |
    LOAMSHIRE STATE UNIVERSITY AGRICULTURAL EXPERIMENT STATION
    Cooperative Subagreement AES-26-SA-19

    Clause 1. The Cooperator is Harrowfield Seed Research Trust. Funds derive from NIFA award
    2026-51181-99340.

    Clause 2. This Subagreement is in force for thirty-six months, beginning March 1, 2026 and
    ending February 28, 2029.

    Clause 3. The Station commits $274,500, the whole of the budget in Clause 7.

    Clause 4. Indirect costs are limited to 22% of total direct costs. The Cooperator waives the
    remainder of its negotiated 41% rate.

    Clause 5. The Cooperator shall not, without first obtaining the Station's written consent:
      a. purchase equipment, which under the Cooperator's policy is an item costing $7,500 or
    more;
      b. make any foreign trip, even one shown in the budget; or
      c. release a variety bred under this Subagreement.

    Clause 6. Either party may end this Subagreement on sixty days' notice.

    Clause 7. Budget.
    Salaries and Wages ....................................... $135,000
    Fringe Benefits ........................................... $40,500
       Total Personnel Costs ................................. $175,500
    Domestic Travel ............................................ $7,500
    Foreign Travel ............................................. $9,000
    Materials ................................................. $21,000
    Land Rent ................................................. $12,000
       Total Direct Costs .................................... $225,000
    Indirect Costs ............................................ $49,500
       Total ................................................. $274,500
- name: letter-memo-23
  key: {subaward: GI-2611, subrecipient: Yarrowby College, start: 2026-05-18, end: 2026-12-31, obligated: 31000, rate: 37,
    base: salaries, unallowable: [entertainment], budget: {Personnel: 18000, Fringe: 1800, Travel: 3200, Supplies: 1340,
      Indirect: 6660}}
  text: |
    THE GLIMMERTON INSTITUTE
    Grants and Contracts

    April 29, 2026

    Dean Alaric Nakamura-Voss
    Yarrowby College

    Award of Subgrant No. GI-2611

    Dear Dean Nakamura-Voss,

    On behalf of our trustees I am glad to confirm a subgrant to Yarrowby College in
    the amount of $31,000. It supports the dark-sky survey from the 18th of May, 2026
    through the 31st of December, 2026, and is drawn from NASA award 80NSSC25M9970.

    We approved these costs:

      Student wages ........................................... $18,000
      Fringe benefits (10%) .................................... $1,800
      Travel to observing sites ................................ $3,200
      Supplies ................................................. $1,340
      Indirect costs (37% of salaries and wages) ............... $6,660
      Total ................................................... $31,000

    The subgrant cannot be used for entertainment. We would be grateful for a short
    report by February 15, 2027.

    Warm regards,
    Seraphine Oakeshott
- name: letter-authorization-23
  key: {subaward: L-90355, subrecipient: Marlpit Institute for Policy Studies, start: 2026-11-01, end: 2027-01-31, obligated: 25000,
    rate: 33, base: MTDC, prior_approval: [equipment, foreign_travel]}
  text: |
    UNIVERSITY OF SOUTH WITHERN
    Office of Research Contracts

    October 26, 2026

    BY EMAIL

    Mr. Leopold Achterberg-Singh, Chief Financial Officer
    Marlpit Institute for Policy Studies

    Letter Subaward L-90355
    Prime Contract 75P00126C99018

    Dear Mr. Achterberg-Singh:

    While we negotiate a full agreement, expected to be worth about $410,000, this letter
    authorizes Marlpit Institute for Policy Studies to begin work as our subrecipient. The
    authorization is effective November 1, 2026 and lapses January 31, 2027.

    The University's liability under this letter will not exceed the $25,000 now obligated.
    Bill actual costs, with fringe at 41% and a provisional indirect rate of 33% on a
    modified total direct cost base.

    Do not buy equipment or book international travel unless I have approved it in writing.

    Please return a countersigned copy by October 30.

    Sincerely,
    Bronwen Castellanos-Reid
    Contracting Officer
- name: purchase-order-lower-tier-23
  key: {subaward: SC-PO-30977, subrecipient: Emberly Technical University, start: 2026-09-01, end: 2027-08-31, obligated: 150000,
    rate: 52, base: MTDC, cap: 50000, unallowable: [alcohol], budget: {Personnel: 61000, Fringe: 18300, Travel: 2700,
      Consultant: 8000, Subcontract: 65000, Indirect: 72800}}
  text: |
    SKERRY POINT OCEANOGRAPHIC INSTITUTION
    Purchase Order (Subaward)

    Number: SC-PO-30977                 Order date: Aug 20, 2026
    Seller: Emberly Technical University
    Buyer: Skerry Point Oceanographic Institution
    Performance: Sep 1, 2026 thru Aug 31, 2027
    Government award: N00014-26-1-9841

    Seller's approved budget
    Labor                                                     $61,000.00
    Fringe                                                    $18,300.00
    Consulting services                                        $8,000.00
    Lower-tier subaward                                       $65,000.00
    Travel                                                     $2,700.00
    F&A                                                       $72,800.00
    Total order value                                        $227,800.00

    INCREMENTAL FUNDING: This order is funded only to $150,000.00. Seller proceeds beyond that
    figure at its own risk.

    Terms of order
    A. F&A: 52% of MTDC, including the first $50,000 of each lower-tier subaward.
    B. Alcohol may not be charged to this order.
    C. Seller shall insure persons going to sea for $1,000,000 each.
    D. Buyer's approval is not required for equipment.
- name: purchase-order-county-23
  key: {subaward: DPO-27-00815, subrecipient: Asterfield School of Public Health, start: 2026-08-01, end: 2027-07-31, obligated: 77000,
    rate: 10, unallowable: [lobbying, entertainment], budget: {Personnel: 47000, Fringe: 14100, Supplies: 2900,
      Other: 6000, Indirect: 7000}}
  text: |
    STATE OF LORRAND - DEPARTMENT OF HUMAN SERVICES
    DEPARTMENTAL PURCHASE ORDER

    Document ID: DPO-27-00815
    This number identifies the subaward and must appear on all invoices.
    Contractor (subrecipient): Asterfield School of Public Health
    Commodity code: 91858, evaluation research
    Service from: 08-01-2026
    Service to: 07-31-2027
    Federal grant: H79TI999720, $6,200,000

    Accounting lines
    1  Personnel                                              $47,000.00
    2  Fringe                                                 $14,100.00
    3  Supplies                                                $2,900.00
    4  Other                                                   $6,000.00
    5  Indirect (10%)                                          $7,000.00
    Total encumbered                                          $77,000.00

    Extended description
    Evaluate the peer recovery program. The Department's IRB must approve the protocol
    before client records are released. Payment will not be made for lobbying activities
    or for entertainment.

    A 1% discount applies to invoices paid within ten days.

    Purchasing agent: Fitzwilliam Oduya
- name: notice-narrative-23
  key: {subaward: CRN-S-0458, subrecipient: The Aldous Wren Memorial Clinic, start: 2027-01-01, end: 2029-12-31, obligated: 98750,
    rate: 27.5, base: TDC, threshold: 5000, unallowable: [alcohol], prior_approval: [participant_support_rebudget,
      equipment]}
  text: |
    COMMUNITY RESEARCH NETWORK OF THE UPPER VESK
    NOTICE OF SUBAWARD

    Notice is given that the Network has made Subaward CRN-S-0458 to The Aldous Wren
    Memorial Clinic ("the Clinic").

    Source of funds. National Institute on Minority Health and Health Disparities
    award U54MD999135, issued September 18, 2026 for $7,480,000.

    Time allowed. Three calendar years, January 1, 2027 - December 31, 2029.

    Funds. The Clinic's share is projected at $301,000. This notice releases
    $98,750; further sums will be released by later notices.

    Indirect recovery. Twenty-seven and a half percent of total direct costs.

    Property. Anything costing less than $5,000 a unit is a supply. At or above that
    figure it is equipment, and the Network must approve the purchase first.

    Trainees. Funds provided for participant support may be rebudgeted only with the
    Network's permission.

    Community meetings. Food is an acceptable charge. Alcoholic beverages are never
    acceptable.

    Acceptance. The Clinic accepts these terms by submitting its first invoice.

    Issued December 7, 2026
    Ysolde Ferrante-Okoro, Network Administrator
- name: notice-amount-first-23
  key: {subaward: SGC-26-R31, subrecipient: Cobbleford Institute of Aeronautics, start: 2026-05-01, end: 2027-04-30, obligated: 72200,
    rate: 43, base: MTDC, budget: {Personnel: 26000, Fringe: 5200, Travel: 2000, Materials: 6800, Participant support: 15000,
      Indirect: 17200}}
  text: |
    HIGH MESA SPACE GRANT CONSORTIUM
    Lead institution: University of Arroyo Blanco
    Subaward Notification

    Award reference ........ SGC-26-R31
    Affiliate funded ....... Cobbleford Institute of Aeronautics
    Project ................ Balloon-Borne Ozone Sensors
    Award period ........... 01 May 2026 - 30 Apr 2027
    Amount awarded ......... $72,200
    Parent grant ........... 80NSSC25M9904
    Parent grant period .... 10 Apr 2025 - 09 Apr 2029

    Approved budget
      $26,000   Salaries
      $5,200    Fringe benefits
      $6,800    Materials
      $2,000    Travel
      $15,000   Participant support
      $17,200   Facilities and administrative costs
      $72,200   Total

    F&A was calculated at 43% of modified total direct costs; participant support is outside the
    base.
    Students who receive direct support must be U.S. citizens. No approval is needed for changes
    among the salary, materials and travel lines.

    Consortium director: Dr. Ignacia Thornquist
- name: amendment-restated-articles-23
  key: {subaward: BU-RS-6620, subrecipient: Foxglove Valley University, start: 2025-02-01, end: 2028-01-31, obligated: 318600,
    rate: 47, base: MTDC, cap: 50000}
  text: |
    SECOND AMENDMENT TO SUBAWARD AGREEMENT

    Barrowmere University ("Barrowmere") and Foxglove Valley University ("Subrecipient")
    are parties to Subaward BU-RS-6620, signed January 22, 2025 and first amended
    January 9, 2026. They now agree:

    FIRST. Article 2 is deleted and replaced with:
    "The period of performance runs from February 1, 2025 to January 31, 2028."

    SECOND. In Article 3, the amount obligated, formerly $209,400, is increased by One
    Hundred Nine Thousand Two Hundred Dollars ($109,200) to Three Hundred Eighteen
    Thousand Six Hundred Dollars ($318,600).

    THIRD. Article 4 misstated Subrecipient's indirect cost rate as 49%. The correct
    rate, for the whole period of performance, is 47% of modified total direct costs.
    Subrecipient shall credit any overbilling on its next invoice.

    FOURTH. The portion of each lower-tier subaward on which indirect costs may be
    charged is $50,000, in place of $25,000.

    FIFTH. This Amendment is effective February 1, 2027. In all other respects the
    Subaward is ratified.

    BARROWMERE UNIVERSITY
    By: Honoria Delacroix-Mensah

    FOXGLOVE VALLEY UNIVERSITY
    By: Quentin Abelard Shaw
- name: original-then-supplement-23
  key: {subaward: EF-26-204, subrecipient: Stillwater Gap Research Station, start: 2026-01-01, end: 2027-03-31, obligated: 90000,
    rate: 20, base: TDC, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel], budget: {Personnel: 52000,
      Fringe: 13000, Travel: 4000, Supplies: 6000, Indirect: 15000}}
  text: |
    EVERMOSS FOREST FOUNDATION
    Subaward EF-26-204, issued December 10, 2025

    Subrecipient: Stillwater Gap Research Station
    Term: January 1, 2026 through December 31, 2026
    Obligated: $66,000
    Indirect costs: 20% of total direct costs

    Budget
    Salaries .................................................. $40,000
    Fringe .................................................... $10,000
    Travel ..................................................... $2,000
    Supplies ................................................... $3,000
    Indirect .................................................. $11,000
    Total ..................................................... $66,000

    The Foundation does not reimburse alcohol or entertainment.

    * * *

    Amendment 1 to Subaward EF-26-204, issued September 14, 2026

    A supplement of $24,000 is awarded, for a new obligated total of $90,000. The term now
    ends March 31, 2027. Any travel to Canada or another foreign country will require the
    Foundation's prior approval.

    Revised budget (supersedes the original)
    Salaries .................................................. $52,000
    Fringe .................................................... $13,000
    Travel ..................................................... $4,000
    Supplies ................................................... $6,000
    Indirect .................................................. $15,000
    Total ..................................................... $90,000

    Signed: Calloway Ibsen-Marsh, President
- name: amendment-no-cost-23
  key: {subaward: MH-2024-S118, subrecipient: Dunlin Shore University, end: 2027-06-29}
  text: |
    ROOKHAVEN MEMORIAL HOSPITAL
    Research Finance

    UNILATERAL AMENDMENT: NO-COST EXTENSION

    To: Dunlin Shore University (Subrecipient)
    Subaward: MH-2024-S118
    Amendment: 4
    Prime award: R01MH991276
    Date issued: November 16, 2026

    The sponsor has extended the Hospital's award to August 31, 2027. The Hospital in turn
    extends your subaward, now due to expire December 29, 2026, through June 29, 2027.

    This amendment provides no additional funds. As of your October invoice, our records
    show an unspent balance of $31,406.18.

    Dr. Emeric Tolliver-Adjei replaces Dr. Sunniva Blackwood as your principal
    investigator, at 10% effort.

    Your IRB approval expires on February 3, 2027. Send us the renewal before that date.

    Your final invoice will be due on August 13, 2027.

    No signature is needed. If you object, tell us within fourteen days.

    Perrin Galloway-Nash
    Manager, Subawards
