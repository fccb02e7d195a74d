script: '[a-zàèéìòù]'
sentence_break: '(?<!\bes\.)(?<!\becc\.)(?<=[.!?])\s+(?![a-zàèéìòù])'
afterthought: '[;:]\s|\s[-–—]\s'
stop_words: >-
  a ai al alla alle anche che come con da dal dalla degli dei del dell della delle di e gli ha i il
  in l la le lo ma nei nel nella non o per più può se si sono su sul sulla tra un una uno è
dangling: '(?i)\b(quest[aeio]|sopra|seguent[ei]|qui|invece|inoltre|allora)\b'
conjunction: '(?i)\b(e|inoltre),? (che cosa|cosa|qual|quale|quali|quant[aeio]|chi|quando|dove)\b'
asides: [attenzione, avvertimento, descrizione, esempi, esempio, importante, nota, note,
  per esempio, sommario, suggerimento, vedi, vedi anche, nome, titolo]
evasions: '(?i)^(vedi|vedere|dipende|sconosciuto$|n\. ?d\.$)'
thing: voce
forms:
  entry:
    phrasings:
      - 'La pagina «{page}» descrive una voce così: «{clue}». {ask}'
      - 'Cerco la voce che la pagina «{page}» presenta come «{clue}». {ask}'
  subject:
    sentences:
      - >-
        ^(?:(?:Il\ |Lo\ |La\ |L['’])(?:(?P<noun>[a-zàèéìòù]+)\ )?)?{link}
        \ (?P<clue>(?:è|ha|può|viene|offre|serve|permette|consente|contiene|[a-z]+isce
        |[a-z]+(?:izza|ifica))\ .+)
    phrasings:
      - 'Secondo la pagina «{page}», c’è una voce che «{clue}». {ask}'
  apposition:
    sentences:
      - '{link},\ (?P<clue>(?:(?:un|una|uno|il|lo|la)\ |(?:un|l)[''’]).+)'
    phrasings:
      - 'La pagina «{page}» cita «{clue}». {ask}'
nouns: {altezza: l’altezza, autore: l’autore, capacità: la capacità, colore: il colore,
  durata: la durata, garanzia: la garanzia, indirizzo: l’indirizzo, larghezza: la larghezza,
  lunghezza: la lunghezza, materiale: il materiale, peso: il peso, prezzo: il prezzo,
  produttore: il produttore, sintassi: la sintassi, stato: lo stato, versione: la versione}
ask_noun: ['Qual è {noun}?']
ask_label: ['Che cosa riporta la sua scheda sotto «{label}»?']
ask_cell: ['Che cosa riporta la sua scheda sotto «{label}» per «{row}»?']
