# Model-written and model-labelled.
- question: "How do the causes of type 1 and type 2 diabetes differ?"
  answer: "In type 1 the pancreas makes no insulin; in type 2 the cells respond poorly to insulin."
  answers: |
    correct | technical | T1 is autoimmune beta cell loss, T2 peripheral resistance.
    correct | paraphrase | With the first you lack the hormone, with the second your body ignores it.
    correct | reorder | Insulin is resisted in type 2 but not produced in type 1.
    correct | typography | 1 = no insulin, 2 = insulin resistance
    correct | typo | tipe 1 cant make insalin, tipe 2 dosnt respond to it
    contradictory | reversal | Insulin is resisted in type 1 but not produced in type 2.
    contradictory | reversal | With the second you lack the hormone, with the first your body ignores it.
    contradictory | self_contradiction | Type 1 makes no insulin, type 2 resists it. Type 1 is from making too much.
    partial | incomplete | Type 1 makes no insulin.
    partial | vague | different problems with insulin
    wrong | on_topic | The pancreas is made of cells and lies behind the stomach.
    wrong | echo | The two types have different causes.
- question: "What is the medical term for high blood pressure?"
  answer: "Hypertension"
  answers: |
    correct | typo | hipertenshun
    correct | typo | hypertention
    correct | contrast | hypertension, not hypotension
    correct | paraphrase | Hypertension, or HTN for short.
    correct | terse | being hypertensive
    wrong | near_word | Hypotension
    wrong | near_word | Hyperextension
    wrong | near_word | Hyperthermia
    contradictory | guesses | hypertension or hypotension
    contradictory | contrast | hypotension, not hypertension
    wrong | echo | raised blood pressure
- question: "Why do antibiotics not cure a cold?"
  answer: "Colds are caused by viruses, and antibiotics act only on bacteria."
  answers: |
    correct | terse | it's viral, not bacterial
    correct | technical | Rhinoviruses lack the cell walls or ribosomes these drugs target.
    correct | reorder | They'd work if it were bacteria, but it is a virus.
    correct | typography | cold = virus; antibiotics -> bacteria only
    correct | double_negation | They kill nothing that isn't a bacterium, and a cold is a virus.
    contradictory | reversal | Colds are caused by bacteria, and antibiotics act only on viruses.
    contradictory | reversal | it's bacterial, not viral
    contradictory | guesses | it's a virus, or the dose is too low, or it's a fungus
    main | incomplete | They only kill bacteria.
    partial | vague | wrong sort of germ
    wrong | on_topic | Colds are common in winter, and antibiotics come only on prescription.
    wrong | echo | They don't work on colds.
- question: "What does an antagonist drug do at a receptor?"
  answer: "It blocks the receptor without activating it."
  answers: |
    correct | paraphrase | Sits in the site doing nothing, so the real messenger can't get in.
    correct | technical | occupies it with affinity but zero efficacy
    correct | contrast | blocks, doesn't stimulate
    correct | reorder | The receptor is not switched on but is obstructed by the drug.
    correct | extra | Naloxone is one. It plugs the receptor and triggers no response. Receptors are proteins.
    contradictory | reversal | It activates the receptor without blocking it.
    contradictory | reversal | Sits in the site and mimics the real messenger's effect.
    contradictory | self_contradiction | It blocks it without activating it, which switches the receptor on.
    contradictory | guesses | blocks it or activates it or destroys it
    partial | vague | attaches to it
    wrong | on_topic | It reaches the receptor without being digested.
    wrong | echo | It antagonises the receptor.
- question: "Why does iron deficiency make a person tired?"
  answer: "Less haemoglobin is made, so less oxygen reaches the tissues for respiration."
  answers: |
    correct | paraphrase | You run short of the red pigment in blood and muscles are starved of O2.
    correct | typography | low Fe -> low Hb -> less O2 to cells -> less ATP
    correct | reorder | With enough iron they'd have more haemoglobin and their cells would get more oxygen.
    correct | typo | less heemaglowbin so less oxijen gets to the mussels
    correct | technical | Impaired haem synthesis reduces tissue O2 delivery.
    contradictory | reversal | More haemoglobin is made, so more oxygen reaches the tissues.
    contradictory | typography | low Fe -> high Hb -> less O2 to cells
    contradictory | guesses | less oxygen carried, or weak bones, or low sugar
    partial | incomplete | less haemoglobin
    partial | vague | blood doesn't work as well
    wrong | on_topic | Less meat is eaten, so less iron reaches the stomach.
    wrong | echo | Lacking iron causes tiredness.
