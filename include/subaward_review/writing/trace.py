"""The trace page and the statement of provenance: the manifest, in plain words."""

from typing import Any

from subaward_review.receipts.figures import Figure, printable
from subaward_review.writing import markup
from subaward_review.writing.derivation import Recipe
from subaward_review.writing.edition import file_name
from subaward_review.writing.seal import Manifest
from subaward_review.writing.spec import in_language


def pages(
    manifest: Manifest, recipe: Recipe, versions: list[tuple[str, str]], language: str, keyed: bool
) -> dict[str, bytes]:
    words = markup.built_in_yaml("words.yaml")[language]
    rows: dict[str, list[dict[str, Any]]] = {}
    for figure in manifest.figures:
        rows.setdefault(figure.id.partition(".")[0], []).append(_row(figure, words))
    traced = [
        {
            "id": selection.id,
            "label": _text(in_language(selection.label, language)),
            "definition": _text(in_language(selection.definition, language)),
            "method": markup.code_span(printable(rows[selection.id][0]["method"]))
            if selection.id in rows
            else "",
            "rows": rows.get(selection.id, []),
        }
        for selection in recipe.selections
    ]
    values = {
        "say": words["trace"],
        "manifest": manifest,
        "traced": traced,
        "keyed": keyed,
        "text": _text,
        "rulebooks": sorted({rulebook for rulebook, _ in versions}),
        "readers": sorted({reader for _, reader in versions}),
    }
    trace = markup.fill("trace.md", markup.built_in("trace.md"), values)
    name = f"provenance.{language}.md"
    return {
        file_name("trace", language, "html"): markup.html_page(trace, "report", language).encode(),
        file_name("provenance", language, "md"): markup.fill(name, markup.built_in(name), values).encode(),
    }


def _text(text: str) -> str:
    return markup.escape(printable(text))


def _row(figure: Figure, words: dict[str, Any]) -> dict[str, Any]:
    receipt = figure.receipt
    by, group = receipt.inputs.get("by", ""), receipt.inputs.get("group", "")
    rows = words["withheld"] if receipt.rows is None else f"{receipt.rows:,}"
    if by:
        what = f"{words['headings'].get(by, by)}: {words['groups'].get(by, {}).get(group, group)}"
    else:
        part = figure.id.partition(".")[2] or "now"
        by = part.removeprefix("others_by_")
        what = words["trace"]["parts"].get(part) or f"{words['headings'].get(by, by)}: {words['others']}"
    return {
        "what": _text(what),
        "value": words["trends"][figure.value] if figure.unit == "trend" else figure.shown,
        "rows": rows if "commit" in receipt.inputs else words["trace"]["calculated"],
        "hash": receipt.rows_sha256[:16],
        "method": receipt.method,
    }
