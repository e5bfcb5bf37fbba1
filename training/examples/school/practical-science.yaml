# Model-written and model-labelled.
- question: "Why do we wear goggles when heating chemicals?"
  answer: "To protect the eyes from splashes, or from glass if a tube cracks."
  answers: |
    main | terse | protect your eyes
    correct | paraphrase | so nothing spits or shatters into your eye
    wrong | misconception | to see better
    partial | vague | safety
    main | typo | so you dont get asid in your eyes
    wrong | on_topic | teacher says so
    wrong | wrong_detail | to protect your hands from splashes
    wrong | misconception | so you dont breathe in the fumes
    main | informal | you could get blinded otherwise
    correct | terse | keeps splashes out of eyes
- question: "Why is a Bunsen burner left on the yellow flame when it is not heating anything?"
  answer: "The yellow (safety) flame is easy to see, so people are less likely to burn themselves. It is also cooler."
  answers: |
    main | informal | so you can see its on
    correct | paraphrase | its bright and not as hot so nobody leans over it by accident
    contradictory | antonym | its hotter
    contradictory | misconception | the yellow flame cant burn you
    main | typo | its more visable than blue
    wrong | misconception | it saves gas
    partial | vague | its the right one to use
    wrong | on_topic | it makes soot
    contradictory | reversal | the blue flame is easier to see
    wrong | misconception | you leave it on yellow because it uses less gas and it gives the bunsen a rest so it dosnt overheat
- question: "How do you get a roaring blue flame on a Bunsen burner?"
  answer: "Open the air hole fully by turning the collar, so more oxygen mixes with the gas."
  answers: |
    main | terse | open the air hole
    contradictory | antonym | close the air hole
    correct | paraphrase | twist the ring so the gap is wide and more air gets in
    wrong | misconception | turn the gas tap up
    partial | incomplete | turn the collar
    main | typo | let more oxigen in
    wrong | misconception | add copper
    wrong | on_topic | light it with a splint
    contradictory | self_contradiction | open the hole so less air gets in
- question: "Describe the test for hydrogen and its result."
  answer: "Hold a lit splint at the mouth of the tube. Hydrogen burns with a squeaky pop."
  answers: |
    correct | terse | lit splint, pop
    partial | one_of_two | it pops
    partial | one_of_two | use a burning splint
    contradictory | sibling | glowing splint relights
    correct | typo | put a flame to it and it makes a sqeeky noise
    wrong | sibling | limewater goes cloudy
    contradictory | wrong_detail | lit splint goes out silently
    wrong | misconception | smell it
    correct | informal | stick a lit match in and you get a little bang
    contradictory | sibling | you light a splint and blow it out so its glowing and put it in the tube and if its hydrogen it relights
- question: "How would you show that a gas is oxygen?"
  answer: "Put a glowing splint into it; the splint relights."
  answers: |
    correct | informal | a splint you just blew out catches fire again
    contradictory | sibling | lit splint goes pop
    partial | incomplete | use a splint
    correct | typo | relites a glowing splint
    contradictory | antonym | glowing splint goes out
    wrong | misconception | see if you can breathe it
    wrong | sibling | damp litmus gets bleached
    main | paraphrase | it makes a splint light back up
    wrong | on_topic | its colourless
- question: "What happens to limewater when carbon dioxide is bubbled through it?"
  answer: "It turns milky (cloudy), because a white precipitate of calcium carbonate forms."
  answers: |
    main | terse | cloudy
    correct | paraphrase | goes white from bits of calcium carbonate
    wrong | misconception | it turns green
    contradictory | antonym | it goes clear
    main | typo | goes milkey
    partial | vague | changes colour
    wrong | echo | it bubbles
    wrong | misconception | turns into fizzy lime drink
    contradictory | guesses | cloudy or blue or pops
    main | informal | goes all foggy white
- question: "What colour does iodine solution turn if starch is present?"
  answer: "Blue-black (from orange-brown)"
  answers: |
    correct | terse | black
    correct | typo | dark bluey black
    contradictory | reversal | orange brown
    wrong | sibling | brick red
    wrong | sibling | purple like biuret
    contradictory | reversal | from blue black to orange
    partial | vague | darker
    main | terse | dark blue
    wrong | sibling | cloudy white
