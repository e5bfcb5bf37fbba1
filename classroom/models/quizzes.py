"""Questions set to a class, whose marks count."""

from datetime import datetime

from django.db import models
from django.utils import timezone

from classroom.codes import long_code
from classroom.models.courses import Course, Group
from classroom.models.messages import OutboxEvent
from classroom.models.people import Identity, Person
from classroom.models.questions import QuestionVersion
from classroom.models.revisions import Revised

DEFAULT_ATTEMPTS = 2


class Reveal(models.TextChoices):
    """When a student may see a quiz's model answers."""

    AT_CLOSE = "at_close"
    WHEN_FINISHED = "when_finished"
    NEVER = "never"


class Quiz(Revised):
    """One or more questions, set to one course. Posting to several makes a quiz for each."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="quizzes")
    # No one else's edit of a question changes the quiz by itself.
    set_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    # Without one, it goes by its first question.
    title = models.TextField(default="")
    groups = models.ManyToManyField(Group, related_name="quizzes")
    # Announced in each student's private chat. They are reminded there in any case.
    is_direct = models.BooleanField(default=False)
    # In the link under a group's post. Whoever holds it may join the course and answer.
    code = models.CharField(max_length=16, unique=True, default=long_code)
    # One of a run of questions, a day each.
    is_daily = models.BooleanField(default=False)
    # The same for the days that were set together.
    run = models.PositiveIntegerField(default=0)
    # It waits for an instructor to set it, whatever its dates say. A daily draft is a whole run.
    is_draft = models.BooleanField(default=False)

    attempts = models.PositiveSmallIntegerField(default=DEFAULT_ATTEMPTS)
    is_shuffled = models.BooleanField(default=False)
    reveal = models.CharField(max_length=20, choices=Reveal, default=Reveal.AT_CLOSE)
    # The whole class is excused: it can be answered, but nobody owes it and it does not count.
    is_excused = models.BooleanField(default=False)

    opens_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True)
    # When the opening and the close were acted on. Until the first, students know nothing of it.
    posted_at = models.DateTimeField(null=True)
    summarised_at = models.DateTimeField(null=True)
    # When its deadline was announced. Empty once the class has been reminded of it.
    unreminded_since = models.DateTimeField(null=True)
    nudged_at = models.DateTimeField(null=True)
    # When an instructor set its corrections, and whether some of them are still to go out.
    corrections_set_at = models.DateTimeField(null=True)
    has_corrections_to_come = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=["opens_at"], condition=models.Q(posted_at=None), name="to_post"),
            models.Index(
                fields=["closes_at"], condition=models.Q(summarised_at=None), name="to_summarise"
            ),
        )

    def is_open_at(self, moment: datetime) -> bool:
        return self.posted_at is not None and (self.closes_at is None or moment < self.closes_at)

    @property
    def name(self) -> str:
        return self.title or self.items.earliest("id").version.content.question

    @property
    def counted_items(self) -> list["QuizItem"]:
        return list(self.items.filter(is_void=False).select_related("version").order_by("id"))


class QuizItem(models.Model):
    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="items")
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="quiz_items")
    # A faulty question takes no more answers, and counts for nobody.
    is_void = models.BooleanField(default=False)
    # The version that it had when it was withdrawn, since a regrade may move it on to a mended one.
    withdrawn_version = models.ForeignKey(
        QuestionVersion, models.SET_NULL, null=True, related_name="+"
    )


class Accommodation(Revised):
    """How a quiz differs for one student."""

    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="accommodations")
    person = models.ForeignKey(Person, models.CASCADE, related_name="accommodations")
    closes_at = models.DateTimeField(null=True)
    # As for a quiz, but of their own deadline.
    unreminded_since = models.DateTimeField(null=True)
    extra_attempts = models.PositiveSmallIntegerField(default=0)
    is_excused = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["quiz", "person"], name="one_arrangement"),)
        indexes = (models.Index(fields=["closes_at"], name="extensions"),)


class LiveCount(models.Model):
    """A message to an instructor that is kept up to date as a quiz is answered."""

    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="live_counts")
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="+")
    event = models.ForeignKey(OutboxEvent, models.CASCADE, related_name="+")
    is_stale = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["quiz", "identity"], name="one_count"),)


def is_running(person: Person | None, path: str = "") -> models.Q:
    """A filter for a quiz that has not closed, for that person or else for everyone."""
    now = timezone.now()
    extended = Accommodation.objects.filter(
        closes_at__gt=now, **{"person": person} if person else {}
    )
    ways = {
        "posted_at": None,
        "closes_at": None,
        "closes_at__gt": now,
        "id__in": extended.values("quiz"),
    }
    return models.Q(**{path + way: value for way, value in ways.items()}, _connector=models.Q.OR)
