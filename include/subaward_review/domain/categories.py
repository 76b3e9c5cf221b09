"""The standard budget categories. A budget may add its own."""

PERSONNEL = "Personnel"
FRINGE = "Fringe"
EQUIPMENT = "Equipment"
SUBCONTRACT = "Subcontract"
INDIRECT = "Indirect"

STANDARD = (
    PERSONNEL,
    FRINGE,
    "Travel",
    "Foreign travel",
    EQUIPMENT,
    "Supplies",
    "Materials",
    "Consultant",
    "Publications",
    "Participant support",
    "Tuition",
    "Rent",
    "Patient care",
    SUBCONTRACT,
    "Other",
    INDIRECT,
)

#: Their descriptions can name people and their pay, so they never leave the machine.
SALARY = frozenset({PERSONNEL, FRINGE})