- question: "How do you test a food for glucose?"
  answer: "Add Benedict's solution and heat in a water bath. It changes from blue to green, orange or brick red."
  answers: |
    main | paraphrase | heat it with benedicts
    correct | typo | warm with benidicts and it goes from blue to red
    wrong | sibling | add iodine and it goes black
    wrong | sibling | biuret turns purple
    wrong | misconception | taste it
    partial | extra_only | it goes orange
    contradictory | reversal | benedicts goes from red to blue
    partial | incomplete | put it in a water bath
    wrong | sibling | shake it with ethanol
- question: "Why is the start line in chromatography drawn in pencil?"
  answer: "Pencil is insoluble. Ink would dissolve in the solvent and run up the paper, mixing with the results."
  answers: |
    main | terse | pen would run
    correct | paraphrase | graphite doesnt dissolve but ink would and mess up the spots
    wrong | misconception | so you can rub it out
    contradictory | antonym | pencil dissolves
    main | typo | pencil is insoluable
    wrong | on_topic | its neater
    partial | vague | pen would ruin it
    contradictory | reversal | pencil would travel up and ink stays still
    main | informal | it stays put when it gets wet
    correct | terse | ink would dissolve, pencil wont
    wrong | misconception | you draw it in pencil so if you dont get it straight the first time you can rub it out and do it again
- question: "Why must the solvent start below the spots in chromatography?"
  answer: "Otherwise the spots would dissolve into the solvent in the beaker instead of being carried up the paper."
  answers: |
    main | informal | or the ink washes off
    correct | paraphrase | the dots would just go into the water and not travel up
    wrong | misconception | so the paper doesnt rip
    main | typo | theyd disolve in the beaker
    contradictory | antonym | so the spots dissolve into the beaker
    partial | vague | it wouldnt work
    wrong | echo | it has to be under them
    wrong | on_topic | so you use less solvent
    wrong | misconception | so the pencil doesnt get wet and smudge
- question: "Why should you read a measuring cylinder at eye level?"
  answer: "To avoid parallax error: from above or below, the bottom of the meniscus seems to line up with the wrong mark."
  answers: |
    main | typo | paralax
    correct | paraphrase | looking from an angle makes the level look higher or lower than it is
    main | informal | so you dont misread it
    wrong | on_topic | so it doesnt splash your eyes
    wrong | misconception | so the liquid stays flat
    partial | extra_only | theres a meniscus
    contradictory | antonym | to get parallax error
    wrong | misconception | the numbers are small
    wrong | echo | so your eyes are level with it
    partial | vague | you should always bend down and read it like that because thats the proper way and you get better results
- question: "How could you find the volume of a small, irregular stone?"
  answer: "Lower it into a measuring cylinder of water. The rise in the water level equals its volume (displacement)."
  answers: |
    correct | informal | drop it in water and see how much the level goes up
    wrong | misconception | length x width x height
    wrong | sibling | weigh it
    main | typo | displacment can
    partial | incomplete | put it in water
    correct | paraphrase | use a eureka can and measure what spills out
    wrong | misconception | wrap string round it
    contradictory | wrong_detail | put it in water and time how long it takes to sink
    wrong | near_word | drop it and see how loud it is
    wrong | misconception | put it on the scales and then measure how long it is with a ruler and times the two numbers together
- question: "Why do you press zero (tare) after putting an empty dish on a balance?"
  answer: "So that the reading is the mass of the substance only, and does not include the dish."
  answers: |
    correct | informal | so your not weighing the dish too
    main | typo | takes off the wieght of the container
    contradictory | antonym | so it includes the dish
    wrong | misconception | to turn it on
    wrong | echo | to make it say zero
    partial | vague | so its right
    correct | paraphrase | then it only counts the powder
    wrong | misconception | to change it to grams
    wrong | on_topic | to clean it
