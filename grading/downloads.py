"""Fetches a published model's files into the cache, and checks them."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from grading.errors import GradingError


class MissingFiles(GradingError):
    """A model's files cannot be had. The message gives the cause."""


@dataclass(frozen=True)
class Download:
    repository: str
    """The model's name on Hugging Face."""
    revision: str
    files: Mapping[str, str]
    """Each file's SHA-256, by its name."""
    folder_setting: str
    """The variable that names a folder of the files, in place of a download."""

    @property
    def advice(self) -> str:
        return (
            f"Set {self.folder_setting} to a folder that holds {' and '.join(self.files)} "
            f"from https://huggingface.co/{self.repository}"
        )

    def fetch(self, *, patiently: bool = True) -> Path:
        """The folder of the checked files, downloaded first if none was named.

        With patience, a hub that does not answer is tried for half a minute.
        """
        if not os.environ.get(self.folder_setting):
            self._download(patiently)
        return self.find()

    def find(self) -> Path:
        """The folder of the checked files, if they are already here."""
        folder = self._folder
        for name, expected in self.files.items():
            file = folder / name
            if not file.is_file():
                raise MissingFiles(f"{file} is missing")
            if sha256(file) != expected:
                raise MissingFiles(f"{file} is not the expected file (its SHA-256 differs)")
        return folder

    @property
    def _folder(self) -> Path:
        if chosen := os.environ.get(self.folder_setting):
            return Path(chosen).expanduser().resolve()
        return cache_folder() / "downloads" / self.revision

    def _download(self, patiently: bool) -> None:
        """Fetch whichever of the files are missing or damaged."""
        folder = self._folder
        os.environ.setdefault("HF_XET_CACHE", str(folder.parent / "xet"))
        for name, expected in self.files.items():
            if (folder / name).is_file() and sha256(folder / name) == expected:
                continue
            from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

            try:
                if not patiently:
                    url = hf_hub_url(self.repository, name, revision=self.revision)
                    get_hf_file_metadata(url, timeout=5)
                (folder / name).unlink(missing_ok=True)
                hf_hub_download(
                    self.repository,
                    name,
                    revision=self.revision,
                    local_dir=folder,
                    cache_dir=folder.parent,
                )
            except Exception as error:  # the hub's client raises its HTTP library's errors as well
                cause = str(error).strip().partition("\n")[0] or type(error).__name__
                raise MissingFiles(f"the download failed ({cause})") from error


def cache_folder() -> Path:
    return Path(os.environ.get("OWNWORDS_CACHE") or user_cache_path("ownwords")).expanduser()


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
