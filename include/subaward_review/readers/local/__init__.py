"""The free reader."""

from subaward_review.readers.phrases import PhraseReader
from subaward_review.store.home import Home


def open_reader(home: Home) -> PhraseReader:
    return PhraseReader()
