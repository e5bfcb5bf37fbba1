"""`ownwords`, with a grader that has two bugs. Each is set off by a word in an answer."""

import os
import signal
from pathlib import Path

import grading
from ownwords import cli

RAISES = "[raises]"
KILLS = "[kills]"
# Once this file is in the working directory, the bugs are gone.
MENDED = "mended"


class Brittle:
    def __init__(self, grader):
        self._grader, self.signature = grader, grader.signature

    def grade(self, question, answer, marked=()):
        if RAISES in answer and not Path(MENDED).exists():
            raise RuntimeError("a bug in the grader")
        if KILLS in answer and not Path(MENDED).exists():
            os.kill(os.getpid(), signal.SIGKILL)  # As the kernel does when memory runs out.
        return self._grader.grade(question, answer, marked)


if __name__ == "__main__":
    load_grader = grading.load_grader
    grading.load_grader = lambda method: Brittle(load_grader(method))
    cli.main()
