"""A PDF's or a scan's pages as pictures, drawn here so that the browser never opens a sender's file."""

import io

from subaward_review.documents import format_of

_LONGEST_SIDE = 1500
MOST_PAGES = 12


def count(data: bytes) -> int:
    """Zero for a file that has no pages."""
    kind = format_of(data)
    if kind == "image":
        from PIL import Image

        with Image.open(io.BytesIO(data)) as image:
            return getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if kind == "pdf":
        import pypdfium2

        from subaward_review.documents.pdf import ONE_AT_A_TIME

        with ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as pdf:
            return len(pdf)
    return 0


def draw(data: bytes, number: int) -> bytes:
    """One page, from 1, as a PNG."""
    from PIL import Image, ImageOps

    if format_of(data) == "pdf":
        import pypdfium2

        from subaward_review.documents.pdf import ONE_AT_A_TIME

        with ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as pdf:
            pdf.init_forms()
            page = pdf[number - 1]
            bitmap = page.render(_LONGEST_SIDE / max(*page.get_size(), 1))
            picture = bitmap.to_pil().convert("RGB")
            bitmap.close()
    else:
        with Image.open(io.BytesIO(data)) as image:
            image.seek(number - 1)
            picture = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
