from threading import Event

import pytest

from grading import NotReadyError, waiting_at_most
from grading.background import BackgroundLoad


def test_a_slow_load_goes_on_while_its_callers_are_turned_away():
    arrived = Event()
    load = BackgroundLoad(arrived.wait)
    with waiting_at_most(0), pytest.raises(NotReadyError):
        load.result()
    arrived.set()
    assert load.result() is True


def test_a_failed_load_raises_its_own_error():
    load = BackgroundLoad(lambda: int("no number"))
    with pytest.raises(ValueError, match="no number"):
        load.result()
    assert (load.failed_over(0), load.failed_over(3600)) == (True, False)
