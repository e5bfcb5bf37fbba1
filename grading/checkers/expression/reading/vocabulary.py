"""The words and signs of typed maths."""

from grading.language.stopwords import FUNCTION_WORDS, word_set


def table(text: str) -> dict[str, str]:
    """Maps what is typed to its meaning. Each line is a meaning, then its spellings with commas."""
    rows = (line.strip().split(" ", 1) for line in text.strip().splitlines())
    return {typed.strip(): meaning for meaning, ways in rows for typed in ways.split(",")}


CHARACTERS = str.maketrans(
    table("""
        - −, –, —, ‐, ‑, ‒, ➖
        * ×, ·, ⋅, ∙, ∗, ✕, ✖, •
        / ⁄, ∕
        ÷ ➗
        + ➕
        ≤ ⩽, ≦
        ≥ ⩾, ≧
        = ≡, ≈
        ' ’, ‘, ′
        ° º, ˚
        ^ ˆ
        | ∣
        \\ ∖
        ∅ Ø
        μ µ
        Δ ∆
        π Π, 𝜋
        θ ϴ, ϑ, Θ
        φ ϕ
    """)
    | {chr(0xFF01 + n): chr(0x21 + n) for n in range(94)}  # full width
    | {chr(0x1D434 + n): chr(ord("A") + n) for n in range(26)}  # Word's equation editor
    | {chr(0x1D44E + n): chr(ord("a") + n) for n in range(26)}
    | {"ℎ": "h"}
    | dict.fromkeys('$£€"“”`~\u200b\u200c\u200d\u2060\u2061\u2062\ufe0f\ufeff', " ")
)
"""One character for one, so that offsets still hold."""

SIGNS = table(r"""
    ≤ <=, =<, < =, \le, \leq, \leqslant, less than or equal to, at most, no more than
    ≥ >=, > =, \ge, \geq, \geqslant, greater than or equal to, more than or equal to, at least
    ≥ bigger than or equal to, no less than
    < \lt, less than, smaller than, fewer than
    > \gt, greater than, more than, bigger than, larger than
    ≠ !=, =/=, /=, <>, \ne, \neq, not equal to, does not equal, cannot equal, cannot be
    = ==, :=, \equiv, \approx, equals, equal to, must be
    ± +/-, +-, + or -, \pm, plus or minus, plus/minus, plus minus, positive or negative
    ∓ -/+, \mp
    + plus
    - minus, negative, take away, subtract
    * \times, \cdot, \ast, times, multiplied by
    / over
    ÷ \div, divided by
    ^ **, to the power of, to the power
    ° \circ, ^\circ, ^{\circ}
    % \%
    ∝ ∝, \propto
    ∈ \in
    ∪ \cup, union
    ∩ \cap
    \ \setminus, \backslash
    | \mid, \vert, \lvert, \rvert
    { \{
    } \}
    ⌊ \lfloor
    ⌋ \rfloor
    ⌈ \lceil
    ⌉ \rceil
    ⟨ \langle
    ⟩ \rangle
    ; \\
    ℝ \mathbb{r}, all real numbers, all reals, any real number, all real values
    ∅ \emptyset, \varnothing, {}, \{\}, empty set, no solution, no solutions, no real solution
    ∅ no real solutions, no real roots, no roots
    \frac \frac, \dfrac, \tfrac, \cfrac
    \binom \binom, \dbinom, \tbinom
    → ->, -->, ==>, <=>, ⇒, ⟹, ⟶, ⇔, ∴, \implies, \rightarrow, \therefore, \iff, \to
""")
RELATIONS = frozenset("=<>≤≥≠∈")
INEQUALITIES = frozenset("<>≤≥≠")
OPENERS = frozenset("([{⟨")
CLOSERS = frozenset(")]}⟩")
FENCES = {"|": ("|", "abs"), "⌊": ("⌋", "floor"), "⌈": ("⌉", "ceil")}
"""For each sign that opens a function, the sign that closes it and the function's name."""

