from benchmarks.claims import parts
from benchmarks.claims.scoring import grade, measures


def test_the_development_part_meets_the_targets(tmp_path):
    measured = measures(list(grade(next(parts.build("development", tmp_path)))))
    assert measured["errors_flagged"].rate >= 0.95
    assert measured["contradictions_called_mismatch"].rate >= 1 / 3
    assert measured["true_claims_confirmed"].rate >= 0.5
    assert measured["false_alarms"].rate <= 0.02
