"""The closed classes of English, which WordNet leaves out."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


STOP_WORDS = word_set("""
    a an the this that these those some any each both all such other few more most same own
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    he him his himself she her hers herself it its itself they them their theirs themselves
    who whom whose which what when where why how there here
    am is are was were be been being have has had having do does did doing
    can could will would shall should may might must 's 'm 're 've 'll 'd
    and or but nor so if because as than then while until also just only too very again once
    no not n't of at by for with about against between into onto through during to from in on
    before after above below up down out off over under
    therefore thus hence however e.g i.e etc
""")
"""Words that carry the least of a sentence's topic. Negations and directions are among them."""

FUNCTION_WORDS = STOP_WORDS | word_set("""
    another every either neither none many much several less least fewer others else
    anybody anyone anything everybody everyone everything nobody nothing somebody someone
    something oneself whoever whomever whatever whichever whenever wherever whereas whereby
    although though unless whether since whilst yet till cannot ought never yes
    across along amid among amongst around behind beneath beside besides beyond despite except
    inside near outside per throughout toward towards underneath unlike upon versus via vs
    within without
""")