- question: "Why is a white tile put under the flask in a titration?"
  answer: "It makes the indicator's colour change at the end point easier to see."
  answers: |
    main | terse | see the colour better
    correct | paraphrase | so you can spot exactly when it turns pink
    wrong | misconception | protects the desk from acid
    wrong | misconception | to stop it getting hot
    main | typo | the color change shows up
    partial | vague | to see
    wrong | on_topic | keeps the flask level
    contradictory | antonym | to hide the colour change
    wrong | misconception | it makes the colour change happen faster
    wrong | misconception | the tile is there so if any acid drips out of the burette it lands on that and doesnt burn the table
- question: "Why is acid added drop by drop near the end of a titration?"
  answer: "So you don't overshoot the end point, and can find the exact volume needed to neutralise the alkali."
  answers: |
    main | informal | so you dont add too much
    correct | paraphrase | one drop can change it so you stop at just the right amount and dont go past
    wrong | misconception | so it doesnt explode
    wrong | misconception | to save acid
    main | typo | to get the exact end piont
    contradictory | antonym | so you go past the end point
    partial | vague | to be careful
    wrong | misconception | the burette is running out
    wrong | on_topic | so it dosnt splash
- question: "When making copper sulfate, why is copper oxide added to the acid until some is left over?"
  answer: "To make sure that all the acid has reacted. The excess solid can then be filtered off."
  answers: |
    main | terse | uses up all the acid
    correct | paraphrase | so theres no acid left and you can just filter the spare powder
    contradictory | reversal | to make sure all the copper oxide has reacted
    partial | extra_only | you can filter it
    main | typo | so its fully nutralised
    wrong | misconception | to make it more blue
    wrong | misconception | its a catalyst
    wrong | echo | so theres extra
    wrong | misconception | in case you spill some
- question: "Why is a leaf boiled in ethanol before it is tested for starch?"
  answer: "To remove the green chlorophyll, so the colour change with iodine can be seen."
  answers: |
    main | informal | gets the green out
    correct | paraphrase | takes the chlorophyll away so you can tell if the iodine goes black
    contradictory | wrong_detail | to remove the starch
    wrong | sibling | to kill it and stop reactions
    main | typo | to decolorise it
    wrong | misconception | to clean off germs
    contradictory | antonym | to make it greener
    wrong | misconception | to add starch
    partial | vague | to get it ready
    wrong | misconception | the ethanol soaks in to the leaf and turns the sugar into starch so there is something to test
- question: "Why is ethanol heated in a water bath rather than over a Bunsen burner?"
  answer: "Ethanol is highly flammable and its vapour could catch fire near a naked flame."
  answers: |
    main | terse | its flammable
    correct | paraphrase | the fumes would set alight by the bunsen
    main | typo | it could cach fire
    partial | vague | its safer
    wrong | misconception | water is hotter
    wrong | misconception | to dilute it
    contradictory | negation | ethanol doesnt burn
    wrong | misconception | its corrosive and would melt the bunsen
    wrong | on_topic | you could get drunk
    correct | terse | flammable vapour could ignite
- question: "Why should you begin with the lowest-power objective lens on a microscope?"
  answer: "It has the widest field of view, so it is easier to find the specimen and bring it into focus."
  answers: |
    main | informal | easier to find the cells
    correct | paraphrase | you see more of the slide so you can locate it and focus first
    wrong | misconception | uses less electricity
    contradictory | antonym | it magnifies the most
    main | typo | bigger feild of view
    partial | vague | its easier
    wrong | misconception | so you dont hurt your eyes
    contradictory | antonym | it shows the smallest area
    wrong | echo | you start low then go up
    main | extra | if you go straight to the big one you are zoomed in too far and cant find what your looking for
- question: "Why is a coverslip lowered slowly, at an angle?"
  answer: "To avoid trapping air bubbles, which would get in the way of the cells."
  answers: |
    main | terse | no bubbles
    correct | paraphrase | so air doesnt get stuck under and block your view
    contradictory | antonym | to trap air for the cells
    wrong | misconception | so you dont wake up the cells
    main | typo | stops air bubbels
    wrong | on_topic | so the light reflects
    partial | vague | so its done properly
    wrong | misconception | to magnify it more
    wrong | echo | so it goes down gently
    correct | terse | avoids trapping air
