from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from subaward_review.domain.errors import UsageError
from subaward_review.llm.config import Limits
from subaward_review.llm.errors import NoAnswer, Stopped
from subaward_review.llm.meter import PATH, Meter
from subaward_review.llm.rates import load_rates, rate_for
from subaward_review.llm.switches import paid_in_airflow, require_paid


class Clock:
    now = 1_800_000_000.0

    def sleep(self, seconds):
        self.now += seconds

    def meter(self, home, requests=100, tokens=10_000, calls=100, microdollars=1000):
        return Meter(home, Limits(requests, tokens, calls, microdollars), lambda: self.now, self.sleep)


def test_the_minutes_requests_are_shared_between_tasks(home):
    clock = Clock()
    times = [clock.meter(home, requests=2).reserve(1, 0).at - Clock.now for _ in range(5)]
    assert times == [0, 0, 60, 60, 120]


def test_tokens_wait_for_the_minute_unless_a_reservation_is_handed_back(home):
    meter = Clock().meter(home)
    meter.settle(meter.reserve(9000, 0), 1000, 0)
    assert meter.reserve(9000, 0).at == Clock.now
    assert meter.reserve(1, 0).at == Clock.now + 60
    with pytest.raises(NoAnswer, match="TOKENS_PER_MINUTE"):
        meter.reserve(10_001, 0)


def test_tasks_at_once_cannot_overspend_the_day(home):
    def reserve(_):
        try:
            return Clock().meter(home).reserve(1, 300).microdollars
        except Stopped:
            return 0

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(reserve, range(16))) == 900


def test_a_new_day_starts_at_zero_and_takes_no_refund_from_the_last(home):
    clock = Clock()
    meter = clock.meter(home)
    yesterdays = meter.reserve(1, 1000)
    clock.sleep(86_400)
    meter.reserve(1, 1000)
    meter.settle(yesterdays, 0, 0)
    for any_meter in (meter, Clock().meter(home)):
        with pytest.raises(Stopped):
            any_meter.reserve(1, 1)


def test_a_damaged_meter_does_not_read_as_nothing_spent(home):
    home.write(PATH, b"")
    with pytest.raises(Stopped, match="damaged"):
        Clock().meter(home).reserve(1, 1)


def test_the_users_card_wins_and_is_dated(home):
    home.write(
        "rates.yaml",
        b"rates:\n- {model: gpt-5-mini, as_of: 2026-01-01, input: 0.1, output: 3}\n"
        b"- {model: gpt-5-mini, as_of: 2099-01-01, input: 9, output: 9}\n",
    )
    rates = load_rates(home, date(2026, 7, 1))
    assert rate_for("gpt-5-mini-2025-08-07", rates).microdollars(1000, 500, 10) == 130
    assert rate_for("gpt-5-mini-pro", rates) is None
    home.write("rates.yaml", b"rates: [{model: m, as_of: 2026-01-01, input: -1, output: 1}]")
    with pytest.raises(UsageError, match=r"rates\.yaml"):
        load_rates(home, date(2026, 7, 1))


def test_paying_needs_the_flag_and_the_endpoint(provider, monkeypatch):
    require_paid(True)
    with pytest.raises(UsageError, match="needs --allow-paid;"):
        require_paid(False)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-lying-around")
    monkeypatch.delenv("SUBAWARD_MODEL_API_KEY")
    with pytest.raises(UsageError, match="needs SUBAWARD_MODEL_API_KEY;"):
        require_paid(True)


@pytest.mark.parametrize(
    ("allow", "nightly", "scheduled", "param", "pays"),
    [
        ("1", "1", True, False, True),
        ("1", "", True, True, False),
        ("1", "", False, True, True),
        ("1", "1", False, False, False),
        ("1", "", False, "false", False),
        ("", "1", True, True, False),
        ("true", "1", False, True, False),
    ],
)
def test_airflow_pays_behind_two_switches(provider, monkeypatch, allow, nightly, scheduled, param, pays):
    monkeypatch.setenv("SUBAWARD_ALLOW_PAID", allow)
    monkeypatch.setenv("SUBAWARD_PAID_NIGHTLY", nightly)
    assert paid_in_airflow(scheduled, param) is pays
