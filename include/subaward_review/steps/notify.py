"""What the DAG's notifier says and when, whether it arrived, and how it reaches a webhook."""

import html
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Protocol
from urllib.parse import quote

import msgspec
from msgspec import Struct

from subaward_review.alarms import history, notice
from subaward_review.alarms.judgement import Judgement
from subaward_review.domain.errors import SubawardError
from subaward_review.steps import alarms
from subaward_review.store import ledger
from subaward_review.store.home import Home, open_home

CONNECTION = "subaward_alarms"

log = logging.getLogger(__name__)
_DELIVERIES, _DELIVERIES_KEPT = "alarms/deliveries.json", 200
# A mailbox that is down begins and ends like a breach.
_MAILBOX = "Mailbox"
# Three tries must fit in the 50 seconds that Airflow gives a DAG's callback.
_SECONDS_A_TRY, _TRIES = 8, 3


class Connection(Protocol):
    """The fields of an Airflow connection."""

    conn_type: str | None
    host: str | None
    port: int | None
    schema: str | None
    login: str | None
    password: str | None

    @property
    def extra_dejson(self) -> dict[str, Any]: ...


class Message(Struct, frozen=True):
    subject: str
    #: The field that Slack, Mattermost and Google Chat show.
    text: str
    dag_run_id: str
    #: "breached", "ended" or "failed".
    status: str
    breaches: list[dict[str, Any]] = []

    @property
    def html(self) -> str:
        return "".join(
            f"<p>{html.escape(each)}</p>".replace("\n", "<br>") for each in self.text.split("\n\n")
        )


class Delivery(Struct, frozen=True):
    at: str
    dag_run_id: str
    subject: str
    #: Why it did not arrive. Empty where it did.
    problem: str
    #: The breaches that the office knows to be open, once this has arrived.
    breaches: list[str]


def deliveries(home: Home) -> list[Delivery]:
    """The latest messages, oldest first. With none to read, whatever is open is told again."""
    try:
        return msgspec.json.decode(home.read(_DELIVERIES) or b"[]", type=list[Delivery])
    except (msgspec.DecodeError, UnicodeError):
        return []


def tell(dag_run_id: str, failed: bool, airflow_url: str, send: Callable[[Message], object] | None) -> None:
    """Tell of a failed run, or of breaches that began or ended. What does not arrive is told after the next run."""
    home, past, night, judgement = None, [], [], None
    try:
        home = open_home()
        past, runs = deliveries(home), history.runs_in(ledger.entries(home))
        ours = next((each for each in reversed(runs) if each.get("dag_run_id") == dag_run_id), None)
        # In a backfill, one fault would send a message for each of years of nights.
        if dag_run_id.startswith("backfill__") or (ours and ours["trigger"] == "backfill"):
            return
        causes = (ours and ours["errors"]) or [
            "The reviews are stored, but Airflow has the run as failed."
            if ours
            else "The run left no ledger entry."
        ]
        if ours and (judgement := history.stored(home, ours["run_id"])):
            # A night that is run again late does not reopen or close what later nights have shown.
            nights = history.by_night([each for each in runs if each.get("dag_run_id")], "nightly")
            night = nights[max(nights)]
    except (SubawardError, OSError) as error:
        causes = [str(error)]
    told = now = past[-1].breaches if past else []
    if failed and not (judgement and judgement.alarming):
        subject = "Subaward review: a run failed"
        message = Message(subject, "\n\n".join([f"{subject} ({dag_run_id}).", *causes]), dag_run_id, "failed")
    elif judgement and judgement.night == history.night_of(night[-1]):
        now = [each.name for each in judgement.breaches] + [_MAILBOX] * bool(alarms.mailbox_problems(night))
        if set(now) == set(told):
            return
        message = _news(judgement, dag_run_id, now, told)
    else:
        return
    if airflow_url:
        link = f"{airflow_url.rstrip('/')}/dags/subaward_review/runs/{quote(dag_run_id, safe='')}"
        message = msgspec.structs.replace(message, text=f"{message.text}\n\n{link}")
    if problem := _sent(message, send):
        log.warning("Nobody was told: %s. See docs/alarms.md.", problem)
    made = Delivery(
        datetime.now(UTC).isoformat(), dag_run_id, message.subject, problem, told if problem else now
    )
    # The home may be the very thing that failed.
    with suppress(SubawardError, OSError):
        if home:
            home.write(_DELIVERIES, msgspec.json.encode([*past[-_DELIVERIES_KEPT:], made]))


