# Model-written and model-labelled.
- question: "Pourquoi Louis XVI convoque-t-il les états généraux en 1789 ?"
  answer: "Pour résoudre la crise financière : le royaume est très endetté et il faut faire accepter de nouveaux impôts."
  answers: |
    main | informal | ya plus d'argent dans les caisses
    correct | paraphrase | l'etat croule sous les dettes et il veut lever d'autres taxes
    wrong | misconception | pour proclamer la republique
    partial | vague | parce que ca va mal
    contradictory | antonym | le royaume est tres riche et il veut supprimer les impots
    main | typo | pour trouvé une solution a la dette
    wrong | on_topic | il y a le clergé la noblesse et le tiers etat
    wrong | near_word | pour reunir les generaux de son armée
- question: "Définissez le dol en droit des contrats."
  answer: "Vice du consentement consistant, pour une partie, à obtenir l'accord de l'autre par des manœuvres, des mensonges ou la dissimulation intentionnelle d'une information déterminante."
  answers: |
    main | informal | tromper quelqu'un expres pour qu'il signe
    partial | incomplete | un vice du consentement
    wrong | sibling | obtenir l'accord de l'autre par la menace
    correct | paraphrase | consentement vicié car le cocontractant a rusé, menti ou caché volontairement un point decisif
    contradictory | wrong_detail | une partie se trompe toute seule sans mensonge de l'autre
    main | typo | manoeuvres frauduleuse pour faire contracté
    wrong | on_topic | somme versée pour reparer un prejudice
    partial | vague | quand c'est pas honnete
- question: "Quel est le rôle des valvules du cœur ?"
  answer: "Elles empêchent le sang de refluer, imposant un sens unique de circulation."
  answers: |
    correct | informal | le sang peut pas repartir en arriere il va que dans un sens
    main | terse | anti retour
    wrong | sibling | elles se contractent pour propulser le sang
    contradictory | negation | elles permettent au sang de refluer
    partial | vague | sa s'ouvre et sa se ferme
    wrong | misconception | filtrer le sang sale
    main | typo | evité le reflu
    contradictory | antonym | faire circuler le sang dans les deux sens
- question: "Citez trois libertés garanties aux citoyens de l'Union européenne."
  marks: 3
  points: ["circuler dans les autres États membres", "y résider", "y travailler", "y étudier"]
  answers: |
    +++- | informal | on peut voyager habiter et bosser dans un autre pays de l'ue
    ---+ | repeat | faire ses etudes ailleurs en europe, partir en erasmus
    +-x- | mixed | se deplacer librement mais interdit d'y travailler
    ---- | on_topic | le drapeau a 12 etoiles et la monnaie c'est l'euro
    -+++ | typo | s'instaler, avoir un emploie, étudié dans les pays membres
    +--- | terse | libre circulation
    xx-- | negation | on a pas le droit de passer les frontieres ni de vivre ailleurs
    ---- | echo | les libertes des citoyens europeens
- question: "Pourquoi sale-t-on les routes en hiver ?"
  answer: "Le sel abaisse la température de congélation de l'eau, ce qui évite le verglas."
  answers: |
    correct | paraphrase | l'eau salée gele en dessous de 0 donc pas de plaque de glace
    main | terse | pour faire fondre la glace
    contradictory | antonym | le sel augmente la temperature de congelation de l'eau
    partial | vague | pour la securité
    wrong | misconception | le sel chauffe le goudron
    main | typo | pour pas que sa gèle
    wrong | on_topic | pour tuer les mauvaises herbes
    wrong | echo | parce que c'est l'hiver
- question: "Qu'est-ce que la valeur ajoutée d'une entreprise ?"
  answer: "La richesse réellement créée par l'entreprise, mesurée par la différence entre la valeur de sa production et celle des consommations intermédiaires."
  answers: |
    main | terse | production - consommations intermediaires
    wrong | sibling | le total de ses ventes
    correct | paraphrase | ce qu'elle cree vraiment : ce qu'elle produit moins les biens et services achetés et consommés pour produire
    contradictory | wrong_detail | la somme de la production et des consommations intermediaires
    wrong | near_word | une taxe de 20% payée par le client
    main | incomplete | la richesse qu'elle a crée
    partial | vague | une difference entre deux valeurs
    wrong | sibling | ce qui reste apres les salaires et les impots
- question: "Comment appelle-t-on l'étalement des villes sur les campagnes voisines ?"
  answer: "La périurbanisation"
  answers: |
    correct | typo | peri urbanisassion
    contradictory | antonym | le retour des champs a la place des villes
    wrong | sibling | l'exode rural
    wrong | near_word | la peripetie
    correct | paraphrase | l'extension periurbaine
    wrong | sibling | littoralisation
    contradictory | guesses | gentrification ou periurbanisation ou mondialisation
    wrong | echo | la ville s'etale
