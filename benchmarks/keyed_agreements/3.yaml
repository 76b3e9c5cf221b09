# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: numbered-boxes-three-across
  key: {subaward: 2025-1187-SR, subrecipient: Hollin Agricultural College, start: 2025-10-01, end: 2027-09-30, obligated: 96250,
    rate: 37.5, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment],
    budget: {Personnel: 44000, Fringe: 13000, Travel: 5000, Materials: 8000, Indirect: 26250}}
  text: |
    SUBAWARD FACE SHEET

    1. Subaward ID               2. Federal Award ID            3. Amendment No.
       2025-1187-SR                 2025-68012-44810               Original

    4. Issuing Institution       5. Receiving Institution       6. Federal Sponsor
       Carrow State University      Hollin Agricultural            USDA NIFA
                                    College

    7. Federal Award Dates       8. Subaward Dates              9. Cost Share
       09/01/2025 - 08/31/2030      10/01/2025 - 09/30/2027        None

    10. Federal Award Total      11. Funds Obligated            12. Estimated Subaward Total
        $9,950,000                   $96,250                        $310,000

    13. Indirect Rate            14. Indirect Base              15. Fringe Rate
        37.5%                        MTDC                           29.5%

    16. Equipment Threshold      17. Subcontract Amount in Base    18. Liability Insurance
        $5,000                       First $25,000                     $1,000,000

    19. Costs Not Allowed
        Alcoholic beverages, entertainment, lobbying
    20. Prior Approval Required For
        Equipment purchases
    21. Prior Approval Waived For
        Foreign travel, carryforward

    22. Approved Budget
        Personnel                $44,000
        Fringe                   $13,000
        Travel                    $5,000
        Materials                 $8,000
        Direct subtotal          $70,000
        Indirect                 $26,250
        Budget total             $96,250
- name: old-fashioned-deed
  key: {subaward: "XIV-2026", subrecipient: Trustees of Aldous College, start: 2026-01-01, end: 2028-12-31, obligated: 225500,
    rate: 44, base: salaries, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel]}
  text: |
    ARTICLES OF AGREEMENT

    THESE ARTICLES, bearing Subaward Number XIV-2026, are made this ninth day of December, 2025, BETWEEN the President
    and Fellows of Brandon University, of the first part, hereinafter called the Prime, AND the Trustees of Aldous
    College, of the second part, hereinafter called the Subrecipient.

    FIRST. The Prime holds a grant of three million dollars from the National Endowment for the Humanities, expiring
    on the thirtieth day of June, two thousand thirty.

    SECOND. The Subrecipient's performance shall extend from the first day of January, two thousand twenty-six, to and
    including the thirty-first day of December, two thousand twenty-eight.

    THIRD. The Prime hereby obligates the sum of two hundred twenty-five thousand five hundred dollars, it being
    understood that the whole cost is estimated at six hundred thousand dollars.

    FOURTH. For indirect costs the Subrecipient shall be allowed forty-four per centum of direct salaries and wages.

    FIFTH. Any article of the value of five thousand dollars or upwards shall be deemed equipment.

    SIXTH. Nothing shall be paid for intoxicating liquors or for entertainment. No journey beyond the United States
    shall be undertaken save with the Prime's leave, first had in writing.
- name: email-award
  key: {subaward: "sub-00417", subrecipient: Kittering Institute, start: 2026-06-01, end: 2027-05-31, obligated: 45000,
    rate: 15, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol], prior_approval: [foreign_travel, equipment]}
  text: |
    From: Subawards Team, Lowther University
    To: grants@kittering.example
    Date: 12 May 2026
    Subject: Your subaward is ready

    Hi Sam,

    Good news: the subaward to Kittering Institute is signed. The number is sub-00417, and it should go on every
    invoice (not the NIH number, R21MH139004).

    The essentials:
    - Dates: 1 June 2026 to 31 May 2027
    - Money: $45,000 obligated for now; we expect about $95,000 by the end
    - Indirects: the 15% de minimis rate on MTDC, counting the first $50,000 of any subcontract
    - Equipment: anything $10,000+ per unit. You'll need our sign-off before buying any
    - Travel: domestic is fine; international trips need our approval first
    - Alcohol can't be reimbursed

    Thanks,
    Priya
