"""A draft as six-panel text, in the layout of invoice.txt."""

from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any

from subaward_review.domain.money import dollars
from subaward_review.evals.corpus.draft import CorpusDraft


def printed(draft: CorpusDraft) -> str:
    return _template().render(
        draft=draft,
        categories=dict.fromkeys(item.category for item in draft.items),
        pick=draft.dice.choice,
        days=timedelta,
        dollars=dollars,
        round_sum=lambda cents: dollars(cents).removesuffix(draft.dice.choice((".00", ""))),
    )


@cache
def _template() -> Any:
    import jinja2  # a night loads this module, and seldom prints an invoice

    source = Path(__file__).with_name("invoice.txt").read_text("utf-8")
    return jinja2.Template(source, trim_blocks=True, undefined=jinja2.StrictUndefined)
