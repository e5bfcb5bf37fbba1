"""Photos and voice notes as answers, from Telegram's updates to the instructor's mark."""

import asyncio
import json
import struct
from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image
from telegram import Bot

from bot.runtime import sender
from bot.runtime.incoming import Act
from bot.telegram.delivery import TelegramSender
from bot.telegram.receiving import receive
from classroom.accounts import merging, people
from classroom.marks import lasting_comments, learning, regrading, reviewing
from classroom.models import AnswerFile, Picture, Question, Review, Submission
from classroom.privacy import copies, erasure, retention
from classroom.studying import attempts, file_intake
from grading.language import captions
from tests.conversation.conftest import group, post, school, teacher  # noqa: F401
from tests.support import marking
from tests.support.bot_api import TOKEN, ApiError
from tests.support.chat import Member, buttons
from tests.support.files import PLACE, photo, voice_note
from tests.support.telegram_users import User

# ruff: noqa: F811


def with_bot(api, act):
    async def run():
        async with Bot(TOKEN, f"{api.url}/bot", f"{api.url}/file/bot") as bot:
            await act(bot)

    asyncio.run(run())


@dataclass
class Phone:
    user: User
    member: Member

    def deliver(self, *updates):
        """Hand the bot one batch, and return its replies."""

        async def take(bot):
            async with asyncio.TaskGroup() as tasks:
                await receive(bot, updates, tasks)

        with_bot(self.user.api, take)
        return self.member.school.settle(self.member.chat)

    def photo(self, data=None, **fields):
        return self.user.send(**self.user.photo(data or photo()), **fields)

    def send_photo(self, **fields):
        (reply,) = self.deliver(self.photo(**fields))
        return reply


@pytest.fixture
def card(teacher, group):
    return teacher.write("How much energy does 1500 W give in 90 s? (2 marks)", "135000 J")


@pytest.fixture
def phone(api, school, teacher):
    def joined(name="Ann"):
        user = User(api, name)
        member = Member(school, people.identify("telegram", str(user.id), name))
        member.say(f"/start {teacher.course.join_code}")
        return Phone(user, member)

    return joined


@pytest.fixture
def asked(phone, post):
    def at_the_question(name="Ann"):
        student = phone(name)
        student.member.tap(post, "Answer privately")
        return student

    return at_the_question


def test_a_caption_is_marked_and_the_photo_is_kept_without_its_place(asked, teacher):
    told = asked().send_photo(caption="135000 J")
    assert told.text.startswith("2/2")
    assert "I marked only your caption" in told.text
    file = AnswerFile.objects.get()
    assert PLACE.encode() in photo()
    assert PLACE.encode() not in bytes(file.data)
    shown = teacher.say(f"open_answer:{file.submission_id}", Act.PRESSED)
    assert (shown.text, [each.id for each in shown.files]) == ("From Ann", [file.id])
    assert "135000 J" in teacher.heard[-1].text


def test_each_photo_waits_for_a_mark_of_its_own_through_a_regrade(asked, teacher, school):
    ann, bob = asked(), asked("Bob")
    for student in ann, bob:
        assert "Your instructor will mark this one" in student.send_photo().text
    teacher.say("/review")
    teacher.tap(teacher.heard[-1], "2/2")
    assert "marked your answer: 2/2" in ann.member.heard[-1].text
    before = len(bob.member.heard)
    regrading._queue(Submission.objects.all())
    school.settle(None)
    assert [each.marks for each in Submission.objects.order_by("id")] == [2, None]
    assert reviewing.waiting(teacher.person).get().submission.identity == bob.member.identity
    assert len(bob.member.heard) == before


def test_a_mark_for_what_a_photo_shows_does_not_spread(asked, teacher):
    for name in "Ann", "Bob":
        student = asked(name)
        student.member.tap(student.send_photo(caption="about nine"), "Ask my instructor to mark it")
    (first,) = reviewing.next_batch(teacher.person)
    teacher.say("/review")
    teacher.tap(teacher.heard[-1], "2/2")
    assert [each.marks for each in Submission.objects.order_by("id")] == [2, 0]
    assert learning.marked_answers(first.exercise.version) == []
    done = marking.give(teacher.person, [first.id], 1, "Your second line is wrong.")
    assert not lasting_comments.is_offered(done.answers[0])