- name: order-with-line-items
  key: {subaward: "UC-SUB-88213", subrecipient: Tern Bay Research Foundation, start: 2025-07-01, end: 2026-06-30, obligated: 173000,
    rate: 46, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, lobbying, fines], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 70000, Fringe: 21000, Supplies: 9000, Equipment: 27000, Indirect: 46000}}
  text: |
    Ullswater College                                         PURCHASE ORDER 7700345
    Purchasing Department                                     Revision 0

    Sold by                              Ship to
    Tern Bay Research Foundation         Ullswater College, Receiving Dock
    PO Box 410                           18 Lake Road

    Subaward ref: UC-SUB-88213      Payment terms: Net 30      Buyer: J. Soto
    Start date: 07/01/2025          End date: 06/30/2026       Funding source: NSF 2309981

    Item  Qty  Unit  Description                 Unit price      Extended
    001   1    LOT   Salaries                    70,000.00       70,000.00
    002   1    LOT   Fringe benefits             21,000.00       21,000.00
    003   1    LOT   Supplies                     9,000.00        9,000.00
    004   2    EA    Equipment                   13,500.00       27,000.00
    005   1    LOT   F&A                         46,000.00       46,000.00
                                       Total funded this order  173,000.00

    Terms: (1) This order is a cost-reimbursement subaward. (2) F&A is limited to 46% of MTDC. MTDC omits equipment
    ($5,000 or more per unit) and subcontract costs beyond $25,000. (3) Seller shall obtain Buyer's written approval
    prior to any equipment purchase or foreign travel. (4) Buyer will not pay for alcohol, lobbying, or fines.
    (5) Seller shall carry $2,000,000 of insurance.
- name: amendment-restating
  key: {subaward: "PR-6620", subrecipient: Osprey State University, start: 2024-07-01, end: 2027-06-30, obligated: 540000,
    budget: {Personnel: 270000, Fringe: 81000, Travel: 9000, Indirect: 180000}}
  text: |
    Research Subaward Agreement Amendment

    Pass-Through Entity (PTE): Merrow University         Subrecipient: Osprey State University
    Federal Award No: 5U01DK130001-04                    Subaward No: PR-6620
    Amendment No: 2                                      Effective Date of Amendment: 07/01/2026
    Amount Funded This Action: $180,000                  Total Amount of Federal Funds Obligated to Date: $540,000
    Subaward Period of Performance: 07/01/2024 to 06/30/2027

    Amendment(s) to Original Terms and Conditions
    This Amendment revises the above-referenced Subaward as follows: additional funds in the amount of $180,000 are
    awarded for Year 3. The cumulative budget is restated below.

                        Prior         Added       Revised
    Personnel         180,000        90,000       270,000
    Fringe             54,000        27,000        81,000
    Travel              6,000         3,000         9,000
    Indirect          120,000        60,000       180,000
    Total             360,000       180,000       540,000
- name: amendment-replacing-articles
  key: {subaward: "19-554-B", subrecipient: Vale Medical Center, end: 2026-12-31, obligated: 388000, rate: 59, threshold: 10000}
  text: |
    THIRD AMENDMENT TO SUBCONTRACT

    This Third Amendment to Subcontract 19-554-B, between Ingleby University and Vale Medical Center
    ("Subcontractor"), takes effect on January 1, 2026.

    WHEREAS the Subcontract now ends on December 31, 2025 and obligates $300,000; and
    WHEREAS the parties wish to continue the work;

    1. In Article 2, the date "December 31, 2025" is replaced with "December 31, 2026".
    2. Article 3 is deleted and replaced with the following: "The total amount obligated is $388,000."
    3. In Article 4, the F&A rate of 57% is replaced by 59%.
    4. In Article 9 (Equipment), the threshold shall read $10,000 instead of $5,000.
