import json
from datetime import date

import pytest

from tests.llm.server import Provider, completion, user_text
from tests.writing.conftest import review_into
from tests.writing.samples import INVOICES


@pytest.mark.parametrize("name", ["letter.md", "letter.html", "letter.pdf"])
def test_a_letter_passes_its_own_audit_wherever_it_is_copied(subaward, tmp_path, name):
    assert subaward("memo", "SI-0002", "--out", tmp_path / name).exit_code == 0
    copy = (tmp_path / name).rename(tmp_path / f"copy of {name}")
    assert subaward("audit", copy, "--invoice", "SI-0002").exit_code == 0
    assert subaward("audit", copy, "--invoice", "SI-0003").exit_code == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_letter_may_be_saved_as_windows_does(subaward, tmp_path, encoding):
    text = subaward("memo", "SI-0002").stdout.replace("colleagues", "Dr. Núñez").replace("\n", "\r\n")
    (tmp_path / "letter.md").write_bytes(text.encode(encoding))
    assert subaward("audit", tmp_path / "letter.md", "--invoice", "SI-0002").exit_code == 0


def test_a_miss_is_named_planned_and_mended(subaward, tmp_path):
    letter, plan = tmp_path / "letter.md", tmp_path / "plan.json"
    text = subaward("memo", "SI-0002").stdout
    letter.write_text(text.replace("Article 4", "Article 9"))
    failed = subaward("audit", letter, "--invoice", "SI-0002", "--plan", plan, "--json")
    miss, summary = map(json.loads, failed.stdout.splitlines())
    assert (failed.exit_code, summary["misses"], miss["nearest"]["value"]) == (1, 1, "Article 4")
    assert subaward("audit", letter, "--invoice", "SI-0002", "--apply", plan).exit_code == 0
    assert letter.read_text() == text


@pytest.mark.parametrize("data", [b"", b"Dear friends", b"\x00\x01\x02", b"%PDF-1.7 cut"])
def test_what_is_no_letter_does_not_pass(subaward, tmp_path, data):
    (tmp_path / "file.md").write_bytes(data)
    result = subaward("audit", tmp_path / "file.md", "--invoice", "SI-0002")
    assert (result.exit_code, "file.md" in result.stderr) == (1, True)


def test_an_unknown_or_shared_number_gets_a_clear_message(subaward, home, tmp_path):
    assert "no invoice 'NOPE'" in subaward("memo", "NOPE", "--out", tmp_path / "a.md").stderr
    twin = tmp_path / "twin.txt"
    twin.write_text((INVOICES / "SI-0002.txt").read_text().replace("SUB-SI0002-01", "SUB-OTHER-01"))
    review_into(home, [twin], date(2026, 5, 5))
    assert "SUB-OTHER-01" in subaward("memo", "SI-0002", "--out", tmp_path / "a.md").stderr
    assert not (tmp_path / "a.md").exists()
    assert "SUB-OTHER-01" in subaward("memo", "SI-0002", "--subaward", "SUB-OTHER-01").stdout


def test_a_finding_quotes_the_row_that_it_names(subaward, home, tmp_path):
    text = (INVOICES / "SI-0003.txt").read_text().replace("0003", "0998")
    (tmp_path / "new.txt").write_text(text.replace("$389.00         $389.00", "$389.00         $839.00"))
    review_into(home, [tmp_path / "new.txt"], date(2026, 5, 5))
    assert "$839.00         Benchtop vortex mixer`" in subaward("memo", "SI-0998").stdout


def test_an_office_edits_the_template(subaward, home):
    subaward("memo", "--start-template")
    template = home / "templates" / "letter.md"
    template.write_text(template.read_text().replace("Subaward monitoring office", "Harrowgate Grants"))
    assert "Harrowgate Grants" in subaward("memo", "SI-0002").stdout


def test_a_model_rewords_only_behind_the_switches_and_under_the_gate(subaward, monkeypatch, tmp_path):
    change = ["The amount in question is", "We regret that the amount in question is"]

    def reword(request):
        return completion(user_text(request).replace(*change))

    with Provider(reword) as provider:
        provider.use(monkeypatch)
        assert change[1] not in subaward("memo", "SI-0002").stdout
        assert subaward("memo", "SI-0002", "--reword").exit_code == 2
        assert not provider.requests
        assert change[1] in subaward("memo", "SI-0002", "--reword", "--allow-paid").stdout
        assert "Personnel" not in user_text(provider.requests[0])
        change[1] = "Please answer within 10 days. The amount in question is"
        refused = subaward("memo", "SI-0003", "--reword", "--allow-paid", "--out", tmp_path / "a.md")
        assert (refused.exit_code, len(provider.requests)) == (1, 2)
        assert not (tmp_path / "a.md").exists()


def test_verify_fails_on_a_home_with_no_ledger(subaward, home):
    assert subaward("verify").exit_code == 0
    (home / "ledger.jsonl").unlink()
    assert subaward("verify").exit_code == 1