- question: "Why must a piece of onion skin be very thin for viewing under a light microscope?"
  answer: "So that light can pass through it and a single layer of cells can be seen."
  answers: |
    main | terse | lets light through
    correct | paraphrase | light has to shine through and you dont want cells piled on each other
    main | typo | so you only see one layer of sells
    wrong | misconception | so it doesnt make you cry
    contradictory | antonym | to block the light
    wrong | misconception | thin cells are bigger
    partial | vague | to see it
    wrong | on_topic | so you dont waste the onion
    wrong | echo | because thick is too thick
- question: "Why is an inoculating loop passed through a flame before use?"
  answer: "To sterilise it, killing any microbes that would contaminate the culture."
  answers: |
    main | typo | steralise it
    correct | paraphrase | burns off other germs so only the ones you want grow
    wrong | misconception | to warm the bacteria so they grow
    main | informal | kills whats on it
    wrong | misconception | so it melts into the agar
    contradictory | antonym | to add microbes to it
    wrong | sibling | to see what colour the flame goes
    partial | vague | to prepare it
    wrong | misconception | to make it bendy
    correct | terse | sterilises, prevents contamination
- question: "In schools, why are agar plates incubated at 25 °C rather than 37 °C?"
  answer: "37 °C is body temperature, so it would encourage the growth of pathogens harmful to humans."
  answers: |
    main | informal | so dangerous bacteria dont grow
    correct | paraphrase | germs that infect people like body heat best so we keep it cooler
    contradictory | antonym | bacteria that harm humans grow best at 25
    wrong | misconception | 37 would kill them all
    wrong | misconception | the agar would melt
    partial | extra_only | 37 is body temperature
    main | typo | less chance of pathagens
    wrong | on_topic | saves the school money
    partial | vague | its safer
    wrong | misconception | 37 is too hot for bacteria so they would all die and there would be nothing on the plate to look at
- question: "On a plate of bacteria, one antibiotic disc has a much larger clear zone than the others. What does this show?"
  answer: "That antibiotic is the most effective: it killed the bacteria, or stopped them growing, over the biggest area."
  answers: |
    main | terse | it works best
    contradictory | antonym | its the weakest
    correct | paraphrase | its the strongest one because it wiped out the most bacteria
    contradictory | antonym | the bacteria are resistant to it
    main | typo | it killd more
    contradictory | misconception | more bacteria grew there
    wrong | echo | it has a bigger clear bit
    wrong | misconception | the bacteria ate the agar
    partial | vague | its different to the rest
- question: "Priya tests how the height of a ramp affects how far a toy car rolls. Give two things she should keep the same."
  answer: "Any two: the car, the ramp surface, the floor surface, the starting point on the ramp, releasing without a push."
  answers: |
    correct | terse | same car same floor
    partial | one_of_two | the car
    contradictory | misconception | the height and the distance it rolls
    correct | typo | were she lets go from and the tipe of ramp
    contradictory | self_contradiction | the car and the height of the ramp
    correct | informal | dont push it and always do it on the carpet
    wrong | on_topic | the day and her pencil
    partial | vague | everything else
    wrong | on_topic | use a ruler and write it down
- question: "Why is a polystyrene cup with a lid used when measuring the temperature change of a reaction?"
  answer: "It is a good insulator, so less heat is lost to the surroundings and the measured change is nearer the true one."
  answers: |
    main | terse | keeps the heat in
    correct | paraphrase | it insulates so energy doesnt escape and the temp rise is more accurate
    contradictory | antonym | its a good conductor
    wrong | on_topic | it wont smash
    main | typo | its an insulater
    wrong | misconception | it heats the reaction up
    partial | vague | better results
    wrong | misconception | so the gas cant escape and change the mass
    correct | terse | insulates, less heat lost
