import random

import pytest

from grading.checkers import items
from grading.checkers.extras import wrong_extras
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome, task_of


def ask(question, key, **fields):
    form = items.demands(question, key)
    return task_of(Kind.LIST, question, *items.split(key), form=form, **fields)


COLOURS = ask("Name the three primary colours of light.", "red, green and blue")
NEEDS = ask(
    "Name three things that a plant needs.", "light; water; carbon dioxide; warmth", needed=3
)
PLANETS = ask("Name the first four planets, in order.", "Mercury, Venus, Earth, Mars")
PARTS = ask("Label the parts of the cell.", "A = nucleus, B = cytoplasm, C = cell wall")
TUBES = ask("Name two tubes in the neck.", "trachea and oesophagus")
PRIMES = ask("List the primes below 10.", "2, 3, 5, 7")


@pytest.mark.parametrize(
    ("task", "expected", "answers"),
    [
        (
            COLOURS,
            "+++",
            ["red, green, blue", "Blue Red Green", "red/green/blue", "red&green&blue"],
        ),
        (COLOURS, "+++", ["1. red\n2. green\n3. blue", "- blue\n- gren\n- red", "red,blue,green"]),
        (COLOURS, "+++", ["I think they are red, green and blue, thanks", "red green blue red"]),
        (COLOURS, "+++", ["red, green and blue, not yellow", "The colours are: red, green, blue"]),
        (COLOURS, "+++", ["red, green and blue, because they mix to make white and yellow"]),
        (COLOURS, "+-+", ["red, yellow, blue", "red and blue", "red yellow blue"]),
        (COLOURS, "+-+", ["red, blue, not green", "red, blue and I forgot the other"]),
        (COLOURS, "+--", ["red, red, red", "red"]),
        (COLOURS, "++-", ["red, green, blue, yellow", "red green blue yellow"]),
        (COLOURS, "++-", ["red, blue, green or yellow"]),
        (COLOURS, "---", ["red orange yellow green blue indigo violet", "", "primary colours"]),
        (NEEDS, "+++-", ["light, water, CO2", "water light carbon dioxide"]),
        (NEEDS, "+++-", ["Light for photosynthesis and growth, water, and carbon dioxide"]),
        (NEEDS, "++++", ["light, water, warmth, carbon dioxide"]),
        (NEEDS, "++--", ["light, water, carbon monoxide", "light, water, warmth, CO2, music"]),
        (NEEDS, "----", ["light, water, warmth, music, sugar, milk"]),
        (PLANETS, "++++", ["mercury venus earth mars", "Mercury -> Venus -> Earth -> Mars"]),
        (PLANETS, "++++", ["first Mercury, then Venus, then Earth and lastly Mars"]),
        (PLANETS, "++--", ["Mercury, Venus, Mars, Earth"]),
        (PLANETS, "-+++", ["Venus, Earth, Mars", "Pluto, Venus, Earth, Mars"]),
        (PLANETS, "----", ["Mars, Earth, Venus, Mercury"]),
        (PARTS, "+++", ["nucleus, cytoplasm, cell wall", "C: cell wall A: nucleus B: cytoplasm"]),
        (
            PARTS,
            "+++",
            ["a) nucleus b) cytoplasm c) cell wall", "A nucleus B cytoplasm C cell wall"],
        ),
        (
            PARTS,
            "--+",
            ["B = nucleus, A = cytoplasm, C = cell wall", "cytoplasm, nucleus, cell wall"],
        ),
        (PARTS, "++-", ["A is the nucleus, B is the cytoplasm and C is the cell membrane"]),
        (TUBES, "++", ["esophagus, windpipe", "trachea (windpipe) and gullet"]),
        (TUBES, "+-", ["trachea, windpipe"]),
        (PRIMES, "++++", ["2 3 5 7", "7,5,3,2", "two, three, five and seven"]),
        (PRIMES, "+++-", ["1, 2, 3, 5, 7", "2, 3, 5, 77", "2, 3, 5, -7"]),
    ],
)
def test_each_item_earns_its_point_once(task, expected, answers):
    found = {answer: outcome(items, task, answer) for answer in answers}
    assert {answer: signs for answer, signs in found.items() if signs != expected} == {}


@pytest.mark.parametrize(
    ("key", "answer", "expected"),
    [
        ("left ventricle and right ventricle", "left and right ventricles", "++"),
        ("red blood cells and white blood cells", "white, red", "++"),
        ("House of Commons and House of Lords", "house of lords, house of commons", "++"),
        ("Wales, Scotland, Northern Ireland", "Wales, N. Ireland & Scotland", "+++"),
        ("Wales, Scotland, Northern Ireland", "Wales, Scotland, Ireland", "++-"),
        ("glucose and oxygen", "Plants make glucose and give out O2", "++"),
        ("solid, liquid, gas", "solid - ice\nliquid - water\ngases (steam)", "+++"),
    ],
)
def test_an_item_is_matched_as_a_term_is(key, answer, expected):
    assert outcome(items, ask("Name them all.", key), answer) == expected


def test_a_phrase_may_be_a_listed_cause_in_other_words():
    task = ask("Give two causes of the war.", "militarism; alliances; nationalism", needed=2)
    assert outcome(items, task, "alliances, building up armies, pride in nations") == ">+>"


