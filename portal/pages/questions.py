"""The bank of questions: finding them, opening them for practice, and exporting them."""

from io import BytesIO

from django.contrib import messages
from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import slugify

from classroom.errors import Refusal
from classroom.library import questions, retiring
from classroom.models import QuestionVersion
from grading.files import write_bank
from grading.key.describing import KIND_NAMES
from portal.auth.guards import Visit, is_local, teaching
from portal.pages.forms import ids, page_of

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
    retired, tag, words = "retired" in request.GET, *(request.GET.get(k, "") for k in ("tag", "q"))
    versions = questions.bank(request.person, request.course.id, retired=retired)
    found = questions.tagged(versions, tag)
    if words := words.strip():
        found = found.filter(data__question__icontains=words)
    page = page_of(request, found.reverse())
    listed = request.course.course_questions.filter(
        question__in=[each.question_id for each in page]
    )
    context = {
        "page": page,
        "rows": [(each, KIND_NAMES[each.content.key.kind]) for each in page],
        "practised": set(listed.filter(for_practice=True).values_list("question", flat=True)),
        "tags": sorted(questions.tags_in(versions)),
        "retired": retired,
        "is_narrowed": bool(tag or words or retired),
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
        seen = {id: questions.own(person, id).latest.id for id in chosen}
        retiring.set_retired(person, seen, retired=action == "retire", course=course)
        messages.success(request, "Retired. Marks stay." if action == "retire" else "Restored.")
    origin = request.headers.get("Referer", "")
    return redirect(origin) if is_local(request, origin) else redirect("questions", course.id)


@teaching("GET")
def export_bank(request: Visit, format: str) -> HttpResponseBase:
    """What the format cannot carry is shown first."""
    if format not in BANK_FORMATS:
        raise Http404
    name = f"{slugify(request.course.name, allow_unicode=True) or 'course'}-questions.{format}"
    written = write_bank(name, [each.content for each in _of_course(request)])
    if written.losses and "anyway" not in request.GET:
        context = {"losses": written.losses, "format": BANK_FORMATS[format]}
        return render(request, "portal/course/losses.html", context)
    return FileResponse(BytesIO(written.data), as_attachment=True, filename=name)


def _of_course(request: Visit) -> QuerySet[QuestionVersion]:
    """Not the whole bank, in which two courses' files may have used the same id."""
    versions = questions.bank(request.person, request.course.id)
    if not (listed := versions.filter(question__course_questions__course=request.course)).exists():
        raise Refusal("This course has no questions of its own yet.")
    return listed
