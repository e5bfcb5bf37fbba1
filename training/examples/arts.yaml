# Model-written and model-labelled.
- question: "How does the pitch of a viola compare with that of a violin?"
  answer: "The viola is lower in pitch than the violin."
  answers: |
    correct | reorder | The violin is higher in pitch than the viola.
    correct | terse | lower
    correct | paraphrase | It has a deeper voice.
    correct | typography | violin > viola in pitch
    correct | contrast | It sounds lower, not higher.
    contradictory | reversal | The violin is lower in pitch than the viola.
    contradictory | reversal | Of the two, the fiddle has the deeper voice.
    contradictory | typography | viola > violin in pitch
    contradictory | guesses | lower, or higher, or the same
    partial | vague | its range is a bit different
    wrong | on_topic | The viola is played with a bow like the violin.
- question: "How are a pidgin and a creole related?"
  answer: "A creole develops from a pidgin when children acquire it as their first language."
  answers: |
    correct | reorder | A pidgin turns into a creole when it is acquired by children as their first language.
    correct | paraphrase | Once a generation grows up with the makeshift trade speech as its mother tongue, it has become a creole.
    correct | technical | Creoles are nativised pidgins.
    correct | typography | pidgin + native-speaking kids -> creole
    correct | typo | a pijin becums a kreeol wen chilldren lern it as there furst langwidge
    contradictory | reversal | A pidgin develops from a creole when children acquire it as their first language.
    contradictory | typography | creole + native-speaking kids -> pidgin
    contradictory | self_contradiction | A creole is a pidgin that children learn as a first language. No one ever speaks a creole from birth.
    main | incomplete | The pidgin comes first and the creole grows out of it.
    partial | vague | one sort of turns into the other
    wrong | on_topic | Children in the Caribbean often study a second language.
    wrong | echo | Pidgins and creoles are languages that are related.
- question: "What is the term for a sentence running on past the end of a line of verse without a pause?"
  answer: "Enjambment"
  answers: |
    correct | typo | onjamment
    correct | typo | injambmint
    correct | contrast | enjambment, not caesura
    correct | paraphrase | Enjambment, or a run-on line
    correct | extra | Milton does this a lot. It is enjambment, from the French.
    wrong | near_word | enchantment
    wrong | near_word | embankment
    wrong | sibling | caesura
    contradictory | guesses | enjambment or caesura or anaphora
    contradictory | contrast | caesura, not enjambment
    wrong | echo | a line of verse with no pause
- question: "Why does Macbeth have Banquo murdered?"
  answer: "He fears the prophecy that Banquo's descendants will become kings."
  answers: |
    correct | paraphrase | The witches foretold the crown would pass to his friend's heirs, and that terrifies him.
    correct | terse | to stop Banquo's sons getting the throne as foretold
    correct | reorder | If the witches hadn't promised the throne to Banquo's line, he would have had less to fear.
    correct | contrast | Not for money but because Banquo's children are predicted to rule.
    correct | double_negation | He can't bear not to act against the prediction that Banquo will father kings.
    contradictory | reversal | Banquo fears the prophecy that Macbeth's descendants will become kings.
    contradictory | negation | He has no fear of the prophecy that Banquo's descendants will become kings.
    contradictory | guesses | Either Banquo's sons will be kings, or he owes him money, or Banquo loves his wife, one of those.
    partial | vague | because of something the witches said
    partial | vague | He feels threatened.
    wrong | on_topic | Banquo's ghost appears at the king's feast.
    wrong | on_topic | He wants revenge for an insult on the battlefield.
- question: "What do a sharp and a flat each do to a note?"
  answer: "A sharp raises it by a semitone and a flat lowers it by a semitone."
  answers: |
    correct | reorder | It is lowered a semitone by a flat and raised a semitone by a sharp.
    correct | paraphrase | Half a step up for the first, half a step down for the second.
    correct | typography | sharp = +1 semitone, flat = -1 semitone
    correct | typo | sharp rayses it a semmytone, flat loers it a semmytone
    correct | contrast | They move it a half step, not a whole one: sharps up, flats down.
    contradictory | reversal | A flat raises it by a semitone and a sharp lowers it by a semitone.
    contradictory | typography | sharp = -1 semitone, flat = +1 semitone
    contradictory | reversal | Sharps take you half a step down, flats half a step up.
    partial | incomplete | A sharp raises it by a semitone.
    partial | vague | they change the pitch slightly
    wrong | on_topic | Sharps and flats are written before the note or in the key signature.
    wrong | on_topic | One makes it louder and the other softer.