@pytest.mark.parametrize("caption", ["ok thanks", "Q3: see pic"])
def test_a_caption_that_is_no_answer_does_not_lose_the_photo(asked, caption):
    assert "Your instructor will mark this one" in asked().send_photo(caption=caption).text
    answer = Review.objects.get().submission
    assert (answer.text, answer.marks, answer.files.count()) == (caption, None, 1)


def test_a_caption_that_suggests_harm_is_not_marked_and_the_photo_is_held(asked, time_machine):
    ann = asked()
    told = ann.send_photo(caption="my dad hits me")
    assert not Submission.objects.exists()
    time_machine.move_to(timezone.now() + timedelta(days=2))
    file_intake.drop_unused()
    ann.member.tap(told, "That was my answer")
    assert Submission.objects.get().files.count() == 1


def test_an_edited_caption_is_marked_with_its_photo(asked, api):
    ann = asked()
    sent = ann.photo(caption="13500 J")
    ann.deliver(sent)
    (offer,) = ann.deliver(api.push(edited_message=sent["message"] | {"caption": "135000 J"}))
    assert ann.member.tap(offer, "Yes").text.startswith("2/2")
    first, second = (each.files.get() for each in Submission.objects.order_by("id"))
    assert bytes(first.data) == bytes(second.data)


def test_a_small_file_that_is_costly_to_open_is_refused_unopened(asked, teacher):
    def saved(size, kind, **options):
        Image.new("1", size).save(file := BytesIO(), kind, **options)
        return file.getvalue()

    ann, vast, jpeg = asked(), saved((4000, 4000), "PNG"), saved((9, 9), "JPEG", progressive=True)
    last_scan = jpeg[jpeg.rindex(b"\xff\xda") : -2]
    assert "13 megapixels" in ann.send_photo(data=vast).text
    for costly in saved((70_000, 1), "PNG"), jpeg[:-2] + last_scan * 60 + jpeg[-2:]:
        assert "can't read" in ann.send_photo(data=costly).text
    assert file_intake.checked(vast, file_intake.most_pixels(teacher.person), is_photo=True)


def test_a_photo_is_turned_upright_though_its_camera_wrote_an_odd_entry(asked):
    # On its side, and with a resolution that is text.
    entries = struct.pack("<HHHIIHHI4sI", 2, 0x112, 3, 1, 6, 0x11A, 2, 3, b"72", 0)
    exif = b"Exif\0\0II*\0\x08\0\0\0" + entries
    Image.new("RGB", (60, 40)).save(jpeg := BytesIO(), "JPEG", exif=exif)
    asked().send_photo(data=jpeg.getvalue())
    assert Image.open(BytesIO(AnswerFile.objects.get().data)).size == (40, 60)


def test_retention_takes_a_photo_with_its_answer(asked, time_machine):
    asked().send_photo()
    time_machine.move_to(timezone.now() + timedelta(days=31))
    while retention.drop_some(timedelta(days=30)):
        pass
    assert not AnswerFile.objects.exists()


@pytest.mark.parametrize("together", [True, False])
def test_an_album_is_one_attempt_however_it_arrives(asked, together):
    ann, widths = asked(), (900, 60, 70)
    album = [ann.photo(photo(size=(width, 40)), media_group_id="7") for width in widths]
    album[-1]["message"]["caption"] = "135000 J"
    batches = [album] if together else [[each] for each in album]
    replies = [reply for batch in [*batches, album] for reply in ann.deliver(*batch)]
    assert replies[-1].text.startswith("2/2")
    assert len(replies) == (1 if together else 2)
    answer = Submission.objects.get()
    assert tuple(Image.open(BytesIO(each.data)).width for each in answer.files.all()) == widths
    assert not Review.objects.filter(closed_at=None).exists()


