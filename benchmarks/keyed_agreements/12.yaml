# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: numbered-blocks
  key: {subaward: "SPC-1000-7734", subrecipient: Ironwood State University, start: 2026-06-01, end: 2028-05-31, obligated: 184000,
    rate: 49, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel, participant_support_rebudget],
    budget: {Personnel: 120000, Fringe: 36000, Travel: 6000, Foreign travel: 4000, Equipment: 18000, Subcontract: 60000, Indirect: 93590}}
  text: |
    SUBAWARD AGREEMENT (COST REIMBURSEMENT)

    1. Awarding institution: Castellan University          2. Subaward no.: SPC-1000-7734
    3. Subrecipient: Ironwood State University             4. Prime award no.: 2533019
    5. Prime project dates: 3/1/2026 - 2/28/2031           6. Subaward dates: 6/1/2026 - 5/31/2028
    7. Prime award amount: $2,750,000                      8. Total expected: $337,590
    9. Amount now obligated: $184,000                      10. Cost share: none

    Attachment 1 - Costs
    The Subrecipient's facilities and administrative (F&A) rate is forty-nine percent (49%). Its base is modified total direct cost
    (MTDC), namely all direct salaries and wages, fringe benefits, supplies, services, travel, and up to the first $25,000 of each subaward.
    Property with a life of over one year and a per-unit cost equal to or greater than $5,000 is equipment.
    The Subrecipient must ask for and receive written approval before it (1) buys equipment, (2) travels to another country, or
    (3) uses participant support money for anything else. Rebudgeting among other lines is at its discretion.
    Three kinds of cost are never payable: alcohol, entertainment and lobbying.

    Attachment 2 - Budget
                                      Period 1      Period 2      Cumulative
    Personnel
      Principal investigator            20,000        20,000          40,000
      Postdoctoral associate            40,000        40,000          80,000
    Total personnel                     60,000        60,000         120,000
    Fringe @ 30%                        18,000        18,000          36,000
    Travel - domestic                    3,000         3,000           6,000
    Travel - foreign                         0         4,000           4,000
    Equipment                           18,000             0          18,000
    Subawards                           30,000        30,000          60,000
    TOTAL DIRECT                       129,000       115,000         244,000
    MTDC base                          106,000        85,000         191,000
    F&A @ 49%                           51,940        41,650          93,590
    TOTAL COST                         180,940       156,650         337,590
- name: plain-articles
  key: {subaward: "W-2026-0071", subrecipient: Saltmarsh Oceanographic Institution, start: 2026-01-01, end: 2027-06-30, obligated: 95000,
    rate: 62, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    Agreement W-2026-0071

    ARTICLE 1. Whitlock University (the University) passes funds through to Saltmarsh Oceanographic Institution (the Institution).
    ARTICLE 2. The University's award from the Office of Naval Research is N00014-25-1-2290. Its term is October 1, 2025 to
    September 30, 2028. Its value is $1,120,000.
    ARTICLE 3. The Institution's effort is to begin no earlier than January 1, 2026 and finish no later than June 30, 2027.
    ARTICLE 4. The parties estimate the cost at $190,000. Half, or $95,000, is made available now.
    ARTICLE 5. On top of its direct costs the Institution may bill 62 percent of MTDC for its indirect costs.
    ARTICLE 6. Where the Institution lets a subcontract, indirect costs are payable only on the first twenty-five thousand dollars.
    ARTICLE 7. An item is equipment, and may not be ordered until the University agrees in writing, if it costs five thousand dollars or more.
    ARTICLE 8. The University does not require advance notice or approval of foreign travel.
    ARTICLE 9. Invoices shall be free of charges for alcoholic drinks and entertainment.
    ARTICLE 10. Equipment worth more than $20,000 must be insured against loss.
- name: dean-letter
  key: {subaward: "EDU-0419", subrecipient: Cedar Hollow Community College, start: 2026-08-15, end: 2027-08-14, obligated: 32400,
    rate: 8, base: TDC, unallowable: [entertainment, alcohol], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 18000, Fringe: 4500, Supplies: 1500, Participant support: 6000, Indirect: 2400}}
  text: |
    July 30, 2026

    President Alma Reyes
    Cedar Hollow Community College

    Dear President Reyes:

    Subaward EDU-0419

    This letter is our agreement. Bexley University has won a five-year, $2.5 million grant from the Department of Education,
    running through June 30, 2031, and would like Cedar Hollow to run the summer bridge program.

    We will reimburse you for costs from August 15, 2026 through August 14, 2027, up to a total of $32,400, which is fully
    funded today:

        Coordinator salary, $18,000
        Fringe benefits, $4,500
        Supplies, $1,500
        Participant stipends, $6,000
        Indirect costs at 8% of total direct costs, $2,400

    Please do not shift participant funds to another line until you have our written permission. As always, we can't pay for
    entertainment or alcoholic beverages.
