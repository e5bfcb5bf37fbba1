"""A course's questions as a bank, under ids by which an import finds them again."""

import grading
from classroom.errors import Refusal
from classroom.library import questions
from classroom.library.importing.known import export_ids
from classroom.models import Person, Question


def bank_of(person: Person, course_id: int) -> list[grading.Question]:
    usable = questions.bank(person, course_id).filter(question__course_questions__course=course_id)
    ids = export_ids(Question.objects.filter(course_questions__course=course_id))
    found = [each.content.model_copy(update={"id": ids[each.question_id]}) for each in usable]
    if not found:
        raise Refusal("This course has no questions of its own yet.")
    return found
