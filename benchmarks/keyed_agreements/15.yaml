# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: fdp-face-side-by-side-15
  key: {subaward: GR41877-S02, subrecipient: Tarnwick State University, start: 2026-08-01, end: 2027-07-31, obligated: 187140,
    rate: 54, base: MTDC, budget: {Personnel: 78000, Fringe: 21840, Travel: 3500, Supplies: 7660, Tuition: 16200,
      Indirect: 59940}}
  text: |2
                             FDP Cost Reimbursement Subaward

    Federal Awarding Agency: National Institutes of Health (NIH)
    Pass-Through Entity (PTE):                      Subrecipient:
    University of Orrendale                         Tarnwick State University
    PTE PI: Maribel Oxhollow                        Sub PI: Devrin Ashcombe
    PTE Federal Award No: 1R01GM900412-01           Subaward No: GR41877-S02
    Project Title: Chaperone Turnover in Aging Yeast
    Subaward Budget Period:
    Start: 08/01/2026    End: 07/31/2027            Amount Funded This Action (USD): $ 187,140.00
    Subaward Period of Performance:
    Start: 08/01/2026    End: 07/31/2027            Incrementally Estimated Total (USD): $ 772,900.00

    Terms and Conditions
    1. PTE hereby awards a cost reimbursable subaward, as described above, to Subrecipient. The
    Statement of Work and budget are shown in Attachment 5.
    2. Subrecipient shall submit invoices not more often than monthly and not less frequently than
    quarterly for allowable costs incurred.
    3. A final statement of cumulative costs, marked "FINAL," is due not later than 60 days after
    the end date.
    4. Either party may terminate this Subaward with 30 days written notice.

    Attachment 2 - Federal Award Terms and Conditions
    FAIN: R01GM900412                               Federal Award Issue Date: 07/14/2026
    Assistance Listing No: 93.859                   Total Federal Award to PTE: $642,318
    Carryforward is automatic. No human subjects or vertebrate animals are involved.

    Attachment 5 - Statement of Work, Cost Sharing, Indirects & Budget
    Indirect Information                            Cost Sharing: No
    Indirect Cost Rate (IDC) Applied: 54 %          Rate Type: Modified Total Direct Costs

    Salaries                                 78,000
    Fringe Benefits (28%)                    21,840
    Domestic Travel                           3,500
    Lab Supplies                              7,660
    Tuition Remission                        16,200
    Total Direct Costs                      127,200
    Indirect Costs                           59,940
    Total Costs                             187,140
- name: articles-words-15
  key: {subaward: 26-0934-KRI, subrecipient: 'Kestrel Hollow Research Institute, Inc.', start: 2026-03-01, end: 2028-02-29,
    obligated: 95000, rate: 42, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment],
    prior_approval: [equipment, foreign_travel]}
  text: |
    RESEARCH SUBCONTRACT NO. 26-0934-KRI

    THIS SUBCONTRACT is made this 9th day of April, 2026, by and between The Trustees of
    Pellam College ("College") and Kestrel Hollow Research Institute, Inc., a nonprofit
    corporation having offices at 40 Quarry Lane, Dunmere, Vermont ("Subcontractor").

    WHEREAS, College has received Grant No. DE-SC0090771 from the Department of Energy
    in the amount of $1,850,000 for the period January 1, 2026 through December 31,
    2028; the parties agree:

    ARTICLE 1. SCOPE. Subcontractor shall perform the catalyst screening described in
    Exhibit A under the direction of Dr. Ione Farthingale.

    ARTICLE 2. TERM. Work shall commence on the first day of March, 2026 and shall be
    completed no later than the twenty-ninth day of February, 2028.

    ARTICLE 3. CONSIDERATION. The total estimated cost of the work is Two Hundred Ten
    Thousand Dollars ($210,000). Of this sum, Ninety-Five Thousand Dollars ($95,000) is
    presently allotted and available for payment. College has no liability beyond the
    amount allotted.

    ARTICLE 4. OVERHEAD. Subcontractor shall be reimbursed for overhead at forty-two
    percent (42%) of modified total direct costs, which exclude equipment, tuition and
    the portion of each lower-tier subcontract in excess of $25,000. Fringe benefits
    shall be billed at 31.5% of salaries.

    ARTICLE 5. PROPERTY. "Equipment" means tangible property having a useful life of
    more than one year and a unit cost of $5,000 or more. Subcontractor shall not
    purchase equipment, nor undertake travel outside the United States, without first
    obtaining College's written consent.

    ARTICLE 6. COSTS NOT REIMBURSED. College will not pay for alcoholic beverages or
    entertainment.

    ARTICLE 7. INSURANCE. Subcontractor shall carry general liability insurance of
    $1,000,000 per occurrence and $3,000,000 in the aggregate.

    For the College: Barnaby Quillfeather, Director of Sponsored Research
    For the Subcontractor: Selka Dunnavant, President
