subaward: SUB-7731-02
subrecipient: Eastfell University
rulebook: uniform-guidance
period_of_performance:
  start: '2025-07-01'
  end: '2026-06-30'
obligated: 165000
indirect:
  base: MTDC
  rates:
  - from: '2025-07-01'
    rate: '52.5'
  - from: '2026-01-16'
    rate: '54'
equipment_threshold: 5000
prior_approval:
- equipment
- foreign_travel
budget:
  Personnel: 105000
  Fringe: 32000
  Equipment: 22000
  Supplies: 14000
  Tuition: 9000
  Other: 4000
  Indirect: 82000
approvals:
- kind: equipment
  up_to: 14000
  date: '2025-09-15'
  reference: Letter of 15 September
amendments:
- date: '2026-04-20'
  reference: Amendment 1
  obligated: 268000
