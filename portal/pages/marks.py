"""The class's marks: the gradebook, its downloads, and what they show."""

from io import BytesIO

from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.shortcuts import render

from classroom.enrolment import roster
from classroom.errors import NotYours
from classroom.models import Job
from classroom.queues import jobs
from classroom.reports import exports, gradebook, insight
from portal.auth.guards import Visit, teaching
from portal.pages.forms import one_id, page_of

# How many quizzes the chart of progress goes back.
_TREND = 12
_HEAT_ROWS = 30


@teaching("GET")
def book(request: Visit) -> HttpResponse:
    columns = gradebook.columns(gradebook.posted(request.course).reverse())
    page = page_of(request, roster.students(request.course))
    context = {"columns": columns, "page": page, "rows": gradebook.rows(columns, list(page))}
    return render(request, "portal/course/gradebook.html", context)


@teaching("GET")
def download(request: Visit, contents: str, format: str) -> HttpResponseBase:
    if contents not in exports.CONTENTS or format not in exports.FORMATS:
        raise Http404
    sheet = exports.export(request.course, contents, format)
    return FileResponse(BytesIO(sheet.data), as_attachment=True, filename=sheet.name)


@teaching("GET")
def insights(request: Visit) -> HttpResponse:
    course = request.course
    columns = gradebook.columns(gradebook.posted(course))
    trend = insight.progress(course, columns[-_TREND:])
    context: dict[str, object] = {"columns": columns[::-1], "overrides": insight.overrides(course)}
    if insight.has_second_reader_marks(course):
        context["second_reader"] = insight.second_reader_overrides(course)
    if wanted := one_id(request.GET, "quiz"):
        column = next((each for each in columns if each.quiz.id == wanted), None)
        if column is None:
            raise NotYours
    else:
        column = trend[-1][0] if trend else None
    if column:
        rows = gradebook.rows([column], roster.students(course))
        rows.sort(key=lambda row: (row.cells[0].marks is None, row.cells[0].marks or 0))
        page, spread = page_of(request, rows, _HEAT_ROWS), insight.spread(rows)
        headings, heat = insight.heat_map(column, list(page))
        width = 100 // insight.BANDS
        context |= {
            "column": column,
            "page": page,
            "headings": headings,
            "heat": heat,
            "answered": sum(bool(row.cells[0].answered) for row in rows),
            "spread": [
                (f"{n * width}–{n * width + width}%", count, _height(count / (max(spread) or 1)))
                for n, count in enumerate(spread)
            ],
            "trend": [
                (each, _height(average.share))
                for each, average in trend
                if average.share is not None
            ],
            "job": jobs.start(request.person, course.id, Job.Kind.SUMMARISE, quiz=column.quiz.id),
        }
    return render(request, "portal/course/insight.html", context)


def _height(share: float) -> int:
    return round(100 * share)
