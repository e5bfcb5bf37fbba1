# Model-written and model-labelled.
- question: "מדוע לא כדאי לבנות מעקה מברזל רגיל על חוף הים?"
  answer: "מי ים מלוחים ולחות מאיצים את החלדת הברזל (קורוזיה)."
  answers: |
    main | terse | ברזל מחליד
    correct | paraphrase | המלח והרטיבות גורמים לו להעלות חלודה מהר
    contradictory | antonym | מי ים מאטים את החלדת הברזל
    wrong | misconception | הברזל נמס בשמש
    partial | vague | הוא לא מתאים לים
    main | typo | בגלל קורוזייה
    wrong | on_topic | ברזל כבד ויקר להובלה
    wrong | misconception | הוא מושך דגים כמו מגנט
- question: "מהו תקדים מחייב?"
  answer: "הלכה שנקבעה בפסק דין של ערכאה עליונה, ובתי המשפט הנמוכים ממנה חייבים לפסוק לפיה במקרים דומים, כדי להבטיח אחידות וודאות."
  answers: |
    main | informal | מה שהעליון פסק שאר השופטים חייבים ללכת לפיו
    contradictory | reversal | פסק דין של ערכאה נמוכה שמחייב את העליון
    correct | paraphrase | החלטה של בית משפט גבוה שהערכאות מתחתיו מוכרחות ליישם בתיקים דומים כדי שהדין יהיה אחיד וצפוי
    wrong | sibling | חוק שעבר בשלוש קריאות
    partial | vague | פסק דין ישן
    partial | extra_only | נועד ליצור אחידות
    wrong | near_word | תשלום שחייבים לשלם מראש
    main | typo | פסיקה קודמת שחיבים לפסוק כמוהה במקרה דומה
- question: "מה היתרון של השקיה בטפטוף?"
  answer: "המים מגיעים ישר לשורשים ומעט מהם מתאדים, ולכן חוסכים מים."
  answers: |
    main | terse | חוסך מים
    correct | paraphrase | כל טיפה הולכת לשורש וכמעט אין אידוי אז פחות בזבוז
    contradictory | antonym | יותר מים מתאדים
    wrong | misconception | זה שוטף את העלים
    partial | vague | יותר טוב לחקלאי
    wrong | on_topic | יש צינור עם חורים
    main | terse | saves water
    main | typo | לא מבזבזים מיים
- question: "ציינו שלושה מאפיינים של יונקים."
  marks: 3
  points: ["מניקים את צאצאיהם", "גופם מכוסה שיער או פרווה", "טמפרטורת גוף קבועה", "נושמים בריאות"]
  answers: |
    +++- | informal | נותנים חלב, יש פרווה, דם חם
    +--- | repeat | מניקים והגורים שותים חלב
    +--x | mixed | מניקים ונושמים בזימים
    ---- | on_topic | כלב חתול ופרה
    -+-+ | typo | יש להם סיער וראות
    -xx- | antonym | מכוסים נוצות והחום שלהם משתנה לפי הסביבה
    --++ | paraphrase | שומרים על חום אחיד ויש ריאות
    ---- | non_answer | לא יודעת
- question: "מה הייתה מטרת תוכנית מרשל?"
  answer: "לשקם את כלכלת אירופה אחרי מלחמת העולם השנייה בסיוע אמריקאי, וכך לבלום את הקומוניזם."
  answers: |
    main | incomplete | לתת כסף לאירופה שתשתקם
    correct | paraphrase | ארהב מימנה את בניית אירופה מחדש כדי שלא תהפוך לקומוניסטית
    contradictory | antonym | להפיץ את הקומוניזם באירופה
    wrong | sibling | להקים ברית צבאית של המערב
    partial | extra_only | זה היה אחרי מלחמת העולם השניה
    contradictory | reversal | שאירופה תשקם את כלכלת אמריקה
    main | typo | סיוע כלכלי נגד הקומוניזים
    wrong | sibling | לשפוט את הפושעים הנאצים
- question: "מהי ריבית דריבית?"
  answer: "ריבית המחושבת לא רק על הקרן אלא גם על הריבית שנצברה בתקופות קודמות, כך שהסכום גדל בקצב הולך וגובר."
  answers: |
    main | terse | ריבית על הריבית
    contradictory | negation | ריבית שמחושבת רק על הקרן
    correct | paraphrase | הרווח מצטרף לסכום ומרוויח בעצמו אז הכסף גדל יותר ויותר מהר
    wrong | sibling | הריבית שקובע הבנק המרכזי
    partial | extra_only | הסכום גדל מהר
    wrong | sibling | קנס על איחור בתשלום
    main | informal | גם מה שכבר הרווחת צובר אחוזים
    partial | vague | סוג של חישוב בבנק
