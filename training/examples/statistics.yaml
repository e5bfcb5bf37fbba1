# Model-written and model-labelled.
- question: "What does the standard deviation of a data set measure?"
  answer: "How spread out the values are around the mean."
  answers: |
    correct | paraphrase | you do it on the calculator with the sigma button and it tells you roughly how far a typical result is away from the average one
    correct | terse | spread
    correct | technical | Dispersion about the centre.
    correct | contrast | Its not where the middle is, thats the mean, its whether the numbers are all bunched up close to it or scattered a long way off
    correct | typo | how spred out the valeus are from the meen
    partial | vague | its something about the differences in the numbers, you have to square things and then square root at the end which takes ages
    contradictory | contrast | Where the centre of the values is, not how spread out they are.
    contradictory | guesses | it could be the spread or it could be the most common value or how many values there are, i always get these mixed up
    wrong | on_topic | The mean is found by adding all the values in the data set and dividing by how many there are, it is a type of average
    wrong | misconception | how many mistakes the researcher made
    wrong | echo | the deviation that is standard for the data
- question: "Ice cream sales and drownings rise together. Explain why this does not show that one causes the other."
  answer: "A third variable, hot weather, increases both."
  answers: |
    correct | paraphrase | in summer when its boiling more people buy a cone and also more people go in the sea or lakes, so its the heat behind the two of them
    correct | technical | Temperature is a confounder.
    correct | typography | heat -> ice cream, heat -> swimming -> drownings
    correct | reorder | Both are increased by hot weather.
    correct | contrast | Its not the ice cream that does it, that would be silly, but on sunny days both of the numbers go up anyway because of how warm it is
    main | incomplete | the graph would show a positive correlation going up to the right but there might be some other factor affecting both that they havent measured
    contradictory | reversal | Both increase a third variable, hot weather.
    contradictory | typography | ice cream -> cramp -> drownings
    contradictory | self_contradiction | hot weather makes both go up so neither causes the other, and this proves that eating ice cream is what makes the people drown
    wrong | on_topic | Sales are measured in pounds and drownings in people so they are different variables and you would plot them on a scatter graph
    wrong | echo | they rise together but one isn't causing the other
- question: "How does a parameter differ from a statistic?"
  answer: "A parameter describes a population, while a statistic describes a sample."
  answers: |
    correct | paraphrase | the parameter is the true figure for everybody, like all the adults in the country, and the statistic is what you work out from just the ones you asked
    correct | typography | parameter = population, statistic = sample
    correct | reorder | Samples are described by statistics and populations by parameters.
    correct | extra | You use greek letters for parameters. They belong to the entire group and you dont usually know them, so you estimate with a statistic such as a mean or median from a subset.
    partial | incomplete | a statistic is a number that comes from your sample for example x bar, we did this with the heights of people in our class
    contradictory | reversal | A statistic describes a population, while a parameter describes a sample.
    contradictory | reversal | the statistic is the true figure for everybody, like all the adults in the country, and the parameter is what you work out from just the ones you asked
    contradictory | typography | parameter = sample, statistic = population
    wrong | near_word | a parameter is the distance all the way round the outside of a shape and a statistic is a fact you see on the news
    wrong | on_topic | A sample is smaller than a population.
- question: "What name is given to a distribution with two distinct peaks?"
  answer: "Bimodal"
  answers: |
    correct | terse | bimodal
    correct | typo | bi-modle
    correct | extra | you get it when two groups are mixed together like heights of kids and adults, it looks like a camel and its called bimodal
    correct | contrast | It wouldnt be normal because that only has the one hump in the middle, so this one is a bimodal distribution
    wrong | near_word | binomial
    wrong | near_word | you get it when two groups are mixed together like heights of kids and adults, it looks like a camel and its called bivariate
    contradictory | guesses | bimodal or binomial or skewed
    wrong | echo | a two-peaked distribution
    wrong | on_topic | The peak of a distribution shows where the most values are and you can see it by drawing a histogram with the frequency up the side
    contradictory | negation | Not bimodal, uniform.
