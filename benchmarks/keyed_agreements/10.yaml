# Invented, model-written agreements. A key lists what its document states; any other scored field must be null.
- name: two-column-cover
  key: {subaward: "UA-SUB-20931", subrecipient: Mount Cairn Institute, start: 2026-02-01, end: 2028-01-31, obligated: 130000,
    rate: 48, base: MTDC, cap: 25000, threshold: 5000, unallowable: [alcohol, entertainment, lobbying], prior_approval: [equipment, foreign_travel, participant_support_rebudget]}
  text: |
    RESEARCH SUBAWARD - COVER SHEET

    PRIME AWARD                                        SUBAWARD
    Awardee: University of Alden                       Awardee: Mount Cairn Institute
    Award No.: 2R01AI150021-06                         Award No.: UA-SUB-20931
    Begins: 12/01/2025                                 Begins: 02/01/2026
    Ends: 11/30/2030                                   Ends: 01/31/2028
    Obligated: $812,000                                Obligated: $130,000
    F&A rate: 58.5% MTDC                               F&A rate: 48% MTDC

    Special terms
    1. Only the initial $25,000 paid to any one lower-tier subrecipient bears F&A.
    2. An article is treated as equipment when it costs the Subrecipient $5,000 or more.
    3. Written approval from the University must precede (i) any equipment purchase, (ii) any trip to a foreign country and
    (iii) any transfer from the participant support line.
    4. The University will disallow charges for alcohol, entertainment or lobbying.
    5. Automobile insurance: $500,000 combined single limit.
- name: long-recitals
  key: {subaward: "2026-114-SA", subrecipient: The Linnet Foundation for Rural Health, start: 2026-07-01, end: 2028-06-30, obligated: 87250,
    rate: 26, base: MTDC, threshold: 5000, unallowable: [alcohol, entertainment, fundraising], prior_approval: [foreign_travel]}
  text: |
    AGREEMENT FOR SPONSORED RESEARCH SERVICES
    No. 2026-114-SA

    This Agreement is between Garrow University ("Garrow") and The Linnet Foundation for Rural Health ("Linnet").

    Background. The Health Resources and Services Administration made Award H80CS44120 to Garrow, with a project period of
    April 1, 2026 to March 31, 2030 and total funding of $2,400,000. Garrow wishes to pass part of the work to Linnet as its
    subrecipient.

    1. Duration. Linnet shall begin work on July 1, 2026. Unless ended sooner under Section 9, this Agreement expires on
    June 30, 2028.
    2. Payment. Garrow expects to pay Linnet $174,500 in all. Garrow's obligation is at present limited to $87,250. Linnet
    shall notify Garrow when it has spent 75% of that amount.
    3. Indirect costs. Linnet's federally negotiated rate is 41%, but the program caps recovery, and Linnet will be paid 26% of
    modified total direct costs.
    4. Equipment. Title to equipment (items of $5,000 or more) vests in Linnet. Linnet need not seek approval to buy it.
    5. Travel. Linnet shall obtain Garrow's approval thirty days before any foreign travel.
    6. Excluded costs. Linnet shall bear its own costs of alcohol, entertainment and fund-raising.
    7. Reports. The first report is due October 31, 2026 and the last on August 30, 2028.
- name: shouting-form
  key: {subaward: "K0042219", subrecipient: NORTH FORK STATE COLLEGE, start: 2025-11-01, end: 2026-10-31, obligated: 73700,
    rate: 34, base: TDC, unallowable: [alcohol, entertainment], prior_approval: [equipment],
    budget: {Personnel: 36000, Fringe: 9000, Travel: 3000, Supplies: 4500, Other: 2500, Indirect: 18700}}
  text: |
    SUBAWARD NOTICE                                  PAGE 1 OF 1
    SUBAWARD #........ K0042219
    SUBRECIPIENT...... NORTH FORK STATE COLLEGE
    PRIME AWARD #..... 2025-38420-31177
    PRIME DATES....... 09/01/25 - 08/31/28
    SUBAWARD DATES.... 11/01/25 - 10/31/26
    AMT THIS ACTION... 73,700.00
    PRIOR AMT......... 0.00
    TOTAL OBLIGATED... 73,700.00
    IDC RATE/BASE..... 34.00% / TDC
    FRINGE RATE....... 25.00%

    OBJ   DESCRIPTION              BUDGET
    5100  SALARIES              36,000.00
    5200  FRINGE BENEFITS        9,000.00
    6100  TRAVEL                 3,000.00
    6200  SUPPLIES               4,500.00
    6900  OTHER DIRECT COSTS     2,500.00
    8000  INDIRECT COSTS        18,700.00
          TOTAL                 73,700.00

    PRIOR APPROVAL REQUIRED FOR EQUIPMENT. PRIOR APPROVAL NOT REQUIRED FOR FOREIGN TRAVEL.
    UNALLOWABLE: ALCOHOL, ENTERTAINMENT.
