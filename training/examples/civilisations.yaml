# Model-written and model-labelled.
- question: "What happened at Constantinople in 1453?"
  answer: "The Ottomans captured it from the Byzantines."
  answers: |
    correct | reorder | The Byzantines lost it to the Ottomans.
    correct | paraphrase | Mehmed's Turkish army stormed the city, finishing off the Eastern Roman Empire.
    correct | terse | fell to the Ottomans
    correct | typo | the ottermans took it off the bizanteens
    correct | contrast | It was conquered by the Turks, not the Crusaders.
    contradictory | reversal | The Byzantines captured it from the Ottomans.
    contradictory | reversal | The Turks lost the city to the Eastern Romans.
    contradictory | guesses | taken by the Ottomans or the Mongols or the Persians
    partial | vague | it got attacked and taken over
    wrong | on_topic | The Byzantines had built Hagia Sophia in it.
    wrong | on_topic | A great earthquake struck.
- question: "What was the Mandate of Heaven, and how could it be lost?"
  answer: "It was a Chinese ruler's divine right to govern, and it was lost by ruling badly."
  answers: |
    correct | paraphrase | The gods' approval for the emperor to reign, withdrawn if he turned cruel or incompetent.
    correct | typography | = divine permission to rule; misrule -> gone
    correct | double_negation | A sacred right to the throne, which he could not keep unless he governed well.
    correct | reorder | Bad government forfeited it; it was the right to rule granted from above.
    correct | technical | Celestial legitimation of a dynasty, revoked for tyranny.
    contradictory | negation | It was a Chinese ruler's divine right to govern, and it could never be lost.
    contradictory | antonym | It was a divine right to govern, and it was lost by ruling well.
    contradictory | self_contradiction | A divine right to rule, lost through misrule, and kept forever however badly you ruled.
    partial | incomplete | the emperor's god-given right to rule
    partial | incomplete | You lost it by being a bad king.
    wrong | on_topic | A Chinese temple which was lost in a fire.
- question: "What was the name of the knotted cords the Inca used to keep records?"
  answer: "Quipu"
  answers: |
    correct | typo | keepoo
    correct | paraphrase | quipu or khipu
    correct | contrast | The quipu, not a written script.
    correct | extra | They had no alphabet. Officials used quipus, often of cotton.
    wrong | near_word | Quito
    wrong | near_word | quinoa
    wrong | near_word | Quechua
    contradictory | guesses | quipu or codex or wampum
    contradictory | negation | It wasn't the quipu.
    wrong | echo | Inca record cords
- question: "In the trans-Saharan trade, which way did gold and salt travel?"
  answer: "Gold went north from West Africa and salt went south from the Sahara."
  answers: |
    correct | reorder | Salt was carried south and gold was carried north.
    correct | paraphrase | Mali sent its gold up to the Mediterranean and got desert salt in return.
    correct | typography | gold -> N, salt -> S
    correct | contrast | Gold headed north, not south; it was salt that came south.
    contradictory | reversal | Salt went north from West Africa and gold went south from the Sahara.
    contradictory | typography | gold -> S, salt -> N
    contradictory | reversal | Mali sent its salt up to the Mediterranean and got gold in return.
    partial | incomplete | Gold went north.
    partial | vague | in opposite directions
    wrong | on_topic | Gold and salt went on camels.
    wrong | echo | They travelled across the Sahara for trade.
- question: "How were officials chosen in Song China?"
  answer: "By competitive written examinations."
  answers: |
    correct | terse | exams
    correct | paraphrase | Candidates sat tests on the Confucian classics and the top scorers got posts.
    correct | contrast | By exam results, not by birth.
    correct | double_negation | You generally couldn't get a post without passing the tests.
    correct | typo | sivil servis egzams
    contradictory | reversal | By birth, not by exam results.
    contradictory | guesses | exams, or a lottery, or elections
    contradictory | self_contradiction | By written exams, though nobody had to sit any test.
    partial | vague | on how able they were
    wrong | on_topic | Officials wrote competitive poems at parties.
    wrong | on_topic | Villagers voted for them.
