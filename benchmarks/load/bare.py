"""The grader with no queue or database around it. It is for a new process, with nothing cached."""

import time

import grading


def answers_a_second(method, answers):
    grader = grading.load_grader(method)
    started = time.perf_counter()
    for question, text in answers:
        grader.grade(question, text)
    return len(answers) / (time.perf_counter() - started)
