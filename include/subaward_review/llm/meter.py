"""Limits for the minute and the day. They are kept in the home, so they hold across tasks and machines.

A call's worst case is reserved before it is made and corrected afterwards, so a killed run can only
overstate what was spent.
"""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Literal

import msgspec

from subaward_review.llm.config import Limits
from subaward_review.llm.errors import NoAnswer, Stopped
from subaward_review.llm.usage import cost_text
from subaward_review.store.home import Home

PATH = "model/meter.json"
MINUTE = 60.0
#: A call in flight may hand back most of its reservation, so a waiter looks again this often.
LOOK_AGAIN_SECONDS = 1.0


class Reservation(msgspec.Struct, array_like=True):
    id: str
    at: float
    tokens: int
    microdollars: int


class _State(msgspec.Struct):
    version: Literal[1] = 1
    day: str = ""
    calls: int = 0
    microdollars: int = 0
    last_minute: list[Reservation] = []


def _day(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


class Meter:
    def __init__(
        self,
        home: Home,
        limits: Limits,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        self.home, self.limits, self.clock, self.sleep = home, limits, clock, sleep

    def reserve(self, tokens: int, microdollars: int) -> Reservation:
        """Wait for room in the minute. Raise `Stopped` where the day has none."""
        if tokens > self.limits.tokens_per_minute:
            raise NoAnswer(f"this request may take {tokens:,} tokens, over SUBAWARD_MODEL_TOKENS_PER_MINUTE")
        while True:
            with self._state() as state:
                self._check_day(state, microdollars)
                free_tokens = self.limits.tokens_per_minute - sum(call.tokens for call in state.last_minute)
                if len(state.last_minute) < self.limits.requests_per_minute and tokens <= free_tokens:
                    reservation = Reservation(uuid.uuid4().hex[:12], self.clock(), tokens, microdollars)
                    state.last_minute.append(reservation)
                    state.calls += 1
                    state.microdollars += microdollars
                    return reservation
            self.sleep(LOOK_AGAIN_SECONDS)

    def settle(self, reservation: Reservation, tokens: int, microdollars: int) -> None:
        """Put what the call really took in the place of its reservation."""
        with self._state() as state:
            if state.day == _day(reservation.at):
                state.microdollars += microdollars - reservation.microdollars
            for call in state.last_minute:
                if call.id == reservation.id:
                    call.tokens, call.microdollars = tokens, microdollars

    def _check_day(self, state: _State, microdollars: int) -> None:
        if state.calls >= self.limits.calls_per_day:
            limit = f"{self.limits.calls_per_day:,} calls (SUBAWARD_MODEL_CALLS_PER_DAY)"
        elif state.microdollars + microdollars > self.limits.microdollars_per_day:
            limit = f"{cost_text(self.limits.microdollars_per_day)} (SUBAWARD_MODEL_DOLLARS_PER_DAY)"
        else:
            return
        raise Stopped(f"another call could pass the day's limit of {limit}; it starts again at 00:00 UTC")

    @contextmanager
    def _state(self) -> Iterator[_State]:
        with self.home.lock("model-meter"):
            stored = self.home.read(PATH)
            try:
                state = _State() if stored is None else msgspec.json.decode(stored, type=_State)
            except msgspec.DecodeError:
                raise Stopped(
                    f"{self.home.root}/{PATH} is damaged, so today's spend is unknown; delete it to go on"
                ) from None
            now = self.clock()
            # Only forwards: a machine whose clock is behind must not hand out the day a second time.
            if _day(now) > state.day:
                state.day, state.calls, state.microdollars = _day(now), 0, 0
            state.last_minute = [call for call in state.last_minute if abs(now - call.at) < MINUTE]
            yield state
            if (changed := msgspec.json.encode(state)) != stored:
                self.home.write(PATH, changed)
