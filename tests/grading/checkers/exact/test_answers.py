import pytest

from grading.key.key import Kind
from tests.grading.checkers.one_point import assert_result, cases, findings, outcome

POOL = "Translate into French: I went to the swimming pool."
LOOP = "for i in range(5):\n    print(i)"

# fmt: off
LANGUAGE = cases(
    ("Spell the word that means 'needed'.", "necessary", {
        "right": ["necessary", "Necessary", "NECESSARY", " necessary. ", "it's necessary",
                  "The word is necessary", '"necessary"', "n-e-c-e-s-s-a-r-y", "necessary?",
                  "I think it is spelt necessary", "neces\u00adsary", "necessary 🙂"],
        "near the start": ["nesessary"],
        "near the middle": ["necesary", "neccessary"],
        "near the end": ["necessery"],
        "one answer": ["necessary or neccessary", "necesary/necessary", "necesary, necessary",
                       "not necessary"],
        "wrong": ["needed", "unnecessary", "", "idk", "necess ary", "."],
        "wrong?": ["neccessary necessary"],
    }),
    ("Which is spelled correctly: seperate or separate?", "separate", {
        "right": ["separate", "separate is correct"],
        "wrong": ["seperate", "seperate or separate"],
    }),
    ("Spell the day after Tuesday.", "Wednesday", {"right?": ["wednesday"], "wrong": ["Wensday"]}),
    ("Spell the number 42.", "forty-two", {"hyphen": ["forty two"], "wrong": ["42", "fourty-two"]}),
    ("What is the past tense of go?", "went", {
        "right": ["Went", "I went", "The past tense of go is went", "go -> went"],
        "wrong": ["goed", "gone", "go", "want", "went or gone"],
        "wrong?": ["has went"],
    }),
    ("Yesterday she ___ (go) to the park.", "went", {
        "right": ["Yesterday she went to the park.", "she went", "went to the park"],
        "wrong": ["Yesterday she goes to the park", "Yesterday she ___ (go) to the park."],
    }),
    ("He ___ (not go) yesterday.", "didn't go", {
        "right": ["did not go", "He didn’t go yesterday"],
        "wrong": ["didn't went", "doesn't go", "didnt go", "did go"],
    }),
    ("Circle the correct word: She is taller then/than me.", "than", {
        "right": ["than", "She is taller than me."],
        "wrong": ["then", "then/than", "She is taller then me"],
    }),
    ("Write Python to store 10 in a variable called score.", "score = 10", {
        "right": ["score=10"],
    }),
    ("We ___ here since May.", "have been", {"right": ["we have been"], "wrong": ["has been"]}),
    ("Give the plurals of mouse and goose.", "mice, geese", {
        "right": ["mice and geese", "mice geese", "Mice\nGeese"],
        "wrong": ["mice, gooses", "mice"],
    }),
    ("Write 'do not' as a contraction.", "don't", {
        "right": ["don’t", "Don't."],
        "apostrophe": ["dont", "do'nt"],
    }),
    ("Add the apostrophe: the girls coats (several girls)", "the girls' coats", {
        "right": ["The girls’ coats."],
        "punctuation": ["the girl's coats", "the girls coats"],
    }),
    ("Punctuate: where is tom going", "Where is Tom going?", {
        "right": ["Where is Tom going?", "Where is Tom going ?"],
        "capital": ["where is Tom going?", "Where is tom going?"],
        "punctuation": ["Where is Tom going", "Where is Tom going.", "where is tom going"],
    }),
    ("Add the speech marks: Stop, he said.", '"Stop," he said.', {
        "right": ["“Stop,” he said.", "'Stop,' he said"],
        "punctuation": ['"Stop, he said."', "Stop, he said."],
    }),
    ("Add a full stop: It is late", "It is late.", {"wrong": ["It is late", "It is late?"]}),
    ("Correct this sentence: we met sam in york.", "We met Sam in York.", {
        "right": ["We met Sam in York"],
        "capital": ["we met sam in york.", "We met Sam in york."],
    }),
    ("Correct this sentence: She walk to school.", "She walks to school.", {
        "right": ["she walks to school"],
        "right?": ["walks"],
        "wrong": ["She walk to school.", "She walked to school", "She runs to school"],
    }),
    ("Correct the mistake: She walk to school.", "walks", {
        "right": ["She walks to school"],
        "wrong": ["She walk to school"],
    }),
    ("Give the past tense of dream.", "dreamt or dreamed", {"right": ["dreamt", "dreamed"]}),
    ("Rewrite in the passive: The dog bit the man.", "The man was bitten by the dog.", {
        "wrong": ["The dog bit the man.", "The dog was bitten by the man."],
        "wrong?": ["The man was bitten"],
    }),
    (POOL, "Je suis allé(e) à la piscine.", {
        "right": ["je suis allé à la piscine", "Je suis allée à la piscine !",
                  "Je suis alle\u0301 a\u0300 la piscine", "Je suis allé(e) à la piscine",
                  "Je  suis allé à la piscine", "« Je suis allé à la piscine »"],
        "accents": ["Je suis alle a la piscine", "Je suis allè à la piscine"],
        "ending of the third word": ["Je suis aller à la piscine"],
        "sixth word": ["Je suis allé à la picsine"],
        "wrong": ["I went to the swimming pool.", "I don't know", "piscine", "asdf"],
        "wrong?": ["je mange la piscine", "J'allais à la piscine", "Je suis allé à la plage",
                   "Je ne suis pas allé à la piscine"],
    }),
    ("What is the French for 'the dog'?", "le chien", {
        "right": ["Le chien", "it's le chien"],
        "article": ["la chien"],
        "wrong": ["le chat", "the dog", "le chein"],
        "wrong?": ["chien"],
    }),
    ("How do you say 'school' in French?", "(l')école", {
        "right": ["école", "l’école", "L' école"],
        "accents": ["ecole", "l'ecole"],
    }),
    ("How do you say 'sister' in French?", "sœur", {"right": ["soeur"], "right?": ["la sœur"]}),
    ("Translate into French: I have a cat", "J'ai un chat", {
        "right": ["j’ai un chat"],
        "apostrophe": ["jai un chat", "j ai un chat"],
    }),
    ("Translate into Spanish: I am tired", "(Yo) estoy cansado/a", {
        "right": ["Estoy cansada", "yo estoy cansado", "estoy cansado or estoy cansada"],
        "wrong": ["estoy cansados"],
    }),
    ("Translate into Spanish: How old are you?", "¿Cuántos años tienes?", {
        "right": ["cuántos años tienes"],
        "accents": ["cuantos anos tienes"],
    }),
    ("Translate into Spanish: I have a dog", "Tengo un perro", {"right": ["Yo tengo un perro"]}),
    ("Translate into German: the street", "die Straße", {"right?": ["die Strasse", "die straße"]}),
    ("Translate into German: beautiful", "schön", {"right?": ["schoen"], "accents": ["schon"]}),
    ("Translate into French, ignoring accents: pupil", "élève", {"right": ["eleve"]}),
    ("Translate into Japanese: I am a student", "私は学生です。", {"right": ["私は 学生です"]}),
    ("Translate into Hindi: water", "पानी", {"right": ["पानी"], "wrong": ["पान"]}),
    ("Type the password.", "open sesame", {"right": ["Open sesame."], "wrong": ["OPEN SESAME"]}),
    ("Type the city.", "Paris", {"capital": ["paris"]}),
    ("Type it (case sensitive).", "open", {"capital": ["Open"]}),
    ("Type it (not case sensitive).", "Paris", {"right": ["PARIS"]}),
)
CODE = cases(
    ("Write the line of code that prints Hello.", 'print("Hello")', {
        "right": ["print('Hello')", "print( “Hello” )", '`print("Hello")`', "print('Hello') # hi",
                  '```python\nprint("Hello")\n```', 'You would write print("Hello")'],
        "capital": ['print("hello")', 'PRINT("Hello")'],
        "brackets": ['print "Hello"', 'print("Hello"', 'print["Hello"]'],
        "quotation": ["print(Hello)", "print(\"Hello')"],
        "wrong": ['printf("Hello")', 'print("Hello ")', "Hello", "print", 'print("Hello") or echo'],
        "wrong?": ['Print("Hello")'],
    }),
    ("Write a Python loop that prints 0 to 4.", LOOP, {
        "right": ["for i in range (5) :\n\tprint(i)", "for i in range(5): print(i)",
                  "for n in range(5):\n  print(n)"],
        "wrong": [LOOP.replace("5", "4"), LOOP.replace(":", ""), "for n in range(5):\n  print(i)"],
        "wrong?": [LOOP.replace("(5)", "(0, 5)"), LOOP.replace("    ", "")],
    }),
    ("Write a Python statement that adds one to n.", "n = n + 1", {
        "right": ["n=n+1", "n += 1"],
        "wrong": ["n == n + 1", "n = n - 1"],
    }),
    ("Write a Python loop that prints i.", LOOP, {"wrong?": ["for n in range(5):\n  print(n)"]}),
    ("Write a Python expression for it.", "x >= 10", {"wrong": ["x > 10", "x > = 10", "x => 10"]}),
    ("Write an SQL query.", "SELECT name FROM pupils WHERE town = 'York';", {
        "right": ['select Name from Pupils\nwhere town="York"'],
        "capital": ["SELECT name FROM pupils WHERE town = 'york'"],
        "wrong": ["SELECT * FROM pupils WHERE town = 'York'"],
        "wrong?": ["SELECT name FROM pupils"],
    }),
    ("Write a Java statement.", "char c = 'a';", {
        "right": ["char c='a';"],
        "quotation": ['char c = "a";'],
        "wrong?": ["char c = 'a'"],
    }),
    ("Which HTML tag starts text?", "<p>", {"right": ["<P>"], "wrong": ["</p>", "p", "<b>"]}),
    ("Which Python operator tests equality?", "==", {"right": ["the == operator"], "wrong": ["="]}),
    ("What spreadsheet formula adds them?", "=SUM(A1:A5)", {
        "right": ["=sum(a1:a5)"],
        "wrong": ["SUM(A1:A5)", "=SUM(A1,A5)", "=SUM(A1:A6)"],
    }),
    ("Which Linux command lists all?", "ls --all", {"right": ["ls —all"], "wrong": ["ls--all"]}),
    ("What is printed? print(7 / 2)", "3.5", {
        "right": ["3.5", "It prints 3.5", "output: 3.5", "3.5."],
        "wrong": ["3", "3.50", "7 / 2", "35", "-3.5", "3.5 or 3", "3,5"],
    }),
    ("What does this code print?", "True", {"capital": ["true", "TRUE"], "wrong": ["not True"]}),
    ("What is the output of this program?", "0\n1\n2", {
        "right": ["0 1 2", "0, 1, 2", "0\n1\n2\n"],
        "wrong": ["012", "1 2 3", "0 1 2 3", "2 1 0", "[0, 1, 2]"],
    }),
    ("What is printed?", "['a', 'b']", {"right": ['["a","b"]'], "wrong": ["[a, b]", "('a', 'b')"]}),
    ("What is printed?", "Hi Sam", {"right": ['"Hi Sam"'], "wrong": ["HiSam", "Hi, Sam"]}),
    ("What does the function return?", "the largest of the values", {"meaning": ["the maximum"]}),
    ("What is printed?", "An error", {"meaning": ["it crashes"]}),
)
SYMBOLS = cases(
    ("What is the symbol for the milliamp?", "mA", {"right": ["mA."], "capital": ["MA", "ma"]}),
    ("Give the symbol for the ohm.", "Ω", {"right": ["\u2126"], "wrong": ["ω", "O"]}),
    ("Which sign means at least?", "≥", {"right": [">="], "wrong": [">", "≤"]}),
    ("Which mark ends a question?", "?", {"right": ["?", "it is ?"], "wrong": ["!", "."]}),
    ("Give the genotype of a carrier.", "Ff", {
        "right": ["Ff", "fF", "It is Ff", "Ff (heterozygous)", "FF x ff gives Ff"],
        "wrong": ["FF", "ff", "Ff or ff", "not Ff", "Bb", "F"],
    }),
    ("Give the genotypes of the offspring.", "BB, Bb, bb", {
        "right": ["bb Bb bB BB"],
        "more": ["BB and Bb"],
    }),
    ("Which chromosomes has a male?", "XY", {"right": ["xy", "X and Y"], "wrong": ["XX"]}),
    ("Give the genotype.", "AaBb", {"right": ["BbAa"], "wrong": ["AABb"]}),
    ("Give her genotype.", "X^H X^h", {"right": ["XʰXᴴ", "XHXh"], "wrong": ["XHY", "XhXh"]}),
    ("How fast is bubble sort?", "O(n^2)", {
        "right": ["O(n²)", "o(N**2)", "quadratic", "n squared", "O(n*n)", "it is O(n2)"],
        "grows": ["O(n)", "O(2^n)", "O(2n)", "linear", "O(n^3)"],
        "wrong": ["O(n) or O(n^2)", "not quadratic"],
    }),
    ("How fast is merge sort?", "O(n log n)", {
        "right": ["O(nlogn)", "O(n log₂ n)", "n*log(n)"],
        "wrong": ["O(log n)"],
    }),
    ("Which shortcut copies?", "Ctrl+C", {
        "right": ["control c", "CTRL-C", "press ctrl and c"],
        "wrong": ["Ctrl+V", "c", "ctrl", "Alt+C", "ctrl c or ctrl v"],
    }),
    ("Which key indents?", "<Tab>", {"right": ["tab", "the Tab key"], "wrong": ["shift tab"]}),
    ("What do you do to both sides?", "÷3", {
        "right": ["divide by 3", "/3", "divide both sides by three", "× 1/3"],
        "wrong": ["times 3", "3", "-3", "÷ 6", "÷0", "don't divide by 3"],
    }),
    ("Give the mRNA sequence.", "AUG CCU", {
        "right": ["augccu", "A-U-G-C-C-U", "5'-AUGCCU-3'"],
        "base 2": ["ATG CCT"],
        "Count": ["AUG CC"],
    }),
)
# fmt: on


