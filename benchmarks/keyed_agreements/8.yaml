# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: grid-face-page
  key: {subaward: SUB-3914-08, subrecipient: Norwood Institute of Technology, start: 2026-01-01, end: 2027-12-31, obligated: 155000,
    rate: 50, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 140000, Fringe: 42000, Travel: 8000, Supplies: 10000, Equipment: 10000, Indirect: 100000}}
  text: |
    FEDERAL SUBAWARD FACE PAGE

    Subaward Number               Prime Award Number            Prime Sponsor
    SUB-3914-08                   1R01NS140220-01               National Institutes of Health

    Subrecipient Organization                   Pass-Through Entity
    Norwood Institute of Technology             Abernethy University

    Subaward Start     Subaward End      Prime Start       Prime End
    01/01/2026         12/31/2027        09/01/2025        08/31/2030

    Obligated Amount       Estimated Total       Prime Award Amount
    $155,000.00            $310,000.00           $3,050,000.00

    F&A is reimbursed at 50% of modified total direct costs. The base excludes equipment and the part of any
    subcontract over $25,000. Equipment is any item whose unit cost is $5,000 or more.

    Not allowed: alcoholic beverages, entertainment, lobbying.
    Approval needed in advance: equipment, foreign travel.

    Budget                    Year 1       Year 2        Total
    Personnel                 68,000       72,000      140,000
    Fringe                    20,400       21,600       42,000
    Travel                     4,000        4,000        8,000
    Supplies                   5,000        5,000       10,000
    Equipment                 10,000            0       10,000
    Total direct             107,400      102,600      210,000
    Indirect                  48,700       51,300      100,000
    Total                    156,100      153,900      310,000
