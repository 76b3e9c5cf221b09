"""Scans and photographs, through the Tesseract program."""

import io
import re
import shutil
import statistics
import subprocess
import warnings
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageOps

from subaward_review import settings
from subaward_review.documents.pages import Run, page_rows
from subaward_review.documents.rows import Cell, Document, Row
from subaward_review.documents.scans import prepare
from subaward_review.documents.strips import Strips, restack
from subaward_review.domain.errors import Unreadable

DPI = 300
MAX_SIDE = 4200
MAX_PAGES = 40
MAX_PIXELS = 80_000_000
PAGE_SECONDS = 120
#: The size at which each reading shows the page. The engine's slips differ from one size to the next.
SCALES = (1.0, 0.75, 1.25, 0.88)
_UPRIGHT_CONFIDENCE = 65
_POINTS = 72 / DPI
#: The engine's usual slips, as they stand in its table: one word at the end of each line.
_SLIPS = [
    (re.compile(pattern, re.MULTILINE), meant)
    for pattern, meant in (
        # In a plain typeface the word "I" is a bar, and so is what remains of a table's rule.
        (
            r"\t\|(?=\n.*\t(?:certify|hereby|am|have|declare|attest|confirm|affirm|further|understand)\b)",
            "\tI",
        ),
        # No section of a law has cents, so this is a dollar sign.
        (r"\t§(?=[0-9,]{4,}\.[0-9]{2}$)", "\t$"),
        # A printout's colon, which stands apart from its label.
        (r"\t[>;](?=\n.*\t(?![$0-9,]+[Kk]?$)\S*[0-9]\S*$)", "\t:"),
        (r"\t([23]?)[Il]st$", r"\t\g<1>1st"),
        (r"(\t[A-Z][a-z]{2,8}\.?\n.*\t[0-9]{1,2})\.(?=\n.*\t20[0-9]{2}[.,)]?$)", r"\1,"),
        # Among capitals and before a number, a small l is an I.
        (r"(\t[A-Z]+)l(?=[A-Z]*-[0-9])", r"\1I"),
    )
]
#: The digit 1 leaves so much room beside it that the engine sees a space there.
_NARROW_ONE = re.compile(r"1[0-9.,/-]|[0-9.,/-]1")

INSTALL = (
    "it is a scan, and the OCR engine Tesseract is not installed; install it (apt install tesseract-ocr,"
    " or brew install tesseract) and review the file again, or ask for a text PDF or a spreadsheet"
)


def check_can_read(pages: int) -> None:
    _program()
    if pages > MAX_PAGES:
        raise Unreadable(f"the file has {pages} scanned pages, over the limit of {MAX_PAGES}")


def _program() -> str:
    program = shutil.which(settings.text("TESSERACT") or "tesseract")
    if program is None:
        raise Unreadable(INSTALL)
    return program


class Scan:
    """One page, cleaned once for all of its readings, and kept packed: a long scan would fill the memory."""

    def __init__(self, image: Image.Image, page: int) -> None:
        self.page = page
        cleaned = prepare(image)
        self._size = cleaned.size if cleaned else None
        self._pixels = zlib.compress(cleaned.tobytes(), 1) if cleaned else b""
        self._turns = [0, 270, 90, 180]

    def rows(self, scale: float) -> list[Row]:
        if self._size is None:
            return []
        image = Image.frombytes("L", self._size, zlib.decompress(self._pixels))
        tried = []
        for turn in self._turns:
            strips = restack(image.rotate(turn, expand=True))
            size = (round(strips.image.width * scale), round(strips.image.height * scale))
            table = _tesseract(strips.image.resize(size, Image.Resampling.LANCZOS), self.page)
            tried.append((*_runs(table, strips, scale), turn))
            if tried[-1][0] > _UPRIGHT_CONFIDENCE:
                break
        _, runs, turn = max(tried, key=lambda reading: reading[0])
        self._turns = [turn]
        return page_rows(runs, self.page, scanned=True)


def read_scans(scans: list[Scan], typed: list[Row], pages: int) -> Iterator[Document]:
    """`typed` are the rows of the document's other pages."""
    for scale in SCALES:
        seen = [row for scan in scans for row in scan.rows(scale)]
        if not seen and not typed:
            raise Unreadable(
                "no text can be read in the picture, so it is blank, illegible or not an invoice"
            )
        yield Document(
            "scan" if seen else "pdf", tuple(sorted(typed + seen, key=lambda row: row.quote.page)), pages
        )


