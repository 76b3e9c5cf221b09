"""Signatures, ticks and stamps on drawn pages. A blank must never pass."""

import io

import docx
import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader

from subaward_review.documents import draw_page, read_document
from subaward_review.invoices.markings import read_markings, read_paid_stamp
from subaward_review.invoices.signing import read_signing
from tests.documents.making import drawn, painted, png, saved, scrawl, strokes

STATEMENT = [
    "I certify that this invoice is true, complete and accurate, and I am",
    "aware that false claims carry penalties.",
]


def page(*parts):
    def paint(canvas):
        for at, text in enumerate(["Eastfell University", "Invoice No: 7", *STATEMENT]):
            canvas.drawString(50, (740, 720, 500, 488)[at], text)
        for part in parts:
            canvas.saveState()
            part(canvas)
            canvas.restoreState()

    return painted(paint)


def text(words, x, y, font="Helvetica", size=10, turn=0, grey=0):
    return lambda c: (
        c.setFont(font, size),
        c.setFillGray(grey),
        c.translate(x, y),
        c.rotate(turn),
        c.drawString(0, 0, words),
    )


def line(x, y, width=190):
    return lambda c: c.line(x, y, x + width, y)


def box(x, y, width=9, height=9, fill=0):
    return lambda c: c.rect(x, y, width, height, fill=fill)


def pen(x, y, seed=0, width=110, height=24):
    def paint(canvas):
        path = canvas.beginPath()
        for at, (across, up) in enumerate(strokes(seed, width, height)):
            (path.lineTo if at else path.moveTo)(x + across, y + up)
        canvas.drawPath(path)

    return paint


def picture(image, x, y, width=110, height=24):
    return lambda c: c.drawImage(ImageReader(image), x, y, width, height, "auto")


def worded(words, size=60, colour="red", frame=0, turn=0):
    image = Image.new("RGBA", (int(size * 0.8 * len(words)), 2 * size))
    draw = ImageDraw.Draw(image)
    draw.text((image.width / 2, size), words, colour, ImageFont.load_default(size), "mm")
    draw.rectangle((0, 0, image.width - 1, image.height - 1), outline=colour, width=frame)
    return image.rotate(turn, expand=True)


def scanned(data, tilt=1.2):
    return png(
        Image.open(io.BytesIO(draw_page(data, 1, 1650)))
        .convert("L")
        .rotate(tilt, Image.BICUBIC, fillcolor=255)
    )


def signing(data):
    document = read_document("a", data)
    return read_signing(document, document.rows)


def markings(data):
    document = read_document("a", data)
    return read_markings(document, document.rows)


