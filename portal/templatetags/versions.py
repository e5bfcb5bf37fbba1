"""A question's versions, and the quizzes that use them, on a course's pages."""

from typing import Any

from django import template

from bot.messages import versions, wording
from classroom.library import following
from classroom.models import QuestionVersion, Quiz

register = template.Library()
register.filter("quiz_title", wording.title)
for _filter in (versions.quiz_facts, versions.offer_facts):
    register.filter(_filter)


@register.filter
def credit(version: QuestionVersion) -> str:
    return versions.credit(version).text


@register.inclusion_tag("portal/parts/offers.html", takes_context=True)
def newer_versions(context: template.RequestContext, quiz: Quiz) -> dict[str, Any]:
    """The offer to move a quiz's questions to their latest versions."""
    request = context["request"]
    behind = following.behind(request.person).filter(quiz=quiz)
    return {"request": request, "quiz": quiz, "offers": following.offers(behind)}