- name: yearly-tables
  key: {subaward: "SUB-8120-11", subrecipient: Ridgeway School of Mines, start: 2026-01-01, end: 2027-12-31, obligated: 105000,
    rate: 50, base: MTDC, cap: 25000, prior_approval: [equipment],
    budget: {Personnel: 102000, Fringe: 25500, Travel: 15500, Tuition: 12000, Indirect: 71500}}
  text: |
    Subaward SUB-8120-11
    between Ellery University (Pass-through Entity) and Ridgeway School of Mines (Subrecipient)

    Section 1. The performance period has two budget years. Year 1 runs from January 1, 2026 to December 31, 2026 and Year 2
    from January 1, 2027 to December 31, 2027. The whole period of performance is thus 1/1/2026 - 12/31/2027.
    Section 2. Year 1 funding of $105,000 is obligated by this document. Year 2 funding of $121,500 will be obligated by
    amendment, subject to the availability of funds.
    Section 3. F&A is 50% of MTDC. MTDC excludes equipment, tuition remission, rent, participant support, and the portion of each
    subaward in excess of $25,000.
    Section 4. No equipment is budgeted, and none may be purchased without prior approval.

    Budget, Year 1
    Salaries                 $50,000
    Fringe                   $12,500
    Travel                    $7,500
    Indirect costs           $35,000
    Year 1 total            $105,000

    Budget, Year 2
    Salaries                 $52,000
    Fringe                   $13,000
    Travel                    $8,000
    Tuition remission        $12,000
    Indirect costs           $36,500
    Year 2 total            $121,500
- name: email-award
  key: {subaward: "BIO-26-077", subrecipient: Sable Island Seabird Trust, start: 2026-04-15, end: 2026-11-30, obligated: 28750,
    rate: 15, base: MTDC, unallowable: [alcohol], prior_approval: [equipment, foreign_travel]}
  text: |
    From: Subawards Desk, Thorne University
    To: Finance Office, Sable Island Seabird Trust
    Sent: Tuesday, April 7, 2026 9:14 AM
    Subject: Your subaward (BIO-26-077) is fully executed

    Hello,

    Good news: the subaward is signed. You can start charging on April 15, 2026, and the last day for costs is November 30, 2026.
    We have set aside $28,750 for you, all of it obligated. That comes out of our $640,000 NOAA grant (NA26NMF4720031), which
    itself goes to September 30, 2028.

    Overhead is the 15% de minimis on MTDC. Two things need our sign-off beforehand: equipment and international travel.
    No alcohol, please.
- name: approvals-matrix
  key: {subaward: "PTE-7710-04", subrecipient: Universidad del Valle Alto, start: 2026-10-01, end: 2029-09-30, obligated: 64800,
    rate: 8, base: MTDC, threshold: 5000, unallowable: [alcohol, lobbying], prior_approval: [equipment, participant_support_rebudget]}
  text: |
    FOREIGN SUBAWARD AGREEMENT

    Part A. Particulars
    A1  Subaward identifier              PTE-7710-04
    A2  Name of Subrecipient             Universidad del Valle Alto
    A3  Name of Pass-Through Entity      Corwin University
    A4  Federal award date               15 August 2026
    A5  Subaward commencement            1 October 2026
    A6  Subaward expiry                  30 September 2029
    A7  Amount obligated                 US$64,800
    A8  Total amount committed (est.)    US$194,400
    A9  Indirect cost rate               8 per cent of MTDC
    A10 Equipment threshold              US$5,000

    Part B. Treatment of costs
    Cost                                     Treatment
    Equipment                                Prior approval
    Foreign travel                           Allowed
    Rebudgeting participant support          Prior approval
    Alcoholic beverages                      Unallowable
    Lobbying                                 Unallowable
    Human subjects research                  IRB approval
