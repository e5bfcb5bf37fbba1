"""The two models that read prose. Each is a published base model with an adapter of our own."""

from dataclasses import dataclass
from pathlib import Path

from grading.downloads import Download

TOKENIZER, BASE_WEIGHTS = "tokenizer.json", "model.safetensors"


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    """The base model's name on Hugging Face."""
    revision: str
    tokenizer_sha256: str
    weights_sha256: str
    folder_setting: str
    """The variable that names a folder of the base model's files, in place of a download."""

    @property
    def base(self) -> Download:
        files = {TOKENIZER: self.tokenizer_sha256, BASE_WEIGHTS: self.weights_sha256}
        return Download(self.repository, self.revision, files, self.folder_setting)

    @property
    def adapter(self) -> Path:
        return Path(__file__).with_name("adapters") / f"{self.name}.safetensors"


ENGLISH = Model(
    "english",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
    "OWNWORDS_MODEL_DIR",
)
MULTILINGUAL = Model(
    "multilingual",
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
    "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
    "OWNWORDS_MULTILINGUAL_MODEL_DIR",
)
MODELS = {model.name: model for model in (ENGLISH, MULTILINGUAL)}