- question: "Which Mauryan emperor embraced Buddhism after conquering Kalinga?"
  answer: "Ashoka"
  answers: |
    correct | typo | ashowka
    correct | paraphrase | Ashoka, or Asoka
    correct | contrast | Ashoka, not his grandfather Chandragupta
    correct | extra | The war was very bloody. Ashoka regretted it and put up edicts.
    wrong | near_word | Ashikaga
    wrong | near_word | Osaka
    wrong | sibling | Akbar
    contradictory | guesses | Ashoka or Akbar or Babur
    contradictory | contrast | Chandragupta, not Ashoka
    wrong | echo | the Buddhist Mauryan emperor
- question: "Compare the power of the shogun and the emperor in Tokugawa Japan."
  answer: "The shogun held real power while the emperor was a figurehead."
  answers: |
    correct | reorder | The emperor was only a figurehead; real power was held by the shogun.
    correct | paraphrase | The military chief actually ran the country and the monarch was just ceremonial.
    correct | typography | shogun = actual ruler, emperor = symbol
    correct | technical | The bakufu governed de facto; the throne's sovereignty was nominal.
    correct | contrast | It was the shogun who governed, not the emperor, whose role was ritual.
    contradictory | reversal | The emperor held real power while the shogun was a figurehead.
    contradictory | reversal | The monarch actually ran the country and the military chief was just ceremonial.
    contradictory | typography | emperor > shogun
    partial | incomplete | The shogun commanded the army and governed.
    partial | vague | one had much more say than the other
    wrong | on_topic | The shogun lived in Edo while the emperor was in Kyoto.
- question: "Why did the Egyptians mummify their dead?"
  answer: "To preserve the body so that the soul could use it in the afterlife."
  answers: |
    correct | paraphrase | The spirit needed an undecayed corpse to return to in the next world.
    correct | reorder | Had the body rotted, the person could not have lived on after death.
    correct | typography | body kept intact -> ka can live on
    correct | typo | to prezerv the boddy for the afterlyf
    correct | extra | It took seventy days. It stopped decay, so they'd have their body for eternal life. Natron was used.
    contradictory | antonym | To destroy the body so that the soul could not use it in the afterlife.
    contradictory | guesses | to keep the body for the afterlife, or to stop disease, or as a punishment, not sure which
    main | incomplete | so it didn't rot
    partial | vague | religious reasons
    wrong | on_topic | The body was carried across the Nile by priests.
    wrong | echo | They made their dead into mummies.
- question: "What was the outcome of the First Opium War?"
  answer: "Britain defeated China, which ceded Hong Kong and opened ports to trade."
  answers: |
    correct | reorder | China was defeated by Britain, and Hong Kong was ceded and ports opened.
    correct | paraphrase | The Qing lost, handed over Hong Kong island and had to let foreign merchants into several harbours.
    correct | typography | UK win -> gets HK + treaty ports
    correct | typo | britten beet china, got hong kong and ports were opend to traid
    contradictory | reversal | China defeated Britain, which ceded Hong Kong and opened ports to trade.
    contradictory | reversal | Britain was defeated by China and gave up Hong Kong.
    contradictory | self_contradiction | Britain won and got Hong Kong and open ports, so it was a Chinese victory.
    main | incomplete | Britain won.
    main | incomplete | The Qing lost and gave up Hong Kong.
    wrong | on_topic | Britain bought tea from China and grew opium in India.
    wrong | on_topic | It began in 1839.
- question: "What is the name of the stepped temple towers of ancient Sumer?"
  answer: "Ziggurats"
  answers: |
    correct | typo | zigerats
    correct | typo | siggurat
    correct | contrast | ziggurats, not pyramids
    correct | extra | They were mud brick. Ur has a famous ziggurat.
    wrong | near_word | zigzags
    wrong | near_word | minarets
    wrong | sibling | obelisks
    contradictory | guesses | pagodas, ziggurats or stupas
    contradictory | contrast | pyramids, not ziggurats
    wrong | echo | Sumerian stepped towers
