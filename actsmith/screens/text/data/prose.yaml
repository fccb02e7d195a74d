# Sentences for generated documents. A paragraph takes some of a rule's sentences, in this order.
n: ["[2|3|4|5|6|7|8|9][0|1|2|3|4|5|6|7|8|9]", "1[1|2|3|4|5|6|7|8|9]"]
few: [two, three, four, five, six, seven, eight, nine]
big: ["[1|2|3|4|5|6|7|8|9][|1|2|4|7],[1|2|3|4|5|6|7|8|9][0|2|5|8]0"]
money: ["[$|€|£]<big>"]
percent: ["<n>[%| percent]", "[1|2|3|4|6|7|9].[2|4|5|8]%"]
period: [week, fortnight, month, quarter, season, year]
season: [spring, summer, autumn, winter]
staff: [engineers, volunteers, residents, customers, suppliers, teachers, drivers, managers, students, contractors, nurses, analysts]
measure: [waiting times, running costs, complaints, attendance figures, error rates, repeat orders, overtime hours, returns, response times, bookings]
snag: [a shortage of trained staff, late deliveries, outdated equipment, unclear ownership, rising rents, poor record keeping, a change of supplier, bad weather, duplicated effort, a backlog of requests]
animal: [heron, otter, fox, badger, kestrel, beaver, lynx, salmon, hedgehog, crane, marten, newt, puffin, ibex, dormouse]
land: [marsh, ridge, estuary, plateau, woodland, moor, valley, shoreline, ravine, floodplain]
trade: [ferryman, clockmaker, baker, surveyor, librarian, weaver, innkeeper, mapmaker, gardener, blacksmith]
thing: [key, letter, compass, lantern, notebook, coin, flute, photograph, mirror, ribbon, bell, map]
vegetable: [leek, carrot, pumpkin, fennel, mushroom, spinach, tomato, aubergine, parsnip, cauliflower, celery, beetroot]
herb: [thyme, basil, dill, parsley, rosemary, coriander, sage, mint, tarragon, oregano]
spice: [cumin, paprika, nutmeg, turmeric, ginger, saffron, cinnamon, black pepper]

actions:
  - "{first} to [circulate|revise|finish] the <document> by <weekday>"
  - "[Ask|Remind|Invite] <department> to comment on the <topic> <document>"
  - "[Book|Reserve|Find] a room for <n> people in <month>"
  - "[Compare|Collect|Request] <few> quotes from local suppliers"
  - "[Publish|Share|Archive] last <period>'s <measure>"
  - "{second} to [call|visit|brief] the {city} office"
  - "[Replace|Inspect|Label] every <product> in the [lobby|workshop|storeroom]"
  - "[Agree|Confirm|Set] a deadline with {company}"
report.title: ["<title>", "[Annual|Interim|Quarterly|Final] [report|review] on {topic}", "{company}: {topic} [in|for] <year>"]
report.h1: [Findings, Where we stand, Progress so far, Key results, Current position, What we learned]
report.h2: [Risks, Open questions, Concerns, What could go wrong, Obstacles]
report.h3: [Budget, Costs and savings, Funding, Financial outlook, Resources]
report.scope:
  - "This <document> [describes|reviews|summarises|examines] how {company} has [handled|approached|organised] {topic} since <month> <year>."
  - "It was [prepared|written|compiled] by {person} [for|at the request of] the <department> [team|committee|board]."
  - "We [interviewed|surveyed|heard from] <n> <staff> and [visited|inspected|toured] <few> sites [around|near|across] {city}."
  - "[Earlier|Previous|Older] studies [focused on|dealt with|stopped at] <topic>, which is [outside our scope|not covered here|treated separately]."
  - "[Readers|Anyone|Those] short of time [should|may prefer to|can] [begin with|skip to|turn to] the [recommendations|final section|summary table]."
  - "All figures are [rounded|provisional|unaudited] unless [stated|marked|noted] otherwise."
