# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-page-two-columns-19
  key: {subaward: A27-0052-S001, subrecipient: Rookhaven University, start: 2026-08-01, end: 2028-07-31, obligated: 139850,
    rate: 55.5, base: MTDC, cap: 25000, unallowable: [lobbying], prior_approval: [foreign_travel], budget: {Personnel: 110000,
      Fringe: 27500, Materials: 17500, Travel: 5000, Tuition: 31900, Indirect: 88800}}
  text: |
    SUBAWARD AGREEMENT - COVER PAGE

    PRIME RECIPIENT                           SUBRECIPIENT
    Name: Silverbeck State University         Name: Rookhaven University
    Address: 1 Founders Oval                  Address: 75 Quarry Lane
    Investigator: Imogen Sarkodie             Investigator: Piers Vantongeren

    PRIME AWARD                               THIS SUBAWARD
    Number: CHE-2697713                       Number: A27-0052-S001
    Begins: 07/15/2026                        Begins: 08/01/2026
    Ends: 06/30/2029                          Ends: 07/31/2028
    Amount: $845,000                          Amount obligated: $139,850

    Attachment 1: Financial Terms
    Second-year funds will be added by amendment, if available. The F&A rate is 55.5 percent and the
    base is modified total direct costs, which leaves out tuition and the amount of each
    sub-subaward above $25,000.
    Travel to a foreign country is allowable only with Prime Recipient's prior approval.
    Subrecipient shall not use these funds to lobby any legislature or agency.

    Attachment 2: Budget
                                      FY27         FY28        Total
    Salaries & wages                54,000       56,000      110,000
    Fringe benefits                 13,500       14,000       27,500
    Materials                       10,000        7,500       17,500
    Travel                           2,500        2,500        5,000
    Graduate tuition                15,450       16,450       31,900
    Total direct costs              95,450       96,450      191,900
    F&A base                        80,000       80,000      160,000
    F&A                             44,400       44,400       88,800
    Total project costs            139,850      140,850      280,700
- name: face-page-pipe-table-19
  key: {subaward: OCF/2026/114, subrecipient: 'Mothwing Analytics, LLC', start: 2026-06-15, end: 2027-06-14, obligated: 109250,
    rate: 15, base: MTDC, threshold: 10000, unallowable: [entertainment, alcohol], budget: {Personnel: 68000, Fringe: 13600,
      Consultant: 9000, Travel: 4400, Indirect: 14250}}
  text: |
    Orchard Commons Foundation
    Subaward Summary

    | Field | Detail |
    |---|---|
    | Organization receiving subaward | Mothwing Analytics, LLC |
    | Subaward reference | OCF/2026/114 |
    | Funder's award | 15PNIJ-26-GG-09921 ($760,000) |
    | Effective date | 2026-06-15 |
    | Expiration date | 2027-06-14 |
    | Funding obligated | $109,250 |
    | Indirect costs | De minimis, 15% of MTDC |
    | Equipment threshold | $10,000 per item |

    Annex A: Budget

    | Cost category | Amount |
    |---|---|
    | Personnel | $68,000 |
    | Fringe benefits (20%) | $13,600 |
    | Consultants | $9,000 |
    | Travel | $4,400 |
    | Direct costs | $95,000 |
    | Indirect costs | $14,250 |
    | Total | $109,250 |

    Annex B: Conditions
    Consultant pay is limited to $650 a day.
    Neither entertainment nor alcohol is an allowable expense.
    A privacy certificate and IRB approval must precede access to court records.