- name: erp-order
  key: {subaward: "SUB-002984", subrecipient: Marchetti Cancer Center, start: 2026-04-01, end: 2027-03-31, obligated: 126000,
    rate: 68, base: MTDC, threshold: 5000, unallowable: [alcohol], prior_approval: [foreign_travel]}
  text: |
    Purchase Order                                                     Dispatch via Email
    PO No.              Date            Revision       Page
    0000771204          03/24/2026      0              1
    Supplier: 0000018823                               Bill To: Accounts Payable
    Marchetti Cancer Center                            Linwood University
    900 Harbor Blvd                                    PO Box 4410

    Line-Sch   Item/Description                          Quantity   PO Price     Extended Amt   Due Date
    1-1        Subaward SUB-002984, first $25,000        1.00       25,000.00    25,000.00      03/31/2027
    2-1        Subaward SUB-002984, over $25,000         1.00       101,000.00   101,000.00     03/31/2027
                                                         Total PO Amount         126,000.00

    Comments: POP 04/01/2026-03/31/2027. Prime: NIH 5U54CA280011-02, ends 08/31/2029. F&A 68% MTDC. Equip. threshold $5K.
    Foreign travel only with PTE pre-approval. No alcohol charges accepted.
- name: amendment-restates
  key: {subaward: "W-2026-0071", subrecipient: Saltmarsh Oceanographic Institution, start: 2026-01-01, end: 2028-06-30, obligated: 190000, rate: 63.5, base: MTDC}
  text: |
    Amendment No. 1 to Agreement W-2026-0071
    between Whitlock University and Saltmarsh Oceanographic Institution

    The Agreement, which now runs from January 1, 2026 to June 30, 2027 and under which $95,000 has been obligated, is amended as
    of May 1, 2027:

    Article 3 shall read: "The period of performance is January 1, 2026 to June 30, 2028."
    Article 4 shall read: "The amount obligated is $190,000."
    Article 5 shall read: "Indirect costs are 63.5% of MTDC."
