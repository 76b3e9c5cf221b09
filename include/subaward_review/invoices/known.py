"""What a reading may draw on besides the file. It chooses among readings, and never changes a number."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

import msgspec

from subaward_review.domain.doubt import Answer
from subaward_review.domain.terms import Terms, subaward_key

#: One spelling for the characters that OCR cannot tell apart.
_LOOKALIKES = str.maketrans("OQILSB", "001158")


class Known:
    def __init__(
        self,
        register: Iterable[Terms] = (),
        answers: Mapping[str, tuple[Answer, ...]] | None = None,
        secret: bytes = b"",
    ) -> None:
        """`answers` are by the key of a subaward's number, oldest first. `secret` keys a bank account's digest."""
        self.register, self.answers, self.secret = tuple(register), answers or {}, secret

    def __reduce__(self) -> tuple[object, ...]:
        """It is sent with each part of a run, and a large register is far quicker to write as JSON."""
        return _from_json, (msgspec.json.encode(self.register), self.answers, self.secret)

    @cached_property
    def subawards(self) -> dict[str, Terms]:
        return {subaward_key(terms.subaward): terms for terms in self.register}

    @cached_property
    def numbers(self) -> dict[str, tuple[Terms, str]]:
        """Each subaward or PO number by its key, with its terms and its spelling in the register."""
        orders = {
            subaward_key(number): (terms, number)
            for terms in self.register
            for version in (terms, *(amendment.terms for amendment in terms.amendments))
            for number in version.po_numbers
        }
        return orders | {key: (terms, terms.subaward) for key, terms in self.subawards.items()}

    @cached_property
    def _scanned(self) -> dict[str, tuple[Terms, str]]:
        """The same by how they may be scanned, less any two that would then look alike."""
        scanned = [key.translate(_LOOKALIKES) for key in self.numbers]
        alike = Counter(scanned)
        return {
            key: found for key, found in zip(scanned, self.numbers.values(), strict=True) if alike[key] == 1
        }

    def as_if_scanned(self, key: str) -> tuple[Terms, str] | None:
        """A key leaves out a leading PO, which OCR may give as P0."""
        key = key.translate(_LOOKALIKES)
        return self._scanned.get(key) or self._scanned.get(key.removeprefix("P0"))


def _from_json(register: bytes, answers: Mapping[str, tuple[Answer, ...]], secret: bytes) -> Known:
    return Known(msgspec.json.decode(register, type=list[Terms]), answers, secret)


NOTHING_KNOWN = Known()
