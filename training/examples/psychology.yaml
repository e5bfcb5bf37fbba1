# Model-written and model-labelled.
- question: "What is the bystander effect?"
  answer: "A person is less likely to help when other people are present."
  answers: |
    correct | reorder | A person is more likely to help when alone.
    correct | paraphrase | The bigger the crowd, the lower the chance any one onlooker steps in.
    correct | typography | more witnesses -> less helping
    correct | contrast | Having others around makes us help less, not more.
    correct | typo | peeple are less lykly to halp wen uthers are their
    contradictory | reversal | A person is less likely to help when alone.
    contradictory | typography | fewer witnesses -> less helping
    contradictory | self_contradiction | People help less in groups, so a crowd makes each person likelier to step in.
    partial | vague | other people being there changes how you act
    wrong | on_topic | A person is less likely to remember a crime when other people are present.
    wrong | echo | The effect that bystanders have.
- question: "Distinguish retrograde from anterograde amnesia."
  answer: "Retrograde is losing memories from before the injury; anterograde is being unable to form new ones."
  answers: |
    correct | paraphrase | The first wipes your past, the second stops anything fresh from sticking.
    correct | reorder | Not forming new memories is anterograde; losing earlier ones is retrograde.
    correct | typography | retro = old memories lost, antero = no new ones
    correct | technical | Retrograde impairs retrieval of premorbid material, anterograde impairs subsequent encoding.
    correct | typo | retrograid u forget the past, anterograid u cant make new memrys
    contradictory | reversal | Anterograde is losing memories from before the injury; retrograde is being unable to form new ones.
    contradictory | reversal | The first stops anything fresh from sticking, the second wipes your past.
    contradictory | typography | antero = old memories lost, retro = no new ones
    partial | incomplete | Retrograde is forgetting what happened before.
    partial | vague | they affect memories from different times
    wrong | on_topic | Both can follow an injury to the head.
- question: "Which brain structure is most associated with processing fear?"
  answer: "The amygdala"
  answers: |
    correct | typo | amigdulla
    correct | typo | the amigdla
    correct | contrast | amygdala, not hippocampus
    correct | paraphrase | the amygdala, or amygdalae as there are two
    correct | extra | It lies in the temporal lobe and is almond shaped: the amygdala.
    wrong | near_word | amylase
    wrong | near_word | the medulla
    wrong | sibling | the cerebellum
    contradictory | guesses | amygdala or thalamus or pons
    contradictory | contrast | hippocampus, not amygdala
    wrong | echo | the fear structure
- question: "According to the James-Lange theory, how are bodily changes and emotion related?"
  answer: "Bodily changes come first and cause the emotion."
  answers: |
    correct | reorder | The emotion is caused by the bodily changes.
    correct | paraphrase | We feel afraid because we tremble.
    correct | typography | arousal -> feeling
    correct | reorder | Without the physical reaction beforehand there would be no feeling.
    correct | contrast | Crying makes us sad, not the other way round.
    contradictory | reversal | Emotion comes first and causes the bodily changes.
    contradictory | reversal | We tremble because we feel afraid.
    contradictory | typography | feeling -> arousal
    contradictory | guesses | body first, or emotion first, or both at once
    partial | vague | the body plays a big part in feelings
    wrong | on_topic | James and Lange both wrote on emotion in the 1880s.
- question: "What is object permanence?"
  answer: "Knowing that things still exist when they are out of sight."
  answers: |
    correct | paraphrase | A baby realises the toy under the blanket is still there.
    correct | double_negation | Understanding that something not visible has not stopped existing.
    correct | typography | understanding hidden =/= gone
    correct | extra | Piaget studied it. Infants grasp that hidden items carry on being there. It appears at around eight months.
    correct | paraphrase | realising a person or toy continues to be, even if you can't see or hear it
    contradictory | negation | Believing that things no longer exist when they are out of sight.
    contradictory | self_contradiction | Knowing hidden things still exist, that is, thinking they vanish when covered.
    partial | vague | something babies learn about hidden things
    wrong | on_topic | Knowing that things keep their colour when they are in sight.
    wrong | echo | When an object is permanent.
    wrong | on_topic | a child's attachment to a favourite teddy
