"""Start-up time, answers a second on one core, and peak memory of the default grader.

    python benchmarks/grader_speed.py BANK ANSWERS [MARKED]

The model must be built already. Nothing is cached from earlier answers when the clock starts.
"""

import resource
import sys
import time


def main(bank: str, answers: str, marked_file: str | None = None) -> None:
    started = time.perf_counter()
    from grading import load_grader
    from grading.files import pair_with_questions, read_answers, read_bank
    from grading.files.marked import read_marked

    grader = load_grader("default")
    questions = read_bank(bank)
    grader.grade(questions[0], "A first answer, which loads whatever is loaded on use.")
    print(f"Start, to the first mark: {time.perf_counter() - started:.1f} s")

    marked = read_marked(marked_file, questions) if marked_file else {}
    pairs = pair_with_questions(read_answers(answers), questions)
    distinct = dict.fromkeys((question, answer.text) for question, answer in pairs)
    started = time.process_time()
    for question, text in distinct:
        grader.grade(question, text, marked.get(question.id, ()))
    rate = len(distinct) / (time.process_time() - started)
    print(f"{len(distinct):,} distinct answers: {rate:.1f} a second of processor time")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
