# What the default tables are about. `label` names the rows, `group` may gather them, and
# `columns` lists the others under the upper header that they may share. A column is a range
# (`$5..90.00`, `0..100%`), one of person, first name, company, date, time and code, or a template.
- title: "[Inventory|Stock list|Warehouse count]"
  label: {Product: <product>}
  group: {Warehouse: <city>}
  columns:
    Item: {SKU: code, Colour: <colour>, Supplier: company}
    Stock: {On hand: 0..900, Reserved: 0..120, Reorder at: 10..200}
    Pricing: {Unit cost: $2..90.00, List price: $90..240.00}
- title: "[Sales|Sales performance|Revenue by rep]"
  label: {Sales rep: person}
  group: {Region: <region>}
  columns:
    Activity: {Calls: 20..400, Meetings: 2..60, Deals: 1..45}
    Results: {Revenue: $8000..480000, Commission: $300..19000, Margin: 4..48.0%}
- title: "[Staff list|Employee directory|Payroll]"
  label: {Employee: person}
  group: {Department: <department>}
  columns:
    Position: {Staff ID: code, Office: <city>, Start date: date, Contract: "[Permanent|Fixed term|Part time|Intern]"}
    Pay: {Salary: $28000..140000, Bonus: $0..12000, Overtime: 0..60.0 h}
- title: "[Gradebook|Exam results|Class marks]"
  label: {Student: person}
  group: {Class: "[7|8|9|10] [Red|Blue|Green]"}
  columns:
    Sciences: {Maths: 35..100, Physics: 30..100, Biology: 35..100}
    Humanities: {History: 35..100, French: 30..100, Music: 40..100}
    Conduct: {Attendance: 70..100%, Tutor: first name}
- title: "[Budget|Running costs|Expense plan]"
  label: {Expense: <expense>}
  group: {Cost centre: <department>}
  columns:
    Amounts: {Planned: $500..60000, Spent: $300..58000, Committed: $0..9000}
    Control: {Owner: person, Change: -20..35.0%, Reviewed: date}
- title: "[Orders|Order log|Recent orders]"
  label: {Order: code}
  group: {Channel: "[Online|Phone|Retail|Wholesale|Partner]"}
  columns:
    Buyer: {Customer: person, City: <city>}
    Goods: {Product: <product>, Quantity: 1..48, Amount: $12..2400.00}
    Delivery: {Ordered: date, Status: <status>}
- title: "[Project plan|Task tracker|Work log]"
  label: {Topic: <topic>}
  group: {Phase: "[Discovery|Design|Build|Testing|Launch]"}
  columns:
    Assignment: {Owner: first name, Priority: <level>, Status: <status>}
    Schedule: {Due: date, Estimate: 2..120 h, Logged: 0..140 h, Progress: 0..100%}
- title: "[Weather|Climate readings|Station log]"
  label: {Station: <city>}
  group: {Zone: <region>}
  columns:
    Temperature: {Minimum: -12..11.0, Maximum: 12..38.0}
    Conditions: {Rainfall: 0..210 mm, Humidity: 25..98%, Wind: 2..70 km/h, Sky: "[Clear|Cloudy|Fog|Showers|Storms]"}
- title: "[League table|Standings|Season results]"
  label: {Team: <team>}
  group: {Division: <region>}
  columns:
    Matches: {Won: 0..24, Drawn: 0..12, Lost: 0..20}
    Goals: {Scored: 12..88, Conceded: 10..75}
    Club: {Coach: person, Crowd: 900..52000}
- title: "[Departures|Flight schedule|Route list]"
  label: {Flight: code}
  group: {Terminal: "[North|South|East|West] pier"}
  columns:
    Route: {Destination: <city>, Departs: time, Gate: "[A|B|C|D][1|2|3][0|2|4|6|8]"}
    Load: {Passengers: 40..320, Bags: 20..410, Delay: 0..95 min, Fare: $39..890}