- question: "What is cognitive dissonance, and how do people reduce it?"
  answer: "It is discomfort from holding conflicting beliefs and actions, reduced by changing one of them."
  answers: |
    correct | paraphrase | Unease when what you do clashes with what you think; you fix it by altering your view or your habits.
    correct | typography | belief vs behaviour clash -> tension -> change one
    correct | reorder | People shift an attitude to ease it, it being the stress of inconsistency.
    correct | technical | An aversive state from incongruent cognitions, resolved through attitude change.
    correct | typo | discumfert from conflikting beleefs so you chainge one
    contradictory | antonym | It is comfort from holding matching beliefs and actions, reduced by keeping them.
    contradictory | guesses | Unease from clashing beliefs, or memory loss, or maybe hearing voices.
    partial | incomplete | feeling bad when your beliefs and actions don't match
    partial | incomplete | They change what they believe.
    wrong | on_topic | It is discomfort from loud noise, reduced by earplugs.
    wrong | near_word | Dissociation is feeling detached from your body.
- question: "Which psychologist ran the obedience experiments involving fake electric shocks?"
  answer: "Stanley Milgram"
  answers: |
    correct | terse | Milgram
    correct | typo | stanly millgrum
    correct | contrast | Milgram, not Zimbardo
    correct | extra | They were run at Yale by Milgram in the early 1960s.
    wrong | near_word | Stanley Miller
    wrong | near_word | Millikan
    wrong | sibling | Solomon Asch
    contradictory | guesses | Asch, Milgram or Skinner
    contradictory | self_contradiction | Milgram ran them, but it was Bandura and not him.
    wrong | echo | the obedience psychologist
- question: "What is the fundamental attribution error?"
  answer: "Overestimating personality and underestimating the situation when explaining others' behaviour."
  answers: |
    correct | paraphrase | We blame what people do on their character and overlook their circumstances.
    correct | reorder | The situation gets too little weight and personality too much when we explain others.
    correct | typography | judging others: we weight disposition > context
    correct | contrast | Assuming someone acted that way because of who they are, not what was happening to them.
    correct | technical | A bias toward dispositional over situational explanations of others.
    contradictory | reversal | Overestimating the situation and underestimating personality when explaining others' behaviour.
    contradictory | reversal | We blame what people do on their circumstances and overlook their character.
    contradictory | typography | judging others: we weight context > disposition
    partial | vague | misjudging why people do things
    wrong | on_topic | Underestimating how long a personality test takes.
    wrong | on_topic | citing the wrong author
- question: "In Pavlov's experiment, identify the unconditioned stimulus, the conditioned stimulus and the conditioned response."
  answer: "Food is the unconditioned stimulus, the bell is the conditioned stimulus, and salivating to the bell is the conditioned response."
  answers: |
    correct | terse | food, bell, drooling at the bell
    correct | typography | UCS = meat, CS = bell, CR = salivation to bell
    correct | reorder | The conditioned stimulus is the bell, drooling at it is the conditioned response, and the unconditioned stimulus is food.
    correct | paraphrase | The meat works with no training, the ringing is the learned trigger, and dribbling on hearing it is the learned reaction.
    contradictory | reversal | The bell is the unconditioned stimulus, food is the conditioned stimulus, and salivating is the conditioned response.
    contradictory | typography | UCS = bell, CS = meat, CR = salivation
    contradictory | guesses | the unconditioned one is food or the bell or the saliva
    partial | incomplete | The bell is the conditioned stimulus.
    partial | incomplete | UCS food, CS bell
    wrong | on_topic | Pavlov kept dogs and was studying digestion.
    wrong | echo | There are two stimuli and a response.
- question: "What is confirmation bias?"
  answer: "Favouring information that supports what you already believe."
  answers: |
    correct | paraphrase | Only noticing evidence that fits your existing opinion.
    correct | reorder | Facts that challenge your views get less attention than those that back them.
    correct | contrast | You look for proof you're right, not proof you're wrong.
    correct | typo | only lisening to infomashun that agrees with yor beleefs
    correct | extra | Everyone has it. We seek out or remember whatever agrees with us. Wason studied it.
    contradictory | reversal | You look for proof you're wrong, not proof you're right.
    contradictory | antonym | Favouring information that challenges what you already believe.
    partial | vague | being one-sided about evidence
    wrong | near_word | Conformity, copying what the group does.
    wrong | on_topic | Forgetting information that you already learned.
    wrong | echo | A bias towards confirmation.
