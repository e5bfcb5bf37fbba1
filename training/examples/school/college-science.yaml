# Model-written and model-labelled.
- question: "Explain why an airbag reduces the force on a driver in a crash."
  answer: "The driver's change in momentum is the same either way, but the airbag spreads it over a longer time. Since F = Δp/Δt, the average force is smaller."
  answers: |
    correct | paraphrase | You have to lose the same momentum regardless, so stretching out the stopping time means a lower average force gives the needed impulse.
    contradictory | misconception | The airbag reduces the driver's change in momentum, and since force is proportional to Δp the force is smaller over the same collision time.
    main | incomplete | it makes you come to rest over more time so your deceleration isnt as big as hitting the wheel
    contradictory | wrong_detail | The change in momentum is the same, but the airbag shortens the time of the collision so the force has less time to act.
    wrong | misconception | By Newton's third law the airbag pushes back with an equal and opposite force, which cancels the force of the crash on the driver.
    partial | vague | It comes down to impulse and momentum, the bag is soft so it changes how the collision goes for the driver.
    wrong | on_topic | A sensor detects the rapid deceleration and triggers a reaction that fills the bag with nitrogen in a very short time.
- question: "A lorry collides with a small car. Compare the forces they exert on each other and explain why the car is affected more."
  answer: "The forces are equal and opposite (Newton's third law). The car has less mass, so the same force gives it a larger acceleration."
  answers: |
    correct | paraphrase | Each pushes on the other just as hard, but a = F/m so the lighter vehicle has its velocity changed much more quickly.
    contradictory | misconception | The lorry has more mass so by Newton's second law it exerts a larger force, which gives the car a larger acceleration.
    partial | one_of_two | They are a third law pair so they have the same magnitude and point in opposite directions during the whole collision.
    main | informal | same force on both, the car is just way lighter so it gets thrown around more by it
    contradictory | wrong_detail | The forces are equal and opposite, and the car has more inertia so the same force gives it a bigger acceleration.
    wrong | misconception | The forces are equal and opposite so they cancel, and the car is only affected because the lorry passes its mass on to it.
    wrong | on_topic | Momentum is conserved in the collision but kinetic energy isn't, as it is inelastic and some energy goes to heat and sound.
- question: "Why does a solid cylinder beat a hoop of the same mass and radius when both roll down a ramp?"
  answer: "The cylinder has a smaller moment of inertia, so less of the potential energy goes into rotation and more into translational kinetic energy."
  answers: |
    correct | reorder | The hoop's mass is all at the rim so I is bigger, and a larger share of mgh is tied up in spinning rather than moving forward.
    contradictory | antonym | The cylinder has a larger moment of inertia, so it builds up more rotational kinetic energy and this carries it down faster.
    main | incomplete | its mass is closer to the axis so its easier to get rotating and it speeds up quicker
    wrong | misconception | The cylinder is denser so it starts with more potential energy, which is converted to more translational kinetic energy at the bottom.
    contradictory | reversal | The cylinder has a smaller moment of inertia so more of its energy goes into rotation and less into translation.
    partial | vague | They have different moments of inertia because of their shapes, and that affects how the energy works out on the ramp.
    wrong | misconception | Air passes through the middle of the hoop and creates a drag torque which does negative work on it.
- question: "Why is an object in uniform circular motion accelerating?"
  answer: "Velocity is a vector. Its direction changes continually even though the speed is constant, so there is an acceleration towards the centre."
  answers: |
    main | incomplete | because it keeps turning, and a change in direction counts as a change in velocity
    contradictory | wrong_detail | Its direction changes continually even though the speed is constant, so there is an acceleration outwards, away from the centre.
    correct | paraphrase | The magnitude of v stays fixed but the way it points doesn't, so dv/dt is nonzero and points radially inward.
    contradictory | misconception | The centripetal force does work on the object so its speed keeps rising as it travels round the circle.
    wrong | misconception | The centripetal and centrifugal forces balance each other, which keeps the velocity vector in equilibrium along the tangent.
    wrong | echo | Any object that moves uniformly in a circle has to be accelerating, since that is a property of this type of motion.
    contradictory | reversal | Its speed changes continually even though the velocity is constant, which is what acceleration means.
