"""XLSX and DOCX files are ZIP packages, which can unpack to far more than they weigh."""

import io
import zipfile

from subaward_review.domain.errors import Unreadable

MAX_UNPACKED_BYTES = 200 * 2**20


def _parts(data: bytes) -> list[zipfile.ZipInfo]:
    try:
        return zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        return []


def part_names(data: bytes) -> set[str]:
    return {part.filename for part in _parts(data)}


def unpacked_size(data: bytes) -> int:
    """The size that the package declares, which is also the most that zipfile will give."""
    size = sum(part.file_size for part in _parts(data))
    if size > MAX_UNPACKED_BYTES:
        raise Unreadable(f"the file unpacks to over the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
    return size
