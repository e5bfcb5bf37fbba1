import pytest

from grading.checkers import exact

CALLS_FOR_IT = """
Spell the word for a baby cat.
How do you spell the capital of Wales?
Correct the spelling: recieve
Which word is misspelled?
Unscramble: tca
Translate into French: Why are you late?
Translate 'the house' into German.
Translate from English to Spanish: my friend
How do you say "thank you" in Italian?
What is the French for apple?
Give the Spanish word for 'library'.
What is 'dog' in Welsh?
Write in German: I am twelve.
Put into Latin: the girl walks
Traduis : I like cats
¿Cómo se dice "cat"?
What is the past tense of run?
Give the past participle of 'to write'.
What is the plural of sheep?
Plural of child:
Write the plural form of the word "knife".
What is the superlative of good?
Make this word plural: leaf
Conjugate avoir for nous.
Give the nous form of finir.
Put the verb into the present perfect: I eat.
Change this sentence into the passive voice: We won it.
Rewrite in reported speech: "I am ill," he said.
Rewrite the sentence in the past tense. I run home.
She ___ (be) late yesterday.
Nous (aller) ____ au parc.
They ___ (not / see) it.
What is the -ing form of swim?
Use the correct form of the verb.
Correct this sentence: me and him goes.
Correct the mistake: their going home
Punctuate this: hello said tom
Add the missing commas: I like red blue and green.
Rewrite with capital letters: i live in hull
Fill the gap with there, their or they're: It is ___ house.
Change to the negative: Je mange.
French: thank you
Add the suffix -ing to hop.
Write the contraction of "they are".
Write the line of code that reads a name.
Write a Python statement to print x.
Write an SQL query to list all pupils.
In Python, write a loop that counts to ten.
Which keyword defines a function in Python?
What HTML tag makes a link?
Which git command shows the history?
What is printed?
What will be displayed when this runs? print(1)
What is the output of the following code? print(2 ** 3)
What does print(3 * "a") output?
What does this program print?
What does len("abc") return?
"""
DOES_NOT = """
Explain why the spelling of 'their' matters.
What is the rule for the plural of words ending in y?
Translate into English: J'ai un chien.
How do you say 'chien' in English?
What does 'bibliothèque' mean?
What happens during translation in a ribosome?
Translate the triangle by the vector (2, 3). Where is A?
Who cast the spell on Titania?
What causes a dry spell?
What happened in French villages in 1789?
What is the most common religion in French Guiana?
Which tense is 'I had eaten'?
What is a superlative?
What is the future of renewable energy?
When do you use a semicolon?
Which punctuation mark shows possession?
What is the purpose of an apostrophe?
Why do writers use the passive?
Rewrite 0.5 as a fraction.
Rewrite the passage in your own words.
Put brackets in the calculation to make it right.
Give the conjugate base of HCl.
What is the output of a transformer with 20 turns?
What is the output of an AND gate for 1 and 0?
What was printed on Gutenberg's press?
What does this code do?
What does a function return to?
Explain what the Python keyword def does.
What is SQL used for?
What is the genetic code?
The capital of Peru is ___ (1 mark)
Water boils at ____ (Celsius).
Answer in French: what did you do last weekend?
Write a paragraph in Spanish.
What takes place in the colon?
What causes contraction of muscles?
What is the future of coal?
Who fought the French for control of Canada?
What does a C++ function signature include?
What data type is used in Python for decimals?
Give two features of Python code.
How can a firm capitalise on its brand?
Rewrite without brackets: 3(x + 2)
Who is the possessive husband of the Duchess?
"""


@pytest.mark.parametrize("question", CALLS_FOR_IT.strip().splitlines())
def test_a_question_calls_for_exact_characters(question):
    assert exact.is_asked_for(question)


@pytest.mark.parametrize("question", DOES_NOT.strip().splitlines())
def test_another_question_does_not(question):
    assert not exact.is_asked_for(question)


@pytest.mark.parametrize(
    ("question", "key", "expected"),
    [
        ("How?", 'print("hi")', True),
        ("How?", "SELECT * FROM pupils", True),
        ("How?", "names.append(x)", True),
        ("How?", "</body>", True),
        ("How?", "total += 1", True),
        ("Which?", "&&", True),
        ("Which address?", "127.0.0.1", True),
        ("Give the genotype.", "bb", True),
        ("Give the complementary DNA strand.", "TACG", True),
        ("What is the symbol for the newton?", "N", True),
        ("Translate: the red house", "la maison rouge", True),
        ("Hier, nous ___ au cinéma.", "sommes allés", True),
        ("She is good ___ maths.", "at", True),
        ("How?", "O(1)", True),
        ("How?", "Ctrl + Alt + Del", True),
        ("How?", "multiply by 4", True),
        ("How?", "strlen()", True),
        ("How?", "add water", False),
        ("Where did she go?", "home", False),
        ("Ice is ___ dense than water.", "less", False),
        ("Translate: la maison rouge", "the red house", False),
        ("Translate: chien", "dog", False),
        ("How?", "Select the best plants from each generation", False),
        ("How?", "if it rains: stay in", False),
        ("How?", "import taxes", False),
        ("How?", "f(x)", False),
        ("How?", "x = 5", False),
        ("Which note?", "Bb", False),
        ("Give the genotype.", "heterozygous", False),
        ("What is the dove a symbol of?", "hope", False),
        ("What does the symbol N stand for?", "newton", False),
        ("Where do you drink coffee?", "a café", False),
    ],
)
def test_a_key_is_recognised_only_where_it_is_plainly_exact(question, key, expected):
    assert exact.recognises(key, question) == expected
