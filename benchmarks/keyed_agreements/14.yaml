# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: face-and-three-attachments
  key: {subaward: "UW-SC-14420", subrecipient: Thornfield University, start: 2026-08-01, end: 2029-07-31, obligated: 143000,
    rate: 52, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel, participant_support_rebudget]}
  text: |
    Cost-Reimbursement Research Subaward

    Pass-through Entity                         Subrecipient
    Upland Western University                   Thornfield University
    Federal Award No.: 1R01ES036610-01          Subaward No.: UW-SC-14420
    Federal Award Period:                       Subaward Period of Performance:
    06/15/2026 to 05/31/2031                    08/01/2026 to 07/31/2029
    Federal Award Total:                        Amount Obligated:
    $3,188,400                                  $143,000
    Assistance Listing: 93.113                  Estimated Total: $437,000

    Attachment 1. Indirect costs
    Reimbursement of indirect costs is at the Subrecipient's negotiated on-campus research rate, currently 52 percent. The rate is
    applied to a modified total direct cost base, from which are removed equipment, tuition, participant support and subaward
    costs above $25,000.

    Attachment 2. Prior approval
    The PTE's written approval is required in advance of each of the following.
    1. Acquiring an item of equipment, i.e., nonexpendable property that costs $5,000 or more.
    2. Traveling outside the United States and its territories.
    3. Rebudgeting funds out of the participant support category.
    No approval is needed to rebudget among other categories or to carry funds forward.

    Attachment 3. Unallowable costs
    In addition to anything barred by 2 CFR 200 Subpart E, the PTE calls attention to three costs that it will not pay. They are
    alcoholic beverages, entertainment, and lobbying.
- name: shall-articles
  key: {subaward: "OSP-26-5561", subrecipient: Kingsmere Research Foundation, start: 2026-02-15, end: 2028-02-14, obligated: 99000,
    rate: 43, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment], prior_approval: [equipment],
    budget: {Personnel: 90000, Fringe: 27000, Travel: 8000, Supplies: 15000, Indirect: 60200}}
  text: |
    SUBAWARD AGREEMENT OSP-26-5561

    Article 1 - Parties. The parties are Selwyn University, as pass-through entity, and Kingsmere Research Foundation, as subrecipient.
    Article 2 - Authority. Selwyn received $1,340,000 from the Department of Energy for the period ending August 14, 2029.
    Article 3 - Period. Costs may be incurred on and after February 15, 2026, but not after February 14, 2028.
    Article 4 - Amount. The budget totals $200,200, but Selwyn has so far committed only ninety-nine thousand dollars.
    Article 5 - Indirect. A rate of forty-three percent applies to modified total direct costs. Fringe benefits of thirty percent apply to salaries.
    Article 6 - Equipment. For purposes of this Agreement the dividing line between supplies and equipment is $5,000. Purchases of
    equipment are conditioned on Selwyn's approval.
    Article 7 - Costs not reimbursed. Alcohol. Entertainment.

    Schedule A                     First year      Second year      Both years
    Personnel ................       44,000          46,000           90,000
    Fringe benefits ..........       13,200          13,800           27,000
    Travel ...................        4,000           4,000            8,000
    Supplies .................        8,000           7,000           15,000
    Direct costs .............       69,200          70,800          140,000
    Indirect costs ...........       29,756          30,444           60,200
    All costs ................       98,956         101,244          200,200
