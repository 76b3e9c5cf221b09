"""A reviewer's actions, each through the form that the page draws."""

import csv
import io
import json
from datetime import timedelta

import pytest

from subaward_review import project
from subaward_review.office.register import register_terms
from subaward_review.office.verify import verify_home
from subaward_review.store import Store, ledger
from subaward_review.terms.file import read_terms_file
from tests.web import sender
from tests.web.visiting import client_of, page, press, soup, token, upload, words

pytestmark = pytest.mark.usefixtures("no_suites")

WINE = "Red wine for the yeast assay"


@pytest.fixture(autouse=True)
def office(home, monkeypatch):
    monkeypatch.setenv("SUBAWARD_READER", "phrases")
    register_terms(home, read_terms_file("terms.yaml", sender.TERMS))
    yield
    assert verify_home(home).problems == []


def take_in(client, month, **changes):
    """The address of the invoice's page."""
    return upload(client, {f"{month}.pdf": sender.invoice(month, **changes)}).url.path


def state(shown):
    return words(shown.h1.select_one(".badge"))


def stored(home, path):
    with Store(home) as store:
        return store.review(path.rpartition("/")[2])


def listed(client, **query):
    return [words(each) for each in page(client, "/queue", **query).select("tbody th")]


def test_every_value_and_line_leads_to_its_box_on_the_senders_page(client):
    path = take_in(client, 1, supplies=WINE)
    shown = page(client, path)
    boxes = {f"#{each['id']}": each for each in shown.select("rect.spot")}
    placed = {words(each): boxes[each["href"]] for each in shown.select("a.placed")}
    assert {"UV-001", sender.SUBAWARD, "$9,000.00", "2026-01-31", "Supplies"} <= placed.keys()
    assert shown.select("rect.warn") == [placed["Supplies"]]
    assert client.get(shown.select_one(".sheet img")["src"]).content.startswith(b"\x89PNG")
    assert client.get(f"{path}/source").content == sender.invoice(1, WINE)
    assert client.get(f"{path}/pages/2.png").status_code == 404


def test_one_click_answers_a_question_and_the_next_invoice_asks_none(client):
    shown = page(client, take_in(client, 1, subaward=""))
    assert state(shown) == "Question" and {words(each) for each in shown.select(".costs .badge")} == {
        "not checked"
    }
    answered = soup(press(client, shown, sender.SUBAWARD))
    following = take_in(client, 2, subaward="")
    assert state(answered) == state(page(client, following)) == "PAY"
    undone = soup(press(client, page(client, take_in(client, 1, subaward="")), "Undo"))
    assert state(undone) == "Question" and "also changed the review of UV-002" in words(undone)
    assert state(page(client, following)) == "Question"


def test_an_answer_about_a_term_is_saved_in_the_terms_once(home, client):
    path = take_in(client, 1, supplies="Centrifuge")
    values = {"lines.2.amount": "7,000", "lines.4.amount": "2,375", "total": "14,125"}
    press(client, page(client, f"{path}/values"), "Save", **values)
    press(client, page(client, f"{path}/cost", line=2), "Save", kind="equipment", why="A durable item")
    shown = page(client, path)
    assert "no equipment threshold" in words(shown.select_one(".question"))
    for _ in range(2):
        assert not soup(press(client, shown, "$5,000.00: save")).select(".question")
    with Store(home) as store:
        assert store.terms(sender.SUBAWARD).equipment_threshold_cents == 5000_00
    assert [each["by"] for each in ledger.entries(home, "terms")] == ["", "ana"]


@pytest.mark.parametrize(
    "values",
    [{"total": "9,100"}, {"lines.3": "removed"}, {"lines.5.category": "travel", "lines.5.amount": "80"}],
)
def test_a_correction_is_checked_shown_as_a_persons_and_undone_to_the_cent(home, client, values):
    path = take_in(client, 1)
    before = stored(home, path)
    shown = soup(press(client, page(client, f"{path}/values"), "Save", **values))
    assert state(shown) == "HOLD" and "total-mismatch" in words(shown)
    assert shown.select(".keyed") or values == {"lines.3": "removed"}
    assert ledger.entries(home)[-1]["values"].keys() == values.keys()
    assert state(soup(press(client, shown, "Undo"))) == "PAY" and stored(home, path) == before