def _news(judgement: Judgement, dag_run_id: str, now: list[str], told: list[str]) -> Message:
    began, ended = [each for each in now if each not in told], [each for each in told if each not in now]
    over = f"No longer out of band: {notice.titles(ended)}"
    subject = (
        f"Subaward review, {judgement.night}. {f'Out of band: {notice.titles(began)}' if began else over}"
    )
    said = [f"{subject}. The night's reviews are stored.", *[f"{over}."] * bool(began and ended)]
    breaches = [notice.fields(judgement, each) for each in judgement.breaches]
    text = "\n\n".join([*said, *notice.paragraphs(judgement)])
    return Message(subject, text, dag_run_id, "breached" if began else "ended", breaches)


def _sent(message: Message, send: Callable[[Message], object] | None) -> str:
    """Why a message did not go, or nothing where it went."""
    if send is None:
        return f"there is no connection {CONNECTION}"
    try:
        send(message)
    except Exception as error:  # Airflow's SMTP hook raises its own errors, smtplib's and the socket's
        return str(error) if isinstance(error, SubawardError) else f"{type(error).__name__}: {error}"[:300]
    return ""


def recipients(connection: Connection) -> str | list[str]:
    if not connection.extra_dejson.get("to"):
        raise SubawardError(f'the connection {CONNECTION} needs "to" in its extras; see docs/alarms.md')
    return connection.extra_dejson["to"]


def address(connection: Connection) -> str:
    """A form puts the whole address in `host`. A URI spreads it over the type, host, port and schema."""
    host = connection.host or ""
    if not host:
        raise SubawardError(f"the connection {CONNECTION} has no host; see docs/alarms.md")
    schemes = [each for each in (connection.schema, connection.conn_type) if each in ("http", "https")]
    scheme, _, rest = host.partition("://") if "://" in host else ((*schemes, "https")[0], "", host)
    name, slash, path = rest.partition("/")
    port = f":{connection.port}" if connection.port else ""
    tail = f"/{connection.schema}" if connection.schema not in (None, "", "http", "https") else ""
    return f"{scheme}://{name}{port}{slash}{path}{tail}"


def post(connection: Connection, message: Message) -> None:
    """A webhook's address is its secret, so no error repeats it."""
    import httpx
    from tenacity import retry, stop_after_attempt, wait_fixed

    login, password = connection.login, connection.password
    headers = {"Content-Type": "application/json"}
    if password and not login:
        headers["Authorization"] = f"Bearer {password}"
    # In a URI, the address's query becomes the connection's extras.
    query = {name: value for name, value in connection.extra_dejson.items() if isinstance(value, str)}
    url, body, auth = (
        address(connection),
        msgspec.json.encode(message),
        (login, password or "") if login else None,
    )
    refused = f"the webhook of the connection {CONNECTION} did not take the alarm"

    @retry(stop=stop_after_attempt(_TRIES), wait=wait_fixed(0.5), reraise=True)
    def send() -> None:
        try:
            whole = httpx.URL(url).copy_merge_params(query)
            reply = httpx.post(whole, content=body, headers=headers, auth=auth, timeout=_SECONDS_A_TRY)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise SubawardError(f"{refused}: {type(error).__name__}") from None
        if not reply.is_success:
            raise SubawardError(f"{refused}: status {reply.status_code}")

    # httpx logs each request's address at INFO, which is the level of Airflow's logs.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    send()