#: Each leaves room for a signature at (125, 432).
BLOCKS = {
    "over a name": [line(110, 435), text("Mara Quill", 110, 423), text("Controller", 110, 411)],
    "over a caption": [line(110, 435), text("Authorized Signature", 110, 424),
                       line(350, 435, 90), text("Date", 350, 424)],
    "name and caption": [line(110, 435), text("Mara Quill, CFO", 110, 423), text("Signature of official", 110, 411)],
    "label": [text("Signature: " + "_" * 30 + "   Date: " + "_" * 14, 50, 436), text("Name: Mara Quill", 50, 415)],
    "label and rule": [text("Signed:", 50, 436), line(100, 434), text("Mara Quill", 100, 422)],
    "label alone": [text("Signature:", 50, 436), text("Name:", 50, 412), text("Mara Quill", 110, 412)],
    "cell": [box(105, 428, 200, 42), text("SIGNATURE OF CERTIFYING OFFICIAL", 108, 461, size=7), box(305, 428, 150, 42),
             text("TYPED NAME", 308, 461, size=7), text("Mara Quill", 310, 436)],
    "name and date": [line(110, 435), text("Mara Quill, Controller", 110, 423), text("Date: 04/07/2026", 110, 412)],
    "corner": [box(30, 428, 250, 42), text("AUTHORIZED SIGNATURE", 33, 461, size=7),
               text("NAME AND TITLE", 308, 461, size=7), text("Mara Quill", 310, 446), line(30, 428, 250)],
    "boxes": [text("SIGNATURE OF CERTIFYING OFFICIAL", 108, 470, size=7),
              text("TYPED NAME AND TITLE", 108, 420, size=7), text("Mara Quill", 110, 408)],
    "name line": [line(110, 435), text("Signature", 110, 424), text("Mara Quill, CFO", 332, 439),
                  line(330, 435, 150), text("Certifying Official", 330, 424)],
    "certified by": [text("Certified by:", 50, 436), line(110, 434), text("Mara Quill, Controller", 110, 422)],
}  # fmt: skip
SIGNATURES = {
    "pen": pen(125, 432),
    "picture": picture(scrawl(1), 125, 432),
    "slashes": text("/s/ Mara Quill", 125, 438),
    "typed": text("Mara Quill", 125, 438, "Times-Italic", 13),
    "stamp": text("Digitally signed by Mara Quill", 125, 440, size=8),
}
DISTRACTIONS = {
    "nothing": [],
    "logo": [
        lambda c: c.circle(520, 440, 25, fill=1),
        picture(Image.new("RGB", (9, 9), "navy"), 470, 360, 60, 40),
    ],
    "received": [picture(worded("RECEIVED", frame=5), 440, 385, 110, 40)],
    "blank picture": [picture(Image.new("RGB", (99, 30), "white"), 125, 438, 110, 18)],
    "payer's block": [
        text("FOR PTE USE ONLY", 50, 380),
        text("Signature:", 50, 350),
        line(110, 348),
        pen(125, 346),
    ],
    "payer's approval": [line(110, 355), text("PI approval", 110, 344), pen(125, 352)],
    "payer's heading": [text("Marlow State approval", 50, 385), text("Signature:", 50, 355), pen(125, 351)],
    "preparer": [text("Prepared by:", 50, 370), text("/s/ Bo Reed", 125, 370)],
    "covered": [lambda c: (pen(125, 439, height=17)(c), c.setFillGray(1), c.rect(120, 437, 120, 22, 0, 1))],
}


@pytest.mark.parametrize("signature", SIGNATURES)
@pytest.mark.parametrize("block", BLOCKS)
def test_signed(block, signature):
    found = signing(page(*BLOCKS[block], SIGNATURES[signature]))
    assert found.signature.box[1] == pytest.approx(0.435, abs=0.02)
    assert found.certification.statement.text == " ".join(STATEMENT)


@pytest.mark.parametrize("distraction", DISTRACTIONS)
@pytest.mark.parametrize("block", BLOCKS)
def test_blank(block, distraction):
    found = signing(page(*BLOCKS[block], *DISTRACTIONS[distraction]))
    assert (found.signature, found.doubt) == (None, None)


@pytest.mark.parametrize("block", ["over a caption", "label"])
def test_a_handwritten_date_is_no_signature(block):
    assert not signing(
        page(*BLOCKS[block], pen(350 if "caption" in block else 305, 433, width=60, height=14))
    ).signature


def test_a_name_with_no_line_and_no_ink_is_a_question():
    found = signing(page(text("Mara Quill", 50, 440), text("Controller", 50, 428)))
    assert (found.signature, found.doubt.field) == (None, "signed")


def test_a_statement_beside_a_panel_and_over_a_page_break():
    first = [[(50, "I certify that this invoice is true, complete"), (400, "Remit to First Larch")]]
    first += [[(50, "and accurate, and I am aware that any"), (400, "Account 12")], *[""] * 9, "Page 1 of 2"]
    found = signing(drawn(first, ["Invoice 7", "", "false claim carries penalties.", "", "/s/ Mara Quill"]))
    assert found.certification.statement.text.endswith(
        "complete and accurate, and I am aware that any false claim carries penalties."
    )
    assert found.signature.page == 2


@pytest.mark.parametrize("signed", [True, False])
def test_a_picture_in_a_workbook_or_a_word_file(signed):
    book, file = openpyxl.Workbook(), docx.Document()
    for row in ([" ".join(STATEMENT)], [], ["Signature:"], ["Name:", "Mara Quill"]):
        book.active.append(row)
    image = png(scrawl() if signed else Image.new("RGB", (99, 30), "white"))
    book.active.add_image(SheetImage(io.BytesIO(image)), "B2")
    file.add_paragraph(" ".join(STATEMENT))
    file.add_picture(io.BytesIO(image), height=400_000)
    file.add_paragraph("_" * 30 + "\nMara Quill")
    assert [bool(signing(saved(it)).signature) for it in (book, file)] == [signed, signed]