- title: "[Server health|Fleet status|Capacity report]"
  label: {Host: <lower_host>}
  group: {Cluster: "[Production|Staging|Canary|Backup]"}
  columns:
    Usage: {CPU: 1..99%, Memory: 2..128 GB, Disk: 5..97%}
    Service: {Latency: 3..480 ms, Errors: 0..350, Release: <lower_version>, Health: "[Healthy|Degraded|Offline]"}
- title: "[Nutrition|Menu costing|Canteen menu]"
  label: {Dish: <dish>}
  group: {Day: <weekday>}
  columns:
    Per serving: {Energy: 140..890 kcal, Protein: 3..48.0 g, Fat: 1..39.0 g, Fibre: 0..14.0 g}
    Kitchen: {Price: $4..24.00, Portions: 10..180, Chef: first name}
- title: "[Library loans|Catalogue|Reading list]"
  label: {Title: <work>}
  group: {Genre: "[Fiction|Poetry|Travel|Crime|Science|Memoir]"}
  columns:
    Edition: {Author: person, Published: <year>, Pages: 90..880}
    Circulation: {Copies: 1..14, Loans: 0..420, Rating: 1..5.0, Due back: date}
- title: "[Listings|Homes for sale|Property register]"
  label: {Address: <street>}
  group: {District: <region>}
  columns:
    Home: {Type: "[Flat|Terrace|Cottage|Bungalow|Loft]", Bedrooms: 1..6, Floor area: 32..260 m²}
    Market: {Asking price: $90000..990000, Viewings: 0..45, Agent: person, Listed: date}
- title: "[Portfolio|Holdings|Watchlist]"
  label: {Company: company}
  group: {Sector: "[Industry|Health|Utilities|Retail|Transport|Software]"}
  columns:
    Position: {Shares: 10..5000, Bought: date, Weight: 0..18.0%}
    Market: {Last price: $3..640.00, Return: -30..55.0%, Dividend: $0..9.00, Advice: "[Buy|Hold|Sell]"}
- title: "[Clinic visits|Check-ups|Ward round]"
  label: {Patient: person}
  group: {Ward: "[Cedar|Maple|Willow|Rowan|Aspen]"}
  columns:
    Visit: {Record: code, Seen on: date, Nurse: first name}
    Readings: {Pulse: 52..118, Systolic: 95..170, Weight: 48..115.0 kg, Glucose: 3..11.0}
- title: "[Harvest|Crop yields|Field records]"
  label: {Crop: <crop>}
  group: {Farm: "<noun> Farm"}
  columns:
    Planting: {Sown: date, Area: 1..140.0 ha, Soil: "[Clay|Loam|Chalk|Peat|Silt]"}
    Outcome: {Yield: 2..960 t, Moisture: 8..28.0%, Income: $900..88000}
- title: "[Country indicators|Trade figures|Market sizing]"
  label: {Country: <country>}
  group: {Tier: "[Core|Growth|Emerging|Pilot] markets"}
  columns:
    Trade: {Exports: 120..98000, Imports: 150..91000, Tariff: 0..19.0%}
    Outlook: {Growth: -3..9.0%, Inflation: 0..14.0%, Risk: <level>, Analyst: first name}
- title: "[Site traffic|Top pages|Web analytics]"
  label: {Page: <lower_path>}
  group: {Source: "[Search|Direct|Social|Email|Referral]"}
  columns:
    Audience: {Visits: 120..98000, Visitors: 90..64000, Bounce rate: 12..88.0%}
    Outcome: {Sign-ups: 0..900, Load time: 0..6.00 s, Editor: first name}
- title: "[Invoices|Receivables|Billing]"
  label: {Invoice: code}
  group: {Office: <city>}
  columns:
    Account: {Client: company, Issued: date, Status: <status>}
    Sums: {Net: $80..19000.00, Tax: $8..3800.00, Discount: 0..25%, Days open: 0..120}
- title: "[Bird count|Field survey|Sightings]"
  label: {Species: <bird>}
  group: {Habitat: "[Wetland|Woodland|Moor|Estuary|Meadow]"}
  columns:
    Counted: {Adults: 0..340, Juveniles: 0..160, Nests: 0..70}
    Survey: {Observer: person, First seen: date, Trend: "[Rising|Stable|Falling]"}