- question: "Why time ten swings of a pendulum and divide by ten, instead of timing just one?"
  answer: "One swing is very quick, so reaction time would be a large part of the reading. Timing ten makes this error matter much less."
  answers: |
    main | paraphrase | your reaction time matters less
    correct | paraphrase | one is too fast to click the stopwatch right, over ten the mistake gets shared out
    main | typo | smaller persentage error
    wrong | misconception | the first swing is always wrong
    wrong | misconception | ten is easy to divide by
    contradictory | negation | it makes your reaction time error bigger
    partial | vague | its better science
    wrong | misconception | so the pendulum has time to warm up and get to full speed
    wrong | misconception | it makes it a fair test
- question: "Why are light gates better than a stopwatch for timing a trolley?"
  answer: "They start and stop automatically, which removes error due to human reaction time."
  answers: |
    main | terse | no reaction time
    correct | paraphrase | the computer triggers it so a person cant press late
    main | typo | no human eror in pressing it
    wrong | misconception | they make the trolley go faster
    partial | vague | more modern and better
    wrong | misconception | you can see in the dark
    contradictory | reversal | the stopwatch is automatic
    wrong | misconception | they reduce friction
    main | informal | it does it by itself the instant it passes
    partial | vague | light gates are a lot more high tech than a stopwatch and real scientists use them so the experiment is better
- question: "In an experiment on the resistance of a wire, why switch off between readings?"
  answer: "To stop the wire heating up, as a higher temperature would change its resistance."
  answers: |
    main | informal | so the wire doesnt get hot
    correct | paraphrase | it would warm up and that makes the resistance go up
    wrong | on_topic | save electricity
    wrong | misconception | to let the current drain out
    main | typo | lets it cool doun
    contradictory | antonym | to keep the wire hot
    partial | vague | to keep it fair
    wrong | misconception | so the ammeter can rest
    wrong | on_topic | so you have time to write it down
- question: "Why are potato pieces blotted dry before they are weighed in an osmosis experiment?"
  answer: "To remove liquid on the surface, which would add to the mass and make the result too high."
  answers: |
    main | paraphrase | water on the outside would get weighed too
    correct | paraphrase | drips on it would make it seem heavier than it really is
    contradictory | wrong_detail | to get the water out of the cells
    main | typo | to remove exess water
    wrong | misconception | to stop them going mouldy
    contradictory | antonym | surface water would make the mass too low
    partial | vague | to be accurate
    wrong | echo | so they are dry
    wrong | misconception | you dry them to stop osmosis going backwards and so they dont slip out of your hand on the way to the scales
- question: "How can you measure the rate of photosynthesis of pondweed?"
  answer: "Count the bubbles of oxygen given off per minute, or collect the gas and measure its volume in a set time."
  answers: |
    correct | terse | bubbles per minute
    main | informal | count the bubbles
    correct | paraphrase | catch the gas in a syringe for 5 mins and see how much
    wrong | on_topic | move the lamp closer
    contradictory | wrong_detail | count the carbon dioxide bubbles it makes
    wrong | misconception | see how green it is
    partial | incomplete | use a stopwatch
    correct | typo | how much oxigen it makes in a certain time
    wrong | sibling | test it with iodine
- question: "Why is an LED lamp better than a filament lamp in the pondweed experiment?"
  answer: "It gives out very little heat, so the water temperature stays constant and only light intensity changes."
  answers: |
    main | informal | it doesnt warm the water
    correct | paraphrase | hardly any heat so temp isnt affecting it, just the light
    wrong | on_topic | it lasts longer
    contradictory | antonym | it gives out more heat
    main | typo | keeps the temprature the same
    wrong | misconception | plants prefer the colour
    partial | vague | fairer
    wrong | on_topic | its waterproof
    wrong | on_topic | its cheaper to run and better for the planet
- question: "What does the hazard symbol showing liquid dripping onto a hand and a surface mean?"
  answer: "Corrosive - it can burn skin and eat away materials."
  answers: |
    main | typo | corosive
    correct | paraphrase | it will eat through your skin and other stuff
    wrong | sibling | flammable
    wrong | misconception | wash your hands with it
    wrong | sibling | toxic
    partial | vague | dangerous
    main | informal | gives you chemical burns
    wrong | sibling | irritant
    contradictory | antonym | safe to touch