- question: "How is a stratified sample taken?"
  answer: "Divide the population into groups, then sample at random from each group in proportion to its size."
  answers: |
    correct | paraphrase | say its a school you split it up in to years and pull names out a hat for every year, and the bigger years get more people picked to match there share
    correct | technical | Partition into strata and draw an SRS from each with proportional allocation.
    correct | typography | split into groups -> random pick in each, number picked = group's % of total
    correct | extra | It is fairer but takes longer. Sort everyone by age or gender, work out what fraction each category is, and choose that fraction of your sample from it using random numbers.
    main | incomplete | you put the people in to different groups first like boys and girls and then you ask some from each of them your questionnaire
    partial | incomplete | Divide the population into groups.
    contradictory | antonym | Divide the population into groups, then hand-pick the most people from the smallest group.
    contradictory | self_contradiction | split them in groups and pick randomly from every group in proportion, but you only ever use one of the groups and ignore the rest
    wrong | sibling | you get a list of everybody in alphabetical order and go down it taking every tenth name until you have got enough people
    wrong | on_topic | A population is too big in size to ask, so a sample is used.
- question: "Describe the tail of a positively skewed distribution and how its mean usually compares with its median."
  answer: "The long tail is on the right, and the mean is greater than the median."
  answers: |
    correct | paraphrase | its like wages where most are low and it trails off towards the high numbers, those few big ones drag the mean up above the median
    correct | typography | tail -> right, mean > median
    correct | reorder | The median is less than the mean, and the long tail is on the right.
    correct | contrast | The hump is on the left but the tail is not, it stretches out the other way, and the median ends up the smaller of the two averages
    correct | typography | right tail; median < mean
    partial | incomplete | skewed means its not symmetrical like the bell curve is and for positive the long thin bit goes off to the right hand side
    contradictory | typography | tail -> right, median > mean
    contradictory | reversal | The long tail is on the left, and the median is greater than the mean.
    contradictory | reversal | its like wages where most are low and it trails off towards the high numbers, those few big ones drag the median up above the mean
    wrong | misconception | all of the numbers in it are above zero so there arent any minus ones, and you find the median by putting them in order
    partial | incomplete | mean is higher
- question: "What does it mean for two events to be mutually exclusive?"
  answer: "They cannot both happen at once."
  answers: |
    correct | paraphrase | like when you roll a dice and get a 2 or a 5, getting one rules out the other on that go, so you can add the probabilities
    correct | typography | P(A and B) = 0
    correct | paraphrase | one or the other or neither, but never both
    correct | technical | They are disjoint, with an empty intersection.
    correct | counterfactual | if there was any outcome where you got the two of them together then they wouldnt be, on a venn diagram the circles dont touch
    partial | vague | they are kind of kept separate from each other, we drew venn diagrams for it and there was a formula with a plus in
    contradictory | antonym | They must both happen at once.
    wrong | sibling | like when you roll a dice and flip a coin, what you get on one makes no difference to the chance of the other so you multiply
    wrong | typography | P(A) = P(B)
    contradictory | guesses | either that they cant happen together or that they always do or that there equally likely, it was one of those in the book
    wrong | on_topic | Both events have a probability of happening between 0 and 1.
- question: "Why is it risky to use a regression line to predict far outside the range of the data?"
  answer: "The pattern may not continue there."
  answers: |
    correct | paraphrase | we only measured kids up to 12 and the line was a good fit, but people stop growing so the trend could be totally different by age 40
    correct | terse | it might curve later
    correct | technical | There is no evidence that linearity holds beyond the observed domain.
    correct | paraphrase | its called extrapolating and the relationship could level off or even go back down once your past the last point, you just dont know
    partial | vague | because its extrapolation and my teacher said that is always unreliable so you should put that in the exam when it comes up
    contradictory | antonym | The pattern is certain to continue there.
    contradictory | self_contradiction | the trend might not carry on out there, although a regression line always stays true for every value however far you go
    wrong | on_topic | A regression line goes through the mean point and shows the pattern in the data, and the range is the biggest take away the smallest
    wrong | misconception | your ruler isnt long enough
    wrong | echo | Predicting far outside the range is a risk.
