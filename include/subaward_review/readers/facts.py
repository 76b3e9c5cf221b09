"""Adds to a reading the facts that code can find for itself: the price of one item, and the work's dates."""

from msgspec.structs import replace

from subaward_review.domain import categories
from subaward_review.domain.reading import EQUIPMENT, Cost, Reading
from subaward_review.readers.prices import find_price
from subaward_review.readers.work_dates import find_work_dates


def with_facts(reading: Reading, cost: Cost) -> Reading:
    if EQUIPMENT in (reading.kind, reading.if_excluded) or cost.category == categories.EQUIPMENT:
        quantity, unit_price_cents, words = find_price(cost.description, cost.amount_cents)
        reading = replace(reading, quantity=quantity, unit_price_cents=unit_price_cents, price_words=words)
    if work := find_work_dates(cost.description):
        reading = replace(reading, work_start=work.start, work_end=work.end, date_words=work.words)
    return reading
