"""The real multilingual model, against questions that it was not trained on."""

import pytest

from grading import Point, Question, Status, load_grader
from grading.checkers.prose.model.readers import NO_MODEL


def ask(question, answer):
    return Question(id="q", question=question, answers=[answer])


GERMAN = ask("Warum streut man im Herbst Laub auf die Beete?", "Es schützt die Wurzeln vor Frost.")
SPANISH = ask("¿Por qué se engrasa la cadena de una bicicleta?", "Para reducir el rozamiento.")
ARABIC = ask("لماذا يغطي المزارع الشتلات في الليل؟", "لحمايتها من البرد الشديد.")
CHINESE = ask("为什么农民夜里要给幼苗盖上塑料布？", "为了防止幼苗被冻坏。")


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (GERMAN, "damit die wurzeln nicht erfrieren", "weil es schön aussieht"),
        (SPANISH, "para que haya menos fricción", "para aumentar el rozamiento"),
        (ARABIC, "حتى لا يؤذيها البرد", "حتى لا تأكلها الطيور"),
        (CHINESE, "保暖，不让小苗冻死", "为了不让小鸟看见"),
    ],
)
def test_a_paraphrase_is_right_and_a_wrong_answer_is_not_called_correct(
    grader, question, right, wrong
):
    assert grader.grade(question, right).marks == 1
    assert grader.grade(question, wrong).marks == 0


@pytest.mark.parametrize(
    ("asked", "points", "answer", "quoted"),
    [
        (
            "怎样防止浴室发霉？",
            ["经常开窗通风", "把墙上的水擦干"],
            "🙂我不太确定。洗完澡以后把墙擦干。",
            "擦干",
        ),
        (
            "كيف نمنع العفن في الحمام؟",
            ["فتح النافذة للتهوية", "تجفيف الجدران من الماء"],
            "🙂 لست متأكدا. نجفف الجدران بعد الاستحمام.",
            "الجدران",
        ),
    ],
)
def test_evidence_is_the_students_own_words(grader, asked, points, answer, quoted):
    listed = [Point(id=str(place), text=text) for place, text in enumerate(points)]
    grade = grader.grade(Question(id="q", question=asked, points=listed, marks=2), answer)
    assert [point.status for point in grade.points] == [Status.MISSED, Status.MATCHED]
    [(start, end)] = grade.points[1].evidence
    assert quoted in answer[start:end]
    assert start > answer.replace("。", ".").index(".")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (ask("ለምን ሰንሰለቱን ዘይት እንቀባለን?", "ሰበቃን ለመቀነስ ነው።"), "ሰበቃ እንዳይበዛ ለማድረግ"),
        (ask("Why is a chain oiled?", "It reduces friction."), "para que haya menos fricción"),
    ],
)
def test_a_language_that_the_model_lacks_leaves_doubt(grader, question, answer):
    assert grader.grade(question, answer).provisional


def test_without_the_second_model_only_its_answers_are_in_doubt(grader, tmp_path, monkeypatch):
    offline = load_grader("default")
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("OWNWORDS_MULTILINGUAL_MODEL_DIR", str(tmp_path))
    grade = offline.grade(SPANISH, "para que haya menos fricción")
    assert (grade.marks, grade.provisional, grade.note) == (0, True, NO_MODEL)
    english = ask("Why is a chain oiled?", "It reduces friction.")
    assert offline.grade(english, "so there is less friction").marks == 1