- question: "Explain why the period of a simple pendulum does not depend on the mass of the bob."
  answer: "The restoring force is proportional to mass, but so is the inertia, so mass cancels and the acceleration is the same for any bob."
  answers: |
    correct | informal | a heavier bob is pulled harder by gravity but its also harder to accelerate by the same factor, so it cancels
    contradictory | misconception | Gravity exerts the same restoring force on every bob whatever its mass, so the acceleration and period are the same.
    main | terse | m appears on both sides of ma = -mg sinθ and divides out
    wrong | misconception | The tension in the string cancels the weight of the bob completely, so the mass plays no part in the motion.
    wrong | echo | Changing the mass of the bob has no effect on the time for one swing because the period is independent of it.
    wrong | on_topic | For small angles the motion is simple harmonic and energy moves back and forth between kinetic and potential.
    contradictory | wrong_detail | The restoring force is inversely proportional to mass, so a heavier bob accelerates less and keeps the same period.
- question: "Why is the electric field zero inside a conductor in electrostatic equilibrium?"
  answer: "Free charges move under any field, and rearrange on the surface until their own field cancels it inside."
  answers: |
    correct | paraphrase | Mobile electrons get pushed to the edges and keep shifting until the field they set up exactly opposes the external one.
    main | incomplete | if there was any field left the electrons would still be moving, and then it wouldnt be equilibrium
    wrong | misconception | A conductor has zero resistance, so it absorbs the field lines and converts them into current before they can reach the inside.
    contradictory | wrong_detail | The charges in a conductor are fixed in place, so they cannot respond to the field and none is produced inside.
    contradictory | wrong_detail | Free charges spread evenly through the whole volume until their own field adds to the applied field.
    partial | vague | It has to do with the charges on the surface and Gauss's law, which we used for the sphere.
    wrong | misconception | The potential inside a conductor is always zero, and the field is equal to the potential.
- question: "Why does a magnetic field do no work on a moving charge?"
  answer: "The magnetic force is always perpendicular to the velocity, so it changes the direction of motion but not the kinetic energy."
  answers: |
    main | terse | F is at 90 degrees to the displacement so the dot product is zero
    contradictory | antonym | The magnetic force is always parallel to the velocity, so it changes the direction but not the kinetic energy.
    correct | paraphrase | qv x B only ever pushes sideways, which bends the path while leaving the speed and energy alone.
    wrong | misconception | The magnetic force is conservative, so the work done on one half of the circle is returned on the other half.
    contradictory | misconception | A magnetic field exerts no force on a charge once it is moving, and without a force there is no work.
    wrong | wrong_detail | The magnetic force is perpendicular to the electric field, so the two cancel and the kinetic energy is constant.
    partial | incomplete | The charge ends up with the same kinetic energy that it had when it entered the field.
- question: "Explain why a magnet falls slowly through a copper pipe."
  answer: "The changing flux induces eddy currents in the pipe. By Lenz's law their magnetic field opposes the change, giving an upward force on the magnet."
  answers: |
    correct | paraphrase | As it moves it makes currents circulate in the copper, and these act like a magnet that pushes back against the fall.
    wrong | misconception | Copper is ferromagnetic, so its domains line up with the field and attract the magnet to the walls of the pipe.
    main | terse | induced eddy currents create a drag on it, lenz law
    contradictory | antonym | The changing flux induces eddy currents and by Lenz's law their field reinforces the change, pulling the magnet down.
    wrong | misconception | The magnet induces a static charge on the pipe and the electric field of this charge repels its north pole.
    partial | vague | Electromagnetic induction is happening between the magnet and pipe so it doesn't behave like normal free fall.
    wrong | on_topic | Copper is a good conductor with low resistivity and magnetic flux is the field multiplied by the area it passes through.
- question: "Why does a gas cool when it expands adiabatically against a piston?"
  answer: "It does work on the surroundings with no heat coming in, so by the first law its internal energy, and hence its temperature, falls."
  answers: |
    correct | paraphrase | Q is zero, so the energy to push the piston has to come out of the molecules' own kinetic energy.
    contradictory | misconception | As it expands it loses heat to the surroundings, so by the first law its internal energy and temperature fall.
    contradictory | reversal | The surroundings do work on the gas with no heat coming in, so its internal energy goes down.
    main | informal | it spends some of its energy shoving the piston out and nothing replaces it
    wrong | misconception | The molecules are further apart so they rub against each other less and generate less heat by friction.
    wrong | misconception | By the ideal gas law volume and temperature are inversely proportional, so when V rises T has to fall.
    partial | extra_only | Adiabatic means that no heat is transferred into or out of the gas during the process.