- name: award-letter-nonprofit-15
  key: {subaward: SA-2026-118, subrecipient: Wrenfield Community Health Alliance, start: 2026-10-01, end: 2027-09-30, obligated: 69000,
    rate: 15, base: MTDC, unallowable: [alcohol, lobbying], budget: {Personnel: 41000, Fringe: 9840, Travel: 2160,
      Supplies: 3000, Consultant: 4000, Indirect: 9000}}
  text: |
    MARLOWE BAY UNIVERSITY
    Office of Research Services

    September 18, 2026

    Ms. Odalys Thornquist, Executive Director
    Wrenfield Community Health Alliance
    212 Canal Street, Wrenfield, OH

    Re: Subaward SA-2026-118 under CDC Cooperative Agreement U48DP900155

    Dear Ms. Thornquist:

    Marlowe Bay University is pleased to award Wrenfield Community Health Alliance
    $69,000 for the project "Walkable Blocks." You may charge costs incurred between
    October 1, 2026 and September 30, 2027. We hope to add a second year of about
    $71,000, but this letter does not commit us to it.

    The approved budget is:

        Staff salaries ........................ $41,000
        Benefits at 24% .......................   9,840
        Local travel ..........................   2,160
        Program supplies ......................   3,000
        Evaluation consultant .................   4,000
        Indirect costs ........................   9,000
        TOTAL ................................. $69,000

    Because your organization has no negotiated rate, indirect costs are paid at the
    de minimis rate of 15 percent of modified total direct costs. These funds may
    not be spent on lobbying or on alcohol. Please do not enroll anyone until our
    IRB has approved the protocol.

    Kindly countersign and return this letter by October 15, 2026.

    Sincerely,
    Fenwick Adeyemi-Strand, Senior Subaward Officer
- name: purchase-order-tdc-15
  key: {subaward: P0884213, subrecipient: Brindlewood Analytics LLC, start: 2026-05-15, end: 2027-05-14, obligated: 88800,
    rate: 20, base: TDC, prior_approval: [equipment], budget: {Personnel: 52000, Fringe: 13000, Materials: 6500,
      Travel: 2500, Indirect: 14800}}
  text: |
    CALDERA INSTITUTE OF TECHNOLOGY                       PURCHASE ORDER - RESEARCH SUBAWARD
    Procurement Services

    PO Number: P0884213                                   PO Date: 05/27/2026
    Requisition: R-551907                                 Payment Terms: Net 30
    Buyer: T. Villanocht                                  Supplier ID: 0004417

    Supplier: Brindlewood Analytics LLC                   Bill To: Accounts Payable
              88 Foundry Row                                       PO Box 1900
              Eastmarch, CO                                        Caldera, NM

    Prime Contract: W911NF-26-C-9013
    Service Dates: 15-MAY-2026 to 14-MAY-2027

    Line  Description                                                Amount
    001   Direct labor                                            52,000.00
    002   Fringe benefits                                         13,000.00
    003   Materials                                                6,500.00
    004   Travel                                                   2,500.00
    005   Indirect costs, 20% of total direct costs               14,800.00
                                      PO TOTAL (NOT TO EXCEED)   $88,800.00

    NOTES TO SUPPLIER
    A. This order is a fully funded cost-reimbursement subaward. The PO number serves as the
    subaward number and must appear on each invoice.
    B. No equipment may be acquired under this order unless the Buyer has approved it in writing
    beforehand.
    C. Supplier shall maintain automobile liability cover of not less than $500,000.
    D. Invoices received after 13-JUL-2027 may not be paid.

    Authorized by: Teodor Villanocht