- name: face-page-state-match-19
  key: {subaward: 27-FW-0630, subrecipient: Upper Sable University, start: 2027-07-01, end: 2029-06-30, obligated: 150000,
    rate: 25, base: salaries-and-fringe, threshold: 5000, prior_approval: [equipment], budget: {Personnel: 72000,
      Fringe: 18000, Travel: 9500, Supplies: 13000, Equipment: 15000, Indirect: 22500}}
  text: |
    STATE OF KEWARRA  -  DIVISION OF FISH AND WILDLIFE
    GRANT CONTRACT (cost reimbursement, federal subrecipient)

    Begin Date: July 1, 2027            End Date: June 30, 2029
    Contract #: 27-FW-0630              Vendor ID: 0000418827
    Grantee Legal Entity Name: Upper Sable University
    Federal Grant #: F27AF90331         Assistance Listing: 15.611
    Service Caption: Survival of elk calves in burned forest

    Funding by fiscal year
      FY2028     $85,000.00
      FY2029     $65,000.00
      Total amount obligated by this contract: $150,000.00

    ATTACHMENT ONE: GRANT BUDGET
    Object class                  Grant funds
    Salaries                        72,000.00
    Benefits and taxes              18,000.00
    Travel                           9,500.00
    Supplies                        13,000.00
    Capital equipment               15,000.00
    Indirect cost                   22,500.00
    GRAND TOTAL                    150,000.00
    The Grantee separately contributes $50,000.00 as match.

    ATTACHMENT TWO: SPECIAL TERMS
    E.1. Indirect cost shall be twenty-five percent (25%) of the sum of salaries, wages
    and benefits.
    E.2. Capital equipment is any item with an acquisition cost of at least $5,000.00. The
    State's approval must be secured before it is ordered.
    E.3. Capture and collaring may not begin without IACUC approval.
- name: clauses-sums-in-words-19
  key: {subaward: SC-1049, subrecipient: The Wexcombe Institute for Brain Research, start: 2026-03-01, end: 2029-02-28,
    obligated: 225000, rate: 64, base: MTDC, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment,
      foreign_travel, participant_support_rebudget]}
  text: |
    AGREEMENT FOR COLLABORATIVE RESEARCH
    Subaward SC-1049

    MADE this 17th day of February, 2026, between THE PRESIDENT AND FELLOWS OF
    DARROWBY COLLEGE (the "College") and The Wexcombe Institute for Brain Research,
    a charitable corporation (the "Subrecipient").

    WITNESSETH, that the College is the recipient of Grant RF1NS900284, awarded
    January 28, 2026 in the sum of $3,604,118, and the parties covenant as follows:

    FIRST. The Subrecipient shall perform the imaging studies described in its
    proposal of June 5, 2025.

    SECOND. The term shall commence on the 1st day of March, 2026, and, unless
    sooner terminated, shall end on the 28th day of February, 2029.

    THIRD. There is hereby obligated the sum of Two Hundred Twenty-Five Thousand
    Dollars, toward a contemplated total of Six Hundred Ninety Thousand Dollars.

    FOURTH. Indirect costs shall be allowed at the rate of sixty-four percent of
    modified total direct costs.

    FIFTH. In no event shall the College be charged for alcoholic beverages, for
    entertainment, or for lobbying.

    SIXTH. The prior written approval of the College is a condition of (i) any
    acquisition of equipment, (ii) any foreign travel, and (iii) any transfer of
    funds from participant support to other categories of expense.

    SEVENTH. The Subrecipient shall maintain general liability insurance of Two
    Million Dollars.

    IN WITNESS WHEREOF the parties have signed by their officers.

    Cornelius Abernath, for the College
    Sunniva Delacorte, for the Subrecipient
- name: task-order-articles-19
  key: {subaward: TO-7-2026, subrecipient: Granite Fork School of Mines, start: 2026-11-02, end: 2027-10-29, obligated: 200000,
    rate: 45, base: MTDC, cap: 50000, budget: {Personnel: 88000, Fringe: 26400, Travel: 5600, Supplies: 10000,
      Subcontract: 70000, Indirect: 81000}}
  text: |
    HELIOTROPE ENERGY RESEARCH CONSORTIUM
    Subaward No. TO-7-2026

    1.0 PARTIES
    1.1 Heliotrope Energy Research Consortium ("HERC") issues this subaward to Granite Fork School of
    Mines ("Performer") under cooperative agreement DE-FE0099023 (October 1, 2024 - September 30, 2029).

    2.0 PERIOD OF PERFORMANCE
    2.1 Start: Monday, November 2, 2026
    2.2 Finish: Friday, October 29, 2027

    3.0 FUNDING
    3.1 The ceiling price is $281,000.
    3.2 This subaward is incrementally funded. Funding to date is $200,000.

    4.0 BUDGET
        4.1 Labor ............................. $88,000
        4.2 Fringe ............................ $26,400
        4.3 Travel ............................. $5,600
        4.4 Supplies .......................... $10,000
        4.5 Lower-tier subcontract ............ $70,000
        4.6 Indirect .......................... $81,000
            Total ............................ $281,000

    5.0 INDIRECT COSTS
    5.1 Performer's predetermined rate is 45.00% (MTDC). It is assessed on the initial $50,000 of each
    lower-tier subcontract, and not on the remainder.

    6.0 AUTHORITIES
    6.1 Performer may rebudget, buy equipment and travel without HERC's prior approval.
    6.2 Publications shall be sent to HERC for comment 30 days before submission.
