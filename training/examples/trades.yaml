# Model-written and model-labelled.
- question: "Why is bread dough kneaded?"
  answer: "To develop the gluten."
  answers: |
    correct | paraphrase | you push and fold it for about ten minutes on a floury table and this links the wheat proteins up into stretchy strands that hold the bubbles
    correct | terse | builds gluten
    correct | counterfactual | if you didnt do it the gluten wouldnt form properly and the loaf comes out like a brick, you can use hands or a mixer
    correct | typo | to develope the glooten
    partial | vague | it makes the texture better, we did it in food tech and my arms were aching but the rolls came out nice
    contradictory | antonym | To destroy the gluten.
    wrong | near_word | To develop the glucose.
    contradictory | guesses | its for the gluten or else its to kill the yeast or to cool it down, one of them is right i think
    wrong | on_topic | Bread dough is made from flour water yeast and salt and some people cant eat it because they are allergic to gluten
    correct | contrast | Not to add air but to strengthen the gluten network.
- question: "What does a damp-proof course do in a wall?"
  answer: "It stops moisture rising from the ground."
  answers: |
    correct | paraphrase | its the black plastic strip a couple of bricks up, bricks are like a sponge and it blocks the wet in the soil from soaking upwards
    correct | terse | prevents rising damp
    correct | technical | An impermeable barrier to capillary uptake of groundwater.
    correct | counterfactual | without one water would creep up out of the earth in to the house and you get mould or peeling wallpaper downstairs
    partial | vague | its to do with water and all new houses have to have one or the building inspector wont sign the job off
    contradictory | antonym | It helps moisture rise from the ground.
    contradictory | reversal | its the black plastic strip a couple of bricks up, it is there to block the wet in the wall from getting down into the soil
    wrong | misconception | it is training that builders go on at college for a few days so they get a certificate to work on walls
    wrong | on_topic | The ground under a wall contains moisture.
    contradictory | self_contradiction | stops damp coming up from the ground by letting it pass freely up the wall
- question: "How do understeer and oversteer differ?"
  answer: "In understeer the front tyres lose grip; in oversteer the rear tyres lose grip."
  answers: |
    correct | paraphrase | both happen if you corner too fast in the wet, understeer the nose washes out and ploughs straight on and oversteer is the back end sliding round
    correct | typography | under = front slides, over = rear slides
    correct | reorder | Grip is lost at the rear in oversteer but at the front in understeer.
    correct | contrast | With oversteer its not the front that lets go its the back wheels, like drifting, and understeer is the opposite with the front ones skidding
    partial | incomplete | oversteer is when the back tyres let go, rally drivers do it on purpose with the handbrake to get round the tight bends
    contradictory | reversal | In oversteer the front tyres lose grip; in understeer the rear tyres lose grip.
    contradictory | typography | under = rear slides, over = front slides
    contradictory | reversal | both happen if you corner too fast in the wet, oversteer the nose washes out and ploughs straight on and understeer is the back end sliding round
    wrong | misconception | its whether you hold the wheel with your hands underneath or on the top, the instructor says to use ten and two
    wrong | on_topic | Front and rear tyres both need tread for grip.
- question: "What is the name of the cooked mixture of fat and flour used to thicken a sauce?"
  answer: "A roux"
  answers: |
    correct | terse | roux
    correct | typo | a rue
    correct | extra | you melt the butter and stir in the same amount of flour for a minute to make a roux then add milk slowly or it goes lumpy
    correct | contrast | Its a roux, not a bechamel, thats what you call the finished sauce after the milk has gone in and its boiled
    wrong | near_word | a ragu
    wrong | near_word | choux
    wrong | sibling | you melt the butter and stir in the same amount of flour for a minute to make a coulis then add milk slowly or it goes lumpy
    contradictory | guesses | roux or batter or jus
    wrong | echo | it is a thickening mixture where you cook the fat and the flour together in a pan and it goes in the sauce
