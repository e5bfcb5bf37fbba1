"""Setting a quiz: a new one, an earlier one again, or one that has not opened yet."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from bot.messages.terms import after_zone_change
from classroom.assigning import copying, plans, posting, quizzes, revising
from classroom.assigning.plans import Plan
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal, Stale
from classroom.library import questions, search
from classroom.models import Quiz
from classroom.reports import gradebook
from portal.auth.guards import Visit, teaching
from portal.pages.forms import ids, one_id, posted, with_forms
from portal.pages.quiz_form import QuizForm
from portal.pages.quizzes import described, in_course

_OFFERED = 100
_EARLIER = 100


@teaching("GET", "POST")
def new_quiz(request: Visit) -> HttpResponse:
    start, is_short = Plan(questions=tuple(ids(request.GET, "question"))), False
    if earlier := one_id(request.GET, "copy"):
        start = copying.plan_again(request.person, earlier)
        items = quizzes.taught(request.person, earlier, archived=True).items
        is_short = len(start.questions) < items.count()
    form = QuizForm(posted(request), request.course, start.to([request.course.id]))
    if form.is_valid():
        with form.showing_refusals(), transaction.atomic():
            _adopt_zone(request, form)
            return _done(request, posting.post(request.person, form.plan))
    return _page(request, form, is_short=is_short)


@teaching("GET", "POST")
def edit_quiz(request: Visit, quiz_id: int) -> HttpResponse:
    quiz = request.course.quizzes.filter(id=quiz_id).first()
    if request.method == "POST" and (quiz is None or quiz.posted_at):
        form = QuizForm(request.POST, request.course, Plan())
        gone = "has opened meanwhile" if quiz else "has been called off"
        form.add_error(None, f"That quiz {gone}. You can set your version as a new one.")
        form.status = 409 if quiz else 404
        return _page(request, form)
    quiz = in_course(request, quiz_id)
    if quiz.posted_at:
        return render(request, "portal/course/quiz_opened.html", {"quiz": quiz})
    form = QuizForm(posted(request), request.course, start := plans.of(quiz))
    seen = (one_id(request.POST, "revision") or 0) if form.is_bound else quiz.revision
    newer = None
    if form.is_valid():
        with form.showing_refusals():
            try:
                with transaction.atomic():
                    _adopt_zone(request, form)
                    return _done(request, revising.revise(request.person, quiz.id, seen, form.plan))
            except Stale:
                quiz = in_course(request, quiz_id)
                seen, newer = quiz.revision, described(quiz)
                raise
    is_short = not form.is_bound and len(start.questions) < quiz.items.count()
    return _page(request, form, quiz, revision=seen, newer=newer, is_short=is_short)


@teaching("GET")
def find_questions(request: Visit) -> HttpResponse:
    return render(request, "portal/parts/picked.html", _found(request, request.GET, ()))


@teaching("GET")
def planned_dates(request: Visit) -> HttpResponse:
    """When the quiz in the form would open and close, for showing before it is set."""
    form = QuizForm(request.GET, request.course, Plan())
    return render(request, "portal/parts/dates.html", _dates(request, form))


def _adopt_zone(request: Visit, form: QuizForm) -> None:
    if zone := form.cleaned_data.get("zone"):
        course = courses.set_time_zone(request.person, request.course.id, zone)
        if moved := after_zone_change(course):
            transaction.on_commit(lambda: messages.warning(request, " ".join(moved)))


def _done(request: Visit, made: list[Quiz]) -> HttpResponse:
    classes = list(dict.fromkeys(quiz.course.name for quiz in made))
    notice = "The draft is saved" if made[0].is_draft else "The quiz is set"
    is_elsewhere = classes != [request.course.name]
    messages.success(
        request, f"{notice} for {', '.join(classes)}." if is_elsewhere else f"{notice}."
    )
    shown = next((quiz for quiz in made if quiz.course_id == request.course.id), made[0])
    return redirect("quiz", shown.course_id, shown.id)


def _page(request: Visit, form: QuizForm, quiz: Quiz | None = None, **more: object) -> HttpResponse:
    person, course, plan = request.person, request.course, form.plan
    taught = courses.courses_taught(person).prefetch_related("groups")
    classes, ticked = [], set[int]()
    for each in sorted(taught, key=lambda each: (each != course, each.is_sample, each.name)):
        groups = list(each.groups.all())
        in_groups = any(group.id in plan.groups for group in groups)
        is_ticked = in_groups or each.id in plan.direct
        if is_ticked:
            ticked.add(each.id)
        # A class that is ticked later gets its usual audience.
        ticks = [(group, group.id in plan.groups or not is_ticked) for group in groups]
        classes.append({"course": each, "is_ticked": is_ticked, "groups": ticks})
    earlier = [] if quiz or plan.questions else copying.earlier_quizzes(person)[:_EARLIER]
    return with_forms(
        request,
        "portal/course/new_quiz.html",
        form=form,
        quiz=quiz,
        action=request.path if quiz else reverse("new_quiz", args=[course.id]),
        has_questions=bool(quiz) or questions.bank(person, course.id).exists(),
        chosen=posting.asked(person, plan, quiz),
        topics=sorted(search.topics(person, course.id)),
        sources=search.sources(person, course.id),
        classes=classes,
        has_groups=any(each["groups"] for each in classes),
        is_direct_too=ticked.issubset(plan.direct),
        earlier=gradebook.columns(earlier),
        **_found(request, QueryDict() if form.is_bound else request.GET, plan.questions),
        **_dates(request, form),
        **more,
    )


def _found(request: Visit, wanted: QueryDict, ticked: tuple[int, ...]) -> dict[str, Any]:
    """The newest questions that fit: this course's first, and each lot in the order written."""
    found = search.find(
        request.person,
        request.course.id,
        text=wanted.get("q", ""),
        topic=wanted.get("tag", ""),
        source=one_id(wanted, "source"),
    ).exclude(question__in=ticked)
    newest = list(found[:_OFFERED])
    here = set(request.course.course_questions.values_list("question", flat=True))
    sample = set(found.filter(question__course_questions__course__is_sample=True))
    newest.sort(key=lambda v: (v.question_id not in here, v in sample, v.question_id))
    return {"offered": newest, "unlisted": max(found.count() - _OFFERED, 0)}


def _dates(request: Visit, form: QuizForm) -> dict[str, Any]:
    """The plan's dates on the clock of each class that keeps a different one."""
    plan = form.plan.but(is_draft=False)
    if form.has_error("opens_at") or form.has_error("closes_at") or form.has_error("zone"):
        return {}
    try:
        classes = posting.classes(request.person, plan)
        if form.is_bound and (typed := form.cleaned_data.get("zone")):
            for course in classes:
                if course == request.course or not course.time_zone:
                    course.time_zone = typed
        clocks = {course.time_zone: course for course in reversed(classes)}.values()
        dated = [(course, plans.dates(plan, course)) for course in clocks]
    except NotYours:
        raise
    except Refusal as problem:
        return {} if form.non_field_errors() else {"problem": str(problem)}
    return {"dated": dated, "plan": plan}
