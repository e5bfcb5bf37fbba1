import pytest

from tests.grading.checkers.number.marks import finding, misjudged

ASK = "What is the value?"

# Question, key, right answers, wrong answers.
NUMBERS = [
    (ASK, "2147483647", "2,147,483,647 | 2 147 483 647 | 2.147.483.647", "2147483648 | 2.147e9"),
    (ASK, "1" + "0" * 60, "10^60 | 1e60", "1" + "0" * 59 + "1"),
    (
        ASK,
        "12",
        "twelve | 12. | 12.0 | +12 | It's 12! | **12** | =12 | １２ | $12$",
        "13 | -12 | 1.2",
    ),
    (
        ASK,
        "12",
        "12 I think | Answer - 12 | a) 12 | (12) | 12 :) | n=12 | 012",
        "12.4 | 112 | 12x | 12n | f(12) | 12:1",
    ),
    (ASK, "412", "four hundred and twelve | four hundred twelve", "four hundred and twenty"),
    (ASK, "40", "fourty | Forty", "fourteen"),
    (ASK, "-7", "−7 | – 7 | minus seven | negative 7 | (-7) | x=-7", "7 | +7 | ±7 | x-7 | 2x -7"),
    (
        ASK,
        "2.5",
        "2,5 | 2.50 | 2½ | 2 1/2 | 5/2 | two and a half | 2·5",
        "25 | 2.54 | 2.4 | 3 | 2/5",
    ),
    (
        ASK,
        "0.5",
        ".5 | ½ | 1/2 | a half | half | 50% | 1 in 2 | point five",
        "5 | 0.05 | 0.5% | 0.54",
    ),
    (ASK, "1,500", "1500 | 1 500 | 1.5k | fifteen hundred | 1.5 thousand", "1.5 | 150 | 1,050"),
    (
        ASK,
        "2.5 million",
        "2500000 | 2,500,000 | two point five million | 25,00,000",
        "2.5 | 250000",
    ),
    (
        ASK,
        "3/8",
        "0.375 | 37.5% | 6/16 | ⅜ | three eighths | 3 out of 8 | 3 / 8",
        "8/3 | 13/8 | 0.4",
    ),
    (ASK, "-3/4", r"-0.75 | -(3/4) | 3/-4 | (-3)/4 | -\frac{3}{4} | \dfrac{-3}{4}", "3/4 | -4/3"),
    (ASK, "1 3/4", r"7/4 | 1.75 | 1¾ | 1 and 3/4 | 1\frac{3}{4}", "13/4 | 3/4 | 1.34"),
    (
        ASK,
        "2/3",
        "0.667 | 0.6667 | 0.6 recurring | 0.666... | 0.6̇ | 0.(6) | 66.7%",
        "0.6 | 0.7 | 0.66 | 3/2",
    ),
    (ASK, "1/6", r"0.1666 recurring | 0.1\overline{6} | 0.1\dot{6}", "0.16 | 0.16̇1̇"),
    (ASK, "0.333...", "1/3 | 0.3333", "0.3 | 0.34"),
    (ASK, "1024", "2^10 | 2¹⁰ | 2**10 | 2^{10} | 2 to the power of 10", "2^9 | 210 | 1000"),
    (ASK, "1/8", "2^-3 | 2^(-3) | 2⁻³", "2^3 | -8"),
    (ASK, "-9", "-3^2", "(-3)^2"),
    (
        ASK,
        "3 × 10^8",
        "3x10^8 | 3*10**8 | 3e8 | 3E+08 | 3×10⁸ | 300000000 | 300 million",
        "3e7 | 3",
    ),
    (ASK, "3 × 10^8", r"3 X 10 ^ 8 | $3 \times 10^{8}$ | 3 times 10 to the 8 | 3·10^8", "3 x 108"),
    (ASK, "4.5e-3", "0.0045 | 4.5 x 10^(-3) | 4.5×10⁻³ | 4.5 x 10-3 | 4,5e-3", "4.5e3 | 0.045"),
    (ASK, "0", "zero | none | 0.0 | nothing | nought", "no idea | 1 | 0.1"),
    (ASK, "1", "one | only one | there is one", "I don't know this one | no one knows | 2"),
    (ASK, "40%", "40 | 40 per cent | 40 percent | 0.4 | 2/5 | forty percent", "4% | 0.4% | 60%"),
    (
        ASK,
        "£3.50",
        "3.50 | £3.5 | 350p | £3.50p | 3 pounds 50 | 3.50 pounds",
        "$3.50 | 3.50p | £35",
    ),
    (ASK, "$1,200", "1200 dollars | $1.2k | 1200$ | $ 1200", "£1200 | $120"),
    (ASK, "-£5", "£-5 | -5", "£5"),
    (ASK, "3.14", "3.142 | 3.14159", "3.15 | 3.1 | 3 | 3.146"),
    (ASK, "12.566", "12.57 | 12.6", "12.5 | 13 | 12.567"),
    (ASK, "12.5(66...)", "12.5 | 12.566 | 12.5664 | 12.57", "12.4 | 12.7"),
    (ASK, "+2", "2 | 2+ | Mg is +2", "-2 | 2- | x+2 | x +2"),
    (ASK, "(-)5", "5 | -5", "6"),
    (ASK, "50 ± 2", "48 | 52 | 51.3", "47.9 | 53"),
    (ASK, "200 +/- 5%", "190 | 210", "189 | 211"),
    (ASK, "0.3 ± 0.1", "0.2 | 0.4", "0.41"),
    (ASK, "9.7 to 9.9", "9.7 | 9.81 | 9.9 | 9.75-9.85", "9.6 | 10 | 9-10"),
    (ASK, "9.8 (accept 9.7–9.9)", "9.7 | 9.9", "9.6"),
    (ASK, "between 20 and 25", "20 | 22", "19 | 26"),
    (ASK, "-5 to -3", "-4", "4 | -6"),
    (ASK, "0.75 or 3/4", "0.75 | 75%", "0.7"),
    ("What is the magnification?", "×400", "400 | x400 | 400x | 400 times", "40 | x4000"),
    ("How many chambers has the heart?", "four", "4 | 4 chambers, 2 on each side", "2"),
    ("How many chromosomes are there?", "46", "46 (23 pairs) | 46, in 23 pairs", "23 | 46 pairs"),
    ("How many moons does Venus have?", "0", "it has no moons", "one"),
    ("How many go on the trip?", "24 students", "24 | 24 pupils? yes 24 students", "25 students"),
    ("Which is larger, 7 or 12?", "12", "12 is larger | 12 is larger than 7", "7 | 7 or 12"),
]
UNITS = [
    (ASK, "2.5 kg", "2500 g | 2.5 | 2.5KG | 2.5 kilograms | 2 kg 500 g | 2.5 Kgs", "2.5 g | 2.5 m"),
    (
        ASK,
        "v = 12 m/s",
        "12 ms^-1 | 12 m s⁻¹ | 12 ms-1 | 12 M/S | 43.2 km/h",
        "12 m/s² | 12 m | 12 mph",
    ),
    (ASK, "12 m/s", r"12 metres per second | 12mps | 12\,\text{m/s} | 12 m.s-1", "12 ms | 12 km/h"),
    (
        ASK,
        "9.8 m/s²",
        "9.81 | 9.8*m/s^2 | 9.8 m/s2 | 9.8 N/kg | 9.8 m/s/s | 9.8 ms^-2",
        "9.8 m/s | 9.8 N | 10 m/s²",
    ),
    (ASK, "135000 J", "135 kJ | 135000j | 135 KJ | 1.35e5 joules | 0.135 MJ", "135 J | 135000 N"),
    (ASK, "5 MW", "5000 kW | 5 mw | 5 megawatts", "5 mW | 5 W"),
    (ASK, "24 cm²", "24 cm2 | 24cm^2 | 24 square cm | 24 sq cm | 24 cm squared", "24 cm | 24 cm³"),
    (ASK, "250 cm³", "250 ml | 0.25 litres | 0.25 dm3 | 250cc", "250 l | 250 cm2"),
    (ASK, "0.1 mol/dm³", "0.1 M | 0.1 mol dm-3 | 0.1 moldm^-3 | 0.1 mol/L", "0.1 mol | 0.1 g/dm3"),
    (ASK, "4200 J/kg°C", "4200 J/kgK | 4200 J/(kg K) | 4.2 J/g/°C | 4200 J/kg °C", "4200 J/kg"),
    (ASK, "-92 kJ/mol", "-92 kJ mol-1 | −92000 J/mol", "92 kJ/mol | -92 J/mol"),
    (ASK, "20 Nm", "20 N m | 20 nm | 20 newton metres | 2000 Ncm", "20 N/m | 20 N"),
    (ASK, "6 Ω", "6 ohms | 6Ω | 6 Ohm", "6 V | 6 kΩ"),
    (ASK, "2 A", "2 amps | 2a | 2000 mA", "2 V | 2 mA"),
    (ASK, "30 C", "30 coulombs | 30c", "30 A"),
    (
        ASK,
        "100 °C",
        "100 degrees | 100C | 100oC | 212 °F | 373 K | 373.15K | 100℃",
        "100 °F | 100 K",
    ),
    (ASK, "300 K", "300k | 27 °C", "300 °C"),
    (ASK, "-18 °C", "18 degrees below zero | minus 18", "18 °C"),
    ("What is the rise in temperature?", "20 °C", "20 K", "293 K"),
    (ASK, "90°", r"90 | 90 degrees | 90^\circ | 90º", "45° | 90%"),
    (ASK, "12 (cm)", "12 | 12cm | 120 mm", "12 m"),
    (ASK, "50 ± 2 cm", "0.52 m | 48", "53 cm | 50 m"),
    (ASK, "about 340 m/s", "330 m/s | 343", "300 m/s"),
    (ASK, "2.9 to 3.1 × 10^8 m/s", "3e8 m/s | 299792458", "3 m/s | 3.2e8"),
    (
        ASK,
        "2 h 30 min",
        "2.5 hours | 150 minutes | 2:30 | 2h30 | two and a half hours",
        "2.3 hours",
    ),
    (
        ASK,
        "90 minutes",
        "an hour and a half | 1 hour and 30 mins | 1h 30m | 1.5 h",
        "90 s | 1 hour",
    ),
    (ASK, "45 min", "three quarters of an hour | ¾ hour", "half an hour"),
    (ASK, "5 ft 3 in", "63 inches | 5 foot 3", "5.3 ft"),
    (ASK, "72 beats per minute", "72 bpm | 72 beats/min", "72 beats per second"),
    (ASK, "2 kB", "2000 bytes | 16000 bits | 2 KB", "2 MB | 2 bits"),
    (ASK, "5 N to the left", "5 N left | 5 newtons, to the left", "5 N to the right"),
    ("What is the percentage change?", "20% increase", "increased by 20%", "20% decrease"),
]
FORMS = [
    ("Give π to 2 decimal places.", "3.14", "3.14159 = 3.14 | 3.14 (2 d.p.)", "3.142 | 3.1 | 3.15"),
    ("Round 3.097 to 2 d.p.", "3.10", "3,10", "3.1 | 3.09 | 3.097 | 3.100"),
    ("Round 0.04503 to 3 s.f.", "0.0450", "4.50e-2 | 0.0450 to 3sf", "0.045 | 0.05 | 0.04503"),
    ("Round 2951 to two significant figures.", "3000", "3.0 x 10^3", "2900 | 2950 | 3000.0"),
    ("Find it, correct to 3 sig figs.", "12.566", "12.6", "12.57 | 12.5 | 13"),
    ("Round 347 to the nearest ten.", "350", "350 to the nearest 10", "347 | 340 | 300 | 35"),
    ("Find the length to the nearest cm.", "1.24 m", "124 cm", "1.238 m | 1.2 m"),
    ("A rod is 5.4 cm to 1 d.p. Give the lower bound.", "5.35 cm", "5.35", "5.4 | 5.3"),
    ("Simplify 12/16.", "3/4", "12/16 = 6/8 = 3/4 | ¾", "12/16 | 6/8 | 0.75"),
    ("Write 0.75 as a fraction.", "3/4", "75/100 | three quarters", "0.75 | 75%"),
    ("Write 3/4 as a decimal.", "0.75", ".75 | 3/4 = 0.75 | 0.75 = 3/4", "3/4 | 75% | 6/8"),
    ("Write 0.4 as a percentage.", "40%", "40 | 0.4 = 40%", "0.4 | 2/5 | 0.4%"),
    ("Write 40% as a decimal.", "0.4", "0.40", "40% | 40 | 0.4%"),
    ("Write 7/4 as a mixed number.", "1 3/4", "1¾", "7/4 | 1.75"),
    ("Write 1¾ as an improper fraction.", "7/4", "14/8", "1 3/4 | 1.75"),
    (
        "Write 45000 in standard form.",
        "4.5 × 10⁴",
        "4.5e4 | 4.50x10^4",
        "45000 | 45 x 10^3 | 0.45e5",
    ),
    ("Write 4.5 × 10⁴ as an ordinary number.", "45000", "45,000", "4.5 x 10^4 | 45e3"),
    ("Write four thousand and five in figures.", "4005", "4,005", "four thousand and five | 405"),
    ("Write 3^4 × 3^3 as a single power.", "3^7", "3⁷", "2187 | 3^4 × 3^3 | 3^12"),
    ("Work out 2^5.", "32", "2^5 = 32", "2^5 | 2×2×2×2×2 | 10"),
    (
        "What is 6 × 7?",
        "42",
        "6 x 7 = 42 | 6 times 7 is 42 | 42 = 6 × 7",
        "6 × 7 | 7x6 | What is 6 × 7?",
    ),
    ("Work out 5 ÷ 2.", "2.5", "2 1/2", "2.54 | 2.48"),
    ("Convert 2.5 km to metres.", "2500 m", "2500 | 2.5 km = 2500 m", "2.5 km | 250000 cm"),
    ("How many minutes are in 2 hours?", "120", "120 mins | 2 x 60 = 120", "2 hours | 120 seconds"),
    ("Find the energy. Give the unit.", "50 J", "50 joules | 0.05 kJ", "50 | 50 W"),
    ("Find it. Do not accept decimals.", "3/8", "6/16", "0.375"),
    ("Find the energy. Ignore units.", "50 J", "50 | 50 W", "51 J"),
    ("Find the exact value.", "1/3", "2/6", "0.333"),
    ("Show that 20 × 6 m is 120 m.", "20 × 6 = 120 m", "6 x 20 = 120", "120"),
]


