import random

import pytest

from grading.checkers import term
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome, task_of

# A question and its key, then answers by outcome. See `outcome` for the signs.
CASES = """
Which organelle releases energy in respiration? = mitochondria
+ Mitochondria. | the mitochondrion | I think it's the mitochondria | mitocondria | mitochondira
+ um mitochondria i guess lol | MITOCHONDRIA!! | mito chondria | not sure but mitochondria?
+ The mitochondria release energy in respiration | mitochondria, not the nucleus
+ not the nucleus but the mitochondria | mitochondria because they make ATP from glucose
+ mitochondria (the powerhouse of the cell) | Mitochondria, the powerhouse of the cell
+ nucleus, no wait, mitochondria
- nucleus | chloroplast | idk | | ??? | not the mitochondria | it isn't mitochondria | organelle
- mitochondria or nucleus | nucleus/mitochondria | ribosome, mitochondria, nucleus
- mitochondria nucleus ribosome | mitochondria, maybe chloroplasts | mitochondria is wrong
- Which organelle releases energy in respiration? | the powerhouse of the cell
- I don't think it's the mitochondria | mitochondria and ribosomes | mitochondria, no wait, nucleus
? mitochondria, cytoplasm

What type of cell division makes gametes? = meiosis
+ meiosis | meosis | miosis | by meiosis | meiotic division | meiosis cell division
+ Meiosis makes gametes
- mitosis | mitoses | mitosiss | mitosis or meiosis | meiosis mitosis | cell division
? meitosis

Name the family of hydrocarbons with a double bond. = alkenes
+ alkene | the alkenes | alkeens
- alkanes | alkane | alkynes | alcohols

Name the hydrocarbon with three carbons and a double bond. = propene
- propane | propyne | propanol | butene | ethene

Which country has Vienna as its capital? = Austria
+ austria | Austira | it's Austria
- Australia | Austrailia | Germany | Austria or Germany | Vienna

Which country has Niamey as its capital? = Niger
- Nigeria

Which big cat lives in prides? = lion
+ lions | a lion | the lion lives in prides
- sea lion | mountain lion | tiger | loin or tiger | cat
~ African lion

Which sea mammal barks and has ear flaps? = sea lion
+ sea lions | sealion | a sea-lion
- lion | seal | sea otter

Which king had six wives? = Henry VIII
+ henry viii | Henry the 8th | Henry 8 | King Henry the Eighth | henry the eigth | Henry8
- Henry VII | Henry the 7th | Henry | Henry V | Edward VIII | Henry VIII or Henry VII | Henry 18

Who wrote Macbeth? = William Shakespeare
+ Shakespeare | shakespear | W. Shakespeare | Shakespeare, William | william shakespere
+ It was written by Shakespeare | Shakespeare wrote it in 1606 | Will Shakespeare
- William | William Wordsworth | Marlowe | Shakespeare or Marlowe | John Shakespeare

Who discovered radium? = Marie Curie
+ Curie | Madame Curie | marie currie | M Curie
- Pierre Curie | P. Curie | Marie | Marie Antoinette

Who discovered the nucleus? = Rutherford
+ Ernest Rutherford | Earnest Rutherford | Lord Rutherford | ruthaford

Who wrote Noughts and Crosses? = Malorie Blackman
+ Blackman | Mallory Blackman
- Malorie

Who urges the murder of Duncan? = Lady Macbeth
- Macbeth | Lady Macduff

Who won the 1974 World Cup? = West Germany
- East Germany | Germany

Who gave the "I have a dream" speech? = Martin Luther King Jr.
+ Martin Luther King | MLK | Dr King | martin luther king junior
- Martin Luther

What is the capital of France? = Paris
+ paris | Paris, France | The capital of France is Paris | the city of Paris | Parris
- the capital of France | Lyon | Paris, Lyon | London and Paris | France | Paris is not the capital
? Pairs

What is the capital of Australia? = Canberra
+ Canberra, not Sydney | canbera | Many think it is not Canberra but it is Canberra
- Sydney | Sydney, not Canberra
? Sydney is the capital and Canberra is a town

Which country lies south of the USA? = Mexico
- New Mexico | Mexico City

Which country has fifty states? = United States of America
+ USA | the U.S.A. | America | the US | United States
- South America | United Kingdom | tell us

What is the highest mountain? = Mount Everest
+ Everest | Mt. Everest | mt everist
- Mount Kenya | mount

What is the longest river in Africa? = Nile
+ the River Nile | Nile river
- Niger

Which is the largest ocean? = the Pacific Ocean
+ Pacific | pacfic ocean
- Atlantic Ocean | ocean

Which war ended in 1945? = World War II
+ WW2 | WWII | world war two | the Second World War | 2nd world war
- World War I | WW1 | the First World War | world war

Which battle was fought in 1066? = The Battle of Hastings
+ Hastings | battle of hastings
- Battle of Bosworth

Which gas do plants take in? = carbon dioxide
+ Carbon-dioxide | carbondioxide | CO2 | carbon dioxide gas | carbon dioxyde | carbon dioxide (CO2)
+ carbon dioxide / CO2 | they take in carbon dioxide from the air
- carbon monoxide | carbon | oxygen | CO | oxygen and carbon dioxide | dioxide

Which element is diamond made of? = carbon
+ carbon atoms
- carbon dioxide
? carbonate
~ pure carbon

Name the salt made from sodium and chlorine. = sodium chloride
- sodium chlorate | sodium chlorite | sodium chlorine | chloride | potassium chloride

Name the compound in rust. = iron(III) oxide
+ iron (III) oxide | iron 3 oxide
- iron(II) oxide

Which element is yellow and burns with a blue flame? = sulfur
+ sulphur | sulfer
- sulfate | sulphide

What kind of energy does a moving car have? = kinetic energy
+ kinetic | Kinetic Energy | kenetic
- potential energy | energy | thermal | kinetic or potential

What is stored in a stretched spring? = elastic potential energy
- gravitational potential energy

Which part of a cell controls what enters it? = cell membrane
+ membrane | the plasma membrane | membrane of the cell | cell membrain
- cell wall | nuclear membrane | cell

What controls what enters? = (cell) membrane
+ membrane | cell membrane
- nuclear membrane

Which blood cells carry oxygen? = red blood cells
+ red | red ones | erythrocytes | RBCs | red blood cell | red cells
- white blood cells | blood cells | red and white

What is the change from liquid to gas called? = evaporation
+ evaporating | it evaporates | evapouration | the process of evaporation
- condensation | boiling | melting | evaporation and condensation | it turns into a gas

How does heat travel through a metal? = conduction
+ by conduction | it is conducted
- convection | conductor

What is speed in a given direction called? = velocity
- speed | acceleration

What does a balance measure? = mass
- weight | volume

Which tube carries air to the lungs? = trachea
+ windpipe | the wind pipe | trachea (windpipe) | trachea or windpipe
- oesophagus | bronchus

What is the scientific name for the windpipe? = trachea
- windpipe

What does CPU stand for? = central processing unit
+ Central Proccessing Unit
- CPU | central power unit | computer processing unit

Which molecule carries the code to the ribosome? = mRNA
+ mrna | messenger RNA
- tRNA | RNA | DNA

Which vessels carry blood to the heart? = veins
+ vein | viens | vains
- arteries

What does a red blood cell lack? = nucleus
+ a nucleus | it has no nucleus | it doesn't have a nucleus | nuclei | nucleas
- not the nucleus | nucleolus
? nucleous

Is a reaction that gives out heat exothermic or endothermic? = exothermic
+ exothermic | it is exothermic, not endothermic | exothermic because it gives out heat
- endothermic | exothermic or endothermic | endothermic and exothermic | endothermik
- Is a reaction that gives out heat exothermic or endothermic?

Which is denser, iron or wood? = iron
+ iron | iron is denser than wood
- wood | wood is denser than iron | iron wood

What sort of resource is wind? = renewable
- non-renewable | nonrenewable | not renewable | non renewable

What happens to the rate as it gets hotter? = increases
+ it increases | increase | the rate will increase | increasing
- decreases | it does not increase | it increases or decreases | no idea
> it goes up | it gets faster

Give one advantage of wind power. = cheap
+ it is cheap
> it costs very little | inexpensive
- expensive

What do we call a word that describes a noun? = adjective
+ an adjective | adjectives
- adverb | a describing word

Which word is the pronoun in "He ran home"? = He
+ he | "He" | it is he | I think it's he
- ran | home | he or ran

Which bulb stays lit? = B
+ b | Bulb B | I think B
- A | A and B | B or C | B12

Which bulb stays lit? = A
+ a | bulb A | A is lit
- B | a bulb | A and B

Which vitamin prevents scurvy? = vitamin C
+ C | Vitamin c
- vitamin D | vitamin | vitamin C or D

Give the genotype of a carrier. = Bb
+ Bb | bB
- BB | bb

What is the past tense of go? = went
- go | goes

Is the Moon a planet? = No
+ no | nope | It isn't | No, it is a moon | false
- yes | no idea | yes or no | It is
> it is a satellite

What do bees collect? = nectar | pollen
+ nectar | pollen | nectar and pollen | pollen or nectar
- honey

Where is DNA kept? = in the nucleus
+ nucleus | inside the nucleus | it's in the cell nucleus
- in the cytoplasm

What is a long seat for several people? = sofa
> couch

Which law says that forces come in pairs? = Newton's third law
+ newtons 3rd law | Newton's third | third law of Newton
- Newton's second law | Newton's law
"""


