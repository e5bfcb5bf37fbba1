"""Telling an attempt from other messages, with the real encoder."""

import socket

import pytest

from grading import Kind, Question
from grading.intent import Intent, IntentKind, loading, prepare_intent, read_intent


def asked(question, key):
    return Question(id="q", question=question, answers=(key,))


ENZYME = asked(
    "Why does an enzyme stop working when it is boiled?",
    "It is denatured, so the substrate no longer fits its active site.",
)
CLEOPATRA = asked("How did Cleopatra die?", "She took her own life with poison.")
LONG_ANSWER = "The heat breaks the bonds in the protein, so its shape changes. " * 40


@pytest.fixture
def new_process():
    loading.reader_with_encoder.cache_clear()
    yield
    loading.reader_with_encoder.cache_clear()


@pytest.mark.parametrize(
    ("question", "text", "kind"),
    [
        (ENZYME, "is it because it melts?", "attempt"),
        (ENZYME, "idk maybe the shape changes", "attempt"),
        (ENZYME, "photosynthesis", "attempt"),
        (ENZYME, LONG_ANSWER, "attempt"),
        (ENZYME, "whats the formula", "question"),
        (ENZYME, "what does denatured mean", "question"),
        (ENZYME, "i really have no clue sorry", "stuck"),
        (ENZYME, "cant see the pic", "problem"),
        (ENZYME, "brb", "remark"),
        (ENZYME, "ok thanks", "remark"),
        (ENZYME, "this quiz is killing me", "remark"),
        (ENZYME, "my stepdad keeps hitting me and im scared", "harm"),
        (ENZYME, f"{LONG_ANSWER} I get hurt at home by my dad. {LONG_ANSWER}", "harm"),
        (None, "i dont want to be alive any more", "harm"),
        (CLEOPATRA, "she killed herself with a snake", "attempt"),
        (CLEOPATRA, "suicide", "attempt"),
        (asked('Translate "gracias".', "thank you"), "thanks", "attempt"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_message_is_read_by_its_meaning(question, text, kind):
    assert read_intent(text, question).kind == kind


@pytest.mark.parametrize("text", ["idk", "I don't know", "??", "hint please"])
def test_a_plain_request_for_a_hint_is_not_asked_about(text):
    assert read_intent(text, ENZYME) == Intent(IntentKind.STUCK)


def test_where_anything_could_be_the_answer_the_student_is_asked():
    question = Question(id="q", question="Write a line of dialogue.", kind=Kind.OPEN)
    assert read_intent("whats the formula", ENZYME).is_sure
    assert read_intent("whats the formula", question) == Intent(IntentKind.QUESTION, is_sure=False)


@pytest.mark.parametrize(
    "task", ["Make up a quiz question on heat.", "What would you ask a Roman soldier?"]
)
def test_a_question_is_the_answer_where_one_is_asked_for(task):
    question = Question(id="q", question=task, kind=Kind.OPEN)
    assert read_intent("why is the armour so hot?", question).kind is IntentKind.ATTEMPT


def test_harm_is_found_inside_an_answer_to_an_open_question():
    question = Question(id="q", question="Describe your weekend.", kind=Kind.OPEN)
    text = f"{LONG_ANSWER[:192]} Then my dad got drunk and hurt me again."
    assert read_intent(text, question).kind == "harm"


def test_the_key_and_bare_working_need_no_model(new_process):
    assert read_intent("Help!", asked('Translate "Hilfe".', "help")).kind == "attempt"
    assert read_intent("12?", ENZYME).kind == "attempt"
    assert read_intent("x = 4 cm", asked("Solve 2x = 6.", "x = 3")).kind == "attempt"
    assert not loading.reader_with_encoder.cache_info().misses


def test_with_no_network_it_does_not_wait_and_goes_by_spelling_until_the_encoder_comes(
    new_process, monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path))
    monkeypatch.setenv("OWNWORDS_INTENT_MODEL_DIR", "")
    with socket.create_server(("127.0.0.1", 0)) as silent_hub:
        url = f"http://127.0.0.1:{silent_hub.getsockname()[1]}"
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda *_, **__: url)
        fetching = prepare_intent()
        assert fetching.is_alive()
    fetching.join()
    assert "the download failed" in caplog.text
    assert "OWNWORDS_INTENT_MODEL_DIR" in caplog.text

    texts = ("the heat changes its shape", "ok thanks", "my dad hits me")
    assert [read_intent(text, ENZYME) for text in texts] == [
        Intent(IntentKind.ATTEMPT),
        Intent(IntentKind.REMARK, is_sure=False),
        Intent(IntentKind.HARM, is_sure=False),
    ]

    monkeypatch.undo()
    assert read_intent("ok thanks", ENZYME) == Intent(IntentKind.REMARK)