- question: "How do SSRIs act at the synapse?"
  answer: "They block the reuptake of serotonin, so more stays in the synapse."
  answers: |
    correct | paraphrase | They stop the sending neuron reabsorbing serotonin, leaving extra in the gap.
    correct | technical | Inhibiting the 5-HT transporter raises its concentration in the cleft.
    correct | typography | less serotonin reuptake -> more in cleft
    correct | reorder | More serotonin remains because its reuptake is blocked.
    correct | contrast | They don't make serotonin, they prevent it being taken back so it builds up.
    contradictory | antonym | They boost the reuptake of serotonin, so less stays in the synapse.
    contradictory | self_contradiction | They block reuptake so more serotonin stays, which lowers the amount in the synapse.
    contradictory | near_word | They block the reuptake of melatonin rather than serotonin.
    main | incomplete | more serotonin
    partial | vague | they alter neurotransmitter levels
    wrong | on_topic | They are tablets prescribed for depression.
- question: "What is the term for a decreasing response to a stimulus that is repeated?"
  answer: "Habituation"
  answers: |
    correct | typo | habichuashun
    correct | paraphrase | The animal habituates.
    correct | contrast | habituation, not sensitisation
    correct | typo | habbitewation
    wrong | near_word | habitation
    wrong | near_word | hibernation
    wrong | sibling | generalisation
    contradictory | guesses | habituation or extinction or shaping
    contradictory | contrast | sensitisation, not habituation
    wrong | echo | a decreased response
- question: "What do twin studies find when a trait is strongly heritable?"
  answer: "Identical twins are more alike on the trait than fraternal twins."
  answers: |
    correct | reorder | Fraternal twins are less alike on the trait than identical twins.
    correct | technical | Monozygotic concordance exceeds dizygotic.
    correct | typography | MZ similarity > DZ similarity
    correct | paraphrase | Pairs from one egg match more often than pairs from two.
    correct | reorder | Non-identical pairs differ more than identical ones.
    contradictory | reversal | Fraternal twins are more alike on the trait than identical twins.
    contradictory | typography | DZ similarity > MZ similarity
    contradictory | reversal | Identical pairs differ more than non-identical ones.
    partial | incomplete | Identical twins are very alike.
    wrong | on_topic | Identical twins are rarer than fraternal twins.
    wrong | echo | They find the trait is strongly heritable.
- question: "How does intrinsic motivation differ from extrinsic motivation?"
  answer: "Intrinsic is doing something for its own enjoyment; extrinsic is doing it for an outside reward."
  answers: |
    correct | paraphrase | With the first you just love the activity, with the second you're after money or praise.
    correct | typography | intrinsic = fun of it; extrinsic = prize
    correct | contrast | Extrinsic is for a payoff, not for the pleasure of the task as intrinsic is.
    correct | typo | intrinzik is cos you enjoy it, extrinzik is for a rewored
    contradictory | reversal | Extrinsic is doing something for its own enjoyment; intrinsic is doing it for an outside reward.
    contradictory | reversal | With the first you're after money or praise, with the second you just love the activity.
    contradictory | self_contradiction | Intrinsic is for enjoyment and extrinsic for reward, so working only for pay is intrinsic.
    partial | incomplete | Extrinsic is for rewards.
    partial | vague | the drive comes from different places
    wrong | on_topic | One is strong and the other is weak.
    wrong | echo | They are different kinds of motivation for doing something.
- question: "Describe the id, the ego and the superego."
  marks: 3
  points: ["id seeks immediate pleasure", "ego deals with reality / mediates between the other two", "superego is the moral conscience"]
  answers: |
    +++ | paraphrase | The id wants what it wants right now, the ego finds a workable compromise, and the superego tells right from wrong.
    +++ | terse | instant gratification, reality principle, morals
    x+x | reversal | The superego seeks immediate pleasure, the ego mediates and the id is the conscience.
    +xx | typography | id = urges, ego = conscience, superego = mediator
    +-- | repeat | The id chases pleasure. It demands satisfaction at once.
    -+- | contrast | The ego isn't vanity, it balances the other two.
    --- | on_topic | Freud thought all three form in childhood.
    +-+ | typo | id wants plesure now, sooperego is yor conshense
    --x | guesses | superego is conscience or instinct or memory
    -++ | reorder | Morality belongs to the superego and reality is handled by the ego.
