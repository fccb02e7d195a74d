# One section of the shop. Every name and figure is invented. In prose, [[slug]] is a link.
# What one page says of another is never repeated there, so that a question needs both.
lang: en
language: English
folder: ""
words:
  headline: Kit for long walks and cold mornings
  welcome: Tents, stoves and lanterns from four small workshops, tried on the hill before they reach the shelf.
  home: Home
  makers: Makers
  guides: Guides
  languages: Other shops
  specifications: Specifications
  delivery: Stock and delivery
  facts: At a glance
  range: From this workshop
  made_by: "Made by [[{slug}]], {description}."
  footer: An invented shop. Nothing here is for sale.
  account: Your account
  sign_in: Orders and addresses are shown here once you have signed in.
labels:
  delivery: [Units in stock, Dispatched from]
  maker: [Founded, Home town, Employees, Founder]
categories:
  - slug: tents
    name: Tents
    art: tent
    blurb: Every tent is pitched once in our yard, hosed down and dried before we pack it. Pegs, guy lines and a repair sleeve come in the bag.
    labels: [Price, Weight, Floor area, Peak height, Flysheet fabric, Warranty]
  - slug: stoves
    name: Stoves
    art: stove
    blurb: We light every stove on the bench and check its seals. Fuel is sold separately, and a stove should never be used inside a closed tent.
    labels: [Price, Weight, Heat output, Boil time, Burner material, Warranty]
  - slug: lanterns
    name: Lanterns
    art: lantern
    blurb: Lanterns leave us half charged, with a cable and a cotton pouch. Wipe the globe with a damp cloth and top up the cells before winter storage.
    labels: [Price, Weight, Brightness, Battery life, Housing material, Warranty]
makers:
  - slug: harrow-and-finch
    name: Harrow & Finch
    description: a former sail loft that still cuts every panel by hand
    story: The workshop keeps its patterns for as long as anyone owns the product, so a worn part can always be replaced.
    facts: ["1962", Saltby Quay, "48", Edith Harrow]
  - slug: norrvik
    name: Norrvik
    description: a cooperative that tests its gear on a frozen lake each February
    story: New designs spend two seasons with rangers and guides before they are offered to anybody else.
    facts: ["1987", Ulvsund, "115", Joakim Brenna]
  - slug: copperline
    name: Copperline
    description: a family foundry powered by its own water wheel
    story: Offcuts go back into the melt, and visitors are welcome to watch the work on open days.
    facts: ["1931", Wendle Bridge, "27", Tobias Marle]
  - slug: tern-works
    name: Tern Works
    description: a studio started by two retired lighthouse keepers
    story: Everything comes apart with one screwdriver, and the drawings are printed inside the box.
    facts: ["2009", Port Ansey, "14", Maud Kerrigan]
