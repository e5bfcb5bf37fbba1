"""A mixed test and its mark scheme, from the teacher's paste to a marked class."""

from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access, follow, last_reply, press, tap
from tests.support.mixed_test import QUESTIONS, SCHEME
from tests.support.telegram_users import MARK, Group, User

# What each student taps (a list) or types for each question, and the mark that it earns.
CLASS = {
    "Ann": [
        (["C. carbon dioxide"], "1/1"),
        (["☐ A. sodium", "☐ C. copper", "✔ Send"], "2/2"),
        (["False"], "1/1"),
        ("600 / 40 = 15 m/s", "2/2"),
        ("drag", "1/1"),
        ("O2 + 2Mg -> 2MgO", "1/1"),
        ("(x+4)(x+3)", "1/1"),
        ("warmth and water", "2/2"),
        (
            "The blood vessels in the skin get narrower, so less blood flows near the surface.",
            "2/2",
        ),
        ("Wednesday", "1/1"),
    ],
    "Bo": [
        ("oxygen", "0/1"),
        ("a", "1/2"),
        (["True"], "0/1"),
        ("600 / 40 = 25 m/s", "1/2"),
        ("gravity", "0/1"),
        ("Mg + O2 -> MgO", "0/1"),
        ("x^2 + 7x + 12", "0/1"),
        ("water", "1/2"),
        ("Because they are frightened of snow.", "0/2"),
        ("Wensday", "0/1"),
    ],
}
READINGS = [
    "Multiple choice · 1 mark\n○ A. nitrogen\n○ B. oxygen\n✓ C. carbon dioxide",
    "Multiple choice · 2 marks, for both of these\n✓ A. sodium",
    "✓ B. False",
    "Number · 2 marks",
    "Word or name · 1 mark\n• air resistance or drag\nNot accepted: gravity",
    "Chemical formula or equation · 1 mark",
    "Algebra · 1 mark",
    "List · 2 marks, for any 2 of these",
    "Written answer · 2 marks, for both of these",
    "Exact wording · 1 mark",
    "Marked by you · 1 mark",
]


def respond(student, asked, given):
    if isinstance(given, str):
        return student.say(given)
    for label in given:
        asked = student.tap(asked, label)
    return asked


def with_buttons(user, sent):
    """A long message comes in parts, and only the last has the buttons."""
    return sent if sent.buttons else with_buttons(user, user.read())


def test_a_pasted_test_is_read_posted_and_marked_by_a_worker(deployed, api):
    del deployed.environment["OWNWORDS_METHOD"]
    invitation = deployed.output_of("invite").split()[-1]
    deployed.start_all()
    teacher = User(api, "Teacher")
    group = Group(api, "10B", admins=[teacher])
    teacher.say(f"/start {invitation}")
    course = teacher.say("Science")
    group.send(teacher, "/link")
    group.read()

    teacher.press(course, "Write a question")
    while "paste a whole test" not in teacher.read().text:
        pass
    assert "Now send the mark scheme" in teacher.say(QUESTIONS).text
    preview = teacher.say(SCHEME)
    shown = preview.text.split("\n\n")[1:]
    assert [each for each, said in zip(READINGS, shown, strict=False) if each not in said] == []
    plan = teacher.tap(teacher.tap(preview, "Save"), "Post them as a quiz")
    teacher.tap(plan, "✔ Post now")
    post = group.read()
    assert "11 questions · 15 marks" in post.text

    for name, answers in CLASS.items():
        student = User(api, name)
        asked = with_buttons(student, student.tap(post, "Answer privately"))
        for given, _mark in answers:
            marked = respond(student, asked, given)
            asked = with_buttons(student, student.tap(marked, "Next question"))
        assert student.marks == [mark for _given, mark in answers]
        assert not MARK.match(student.say("What stops a sledge on grass?").text)

    assert deployed.count("classroom_grade WHERE signature LIKE 'default|%'") >= 20
    assert "What stops a sledge on grass?" in open_answer_to_review(teacher).text
    assert group.received[-1] == post


def open_answer_to_review(teacher):
    """It holds up a result, so it comes before any answer that the grader is unsure of."""
    teacher.send("/review")
    while "For you to mark" not in (sent := teacher.read()).text:
        assert "Nothing" not in sent.text
        assert "I am unsure" not in sent.text
    return sent


def test_a_test_is_pasted_edited_and_answered_in_a_browser(offline, visit):
    start(offline)
    teacher = found_a_course(offline, visit)
    link = teacher.locator("#join-link").inner_text()
    follow(teacher, "Write a question")
    teacher.get_by_label("Question", exact=True).fill("Which are gases?")
    press(teacher, "+ Add options to pick from")
    for letter, option in zip("ABC", ["neon", "iron", "argon"], strict=True):
        teacher.get_by_label(f"Option {letter}").fill(option)
    for letter in "AC":
        teacher.get_by_label(f"{letter} is right").check()
    expect(teacher.locator("#reading .right")).to_have_text(["A. neon Right", "C. argon Right"])
    check_access(teacher, ("light", "dark"))
    press(teacher, "Save")

    follow(teacher, "Questions")
    follow(teacher, "Import")
    teacher.get_by_label("Paste a test").fill(f"{QUESTIONS}\n{SCHEME}")
    press(teacher, "Read the test")
    force = teacher.locator(".previewed", has_text="Name the force")
    force.get_by_role("button", name="Written answer").click()
    expect(force.locator(".tag")).to_have_text("Written answer")
    check_access(teacher, ("light", "dark"))
    press(teacher, "Import")
    follow(teacher, "See the questions")
    teacher.get_by_label("Which are gases?").check()
    press(teacher, "Open for practice")
    follow(teacher, "Name the force")
    press(teacher, "Word or name")
    expect(teacher.locator("#reading .tag")).to_have_text("Word or name")

    student = visit(link)
    student.get_by_label("Your name").fill("Ann")
    press(student, "Join")
    press(student, "Practise")
    tap(student, "☐ A. neon")
    tap(student, "☐ C. argon")
    expect(student.get_by_role("button", name="☑")).to_have_count(2)
    check_access(student)
    tap(student, "✔ Send")
    expect(last_reply(student)).to_contain_text("Correct")