- name: notice-three-year-table-15
  key: {subaward: NS-55102-B, subrecipient: The Regents of the University of Halcyon Plains, start: 2026-09-01, end: 2029-08-31,
    obligated: 135500, rate: 50, base: MTDC, threshold: 10000, prior_approval: [participant_support_rebudget], budget: {
      Personnel: 156000, Fringe: 39000, Equipment: 24000, Travel: 9000, Participant support: 24000, Supplies: 12000,
      Publications: 3000, Indirect: 109500}}
  text: |
    NOTICE OF SUBAWARD
    Ventnor Polytechnic University, Division of Sponsored Programs

    1.  Subaward ID ................ NS-55102-B
    2.  Issued to .................. The Regents of the University of Halcyon Plains
    3.  Prime sponsor .............. National Science Foundation, Award 2699014
    4.  Prime award period ......... 08/15/2026 - 07/31/2030
    5.  Subaward period ............ 09/01/2026 - 08/31/2029
    6.  Anticipated total .......... $376,500
    7.  Obligated to date .......... $135,500
    8.  F&A ........................ 50.0% MTDC (agreement dated 03/11/2025)

    APPROVED BUDGET
                                  Year 1      Year 2      Year 3       Total
    Salaries and wages            50,000      52,000      54,000     156,000
    Fringe benefits               12,500      13,000      13,500      39,000
      Subtotal, personnel         62,500      65,000      67,500     195,000
    Equipment                     24,000           -           -      24,000
    Travel                         3,000       3,000       3,000       9,000
    Participant support            5,750       9,000       9,250      24,000
    Supplies                       5,000       4,000       3,000      12,000
    Publication costs                  -       1,000       2,000       3,000
    Total direct                 100,250      82,000      84,750     267,000
    MTDC base                     70,500      73,000      75,500     219,000
    F&A                           35,250      36,500      37,750     109,500
    Total                        135,500     118,500     122,500     376,500

    SPECIAL TERMS
    a. Years 2 and 3 depend on satisfactory progress and will be released by amendment.
    b. Funds provided for participant support may not be moved to other categories without Ventnor's
    prior written approval.
    c. No approval is needed for foreign travel or for the purchase of equipment. Items costing less
    than $10,000 per unit are supplies; items at or above that figure are equipment.

    Issued August 24, 2026 by Corisande Mbeki-Lund, Grants Officer
