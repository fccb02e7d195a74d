script: '[a-zäöüß]'
sentence_break: '(?<!\b\w\.)(?<!\bbzw\.)(?<!\bca\.)(?<!\d\.)(?<=[.!?])\s+(?![a-zäöü])'
afterthought: '[;:]\s|\s[-–—]\s'
stop_words: >-
  aber alle als am an auch auf aus bei bis das dass dem den der des die durch ein eine einem einen
  einer eines er es für hat ihr im in ist kann können mit nach nicht nur ob oder sich sie sind so
  um und vom von vor werden wie wird zu zum zur über
dangling: '(?i)\b(diese[mnrs]?|dies|oben|unten|folgende[mnrs]?|hier|stattdessen|ebenfalls|dazu|dann)\b'
conjunction: '(?i)\b(und|sowie|außerdem),? (was|welche[mnrs]?|wer|wann|wo|wie)\b'
asides: [achtung, anmerkung, beispiel, beispiele, beschreibung, hinweis, siehe, siehe auch, tipp,
  warnung, wichtig, zum beispiel, zusammenfassung, name, titel]
evasions: '(?i)^(siehe|abhängig|unbekannt$|k\. ?a\.$)'
thing: Eintrag
forms:
  entry:
    phrasings:
      - 'Die Seite „{page}“ beschreibt einen Eintrag so: „{clue}“. {ask}'
      - 'Ich suche den Eintrag, der auf der Seite „{page}“ mit „{clue}“ beschrieben wird. {ask}'
  subject:
    sentences:
      - >-
        ^(?:(?:Der|Die|Das)\ (?:(?P<noun>[A-ZÄÖÜ]\w+)\ )?)?{link}(?:-\w+)?
        \ (?P<clue>(?:kann|wird|(?!mit\b|nicht\b|seit\b|statt\b|samt\b)[a-zäöüß]+t)\ .+)
    phrasings:
      - 'Auf der Seite „{page}“ heißt es über einen Eintrag: „… {clue}“. {ask}'
  apposition:
    sentences:
      - '{link},\ (?P<clue>(?:ein|eine[mnr]?|de[mnr]|die|das|unser\w*)\ (?:\w+\ )?[A-ZÄÖÜ].+)'
    phrasings:
      - 'Ich suche, was die Seite „{page}“ mit den Worten „{clue}“ vorstellt. {ask}'
nouns: {adresse: zur Adresse, breite: zur Breite, dauer: zur Dauer, farbe: zur Farbe,
  garantie: zur Garantie, gewicht: zum Gewicht, grösse: zur Größe, hersteller: zum Hersteller,
  höhe: zur Höhe, kapazität: zur Kapazität, länge: zur Länge, material: zum Material,
  preis: zum Preis, status: zum Status, syntax: zur Syntax, version: zur Version,
  voreinstellung: zur Voreinstellung}
ask_noun: ['Wie lautet die Angabe {noun}?']
ask_label: ['Was ist dafür unter „{label}“ angegeben?']
ask_cell: ['Was ist dafür unter „{label}“ bei „{row}“ angegeben?']