report.findings:
  - "Over the past <period>, <measure> [fell|rose|dropped|climbed|shifted] by <percent>."
  - "The [sharpest|clearest|largest|earliest] change came in <city>, where a [pilot|trial|new routine] [began|started|was launched] in <month>."
  - "[Roughly|About|Nearly|Just over] <n> [requests|cases|orders|tickets] [remain open|are still waiting|were escalated], [mostly|largely|partly] because of <snag>."
  - "[By contrast|Meanwhile|Elsewhere], <measure> [barely moved|held steady|stayed flat] [throughout|during|for most of] the <season>."
  - "[Smaller|Rural|Newer|Busier] [branches|teams|depots] [adapted|recovered|responded] [faster|more slowly|better] than we [expected|had assumed|predicted]."
  - "[Nobody|No team|No single office] [currently|yet] [tracks|measures|owns] <topic> [consistently|from end to end|in one place]."
  - "These [results|numbers|patterns] [match|echo|contradict] what <department> [reported|observed|forecast] in <year>."
report.people:
  - "[Most|Many|Several] <staff> [told us|said|agreed] that the [current|revised|old] process feels [slow|fair|confusing|rushed|reliable]."
  - "[A few|Some|Others] [asked for|suggested|would welcome] [shorter forms|clearer signs|evening sessions|written guidance|a single contact]."
  - "{other}, who [leads|manages|coordinates] the work in <city>, [called|described|considers] the [handover|rollout|timetable] [ambitious|overdue|sensible|fragile]."
  - "[Training|Coaching|An induction] [takes|lasts|runs for] <few> [days|mornings|weeks] and is [offered|repeated|reviewed] every <period>."
  - "[Morale|Confidence|Interest] [improved|dipped|recovered] [once|after|when] the <document> was [published|withdrawn|explained]."
  - "We are [grateful to|indebted to|still waiting for] the <staff> who [kept diaries|tested the prototype|volunteered their weekends]."
report.risks:
  - "The [main|greatest|most likely] [threat|risk|obstacle] to the [plan|schedule|launch] is <snag>."
  - "If [approval|delivery|the permit] slips [beyond|past] <month>, we [will|may|could] [lose|forfeit|miss] a whole <period>."
  - "A [backup|second|temporary] [supplier|site|server] would [reduce|limit|soften] the [damage|exposure|disruption], [although|though|but] it [adds|brings|creates] [paperwork|expense|complexity]."
  - "[Insurance|The warranty|Our contract] does not [cover|mention|address] [flooding|theft|accidental damage|strikes]."
  - "Should we [wait for|insist on|pay for] an independent <document>?"
  - "[Legal|Outside|Specialist] advice [suggests|indicates|confirms] that the rules on <topic> will [tighten|change|be relaxed] [soon|next year|by <season>]."
report.money:
  - "[Spending|Expenditure|The bill] for {topic} [reached|totalled|came to] <money>, which is <percent> [above|below] the [estimate|forecast|allowance]."
  - "[Travel|Rent|Software|Maintenance|Printing] [accounts for|explains|makes up] [most|half|a third] of the [difference|gap|increase]."
  - "We [propose|recommend|suggest] [moving|shifting|transferring] <money> from <department> to [cover|fund|support] the [shortfall|next phase|repairs]."
  - "[Leasing|Sharing|Refurbishing] [vehicles|laptops|furniture|tools] [would|could|should] pay for itself within <few> [years|quarters]."
  - "[Invoices|Receipts|Claims] [submitted|received|dated] after {date} [belong to|fall into|count towards] the [following|next] <period>."
  - "A [small|modest|separate] reserve is [held|kept|set aside] for [emergencies|currency swings|overruns]."
report.close:
  - "[On balance|Overall|Taken together], the evidence [favours|supports|points to] [a gradual expansion|another trial|a simpler approach]."
  - "A [fuller|revised|follow-up] <document> will [appear|be issued|reach you] in <month>."
  - "[Comments|Corrections|Questions] [should go|may be sent|can be addressed] to {person} before <weekday>."
  - "The [appendix|annex|attached sheet] lists every [source|assumption|participant] [in full|by date|alphabetically]."

letter.greeting: ["[Dear|Hello|Hi|Good morning] {second},"]
letter.open:
  - "Thank you for [meeting us|your message|the helpful call|hosting our team] [on|last] <weekday>."
  - "I [am writing|wanted|promised] to [follow up on|update you about|return to] our [conversation|discussion|plans] [about|regarding|around] {topic}."
  - "[Apologies|I am sorry] for the [slow|late|delayed] reply; [we have been|the office has been] [dealing with|held up by] <snag>."
  - "[Since then|In the meantime|Happily], {company} has [agreed|offered|decided] to [extend|fund|repeat] the [trial|partnership|survey] in {city}."
  - "You will find the [latest|signed|corrected] <document> [attached|enclosed|in our shared folder]."