- name: fdp-amendment-standalone-15
  key: {subaward: 7720-SUB-04, subrecipient: Ashgrove Medical College, start: 2025-06-01, end: 2027-05-31, obligated: 301750}
  text: |
    FDP Subaward Amendment

    Amendment No: 2                                 Subaward No: 7720-SUB-04

    Pass-Through Entity (PTE)                       Subrecipient
    Entity Name: Northmere University               Entity Name: Ashgrove Medical College
    Principal Investigator: Lio Brackwater          Principal Investigator: Hester Nakagome

    PTE Federal Award No: 5R01HL900238-03
    Federal Awarding Agency: NIH / NHLBI
    Project Title: Sleep Fragmentation and Arterial Stiffness

    Subaward Period of Performance:
      Start Date: Jun 1, 2025                       End Date: May 31, 2027
    Amount Funded This Action: $153,250
    Total Amount of Funds Obligated to Date: $301,750
    Effective Date of Amendment: Jun 1, 2026
    Subject to FFATA: Yes                           Cost Share: No

    Amendment(s) to Original Terms and Conditions
    This Amendment revises the above-referenced Subaward Agreement as follows:

    [X] Additional budget period. The end date moves from May 31, 2026 to May 31, 2027.
    [X] Additional funding. $153,250 is added to the $148,500 previously obligated.
    [X] Carryover of the unspent balance of $12,406 is authorized.
    [ ] Change of Principal Investigator.

    Subrecipient shall send evidence of continuing IRB approval before any further enrollment. All
    other terms and conditions of this Subaward Agreement remain in full force and effect.

    By an Authorized Official of PTE:               By an Authorized Official of Subrecipient:
    Ansel Drummoyne      06/12/2026                 Priya Coldharbour      06/17/2026
- name: stepped-rate-contract-15
  key: {subaward: UW-RSA-30918, subrecipient: Saltmarsh University, start: 2026-01-01, end: 2027-12-31, obligated: 340000,
    rates: {2026-01-01: 55, 2026-07-01: 56.5, 2027-07-01: 57}, base: MTDC, cap: 50000, threshold: 10000,
    unallowable: [entertainment, alcohol, lobbying], prior_approval: [foreign_travel]}
  text: |
    UNIVERSITY OF WESTERLING
    RESEARCH SUBAWARD AGREEMENT
    Agreement No. UW-RSA-30918

    1. Parties. The University of Westerling ("UW") issues this subaward to Saltmarsh
    University ("Collaborator") under NOAA award NA26OAR9990031.

    2. Period. This Agreement is effective 1 January 2026 and expires 31 December 2027.

    3. Funding. UW obligates $340,000.00, which is the whole amount expected for the work.
    Collaborator will contribute $34,000.00 in cost sharing.

    4. Facilities and administrative costs. The following predetermined rates apply to
    modified total direct costs:

          From           To             Rate
          01/01/2026     06/30/2026     55.0%
          07/01/2026     06/30/2027     56.5%
          07/01/2027     12/31/2027     57.0%

    Only the first $50,000 of each of Collaborator's own subawards is included in the base.
    Collaborator capitalizes equipment at $10,000.

    5. Cost principles. 2 CFR 200 Subpart E governs. The following are unallowable:
       (a) alcoholic beverages;
       (b) entertainment, including tickets and social events; and
       (c) lobbying.

    6. Travel. Each international trip must be approved by UW at least 30 days before
    departure. Domestic travel needs no approval.

    7. Vessels. Any chartered vessel shall carry protection and indemnity insurance of
    $2,000,000.

    Signed for UW: Gideon Parrowmere          Signed for Collaborator: Yael Ostrander-Obi
- name: original-then-amendment-15
  key: {subaward: S-002961, subrecipient: Fallowmere College, start: 2025-09-01, end: 2027-02-28, obligated: 112000, rate: 61,
    base: salaries, unallowable: [entertainment], prior_approval: [equipment]}
  text: |
    GRANITE FORK UNIVERSITY
    SUBAWARD AGREEMENT S-002961

    Subrecipient: Fallowmere College
    Prime award: NEH RZ-990214-25 ($349,000)

    Section 1. The Subrecipient will transcribe and encode the Delacorte-Whitby letters.

    Section 2. The period of performance is September 1, 2025 through August 31, 2026.

    Section 3. The amount obligated is $74,000.

    Section 4. Indirect costs are allowed at 61% of direct salaries and wages, excluding
    fringe benefits. The Subrecipient's fringe rate is 33%.

    Section 5. Purchases of equipment require the University's prior written approval.
    Entertainment costs are not allowable.

    Executed August 20, 2025.
    Rosalind Teague-Amari, for the University
    Crispin Holloweather, for the Subrecipient

    ------------------------------------------------------------
    AMENDMENT NO. 1 TO SUBAWARD AGREEMENT S-002961

    Effective August 15, 2026, the parties agree as follows.

    1. In Section 2, "August 31, 2026" is deleted and "February 28, 2027" is substituted.

    2. The amount obligated in Section 3 is increased by $38,000, from $74,000 to
    $112,000.

    3. Everything else is unchanged.

    Rosalind Teague-Amari, for the University
    Crispin Holloweather, for the Subrecipient
