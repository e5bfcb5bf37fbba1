"""What the bot does by the clock: sweeping the queues, opening quizzes and sending digests."""

import asyncio
from collections.abc import Callable
from datetime import timedelta

from asgiref.sync import sync_to_async

from classroom.assigning import schedule
from classroom.library import pictures
from classroom.queues import jobs, screenings, submissions
from classroom.studying import file_intake

SWEEP_SECONDS = 5.0
SCHEDULE_SECONDS = 2.0
SLOW_SECONDS = 60.0


async def run_forever() -> None:
    # The last bot may have died between a commit and its enqueueing.
    await sync_to_async(submissions.sweep)(older_than=timedelta(0))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(SWEEP_SECONDS, submissions.sweep, screenings.sweep, jobs.sweep))
        tasks.create_task(every(SCHEDULE_SECONDS, schedule.run_due))
        tasks.create_task(every(SLOW_SECONDS, schedule.send_digests, pictures.drop_unused))
        tasks.create_task(every(SLOW_SECONDS, file_intake.drop_unused))
        tasks.create_task(every(SLOW_SECONDS, schedule.follow_up_corrections))


async def every(seconds: float, *chores: Callable[[], None]) -> None:
    while True:
        # Waiting first lets in the answers that were sent in time while the bot was down.
        await asyncio.sleep(seconds)
        for chore in chores:
            await sync_to_async(chore)()
