# Model-written and model-labelled.
- question: "What is an entrepreneur?"
  answer: "Someone who takes a risk to start their own business, usually in the hope of making a profit."
  answers: |
    main | informal | person who starts a business
    correct | paraphrase | they gamble their own money setting up a company to try and earn more
    main | typo | sets up there own compny
    wrong | misconception | a rich person
    wrong | sibling | someone who works for a business
    partial | extra_only | a risk taker
    wrong | sibling | a manager hired to run a shop
    partial | extra_only | alan sugar
    partial | vague | a business person
    contradictory | antonym | somone who closes businesses down
- question: "What is the difference between revenue and profit?"
  answer: "Revenue is all the money coming in from sales; profit is what is left after costs are taken away."
  answers: |
    correct | paraphrase | revenue is total takings, profit is that minus what you spent
    main | terse | profit = revenue - costs
    contradictory | reversal | profit is all the money in and revenue is whats left
    main | typo | revenew is before expences
    partial | one_of_two | revenue is the money you get from selling things
    contradictory | negation | same thing
    wrong | misconception | revenue is the money you spend
    contradictory | antonym | profit is revenue plus costs
    partial | vague | profit is smaller
    main | informal | you only get to keep the profit because the rest goes on bills and wages
- question: "What is the difference between a need and a want?"
  answer: "A need is essential for survival (food, water, shelter); a want is something we would like but can live without."
  answers: |
    correct | paraphrase | you'd die without needs, wants are just nice to have
    main | example | need is like water, want is like an xbox
    contradictory | reversal | wants are essential and needs are extras
    main | typo | needs are nessesary
    partial | one_of_two | a want is something you would like
    wrong | misconception | wants cost more
    wrong | echo | a need is what you need and a want is what you want
    correct | typo | have to have it to live vs dont realy have to
    partial | vague | one is more important
    wrong | misconception | adults have needs and kids have wants
- question: "How is a service different from a good?"
  answer: "A good is a physical item you can touch; a service is something done for you, such as a haircut."
  answers: |
    correct | paraphrase | goods are objects, services are jobs people do for you
    main | terse | you cant touch it
    contradictory | reversal | a service is physical and a good isnt
    main | example | a bus ride vs a chocolate bar
    wrong | misconception | services are free
    wrong | misconception | a good is better quality
    main | technical | its intangible
    partial | vague | you get them in diffrent ways
    wrong | sibling | a service is in a church
    correct | typo | a servise is an action you pay for, a good is a thing you hold
- question: "What is opportunity cost?"
  answer: "The next best alternative that is given up when a choice is made."
  answers: |
    main | informal | what you miss out on
    correct | paraphrase | the second best option you lose by picking something
    wrong | misconception | how much an oppertunity costs
    main | example | if you buy a game you cant buy the shoes so its the shoes
    wrong | sibling | the price of the thing you chose
    partial | vague | its about choices
    main | typo | the thing you sacrafice
    contradictory | antonym | the best option, the one you pick
    wrong | sibling | money you already spent and cant get back
    partial | incomplete | an alternative
- question: "What is the basic economic problem?"
  answer: "Scarcity: wants are unlimited but resources are limited, so choices have to be made."
  answers: |
    main | terse | scarcity
    correct | paraphrase | people want endless things and theres only so much so we must choose
    contradictory | reversal | unlimited resources and limited wants
    main | typo | not enuf stuff for evryone to have wat they want
    wrong | misconception | inflation
    wrong | misconception | the goverment is in debt
    partial | extra_only | making choices
    partial | vague | resources
    wrong | on_topic | prices are too high and wages are too low
    main | terse | finite resources infinite wants
- question: "What is inflation?"
  answer: "A sustained rise in the general level of prices, which means money buys less."
  answers: |
    main | terse | prices going up
    correct | paraphrase | everything keeps getting dearer so your pound is worth less
    contradictory | antonym | prices going down
    main | typo | money looses its value
    wrong | misconception | blowing up a baloon
    partial | vague | prices changing
    wrong | sibling | when wages go up
    main | example | like how freddos used to be 10p and now there 30p and its the same with everything
    contradictory | antonym | when money buys more
    wrong | sibling | when the economy grows