- name: award-letter-bullets
  key: {subaward: "S26-090", subrecipient: Harbor Light Institute, start: 2026-10-01, end: 2027-09-30, obligated: 64000,
    rate: 28, base: MTDC, threshold: 5000, cap: 25000, unallowable: [alcohol, entertainment], prior_approval: [equipment, foreign_travel]}
  text: |
    Pembry University, Sponsored Programs
    September 18, 2026

    Dr. Hal Winters
    Harbor Light Institute

    RE: Subaward S26-090 (NSF prime award 2644102)

    Dear Dr. Winters:

    Pembry is happy to confirm your subaward. The essentials:
    • Your dates are October 1, 2026 – September 30, 2027. (The NSF award itself runs to September 30, 2029.)
    • Your funding is $64,000 for now. We anticipate $192,000 overall.
    • Your overhead rate is 28% of MTDC, with subcontracts counted only up to $25,000 each.
    • Equipment, meaning $5,000 or more per item, and trips abroad each need a yes from us in writing before you commit.
    • Alcohol and entertainment stay off the invoice.
    • Send us your IRB's approval letter before enrolling anyone.
- name: po-two-addresses
  key: {subaward: "SA-90031", subrecipient: Cobalt Instruments Corporation, start: 2026-05-01, end: 2027-04-30, obligated: 82500,
    rate: 25, base: TDC, unallowable: [entertainment, alcohol], prior_approval: [equipment], threshold: 5000,
    budget: {Personnel: 48000, Fringe: 12000, Materials: 6000, Indirect: 16500}}
  text: |
    RIVERTON UNIVERSITY
    PURCHASE ORDER - SUBAWARD

    Order no. 7700-41852            Subaward ref. SA-90031            Issued 04/22/2026

    SOLD BY                                   SEND INVOICES TO
    Cobalt Instruments Corporation            Riverton University Payables

    Deliver from 05/01/2026 to 04/30/2027

    Item   Description                       Amount
    001    Labor                         $48,000.00
    002    Fringe benefits               $12,000.00
    003    Materials                      $6,000.00
           Subtotal                      $66,000.00
    004    Overhead, 25% of TDC          $16,500.00
           Tax                                $0.00
           Order total                   $82,500.00

    Total encumbered: $82,500.00
    Terms: (1) Capital items of $5,000 and over require a signed change order approving them. (2) Buyer does not pay for
    entertainment or alcohol. (3) Seller carries $2,000,000 of umbrella insurance.
- name: amendment-whereas
  key: {subaward: "OSP-26-5561", subrecipient: Kingsmere Research Foundation, end: 2028-08-14, obligated: 200200, prior_approval: [foreign_travel]}
  text: |
    SECOND AMENDMENT

    This Second Amendment to Subaward OSP-26-5561 is between Selwyn University and Kingsmere Research Foundation.

    WHEREAS the Subaward expires on February 14, 2028 and has been funded at $99,000; and
    WHEREAS the parties wish to give the work more time and money;
    NOW, THEREFORE:
    1. The expiration date shall be August 14, 2028.
    2. An increment of $101,200 is provided. The Subaward is thereby fully funded at $200,200.
    3. The following sentence is added to Article 6: "Foreign travel requires Selwyn's prior written approval."
- name: noa-sections
  key: {subaward: "NOA-S-7781", subrecipient: Prairie View Medical Center, start: 2026-04-01, end: 2030-03-31, obligated: 154000,
    rate: 54, base: MTDC, unallowable: [alcohol], prior_approval: [equipment, foreign_travel],
    budget: {Personnel: 70000, Fringe: 21000, Supplies: 6000, Travel: 3000, Indirect: 54000}}
  text: |
    Notice of Subaward NOA-S-7781
    Subrecipient Organization: Prairie View Medical Center
    Budget Period: 04/01/2026 - 03/31/2027
    Project Period: 04/01/2026 - 03/31/2030

    SECTION I - AWARD DATA
    Award Calculation (U.S. Dollars)
    Salaries and Wages                              $70,000
    Fringe Benefits                                 $21,000
    Personnel Costs (Subtotal)                      $91,000
    Materials & Supplies                             $6,000
    Travel                                           $3,000

    Federal Direct Costs                           $100,000
    Federal F&A Costs                               $54,000
    Approved Budget                                $154,000
    Total Amount of Federal Funds Obligated        $154,000
    AMOUNT OF THIS ACTION                          $154,000

    Recommended future year support, subject to the availability of funds:
    Year 2     $158,000
    Year 3     $162,000
    Year 4     $166,000

    F&A Cost Rate: 54%     F&A Cost Base: MTDC

    SECTION II - RESTRICTIONS
    RESTRICTION: Funds may not be expended for equipment or foreign travel without prior written approval.
    RESTRICTION: No funds may be drawn for human subjects research until IRB approval is certified.
    Alcohol is an unallowable expense.
