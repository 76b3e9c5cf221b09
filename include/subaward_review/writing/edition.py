"""One report in one language: a template filled with the figures that this edition may show."""

import html
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec import Struct, structs

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.portfolio import Position
from subaward_review.receipts.figures import Facts, Figure, Sum, Unit, receipt_for, unmarked
from subaward_review.receipts.gate import Gate
from subaward_review.text.numerals import scan
from subaward_review.writing import markup
from subaward_review.writing.derivation import EVERYONE, BreakdownCell, Recipe, cell_id, measure_of
from subaward_review.writing.signoff import Signature
from subaward_review.writing.spec import Spec, Text, in_language
from subaward_review.writing.withholding import listed_groups, others_id

MAX_BARS = 12
Escape = Callable[[str], str]


class Report(NamedTuple):
    """All that an edition is written from."""

    cells: dict[str, BreakdownCell]
    recipe: Recipe
    spec: Spec
    signatures: list[Signature]


class Bar(NamedTuple):
    label: str
    shown: str
    #: None is withheld.
    value: Decimal | None


class Binding(Struct, frozen=True):
    """A document as code wrote it, with each figure marked: what an edited copy is audited against."""

    file: str
    language: str
    text: str
    #: The id of the figure at each mark.
    marks: list[str]
    #: Figures that are words, such as names; those that are numbers are in the receipts.
    words: list[Figure]
    labels: dict[str, str]
    names: dict[str, list[str]]
    sums: list[Sum]

    @property
    def is_html(self) -> bool:
        return self.file.endswith(".html")

    def gate(self, figures: dict[str, Figure]) -> Gate:
        facts = Facts(EVERYONE, self.language, compares=True)
        for id, figure in figures.items():
            facts.add(structs.replace(figure, label=self.labels[id]) if id in self.labels else figure)
        for figure in self.words:
            facts.add(figure)
        facts.names = {name: set(subjects) for name, subjects in self.names.items()}
        facts.sums, facts.marked = self.sums, [facts.figures[id] for id in self.marks]
        return Gate(facts, markup.read(self.text, self.is_html, marked=True))


