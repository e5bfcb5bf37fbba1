# Model-written and model-labelled.
- question: "سر سید احمد خان کی علی گڑھ تحریک کا بنیادی مقصد کیا تھا؟"
  answer: "مسلمانوں کو جدید سائنسی اور انگریزی تعلیم دلانا تاکہ ان کی پسماندگی دور ہو۔"
  answers: |
    main | terse | مسلمانوں کی جدید تعلیم
    contradictory | antonym | مسلمانوں کو انگریزی تعلیم سے دور رکھنا
    correct | paraphrase | مسلمان سائنس اور انگلش پڑھیں اور پیچھے نہ رہیں
    wrong | sibling | ترکی کی خلافت کو بچانا
    partial | vague | قوم کی بھلائی
    main | informal | musalmano ko modern taleem dena
    wrong | misconception | انگریزوں سے جنگ کرنا
    wrong | echo | علیگڑھ میں تحریک چلانا
- question: "سیم سے کیا مراد ہے؟"
  answer: "زیرِ زمین پانی کی سطح کا اتنا بلند ہو جانا کہ زمین دلدلی اور ناقابلِ کاشت ہو جائے، عموماً نہروں کے رساؤ سے۔"
  answers: |
    main | incomplete | زمین کے نیچے کا پانی اوپر آجانا
    contradictory | antonym | زیر زمین پانی کا بہت نیچے چلے جانا
    correct | paraphrase | نہر رسنے سے واٹر لیول اتنا چڑھ جائے کہ کھیت گیلے رہیں اور فصل نہ ہو
    wrong | sibling | ہوا سے مٹی کا اڑ جانا
    partial | vague | زمین خراب ہونا
    wrong | near_word | ایک سبزی
    main | typo | زمین میں پانی کی ستح بڑھ کر دلدل بننا
    partial | extra_only | نہروں کی وجہ سے ہوتا ہے
- question: "پریشر ککر میں کھانا جلدی کیوں پکتا ہے؟"
  answer: "دباؤ بڑھنے سے پانی کا نقطۂ کھولاؤ بڑھ جاتا ہے، اس لیے کھانا زیادہ درجۂ حرارت پر پکتا ہے۔"
  answers: |
    main | terse | بوائلنگ پوائنٹ بڑھ جاتا ہے
    contradictory | antonym | دباو سے نقطہ کھولاو کم ہو جاتا ہے
    correct | paraphrase | پریشر کی وجہ سے پانی سو ڈگری سے اوپر ابلتا ہے تو کھانے کو زیادہ گرمی ملتی ہے
    wrong | misconception | سیٹی کی وجہ سے
    partial | vague | ڈھکن بند ہوتا ہے
    main | informal | دباؤ سے اندر ٹمپریچر زیادہ ہوجاتا ہے
    wrong | on_topic | گیس کی بچت ہوتی ہے
    wrong | echo | کیونکہ وقت کم لگتا ہے
- question: "ریاست کے چار لازمی عناصر لکھیں۔"
  marks: 4
  points: ["آبادی", "علاقہ", "حکومت", "اقتدارِ اعلیٰ"]
  answers: |
    ++++ | paraphrase | لوگ، زمین، حکومت اور خودمختاری
    ++-- | incomplete | ابادی اور رقبہ
    ---- | on_topic | جھنڈا ترانہ کرنسی زبان
    +--- | repeat | عوام، شہری، باشندے
    +x+- | mixed | آبادی اور حکومت، علاقہ ضروری نہیں
    --++ | typo | حکومت اور اقتدار اعلا
    +++- | informal | abadi ilaqa hukumat
    ---- | non_answer | یاد نہیں سر
- question: "بیمہ کی تعریف کریں۔"
  answer: "ایک معاہدہ جس میں کمپنی مقررہ قسط (پریمیم) کے بدلے کسی مخصوص خطرے سے ہونے والے مالی نقصان کی تلافی کا ذمہ لیتی ہے۔"
  answers: |
    main | informal | قسطیں دو اور نقصان ہو تو کمپنی پورا کرتی ہے
    wrong | sibling | بینک سے سود پر رقم لینا
    correct | paraphrase | ایسا کنٹریکٹ کہ ہم طے شدہ رقم دیتے رہیں اور بتائے ہوئے حادثے کا خرچہ ادارہ بھرے
    partial | vague | کمپنی سے ایک معاہدہ
    contradictory | reversal | کمپنی قسط دیتی ہے اور ہم اس کا نقصان بھرتے ہیں
    wrong | sibling | قسطوں پر چیز خریدنا
    main | typo | پریمیم کے بدلے نقسان کی تلافی
    partial | incomplete | ہر مہینے پریمیم دینا
