import filecmp
import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest

from grading import GraderUnavailableError, load_grader
from grading.checkers.prose.model.models import ENGLISH
from grading.checkers.prose.model.reader import Reader
from grading.checkers.prose.model.store import base_folder, ensure_model

PREPARE = [sys.executable, "-c", "import grading; grading.prepare_grader('default')"]


@pytest.fixture(scope="module")
def usual():
    """The base model and the built one, from the usual cache."""
    return ensure_model(ENGLISH), base_folder(ENGLISH)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_missing_file_is_named_with_the_way_out(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("OWNWORDS_MODEL_DIR", str(tmp_path))
    with pytest.raises(GraderUnavailableError, match=r"tokenizer\.json is missing.*=similarity"):
        load_grader("default")


def test_a_changed_file_is_refused(cache, tmp_path, monkeypatch):
    (tmp_path / "tokenizer.json").write_text("{}")
    monkeypatch.setenv("OWNWORDS_MODEL_DIR", str(tmp_path))
    with pytest.raises(GraderUnavailableError, match="SHA-256 differs"):
        ensure_model(ENGLISH)
    assert not list(cache.glob("model-*"))


def test_an_unreachable_hub_is_reported(cache, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {
            "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "OWNWORDS_MODEL_DIR": "",
        }
        run = subprocess.run(PREPARE, env=os.environ | hub, capture_output=True, text=True)
    assert run.returncode
    assert "the download failed" in run.stderr
    assert "--method similarity" in run.stderr


def test_two_processes_build_once_from_a_folder_and_clear_a_dead_build(usual, cache, monkeypatch):
    monkeypatch.setenv("OWNWORDS_MODEL_DIR", str(usual[1]))
    (cache / "draft").mkdir(parents=True)
    (cache / "draft" / "weights.bin").write_text("half written")

    runs = [subprocess.Popen(PREPARE, stderr=subprocess.PIPE, text=True) for _ in range(2)]
    said = "".join(run.communicate()[1] for run in runs)

    assert [run.returncode for run in runs] == [0, 0]
    assert said.count("Preparing") == 1
    assert [path for path in cache.iterdir() if path.is_dir()] == [ensure_model(ENGLISH)]
    assert (ensure_model(ENGLISH) / "weights.bin").stat().st_size > 1_000_000


def chances(folder):
    [reading] = Reader(folder).read("Why does ice float?", "It is less dense.", ["It is denser."])
    return np.exp(reading.outcome)


def zero_the_middle(folder):
    with (folder / "embeddings.npy").open("r+b") as file:
        file.seek(50_000_000)
        file.write(bytes(4096))


@pytest.mark.parametrize(
    "damage", [zero_the_middle, lambda folder: os.truncate(folder / "weights.bin", 1000)]
)
def test_a_damaged_model_is_built_again(usual, cache, monkeypatch, capsys, damage):
    built, base = usual
    monkeypatch.setenv("OWNWORDS_MODEL_DIR", str(base))
    copy = shutil.copytree(built, cache / built.name)
    assert ensure_model(ENGLISH) == copy
    assert not capsys.readouterr().err

    damage(copy)
    assert ensure_model(ENGLISH) == copy
    assert "failed its check" in capsys.readouterr().err
    assert filecmp.cmp(copy / "embeddings.npy", built / "embeddings.npy", shallow=False)
    # The weights' last bits depend on the processor and threads that built them.
    assert chances(copy) == pytest.approx(chances(built), abs=0.1)