- question: "Why can no heat engine be 100% efficient?"
  answer: "By the second law, some heat must be rejected to a cold reservoir so that total entropy does not fall; not all the heat can become work."
  answers: |
    main | incomplete | it always has to dump part of the input heat into something colder to complete the cycle
    wrong | misconception | By the first law some energy is always destroyed in each cycle, so the work out is less than the heat in.
    correct | paraphrase | Turning every joule of heat to work would lower the entropy of the universe, so waste heat has to go to the sink.
    contradictory | misconception | Only because real parts have friction. With perfect bearings and insulation all of the heat would become work.
    contradictory | reversal | By the second law heat must be drawn from the cold reservoir and rejected to the hot one so that entropy falls.
    partial | vague | Nothing is perfect in thermodynamics and there are limits on how well an engine can do.
    wrong | on_topic | Efficiency is the work output divided by the heat input, and petrol engines reach about thirty percent.
- question: "Why does dim ultraviolet light eject electrons from zinc when bright red light does not?"
  answer: "Each electron absorbs one photon, whose energy depends on frequency. UV photons exceed the work function; red photons do not, however many there are."
  answers: |
    correct | paraphrase | Brightness only adds more photons. A single red one has too little hf to free an electron while a single UV one has enough.
    main | terse | uv is above the threshold frequency and red is below it
    contradictory | antonym | UV has a longer wavelength so each photon carries more energy than the work function, unlike red photons.
    contradictory | misconception | UV photons travel faster than red ones, so they hit the electrons with enough kinetic energy to exceed the work function.
    wrong | misconception | UV has a larger amplitude, so the electrons build up energy from the wave more quickly until they escape.
    partial | vague | This is the photoelectric effect, which shows that light comes as photons and that the colour matters.
    contradictory | converse | Red photons exceed the work function so they pass straight through, while UV photons are below it and are absorbed.
- question: "Why is the sky blue?"
  answer: "Air molecules scatter short wavelengths much more strongly than long ones (Rayleigh scattering), so blue light reaches us from all directions."
  answers: |
    main | informal | blue gets bounced around by the air way more than red does
    wrong | misconception | Air molecules absorb all the long wavelengths and only transmit the short ones, so just blue light is left.
    contradictory | antonym | Blue has the longest wavelength so it undergoes the most Rayleigh scattering and reaches us from all directions.
    correct | technical | Scattering by N2 and O2 goes as one over wavelength to the fourth, so the diffuse light overhead is mostly the blue end.
    wrong | misconception | Water droplets refract sunlight like a prism, and the blue part of the spectrum is dispersed down towards us.
    partial | vague | Sunlight contains all wavelengths and it interacts with the molecules in the atmosphere on the way down.
    wrong | misconception | The atmosphere reflects the short wavelength light that comes up off the oceans.
- question: "Why does the pitch of a siren drop as the ambulance passes you?"
  answer: "Approaching, the wavefronts are bunched so you receive a higher frequency; receding, they are stretched so you receive a lower one (Doppler effect)."
  answers: |
    correct | paraphrase | Coming at you each crest is sent from closer so they arrive more often, and going away they arrive less often.
    wrong | misconception | As the distance increases the intensity falls by the inverse square law, and the smaller amplitude is heard as a lower pitch.
    contradictory | misconception | The ambulance's speed adds to the speed of sound as it approaches and subtracts after, while the wavelength stays the same.
    main | incomplete | doppler shift, the waves get spread out once its moving away from you
    contradictory | converse | Approaching, the wavefronts are stretched, and receding they are bunched together, which lowers the frequency by the Doppler effect.
    partial | vague | The sound waves are affected by the fact that the source is moving compared to the observer.
    contradictory | misconception | The siren itself emits a lower frequency after it passes because of the air resistance on the speaker.
- question: "Why does water speed up where a pipe narrows?"
  answer: "Water is incompressible, so the same volume must pass each section per second (continuity); a smaller area needs a higher velocity."
  answers: |
    correct | paraphrase | The flow rate can't change along the pipe since water doesn't pile up, so Av is constant and v rises when A drops.
    contradictory | misconception | The water is compressed in the narrow part, so its pressure rises and by Bernoulli this gives a higher velocity.
    main | informal | the same amount has to get through a smaller gap in the same time
    contradictory | wrong_detail | By continuity a greater volume passes through the narrow section each second than through the wide one.
    wrong | misconception | There is less wall area in the narrow section so viscous friction is lower and the water can accelerate.
    partial | vague | The velocity and the cross sectional area are related to each other by an equation.
    wrong | on_topic | At a high Reynolds number the flow in a pipe changes from laminar to turbulent and eddies form.
