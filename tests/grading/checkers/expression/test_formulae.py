"""Formulae whose quantities are words, changes or concentrations."""

from tests.grading.checkers.expression.marking import cases, result


@cases("""
    Write the equation that links density, mass and volume.
    density = mass ÷ volume
    + density = mass/volume ¦ mass = density x volume ¦ density is mass divided by volume
    + d = m/v ¦ ρ = m/V ¦ Density is the mass per unit volume ¦ density = mass/volume, so p = m/V
    + The equation is density = mass over volume ¦ density (g/cm3) = mass (g) / volume (cm3)
    - density = volume / mass ¦ density = mass x volume ¦ d = v/m ¦ mass / volume
    - density = mass/volume or volume/mass
    -? density = weight / volume

    Write the equation for speed.
    speed = distance / time
    + s = d/t ¦ v = s/t ¦ average velocity = total distance travelled / time taken
    - s = t/d ¦ time = speed / distance

    Write the equation for efficiency.
    efficiency = useful output energy / total input energy
    + efficiency = useful energy out / total energy in
    +? efficiency = useful output / input
    - efficiency = total input energy / useful output energy
    -? efficiency = wasted energy / total input energy

    Write the equation for kinetic energy.
    kinetic energy = 0.5 × mass × speed²
    + KE = 1/2 m v^2 ¦ kinetic energy = half x mass x velocity squared
    - kinetic energy = 0.5 x mass x speed ¦ kinetic energy = mass x speed²

    Write the equation for acceleration.
    acceleration = change in velocity / time taken
    + a = Δv/t ¦ acceleration = change in speed / time
    - a = t/Δv
    -? a = (v - u)/t ¦ acceleration = velocity / time

    State the equation for work.
    work done = force × distance (moved in the direction of the force)
    + W = Fd ¦ W=Fs ¦ work = force times distance
    - work = force / distance

    What is the formula for pressure?
    pressure = force / area or P = F/A
    + P = F/A ¦ pressure = force ÷ area ¦ F = PA
    - P = FA ¦ pressure = area / force

    How do you work out the number of moles?
    moles = mass / Mr
    + mass = moles x Mr ¦ moles = mass / relative formula mass
    +? divide the mass by the Mr
    - moles = Mr / mass ¦ moles = mass x Mr

    What is the area of a triangle?
    1/2 x base x height
    + base x height / 2 ¦ ½bh ¦ half base times height ¦ area = base x perpendicular height ÷ 2
    - base x height ¦ 1/2 x base + height

    Give the formula for the energy needed.
    E = mcΔT
    + E = m c delta T ¦ energy = mass x specific heat capacity x temperature change
    - E = mcT

    Give the formula for the period.
    T = 2π√(l/g)
    +? T² = 4π²l/g
    - T² = 2πl/g ¦ T = -2π√(l/g)

    Solve 4(y - 2) = 18
    y = 6.5 oe e.g. 13/2, 26/4
    + 6.5 ¦ 4y = 26, i.e. y = 6 1/2
    - 6

    Give the formula.
    ΔG = ΔH - TΔS
    + ΔH = ΔG + TΔS
    - G = H - TS ¦ ΔG = ΔH - SΔT
""")
def test_a_formula_may_be_in_words_or_letters(question, key, answer, expected):
    assert result(question, key, answer) == expected


@cases("""
    Write the expression for Kc.
    Kc = [NH3]^2/([N2][H2]^3)
    + [NH3]²/[H2]³[N2] ¦ Kc = [NH₃(g)]² / ([N₂(g)][H₂(g)]³)
    - [N2][H2]^3/[NH3]^2 ¦ [NH3]/[N2][H2] ¦ [NH3]^2/([N2] + [H2]^3)

    Deduce the rate law.
    rate = k[A][B]^2
    + rate = k[B]²[A] ¦ Rate = k [A] [B]^2 ¦ k[A]^1[B]^2[C]^0
    - rate = k[A]^2[B] ¦ rate = [A][B]^2

    Give the solubility product.
    Ksp = [Ca2+][OH-]^2
    + [OH⁻]²[Ca²⁺] ¦ [Ca²⁺] x [OH⁻]² ¦ Ksp = [Ca^{2+}][OH^-]^2
    - [Ca2+][OH-] ¦ [Ca+][OH-]^2

    Define pH.
    pH = -log[H+]
    + pH = -log10[H+] ¦ -log([H⁺]) ¦ [H+] = 10^-pH
    - pH = log[H+] ¦ pH = -ln[H+]
""")
def test_a_concentration_is_one_symbol(question, key, answer, expected):
    assert result(question, key, answer) == expected