- title: "[Timetable|Course list|Enrolment]"
  label: {Course: <course>}
  group: {Campus: <city>}
  columns:
    Teaching: {Lecturer: person, Day: <weekday>, Starts: time}
    Numbers: {Enrolled: 8..240, Waiting: 0..40, Credits: 2..20, Pass rate: 55..100%}
- title: "[Vehicle log|Fleet costs|Delivery vans]"
  label: {Vehicle: code}
  group: {Depot: <city>}
  columns:
    Use: {Driver: person, Distance: 300..48000 km, Trips: 4..380}
    Upkeep: {Fuel: $90..7200, Repairs: $0..4100, Serviced: date, Insured: <yes_no>}
- title: "[Material tests|Lab results|Batch quality]"
  label: {Sample: <material>}
  group: {Lab: <city>}
  columns:
    Properties: {Density: 2..9.00, Hardness: 40..620, Strength: 90..1400 MPa, Elongation: 1..45.0%}
    Test: {Batch: code, Tested: date, Verdict: "[Pass|Fail|Retest]"}
- title: "[Playlist|Streaming chart|Airplay]"
  label: {Track: <work>}
  group: {Style: "[Jazz|Folk|Soul|Ambient|Rock|Dance]"}
  columns:
    Release: {Artist: person, Released: date, Tempo: 62..178 bpm}
    Reach: {Plays: 900..940000, Saves: 20..31000, Royalties: $4..5200.00}
- title: "[Support queue|Helpdesk|Ticket report]"
  label: {Ticket: code}
  group: {Queue: <department>}
  columns:
    Request: {Subject: <topic>, Reporter: person, Severity: <level>}
    Handling: {Replies: 0..24, Wait: 1..480 min, Satisfaction: 1..5.0, State: <status>}
- title: "[Bookings|Guest list|Reservations]"
  label: {Guest: person}
  group: {Hotel: "The <noun>"}
  columns:
    Stay: {Arrival: date, Nights: 1..14, Room: "[Single|Double|Twin|Suite|Family]"}
    Charges: {Rate: $55..420, Extras: $0..310.00, Deposit: $20..500, Breakfast: <yes_no>}
- title: "[Energy use|Meter readings|Utilities]"
  label: {Building: "<noun> [House|Hall|Court|Works]"}
  group: {Site: <city>}
  columns:
    Consumption: {Electricity: 400..68000 kWh, Gas: 90..22000 kWh, Water: 8..940 m³}
    Billing: {Meter: code, Read on: date, Bill: $120..16000}
- title: "[Training log|Workout plan|Gym progress]"
  label: {Exercise: <exercise>}
  group: {Day: <weekday>}
  columns:
    Volume: {Sets: 2..6, Reps: 4..20, Load: 5..160 kg}
    Recovery: {Rest: 30..240 s, Effort: "[Easy|Steady|Hard|Maximal]", Last done: date}
- title: "[Dependencies|Build report|Package audit]"
  label: {Package: <lower_package>}
  group: {Layer: "[Runtime|Build|Test|Optional]"}
  columns:
    Source: {Version: <lower_version>, Maintainer: person, Updated: date}
    Quality: {Coverage: 31..100.0%, Warnings: 0..85, Size: 4..9200 kB, Downloads: 100..820000}
- title: "[Campaigns|Marketing results|Ad spend]"
  label: {Campaign: "<adjective> <noun>"}
  group: {Medium: "[Radio|Print|Video|Outdoor|Podcast]"}
  columns:
    Input: {Spend: $200..42000, Launched: date, Manager: first name}
    Response: {Impressions: 4000..990000, Clicks: 40..28000, Leads: 2..900, Conversion: 0..12.0%}
- title: "[Donations|Fundraising|Grant awards]"
  label: {Donor: company}
  group: {Appeal: <topic>}
  columns:
    Gift: {Pledged: $100..50000, Received: $50..48000, Matched: <yes_no>}
    Relationship: {Contact: person, Last gift: date, Events: 0..16}