def test_an_unknown_item_may_be_a_listed_one_in_other_words_but_a_rival_is_not():
    task = ask("Name two emergency services.", "police; ambulance; coastguard", needed=2)
    assert outcome(items, task, "paramedics and police") == "+??"
    task = ask("Name two countries beside Spain.", "France; Portugal; Andorra", needed=2)
    assert outcome(items, task, "France and Italy") == "+--"


def test_a_list_in_another_language_is_never_surely_short():
    task = ask("Quelles sont les couleurs du drapeau de la France ?", "bleu, blanc et rouge")
    assert outcome(items, task, "le rouge, le blanc et le bleu") == "+++"
    assert outcome(items, task, "azur, blanc et rouge") == ">++"
    assert outcome(items, task, "bleu, blanc, rouge, vert") == "~~~"
    assert outcome(items, task, "blanc et rouge") == "-++"


def test_a_list_is_found_where_there_are_no_spaces():
    task = task_of(Kind.LIST, "光的三原色是什么？", "红", "绿", "蓝")
    assert outcome(items, task, "蓝绿红") == "+++"
    assert outcome(items, task, "红、黄和蓝") == "+>~"


def test_a_possible_synonym_is_left_to_the_model_and_cancels_nothing():
    task = ask("Name two things in a lounge.", "sofa and lamp")
    assert outcome(items, task, "lamp, couch") == ">+"


def test_any_order_and_separator_will_do_unless_an_order_is_asked_for():
    chance = random.Random(1)
    names = [point.text for point in PLANETS.points]
    unordered = ask("Name the rocky planets.", ", ".join(names))
    for _ in range(60):
        given = chance.sample(names, len(names))
        answer = chance.choice([", ", " ", "\n", "; ", " and ", "/", " - "]).join(given)
        assert outcome(items, unordered, answer) == "++++"
        assert (outcome(items, PLANETS, answer) == "++++") == (given == names)


@pytest.mark.parametrize(
    ("question", "key", "parts"),
    [
        ("What is air made of?", "nitrogen, oxygen and argon.", ["nitrogen", "oxygen", "argon"]),
        ("What does it make?", "glucose and oxygen", ["glucose", "oxygen"]),
        ("Which two?", "Watson and Crick", ["Watson", "Crick"]),
        ("Which?", "Trinidad and Tobago, Cuba and Haiti", ["Trinidad and Tobago", "Cuba", "Haiti"]),
        ("Give the stages.", "egg → larva → adult", ["egg", "larva", "adult"]),
        ("Which country is it?", "Trinidad and Tobago", None),
        ("Where is the Louvre?", "Paris, France", None),
        ("Name a metal.", "iron, tin or lead", None),
        ("What happens?", "It melts, and then it boils", None),
        ("What is it?", "osmosis", None),
    ],
)
def test_a_key_is_a_list_only_if_each_item_is_a_term(question, key, parts):
    assert (items.split(key) if items.recognises(key, question) else None) == parts


@pytest.mark.parametrize(
    ("question", "is_ordered"),
    [
        ("Put these in the correct order.", True),
        ("List them from smallest to largest.", True),
        ("Rank the metals, most reactive first.", True),
        ("Plants take in ___ and give out ___.", True),
        ("The colours are ___, ___ and ___.", False),
        ("What do plants need in order to grow?", False),
        ("List the planets in any order.", False),
    ],
)
def test_order_is_demanded_only_where_it_is_asked_for(question, is_ordered):
    assert bool(items.demands(question, "a, b")) == is_ordered


def test_a_reordered_list_is_the_same_answer_unless_order_counts():
    assert items.normal_form(COLOURS, "Red, blue") == items.normal_form(COLOURS, "blue and red")
    assert items.normal_form(PLANETS, "Mars, Venus") != items.normal_form(PLANETS, "Venus, Mars")


@pytest.mark.parametrize(
    ("answer", "extras"),
    [
        ("light, water, music, loud noises", ["music", "loud noises"]),
        ("1. light 2. music 3. water", ["music"]),
        ("light water music carbon monoxide", ["music", "carbon monoxide"]),
        ("It needs light, water and music", ["music"]),
        ("light or music", ["music"]),
        ("light for energy, music, water", ["music"]),
        ("light, because it gives energy, heat and colour. Music. Water", ["Music"]),
        ("um, light, water, I think, not sure, etc", []),
        ("Plants need these: light, water, more light", []),
        ("light (from the sun, or a lamp) and water", []),
        ("light, e.g. sunshine, lamps", []),
        ("light, which comes from the sun, and water, to stay firm", []),
        ("Light is used for photosynthesis and growth. Water keeps the cells firm.", []),
        ("light and water but not music", []),
        ("bright light", []),
        ("", []),
    ],
)
def test_only_a_listed_item_that_earned_nothing_is_an_extra(answer, extras):
    starts = {word: answer.lower().find(word) for word in ("light", "water")}
    used = [(start, start + len(word)) for word, start in starts.items() if start >= 0]
    found = wrong_extras(answer, used, "What do plants need?")
    assert [answer[start:end] for start, end in found] == extras
