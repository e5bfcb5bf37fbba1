"""A file or a pasted test: a worker reads it, the instructor sees the preview, and they confirm."""

from collections.abc import Mapping
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.library.importing import Choice, Plan, planning
from classroom.library.previews import Preview, Previewed, stored
from classroom.models import Attachment, Identity, Job, Person
from classroom.queues import jobs
from grading.files.banks import paper
from grading.key.editing import revised
from grading.key.key import Kind

MAX_BYTES = 10 * 1024 * 1024
MAX_MESSAGES = 40
MAX_PASTED = 60_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            _("That file is over the limit of 10 MB. Export the questions without their pictures.")
        )


def check_sender(person: Person) -> None:
    if not courses.courses_run(person).exists():
        raise Refusal(_("I can't use that kind of file. Please type it, or send a photo."))


def keep(person: Person, name: str, data: bytes) -> Attachment:
    """Store a file that a channel took in, until the conversation handles its message."""
    check_sender(person)
    check_size(len(data))
    return person.attachments.create(name=name, data=data)


def take(person: Person, attachment_id: int) -> tuple[str, bytes]:
    attachment = person.attachments.filter(id=attachment_id).first()
    if attachment is None:
        raise Refusal(_("I no longer have that file. Please send it again."))
    attachment.delete()
    return attachment.name, bytes(attachment.data)


def preview(
    person: Person, course_id: int, name: str, data: bytes, reply_to: Identity | None = None
) -> Job:
    courses.require_owner(person, course_id)
    check_size(len(data))
    kind = Job.Kind.READ_BANK
    return jobs.start(person, course_id, kind, file=data, reply_to=reply_to, name=name[-200:])


def preview_text(
    person: Person,
    course_id: int,
    *messages: str,
    reply_to: Identity | None = None,
    edited_from: int | None = None,
) -> Job:
    """Have a worker preview a pasted test. Kinds set in the preview `edited_from` stay."""
    earlier = _previews(person, edited_from).defer("file").first() if edited_from else None
    kinds = earlier.arguments.get("kinds", {}) if earlier else {}
    return _read_messages(person, course_id, list(messages), kinds, reply_to)


@transaction.atomic
def add_text(person: Person, preview_id: int, text: str) -> Job:
    """Read a pasted test again with another message, in place of its preview so far."""
    job = _previews(person, preview_id).filter(arguments__has_key="messages").first()
    if job is None:
        raise Refusal(_("I no longer have that test. Send /newquestion, and paste it again."))
    messages = [*job.arguments["messages"], text]
    if paper.starts_again(paper.joined(messages[:-1]) or "", text):
        messages = [text]
    elif paper.joined(messages) is None:
        raise Refusal(
            _(
                "I can't tell where that belongs in the test. Begin a key with its question's "
                "number, such as “2(a) 15 m/s”. Or save the test, or /cancel."
            )
        )
    job.delete()
    kinds = job.arguments["kinds"]
    return _read_messages(person, job.course_id, messages, kinds, job.reply_to)


def own_preview(person: Person, preview_id: int) -> Preview:
    job = _previews(person, preview_id).filter(result__isnull=False).defer("file").first()
    if job is None:
        if confirmation_of(person, preview_id):
            raise Refusal(_("That is saved already, so nothing more is added."))
        raise Refusal(_("That preview has been replaced or cancelled, or is too old."))
    courses.require_owner(person, job.course_id)
    return Preview(job)


def question_in(shown: Preview, place: int) -> Previewed:
    for question in shown.questions:
        if question.place == place:
            return question
    raise NotYours


@transaction.atomic
def set_kind(person: Person, preview_id: int, place: int, kind: Kind) -> Previewed:
    """Change how a key is read, before it is saved."""
    shown = _locked_preview(person, preview_id)
    step, job = question_in(shown, place).step, shown.job
    content = revised(step.row.content, kind=kind)
    row = replace(step.row, content=content, fields=step.row.fields | {"kind"})
    changed = shown.put(place, planning.with_row(job.course, person, shown.name, step, row))
    if shown.is_pasted:
        job.arguments["kinds"][content.question] = kind
    job.save(update_fields=["result", "arguments"])
    return changed


