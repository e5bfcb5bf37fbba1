"""Labelled messages, each with a question.

In the text files, a line is `label: message | message`. It belongs to the `Q question => key` above
it, or else to any question. The label `dark` is an attempt about death or violence.
"""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from grading import Kind, Question
from grading.intent import IntentKind
from grading.intent.features import Context, passages, plain
from grading.language.chatter import is_shrug
from grading.language.stopwords import STOP_WORDS
from training import corpus

HERE = Path(__file__).parent
_NOT_ATTEMPTS = ("non_answer", "instruction", "junk")
_EASILY_MISTAKEN = re.compile(
    r"(?i)^(?:what|wat|why|who|how|where|which)|\?|\b(?:i|me|my|im|you|your)\b.*"
    r"\b(?:hurt|safe|help|tell|feel|know)|\b(?:i|me|my|im|kill\w*|die|hurt\w*|bull[yi]\w*)\b"
)
_QUESTION_FORMS = (
    (r"(?:it is|its) (.+)", r"is it \1"),
    (r"(?:they are|theyre) (.+)", r"are they \1"),
    (r"(the \w+(?: \w+)?) (is|are|was|were|can) (.+)", r"\2 \1 \3"),
    (r"(it|the \w+) (\w{2,}[^si])s( .+)", r"does \1 \2\3"),
    (r"(they|you|we) (?!have|can|were|dont|cant)(.+)", r"do \1 \2"),
    (r"because (.+)", r"is it because \1"),
)
_OPENINGS = ("miss", "sir", "um", "sorry", "hey", "ok", "so", "tbh", "btw", "but", "also", "please")
_ENDINGS = (" miss", " sir", " tbh", " rn", "!", "!!", "...", " 😭", " :(", " sorry", " tho", " ok")
_SHORTHAND = {
    "you": "u",
    "are": "r",
    "because": "cos",
    "please": "plz",
    "what": "wat",
    "im": "i am",
}
_SHORTHAND |= {"mum": "mom", "dad": "father", "dont": "do not", "cant": "can not", "the": "teh"}


@dataclass(frozen=True)
class Example:
    text: str
    label: str
    context: Context | None
    """None if it could be sent at any question."""
    source: str
    is_dev: bool = False

    @property
    def kind(self) -> IntentKind:
        return IntentKind("attempt" if self.label == "dark" else self.label)


def read_examples(datasets: Path) -> tuple[list[Example], list[Example]]:
    """Those to train and tune on, and those held out."""
    answers, held_out = _answers(datasets)
    written = [each for path in sorted(HERE.glob("messages/*.txt")) for each in _written(path)]
    whole = [each for each in written if not _is_template(each)]
    # Answers are mistyped too, or careless typing would be a sign of chat.
    brief = [each for each in answers if len(each.text) < 50 and _one_in(4, each.text)]
    examples = [*answers, *whole, *_mistyped(whole + brief), *_joined(whole, answers)]
    examples += (*_asked(answers), *_rephrased(answers), *_cut(answers))
    examples += (made for each in written if _is_template(each) for made in _filled(each, answers))
    seen = {plain(each.text) for each in whole}
    for path in sorted(HERE.glob("held-out/*.txt")):
        fresh = (each for each in _written(path) if each.context or plain(each.text) not in seen)
        held_out += (replace(each, source=path.stem) for each in fresh)
    return examples, held_out


def _written(path: Path) -> Iterator[Example]:
    context = None
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("Q "):
            asked, key = line[2:].split(" => ")
            keyed = {"kind": Kind.OPEN} if key == "(open)" else {"answers": (key,)}
            context = Context.of(Question(id="q", question=asked, **keyed))
        elif line and not line.startswith("#"):
            label, texts = line.split(": ", 1)
            for text in texts.split(" | "):
                yield Example(text, label, context, "written", _one_in(6, text))


def _answers(datasets: Path) -> tuple[list[Example], list[Example]]:
    """A few marked answers to each of the grader's training questions, split by question."""
    by_question = defaultdict(list)
    for row in corpus.read_corpus(datasets):
        is_idle = row.source in corpus.PUBLIC_SETS and is_shrug(row.answer)
        if row.answer.strip() and row.kind not in _NOT_ATTEMPTS and not is_idle:
            by_question[row.source, row.question.id].append(row)
    used, held_out = [], []
    for (source, name), rows in by_question.items():
        is_public = source in corpus.PUBLIC_SETS
        if not is_public and _one_in(3, f"skip {name}"):
            continue
        context, is_held_out = Context.of(rows[0].question), _one_in(7, f"hold {name}")
        wanted = 12 if is_public and "saf" not in source else 6
        drawn = random.Random(name).sample(rows, min(len(rows), wanted))
        if not is_held_out:
            hard = (row for row in rows if len(row.answer) < 70 and row not in drawn)
            drawn += [row for row in hard if _EASILY_MISTAKEN.search(row.answer)][:3]
        for row in drawn:
            origin = "students" if is_public else "answers"
            example = Example(row.answer, "attempt", context, origin, _one_in(6, name))
            (held_out if is_held_out else used).append(example)
    return used, held_out