- question: "Why did the Portuguese seek a sea route to India?"
  answer: "To buy spices directly, without paying middlemen."
  answers: |
    correct | paraphrase | They wanted pepper at source, cutting out the Arab and Venetian dealers.
    correct | terse | direct access to spices
    correct | reorder | If they sailed there themselves, no intermediaries would take a cut on spices.
    correct | contrast | Not to settle, but to get cinnamon or pepper straight from the growers.
    correct | typo | to get spyces direckly with no midlemen
    contradictory | antonym | To buy spices through more middlemen instead of directly.
    contradictory | guesses | spices without middlemen, or fleeing plague, or proving the world round
    main | incomplete | spices
    partial | vague | to make money
    wrong | on_topic | To prove that the sea went all round the world.
    wrong | echo | They were seeking a route by sea to reach India.
- question: "How was the Greek alphabet related to the Phoenician one?"
  answer: "The Greeks adapted it from the Phoenicians and added vowels."
  answers: |
    correct | reorder | The Phoenician alphabet was taken over by the Greeks, with vowels added.
    correct | paraphrase | It descends from the Phoenician script, with new letters for a, e, i, o and u.
    correct | typography | Phoenician + vowels -> Greek
    correct | contrast | The Greeks didn't invent it but borrowed it from Phoenicia, putting in vowels.
    contradictory | reversal | The Phoenicians adapted it from the Greeks and added vowels.
    contradictory | typography | Greek + vowels -> Phoenician
    contradictory | antonym | The Greeks adapted it from the Phoenicians and removed the vowels.
    main | incomplete | The Greeks copied theirs.
    partial | vague | one came from the other
    wrong | on_topic | Greeks and Phoenicians were both sailors.
    wrong | echo | The two alphabets were related.
- question: "Who were the patricians and the plebeians in Rome?"
  answer: "Patricians were the aristocrats and plebeians were the ordinary citizens."
  answers: |
    correct | terse | nobles and commoners respectively
    correct | reorder | Ordinary citizens were plebeians; aristocrats were patricians.
    correct | paraphrase | The first were the old elite families and the second everyday free folk.
    correct | typo | patrishuns were nobels, plebeeans were comoners
    correct | contrast | Plebeians were not slaves but common people, and patricians the nobility.
    contradictory | reversal | Plebeians were the aristocrats and patricians were the ordinary citizens.
    contradictory | typography | plebs = elite, patricians = commoners
    contradictory | reversal | The first were everyday folk and the second the old elite families.
    partial | incomplete | Patricians were the upper class.
    partial | vague | two social classes
    wrong | on_topic | Two rival chariot teams.
- question: "What was remarkable about the Haitian Revolution?"
  answer: "Enslaved people overthrew their masters and founded an independent state."
  answers: |
    correct | paraphrase | A slave uprising succeeded and created a new nation free of France.
    correct | reorder | An independent state was founded after the masters were overthrown by those they had enslaved.
    correct | typography | slave revolt wins -> own country
    correct | extra | It began in 1791. The slaves beat the planters and set up their own country. Sugar was the main crop.
    correct | double_negation | Unlike other slave revolts it did not fail, and it led to independence.
    contradictory | reversal | The masters overthrew the enslaved people and founded an independent state.
    contradictory | self_contradiction | The slaves won and founded a free state, and their revolt was crushed for good.
    partial | incomplete | Haiti became independent.
    main | incomplete | the slaves rose up
    wrong | on_topic | Haiti is a state on the island of Hispaniola.
    wrong | echo | It was a remarkable revolution in Haiti.
- question: "Describe the Columbian Exchange: a crop taken to Europe, an animal taken to the Americas, and the effect of disease."
  marks: 3
  points: ["potatoes / maize / tomatoes went to Europe", "horses / cattle / pigs went to the Americas", "European diseases killed many Native Americans"]
  answers: |
    +++ | paraphrase | The Old World gained corn, the New got cows, and smallpox wiped out much of the indigenous population.
    +++ | terse | potato, horse, millions of natives died
    xx- | reversal | Potatoes went from Europe to the Americas and horses from the Americas to Europe.
    --x | reversal | Native American diseases killed most Europeans, while the natives were unharmed.
    --+ | reorder | Many Native Americans were killed by illnesses from Europe.
    +-- | repeat | Europe got maize. It also got tomatoes and potatoes.
    ++- | typography | maize -> Europe; pigs -> Americas
    --- | on_topic | Columbus went from Europe to the Americas in 1492.
    -++ | typo | horsis went to amerika and smorlpox kiled lots of naytivs
    +-x | negation | Tomatoes reached Europe, but European diseases did the natives no harm.