- question: "Name the last section of the small intestine."
  answer: "The ileum"
  answers: |
    correct | typo | illeum
    correct | typo | the ileeum
    correct | contrast | ileum, not jejunum
    correct | extra | After the duodenum and jejunum comes the ileum, which absorbs B12.
    correct | terse | ileum
    wrong | near_word | The ischium
    wrong | near_word | The hilum
    wrong | sibling | The duodenum
    contradictory | guesses | ileum or colon or jejunum
    contradictory | reversal | The ileum is first and the duodenum last.
    wrong | echo | the end of the small intestine
- question: "Distinguish the sensitivity of a diagnostic test from its specificity."
  answer: "Sensitivity is the proportion of ill people who test positive; specificity is the proportion of healthy people who test negative."
  answers: |
    correct | paraphrase | The former is how well it catches cases, the latter how well it clears those without the disease.
    correct | typography | sens = TP/(TP+FN), spec = TN/(TN+FP)
    correct | technical | true positive rate and true negative rate respectively
    correct | reorder | Specificity is the share of the well who get a negative, sensitivity the share of the sick who get a positive.
    correct | double_negation | Sensitive tests don't miss the ill; specific ones don't fail to clear the healthy.
    contradictory | reversal | true negative rate and true positive rate respectively
    contradictory | typography | spec = TP/(TP+FN), sens = TN/(TN+FP)
    contradictory | reversal | Sensitivity is the proportion of positives who are ill; specificity is the proportion of negatives who are healthy.
    partial | incomplete | Sensitivity is how many of the ill it detects.
    partial | vague | one's about the sick and one the well
    wrong | on_topic | Both ill and healthy people can take a test.
    wrong | echo | how sensitive and how specific it is
- question: "How does a malignant tumour differ from a benign one?"
  answer: "A malignant tumour can spread to other parts of the body."
  answers: |
    correct | technical | it metastasises
    correct | reorder | Benign ones stay put, unlike malignant.
    correct | paraphrase | Bits break off it and seed new growths in the lungs or elsewhere.
    correct | double_negation | Unlike a benign one it is not unable to spread.
    correct | typo | maligment ones spred round the boddy
    contradictory | reversal | A benign tumour can spread to other parts of the body.
    contradictory | reversal | Malignant ones stay put, unlike benign.
    contradictory | self_contradiction | It spreads to other organs and always stays in one place.
    partial | vague | more dangerous
    wrong | on_topic | A tumour can be seen on a scan of the body.
    wrong | near_word | it metabolises
    wrong | echo | It is malignant rather than benign.
- question: "What causes the pain of angina?"
  answer: "Narrowed coronary arteries supply too little oxygen to the heart muscle."
  answers: |
    correct | technical | myocardial ischaemia from coronary stenosis
    correct | paraphrase | The vessels feeding the heart are furred up so it runs short of O2.
    correct | reorder | Heart muscle is deprived of oxygen by narrowing of its arteries.
    correct | typography | narrow coronaries -> heart O2 demand > supply
    correct | contrast | Not a full blockage but tight coronary arteries, leaving the heart short of oxygen.
    contradictory | reversal | Widened coronary arteries supply too much oxygen to the heart muscle.
    contradictory | typography | wide coronaries -> heart O2 supply > demand
    contradictory | guesses | narrow arteries or acid reflux or a torn muscle
    main | incomplete | narrowed arteries
    partial | vague | lack of oxygen somewhere
    wrong | on_topic | The heart muscle pumps oxygen round the arteries.
    wrong | echo | Angina causes chest pain.
- question: "In haemodialysis, which way does urea move, and why?"
  answer: "From the blood into the dialysis fluid, because its concentration is higher in the blood."
  answers: |
    correct | reorder | Into the fluid, as the fluid has less of it than the blood.
    correct | terse | out of the blood, down its gradient
    correct | typography | blood -> fluid as [blood] > [fluid]
    correct | paraphrase | It leaves the patient, diffusing to the side where there is little or none.
    correct | contrast | Out of the blood, not in, since the dialysate contains none.
    contradictory | reversal | From the dialysis fluid into the blood, because its concentration is higher in the fluid.
    contradictory | reversal | Into the fluid, as the blood has less of it than the fluid.
    contradictory | typography | fluid -> blood as [fluid] > [blood]
    partial | incomplete | into the fluid
    partial | incomplete | by diffusion
    wrong | on_topic | The dialysis fluid is warmed because blood is warm.
    wrong | echo | Urea moves one way in dialysis.
