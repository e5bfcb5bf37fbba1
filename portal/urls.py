"""The pages of every web server."""

from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from bot.telegram.webhook import PATH
from classroom.accounts import sign_in_links
from portal.chat import chat_page
from portal.chat.telegram_webhook import take_update
from portal.lti.pages import status as lms
from portal.pages import (
    account,
    answer_files,
    claiming,
    class_list,
    copying,
    course,
    drafting,
    editor,
    history,
    home,
    importing,
    jobs,
    joining,
    marking,
    marks,
    papers,
    people,
    questions,
    quizzes,
    review,
    setting_quizzes,
    signing_in,
    telling,
    threads,
    unsent,
    work,
)
from portal.pages.health import health
from portal.pages.metrics import metrics


class _Id(IntConverter):
    """An id in a route, no longer than a database can look up."""

    regex = "[0-9]{1,15}"


register_converter(_Id, "id")

_COURSE = [
    path("", course.overview, name="course"),
    path("qr.svg", course.qr_code, name="qr_code"),
    path("settings", course.settings, name="settings"),
    path("copy", copying.copy_course, name="copy_course"),
    path("lms", lms.status, name="lms"),
    path("jobs/<id:job_id>", jobs.outcome, name="job"),
    path("questions", questions.bank, name="questions"),
    path("questions/chosen", questions.act_on_chosen, name="chosen_questions"),
    path("questions/import", importing.import_bank, name="import"),
    path("questions/import/<id:job_id>/kind", importing.set_kind, name="previewed_kind"),
    path("questions/import/<id:job_id>/choices", importing.choose, name="previewed_choices"),
    path("questions/imports/<id:import_id>", importing.undo, name="undo_import"),
    path("questions/drafts/<id:job_id>", drafting.keep, name="keep_draft"),
    path("questions/export.<slug:format>", questions.export_bank, name="export_bank"),
    path("questions/new", editor.edit, name="new_question"),
    path("questions/new/try", editor.try_answer, name="try_new"),
    path("questions/new/draft", editor.draft_help, name="draft_help"),
    path("questions/<id:question_id>", editor.edit, name="question"),
    path("questions/<id:question_id>/try", editor.try_answer, name="try"),
    path("questions/<id:question_id>/advice", editor.advise, name="advise"),
    path("questions/<id:question_id>/draft", editor.draft_help, name="draft_help_for"),
    path("questions/<id:question_id>/regrade", history.regrade, name="regrade"),
    path("questions/<id:question_id>/history", history.show_history, name="history"),
    path("questions/<id:question_id>/picture", editor.picture, name="picture"),
    path("pictures/<id:picture_id>", editor.any_picture, name="any_picture"),
    path("quizzes", quizzes.quiz_list, name="quizzes"),
    path("quizzes/new", setting_quizzes.new_quiz, name="new_quiz"),
    path("quizzes/new/questions", setting_quizzes.find_questions, name="find_questions"),
    path("quizzes/new/dates", setting_quizzes.planned_dates, name="planned_dates"),
    path("quizzes/<id:quiz_id>/edit", setting_quizzes.edit_quiz, name="edit_quiz"),
    path("quizzes/<id:quiz_id>", quizzes.quiz, name="quiz"),
    path("quizzes/<id:quiz_id>/arrange", quizzes.arrange, name="arrange"),
    path("quizzes/<id:quiz_id>/nudge", telling.nudge, name="nudge"),
    path("quizzes/<id:quiz_id>/announce", telling.announce_now, name="announce_now"),
    path("write", telling.write, name="class_message"),
    path("quizzes/<id:quiz_id>/corrections", quizzes.set_corrections, name="set_corrections"),
    path("review", review.queue, name="review"),
    path("review/mark", marking.mark, name="mark"),
    path("review/reply", marking.make_reply, name="make_reply"),
    path("review/answers", marking.as_they_stand, name="as_they_stand"),
    path("review/retry", review.retry, name="retry"),
    path("review/<id:version_id>", review.show_desk, name="desk"),
    path("review/<id:version_id>/total", marking.total, name="ticks_total"),
    path("messages", threads.thread_list, name="threads"),
    path("messages/<id:thread_id>", threads.thread, name="thread"),
    path("insight", marks.insights, name="insight"),
    path("gradebook", marks.book, name="gradebook"),
    path("download/<slug:contents>.<slug:format>", marks.download, name="download"),
    path("people", class_list.people, name="people"),
    path("people/<id:membership_id>", people.member, name="member"),
]

urlpatterns = [
    path("", home.front, name="front"),
    path("join", signing_in.enter_code, name="enter_code"),
    path("join/<slug:code>", joining.join, name="join"),
    path("invitation/<slug:code>", joining.invitation, name="invitation"),
    path("sign-in", signing_in.sign_in, name="sign_in"),
    path("sign-out", signing_in.sign_out, name="sign_out"),
    path(f"{sign_in_links.PATH}<slug:code>", signing_in.enter, name="enter"),
    path("unsent", unsent.offer, name="unsent"),
    path("unsent/discard", unsent.discard, name="discard_unsent"),
    path("account", account.account, name="account"),
    path("account/code", account.personal_code, name="personal_code"),
    path("work", work.work, name="work"),
    path("work/marks", papers.marks, name="my_marks"),
    path("work/quizzes/<id:quiz_id>", papers.paper, name="my_quiz"),
    path("work/quizzes/<id:quiz_id>/pictures/<id:version_id>", papers.picture, name="my_picture"),
    path("work/messages", threads.own_threads, name="my_threads"),
    path("work/begin", work.begin, name="begin"),
    path("work/<id:course_id>/name", claiming.claim_name, name="claim_name"),
    path("answers/files/<id:file_id>", answer_files.serve, name="answer_file"),
    path("chat", chat_page.page, name="chat"),
    path("chat/messages", chat_page.messages, name="messages"),
    path("chat/send", chat_page.send, name="send"),
    path("chat/images/<id:event_id>", chat_page.image, name="image"),
    path("chat/files/<id:event_id>", chat_page.document, name="document"),
    path("courses", home.course_list, name="courses"),
    path("courses/<id:course_id>/", include(_COURSE)),
    path("lti/", include("portal.lti.urls")),
    path("health", health, name="health"),
    path("metrics", metrics, name="metrics"),
    path(PATH, take_update, name="telegram"),
]