- name: prime-first
  key: {subaward: "DCN-4410-S2", subrecipient: Alder Creek College, start: 2026-09-01, end: 2028-08-31, obligated: 52000,
    rate: 39, base: salaries, threshold: 3500, unallowable: [lobbying, alcohol], prior_approval: [foreign_travel]}
  text: |
    SUBAWARD

    Section A: Information about the Federal Award
    Award number            2026-68012-55310
    Recipient               Stanwick University
    Start date              July 1, 2026
    End date                June 30, 2030
    Amount obligated        $1,000,000
    Indirect cost rate      42.857% of TDC

    Section B: Information about this Subaward
    Award number            DCN-4410-S2
    Recipient               Alder Creek College
    Start date              September 1, 2026
    End date                August 31, 2028
    Amount obligated        $52,000
    Indirect cost rate      39% of salaries and wages
    Equipment threshold     $3,500

    Section C: Conditions
    Lobbying and alcohol: unallowable. Foreign travel: prior approval. Equipment: no approval needed.
- name: plain-english
  key: {subaward: "PE-2026-12", subrecipient: Maple Street Clinic, start: 2026-06-01, end: 2027-11-30, obligated: 30000,
    rate: 15, base: MTDC, unallowable: [alcohol, entertainment, fundraising], prior_approval: [equipment]}
  text: |
    Agreement PE-2026-12

    "We" are Carrow University. "You" are Maple Street Clinic. This is a subaward of federal funds.

    Dates. You start on June 1, 2026. You finish on November 30, 2027.
    Money. You may spend $30,000. If our sponsor renews, we may raise that to $75,000.
    Overhead. Add 15% to your modified total direct costs.
    Ask first. You must get our approval to buy equipment.
    Never. You must not charge us for alcohol, entertainment or fundraising.
    Insurance. You must have $1,000,000 in malpractice cover until November 30, 2030.
- name: statutory-cap
  key: {subaward: "AG-26-7719", subrecipient: Southfork A&M University, start: 2026-05-15, end: 2029-05-14, obligated: 210000,
    rate: 22, base: TDC, threshold: 5000, unallowable: [tuition, capital_expenditure, entertainment], prior_approval: [equipment]}
  text: |
    SUBAWARD NO. AG-26-7719 TO SOUTHFORK A&M UNIVERSITY

    Term: Thirty-six months, beginning May 15, 2026 and ending May 14, 2029.
    Award: This subaward is fully funded in the amount of $210,000. The Subrecipient shall provide $105,000 in matching funds.
    Indirect: Recovery is capped at 22% of total direct costs. The difference between that and the Subrecipient's 51.5% MTDC rate
    may be counted as match.
    Equipment: General purpose and special purpose equipment over $5,000 must have the University's prior approval.
    Funding restrictions: Tuition remission, the construction or renovation of buildings, and entertainment are not authorized.
    Meals: Meals are not allowable unless they keep up the continuity of a meeting.
- name: rate-amendment
  key: {subaward: "UW-SC-14420", subrecipient: Thornfield University, rate: 53.5, cap: 50000, threshold: 10000}
  text: |
    Subaward Amendment 4
    Subaward: UW-SC-14420
    Subrecipient: Thornfield University
    Date: July 1, 2027

    Thornfield has a new rate agreement. From the date above, 53.5% replaces 52% as the indirect rate, the equipment threshold goes
    from $5,000 to $10,000, and the part of each lower-tier subaward that bears indirect costs goes from $25,000 to $50,000.
    This amendment adds no money and no time.