- name: clinical-consortium-15
  key: {subaward: CON-80004417, subrecipient: St. Orlaith Children's Hospital, start: 2026-04-01, end: 2027-03-31, obligated: 242000,
    rate: 65, base: MTDC, prior_approval: [equipment, foreign_travel], budget: {Personnel: 90000, Fringe: 22500,
      Supplies: 4500, Patient care: 44000, Other: 3000, Indirect: 78000}}
  text: |
    Consortium Agreement
    Belhaven Ridge University School of Medicine

    Our reference: CON-80004417
    Consortium institution: St. Orlaith Children's Hospital
    Site investigator: Tamsin Okonkwo-Reyes, MD
    NIH grant: 1U01HD900776-01, project period 04/01/2026 to 03/31/2031

    I. Duration
    The Hospital's performance under this Agreement begins April 1, 2026 and ends March 31, 2027. It may be renewed each year by written amendment.

    II. Payment
    The University will reimburse actual costs up to a maximum of $242,000 ($164,000 direct and $78,000 F&A). Salaries are subject to the NIH salary limitation, shown in the proposal as $225,700.

    III. Budget
    | Category | Amount |
    | Salaries | $90,000 |
    | Employee benefits (25%) | $22,500 |
    | Clinical supplies | $4,500 |
    | Outpatient care costs | $44,000 |
    | Other expenses | $3,000 |
    | Total direct costs | $164,000 |
    | F&A (65% of $120,000 MTDC) | $78,000 |
    | Total | $242,000 |

    IV. Approvals
    Requests for the following must be sent to the University in advance, and the Hospital may not proceed until they are granted:
    - change of site investigator
    - acquisition of equipment
    - foreign travel

    V. Human subjects
    No research may begin before approval by the single IRB of record. The Hospital shall keep professional liability insurance of $5,000,000 per claim.
- name: state-flowthrough-swf-15
  key: {subaward: AG-27-0061, subrecipient: Pinyon Mesa Tribal College, start: 2026-07-01, end: 2028-06-30, obligated: 101400,
    rate: 36, base: salaries-and-fringe, unallowable: [alcohol, entertainment], prior_approval: [participant_support_rebudget],
    budget: {Personnel: 50000, Fringe: 15000, Travel: 4200, Materials: 2800, Participant support: 6000, Indirect: 23400}}
  text: |
    COOPERATIVE EXTENSION SUBGRANT
    Subgrant Number AG-27-0061

    The Board of Governors of Arroyo Seco A&M University, hereinafter GRANTOR, and
    Pinyon Mesa Tribal College, hereinafter SUBGRANTEE, agree as follows under USDA
    NIFA award 2026-99001-40117.

    FIRST: SUBGRANTEE will hold twelve dryland farming workshops.

    SECOND: This subgrant runs for twenty-four months, from July 1, 2026 until June
    30, 2028.

    THIRD: GRANTOR hereby commits the sum of one hundred one thousand four hundred
    dollars, to be spent as follows:

      A. Salaries and Wages . . . . . . . . . . . $ 50,000.00
      B. Fringe Benefits  . . . . . . . . . . . .   15,000.00
         Total Salaries and Fringe  . . . . . . .   65,000.00
      C. Travel . . . . . . . . . . . . . . . . .    4,200.00
      D. Materials  . . . . . . . . . . . . . . .    2,800.00
      E. Participant Support Costs  . . . . . . .    6,000.00
      F. Indirect Costs . . . . . . . . . . . . .   23,400.00
         TOTAL  . . . . . . . . . . . . . . . . . $101,400.00

    FOURTH: Indirect costs are computed at 36% of salaries, wages and fringe benefits.

    FIFTH: SUBGRANTEE may rebudget freely, except that any transfer out of participant
    support requires GRANTOR's advance written permission.

    SIXTH: Working meals at workshops are allowable. Alcohol and entertainment are
    not.

    SEVENTH: Demonstrations with livestock require prior IACUC approval.
