"""One answer, marked against all of a task's points."""

import re
from dataclasses import replace

from grading.checkers.chemistry.asking import Asked
from grading.checkers.chemistry.choosing import chosen
from grading.checkers.chemistry.notation import plain
from grading.checkers.chemistry.reading import label, targets
from grading.checkers.chemistry.slips import CAPITALS, SLIPS, closed_up, corrected
from grading.checkers.chemistry.species import read_term
from grading.checkers.chemistry.target import Target, unsure
from grading.checkers.finding import Finding, Task
from grading.key.key import KeyPoint
from grading.language.rewriting import Rewritten
from grading.language.spans import trim
from grading.result import Span


class Answer:
    def __init__(self, task: Task, text: str) -> None:
        wanted = {point: [targets(w) for w in point.wordings] for point in task.points}
        every = [target for wordings in wanted.values() for parts in wordings for target in parts]
        draft = closed_up(plain(text), [formula for t in every for formula in t.formulae])
        start, end = trim(draft.text, (0, len(draft.text)))
        self._draft = Rewritten(draft.text[start:end], draft.origins[start:end])
        self._asked = Asked(plain(task.question).text, frozenset(d.code for d in task.form), 1)

        self._answer = text
        self._labels = {found for point in task.points if (found := label(point.text))}

        made = {target: self._made(target) for target in every}
        self._right = [span for spans in made.values() for span in spans]
        # Each wrong extra cancels one right thing, once every empty place has had its attempt.
        closest = [
            max(wordings, key=lambda parts: sum(bool(made[target]) for target in parts))
            for wordings in wanted.values()
        ]
        places = [target for parts in closest for target in parts]
        met = [target for target in places if made[target]]
        empty = max((task.needed or len(places)) - len(met), 0)
        self._spare = {target: empty + rank for rank, target in enumerate(met)}

    def finding(self, point: KeyPoint) -> Finding:
        if span := self._other_wording(point):
            return Finding.right(span)
        asked = replace(self._asked, marks=point.weight)
        findings = [
            _together([self._forgiving(target, asked) for target in parts], asked)
            for parts in map(targets, point.wordings)
            if parts
        ]
        best = max(findings, key=_merit, default=unsure(Finding.missed()))
        if best.earned and self._is_mislabelled(point, best.evidence[0]):
            return Finding.wrong("Check which is which.", *best.evidence)
        return best

    def _is_mislabelled(self, point: KeyPoint, span: Span) -> bool:
        """Whether it follows another point's label, as the cathode's equation at the anode."""
        clause = re.split(r"(?<!:)\n|[;,]", self._answer[: span[0]].lower())[-1]
        labels = [word for word in re.findall("[a-z]+", clause) if word in self._labels]
        return bool(labels) and label(point.text) not in (None, labels[-1])

    def _made(self, target: Target) -> list[Span]:
        attempts = target.attempts(self._draft.text, self._asked)
        return [attempt.evidence[0] for attempt in attempts if attempt.earned]

    def _other_wording(self, point: KeyPoint) -> Span | None:
        """The answer's span, if it is one of the point's wordings that is not chemistry: "rust"."""
        span = trim(self._draft.text, (0, len(self._draft.text)), ".!")
        typed = self._draft.text[slice(*span)].casefold()
        others = (plain(wording).text for wording in point.wordings if not targets(wording))
        is_one = typed and any(typed == other.casefold() for other in others)
        return self._draft.original(span) if is_one else None

    def _forgiving(self, target: Target, asked: Asked) -> Finding:
        """The finding, with a better reason where only the typing of a formula is at fault."""
        finding = self._strict(target, self._draft, asked, self._right)
        for reason, spelling in () if finding.earned else SLIPS.items():
            mended = corrected(self._draft, target.formulae, spelling)
            if mended.text == self._draft.text:
                continue
            if (meant := self._strict(target, mended, asked, [])).earned:
                # Asked which gas it is, "co2" says so. "Co" for "CO" says another thing.
                is_another = self._draft.text.isalpha() and read_term(self._draft.text)
                if reason == CAPITALS and asked.wants_name and not is_another:
                    return replace(meant, reason=reason)
                return Finding.wrong(reason, *meant.evidence)
        return finding

    def _strict(self, target: Target, draft: Rewritten, asked: Asked, right: list[Span]) -> Finding:
        attempts = target.attempts(draft.text, asked)
        finding = chosen(draft.text, attempts, right, self._spare.get(target, 0))
        return replace(finding, evidence=tuple(map(draft.original, finding.evidence)))


def _merit(finding: Finding) -> tuple[float, float, bool]:
    return finding.earned, finding.chance, bool(finding.evidence)


def _together(findings: list[Finding], asked: Asked) -> Finding:
    """The finding for a wording whose parts share its marks."""
    if len(findings) == 1:
        return findings[0]
    made = [finding for finding in findings if finding.earned == 1]
    spans = sorted({span for finding in made for span in finding.evidence})
    is_unsure = any(finding.is_unsure for finding in findings)
    if len(made) == len(findings):
        return unsure(Finding.right(*spans), is_unsure)
    failed = next(finding for finding in findings if finding.earned < 1)
    if not made:
        return replace(failed, share=failed.share / len(findings))
    lost = asked.marks * (1 - len(made) / len(findings))
    finding = asked.short_by(lost, failed.reason or "Part of the answer is missing.", spans[0])
    return unsure(replace(finding, evidence=tuple(spans)), is_unsure)