- name: term-sheet-with-wrapped-cells
  key: {subaward: "NB/SA/0042", subrecipient: Center for Coastal and Estuarine Studies, start: 2026-03-15, end: 2029-03-14, obligated: 133333.33,
    rate: 41, base: MTDC, threshold: 5000, cap: 50000, unallowable: [alcohol, entertainment, lobbying, bad_debt],
    prior_approval: [equipment, foreign_travel, participant_support_rebudget]}
  text: |
    SCHEDULE OF KEY TERMS

    Subaward reference        NB/SA/0042
    Subrecipient              Center for Coastal and Estuarine Studies
    Head award                NOAA NA26NOS4780011, $2,750,000, running
                              1 January 2026 to 31 December 2030
    Subaward term             15 March 2026 to
                              14 March 2029
    Funding                   $133,333.33 is obligated on signature. The estimated
                              total over the term is $400,000.
    Indirect costs            41% of modified total direct costs, which take in
                              the first $50,000 of each subcontract
    Equipment                 Items with a unit price of $5,000 or more
    Ineligible costs          Alcoholic beverages, entertainment, lobbying,
                              and bad debts
    Prior written approval    Equipment; foreign travel; any move of funds
                              out of participant support
    Compliance                IACUC approval before field sampling
- name: articles-with-traps
  key: {subaward: "SUB-4471-03", subrecipient: Greywater Institute of Technology, start: 2025-02-01, end: 2027-01-31, obligated: 150000,
    rate: 26, base: MTDC, threshold: 5000, cap: 25000, unallowable: [entertainment, alcohol], prior_approval: [foreign_travel]}
  text: |
    COST-REIMBURSEMENT SUBAWARD

    Article 1. Parties and numbers. Larkspur University (the "Pass-Through Entity") issues this subaward to Greywater
    Institute of Technology. The Federal award identification number is 2R01EY030001-06. This subaward is identified
    as SUB-4471-03. It follows an earlier subaward, SUB-4471-02, which has closed.

    Article 2. Dates. The Federal award's period of performance began on February 1, 2020 and ends on January 31,
    2029. That of this subaward begins on February 1, 2025 and ends on January 31, 2027.

    Article 3. Money. The Federal award totals $3,400,000. The Pass-Through Entity expects, but does not promise, to
    provide $300,000. The amount obligated by this subaward is $150,000.

    Article 4. Rates. Fringe benefits are reimbursed at 52.5 percent. Because the work is off campus, indirect costs
    are reimbursed at 26 percent. The base is modified total direct costs. No more than $25,000 of any one lower-tier
    subaward is included in it.

    Article 5. Property. The Subrecipient shall insure any item worth more than $10,000. An item is equipment if it
    costs $5,000 or more. Buying equipment needs no approval.

    Article 6. Approvals. Foreign travel needs the prior written approval of the Pass-Through Entity. Research with
    human subjects needs the prior approval of an IRB.

    Article 7. Costs never allowed. The Subrecipient may charge neither entertainment nor alcoholic beverages.
- name: budget-with-groups-and-no-total-column
  key: {subaward: "EDU-25-771", subrecipient: Southmere Unified School District, start: 2025-08-01, end: 2027-07-31, obligated: 91800,
    rate: 8, base: MTDC, unallowable: [entertainment, promotional], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 102000, Fringe: 25500, Travel: 4000, Participant support: 44000, Supplies: 3500, Indirect: 10800}}
  text: |
    Subgrant Award Notification

    Subgrantee: Southmere Unified School District
    Subgrant number: EDU-25-771
    Grant period: August 1, 2025 - July 31, 2027
    Current award amount: $91,800
    Restricted indirect cost rate: 8% (MTDC)

                                        Year 1        Year 2
    A. Salaries
       Project director                 30,000        31,000
       Coaches                          20,000        21,000
    B. Fringe benefits                  12,500        13,000
    C. Travel                                          4,000
    D. Participant support
       Stipends                         15,000        15,000
       Travel                            7,000         7,000
    E. Supplies                          2,100         1,400
    Total direct costs                  86,600        92,400
    Indirect costs                       5,200         5,600
    Total costs                         91,800        98,000

    Grant funds cannot pay for entertainment or promotional items. Money in line D (participant support) stays there
    unless we approve a transfer in writing.