- question: "Why does inserting a dielectric increase a capacitor's capacitance?"
  answer: "The dielectric polarises, and its field opposes that of the plates. The voltage for a given charge falls, so C = Q/V rises."
  answers: |
    correct | paraphrase | Its molecules line up and partly cancel the field, so you get the same charge at a smaller potential difference.
    contradictory | misconception | The dielectric conducts charge from one plate to the other more easily than air, so Q rises and so does C.
    contradictory | antonym | The dielectric polarises and strengthens the field, so the voltage for a given charge rises and C = Q/V rises.
    main | incomplete | induced charges on it weaken the field between the plates so more charge fits at the same volts
    wrong | misconception | The dielectric provides extra volume in which free electrons can be stored between the plates.
    partial | vague | The material has a property that goes into the capacitance formula and changes the answer.
    wrong | on_topic | Capacitance is proportional to the plate area and inversely proportional to their separation.
- question: "Why does water boil at a much higher temperature than hydrogen sulfide?"
  answer: "Water molecules form hydrogen bonds with each other, which take more energy to overcome than the weaker dipole and dispersion forces in H2S."
  answers: |
    main | terse | water has hydrogen bonding and h2s doesnt
    contradictory | misconception | The covalent O-H bonds are stronger than S-H bonds, so more energy is needed to break them when water boils.
    correct | paraphrase | Oxygen is electronegative enough for H-bonds between molecules, a stronger attraction than H2S has, so separating them needs more heat.
    contradictory | converse | H2S forms hydrogen bonds which take more energy to overcome than the dipole forces found in water.
    wrong | misconception | Water has a greater molar mass and more electrons, so its dispersion forces take more energy to overcome.
    partial | vague | The two compounds have different kinds of intermolecular force even though they have a similar shape.
    wrong | on_topic | Water has a high specific heat capacity and is a bent molecule with two lone pairs on the oxygen.
- question: "Why does first ionisation energy fall down group 1?"
  answer: "The outer electron is further from the nucleus and more shielded by inner shells, so it is attracted less strongly despite the greater nuclear charge."
  answers: |
    correct | paraphrase | Each step adds a shell, so there is more distance and screening, which outweighs the extra protons and loosens the valence electron.
    main | incomplete | atoms get bigger so the last electron is held less tightly
    contradictory | wrong_detail | The nuclear charge decreases down the group, so the outer electron is attracted less strongly and is easier to remove.
    wrong | misconception | The atoms lower down want a full octet more, so they give away their outer electron with less energy.
    contradictory | antonym | The outer electron is further out and less shielded, so it feels a greater effective nuclear charge.
    wrong | reversal | The metals get more reactive down the group and this higher reactivity pushes the ionisation energy down.
    wrong | echo | Less energy is required to remove the first electron from the elements that are lower in the group.
- question: "Why is CO2 non-polar although its bonds are polar?"
  answer: "The molecule is linear and symmetrical, so the two equal bond dipoles point in opposite directions and cancel."
  answers: |
    main | informal | the oxygens pull equally opposite ways so theres no overall dipole
    contradictory | wrong_detail | The molecule is bent and symmetrical, so the two bond dipoles point the same way and cancel.
    contradictory | misconception | Carbon and oxygen have the same electronegativity, so the electrons are shared equally and there is no dipole.
    correct | technical | With a 180 degree O=C=O angle the two identical dipole vectors sum to zero.
    wrong | misconception | The double bonds are too strong to let the electrons move, so the molecule has no overall charge.
    partial | vague | Polarity of a molecule depends on its geometry too and not just on what bonds it has.
    wrong | misconception | It has equal numbers of protons and electrons so the positive and negative charges cancel.
- question: "Ammonia synthesis is exothermic. Explain why raising the temperature lowers the equilibrium yield."
  answer: "The equilibrium shifts in the endothermic (reverse) direction to absorb the added heat, so K decreases and less ammonia is present."
  answers: |
    correct | paraphrase | Heating favours whichever way takes in energy, here the breakdown back to N2 and H2, so the constant gets smaller.
    contradictory | wrong_detail | By Le Chatelier the equilibrium shifts in the exothermic direction to absorb the added heat, so less ammonia is present.
    main | informal | heat is like a product so adding more pushes it back to the left
    wrong | misconception | The high temperature denatures the iron catalyst, which moves the equilibrium position towards the reactants.
    contradictory | misconception | Raising the temperature slows the forward reaction because the molecules move too fast to collide, while K stays constant.
    partial | vague | Le Chatelier's principle says that a system will respond to any change that you make to it.
    wrong | on_topic | There are four moles of gas on the left and two on the right so high pressure favours ammonia.
