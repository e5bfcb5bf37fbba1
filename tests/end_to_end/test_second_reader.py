"""The second reader, asked by a real worker that has only one process."""

from tests.end_to_end.conftest import BANK, RIGHT
from tests.end_to_end.test_operating import seated
from tests.support.language_model import KEY, LanguageModel, reply
from tests.support.waiting import wait_for

# The similarity method is unsure of this, and would give it nothing.
IN_DOUBT = "The Earth turns round."


def test_a_slow_second_reader_holds_up_only_the_answer_in_doubt(either, api):
    api.is_paced = False
    code = either.import_bank(BANK)
    with LanguageModel() as model:
        model.says = reply("Earth turns round")
        model.is_free.clear()
        either.environment.update(model.environment)
        either.start_all()
        waiting, other = seated(api, code), seated(api, code)
        waiting.send(IN_DOUBT)
        wait_for(lambda: model.requests, "the call")
        other.say(RIGHT)
        assert (waiting.marks, other.marks) == ([], ["1/1"])
        model.is_free.set()
        assert "second reader" in waiting.read().text
    assert (waiting.marks, model.answers) == (["1/1"], [IN_DOUBT])
    assert either.query("SELECT calls FROM classroom_secondreaderday") == [(1,)]
    assert not any(each in p.output for each in (KEY, IN_DOUBT) for p in either.processes)