- question: "Que signifie la laïcité de l'État ?"
  answer: "L'État est neutre et séparé des religions ; chacun est libre de croire ou de ne pas croire."
  answers: |
    main | informal | il favorise aucune religion
    contradictory | misconception | il est interdit d'avoir une religion
    correct | paraphrase | le pouvoir et les cultes sont independants et on a la foi qu'on veut ou aucune
    partial | vague | c'est par rapport aux religions
    contradictory | antonym | l'etat choisit une religion officielle
    main | terse | separation des eglises et de l'etat
    wrong | sibling | l'ecole est gratuite et obligatoire
    partial | extra_only | on est libre
- question: "Qu'est-ce que le flambement d'une poutre ?"
  answer: "Phénomène d'instabilité par lequel une pièce élancée soumise à une compression axiale fléchit brusquement sur le côté lorsque la charge dépasse une valeur critique."
  answers: |
    wrong | near_word | quand elle prend feu
    main | informal | une barre longue qu'on comprime se courbe d'un coup
    contradictory | antonym | une piece elancée flechit sous une traction axiale
    correct | technical | au dela de la charge d'euler un element mince comprimé dans son axe devient instable et part lateralement
    partial | vague | elle se deforme
    partial | extra_only | ya une charge critique
    wrong | sibling | elle se tord sous l'effet d'un couple
    main | terse | flexion laterale sous compression
- question: "Pourquoi un astronaute pèse-t-il moins sur la Lune ?"
  answer: "La Lune, moins massive que la Terre, l'attire moins fort ; sa masse, elle, ne change pas."
  answers: |
    main | terse | la gravité est plus faible
    contradictory | misconception | sa masse diminue
    wrong | misconception | parce quil y a pas d'air
    correct | paraphrase | meme masse mais la lune a moins de matiere que la terre donc elle le tire moins
    contradictory | negation | il n'y a aucune gravité sur la lune
    partial | extra_only | sa masse ne change pas
    main | typo | elle l'atire moin
    partial | vague | c'est pas les memes forces
- question: "Qu'appelle-t-on un effet iatrogène ?"
  answer: "Un trouble ou un dommage provoqué chez le patient par un traitement ou un acte médical, même en l'absence de faute du soignant."
  answers: |
    main | incomplete | probleme de santé causé par les soins
    wrong | sibling | amelioration due a un faux medicament
    correct | paraphrase | consequence nocive d'un medicament ou d'une intervention, qu'il y ait erreur ou pas
    contradictory | wrong_detail | un dommage provoqué par la maladie elle meme et pas par le traitement
    partial | vague | un effet negatif
    main | informal | quand c'est le medoc qui te rend malade
    wrong | near_word | un effet qui se transmet par les genes
    partial | extra_only | c'est pas forcement la faute du soignant
- question: "Qu'est-ce que le commerce triangulaire ?"
  answer: "Échanges entre l'Europe, l'Afrique et l'Amérique : des produits européens sont troqués contre des esclaves, déportés en Amérique, d'où reviennent sucre et coton."
  answers: |
    main | incomplete | la traite des esclaves entre europe afrique et amerique
    partial | extra_only | on ramene du sucre et du coton
    contradictory | reversal | des esclaves d'amerique sont deportés en afrique contre du sucre
    correct | paraphrase | les bateaux quittent l'europe avec des marchandises, les echangent en afrique contre des captifs vendus en amerique et rentrent avec du sucre
    wrong | sibling | la route de la soie entre chine inde et europe
    partial | vague | des echanges entre 3 endroits
    main | typo | les europeens achete des esclave en afrique pour les vendre aux antilles
    wrong | junk | triangle mdr
- question: "Donnez trois conditions nécessaires à la germination d'une graine."
  marks: 3
  points: ["de l'eau", "une température suffisante", "du dioxygène / de l'air"]
  answers: |
    +++ | terse | humidité chaleur oxygene
    +-- | mixed | eau, lumiere, engrais
    +x- | mixed | l'arroser et la garder gelée
    --- | on_topic | la racine sort puis la tige
    -++ | typo | qu'il face assez chaud et de l'aire
    x-+ | mixed | de l'air et surtout pas d'eau
    +-- | repeat | de la pluie et de l'eau
    ++- | terse | water and warmth