- question: "What is the term for difficulty in swallowing?"
  answer: "Dysphagia"
  answers: |
    correct | typo | disfagia
    correct | typo | dysfayjia
    correct | contrast | dysphagia, not dysphasia
    correct | extra | Dysphagia. It can follow a stroke or surgery.
    correct | terse | being dysphagic
    wrong | near_word | Dysphasia
    wrong | near_word | Dysplasia
    wrong | near_word | Dyspepsia
    contradictory | guesses | dysphagia or dyspnoea
    contradictory | contrast | dysphasia, not dysphagia
    wrong | echo | swallowing difficulty
- question: "Which is the higher blood pressure reading, systolic or diastolic, and why?"
  answer: "Systolic, because it is measured while the ventricles contract."
  answers: |
    correct | reorder | Diastolic is lower, being taken when the heart relaxes rather than squeezes.
    correct | paraphrase | The first one, as that's the moment blood is being pushed out.
    correct | terse | systolic - heart contracting
    correct | typography | sys > dia, sys = ventricles squeezing
    correct | typo | sistollic cos the hart is contrakting
    contradictory | reversal | Diastolic, because it is measured while the ventricles contract.
    contradictory | reversal | Systolic is lower, being taken when the heart relaxes rather than squeezes.
    contradictory | self_contradiction | Systolic, as the ventricles contract, so diastolic is the bigger number.
    partial | incomplete | Systolic
    partial | vague | systolic, because of what the heart does
    wrong | on_topic | It is measured with a cuff while seated.
    wrong | echo | One of the two readings is higher.
- question: "Why must a kidney transplant patient take immunosuppressants?"
  answer: "To stop their immune system rejecting the organ."
  answers: |
    correct | terse | prevents rejection
    correct | reorder | Otherwise the kidney would be attacked by their white cells.
    correct | paraphrase | so the body's defences leave the foreign tissue alone
    correct | technical | to inhibit T cell responses to donor HLA
    correct | contrast | Not for pain or infection, but so it isn't rejected.
    contradictory | reversal | To help their immune system reject the organ.
    contradictory | reversal | Otherwise their white cells would be attacked by the kidney.
    contradictory | guesses | stops rejection, or kills germs, or thins the blood
    partial | vague | to protect the kidney
    wrong | near_word | prevents infection
    wrong | on_topic | To stop the organ making too much urine.
    wrong | echo | Because they have had a transplant.
- question: "What happens to the airways in an asthma attack?"
  answer: "Their muscle contracts, their lining swells and extra mucus is produced."
  answers: |
    correct | technical | bronchospasm, mucosal oedema, hypersecretion
    correct | paraphrase | The tubes squeeze tight, puff up inside and clog with phlegm.
    correct | typography | muscle tightens + swelling + more mucus
    correct | contrast | The muscle doesn't relax but clamps, with inflamed walls and lots of mucus.
    correct | typo | mussel contracks, lyning swels, more mewkus
    contradictory | reversal | Their muscle relaxes, their lining shrinks and less mucus is produced.
    contradictory | self_contradiction | Muscle contracts, lining swells, mucus builds, so they get much wider.
    partial | incomplete | They fill with mucus.
    main | informal | get narrower
    wrong | on_topic | Their lining has cilia and they carry air.
    wrong | echo | The airways have an attack of asthma.
- question: "Give three signs of a stroke."
  marks: 3
  points: ["face droops on one side", "weakness of an arm or leg", "slurred speech", "sudden loss of vision"]
  answers: |
    +++- | paraphrase | lopsided smile, can't lift one hand, words come out garbled
    ++++ | technical | unilateral facial palsy, hemiparesis, dysarthria, hemianopia
    --+- | repeat | slurring, mumbling, can't talk clearly
    -+-- | repeat | weak arm and weak leg
    +-x- | mixed | Half the face sags but speech is always clear.
    +++- | typo | droopy fase, week arm, slured speach
    ---+ | terse | suddenly can't see
    ---- | on_topic | red face, itchy arm and sneezing
    ---- | echo | There are three signs that someone has had a stroke.
    -+-+ | contrast | A limb goes limp, not sore, and sight abruptly fails.
