"""Fetches the base model, checks it, and keeps the runnable model in a cache."""

import hashlib
import json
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
BASE_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
BASE_FILES = {
    "tokenizer.json": "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    "model.safetensors": "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
}
ADAPTER = Path(__file__).with_name("adapter.safetensors")
# Raise this when the graph or the cache's layout changes, so that older caches are not used.
BUILD_VERSION = 2

GRAPH, WEIGHTS = "model.onnx", "weights.bin"
EMBEDDINGS, TOKENIZER = "embeddings.npy", "tokenizer.json"
_CHECKSUMS = "checksums.json"

_WAYS_OUT = (
    f"Set OWNWORDS_MODEL_DIR to a folder that holds {' and '.join(BASE_FILES)} from "
    f"https://huggingface.co/{BASE_MODEL}, or grade by word similarity, which needs no download: "
    "--method similarity, or OWNWORDS_METHOD=similarity."
)


@cache
def model_version() -> str:
    return f"{BUILD_VERSION}-{_sha256(ADAPTER)[:10]}"


def ensure_model() -> Path:
    """The folder of the runnable model, built first if it is missing or damaged."""
    root = cache_folder()
    folder = root / f"model-{model_version()}"
    if _is_whole(folder):
        return folder
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "build.lock"):
            if not _is_whole(folder):
                _build_atomically(base_folder(), folder)
    except OSError as error:
        raise _unavailable(
            f"its cache {root} cannot be written ({error}); set OWNWORDS_CACHE"
        ) from error
    return folder


def cache_folder() -> Path:
    return Path(os.environ.get("OWNWORDS_CACHE") or user_cache_path("ownwords")).expanduser()


def base_folder() -> Path:
    """The folder of the base model's checked files, downloaded first if none was named."""
    chosen = os.environ.get("OWNWORDS_MODEL_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else _download()
    for name, expected in BASE_FILES.items():
        if not (folder / name).is_file():
            raise _unavailable(f"{folder / name} is missing")
        if _sha256(folder / name) != expected:
            raise _unavailable(f"{folder / name} is not the expected file (its SHA-256 differs)")
    return folder


def build(base: Path, adapter: Path, folder: Path) -> None:
    import onnx

    from grading.checkers.prose.model.graph import build_graph

    weights = read_weights(base / "model.safetensors")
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
    return {name: _sha256(folder / name) for name in (GRAPH, WEIGHTS, EMBEDDINGS, TOKENIZER)}


def _build_atomically(base: Path, folder: Path) -> None:
    why = "The cached one failed its check." if folder.exists() else "This happens once."
    print(f"Preparing the grader's model. {why}", file=sys.stderr)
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
    (draft / _CHECKSUMS).write_text(json.dumps(_checksums(draft)))
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


def _download() -> Path:
    """Fetch whichever of the base model's files are missing or damaged."""
    folder = cache_folder() / "downloads" / BASE_REVISION
    os.environ.setdefault("HF_XET_CACHE", str(folder.parent / "xet"))
    from huggingface_hub import hf_hub_download

    for name, expected in BASE_FILES.items():
        if (folder / name).is_file() and _sha256(folder / name) == expected:
            continue
        try:
            (folder / name).unlink(missing_ok=True)
            hf_hub_download(
                BASE_MODEL, name, revision=BASE_REVISION, local_dir=folder, cache_dir=folder.parent
            )
        except Exception as error:  # the hub's client raises its HTTP library's errors as well
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise _unavailable(f"the download failed ({cause})") from error
    return folder


def _unavailable(cause: str) -> GraderUnavailableError:
    return GraderUnavailableError(f"The default grader has no model: {cause}. {_WAYS_OUT}")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
