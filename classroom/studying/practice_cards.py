"""Spaced repetition: when each question should come round again, by FSRS."""

from datetime import datetime, timedelta
from typing import Any

from fsrs import Card, Rating, Scheduler

from classroom.models import Exercise, PracticeCard, Submission

_SOON = (timedelta(minutes=10),)
# Without fuzzing the same history gives the same card, so a changed mark can simply be replayed.
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
# The most that a mark in doubt counts for, so that a question is never known on a guess.
_IN_DOUBT = 0.5
# What an answer that followed a hint keeps of its share.
_AIDED = 0.5

_Review = tuple[datetime, float, Rating]


def refresh(exercise: Exercise) -> None:
    """Work out afresh how well this exercise's person knows its question."""
    if exercise.kind in Exercise.OFF_THE_RECORD:
        return
    subject: dict[str, Any] = {
        "person_id": exercise.person_id,
        "question_id": exercise.version.question_id,
    }
    history = sorted(_history(exercise))
    if not history:
        PracticeCard.objects.filter(**subject).delete()
        return
    card = Card(card_id=exercise.version.question_id)
    for moment, _share, rating in history:
        card = _SCHEDULER.review_card(card, rating, moment)[0]
    state = {"card": card.to_dict(), "due_at": card.due, "share": history[-1][1]}
    PracticeCard.objects.bulk_create(
        [PracticeCard(**subject, **state)],
        update_conflicts=True,
        unique_fields=["person", "question"],
        update_fields=list(state),
    )


def strength(practised: PracticeCard, moment: datetime) -> float:
    """From 0 to 1: what they earned last time, less what FSRS expects them to have forgotten."""
    return practised.share * _SCHEDULER.get_card_retrievability(
        Card.from_dict(practised.card), moment
    )


def _history(current: Exercise) -> list[_Review]:
    """When the person met the question, the share of its marks that they earned, and how it went.

    Only a first attempt shows what is remembered. A hint halves it, and looking the answer up
    counts as nought.
    """
    exercises = Exercise.objects.filter(
        person=current.person_id, version__question=current.version.question_id
    )
    counted = exercises.exclude(kind__in=Exercise.OFF_THE_RECORD).exclude(item__is_void=True)
    fields = ("sent_at", "marks", "source", "grade__data__provisional", "had_it")
    rows = counted.order_by("submissions__sent_at", "submissions__id").values_list(
        "id",
        "version__data__marks",
        "revealed_at",
        "is_aided",
        *(f"submissions__{each}" for each in fields),
    )
    firsts: dict[int, _Review] = {}
    looks: dict[int, _Review] = {}
    for exercise_id, worth, looked, is_aided, sent_at, marks, source, is_unsure, had_it in rows:
        if marks is not None and not (looked and looked < sent_at):
            share, enough = marks / worth, 1.0
            if source == Submission.Source.GRADER and is_unsure:
                share, enough = (
                    min(share, _IN_DOUBT) if had_it is None else float(had_it),
                    _IN_DOUBT,
                )
            unaided = share * _AIDED if is_aided else share
            # To FSRS "hard" is a pass, which would put a missed point off for longer than before.
            rating = (
                Rating.Good if unaided == 1 else Rating.Hard if share >= enough else Rating.Again
            )
            firsts.setdefault(exercise_id, (sent_at, unaided, rating))
        elif looked:
            looks[exercise_id] = (looked, 0.0, Rating.Again)
    return list((looks | firsts).values())
