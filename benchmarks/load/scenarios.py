"""Each scenario. Where two runs are compared, both have the same answers and a new worker."""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import psutil
from django.conf import settings

from benchmarks.deployment.classes import open_class
from benchmarks.deployment.site import graders_of
from benchmarks.load import stored
from benchmarks.load.bare import answers_a_second
from classroom.library import questions
from classroom.models import Grade, Submission

_BURST_SECONDS = 10
_MEGABYTE = 2**20


def one(bench):
    seats = bench.seat(classes=25, size=4)
    with bench.workers(1):
        waits = bench.one_by_one(seats)
    bench.judge(_p95(waits) < 0.5, f"One student at a time: {_spread(waits)}", "p95 under 0.5 s")


def burst(bench):
    seats, dice = bench.seat(classes=10, size=30), random.Random(0)
    moments = sorted(dice.uniform(0, _BURST_SECONDS) for _ in seats)
    with bench.workers(2):
        started = time.monotonic()
        for seat, moment in zip(seats, moments, strict=True):
            time.sleep(max(started + moment - time.monotonic(), 0))
            seat.answer()
        marked = [seat.marked_at() for seat in seats]
    taken, refused = max(marked) - started, len(bench.site.api.too_fast)
    waits = [at - seat.sent_at for at, seat in zip(marked, seats, strict=True)]
    figure = f"{len(seats)} answers in {_BURST_SECONDS} s, two workers: all marked by {taken:.1f} s"
    bench.judge(taken <= 30, figure, "30 s")
    bench.judge(refused == 0, f"Sends refused with 429: {refused}", "none")
    bench.note(f"Waits: {_spread(waits)}")


def throughput(bench):
    gain = _throughput(bench, classes=10, size=30)
    bench.note(f"Two workers give {gain:.2f} times one, where grading is not the bottleneck")


def long(bench):
    """Answers that take the grader several times as long as they take everything else."""
    gain = _throughput(bench, classes=20, size=5, joined=6)
    bench.judge(gain >= 1.3, f"Two workers give {gain:.2f} times one", "1.3")


def _throughput(bench, **seating):
    """Returns the rate of two workers, over that of one."""
    rates = {}
    for count in (1, 2):
        seats = bench.seat(**seating)
        with bench.workers(count):
            before = bench.processor_seconds()
            for seat in seats:
                seat.answer()
            rates[count] = len(seats) / (max(s.marked_at() for s in seats) - seats[0].sent_at)
            spent = {who: now - before[who] for who, now in bench.processor_seconds().items()}
        costs = ", ".join(f"{who} {1000 * each / len(seats):.0f}" for who, each in spent.items())
        bench.note(f"Workers: {count}. {rates[count]:.1f} answers a second. CPU ms each: {costs}")
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        answers = [(seat.question, seat.text) for seat in seats]
        bare = fresh.submit(answers_a_second, settings.GRADING_METHOD, answers).result()
    share = rates[1] / bare
    bench.note(f"The bare grader: {bare:.1f} answers a second")
    bench.judge(share >= 0.7, f"One worker keeps {share:.0%} of that", "70%")
    return rates[2] / rates[1]


def regrade(bench):
    def start():
        bench.note(f"Regrading {stored.regrade(bench, bench.scaled(10_000)):,} answers")

    delays = _delays(bench, start)
    left = Submission.objects.filter(status=Submission.Status.REGRADING).count()
    done = Grade.objects.filter(run=2).count()
    bench.judge(done and left, f"Meanwhile {done:,} were regraded, and {left:,} left", "both some")
    bench.judge(max(delays) <= 1, f"Added to a live wait: {_spread(delays)}", "at most 1 s")


def flood(bench):
    def start():
        class_ = open_class(bench.site, bench.topics[-1:])
        teacher, quiz = class_.teacher.person, class_.quiz
        practised = questions.write(teacher, quiz.course_id, class_.topics[0].question)
        questions.set_practice(teacher, quiz.course_id, [practised.id], allowed=True)
        flooder = class_.admit(bench.site)
        for number in range(bench.scaled(500)):
            flooder.say("/practice")
            flooder.say(class_.topics[0].answer(number))
        bench.note(f"One student sends {2 * bench.scaled(500):,} messages at once, half answers")

    bench.note(f"Added to another's wait: {_spread(_delays(bench, start))}")


def million(bench):
    def start():
        bench.note(f"Stored: {stored.history(bench.scaled(1_000_000)):,} answers")

    change = np.median(_delays(bench, start))
    bench.judge(change < 0.02, f"The median wait changes by {change:+.3f} s", "under 0.02 s")


def memory(bench):
    with bench.workers(1) as (worker,):
        (grader,) = graders_of(worker)
        total, started = stored.regrade(bench, bench.scaled(10_000)), time.monotonic()
        samples = []
        while (done := Grade.objects.count()) < total:
            samples.append((done, grader.memory_info().rss / _MEGABYTE))
            time.sleep(1)
        parent = psutil.Process(worker.pid).memory_full_info().uss / _MEGABYTE
    tenths = [max(size for done, size in samples if done <= total * n / 10) for n in range(1, 11)]
    bench.note(f"Regraded {total:,} answers in {time.monotonic() - started:.0f} s")
    bench.note(f"The grader's peak MB by each tenth: {', '.join(f'{n:.0f}' for n in tenths)}")
    peak, growth = tenths[-1] + parent, tenths[-1] / tenths[4] - 1
    bench.judge(peak < 700, f"A worker's peak: {peak:.0f} MB, {parent:.0f} its parent's", "700 MB")
    bench.judge(growth < 0.02, f"Growth over the second half: {growth:.1%}", "under 2%")


def _delays(bench, disturb):
    """How much longer each answer waits for being sent after `disturb`."""
    calm_seats, seats = bench.seat(classes=15, size=4), bench.seat(classes=15, size=4)
    with bench.workers(1):
        calm = bench.one_by_one(calm_seats)
    with bench.workers(1):
        disturb()
        disturbed = bench.one_by_one(seats)
    bench.note(f"Before: {_spread(calm)}")
    bench.note(f"After: {_spread(disturbed)}")
    return np.subtract(disturbed, calm)


def _p95(waits):
    return np.quantile(waits, 0.95)


def _spread(waits):
    return (
        f"median {np.median(waits):.2f} s, p95 {_p95(waits):.2f} s, "
        f"longest {max(waits):.2f} s, of {len(waits)}"
    )