- question: "What is an unreliable narrator?"
  answer: "A narrator whose account the reader cannot fully trust."
  answers: |
    correct | paraphrase | The person telling the story may be lying or mistaken.
    correct | terse | one you can't believe
    correct | double_negation | A storyteller whose version is not free of distortion.
    correct | extra | Poe often uses one. It is a voice whose version of events we have reason to doubt. Many are first person.
    correct | paraphrase | a speaker who misleads us, deliberately or not
    contradictory | negation | A narrator whose account the reader can fully trust.
    contradictory | reversal | A narrator who cannot fully trust the reader.
    contradictory | self_contradiction | You can't trust their account, and all they say is accurate and dependable.
    partial | vague | there's something off about how they tell it
    wrong | echo | A narrator who is unreliable.
    wrong | on_topic | A narrator whose account the reader gets in the past tense.
- question: "Who composed The Trout Quintet and the song cycle Winterreise?"
  answer: "Franz Schubert"
  answers: |
    correct | terse | Schubert
    correct | typo | frants shoobert
    correct | contrast | Schubert, not Schumann
    correct | extra | Both are by Schubert, who died in Vienna at 31.
    wrong | near_word | Schumann
    wrong | near_word | Schoenberg
    wrong | sibling | Franz Liszt
    contradictory | guesses | Schubert or Brahms or Haydn
    contradictory | self_contradiction | Schubert wrote both, though Winterreise is by Mozart.
    wrong | echo | the composer of the Trout
- question: "Distinguish the denotation of a word from its connotation."
  answer: "Denotation is its literal meaning; connotation is the associations it carries."
  answers: |
    correct | reorder | The associations are the connotation and the literal meaning is the denotation.
    correct | paraphrase | The former is what the dictionary says, the latter the feelings and overtones it stirs up.
    correct | typography | denotation = dictionary sense; connotation = implied feel
    correct | contrast | Connotation is not the plain definition, which is denotation, but what the word suggests.
    correct | typo | deenotashun is the litrel meening, conatashun is wot it sujests
    contradictory | reversal | Connotation is its literal meaning; denotation is the associations it carries.
    contradictory | reversal | The former is the feelings and overtones it stirs up, the latter what the dictionary says.
    contradictory | typography | connotation = dictionary sense; denotation = implied feel
    partial | incomplete | Denotation is the literal meaning.
    partial | incomplete | connotations are what it makes you think of
    wrong | near_word | Detonation is when something explodes.
    wrong | on_topic | One is its spelling and one is how it is said.
- question: "What happens to a guitar string's note when the string is tightened, and why?"
  answer: "The pitch rises because the string vibrates faster."
  answers: |
    correct | paraphrase | It goes sharper as there are more oscillations each second.
    correct | technical | Greater tension increases the fundamental frequency, so a higher note is heard.
    correct | typography | tighter -> quicker vibration -> higher note
    correct | reorder | Faster vibration is what makes it sound higher.
    correct | contrast | Higher, not louder, since it vibrates more rapidly.
    contradictory | antonym | The pitch falls because the string vibrates slower.
    contradictory | typography | tighter -> slower vibration -> deeper note
    contradictory | self_contradiction | It gets higher as it vibrates faster, so you hear a deeper note.
    partial | incomplete | goes up
    partial | incomplete | It vibrates faster.
    wrong | echo | The note happens when the guitar string is tightened.
    wrong | on_topic | The string is tightened with a peg on the head.
- question: "What is the term for a mild expression used in place of a harsh one, such as 'passed away'?"
  answer: "Euphemism"
  answers: |
    correct | typo | yoofamism
    correct | typo | ufemizm
    correct | paraphrase | You'd be speaking euphemistically.
    correct | contrast | It isn't irony, it's a euphemism.
    wrong | near_word | euphony
    wrong | near_word | euphoria
    wrong | near_word | aphorism
    contradictory | guesses | euphemism? hyperbole? oxymoron?
    contradictory | negation | It's irony, it isn't a euphemism.
    wrong | echo | a mild expression