def test_a_form_with_a_slip_keeps_what_was_typed_and_one_unchanged_records_nothing(home, client):
    form = page(client, take_in(client, 1) + "/values")
    refused = soup(press(client, form, "Save", **{"lines.2.amount": "lots", "po_number": "P-7"}), 400)
    assert "Line 2 amount" in words(refused.select_one("[role=alert]"))
    assert refused.select_one("[name=po_number]")["value"] == "P-7"
    assert "Nothing was changed" in press(client, form, "Save").text and not ledger.entries(home, "decision")


def test_a_ledger_row_is_corrected_by_itself_and_its_wording_is_remembered(home, client):
    def with_ledger(month):
        path = take_in(client, month)
        assert (
            upload(client, {"gl.csv": sender.ledger(month)}, backup_for=path.split("/")[-1]).url.path == path
        )
        return path

    path = with_ledger(1)
    before = stored(home, path)
    form = page(client, page(client, path).select_one("#row-2 .edit")["href"])
    assert form.select_one("[name=kind] [selected]")["value"] == "alcohol"
    shown = soup(press(client, form, "Save", kind="ordinary", why="A reagent"))
    assert (state(shown), before.in_question_cents, stored(home, path).in_question_cents) == (
        "HOLD",
        695_00,
        500_00,
    )
    assert "A person says this is an ordinary cost" in words(shown.select_one("#row-2"))
    assert stored(home, with_ledger(2)).in_question_cents == 500_00
    press(client, page(client, path), "Undo")
    assert stored(home, path) == before
    press(
        client, page(client, f"{path}/cost", line=2), "Save", kind="ordinary", why="Only the line's own words"
    )
    assert stored(home, path).in_question_cents == 695_00


def test_a_quarantined_file_is_replaced_under_any_name_and_keeps_its_date(home, client):
    first = project.today() - timedelta(9)
    shown = soup(upload(client, {"scan.pdf": b"%PDF-1.4 nothing"}, received=str(first)))
    assert state(shown) == "Quarantined"
    path = upload(
        client, {"new.pdf": sender.invoice(1)}, replaces=shown.select_one("[name=replaces]")["value"]
    ).url.path
    assert stored(home, path).received == first and "Nothing is quarantined" in words(
        page(client, "/quarantine")
    )


def test_a_quarantined_file_is_dismissed_reopened_keyed_in_and_given_back(client):
    path = upload(client, {"note.txt": f"From {sender.NAME.upper()}: we are owed eighty.".encode()}).url.path
    assert sender.NAME in words(page(client, "/quarantine").tbody)
    dismissed = soup(press(client, page(client, path), "Dismiss", why="A note"))
    assert "note.txt" in words(page(client, "/quarantine", show="dismissed"))
    form = page(
        client, soup(press(client, dismissed, "Reopen", why="A bill")).select_one("[href$=values]")["href"]
    )
    assert "we are owed eighty" in words(form.select_one(".viewer"))
    typed = {
        "invoice": "7",
        "subaward": sender.SUBAWARD,
        "period.start": "2026-01-01",
        "period.end": "2026-01-31",
    }
    typed |= {"lines.1.category": "Travel", "lines.1.amount": "80", "certification": "yes", "signed": "yes"}
    keyed = soup(press(client, form, "Save", total="80", **typed))
    assert state(keyed) == "PAY" and "Given by a person" in words(keyed)
    assert state(soup(press(client, keyed, "Undo"))) == "Quarantined"


def test_ledger_detail_and_terms_that_came_among_the_invoices_go_where_they_belong(home, client):
    path = take_in(client, 1)
    assert "had come before" in upload(client, {"copy.pdf": sender.invoice(1)}).text
    stray = soup(upload(client, {"GL detail.csv": sender.ledger(1)}))
    for _ in range(2):
        assert (
            state(soup(press(client, stray, "Add it", invoice=stray.select("option")[1]["value"]))) == "HOLD"
        )
    assert stored(home, path).in_question_cents == 695_00
    terms = soup(upload(client, {"terms.yaml": sender.TERMS.replace(b"200000", b"250000")}))
    assert "$250,000.00" in words(soup(press(client, terms, "Read it as terms")))
    assert "Nothing is quarantined" in words(page(client, "/quarantine"))


