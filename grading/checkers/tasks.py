"""What each checker is asked to do for a question."""

from collections.abc import Mapping
from functools import lru_cache

from grading.checkers.finding import Task
from grading.checkers.kinds import CHECKERS
from grading.key.key import Kind, Scheme
from grading.question import Question
from grading.total import points_needed


@lru_cache(maxsize=1024)
def tasks_for(question: Question, scheme: Scheme) -> Mapping[Kind, Task]:
    """A task for each kind of point in the scheme, other than prose."""
    needed = points_needed(scheme, question.marks)
    tasks = {}
    for kind in CHECKERS:
        if points := tuple(point for point in scheme.points if point.kind is kind):
            count = sum(point.kind is kind for point in needed)
            tasks[kind] = Task(
                question.question,
                points,
                question.key.form,
                question.tolerance,
                question.key.choices,
                needed=count if 0 < count < len(points) else None,
                is_whole=all(point.kind is kind or point.is_step for point in scheme.points),
            )
    return tasks