- question: "In Animal Farm, whom do Napoleon, Snowball and Mr Jones represent?"
  answer: "Napoleon is Stalin, Snowball is Trotsky and Mr Jones is the Tsar."
  answers: |
    correct | terse | Stalin, Trotsky, Nicholas II
    correct | reorder | Trotsky is represented by Snowball, the Tsar by Jones and Stalin by Napoleon.
    correct | typography | Jones = Tsar, Napoleon = Stalin, Snowball = Trotsky
    correct | typo | napolian is starlin, snowbal is trotskee, jones is the zar
    correct | paraphrase | Napoleon stands for Stalin, Snowball for Trotsky, and Jones for the Tsar or emperor.
    contradictory | reversal | Napoleon is Trotsky, Snowball is Stalin and Mr Jones is the Tsar.
    contradictory | terse | Trotsky, the Tsar, Stalin
    contradictory | guesses | Napoleon is Stalin or Lenin or Hitler, Snowball is Trotsky or Marx
    partial | incomplete | Napoleon is Stalin.
    partial | vague | important Russian leaders
    wrong | on_topic | Napoleon and Snowball are pigs and Mr Jones is the farmer.
- question: "What makes a verb transitive?"
  answer: "It takes a direct object."
  answers: |
    correct | paraphrase | The action has to be done to someone or something.
    correct | terse | needs an object
    correct | double_negation | It is not complete without an object.
    correct | technical | It selects a noun phrase complement as its internal argument.
    correct | extra | Verbs also show tense. A transitive one has an object, as in she kicked the ball.
    contradictory | negation | It takes no direct object.
    contradictory | double_negation | It is not able to take a direct object.
    contradictory | guesses | it takes an object, or maybe it shows movement, or is irregular
    partial | vague | something has to come after it
    wrong | near_word | It takes a direct objection.
    wrong | on_topic | It describes a change from one state to another.
- question: "What is syncopation?"
  answer: "Stressing beats that are normally weak."
  answers: |
    correct | paraphrase | The accent lands off the main pulse.
    correct | terse | offbeat accents
    correct | contrast | Emphasis goes on the weak beats, not the strong ones.
    correct | extra | Ragtime is full of it. Notes are accented where you wouldn't expect in the bar.
    correct | typo | puting the aksent on the of beet
    contradictory | reversal | Emphasis goes on the strong beats, not the weak ones.
    contradictory | self_contradiction | Stressing weak beats, so the accent always stays on the strong beat.
    partial | vague | a jazzy, irregular kind of rhythm
    wrong | near_word | It is synchronisation, everyone playing together.
    wrong | on_topic | Counting the beats that are normally in a bar.
    wrong | on_topic | gradually speeding up
- question: "Why does Romeo kill Tybalt, and what is his punishment?"
  answer: "Tybalt has killed Mercutio, and Romeo is banished from Verona."
  answers: |
    correct | reorder | Mercutio was killed by Tybalt, and the Prince banishes Romeo.
    correct | paraphrase | To avenge his best friend's death; he gets sent into exile.
    correct | terse | revenge for Mercutio, exile
    correct | contrast | He's avenging Mercutio. He is not executed but thrown out of the city.
    contradictory | reversal | Mercutio has killed Tybalt, and Romeo is banished from Verona.
    contradictory | contrast | He's avenging Mercutio. He is not thrown out of the city but executed.
    contradictory | guesses | Tybalt killed Mercutio or Benvolio or Paris, and he's banished or jailed or fined
    partial | incomplete | Tybalt stabbed Mercutio.
    partial | incomplete | He has to leave Verona.
    wrong | on_topic | Tybalt is Juliet's cousin and lives in Verona.
    wrong | echo | Romeo kills Tybalt and gets a punishment for it.
- question: "State how sound is produced in brass, string and percussion instruments."
  marks: 3
  points: ["brass: the player's lips vibrate", "strings: a string is bowed or plucked", "percussion: the instrument is struck or shaken"]
  answers: |
    +++ | paraphrase | You buzz your mouth into a trumpet, draw horsehair across a violin and whack a drum.
    +++ | terse | lip buzz, bowing, hitting
    +++ | typography | percussion -> hit; brass -> buzzing lips; strings -> pluck or bow
    x+x | reversal | Brass is struck, strings are plucked, and percussion uses vibrating lips.
    --+ | repeat | Percussion is hit. You strike it with a stick.
    x++ | contrast | Brass uses a reed, not the lips. Strings are bowed and percussion is struck.
    +-- | contrast | In brass it's the lips that vibrate, not a reed.
    --- | on_topic | Brass players sit behind the strings and in front of the percussion.
    -++ | typo | strings are pluct and purkushun is shayken
    --- | vague | they all make sound in their own way
