"""What students are told of who sees their work."""

from django.utils.translation import gettext as _


def who_reads_answers() -> str:
    """For someone who is joining a course."""
    notice = _(
        "A program marks your answers. The course's instructors and whoever runs this server "
        "can read them. Other students never see them with your name."
    )
    return f"{notice} {what_a_card_shows()}"


def what_a_card_shows() -> str:
    return _(
        "A course's instructors see your marks, your weak topics and how much of its practice "
        "you do, but never your own sets."
    )
