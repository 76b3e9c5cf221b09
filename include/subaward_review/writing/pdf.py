"""XHTML set as a PDF, for letters and packets alike. templates/pdf.yaml has the look of each."""

import base64
import io
import re
from collections.abc import Iterator
from functools import cache
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from reportlab import platypus
from reportlab.graphics.shapes import Drawing, Rect
from reportlab.lib.colors import toColor
from reportlab.lib.pagesizes import LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth

from subaward_review.domain.errors import SubawardError
from subaward_review.receipts.page import markdown
from subaward_review.writing import markup
from subaward_review.writing.fonts import Fonts, fonts_for

#: The tags that stand inside a paragraph, each as ReportLab writes it.
_INLINE = {
    "strong": "<b>{}</b>",
    "em": "<i>{}</i>",
    "br": "<br/>",
    "code": "{}",
    "a": "{}",
    "s": "{}",
    "img": "",
}
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
#: The tags and classes of an element and of those around it, outermost first.
Names = tuple[str, ...]


def letter_pdf(source: str) -> bytes:
    tokens = markdown().parse(re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", " ", source))
    for token in tokens:
        if token.type == "html_block":
            raise SubawardError(
                "a template with HTML in it cannot be set as a PDF; write the letter as .html"
            )
        token.hidden = False  # so that a list's items are paragraphs too
        for tag in (child for child in token.children or () if child.type == "html_inline"):
            tag.content = "<br/>" if _BREAK.fullmatch(tag.content) else ""
    body = markdown().renderer.render(tokens, markdown().options, {})
    return Setter("letter", fonts_for(unescape(source))).pdf(f"<body>{body}</body>", markup.title_of(tokens))


class _Whole(platypus.Paragraph):
    """Moves to the next page in one piece, so that no sentence is parted from its numbers."""

    def split(self, width: float, height: float) -> list[Any]:
        return super().split(width, height) if self.wrap(width, height)[1] > 400 else []


class Setter:
    def __init__(self, document: str, fonts: Fonts | None = None) -> None:
        """With no `fonts`, each paragraph is set in those that its own letters need."""
        self.look, self.fonts = markup.built_in_yaml("pdf.yaml")[document], fonts
        self.left, self.bottom = self.look["margins"]
        self.width, self.height = LETTER[0] - 2 * self.left, LETTER[1] - 2 * self.bottom
        self._style = cache(self._new_style)

    def pdf(self, xhtml: str, title: str, footer: str = "") -> bytes:
        def draw_footer(canvas: Any, _: Any) -> None:
            if footer:
                canvas.setFont(fonts_for(footer).plain, 7.5)
                canvas.setFillColor(self.look["text"]["quiet"]["textColor"])
                canvas.drawString(self.left, self.bottom - 22, footer)
                canvas.drawRightString(self.left + self.width, self.bottom - 22, str(canvas.getPageNumber()))

        file = io.BytesIO()
        frame = platypus.Frame(self.left, self.bottom, self.width, self.height, 0, 0, 0, 0)
        pages = [platypus.PageTemplate(frames=[frame], onPage=draw_footer)]
        about = {"title": title, "author": "", "lang": "en", "invariant": self.look["repeatable"]}
        document = platypus.BaseDocTemplate(file, pagesize=LETTER, pageTemplates=pages, **about)
        document.build(list(self._contents(fromstring(xhtml), ("body",))))
        return file.getvalue()

    def _contents(self, element: Element, names: Names) -> Iterator[Any]:
        """Its own words as a paragraph, and then the blocks in it."""
        if words := _inline(element).strip():
            yield self._paragraph(words, "".join(element.itertext()), names)
        before = ""
        for child in (child for child in element if child.tag not in _INLINE):
            own = (*_names(child), f"{before} + {child.tag}")
            yield from self._block(child, (*names, *own))
            if gaps := self._settings("gaps", own):
                yield platypus.Spacer(0, gaps[-1])
            before = child.tag

    def _block(self, element: Element, names: Names) -> list[Any]:
        match element.tag:
            case "table":
                return [self._table(element, names)]
            case "hr":
                return [platypus.HRFlowable(width="100%", **self.look["rule"])]
            case "page-break":
                return [platypus.PageBreak()]
            case "one-page":
                parts = list(self._contents(element, names))
                return [platypus.KeepInFrame(self.width, self.height, parts, mode="shrink")]
            case "picture":
                picture = io.BytesIO(base64.b64decode(element.text or ""))
                return [platypus.Image(picture, self.width, self.height - 50, "proportional")]
            case "listing":
                return [self._listing(element.text or "")]
            case "drawing":
                return [self._drawing(element)]
        return list(self._contents(element, names))

    def _settings(self, part: str, names: Names) -> list[Any]:
        return [self.look[part][name] for name in names if name in self.look[part]]

    def _new_style(self, names: Names, fonts: Fonts) -> ParagraphStyle:
        look = {key: value for each in self._settings("text", names) for key, value in each.items()}
        return ParagraphStyle("", fontName=getattr(fonts, look["font"]), **look)

    def _paragraph(self, words: str, plain: str, names: Names) -> platypus.Paragraph:
        style = self._style(names, self.fonts or fonts_for(plain))
        if not getattr(style, "whole", False):
            return platypus.Paragraph(words, style)
        # Smaller type where a CSV row with no space in it would be broken in the middle of a number.
        widest = max(stringWidth(word, style.fontName, style.fontSize) for word in [*plain.split(), " "])
        scale = max(3 / style.fontSize, min(1, (self.width - 18) / widest))
        fitted = {"fontSize": style.fontSize * scale, "leading": style.leading * scale}
        return _Whole(words, style.clone("", keepWithNext=words.endswith((":", ",")), **fitted))

    def _table(self, table: Element, names: Names) -> platypus.Table:
        """Each column has a share of the page's width: that in `shares`, or else one by its longest text."""
        rows = list(table.iter("tr"))
        cells = [
            [list(self._contents(cell, (*names, *_names(row), *_names(cell)))) for cell in row]
            for row in rows
        ]
        shares = [float(share) for share in table.get("shares", "").split()] or [
            min(30, max(len("".join(cell.itertext())) for cell in column)) + 6
            for column in zip(*rows, strict=True)
        ]
        look = [
            tuple(command) for commands in self._settings("tables", _names(table)) for command in commands
        ]
        look += [("SPAN", (0, at), (-1, at)) for at, row in enumerate(rows) if "across" in _names(row)]
        return platypus.Table(
            cells,
            [self.width * share / sum(shares) for share in shares],
            style=look,
            repeatRows=int(table.find("thead") is not None),
            **self.look["table"],
        )

    def _listing(self, text: str) -> platypus.Preformatted:
        """In the largest type that keeps its lines whole, within reason."""
        letters = self.width / 0.61  # how many fit on a line, in type of one point
        size = min(max(letters / max(1, *map(len, text.split("\n"))), 6), 9)
        font = fonts_for(text).fixed
        style = ParagraphStyle("", fontName=font, fontSize=size, leading=size * 1.25)
        return platypus.Preformatted(text, style, maxLineLength=int(letters / size), newLineChars="")

    def _drawing(self, element: Element) -> Drawing:
        """Each rectangle is a `share` of the width, from the left, and lies over those before it."""
        width = float(element.attrib["width"])
        drawing = Drawing(width, float(element.attrib["height"]))
        for rect in element:
            height, fill, line = self.look["rectangles"][rect.get("class")]
            share = min(max(float(rect.get("share", 1)), 0), 1)
            colours = {"fillColor": fill and toColor(fill), "strokeColor": line and toColor(line)}
            drawing.add(Rect(0, 0, width * share, height, strokeWidth=0.7, **colours))
        return drawing


def _names(element: Element) -> Names:
    """Markdown gives a column's alignment as a style, which pdf.yaml names like a class."""
    return (element.tag, *element.get("class", "").split(), element.get("style", ""))


def _inline(element: Element) -> str:
    parts = [escape(element.text or "")]
    for child in element:
        parts += [
            _INLINE[child.tag].format(_inline(child)) if child.tag in _INLINE else "",
            escape(child.tail or ""),
        ]
    return "".join(parts)