- question: "מה קורה לאישון באור חזק, ולשם מה?"
  answer: "הוא מתכווץ, כדי שפחות אור ייכנס לעין והרשתית לא תיפגע."
  answers: |
    main | informal | נהיה קטן שיכנס פחות אור
    partial | one_of_two | מתכווץ
    contradictory | antonym | מתרחב כדי שפחות אור ייכנס
    correct | paraphrase | קטן ומגביל את האור וככה שומר על הרשתית
    wrong | misconception | משנה צבע כדי להחזיר את האור
    wrong | on_topic | זה העיגול השחור בעין
    main | typo | מצתמצם להגן על העין
    partial | vague | משנה גודל
- question: "מהי קואליציה בשיטה פרלמנטרית?"
  answer: "שותפות של מפלגות שיש להן יחד רוב בפרלמנט, והן מרכיבות את הממשלה ותומכות בה."
  answers: |
    main | terse | המפלגות שבממשלה
    contradictory | antonym | המפלגות שמתנגדות לממשלה
    correct | paraphrase | כמה סיעות מתחברות כדי להגיע לרוב ולהקים ממשלה
    partial | vague | קבוצה של פוליטיקאים
    wrong | sibling | המפלגה שקיבלה הכי הרבה קולות
    wrong | sibling | מינימום הקולות כדי להיכנס לכנסת
    main | typo | מפלגות שמתאחדות לשלוט ביחד אם רוב
    wrong | on_topic | בחירות כל ארבע שנים
- question: "איך נקרא הכוח שמתנגד לתנועה בין שני משטחים נוגעים?"
  answer: "חיכוך"
  answers: |
    correct | typo | כח החיקוך
    wrong | sibling | כבידה
    wrong | near_word | חיתוך
    correct | terse | friction
    wrong | sibling | הכוח הנורמלי
    contradictory | guesses | חיכוך או מגנטי או עילוי
    wrong | echo | כוח מתנגד
    correct | extra | חיכוך כמו בבלמים
- question: "מהי מחלה אוטואימונית?"
  answer: "מחלה שבה מערכת החיסון מזהה בטעות תאים ורקמות של הגוף עצמו כזרים ותוקפת אותם, למשל סוכרת מסוג 1."
  answers: |
    main | informal | הגוף תוקף את עצמו
    wrong | sibling | מערכת החיסון חלשה מדי ולא תוקפת חיידקים
    correct | paraphrase | תאי ההגנה חושבים שרקמה שלנו היא פולש והורסים אותה
    partial | extra_only | סוכרת נעורים
    wrong | sibling | תגובה מוגזמת לאבקנים או בוטנים
    contradictory | reversal | רקמות הגוף תוקפות את מערכת החיסון
    partial | vague | בעיה במערכת החיסון
    main | typo | נוגדנים נגד תאים עצמים
- question: "ציינו שתי תוצאות של המהפכה התעשייתית."
  marks: 2
  points: ["מעבר מהכפר לעיר", "ייצור המוני וזול", "צמיחת מעמד הפועלים", "זיהום הסביבה"]
  answers: |
    +--+ | informal | כולם עברו לערים והיה מלא עשן
    x+-- | mixed | אנשים עזבו את העיר לכפר והמוצרים הוזלו
    ---- | on_topic | התחילה באנגליה
    -++- | paraphrase | יצרו הרבה ובזול ונוצר פרולטריון
    +--- | repeat | עיור, הערים גדלו
    --+x | mixed | נוצר מעמד פועלים והאוויר נהיה נקי
    ---- | sibling | הוציאו את המלך להורג
    ---+ | typo | זיהום אויר ונהרות
- question: "מדוע מבצעים קומפילציה לתוכנית מחשב?"
  answer: "המעבד מריץ רק שפת מכונה, ולכן המהדר מתרגם מראש את קוד המקור שנכתב בשפה עילית להוראות שהמעבד יכול לבצע."
  answers: |
    main | terse | לתרגם לשפת מכונה
    contradictory | reversal | לתרגם שפת מכונה לשפה עילית
    correct | paraphrase | המחשב לא מבין את מה שכתבנו אז ממירים את זה לפני ההרצה לפקודות בינאריות של המעבד
    wrong | sibling | לשמור גיבוי של הקוד
    partial | vague | כדי שזה יעבוד
    wrong | near_word | לכווץ את הקובץ שיתפוס פחות מקום
    main | informal | להפוך את הקוד למשהו שהמעבד מבין
    wrong | misconception | להסיר וירוסים
