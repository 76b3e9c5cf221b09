"""Bytes to text, whatever the encoding and line endings. Nothing heavy is imported here."""

import codecs
import json
import re

from subaward_review.domain.errors import Unreadable

_CONTROL = re.compile(r"[\0-\x07\x0e-\x19\x1c-\x1f]")
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\x85")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are Windows-1252, so a file that two editors saved is read too."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("subaward-windows", _as_windows)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252. Lines end in "\\n"."""
    encoding = json.detect_encoding(data)  # by the mark, or by where the first zero bytes fall
    try:
        text = data.decode(encoding, "subaward-windows" if encoding.startswith("utf-8") else "strict")
    except UnicodeDecodeError:
        raise Unreadable("the file is not text: it holds binary data, or is damaged or cut off") from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    head = text[:512]
    if "\0" in text or len(_CONTROL.findall(head)) > 0.05 * len(head):
        raise Unreadable("the file is not text: it holds binary data")
    if "\r" in text or not text.isascii():
        for ending in _LINE_ENDINGS:
            text = text.replace(ending, "\n")
    if not text or text.isspace():
        raise Unreadable("the file is empty")
    return text
