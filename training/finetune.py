"""Fine-tunes an adapter: `python -m training.finetune MODEL DATASETS WORK`."""

import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
import typer
from torch import Tensor

from grading.checkers.prose.model.layout import Encoder
from grading.checkers.prose.model.models import BASE_WEIGHTS, MODELS, TOKENIZER
from grading.checkers.prose.model.store import base_folder
from grading.checkers.prose.model.weights import read_weights
from training.corpus import Marked, read_corpus
from training.lessons import lessons_from, perturbed_lessons
from training.losses import Group, group_loss
from training.network import Network
from training.stages import STAGES, Stage

MAX_TOKENS = 300
GROUP = 8
GROUPS_A_STEP = 2
WARM_UP_STEPS = 20
CHECKPOINT_STEPS = 25


def main(
    model: str, datasets: Path, work: Path, last_stage: int | None = None, bfloat16: bool = False
) -> None:
    """Runs each stage that has no finished checkpoint in WORK."""
    torch.manual_seed(0)
    # One thread a group stays fast when other programs want the cores too.
    torch.set_num_threads(1)
    base = base_folder(MODELS[model])
    encoder = Encoder(base / TOKENIZER)
    network = Network(read_weights(base / BASE_WEIGHTS), bfloat16)
    rows = [row for row in read_corpus(datasets) if not row.held_out]
    for number, stage in enumerate(STAGES[model][:last_stage], start=1):
        checkpoint = work / f"{model}-{number}.pt"
        saved = torch.load(checkpoint) if checkpoint.exists() else {}
        for name, value in saved.get("trained", {}).items():
            network.trained[name].data.copy_(value)
        if not saved.get("is_finished"):
            groups = draw_groups(rows, stage, encoder, random.Random(number))
            train(network, groups, stage, checkpoint)


def train(network: Network, groups: Sequence[Group], stage: Stage, checkpoint: Path) -> None:
    parameters = list(network.trained.values())
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["step"]
        optimiser.load_state_dict(saved["optimiser"])

    def learn(group: Group) -> tuple[float, tuple[Tensor, ...]]:
        loss = group_loss(network, group) / GROUPS_A_STEP
        return loss.item(), torch.autograd.grad(loss, parameters, materialize_grads=True)

    steps, losses = len(groups) // GROUPS_A_STEP, []
    with ThreadPoolExecutor(GROUPS_A_STEP) as pool:
        for step in range(done + 1, steps + 1):
            batch = groups[(step - 1) * GROUPS_A_STEP : step * GROUPS_A_STEP]
            step_losses, gradients = zip(*pool.map(learn, batch), strict=True)
            for parameter, parts in zip(parameters, zip(*gradients, strict=True), strict=True):
                parameter.grad = torch.stack(parts).sum(0)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * step / steps
            optimiser.param_groups[0]["lr"] = rate * min(1.0, step / WARM_UP_STEPS)
            optimiser.step()
            losses.append(sum(step_losses))
            if step % CHECKPOINT_STEPS == 0 or step == steps:
                state = {"trained": network.trained, "optimiser": optimiser.state_dict()}
                draft = checkpoint.with_suffix(".part")
                torch.save(state | {"step": step, "is_finished": step == steps}, draft)
                draft.replace(checkpoint)
                mean = sum(losses) / len(losses)
                print(f"{time.strftime('%X')} step {step}/{steps} loss {mean:.3f}", flush=True)
                losses.clear()


def draw_groups(
    rows: Sequence[Marked], stage: Stage, encoder: Encoder, rng: random.Random
) -> list[Group]:
    """The stage's lessons in shuffled groups of like length, so that little is padding."""
    drawn: Group = []
    for source, count in stage.lessons.items():
        if source == "perturbed":
            sound = {"scientsbank", "written", "school", "languages"} & stage.lessons.keys()
            lessons = list(perturbed_lessons([row for row in rows if row.source in sound], rng))
        else:
            lessons = list(lessons_from([row for row in rows if row.source == source], rng))
        rng.shuffle(lessons)
        laid_out = (
            (each, encoder.encode(each.question, each.answer, [c.text for c in each.claims]))
            for each in lessons
        )
        drawn += [pair for pair in laid_out if len(pair[1].ids) <= MAX_TOKENS][:count]
    rng.shuffle(drawn)
    drawn.sort(key=lambda pair: len(pair[1].ids))
    groups = [drawn[start : start + GROUP] for start in range(0, len(drawn), GROUP)]
    # The groups of a step run side by side, so they should take equally long.
    steps = [groups[at : at + GROUPS_A_STEP] for at in range(0, len(groups) - 1, GROUPS_A_STEP)]
    rng.shuffle(steps)
    return [group for step in steps for group in step]


if __name__ == "__main__":
    typer.run(main)
