"""The bank of questions: finding them, opening them for practice, and exporting them."""

from io import BytesIO

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import slugify

from bot.messages.hiding import why_not_practised
from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.library import history, questions, retiring, search
from classroom.library.importing import exporting
from classroom.models import CourseQuestion
from grading.files import write_bank
from grading.key.describing import KIND_NAMES
from portal.auth.guards import Visit, is_local, status_for, teaching
from portal.pages.forms import ids, one_id, page_of
from portal.pages.history import version_named

BANK_FORMATS = {
    "yaml": "YAML",
    "xlsx": "Excel",
    "csv": "CSV",
    "xml": "Moodle XML",
    "gift": "GIFT",
    "zip": "QTI for Canvas",
}


@teaching("GET")
def bank(request: Visit) -> HttpResponse:
    person, course, retired = request.person, request.course, "retired" in request.GET
    words, tag = (request.GET.get(name, "").strip() for name in ("q", "tag"))
    source = one_id(request.GET, "course")
    found = search.find(person, course.id, text=words, topic=tag, source=source, retired=retired)
    page = page_of(request, found)
    places = CourseQuestion.objects.filter(
        question__in=[each.question_id for each in page], course__in=courses.courses_run(person)
    )
    here = dict(places.filter(course=course).values_list("question", "for_practice"))
    elsewhere = places.exclude(question__in=here).order_by("-id")
    homes = dict(elsewhere.values_list("question", "course__name"))
    practised = {id for id, for_practice in here.items() if for_practice and not retired}
    kept = why_not_practised(course, practised)
    context = {
        "page": page,
        "rows": [
            (v, KIND_NAMES[v.content.key.kind], homes.get(v.question_id), kept.get(v.question_id))
            for v in page
        ],
        "practised": practised - kept.keys(),
        "tags": sorted(search.topics(person, course.id, retired=retired)),
        "sources": search.sources(person, course.id),
        "source": source,
        "retired": retired,
        "is_narrowed": bool(tag or words or source or retired),
        "formats": BANK_FORMATS,
    }
    return render(request, "portal/course/questions.html", context)


@teaching("POST")
def act_on_chosen(request: Visit) -> HttpResponse:
    person, course = request.person, request.course
    chosen, action = ids(request.POST, "question"), request.POST.get("do")
    if not chosen:
        raise Refusal("Tick at least one question first.")
    if action == "quiz":
        query = urlencode({"question": chosen}, doseq=True)
        return redirect(f"{reverse('new_quiz', args=[course.id])}?{query}")
    if action in ("open", "hide"):
        questions.set_practice(person, course.id, chosen, allowed=action == "open")
        messages.success(request, "Open for practice." if action == "open" else "Now hidden.")
    elif action in ("retire", "restore"):
        return _set_retired(request, chosen, retired=action == "retire")
    return redirect(_way_back(request))


@teaching("GET")
def export_bank(request: Visit, format: str) -> HttpResponseBase:
    """Download the course's questions, after showing anything that the format cannot carry."""
    if format not in BANK_FORMATS:
        raise Http404
    name = f"{slugify(request.course.name, allow_unicode=True) or 'course'}-questions.{format}"
    written = write_bank(name, exporting.bank_of(request.person, request.course.id))
    if written.losses and "anyway" not in request.GET:
        context = {"losses": written.losses, "format": BANK_FORMATS[format]}
        return render(request, "portal/course/losses.html", context)
    return FileResponse(BytesIO(written.data), as_attachment=True, filename=name)


def _set_retired(request: Visit, chosen: list[int], *, retired: bool) -> HttpResponse:
    """Retire or restore questions, or else show what has changed or uses them, and ask."""
    shown = [version_named(request, id, f"version-{id}") for id in chosen]
    seen = {each.question_id: each.id for each in shown}
    answers = {"keep": [], "withdraw": ids(request.POST, "quiz")}
    withdraw_from = answers.get(request.POST.get("in-quizzes", ""))
    try:
        done = retiring.set_retired(
            request.person,
            seen,
            retired=retired,
            withdraw_from=withdraw_from,
            course=request.course,
        )
    except (Stale, retiring.InUse) as slip:
        now = [(each, questions.own(request.person, each.question_id).latest) for each in shown]
        context = {
            "rows": [(latest, history.between(before, latest)) for before, latest in now],
            "uses": slip.uses if isinstance(slip, retiring.InUse) else [],
            "reason": str(slip),
            "verb": "retire" if retired else "restore",
            "back": _way_back(request),
        }
        return render(request, "portal/course/retire.html", context, status=status_for(slip))
    messages.success(request, "Retired. Marks stay." if retired else "Restored.")
    if any(each.id not in seen for each in done):
        messages.success(request, "That was done to your own copy. The original is as it was.")
    return redirect(_way_back(request))


def _way_back(request: Visit) -> str:
    origin = request.POST.get("back") or request.headers.get("Referer", "")
    is_page = is_local(request, origin) and "/" in origin
    return origin if is_page else reverse("questions", args=[request.course.id])
