"""XLSX, ODS and DOCX files are ZIP packages of XML parts, which can unpack to far more than they weigh."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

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
        self._spellings = {_part_key(name): name for name in self.namelist()}

    def find(self, name: str) -> str:
        """A part's name as the package spells it, or "" where there is no such part."""
        return self._spellings.get(_part_key(name), "")

    def main_part(self, usual_name: str) -> str:
        """The workbook or the document. Word on the web, for one, saves it under another name."""
        return dict(self.related("").values()).get("officeDocument") or self.find(usual_name)

    def xml(self, name: str) -> Any:
        return parse(self.read(name))

    def stream(self, name: str, *tags: str) -> Iterator[Any]:
        """The elements with these names. Each is emptied once it has been looked at, to save memory."""
        for _, element in etree.iterparse(self.open(name), tag=tags, **_PARSING):
            yield element
            element.clear()

    def related(self, name: str) -> dict[str, Related]:
        """The parts that one refers to, by their ids. Links to other files are left out."""
        folder, own = posixpath.split(name.replace("\\", "/"))
        listing = self.find(f"{folder}/_rels/{own}.rels")
        found = {}
        for each in self.xml(listing).iter("{*}Relationship") if listing else ():
            if target := self.find(posixpath.join(folder, each.get("Target", "").replace("\\", "/"))):
                found[each.get("Id")] = Related(each.get("Type").rpartition("/")[2], target)
        return found


def _part_key(name: str) -> str:
    """Office reads a part's name as a URL in which neither the case nor the lean of a slash counts."""
    return posixpath.normpath(unquote(name).replace("\\", "/").lower()).lstrip("/")


def parse(xml: bytes) -> Any:
    return etree.fromstring(xml, etree.XMLParser(**_PARSING))


def attribute(element: Any, name: str, default: str = "") -> str:
    """One that has a namespace."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), default)
