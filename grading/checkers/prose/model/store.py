"""Fetches a base model, checks it, and keeps the runnable model in a cache."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock

from grading.checkers.prose.model.models import BASE_WEIGHTS, TOKENIZER, Model
from grading.checkers.prose.model.weights import read_weights
from grading.downloads import MissingFiles, cache_folder, sha256
from grading.errors import GraderUnavailableError

# Raise this when the graph or the cache's layout changes, so that older caches are not used.
BUILD_VERSION = 3

GRAPH, WEIGHTS, EMBEDDINGS = "model.onnx", "weights.bin", "embeddings.npy"
_CHECKSUMS = "checksums.json"


@cache
def model_version(model: Model) -> str:
    return f"{BUILD_VERSION}-{sha256(model.adapter)[:10]}"


def ensure_model(model: Model) -> Path:
    """The folder of the runnable model, built first if it is missing or damaged."""
    root = cache_folder()
    folder = root / f"model-{model_version(model)}"
    if _is_whole(folder):
        return folder
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "build.lock"):
            if not _is_whole(folder):
                _build_atomically(model, folder)
    except OSError as error:
        cause = f"its cache {root} cannot be written ({error}); set OWNWORDS_CACHE"
        raise _unavailable(model, cause) from error
    return folder


def base_folder(model: Model) -> Path:
    """The folder of the base model's checked files, downloaded first if none was named."""
    try:
        return model.base.fetch()
    except MissingFiles as error:
        raise _unavailable(model, str(error)) from error


def build(base: Path, adapter: Path, folder: Path) -> None:
    import onnx

    from grading.checkers.prose.model.graph import build_graph

    weights = read_weights(base / BASE_WEIGHTS)
    # The table stays outside the graph: mapped from disk, only the rows in use take memory.
    np.save(folder / EMBEDDINGS, weights.pop("embeddings.word_embeddings.weight"))
    graph = build_graph(weights, read_weights(adapter))
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location=WEIGHTS)
    shutil.copyfile(base / TOKENIZER, folder / TOKENIZER)


def _is_whole(folder: Path) -> bool:
    """Whether its files are as they were built. A damaged one can give wrong marks in silence."""
    try:
        built = json.loads((folder / _CHECKSUMS).read_text())
        return bool(built == _checksums(folder))
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, str]:
    return {name: sha256(folder / name) for name in (GRAPH, WEIGHTS, EMBEDDINGS, TOKENIZER)}


def _build_atomically(model: Model, folder: Path) -> None:
    base = base_folder(model)
    why = "The cached one failed its check." if folder.exists() else "This happens once."
    print(f"Preparing the grader's model. {why}", file=sys.stderr)
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    # A child process, so that the memory of the build is given back.
    command = [sys.executable, "-P", "-m", __name__, str(base), str(model.adapter), str(draft)]
    child = subprocess.run(command, capture_output=True, text=True, cwd=draft)
    if child.returncode:
        shutil.rmtree(draft)
        cause = child.stderr.strip().rpartition("\n")[2] or "stopped, perhaps for lack of memory"
        raise _unavailable(model, f"building it failed ({cause})")
    (draft / _CHECKSUMS).write_text(json.dumps(_checksums(draft)))
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


def _unavailable(model: Model, cause: str) -> GraderUnavailableError:
    return GraderUnavailableError(
        f"The default grader has no model: {cause}. {model.base.advice}, "
        "or grade by word similarity, which needs no download: --method similarity, or "
        "OWNWORDS_METHOD=similarity."
    )


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
