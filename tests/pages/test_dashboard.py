"""What the instructor's pages show and do. Their scripts are tested end to end."""

import csv
import io
import json
from dataclasses import replace
from datetime import timedelta

import openpyxl
import pytest
import time_machine
from django.utils import timezone

from classroom import sample
from classroom.assigning import arranging, posting, quizzes
from classroom.library import questions, versions
from classroom.marks import learning
from classroom.models import Exercise, Grade, Job, Membership, Person, Submission
from classroom.models.answers import GRADE_JSON
from classroom.queues import broker, jobs
from classroom.reports import exports, results
from classroom.studying import answering, appeals, own_work
from grading import PointResult, Status
from grading.files import read_bank
from grading.key.editing import retyped
from grading.records import build_question
from tests.pages.conftest import ANSWERS
from tests.support import marking
from tests.support.chat import BrokenGrader

RICH = {
    "id": "rich",
    "question": "Why?\nSay <b>two</b> things. (4 marks)",
    "answers": ["One line\nand another", "Second"],
    "marks": 2.5,
    "tolerance": 0,
    "hint": "Think",
    "tags": ["a b", "c"],
    "classes": {"thin": ["narrow", "thin"]},
    "points": [
        {"id": "a b", "text": "narrows", "also": ["x", "y"], "weight": 1 / 3, "hint": "h"},
        {"id": "c", "text": "cools", "patterns": ["<thin> & vessel"], "unless": ["wide"]},
    ],
    "wrong": [{"id": "w", "text": "moves", "feedback": "No", "penalty": 0.5, "patterns": ["deep"]}],
}


def fields_of(form):
    """What a browser would send for it."""
    sent = {}
    for each in form.select("textarea, input:not([type=file], [type=checkbox]), [checked]"):
        value = each.text if each.name == "textarea" else each.get("value", "")
        sent.setdefault(each["name"], []).append(value.replace("\n", "\r\n"))
    for each in form.select("select"):
        chosen = each.select_one("[selected]") or each.option
        sent.setdefault(each["name"], []).append(chosen.get("value", ""))
    return sent


def editor_of(taught, question=None):
    url = taught.url("question", (question or taught.question).id)
    return url, fields_of(taught.teacher.read(url).select_one("#editor"))


def mark(taught, answers, marks, **more):
    ids = " ".join(str(each.id) for each in answers)
    seen = json.dumps(marking.look(each.id for each in answers))
    return taught.teacher.submit(taught.url("mark"), answer=ids, seen=seen, marks=marks, **more)


def table_of(page):
    return [
        [c.get_text(strip=True) for c in row.select("th, td")] for row in page.select("tbody tr")
    ]


def test_saving_a_question_untouched_changes_nothing(taught):
    for content in [build_question(RICH), *read_bank(sample.BANK)]:
        question = questions.write(taught.teacher.person, taught.course.id, content)
        url, fields = editor_of(taught, question)
        assert "Saved" in taught.teacher.submit(url, **fields).words
        assert question.versions.count() == 1, content.id


def test_a_fault_in_a_question_is_named_and_nothing_typed_is_lost(taught):
    url, fields = editor_of(taught)
    page = taught.teacher.submit(url, **fields | {"point-patterns": ["(sugar", ""], "hint": "Mine"})
    assert page.status == 422
    assert "(sugar" in page.select_one(".error").text
    assert fields_of(page.select_one("#editor"))["hint"] == ["Mine"]
    assert taught.question.versions.count() == 1


def test_a_save_does_not_silently_replace_a_colleague_s(taught):
    url, fields = editor_of(taught)
    taught.teacher.submit(url, **fields | {"hint": "First"})
    page = taught.teacher.submit(url, **fields | {"hint": "Second"})
    assert "changed this question" in page.words
    taught.teacher.submit(url, **fields_of(page.select_one("#editor")))
    assert taught.question.latest.content.hint == "Second"


def test_the_try_box_marks_against_the_unsaved_scheme(taught):
    _url, fields = editor_of(taught)
    fields |= {"point-also": ["food", ""], "trial": "food <i>"}
    page = taught.teacher.submit(taught.url("try", taught.question.id), **fields)
    assert page.words.startswith("1/2 Partial")
    assert ([each.text for each in page.select("mark")], page.select("i")) == (["food"], [])