- name: interagency-agreement-19
  key: {subaward: IA-2027-33, subrecipient: Lowther Plains State University, start: 2027-01-15, end: 2028-06-30, rate: 20,
    base: TDC, unallowable: [entertainment, lobbying], prior_approval: [foreign_travel], budget: {Personnel: 91000, Fringe: 30030,
      Travel: 3970, Participant support: 15000, Other: 5000, Indirect: 29000}}
  text: |
    INTERAGENCY RESEARCH SUBAWARD IA-2027-33

    Paragraph 1. Agencies. The Tessaland Department of Education is the pass-through entity.
    The subrecipient is Lowther Plains State University.

    Paragraph 2. Source. Funds derive from federal grant S372A269044, under which the
    Department received $3,950,000.

    Paragraph 3. Time. Services start on Jan. 15, 2027. This agreement terminates on June 30,
    2028.

    Paragraph 4. Funds. The Department will state the amount obligated in a separate funding
    notice. The budget below is a plan and does not itself obligate funds.

    Paragraph 5. Budget.
         100  Salaries                      91,000
         200  Employee benefits             30,030
         300  Travel                         3,970
         400  Participant support           15,000
         500  Other expenses                 5,000
              Direct total                 145,000
         900  Indirect                      29,000
              Budget total                 174,000

    Paragraph 6. Rates. Benefits are estimated at 33%. Indirect recovery is fixed at 20% of
    the total direct costs.

    Paragraph 7. Limits. The Department will disallow any expenditure for entertainment or
    lobbying. Out-of-country travel has to be approved by the Department in advance.

    Paragraph 8. Student records. The University shall obtain IRB review before it receives
    student data.
- name: letter-rate-step-19
  key: {subaward: MB-0817, subrecipient: Saint Orrin's University, start: 2026-09-01, end: 2028-08-31, obligated: 187250,
    rates: {2026-09-01: 48, 2027-07-01: 49.5}, base: MTDC, unallowable: [alcohol]}
  text: |
    Marlinspike Botanical Garden
    Science and Conservation Division

    August 19, 2026

    Office of Research Services
    Saint Orrin's University

    Our file: Subaward MB-0817
    Sponsor's file: DEB-2695507

    Dear Colleagues:

    The Garden is glad to extend a subaward to Saint Orrin's University for Professor
    Adaeze Lindqvarn's work on orchid fungi. Work may start September 1, 2026 and must
    be finished by August 31, 2028.

    This letter obligates the full two-year amount of $187,250 ($92,000 for the first
    year and $95,250 for the second).

    In keeping with your rate agreement dated March 3, 2025, please bill F&A on an MTDC
    base at 48% beginning September 1, 2026, rising to 49.5% effective July 1, 2027.
    Fringe benefits should be billed at your actual rates, now 34% for faculty and 9%
    for students.

    When you send travel receipts, please remove any alcohol, as we are unable to
    reimburse it. Collecting permits are your responsibility.

    Cordially,

    Evander Mossgrove
    Vice President for Science
- name: memo-award-unnumbered-19
  key: {subrecipient: Hearthstone Valley Free Clinic, start: 2027-02-01, end: 2027-07-31, obligated: 27500, rate: 10,
    base: MTDC, prior_approval: [equipment], budget: {Personnel: 18000, Fringe: 3600, Supplies: 3400, Indirect: 2500}}
  text: |
    BRAMBLETON UNIVERSITY SCHOOL OF PUBLIC HEALTH
    AWARD LETTER

    Date:  January 20, 2027
    To:    Hearthstone Valley Free Clinic (subrecipient)
    Attn:  Mr. Ignatius Pellerow
    From:  Saoirse Umbright, Grants Manager
    Re:    Community blood pressure study, NIH grant P50MD900190

    Dear Mr. Pellerow,

    We are awarding the Clinic $27,500 for the six months from February 1 to July 31, 2027.
    A subaward number has not been assigned yet; we will send it with your invoice template.

    Your budget:
    Wages - $18,000
    Fringe - $3,600
    Supplies - $3,400
    Indirect (10% of modified total direct costs) - $2,500
    Total - $27,500

    No equipment is budgeted, and none may be purchased unless we approve it first.
    Each staff member must finish human subjects training before meeting participants.
    Please also send a certificate showing $1,000,000 of liability coverage.

    Thank you for working with us.
    Saoirse Umbright