- question: "What is a recession?"
  answer: "A period when the economy shrinks: GDP falls for two quarters in a row. Unemployment usually rises."
  answers: |
    main | informal | the economy gets smaller
    correct | paraphrase | six months of falling output, and people lose jobs
    contradictory | antonym | when the economy grows fast
    main | typo | negitive growth
    partial | extra_only | more unemployment
    wrong | near_word | break time
    wrong | sibling | when prices rise
    partial | vague | a bad time
    main | paraphrase | the country is making and spending less than it was before
    wrong | near_word | when your hair goes back
- question: "What does GDP measure?"
  answer: "The total value of all goods and services produced in a country in a year."
  answers: |
    correct | paraphrase | what everything a nation makes in 12 months is worth
    main | informal | size of the economy
    main | typo | how much money a cuntry makes
    wrong | misconception | how much money the government has in the bank
    wrong | sibling | how fast prices are riseing
    partial | vague | money
    wrong | sibling | how happy and healthy people are
    wrong | wrong_detail | the total value of goods imported in a year
    wrong | near_word | data protection
    main | terse | national output
- question: "What is an export?"
  answer: "A good or service sold to another country."
  answers: |
    correct | paraphrase | stuff we sell abroad
    contradictory | antonym | something bought from another country
    main | typo | things sent out of the cuntry
    partial | incomplete | something you sell
    wrong | near_word | someone who knows alot
    wrong | misconception | a place for ships
    main | example | like scotland shipping whisky to japan
    partial | vague | trade
    contradictory | reversal | goods other countries sell to us
    correct | typo | prodducts sold overseas
- question: "Why might a government put a tariff on imports?"
  answer: "To make foreign goods dearer so that people buy from home producers, protecting domestic jobs. It also raises revenue."
  answers: |
    main | informal | so we buy our own countrys stuff
    correct | paraphrase | imports cost more so local firms get the sales and keep their workers, and it brings in tax
    main | typo | protect are buisnesses
    contradictory | antonym | to make foreign goods cheaper
    main | terse | to raise money
    wrong | misconception | to check they are safe
    contradictory | antonym | to encorage more imports
    partial | vague | to help the country
    wrong | echo | so that imports have a tariff on them
    wrong | sibling | to set your phone bill
- question: "What is a subsidy?"
  answer: "Money given by the government to producers to lower their costs and encourage production."
  answers: |
    main | informal | government pays a business to help it
    correct | paraphrase | state cash for firms so its cheaper to make things and they make more
    contradictory | reversal | money businesses pay to the government
    main | typo | a grant from the goverment
    wrong | near_word | a company owned by another company
    partial | vague | extra money
    wrong | sibling | a loan from the bank
    wrong | sibling | a limit on imports
    main | example | farmers getting paid by the state to keep food cheap
    partial | extra_only | it lowers costs
- question: "How does competition benefit consumers?"
  answer: "Firms must cut prices and improve quality to win customers, and there is more choice."
  answers: |
    main | terse | cheaper prices
    correct | paraphrase | businesses try to beat each other so you get better cheaper things and more options
    main | typo | more choise
    contradictory | antonym | prices go up
    wrong | near_word | you can win a prize
    partial | vague | its better for them
    wrong | on_topic | businesses make more profit
    main | informal | shops have to try harder to make their stuff good or you'll go somewhere else
    contradictory | antonym | less choice and worse qualaty
    wrong | on_topic | it keeps you fit
- question: "What is interest on a loan?"
  answer: "The cost of borrowing: an extra amount, usually a percentage, paid to the lender on top of what was borrowed."
  answers: |
    main | informal | extra money you pay back
    correct | paraphrase | the % the bank charges you for lending it
    wrong | misconception | when your intrested in getting one
    contradictory | reversal | extra money the bank pays you for borrowing
    main | typo | the fee for borowing
    partial | vague | a percentage
    wrong | sibling | the amount you borrowed
    wrong | sibling | how long you have to pay it back
    main | example | borrow 100 and give back 110, its the 10
    wrong | sibling | a fine for paying late