def test_advice_shows_agreement_and_a_suggestion_can_be_taken(taught):
    mark(taught, taught.answers[:1], 2)
    mark(taught, taught.answers[3:4], 2)
    mark(taught, taught.answers[4:], 0)
    url, fields = editor_of(taught)
    advice = taught.teacher.submit(taught.url("advise", taught.question.id), **fields)
    assert "your mark to 2 of 3" in advice.words
    for suggestion in advice.select("button"):
        changed = taught.teacher.submit(url, **fields, do=suggestion["value"])
        fields = fields_of(changed.select_one("#editor"))
    assert fields["answer"] == ["it makes food"]
    assert "Regrade" in taught.teacher.submit(url, **fields).words


def test_review_offers_to_retry_what_the_grader_failed_on(taught):
    school, student = taught.teacher.school, taught.students[1]
    sound, school.grader = school.grader, BrokenGrader()
    answer = taught.answer(student.person, "glucose and oxygen")
    assert "The grader failed on 1 answer." in taught.teacher.read(taught.url("review")).words
    school.grader = sound
    assert "The grader failed" not in taught.teacher.submit(taught.url("retry")).words
    answer.refresh_from_db()
    assert answer.marks == 2


def test_review_groups_copies_puts_appeals_first_and_marks_a_group(taught):
    appeals.appeal(taught.students[3].person, taught.answers[3].id)
    assert "1 appeal" in taught.teacher.read(taught.url("review")).words
    groups = taught.teacher.read(taught.url("desk", taught.question.latest.id), all="").select(
        ".group"
    )
    assert "it makes food" in groups[0].text
    [pair] = [each for each in groups if "Pupil 1, Pupil 2" in each.text]
    assert pair.select_one("mark").text == "oxygen"

    sent = fields_of(pair) | {"marks": "0.5", "comment": "Name both"}
    assert "2 marked 0.5/2" in taught.teacher.submit(taught.url("mark"), **sent).words
    table = results.tabulate(taught.quiz)
    assert [row.marks for row in table.rows] == [2, 0.5, 0.5, 0, 0]
    assert "Name both" in taught.students[1].get("/chat/messages?said=0&heard=0").json()["html"]


def desk_of(taught):
    return taught.teacher.read(taught.url("desk", taught.question.latest.id), all="")


def test_on_the_desk_ticks_give_the_mark(taught):
    [group] = [each for each in desk_of(taught).select(".group") if "Pupil 1" in each.text]
    assert fields_of(group)["point"] == ["2"]
    total = taught.teacher.read(group.select_one(".ticks")["hx-get"], point=["1", "2"])
    assert total.words == "These ticks earn 2/2"
    sent = fields_of(group) | {"marks": "", "point": ["1"]}
    assert "2 marked 1/2" in taught.teacher.submit(taught.url("mark"), **sent).words
    page = taught.teacher.read(taught.url("insight"))
    assert ["Pupil 1", "1/2", "✓", "○"] in table_of(page)
    assert "oxygen 4 of 5" in page.words
    assert taught.teacher.submit(taught.url("mark"), **sent | {"point": "x"}).status == 422


def test_reports_count_the_marks_that_stand(taught):
    for student in taught.students[1:]:
        taught.answer(student.person, "glucose and oxygen")
    assert "Nobody has missed a point" in taught.teacher.read(taught.url("insight")).words
    lowered = Submission.objects.exclude(id=taught.answers[0].id)
    mark(taught, lowered, 0)

    page = taught.teacher.read(taught.url("insight"))
    assert table_of(page)[:4] == [[f"Pupil {n}", "0/2", "○", "○"] for n in range(1, 5)]
    assert "glucose 4 of 5" in page.words
    assert "“glucose and oxygen” 4 students" in page.words
    last = list(exports.answer_rows(taught.course))[-1]
    assert (last[9], last[13]) == (0, "marked by an instructor")


