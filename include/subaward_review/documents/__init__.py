"""Bytes to located rows. The format is told from the content, and each library is loaded when needed."""

import io
import re
import zipfile
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

from subaward_review.documents.plain import read_plain
from subaward_review.documents.rows import Cell, Document, Mark, Row
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable

__all__ = [
    "MAX_FILE_BYTES",
    "Cell",
    "Document",
    "Mark",
    "Row",
    "count_pages",
    "draw_page",
    "format_of",
    "read_document",
]

MAX_FILE_BYTES = 50 * 2**20

_IMAGES = (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"GIF87a", b"GIF89a")
_COMPRESSED = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")
_HTML = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|table|meta|div)\b", re.IGNORECASE
)
#: Each kind of package by its main part, whose name varies a little with the program that saved it.
_PACKAGES = {
    "xlsx": re.compile(r"/?xl[/\\]workbook\w*\.xml", re.IGNORECASE),
    "docx": re.compile(r"/?word[/\\]document\w*\.xml", re.IGNORECASE),
    "xlsb": re.compile(r"xl/workbook\.bin"),
}


def format_of(data: bytes) -> str:
    """pdf, image, xlsx, xlsb, ods, docx, zip, compound (XLS and its kin), compressed, or else text."""
    head = data[:1024]
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _package_format(data)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return "compound"
    if b"%PDF-1." in head or b"%PDF-2." in head or head.startswith(b"%PDF"):
        return "pdf"
    if head.startswith(_IMAGES) or head[8:15] == b"WEBPVP8" or (head[:2] == b"BM" and head[6:10] == bytes(4)):
        return "image"
    return "compressed" if head.startswith(_COMPRESSED) else "text"


@lru_cache(maxsize=1)  # each step that handles a file asks
def _package_format(data: bytes) -> str:
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        return "zip"
    if "content.xml" in names and b"opendocument.spreadsheet" in data[:200]:
        return "ods"
    return next((kind for kind, part in _PACKAGES.items() if any(map(part.fullmatch, names))), "zip")


@lru_cache(maxsize=1)  # a file that leaves a question is asked for twice, and OCR is slow
def read_document(name: str, data: bytes) -> Document:
    """Read any supported file, or raise Unreadable with the cause. `name` helps to tell CSV from prose."""
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    match kind := format_of(data):
        case "pdf":
            return _loaded("pdf").read_pdf(data)
        case "image":
            return _loaded("images").read_image(data)
        case "docx":
            return _loaded("word").read_docx(data)
        case "xlsx" | "xlsb" | "ods" | "compound":
            return _loaded("workbooks").read_workbook(data, kind)
        case "zip":
            raise Unreadable(
                "the file is a ZIP archive or an Office file that is damaged, cut off or not read"
            )
        case "compressed":
            raise Unreadable("the file is an archive of a kind that is not read; unpack it, or send a ZIP")
    text = decode(data)
    if text.startswith("{\\rtf"):
        raise Unreadable("the file is RTF, which is not read; save it as PDF or DOCX")
    return _loaded("markup").read_html(text) if _HTML.match(text[:2000]) else read_plain(name, text)


def count_pages(data: bytes) -> int:
    """Of a PDF or an image, and zero for any other file."""
    kind = format_of(data)
    return int(_paged(kind).count_pages(data)) if kind in ("pdf", "image") else 0


def draw_page(data: bytes, number: int, side: int = 1500) -> bytes:
    """A page, from 1, as a PNG with `side` pixels along its longer side. `Quote.box` is measured on this."""
    file = io.BytesIO()
    _paged(format_of(data)).draw_page(data, number, side).save(file, "PNG", compress_level=1)
    return file.getvalue()


def _paged(kind: str) -> ModuleType:
    return _loaded("pdf" if kind == "pdf" else "images")


@cache
def _loaded(module: str) -> ModuleType:
    return import_module(f"{__name__}.{module}")