@pytest.mark.parametrize(("question", "key", "right", "wrong"), NUMBERS + UNITS + FORMS)
def test_a_key_takes_its_equivalents_and_nothing_else(question, key, right, wrong):
    assert not misjudged(question, key, right, wrong)


@pytest.mark.parametrize(
    ("question", "key", "answer", "reason"),
    [
        (ASK, "12 m/s", "12 km/h", "Right number, wrong unit."),
        (ASK, "12 m/s", "15 kg", "Check the unit: it measures something else."),
        (ASK, "12 m/s", "12", "Remember to give the unit."),
        (ASK, "12 (m/s)", "12", None),
        ("What is the speed in m/s?", "12 m/s", "12", None),
        ("Find the speed, with its unit.", "12 m/s", "12", "Right number, but it needs its unit."),
        (ASK, "-4", "4", "Check the sign."),
        (ASK, "0.045", "4.5", "Check the power of ten, or where the decimal point goes."),
        ("Give it to 1 d.p.", "2.7", "2.6", "Check your rounding."),
        ("Give it to 1 d.p.", "2.7", "2.67", "Give your answer to 1 decimal place."),
        ("Simplify 12/16.", "3/4", "6/8", "Give your answer in its simplest form."),
        (
            "Simplify 12/16.",
            "3/4",
            "12/16",
            "That is what the question gives. Work out the answer.",
        ),
        (ASK, "12", "a lot", "This needs a number."),
        (ASK, "12", "no idea", None),
        (ASK, "12", "99", None),
    ],
)
def test_the_reason_says_what_to_put_right(question, key, answer, reason):
    assert finding(question, key, answer).reason == reason


