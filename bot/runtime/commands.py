"""The commands that each role is shown. The classroom decides who may use them."""

from django.utils.translation import gettext as _

from bot.runtime.turn import speaking_to
from classroom.enrolment import courses
from classroom.models import Identity

# Each command's name and description.
Menu = list[tuple[str, str]]


def for_students() -> dict[str, str]:
    return {
        "due": _("See your open work"),
        "practice": _("Practise a question"),
        "topics": _("Practise one topic"),
        "progress": _("See what you know"),
        "marks": _("Look back at your quizzes"),
        "ask": _("Ask your teacher"),
        "remind": _("Choose your reminders"),
        "goal": _("Change your weekly goal"),
        "mysets": _("Write questions for yourself"),
    }


def for_teaching() -> dict[str, str]:
    return {
        "newquestion": _("Write or paste questions, or send a file"),
        "questions": _("Edit, try and tag your questions"),
        "imports": _("See or undo your imports"),
        "post": _("Post a question or a quiz"),
        "daily": _("Post a question a day"),
        "tell": _("Write to the class"),
        "results": _("See how a class did"),
        "review": _("Check appeals and unsure marks"),
        "inbox": _("Read and reply to students"),
        "gradebook": _("Get the marks as a spreadsheet"),
        "course": _("Students, groups and settings"),
        "newcourse": _("Create a course"),
    }


def for_everyone() -> dict[str, str]:
    return {
        "menu": _("Show the main buttons"),
        "courses": _("Switch between your courses"),
        "web": _("Sign in to the browser"),
        "mydata": _("Copy or erase your data"),
        "cancel": _("Stop what you are doing"),
        "help": _("See what I can do"),
    }


def for_group_admins() -> dict[str, str]:
    return {"link": _("Link this group to your course"), "unlink": _("Stop posting here")}


def menu(*, for_instructors: bool) -> Menu:
    return [
        *(for_teaching() if for_instructors else for_students()).items(),
        *for_everyone().items(),
    ]


def changed_menu(identity_id: int) -> Menu | None:
    """The menu for someone's present role, if their chat shows another. It is noted as shown."""
    # They may have been erased or merged while a message was on its way.
    identity = Identity.objects.select_related("person").filter(id=identity_id).first()
    if identity is None:
        return None
    wanted = "instructor" if courses.is_instructor(identity.person) else ""
    if wanted == identity.menu:
        return None
    identity.menu = wanted
    identity.save(update_fields=["menu"])
    with speaking_to(identity):
        return menu(for_instructors=bool(wanted))
