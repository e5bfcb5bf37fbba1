"""An LMS in which each class has a course, and its quiz a column."""

from django.utils import timezone

from classroom.models import Role
from portal.lti import contexts, members
from portal.lti.messages import User
from portal.lti.models import Platform
from tests.support.lms import LEARNER


class Gradebook:
    def __init__(self, lms):
        self._lms = lms
        fields = {name: value for name, value in lms.form.items() if name != "deployments"}
        self._deployment = Platform.objects.create(**fields).deployments.create(external_id="1")
        self._links = {}
        self._cells = {}

    def add_column(self, quiz):
        context = self._deployment.contexts.create(external_id=quiz.code, course=quiz.course)
        self._links[quiz] = link = self._lms.add_link({"lineItem": {}}, quiz.code)
        contexts.fill(context, self._lms.column(link), quiz)

    def enrol(self, site, class_, channel):
        """A student whom the LMS knows, and who answers on that channel."""
        quiz, name = class_.quiz, f"student-{len(self._cells) + 1}"
        self._lms.enrol(name, LEARNER, course=quiz.code)
        account = members.account_of(self._deployment, User(sub=name, name=name, roles=[LEARNER]))
        members.enrol(quiz.course.lms_context, account, Role.STUDENT, timezone.now())
        student = class_.admit(site, channel, account.identity.person)
        self._cells[student.identity.id] = (self._links[quiz], name)
        return student

    @property
    def totals(self):
        marks = {student: self._lms.mark(*cell) for student, cell in self._cells.items()}
        return {student: mark[0] for student, mark in marks.items() if mark}
