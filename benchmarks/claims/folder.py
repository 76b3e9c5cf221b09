"""A world's evidence folder: CSV, XLSX, nested JSON, PDF and text. Each part names its columns its own way."""

import csv
import json
import textwrap
from pathlib import Path
from typing import Any

from benchmarks.claims.world import World

_CHATTER = (
    "{name} reported that {n} filters were replaced at the {site} station.",
    "The {site} crew logged {n} hours of downtime, and {name} will follow up.",
    "A quote of ${n}.00 for shelving was discussed with {name}, but nothing was ordered.",
    "{name} noted that humidity at {site} reached {small}% during the week.",
)


def write_folder(world: World, wording: dict[str, Any], folder: Path, chatter: int) -> None:
    folder.mkdir(parents=True)
    rows = {
        "ledger": [
            [r[k] for k in ("id", "date", "category", "vendor", "what", "amount")] for r in world.ledger
        ],
        "payroll": [
            [r["name"], f"2025-{r['month']:02d}", r["hours"], r["salary"], r["fringe"]] for r in world.payroll
        ],
        "roster": [[r["id"], r["site"], r["status"], r["stipend"]] for r in world.roster],
        "people": [list(r.values()) for r in world.people],
        "budget": [[name, amount] for name, amount in world.budget.items()],
        "inventory": [list(r.values()) for r in world.inventory],
        "shares": [list(r.values()) for r in world.shares],
    }
    sheets = {}
    for table, (name, *header) in wording["tables"].items():
        if name.endswith(".csv"):
            with (folder / name).open("w", newline="", encoding="utf-8") as file:
                csv.writer(file, lineterminator="\n").writerows([header, *rows[table]])
        else:
            sheets[name] = [header, *rows[table]]
    write_workbook(folder / "workbook.xlsx", sheets)
    values = world.given | {f"{e}_{k}": v for e, scores in world.engines.items() for k, v in scores.items()}
    for name, content in wording["files"].items():
        if name.endswith(".json"):
            (folder / name).write_text(json.dumps(_filled(content, values), indent=2), encoding="utf-8")
        elif name.endswith(".pdf"):
            _pdf(folder / name, content.format(**values))
        else:
            (folder / name).write_text(content.format(**values), encoding="utf-8")
    if chatter:
        (folder / "minutes.txt").write_text(minutes(world, chatter), encoding="utf-8")


def _filled(node: Any, values: dict[str, Any]) -> Any:
    if isinstance(node, dict):
        return {key: _filled(value, values) for key, value in node.items()}
    if isinstance(node, list):
        return [_filled(value, values) for value in node]
    if not (isinstance(node, str) and node.startswith("=")):
        return node
    value = values[node[1:]]
    return value if isinstance(value, int) else float(value) if hasattr(value, "scaleb") else str(value)


def minutes(world: World, sentences: int) -> str:
    rng = world.rng
    return "".join(
        rng.choice(_CHATTER).format(
            name=rng.choice(world.people)["name"],
            site=rng.choice(world.roster)["site"],
            n=rng.randrange(2, 999),
            small=rng.randrange(10, 99),
        )
        + ("\n\n" if number % 4 == 3 else " ")
        for number in range(sentences)
    )


def write_workbook(path: Path, sheets: dict[str, list[list[Any]]]) -> None:
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def _pdf(path: Path, text: str) -> None:
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(str(path), invariant=True)
    page = canvas.beginText(72, 760)
    for paragraph in text.splitlines():
        for line in textwrap.wrap(paragraph, 80) or [""]:
            page.textLine(line)
    canvas.drawText(page)
    canvas.save()