def test_the_desk_names_both_choices_after_a_regrade_and_shows_the_new_key(taught):
    teacher, question = taught.teacher.person, taught.question
    versions.edit(
        teacher,
        question.id,
        question.latest.id,
        retyped(question.latest.content, "points: sugar; starch"),
    )
    marking.regrade(teacher, question.id)
    group = desk_of(taught).select_one(".group")
    assert [each.text.split()[0] for each in group.select(".ticks label")] == ["sugar", "starch"]
    keep, lower = group.select("button[data-key]")
    assert (keep.text, lower.text) == ("Let them keep it", "Lower it to 0")
    assert fields_of(group)["marks"] == [""]
    sent = fields_of(group) | {"marks": keep["value"]}
    assert "Kept at 1/2" in taught.teacher.submit(taught.url("mark"), **sent).words
    assert learning.marked_answers(question.latest) == []


def test_a_mark_reaches_the_same_answer_by_way_of_a_worker(taught):
    mark(taught, taught.answers[1:2], 2)
    assert [row.marks for row in results.tabulate(taught.quiz).rows] == [2, 2, 2, 0, 0]


@pytest.mark.parametrize("marks", ["3", "-1", "nan", "", "two"])
def test_an_impossible_mark_is_refused(taught, marks):
    assert mark(taught, taught.answers[:1], marks).status == 422
    assert not taught.answers[0].instructor_marks.exists()


def test_insight_gives_the_figures_of_the_class(taught):
    taught.answer(taught.students[4].person, "it makes food")
    mark(taught, taught.answers[:1], 2)
    mark(taught, taught.answers[1:2], 0.5)
    page = taught.teacher.read(taught.url("insight"))
    assert table_of(page) == [
        ["Pupil 3", "0/2", "○", "○"],
        ["Pupil 4", "0/2", "○", "○"],
        ["Pupil 1", "0.5/2", "25%", "25%"],
        ["Pupil 2", "1/2", "○", "✓"],
        ["Pupil 0", "2/2", "✓", "✓"],
    ]
    assert [each.text for each in page.select(".bars b")] == ["2", "1", "1", "0", "1", "35"]
    assert "50% were changed Confirmed 1 Raised 0 Lowered 1" in page.words
    assert "glucose 3 of 5" in page.words
    assert "Marks lost, with no point named 1 of 5" in page.words
    assert "“it makes food” 2 students" in page.words


def test_part_of_a_point_shows_under_that_point_alone(taught):
    answer = taught.answers[1]
    part = PointResult("1", "glucose", Status.MATCHED, ((0, 4),), share=0.5)
    points = (part, PointResult("2", "oxygen", Status.MISSED))
    result = replace(answer.grade.result, marks=0.5, points=points)
    Grade.objects.filter(submission=answer).update(
        marks=0.5, data=GRADE_JSON.dump_python(result, mode="json")
    )
    Submission.objects.filter(id=answer.id).update(marks=0.5)
    assert ["Pupil 1", "0.5/2", "50%", "○"] in table_of(taught.teacher.read(taught.url("insight")))


def test_fractions_add_up_to_full_marks_wherever_a_total_is_shown(taught):
    teacher, student = taught.teacher.person, taught.students[0].person
    written = [
        questions.write(teacher, taught.course.id, build_question(record)).id
        for record in (
            {"id": f"q{n}", "question": "Why?", "answers": ["sunlight"], "marks": marks}
            for n, marks in enumerate([0.1, 0.2])
        )
    ]
    [quiz] = posting.post(teacher, posting.Plan(questions=written, direct=[taught.course.id]))
    for exercise in quizzes.enter(student, quiz.id)[1]:
        answering.submit(student.identities.get(), exercise, "sunlight", timezone.now())
    taught.teacher.school.settle(None)
    table, [own] = results.tabulate(quiz), own_work.marks(student, [quiz])
    assert {table.rows[0].marks, table.out_of, own.marks, own.out_of} == {0.3}
    assert table.finished == table.rows[:1]