- question: "What is the term for the difference between an observed value and the value a model predicts?"
  answer: "A residual"
  answers: |
    correct | terse | residual
    correct | typo | the residuel
    correct | extra | on the scatter graph its the up and down gap from the dot to the line, called the residual, it can be positive or negative
    correct | contrast | thats a residual not an outlier, an outlier is only when the gap is really big compared to all the other points
    wrong | near_word | a reciprocal
    wrong | sibling | on the scatter graph its the up and down gap from the dot to the line, called the intercept, it can be positive or negative
    contradictory | guesses | variance, residual or range
    wrong | echo | you take the value that was observed and the value that the model predicts and then you find the difference between the two
    wrong | sibling | the gradient
    correct | typography | observed - predicted = residual
- question: "Ten is added to every value in a data set. What happens to the mean and to the range?"
  answer: "The mean rises by 10 and the range is unchanged."
  answers: |
    correct | paraphrase | everything just slides along the number line so the average is ten more, but the biggest and smallest are still the same distance apart as before
    correct | typography | mean +10, range +0
    correct | reorder | The range does not change but the mean goes up by ten.
    correct | extra | i tried it with 1 2 3 and then 11 12 13, the mean went from 2 to 12 so up ten and range was 2 both times
    partial | incomplete | to get the mean you add them up and divide so if there all ten bigger it will come out ten bigger as well
    partial | incomplete | range stays put
    contradictory | reversal | The range rises by 10 and the mean is unchanged.
    contradictory | typography | mean +10, range +10
    contradictory | number | everything just slides along the number line so the average is ten times more, and the biggest and smallest get further apart than before
    wrong | on_topic | The mean is an average and the range is a measure of spread and you should always give both when comparing two data sets
- question: "Why might an online poll that readers choose to answer be biased?"
  answer: "People with strong opinions are more likely to respond, so the sample does not represent the population."
  answers: |
    correct | paraphrase | most people just scroll past and only the ones who are really angry or really keen bother clicking, so what you get isnt typical of the public
    correct | technical | Self-selection over-represents extreme views relative to the target population.
    correct | reorder | Those who dont care much are less likely to respond, which leaves a sample unlike the population.
    correct | typo | only peple with strong opinyons anser so its not representitive
    main | incomplete | polls are used a lot before elections and they are cheap to do online but the sample wont be representative of everyone
    main | incomplete | mainly people who feel strongly reply
    contradictory | antonym | People with strong opinions are less likely to respond, so the sample represents the population well.
    contradictory | self_contradiction | only the passionate ones vote so it doesnt reflect everybody, but everyone is just as likely to vote so it reflects everybody fine
    wrong | on_topic | The population is all the people and the sample is the ones who respond, and their opinions can be put into a pie chart
    wrong | echo | readers choose to answer it online so there's bias
    wrong | misconception | the computer might add the votes up wrong or the website could crash half way through and then they would have to start again
- question: "In a histogram with unequal class widths, what represents the frequency?"
  answer: "The area of each bar."
  answers: |
    correct | terse | area
    correct | typography | bar width x bar height = frequency
    correct | contrast | its not the height like in a normal bar chart, that is the frequency density, you have to look at the area of the bars
    correct | paraphrase | the bars all touch because its continuous and its how much space each rectangle covers that tells you how many are in that class
    contradictory | reversal | its not the area like in a normal bar chart, that is the frequency density, you have to look at the height of the bars
    wrong | sibling | The width of each bar.
    wrong | typography | bar height / bar width = frequency
    contradictory | guesses | height or area or width
    partial | vague | how big the bar is
    wrong | on_topic | Histograms are for grouped continuous data like times or weights and each bar is one class, there shouldnt be any gaps between them
