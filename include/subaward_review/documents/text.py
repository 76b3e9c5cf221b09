"""Bytes to text, whatever the encoding and line endings. Nothing heavy is imported here."""

import codecs
import re

from subaward_review.domain.errors import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = bytes([*range(8), *range(14, 26), 28, 29, 30, 31])
_RETURNS = re.compile(r"\r+\n|\r")
_BINARY = "the file is not text: it holds binary data"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are Windows-1252, so a file that two editors saved is read too."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("subaward-windows", _as_windows)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252. Lines end in "\\n"."""
    head = data[:512]
    wide = _wide_encoding(head) if b"\0" in head or head.startswith((b"\xff\xfe", b"\xfe\xff")) else None
    if wide:
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise Unreadable(
                f"the file starts as {wide[:6].upper()} text but is damaged or cut off"
            ) from None
    elif _binary(head):
        raise Unreadable(_BINARY)
    else:
        text = data.decode("utf-8", "subaward-windows")
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise Unreadable(_BINARY)
    if "\r" in text:
        text = (
            _RETURNS.sub("\n", text) if "\r\r\n" in text else text.replace("\r\n", "\n").replace("\r", "\n")
        )
    if not text.isascii():
        text = text.replace("\u2028", "\n").replace("\u2029", "\n").replace("\x85", "\n")
    if not text or text.isspace():
        raise Unreadable("the file is empty")
    return text


def _binary(head: bytes) -> bool:
    """Padding with NULs at the end is not binary data."""
    body = head.rstrip(b"\0")
    return (len(body) - len(body.translate(None, _CONTROL))) * 20 > len(body)


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # With no mark, mostly Latin text shows its width by where its zero bytes fall.
    places = [head[offset::4] for offset in range(4)]
    zeros = tuple(place.count(0) > 0.7 * len(place) for place in places)
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get(zeros)  # type: ignore[arg-type]