@pytest.mark.parametrize(
    ("key", "answer", "is_right"),
    [
        ("1.6 m/s²", "1.62", True),
        ("24 m/s", "24.2", False),
        ("2/3", "0.67", True),
        ("6", "6!", True),
        ("1/2", "sin(pi/6)", True),
        ("0.375", "0.38", False),
    ],
)
def test_rounding_that_a_teacher_might_take_either_way_is_unsure(key, answer, is_right):
    found = finding(ASK, key, answer)
    assert (found.earned, found.is_unsure) == (is_right, True)


def test_the_questions_tolerance_is_in_the_keys_unit():
    earned = [finding(ASK, "2 m", a, tolerance=0.05).earned for a in ("205 cm", "1.95", "206 cm")]
    assert earned == [1, 1, 0]


def test_a_slip_of_unit_or_form_costs_one_mark_of_several():
    assert finding(ASK, "12 m/s", "12 m", marks=4).earned == 0.75
    assert finding("Find it to 1 d.p.", "2.7", "2.67", marks=2).earned == 0.5
    assert finding("Simplify 12/16.", "3/4", "12/16", marks=2).earned == 0


def test_a_value_within_the_range_is_right_though_the_question_holds_it():
    assert not misjudged("Estimate the gradient at t = 2.", "1.8 to 2.4", "2 | 2.1", "2.5")
