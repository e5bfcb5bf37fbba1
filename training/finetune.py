"""Fine-tunes the adapter: `python -m training.finetune DATASETS BASE_MODEL WORK --stage NAME`."""

import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
import typer
from torch import Tensor
from torch.nn import functional

from grading.checkers.prose.model.pairs import OUTCOMES, TOKEN_OUTCOMES, Pair, PairEncoder
from grading.checkers.prose.model.weights import read_weights
from training.corpus import Marked, read_corpus
from training.lessons import Lesson, lessons_from, perturbed_lessons
from training.network import Network

MAX_TOKENS = 230
GROUP = 8
GROUPS_A_STEP = 2
WARM_UP_STEPS = 20
CHECKPOINT_STEPS = 50
TOKEN_LOSS_WEIGHT = 0.5

Group = list[tuple[Lesson, Pair]]


@dataclass(frozen=True)
class Stage:
    after: str | None
    lessons: dict[str, int]
    """The most lessons to draw from each source."""
    first_rate: float
    last_rate: float


_EPOCH = {
    "scientsbank": 4100,
    "beetle": 2000,
    "saf": 350,
    "written": 1600,
    "schemes": 2200,
    "perturbed": 900,
}
_MOSTLY_WRITTEN = {
    "scientsbank": 1800,
    "beetle": 1000,
    "saf": 200,
    "written": 3000,
    "schemes": 3400,
    "perturbed": 800,
}
STAGES = {
    "first": Stage(None, _EPOCH, 5e-4, 3e-4),
    "second": Stage("first", _EPOCH, 3e-4, 0.0),
    "third": Stage("second", _MOSTLY_WRITTEN, 3e-4, 0.0),
}


def main(
    datasets: Path, base_model: Path, work: Path, stage: str = "first", bfloat16: bool = False
) -> None:
    torch.manual_seed(0)
    # One thread a group stays fast when other programs want the cores too.
    torch.set_num_threads(1)
    plan = STAGES[stage]
    encoder = PairEncoder(base_model / "tokenizer.json")
    network = Network(read_weights(base_model / "model.safetensors"), bfloat16)
    rows = [row for row in read_corpus(datasets) if not row.held_out]
    groups = draw_groups(rows, plan, encoder, random.Random(stage))
    parameters = list(network.trained.values())
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01)

    checkpoint = work / f"{stage}.pt"
    done = 0
    if checkpoint.exists() or plan.after:
        saved = torch.load(checkpoint if checkpoint.exists() else work / f"{plan.after}.pt")
        done = saved["step"] if checkpoint.exists() else 0
        optimiser.load_state_dict(saved["optimiser"])
        for name, parameter in network.trained.items():
            parameter.data.copy_(saved["trained"][name])

    def learn(group: Group) -> tuple[float, tuple[Tensor, ...]]:
        loss = group_loss(network, group) / GROUPS_A_STEP
        return loss.item(), torch.autograd.grad(loss, parameters, materialize_grads=True)

    steps, losses = len(groups) // GROUPS_A_STEP, []
    with ThreadPoolExecutor(2) as pool:
        for step in range(done + 1, steps + 1):
            batch = groups[(step - 1) * GROUPS_A_STEP : step * GROUPS_A_STEP]
            step_losses, gradients = zip(*pool.map(learn, batch), strict=True)
            for parameter, parts in zip(parameters, zip(*gradients, strict=True), strict=True):
                parameter.grad = torch.stack(parts).sum(0)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            rate = plan.first_rate + (plan.last_rate - plan.first_rate) * step / steps
            optimiser.param_groups[0]["lr"] = rate * min(1.0, step / WARM_UP_STEPS)
            optimiser.step()
            losses.append(sum(step_losses))
            if step % CHECKPOINT_STEPS == 0 or step == steps:
                state = {"trained": network.trained, "optimiser": optimiser.state_dict()}
                torch.save(state | {"step": step}, checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
                mean = sum(losses) / len(losses)
                print(f"{time.strftime('%X')} step {step}/{steps} loss {mean:.3f}", flush=True)
                losses.clear()


def draw_groups(
    rows: Sequence[Marked], plan: Stage, encoder: PairEncoder, rng: random.Random
) -> list[Group]:
    """The stage's lessons in shuffled groups of like length, so that little is padding."""
    drawn: Group = []
    for source, count in plan.lessons.items():
        if source == "perturbed":
            sound = [row for row in rows if row.source in ("scientsbank", "written")]
            lessons = list(perturbed_lessons(sound, rng))
        else:
            lessons = [
                lesson for row in rows if row.source == source for lesson in lessons_from(row, rng)
            ]
        rng.shuffle(lessons)
        pairs = [(each, encoder.encode(each.question, each.answer, each.claim)) for each in lessons]
        drawn += [(lesson, pair) for lesson, pair in pairs if len(pair.ids) <= MAX_TOKENS][:count]
    rng.shuffle(drawn)
    drawn.sort(key=lambda item: len(item[1].ids))
    groups = [drawn[start : start + GROUP] for start in range(0, len(drawn), GROUP)]
    # The groups of a step run side by side, so they should take equally long.
    steps = [groups[at : at + GROUPS_A_STEP] for at in range(0, len(groups) - 1, GROUPS_A_STEP)]
    rng.shuffle(steps)
    return [group for step in steps for group in step]


def group_loss(network: Network, group: Group) -> Tensor:
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(pair.ids) for _, pair in group], True)
    logits, token_logits = network(ids)
    outcomes = torch.tensor([OUTCOMES.index(lesson.outcome) for lesson, _ in group])
    token_losses = [
        token_loss(lesson, pair, tokens[pair.claim].log_softmax(-1))
        for (lesson, pair), tokens in zip(group, token_logits, strict=True)
    ]
    loss = functional.cross_entropy(logits, outcomes, label_smoothing=0.03)
    return loss + TOKEN_LOSS_WEIGHT * torch.stack(token_losses).mean()


def token_loss(lesson: Lesson, pair: Pair, log_chances: Tensor) -> Tensor:
    """The loss over the claim's tokens.

    Exact where parts are labelled. Otherwise the outcome says that some part has a status.
    """
    cost = dict(zip(TOKEN_OUTCOMES, -log_chances.T, strict=True))
    if lesson.parts:
        starts = torch.tensor([start for start, _ in pair.claim_spans])
        parts = [
            cost[status][(starts >= a) & (starts < b)].mean() for (a, b), status in lesson.parts
        ]
        return torch.stack(parts).mean()

    def somewhere(status: str) -> Tensor:
        width = max(1, len(log_chances) // 3)
        return cost[status].unfold(0, width, 1).mean(1).min()

    match lesson.outcome:
        case "correct":
            return cost["matched"].mean()
        case "wrong":
            return cost["missed"].mean()
        case "partial":
            return (somewhere("matched") + somewhere("missed")) / 2
        case _:
            return somewhere("contradicted")


if __name__ == "__main__":
    typer.run(main)
