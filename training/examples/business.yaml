# Model-written and model-labelled.
- question: "How does price skimming differ from penetration pricing?"
  answer: "Skimming launches at a high price; penetration pricing launches at a low price."
  answers: |
    correct | reorder | A low launch price is penetration, a high one is skimming.
    correct | paraphrase | With the first you start dear, with the second you come in cheap.
    correct | typography | at launch: skimming price > penetration price
    correct | contrast | Penetration doesn't start expensive as skimming does, it starts cheap.
    correct | typo | skiming starts hi, penatrashun starts lo
    contradictory | reversal | Skimming launches at a low price; penetration pricing launches at a high price.
    contradictory | reversal | With the first you come in cheap, with the second you start dear.
    contradictory | typography | at launch: penetration price > skimming price
    partial | incomplete | Skimming means charging a lot at first.
    partial | vague | they start at different price levels
    wrong | on_topic | Both are used when a firm launches a product.
- question: "What is a manager's span of control?"
  answer: "The number of staff who report directly to the manager."
  answers: |
    correct | paraphrase | How many people are immediately under them.
    correct | terse | number of direct reports
    correct | reorder | The manager directly supervises this many employees.
    correct | contrast | Not the number of layers, but how many workers answer straight to one boss.
    correct | typo | how meny subordinits they direckly manij
    contradictory | reversal | The number of staff to whom the manager directly reports.
    contradictory | reversal | How many bosses sit immediately above them.
    contradictory | guesses | how many staff report to them, or their budget, or how long they've been there
    partial | vague | to do with the people under them
    wrong | on_topic | The number of hours the manager and staff work.
    wrong | echo | The span that a manager controls.
- question: "What is the term for a share of company profit paid to shareholders?"
  answer: "Dividend"
  answers: |
    correct | typo | divvydent
    correct | typo | dividund
    correct | contrast | a dividend, not interest
    correct | paraphrase | A dividend, whether interim or final.
    correct | extra | The board decides it each year. It's called a dividend.
    wrong | near_word | division
    wrong | near_word | divestment
    wrong | sibling | debenture
    contradictory | guesses | dividend or royalty or commission
    contradictory | contrast | interest, not a dividend
    wrong | echo | shareholder profit share
- question: "Give the main benefit and the main risk of just-in-time stock control."
  answer: "Storage costs are lower, but a late delivery can halt production."
  answers: |
    correct | paraphrase | You save on warehousing, though the line stands idle if a supplier lets you down.
    correct | typography | + cheap storage; - delay -> output stops
    correct | reorder | Production may be halted by a late delivery, yet less is spent on storage.
    correct | technical | It minimises inventory holding costs while exposing output to supply disruption.
    correct | double_negation | Less is paid for storage, but you can't be sure a delayed lorry won't stop the factory.
    contradictory | antonym | Storage costs are higher, but a late delivery cannot halt production.
    contradictory | self_contradiction | Storage is cheaper and late parts stop work, though you spend more on storage.
    contradictory | reversal | The risk is paying more for warehouses and the benefit is being safe from supplier delays.
    partial | incomplete | no big warehouse to pay for
    partial | incomplete | If parts come late you can't make anything.
    wrong | on_topic | It was developed for production and delivery at Toyota.
    wrong | on_topic | Staff have to clock in punctually.
- question: "What are economies of scale?"
  answer: "Average cost falls as output rises."
  answers: |
    correct | paraphrase | The more you make, the cheaper each one is to produce.
    correct | reorder | A small producer has higher unit costs than a large one.
    correct | typography | more output -> lower cost per unit
    correct | contrast | Cost per item drops with size, not total cost.
    correct | extra | Supermarkets buy in bulk. Being bigger brings their unit costs down. They also advertise.
    contradictory | antonym | Average cost rises as output rises.
    contradictory | reversal | A large producer has higher unit costs than a small one.
    contradictory | typography | less output -> lower cost per unit
    partial | vague | advantages of being big
    wrong | on_topic | A scale for measuring the average output of economies.
    wrong | on_topic | when a country's GDP grows