- question: "What does the central limit theorem say about sample means?"
  answer: "For large samples they are approximately normally distributed, whatever the shape of the population."
  answers: |
    correct | paraphrase | even if the thing your measuring is really lopsided, when you take lots of people each time and plot the averages you get near enough a bell curve
    correct | technical | Asymptotically Gaussian for any parent distribution with finite variance.
    correct | typography | big n -> means ~ normal, any population
    correct | contrast | The original data doesnt need to be normal or even symmetrical, but the means will be roughly normal so long as n is over about 30
    main | incomplete | its one of the most important theorems and gets used in hypothesis tests, it says they follow a normal distribution
    partial | vague | they settle into a certain shape
    contradictory | reversal | For large samples the population becomes normally distributed, while the sample means can have any shape.
    contradictory | negation | when you take lots of people each time and plot the averages they only make a bell curve if the thing your measuring was already a bell curve
    wrong | misconception | there is a limit on how many samples you are allowed to take and you have to choose them from the centre of the list
    wrong | on_topic | Large samples from a population normally cost more.
- question: "List three ways in which a graph can mislead."
  marks: 3
  points: ["vertical axis does not start at zero", "uneven scale intervals", "missing labels or units", "3D effects or pictures distort sizes", "only selected data are shown"]
  answers: |
    +++-- | paraphrase | 1 the side begins at like 90 so a tiny gap looks massive 2 it goes up 1,2,5,20 with the same spacing 3 it doesnt say what the numbers are measuring
    ---++ | paraphrase | adverts do this alot, they tilt the pie chart so the front slice looks bigger and they leave out the years when sales were bad
    +++++ | all | truncated y-axis, irregular scale, unlabelled axes, perspective distortion, cherry-picking
    +---- | repeat | 1. y axis doesnt start at 0 2. the bottom of the bars is chopped off 3. the scale begins half way up
    ----- | vague | it can be drawn badly or be confusing to look at so people get the wrong idea, newspapers sometimes do it on purpose
    x-+-- | mixed | Starting the vertical axis at zero misleads people, and so does having no units.
    -+--+ | typo | unevan scale, only showing sum of the data
    ----- | on_topic | A graph has a vertical axis and a horizontal axis with a scale and labels and the data is shown as bars or points
    +--+- | typography | y starts > 0; 3D bars -> look bigger
    --+-- | repeat | no labels, no units
- question: "Define nominal, ordinal, discrete and continuous data."
  marks: 4
  points: ["nominal is categories with no order", "ordinal is categories in a ranked order", "discrete takes only separate, countable values", "continuous takes any value in a range"]
  answers: |
    ++++ | paraphrase | nominal is just names like eye colour where none comes first, ordinal goes in a sequence like small medium large, discrete you count in whole steps and continuous can be any decimal
    xx++ | reversal | ordinal is just names like eye colour where none comes first, nominal goes in a sequence like small medium large, discrete you count in whole steps and continuous can be any decimal
    ++xx | reversal | Nominal: unordered categories. Ordinal: ranked categories. Discrete: any value in a range. Continuous: separate countable values.
    ++++ | typography | nominal = unranked labels, ordinal = ranked labels, discrete = counted, continuous = measured on an unbroken scale
    ---+ | near_word | discrete is data that you keep private like peoples medical records, and continuous can be anything in between two numbers like 1.7324 metres
    ---- | vague | the first two are more wordy and the last two are more mathsy and you need to know which to pick the right chart
    -+-- | repeat | ordinal groups have an order, you can rank them
    +-+- | contrast | Nominal groups cannot be ranked. Discrete is not any value but only set ones like 1, 2 or 3.
    ---- | echo | continuous data continues and nominal data is nominal
    -+-+ | typo | ordnal is catagories in order, continous is any valu in a range
