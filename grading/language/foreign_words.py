"""The small words of the languages that the grader reads, as `folded` spells them.

The languages share each list, so a word is left out where it means something else in another.
"""

import re

from grading.language.alphabets import MARKS, UNSPACED, folded

SPACED_LETTER = rf"(?:[^\W{UNSPACED}]|[{MARKS}])"


def any_of(words: str) -> str:
    """A pattern for any of these words in folded text. An underscore stands for a space."""
    every = sorted({folded(word).replace("_", " ") for word in words.split()}, key=len)[::-1]
    unspaced = [word for word in every if re.match(f"[{UNSPACED}]", word)]
    spaced = "|".join(re.escape(word) for word in every if word not in unspaced)
    whole = f"(?<!{SPACED_LETTER})(?:{spaced})(?!{SPACED_LETTER})"
    return f"(?:{'|'.join([whole, *unspaced])})"


ARTICLES = any_of("""
    le la les l un une der die das den dem ein eine einen el los las una il lo gli i o a os as
    um uma het de een ett ο η το οι τα
""")
LINKS = any_of("""
    de d du des del della di da do dos das von van im in en em na nel dans au à zu por par per
    durch ya wa cha la za w z в на из من في של का की के کا کی کے 的 の
""")
"""Prepositions, which join the words of a name or lead up to it."""
FRAME = any_of("""
    c ce est sont je pense crois que ist sind es ich glaube denke son creo è sono penso credo
    che é são acho dat is zijn det är to jest adalah yaitu là это це є е هو هي إنه إنها است הוא
    היא זה है हैं ہے ہیں είναι 答案 是 通过 通過 叫做 叫 我认为 我觉得 です である คือ ครับ ค่ะ
""")
"""What students put round a short answer: "I think it is"."""
AND = any_of("et und y e en och og i oraz ve dan và na и і й та και و और एवं এবং ও اور 및 และ")
OR = any_of("""
    ou oder o oppure of eller lub albo veya atau hoặc hay или або ή أو یا או या अथवा বা অথবা 또는
    아니면 或 还是 還是 または もしくは หรือ
""")
NOT = any_of("""
    pas nicht niet inte ikke não non bukan değil не όχι ليس نیست לא नहीं نہیں নয় 不 ではない ไม่ใช่
""")
"""Denies the name beside it, and can mean nothing else."""
DENIALS = any_of("""
    no n ne ni nie kein keine keinen ohne sans sin sem senza geen zonder utan bez tidak tanpa
    yok si sio siyo hapana không chẳng нет ні без δεν لا لم لن غير ليست بدون نه אין בלי न ना না
    নেই இல்லை அல்ல 아니다 아님 아니라 아닌 아니에요 아닙니다
    없다 안 没 沒 非 无 無 ない ません なく ไม่
""")
"""These may deny, or be part of something else: "no" is also Portuguese for "in the"."""
REASONS_ASKED = any_of("""
    warum wieso weshalb erkläre erklären begründe beschreibe definiere pourquoi expliquez
    explique décrivez définissez por_qué por_que explica describe defina perché spiega waarom
    varför förklara dlaczego wyjaśnij neden niçin açıklayınız mengapa kenapa jelaskan kwa_nini
    eleza tại_sao vì_sao почему зачем объясните чому защо γιατί لماذا علل فسر اشرح عرف وضح چرا
    מדוע למה הסבר क्यों কেন ஏன் کیوں 왜 설명하시오
    为什么 為什麼 为何 解释 解釋 简述 簡述 なぜ 説明 ทำไม เหตุใด อธิบาย
""")
"""In a question, these ask for a reason or a description."""
ORDER_ASKED = any_of("""
    ordre reihenfolge ordne orden ordena ordem ordene ordine ordina volgorde ordning kolejności
    sıralayınız sırasıyla urutkan urutan thứ_tự порядке порядку σειρά رتب بالترتيب ترتیب סדר
    לפי_הסדר क्रम ক্রম 순서대로 顺序 順 依次 排序 ลำดับ
""")
RELATIVES = any_of("""
    der die das den dem deren dessen dass ob wo was wie welche welcher bei_dem bei_der in_dem
    in_der mit_dem mit_der durch_den durch_die qui que qu dont où lequel laquelle cual cuales
    cuyo cuya donde che cui onde cujo dat waarbij waarin som att który która które którego
    której których że yang ki mà который которая которое которые которого которой которых
    котором при_котором при_которой что где який яка яке які що който която които που الذي التي
    الذين که אשר जो जिसमें जिसे जिससे कि যা جو جس کہ ที่ ซึ่ง
""")
"""These open a clause that means nothing without the words before it."""
CONDITIONS = any_of("""
    wenn falls als je obwohl si lorsque lorsqu quand plus cuando aunque al se quando ao quanto
    wanneer om när jeśli gdy kiedy eğer jika ketika apabila nếu khi если когда чем при якщо коли
    ако όταν αν إذا عندما كلما لو اگر وقتی אם כאשר जब यदि अगर যদি যখন جب
    如果 若 当 當 即使 虽然 只要 随着 在 もし เมื่อ ถ้า หาก
""")
"""These open a clause that means nothing without its main clause."""
EXAMPLES = any_of("""
    z._b z.b zum_beispiel par_exemple comme por_ejemplo como come ad_esempio por_exemplo
    bijvoorbeeld zoals np misalnya seperti örneğin например наприклад مثل مانند כמו למשל जैसे 例如
    比如 เช่น
""")
JOINTS = any_of("""
    weil sodass deshalb daher aber parce_que car donc mais tandis_que porque pero por_lo_que
    mientras_que perché quindi mentre pois enquanto omdat maar waardoor eftersom ponieważ więc
    çünkü karena sehingga sedangkan tetapi kwa_sababu lakini nhưng потому_что поэтому тому_що
    защото επειδή لأن لأنه لأنها حيث بحيث مما ثم لكن ولكن بينما لذلك وذلك بهدف من_أجل بغرض بقصد
    عن_طريق من_خلال دون_أن زیرا چون اما ולכן אבל क्योंकि इसलिए लेकिन কারণ তাই کیونکہ لیکن
""")
"""Because, so and but, which part two clauses even with no comma."""
MARKS_STATED = (
    r"[(\[（【] ?(?P<marks>\d{1,3}(?:[.,]\d{1,2})?) ?(?:punt(?:os?|[oi]|en)?|punkt[ey]?|pkt"
    r"|pontos?|poäng|puan|poin|alama|điểm|балл(?:а|ов)?|бал(?:и|ів)?|μονάδες|درج(?:ة|ات)|علام(?:ة|ات)"
    r"|نمره|نمبر|נקודות|अंक|নম্বর|[分点點점]|คะแนน) ?[)\]）】]"
)
"""Such as "(2 Punkte)" and "（2分）", in text as typed."""

