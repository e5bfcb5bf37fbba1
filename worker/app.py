"""The Celery app. Every process builds one; only workers import the tasks."""

from celery import Celery

from classroom.queues.broker import LIVE_QUEUE

IN_PROCESS_BROKER = "memory://localhost/"


def create_app(redis_url: str | None) -> Celery:
    """Build the app and make it the one that `classroom.queues.broker` enqueues through."""
    # Celery's Django fix-up would put the working directory on the import path, and reconnect to
    # the database for every task.
    app = Celery("ownwords", fixups=[], include=["worker.tasks"])
    app.conf.update(
        broker_url=redis_url or IN_PROCESS_BROKER,
        broker_transport_options=_REDIS_OPTIONS if redis_url else {"polling_interval": 0.02},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=LIVE_QUEUE,
        task_ignore_result=True,
        task_acks_late=True,
        task_reject_on_worker_lost=True,
        task_time_limit=90,
        # An answer must not wait behind a busy process while another is idle.
        worker_prefetch_multiplier=1,
        # A child loads its grader on starting, and Celery's default of 4 s would kill it.
        worker_proc_alive_timeout=300,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    app.set_default()
    return app


_REDIS_OPTIONS = {
    # The bot enqueues between two messages, so it gives up on a dead broker at once.
    "max_retries": 0,
    "socket_connect_timeout": 2,
    "socket_timeout": 10,
    "visibility_timeout": 300,
    # Queues are read in the order given, so live answers go before bulk work.
    "queue_order_strategy": "priority",
}
