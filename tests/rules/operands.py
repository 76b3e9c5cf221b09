"""Finds any number in a review's messages that is not among that message's operands."""

import re
from decimal import Decimal

_NUMBER = re.compile(r"\d{4}-\d\d-\d\d|-?\$?\d(?:[\d,]*\d)?(?:\.\d+)?%?")


def unrecorded_numbers(review):
    statements = [(each.message, each.operands) for each in review.findings] + [
        (f"{each.message} {each.arithmetic}", each.operands)
        for line in review.lines
        for each in line.problems
    ]
    return [(number, text) for text, operands in statements for number in unrecorded(text, operands)]


def unrecorded(text, operands):
    for quoted in sorted((each.value for each in operands if each.unit == "text"), key=len, reverse=True):
        text = text.replace(quoted, " ") if quoted else text
    recorded = {
        (each.unit, each.value if each.unit == "date" else Decimal(each.value))
        for each in operands
        if each.unit != "text"
    }
    return [number for number in _NUMBER.findall(text) if _meaning(number) not in recorded]


def _meaning(number):
    if number.count("-") == 2:
        return "date", number
    value = Decimal(re.sub(r"[$,%]", "", number))
    return ("cents", value * 100) if "$" in number else ("percent" if "%" in number else "count", value)