- name: purchase-order-with-rider-19
  key: {subaward: UP-8841206, subrecipient: Cragmont University, start: 2027-05-01, end: 2028-04-30, obligated: 130000,
    rate: 70, base: salaries, threshold: 3000, unallowable: [entertainment], prior_approval: [equipment], budget: {
      Personnel: 58000, Fringe: 17400, Supplies: 6500, Equipment: 7500, Indirect: 40600}}
  text: |
    Purchase Order UP-8841206
    Buyer: University of Lindenmere
    Seller: Cragmont University
    Created: Apr 21, 2027            Status: Approved
    Commodity: Research subaward (federal flow-through)
    Contract reference: prime award 80NSSC27K9016

    Line 1   Dust analyzer calibration study
             Performance start: May 1, 2027
             Performance end: Apr 30, 2028
             Amount: 130,000.00 USD

    PO total (funds committed): 130,000.00 USD

    SUBAWARD RIDER
    R-1 Seller is a subrecipient, not a contractor, for purposes of 2 CFR 200.
    R-2 Seller's indirect rate is 70%; its base is direct salaries and wages, with fringe
    benefits left out.
    R-3 Under Seller's policy an item is equipment if it costs $3,000 or more. Buyer must
    pre-approve all equipment.
    R-4 Seller shall not invoice for entertainment.
    R-5 Purchases under the $10,000 micro-purchase threshold need no competitive quotes.

    Approved costs
    Salaries            58,000.00
    Fringe, 30%         17,400.00
    Supplies             6,500.00
    Equipment            7,500.00
    Indirect            40,600.00
    Total              130,000.00
- name: state-purchase-order-19
  key: {subaward: EP-27-000914, subrecipient: Yarrowby Technical University, start: 2026-12-01, end: 2027-09-30, obligated: 61875.40,
    unallowable: [lobbying]}
  text: |
    STATE OF ORLAINE
    DEPARTMENT OF ENVIRONMENTAL PROTECTION
    PURCHASE ORDER / SUBAWARD

    Document No. EP-27-000914                    Fiscal Year 2027
    Print Date 11/17/2026                        Solicitation RFP-26-88

    Vendor Name and Address
    Yarrowby Technical University
    300 Foundry Road

    Item  Quantity  Unit  Unit Cost     Line Total
    1     1         JOB   $61,875.40    $61,875.40
    Research on wood smoke in mountain valleys, per proposal dated 09/02/2026.

    Service From: 12/01/2026        Service To: 09/30/2027

    Total Encumbered: $61,875.40

    Federal funding: EPA grant XA-99900417, $520,000, 10/01/2025 to 09/30/2028.

    Terms: The vendor is a subrecipient. Indirect costs are payable according to the
    vendor's current federal rate agreement, a copy of which must accompany the
    first invoice. Lobbying costs are not payable under this order. A quality
    assurance plan must be approved before sampling begins. Late payments earn
    interest at 1% a month.

    Purchasing Officer: Philippa Drummelow
- name: notice-training-19
  key: {subaward: T-5520-04, subrecipient: Copperline Community College District, start: 2027-06-01, end: 2028-05-31, obligated: 115200,
    rate: 8, base: MTDC, unallowable: [entertainment, alcohol], prior_approval: [participant_support_rebudget, foreign_travel],
    budget: {Personnel: 28000, Fringe: 8400, Travel: 3600, Participant support: 54000, Tuition: 18000, Indirect: 3200}}
  text: |
    NOTICE OF SUBAWARD

    Avonlea Ridge University gives notice that Copperline Community College District has been
    granted Subaward T-5520-04 for the Summer Bridges to Research program.

    AWARD DATA
    Notice date .................... May 12, 2027
    Parent grant ................... 5R25GM900772-04
    Parent grant dates ............. 06/01/2024 - 05/31/2029
    Subaward dates ................. 06/01/2027 - 05/31/2028

    AWARD CALCULATION
    Salaries and Wages ............................ $28,000
    Fringe Benefits ............................... $8,400
    Personnel Costs (Subtotal) .................... $36,400
    Travel ........................................ $3,600
    Participant Support ........................... $54,000
    Tuition and Fees .............................. $18,000
    Direct Costs .................................. $112,000
    F&A Costs ..................................... $3,200
    TOTAL OBLIGATED ............................... $115,200
    Recommended for next year ..................... $118,000

    CONDITIONS
    1. F&A is reimbursed at 8% of modified total direct costs, exclusive of tuition and
    participant support.
    2. Participant support funds are restricted and cannot be rebudgeted without the
    University's prior approval.
    3. The same approval is needed for travel abroad.
    4. The closing symposium may include a working lunch. It may not include entertainment or
    alcohol at the subaward's expense.
