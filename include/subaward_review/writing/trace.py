"""The trace page and the statement of provenance: the manifest, in plain words."""

from subaward_review.receipts.figures import Figure, printable
from subaward_review.writing import markup
from subaward_review.writing.derivation import Recipe
from subaward_review.writing.edition import file_name
from subaward_review.writing.seal import Manifest
from subaward_review.writing.spec import in_language


def pages(
    manifest: Manifest, recipe: Recipe, versions: list[tuple[str, str]], language: str, keyed: bool
) -> dict[str, bytes]:
    """`versions` are the rulebook and the reader of the stored reviews."""
    words = markup.built_in_yaml("words.yaml")[language]

    def caption(figure: Figure) -> str:
        part, inputs = figure.id.partition(".")[2] or "now", figure.receipt.inputs
        by = inputs.get("by") or part.removeprefix("others_by_")
        if group := inputs.get("group"):
            return f"{words['headings'].get(by, by)}: {words['groups'].get(by, {}).get(group, group)}"
        return words["trace"]["parts"].get(part) or f"{words['headings'].get(by, by)}: {words['others']}"

    figures: dict[str, list[Figure]] = {selection.id: [] for selection in recipe.selections}
    for figure in manifest.figures:
        figures[figure.id.partition(".")[0]].append(figure)
    values = {
        "words": words,
        "manifest": manifest,
        "traced": [(selection, figures[selection.id]) for selection in recipe.selections],
        "keyed": keyed,
        "rulebooks": sorted({rulebook for rulebook, _ in versions}),
        "readers": sorted({reader for _, reader in versions}),
        "caption": caption,
        "text": lambda text: markup.escape(printable(in_language(text, language))),
        "code": lambda text: markup.code_span(printable(text)),
    }
    trace = markup.html_page(markup.render("trace.md", **values), "report", language)
    provenance = markup.render(f"provenance.{language}.md", **values) + "\n"
    return {
        file_name("trace", language, "html"): trace.encode(),
        file_name("provenance", language, "md"): provenance.encode(),
    }
