"""Spaced repetition: when each question should come round again, by FSRS."""

from datetime import datetime, timedelta
from typing import Any

from fsrs import Card, Rating, Scheduler

from classroom.models import Exercise, Memory

_SOON = (timedelta(minutes=10),)
# Without fuzzing the same history gives the same card, so a changed mark can simply be replayed.
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


def refresh(exercise: Exercise) -> None:
    """Work out afresh how well this exercise's person knows its question."""
    if exercise.kind == Exercise.Kind.TRIAL:
        return
    subject: dict[str, Any] = {
        "person_id": exercise.person_id,
        "question_id": exercise.version.question_id,
    }
    history = sorted(_history(**subject))
    if not history:
        Memory.objects.filter(**subject).delete()
        return
    card = Card(card_id=exercise.version.question_id)
    for moment, share in history:
        rating = Rating.Good if share == 1 else Rating.Hard if share >= 0.5 else Rating.Again
        card = _SCHEDULER.review_card(card, rating, moment)[0]
    Memory.objects.update_or_create(
        **subject, defaults={"card": card.to_dict(), "due_at": card.due, "share": history[-1][1]}
    )


def strength(memory: Memory, moment: datetime) -> float:
    """From 0 to 1: what they earned last time, less what FSRS expects them to have forgotten."""
    return memory.share * _SCHEDULER.get_card_retrievability(Card.from_dict(memory.card), moment)


def _history(person_id: int, question_id: int) -> list[tuple[datetime, float]]:
    """Only a first attempt shows what is remembered. Looking the answer up shows that it is not."""
    exercises = Exercise.objects.filter(person=person_id, version__question=question_id)
    counted = exercises.exclude(kind=Exercise.Kind.TRIAL).exclude(item__is_void=True)
    history = []
    for exercise in counted.select_related("version").prefetch_related("submissions"):
        marked = [
            (each.sent_at, each.id, each.marks)
            for each in exercise.submissions.all()
            if each.marks is not None
        ]
        looked = exercise.revealed_at
        if looked and not (marked and min(marked)[0] <= looked):
            history.append((looked, 0.0))
        elif marked:
            sent_at, _id, marks = min(marked)
            history.append((sent_at, marks / exercise.worth))
    return history
