"""The rules and messages.yaml must agree, even on a sentence that no case reaches."""

import ast
import re
from pathlib import Path

from subaward_review import rules
from subaward_review.rules.messages import Count, Said, distinct, say, sentences

NODES = [
    node
    for path in Path(rules.__file__).parent.glob("*.py")
    for node in ast.walk(ast.parse(path.read_text()))
]


def literals(node):
    """What a key can be: a string, or either side of a condition."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_rule_gives_the_values_that_its_sentence_names():
    checked = 0
    for call in (node for node in NODES if isinstance(node, ast.Call)):
        name, given = ast.unparse(call.func), {each.arg for each in call.keywords}
        if name in ("say", "case.finding", "case.about"):
            keys = literals(call.args[name == "case.about"])
        else:
            keys = (
                [f"to-confirm/{each}" for each in literals(call.args[:2][-1])]
                if name == "case.question"
                else []
            )
        for key in keys:
            wanted = set(re.findall(r"{(\w+)}", sentences()[key]))
            assert wanted <= given or None in given, key
            checked += 1
    assert checked > 100


def test_a_value_is_recorded_by_its_type_and_never_read_as_a_sentence():
    said = say("even-billing/run", invoices=Count(1200), billed=1200, more=Said("unrecorded"))
    assert said.text.startswith("The last 1,200 invoices each bill exactly $12.00.")
    assert [(each.name, each.unit) for each in said.operands] == [("invoices", "count"), ("billed", "cents")]
    assert say("to-confirm/doubt", question="Is {it} {0}?").text == "Is {it} {0}?"


def test_a_second_value_under_one_name_is_kept_apart():
    operands = [each for cents in (5, 7, 5) for each in say("unit-price/none", amount=cents).operands]
    assert [(each.name, each.value) for each in distinct(operands)] == [("amount", 5), ("amount (2)", 7)]
