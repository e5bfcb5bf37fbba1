"""A school with a row in every table, most of them made through the conversation."""

from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO

from django.utils import timezone
from PIL import Image

from bot.runtime.incoming import Act
from classroom.accounts import sign_in_links
from classroom.enrolment import invitations
from classroom.library import pictures, uploads, versions
from classroom.models import (
    Accommodation,
    AccountSplit,
    Question,
    Quiz,
    SecondReaderDay,
    SecondReading,
    Submission,
    WebhookUpdate,
)
from classroom.notices import class_messages
from classroom.privacy.models import Erasure
from classroom.queues import jobs
from portal.auth import credentials
from portal.lti import models as lti
from portal.models import ErasedCode, SentForm, ThrottleHit
from tests.support import marking
from tests.support.chat import Member

QUESTION = "Why does a puddle disappear?"
MODEL_ANSWER = "The water evaporates."
# Everything that is Zed's holds one of these, and nothing of anyone else's does.
ZED = {
    "name": "Zed Quillfeather",
    "quiz answer": "Thirsty marmots drink it,\nevery  drop, well before anyone is up to see 🦫",
    "appeal": "Marmots were in the lesson",
    "question to the teacher": "Do ocelots swim?",
    "practice answer": "It floats like a narwhal",
    "set": "Xylophones",
    "own question": "What is a glockenspiel made of?",
    "lms id": "lms-user-zq",
}


@dataclass
class SmallSchool:
    teacher: Member
    zed: Member
    classmate: Member
    quiz: Quiz


def populate(school):
    teacher = school.instructor("Science")
    group = school.group("10B")
    teacher.say_in(group, "/link", admin=True)
    teacher.tap(teacher.write("Why does ice float?", "It is less dense."), "Open for practice")
    count = teacher.post(teacher.write(QUESTION, MODEL_ANSWER))
    post, quiz = school.heard_in(group)[-1], Quiz.objects.get()
    _add_picture(teacher, Question.objects.earliest("id"), "blue")

    zed, classmate = school.student(ZED["name"]), school.student("Ada Ångström")
    for student, answers in [
        (classmate, ["It is less dense.", "Bananas are yellow."]),
        (zed, [ZED["practice answer"], ZED["quiz answer"]]),
    ]:
        student.say(f"/start {teacher.course.join_code}")
        student.say("/practice")
        student.say(answers[0])
        student.tap(post, "Answer privately")
        marked = student.say(answers[1])
    zed.tap(marked, "I think I was right")
    zed.say(ZED["appeal"])
    zed.say(f"/ask {ZED['question to the teacher']}")
    teacher.tap(teacher.heard[-1], "Reply")
    teacher.say("They do.")
    teacher.say("/review")
    teacher.tap(count, "Answers", "Zed")
    for answer in Submission.objects.filter(identity=zed.identity):
        teacher.say(f"open_answer:{answer.id}", Act.PRESSED)
        marking.give(teacher.person, [answer.id], 1, "Inventive.", ticks=["1"])
        SecondReading.objects.create(submission=answer, model="stand-in", digest="0" * 64)
    SecondReaderDay.objects.create(day=timezone.now().date(), calls=2)

    zed.say("/practice")
    zed.say("brb")
    zed.say("/mysets")
    zed.say(ZED["set"])
    zed.say(ZED["own question"])
    zed.say("Metal bars.")
    _add_picture(zed, Question.objects.latest("id"), "red")
    uploads.keep(zed.person, f"{ZED['set']}.csv", b"question,answer\n")
    own = Question.objects.latest("id").course_questions.get()
    photo = {"message_id": "files-1", "content_type": "image/jpeg", "size": 3, "data": b"zed"}
    zed.identity.files.create(external_id="1", **photo)
    brought = zed.person.imports.create(course=own.course, name=ZED["set"], added=1, changed=0)
    brought.rows.create(question=own.question, after=own.question.latest, is_new=True)

    place = teacher.course.memberships.get(person=zed.person)
    teacher.course.roster.create(name=ZED["name"], membership=place)
    Accommodation.objects.create(quiz=quiz, person=zed.person, extra_attempts=1)
    zed.person.corrections.create(item=quiz.items.get())
    zed.person.identities.create(channel="browser", external_id="b1", is_blocked=True)
    credentials.new_code(zed.person)
    sign_in_links.link_for(zed.person)
    credentials.set_password(teacher.person, "teacher", "correct horse battery")
    invitations.invite_colleague(teacher.person, teacher.course.id)
    class_messages.send(teacher.person, teacher.course.id, "Bring a ruler.")
    _connect_lms(teacher.course, quiz, zed)
    jobs.start(
        teacher.person, teacher.course.id, jobs.Kind.EXPORT, contents="answers", format="csv"
    )
    school.settle(None)

    Erasure.objects.create(person=classmate.person)
    AccountSplit.objects.create(part=school.student(ZED["name"]).person, rest=zed.person)
    ErasedCode.objects.create(digest="0" * 64)
    ThrottleHit.objects.create(key="0" * 64)
    sealed = {"name": "0" * 64, "expires_at": timezone.now() + timedelta(hours=1)}
    SentForm.objects.create(page="0" * 64, response=b"sealed", **sealed)
    zed.person.unsent_forms.create(browser="0" * 64, contents=b"sealed", **sealed)
    WebhookUpdate.objects.create(body='{"update_id": 1}')
    return SmallSchool(teacher, zed, classmate, quiz)


def _add_picture(author, question, colour):
    Image.new("RGB", (24, 24), colour).save(png := BytesIO(), "PNG")
    picture = pictures.keep(author.person, png.getvalue())
    seen = question.latest
    versions.edit(author.person, seen.question_id, seen.id, seen.content, picture=picture.id)


def _connect_lms(course, quiz, student):
    now = timezone.now()
    lti.SigningKey.objects.create(id=1, pem="a stand-in for a private key")
    lti.RegistrationToken.objects.create(digest="0" * 64, expires_at=now + timedelta(hours=1))
    lti.SpentNonce.objects.create(nonce="spent")
    platform = lti.Platform.objects.create(name="Moodle", issuer="http://127.0.0.1", client_id="1")
    deployment = platform.deployments.create(external_id="1")
    context = deployment.contexts.create(external_id="sci", title="Science", course=course)
    identity = student.person.identities.create(channel="lti", external_id="l1", is_blocked=True)
    account = deployment.accounts.create(subject=ZED["lms id"], identity=identity)
    context.enrolments.create(account=account, role="student")
    column = context.columns.create(url="http://127.0.0.1/column", quiz=quiz)
    column.cells.create(account=account, score={"scoreGiven": 1}, stamped_at=now)