- question: "Why does a catalyst not change the position of an equilibrium?"
  answer: "It lowers the activation energy of the forward and reverse reactions equally, so both speed up by the same factor and K is unchanged."
  answers: |
    main | incomplete | it speeds up both directions the same amount so you just get there sooner
    wrong | misconception | A catalyst is not consumed in the reaction, so it cannot have any effect on the rates or the concentrations.
    contradictory | wrong_detail | It lowers the activation energy of the forward reaction and raises that of the reverse equally, so K is unchanged.
    correct | paraphrase | The barrier comes down by the same amount from either side, so kf over kr keeps its value.
    contradictory | wrong_detail | It lowers the enthalpy of the products but not the activation energy, so only the yield is changed.
    partial | incomplete | Catalysts give an alternative pathway that has a lower activation energy for the reaction.
    wrong | echo | The equilibrium stays where it was whether or not a catalyst has been added to the mixture.
- question: "How does an ethanoic acid / ethanoate buffer resist a change in pH when a little strong acid is added?"
  answer: "The ethanoate ions (conjugate base) react with the added H+ to form weak ethanoic acid, so [H+] hardly changes."
  answers: |
    correct | paraphrase | There's a big reserve of acetate that picks up the extra protons and turns into mostly undissociated acid.
    contradictory | reversal | The ethanoic acid reacts with the added H+ to form ethanoate ions, so the concentration of H+ hardly changes.
    main | informal | the base half of the buffer mops up the H+ you put in
    wrong | misconception | The buffer has a pH of 7, so it dilutes the strong acid and brings the solution back to neutral.
    contradictory | wrong_detail | The equilibrium shifts towards more dissociation, releasing H+ to balance the H+ that was added.
    partial | extra_only | A buffer is made from a weak acid together with its conjugate base in similar amounts.
    wrong | sibling | The weak acid donates protons to the added hydroxide ions and makes water.
- question: "Dissolving ammonium nitrate is endothermic. Why does it happen spontaneously?"
  answer: "Entropy increases enough as the ions disperse that TΔS outweighs ΔH, making ΔG negative."
  answers: |
    correct | paraphrase | Breaking up the lattice gives a big gain in disorder, which beats the enthalpy cost so free energy still goes down.
    contradictory | antonym | Entropy increases as the ions disperse so TΔS outweighs ΔH, making ΔG positive and the process spontaneous.
    main | incomplete | its entropy driven, the ions are much more spread out in solution
    wrong | misconception | Its activation energy is very low, and any process that happens quickly is spontaneous whatever its enthalpy.
    contradictory | wrong_detail | The hydration enthalpy is larger than the lattice enthalpy so overall it releases heat and ΔH is negative.
    partial | vague | Enthalpy isn't the only thing that decides whether a process will go by itself.
    wrong | on_topic | It takes in heat from the surroundings so the temperature drops, which is used in cold packs.
- question: "Why does molten sodium chloride conduct electricity when the solid does not?"
  answer: "In the liquid the ions are free to move and carry charge; in the solid they are fixed in the lattice."
  answers: |
    contradictory | misconception | In the liquid the electrons are free to move and carry charge, while in the solid they are fixed in the lattice.
    correct | paraphrase | Melting lets Na+ and Cl- drift to the electrodes, whereas the crystal locks them in position.
    main | terse | the ions can move once its melted
    wrong | misconception | The solid is made of neutral molecules, and ions are only formed when the heat breaks the covalent bonds.
    wrong | misconception | Resistance falls as temperature rises, and the melt contains water which is a good conductor.
    partial | vague | The particles have more freedom in a liquid than they do in a solid.
    wrong | on_topic | Sodium chloride has a giant ionic lattice with strong electrostatic forces so its melting point is high.
- question: "Why does a modest rise in temperature greatly increase reaction rate?"
  answer: "Mainly because a much larger fraction of molecules has energy above the activation energy. Collisions are also slightly more frequent."
  answers: |
    main | incomplete | a lot more of the collisions are now hard enough to get over the barrier
    contradictory | misconception | Heating lowers the activation energy, so a much larger fraction of the molecules is able to react.
    correct | technical | The high energy tail of the Boltzmann distribution past Ea grows exponentially, plus there's a small rise in collision frequency.
    partial | extra_only | The molecules move a bit faster so they bump into each other more often.
    wrong | misconception | The molecules expand when heated so they present a larger surface area for successful collisions.
    contradictory | wrong_detail | A much larger fraction of the molecules has energy below the activation energy, so more collisions succeed.
    wrong | echo | Rate is very sensitive to temperature so even ten degrees can make a large difference to it.