TICKS = {
    "cross": lambda x, y: [box(x, y), lambda c: (c.line(x, y, x + 9, y + 9), c.line(x, y + 9, x + 9, y))],
    "tick": lambda x, y: [
        box(x, y),
        lambda c: c.lines([(x + 1, y + 5, x + 4, y + 1), (x + 4, y + 1, x + 11, y + 11)]),
    ],
    "letter": lambda x, y: [box(x, y), text("X", x + 1.5, y + 1.5, size=9)],
    "dingbat": lambda x, y: [box(x, y), text("✔", x + 1, y + 1, "ZapfDingbats", 9)],
    "filled": lambda x, y: [box(x, y, fill=1)],
    "radio": lambda x, y: [lambda c: (c.circle(x + 4, y + 4, 5), c.circle(x + 4, y + 4, 2.5, fill=1))],
    "field": lambda x, y: [lambda c: c.acroForm.checkbox(checked=True, x=x, y=y, size=10)],
}


def choices(tick, final, before=True):
    ticked, empty = (380, 300) if final else (300, 380)
    shift = 14 if before else -40
    return [
        text("Interim", 300 + shift, 700),
        text("Final", 380 + shift, 700),
        *TICKS[tick](ticked, 699),
        box(empty, 699),
    ]


@pytest.mark.parametrize("before", [True, False])
@pytest.mark.parametrize("final", [True, False])
@pytest.mark.parametrize("tick", TICKS)
def test_ticks(tick, final, before):
    found = markings(page(*choices(tick, final, before)))
    assert (bool(found.final), found.doubt) == (final, None)


def test_an_empty_check_box_of_a_form():
    found = markings(page(text("FINAL", 314, 700), lambda c: c.acroForm.checkbox(x=300, y=699, size=10)))
    assert (found.final, found.doubt) == (None, None)


VOIDS = {
    "aslant": text("VOID", 170, 330, "Helvetica-Bold", 130, 40, 0.75),
    "level": text("CANCELLED", 90, 470, "Helvetica-Bold", 70, 0, 0.7),
    "picture": picture(worded("DRAFT", 120, "pink", turn=35), 110, 300, 400, 380),
}


@pytest.mark.parametrize("stamp", VOIDS)
def test_void_across_the_page(stamp):
    assert markings(page(VOIDS[stamp])).void


@pytest.mark.parametrize(
    ("words", "size", "asks"),
    [("PAID", 110, True), ("PAID 03/12/2026", 50, True), ("UNPAID", 90, False), ("NOT PAID", 70, False)],
)
def test_a_paid_stamp_is_a_question(words, size, asks):
    document = read_document("a.pdf", page(text(words, 170, 330, "Helvetica-Bold", size, 30, 0.75)))
    assert bool(read_paid_stamp(document, document.rows)) == asks


@pytest.mark.parametrize("marked", [True, False])
def test_a_scan(marked):
    parts = [pen(125, 432), VOIDS["aslant"]] if marked else []
    data = scanned(page(*BLOCKS["over a name"], *choices("cross", marked), *DISTRACTIONS["received"], *parts))
    found = signing(data), markings(data)
    assert [bool(it) for it in (found[0].signature, found[1].final, found[1].void)] == [marked] * 3
    assert (found[0].doubt, found[1].doubt) == (None, None)


def test_a_stamp_close_beside_the_statement():
    assert signing(page(text("Digitally signed by Mara Quill", 344, 500))).signature


def test_a_sharp_turn_of_the_pen_does_not_widen_its_mark():
    def zigzag(canvas):
        path = canvas.beginPath()
        path.moveTo(60, 450)
        for step in range(1, 40):
            path.lineTo(60 + 3 * step - 2.6 * (step % 2), 450 + 20 * (step % 2))
        path.lineTo(177.1, 450)
        canvas.drawPath(path)

    [mark] = [each for each in read_document("a.pdf", page(zigzag)).marks if each.kind == "ink"]
    assert mark.bottom - mark.top < 23


def test_an_empty_box_whose_brackets_stand_far_apart():
    parts = zip(("Final Invoice?", "[", "] Yes", "[ X ] No"), (315, 425, 436, 480), strict=True)
    assert markings(page(*(text(words, x, 700) for words, x in parts))).final is None