- question: "What happens to the price of existing bonds when interest rates rise, and why?"
  answer: "It falls, because new bonds pay more and so the old ones are less attractive."
  answers: |
    correct | paraphrase | They get cheaper, as investors can earn a better return on fresh issues.
    correct | reorder | New bonds are more attractive than old ones since they pay more, so the old price drops.
    correct | technical | Their fixed coupons are discounted at a higher yield, reducing market value.
    correct | typography | rates up -> new bonds pay > old -> old price down
    contradictory | reversal | It rises, because old bonds pay more and so the new ones are less attractive.
    contradictory | typography | rates up -> old bonds pay > new -> old price up
    contradictory | guesses | could fall, rise or stay put depending on new bonds
    contradictory | self_contradiction | It falls as new bonds pay more, so the old ones sell for more than before.
    partial | incomplete | falls
    partial | incomplete | Newer ones offer better interest.
    wrong | on_topic | New bonds are issued by governments and companies.
- question: "What is the term for how easily an asset can be turned into cash?"
  answer: "Liquidity"
  answers: |
    correct | typo | likwidaty
    correct | paraphrase | how liquid it is
    correct | contrast | liquidity rather than solvency
    correct | typo | its liquiddidy
    wrong | near_word | liquidation
    wrong | near_word | liability
    wrong | sibling | gearing
    contradictory | guesses | solvency, liquidity or profitability
    contradictory | negation | It's not liquidity.
    wrong | echo | ease of turning into cash
- question: "In a licensing deal for a patent, who pays whom, and for what?"
  answer: "The licensee pays the patent owner for the right to use the invention."
  answers: |
    correct | reorder | The patent owner is paid by the licensee for the right to use the invention.
    correct | paraphrase | The firm wanting to exploit the idea hands royalties to its holder in return for permission.
    correct | typography | licensee -> fee -> owner; owner -> right to use -> licensee
    correct | contrast | The user pays the holder, not to buy the patent but to be allowed to use it.
    correct | technical | The licensor receives royalties from the licensee for granting exploitation rights.
    contradictory | reversal | The patent owner pays the licensee for the right to use the invention.
    contradictory | reversal | The licensee is paid by the patent owner for the right to use the invention.
    contradictory | reversal | The inventor hands royalties to the firm that wants the idea.
    partial | incomplete | The licensee pays the owner.
    partial | vague | money changes hands to use something
    wrong | on_topic | A patent on an invention lasts twenty years.
- question: "Why do shops sell loss leaders?"
  answer: "To attract customers who then buy other, profitable goods."
  answers: |
    correct | paraphrase | The bargain gets people through the door and they fill their basket with things that do make money.
    correct | double_negation | Shoppers drawn in by the deal rarely leave without buying full-margin items too.
    correct | typography | cheap item -> more visitors -> sales of high-margin stuff
    correct | extra | Milk is a common one. It lures shoppers, who pick up pricier products as well. Supermarkets do it most.
    correct | typo | to atrakt custumers who then by uther proffitible things
    contradictory | antonym | To put off customers so they don't buy other, profitable goods.
    contradictory | self_contradiction | They draw people in to buy profitable goods, but the aim is that nobody buys anything else.
    main | incomplete | to get people into the shop
    partial | vague | it helps them overall
    wrong | on_topic | To get rid of managers who lose money.
    wrong | echo | Shops sell goods to customers as loss leaders.
- question: "Contrast McGregor's Theory X and Theory Y."
  answer: "Theory X assumes workers dislike work and need control; Theory Y assumes they are self-motivated."
  answers: |
    correct | paraphrase | An X boss thinks staff are idle and must be watched, a Y boss that they want to do well by themselves.
    correct | typography | X = lazy, supervise; Y = self-driven
    correct | reorder | Self-motivation is assumed by Y, while X assumes a dislike of work and a need for control.
    correct | contrast | Under Y people don't need pushing, but under X they hate working and have to be made to.
    contradictory | reversal | Theory Y assumes workers dislike work and need control; Theory X assumes they are self-motivated.
    contradictory | typography | Y = lazy, supervise; X = self-driven
    contradictory | reversal | An X boss trusts staff to drive themselves, a Y boss thinks they are idle.
    partial | incomplete | Y says employees motivate themselves.
    partial | vague | one is a negative view of staff and one is positive
    wrong | on_topic | X is about male workers and Y about female workers.
    wrong | echo | They are two contrasting theories by McGregor about workers.