def cases():
    for block in CASES.strip().split("\n\n"):
        head, *lines = block.splitlines()
        question, key = head.split(" = ")
        expected = {a.strip(): line[0] for line in lines for a in line[1:].split("|")}
        yield pytest.param(question, key, expected, id=key)


@pytest.mark.parametrize(("question", "key", "expected"), list(cases()))
def test_a_term_is_marked_as_a_teacher_would(question, key, expected):
    task = task_of(Kind.TERM, question, key)
    found = {answer: outcome(term, task, answer) for answer in expected}
    assert {a: sign for a, sign in found.items() if sign != expected[a]} == {}


@pytest.mark.parametrize(
    "key",
    [
        *("osmosis", "No", "A", "He", "the cell membrane", "red blood cells", "in the nucleus"),
        *("Henry VIII", "The Treaty of Versailles", "Of Mice and Men", "Newton's third law"),
        *(
            "(cell) membrane",
            "states of matter",
            "vitamin A",
            "Leonardo da Vinci",
            "iron(III) oxide",
        ),
    ],
)
def test_a_name_or_short_phrase_is_a_term(key):
    assert term.recognises(key, "What is it?")


@pytest.mark.parametrize(
    ("key", "question"),
    [
        ("It gets hotter", "What next?"),
        ("absorbs light", "What does chlorophyll do?"),
        ("to keep warm", "What is fur for?"),
        ("more collisions", "What is there?"),
        ("a number with exactly two factors", "What is a prime number?"),
        ("low cost", "Give one advantage of coal."),
        ("?", "What is it?"),
    ],
)
def test_a_statement_is_not(key, question):
    assert not term.recognises(key, question)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Water moves in by osmosis, from a dilute solution, so the cell swells.", "+"),
        ("The cell swells up and bursts. This is due to osmosis and the weak membrane.", "+"),
        ("Water moves in by diffusion or osmosis.", "-"),
        ("It is not osmosis that does it.", "-"),
        ("Water moves in across the membrane.", ">"),
    ],
)
def test_a_term_can_be_one_point_of_a_longer_answer(answer, expected):
    task = task_of(Kind.TERM, "Explain why the cell bursts.", "osmosis", is_whole=False)
    assert outcome(term, task, answer) == expected