- name: fdp-stacked-boxes-15
  key: {subaward: A27-0142-S001, subrecipient: Corvane Institute for Marine Science, start: 2026-11-01, end: 2029-10-31,
    obligated: 128400, rate: 48.5, base: MTDC, unallowable: [lobbying], prior_approval: [equipment]}
  text: |
    +--------------------------------------------+--------------------------------------------+
    | COST REIMBURSEMENT RESEARCH SUBAWARD       | Subaward No.: A27-0142-S001                |
    +--------------------------------------------+--------------------------------------------+
    | Pass-through Entity                        | Subrecipient                               |
    | Thistledown University                     | Corvane Institute for Marine Science       |
    | UEI: TD44XQ81MM07                          | UEI: CV19LK30PP52                          |
    +--------------------------------------------+--------------------------------------------+
    | Federal Award No.: N00014-26-1-9044        | Federal Award Amount: $2,104,550           |
    +--------------------------------------------+--------------------------------------------+
    | Period of Performance                      | Current Budget Period                      |
    | 11/1/2026 - 10/31/2029                     | 11/1/2026 - 10/31/2027                     |
    +--------------------------------------------+--------------------------------------------+
    | Estimated Total                            | Amount Obligated                           |
    | $396,000                                   | $128,400                                   |
    +--------------------------------------------+--------------------------------------------+

    1. Subrecipient is an independent entity and not an employee or agent of the PTE.
    2. Payments are provisional and subject to adjustment after audit.

    ATTACHMENT 1: CERTIFICATIONS
    No funds under this Subaward may be used for lobbying. Subrecipient certifies that it is not
    debarred or suspended.

    ATTACHMENT 2: SPECIAL TERMS
    Checked items require the PTE's prior approval:
      [X] Purchase of equipment
      [ ] Foreign travel
      [X] No-cost extension
      [ ] Rebudgeting of participant support costs

    ATTACHMENT 5: INDIRECT COSTS
    Rate applied: 48.5%
    Base:   [ ] TDC    [X] MTDC    [ ] Other
    The detailed budget is held in the proposal file and incorporated by reference.
- name: foundation-letter-no-indirect-15
  key: {subaward: HF-0457-2, subrecipient: Lanternhill Literacy Project, start: 2027-01-15, end: 2027-12-15, obligated: 24500,
    rate: 0, unallowable: [lobbying], budget: {Personnel: 16000, Fringe: 3200, Rent: 3600, Supplies: 1700}}
  text: |
    Evermoor University
    Corporate and Foundation Awards

    4 January 2027

    Mr. Jory Vantongeren
    Lanternhill Literacy Project
    9 Printers Alley, Coldwater Falls, MI

    Dear Mr. Vantongeren,

    The Hallowby Foundation has granted Evermoor University $400,000 (grant
    2026-7718) through June 30, 2029. From that grant we are making a subaward of
    $24,500 to Lanternhill Literacy Project. Please quote our number, HF-0457-2,
    whenever you write to us.

    Your work starts on January 15, 2027 and must be finished by December 15,
    2027. A narrative report is due January 31, 2028.

    We have approved $16,000 for salaries, $3,200 for fringe benefits, $3,600 for
    rent and $1,700 for supplies. The Foundation does not pay indirect costs, so
    the rate on this subaward is 0%.

    No part of the money may be used to carry on propaganda or otherwise attempt
    to influence legislation (lobbying). You do not need our approval to move up
    to 20% of any line to another.

    If you accept these terms, please sign below.

    Yours sincerely,
    Philippa Marchbanks-Oduya
    Associate Director

    Accepted: ______________________   Date: __________