@pytest.mark.parametrize(("question", "key", "answer", "result"), LANGUAGE + CODE + SYMBOLS)
def test_an_answer_gets_its_result(question, key, answer, result):
    assert_result(findings(Kind.EXACT, question, [key], answer)[0], result)


@pytest.mark.parametrize(
    ("answer", "earned"),
    [
        ("Je suis alle a la piscine", 1),
        ("je mange la piscine", 0),
        ("J'ai allé à la piscine", 1),
        ("Je suis allé à la piscine", 2),
    ],
)
def test_a_slip_costs_one_of_several_marks(answer, earned):
    [finding] = findings(Kind.EXACT, POOL, ["Je suis allé à la piscine"], answer, marks=2)
    assert finding.earned * 2 == earned


def test_copying_the_sentence_earns_none_of_several_marks():
    question = "Correct this sentence: She walk to school."
    [finding] = findings(Kind.EXACT, question, ["She walks to school."], "She walk to school.", 2)
    assert not finding.earned


@pytest.mark.parametrize(
    ("answer", "results"),
    [
        ("went, saw", "right right"),
        ("1. went\n2. seen", "right wrong"),
        ("went saw", "right right"),
        ("I went out and saw it.", "right right"),
        ("saw, went", "wrong wrong"),
        ("went or gone, saw", "wrong right"),
        ("went, goed, saw, seen", "wrong wrong"),
    ],
)
def test_each_gap_is_a_point(answer, results):
    found = findings(Kind.EXACT, "I ___ (go) out and ___ (see) it.", ["went", "saw"], answer)
    assert " ".join(map(outcome, found)) == results


def test_a_translation_may_be_marked_phrase_by_phrase():
    found = findings(
        Kind.EXACT, POOL, ["Je suis allé(e)", "à la piscine"], "j'ai allé à la piscine"
    )
    assert [finding.earned for finding in found] == [0, 1]


def test_evidence_leaves_out_the_words_round_the_answer():
    answer = "I think it is went, sir"
    [(start, end)] = findings(Kind.EXACT, "Give the past tense of go.", ["went"], answer)[
        0
    ].evidence
    assert answer[start:end] == "went"
