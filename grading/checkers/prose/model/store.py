"""Fetches the base model, checks it, and keeps the runnable model in a cache."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path

from grading.checkers.prose.model.weights import read_weights
from grading.errors import GraderUnavailableError

BASE_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BASE_FILES = {
    "tokenizer.json": "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    "model.safetensors": "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
}
ADAPTER = Path(__file__).with_name("adapter.safetensors")
# Raise this when the graph or the cache's layout changes, so that older caches are not used.
BUILD_VERSION = 2

GRAPH, EMBEDDINGS, TOKENIZER = "model.onnx", "embeddings.npy", "tokenizer.json"

_WAYS_OUT = (
    f"Set OWNWORDS_MODEL_DIR to a folder that holds {' and '.join(BASE_FILES)} from "
    f"https://huggingface.co/{BASE_MODEL}, or grade by word similarity, which needs no download: "
    "--method similarity, or OWNWORDS_METHOD=similarity."
)


@cache
def model_version() -> str:
    return f"{BUILD_VERSION}-{_sha256(ADAPTER)[:10]}"


def ensure_model() -> Path:
    """The folder of the runnable model, built first if need be."""
    root = Path(os.environ.get("OWNWORDS_CACHE") or user_cache_path("ownwords")).expanduser()
    folder = root / f"model-{model_version()}"
    if folder.is_dir():
        return folder
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "build.lock"):
            if not folder.is_dir():
                _build_atomically(_base_folder(), folder)
    except OSError as error:
        raise _unavailable(
            f"its cache {root} cannot be written ({error}); set OWNWORDS_CACHE"
        ) from error
    return folder


def build(base: Path, adapter: Path, folder: Path) -> None:
    import onnx

    from grading.checkers.prose.model.graph import build_graph

    weights = read_weights(base / "model.safetensors")
    # The table stays outside the graph: mapped from disk, only the rows in use take memory.
    np.save(folder / EMBEDDINGS, weights.pop("embeddings.word_embeddings.weight"))
    graph = build_graph(weights, read_weights(adapter))
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location="weights.bin")
    shutil.copyfile(base / TOKENIZER, folder / TOKENIZER)


def _build_atomically(base: Path, folder: Path) -> None:
    print("Preparing the grader's model. This happens once.", file=sys.stderr)
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    # A child process, so that the memory of the build is given back.
    command = [sys.executable, "-P", "-m", __name__, str(base), str(ADAPTER), str(draft)]
    child = subprocess.run(command, capture_output=True, text=True, cwd=draft)
    if child.returncode:
        shutil.rmtree(draft)
        cause = child.stderr.strip().rpartition("\n")[2] or "stopped, perhaps for lack of memory"
        raise _unavailable(f"building it failed ({cause})")
    draft.rename(folder)


def _base_folder() -> Path:
    chosen = os.environ.get("OWNWORDS_MODEL_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else _download()
    for name, expected in BASE_FILES.items():
        if not (folder / name).is_file():
            raise _unavailable(f"{folder / name} is missing")
        if _sha256(folder / name) != expected:
            raise _unavailable(f"{folder / name} is not the expected file (its SHA-256 differs)")
    return folder


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(BASE_MODEL, name) for name in BASE_FILES]
    except Exception as error:  # the hub's client raises its HTTP library's errors as well
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _unavailable(f"the download failed ({cause})") from error
    return Path(paths[0]).parent


def _unavailable(cause: str) -> GraderUnavailableError:
    return GraderUnavailableError(f"The default grader has no model: {cause}. {_WAYS_OUT}")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
