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
      - 'Die Seite „{page}“ nennt einen Namen mit dem Zusatz „{clue}“. {ask}'
nouns: {adresse: die Adresse, breite: die Breite, dauer: die Dauer, farbe: die Farbe,
  garantie: die Garantie, gewicht: das Gewicht, grösse: die Größe, hersteller: der Hersteller,
  höhe: die Höhe, kapazität: die Kapazität, länge: die Länge, material: das Material,
  preis: der Preis, status: der Status, syntax: die Syntax, version: die Version,
  voreinstellung: die Voreinstellung}
ask_noun: ['Wie ist {noun} dazu angegeben?']
ask_label: ['Was ist dafür unter „{label}“ angegeben?']
ask_cell: ['Was ist dafür unter „{label}“ bei „{row}“ angegeben?']