letter.ask:
  - "[Could|Would|Can] you [confirm|tell me|check] whether {date} [still suits|works for] your [colleagues|team|director]?"
  - "We [would need|are hoping for|can manage with] <few> [desks|parking spaces|extra pairs of hands] and [a projector|a quiet room|some storage]."
  - "If that proves [awkward|difficult|impossible], {other} [can|is happy to|has offered to] [join by video|come in my place|rearrange things]."
  - "It would also [help|be useful] to know who [signs off|approves|maintains] the <topic> <document>."
  - "[Nothing|None of this] is [urgent|final|binding] until the <department> [team|board] has [met|voted|replied]."
letter.close:
  - "[Please|Do] [get in touch|ring me|write back] if anything [seems unclear|looks wrong|is missing]."
  - "I [look forward to|am excited about] [seeing|welcoming|visiting] you in <month>."
  - "[Give|Pass on|Send] my [regards|best wishes|thanks] to everyone in <city>."
letter.sign: ["[Kind regards|Best wishes|Sincerely|Many thanks], {person}"]

minutes.title: ["<department> meeting, {date}", "Minutes: {topic} [working group|committee|review]"]
minutes.h: [Action items, Next steps, Agreed actions, Follow-up]
minutes.open:
  - "{person} [opened|chaired|convened] the meeting at [9|10|11|2|3]:[00|15|30|45] in the <noun> room."
  - "[Apologies|Regrets] were received from <few> [members|colleagues|delegates]."
  - "The [previous|earlier] minutes were [approved|accepted|adopted] [without changes|with one correction|unanimously]."
  - "An item on <topic> was [added to|dropped from|moved up] the agenda."
minutes.talk:
  - "{other} [presented|outlined|walked through] the [draft|revised|proposed] <document> for {topic}."
  - "{first} [asked|wondered|queried] whether the <staff> had been [consulted|warned|trained]."
  - "[After|Following] a [long|brief|lively] [debate|discussion|exchange], the group [chose|voted|resolved] to [postpone|approve|simplify] the [purchase|launch|reorganisation]."
  - "{second} [objected|disagreed|abstained], [citing|pointing to|mentioning] <snag>."
  - "[Everyone|The chair|The majority] [felt|accepted|stressed] that <measure> [deserve|need|require] closer [attention|monitoring|study]."

story.title: ["The <adjective> {thing}", "The {trade} of {city}", "{first} and the {thing}", "Chapter <few>"]
story.open:
  - "[Every|Each] <season>, {first} [returned to|walked down to|cycled past] the <adjective> [harbour|mill|station|orchard] at the edge of town."
  - "The [rain|fog|snow|wind] had [barely stopped|lasted for days|arrived early], and the streets smelled of [smoke|salt|bread|wet stone]."
  - "[Nobody|No one|Hardly anyone] [remembered|knew|could say] when the old {trade} had [closed the shop|left the village|last spoken]."
  - "A(n) <adjective> [cat|dog|crow] [watched|waited|dozed] [beside|under|near] the [gate|fountain|stairs], [ignoring|following|counting] the passers-by."
  - "It was, by all [accounts|appearances], an [ordinary|unremarkable|endless] <weekday>."
story.find:
  - "[Behind|Beneath|Inside] a [loose|cracked|painted] [board|tile|drawer] lay a(n) <adjective> {thing}, [wrapped in|tied with|dusted with] [linen|string|wax|flour]."
  - "{first} [turned it over|held it up|wiped it clean] [twice|slowly|with care] before [noticing|reading|spotting] the [initials|date|warning] on the back."
  - "[Somewhere|Far off|Upstairs], a [door|shutter|kettle|clock] [creaked|rattled|whistled|chimed]."
  - "Who would [hide|abandon|bury] such a thing, and why [here|now|so carelessly]?"
  - "For a [moment|while|heartbeat] the whole [room|house|yard] seemed to [hold its breath|lean closer|grow colder]."