- question: "Quelle est la différence entre un volcan effusif et un volcan explosif ?"
  answer: "L'effusif émet des coulées de lave fluide ; l'explosif, à lave visqueuse, projette violemment cendres et nuées ardentes."
  answers: |
    main | terse | effusif lave liquide, explosif lave pateuse
    contradictory | reversal | l'explosif a une lave fluide et l'effusif une lave visqueuse
    partial | one_of_two | l'effusif fait des coulées
    correct | informal | le premier ca coule car la lave est liquide, l'autre elle est epaisse et ca pete avec des nuages de cendres brulantes
    wrong | misconception | l'effusif est eteint et l'autre actif
    partial | vague | c'est pas la meme lave
    wrong | on_topic | les deux ont une chambre magmatique
    main | typo | lun coule tranquilement lautre projete des cendres
- question: "Qu'est-ce que la socialisation ?"
  answer: "Processus par lequel un individu apprend et intériorise, tout au long de sa vie, les normes et les valeurs de la société à laquelle il appartient."
  answers: |
    main | incomplete | apprendre les regles et valeurs de sa societe
    wrong | near_word | quand l'etat rachete les entreprises
    wrong | misconception | sortir pour se faire des amis
    correct | paraphrase | de l'enfance a la vieillesse on assimile les codes et les ideaux de son groupe
    partial | extra_only | ca dure toute la vie
    contradictory | negation | des normes qu'on a des la naissance sans les apprendre
    main | typo | interiorisation des norme social
    partial | vague | l'influence des autres
- question: "Que devient le sucre quand on le remue dans l'eau ?"
  answer: "Il se dissout : il est toujours là, mais on ne le voit plus."
  answers: |
    main | typo | il se dissou
    wrong | near_word | il s'evapore
    contradictory | misconception | il disparait et n'existe plus
    correct | paraphrase | il se disperse dans l'eau en morceaux invisibles mais y reste
    partial | extra_only | on le voit plus
    main | technical | ca forme une solution
    contradictory | negation | il ne se dissout pas
    wrong | misconception | il se transforme en eau
- question: "Qu'est-ce que le principe de subsidiarité ?"
  answer: "Une décision doit être prise à l'échelon le plus proche des citoyens ; l'échelon supérieur n'intervient que si l'objectif ne peut y être atteint efficacement."
  answers: |
    main | incomplete | decider au niveau le plus local possible
    contradictory | reversal | l'echelon local n'intervient que si l'echelon superieur n'y arrive pas
    wrong | near_word | le fait de verser des subventions aux regions
    correct | paraphrase | on laisse faire le niveau du bas et celui du dessus agit seulement quand le bas peut pas bien le faire
    partial | vague | ca concerne qui decide
    wrong | sibling | le droit europeen l'emporte sur le droit national
    main | example | l'UE agit que si les etats font pas aussi bien seuls
    wrong | non_answer | jsp
- question: "Quel appareil mesure l'intensité du courant, et comment le branche-t-on ?"
  answer: "Un ampèremètre, branché en série."
  answers: |
    correct | typo | amperemetre en serie
    contradictory | wrong_detail | un amperemetre branché en derivation
    partial | one_of_two | l'ampermetre
    wrong | sibling | un voltmetre en derivation
    correct | paraphrase | multimetre sur A, inséré dans la meme boucle que le dipole
    partial | one_of_two | en serie
    wrong | on_topic | l'intensité se note I
    contradictory | guesses | amperemetre ou ohmmetre en serie ou pas
- question: "Citez trois caractéristiques d'un régime totalitaire."
  marks: 3
  points: ["parti unique", "culte du chef", "propagande et censure", "terreur / police politique"]
  answers: |
    ++-+ | informal | un seul parti, on doit adorer le dirigeant, les opposants vont en camp
    x-+- | mixed | plusieurs partis et des medias censurés
    ---- | on_topic | il y en a eu dans les années 30
    --+- | repeat | propagande, affiches de propagande, bourrage de crane
    -+++ | typo | culte de la personalité, sensure, police secrete
    +-x- | mixed | parti unique mais presse libre
    ---+ | terse | la terreur
    ++++ | terse | monopartisme, chef glorifié, propagande, repression
- question: "Pourquoi le rythme respiratoire augmente-t-il pendant un effort ?"
  answer: "Les muscles consomment plus de dioxygène pour produire de l'énergie (et rejettent plus de CO2)."
  answers: |
    main | terse | il faut plus d'oxygene
    correct | paraphrase | les muscles ont besoin de + d'O2 pour avoir de l'energie
    contradictory | reversal | les muscles consomment plus de CO2 et rejettent du dioxygene
    partial | vague | on est fatigué
    wrong | echo | parce qu'on respire plus vite en courant
    main | typo | pour aporter de l'oxigene au muscles
    wrong | misconception | les poumons retrecissent quand on bouge
    contradictory | antonym | les muscles consomment moins de dioxygene