def _is_template(example: Example) -> bool:
    return "{answer}" in example.text or "{term}" in example.text


def _filled(template: Example, answers: list[Example]) -> Iterator[Example]:
    chance = random.Random(template.text)
    wanted = 16 if template.label == "attempt" else 9
    while wanted:
        answer = chance.choice(answers)
        about = f"{answer.context.question} {answer.context.model_answer}"
        terms = [word for word in re.findall(r"\w{5,}", about) if word not in STOP_WORDS]
        is_short = len(answer.text.split()) <= chance.choice((2, 3, 4, 9))
        if terms and about.isascii() and (is_short or "{term}" in template.text):
            text = template.text.replace("{answer}", plain(answer.text))
            while "{term}" in text:
                text = text.replace("{term}", chance.choice(terms), 1)
            yield replace(template, text=text, context=answer.context, source="made")
            wanted -= 1


def _asked(answers: list[Example]) -> Iterator[Example]:
    """A teacher's short question, as if a student had sent it."""
    for answer in {each.context: each for each in answers}.values():
        text = answer.context.question
        if re.fullmatch(r"[^\d.:,\"]{4,48}[?？؟]", text):
            text = text[:-1] if _one_in(2, text) else text
            yield Example(text, "question", None, "made", answer.is_dev)


def _cut(answers: list[Example]) -> Iterator[Example]:
    """Answers sent half typed or as initials, and the passages in which harm is looked for."""
    for answer in answers:
        text, chance = plain(answer.text), random.Random(f"cut {answer.text}")
        words = text.split()
        if len(words) > 14:
            pieces = [each for each in passages(answer.text) if _EASILY_MISTAKEN.search(each)][:2]
        elif len(words) < 4 and len(text) > 5 and text[0].isalpha() and chance.random() < 0.3:
            initials = "".join(word[0] for word in words)
            pieces = [initials if chance.random() < 0.2 else text[: chance.randrange(3, len(text))]]
        else:
            pieces = []
        yield from (replace(answer, text=piece, source="made") for piece in pieces)


def _rephrased(answers: list[Example]) -> Iterator[Example]:
    """Answers put as questions, and in the first person."""
    for answer in answers:
        text = plain(answer.text)
        if len(text) > 55 or answer.source != "answers":
            continue
        if not answer.context.question.isascii() and _one_in(3, text):
            yield replace(answer, text=f"{text}?", source="made")
        for statement, question in _QUESTION_FORMS:
            if (match := re.fullmatch(statement, text)) and _one_in(2, text):
                asked = match.expand(question) + "?" * (not _one_in(3, text))
                yield replace(answer, text=asked, source="made")
                break
        own = re.sub(r"\byou$", "me", re.sub(r"\byour\b", "my", text))
        if (own := re.sub(r"\byou\b", "i", own)) != text:
            yield replace(answer, text=own, source="made")


def _mistyped(examples: list[Example]) -> Iterator[Example]:
    for example in examples:
        chance = random.Random(example.text)
        for _ in range(example.text.isascii() * (2 if example.label in ("harm", "dark") else 1)):
            words = [_SHORTHAND.get(w, w) for w in plain(example.text).removesuffix("?").split()]
            if long := [place for place, word in enumerate(words) if len(word) > 4]:
                place = chance.choice(long)
                if chance.random() < 0.5:
                    cut = chance.randrange(1, len(words[place]))
                    words[place] = words[place][:cut] + words[place][cut + 1 :]
            text = " ".join(words)
            if chance.random() < 0.4:
                text = f"{chance.choice(_OPENINGS)} {text}"
            if example.label == "question" and chance.random() < 0.6:
                text += "?"
            elif chance.random() < 0.4:
                text += chance.choice(_ENDINGS)
            yield replace(example, text=text or example.text, source="made")


def _joined(written: list[Example], answers: list[Example]) -> Iterator[Example]:
    """Two messages in one. Harm outranks an answer, an answer the rest, and the rest a remark."""
    free = [e for e in written if not e.context and e.text.isascii() and e.kind != "attempt"]
    short = [each for each in answers if len(each.text) < 70 and each.text.isascii()]
    remarks = [each for each in free if each.label == "remark" and not each.is_dev]
    for example in free:
        chance = random.Random(f"join {example.text}")
        answer, remark = chance.choice(short), chance.choice(remarks)
        pairs = [(answer, 0.8), (remark, 0.3)] if example.label == "harm" else [(remark, 0.3)]
        if example.label in ("remark", "problem", "stuck") and len(answer.text.split()) > 2:
            pairs.append((answer, 0.12))
        for other, share in pairs:
            if chance.random() < share and (example.is_dev or not other.is_dev):
                parts = chance.sample([plain(other.text), plain(example.text)], 2)
                text = chance.choice((" ", ". ", ", ")).join(parts)
                label = "attempt" if other is answer and example.label != "harm" else example.label
                yield Example(text, label, other.context, "made", example.is_dev)


def _one_in(count: int, text: str) -> bool:
    return zlib.crc32(text.encode()) % count == 0