def test_the_gradebook_counts_the_best_attempt_and_closed_work_that_is_missing(taught):
    teacher = taught.teacher.person
    taught.answer(taught.students[1].person, "roots")
    taught.answer(taught.students[3].person, "glucose and oxygen")
    closed, _open = taught.set_quiz("Closed"), taught.set_quiz("Open")
    arranging.excuse(teacher, closed.id, 1, taught.place_of(taught.students[0]).id, excused=True)
    arranging.close(teacher, closed.id, closed.revision)

    rows = table_of(taught.teacher.read(taught.url("gradebook")))
    assert rows[:2] == [
        ["Pupil 0", "100%", "–", "Excused", "2"],
        ["Pupil 1", "25%", "–", "Missing", "1"],
    ]
    assert [float(row[-1]) for row in rows] == [r.marks for r in results.tabulate(taught.quiz).rows]
    text = taught.teacher.get(taught.url("download", "gradebook", "csv")).getvalue()
    sheet = list(csv.reader(io.StringIO(text.decode("utf-8-sig"))))
    assert sheet[1][2:] == ["2", "excused", "", "2", "2", "100"]
    assert sheet[2][2:] == ["1", "", "", "1", "4", "25"]


def test_every_answer_is_exported_with_its_feedback_and_stays_text(taught):
    mark(taught, taught.answers[3:4], 1, comment="Be exact")
    data = taught.teacher.get(taught.url("download", "answers", "xlsx")).getvalue()
    header, *cells = openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows()
    rows = [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in cells]
    assert [row["answer"].value for row in rows] == ANSWERS
    assert rows[4]["answer"].data_type == "s"
    assert rows[1]["feedback"].value == "missed: glucose\nmatched: oxygen (“oxygen”)"
    assert [rows[3][name].value for name in ("awarded", "marks", "comment")] == [1, 1, "Be exact"]
    assert rows[0]["marks"].value is None


def test_a_quiz_is_set_in_the_course_s_time_zone_and_can_be_called_off(taught):
    taught.teacher.submit(taught.url("settings"), do="zone", zone="Tokyo")
    fields = {"question": taught.question.id, "attempts": 1, "reveal": "never", "title": "Later"}
    times = {"opens_at": "2998-03-01T09:00", "closes_at": "2998-02-01T09:00"}
    assert (
        "before it opens" in taught.teacher.submit(taught.url("new_quiz"), **fields, **times).words
    )
    taught.teacher.submit(taught.url("new_quiz"), **fields, opens_at=times["opens_at"])
    quiz = taught.course.quizzes.get(title="Later")
    assert (quiz.opens_at.hour, quiz.posted_at) == (0, None)
    page = taught.teacher.submit(taught.url("arrange", quiz.id), do="call-off", revision=1)
    assert "called off" in page.words


def test_an_archived_course_keeps_its_gradebook_and_can_be_restored(taught):
    taught.teacher.submit(taught.url("settings"), do="archive")
    for name in ("course", "gradebook", "insight", "quizzes"):
        assert taught.teacher.read(taught.url(name)).status == 200
    assert "restored" in taught.teacher.submit(taught.url("settings"), do="restore").words


def test_a_download_first_says_what_its_format_loses(taught):
    questions.write(taught.teacher.person, taught.course.id, build_question(RICH))
    assert "cannot carry" in taught.teacher.read(taught.url("export_bank", "xml")).words
    assert b"<quiz>" in taught.teacher.get(taught.url("export_bank", "xml") + "?anyway").getvalue()


def test_an_job_that_the_broker_lost_is_swept_up_and_later_forgotten(taught, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(broker, "enqueue_job", lambda *_, **__: False)
        taught.teacher.get(taught.url("insight"))
    with time_machine.travel(timezone.now() + timedelta(seconds=20)):
        jobs.sweep()
        taught.teacher.school.settle(None)
    assert Job.objects.get().result["missed"]
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        jobs.sweep()
    assert not Job.objects.exists()


def test_a_quiz_with_over_a_thousand_answers_is_summarised(taught):
    first = taught.answers[3]
    people = Person.objects.bulk_create(Person(name="More") for _ in range(1100))
    Membership.objects.bulk_create(Membership(person=each, course=taught.course) for each in people)
    like = {name: getattr(first.exercise, name) for name in ("kind", "course", "version", "item")}
    exercises = Exercise.objects.bulk_create(Exercise(person=each, **like) for each in people)
    like = {
        name: getattr(first, name) for name in ("identity", "text", "sent_at", "marks", "grade")
    }
    Submission.objects.bulk_create(Submission(exercise=each, **like) for each in exercises)
    assert "“it makes food” 1101 students" in taught.teacher.read(taught.url("insight")).words