- name: amendment-letter-19
  key: {subaward: NV-3096, subrecipient: Elderglen University, start: 2025-05-01, end: 2028-04-30, obligated: 372000,
    prior_approval: [foreign_travel]}
  text: |
    Northvane Institute for Child Development
    Grants and Contracts

    April 9, 2027

    Ms. Thomasina Greaveley
    Elderglen University

    Re: Third amendment to Subaward NV-3096 (prime award R01HD900509)

    Dear Ms. Greaveley:

    We have received our notice of award for year three, in the amount of $598,200,
    and are amending our subaward with Elderglen University accordingly.

    We are adding $128,000 to the $244,000 already obligated, for a new total of
    $372,000. The subaward, which started on May 1, 2025 and was due to expire on
    April 30, 2027, will now run through April 30, 2028.

    Your request to carry forward $17,340 from year two is approved. That sum is
    already part of the total above.

    The sponsor has added one condition, which we pass on to you: from now on, all
    international travel requires our prior written approval.

    Everything else in the subaward stands. Please sign below and return a copy.

    Sincerely,

    Alaric Montevane
    Director
- name: original-then-two-modifications-19
  key: {subaward: GU-S-7150, subrecipient: Whitlock Ferry Research Institute, start: 2025-03-01, end: 2027-08-31, obligated: 265000,
    rate: 44, base: MTDC, cap: 50000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    GORSEFIELD UNIVERSITY SUBAWARD GU-S-7150

    Subrecipient: Whitlock Ferry Research Institute
    Federal award: W911NF-25-1-9077

    Article 1. Term. March 1, 2025 to February 28, 2026.
    Article 2. Funds. The University obligates $125,000, against an estimated total of $390,000.
    Article 3. Indirect costs. The rate is 44% of MTDC, including the first $25,000 of each
    subcontract.
    Article 4. Unallowable costs. Alcoholic beverages and entertainment.
    Article 5. Prior approvals. Written approval of the University is required before equipment is
    purchased.

    Executed February 20, 2025.

    MODIFICATION 1 (February 6, 2026)

    The term in Article 1 is extended through February 28, 2027.
    Funds in Article 2 are increased by $140,000 to a total of $265,000.

    MODIFICATION 2 (January 25, 2027)

    The term is further extended, at no additional cost, through August 31, 2027.
    In Article 3, the amount of each subcontract included in MTDC is changed from $25,000 to
    $50,000.
    The Subrecipient's investigator is now Dr. Marguerite Ashdowne.

    All terms not modified remain as written.
    Bertrand Okonkwell, Authorized Official
- name: amendment-form-checkboxes-19
  key: {subaward: CH-22871, subrecipient: Tolliver Bay University, start: 2026-02-01, end: 2028-01-31, obligated: 208600,
    rate: 54, base: MTDC}
  text: |
    CANDLEWICK GENERAL HOSPITAL
    Subaward Modification Form

    Subaward ID: CH-22871                  Modification #: 01
    Subrecipient: Tolliver Bay University
    Federal Award #: 5R01DK900826-02       Federal Award End: 01/31/2031
    Modification Effective: 02/01/2027

    Type of action
    [X] Additional funding
    [X] Extension of time
    [X] Correction
    [ ] Change of investigator
    [ ] Early termination

    Original start date:            02/01/2026
    Previous end date:              01/31/2027
    New end date:                   01/31/2028

    Amount previously obligated:    $101,200
    Amount of this action:          $107,400
    Cumulative amount obligated:    $208,600
    Projected five-year total:      $548,000

    Correction: The original subaward misprinted the F&A rate as 45%. The correct rate, for the entire period, is 54% of MTDC.
    The fringe benefit rate of 27.5% is not affected.
    IRB approval for the study lapses on 06/14/2027 and must be renewed before then.

    Issued unilaterally by: Henrike Solvang-Obi, Research Contracts
