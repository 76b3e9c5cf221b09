"""One HTTP request to an OpenAI-compatible endpoint, and what its outcome means. Nothing here retries."""

import json
import logging
import math
import threading
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai

from subaward_review.llm.config import Config
from subaward_review.llm.errors import Adapted, Declined, NoAnswer, Stopped, Transient
from subaward_review.llm.schema import BOUNDS, without_bounds

#: A provider that asks for a longer wait is down, as far as this run is concerned.
LONGEST_WAIT_SECONDS = 120

_CAPS = ("max_completion_tokens", "max_tokens")
# How servers say that they do not take a parameter, as opposed to finding fault with its value.
_NOT_TAKEN = (
    *("unsupported", "not support", "unrecognized", "unrecognised", "unknown", "unexpected"),
    *("extra", "not permitted", "not allowed", "both", "same time", "only the default", "deprecated"),
)
_TOO_LARGE = ("too large", "at most", "exceed", "maximum", "less than")
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt", "ResponsibleAIPolicyViolation")


class Endpoint:
    def __init__(self, config: Config) -> None:
        # They log status lines and headers, which are the server's text and could echo the key.
        for name in ("openai", "httpx2", "httpcore2", "httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)
        self._config = config
        # Azure shows an address with the call's own path and a query, and there takes its key in a header.
        address = urlsplit(config.base_url)
        query = dict(parse_qsl(address.query))
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        # Else the SDK would send OPENAI_ORG_ID and OPENAI_PROJECT_ID to whichever provider this is.
        headers: dict[str, Any] = {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
        self._sdk = openai.OpenAI(
            base_url=address._replace(path=path, query="", fragment="").geturl(),
            api_key=config.api_key,
            timeout=config.timeout_seconds,
            max_retries=0,
            default_query=query,
            default_headers=headers | ({"api-key": config.api_key} if "api-version" in query else {}),
        )
        #: What the server has refused: a name of the cap, a default of ours, or "bounds" in a schema.
        self._left_out: set[str] = set()
        self._mutex = threading.Lock()

    def send(self, request: dict[str, Any]) -> dict[str, Any]:
        """The chat completion as plain JSON. No SDK error leaves here: each holds the server's words."""
        # The cap goes under both names, since a server may ignore one with no error, as Ollama does.
        body = request | dict.fromkeys(_CAPS, request["max_completion_tokens"])
        body = {name: value for name, value in body.items() if name not in self._left_out}
        if "bounds" in self._left_out:
            body["response_format"] = without_bounds(body["response_format"])
        try:
            text = self._sdk.chat.completions.with_raw_response.create(**body).http_response.text
        except openai.APITimeoutError:
            failure: NoAnswer = Transient(
                f"no reply in {self._config.timeout_seconds:g} s", maybe_billed=True
            )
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
        if status in (400, 403) and any(code in text for code in _FILTERED):
            return Declined(f"the provider's content filter refused this text (HTTP {status})")
        if status in (401, 403):
            # Providers quote parts of a refused key, so their words are left out altogether.
            return Stopped(f"the endpoint refused the key (HTTP {status}); check SUBAWARD_MODEL_API_KEY")
        if status == 402 or "insufficient_quota" in text:
            return Stopped(f"the provider's account has no credit left (HTTP {status}, insufficient_quota)")
        words = error.body.get("message") if isinstance(error.body, dict) else None
        quoted = " ".join(self._blank_key(str(words or "")).split())[:200]
        said = f"HTTP {status}: {quoted}" if quoted else f"HTTP {status}"
        if status == 404:
            return Stopped(f"no such endpoint or model ({said}); check SUBAWARD_MODEL_BASE_URL and _NAME")
        if status in (408, 409, 429) or status >= 500:
            wait = _retry_after(error.response.headers)
            if wait is not None and wait > LONGEST_WAIT_SECONDS:
                return Stopped(f"the endpoint asks for a wait of {wait:,.0f} s ({said})")
            return Transient(f"the endpoint is busy or failing ({said})", wait, maybe_billed=status == 504)
        if part := self._not_taken(text, sent):
            with self._mutex:
                # Two threads may be refused at once, and one name of the cap must stay.
                if part not in _CAPS or self._left_out.isdisjoint(_CAPS):
                    self._left_out.add(part)
            return Adapted(f"the endpoint does not take {part} ({said})")
        named = [name for name in ("temperature", "seed") if name in said]
        hint = f"; set SUBAWARD_MODEL_{named[0].upper()}=none to leave it out" if named else ""
        hint = "; lower SUBAWARD_MODEL_MAX_OUTPUT_TOKENS" if any(cap in said for cap in _CAPS) else hint
        return NoAnswer(f"the endpoint refused the request ({said}){hint}")

    def _not_taken(self, text: str, sent: dict[str, Any]) -> str | None:
        """The part of a request that a refusal says the server does not take at all."""
        if any(bound in text and f'"{bound}"' in json.dumps(sent["response_format"]) for bound in BOUNDS):
            return "bounds"
        lowered = text.lower()
        if any(words in lowered for words in _TOO_LARGE) or not any(words in lowered for words in _NOT_TAKEN):
            return None
        caps = [name for name in _CAPS if name in lowered] if sent.keys() >= set(_CAPS) else []
        # Where both are named, the first is the one refused: "X is not supported. Use Y instead."
        defaults = [name for name in self._config.optional if name in sent and name in lowered]
        return next(iter(sorted(caps, key=lowered.index) + defaults), None)

    def _blank_key(self, text: str) -> str:
        key = self._config.api_key
        # Local servers take a placeholder such as "none", which is no secret and may be in a reply.
        if len(key) < 6 or (key.isalpha() and len(key) < 12):
            return text
        return text.replace(json.dumps(key)[1:-1], "[key]").replace(key, "[key]")


def _retry_after(headers: Any) -> float | None:
    """Seconds to wait, from milliseconds, seconds or an HTTP date."""
    for name, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(ValueError):
            if math.isfinite(seconds := float(headers.get(name, "")) / scale):
                return max(seconds, 0)
    with suppress(ValueError):
        return max(parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time(), 0)
    return None
