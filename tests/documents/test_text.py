import pytest

from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable

TEXT = "Café – “quoted”\nsecond line\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
def test_every_encoding_and_line_ending_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


def test_two_encodings_in_one_file_and_padding_at_its_end():
    assert decode("é ".encode() + "é".encode("cp1252") + b"\x1a\0\0") == "é é"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (bytes(range(256)), "binary"),
        (TEXT.encode("utf-16")[:-1], "cut off"),
    ],
)
def test_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(data)