- question: "How does a credit card differ from a debit card?"
  answer: "A debit card takes money straight from your own account; with a credit card you borrow and pay it back later."
  answers: |
    main | informal | credit is borrowed money
    correct | paraphrase | debit spends what you already have, credit is a loan you repay
    contradictory | reversal | debit is borrowing and credit is your own money
    main | typo | you pay later with creddit
    wrong | misconception | credit cards are free money
    wrong | misconception | only debit is contactless
    partial | vague | the money comes from diffrent places
    main | paraphrase | debit comes out your bank right away but the other one doesnt
    wrong | on_topic | both have a pin
    wrong | misconception | credit cards are for rich people
- question: "What is an overdraft?"
  answer: "An arrangement with a bank that lets you spend more than you have in your account, up to a limit. Interest is usually high."
  answers: |
    main | informal | going into minus in your bank
    correct | paraphrase | bank lets you take out more than your balance up to a set amount
    contradictory | antonym | when you have extra money left in your account
    main | typo | spending more then youve got in your acount
    partial | extra_only | it has high interest
    wrong | sibling | a loan to buy a house
    wrong | near_word | the first go at an essay
    partial | vague | something from the bank
    main | terse | allowed negative balance
    wrong | sibling | a regular payment that goes out each month
- question: "What is a mortgage?"
  answer: "A long-term loan for buying a property. The lender can take the property if it is not repaid."
  answers: |
    main | terse | house loan
    main | typo | money you borow to get a home
    correct | paraphrase | you borrow for years to buy a house and lose it if you dont pay
    wrong | misconception | rent
    partial | incomplete | a loan
    wrong | sibling | insurance for your house
    wrong | sibling | tax you pay on your house to the council
    partial | vague | somthing your parents pay every month
    main | informal | paying the bank back bit by bit for your house
    wrong | near_word | where dead bodies go
- question: "What is the difference between gross pay and net pay?"
  answer: "Gross pay is before deductions such as tax; net pay is what you take home afterwards."
  answers: |
    correct | paraphrase | gross is the full amount, net is after tax comes off
    contradictory | reversal | net is before tax gross is after
    main | terse | net is after tax
    main | typo | gross hasnt had anything took off yet
    wrong | misconception | gross is for disgusting jobs
    wrong | misconception | net pay is paid online
    partial | vague | gross is more
    wrong | sibling | gross is yearly and net is monthly
    partial | vague | tax
    correct | informal | gross = what you earn, net = what actually lands in your bank
- question: "Why do people make a budget?"
  answer: "To plan their spending against their income, so that they do not run out of money or get into debt."
  answers: |
    main | informal | so they dont overspend
    correct | paraphrase | work out whats coming in and going out to avoid owing money
    main | typo | to keep track of there money
    contradictory | antonym | so they can spend more than they earn
    wrong | misconception | to get paid more
    partial | vague | its sensible
    wrong | misconception | so things in the shop are cheeper
    main | paraphrase | you know how much you can afford on each thing and still have some left
    wrong | near_word | they want a pet bird
    partial | vague | money
- question: "What does 'unlimited liability' mean for a sole trader?"
  answer: "The owner is personally responsible for all the business's debts and could lose their own possessions, such as their house."
  answers: |
    main | informal | you could lose your house if it goes bust
    correct | paraphrase | whatever the business owes you have to pay from your own stuff
    contradictory | antonym | you only lose what you put in
    main | typo | the debts are all yors
    wrong | misconception | you can borrow as much as you want
    wrong | near_word | you can tell unlimited lies
    partial | vague | its risky
    wrong | on_topic | you keep all the profit and make all the decisions
    partial | vague | your responsible for the business
    main | terse | personal assets at risk
- question: "Give one advantage of a partnership over being a sole trader."
  answer: "The workload and risk are shared, and partners bring more money and a wider range of skills."
  answers: |
    main | terse | more ideas
    main | typo | you can split the work
    main | informal | two people can put in more cash than one
    correct | paraphrase | you share the jobs and losses and get extra capital and expertise
    contradictory | antonym | you keep all the profit
    contradictory | antonym | you make all the desisions yourself
    wrong | on_topic | you might argue
    partial | vague | its easier
    wrong | echo | you have a partner
    wrong | misconception | you dont pay tax