- question: "دھوپ میں جلد کون سا وٹامن بناتی ہے؟"
  answer: "وٹامن ڈی"
  answers: |
    correct | terse | D
    wrong | near_word | وٹامن بی
    correct | typo | وٹامین ڈی
    wrong | sibling | کیلشیم
    contradictory | guesses | اے یا سی یا ڈی
    correct | extra | ڈی جو ہڈیوں کے لیے ہے
    wrong | echo | دھوپ والا وٹامن
    contradictory | negation | ڈی نہیں سی بناتی ہے
- question: "ڈیم سے بجلی کیسے بنتی ہے؟"
  answer: "بلندی سے گرتا پانی ٹربائن گھماتا ہے، جو جنریٹر چلا کر بجلی پیدا کرتی ہے۔"
  answers: |
    main | terse | پانی ٹربائن چلاتا ہے
    correct | paraphrase | اوپر سے آتا تیز پانی پنکھے گھماتا ہے اور ان سے جڑا جنریٹر کرنٹ بناتا ہے
    wrong | misconception | پانی کے اندر سے بجلی نکال لیتے ہیں
    contradictory | reversal | جنریٹر ٹربائن گھما کر پانی اوپر چڑھاتا ہے
    partial | vague | پانی کی طاقت سے
    wrong | sibling | پانی ابال کر بھاپ بناتے ہیں
    main | typo | گرتے پانی سے ٹربائین گھومتی ہے
    wrong | on_topic | تربیلا بڑا ڈیم ہے
- question: "قرنطینہ سے کیا مراد ہے؟"
  answer: "متعدی مرض کے ممکنہ رابطے میں آنے والے بظاہر تندرست افراد کو مقررہ مدت تک دوسروں سے الگ رکھنا، تاکہ بیماری آگے نہ پھیلے۔"
  answers: |
    main | informal | جس پر وائرس کا شک ہو اسے کچھ دن الگ رکھنا
    wrong | sibling | بیماری سے بچاؤ کا ٹیکہ لگانا
    correct | paraphrase | مریض سے ملنے والوں کو علامات نہ ہوں تب بھی طے دنوں تک علیحدہ کرنا کہ وبا نہ بڑھے
    partial | extra_only | تاکہ بیماری نہ پھیلے
    contradictory | antonym | مشتبہ افراد کو سب کے ساتھ ملا کر رکھنا
    wrong | near_word | آنکھ کا شفاف پردہ
    main | terse | وبا روکنے کیلئے لوگوں کو علیحدہ رکھنا
    partial | vague | کرونا میں ہوتا تھا
- question: "مغل بادشاہ اکبر کی 'صلحِ کل' کی پالیسی کیا تھی؟"
  answer: "تمام مذاہب کے ماننے والوں سے رواداری اور برابری کا سلوک۔"
  answers: |
    correct | paraphrase | ہر دین والے کو برداشت کرنا اور ایک جیسا سمجھنا
    main | terse | مذہبی رواداری
    contradictory | antonym | صرف ایک مذہب والوں سے اچھا سلوک
    wrong | near_word | لڑائی کل پر ٹال دینا
    partial | vague | اچھا برتاؤ
    wrong | sibling | افسروں کو منصب کے درجے دینا
    main | example | ہندو مسلم سب برابر
    wrong | on_topic | وہ ہمایوں کا بیٹا تھا
- question: "دھاتوں کی تین طبعی خصوصیات لکھیں۔"
  marks: 3
  points: ["بجلی اور حرارت کی اچھی موصل", "چمکدار", "کوٹ کر ورق بنائے جا سکتے ہیں", "کھینچ کر تار بنائے جا سکتے ہیں"]
  answers: |
    ++-+ | informal | کرنٹ گزرتا ہے، چمکتی ہیں، تاریں بنتی ہیں
    x+-- | mixed | چمکدار اور غیر موصل
    ---- | on_topic | لوہا تانبا سونا
    +--- | repeat | بجلی گزارتی ہیں اور گرمی بھی
    --++ | technical | ورق پذیر اور تار پذیر
    +-x- | mixed | کنڈکٹر ہیں اور کوٹنے پر چورا ہو جاتی ہیں
    +++- | typo | موسل، چمک دار، چادریں بن جاتی ہیں
    -+-- | terse | shiny
