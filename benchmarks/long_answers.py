"""What a long answer to a scheme of many points costs, and the most memory that any answer takes.

python benchmarks/long_answers.py
"""

import resource
import time
from collections.abc import Sequence

from grading import Grader, Point, Question, load_grader

POINTS = [
    "Coal lay near the surface and was cheap to mine.",
    "Steam engines let factories be built away from rivers.",
    "Canals made it cheaper to carry heavy goods.",
    "Better farming freed workers for the towns.",
    "A growing population bought more goods.",
    "Colonies supplied raw cotton.",
    "Banks lent money to new businesses.",
    "Patents rewarded inventors.",
    "The country was at peace at home.",
    "The navy protected trade.",
    "Coke replaced charcoal in making iron.",
    "There were no tolls between regions.",
]
SENTENCES = [
    "There was plenty of coal that was easy to dig up, so fuel did not cost very much.",
    "My teacher says that historians still argue about which of the causes mattered most.",
    "Once mills ran on steam they could go up in any town and not just beside a stream.",
    "Barges on the new canals carried pottery and bricks for far less than carts did.",
    "Many of the children who worked in the mills were badly hurt by the machines.",
    "Farms needed fewer hands than before, and so families moved to the cities for work.",
    "A man with an idea could borrow from a country bank to put up his first workshop.",
    "The streets of the new towns were dirty and cholera spread through the water.",
    "Ships brought bales of cotton from overseas to be spun and woven in Lancashire.",
]
SHORT = Question(id="short", question="Why is a chain oiled?", answers=["It reduces friction."])
LONG = Question(
    id="long",
    question="Why did industry grow first in Britain?",
    points=tuple(Point(id=str(place), text=text) for place, text in enumerate(POINTS)),
    marks=len(POINTS),
)
FOREIGN = Question(id="zh", question="为什么要给链条上油？", answers=["为了减小摩擦。"])


def essay(characters: int, first: int = 0) -> str:
    """No two sentences are the same, so that no reading is remembered."""
    numbered = (f"In {1750 + first + n}: {SENTENCES[n % len(SENTENCES)]}" for n in range(120))
    return " ".join(numbered)[:characters]


def seconds_each(grader: Grader, question: Question, answers: Sequence[str]) -> float:
    started = time.process_time()
    for answer in answers:
        grader.grade(question, answer)
    return (time.process_time() - started) / len(answers)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    grader = load_grader("default")
    grader.grade(SHORT, "A first answer, which loads whatever is loaded on use.")
    short = seconds_each(grader, SHORT, SENTENCES)
    long = seconds_each(grader, LONG, [essay(3000), essay(3000, first=40)])
    print(f"A short answer: {short:.3f} s")
    print(f"3,000 characters against 12 points: {long:.1f} s, or {long / short:.0f} short answers")
    longest = seconds_each(grader, LONG, [essay(8192)])
    print(f"8,192 characters: {longest:.1f} s. Peak memory: {peak_megabytes():.0f} MB")
    # Few characters can be many tokens.
    worst = seconds_each(grader, FOREIGN, ["\ufdfa" * 900, "链条和齿轮之间的油，" * 819])
    print(f"The worst input: {worst:.1f} s. Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