def read_image(data: bytes) -> Iterator[Document]:
    scans = []
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data))
            pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            check_can_read(pages)
            for index in range(pages):
                image.seek(index)
                scans.append(Scan(_as_page(image), index + 1))
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, Image.DecompressionBombError):
        raise Unreadable("the image is damaged, cut off or too large") from None
    return read_scans(scans, [], pages)


def _as_page(image: Image.Image) -> Image.Image:
    """Grey on white, the right way up, and about as large as a page at 300 dots an inch."""
    if image.width * image.height > MAX_PIXELS:
        raise Unreadable(f"the image is over the limit of {MAX_PIXELS // 10**6} million pixels")
    across, down = image.info.get("dpi") or (1, 1)
    stretch = float(across / down) if across and down and 0.4 < across / down < 2.5 else 1.0  # a fax
    page = ImageOps.exif_transpose(image)
    if page.has_transparency_data:
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    scale = min(11 * DPI / max(page.width, page.height * stretch), 3)
    size = (max(1, round(page.width * scale)), max(1, round(page.height * scale * stretch)))
    return page.convert("L").resize(size, Image.Resampling.LANCZOS)


def _tesseract(image: Image.Image, page: int) -> str:
    picture = io.BytesIO()
    image.save(picture, "PPM")
    # Mode 6 reads straight across the page, which keeps a table's rows whole.
    options = ["--psm", "6", "--dpi", str(DPI), "-c", "tessedit_do_invert=0", "-c", "tessedit_create_tsv=1"]
    try:
        done = subprocess.run(
            [_program(), "stdin", "stdout", *options],
            input=picture.getvalue(),
            capture_output=True,
            timeout=PAGE_SECONDS,
            env=settings.child_environment(OMP_THREAD_LIMIT="1"),
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(f"page {page}: OCR ran past its limit of {PAGE_SECONDS} seconds") from None
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split())[:200]
        raise Unreadable(f"page {page}: Tesseract failed: {cause}")
    return done.stdout.decode(errors="replace")


class _Word(NamedTuple):
    cell: Cell
    foot: float
    height: float


def mended(table: str) -> str:
    for slip, meant in _SLIPS:
        table = slip.sub(meant, table)
    return table


def _runs(table: str, strips: Strips, scale: float) -> tuple[float, list[Run]]:
    """The engine's mean confidence, and its words in runs that break at wide gaps."""
    lines: dict[tuple[str, ...], list[_Word]] = {}
    scores = []
    for fields in (line.split("\t") for line in mended(table).splitlines()[1:]):
        # A bar or an equals sign on its own is what remains of a ruled line.
        if len(fields) < 12 or (text := fields[11].strip(" |")) in ("", "="):
            continue
        left, top, width, height = (int(field) / scale for field in fields[6:10])
        scores.append(float(fields[10]))
        if any(c.isalnum() or c in "-—[]" for c in text) or scores[-1] > 50:  # else a speck of dirt
            foot = strips.on_page(top + height / 2) + height / 2
            word = _Word(
                Cell(text, left * _POINTS, (left + width) * _POINTS), foot * _POINTS, height * _POINTS
            )
            lines.setdefault(tuple(fields[2:5]), []).append(word)
    if not lines:
        return 0, []
    size = 1.3 * statistics.median(word.height for words in lines.values() for word in words)
    gaps = [b.cell.left - a.cell.right for words in lines.values() for a, b in pairwise(words)]
    space = statistics.median([gap for gap in gaps if 0 < gap < 1.1 * size] or [0.35 * size])
    runs = [run for words in lines.values() for run in _line_runs(words, size, space)]
    for dash in strips.dashes:
        nearest = min(runs, key=lambda run: abs(run.y - dash.middle * _POINTS))
        if abs(nearest.y - dash.middle * _POINTS) < 0.35 * size:
            runs.append(Run([Cell("-", dash.left * _POINTS, dash.right * _POINTS)], nearest.y, size))
    return statistics.fmean(scores), runs


def _line_runs(words: list[_Word], size: float, space: float) -> list[Run]:
    # Most words have no descender, so the upper of their feet are on the baseline.
    feet = sorted(word.foot for word in words if word.height > 0.4 * size) or [words[0].foot]
    y = feet[len(feet) // 3] - 0.35 * size
    runs: list[Run] = []
    for cell in (word.cell for word in words):
        last = runs[-1].words[-1] if runs else None
        if last is None or cell.left - last.right > max(1.95 * space, 0.62 * size):
            runs.append(Run([cell], y, size))
        elif cell.left - last.right < 0.9 * space and _NARROW_ONE.match(last.text[-1] + cell.text[0]):
            runs[-1].words[-1] = Cell(last.text + cell.text, last.left, cell.right)
        else:
            runs[-1].words.append(cell)
    return runs
