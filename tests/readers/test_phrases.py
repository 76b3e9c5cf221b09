from subaward_review.domain.reading import Cost
from subaward_review.readers.phrases import PhraseReader


def read(description, category="Other"):
    return PhraseReader().read([Cost(description, category, 1_000_000)])[0]


def test_a_keyword_decides_whatever_its_context():
    assert (read("Wine for the reception").kind, read("Wine for the reception").words) == ("alcohol", "Wine")
    assert read("Isopropyl alcohol").kind == "alcohol"
    assert read("Swine feed").kind == "ordinary"


def test_upkeep_is_no_purchase():
    assert read("Microscope repair").kind == "ordinary"


def test_a_line_in_the_equipment_column_gets_its_price_and_dates():
    reading = read("Loggers, 4 @ $2,500, installed 2024-03-15", "Equipment")
    assert (reading.kind, reading.quantity, reading.unit_price_cents) == ("equipment", 4, 250_000)
    assert reading.date_words == "2024-03-15"