- question: "Why do real gases deviate from ideal behaviour at high pressure?"
  answer: "The molecules are close together, so their own volume and the attractions between them are no longer negligible."
  answers: |
    correct | paraphrase | The ideal model assumes point particles with no forces, and when they're crowded both size and intermolecular forces start to matter.
    main | incomplete | the particles themselves take up a noticeable part of the container when its that squashed
    contradictory | antonym | The molecules are far apart, so their own volume and the attractions between them become negligible.
    wrong | misconception | The molecules are compressed to a smaller size, so their collisions become inelastic and they lose mass.
    wrong | misconception | The gas constant R rises with pressure, so PV = nRT gives the wrong number of moles.
    partial | vague | The assumptions behind the kinetic theory stop being good ones under those conditions.
    wrong | on_topic | Helium is closest to ideal, and an ideal gas occupies 22.4 litres per mole at STP.
- question: "Why do atoms give line spectra rather than continuous ones?"
  answer: "Electrons occupy discrete energy levels, so they emit only photons whose energy equals the gap between two levels."
  answers: |
    correct | paraphrase | Only certain jumps are possible since the energies are quantised, and each drop gives one exact wavelength.
    contradictory | wrong_detail | Electrons emit photons when they jump up to a higher energy level, and they can have any energy in between.
    main | terse | because electron energies are quantized
    wrong | misconception | Each line is one electron orbit, so the spectrum shows a picture of the shells around the nucleus.
    wrong | misconception | The diffraction grating has discrete slits, so it only lets photons of certain energies through to the screen.
    partial | vague | Electrons give off photons of light after the atom has been excited by heat.
    wrong | on_topic | Every element has its own set of lines, which lets astronomers identify what stars are made of.
- question: "Why is a tertiary carbocation more stable than a primary one?"
  answer: "It has three alkyl groups, which donate electron density (induction and hyperconjugation) and spread out the positive charge."
  answers: |
    correct | paraphrase | More neighbouring carbon groups push electrons towards the empty p orbital so the charge is less concentrated.
    contradictory | antonym | It has three alkyl groups, which withdraw electron density by induction and concentrate the positive charge.
    main | terse | more hyperconjugation from the extra methyls
    wrong | misconception | The tertiary carbon has a complete octet because it has three bonds, whereas the primary one has only one.
    wrong | reversal | Tertiary halides react by SN1 and give the Markovnikov product, which makes their carbocation more stable.
    partial | incomplete | It has three alkyl groups attached while a primary one has just one.
    wrong | misconception | It carries a 3+ charge so it is held together by stronger electrostatic attraction.
- question: "What is the salt bridge for in a galvanic cell?"
  answer: "It lets ions move between the half-cells to keep each electrically neutral, completing the circuit."
  answers: |
    contradictory | misconception | It lets electrons move between the half cells through the solution to keep each one neutral and complete the circuit.
    correct | paraphrase | Anions drift to the anode side and cations to the cathode side so charge doesn't build up and current can continue.
    main | informal | stops charge piling up in the two beakers, otherwise the reaction would stop
    wrong | misconception | It supplies the salt that is oxidised at the anode, which provides the energy for the cell potential.
    contradictory | negation | It blocks any ions from moving so that each half cell can build up as much charge as possible.
    partial | vague | It joins the two beakers together and the cell needs it in order to work.
    wrong | on_topic | It is usually filter paper soaked in potassium nitrate, and oxidation happens at the anode.
- question: "Why does water boil at a lower temperature at altitude?"
  answer: "A liquid boils when its vapour pressure equals the external pressure. Atmospheric pressure is lower at altitude, so this happens at a lower temperature."
  answers: |
    main | informal | less air pressing down on it so bubbles can form without it being as hot
    contradictory | antonym | Atmospheric pressure is higher at altitude, so the vapour pressure matches it at a lower temperature.
    correct | paraphrase | The vapour pressure has a smaller outside pressure to reach up there, and it gets to that value before 100 C.
    wrong | misconception | There is less oxygen at altitude so the hydrogen bonds in the water are weaker and break sooner.
    wrong | misconception | The surrounding air is colder, so the water reaches thermal equilibrium with it at a lower temperature.
    partial | vague | The boiling point of a liquid isn't fixed, it depends on the conditions around it.
    wrong | on_topic | Food takes longer to cook on a mountain so climbers sometimes use a pressure cooker.
