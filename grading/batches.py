"""Grading many answers at once, on all the cores."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import joblib  # type: ignore[import-untyped]
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from grading.errors import GraderUnavailableError
from grading.learning.marked import MarkedAnswer
from grading.methods import Grader, load_grader, prepare_grader
from grading.question import Question
from grading.replies import grade_and_reply
from grading.result import Grade

# A process takes a second or two to start, so it must have this many answers to be worth it.
_SHARE = 50
# The most that a grader takes, with both of its models loaded.
_MEMORY_PER_PROCESS = 3 * 2**29
_CONTAINER_MEMORY = Path("/sys/fs/cgroup/memory.max")


@dataclass(frozen=True)
class Batch:
    """Answers to one question. Whatever a grader works out for the first serves the rest."""

    question: Question
    answers: Mapping[int, str]
    """By their place in the output."""
    marked: tuple[MarkedAnswer, ...] = ()


def batches_for(
    answers: Sequence[tuple[Question, str]], marked: Mapping[str, tuple[MarkedAnswer, ...]]
) -> list[Batch]:
    grouped: dict[Question, dict[int, str]] = defaultdict(dict)
    for place, (question, text) in enumerate(answers):
        grouped[question][place] = text
    return [Batch(q, texts, marked.get(q.id, ())) for q, texts in grouped.items()]


def grade_batches(
    method: str,
    batches: Sequence[Batch],
    jobs: int | None = None,
    advance: Callable[[], object] = lambda: None,
) -> list[Grade]:
    """Grades every answer, and returns the grades by place. `advance` is called once for each."""
    prepare_grader(method)
    jobs = jobs or suitable_jobs(sum(len(batch.answers) for batch in batches))
    shares = list(share_out(batches, jobs))
    if (jobs := min(jobs, len(shares))) > 1:
        graded = _in_processes(method, shares, jobs)
    else:
        graded = _in_this_process(method, batches)
    grades = {}
    for place, grade in graded:
        grades[place] = grade
        advance()
    return [grades[place] for place in sorted(grades)]


def suitable_jobs(answers: int) -> int:
    """How many processes to grade with, given the answers and the usable cores and memory."""
    return max(1, min(int(joblib.cpu_count()), answers // _SHARE, *_processes_that_fit()))


def share_out(batches: Sequence[Batch], jobs: int) -> Iterator[Batch]:
    """Yields the batches, largest first, splitting any that would leave other processes idle."""
    largest_whole = sum(len(batch.answers) for batch in batches) / (2 * jobs)
    for batch in sorted(batches, key=lambda batch: -len(batch.answers)):
        answers = list(batch.answers.items())
        step = _SHARE if len(answers) > largest_whole else max(len(answers), 1)
        for start in range(0, len(answers), step):
            yield replace(batch, answers=dict(answers[start : start + step]))


def _processes_that_fit() -> Iterator[int]:
    """Yields how many processes fit within each memory limit that this system has."""
    with suppress(AttributeError, ValueError):
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _MEMORY_PER_PROCESS
    with suppress(OSError, ValueError):
        yield int(_CONTAINER_MEMORY.read_text()) // _MEMORY_PER_PROCESS


def _grade(grader: Grader, batch: Batch) -> Iterator[tuple[int, Grade]]:
    for place, text in batch.answers.items():
        yield place, grade_and_reply(grader, batch.question, text, batch.marked)


def _in_this_process(method: str, batches: Sequence[Batch]) -> Iterator[tuple[int, Grade]]:
    grader = load_grader(method)
    with threadpool_limits(1):
        for batch in batches:
            yield from _grade(grader, batch)


def _in_processes(method: str, batches: Sequence[Batch], jobs: int) -> Iterator[tuple[int, Grade]]:
    with joblib.parallel_config("loky", inner_max_num_threads=1):
        pool = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
    try:
        for graded in pool(joblib.delayed(_grade_here)(method, batch) for batch in batches):
            yield from graded
    except BrokenExecutor:
        cause = "a grading process was killed, perhaps for want of memory: try fewer --jobs"
        raise GraderUnavailableError(cause) from None


def _grade_here(method: str, batch: Batch) -> list[tuple[int, Grade]]:
    return list(_grade(_own_grader(method), batch))


@cache
def _own_grader(method: str) -> Grader:
    return load_grader(method)
