"""One reading of an answer serves all of its points."""

import numpy as np
import pytest

from grading.checkers.prose.model.models import ENGLISH
from grading.checkers.prose.model.reader import Reader
from grading.checkers.prose.model.store import ensure_model

ASKED, ANSWER = "How do you keep mould out?", "wipe the walls and never open a window"
CLAIMS = ["open a window", "dry the walls with a cloth", "keep the room warm"]


@pytest.fixture(scope="module")
def reader():
    return Reader(ensure_model(ENGLISH))


def chances(readings):
    return np.exp([reading.outcome for reading in readings])


def test_the_order_of_the_points_makes_no_difference(reader):
    forwards, backwards = (reader.read(ASKED, ANSWER, each) for each in (CLAIMS, CLAIMS[::-1]))
    assert chances(forwards) == pytest.approx(chances(backwards)[::-1], abs=0.1)
    assert len(set(chances(forwards).argmax(1))) == len(CLAIMS)


def test_more_points_than_fit_at_once_are_all_read(reader, monkeypatch):
    together = chances(reader.read(ASKED, ANSWER, CLAIMS))
    monkeypatch.setattr("grading.checkers.prose.model.reader.MAX_TOKENS_AT_ONCE", 30)
    apart = chances(reader.read(ASKED, ANSWER, CLAIMS))
    assert apart[:, :2].sum(1).round().tolist() == together[:, :2].sum(1).round().tolist()