- name: twelve-articles
  key: {subaward: "RSA-26-0338", subrecipient: Carden State University, start: 2026-09-01, end: 2029-08-31, obligated: 123400,
    rate: 46.5, base: MTDC, threshold: 10000, cap: 50000, unallowable: [alcohol, entertainment], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    RESEARCH SUBAWARD AGREEMENT RSA-26-0338

    Article 1 (Parties). Dunstan University (the "Prime Recipient") makes this subaward to Carden State University (the
    "Subrecipient").
    Article 2 (Source of funds). The funds come from Award 2604417 of the National Science Foundation, which is for
    $1,600,000 and expires on August 31, 2031.
    Article 3 (Term). The Subrecipient shall perform from the first day of September, 2026 until the last day of
    August, 2029.
    Article 4 (Amount). The Prime Recipient obligates one hundred twenty-three thousand four hundred dollars. The
    estimated total, which is not a promise, is $370,000.
    Article 5 (Rates). Fringe benefits are allowed at 32%. Facilities and administrative costs are allowed at forty-six
    and one-half percent of modified total direct costs, in which each subcontract is counted to $50,000.
    Article 6 (Equipment). The threshold for equipment is $10,000. Equipment may be bought only with prior approval.
    Article 7 (Travel). No approval is required for travel, whether domestic or foreign.
    Article 8 (Participants). Funds for participant support shall not be transferred without prior approval.
    Article 9 (Unallowable costs). The Subrecipient shall not claim the cost of alcohol or entertainment.
    Article 10 (Insurance). The Subrecipient shall keep $3,000,000 of liability insurance in force.
- name: friendly-letter
  key: {subaward: "SUB-4406-02", subrecipient: Fairhaven Research Institute, start: 2026-06-01, end: 2028-05-31, obligated: 98000,
    rate: 40, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [foreign_travel]}
  text: |
    Ravenna University
    Sponsored Projects

    May 5, 2026

    Dr. Noor Haddad
    Fairhaven Research Institute

    Dear Dr. Haddad:

    It is a pleasure to send you subaward SUB-4406-02. It is paid for by our grant from the Department of Energy,
    DE-SC0027001, which totals $2,100,000 and runs through January 31, 2031.

    Your two years start on June 1, 2026 and end on May 31, 2028. We have obligated $98,000 so far, out of an expected
    $196,000. Indirect costs are paid at 40 percent of modified total direct costs, and only the first $25,000 of any
    subcontract you issue counts. Items of $5,000 or more are equipment, and you need not ask before buying them.

    You do have to ask before any foreign travel. Please keep alcohol, entertainment and lobbying off your invoices,
    since we cannot pay for them.
- name: requisition-order
  key: {subaward: "SUB-7258-05", subrecipient: Mossbank Engineering Institute, start: 2026-03-01, end: 2027-02-28, obligated: 84000,
    rate: 40, base: TDC, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [equipment],
    budget: {Personnel: 42000, Fringe: 12000, Materials: 6000, Indirect: 24000}}
  text: |
    PURCHASE ORDER                                   PO 55-209931
    Vendor name: Mossbank Engineering Institute      Requisition: R-88120
    Subaward no: SUB-7258-05                         Sponsor award: W911NF-26-1-0077
    Period of service: 3/1/2026 through 2/28/2027

    Description ............................. Amount
    Personnel ............................... $42,000.00
    Fringe .................................. $12,000.00
    Materials ............................... $6,000.00
    Subtotal ................................ $60,000.00
    Indirect (40% TDC) ...................... $24,000.00
    Total ................................... $84,000.00

    Amount obligated by this order: $84,000.00
    Vendor shall not purchase equipment ($5,000 per unit or more) without the buyer's approval. Alcohol and
    entertainment will not be paid. Vendor shall carry insurance of $1,000,000.
- name: supplement
  key: {subaward: "SUB-2281-10", subrecipient: Ledbury College, end: 2028-06-30, obligated: 290000, rate: 49}
  text: |
    SUBAWARD AMENDMENT

    Amendment number: 1
    Subaward number: SUB-2281-10
    Subrecipient: Ledbury College
    Effective: July 1, 2027

    Previous end date: June 30, 2027           New end date: June 30, 2028
    Previously obligated: $180,000             Added by this amendment: $110,000
    Total now obligated: $290,000

    From the effective date the indirect cost rate is 49%, in place of 47%.
- name: original-with-amendment-page
  key: {subaward: "SUB-9633-01", subrecipient: Ashcombe Medical College, start: 2025-02-01, end: 2027-07-31, obligated: 260000,
    rate: 58, base: MTDC, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBAWARD SUB-9633-01

    Section 1. Heywood University grants this subaward to Ashcombe Medical College.
    Section 2. It begins February 1, 2025 and ends January 31, 2027.
    Section 3. The obligated amount is $200,000.
    Section 4. The F&A rate is 58% of MTDC, and the equipment threshold is $5,000.
    Section 5. Equipment and foreign travel require prior approval. Alcohol and lobbying are unallowable.

    FIRST AMENDMENT, dated December 1, 2026

    Section 2 is amended to end the subaward on July 31, 2027. Section 3 is amended by substituting $260,000 for
    $200,000.
- name: terms-in-a-two-column-table
  key: {subaward: "E-26-7710", subrecipient: Tarn Valley Ecological Society, start: 2026-04-15, end: 2028-04-14, obligated: 61000,
    rate: 28, base: salaries-and-fringe, threshold: 2500, unallowable: [alcohol, fundraising], prior_approval: [equipment, foreign_travel]}
  text: |
    Subaward particulars

    Organization receiving funds      Tarn Valley Ecological Society
    Subaward code                     E-26-7710
    Federal grant                     F26AP00412 ($880,000)
    Commences                         15 April 2026
    Concludes                         14 April 2028
    Released to date                  $61,000
    Planned in total                  $122,000
    Overhead rate                     28%
    Overhead base                     Salaries and fringe benefits
    Equipment                         Single items of $2,500 or more
    Will not be reimbursed            Alcohol; fundraising
    Needs our approval                Equipment; foreign travel
- name: notice-with-remarks
  key: {subaward: "6-41177-S1", subrecipient: Greenhithe Community Hospital, start: 2026-09-30, end: 2027-09-29, obligated: 104000,
    rate: 30, base: MTDC, unallowable: [lobbying, entertainment], prior_approval: [equipment],
    budget: {Personnel: 55000, Fringe: 15000, Travel: 2000, Other: 8000, Indirect: 24000}}
  text: |
    NOTICE OF SUBAWARD

    1. SUBAWARD NO.: 6-41177-S1                 2. FEDERAL AWARD NO.: NU50CK000881
    3. SUBRECIPIENT: Greenhithe Community Hospital
    4. SUBAWARD PERIOD: FROM 09/30/2026 THROUGH 09/29/2027
    5. AMOUNT OF FINANCIAL ASSISTANCE THIS ACTION: $104,000

    6. APPROVED BUDGET
       a. Personnel                 55,000
       b. Fringe Benefits           15,000
       c. Travel                     2,000
       d. Other                      8,000
       e. Total Direct              80,000
       f. Indirect                  24,000
       g. Total                    104,000

    REMARKS: Indirect costs are approved at 30% of MTDC. Recipients may not use funds for lobbying or for
    entertainment. Equipment purchases are restricted pending written approval. No human subjects research may be
    conducted until IRB approval is on file.