- question: "Give three reasons for the Mongols' military success."
  marks: 3
  points: ["fast-moving horsemen / mobility", "powerful composite bows / skilled archery", "strict discipline and organisation", "terror made enemies surrender"]
  answers: |
    ++++ | paraphrase | They covered huge distances in the saddle, shot arrows with deadly accuracy, obeyed orders in units of ten, and towns gave up out of fright.
    +--- | repeat | Speed, mobility and quick ponies.
    +++- | terse | mobility, archery, discipline
    x--- | reversal | Their enemies moved faster than they did.
    +--- | reorder | Their enemies moved more slowly than they did.
    ---+ | double_negation | After the massacres few cities dared not to give in.
    -+x- | mixed | Great bows, but no discipline or organisation.
    ---- | on_topic | The Mongols had many enemies and a powerful empire.
    -++- | typo | compozit bose and strikt disaplin
    ---- | vague | they were very good at fighting
- question: "Give the traditional role of Brahmins, Kshatriyas, Vaishyas and Shudras."
  marks: 4
  points: ["Brahmins were priests", "Kshatriyas were warriors / rulers", "Vaishyas were merchants / farmers", "Shudras were labourers / servants"]
  answers: |
    ++++ | paraphrase | In that order: performing religious rites, fighting and governing, buying and selling, doing manual work for others.
    ++++ | terse | clergy, soldiers, traders, workers
    xx-- | reversal | Brahmins were warriors and Kshatriyas were priests.
    ++xx | typography | Brahmin = priest, Kshatriya = king, Vaishya = servant, Shudra = merchant
    -+-- | repeat | Kshatriyas fought. They were soldiers and also kings.
    +--+ | reorder | The servants were Shudras and the priests Brahmins.
    --+- | contrast | Vaishyas were traders or farmers, not priests.
    x--- | guesses | Brahmins were priests or soldiers or servants, one of them
    ---- | echo | Each group had its traditional role.
    ++-- | typo | bramins were preests and shatriyas worriers
- question: "Give two ways in which Qin Shi Huang unified China."
  marks: 2
  points: ["standardised writing", "standardised currency", "standardised weights and measures", "built roads and canals"]
  answers: |
    ++++ | paraphrase | Everyone had to use one script, the same coins and the same units, and highways linked the provinces.
    -+-- | repeat | One currency. The same money everywhere.
    +-+- | terse | common script, common units
    -+-+ | typography | 1 coinage + road network
    x--+ | mixed | He let each region keep its own writing, and dug canals.
    ---- | on_topic | He was buried with terracotta soldiers of standard height.
    +--- | contrast | He made the characters uniform, not the spoken language.
    -++- | typo | same curensy and same waits and mezures
    ---- | echo | He unified China by making it one.
    -x-- | self_contradiction | He imposed a single currency and each state carried on with its own different one.
- question: "Give three reasons why the Western Roman Empire declined."
  marks: 3
  points: ["invasions by Germanic peoples", "political instability / civil wars", "economic trouble / inflation / heavy taxes", "too large to govern or defend"]
  answers: |
    ++++ | paraphrase | Goths poured over the border, generals kept fighting for the throne, money lost its value, and the frontiers were too long to guard.
    +--- | repeat | Goths attacked, Vandals attacked, barbarians invaded.
    -+++ | technical | Endemic usurpation, currency debasement and imperial overstretch.
    x--- | reversal | The Germanic peoples didn't invade Rome, Rome invaded them.
    +--- | reorder | It was overrun by Germanic tribes.
    --+x | antonym | Taxes were crushing and it was too small.
    ---- | on_topic | The empire had a large government and traded with Germanic peoples.
    -++- | typo | sivil wores and inflayshun
    ---+ | contrast | It wasn't lead pipes but being too big to run.
    ---- | vague | lots of things went wrong over time
