"""XLSX, ODS and DOCX files are ZIP packages of XML parts, which can unpack to far more than they weigh."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from lxml import etree

from subaward_review.domain.errors import Unreadable

MAX_UNPACKED_BYTES = 200 * 2**20
#: A point, in the units of a drawing.
POINT = 12_700
_PARSING = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}


class Related(NamedTuple):
    #: Such as "worksheet", "styles" or "image".
    kind: str
    name: str


class Package(zipfile.ZipFile):
    """Elements and attributes go by their local names, since Strict Open XML has other namespaces."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        # zipfile gives no more than the package declares.
        if sum(part.file_size for part in self.filelist) > MAX_UNPACKED_BYTES:
            raise Unreadable(f"the file unpacks to over the limit of {MAX_UNPACKED_BYTES // 2**20} MB")

    def xml(self, name: str) -> Any:
        return parse(self.read(name))

    def stream(self, name: str, *tags: str) -> Iterator[Any]:
        """The elements with these names. Each is emptied once it has been looked at, to save memory."""
        for _, element in etree.iterparse(self.open(name), tag=tags, **_PARSING):
            yield element
            element.clear()

    def related(self, name: str) -> dict[str, Related]:
        """The parts that one refers to, by their ids. Links to other files are left out."""
        folder, own = posixpath.split(name)
        listing = f"{folder}/_rels/{own}.rels"
        found = {}
        for each in self.xml(listing).iter("{*}Relationship") if listing in self.NameToInfo else ():
            target = posixpath.normpath(posixpath.join(folder, each.get("Target"))).lstrip("/")
            if target in self.NameToInfo:
                found[each.get("Id")] = Related(each.get("Type").rpartition("/")[2], target)
        return found


def parse(xml: bytes) -> Any:
    return etree.fromstring(xml, etree.XMLParser(**_PARSING))


def attribute(element: Any, name: str, default: str = "") -> str:
    """One that has a namespace."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), default)