def test_a_stale_decision_is_refused_with_the_change_and_a_double_click_is_one(home, client):
    path, ben = take_in(client, 1), client_of(home, "ben")
    stale = page(client, path)
    press(ben, page(ben, f"{path}/values"), "Save", total="1")
    assert "Total set to $1.00 by ben" in words(soup(press(client, stale, "Send on"), 409))
    fresh = page(client, path)
    assert [state(soup(press(client, fresh, "Return to sender"))) for _ in range(2)] == ["Returned"] * 2
    assert [each["action"] for each in ledger.entries(home, "decision")] == ["corrected", "returned"]
    assert client.get(page(client, path).select_one("[href$='letter.pdf']")["href"]).content[:4] == b"%PDF"


def test_a_letter_that_cannot_be_written_does_not_blame_the_records(home, client):
    home.write("templates/letter.md", "京 {{ invoice }}".encode())
    path = take_in(client, 1)
    said = words(soup(client.get(f"{path}/letter.pdf"), 400))
    assert "The letter was not written" in said and "take the letter as text" in said
    assert client.get(f"{path}/letter.md").text.startswith("京")


def test_sending_on_a_held_invoice_among_others_asks_first(home, client):
    upload(client, {"1.pdf": sender.invoice(1), "2.pdf": sender.invoice(2, WINE)})
    queue = page(client, "/queue")
    asked = soup(
        press(client, queue, "Send on", seen=[each["value"] for each in queue.select("[name=seen]")])
    )
    assert "1 of the 2" in words(asked) and "UV-002" in words(asked) and not ledger.entries(home, "decision")
    assert "Nothing is waiting" in words(
        soup(press(client, asked, "Send on anyway", why="Allowed by the sponsor"))
    )
    assert listed(client, show="closed") == ["UV-002", "UV-001"]


def test_the_queue_is_parted_filtered_searched_and_downloaded_as_shown(client):
    take_in(client, 1)
    take_in(client, 2, supplies=WINE)
    take_in(client, 3, subaward="")
    assert [listed(client, show=each) for each in ("pay", "sender", "questions")] == [
        ["UV-001"],
        ["UV-002"],
        ["UV-003"],
    ]
    queue = page(client, "/queue")
    for search in ("unallowable", "v-002", "$1,250.00 YEAST", "625", "universite wine", "verrow alcohol"):
        assert listed(client, search=search) == ["UV-002"], search
    assert listed(client, run=queue.select("[name=run] option")[1]["value"]) == ["UV-003"]
    for chosen in ({"attribute": "PI=Ada Verrow"}, {"sender": sender.NAME}, {"night": project.today()}):
        assert len(listed(client, **chosen)) == 3
    assert listed(client, attribute="PI=Another") == listed(client, due="overdue") == []
    shown = page(client, "/queue", show="sender")
    sheet = client.get(shown.select_one("[href*='.csv']")["href"]).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert words(shown.select_one(".stake")) == "$1,250.00 + $625.00 indirect"
    assert (row["in_question"], row["indirect_in_question"]) == ("1250.00", "625.00")
    assert client.get("/queue.xlsx").content[:2] == b"PK"


def test_a_pay_shows_its_note_and_no_terms_leads_to_adding_them(client):
    upload(client, {f"{month}.pdf": sender.invoice(month) for month in (1, 3)})
    assert "Note:" in words(page(client, "/queue", search="UV-003").tbody)
    shown = page(client, take_in(client, 2, subaward="OTHER-9", name="Eastfell College"))
    assert {words(each) for each in shown.select(".costs .badge")} == {"not checked"}
    assert shown.select_one(".question .main")["href"].startswith("/terms/new?invoice=")


def test_an_upload_tells_its_progress_and_then_where_to_go(home, client):
    sent = {"data": {"token": token(client)}, "headers": {"accept": "text/event-stream"}}
    files = [("files", (f"{month}.pdf", sender.invoice(month))) for month in (1, 2)]
    told = [json.loads(line) for line in client.post("/upload", files=files, **sent).iter_lines()]
    assert (
        sum(each.get("read", 0) for each in told) == 2
        and len(page(client, told[-1]["go"]).select("tbody tr")) == 2
    )
    assert (ledger.entries(home)[-1]["trigger"], ledger.entries(home)[-1]["by"]) == ("upload", "ana")
    sent["data"]["received"] = "2999-01-01"
    assert "after today" in client.post("/upload", files=files, **sent).text