story.talk:
  - "{second} [laughed|frowned|shrugged|went pale] on [hearing|being told] the [news|story|plan]."
  - "The two of them [argued|whispered|talked] until the [candle|fire|lamp] [burned low|went out|began to smoke]."
  - "[According to|If one believed] the <trade>, it had once belonged to a [captain|singer|thief|judge] from <city>."
  - "That [explained|settled|changed] [nothing|very little|everything], [of course|naturally|as usual]."
  - "They [agreed|promised|swore] to [set out|meet again|keep quiet] [at dawn|after supper|before the market opened]."
story.road:
  - "The [path|road|track] [climbed|wound|dipped] through [birches|bracken|vineyards|barley] for <few> miles."
  - "[Twice|Once|Now and then] they [stopped|paused|sheltered] to [share an apple|mend a strap|study the sky]."
  - "A [lone|startled|curious] <animal> [crossed|appeared|vanished] [ahead of|behind|just beyond] them."
  - "By [noon|dusk|nightfall] their [boots|sleeves|blankets] were [soaked|torn|caked in mud] and their [tempers|supplies|hopes] were running [short|thin|low]."
  - "Then the [trees|clouds|hills] [parted|thinned|fell away], and there stood the <adjective> [tower|cottage|bridge|lighthouse]."
story.end:
  - "The {trade} [opened the door|looked up|was waiting] as though [expecting guests|no time had passed|nothing were strange]."
  - "[Without a word|Very gently|After a long silence], {first} [placed|laid|set] the {thing} on the [table|bench|windowsill]."
  - "[Years|Decades|Long] [afterwards|later], people still [disagreed about|told stories of|asked about] that [evening|journey|visit]."
  - "[Outside|At last|Towards morning], the [weather|sky|storm] [began to clear|turned mild|moved east]."
nature.place:
  - "The {land} [stretches|runs|extends] for <n> kilometres [north|south|east|west] of {city}."
  - "[Willow|Alder|Heather|Juniper|Gorse] [covers|lines|crowds] the [lower|wetter|steeper] [slopes|banks|ground], while [moss|lichen|clover|sedge] [thrives|survives|spreads] [higher up|in the shade|near the water]."
  - "In <season> the [streams|pools|channels] [swell|freeze|shrink], and the [light|air|soil] turns [pale|heavy|sharp|golden]."
  - "[Farmers|Shepherds|Monks|Miners] once [drained|grazed|fenced|terraced] much of it, [leaving|building] [walls|ditches|tracks] that [remain|survive|can be traced] today."
  - "[Patient|Lucky|Quiet] [visitors|walkers|observers] sometimes [glimpse|hear|surprise] a(n) <animal> [at sunrise|after rain|towards evening]."

travel.title: ["[A weekend|Three days|A slow week|One afternoon] in {city}", "{city} [on a budget|by bicycle|out of season|with children]"]
travel.h1: [What to see, Getting your bearings, Out and about, The first morning]
travel.h2: [Where to eat, Food and drink, After dark, Practical matters]
travel.open:
  - "We [reached|arrived in|rolled into] {city} on a [grey|bright|windy|humid] <weekday> with <few> [bags|maps|addresses] and no [plan|umbrella|reservation]."
  - "The [train|coach|flight] from <city> [takes|took] [about|under|nearly] <few> hours."
  - "Our [host|landlady|guide], {second}, [insisted|suggested|warned us] that we [walk everywhere|start early|avoid the main square]."
  - "[Rooms|Apartments|Hostels] are [cheapest|scarce|quietest] in <month>, so [book|ask|compare prices] [ahead|around|in good time]."
travel.see:
  - "[Begin|Start] at the <noun> [Museum|Gallery|Market], whose [roof terrace|courtyard|reading room] is [free to enter|rarely crowded|worth the queue]."
  - "From there, a(n) <adjective> [lane|staircase|footbridge] leads to the [cathedral|old docks|botanical garden|university]."
  - "[Trams|Ferries|Buses] [leave|run|depart] every <n> minutes and [accept|take] [cards|coins|day passes]."
  - "[Photographers|Families|Runners] will [love|prefer|appreciate] the [riverside|ramparts|northern park] [at sunset|before breakfast|on Sundays]."
  - "[Skip|Forget|Postpone] the [wax museum|observation wheel|souvenir arcade] unless it [rains|pours|is very hot]."
