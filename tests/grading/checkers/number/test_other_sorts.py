import pytest

from tests.grading.checkers.number.marks import finding, misjudged

WHEN = "When did it happen?"
RATIOS = [
    (
        "What is the ratio?",
        "2:3",
        "2 : 3 | 4:6 | 2 to 3 | 1:1.5 | 10:15 = 2:3",
        "3:2 | 2/3 | 2:3:1",
    ),
    ("Simplify 12:18.", "2:3", "12:18 = 6:9 = 2:3", "12:18 | 6:9 | 2:3 or 3:2"),
    ("Simplify the ratio 50 cm : 2 m.", "1:4", "1 : 4", "50 cm : 2 m | 25:1"),
    ("Write 4:10 in the form 1:n.", "1:2.5", "1 : 2½", "2:5 | 4:10"),
    ("What is the ratio of the genotypes?", "1:2:1", "1 AA : 2 Aa : 1 aa", "1:1:2 | 3:1"),
    ("What is the scale?", "1:25000", "1 : 25 000", "1:2500"),
    (
        "Work out 17 ÷ 5.",
        "3 remainder 2",
        "3 r 2 | 3r2 | 3 rem 2 | 3 with a remainder of 2",
        "3.2 | 3",
    ),
]
TIMES = [
    (WHEN, "14:35", "2:35 pm | 2.35pm | 1435 | 14.35 | 14h35 | twenty-five to three pm", "2:35 am"),
    (
        WHEN,
        "14:35",
        "It leaves at 13:50, so 14:35 | 2:35 in the afternoon",
        "14:53 | 14:35 or 14:45",
    ),
    (WHEN, "3:30", "half past three | 3.30 | 3:30 pm | three thirty", "half past four | 3:03"),
    (WHEN, "quarter to four", "3:45 | 15:45", "4:15 | 4:45"),
    (WHEN, "9 am", "09:00 | 9 o'clock | 9:00 a.m. | 0900 | nine", "9 pm | 21:00"),
    (WHEN, "12:00 pm", "noon | midday | 12:00", "midnight | 00:00"),
    ("Write 7:05 pm on the 24-hour clock.", "19:05", "1905 | 19.05", "7:05 pm | 07:05 | 19:05 pm"),
    ("Write 19:05 on the 12-hour clock.", "7:05 pm", "7.05 PM", "19:05 | 7:05 | 7:05 am"),
]
DATES = [
    (WHEN, "1945", "in 1945 | 1945 AD | 8 May 1945 | nineteen forty-five", "1944 | 1946 | 1945 BC"),
    (
        WHEN,
        "1945",
        "1945, after 6 years | 1945, not 1944",
        "1940s | 1944 or 1945 | after 1945 | 45",
    ),
    ("When did the war end?", "1945", "It began in 1939 and ended in 1945", "It ended in 1939"),
    (WHEN, "44 BC", "44 BCE | 44 B.C. | 44bc | BC 44 | 15 March 44 BC", "44 AD | 44 | 45 BC"),
    (WHEN, "AD 43", "43 | 43 CE | 43AD", "43 BC | 34 AD"),
    (
        WHEN,
        "14 October 1066",
        "October 14, 1066 | 14th of Oct 1066 | 14/10/1066 | 10/14/1066",
        "1066",
    ),
    (
        WHEN,
        "14 October 1066",
        "1066-10-14 | 14.10.66 | the fourteenth of October 1066",
        "14 Oct 1166",
    ),
    (WHEN, "4 July", "July 4th | July the fourth | 4 July 1776", "4 June | 14 July | July"),
    (WHEN, "July 1969", "20 July 1969 | Jul 1969", "June 1969 | July 1996"),
    (WHEN, "21 June", "twenty-first of June", "1 June"),
    (
        WHEN,
        "19th century",
        "nineteenth century | the 1800s | 19th | C19 | 19",
        "18th century | 1900s",
    ),
    (WHEN, "5th century BC", "fifth century BCE", "5th century AD | 4th century BC"),
    (WHEN, "1960s", "the 1960's", "1950s | 1970"),
    (WHEN, "1914-1918", "1914–18 | from 1914 to 1918 | between 1914 and 1918", "1916 | 1914-1919"),
]
BASES = [
    (
        "Convert 11 to binary.",
        "1011",
        "0b1011 | 00001011 | 1011₂ | 1 0 1 1 | 8+2+1 so 1011",
        "11 | 1101",
    ),
    ("Write 45 as an 8-bit binary number.", "0010 1101", "00101101", "101101 | 00101100"),
    (
        "Convert 255 to hexadecimal.",
        "FF",
        "ff | 0xFF | #FF | FF₁₆ | FFh | It is FF",
        "255 | F | FE",
    ),
    ("Convert 0001 1111 from binary to hex.", "1F", "1f | 0x1F", "31 | F1 | 0001 1111"),
    ("Convert 30 to hex.", "1E", "1e", "1F | 30"),
    ("Convert the binary number 1010 to denary.", "10", "ten | 8 + 2 = 10", "1010 | 2"),
    ("Write 64 in base 8.", "100", "100 (base 8)", "64 | 10"),
    ("What is the mask?", "0xFF", "FF", "0xFE"),
]


@pytest.mark.parametrize(("question", "key", "right", "wrong"), RATIOS + TIMES + DATES + BASES)
def test_a_key_takes_its_equivalents_and_nothing_else(question, key, right, wrong):
    assert not misjudged(question, key, right, wrong)


@pytest.mark.parametrize(
    ("question", "key", "answer", "reason"),
    [
        ("What is the ratio?", "2:3", "3:2", "Check the order of the ratio."),
        (WHEN, "14:35", "2:35 am", "Check whether it is a.m. or p.m."),
        (WHEN, "44 BC", "44 AD", "Check the era: BC or AD?"),
        (WHEN, "14 October 1066", "1066", "Give the full date."),
        ("Convert 11 to binary.", "1011", "11", "Give your answer in binary."),
    ],
)
def test_the_reason_says_what_to_put_right(question, key, answer, reason):
    assert finding(question, key, answer).reason == reason
