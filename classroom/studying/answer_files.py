"""An answer's photos and voice notes: which answer they belong to, and who may fetch them.

A caption is marked as text. Without one, a person marks the answer. Either way their mark may rest
on what no grader saw, so it teaches nothing and is passed on to no other answer.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.library import options
from classroom.marks import final_marks
from classroom.models import AnswerFile, Exercise, Identity, Person, Picture, Review, Submission
from classroom.models.answer_files import JPEG
from classroom.queues import submissions
from classroom.studying import file_intake, visibility
from grading.language import captions

# The text of an answer that has no caption, so that whatever quotes answers can quote it too.
NO_CAPTION = PHOTO, VOICE_NOTE = "[photo]", "[voice note]"
# How long after a file another, without a caption, is taken for more of the same answer.
NEXT_PAGE = timedelta(minutes=2)
_PREFIX = "files-"


def message_id_for(channel_s_id: str) -> str:
    """The id of a message or an album with files. It says so, to spare other answers a query."""
    return _PREFIX + channel_s_id


def come_with(message_id: str) -> bool:
    return message_id.startswith(_PREFIX)


def attach(answer: Submission, identity: Identity, message_id: str) -> None:
    """Give an answer the files of that message, if it has any."""
    if not come_with(message_id):
        return
    sent = identity.files.filter(message_id=message_id)
    if not sent.filter(submission=None).update(submission=answer):
        if (last := sent.last()) is None:
            raise Refusal(_("I no longer have that file. Please send it again."))
        if last.submission_id != answer.id:
            _copy(AnswerFile.objects.filter(submission=last.submission_id), answer)
    file_intake.check_count(answer.files.count())
    answer.has_files = True
    answer.save(update_fields=["has_files"])


def has_nothing_to_read(answer: Submission) -> bool:
    """Whether its files are the whole answer, so that any grade for its text would be unjust."""
    if not answer.has_files:
        return False
    question = answer.exercise.version.content
    return (
        answer.is_files_only
        or answer.text in NO_CAPTION
        or captions.only_points(answer.text, question.model_answer)
        or options.picks_none(question, answer.text)
    )


def open_to_more(exercise: Exercise, sent_at: datetime) -> Submission | None:
    """The answer that a file sent at that moment goes on with: a second page, or a sharper copy."""
    last = exercise.answers[-1] if exercise.answers else None
    if not last or not last.has_files or last.marks is not None or last.set_aside:
        return None
    is_open = not exercise.item or quizzes.terms_of(exercise).is_open_at(sent_at)
    has_seen_the_answer = exercise.item and exercise.revealed_at
    if not is_open or has_seen_the_answer or exercise.course.archived_at:
        return None
    return last if sent_at - last.sent_at < NEXT_PAGE and visibility.of(exercise).question else None


def answer_from(identity: Identity, message_id: str) -> Submission | None:
    """The answer that the first files of an album went to."""
    return Submission.objects.filter(files__sender=identity, files__message_id=message_id).last()


@transaction.atomic
def add(answer: Submission, identity: Identity, message_id: str, caption: str = "") -> None:
    """Add a message's files, and any new caption, to an answer. It uses no attempt."""
    final_marks.lock([answer.exercise.version.question_id])
    answer = Submission.objects.select_for_update(no_key=True).get(id=answer.id)
    had = answer.files.count()
    attach(answer, identity, message_id)
    if is_new_text := caption not in answer.text:
        _add_caption(answer, caption)
    if is_new_text or answer.files.count() > had:
        answer.note_change()


def as_picture(identity: Identity, message_id: str) -> Picture:
    """Make a message's photo a picture for a question, for which it turns out to be meant."""
    sent = identity.files.filter(message_id=message_id, submission=None, content_type=JPEG)
    if (photo := sent.first()) is None:
        raise Refusal(_("I no longer have that picture. Please send it again."))
    picture = identity.person.pictures.create(data=photo.data)
    photo.delete()
    return picture


def fetch(person: Person, file_id: int) -> AnswerFile:
    """A file for its sender, or for an instructor of the course in which it is an answer."""
    taught = Q(submission__exercise__course__in=courses.courses_run(person))
    file = AnswerFile.objects.filter(Q(sender__person=person) | taught, id=file_id).first()
    if file is None:
        raise NotYours
    return file


def _copy(files: QuerySet[AnswerFile], answer: Submission) -> None:
    """Give an edited caption its photos. The earlier attempt keeps its own, since it may count."""
    for place, file in enumerate(files.defer(None)):
        file_intake.check_sender(answer.exercise.person, file.size)
        file.pk, file.submission = None, answer
        file.message_id, file.external_id = "", f"copy:{answer.id}:{place}"
        file.save(force_insert=True)


def _add_caption(answer: Submission, caption: str) -> None:
    """Add to its text, and have it graded anew unless it has a mark."""
    answer.text = caption if answer.text in NO_CAPTION else f"{answer.text}\n{caption}"
    if answer.marks is None:
        now = timezone.now()
        answer.reviews.filter(reason=Review.Reason.OPEN, closed_at=None).update(closed_at=now)
        answer.is_files_only = False
        submissions.start_again(answer)
    answer.save()
