"""What a text says by itself, wherever it stands. Senders repeat their words, so each fact is found once."""

from functools import cached_property, lru_cache

from subaward_review.conventions.aliases import Conventions, builtin
from subaward_review.domain.categories import INDIRECT
from subaward_review.invoices.wording import Scores, by_words, column_scores
from subaward_review.text.words import words_of


class TextMeaning:
    def __init__(self, text: str, conventions: Conventions) -> None:
        self.text, self.conventions = text, conventions

    def of(self, text: str) -> "TextMeaning":
        """Another text of the same document."""
        return meaning_of(text, self.conventions)

    @cached_property
    def field(self) -> str | None:
        return self.conventions.field(self.text)

    @cached_property
    def column(self) -> str | None:
        return self.conventions.column(self.text)

    @cached_property
    def categories(self) -> tuple[str, ...]:
        return self.conventions.categories(self.text)

    @cached_property
    def names_category(self) -> bool:
        return self.conventions.names_category(self.text)

    @cached_property
    def is_plainly_named(self) -> bool:
        return self.conventions.is_plainly_named(self.text)

    @cached_property
    def is_indirect(self) -> bool:
        return self.categories[:1] == (INDIRECT,)

    @cached_property
    def as_heading(self) -> Scores:
        return column_scores(self.text, self.conventions)

    @cached_property
    def as_row(self) -> Scores:
        return by_words("rows", self.text)

    @cached_property
    def is_sum(self) -> bool:
        return "sum" in self.as_row

    @cached_property
    def whole(self) -> int:
        """The evidence that a sum is the invoice's total; below zero, that it is only a part."""
        return self.as_row.get("whole", 0)

    @cached_property
    def named_for(self) -> tuple[str, ...]:
        """The category that a sum is named for. "Total Direct and Indirect" is named for none."""
        words = words_of(self.text)
        if "direct" in words and not {"other", "labor", "labour", "salary"} & {*words}:
            return ()
        if {"including", "incl", "with", "before", "due"} & {*words} and "fringe" not in words:
            return ()
        return self.of(" ".join([word for word in words if word not in ("total", "subtotal")])).categories


meaning_of = lru_cache(maxsize=16384)(TextMeaning)
#: Of an amount, or of a column with no heading.
NO_MEANING = TextMeaning("", builtin())