- name: lower-tier-cap-15
  key: {subaward: SC-19-4471, subrecipient: Dunlin Valley University Research Foundation, start: 2026-02-16, end: 2028-02-15,
    obligated: 250000, rate: 52, base: MTDC, cap: 25000, threshold: 5000, prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 140000, Fringe: 42000, Travel: 6000, Foreign travel: 8000, Equipment: 31000, Supplies: 14000,
      Subcontract: 70000, Indirect: 122200}}
  text: |
    SUBCONTRACT SCHEDULE
    Issued by: Ironvale University Applied Physics Center
    Subcontract #: SC-19-4471
    Prime Contract #: 80NSSC26C9902
    Subcontractor: Dunlin Valley University Research Foundation

    B.1 ESTIMATED COST. The estimated cost of this subcontract is $433,200. No fee is payable.

    B.2 LIMITATION OF FUNDS. The sum allotted to this subcontract is $250,000, which is expected to
    cover performance through March 31, 2027. Subcontractor shall give notice when costs reach 75% of
    that sum.

    B.3 COST ELEMENTS
                                          Period 1       Period 2          TOTAL
    Direct Labor                           $68,000        $72,000       $140,000
    Fringe @ 30%                            20,400         21,600         42,000
    Travel - Domestic                        3,000          3,000          6,000
    Travel - International                       0          8,000          8,000
    Equipment                               31,000              0         31,000
    Supplies                                 9,000          5,000         14,000
    Lower-tier subcontract                  40,000         30,000         70,000
    Total Direct Costs                     171,400        139,600        311,000
    Indirect Costs                          65,208         56,992        122,200
    TOTAL                                 $236,608       $196,592       $433,200

    B.4 INDIRECT RATE. The billing rate is 52% of MTDC. MTDC takes in each lower-tier subcontract up to
    $25,000 and leaves out equipment (items of $5,000 or more each).

    F.1 PERIOD OF PERFORMANCE. 16 February 2026 through 15 February 2028.

    H.3 CONSENT. Notwithstanding their inclusion in B.3, foreign travel and equipment purchases are
    subject to the advance written approval of the Subcontract Administrator.

    H.4 CHANGES. Change proposals above $50,000 must be supported by cost data.

    Subcontract Administrator: Wendeline Strake
- name: no-cost-extension-letter-15
  key: {subaward: R1188-03, subrecipient: Mossgiel University, end: 2027-06-30, obligated: 216480}
  text: |
    UNIVERSITY OF CANDLEWICK
    Office of Sponsored Projects
    Subawards Team

    November 30, 2026

    Mossgiel University
    Attn: Ottoline Bexley, Post-Award Services

    Subject: Modification 3 (no-cost extension), Subaward R1188-03
    Prime: U.S. Department of Education R305A230990

    Dear Ms. Bexley:

    In response to your request of November 2, 2026, the University of Candlewick
    extends its subaward with Mossgiel University, now due to expire on December 31,
    2026, by six months. The new end date is June 30, 2027.

    This modification adds no money. The total obligated remains $216,480.00, of
    which $171,902.44 had been invoiced as of October 31, 2026.

    The final invoice is now due August 29, 2027, so that we can close the prime
    award, which ends September 30, 2027.

    Please make sure that your IRB approval, which lapses on March 3, 2027, is
    renewed.

    This modification is unilateral and needs no countersignature. All other terms
    stay as they are.

    Regards,
    Lucan Ferreira-Whit
    Contract Negotiator