- name: amendment-table
  key: {subaward: "UA-SUB-20931", subrecipient: Mount Cairn Institute, end: 2029-01-31, obligated: 265000}
  text: |
    AMENDMENT TWO
    Subaward UA-SUB-20931 with Mount Cairn Institute
    Effective February 1, 2028

                              Before            This amendment      After
    Amount obligated          $130,000          $135,000            $265,000
    Estimated total           $400,000          $0                  $400,000
    End date                  01/31/2028        12 months           01/31/2029

    The prime award's end date is now November 30, 2031. The indirect rate is not changed.
- name: agreement-with-rider
  key: {subaward: "SA-3302", subrecipient: Orchard Bay University, start: 2025-06-01, end: 2027-11-30, obligated: 260000,
    rate: 54, base: MTDC, threshold: 10000, unallowable: [alcohol, entertainment], prior_approval: [equipment]}
  text: |
    SUBAWARD AGREEMENT SA-3302

    Kenmore University ("PTE") engages Orchard Bay University ("Subrecipient") on these terms.
    (1) The term is June 1, 2025 to May 31, 2027.
    (2) PTE obligates $200,000.
    (3) Indirect costs are reimbursed at 54% of MTDC.
    (4) The equipment threshold is $5,000.
    (5) Equipment and foreign travel require prior written approval.
    (6) Alcohol and entertainment are unallowable.

    FIRST AMENDMENT TO SUBAWARD AGREEMENT SA-3302

    With effect from March 1, 2026:
    (1) The term is lengthened by six months, to November 30, 2027.
    (2) PTE obligates a further $60,000, making $260,000 in all.
    (3) Paragraph 4 is restated as follows: "The equipment threshold is $10,000."
    (4) Foreign travel no longer requires prior approval.
- name: boilerplate-heavy
  key: {subaward: "R1049-22-C", subrecipient: "Veridian Optics, LLC", start: 2026-03-01, end: 2027-02-28, obligated: 149900,
    rate: 40, base: salaries, unallowable: [lobbying, entertainment], prior_approval: [foreign_travel]}
  text: |
    COST-TYPE SUBCONTRACT R1049-22-C
    (under Prime Contract FA9550-25-C-0031)

    Buyer: Talbot Research Corporation          Seller: Veridian Optics, LLC

    1. PERIOD. The period of performance is March 1, 2026 through February 28, 2027. Buyer may exercise an option to extend
    through February 29, 2028.
    2. LIMITATION OF FUNDS. The estimated cost is $299,000. The sum allotted is $149,900. Buyer is not obligated to reimburse
    costs above the sum allotted.
    3. RATES. Provisional billing rates: fringe 31.2%; overhead 40% of direct labor; fee 7%.
    4. TRAVEL. Foreign travel is unallowable unless approved in writing by Buyer in advance. Lodging is limited to $210 per night.
    5. LOBBYING. If this subcontract exceeds $100,000, Seller shall file a lobbying certification. Lobbying and entertainment
    costs are not reimbursable.
    6. TELECOMMUNICATIONS. Seller shall not use funds to procure covered telecommunications or video surveillance equipment.
    7. GOVERNMENT PROPERTY. Seller shall not dispose of equipment furnished by Buyer without written approval.
    8. DEBARMENT. Seller shall not award any subcontract of $35,000 or more to a debarred party.
    9. DISPUTES. Neither party is liable for fines or penalties imposed on the other. Claims under $10,000 go to mediation.
    10. CONSTRUCTION. No rule of construction shall be used against the drafter.