- question: "Describe the three stages of memory: encoding, storage and retrieval."
  marks: 3
  points: ["encoding converts information into a usable form", "storage keeps it over time", "retrieval recalls it when needed"]
  answers: |
    +++ | paraphrase | First input is turned into something the brain can handle, then it's held on to, and later you bring it back to mind.
    +++ | typography | encode = convert input -> store = retain -> retrieve = recall
    x+x | reversal | Retrieval converts information into a usable form, storage keeps it, encoding recalls it.
    --+ | repeat | Retrieval is recalling. It's getting the memory back out.
    -+- | double_negation | Storage means it doesn't get lost as time passes.
    --- | echo | Information goes through encoding, storage and retrieval.
    -++ | typo | storidge is keeping it and retreevul is recaling it
    +x- | self_contradiction | Encoding changes it into a usable code. Storage keeps it, meaning it is discarded at once.
    --- | on_topic | Memory gets worse over time in old age.
    +-- | extra | Sleep helps memory. Encoding translates what we sense into a mental code.
- question: "Give three factors that increase conformity."
  marks: 3
  points: ["a larger majority", "the group is unanimous", "the task is difficult or ambiguous", "answers are given in public"]
  answers: |
    ++++ | paraphrase | More people against you, not one of them breaking ranks, no obvious right answer, and having to say yours aloud.
    +++- | terse | bigger group, unanimity, hard task
    +--- | repeat | A big group, lots of people, a large majority.
    --x- | reversal | People conform more on easy tasks than hard ones.
    --+- | reorder | People conform less on easy tasks than hard ones.
    -+-- | double_negation | when there is nobody who doesn't agree
    +--x | contrast | A larger majority, and answering in private, not in public.
    ---+ | contrast | Answering in public, not in private.
    ---- | on_topic | Asch gave a group a task with lines.
    -++- | typo | evryone is yoonanimus and the task is ambigyuous
- question: "Describe how secure, avoidant and resistant infants act when the mother returns in the Strange Situation."
  marks: 3
  points: ["secure infants are easily comforted", "avoidant infants ignore her", "resistant infants seek contact but reject it"]
  answers: |
    +++ | paraphrase | Secure babies soon settle in her arms, avoidant ones carry on as if she weren't there, resistant ones cling yet push her away.
    +xx | reversal | Secure are easily comforted, resistant ignore her, avoidant seek contact but reject it.
    +++ | typography | secure -> soothed; avoidant -> no interest; resistant -> wants a hug + fights it
    -+- | repeat | Avoidant ones ignore her. They take no notice.
    x-- | negation | Secure infants can't be comforted.
    +-- | double_negation | Secure infants are not hard to comfort.
    --- | on_topic | Ainsworth watched infants and mothers through a one-way mirror.
    ++- | typo | sekure ones carm down, avoydent ones ignor her
    -x- | guesses | avoidant ones ignore her or hug her or scream
    --+ | technical | Resistant infants show ambivalent proximity seeking with angry rejection.
- question: "Give two common symptoms of depression."
  marks: 2
  points: ["persistent low mood", "loss of interest or pleasure", "disturbed sleep", "tiredness / low energy"]
  answers: |
    ++++ | paraphrase | Feeling down for weeks, not enjoying hobbies any more, lying awake at night and being worn out.
    -++- | technical | anhedonia and insomnia
    +--- | repeat | constant sadness, always feeling miserable
    ---+ | sibling | exhausted all day
    --+- | sibling | sleeping too much or too little
    x--x | antonym | A lasting high mood and lots of energy.
    ---- | on_topic | Depression is common and mood can be measured by questionnaire.
    --++ | typo | insomnea and fateeg
    +x-- | mixed | Always sad, but with more interest and pleasure in everything.
    ---- | vague | not being your usual self
