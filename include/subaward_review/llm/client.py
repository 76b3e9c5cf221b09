"""Ask a model a question and get a typed answer, having paid for it at most once."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
import tenacity

from subaward_review.llm import replies
from subaward_review.llm.config import Config
from subaward_review.llm.errors import Adapted, Declined, NoAnswer, Stopped, Transient
from subaward_review.llm.meter import Meter
from subaward_review.llm.rates import load_rates, rate_for
from subaward_review.llm.replies import Exchange
from subaward_review.llm.schema import parse_reply, response_format
from subaward_review.llm.switches import require_paid
from subaward_review.llm.usage import Usage
from subaward_review.store.home import Home

if TYPE_CHECKING:
    from subaward_review.llm.endpoint import Endpoint

T = TypeVar("T")
R = TypeVar("R")

#: This many requests in a row that fail, each after its retries, mean that the endpoint is down.
DEAD_AFTER = 3
#: English runs near four bytes a token. Three leaves room for figures and codes.
BYTES_PER_TOKEN = 3
BACKOFF = tenacity.wait_exponential(multiplier=0.5, max=20) + tenacity.wait_random(0, 0.25)
REPAIR = "That reply cannot be used: {problem}. Answer again, briefly, with only the JSON object."


class Client:
    """Safe to share between threads."""

    def __init__(self, home: Home, config: Config, replay_only: bool = False) -> None:
        if not replay_only:
            require_paid(True)
        self.home, self.config, self.replay_only = home, config, replay_only
        self.model = config.name
        self.rate = rate_for(config.name, load_rates(home, datetime.now(UTC).date()))
        #: What this client spent.
        self.usage = Usage()
        #: What the replies behind its answers took when they were bought, now or earlier.
        self.answer_usage = Usage()
        #: Why it makes no more calls. Stored replies are still served.
        self.stopped: str | None = None
        #: Told of each call as soon as it is in `usage`, from the thread that made it.
        self.on_call: Callable[[], None] = lambda: None
        self._closing = threading.Event()
        self._meter = Meter(home, config.limits, sleep=self._wait)
        self._endpoint: Endpoint | None = None
        self._failures_in_a_row = 0
        self._mutex = threading.Lock()

    def ask(self, system: str, user: str, reply_type: type[T], repeat: int = 0) -> T:
        """`system` is the stable prefix, which providers cache. Another `repeat` buys a fresh sample.

        Raises `NoAnswer`, or its subclass `Declined` or `Stopped`.
        """
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        try:
            for repairing in (False, True):
                exchange = self._exchange(self._request(messages, reply_type), repeat, repairing)
                exchange.require_answer()
                text, cut = exchange.text, exchange.was_cut_off
                try:
                    return parse_reply(text, reply_type)
                except (msgspec.DecodeError, RecursionError) as error:
                    # The words sent back are part of the repair's key, so they must not vary with a library.
                    problem = "it was cut off" if cut else "it is not JSON that fits the schema"
                    detail = "raise SUBAWARD_MODEL_MAX_OUTPUT_TOKENS" if cut else str(error)[:120]
                messages = [
                    *messages,
                    {"role": "assistant", "content": text[:2000] or "(nothing)"},
                    {"role": "user", "content": REPAIR.format(problem=problem)},
                ]
            raise NoAnswer(f"the model's reply could not be used, even after a repair: {problem} ({detail})")
        except NoAnswer:
            self._count(Usage(failed=1))
            raise

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Run work that calls `ask` on several items at once, and keep their order."""
        with ThreadPoolExecutor(self.config.concurrency) as pool:
            try:
                return list(pool.map(work, items))
            except BaseException:
                # On Ctrl-C or a task's time-out, calls in flight are stored and no new one starts.
                self._stop("the run was interrupted")
                raise

    def count_quotes(self, checked: int, not_located: int) -> None:
        self._count(Usage(quotes_checked=checked, quotes_not_located=not_located))

    def fingerprint(self, system: str, reply_type: type) -> str:
        """Changes whenever the prompt, the schema, the model or its settings do."""
        return replies.key_of(self._request([{"role": "system", "content": system}], reply_type))[:8]

    def _request(self, messages: list[dict[str, str]], reply_type: type) -> dict[str, Any]:
        return {
            "model": self.model,
            "messages": messages,
            "response_format": response_format(reply_type),
            "max_completion_tokens": self.config.max_output_tokens,
            **self.config.sampling,
        }

    def _exchange(self, request: dict[str, Any], repeat: int, repairing: bool) -> Exchange:
        key, repairs = replies.key_of([request, repeat]), Usage(repairs=int(repairing))
        exchange = stored = replies.load(self.home, key)
        if exchange is None:
            if self.replay_only:
                raise NoAnswer("no stored reply to replay for this question, model and settings")
            self._check_running()
            # Whoever holds the lock buys the reply. Keys share 4,096 locks, so that the locks do not pile up.
            with self.home.lock(f"model-reply-{key[:3]}"):
                stored = replies.load(self.home, key)  # another run may have bought it while we waited
                exchange = stored or self._buy(key, request, repeat)
        with self._mutex:
            self.usage += Usage(replayed=1) if stored else repairs
            self.answer_usage += exchange.usage + repairs
        return exchange

    def _buy(self, key: str, request: dict[str, Any], repeat: int) -> Exchange:
        # The SDK takes over a second to import, which a run of stored replies need not spend.
        from subaward_review.llm.endpoint import Endpoint

        with self._mutex:
            endpoint = self._endpoint = self._endpoint or Endpoint(self.config)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(Transient),
            stop=tenacity.stop_after_attempt(self.config.attempts),
            wait=_retry_wait,
            sleep=self._wait,
            reraise=True,
        )
        try:
            exchange = retrying(self._call, endpoint, key, request, repeat)
        except NoAnswer as error:
            with self._mutex:
                self._failures_in_a_row = 0 if isinstance(error, Declined) else self._failures_in_a_row + 1
                if isinstance(error, Stopped):
                    self._stop(str(error))
                elif self._failures_in_a_row >= DEAD_AFTER:
                    self._stop(f"stopped calling after {DEAD_AFTER} failures in a row; the last: {error}")
            raise
        self._failures_in_a_row = 0
        return exchange

    # Learning what a server takes uses up no attempt. It ends, since a request has only so many parts.
    @tenacity.retry(retry=tenacity.retry_if_exception_type(Adapted))
    def _call(self, endpoint: "Endpoint", key: str, request: dict[str, Any], repeat: int) -> Exchange:
        self._check_running()
        sent, cap = len(msgspec.json.encode(request)) // BYTES_PER_TOKEN, self.config.max_output_tokens
        worst = self.rate.microdollars(sent, 0, cap) if self.rate else 0
        reservation = self._meter.reserve(sent + cap, worst)
        started = time.monotonic()
        try:
            response = endpoint.send(request)
        except NoAnswer as error:
            self._count(_a_call(started))
            self.on_call()
            if not error.maybe_billed:
                self._meter.settle(reservation, 0, 0)
            raise
        usage = replies.usage_of(response, self.rate) + _a_call(started)
        self._count(usage)
        exchange = Exchange(
            at=datetime.now(UTC), repeat=repeat, request=request, response=response, usage=usage
        )
        self.home.write(replies.path_of(key), msgspec.json.encode(exchange))
        self.on_call()
        tokens, cost = usage.input_tokens + usage.output_tokens, usage.cost_microdollars or 0
        if usage.unmetered:
            tokens, cost = sent + len(exchange.text) // BYTES_PER_TOKEN, worst
        self._meter.settle(reservation, tokens, cost)
        return exchange

    def _count(self, usage: Usage) -> None:
        with self._mutex:
            self.usage += usage

    def _stop(self, reason: str) -> None:
        self.stopped = self.stopped or reason
        self._closing.set()

    def _check_running(self) -> None:
        if self.stopped:
            raise Stopped(self.stopped)

    def _wait(self, seconds: float) -> None:
        self._closing.wait(seconds)
        self._check_running()


def _retry_wait(state: tenacity.RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "retry_after", None)
    return BACKOFF(state) if asked is None else asked


def _a_call(started: float) -> Usage:
    return Usage(calls=1, latency_ms=round((time.monotonic() - started) * 1000))
