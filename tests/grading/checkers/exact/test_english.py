import pytest

from grading.authoring import parse_question
from grading.checkers import exact
from grading.checkers.tasks import tasks_for
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome

SISTER = "Translate into English: Mi hermana juega al tenis.", "My sister plays tennis."
HUNGRY = 'What does "ich habe Hunger" mean?', "I am hungry"
WALKED = "Translate into English: J'ai marché à l'école.", "I walked to school"


@pytest.mark.parametrize(
    ("asked", "expected", "answers"),
    [
        (SISTER, "+", ["my sister plays tennis"]),
        (SISTER, "-", ["My sister played tennis", "His sister plays tennis"]),
        (SISTER, "?", ["My sisters play tennis", "My sister plays", "My brother plays tennis"]),
        (SISTER, ">", ["My sister is playing tennis"]),
        (HUNGRY, "+", ["I’m hungry"]),
        (HUNGRY, "-", ["I was hungry", "he is hungry"]),
        (WALKED, "-", ["I walk to school", "I will walk to school", "We walked to school"]),
        (WALKED, ">", ["I have walked to school", "I was walking to school"]),
    ],
)
def test_person_and_tense_are_checked_and_the_rest_is_left_to_meaning(asked, expected, answers):
    question = parse_question("q", *asked)
    task = tasks_for(question, question.key.schemes[0])[Kind.EXACT]
    assert [outcome(exact, task, answer) for answer in answers] == [expected] * len(answers)


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ('What does "out, damned spot" mean?', "She feels very guilty"),
        ("Translate into English: le chien", "the dog"),
        ("Answer in English: why is Paul late?", "He missed the bus"),
    ],
)
def test_a_word_or_an_explanation_is_no_translated_sentence(question, key):
    assert parse_question("q", question, key).key.kind is not Kind.EXACT