- name: formal-letter
  key: {subaward: "26-0518", subrecipient: Museum of the Northern Plains, start: 2026-09-01, end: 2028-02-29, obligated: 45500,
    rate: 22.5, base: MTDC, unallowable: [alcohol, entertainment, fundraising], prior_approval: [foreign_travel, equipment], threshold: 5000}
  text: |
    Winslow University Humanities Center
    August 12, 2026

    Mr. Edwin Achterberg
    Museum of the Northern Plains
    Bismarck, North Dakota

    Dear Mr. Achterberg:

    On behalf of the University I have the honor to offer the Museum a subaward, numbered 26-0518, in the sum of forty-five
    thousand five hundred dollars, all of which is obligated upon your countersignature. It is drawn from a grant of three hundred
    fifty thousand dollars that the National Endowment for the Humanities has made to us for the three years ending June 30, 2029.

    The Museum's activities are to take place between the first of September, two thousand twenty-six, and the twenty-ninth of
    February, two thousand twenty-eight. Indirect costs may be claimed at twenty-two and one-half per cent of modified total
    direct costs.

    I must remind you that the Endowment does not permit its money to be spent on alcohol, entertainment or fundraising. Should
    you wish to travel abroad, or to acquire equipment (that is, any single article costing five thousand dollars or more), kindly
    obtain my written consent beforehand.
- name: checkbox-face
  key: {subaward: "0007712-A", subrecipient: Calder Medical College, start: 2026-05-01, end: 2027-04-30, obligated: 99840,
    rate: 56, base: MTDC, prior_approval: [equipment, foreign_travel], unallowable: [alcohol, entertainment],
    budget: {Personnel: 44000, Fringe: 12000, Supplies: 6000, Travel: 2000, Indirect: 35840}}
  text: |
    +------------------------------------------+------------------------------------------+
    | 1. PASS-THROUGH ENTITY                   | 2. SUBRECIPIENT                          |
    | Yarrow University                        | Calder Medical College                   |
    +------------------------------------------+------------------------------------------+
    | 3. PRIME AWARD NO.                       | 4. SUBAWARD NO.                          |
    | 1R21CA290114-01                          | 0007712-A                                |
    +------------------------------------------+------------------------------------------+
    | 5. PRIME AWARD PERIOD                    | 6. SUBAWARD PERIOD                       |
    | 04/01/2026 - 03/31/2028                  | 05/01/2026 - 04/30/2027                  |
    +------------------------------------------+------------------------------------------+
    | 7. EST. TOTAL (ALL YEARS)                | 8. AMOUNT FUNDED                         |
    | $201,000                                 | $99,840                                  |
    +------------------------------------------+------------------------------------------+

    F&A rate: 56%    Base: [ ] TDC  [X] MTDC  [ ] Salaries and wages

    Prior approval is required for the items checked:
    [X] Equipment
    [X] Foreign travel
    [ ] Rebudgeting of participant support costs
    [ ] Carryforward

    Costs of alcoholic beverages and of entertainment will be rejected.

    Personnel: $44,000        Fringe: $12,000
    Supplies: $6,000          Travel: $2,000
    Indirect: $35,840         Total: $99,840
- name: definitions-first
  key: {subaward: "CRA/26/019", subrecipient: Institute for Coastal Resilience, start: 2026-06-01, end: 2029-05-31, obligated: 310000,
    rate: 44, base: MTDC, cap: 50000, threshold: 10000, unallowable: [alcohol, entertainment, lobbying, personal_goods], prior_approval: [equipment, foreign_travel]}
  text: |
    COLLABORATIVE RESEARCH SUBAWARD (Contract Ref. CRA/26/019)

    1. In this Agreement:
    "Commencement Date" means June 1, 2026;
    "Committed Funds" means $310,000, being the amount obligated at signature;
    "Completion Date" means May 31, 2029;
    "Equipment" means an item with a unit price at or above $10,000;
    "Head Award" means NSF award 2611904, for $4,100,000, ending December 31, 2030;
    "Indirect Rate" means 44%;
    "Maximum Funds" means $930,000, which the Lead may make available in later years;
    "Subrecipient" means Institute for Coastal Resilience;
    "Restricted Costs" means Equipment and foreign travel; and
    "Excluded Costs" means alcohol, entertainment, lobbying and goods for personal use.
    2. The Subrecipient shall perform from the Commencement Date to the Completion Date.
    3. The Indirect Rate applies to modified total direct costs, counting no more than $50,000 of any subaward.
    4. Restricted Costs require the Lead's prior written approval. Excluded Costs shall not be charged.
