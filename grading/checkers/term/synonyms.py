"""Names that schools use for one thing, where WordNet does not join them."""

_GROUPS = """
    oxygen, O2; hydrogen, H2; nitrogen, N2; chlorine, Cl2; ammonia, NH3; methane, CH4;
    glucose, C6H12O6; sulfur dioxide, SO2; sodium chloride, NaCl; hydrochloric acid, HCl;
    sulfuric acid, H2SO4; nitric acid, HNO3; sodium hydroxide, NaOH; calcium carbonate, CaCO3;
    cell membrane, cell surface membrane, plasma membrane; oviduct, fallopian tube;
    partially permeable, semi permeable, selectively permeable; egg cell, ovum;
    bicuspid valve, mitral valve; motor neurone, motor neuron; relay neurone, interneuron;
    ohm, ohms, Ω; voltage, potential difference; thermal energy, heat energy; air resistance, drag;
    abrasion, corrasion; freeze thaw, frost shattering; hydraulic action, hydraulic power;
    relief rainfall, orographic rainfall; longshore drift, littoral drift;
    first world war, WW1, world war 1, great war; second world war, WW2, world war 2;
    monitor, screen; RAM, main memory; iteration, looping; primary key, key field;
    enterprise, entrepreneurship; zakah, zakat; salah, salat; shahadah, shahada; quran, koran;
    semibreve, whole note; minim, half note; crotchet, quarter note; quaver, eighth note;
    semiquaver, sixteenth note; semitone, half step; perfect cadence, authentic cadence;
    pi, π; alpha, α; beta, β; gamma, γ; delta, δ; theta, θ; lambda, λ; sigma, σ;
    full stop, period; speech marks, quotation marks, inverted commas; conjunction, connective
"""
_NAMES = [[name.strip() for name in group.split(",")] for group in _GROUPS.split(";")]
_OTHERS = {
    name.lower(): tuple(other for other in names if other != name)
    for names in _NAMES
    for name in names
}


def school_names(term: str) -> tuple[str, ...]:
    return _OTHERS.get(term.replace("sulph", "sulf"), ())