- question: "Why is an I-beam efficient in bending?"
  answer: "Most of its material is in the flanges, where stress is greatest (far from the neutral axis), giving a large second moment of area for its weight."
  answers: |
    correct | paraphrase | It puts the steel at the top and bottom where the bending stresses peak, so I is high without much mass.
    contradictory | wrong_detail | Most of its material is concentrated at the neutral axis, where the bending stress is greatest.
    main | informal | the middle of a beam hardly does anything in bending so they move the metal to the outer edges
    wrong | misconception | The I shape raises the Young's modulus of the steel, so it takes more stress to reach the same strain.
    contradictory | antonym | The flanges give it a small second moment of area, so the stress My/I is kept low for its weight.
    partial | vague | The shape of its cross section makes it strong while keeping it fairly light.
    wrong | on_topic | A simply supported beam has its largest bending moment at midspan and it is made of rolled steel.
- question: "Why do aircraft windows have rounded corners?"
  answer: "Sharp corners concentrate stress, so fatigue cracks would start there under repeated pressurisation."
  answers: |
    correct | paraphrase | A square corner is a stress raiser, and after many cabin pressure cycles a crack grows from it.
    main | incomplete | a curve spreads the load out instead of it all building up at one point
    wrong | misconception | Rounded corners reduce aerodynamic drag by keeping the boundary layer attached along the pressurised fuselage.
    contradictory | converse | Rounded corners concentrate the stress in the frame, so that fatigue cracks start there rather than in the glass.
    wrong | misconception | A round window has less area so the cabin pressure is lower behind it.
    partial | vague | Square ones were tried on the Comet and turned out to be unsafe.
    main | typo | sharp corners are were cracks tend to begin when the fusalage is stressed
- question: "Why does cold working make a metal harder?"
  answer: "Plastic deformation multiplies dislocations, which tangle and obstruct one another, so a higher stress is needed for further slip."
  answers: |
    correct | paraphrase | You create so many dislocations that they block each other's movement, which raises the yield stress.
    contradictory | antonym | Plastic deformation removes the dislocations, leaving a perfect lattice that needs a higher stress to slip.
    main | informal | defects in the crystal pile up and jam so the planes cant slide as easy
    wrong | misconception | The low temperature makes the atoms vibrate less, so the metallic bonds become shorter and stronger.
    wrong | misconception | Hammering squeezes the atoms closer together, which raises the density and the elastic modulus.
    contradictory | wrong_detail | It multiplies the dislocations, which lets them glide more freely so a lower stress is needed for slip.
    partial | vague | Deforming it changes the microstructure, and this is known as strain hardening.
- question: "Why does a semiconductor conduct better when hot, whereas a metal conducts worse?"
  answer: "Heat excites many more carriers across the band gap in a semiconductor. In a metal the carrier number is fixed and lattice vibrations scatter them more."
  answers: |
    correct | paraphrase | Silicon gains lots of free electrons and holes as it warms, but copper gains none and its electrons just collide with the shaking ions more.
    partial | one_of_two | In a semiconductor thermal energy promotes more electrons into the conduction band so there are more carriers.
    contradictory | converse | Heat excites more carriers across the band gap in the metal, while in the semiconductor lattice vibrations scatter them more.
    main | terse | semi gets more carriers, metal just gets more collisions
    wrong | misconception | Semiconductors expand when hot giving electrons more room, whereas in a metal the electrons evaporate from the surface.
    wrong | echo | Semiconductors have a negative temperature coefficient of resistance and metals have a positive one.
    contradictory | wrong_detail | Heat widens the band gap in a semiconductor so more can cross, and in a metal it stops the lattice vibrating.
- question: "Why is a transformer core laminated?"
  answer: "The insulated layers restrict eddy currents in the core, reducing the energy lost as heat."
  answers: |
    main | terse | to cut down eddy currents
    correct | paraphrase | Thin sheets with varnish between break up the loops of induced current so there is less I²R heating in the iron.
    contradictory | antonym | The layers let larger eddy currents flow, which carry the energy from the primary to the secondary more efficiently.
    wrong | misconception | The lamination insulates the core so that current from the primary coil doesn't leak through and shock someone.
    wrong | misconception | The gaps between the layers let air circulate, so the heat from the coils can escape.
    partial | vague | It makes the transformer more efficient than it would be with a solid core.
    wrong | on_topic | The core is soft iron because it is easily magnetised and links the flux between the coils.