def test_a_second_page_joins_the_first_up_to_the_limit(asked, monkeypatch):
    monkeypatch.setattr(file_intake, "MAX_IN_AN_ANSWER", 2)
    ann = asked()
    ann.send_photo()
    assert "Added to your answer" in ann.send_photo().text
    assert "up to 2 photos" in ann.send_photo().text
    answer = Submission.objects.get()
    assert (answer.files.count(), attempts.left(answer.exercise)) == (2, 1)


def test_what_is_past_a_limit_or_unreadable_uses_no_attempt(asked, api, monkeypatch):
    ann = asked()
    user, large = ann.user, ann.photo()
    large["message"]["photo"][0]["file_size"] = 11 * 2**20
    api.files.clear()
    video = {"file_id": "v", "file_unique_id": "v", "width": 9, "height": 9, "duration": 1}
    replies = ann.deliver(
        large,
        user.send(**user.voice(voice_note(), seconds=181)),
        user.send(**user.voice(voice_note(181), seconds=1)),
        user.send(**user.voice(b"<script>", seconds=1)),
        ann.photo(b"<svg/>", media_group_id="1"),
        ann.photo(b"<svg/>", media_group_id="1"),
        user.send(video=video, caption="135000 J"),
    )
    monkeypatch.setattr(file_intake, "MAX_FOR_A_PERSON", 100)
    replies.append(ann.send_photo())
    reasons = ["10 MB", "3 minutes", "3 minutes", "Ogg", "JPEG", "a video", "is full"]
    for reply, reason in zip(replies, reasons, strict=True):
        assert reason in reply.text
    assert not Submission.objects.exists()
    assert not AnswerFile.objects.exists()


def test_practice_promises_no_review_until_one_is_asked_for(phone, teacher, card):
    teacher.tap(card, "Open for practice")
    ann = phone()
    ann.member.say("/practice")
    told = ann.send_photo()
    assert "only if you ask" in told.text
    assert not Review.objects.exists()
    ann.member.tap(told, "Ask my instructor to mark it")
    assert teacher.say("/review").files


def test_in_a_private_set_a_photo_is_a_question_s_or_an_answer_as_the_moment_asks(phone):
    ann = phone()
    ann.member.say("/mysets")
    ann.member.say("Colours")
    ann.send_photo(caption="What colour is this?")
    ann.member.say("Teal")
    assert Question.objects.get().latest.picture == Picture.objects.get()
    assert not AnswerFile.objects.exists()
    ann.member.say("/practice colours")
    told = ann.send_photo()
    assert "instructor" not in told.text
    assert "Mark it yourself" in buttons(told)


def test_an_instructor_is_sent_a_voice_note_even_if_they_refuse_voice_messages(asked, teacher, api):
    ann = asked()
    ann.deliver(ann.user.send(**ann.user.voice(voice_note(), seconds=5)))
    teacher.say("/review")
    event = teacher.identity.events.order_by("-id")[1]
    part = sender.render(event)
    api.reachable.add(int(event.chat))
    api.is_paced = False
    with_bot(api, lambda bot: TelegramSender(bot).deliver(event, part))
    api.faults["sendVoice"] = [ApiError(400, "Bad Request: VOICE_MESSAGES_FORBIDDEN")]
    with_bot(api, lambda bot: TelegramSender(bot).deliver(event, part))
    assert api.voices == api.documents == [voice_note()]


def test_a_photo_follows_a_merge_is_in_their_copy_and_is_erased(asked, phone, time_machine):
    ann, other = asked(), phone("Ann again")
    ann.send_photo()
    other.send_photo()
    time_machine.move_to(timezone.now() + timedelta(days=2))
    file_intake.drop_unused()
    kept = other.member.person
    merging.merge(kept, ann.member.person)
    copy = json.loads(copies.of(kept.id))
    (file,) = copy["photos_and_voice_notes"]
    assert copy["answers"][0]["files"] == [file["id"]]
    assert Review.objects.filter(closed_at=None).count() == 1
    erasure.erase(kept)
    assert not AnswerFile.objects.exists()


def test_a_caption_that_says_more_than_where_to_look_is_read():
    assert captions.only_points("Here's my working, page 2", "A real image")
    for caption in ("see photo: 3", "working attached, 135000 J", "an image", "A"):
        assert not captions.only_points(caption, "A real image")