- question: "Why do investors diversify a portfolio?"
  answer: "To reduce the risk from any one investment doing badly."
  answers: |
    correct | paraphrase | So a single flop can't wipe them out.
    correct | terse | spreads risk
    correct | technical | It lowers idiosyncratic variance.
    correct | contrast | Not to maximise gains but to limit the damage if one share or bond fails.
    correct | reorder | If they held just one stock, its collapse would cost them everything.
    contradictory | antonym | To increase the risk from any one investment doing badly.
    contradictory | guesses | lower risk, or else to dodge tax, or maybe to get more votes
    contradictory | reversal | Holding one stock is safer than holding many.
    partial | vague | it's more sensible than having just one
    wrong | on_topic | To reduce the fees paid on any one investment.
    wrong | echo | So that their portfolio is diverse.
- question: "What is the term for an asset pledged to a lender as security for a loan?"
  answer: "Collateral"
  answers: |
    correct | typo | colatrel
    correct | typo | kolaterul
    correct | paraphrase | collateral, such as a house or a car
    correct | contrast | It's collateral, not the principal.
    wrong | near_word | bilateral
    wrong | near_word | collation
    wrong | sibling | overdraft
    contradictory | guesses | equity or collateral or capital
    contradictory | self_contradiction | Collateral. Actually no, it's goodwill.
    wrong | echo | a pledged asset
- question: "Distinguish horizontal, backward vertical and forward vertical integration."
  answer: "Horizontal is joining with a competitor, backward with a supplier, and forward with a distributor."
  answers: |
    correct | terse | rival, supplier, retailer
    correct | paraphrase | Horizontal: buying a firm at your own stage. Backward: buying who provides your materials. Forward: buying the shops that sell your goods.
    correct | typography | forward = outlet; backward = supplier; horizontal = rival
    correct | reorder | Taking over a supplier is backward, a distributor forward and a competitor horizontal.
    correct | typo | horrizontle is a compettiter, bakward a suplyer, foward a distribyuter
    contradictory | reversal | Horizontal is joining with a competitor, forward with a supplier, and backward with a distributor.
    contradictory | typography | forward = rival; backward = outlet; horizontal = supplier
    partial | incomplete | Horizontal means merging with a rival.
    partial | incomplete | backward is a supplier and forward is a retailer
    wrong | on_topic | Horizontal firms stay level, backward ones shrink and forward ones grow.
    wrong | echo | There is one horizontal and two vertical kinds of integration.
- question: "What is an external auditor's main job?"
  answer: "To give an independent opinion on whether the accounts are true and fair."
  answers: |
    correct | paraphrase | An outsider checks that the financial statements can be relied on.
    correct | contrast | They don't prepare the books, they impartially verify that they're accurate.
    correct | technical | Providing objective assurance that the statements are free of material misstatement.
    correct | typo | indipendantly chek the acownts are troo and fare
    correct | double_negation | To confirm, as a neutral party, that the figures are not misleading.
    contradictory | contrast | They don't verify the books, they prepare them.
    contradictory | self_contradiction | They independently judge if accounts are true and fair, but give no view on the accounts.
    partial | vague | looking at the finances
    wrong | near_word | An editor corrects articles before they are printed.
    wrong | on_topic | To give an opinion on whether the wages are fair.
    wrong | on_topic | Finding new customers abroad.
- question: "Say what each of the four Ps of the marketing mix covers."
  marks: 4
  points: ["product: what is sold and its features", "price: what the customer is charged", "place: where it is sold / distribution", "promotion: how it is advertised"]
  answers: |
    ++++ | paraphrase | The item and its design, how much buyers pay, which outlets stock it, and how people get to hear of it.
    ++++ | typography | product = the good itself; price = amount paid; place = channels; promotion = ads
    --xx | reversal | Place is how it is advertised and promotion is where it is sold.
    ---+ | repeat | Promotion is adverts, and also publicity on TV.
    --+x | contrast | Place is distribution. Promotion is staff moving up a grade, not advertising.
    -+-- | contrast | Price is what buyers pay, not what it costs to make.
    ---- | echo | The marketing mix covers four Ps.
    +-+- | typo | produkt is the thing and its feechers, plaice is were you by it
    ---- | on_topic | Customers are sold things by marketing departments.
    -++- | reorder | What is charged is the price and where it's sold is the place.
