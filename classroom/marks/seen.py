"""What a marker was shown of an answer, and whether it has changed since in a way that matters."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from classroom.library import questions
from classroom.models import QuestionVersion, Submission
from grading import Question


class Seen(NamedTuple):
    """The state of an answer that a mark is made from. A form or a card carries it."""

    id: int
    revision: int
    version: int
    marks: float | None
    is_contested: bool

    @classmethod
    def of(cls, answer: Submission) -> "Seen":
        version = answer.exercise.version_id
        return cls(answer.id, answer.revision, version, answer.marks, answer.is_contested)

    def why_stale(self, answer: Submission, marks: float = 0) -> str | None:
        """Why giving `marks` would replace something unseen, or None if it would not.

        Each mark has the grader go over similar answers, so its changes must not stop a marker at
        every step. One matters only if the student has been told of a rise that `marks` takes back.
        """
        if self.is_regraded(answer):
            reason = _("The question has changed since, and has been regraded.")
            then, worth = self._question(), answer.exercise.worth
            if then and then.marks != worth:
                scale = _("It is now out of {now:g}, and was out of {before:g}.")
                return f"{reason} {scale.format(now=worth, before=then.marks)}"
            return reason
        if self.revision != answer.revision:
            if answer.latest_mark:
                return _("This has been marked since it was shown to you.")
            return _("The student has appealed since, or added to their answer or appeal.")
        if (answer.marks or 0) > max(self.marks or 0, marks):
            return _("This mark has changed since: the grader raised it, and told the student.")
        return None

    def is_regraded(self, answer: Submission) -> bool:
        """Whether its question now has another key, wording or worth. A new hint does not count."""
        now = answer.exercise.version
        if self.version == now.id:
            return False
        then = self._question()
        return then is None or not questions.marks_alike(then, now.content)

    def _question(self) -> Question | None:
        version = QuestionVersion.objects.filter(id=self.version).first()
        return version.content if version else None