- question: "Why does a heat sink for a processor have fins?"
  answer: "Fins increase the surface area in contact with the air, which raises the rate of heat transfer by convection."
  answers: |
    main | terse | more area to lose heat from
    wrong | misconception | Fins increase the thermal conductivity of the aluminium, which raises the rate of heat transfer.
    correct | technical | Convective loss is hAΔT, so exposing a far bigger A to the air removes more watts.
    contradictory | misconception | Fins trap pockets of still air, which insulates the processor from the heat in the case.
    wrong | misconception | The fins raise the specific heat capacity so that the sink can store all the heat permanently.
    partial | vague | They are there to help with the cooling so the chip doesn't overheat.
    contradictory | antonym | Fins reduce the surface area in contact with the air so convection is more concentrated.
- question: "Why can soldiers marching in step endanger a bridge?"
  answer: "If their step matches a natural frequency of the bridge, resonance occurs and the amplitude of vibration builds up."
  answers: |
    correct | informal | each footfall lands in time with how the bridge wants to sway so the swinging gets bigger and bigger
    wrong | misconception | When they all step together their mass increases, so the static load goes past the elastic limit of the deck.
    main | terse | they could drive it at resonance
    contradictory | wrong_detail | If their step matches the natural frequency, destructive interference occurs and the amplitude is damped to zero.
    wrong | wrong_detail | Their steps raise the natural frequency of the bridge until it is too high for the material.
    partial | vague | The marching makes the bridge vibrate, which isn't good for the structure.
    wrong | on_topic | The Tacoma Narrows bridge collapsed in 1940 after oscillating with a large amplitude in the wind.
- question: "Why does negative feedback make an op-amp circuit's gain predictable?"
  answer: "The open-loop gain is so large that the closed-loop gain depends almost entirely on the feedback resistors, not on the op-amp itself."
  answers: |
    correct | paraphrase | With a huge A the expression A/(1+Aβ) is nearly 1/β, so the resistor ratio sets it and chip variation barely matters.
    main | incomplete | the gain ends up fixed by the external resistors, which you can pick accurately
    contradictory | reversal | The feedback resistors are so large that the closed loop gain depends almost entirely on the op-amp's open loop gain.
    wrong | misconception | The feedback inverts the output, and a negative signal is less affected by noise than a positive one.
    contradictory | wrong_detail | Part of the output is added in phase to the input, driving the gain up until it settles at the supply rail.
    partial | vague | Some of the output is sent back to the inverting input and this affects the gain.
    wrong | on_topic | An ideal op-amp has infinite input impedance and zero output impedance.
- question: "Why does fusing light nuclei release energy?"
  answer: "The product has a higher binding energy per nucleon, so its mass is less than that of the reactants; the difference is released (E = mc²)."
  answers: |
    main | incomplete | the new nucleus weighs a bit less than what went in and the missing mass comes out as energy
    contradictory | antonym | The product has a lower binding energy per nucleon, so its mass is greater and the difference is released as E = mc².
    correct | paraphrase | Helium is more tightly bound than hydrogen isotopes, so there's a mass defect that turns into kinetic energy.
    wrong | misconception | Energy stored in the nuclear bonds is released when those bonds are broken by the collision.
    wrong | misconception | One of the protons is completely destroyed and converted to energy according to Einstein's equation.
    wrong | on_topic | Very high temperatures are needed to overcome the Coulomb repulsion between the positive nuclei.
    partial | vague | It's related to binding energy and where the nuclei sit on the curve.
- question: "A ball is thrown straight up. What is its acceleration at the top, and why?"
  answer: "9.8 m/s² downwards, because gravity still acts on it. Its velocity is zero only for an instant and is still changing."
  answers: |
    contradictory | misconception | Zero, because its velocity is zero for an instant as gravity balances the force of the throw.
    correct | paraphrase | Still g toward the ground. Its weight never switches off, and v is just passing through zero on the way to negative.
    main | terse | -9.8, gravity is the only force
    partial | one_of_two | It is 9.8 metres per second squared in the downward direction at that point.
    contradictory | self_contradiction | Gravity still acts on it at 9.8 m/s², but since it is momentarily at rest its acceleration is zero.
    contradictory | wrong_detail | 9.8 m/s² upwards, because it has not started to fall yet and gravity still acts on it.
    wrong | on_topic | At the top all of its kinetic energy has been converted into gravitational potential energy.
