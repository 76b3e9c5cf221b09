# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: data-elements
  key: {subaward: "RS-26118-02", subrecipient: Lakemont University, start: 2026-07-01, end: 2029-06-30, obligated: 162000,
    rate: 50, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBAWARD DATA SHEET (2 CFR 200.332)
    (i) Subrecipient name: Lakemont University
    (ii) Subrecipient's unique entity identifier: ZK81MM40QP77
    (iii) Federal Award Identification Number: 2620448
    (iv) Federal Award Date: May 4, 2026
    (v) Subaward Period of Performance Start and End Date: July 1, 2026; June 30, 2029
    (vi) Subaward Budget Period Start and End Date: July 1, 2026; June 30, 2027
    (vii) Amount of Federal Funds Obligated in the subaward: $162,000
    (viii) Total Amount of the Federal Award committed to the subrecipient: $498,000
    (ix) Name of pass-through entity: Ravel Institute of Technology
    (x) Subaward reference: RS-26118-02
    (xi) Indirect cost rate (including if the de minimis rate is used): 50% MTDC

    Additional requirements. For this subaward, the capitalization threshold remains $5,000 and the subaward portion of MTDC
    remains $25,000, notwithstanding the increases to $10,000 and $50,000 in the 2024 revision of the Uniform Guidance. Requests to
    purchase equipment or to travel internationally must be submitted for approval 30 days ahead. Alcoholic beverages (200.423),
    entertainment (200.438) and lobbying (200.450) are unallowable.
- name: counsel-drafted
  key: {subaward: "LGL-2026-208", subrecipient: "Northwind Genomics, Inc.", start: 2026-05-18, end: 2028-05-17, obligated: 275000,
    rate: 42, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBAWARD AGREEMENT
    University File No. LGL-2026-208

    This Subaward Agreement (this "Agreement") is made as of May 18, 2026 (the "Effective Date") between Harrowgate University, a
    Pennsylvania nonprofit corporation ("University"), and Northwind Genomics, Inc., a Delaware corporation ("Company").

    1. Term. This Agreement commences on the Effective Date and, unless earlier terminated, continues until May 17, 2028.
    2. Costs. (a) University shall reimburse allowable costs up to $550,000 (the "Estimated Cost"), provided that University's
    liability shall in no event exceed $275,000 (the "Obligated Amount") absent a written amendment. (b) Company may include
    indirect costs at a rate not exceeding 42% of modified total direct costs. (c) Company shall not include, and University shall
    have no obligation to pay, any cost of alcoholic beverages, entertainment or lobbying.
    3. Consents. Company shall not, without University's prior written consent, (a) purchase any item of equipment having a unit
    cost of $5,000 or more, (b) undertake foreign travel, or (c) subcontract any of the work.
    4. Limitation of Liability. Neither party's liability for damages shall exceed $500,000.
    5. Survival. Sections 4 and 6 survive until May 17, 2033.
- name: boxes-two-line-labels
  key: {subaward: "3004-118-SUB", subrecipient: Oakhaven College of Nursing, start: 2026-09-15, end: 2027-09-14, obligated: 47520,
    rate: 32, base: MTDC, prior_approval: [equipment], unallowable: [alcohol],
    budget: {Personnel: 26000, Fringe: 6500, Travel: 1500, Other: 2000, Indirect: 11520}}
  text: |
    Subaward Face Page

    Prime Recipient                             Subrecipient
    Name: Dunmere University                    Name: Oakhaven College of Nursing
    Address: 1 College Green                    Address: 77 Elm Street
    Prime Award No.                             Subaward No.
    T32NR021990                                 3004-118-SUB
    Subaward Period of Performance              Amount Funded This Action       Est. Total (if incrementally funded)
    9/15/26 - 9/14/27                           $47,520                         $142,560

    Reporting Requirements [Check here if applicable: [X] See Attachment 4]

    Attachment 4
    Equipment may be purchased only after Dunmere has approved it. Foreign travel does not have to be approved. Alcohol is never reimbursed.

    Attachment 5
    PERSONNEL                                   26,000
    FRINGE BENEFITS                              6,500
    TRAVEL                                       1,500
    OTHER EXPENSES                               2,000
    SUBTOTAL DIRECT COSTS                       36,000
    F&A COSTS (32% x $36,000 MTDC)              11,520
    TOTAL COSTS                                 47,520
- name: chatty-letter
  key: {subaward: "ENV-3390", subrecipient: Friends of the Tallgrass Society, start: 2026-04-01, end: 2027-10-31, obligated: 22000,
    rate: 15, base: MTDC, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment]}
  text: |
    KESWICK UNIVERSITY
    Department of Ecology

    March 9, 2026

    Jo Tremaine, Director
    Friends of the Tallgrass Society

    Dear Jo,

    Thanks for your proposal of January 12, 2026, which asked for $52,000. We can't go quite that far, but we are awarding
    $44,000 over two field seasons, with $22,000 available immediately and the rest once USDA sends our second-year funds. Please put
    subaward number ENV-3390 on every invoice.

    Fieldwork can start on April 1, 2026, and everything must wrap up by October 31, 2027, two months before our USDA award closes
    on December 31, 2027. You asked for 20% overhead; we can allow only 15%, on modified total direct costs.

    Anything over $5,000 apiece counts as equipment and I'll need to approve it first. Federal money can't go toward alcohol or lobbying.
- name: work-order
  key: {subaward: "TO-07", subrecipient: Gannet Applied Physics Laboratory, start: 2026-02-02, end: 2026-09-30, obligated: 150000,
    rate: 39.8, base: MTDC, threshold: 5000, prior_approval: [foreign_travel, equipment], unallowable: [entertainment]}
  text: |
    TASK ORDER SUBAWARD
    Subaward No. TO-07, issued under Master Agreement No. MA-2021-114 (term: July 1, 2021 to June 30, 2031; ceiling $5,000,000)

    Performer: Gannet Applied Physics Laboratory
    Task start: February 2, 2026
    Task completion: September 30, 2026
    Task value: $210,000
    Incremental funding: $150,000
    Burden: fringe 44.1%, overhead 39.8% (MTDC)

    Restrictions
    Foreign travel - approval required
    Equipment (over $5,000) - approval required
    Consultants - no approval required
    Entertainment - not allowed
- name: amendment-checkboxes
  key: {subaward: "3004-118-SUB", subrecipient: Oakhaven College of Nursing, end: 2028-09-14, obligated: 96000}
  text: |
    SUBAWARD MODIFICATION FORM
    Subaward number: 3004-118-SUB          Modification number: 1
    Subrecipient: Oakhaven College of Nursing

    [X] Time extension.     Old end date: 9/14/2027     New end date: 9/14/2028
    [X] Funding change.
    Previously obligated ............ $47,520
    This modification ............... $48,480
    New total ....................... $96,000
    [ ] Change of indirect rate
    [ ] Change of PI
- name: attachments-heavy
  key: {subaward: "SUB2600451", subrecipient: University of Port Merrin, start: 2026-01-01, end: 2026-12-31, obligated: 120900,
    rate: 55, base: MTDC, unallowable: [alcohol, entertainment], prior_approval: [foreign_travel],
    budget: {Personnel: 56000, Fringe: 14000, Supplies: 8000, Indirect: 42900}}
  text: |
    Research Subaward Agreement No. SUB2600451
    Pass-through entity: Aske University
    Subrecipient: University of Port Merrin
    Period of performance: January 1, 2026 - December 31, 2026
    Amount obligated: $120,900

    Attachment A. Statement of work
    The Subrecipient will enroll 80 participants between March 1, 2026 and August 31, 2026. Each participant receives $50. Samples
    will be analyzed on existing equipment, and alcohol consumption will not be an exclusion criterion. Data collection ends
    October 15, 2026.

    Attachment B. Budget
    Salaries             $56,000
    Fringe               $14,000
    Supplies              $8,000
    Indirect             $42,900
    Total               $120,900

    Budget justification. Dr. Lowe will give 15% effort. Fringe is 25%. Supplies include a $1,800 freezer. No equipment is
    requested. No foreign travel is planned. Indirect costs are 55% of MTDC under the agreement dated June 3, 2024, effective
    July 1, 2024 to June 30, 2028.

    Attachment C. Conditions
    Any foreign travel would require prior approval. Alcohol and entertainment may not be charged.
- name: british-style
  key: {subaward: "RG-88410/B", subrecipient: University of Wessex, start: 2026-10-01, end: 2029-03-31, obligated: 84000,
    rate: 8, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    DATED 14th September 2026

    (1) COLDBROOK UNIVERSITY
    (2) UNIVERSITY OF WESSEX

    SUB-AWARD AGREEMENT, Ref: RG-88410/B

    1.1 Coldbrook University ("the Lead") shall pay the University of Wessex ("the Sub-Awardee") in accordance with this clause.
    1.2 The Project shall be deemed to have commenced on 1st October 2026 and shall continue until 31st March 2029.
    1.3 The sum presently authorised is USD 84,000 out of an indicative total of USD 210,000.
    1.4 Overheads are payable at 8 per cent. of modified total direct costs.
    1.5 No item of equipment (being an item costing USD 5,000 or more) shall be bought save with the Lead's prior written consent.
    1.6 The following shall not be eligible for reimbursement, namely alcohol and entertainment.
- name: program-rules-table
  key: {subaward: "SG-2026-044", subrecipient: Bellweather Science Museum, start: 2026-06-01, end: 2027-05-31, obligated: 36300,
    rate: 10, base: TDC, unallowable: [alcohol, equipment, foreign_travel], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 20000, Fringe: 5000, Materials: 8000, Indirect: 3300}}
  text: |
    Mini-grant subaward SG-2026-044
    Grantee: Bellweather Science Museum
    Grant period: June 1, 2026 to May 31, 2027
    Grant amount: $36,300

    Item                  Subaward funds     Match        Total
    Salaries              $20,000            $10,000      $30,000
    Fringe                $5,000             $2,500       $7,500
    Materials             $8,000             $0           $8,000
    Indirect (10% TDC)    $3,300             $1,250       $4,550
    Total                 $36,300            $13,750      $50,050

    Funds may be used for: salaries, materials, domestic travel.
    Funds may not be used for: equipment, foreign travel, alcohol.
    Contact us for approval before: moving participant support funds.
- name: two-amendments
  key: {subaward: "CS-7002", subrecipient: Marlin Institute of Technology, end: 2028-08-31, obligated: 305000}
  text: |
    AMENDMENT NO. 3 TO SUBAWARD CS-7002

    Subrecipient: Marlin Institute of Technology

    History. The original subaward of September 1, 2025 obligated $100,000 through August 31, 2026. Amendment 1 added $100,000 and
    extended the term to August 31, 2027. Amendment 2 changed the principal investigator.

    This amendment obligates an additional $105,000, so that the total obligated is $305,000, and extends the period of
    performance through August 31, 2028.
- name: telegraphic
  key: {subaward: "X-55102", subrecipient: Pruitt Veterinary College, start: 2026-03-01, end: 2028-02-29, obligated: 68000,
    rate: 46, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel]}
  text: |
    SUBAWARD RECORD
    Sub ID: X-55102 | Sub org: Pruitt Veterinary College | Prime: USDA 2026-67015-40021
    Sub POP: 2026-03-01/2028-02-29 | Prime POP: 2026-01-01/2029-12-31
    Oblig.: $68,000 | Anticipated: $136,000 | Prime total: $650,000
    F&A: 46% MTDC | Fringe: 30% | Equip: >= $5,000 | Subk in base: first $25,000
    Pre-approval: equipment, int'l travel
    Disallowed: alcohol, entertainment, lobbying
    Protocols: IACUC #26-014 (exp. 2029-01-31)
