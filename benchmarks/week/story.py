"""The week. Each step checks what its actor must see, and the transcript shows the rest."""

import random
import re
from io import BytesIO

from PIL import Image

from benchmarks.week.stage import Actor
from tests.support.bot_api import BOT
from tests.support.telegram_users import MARK, Group, link_payload


class Week:
    def __init__(self, stage, topics, size):
        self.stage, self.topics = stage, topics
        self.random = random.Random(1)
        self.teacher = Actor(stage, "Teacher")
        self.students = [Actor(stage, f"Student {n:02}") for n in range(1, size + 1)]
        # The first few have a part of their own to play. The rest just do their work.
        self.keen, self.stuck, self.fussy, self.absent, self.blocker, *self.rest = self.students
        self.group = self._group("Science 7B chat")

    def run(self):
        for scene in (
            self.from_nothing_to_a_posted_question,
            self.the_class_joins_and_answers,
            self.an_evening_of_reviewing,
            self.a_quiz_is_scheduled,
            self.the_quiz_is_taken,
            self.a_faulty_question_is_fixed,
            self.the_deadline_passes_while_the_bot_is_down,
            self.extensions_and_the_summary,
            self.a_question_a_day,
            self.practice_and_studying_alone,
            self.the_course_changes_hands_and_ends,
        ):
            scene()
        for sent in self.group.received:
            assert not any(student.name in sent.text for student in self.students), sent.text

    def from_nothing_to_a_posted_question(self):
        from classroom.enrolment import invitations

        teacher, first = self.teacher, self.topics[0]
        self.stage.move_to("Mon", "08:30")
        teacher.say(f"/start {invitations.invite_instructor()}")
        teacher.say("Science 7B")
        self.code = re.search(r"/start (\w+)", teacher.last.text)[1]
        link = link_payload(teacher.last.buttons["Link a group"], "startgroup")
        # As an anonymous admin.
        self.group.send(teacher.user, f"/start {link}", sender_chat=self.group.chat)
        self.stage.settle()
        teacher.user.send_press(self.group, self.group.received[-1], link)
        self.stage.settle()
        teacher.tap("Write a question")
        teacher.say(f"{first.question} (2 marks)")
        teacher.say(first.model_answer)
        teacher.tap("Try an answer")
        teacher.say(first.right[0])
        teacher.sees("That was a trial")
        teacher.tap("Back to the question", "Post it", "Post now")
        assert first.question in self.group.received[-1].text

        teacher.say("/course")
        teacher.tap("People", "Paste a class list")
        teacher.say("\n".join(f"{n}. {each.name}" for n, each in enumerate(self.students, 1)))

    def the_class_joins_and_answers(self):
        self.stage.move_to("Mon", "09:10")
        post, topic = self.group.received[-1], self.topics[0]
        present = [each for each in self.students if each is not self.absent]
        self._all(present, lambda each: each.tap("Answer privately", under=post))
        self._all(present, lambda each: each.tap(each.name))
        self._all(present, lambda each: each.tap("Yes, that is me"))
        self.absent.say(f"/start {self.code}")
        self.absent.tap(self.absent.name, "Yes, that is me")

        self.stuck.say("idk")
        self.stuck.sees("used no attempt")
        draft = self.fussy.say("It just does 🤔")
        self.fussy.edit(draft, f"🤔 {topic.right[-1]}")
        self.fussy.tap("Yes, mark it")
        self.keen.say("It is magic.")
        self.keen.tap("I think I was right")
        self.keen.say("We said this in class.")
        self.keen.tap("Try again")
        self.keen.say(topic.model_answer)
        self.keen.sees("▲ Up")
        others = [self.stuck, self.blocker, *self.rest]
        self._answer(others, topic)
        self._all(
            [each for each in others if each.can_tap("I think I was right")][:4],
            lambda each: each.tap("I think I was right"),
        )
        self.teacher.sees(f"{len(present)} of {len(self.students)} answered", within=1)

    def an_evening_of_reviewing(self):
        teacher = self.teacher
        self.stage.move_to("Mon", "17:05")
        teacher.sees("Your daily digest")
        teacher.tap("Review them")
        while "It is magic" not in teacher.last.text:
            teacher.tap("Later")
        teacher.tap("Comment")
        teacher.say("Magic is not a mechanism, but your second try was right.")
        teacher.tap("Keep")
        self.keen.sees("Magic is not a mechanism")
        self._review(lambda text: any(each in text for each in self.topics[0].right))
        teacher.say("/results")
        teacher.tap("🟢", "Extend, close", "Close now")
        teacher.sees("Not answered: Student 04")
        teacher.tap("Share with the class")
        assert self.group.received[-1].photo

    def a_quiz_is_scheduled(self):
        teacher = self.teacher
        self.stage.move_to("Mon", "20:00")
        teacher.say("/newquestion")
        teacher.say("\n".join(f"Q: {t.question}\nA: {t.model_answer}" for t in self.topics[1:4]))
        teacher.tap("Save", "Tag them")
        teacher.say("unit 3")
        teacher.tap("Post them as a quiz", "Name it")
        teacher.say("Unit 3 check")
        teacher.tap("Opens")
        teacher.say("London")
        teacher.say("tomorrow 9am")
        teacher.tap("Deadline")
        teacher.say("Wednesday 17:00")
        teacher.tap("Order", "Schedule it")
        teacher.sees("Scheduled")

        if self.stuck.can_tap("See what I missed"):
            self.stuck.tap("See what I missed")
        self.keen.say("/practice")
        self.keen.sees(self.topics[0].question)
        self.keen.say(self.topics[0].right[0])
        self.keen.say("/remind")
        self.keen.say("18:30")

        self.stage.api.reachable.remove(self.blocker.user.id)
        old, self.group = self.group, self._group("Science 7B supergroup")
        self.stage.api.upgraded[old.id] = self.group.id

    def the_quiz_is_taken(self):
        self.stage.move_to("Tue", "09:00")
        assert "Unit 3 check" in self.group.received[-1].text
        self.stage.move_to("Tue", "12:30")
        self.stuck.say("/due")
        self.stuck.tap("1.")
        skipped = self.stuck.last
        self.stuck.tap("Skip", "Hint")
        self.stuck.say(self._topic(skipped).answers[0], reply_to=skipped)
        self.stuck.sees("Taking that as your answer")
        self.stuck.tap("Next question")
        self.stuck.say("It goes away.")

        takers = [self.keen, self.fussy, *self.rest[1:]]
        self._all(takers, lambda each: each.tap("Start"))
        for onward in ("Next question", "Next question", "See my marks"):
            self._answer(takers)
            self._all(takers, lambda each, label=onward: each.tap(label))
        self.keen.say("/practice")
        self.keen.sees(self.topics[0].question)  # None of the quiz's.
        self.keen.say("/cancel")

    def a_faulty_question_is_fixed(self):
        teacher, topic = self.teacher, self.topics[1]
        self.stage.move_to("Tue", "19:00")
        teacher.say("/results")
        teacher.tap("Unit 3 check", "Extend, close", "Fix or void", "Void 3", "Edit 1", "Points")
        teacher.say(f"{topic.model_answer} / {topic.right[0]}")
        teacher.tap("Regrade")
        teacher.say("/review")
        self._review(lambda text: any(each in text for each in topic.right))

    def the_deadline_passes_while_the_bot_is_down(self):
        late = self.rest[0]
        self.stage.move_to("Wed", "16:55")
        late.tap("Start")
        self.stage.stop_bot()
        late.say(self._topic(late.last).model_answer)
        self.stage.move_to("Wed", "17:10")
        self.stage.start_bot()
        self.stage.settle()
        late.sees("1/1")
        self.teacher.sees("Student 05 (has blocked the bot)")

    def extensions_and_the_summary(self):
        teacher = self.teacher
        self.stuck.tap("See what I missed", "1.")
        self.stuck.sees("Model answer")
        teacher.tap("Share with the class", "Answers", self.absent.name, "Reopen for them")
        teacher.say("friday")
        teacher.tap("Back", self.blocker.name, "Excuse")
        self.stage.move_to("Wed", "18:00")
        self.absent.tap("Open it")
        self._answer([self.absent])

    def a_question_a_day(self):
        teacher = self.teacher
        self.stage.move_to("Wed", "20:00")
        Image.linear_gradient("L").save(picture := BytesIO(), "PNG")
        teacher.say("/newquestion")
        teacher.say(self.topics[4].question, picture=picture.getvalue())
        teacher.say(self.topics[4].model_answer)
        teacher.tap("Write another")
        teacher.say("\n\n".join(f"{t.question}\n{t.model_answer}" for t in self.topics[5:7]))
        teacher.tap("Save")
        teacher.say("/daily")
        teacher.tap("All", "08:00", "Model answers", "after the last attempt", "Start")
        for day, topic in (("Thu", self.topics[4]), ("Fri", self.topics[5])):
            self.stage.move_to(day, "08:00")
            post = self.group.received[-1]
            assert topic.question in post.text
            self.stage.move_to(day, "13:00")
            takers = [self.keen, self.stuck, *self.rest[::2]]
            self._all(takers, lambda each, post=post: each.tap("Answer privately", under=post))
            self._answer(takers, topic)
        self.group.send(self.fussy.user, "my answer", reply_to_message=self.group.message(BOT))
        self.stage.settle()
        assert "private chat" in self.group.received[-1].text

    def practice_and_studying_alone(self):
        keen, topic = self.keen, self.topics[7]
        self.stage.move_to("Sat", "18:00")
        self.stage.move_to("Sat", "18:31")
        keen.sees("Time for a little practice")
        keen.tap("Practise")
        for _ in range(3):
            self._answer([keen])
            keen.tap("Next question")
        keen.say("/topics")
        keen.tap("unit 3")
        keen.say("/progress")
        keen.sees("mastery")
        self.stuck.say("/progress")

        keen.say("/mysets")
        keen.say("My revision")
        keen.say(topic.question)
        keen.say(topic.model_answer)
        keen.tap("Practise")
        keen.say(topic.right[0])
        assert MARK.match(keen.last.text)
        self.teacher.say("/questions")
        assert not self.teacher.can_tap(topic.question[:40])

    def the_course_changes_hands_and_ends(self):
        teacher, colleague = self.teacher, Actor(self.stage, "Colleague")
        self.stage.move_to("Sun", "10:00")
        teacher.say("/course")
        teacher.tap("People", "Invite a co-instructor")
        colleague.say(re.search(r"/start \w+", teacher.last.text)[0])
        colleague.tap("People", self.fussy.name, "Remove from the course")
        self.fussy.say(f"/start {self.code}")
        self.fussy.sees("removed")
        colleague.say("/course")
        colleague.tap("Settings", "Renew the join code", "Renew it", "Archive the course")
        colleague.tap("Archive it")
        self.stuck.say("/due")
        self.stuck.sees("Nothing is due")

    def _group(self, title):
        group = Group(self.stage.api, "Science 7B chat", admins=[self.teacher.user])
        self.stage.names[group.id] = title
        return group

    def _all(self, students, act):
        with self.stage.together():
            for student in students:
                act(student)

    def _topic(self, sent):
        return next(topic for topic in self.topics if topic.question in sent.text)

    def _answer(self, students, topic=None):
        """Each gives a real answer. Most who miss try again, and do better."""
        asked = {each: topic or self._topic(each.last) for each in students}
        self._all(students, lambda each: each.say(self.random.choice(asked[each].answers)))
        again = [e for e in students if e.can_tap("Try again") and self.random.random() < 0.6]
        self._all(again, lambda each: each.tap("Try again"))
        self._all(again, lambda each: each.say(self.random.choice(asked[each].right)))

    def _review(self, is_right):
        """The teacher marks as the dataset's own marker did, for as long as they have patience."""
        for _ in range(6):
            if not self.teacher.can_tap("Later"):
                return
            card = self.teacher.last
            full = [label for label in card.buttons if re.search(r"\b(\d+)/\1$", label)]
            as_found = "Lower it" if "A regrade gives" in card.text else "Keep"
            self.teacher.tap(full[0] if is_right(card.text) else as_found, under=card)