products:
  - {slug: bracken, name: Bracken, category: tents, maker: harrow-and-finch, description: a tunnel tent with a porch long enough for a bicycle, facts: [$389, 2450 g, 3.4 m², 108 cm, ripstop nylon, 6 years], delivery: ["31", Leeds]}
  - {slug: skerry, name: Skerry, category: tents, maker: norrvik, description: a storm dome with snow skirts sewn all the way round, facts: [$645, 3180 g, 4.1 m², 117 cm, silicone-coated polyester, 12 years], delivery: ["9", Bergen]}
  - {slug: pipit, name: Pipit, category: tents, maker: tern-works, description: a solo shelter that stands on a pair of walking poles, facts: [$472, 740 g, 1.9 m², 124 cm, laminated composite, 3 years], delivery: ["56", Cork]}
  - {slug: hollin, name: Hollin, category: tents, maker: harrow-and-finch, description: a family bell tent with a flap for a chimney, facts: [$528, 9600 g, 12.5 m², 245 cm, waxed cotton, 8 years], delivery: ["17", Bristol]}
  - {slug: corrie, name: Corrie, category: tents, maker: norrvik, description: a ridge tent whose roof rolls back for stargazing, facts: [$264, 1870 g, 2.8 m², 96 cm, recycled polyamide, 4 years], delivery: ["73", Dundee]}
  - {slug: machair, name: Machair, category: tents, maker: copperline, description: a beach shelter anchored by pockets of sand, facts: [$149, 2090 g, 5.2 m², 139 cm, polycotton canvas, 2 years], delivery: ["42", Ghent]}
  - {slug: cinder, name: Cinder, category: stoves, maker: copperline, description: a twig burner that folds as flat as a postcard, facts: [$58, 215 g, 1400 W, 410 seconds, titanium, 15 years], delivery: ["120", Leeds]}
  - {slug: brazier, name: Brazier, category: stoves, maker: copperline, description: a twin-ring cooker built into a carrying case, facts: [$186, 3350 g, 4600 W, 265 seconds, cast iron, 10 years], delivery: ["24", Lille]}
  - {slug: fjell, name: Fjell, category: stoves, maker: norrvik, description: an expedition burner that runs on diesel or paraffin, facts: [$214, 465 g, 3100 W, 195 seconds, brass, 7 years], delivery: ["38", Malmo]}
  - {slug: wren, name: Wren, category: stoves, maker: tern-works, description: a gas burner small enough to hide in an egg cup, facts: [$43, 48 g, 2300 W, 230 seconds, anodised aluminium, 5 years], delivery: ["205", Galway]}
  - {slug: kettlewell, name: Kettlewell, category: stoves, maker: harrow-and-finch, description: a hanging cooker for climbers who sleep on ledges, facts: [$132, 590 g, 1750 W, 150 seconds, stainless steel, 9 years], delivery: ["13", Bristol]}
  - {slug: tinder, name: Tinder, category: stoves, maker: norrvik, description: a silent spirit burner with no moving parts, facts: [$71, 330 g, 950 W, 520 seconds, copper, 20 years], delivery: ["87", Aarhus]}
  - {slug: glimmer, name: Glimmer, category: lanterns, maker: tern-works, description: an inflatable solar light that floats if it falls overboard, facts: [$29, 125 g, 90 lumens, 18 hours, soft polyurethane, 1 year], delivery: ["164", Cork]}
  - {slug: beacon, name: Beacon, category: lanterns, maker: tern-works, description: a signal lamp that can flash a message in Morse code, facts: [$118, 680 g, 1250 lumens, 46 hours, polycarbonate, 11 years], delivery: ["28", Dundee]}
  - {slug: vesper, name: Vesper, category: lanterns, maker: copperline, description: a table lamp whose glow flickers like a candle, facts: [$94, 845 g, 260 lumens, 72 hours, spun bronze, 14 years], delivery: ["45", Utrecht]}
  - {slug: aurora, name: Aurora, category: lanterns, maker: norrvik, description: a polar light with a switch made for thick mittens, facts: [$83, 395 g, 720 lumens, 110 hours, magnesium alloy, 6 years], delivery: ["61", Bergen]}
  - {slug: firefly, name: Firefly, category: lanterns, maker: harrow-and-finch, description: a string of bulbs that winds back into its own reel, facts: [$52, 270 g, 410 lumens, 33 hours, bamboo, 3 years], delivery: ["96", Ghent]}
  - {slug: dynamo, name: Dynamo, category: lanterns, maker: copperline, description: an emergency light charged by turning a crank, facts: [$37, 510 g, 180 lumens, 7 hours, enamelled tin, 5 years], delivery: ["19", Lille]}
guides:
  - slug: winter-camping
    name: Your first night in the snow
    paragraphs:
      - Stamp out a platform, let it harden while you eat, and keep tomorrow's socks inside your sleeping bag.
      - Above the tree line we sleep in [[skerry]], the shelter that stayed up through our worst blizzard.
      - For melting snow we carry [[fjell]], the one burner that has never refused to light in a hard frost.
      - The long evenings call for [[aurora]], the lamp that our mountain rescue team keeps in its sledge.
  - slug: travelling-light
    name: A week with a small rucksack
    paragraphs:
      - Lay everything out on the floor, then put half of it back in the cupboard. You will not miss it.
      - The biggest saving comes from [[pipit]], the shelter favoured by runners in overnight races.
      - Morning coffee is made on [[wren]], the burner that our buyer carried across the Pyrenees.
      - On the outside of the pack hangs [[glimmer]], the light that recharges itself while you walk.
  - slug: camping-with-children
    name: Camping with children
    paragraphs:
      - Start close to home, arrive in daylight, and give everyone a job to do.
      - Rainy afternoons are easier in [[hollin]], the tent with room for a cot and a card table.
      - Pancakes for six are no trouble on [[brazier]], the cooker that scout leaders order most often.
      - Bedtime stories are read under [[firefly]], the light that children like to drape along the guy lines.
  - slug: along-the-coast
    name: Along the coast by kayak
    paragraphs:
      - Read the tide tables twice, and haul the boats higher than you think you need to.
      - At lunch we get out of the wind in [[machair]], the shelter that needs no pegs at all.
      - Supper is cooked on [[cinder]], the stove that is happiest on a handful of driftwood.
      - Late paddlers are guided ashore by [[beacon]], the lamp that can be seen from across the sound.