- question: "What is a stakeholder?"
  answer: "Anyone with an interest in or affected by a business, e.g. employees, customers, suppliers and the local community."
  answers: |
    main | informal | someone affected by the business
    correct | paraphrase | any person or group the company matters to like staff or buyers
    wrong | sibling | someone who owns shares
    wrong | junk | person holding a steak
    main | typo | has an intrest in the compeny
    partial | extra_only | customers
    wrong | sibling | the boss
    contradictory | antonym | someone who has nothing to do with the business
    partial | vague | a person in business
    main | example | workers, customers, neighbours, basically everyone who cares what it does
- question: "What is a franchise?"
  answer: "The right to trade under an established business's name and sell its products, in return for fees and royalties."
  answers: |
    main | informal | paying to use another companys brand
    correct | paraphrase | you open your own branch of a known firm and give them a cut
    partial | extra_only | mcdonalds
    main | typo | buying the rite to run a shop like subway
    wrong | misconception | a french company
    wrong | sibling | when one business buys another
    contradictory | wrong_detail | copying a famous brand without permission
    partial | vague | a chain
    wrong | sibling | a business owned by two people
    wrong | on_topic | a series of movies
- question: "What is primary market research?"
  answer: "Collecting new information first-hand for your own purpose, e.g. through questionnaires or focus groups."
  answers: |
    main | informal | research you do yourself
    correct | paraphrase | getting fresh data directly by asking customers
    contradictory | sibling | using data someone else already collected
    main | typo | going out and doing servays
    wrong | misconception | research about primary schools
    wrong | misconception | the most important research
    partial | vague | finding out about customers
    main | technical | field research
    contradictory | sibling | looking it up on the internet
    partial | vague | getting infomation
- question: "What is a target market?"
  answer: "The particular group of customers that a product is aimed at."
  answers: |
    correct | paraphrase | who your trying to sell to
    correct | typo | the peple its made for
    main | example | like toys being meant for kids
    wrong | misconception | how much you want to sell
    wrong | misconception | a supermarket in america
    partial | vague | customers
    wrong | sibling | the other businesses you compete with
    wrong | sibling | the place where you sell it
    main | terse | intended audience
    contradictory | antonym | everybody, no particular group
- question: "What is a USP?"
  answer: "Unique selling point: a feature that makes a product different from its competitors."
  answers: |
    main | terse | unique selling point
    main | informal | what makes it stand out
    correct | paraphrase | something yours has that rival ones dont
    wrong | near_word | a memory stick
    contradictory | antonym | a feature all the products have
    wrong | wrong_detail | usual selling price
    main | typo | the speshal thing about your product
    partial | vague | a feature
    wrong | near_word | delivery company
    partial | vague | helps it sell
- question: "Why is brand loyalty valuable to a business?"
  answer: "Customers keep coming back rather than switching to rivals, even if the price goes up."
  answers: |
    main | terse | repeat purchases
    correct | paraphrase | people stick with you and not competitors even when you charge more
    main | typo | they keep bying from you
    contradictory | antonym | customers try lots of different brands
    wrong | misconception | the workers wont leave
    partial | vague | more money
    wrong | echo | because customers are loyal to the brand
    main | informal | like apple fans always get the next iphone no matter what
    wrong | on_topic | the logo looks good
    partial | vague | its good for there reputation
- question: "Which term describes buying and selling over the internet?"
  answer: "E-commerce"
  answers: |
    correct | typo | ecomerce
    correct | paraphrase | electronic commerce
    main | informal | online shopping
    main | technical | e-tailing
    wrong | near_word | email
    partial | extra_only | amazon
    wrong | sibling | advertising
    wrong | near_word | economics
    partial | incomplete | commerce
    contradictory | guesses | retail or ecommerce or wholesale
- question: "What is a fixed cost?"
  answer: "A cost that stays the same however much the business produces, e.g. rent."
  answers: |
    correct | paraphrase | doesnt change with output
    main | informal | you pay the same no matter what
    contradictory | sibling | a cost that goes up the more you make
    partial | extra_only | rent
    wrong | misconception | the cost of fixing things
    main | typo | a bill that dosnt chainge
    wrong | misconception | a price customers cant haggle on
    correct | informal | youve got to pay it the same whether you sell 0 or 1000
    wrong | sibling | what you pay once to start up
    partial | vague | a cost you have to pay