@transaction.atomic
def choose(person: Person, preview_id: int, choices: Mapping[int, Choice]) -> Preview:
    """Say, by their places, what to do with rows that differ from a question of the course."""
    shown = _locked_preview(person, preview_id)
    for question in shown.questions:
        if question.differs and question.place in choices:
            question.data["choice"] = choices[question.place].value
    shown.job.save(update_fields=["result"])
    return shown


def take_offers(person: Person, preview_id: int) -> Preview:
    """Have every row that is in doubt update its twin."""
    offers = own_preview(person, preview_id).offers
    return choose(person, preview_id, {each.place: Choice.UPDATE for each in offers})


@transaction.atomic
def confirm(
    person: Person,
    preview_id: int,
    *,
    for_practice: bool,
    choices: Mapping[int, Choice] | None = None,
    reply_to: Identity | None = None,
) -> Job:
    """Have a worker import it. That can be asked for once, unless the worker fails."""
    shown = choose(person, preview_id, choices) if choices else _locked_preview(person, preview_id)
    return jobs.start(
        person,
        shown.job.course_id,
        Job.Kind.IMPORT_BANK,
        reply_to=reply_to,
        preview=preview_id,
        for_practice=for_practice,
    )


def confirmation_of(person: Person, preview_id: int) -> Job | None:
    """The job that is importing a preview, or has."""
    imports = person.jobs.filter(kind=Job.Kind.IMPORT_BANK, arguments__preview=preview_id, error="")
    return next((job for job in imports if "preview" not in (job.result or {})), None)


def latest_about(person: Person, job_id: int) -> Job | None:
    """The job, or its import if it is a confirmed preview. None if it is no longer kept."""
    job = person.jobs.filter(id=job_id).defer("file", "result").first()
    return job and (confirmation_of(person, job.id) or job)


def show_again(outdated: Preview, fresh: Plan) -> Job:
    """Replace a preview by one under a new id, so that no old button confirms it unseen."""
    job = outdated.job
    again = Job.objects.create(
        kind=job.kind,
        person=job.person,
        course=job.course,
        reply_to=job.reply_to,
        arguments=job.arguments | {"is_shown_again": True},
        result=(job.result or {}) | stored(fresh),
        done_at=timezone.now(),
    )
    job.delete()
    return again


def discard(person: Person, preview_id: int) -> None:
    _previews(person, preview_id).delete()


def imported(person: Person, import_id: int) -> tuple[Job, list[int]]:
    """An import that is done, and the ids of its questions."""
    job = person.jobs.filter(id=import_id, kind=Job.Kind.IMPORT_BANK).first()
    if job is None or job.result is None or "questions" not in job.result:
        raise Refusal(_("That button is too old. /questions lists all your questions."))
    courses.require_owner(person, job.course_id)
    return job, job.result["questions"]


def _read_messages(
    person: Person,
    course_id: int,
    messages: list[str],
    kinds: Mapping[str, str],
    reply_to: Identity | None,
) -> Job:
    """Start the job that reads a pasted test. `kinds` has the teacher's, by question text."""
    courses.require_owner(person, course_id)
    if len(messages) > MAX_MESSAGES or sum(map(len, messages)) > MAX_PASTED:
        raise Refusal(
            _("A test can have {length:,} characters, in {n} messages. Save it in parts.").format(
                length=MAX_PASTED, n=MAX_MESSAGES
            )
        )
    return jobs.start(
        person, course_id, Job.Kind.READ_BANK, reply_to=reply_to, messages=messages, kinds=kinds
    )


def _locked_preview(person: Person, preview_id: int) -> Preview:
    person.jobs.filter(id=preview_id).select_for_update().only("id").first()
    return own_preview(person, preview_id)


def _previews(person: Person, preview_id: int) -> QuerySet[Job]:
    """A query for that preview, which is empty once it has been confirmed."""
    found = person.jobs.filter(id=preview_id, kind=Job.Kind.READ_BANK)
    return found.none() if confirmation_of(person, preview_id) else found
