"""What each model is taught, stage by stage."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    lessons: dict[str, int]
    """The most lessons to draw from each source."""
    first_rate: float
    last_rate: float


_REAL_ANSWERS = {
    "scientsbank": 4100,
    "beetle": 2000,
    "saf": 350,
    "written": 1600,
    "schemes": 800,
    "perturbed": 900,
}
_SCHOOL = {
    "school": 6200,
    "scientsbank": 1250,
    "beetle": 300,
    "written": 300,
    "schemes": 1200,
    "perturbed": 350,
}
_MANY_LANGUAGES = {"languages": 1500, "school": 250, "schemes": 80, "perturbed": 90}
# What the multilingual model learns in English carries over to its other languages.
_MANY_LANGUAGES_AND_ENGLISH = {
    "languages": 2700,
    "school": 2600,
    "scientsbank": 500,
    "schemes": 450,
    "perturbed": 550,
}
STAGES = {
    "english": [
        Stage(_REAL_ANSWERS, 5e-4, 3e-4),
        Stage(_REAL_ANSWERS, 3e-4, 2e-4),
        Stage(_SCHOOL, 5e-4, 0.0),
    ],
    "multilingual": [
        Stage(_MANY_LANGUAGES, 9e-4, 0.0),
        Stage(_MANY_LANGUAGES_AND_ENGLISH, 8e-4, 0.0),
    ],
}
