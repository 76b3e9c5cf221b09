"""Word files, as they print with every tracked change accepted."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from subaward_review.documents.flowing import FlowingLine, Inset, flowing_document, paragraph, table_row
from subaward_review.documents.packages import POINT, Package, attribute, parse
from subaward_review.documents.rows import Document, symbol
from subaward_review.domain.errors import Unreadable

#: A Fallback repeats its text box for old readers.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr"})
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PIECES = ("t", "sym", "checkBox", "blip", "imagedata", "textpath", "contentPart", "txbxContent")
#: A paragraph's border is often the line to sign on.
_RULE = FlowingLine([], [Inset(kind="rule")])


def read_docx(data: bytes) -> Document:
    try:
        lines = list(_lines(Package(data)))
    except (Unreadable, MemoryError):
        raise
    except Exception:  # damage surfaces as any error of zipfile, zlib or lxml
        raise Unreadable("the Word file is damaged or cut off, and cannot be opened") from None
    return flowing_document("docx", lines)


def _lines(package: Package) -> Iterator[FlowingLine]:
    """The first page's header, the body, and the first page's footer."""
    main = package.main_part("word/document.xml")
    body, related = package.xml(main), package.related(main)
    styles = dict(related.values()).get("styles")
    hidden = _hidden_styles(package.read(styles)) if styles else set()
    margins = {}
    for section in body.findall(".//{*}sectPr")[:1]:
        first = "first" if _is_on(section, "{*}titlePg") else "default"
        ids = [attribute(each, "id") for each in section if attribute(each, "type") == first]
        margins = dict(related[each] for each in ids if each in related)
    for name in filter(None, (margins.get("header"), main, margins.get("footer"))):
        yield from _Part(package, name, hidden).lines(body if name == main else package.xml(name))


@lru_cache(maxsize=8)  # they are long, and a sender's files all have the same
def _hidden_styles(styles: bytes) -> set[str]:
    vanishing = [each for each in parse(styles).iter("{*}style") if _is_on(each, "{*}rPr/{*}vanish")]
    return {attribute(each, "styleId") for each in vanishing} - {""}


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _setting(element: Any, path: str, default: str = "") -> str:
    found = element.find(path)
    return default if found is None else attribute(found, "val", "1")


def _is_on(element: Any, path: str) -> bool:
    return _setting(element, path, "0") not in ("0", "false", "off", "nil", "none")


class _Part:
    """The body, a header or a footer."""

    def __init__(self, package: Package, name: str, hidden_styles: set[str]) -> None:
        self._package, self._related, self._hidden_styles = package, package.related(name), hidden_styles

    def _within(self, element: Any, *names: str) -> Iterator[Any]:
        """The nearest elements with these names that show, through content controls and other wrappers."""
        for child in element:
            name = _name(child)
            if name in _UNSEEN or (name == "r" and self._is_hidden(child)):
                continue
            if name not in names:
                is_a_prompt = name == "sdt" and "t" in names and _is_on(child, "{*}sdtPr/{*}showingPlcHdr")
                yield from () if is_a_prompt else self._within(child, *names)
            elif name != "tr" or child.find("{*}trPr/{*}del") is None:
                yield child

    def _is_hidden(self, run: Any) -> bool:
        if (look := next(run.iterchildren("{*}rPr"), None)) is None:
            return False
        is_tiny = _setting(look, "{*}sz") in ("1", "2", "3", "4")
        is_styled_so = _setting(look, "{*}rStyle") in (*self._hidden_styles, "PlaceholderText")
        return is_tiny or is_styled_so or _is_on(look, "{*}vanish")

    def lines(self, element: Any) -> Iterator[FlowingLine]:
        for block in self._within(element, "p", "tbl"):
            if _name(block) == "tbl":
                for row in self._within(block, "tr"):
                    yield from table_row(list(self._cells(row)))
            elif _setting(block, "{*}pPr/{*}pStyle") not in self._hidden_styles:
                yield from self._paragraph(block)

    def _paragraph(self, block: Any) -> Iterator[FlowingLine]:
        items = list(self._within(block, *_PIECES, *_CHARACTERS))
        borders = block.find("{*}pPr/{*}pBdr")
        ruled = [] if borders is None else [_name(each) for each in borders if _is_on(each, ".")]
        yield from [_RULE] * ("top" in ruled)
        yield from paragraph(map(self._piece, items))
        yield from [_RULE] * ("bottom" in ruled)
        for item in items:
            if _name(item) == "txbxContent":
                yield from self.lines(item)

    def _cells(self, row: Any) -> Iterator[tuple[int, int, list[FlowingLine]]]:
        left = int(_setting(row, "{*}trPr/{*}gridBefore", "0"))
        for cell in self._within(row, "tc"):
            right = left + int(_setting(cell, "{*}tcPr/{*}gridSpan", "1"))
            yield left, right, list(self.lines(cell))
            left = right

    def _piece(self, item: Any) -> str | Inset:
        match name := _name(item):
            case "t":
                fonts = item.getparent().find("{*}rPr/{*}rFonts")
                return symbol("" if fonts is None else attribute(fonts, "ascii"), item.text or "")
            case "sym":
                return symbol(attribute(item, "font"), chr(int(attribute(item, "char", "20"), 16)))
            case "checkBox":
                state = "{*}default" if item.find("{*}checked") is None else "{*}checked"
                return "☒" if _is_on(item, state) else "☐"
            case "textpath":  # Word's watermark
                return Inset(kind="stamp", text=item.get("string", ""))
            case "contentPart":  # drawn with a pen
                return Inset(kind="ink")
            case "blip" | "imagedata":
                return self._picture(item)
        return _CHARACTERS.get(name, "")

    def _picture(self, item: Any) -> str | Inset:
        if item.getparent().find("{*}signatureline") is not None:  # the picture of a line to sign on
            return Inset(kind="rule")
        image = self._related.get(attribute(item, "embed") or attribute(item, "id"))
        frames = item.iterancestors("{*}inline", "{*}anchor")
        sizes = [size for frame in frames for size in frame.iterfind("{*}extent")]
        is_large = all(int(size.get("cy", 0)) > 75 * POINT for size in sizes)
        return Inset(self._package.read(image.name), is_large) if image else ""
