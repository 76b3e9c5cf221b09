"""Works out the formulas that a program wrote and no spreadsheet ever calculated.

Only sums, rounding and arithmetic are known. Any other formula stays as its text, which no reader takes
for a number.
"""

import ast
import operator
import re
from decimal import ROUND_HALF_UP, Decimal

Place = tuple[str, int, int]

_REFERENCE = re.compile(
    r"(?:'([^']+)'!|(\w+)!)?\$?([A-Z]{1,3})\$?([0-9]+)(?::\$?([A-Z]{1,3})\$?([0-9]+))?(?![\w(])"
)
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_MAX_STEPS = 2_000_000


class Formulas:
    def __init__(self, values: dict[Place, object]) -> None:
        """`values` holds, by sheet, row and column, each stored value or else the formula's text."""
        self._values = values
        self._results: dict[Place, object] = {}
        self._steps = 0

    def value(self, sheet: str, row: int, column: int) -> object:
        place = (sheet, row, column)
        written = self._values.get(place)
        if not (isinstance(written, str) and written.startswith("=") and len(written) < 1000):
            return written
        if place not in self._results:
            self._results[place] = written  # what a circular reference finds
            try:
                self._results[place] = self._calculate(sheet, written[1:])
            except (ValueError, SyntaxError, ArithmeticError, RecursionError):
                return written
        return self._results[place]

    def _calculate(self, sheet: str, formula: str) -> object:
        ranges: list[list[object]] = []

        def name(found: re.Match[str]) -> str:
            ranges.append(self._range(found[1] or found[2] or sheet, *found.groups()[2:]))
            return f"_{len(ranges) - 1}"

        source = re.sub(r"([0-9.]+)%", r"(\1/100)", _REFERENCE.sub(name, formula))
        tree = ast.parse(source.strip(), mode="eval").body
        if isinstance(tree, ast.Name) and len(ranges) == 1 and len(ranges[0]) == 1:
            return ranges[0][0]
        return _one(tree, ranges)

    def _range(self, sheet: str, left: str, top: str, right: str | None, bottom: str | None) -> list[object]:
        rows = range(int(top), int(bottom or top) + 1)
        columns = range(_column(left), _column(right or left) + 1)
        self._steps += len(rows) * len(columns)
        if self._steps > _MAX_STEPS:
            raise ValueError("too much to calculate")
        return [self.value(sheet, row, column) for row in rows for column in columns]


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _one(node: ast.expr, ranges: list[list[object]]) -> Decimal:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Decimal(str(number))
        case ast.Name() if len(values := _named(node, ranges)) == 1:
            return Decimal(str(values[0] or 0))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            return _one(node.operand, ranges) * (-1 if isinstance(node.op, ast.USub) else 1)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            return _OPERATORS[type(node.op)](_one(node.left, ranges), _one(node.right, ranges))
        case ast.Call(func=ast.Name(id="ROUND"), args=[number_node, places]):
            return _one(number_node, ranges).quantize(
                Decimal(10) ** -int(_one(places, ranges)), ROUND_HALF_UP
            )
        case ast.Call(func=ast.Name(id="SUM" | "sum")):
            return sum((part for argument in node.args for part in _many(argument, ranges)), Decimal(0))
    raise ValueError("not a known formula")


def _many(node: ast.expr, ranges: list[list[object]]) -> list[Decimal]:
    if not isinstance(node, ast.Name):
        return [_one(node, ranges)]
    values = _named(node, ranges)
    if any(isinstance(value, str) and value.startswith(("=", "#")) for value in values):
        raise ValueError("a sum over an unknown value")
    return [Decimal(str(value)) for value in values if isinstance(value, int | float | Decimal)]


def _named(node: ast.Name, ranges: list[list[object]]) -> list[object]:
    if not re.fullmatch(r"_[0-9]+", node.id) or int(node.id[1:]) >= len(ranges):
        raise ValueError("a defined name")
    return ranges[int(node.id[1:])]