- question: "What does a car's alternator do?"
  answer: "It is driven by the engine and generates electricity to charge the battery."
  answers: |
    correct | paraphrase | theres a belt off the engine that spins it and it makes current so the battery stays topped up, if it breaks you get a red light on the dash
    correct | typography | engine -> alternator -> electricity -> battery
    correct | reorder | The battery is charged with electricity it generates as the engine turns it.
    correct | contrast | It doesnt start the car, thats the starter, but once your running it turns some of the engines movement into power for recharging the battery
    partial | incomplete | its under the bonnet near the front and costs quite a bit to replace, it is something that gets turned by the engine
    contradictory | reversal | It is driven by the battery and turns the engine.
    contradictory | typography | battery -> alternator -> spins engine
    contradictory | self_contradiction | the engine spins it and it charges up the battery, it doesnt produce any electricity though it only uses it up
    wrong | misconception | it swaps between the gears for you in a automatic so that you dont need to have a clutch pedal when your driving
    wrong | on_topic | The engine burns fuel and the battery is 12 volts.
- question: "Why does a racing cyclist ride close behind another?"
  answer: "There is less air resistance, so the rider behind uses less energy."
  answers: |
    correct | paraphrase | in the tour de france they all go in a line, the one in front blocks the wind for you so you dont have to pedal as hard
    correct | technical | Drafting cuts drag and so the power needed.
    correct | typography | slipstream -> less drag -> saves legs
    correct | reorder | The leader meets more air resistance and so uses more energy than the follower.
    main | incomplete | its quite dangerous because if the wheels touch you both come off but they do it so they dont get so tired
    main | incomplete | less drag
    contradictory | reversal | The follower meets more air resistance and so uses more energy than the leader.
    contradictory | antonym | in the tour de france they all go in a line, the one in front sends extra wind at you so you have to pedal harder
    wrong | misconception | so they can see which way the route goes and dont get lost, and they can chat about tactics with there team mate
    wrong | on_topic | Riders get energy from gels and keep plenty of air in their tyres.
- question: "Why is a gap left around the edge of a wooden floor?"
  answer: "Wood expands when it absorbs moisture, and without a gap the boards would buckle."
  answers: |
    correct | paraphrase | you leave about 10mm and the skirting hides it, timber swells up in damp weather and needs somewhere to go or it lifts in the middle
    correct | typography | humidity -> boards swell; no gap -> floor bows
    correct | reorder | Buckling is avoided because there is room for the expansion caused by moisture.
    correct | contrast | its not a mistake by the fitter, the planks get wider when the air is humid and if they were tight to the wall they would warp upwards
    main | incomplete | you put little plastic spacers in when your laying it and take them out after, its because the wood can get bigger
    partial | vague | for movement
    contradictory | antonym | Wood shrinks when it absorbs moisture, and a gap makes the boards buckle.
    contradictory | guesses | could be so it can swell without buckling or could be for mice or maybe its just to save on wood i dont really know
    wrong | misconception | so the electrician has somewhere to run the wires and so dust can be swept down there when you are cleaning the room
    wrong | on_topic | Wooden boards should be varnished against moisture.
- question: "What is the name of the beam that supports the wall above a door or window opening?"
  answer: "A lintel"
  answers: |
    correct | terse | lintel
    correct | typo | lintle
    correct | extra | it can be concrete or steel and it has to sit 150mm on the bricks each side, its the lintel and it takes the weight
    correct | contrast | the sill is at the bottom so its not that one, the one that goes over the top is called a lintel
    wrong | near_word | a lantern
    wrong | sibling | it can be concrete or steel and it has to sit 150mm on the bricks each side, its the rafter and it takes the weight
    contradictory | reversal | the lintel is at the bottom so its not that one, the one that goes over the top is called a sill
    contradictory | guesses | joist / lintel / purlin, one of these
    wrong | echo | the window support beam