travel.eat:
  - "[Lunch|Dinner|Breakfast] at The <adjective> <noun> cost [less than|about|just over] <n> [euros|dollars] for two."
  - "[Order|Try|Ask for] the [grilled|pickled|roasted|stuffed] <vegetable> with <herb>, [followed by|then] [almond cake|plum tart|strong coffee]."
  - "[Locals|Regulars|Students] [eat late|share tables|stand at the counter], and tipping is [optional|expected|unusual]."
  - "The [best|friendliest|noisiest] [bakery|bar|tea house] we found [hides|sits|stands] behind the [post office|fish market|opera house]."
travel.tips:
  - "[Carry|Bring|Pack] [a raincoat|small change|comfortable shoes|a water bottle]"
  - "Most [shops|museums|kitchens] close on <weekday>"
  - "[Validate|Keep|Photograph] your ticket before [boarding|leaving the platform]"
  - "[Allow|Leave] <n> minutes for the [airport|ferry|border] queue"
  - "[Learn|Practise] a few words of [greeting|thanks|apology]"
travel.close:
  - "Would we [go back|return|recommend it]?"
  - "[Certainly|Gladly|Probably], [though|but] next time we will [stay longer|come in <season>|rent bicycles]."
  - "{first} is already [saving for|reading about|planning] a trip to <city>."

recipe.title: ["[Roasted|Creamy|Spiced|Rustic|Quick] {vegetable} [soup|stew|risotto|pie|curry] with {herb}"]
recipe.h1: [Ingredients, You will need, Shopping list]
recipe.h2: [Method, Directions, How to make it]
recipe.open:
  - "My [aunt|neighbour|grandfather|flatmate] {first} [made|cooked|served] this [every <season>|on cold evenings|for birthdays]."
  - "It [feeds|serves] <few> and [needs|takes] [roughly|about|barely] <n> minutes of [real|actual] [work|effort|attention]."
  - "[Leftovers|Spare portions] [keep|freeze|reheat] [well|beautifully|happily] and taste [better|richer|sweeter] the next day."
  - "If {vegetable} is [out of season|expensive|hard to find], use <vegetable> instead."
recipe.items:
  - "<n>0 grams of {vegetable}, [diced|sliced|grated|quartered]"
  - "[2|3|4] tablespoons of [olive oil|butter|sesame oil]"
  - "A [handful|bunch|sprig] of [fresh|chopped] {herb}"
  - "[Half a|One|A heaped] teaspoon of <spice>"
  - "<n>0 ml of [stock|coconut milk|cream|white wine]"
  - "[Sea salt|Lemon juice|Chilli flakes] to taste"
recipe.prepare:
  - "[Heat|Preheat] the oven to [170|180|190|200|220] degrees and [line|grease|warm] a [wide|deep|heavy] [tray|dish|tin]."
  - "[Rinse|Scrub|Trim] the {vegetable}, then [pat|shake|leave] it dry."
  - "[Crush|Mince|Slice] <few> cloves of garlic [finely|roughly|thinly] with a [pinch|touch] of <spice>."
  - "[Toss|Stir|Mix] everything together until [evenly|lightly|thoroughly] coated."
recipe.cook:
  - "[Soften|Fry|Sweat] the [onions|shallots] over a [low|gentle|medium] flame for <few> minutes."
  - "[Pour in|Add] the liquid [gradually|a ladle at a time|all at once], [scraping|loosening] any [sticky|browned] bits."
  - "[Cover|Simmer|Bake] until [tender|golden|bubbling], [checking|turning|stirring] [once|twice|occasionally]."
  - "Do not let it [boil|catch|dry out], or the sauce will [split|turn bitter|thicken too much]."
recipe.serve:
  - "[Scatter|Sprinkle|Tear] the {herb} over the top [just|right] before serving."
  - "[Warm bread|Plain rice|A sharp salad] [makes|is] the [ideal|obvious|perfect] [partner|companion|side]."
  - "[Children|Guests|Sceptics] [usually|often|always] ask for [seconds|the recipe|more]."