- question: "Give two advantages of recruiting internally."
  marks: 2
  points: ["cheaper than outside recruitment", "the candidate already knows the business", "the employer already knows the candidate's ability", "promotion chances motivate staff"]
  answers: |
    ++++ | paraphrase | No agency fees, they're familiar with how things are done, bosses have seen what they can do, and everyone tries harder if they can move up.
    -+-- | repeat | They know the firm. They understand its systems already.
    --+- | sibling | The business already knows how good the candidate is.
    -+-- | sibling | The candidate already knows how the business works.
    x--- | reversal | Outside recruitment is cheaper than internal.
    +--+ | reorder | Hiring outside costs more, and staff are motivated by the chance of promotion.
    +-+- | terse | less expensive, known track record
    ---- | on_topic | The employer interviews the candidate at the business.
    x+-- | self_contradiction | It's cheaper, although it costs more than hiring outside. They know the company too.
    +--+ | typo | cheeper and it motavates wurkers to go for promoshun
- question: "Describe sales at each of the four stages of the product life cycle."
  marks: 4
  points: ["introduction: sales are low", "growth: sales rise quickly", "maturity: sales peak / level off", "decline: sales fall"]
  answers: |
    ++++ | paraphrase | Hardly anyone buys at first, then it takes off, then it plateaus, and in the end demand dies away.
    ++++ | typography | low -> rapid rise -> flat -> dropping
    -xx- | reversal | Sales level off in growth and rise quickly in maturity.
    ---+ | repeat | In decline they drop. Fewer and fewer are bought.
    x--+ | mixed | They are highest at introduction and fall in decline.
    --+- | contrast | At maturity they aren't climbing but steady.
    ---- | on_topic | Sales at each stage can be drawn on a graph.
    ++-- | typo | at introdukshun there loe then in groth they shoot up
    --x- | guesses | at maturity they level off or crash or double
    +++x | antonym | introduction low, growth rising fast, maturity peak, decline still rising
- question: "Give three drawbacks of being a sole trader."
  marks: 3
  points: ["unlimited liability / personally responsible for debts", "hard to raise finance", "long hours / heavy workload", "no cover when ill"]
  answers: |
    ++++ | paraphrase | You could lose your house if it fails, banks are reluctant to lend, you work all day and night, and nobody steps in when you're sick.
    +--- | repeat | Unlimited liability, you owe the debts yourself, and your own things can be seized.
    x+-- | antonym | Limited liability for debts and it's hard to raise finance.
    -++- | terse | little access to capital, overwork
    -+-- | double_negation | Getting a loan is not without difficulty.
    ---- | on_topic | You keep all the profit and choose your hours.
    --++ | typography | 1 person -> 70 hr weeks + sick = shop shut
    +-+- | typo | unlimmited lyability and long owers
    -x-+ | reversal | Companies find it harder to raise money than sole traders. No one covers illness.
    ---- | vague | it can be tough and things go wrong
- question: "Define fixed costs and variable costs, and say what happens at break-even."
  marks: 3
  points: ["fixed costs do not change with output", "variable costs change with output", "at break-even revenue equals total costs"]
  answers: |
    +++ | paraphrase | The first stay the same however much you make, the second climb with each extra unit, and breaking even is neither profit nor loss.
    xx+ | reversal | Variable costs do not change with output, fixed costs do, and at break-even revenue equals total costs.
    +++ | reorder | Output affects variable costs but not fixed ones, and total costs equal revenue at break-even.
    --+ | typography | BE: TR = TC
    --x | typography | BE: TR > TC
    +-- | repeat | Fixed costs are independent of output. Making more doesn't alter them.
    --- | on_topic | Costs and revenue and output all go on a break-even chart.
    x+- | self_contradiction | Fixed costs don't change with output and double when output doubles. Variable costs rise with production.
    -++ | typo | vairiable costs go up with owtput, at brake evan revenew equels costs
    --- | echo | Fixed costs are fixed and variable costs are variable.