- name: award-letter-with-enclosure
  key: {subaward: "26-S-0093", subrecipient: Wrenfield University, start: 2026-09-01, end: 2027-08-31, obligated: 61200,
    rate: 53, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment],
    budget: {Personnel: 28000, Fringe: 7000, Travel: 2000, Publications: 3000, Indirect: 21200}}
  text: |
    ASHGROVE INSTITUTE OF SCIENCE
    Research Administration

    August 14, 2026

    Office of Sponsored Research
    Wrenfield University
    2 University Avenue
    Wrenfield, PA 16001

    Our ref: 26-S-0093

    Dear Colleagues,

    I write to confirm that Ashgrove will fund your share of the project that the Department of Energy supports under
    award DE-SC0026118. The agency's funding, $1,450,000 in all, lasts until August 31, 2029.

    You may charge work done from September 1, 2026 through August 31, 2027. We are making sixty-one thousand two
    hundred dollars available for that year, and plan on a further $125,000 later.

    Please calculate overhead at fifty-three percent, using modified total direct costs as the base. In doing so leave
    out equipment, by which we mean items of $5,000 or more, and count only $25,000 of each subcontract. You will
    need to write to us before buying equipment, though not before travelling abroad. As you would expect, we are unable
    to reimburse alcohol, entertainment, or lobbying.

    The agreed budget is: Personnel, $28,000; Fringe, $7,000; Travel, $2,000; Publications, $3,000; and Indirect,
    $21,200, for a total of $61,200.

    Sincerely,
- name: colon-pairs-on-one-line
  key: {subaward: "R-7719-01", subrecipient: Baxter Institute, start: 2025-12-01, end: 2026-11-30, obligated: 80000,
    rate: 60, base: salaries-and-fringe, threshold: 2500, unallowable: [alcohol, lobbying], prior_approval: [foreign_travel]}
  text: |
    NOTICE OF SUBAWARD
    SECTION I - PRIME AWARD
    Number: W81XWH-25-1-0441 Start: 09/01/2025 End: 08/31/2028 Amount: $1,100,000
    SECTION II - SUBAWARD
    Number: R-7719-01 Recipient: Baxter Institute
    Start: 12/01/2025 End: 11/30/2026
    Obligated: $80,000 Estimated total: $240,000
    SECTION III - RATES
    Fringe: 27% Indirect: 60% Base: salaries and fringe
    Equipment threshold: $2,500 Insurance minimum: $1,000,000
    SECTION IV - RESTRICTIONS
    Unallowable: alcohol, lobbying. Prior approval: foreign travel. No approval needed: equipment.
- name: categories-across-the-top
  key: {subaward: "AG-3390", subrecipient: Prairie Seed Cooperative, start: 2026-04-01, end: 2028-03-31, obligated: 66000,
    rate: 10, base: TDC, budget: {Personnel: 82000, Fringe: 16400, Travel: 8000, Supplies: 15600, Indirect: 12200}}
  text: |
    Cooperator Agreement AG-3390

    Cooperator: Prairie Seed Cooperative
    The agreement is in effect from 4/1/2026 to 3/31/2028. Of the $134,200 budgeted below, only the first year's
    $66,000 is obligated. Indirect costs may not exceed 10 percent of total direct costs.

    Period     Salaries    Fringe    Travel    Supplies    Indirect      Total
    Year 1       40,000     8,000     4,000       8,000       6,000     66,000
    Year 2       42,000     8,400     4,000       7,600       6,200     68,200
    Total        82,000    16,400     8,000      15,600      12,200    134,200