- question: "State what analgesics, antipyretics and anticoagulants each do."
  marks: 3
  points: ["analgesics relieve pain", "antipyretics reduce fever", "anticoagulants prevent clotting"]
  answers: |
    +++ | paraphrase | The first stop things hurting, the second bring a temperature down, the third thin the blood.
    +++ | reorder | Clots are prevented by anticoagulants, fever lowered by antipyretics, pain eased by analgesics.
    xx+ | reversal | Clots are prevented by anticoagulants, fever lowered by analgesics, pain eased by antipyretics.
    ++x | typography | analgesic = painkiller, antipyretic = lowers temp, anticoagulant = makes blood clot
    +-- | repeat | Analgesics kill pain and ease aches.
    --+ | technical | Anticoagulants inhibit thrombus formation.
    -+- | contrast | Antipyretics lower body heat in illness, not raise it.
    --- | on_topic | Pain, fever and clotting are all reasons to see a doctor.
    --- | echo | They are three drugs which each do something.
    ++- | typo | analjeesics stop payn, antipiretics lower feever
- question: "Describe how a vaccine produces immunity."
  marks: 4
  points: ["contains harmless antigens / weakened pathogen", "lymphocytes make antibodies", "memory cells remain", "a later infection meets a faster response"]
  answers: |
    ++++ | paraphrase | A dead germ is injected, white cells turn out proteins that latch on to it, some stay around remembering it, and the real thing is dealt with sooner.
    ++++ | technical | An attenuated immunogen induces plasma cells to secrete IgG; memory B clones persist, giving a rapid secondary response.
    ++++ | typography | weak pathogen -> B cells make antibodies -> memory cells -> quicker next time
    xx-- | reversal | It contains antibodies, and lymphocytes make antigens.
    +-+x | reversal | It has weakened germs, memory cells stay, and the second response is slower than the first.
    ---+ | reorder | The first response is slower than the one to a later infection.
    +--- | repeat | It has a dead microbe in it, an inactive form of the disease.
    +-+- | near_word | Harmless antigens go in, lymphocytes make antibiotics, memory cells remain.
    ---- | on_topic | It is injected into the arm and can be sore.
    ---- | echo | The vaccine makes you immune.
- question: "Give two advantages of intravenous over oral administration of a drug."
  marks: 2
  points: ["acts faster", "the whole dose reaches the blood / avoids first-pass metabolism", "usable when the patient cannot swallow"]
  answers: |
    +++ | paraphrase | Kicks in at once, none is lost in the gut or liver, and works on someone unconscious.
    ++- | technical | rapid onset, 100% bioavailability
    +-- | reorder | Tablets are slower than a drip.
    x-- | reversal | A drip is slower than tablets.
    +-- | repeat | It's quick and takes less time to work.
    -x+ | mixed | Less of it gets into the blood, but it's fine if they're vomiting.
    --+ | terse | no swallowing needed
    +-+ | typo | werks fastur, ok if they cant swollow
    --- | on_topic | A nurse puts the dose in a vein with a needle.
    --- | echo | Intravenous has advantages over oral.
- question: "Say what each of these joins or does: tendon, ligament, cartilage."
  marks: 3
  points: ["tendon joins muscle to bone", "ligament joins bone to bone", "cartilage cushions the joint / reduces friction"]
  answers: |
    +++ | paraphrase | Tendons anchor muscles on the skeleton, ligaments strap one bone to the next, gristle stops the ends grinding.
    +++ | typography | tendon = muscle-bone, ligament = bone-bone, cartilage = shock absorber
    xx+ | reversal | ligament = muscle-bone, tendon = bone-bone, cartilage = shock absorber
    ++- | reorder | Bones are linked to each other by ligaments and to muscles by tendons.
    xx- | reversal | Bones are linked to each other by tendons and to muscles by ligaments.
    --+ | repeat | Cartilage pads the joint and absorbs shock.
    -+- | contrast | Ligaments tie bone to bone, not to muscle.
    x-+ | self_contradiction | Tendons join muscle to bone and never touch muscle. Cartilage cushions.
    --- | on_topic | Muscle and bone are both found near a joint.
    --- | echo | Each joins or does something.
