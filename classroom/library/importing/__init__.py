"""Bringing a bank's questions into a course: first a plan to show, then all of it or none.

`matching` finds the question that each row stands for, and `merging` what the row changes in it.
`planning` joins the two, `saving` carries a plan out and records it, and `undoing` takes one back.
"""

from classroom.library.importing.planning import plan
from classroom.library.importing.saving import import_questions
from classroom.library.importing.steps import Change, Choice, Plan, Step

__all__ = ["Change", "Choice", "Plan", "Step", "import_questions", "plan"]
