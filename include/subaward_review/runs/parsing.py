"""A file's bytes to what it holds. All but six-panel text is opened in the sandbox."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import decode, format_of, read_document
from subaward_review.domain.doubt import Answer
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Backup, Invoice, SetAside
from subaward_review.domain.terms import subaward_key
from subaward_review.invoices import archives, files, sixpanel
from subaward_review.invoices.archives import Member
from subaward_review.invoices.known import NOTHING_KNOWN, Known
from subaward_review.runs import parallel, sandbox
from subaward_review.runs.sandbox import Job, Lost

T = TypeVar("T")
Found = Invoice | SetAside | Backup | Unreadable

_LARGEST_FAST_FILE = 2**20
_LONGEST_TEXT = 200_000


class Parsed(NamedTuple):
    found: Sequence[Found]
    #: The file's words, where another register could have it read otherwise, or a mended copy may come.
    text: str | None = None


class Parser:
    def __init__(self, conventions: Conventions, known: Known = NOTHING_KNOWN) -> None:
        self.conventions, self.known = conventions, known

    @cached_property
    def _shared(self) -> bytes:
        return pickle.dumps((self.conventions, self.known))

    def _each(self, function: Callable[..., T], jobs: Sequence[Job]) -> list[T | Lost]:
        return sandbox.each(function, jobs, self._shared, parallel.workers()) if jobs else []

    def unpack(self, members: Sequence[Member]) -> list[list[Member]]:
        """The files inside each archive or email, at any depth. Any other file gives itself."""
        unpacked = [[each] for each in members]
        closed = [at for at, each in enumerate(members) if archives.may_hold_files(each.name, each.data)]
        jobs = [Job(members[at].name, members[at].data) for at in closed]
        for at, inside in zip(closed, self._each(_unpack, jobs), strict=True):
            unpacked[at] = (
                [members[at]._replace(problem=inside.reason)] if isinstance(inside, Lost) else inside
            )
        return unpacked

    def parse(self, members: Sequence[Member]) -> list[Parsed]:
        quick = [self._at_once(each) for each in members]
        jobs = [Job(each.name, each.data) for each, done in zip(members, quick, strict=True) if not done]
        slow = (
            Parsed([Unreadable(each.reason)], "") if isinstance(each, Lost) else each
            for each in self._each(_parse, jobs)
        )
        return [done or next(slow) for done in quick]

    def _at_once(self, member: Member) -> Parsed | None:
        if member.problem:
            return Parsed([(SetAside if member.set_aside else Unreadable)(member.problem)], "")
        text = ""
        try:
            if len(member.data) <= _LARGEST_FAST_FILE and format_of(member.data) == "text":
                text = decode(member.data)
                if sixpanel.is_six_panel(text):
                    return Parsed([sixpanel.parse(text, self.conventions)])
        except Exception as error:
            return Parsed([_refusal(error)], text[:_LONGEST_TEXT])
        return None

    def backups(self, members: Sequence[Member]) -> list[Backup]:
        """Each file as ledger detail. What cannot be read comes back with a `problem`."""
        read = self._each(_backup, [Job(each.name, each.data) for each in members])
        found = [
            Lost(member.problem) if member.problem else each
            for member, each in zip(members, read, strict=True)
        ]
        return [
            Backup(member.name.rpartition("/")[2], "", problem=each.reason)
            if isinstance(each, Lost)
            else each
            for member, each in zip(members, found, strict=True)
        ]

    def texts(self, members: Sequence[Member]) -> list[str]:
        read = self._each(_text, [Job(each.name, each.data) for each in members])
        return ["" if isinstance(each, Lost) else each for each in read]

    def answers(self, member: Member, invoice: Invoice, values: Mapping[str, str]) -> tuple[Answer, ...]:
        """What to remember for the sender, now that a person has given these values for this invoice."""
        (found,) = self._each(_answers, [Job(member.name, member.data, (invoice, values))])
        return () if isinstance(found, Lost) else found


def _refusal(error: Exception) -> Unreadable:
    """A file that trips a parser must not cost the night its other reviews. A broken system must."""
    if isinstance(error, ImportError | MemoryError):
        raise error
    if isinstance(error, Unreadable):
        return error
    return Unreadable(f"the file could not be read ({type(error).__name__}: {str(error)[:200]})")


def _unpack(name: str, data: bytes, *_: object) -> list[Member]:
    return archives.unpack(name, data)


def _parse(name: str, data: bytes, conventions: Conventions, known: Known) -> Parsed:
    found: Sequence[Found]
    try:
        found = files.read_invoices(name, data, conventions, known)
    except Exception as error:
        found = [_refusal(error)]
    settled = all(
        isinstance(each, Invoice) and not each.doubts and subaward_key(each.subaward) in known.subawards
        for each in found
    )
    return Parsed(found, None if settled else _text(name, data))


def _text(name: str, data: bytes, *_: object) -> str:
    try:
        return "\n".join([row.text for row in read_document(name, data).rows])[:_LONGEST_TEXT]
    except Exception as error:
        _refusal(error)
        return ""


def _backup(name: str, data: bytes, conventions: Conventions, _: Known) -> Backup | Lost:
    try:
        return files.read_backup(name, data, conventions)
    except Exception as error:
        return Lost(str(_refusal(error)))


def _answers(
    name: str,
    data: bytes,
    conventions: Conventions,
    known: Known,
    invoice: Invoice,
    values: Mapping[str, str],
) -> tuple[Answer, ...]:
    try:
        return tuple(
            answer
            for field, value in values.items()
            for answer in files.answers_from(name, data, conventions, known, invoice, field, value)
        )
    except Unreadable:  # the person's value stands for this invoice, and teaches nothing
        return ()