- question: "How does ABS help a driver in an emergency stop?"
  answer: "It stops the wheels locking, so the driver can still steer."
  answers: |
    correct | paraphrase | you feel the pedal juddering because its letting the brakes on and off really quick, the tyres keep turning instead of skidding and you can swerve round things
    correct | typography | no lock-up = steering kept
    correct | counterfactual | without it the wheels would seize when you stamp on the pedal and the car just slides straight on whichever way you turn the wheel
    correct | technical | Modulates pressure to limit wheel slip, preserving directional control.
    main | incomplete | all new cars have it and theres a orange light if its faulty, it keeps the wheels from locking up
    partial | vague | makes braking safer
    contradictory | antonym | It locks the wheels, so the driver cannot steer.
    contradictory | self_contradiction | it prevents the wheels locking so you can steer, and it does this by holding all four wheels completely locked until you have stopped
    wrong | sibling | it bursts out of the steering wheel and fills with gas so that the drivers head doesnt hit anything hard in the crash
    wrong | echo | It helps the driver stop in an emergency.
- question: "Why is pastry baked blind before a wet filling is added?"
  answer: "So the base does not go soggy."
  answers: |
    correct | paraphrase | you put paper and baking beans in and give it 15 minutes first, that way the bottom stays crisp when the quiche mix goes on
    correct | terse | no soggy bottom
    correct | counterfactual | otherwise the custard or egg would soak in to the raw case and underneath would be all wet and doughy when you cut it
    correct | typo | keeps the bace crispey
    partial | vague | it just comes out nicer that way and its what the recipe tells you to do for things like lemon tart
    contradictory | antonym | So the base goes soggy.
    contradictory | antonym | you put paper and baking beans in and give it 15 minutes first, that way the bottom drinks up the liquid and turns mushy
    wrong | misconception | because light from the oven bulb would spoil the colour so you have to cover it over and not look at it
    wrong | on_topic | The base is made from flour and butter.
- question: "How do the agonist and antagonist behave in a movement such as a biceps curl?"
  answer: "The agonist contracts while the antagonist relaxes."
  answers: |
    correct | paraphrase | muscles can only pull so they come in pairs, the agonist tightens and gets shorter to lift the dumbbell and the other one goes slack and lengthens
    correct | reorder | The antagonist relaxes as the agonist contracts.
    correct | typography | agonist = shortens, antagonist = lets go
    correct | contrast | The antagonist which is the tricep here is not pulling it just eases off, its the agonist that contracts and moves the arm
    partial | incomplete | muscles are joined on to the bones by tendons and the agonist is the one that contracts when you do the curl
    contradictory | reversal | The antagonist contracts while the agonist relaxes.
    contradictory | reversal | muscles can only pull so they come in pairs, the antagonist tightens and gets shorter to lift the dumbbell and the other one goes slack and lengthens
    contradictory | typography | agonist + antagonist = both relax
    wrong | on_topic | A biceps curl is done with a dumbbell or a bar and you should relax for a minute between sets so you dont get injured
- question: "Which part of a car lets the driven wheels turn at different speeds in a corner?"
  answer: "The differential"
  answers: |
    correct | terse | the diff
    correct | typo | diffrenshal
    correct | extra | the outside wheel has further to go round a bend so theres a set of gears in the axle called the differential that allows it
    correct | contrast | not the gearbox or the clutch but the differential, you can lock it on a land rover for going through mud
    wrong | near_word | the distributor
    wrong | sibling | the outside wheel has further to go round a bend so theres a set of gears in the axle called the camshaft that allows it
    contradictory | guesses | clutch or differential or flywheel
    wrong | on_topic | When a car goes round a corner the wheels turn at different speeds and the driver should slow down before they get to it
    contradictory | negation | The differential has nothing to do with it.