_NAME_SOME = any_of("""
    citez cite donnez donne nommez nomme mentionnez quels quelles nenne nennen gib welche nombra
    nombre menciona mencione cita escribe escriba enumera cuáles indique indica quais elenca
    quali noem nämn podaj wymień yazınız sebutkan tuliskan taja kể nêu назовите назови
    перечислите приведите назвіть اذكر اذكري عدد نام ציין ציינו लिखिए लिखो बताइए লেখ لکھیں 쓰시오
    列举 列舉 写出 寫出 举出 说出 哪 挙げ 答え 書き ยกตัวอย่าง บอก
""")
_COUNTS = {
    2: """deux zwei dos due dois duas twee två dwa dwie iki dua mbili mawili hai два две дві اثنين
        اثنتين دو שני שתי दो দুটি 두 两 兩 二つ สอง""",
    3: """trois drei tres tre três drie trzy üç tiga tatu matatu ba три ثلاث ثلاثة ثلاثا سه שלושה
        שלוש तीन তিনটি تین 세 三 สาม""",
    4: """quatre vier cuatro quattro quatro fyra cztery dört empat nne bốn четыре чотири أربع أربعة
        چهار ארבעה ארבע चार চারটি 네 四 สี่""",
    5: """cinq fünf cinco cinque vijf fem pięć beş lima tano пять خمس خمسة پنج חמישה पाँच 다섯 五
        ห้า""",
}


def count_asked(question: str) -> int | None:
    """How many things a question such as "Nenne zwei…" asks for, where it has one such number."""
    text = folded(question)
    if not re.search(_NAME_SOME, text):
        return None
    counts = [
        n
        for n, words in _COUNTS.items()
        if re.search(rf"{any_of(words)}|(?<![\d.,]){n}(?![\d.,])", text)
    ]
    return counts[0] if len(counts) == 1 else None
