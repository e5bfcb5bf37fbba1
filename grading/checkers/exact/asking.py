"""What the words of a question ask for."""

import re
from enum import StrEnum

from grading.language.gaps import BLANK


class Form(StrEnum):
    SPELLING = "spelling"
    GRAMMAR = "grammar"
    TRANSLATION = "translation"
    ENGLISH = "into-english"
    CODE = "code"
    OUTPUT = "output"
    GENOTYPE = "genotype"
    SEQUENCE = "base-sequence"
    SYMBOL = "symbol"
    NOTATION = "notation"
    CONTRACTIONS = "any-contractions"
    CAPITALS = "capitals"
    ANY_CAPITALS = "any-capitals"
    PUNCTUATION = "punctuation"
    LAST_STOP = "last-stop"
    ANY_ACCENTS = "any-accents"


TEXTS = {
    Form.SPELLING: "spelled exactly",
    Form.GRAMMAR: "in exactly this form",
    Form.TRANSLATION: "in these words, with their accents",
    Form.ENGLISH: "in any words, with this person and tense",
    Form.CODE: "as code, with any spacing",
    Form.OUTPUT: "exactly as the program prints it",
    Form.GENOTYPE: "as a genotype, with its alleles in either order",
    Form.SEQUENCE: "as a sequence of bases",
    Form.SYMBOL: "as a symbol",
    Form.NOTATION: "in symbols or in words",
    Form.CONTRACTIONS: "with or without contractions",
    Form.CAPITALS: "capital letters count",
    Form.ANY_CAPITALS: "capital letters are ignored",
    Form.PUNCTUATION: "punctuation counts",
    Form.LAST_STOP: "the last punctuation mark counts",
    Form.ANY_ACCENTS: "accents are ignored",
}

QUOTED = r"""(?:"[^"]*"|“[^”]*”|«[^»]*»|`[^`]*`|(?<!\w)['‘].{1,200}?['’](?!\w))"""

_LANGUAGE = """(?:french|spanish|german|italian|latin|portuguese|dutch|welsh|irish|gaelic|polish|
    russian|ukrainian|greek|arabic|hebrew|turkish|urdu|hindi|bengali|punjabi|japanese|chinese|
    mandarin|korean|pinyin|hiragana|katakana|kanji|romaji|swedish|danish|norwegian|finnish|czech|
    catalan|romanian|hungarian|swahili|afrikaans|maori|māori|indonesian|vietnamese|persian)"""
_FORM = """(?:plurals?|singular|comparative|superlative|feminine|masculine|infinitive|imperative|
    contraction|contracted|(?:ing|ed)(?=['"’”]?~form)|possessive|gerund|participle|subjunctive|conditional|preterite|
    imperfect|pluperfect|passé~composé|passive|active~voice|(?:reported|direct|indirect)~speech|
    (?:past|present|future|perfect)(?:~\\w+)?~tense|(?:simple~)?past(?:~simple)?|
    (?:past|present|future)~(?:simple|perfect|continuous|progressive)|negative~form|(?<=the~)negative|
    nominative|accusative|genitive|dative|ablative)"""
_MARKS = """(?:punctuation|apostrophes?|commas?|(?:speech|quotation|question|exclamation)~marks?|
    semi-?colons?|colons|a~colon|hyphens?|(?<!without~)brackets|dashes|full~stops?)"""
_ADD = r"(?:add(?:ing)?|insert(?:ing)?|put(?:ting)?|missing|correct(?:ly)?|fix|re-?write)"
_CODE = """(?:python|java(?:script)?|sql|html|css|c\\+\\+|c\\#|php|bash|linux|unix|git|regex|
    pseudo-?code|visual~basic|excel|spreadsheet|shell|terminal)"""
_ASKS = r"(?:^(?:the~)?|(?:is|are|what['’]?s|give|write|down|state|type|form|complete)~(?:the~)?)"
_CONFUSED = "(?:there|their|they['’]re|it['’]?s|your|you['’]re|too|whose|who['’]s|[ae]ffect)"
_CUE = r"""\((?:(?:to|se|not|never|already|just|ever|always|you|he|she|it|we|they|be)
    (?:~?[/,]~?|~)){0,3}
    (?!units?|name|colou?r|number|year)(?-i:[a-zß-ÿ]{2,})(?:~(?:up|off|out|on|not))?\)"""
"""The verb to put in a gap."""
_PROGRAM = r"(?:code|program(?:me)?|snippet|script|algorithm|loop|function|statement)"


def _pattern(text: str) -> re.Pattern[str]:
    """Compiles a verbose pattern that matches whole words, with `~` for a space."""
    return re.compile(rf"(?imsx)(?<!\w)(?:{text.replace('~', '[ ]')})(?!\w)")


