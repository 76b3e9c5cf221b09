subaward: SUB-SU0001-01
subrecipient: Eastfell University
rulebook: uniform-guidance
period_of_performance: {start: 2025-04-01, end: 2027-03-31}
indirect: {rate: "52.5", base: MTDC, subcontract_cap: "50000.00"}
equipment_threshold: "10000.00"
unallowable: [entertainment, alcohol, lobbying]
prior_approval: [equipment, foreign_travel, participant_support_rebudget]
budget:
  Personnel: "180000.00"
  Fringe: "54000.00"
  Travel: "9000.00"
  Supplies: "21000.00"
  Tuition: "32000.00"
  Indirect: "138600.00"