- question: "Describe the three main sections of sonata form."
  marks: 3
  points: ["exposition presents the themes", "development varies the themes / moves through other keys", "recapitulation restates the themes in the home key"]
  answers: |
    +++ | paraphrase | First we meet the tunes, next they get broken up and played around with, and at last they come back in the tonic.
    +++ | technical | The subjects are stated in the exposition, fragmented and modulated in the development, then reprised in the tonic.
    x+x | reversal | The recapitulation presents the themes, the development varies them and the exposition brings them back in the home key.
    +-- | repeat | The exposition introduces the melodies. It is where you first hear them.
    -++ | typography | development = new keys; recap = themes back in tonic
    ++x | contrast | The exposition sets out themes, the development alters them, and the recap has brand new tunes, not the old ones.
    --- | echo | Sonata form has three main sections with themes and keys.
    -+- | extra | Mozart used it often. In the middle section the material is transformed.
    --x | self_contradiction | The recapitulation restates the themes in the home key, but they are never heard again after the development.
    --- | on_topic | fast movement, slow movement, minuet
- question: "Give three typical features of Gothic fiction."
  marks: 3
  points: ["gloomy or isolated setting", "supernatural events", "atmosphere of fear / suspense", "a vulnerable heroine in danger", "a tyrannical villain"]
  answers: |
    +++-- | paraphrase | A crumbling castle miles from anywhere, ghosts, and a creeping sense of dread.
    +++++ | paraphrase | In a dark remote abbey a helpless girl is menaced by a cruel, domineering count, while spectres walk and tension mounts.
    -+--- | repeat | ghosts, vampires, the paranormal
    --+++ | terse | terror, damsel in distress, evil tyrant
    x-x-- | antonym | Bright cheerful settings and a calm, safe mood.
    ----- | on_topic | Gothic fiction has a setting, a heroine and several events.
    ++--- | typo | isolaytid howses and soopernachral stuff
    -+--- | double_negation | Hauntings are not uncommon.
    +x--- | mixed | Lonely moors, but nothing supernatural is ever involved.
    +---- | repeat | Dark places. Remote places. Ruins.
- question: "Define alliteration, assonance and hyperbole."
  marks: 3
  points: ["alliteration repeats initial consonant sounds", "assonance repeats vowel sounds", "hyperbole is deliberate exaggeration"]
  answers: |
    +++ | paraphrase | Nearby words starting with the same sound; an echoing a, e, i, o or u inside words; wild overstatement.
    xx+ | reversal | Alliteration repeats vowel sounds, assonance repeats initial consonants, hyperbole exaggerates.
    +++ | reorder | Exaggeration is hyperbole, repeated vowels are assonance, and repeated opening consonants are alliteration.
    --+ | repeat | Hyperbole overstates. It makes things sound far bigger than they are.
    ++x | typography | alliteration = same first consonant, assonance = same vowel, hyperbole = understatement
    -+- | contrast | Assonance is matching vowels, not consonants.
    --- | near_word | A hyperbola is a curve and dissonance is a clash of notes.
    +-+ | typo | aliterashun is the same sownd at the start, hyperbolly is exajerating
    --x | guesses | hyperbole is exaggeration or understatement or a question
    --- | on_topic | Poets use these deliberately for sound and effect.
- question: "Give two ways in which new words enter a language."
  marks: 2
  points: ["borrowing from other languages", "compounding / joining two whole words", "adding prefixes or suffixes", "shortening a longer word"]
  answers: |
    ++-- | paraphrase | We pinch them from French or Hindi, or stick a pair together like tooth and brush.
    ++++ | technical | loanwords, compounds, affixation and clipping
    +--- | repeat | They're borrowed from abroad, and taken from foreign tongues.
    --++ | typography | happy + prefix un -> unhappy; advertisement cut to ad
    ---+ | terse | clipping
    x+-- | mixed | Languages never borrow from each other, they join two words into one.
    ---- | echo | New words enter when the language gets more words.
    +-+- | typo | boroing from uther langwiges and ading sufixs
    ---- | on_topic | Longer words are harder to spell in other languages.
    --+- | repeat | put a prefix on or put a suffix on