_EXERCISES = {
    Form.TRANSLATION: _pattern(
        rf"""translat\w+\b.*\b(?:in|into|to)~{_LANGUAGE} | {_LANGUAGE}~translation
        | how~(?:do|would|to|does)~(?:you~|we~|i~|one~)?say
        | {_ASKS}{_LANGUAGE}~for | {_LANGUAGE}~(?:word|phrase|verb|noun|adjective|equivalent)s?~for
        | (?:what~is|what's|write|say|put|give)\b.*\b(?:in|into)~{_LANGUAGE}(?=~?[^\w\s]|\s*$|\n)
        | \((?:in~)?{_LANGUAGE}(?=\)\W*$)
        | ^(?:in~{_LANGUAGE}[,:]|{_LANGUAGE}:)~\S+ | (?:english~to|^into)~{_LANGUAGE}
        | tradui(?:s|sez|re)|traduc[ei]|traduzca|übersetzen?|comment~dit-on|cómo~se~dice
        | wie~sagt~man|come~si~dice|en~(?:français|español)(?=\W*$)|auf~deutsch(?=\W*$)"""
    ),
    Form.SYMBOL: _pattern(r"(?:what|which|the)~time~signature(?!.*\b(?:mean|tell|show))"),
    Form.SPELLING: _pattern(
        r"""(?:^|(?<=[.:?!]~)|(?<=\n)|(?:you|to|and|please)~)spell | spell(?:ings?|ed)|spelt
        | misspel\w+ | write~(?:the|this)~word\b.*\bcorrectly
        | unscramble | anagram | homophones?~(?:of|for) | missing~letters?"""
    ),
    Form.OUTPUT: _pattern(
        rf"""what~(?:(?:value|number|text|message)s?~)?(?:is|are|gets|(?:will|would)~be)
            ~(?:printed|displayed|output(?:ted)?)
            (?=\s*(?:[?:.]|$|by~(?:th\w+~)+(?:\w+~)?{_PROGRAM}|by~\S*[(`]|when|if|after))
        | (?:what|write|give|state|predict)\b.*\b(?:output|result|value)~(?:of|from)
            ~(?:(?:th\w+~)(?:\w+~){{0,2}}(?:code|program|snippet|script)|print|{_CODE})
        | what~(?:is|will~be)~the~output(?=\s*[?:]|\s*$) | predict~the~output
        | what~(?:does|will|would)\b.*(?:{_PROGRAM}|\w\(.*\)|this|{_CODE}).*\b
            (?:print|output|display|return|evaluate~to|(?<=\)~)give)(?=\s*(?:out)?\s*(?:[?:]|$|when|if|in~))"""
    ),
    Form.CODE: _pattern(
        rf"""(?:(?:write|complete|fix)~(?:[\w-]+~){{0,4}}|(?:what|which)~|{_ASKS}(?:an?~)?)
            (?:lines?~of~(?:\w+~)?code|{_CODE}~(?:\w+~)?(?:code|statement|query|command|expression
            |tag|line|keyword|operator|function|formula|rule|selector|loop|instruction|program))
        | (?:write|type|complete|fix|correct)~(?:the|a|an|this|some)~
            (?:{_CODE}|code|query|(?:print|if|assignment|select|for|while)~(?:statement|loop))
        | write~(?:{_CODE}|code)(?=~(?:to|that|which|for)~)
        | (?:write|^type)\b.*\b(?:in|using)~{_CODE} | (?:in|using)~{_CODE},?~(?:write|type)
        | (?:what|which)~(?:keyword|operator|command|tag)\b.*{_CODE}
        | {_CODE}.*(?:what|which)~(?:keyword|operator|command|tag)"""
    ),
    Form.GRAMMAR: _pattern(
        rf"""{_ASKS}(?!wh)(?:\w+[ -]){{0,3}}?[-'"‘“]*{_FORM}['"’”]?(?:~(?:forms?|tense))?~of
            (?=~(?:the~(?:\w+~)?(?:verb|word|noun|adjective)|these|this|['"‘“«*]
            |(?:to~)?[\w-]+(?:\s*[?.,:]|\s*$|~and~|~in~)|l[ea]~|d(?:er|ie|as)~))
        | {_FORM}(?:~(?:forms?|tense))?~?: | (?:make|write|give)\b.*\bplurals?
        | (?:put|change|re-?write|turn|convert|write|complete)\b.*\b(?:in|into|to|as|using)
            ~(?:the~|an?~)?{_FORM}(?=~?[^\w\s]|\s*$|\n|~(?:tense|voice|form))
        | (?<!complex~)(?<!the~)conjugate(?!~(?:acid|base|of|pair|\())
        | conjugue[zr]?|conjuga|konjugiere
        | (?:correct|right)~word\b.*\w~?/~?\w+
        | form~of~(?:the~verb|['"‘“«])
        | (?:correct|right)~(?:verb~)?(?:form(?!~of~energy)|tense|ending)
        | (?:je|tu|il|nous|vous|ils|yo|tú|nosotros|ich|du|wir)['"’”]?~form
        | (?:correct|fix)~(?:the|this|these)~(?:\w+~)?(?:sentence|grammar|verb)s?
        | (?:correct|fix)~the~(?:mistake|error)s?(?=:|~in~th\w+~sentence)
        | re-?write\b.*\b(?:correctly|standard~english) | punctuate|capitali[sz]e(?!~on)
        | {_ADD}\b[^.:?]*\b(?:{_MARKS}|capital~letters?)
        | (?:{_CONFUSED}|to|two)['"’”]?(?:~?/~?|,?~or~|,~)['"‘“]?{_CONFUSED}
            (?=['"’”]?~?(?:[^\w\s]|$|or~))
        | (?:with|using|adding)~an?~(?:apostrophe|prefix|suffix)
        | add~(?:the~|an?~)?(?:\w+~)?(?:suffix|prefix|-\w+)
        | (?:{BLANK})[^.?]*{_CUE} | {_CUE}~?(?:{BLANK})"""
    ),
}
_EXPLAINING = _pattern(
    r"""explain|why|describe|discuss|justify|compare|difference|own~words|paragraph|essay|purpose
    | meant|define|rule(?=~for|s?\W*$)|advantages?|reasons?|gender|answer~in|about~you\w*
    | when~(?:do|should|would|is)|what~does\b.*\b(?:mean|do)
    | how~(?:do|does|is|are)\b.*\bform(?:ed)?
    | expand|simplify|equation|calculation|how~many|what~is~an?(?=~\w+(?:~\w+)?\W*$)"""
)
_INTO_ENGLISH = _pattern(r"(?:in|into|to)~english|english~(?:word~)?for|en~anglais|al~inglés")
_REMARKS = {
    Form.ANY_CAPITALS: _pattern(
        r"""not~case[- ]sensitive|case[- ]insensitive|(?:any|either|upper~or~lower)~?case
        | ignor\w+~(?:\w+~){0,2}(?:case|capitals?|capitali[sz]ation)"""
    ),
    Form.CAPITALS: _pattern(
        r"""case[- ]sensitive|capitals|capital~letters?|capitali[sz]\w+|(?:upper|lower)[- ]?case
        | punctuate|(?:correct|missing|the|all)~punctuation(?!~mark)"""
    ),
    Form.PUNCTUATION: _pattern(rf"punctuat\w+|(?<!without~)(?<!ignore~){_MARKS}"),
    Form.LAST_STOP: _pattern(r"punctuat\w+|full~stops?|periods?|(?:question|exclamation)~marks?"),
    Form.ANY_ACCENTS: _pattern(
        r"""(?:ignor\w+|without|missing|no~need\b.*|worry~about)~(?:\w+~)?accents?
        | accents?~(?:\w+~)?(?:not|optional)"""
    ),
}
_NO_PUNCTUATION = _pattern(r"ignor\w+~(?:\w+~){0,2}punctuation")
_LONGEST_INSTRUCTION = 600