- name: outline-caps
  key: {subaward: "27-3318", subrecipient: Juniper Ridge Observatory, start: 2026-10-01, end: 2028-09-30, obligated: 70000,
    rate: 35, base: salaries-and-fringe, threshold: 2000, unallowable: [alcohol, entertainment, lobbying, fundraising], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBCONTRACT NUMBER 27-3318

    I. CONTRACTING PARTIES
       A. Sponsor institution - Tolland University
       B. Subcontractor - Juniper Ridge Observatory
    II. TIME
       A. Beginning - October 1, 2026
       B. Ending - September 30, 2028
    III. FUNDS
       A. Obligated - $70,000
       B. To be obligated later - $68,000
       C. Total - $138,000
    IV. RATES
       A. Staff benefits - 27.5% of salaries
       B. Overhead - 35% of salaries plus benefits
    V. COSTS REQUIRING PRIOR APPROVAL
       A. Equipment ($2,000 or more)
       B. Foreign travel
    VI. COSTS NOT REQUIRING PRIOR APPROVAL
       A. Domestic travel
       B. Participant support transfers
    VII. COSTS NOT ALLOWED
       A. Alcohol
       B. Entertainment
       C. Lobbying and fundraising
- name: bilateral-fdp
  key: {subaward: "GMO260412", subrecipient: Regents of the University of Calder, start: 2026-04-01, end: 2030-03-31, obligated: 88500,
    rate: 57.5, base: MTDC, threshold: 5000}
  text: |
    FDP Research Subaward Agreement

    Pass-through Entity (PTE): Sorrel Medical School      Subrecipient: Regents of the University of Calder
    PTE Principal Investigator: A. Nakamura               Subrecipient Principal Investigator: L. Okafor
    PTE Federal Award No: 1R01MH140777-01                 FAIN: R01MH140777
    Federal Award Issue Date: Mar 12, 2026                Total Amount of Federal Award to PTE: $702,114
    Subaward Budget Period: Start: Apr 1, 2026            End: Mar 31, 2027
    Subaward Period of Performance: Start: Apr 1, 2026    End: Mar 31, 2030
    Amount Funded This Action: $88,500                    Subaward No. GMO260412
    Incrementally Estimated Total: $361,000               Is this Award R&D: Yes

    6. Matters concerning the technical performance of this Subaward shall be directed to the appropriate party's Principal
    Investigator. Any change requiring prior approval shall be directed to the PTE's Authorized Official.
    7. By signing, the Subrecipient certifies that no Federal appropriated funds have been paid to any person for influencing an
    officer or employee of any agency. Any person who fails to file the certification is subject to a civil penalty of not less than $10,000.
    8. Title to equipment costing $5,000 or more that is purchased with these funds shall vest in the Subrecipient.
    9. Salaries are subject to the NIH cap of $225,700.
    Indirect Cost Rate (IDC) Applied: 57.5% on [X] MTDC [ ] TDC [ ] Other
- name: summary-then-detail
  key: {subaward: "CLM-26-005", subrecipient: Fenwick Institute of Public Policy, start: 2026-02-01, end: 2028-01-31, obligated: 120000,
    rate: 45, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [foreign_travel]}
  text: |
    Subaward summary
    Number ............ CLM-26-005
    Issued to ......... Fenwick Institute of Public Policy
    Runs .............. 1 February 2026 to 31 January 2028
    Funded so far ..... $120,000
    Full value ........ $240,000

    Detail
    The first funding period ends January 31, 2027. Spending in the second year may not exceed $120,000.
    Indirect costs will be paid at the lesser of the Subrecipient's actual rate and 45%, applied to MTDC. The Subrecipient shall
    exclude from that base all equipment, and whatever it pays on a subaward after the first $25,000.
    Single items under $5,000 are supplies; at or above that figure they are equipment.
    The Subrecipient is free to buy equipment. It is not free to travel internationally: that takes our prior approval.
    We will strike from any invoice charges for lobbying, entertainment or alcohol.
- name: memorandum-of-agreement
  key: {subaward: "MOA 26-77", subrecipient: Red Butte Tribal Health Board, start: 2026-03-01, end: 2027-09-29, obligated: 58000,
    rate: 24.3, base: TDC, unallowable: [alcohol, lobbying, promotional], prior_approval: [equipment], threshold: 5000}
  text: |
    MEMORANDUM OF AGREEMENT
    between
    NORTHGATE UNIVERSITY
    and
    RED BUTTE TRIBAL HEALTH BOARD
    Agreement No. MOA 26-77

    PURPOSE: To subaward part of SAMHSA grant H79SM090112 (project period 9/30/2024 to 9/29/2029, $3,750,000).
    EFFECTIVE DATES: 3/1/2026 until 9/29/2027.
    COMPENSATION: The University agrees to pay the Board an amount not to exceed $58,000.
    INDIRECT: 24.3% of total direct costs, per the Board's agreement with the Interior Business Center dated 11/4/2025.
    THE BOARD AGREES TO: Submit invoices quarterly. Get approval in advance for equipment over $5,000. Refrain from charging
    alcohol, lobbying or promotional items.
- name: research-attachment-words
  key: {subaward: "HS-551-26", subrecipient: Verity Biomedical Research Institute, start: 2026-12-01, end: 2029-11-30, obligated: 250000,
    rate: 72, base: MTDC, threshold: 10000, cap: 50000, unallowable: [entertainment, alcohol, fines], prior_approval: [equipment, foreign_travel]}
  text: |
    Subaward HS-551-26

    Section 1.01. Parties. "University" is Aldermoor University. "Subrecipient" is Verity Biomedical Research Institute.
    Section 1.02. Prime Award. The Prime Award was issued on September 15, 2026, expires on August 31, 2031, and obligates
    Nine Hundred Thousand Dollars.
    Section 2.01. Period. The period of performance opens on December First, 2026 and closes on November Thirtieth, 2029.
    Section 2.02. Funding. A quarter of a million dollars ($250,000.00) is obligated. Total funding is not expected to exceed
    Seven Hundred Fifty Thousand Dollars ($750,000.00).
    Section 2.03. Rates. The Subrecipient's rates are 72% (F&A, on MTDC) and 38% (fringe).
    Section 2.04. Thresholds. The equipment and subaward thresholds used in computing MTDC are $10,000 and $50,000, respectively.
    Section 3.01. Approvals. Except for equipment and foreign travel, no cost requires the University's prior approval.
    Section 3.02. Disallowances. Entertainment, alcohol, and fines will be disallowed.
    Section 3.03. Animals. IACUC approval must be obtained before any animal is purchased.