- question: "What is progressive overload in training?"
  answer: "Gradually increasing the demand of exercise so that the body keeps adapting."
  answers: |
    correct | paraphrase | like if you bench 40 one week you put a little bit more on the next or do a extra rep, so your muscles have to carry on getting stronger
    correct | typography | slowly + weight/reps -> continued gains
    correct | counterfactual | if you did the same workout forever you would stop improving, so you make it slightly harder each time but not too much
    correct | technical | Incrementing the stimulus over time to sustain adaptation.
    partial | incomplete | its one of the principles of training along with specificity and reversibility and it means you work harder
    contradictory | antonym | Gradually reducing the demand of exercise so that the body stops adapting.
    contradictory | contrast | you dont build up bit by bit, you go straight to the heaviest weight you can find on day one and then stay on that
    wrong | misconception | when a athlete has got too many matches and school work at the same time and gets stressed out and cant sleep
    wrong | on_topic | Exercise is good for the body.
- question: "List three jobs that engine oil does."
  marks: 3
  points: ["lubricates / reduces friction", "carries heat away", "cleans / carries away dirt", "prevents corrosion", "seals the piston rings"]
  answers: |
    +++-- | paraphrase | 1 makes the metal bits slide instead of grinding 2 stops it all getting too hot 3 picks up soot and takes it to the filter
    ---++ | paraphrase | you check it with the dipstick, it coats everything so it cant rust and fills the tiny gap round the pistons so gas doesnt leak past
    +++++ | all | lubricant, coolant, detergent, rust inhibitor, ring sealant
    +---- | repeat | 1. it lubricates 2. it cuts down the friction 3. it stops the moving parts from rubbing on each other so much
    ----- | vague | it looks after the engine and keeps it running nice, you should change it every year or ten thousand miles
    x+--- | mixed | Increases friction and cools the engine.
    -+-+- | typography | heat -> sump; oil film = no rust
    ----- | on_topic | Oil gets hot and dirty and is stored below the pistons.
    +-+-- | typo | lubrecates and cleens
- question: "Describe poaching, steaming, grilling and braising."
  marks: 4
  points: ["poaching is cooking in liquid just below boiling", "steaming is cooking in the vapour above boiling water", "grilling uses direct radiant heat", "braising is browning then cooking slowly in liquid in a covered pot"]
  answers: |
    ++++ | paraphrase | poach is sat in barely simmering water like eggs, steam is in a basket over the bubbling pan, grill is right under a glowing element, braise you sear it then hours in stock with the lid on
    xx+- | reversal | Steaming is cooking in liquid just below boiling, poaching is in the vapour above boiling water, grilling uses radiant heat.
    ++-- | typography | poach = in liquid < 100C, steam = over boiling water
    --xx | reversal | grilling is when you brown the meat and leave it ages in a lidded pot of gravy and braising is putting it under a red hot element
    --+- | mixed | poaching is stealing animals off someones land and grilling is dry heat shining straight on the food from above or below
    ---- | vague | they are all ways of heating up food and some are healthier than the others because you dont need to add any fat
    +--- | contrast | Poached fish sits in milk that is hot but not boiling.
    -+-- | repeat | steaming uses the vapour off boiling water, the food sits above it and never touches it
    ---- | echo | you steam it, grill it or braise it
- question: "Give three precautions when using a leaning ladder."
  marks: 3
  points: ["inspect it for damage first", "stand it on firm level ground", "set it at about 75 degrees / one out for four up", "tie it or have someone foot it", "keep three points of contact", "do not overreach"]
  answers: |
    +++--- | paraphrase | 1 look it over for cracked or bent rungs 2 put it on flat concrete not mud 3 the bottom goes out a quarter of the height
    ---+++ | paraphrase | my uncle fell off one, get a mate to hold the bottom, always have two feet and a hand on and climb down and move it rather then leaning out sideways
    ++++++ | all | pre-use check, solid even base, 1:4, lash the top, 3 point contact, stay between the stiles
    -+---- | repeat | 1. not on a slope 2. not on soft grass 3. make sure the floor underneath is nice and hard and even
    ------ | vague | be careful and sensible and set it up properly because falls are the biggest cause of accidents on a building site
    ---+-x | mixed | Rope it to the wall and stretch out as far as you can to save moving it.
    --x-+- | number | set it at 30 degrees, keep three points of contact
    ------ | on_topic | Ladders reach from the ground to a higher level and can damage gutters.
    +--+-- | typo | inspeckt it first and tye it off