- question: "Why should a test tube point away from people while it is being heated?"
  answer: "The contents may boil suddenly and shoot out, scalding someone."
  answers: |
    main | informal | it might spit at them
    correct | paraphrase | hot liquid could spurt out the end and burn somebody
    wrong | junk | its rude to point
    partial | vague | for health and safety
    main | typo | incase it squirts out
    wrong | misconception | so they cant copy
    wrong | misconception | it heats up quicker that way
    contradictory | negation | nothing can come out of it
    wrong | on_topic | because you hold it with tongs
- question: "What should you do if you break a beaker in the lab?"
  answer: "Tell the teacher straight away. Don't pick up the pieces with your hands; they go in the glass bin."
  answers: |
    main | terse | tell the teacher
    correct | paraphrase | get an adult and dont touch the glass
    contradictory | antonym | pick it up with your hands quickly
    main | typo | let miss no
    wrong | misconception | hide it
    wrong | on_topic | get a new one and carry on
    partial | extra_only | glass bin
    contradictory | self_contradiction | tell the teacher after you pick all the bits up with your fingers
    wrong | on_topic | say sorry
    main | extra | dont panic just stay where you are and put your hand up so sir can come and sort it out
- question: "Why is universal indicator more informative than litmus?"
  answer: "It has a range of colours that show the pH, so you can tell how acidic or alkaline something is, not just which."
  answers: |
    main | terse | gives you the ph
    correct | paraphrase | litmus only says acid or alkali but this has lots of colours for how strong
    contradictory | reversal | litmus shows the exact ph
    main | typo | it shows how strong the asid is
    wrong | misconception | it works anywhere in the universe
    wrong | on_topic | its a liquid
    partial | incomplete | it changes colour
    wrong | echo | it gives more information
    wrong | misconception | it tells you the name of the chemical
- question: "Name the piece of apparatus used to collect a gas and measure its volume."
  answer: "Gas syringe (or an upturned measuring cylinder over water)"
  answers: |
    correct | terse | gas syringe
    correct | typo | a siringe
    correct | informal | upside down measuring cylinder full of water
    wrong | sibling | beaker
    wrong | sibling | pipette
    wrong | near_word | gas tap
    partial | incomplete | a tube
    wrong | sibling | conical flask
    contradictory | guesses | syringe or funnel or thermometer
- question: "Why is cotton wool, rather than a bung, put in the neck of a flask when following a reaction by loss of mass?"
  answer: "It lets the gas escape but stops acid spray from leaving the flask."
  answers: |
    correct | paraphrase | gas can get out but the liquid cant splash out
    main | typo | the co2 can still excape
    contradictory | antonym | it keeps the gas in
    contradictory | reversal | it lets the acid out but stops the gas
    wrong | misconception | its lighter
    wrong | misconception | keeps it warm
    wrong | misconception | it soaks up the gas
    partial | vague | it lets stuff happen
    main | informal | a bung would trap the gas so the mass wouldnt drop
- question: "Why is the wire cleaned in acid before each flame test?"
  answer: "To remove traces of other metal ions, whose colours would mask the result."
  answers: |
    main | informal | get the last chemical off
    correct | paraphrase | leftovers from before would give the wrong colour flame
    wrong | misconception | acid makes it burn better
    wrong | misconception | to kill bacteria
    main | typo | stop contamanation
    wrong | echo | to clean it
    contradictory | antonym | to add other metal ions
    wrong | misconception | to cool it down
    wrong | misconception | the acid is what makes the colour
- question: "In a distillation, what does the cold water flowing round the condenser do?"
  answer: "It cools the vapour so that it condenses back into a liquid, which can be collected."
  answers: |
    main | informal | turns the steam back to liquid
    correct | paraphrase | chills the gas so it becomes drops that run into the beaker
    contradictory | misconception | it mixes with the vapour and drips out the end
    main | typo | cools the vaper
    wrong | misconception | washes the tube
    contradictory | antonym | it makes the liquid evaporate
    wrong | on_topic | stops the glass cracking
    wrong | echo | it flows round the outside
    partial | vague | keeps things cold