def test_a_word_earns_only_the_longest_term_that_holds_it():
    task = task_of(Kind.TERM, "Name two animals at the zoo.", "lion", "sea lion")
    answers = ("sea lion", "lion", "lion, sea lion")
    assert [outcome(term, task, answer) for answer in answers] == ["-+", "+-", "++"]


def test_the_evidence_is_the_term_as_typed():
    answer = "🙂 I think it’s the Mitocondria!"
    [finding] = term.check(task_of(Kind.TERM, "Which organelle?", "mitochondria"), answer)
    assert [answer[start:end] for start, end in finding.evidence] == ["Mitocondria"]


TERMS = """photosynthesis chlorophyll cytoplasm transpiration electrolysis hypotenuse denominator
    alliteration onomatopoeia parliament magnesium Portugal tributary"""


def test_a_swapped_dropped_or_doubled_letter_is_forgiven_and_another_term_is_not():
    chance = random.Random(1)
    for word in TERMS.split():
        task = task_of(Kind.TERM, "What is it called?", word)
        for n in chance.sample(range(2, len(word) - 3), 3):
            swapped = word[:n] + word[n + 1] + word[n] + word[n + 2 :]
            for slip in (swapped, word[:n] + word[n + 1 :], word[:n] + word[n - 1 :]):
                assert outcome(term, task, slip) == "+", slip
        for other in set(TERMS.split()) - {word}:
            for answer in (other, f"{word} or {other}", f"{other}, not {word}"):
                assert outcome(term, task, answer) == "-", answer


def test_only_framing_and_capitals_leave_an_answer_the_same():
    task = task_of(Kind.TERM, "Which organelle?", "nucleus")
    same = ("Ribosome", "the ribosome.", "I think it's the  ribosome")
    assert len({term.normal_form(task, answer) for answer in same}) == 1
    different = ("ribosome", "not ribosome", "ribosme", "ribosome or nucleus")
    assert len({term.normal_form(task, answer) for answer in different}) == len(different)
    genotype = task_of(Kind.TERM, "Which genotype?", "Bb")
    assert term.normal_form(genotype, "BB") != term.normal_form(genotype, "bb")