class Edition:
    def __init__(self, report: Report, language: str, published: set[str] | None = None) -> None:
        """With no set of `published` figures, it is the full edition."""
        self.cells, self.recipe, self.spec, self.signatures = report
        self.language, self.public = language, published is not None
        self.shown = set(self.cells) if published is None else published
        self.words: dict[str, Any] = markup.built_in_yaml("words.yaml")[language]
        self.withheld = f"*{self.words['withheld']}*"
        #: SVG files by name, for the Markdown to link to.
        self.charts: dict[str, str] = {}

    def write(self, file: str, template_name: str, template: str) -> Binding:
        self.facts, self.inline = Facts(EVERYONE, self.language), file.endswith(".html")
        self.labels: dict[str, str] = {}
        text = markup.fill(template_name, template, self._values())
        facts = self.facts
        return Binding(
            file,
            self.language,
            markup.html_page(text, "report", self.language) if self.inline else text,
            [figure.id for figure in facts.marked],
            [figure for id, figure in facts.figures.items() if id not in self.cells],
            self.labels,
            {name: sorted(subjects) for name, subjects in facts.names.items()},
            facts.sums,
        )

    def _values(self) -> dict[str, Any]:
        recipe, spec = self.recipe, self.spec
        days = {
            "start": ("period start", recipe.period.start),
            "end": ("period end", recipe.period.end),
            "previous_start": ("previous period start", recipe.previous.start),
            "previous_end": ("previous period end", recipe.previous.end),
            "as_of": ("date of the data", recipe.as_of),
        }
        return {name: self._given(name, label, "date", str(day)) for name, (label, day) in days.items()} | {
            "title": self._own_words(spec.title or self.words["title"]),
            "organization": self.name(spec.organization),
            "public": self.public,
            "period_is_open": recipe.as_of < recipe.period.end,
            "signatures": [{"role": self.name(s.role), "name": self.name(s.name)} for s in self.signatures],
            "own_figures": [{"id": s.id, "by": s.by, "compare": s.compare} for s in recipe.own_figures],
            "required": [
                {
                    "item": self.name(in_language(each.item, self.language)),
                    "figure": each.figure,
                    "withheld": self._own_words(each.withheld or ""),
                    "unanswerable": self._own_words(each.unanswerable or ""),
                }
                for each in spec.requires
            ],
            "has": lambda id: id in self.shown,
            "exists": lambda id: id in self.cells,
            "is_zero": lambda id: self._cell(id).figure.id in self.shown and not self._value(id),
            "figure": self.figure,
            "label": self.label,
            "definition": lambda id: self._own_words(self._cell(id).selection.definition),
            "table": self.table,
            "chart": self.chart,
            "portfolio": self.portfolio,
            "fixed": lambda text: self._own_words(str(text)),
        }

    def figure(self, id: str) -> str:
        cell = self._cell(id)
        if id not in self.shown:
            return self.withheld
        figure = self.facts.add(cell.figure)
        if self.language != "en":
            before = f" {self.words['previous']}" if id.endswith(".previous") else ""
            self.labels[id] = in_language(cell.selection.label, self.language) + before
        return self.facts.mark(figure, self.words["trends"][figure.value] if figure.unit == "trend" else None)

    def label(self, id: str, escape: Escape = markup.escape) -> str:
        return self._own_words(self._cell(id).selection.label, escape)

    def table(self, by: str, *ids: str) -> str:
        groups, pooled = self._groups(by, ids)
        text = markup.render("table.md", edition=self, by=by, ids=ids, groups=groups, pooled=pooled)
        for id in ids:
            parts = [cell_id(id, by, group) for group in groups if cell_id(id, by, group) in self.cells]
            parts += [others_id(id, by)] * pooled
            if parts and self.shown.issuperset([id, *parts]) and measure_of(self.cells[id].selection):
                self.facts.add_sum(id, parts)
        return text

    def chart(self, by: str, *ids: str) -> str:
        """The first figure as bars, and always the table of them all under it."""
        groups, pooled = self._groups(by, ids)
        id = ids[0]
        drawn = [group for group in groups if cell_id(id, by, group) in self.cells][:MAX_BARS]
        if not any(self._value(cell_id(id, by, group)) for group in drawn):
            return self.table(by, *ids)
        bars = [self._bar(self.group(by, group, _as_html), cell_id(id, by, group)) for group in drawn]
        bars += [self._bar(self.words["others"], others_id(id, by))] if pooled else []
        what, heading = self.label(id, _as_html), self._own_words(self._heading(by).lower(), _as_html)
        title = self.words["chart"].format(what, heading) + self.words["largest"] * (len(groups) > MAX_BARS)
        longest = max(len(self._group_name(by, group)) for group in drawn)
        svg = markup.render("chart.svg", title=title, bars=bars, longest_label=longest)
        if self.inline:
            return f"<figure>\n{svg}\n</figure>\n\n{self.table(by, *ids)}"
        file = f"charts/{id}-by-{by}.{self.language}.svg"
        standalone = svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
        self.charts[file] = unmarked(standalone) + "\n"
        return f"![{markup.escape(html.unescape(unmarked(title)))}]({file})\n\n{self.table(by, *ids)}"

    def portfolio(self) -> str:
        """A row for each subaward. Its dates and flags are no sums, so the public edition cannot have it."""
        if self.public:
            return self.withheld
        every = (*self.recipe.portfolio, Position(subaward="(the rest)", subrecipient="", obligated_cents=0))
        listed = [
            each for each in every if cell_id("portfolio_billed", "subaward", each.subaward) in self.cells
        ]
        return markup.render("portfolio.md", edition=self, positions=listed)

    def part(self, id: str, by: str, group: str) -> str:
        return self.figure(cell_id(id, by, group)) if cell_id(id, by, group) in self.cells else "–"

    def others(self, id: str, by: str) -> str:
        return self.figure(others_id(id, by)) if others_id(id, by) in self.shown else self.withheld

    def heading(self, by: str) -> str:
        return self._own_words(self._heading(by))

    def group(self, by: str, group: str, escape: Escape = markup.escape) -> str:
        name, subject = self._group_name(by, group), f"{by} {group}"
        self.facts.name(name, subject)
        return self._given(f"{by}[{group}]", by, "text", name, escape(name), subject)

    def day_of(self, subaward: str, what: str, day: date) -> str:
        return self._given(f"{what}[{subaward}]", what, "date", str(day), subject=f"subaward {subaward}")

    def name(self, text: str, escape: Escape = markup.escape) -> str:
        """Held letter for letter, whatever numbers it has."""
        words = markup.plain(text)
        return words and self._given(f"words[{words}]", "the spec's words", "text", words, escape(words))

    def _bar(self, label: str, id: str) -> Bar:
        return Bar(label, self.figure(id) if id in self.shown else self.words["withheld"], self._value(id))

    def _cell(self, id: str) -> BreakdownCell:
        if id not in self.cells:
            known = ", ".join(selection.id for selection in self.recipe.selections)
            raise ValueError(f"there is no figure {id!r} for this period; the figures are {known}")
        return self.cells[id]

    def _value(self, id: str) -> Decimal | None:
        return Decimal(self.cells[id].figure.value) if id in self.shown else None

    def _groups(self, by: str, ids: tuple[str, ...]) -> tuple[list[str], bool]:
        """The groups to list, and whether others are pooled. Neither their order nor their number tells
        anything of a withheld value."""
        if not ids or any(by not in self._cell(id).selection.by for id in ids):
            raise ValueError(f"each figure of a table by {by} must have {by} in its `by`")
        cells = [cell for cell in self.cells.values() if cell.by == by and cell.selection.id in ids]
        every = {cell.group for cell in cells}
        fixed = self.recipe.standard.groups.get(by, [])
        if every == set(fixed):
            return fixed, False
        listed = every & set().union(
            *(listed_groups(self.cells, self.shown, self.recipe, id, by) for id in ids)
        )
        order = sorted(listed, key=lambda group: (-(self._value(cell_id(ids[0], by, group)) or 0), group))
        return order, listed != every

    def _heading(self, by: str) -> str:
        return self.words["headings"].get(by) or by.replace("_", " ").capitalize()

    def _group_name(self, by: str, group: str) -> str:
        return self.words["groups"].get(by, {}).get(group) or markup.plain(group) or "(blank)"

    def _given(
        self, id: str, label: str, unit: Unit, value: str, escaped: str | None = None, subject: str = EVERYONE
    ) -> str:
        receipt = receipt_for("given, and not computed", {}, [value], self.recipe.at)
        figure = self.facts.add(Figure(f"given.{id}", subject, label, unit, value, "", receipt))
        return self.facts.mark(figure, escaped)

    def _own_words(self, text: Text, escape: Escape = markup.escape) -> str:
        words = in_language(text, self.language)
        if vague := next((n.text for n in scan(words, language=self.language) if n.unit == "vague"), None):
            raise SubawardError(f"{words[:80]!r} says {vague!r}, a quantity that no figure states; reword it")
        return self.name(words, escape)


def _as_html(text: str) -> str:
    return html.escape(text, quote=False)


def file_name(name: str, language: str, suffix: str) -> str:
    return f"{name}.{suffix}" if language == "en" else f"{name}.{language}.{suffix}"
