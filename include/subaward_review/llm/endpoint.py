"""One HTTP request to an OpenAI-compatible endpoint, and what its outcome means. Nothing here retries."""

import json
import logging
import math
import re
import time
from email.utils import parsedate_to_datetime
from typing import Any

import openai

from subaward_review.llm.config import Config
from subaward_review.llm.errors import NoAnswer, Stopped
from subaward_review.llm.schema import BOUNDS, without_bounds

#: A provider that asks for a longer wait is down, as far as this run is concerned.
LONGEST_WAIT_SECONDS = 120


class Transient(NoAnswer):
    """Worth another try. `maybe_billed` means that the provider may have done the work."""

    def __init__(self, message: str, retry_after: float | None = None, maybe_billed: bool = False) -> None:
        super().__init__(message)
        self.retry_after, self.maybe_billed = retry_after, maybe_billed


class Endpoint:
    def __init__(self, config: Config) -> None:
        # They log status lines and headers, which are the server's text and could echo the key.
        for name in ("openai", "httpx2", "httpcore2", "httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)
        self._key = config.api_key
        self._timeout = config.timeout_seconds
        self._sdk = openai.OpenAI(
            base_url=config.base_url,
            api_key=config.api_key,
            timeout=config.timeout_seconds,
            max_retries=0,
            # Else the SDK would send OPENAI_ORG_ID and OPENAI_PROJECT_ID to whichever provider this is.
            default_headers={"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit},  # type: ignore[dict-item]
        )
        # Servers differ on both, and say so in their first refusal.
        self._cap_name = "max_completion_tokens"
        self._takes_bounds = True

    def send(self, request: dict[str, Any]) -> dict[str, Any]:
        """The chat completion as plain JSON. No SDK error leaves here: each holds the server's words."""
        body = dict(request)
        body[self._cap_name] = body.pop("max_completion_tokens")
        if not self._takes_bounds:
            body["response_format"] = without_bounds(body["response_format"])
        try:
            text = self._sdk.chat.completions.with_raw_response.create(**body).http_response.text
        except openai.APITimeoutError:
            failure: NoAnswer = Transient(f"no reply in {self._timeout:g} s", maybe_billed=True)
        except openai.APIConnectionError as error:
            reached = type(error.__cause__).__name__ != "ConnectError"
            what = "dropped the connection" if reached else "cannot be reached (SUBAWARD_MODEL_BASE_URL)"
            failure = Transient(f"the endpoint {what}", maybe_billed=reached)
        except openai.APIStatusError as error:
            failure = self._refusal(error, body)
        else:
            return self._completion(text)
        raise failure

    def _completion(self, text: str) -> dict[str, Any]:
        try:
            # Spelt afresh, so that no escape hides the key and no lone surrogate or NaN reaches the store.
            plain = json.dumps(json.loads(text, parse_constant=lambda _: None), ensure_ascii=False)
            response = json.loads(self._blank_key(plain.encode(errors="replace").decode()))
        except (ValueError, RecursionError):
            response = None
        if not isinstance(response, dict) or not isinstance(response.get("choices"), list):
            what = "a web page" if text.lstrip().startswith("<") else "something else"
            raise Transient(f"the endpoint sent {what} in place of a chat completion", maybe_billed=True)
        return response

    def _refusal(self, error: openai.APIStatusError, sent: dict[str, Any]) -> NoAnswer:
        status, text = error.status_code, error.response.text
        if status in (401, 403):
            # Providers quote parts of a refused key, so their words are left out altogether.
            return Stopped(f"the endpoint refused the key (HTTP {status}); check SUBAWARD_MODEL_API_KEY")
        if status == 402 or "insufficient_quota" in text:
            return Stopped(f"the provider's account has no credit left (HTTP {status}, insufficient_quota)")
        words = error.body.get("message") if isinstance(error.body, dict) else None
        said = f"HTTP {status}" + (
            f": {' '.join(self._blank_key(str(words)).split())[:200]}" if words else ""
        )
        if status == 404:
            return Stopped(f"no such endpoint or model ({said}); check SUBAWARD_MODEL_BASE_URL and _NAME")
        if status in (408, 409, 429) or status >= 500:
            wait = _retry_after(error.response.headers)
            if wait is not None and wait > LONGEST_WAIT_SECONDS:
                return Stopped(f"the endpoint asks for a wait of {wait:,.0f} s ({said})")
            return Transient(f"the endpoint is busy or failing ({said})", wait, maybe_billed=status == 504)
        if "max_completion_tokens" in sent and "max_completion_tokens" in text:
            self._cap_name = "max_tokens"
            return Transient(f"the endpoint does not take max_completion_tokens ({said})", retry_after=0)
        if any(bound in text and f'"{bound}"' in json.dumps(sent["response_format"]) for bound in BOUNDS):
            self._takes_bounds = False
            return Transient(f"the endpoint does not take bounds in a schema ({said})", retry_after=0)
        named = [name for name in ("temperature", "seed") if name in said]
        hint = f"; set SUBAWARD_MODEL_{named[0].upper()}=none to leave it out" if named else ""
        return NoAnswer(f"the endpoint refused the request ({said}){hint}")

    def _blank_key(self, text: str) -> str:
        # Local servers take a placeholder such as "none", which is no secret and may be in a reply.
        if len(self._key) < 6 or (self._key.isalpha() and len(self._key) < 12):
            return text
        spellings = (self._key, json.dumps(self._key)[1:-1])
        return re.sub("|".join(map(re.escape, spellings)), "[key]", text)


def _retry_after(headers: Any) -> float | None:
    """Seconds to wait, from milliseconds, seconds or an HTTP date."""
    for name, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
        try:
            if math.isfinite(seconds := float(headers.get(name, "")) / scale):
                return max(seconds, 0)
        except ValueError:
            continue
    try:
        return max(parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time(), 0)
    except ValueError:
        return None