study.title: ["[Seasonal|Nightly|Long-term] [movements|feeding|decline] of the {animal} [near|around] {city}", "[Counting|Tracking|Protecting] the {animal}: a [field study|progress note|first survey]"]
study.h1: [Methods, Study area, Fieldwork, Materials and methods]
study.h2: [Results, Discussion, Observations, Results and discussion]
study.open:
  - "The {animal} is [widely|often|sometimes] [regarded|treated|used] as a [sign|marker|measure] of [healthy|recovering|undisturbed] habitat."
  - "[Yet|However,|Even so,] [little|almost nothing] is known about its [diet|range|breeding|lifespan] in [urban|upland|coastal] areas."
  - "{person} and colleagues [first|recently] [reported|noted|suspected] a [decline|rebound|northward shift] in <year>."
  - "Here we [test|ask|examine] whether [traffic noise|street lighting|drought|grazing] [explains|drives|accelerates] that [trend|change|pattern]."
study.method:
  - "We [placed|installed|hid] <n> [cameras|recorders|sensors] along <few> [transects|footpaths|streams]."
  - "Each [device|station|plot] was [checked|visited|serviced] once a <period> by [trained|paired|local] <staff>."
  - "[Blurred|Duplicate|Incomplete] [records|images|readings] were [discarded|flagged|excluded] before [analysis|scoring|modelling]."
  - "[Temperature|Rainfall|Moonlight|Wind speed] was [logged|estimated|sampled] [hourly|daily|at dusk]."
study.results:
  - "In total we [obtained|gathered|confirmed] <big> [sightings|detections|observations]."
  - "Activity [peaked|collapsed|doubled] in <month> and was <percent> [lower|higher] [beside roads|near farms|under cover]."
  - "[Juveniles|Females|Older animals] [travelled|ranged|foraged] [farther|less widely|later] than [anticipated|the rest|in earlier counts]."
  - "[Surprisingly|Notably|As predicted], the presence of the <animal> made [no|little|a marked] difference."
  - "The [effect|association|signal] [weakened|persisted|disappeared] after [adjusting|controlling|allowing] for [altitude|effort|season]."
study.limits:
  - "Our sample is [small|uneven|short], so these [conclusions|estimates|findings] [call for|deserve|need] [caution|replication|a second look]."
  - "[Future|Further] work [might|should|could] [add|include|compare] [genetic samples|satellite tags|winter counts]."
  - "{company} [funded|supported|equipped] the project but had no [role|say|part] in its [design|interpretation|publication]."

terms.title: ["[Service|Rental|Supply|Consulting|Maintenance] agreement", "Terms and conditions of [hire|sale|membership]"]
terms.h1: [1. Fees, Payment, Charges and deposits]
terms.h2: [2. Obligations, Responsibilities, Use and care]
terms.open:
  - "This agreement is made on {date} between {company} and {person} of {city}."
  - "It [replaces|supersedes|cancels] [all|any] [earlier|prior] [quotations|promises|arrangements] [concerning|relating to] {topic}."
  - "[Headings|Examples|Summaries] are [included|provided] for [convenience|guidance] and do not [affect|alter|limit] its meaning."
  - "The [initial|minimum|first] term is <n> [weeks|months]."
terms.pay:
  - "A [deposit|retainer|fee] of <money> is [due|payable] [on signing|in advance|upon delivery]."
  - "[Overdue|Unpaid|Late] [balances|sums|invoices] [attract|accrue|bear] interest at <percent> a year."
  - "Prices [exclude|include] [tax|shipping|installation] and may be [revised|reviewed|adjusted] each <period>."
  - "[Refunds|Credits] are [issued|processed|paid] within <few> [working|business] days."
terms.duties:
  - "The [customer|tenant|client] [shall|must|agrees to] keep the [premises|equipment|materials] [clean|secure|insured] at all times."
  - "[Faults|Losses|Accidents] must be [reported|notified] [promptly|in writing|without delay] to the <department> [desk|office]."
  - "Neither party may [assign|transfer|subcontract] its [rights|duties] without [written|prior|express] consent."
  - "[Confidential|Personal|Commercial] [information|data] shall be [returned|destroyed|deleted] on request."
terms.end:
  - "Either side may [terminate|withdraw|cancel] by giving <n> days of notice."
  - "[Disputes|Disagreements|Claims] [go first|will be referred] to [mediation|arbitration|an independent expert] in <city>."
  - "If any [clause|provision] proves [invalid|unenforceable], the [remainder|rest] [continues|stays] in [force|effect]."