def exercise(question: str) -> Form | None:
    """What sort of exercise the question sets, where its answer is a matter of characters."""
    question = question[:_LONGEST_INSTRUCTION].strip()
    own_words = _own_words(question)
    if _EXPLAINING.search(own_words) or _INTO_ENGLISH.search(own_words):
        return None
    return next((form for form, pattern in _EXERCISES.items() if pattern.search(question)), None)


def is_into_english(question: str) -> bool:
    own_words = _own_words(question[:_LONGEST_INSTRUCTION])
    is_translation = re.search(r"(?i)translat|\bmean\b|^(?:in|into) ", own_words)
    return bool(is_translation and _INTO_ENGLISH.search(own_words))


def remarked(instructions: str) -> list[Form]:
    """What the instructions say of capitals, punctuation and accents."""
    text = re.sub(QUOTED, "", instructions)
    found = [form for form, pattern in _REMARKS.items() if pattern.search(text)]
    overruled = {Form.CAPITALS} if Form.ANY_CAPITALS in found else set()
    if _NO_PUNCTUATION.search(text):
        overruled |= {Form.PUNCTUATION, Form.LAST_STOP}
    if re.search(r"(?i)\b(?:add|insert|put in)\b.* accents?", text):
        overruled.add(Form.ANY_ACCENTS)
    return [form for form in found if form not in overruled]


def _own_words(question: str) -> str:
    """The question's instruction, without the text that it sets, which may itself ask "why"."""
    return re.split(r":\s|\n", re.sub(QUOTED, "''", question))[0]