- question: "What does it mean to break even?"
  answer: "Total revenue equals total costs, so the business makes neither a profit nor a loss."
  answers: |
    main | terse | no profit no loss
    correct | paraphrase | money in is exactly the same as money out
    main | typo | you just cover your costs
    contradictory | antonym | when you make a big profit
    wrong | near_word | going bankrupt
    wrong | misconception | spliting the money equally
    contradictory | wrong_detail | revenue is less than costs
    partial | vague | when its equal
    main | informal | youve earned back what you spent but nothing extra yet
    contradictory | wrong_detail | when profit equals costs
- question: "How does division of labour raise output?"
  answer: "Each worker specialises in one task and becomes quicker and more skilled at it; no time is lost switching between jobs."
  answers: |
    main | informal | you get really fast at your one job
    correct | paraphrase | everybody repeats a single step so they get good at it and dont waste time swapping
    main | typo | specialisashun makes them beter at it
    contradictory | antonym | each worker makes the whole product
    partial | incomplete | the work is split up
    wrong | misconception | they hire more people
    wrong | on_topic | it gets borring
    wrong | echo | they make more stuff
    wrong | near_word | the labour party splits
    main | terse | practice at one task
- question: "What is commission?"
  answer: "Pay based on how much an employee sells, usually a percentage of each sale."
  answers: |
    correct | paraphrase | you get a cut of whatever you sell
    main | informal | sell more earn more
    wrong | sibling | pay for each hour you work
    wrong | sibling | a fixed amount every year
    main | typo | a bonus for evry sale
    partial | vague | extra money
    wrong | near_word | being allowed to do somthing
    wrong | wrong_detail | pay based on how many items you make
    main | example | estate agent gets 1% of the house price
    partial | vague | a way of getting paid
- question: "What does it mean to be made redundant?"
  answer: "You lose your job because the job itself is no longer needed, not because of anything you did wrong."
  answers: |
    main | informal | they dont need you any more so you have to go
    correct | paraphrase | let go since your role doesnt exist now, its not your fault
    contradictory | sibling | sacked for bad behaviour
    partial | incomplete | you lose your job
    wrong | sibling | you quit
    wrong | sibling | to old to work so you get a pension
    main | typo | layed off
    contradictory | antonym | promoted
    main | example | the factory gets a robot to do it so your job is gone
    wrong | sibling | moved to a different office
- question: "Give one benefit to a business of having motivated staff."
  answer: "They work harder, so productivity rises. They are also less likely to leave or take days off."
  answers: |
    main | terse | work harder
    main | typo | they wont quit
    main | informal | more gets done
    correct | paraphrase | higher output and people stay and turn up
    partial | vague | they are happy
    wrong | echo | they are motivated
    contradictory | antonym | higher staff turnover
    wrong | on_topic | you can give them bonuses and praise
    wrong | misconception | you dont have to pay them
    main | paraphrase | they put more effort in with customers so the service is better
- question: "What is the purpose of a business plan?"
  answer: "It sets out the aims of the business and how it will achieve them, which reduces risk and helps persuade banks to lend."
  answers: |
    main | informal | to get a loan
    main | typo | so you no your goals and how to reach them
    correct | paraphrase | maps out what youll do and how so its less likely to fail and lenders trust you
    wrong | misconception | a drawing of the bilding
    partial | vague | to help the business
    wrong | echo | to plan the business
    contradictory | misconception | it guarantees you make a profit
    wrong | sibling | to advertise to customers
    main | paraphrase | shows investors youve thought it all through
    wrong | sibling | tells staff what shifts there on
- question: "Why do governments tax cigarettes heavily?"
  answer: "To discourage smoking by raising the price, and to raise money towards the health costs it causes."
  answers: |
    main | informal | so less people smoke
    correct | paraphrase | makes them dear so people quit and it pays for treating smokers
    main | typo | to get money for the nhs
    contradictory | antonym | to get more people to smoke
    partial | vague | because there bad
    wrong | misconception | they cost a lot to make
    contradictory | reversal | to give money to the tobacco companys
    main | terse | puts people off
    wrong | echo | so there is a lot of tax on them
    wrong | on_topic | you have to be 18
