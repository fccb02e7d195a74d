# Word lists and small rules behind `Content.say`.
noun: [anchor, apple, arch, atlas, badge, balloon, barrel, basket, beacon, bell, bicycle, blanket, bottle, bridge, bucket, cabin, cable, camera, candle, canoe, canyon, carpet, castle, cedar, chair, chimney, circuit, cliff, clock, comet, compass, coral, cottage, crane, crystal, curtain, delta, desert, dolphin, drum, eagle, engine, falcon, feather, fence, fern, ferry, flute, forest, fountain, garden, gate, glacier, granite, guitar, hammer, harbour, helmet, heron, island, jacket, kettle, kite, ladder, lagoon, lantern, lemon, lens, lighthouse, magnet, maple, marble, meadow, mirror, mountain, needle, oak, ocean, olive, orchard, otter, paddle, pebble, pencil, pepper, piano, pillow, planet, pond, prism, quarry, rabbit, raven, reef, ribbon, river, rocket, saddle, sail, shell, signal, sparrow, spruce, statue, summit, temple, tiger, tower, trail, tulip, tunnel, valley, violin, wagon, walnut, willow, window]
adjective: [amber, ancient, bold, brief, bright, broad, calm, careful, classic, clear, coastal, compact, crisp, curious, distant, early, eastern, elegant, faint, familiar, fresh, gentle, golden, grand, heavy, hidden, hollow, humble, light, lively, local, lonely, modern, modest, narrow, northern, open, pale, patient, plain, polished, quiet, rapid, rare, remote, rough, round, rustic, sharp, silent, silver, simple, slender, smooth, solid, southern, steady, steep, sturdy, sunny, swift, tall, tidy, urban, vast, vivid, warm, western, wide, wild, wooden]
topic: [accessibility, air quality, apprenticeships, archive storage, battery recycling, brand strategy, bus routes, cash flow, cloud migration, coastal erosion, community gardens, customer support, cycle lanes, data retention, digital payments, disaster recovery, energy use, equipment leasing, event planning, fire safety, fleet maintenance, flood defence, food safety, fundraising, grant funding, home insulation, inventory control, language training, library services, market research, mentoring, museum lighting, network security, noise control, office relocation, onboarding, packaging, parking, patient care, payroll, pricing, procurement, product design, public transport, quality control, recruitment, remote work, road repairs, school meals, soil health, solar power, staff training, supply chains, tourism, tree planting, urban planning, volunteering, warehouse layout, waste collection, water supply, wildlife surveys]
document: [agenda, analysis, audit, brief, budget, checklist, contract, draft, estimate, forecast, guide, handbook, invoice, log, memo, minutes, notes, outline, overview, plan, policy, proposal, report, review, roadmap, schedule, summary, survey, timeline, update]
department: [Accounts, Compliance, Design, Engineering, Facilities, Finance, Legal, Logistics, Marketing, Operations, Planning, Product, Purchasing, Research, Sales, Security, Support, Training]
product: ["[Steel|Oak|Bamboo|Ceramic|Linen|Copper|Glass|Canvas|Leather|Wool|Folding|Compact|Travel|Wireless] [lamp|stool|mug|shelf|tray|kettle|backpack|speaker|notebook|blanket|bowl|clock|frame|planter|basket|bottle]"]
task: ["[Review|Update|Send|Approve|Draft|Check|Archive|Print|Share|Finish] the <topic> <document>"]
status: [Active, Approved, Blocked, Cancelled, Closed, Done, Draft, In progress, On hold, Open, Overdue, Paid, Pending, Shipped]
month: [January, February, March, April, May, June, July, August, September, October, November, December]
weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
year: ["20[1[5|6|7|8|9]|2[0|1|2|3|4|5|6]]"]
city: [Accra, Adelaide, Amsterdam, Antwerp, Athens, Auckland, Austin, Bangkok, Barcelona, Bergen, Berlin, Bologna, Bordeaux, Boston, Brisbane, Bristol, Budapest, Busan, Cairo, Calgary, Cardiff, Chennai, Chicago, Copenhagen, Cork, Dakar, Denver, Dresden, Dublin, Durban, Edinburgh, Florence, Geneva, Ghent, Glasgow, Halifax, Hamburg, Hanoi, Helsinki, Istanbul, Jakarta, Kyoto, Lagos, Leeds, Lima, Lisbon, Lyon, Madrid, Manila, Melbourne, Milan, Montreal, Mumbai, Munich, Nairobi, Naples, Osaka, Oslo, Ottawa, Perth, Portland, Porto, Prague, Quito, Riga, Rotterdam, Santiago, Seattle, Seoul, Seville, Singapore, Stockholm, Taipei, Tallinn, Toronto, Turin, Valencia, Vancouver, Vienna, Warsaw, Wellington, Zurich]
company_kind: [Associates, Consulting, Energy, Engineering, Foods, Freight, Group, Holdings, Industries, Labs, Logistics, Media, Partners, Robotics, Studio, Supply, Systems, Textiles]
title:
  - "<topic> <document>"
  - "<topic> <document> <year>"
  - "<city> <topic> <document>"
  - "<department> <document>: <topic>"
  - "[Notes on|A guide to|Rethinking|Lessons from|Next steps for|The case for better] <topic>"
  - "The <adjective> <noun>"
folder: [Archive, Backups, Clients, Contracts, Designs, Drafts, Exports, Family, Invoices, Meetings, Old work, Personal, Projects, Receipts, Recipes, Reports, Scans, Shared, Taxes, Templates, Travel, <department>, <city>, <city> trip, <month> <year>, <department> <year>]
file_stem:
  - "<topic> <document>"
  - "<document> <year>"
  - "<month> <document>"
  - "<department> <document>"
  - "<city> <document>"
  - "<adjective> <noun>"
  - "<document> [v2|v3|final|copy|old|Q1|Q2|Q3|Q4]"
suffix: [.pdf, .pdf, .docx, .docx, .xlsx, .pptx, .txt, .csv, .png, .jpg, .zip, .mp3, .mp4, .md]
