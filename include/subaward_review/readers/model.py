"""The paid reader: a model says what each cost is and quotes the words, and code checks the quotes.

Each cost is a request of its own. A batch would save prompt tokens, but its key would change with the mix
of lines, so a rerun would pay again, and one line's text could sway the reading of its neighbours.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec

from subaward_review import llm
from subaward_review.domain.money import dollars
from subaward_review.domain.quote import find_phrase
from subaward_review.domain.reading import KINDS, ORDINARY, Answer, Cost, Reading, Unread, Withheld
from subaward_review.llm.errors import NoAnswer
from subaward_review.llm.usage import Usage
from subaward_review.readers import LONGEST_DESCRIPTION, privacy
from subaward_review.readers.facts import with_facts
from subaward_review.readers.work_dates import find_work_dates
from subaward_review.store.home import Home

if TYPE_CHECKING:
    from subaward_review.llm.client import Client

    Kind = str
else:
    Kind = Literal[tuple(KINDS)]

NAME = "model"
#: Below this stated confidence, a hidden cost is a question for a person and changes no verdict.
SURE_FROM = 0.7

#: It is part of each stored reply's key: after any change to it, every question is bought again.
PROMPT = Path(__file__).with_name("prompt.txt").read_text("utf-8").strip()
PROMPT_VERSION = hashlib.sha256(PROMPT.encode()).hexdigest()[:8]


# With no bounds in the schema, a small model repeats itself until the output cap cuts it off. They steer a
# server that can enforce them. A longer quotation from one that cannot is still good, and needs no repair.
Words = Annotated[str, msgspec.Meta(extra_json_schema={"maxLength": 100})]


class Also(msgspec.Struct, frozen=True):
    words: Words
    kind: Kind


class CostReply(msgspec.Struct, frozen=True):
    """Facts and the words that show them. The words come first, so that the kind follows from them."""

    words: Words
    kind: Kind
    confidence: Annotated[float, msgspec.Meta(ge=0, le=1)]
    also: Annotated[list[Also], msgspec.Meta(extra_json_schema={"maxItems": 2})] = []
    place: Words | None = None
    date_words: Words | None = None


class ModelReader:
    warning: str | None = None
    prompt_version = PROMPT_VERSION

    def __init__(self, client: "Client", repeat: int = 0) -> None:
        self.client, self.repeat = client, repeat
        self.version = f"{NAME} {client.model} {client.fingerprint(PROMPT, CostReply)}"

    @property
    def usage(self) -> Usage:
        return self.client.usage

    def read(self, costs: Sequence[Cost]) -> list[Answer]:
        distinct = list(dict.fromkeys(costs))
        answers = dict(zip(distinct, self.client.each(self._read, distinct), strict=True))
        return [answers[cost] for cost in costs]

    def _read(self, cost: Cost) -> Answer:
        if len(cost.description) > LONGEST_DESCRIPTION:
            return Unread(
                NAME, f"the description is over {LONGEST_DESCRIPTION:,} characters, and was not sent"
            )
        if privacy.is_pay(cost.category, cost.description):
            return Withheld(NAME)
        shown = {
            "category": cost.category,
            "amount": dollars(cost.amount_cents),
            "description": privacy.masked(cost.description),
        }
        try:
            reply = self.client.ask(PROMPT, msgspec.json.encode(shown).decode(), CostReply, self.repeat)
        except NoAnswer as error:
            return Unread(NAME, str(error))
        return self._checked(reply, cost)

    def _checked(self, reply: CostReply, cost: Cost) -> Answer:
        words = self._locate(reply.words, cost)
        if reply.kind != ORDINARY and not words:
            return Unread(
                NAME, f"the model saw {KINDS[reply.kind]}, but quoted no words that are in the line"
            )
        also = [(more.kind, self._locate(more.words, cost)) for more in reply.also if more.kind != ORDINARY]
        kinds = dict(
            ([] if reply.kind == ORDINARY else [(reply.kind, words)]) + [pair for pair in also if pair[1]]
        )
        kind = next(iter(kinds), ORDINARY)
        work = find_work_dates(self._locate(reply.date_words, cost))
        reading = Reading(
            NAME,
            kind,
            round(reply.confidence, 4),
            words if kind == reply.kind else kinds[kind],
            sure=kind == ORDINARY or reply.confidence >= SURE_FROM,
            place=self._locate(reply.place, cost),
            work_start=work.start if work else None,
            work_end=work.end if work else None,
            date_words=work.words if work else "",
            also=tuple(kinds)[1:],
        )
        # No figure comes from the model. Code reads the price, and prefers the dates that it finds itself.
        return with_facts(reading, cost)

    def _locate(self, quoted: str | None, cost: Cost) -> str:
        """The description's own spelling of a quotation, or "" where it is not there."""
        if not quoted or quoted.isspace():
            return ""
        # The description has no mask in it, so the longest part beside one stands for the quotation.
        span = find_phrase(max(quoted.split(privacy.MASK), key=len), cost.description)
        self.client.count_quotes(1, span is None)
        return cost.description[span[0] : span[1]] if span else ""


def open_reader(home: Home) -> ModelReader:
    return ModelReader(llm.open_client(home))