- question: "Give two benefits of warming up before sport."
  marks: 2
  points: ["lowers the risk of injury", "increases blood flow / oxygen to muscles", "increases flexibility / range of movement", "prepares the player mentally"]
  answers: |
    +--+ | paraphrase | we always do two laps and some drills first, it means your less likely to pull a hamstring and it gets your head in the game
    -++- | paraphrase | 1 your heart pumps more O2 round to your legs 2 your joints loosen up so you can stretch further for the ball
    ++++ | all | fewer strains, better muscle perfusion, more mobility, sharper focus
    +--- | repeat | 1. you dont get hurt as much 2. less chance of a sprain or tearing something which would put you out for weeks
    ---- | vague | its good for you and gets you ready, all the professional teams do it on the pitch before the kick off
    +x-- | mixed | Prevents injury by cutting blood flow to the muscles.
    +-+- | counterfactual | Skip it and you'd be stiffer and likelier to get injured.
    -+-+ | typography | + blood -> muscles, + concentration
    ---- | on_topic | Muscles need oxygen and injuries are common in sport.
- question: "State what each tool is used for: spirit level, plane, torque wrench."
  marks: 3
  points: ["a spirit level checks that something is horizontal or vertical", "a plane shaves wood smooth", "a torque wrench tightens a fastener to a set amount"]
  answers: |
    +++ | paraphrase | the level has a bubble that shows if your shelf is sloping, a plane takes thin curls off timber till its flat and the wrench clicks when the bolt is exactly as tight as it should be
    xx+ | reversal | A plane checks that something is horizontal, a spirit level shaves wood smooth, a torque wrench tightens to a set amount.
    +++ | typography | level -> plumb/flat check, plane -> skims timber, wrench -> nuts to specified Nm
    --- | vague | the level is for checking, the plane is for woodwork and the wrench is for cars, you can get them all from a DIY shop
    -+- | terse | plane: smoothing wood
    +-- | mixed | spirit level tells you if a post is dead upright, a plane is for flying to other countries and i havent heard of the last one
    --+ | contrast | A torque wrench isn't for undoing things but for doing bolts up to the right tightness.
    +-x | negation | level shows if its horizontal, torque wrench tightens as hard as possible with no set amount
    --- | echo | levelling, planing and wrenching
- question: "Give three functions of eggs in cooking."
  marks: 3
  points: ["binding ingredients together", "trapping air / raising", "emulsifying", "glazing", "thickening or setting", "holding a coating on"]
  answers: |
    ++-+-- | paraphrase | 1 stops burgers falling apart 2 you whisk them to a foam so the sponge is light 3 brush on top of a pie to make it shiny
    --+-++ | paraphrase | the yolk keeps oil and vinegar from separating in mayo, they make custard go firm when heated and you dip fish in so the breadcrumbs stick
    ++++++ | all | bind, aerate, emulsify, glaze, coagulate, coat
    ---+-- | repeat | 1. egg wash on sausage rolls for shine 2. glazing buns 3. giving scones a golden glossy top before they go in the oven
    ------ | on_topic | Eggs have a shell a white and a yolk and can be free range or barn, keep them with the other ingredients somewhere cool
    +-x--- | mixed | They bind, and they make oil and water split apart.
    -+--+- | typography | whisked -> air in; heated -> sets
    ------ | vague | they improve the mixture
    +-+--- | typo | bindding, emulsefying
