import subprocess
import sys

import numpy as np
import pytest

from subaward_review import settings
from subaward_review.domain.errors import SubawardError
from subaward_review.encoder import files, open_encoder


def test_texts_that_mean_the_same_lie_closer_than_texts_that_share_words():
    fare, flight, fair = open_encoder().embed(["airfare to Boston", "a flight to Boston", "a fair coin"])
    assert fare @ flight > 0.7 > 0.3 > fare @ fair


def test_a_vector_has_unit_length_and_depends_on_its_text_alone():
    encoder = open_encoder()
    texts = ["", "half a pair \ud83d", "word " * 2000, *(f"pipette tips, box {n}" for n in range(9))]
    together = encoder.embed(texts)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    assert np.array_equal(together[-1], encoder.embed(texts[-1:])[0])
    assert encoder.embed([]).shape == (0, together.shape[1])


def test_a_chosen_folder_is_used(tmp_path, monkeypatch):
    expected = open_encoder().embed(["wine"])
    for name in (files.TOKENIZER, files.WEIGHTS):
        (tmp_path / name).symlink_to(files.locate(name))
    monkeypatch.setenv("SUBAWARD_ENCODER_DIR", str(tmp_path))
    assert files.locate(files.WEIGHTS).parent == tmp_path
    assert np.array_equal(open_encoder().embed(["wine"]), expected)


def test_a_folder_with_no_files_or_other_files_is_refused_with_advice(tmp_path, monkeypatch):
    monkeypatch.setenv("SUBAWARD_ENCODER_DIR", str(tmp_path))
    with pytest.raises(SubawardError, match=r"cannot read .*tokenizer\.json.*SUBAWARD_ENCODER_DIR"):
        open_encoder()
    (tmp_path / files.TOKENIZER).write_text("{}")
    with pytest.raises(SubawardError, match="is not the pinned encoder's"):
        open_encoder()


def test_offline_with_nothing_cached_says_what_to_do(tmp_path):
    offline = settings.child_environment(
        HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1", SUBAWARD_ENCODER_DIR=""
    )
    code = "from subaward_review.encoder import open_encoder; open_encoder()"
    done = subprocess.run([sys.executable, "-c", code], env=offline, capture_output=True, text=True)
    assert "SubawardError: the encoder could not be downloaded" in done.stderr
