"""A question as put to one person."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models.functions import Coalesce

from classroom.models.corrections import Correction
from classroom.models.courses import Course, Membership, Role
from classroom.models.people import Person
from classroom.models.questions import CourseQuestion, QuestionVersion
from classroom.models.quizzes import Accommodation, QuizItem

if TYPE_CHECKING:
    from classroom.models.answers import Submission
    from classroom.studying.holds import Hold


class Exercise(models.Model):
    """One question as put to one person, with all their attempts at it."""

    class Kind(models.TextChoices):
        QUIZ = "quiz"
        PRACTICE = "practice"
        # An author trying answers on their own question.
        TRIAL = "trial"
        # A student's own wording of a model answer that they have been shown.
        REWRITE = "rewrite"

    # Their answers are marked, but reach no instructor, report or practice schedule.
    OFF_THE_RECORD = (Kind.TRIAL, Kind.REWRITE)

    kind = models.CharField(max_length=20, choices=Kind)
    person = models.ForeignKey(Person, models.CASCADE, related_name="exercises")
    course = models.ForeignKey(Course, models.CASCADE, related_name="exercises")
    # A regrade moves it to a newer version. Each grade keeps the one that it was given under.
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="exercises")
    item = models.ForeignKey(QuizItem, models.CASCADE, null=True, related_name="exercises")
    # Set where this practice is a go at one of the person's corrections.
    correction = models.ForeignKey(Correction, models.SET_NULL, null=True, related_name="exercises")
    # The tag that practice was narrowed to.
    topic = models.TextField(default="")
    # When it was last in front of the person. Empty for a quiz's question that they have not met.
    asked_at = models.DateTimeField(null=True)
    skipped_at = models.DateTimeField(null=True)
    # When the model answer was first shown.
    revealed_at = models.DateTimeField(null=True)
    # Of a rewrite, the exercise that showed the model answer.
    source = models.ForeignKey("self", models.CASCADE, null=True, related_name="rewrites")
    # The ids of the hints that were given, the latest last. See `classroom.studying.hints`.
    hints = models.JSONField(default=list)
    # Whether a hint came before the first attempt.
    is_aided = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "item"], name="one_go_an_item"),)

    @property
    def worth(self) -> float:
        return self.version.content.marks

    @property
    def quiz_id(self) -> int | None:
        return self.item.quiz_id if self.item else None

    @property
    def is_self_marked(self) -> bool:
        """Whether the person who answers is also the one who marks."""
        return self.kind == self.Kind.TRIAL or self.course.is_private

    # One reply asks for these many times over, so each is read once for each loading of the row.

    @cached_property
    def answers(self) -> list["Submission"]:
        return list(self.submissions.select_related("grade").order_by("id"))

    @cached_property
    def accommodation(self) -> Accommodation | None:
        assert self.item is not None
        if not self.is_accommodated:
            return None
        return Accommodation.objects.filter(quiz=self.item.quiz_id, person=self.person_id).first()

    @cached_property
    def is_accommodated(self) -> bool:
        return bool(self._read("is_accommodated"))

    @cached_property
    def role(self) -> str:
        """The person's role in its course."""
        role: str = self._read("role")
        return role

    @cached_property
    def is_listed_for_practice(self) -> bool:
        """Whether its course still offers its question for practice, quizzes apart."""
        return bool(self._read("is_listed_for_practice"))

    @cached_property
    def has_instructor(self) -> bool:
        return bool(self._read("has_instructor"))

    # Kept here by `classroom.studying.visibility`.
    holds: "list[Hold] | None" = None

    @staticmethod
    def annotations() -> dict[str, Any]:
        """Annotations that fill the properties above as the row loads, to save queries."""
        person, course = models.OuterRef("person"), models.OuterRef("course")
        arranged = Accommodation.objects.filter(person=person, quiz=models.OuterRef("item__quiz"))
        places = Membership.objects.filter(person=person, course=course)
        instructors = Membership.objects.filter(course=course, role=Role.INSTRUCTOR)
        listed = CourseQuestion.objects.filter(
            course=course,
            question=models.OuterRef("version__question"),
            question__retired_at=None,
            for_practice=True,
        )
        return {
            "is_accommodated": models.Exists(arranged),
            "role": Coalesce(models.Subquery(places.values("role")), models.Value(Role.REMOVED)),
            "is_listed_for_practice": models.Exists(listed),
            "has_instructor": models.Exists(instructors),
        }

    def _read(self, name: str) -> Any:
        found = Exercise.objects.filter(id=self.id).values(**self.annotations()).get()
        self.__dict__.update(found)
        return self.__dict__[name]