POWERS = {"squared": "2", "cubed": "3"}
NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
LARGE_NUMBERS = word_set("""
    twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
""")
"""These are not read, and neither is a number beside one: "twenty five" is not 5."""
GREEK = table("""
    π pi
    θ theta
    α alpha
    β beta
    γ gamma
    δ delta
    ε epsilon
    η eta
    κ kappa
    λ lambda
    μ mu
    ν nu
    ρ rho
    σ sigma
    τ tau
    φ phi, varphi
    χ chi
    ψ psi
    ω omega
    ∞ infinity, infty, inf, oo
""")

TRIGONOMETRY = word_set("sin cos tan sec csc cot")
HYPERBOLIC = word_set("sinh cosh tanh sech coth")
FUNCTIONS = {name: name for name in TRIGONOMETRY | HYPERBOLIC} | table("""
    csc cosec
    asin arcsin, asin
    acos arccos, acos
    atan arctan, atan
    asinh arsinh, arcsinh
    acosh arcosh, arccosh
    atanh artanh, arctanh
    ln ln
    log log, lg
    exp exp
    abs abs
    sqrt sqrt, sqr, root, √, square root of, square root, root of
    cbrt cbrt, ∛, cube root of, cube root
    qdrt ∜
""")
CALLS = table("""
    floor floor
    ceil ceil, ceiling
    sign sgn, signum
    conj conj, conjugate
    factorial factorial
    binomial binomial, comb, ncr
    max max
    min min
    gcd gcd, hcf
    lcm lcm
    pow pow
    matrix matrix
    vector vector
    set set
""")
"""These are functions only where a bracket touches them."""
ROOTS = {"sqrt": 2, "cbrt": 3, "qdrt": 4}

UNITS = table("""
    mm mm, millimetres, millimeters
    cm cm, centimetres, centimeters
    m m, metres, meters
    km km, kilometres, kilometers
    in inches
    ft ft, feet
    g g, grams
    kg kg, kilograms
    ml ml
    l litres, liters
    s s, seconds
    min minutes, mins
    h hours, hrs
    m/s m/s
    km/h km/h
    mph mph
    units units, unit, square units, sq units
    rad rad, radians
    deg deg, degrees
    p pence
""")

LABELS = {name: name for name in ("pH", "pOH", "pKa")} | table("""
    T_n Tn
    u_n Un, un
    E_k Ek, KE
    E_p Ep, PE, GPE
    K_c Kc
    K_p Kp
    K_a Ka
    K_b Kb
    K_w Kw
    K_sp Ksp
""")
"""Before an equals sign, each of these is one name and not a product."""

ALTERNATIVES = word_set("or maybe perhaps possibly alternatively e.g")
CONCLUSIONS = word_set("""
    so therefore hence thus then giving gives get answer ans final finally actually wait meant
    mean i.e →
""")
ASIDES = word_set("because since as check checking checked where for provided assuming")
"""What follows one of these supports the answer, and is not the answer."""
DENIALS = word_set("not isn't isnt never can't cant cannot don't dont doesn't except neither nor")
REJECTIONS = DENIALS | word_set("wrong incorrect false reject rejected invalid impossible")
"""After a statement, these take it back."""
_FILLERS = word_set("""
    a an the i my is are it it's its this that that's there and be would will think believe guess
    got we you have has to of in at with when if by on either both only also which unsure
    answers solution solutions root roots value values result equation expression formula term
    nth line point points coordinates gradient area perimeter volume length width total turning
    simplified simplifies simplify expanded expands expand factorised factorises factorise
    factored factorized becomes repeated oe cao equivalent dp sf d.p s.f constant exactly
    cost min max minimum maximum vertex centre center radius derivative integral inverse
    any order miss sir please thanks ∫
""")
HARMLESS = ALTERNATIVES | CONCLUSIONS | ASIDES | _FILLERS
"""Words that cannot change what the maths beside them means."""
ENGLISH = FUNCTION_WORDS | HARMLESS | REJECTIONS | word_set("idk ok um er hmm let")
