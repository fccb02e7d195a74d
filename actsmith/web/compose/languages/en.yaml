script: '[a-z]'
sentence_break: '(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<=[.!?])\s+(?![a-z])'
stop_words: >-
  a all allows also an and any are as at be been but by can do does each for from has have how if
  in into is it its may more must no not of on one only or other provides should so some such than
  that the their them then there they to up use used using was what when whether which while who
  will with would you your
dangling: >-
  (?ix)\b(this|these|those|above|below|following|here|former|latter|instead|also|too|otherwise
  |either|similarly|again|then|however|for\ (more\ )?(details|information))\b
conjunction: '(?i)\b(and|also|plus),? (what|which|who|when|where|how|is|does)\b'
asides: [caution, description, e.g., example, examples, for example, hint, important, note, notes,
  overview, related, remark, see, see also, summary, tip, warning, name, title, next, previous]
evasions: '(?i)^(see|refer to|depends|varies|n/?a$|tbd$|unknown$)'
thing: item
forms:
  entry:
    phrasings:
      - 'The page “{page}” describes one {kind} as “{clue}”. {ask}'
      - 'I am looking for the {kind} that “{page}” lists as “{clue}”. {ask}'
      - 'Find the {kind} described as “{clue}” on the page “{page}”. {ask}'
  subject:
    sentences:
      - >-
        ^(?:(?:[^,{link}]+,|Note\ that)\ )?(?:[Tt]he\ )?{link}(?:\ (?P<noun>[a-z]+))??,?\ (?:which\ )?
        (?P<clue>(?:can|may|will|is|has|(?!(?:as|its|was|plus|thus|unless)\b)[a-z]+[^s\W]s)
        \ (?!are\b|can\b|is\b|have\b|may\b|will\b).+)
    phrasings:
      - 'According to “{page}”, one {kind} “{clue}”. {ask}'
      - 'I read in “{page}” about the {kind} that “{clue}”. {ask}'
      - 'Find the {kind} that, in the words of “{page}”, “{clue}”. {ask}'
  purpose:
    sentences:
      - >-
        ^(?:In\ order\ )?(?P<clue>[Tt]o\ [a-z].+?),?\ (?:you\ (?:can|may|should|must)\ )?
        (?:use|choose|set)\ (?:the\ )?{link}(?:\ (?P<noun>[a-z]+))?\.?$
      - >-
        (?:^Use|\b(?:can|may|should|must)\ use)\ (?:the\ )?{link}(?:\ (?P<noun>[a-z]+))?
        \ (?P<clue>to\ [a-z].+)
    phrasings:
      - 'The page “{page}” says which {kind} to use “{clue}”. {ask}'
      - 'I need the {kind} that “{page}” suggests “{clue}”. {ask}'
  means:
    sentences:
      - >-
        ^(?P<clue>[^{link}]+\ (?:is|are|be)\ (?:[a-z]+ly\ )?(?:[a-z]+ed|set|done))
        \ (?:by|with|via|using|through|by\ using)\ (?:the\ )?{link}(?:\ (?P<noun>[a-z]+))?\.?$
      - >-
        ^(?P<clue>You\ can\ [^{link}]+?),?
        \ (?:with|using|by\ using)\ (?:the\ )?{link}(?:\ (?P<noun>[a-z]+))?\.?$
    phrasings:
      - 'According to “{page}”, “{clue}” by means of one {kind}. {ask}'
      - 'The page “{page}” names the {kind} with which “{clue}”. {ask}'
  apposition:
    sentences:
      - '^(?!(?:In|With|For|Like|Unlike|Without|If|When|As)\ [^,]*{link})[^{link}]*{link},\ (?P<clue>(?:an?|the|our)\ [^,]+?)\.?$'
    phrasings:
      - 'The page “{page}” mentions “{clue}”. {ask}'
      - 'I read about “{clue}” on the page “{page}”. {ask}'
nouns: {address: address, author: author, availability: availability, brand: brand,
  capacity: capacity, category: category, color: color, colour: colour, cost: cost,
  deadline: deadline, default: default, default value: default value, depth: depth,
  diameter: diameter, duration: duration, height: height, length: length, licence: licence,
  license: license, location: location, manufacturer: manufacturer, material: material,
  population: population, price: price, publisher: publisher, rating: rating,
  release date: release date, size: size, status: status, syntax: syntax, type: type,
  version: version, volume: volume, warranty: warranty, weight: weight, width: width}
ask_noun: ['What is its {noun}?']
ask_label:
  - 'What is listed as its “{label}”?'
  - 'What does its “{label}” entry say?'
ask_cell: ['What is its “{label}” for “{row}”?']
