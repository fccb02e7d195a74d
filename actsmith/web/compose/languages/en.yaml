script: '[a-z]'
sentence_break: '(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<=[.!?])\s+(?![a-z])'
afterthought: '[;:]\s|,\s(and|or|but|so|although|as|which|e\.g\.|for example)\b|\s[-–—]+\s'
stop_words: >-
  a all allows also an and any are as at be been but by can do does each for from has have how if
  in into is it its may more must no not of on one only or other provides should so some such than
  that the their them then there they to up use used using was what when whether which while who
  will with would you your
dangling: >-
  (?ix)\b(this|these|those|above|below|follow(s|ing)|here|former|latter|instead|also|too|otherwise
  |either|similar(ly)?|same|again|then|however|we|us|such|example|for\ (more\ )?(details|documentation|information))\b
  |^is\ set\ to\b|^its?\b|^\w+\ it\b|\bit$
conjunction: '(?i)\b(and|also|plus),? (what|which|who|when|where|how|is|does)\b'
asides: [caution, description, e.g., example, examples, for example, hint, important, note, notes,
  overview, related, remark, see, see also, summary, tip, warning, name, title, next, previous]
evasions: '(?i)^(see|refer to|depends|varies|n/?a$|tbd$|unknown$)'
verbs: >-
  accepts acts adds adjusts allows applies assigns associates attempts boasts brings builds
  caches calls can carries causes checks combines comes compresses computes configures
  contains controls converts copies covers creates declares defines delivers describes determines
  disables displays does enables encodes ensures evaluates expects exposes extends fits
  folds forces generates gives governs handles has(?=\s(?:an?|been)\s) helps holds identifies implements improves
  includes indicates inserts instructs invokes is keeps lets limits lists loads logs looks
  maintains makes manages maps marks matches may modifies offers opens operates overrides parses
  passes performs permits prevents produces protects provides puts reads reduces
  removes replaces reports represents requires restricts returns rewrites runs saves selects sends
  serves sets shows sleeps specifies stores suits supplies supports takes tells translates turns
  uses weighs will works writes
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
        (?:^|^[^,{link}]+,\ |;\ |\b(?:Note\ that|[Bb]ut|whereas)\ )
        (?:[Tt]he\ (?:new\ )?)?{link}
        (?:\ (?P<noun>[a-z]+))??\ (?:also\ |now\ |then\ )?(?P<clue>{verb}\ .+)
      # In "a flag, set via X, which", the clause may be about the flag.
      - >-
        ^(?!.*\b(?:via|of|by|in|with|for|to|from)\ (?:the\ )?{link})
        .*{link}(?:\ (?P<noun>[a-z]+))?,\ which\ (?P<clue>{verb}\ .+)
    phrasings:
      - 'According to “{page}”, one {kind} “{clue}”. {ask}'
      - 'I read in “{page}” about the {kind} that “{clue}”. {ask}'
      - 'Find the {kind} that, in the words of “{page}”, “{clue}”. {ask}'
  purpose:
    sentences:
      - >-
        ^(?:In\ order\ )?(?P<clue>(?:[Tt]o|If|When|For)\ [a-z].+?)
        (?:,\ |,?\ you\ (?:can|may|should|must)\ )(?:use|choose|set|see|try|consider)
        \ (?:the\ |an?\ )?{link}(?:\ (?P<noun>(?!and\b|or\b)[a-z]+))??
        (?:[.:]?$|;|\ (?:in|as|with|instead)\b)
      - >-
        (?:^Use|,\ use|\b(?:can|may|should|must)\ (?:also\ )?use)\ (?:the\ )?{link}
        (?:\ (?P<noun>[a-z]+))?\ (?P<clue>to\ [a-z].+)
    phrasings:
      - 'The page “{page}” says which {kind} to use “{clue}”. {ask}'
      - 'I need the {kind} that “{page}” suggests “{clue}”. {ask}'
  means:
    sentences:
      - >-
        ^(?!There\b)(?P<clue>[A-Z][^{link}]*\b
        (?:(?:is|are|be|can|may)\ [^{link}]*\b(?:using|via|through)
        |(?:is|are|be)\ (?:\w+\ )?(?:\w+ed|set|done)\ (?:by|with)
        |(?:can|may)\ (?!not)[^{link},]*\ with))
        \ (?:the\ |an?\ )?{link}(?:\ (?P<noun>(?!and\b|or\b)[a-z]+))??
        (?:[.:]?$|;|,\ (?:as|but|which|for\ example)\b|\ (?:in|for|as|to|when|if|so|on|at|with)\ )
    phrasings:
      - 'According to “{page}”, “{clue}” a certain {kind}. {ask}'
      - 'I read in “{page}” that “{clue}” a particular {kind}. {ask}'
  apposition:
    sentences:
      # After "If you load X," a noun starts the main clause, and a verb follows it.
      - >-
        ^(?!.*\b(?i:if|when|while|since|because|unless|without|unlike)\b.*{link})
        (?!(?:In|For|Like|On|With|Under|At|As|After|Before|Using)\ (?:(?!\b(?:we|you|{verb})\b).)*{link})
        .*{link},\ (?P<clue>(?:an?|the|our)\ (?!(?:(?!that|which|who)\S+\ ){1,6}{verb}\ )[^,]+)$
    phrasings:
      - 'Find what the page “{page}” calls “{clue}”. {ask}'
      - 'On the page “{page}” I read about “{clue}”. {ask}'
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
  - 'What is listed for it under “{label}”?'
  - 'What does its “{label}” entry say?'
ask_cell: ['What is its “{label}” for “{row}”?']
