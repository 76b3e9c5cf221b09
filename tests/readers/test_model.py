import json
import os
from datetime import date

import pytest

from subaward_review.domain.reading import KINDS, Cost, Reading, Unread, Withheld
from subaward_review.readers import model, open_reader
from subaward_review.readers.privacy import MASK
from subaward_review.store.home import open_home
from tests.llm.server import Provider, error, reading, user_text

WINE = Cost("Red WINE for the visit", "Travel", 8600)
TIPS = Cost("Pipette tips", "Supplies", 4100)


@pytest.fixture
def provider(monkeypatch):
    with Provider() as started:
        yield started.use(monkeypatch, ATTEMPTS=1)


@pytest.fixture
def reader(provider, tmp_path):
    return open_reader("model", open_home(tmp_path))


def test_only_description_category_and_amount_are_sent_and_never_pay(provider, reader):
    pay = [Cost("A. Person", category, 1) for category in ("Personnel", "Fringe", "Postdoc salaries")]
    assert reader.read([*pay, WINE]) == [*[Withheld("model")] * 3, Reading("model", "alcohol", 0.95, "WINE")]
    [request] = provider.requests
    assert request["messages"][0]["content"] == model.PROMPT
    assert json.loads(user_text(request)) == {
        "category": "Travel",
        "amount": "$86.00",
        "description": WINE.description,
    }


def test_a_new_mix_of_lines_pays_only_for_the_new_ones(provider, reader, tmp_path):
    [first, _] = reader.read([WINE, WINE])
    later = open_reader("model", open_home(tmp_path))
    assert later.read([TIPS, WINE])[1] == first
    assert (len(provider.requests), later.usage.calls, later.usage.replayed) == (2, 1, 1)


def test_a_failure_is_unread(provider, reader):
    provider.script(error(500))
    [answer] = reader.read([WINE])
    assert isinstance(answer, Unread)
    assert "HTTP 500" in answer.reason


@pytest.mark.parametrize("words", ["champagne", "", "pipe"])
def test_a_hidden_cost_whose_words_are_not_in_the_line_is_discarded(provider, reader, words):
    provider.script(reading("alcohol", words))
    assert isinstance(reader.read([TIPS])[0], Unread)
    assert reader.usage.quotes_not_located == reader.usage.quotes_checked == bool(words)


def test_other_quotes_are_dropped_one_by_one(provider, reader):
    also = [{"kind": "alcohol", "words": "sake"}, {"kind": "lobbying", "words": "senator"}]
    provider.script(reading("foreign_travel", "Kyoto", also=also, place="Japan", date_words="May 2020"))
    assert reader.read([Cost("Hotel in Kyoto, with sake", "Travel", 90000)]) == [
        Reading("model", "foreign_travel", 0.95, "Kyoto", also=("alcohol",))
    ]


def test_a_doubtful_reading_is_a_question(provider, reader):
    provider.script(reading("alcohol", "wine", confidence=0.5))
    assert reader.read([WINE])[0].sure is False


def test_code_reads_the_price_and_takes_no_figure_from_the_model(provider, reader):
    provider.script(reading("equipment", "Camera", quantity=40, unit_price_cents=1))
    [answer] = reader.read([Cost("Camera, 4 units at $2,500.00 each", "Supplies", 1_000_000)])
    assert (answer.quantity, answer.unit_price_cents) == (4, 250_000)


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("2024-03-05 to 2024-04-01", date(2024, 3, 5), date(2024, 4, 1)),
        ("07/09/2024", date(2024, 7, 9), date(2024, 9, 7)),
        ("last June", None, None),
        ("2024-02-30", None, None),
    ],
)
def test_code_reads_the_dates_that_the_model_points_to(provider, reader, words, start, end):
    provider.script(reading(date_words=words))
    [answer] = reader.read([Cost(f"Transcription of archive records, {words}", "Consultant", 50000)])
    assert (answer.work_start, answer.work_end) == (start, end)


def test_the_schema_stops_a_model_that_repeats_itself(provider, reader):
    reader.read([TIPS])
    fields = provider.requests[0]["response_format"]["json_schema"]["schema"]["properties"]
    assert (fields["also"]["maxItems"], fields["words"]["maxLength"]) == (2, 100)
    assert {"type": "string", "maxLength": 100} in fields["date_words"]["anyOf"]


def test_a_provider_that_refuses_bounds_is_asked_without_them(provider, tmp_path, monkeypatch):
    provider.use(monkeypatch, ATTEMPTS=2)
    reader = open_reader("model", open_home(tmp_path))
    long = "Wine " * 30 + "glasses"
    provider.script(error(400, "Invalid schema: 'maxLength' is not permitted"), reading("alcohol", long))
    assert reader.read([Cost(long, "Other", 100)])[0].words == long
    assert ["maxLength" in json.dumps(request) for request in provider.requests] == [True, False]


def test_the_prompt_explains_every_kind():
    guide = model.PROMPT.split("Kinds:\n")[1].split("\n\n")[0]
    assert [line[2:].split(":")[0] for line in guide.splitlines()] == list(KINDS)
    assert f"{MASK} stands for a name" in model.PROMPT


@pytest.mark.llama
def test_a_real_server_gives_replies_of_the_right_shape(tmp_path, monkeypatch):
    """A tiny model's answers are wrong, so only their shape is held. docs/testing.md starts the server."""
    settings = {
        "BASE_URL": os.environ.get("LLAMA_SERVER_URL", "http://127.0.0.1:8081/v1"),
        "NAME": "local-llama",
        "API_KEY": "none",
        "MAX_OUTPUT_TOKENS": "700",
        "TIMEOUT_SECONDS": "600",
        "CONCURRENCY": "1",
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"SUBAWARD_MODEL_{name}", value)
    first, second = (open_reader("model", open_home(tmp_path)) for _ in range(2))
    answers = first.read([WINE, TIPS])
    assert first.usage.failed == 0, answers
    assert first.usage.input_tokens > first.usage.cached_tokens > 0
    assert first.usage.output_tokens > 0
    assert first.usage.cost_microdollars is None
    for cost, answer in zip([WINE, TIPS], answers, strict=True):
        assert answer.words in cost.description if isinstance(answer, Reading) else "quoted" in answer.reason
    assert second.read([WINE, TIPS]) == answers
    assert second.usage.calls == 0