- question: "Give three faults that a questionnaire item can have."
  marks: 3
  points: ["leading question", "overlapping response options", "options do not cover every answer", "no time frame", "too personal", "asks two things at once"]
  answers: |
    +++--- | paraphrase | 1 it pushes you to agree like dont you think 2 the boxes go 0-5 and 5-10 so 5 is in both 3 theres nowhere to tick if you never do it
    ---+++ | paraphrase | it says how often but not if its per week or month, it could be nosy like asking your weight, or its really a pair of questions stuck together
    ++++++ | all | loaded wording, classes not mutually exclusive, not exhaustive, no reference period, intrusive, double-barrelled
    -+---- | repeat | 1. the boxes overlap 2. the same age is in two different boxes 3. you could tick two of them for one number
    --+--- | sibling | there are gaps between the boxes so some people have none to tick
    ------ | vague | the question could be bad or the boxes could be wrong, thats why you should do a pilot study on a few friends first
    +--+-- | typo | leeding question, no time fraim
    ------ | on_topic | A questionnaire has questions with response options and takes less time than a personal interview.
    x---+- | mixed | a good question should lead people to the answer you want so thats not a fault, but it is one if its embarrassing and private
    +----+ | terse | biased wording; two questions in one
- question: "Class A's marks have median 62 and interquartile range 8. Class B's have median 55 and interquartile range 20. Make two comparisons in context."
  marks: 2
  points: ["class A scored higher on average", "class A's marks were more consistent / class B's were more spread out"]
  answers: |
    ++ | paraphrase | looking at the numbers A generally did better in the test, and they all got fairly similar scores where B was all over the place
    ++ | reorder | B typically scored lower and varied more.
    xx | reversal | A typically scored lower and varied more.
    +x | mixed | A did better overall because 62 beats 55 but B were more consistent since they have got 20 and A only has 8
    ++ | typography | average: A > B, spread: B > A
    x+ | typography | average: B > A, spread: B > A
    -- | echo | Class A has a median of 62 and a interquartile range of 8 and class B has a median of 55 and 20 for theirs
    +- | repeat | 1. A got the better marks on the whole 2. B got the worse marks on the whole so they should of revised more
    -+ | terse | A less variable
    -- | vague | the classes did differently
- question: "Give two advantages of taking a sample rather than a census."
  marks: 2
  points: ["cheaper", "quicker", "less data to process", "does not use up every item when testing is destructive"]
  answers: |
    ++-- | paraphrase | a census is when you ask everybody, with a sample you dont have to pay as many interviewers and you get the results back in days not months
    --++ | paraphrase | 1 fewer forms to type up and analyse 2 if your testing how long light bulbs last you still have some left to sell
    ++++ | all | saves money, saves time, smaller dataset, doesn't destroy the whole batch
    ++-- | reorder | A census costs more and takes longer.
    xx-- | reversal | A census costs less and is over sooner.
    -+-- | repeat | 1. its faster 2. it doesnt take up as much time because you arent going round every single house in the country
    ---- | vague | its just better and more sensible for most things, the government only does a census once every ten years in this country
    +x-- | mixed | cheaper but slower
    +--- | typography | cost: sample < census
    ---- | on_topic | A sample should be picked at random from the sampling frame.
- question: "What do the left whisker's end, the line inside the box and the length of the box show on a horizontal box plot with no outliers?"
  marks: 3
  points: ["the left whisker ends at the minimum", "the line inside the box is the median", "the length of the box is the interquartile range"]
  answers: |
    +++ | paraphrase | the far left tip is the smallest result anyone got, the line is the middle value when there in order and the box is how wide the central half of the data is
    +++ | terse | min, median, IQR
    +xx | reversal | The whisker ends at the minimum, the line is the interquartile range and the box length is the median.
    +-+ | typography | left end = lowest, box = Q3 - Q1
    +x+ | near_word | you draw it on graph paper with a scale underneath, whisker end is the lowest value, line in the box is the mean and the box is the interquartile range
    -+- | contrast | The line is the median, not the mean.
    --- | vague | they show the different important numbers from the data so that you can compare two groups easily by putting one above the other
    x+- | mixed | left whisker is the biggest value and the line's the 50th percentile
    --+ | repeat | the box is the IQR, it goes from the lower quartile to the upper quartile so you take one away from the other
    --- | echo | a whisker, a line and a box
